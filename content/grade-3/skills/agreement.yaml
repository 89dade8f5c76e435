id: g3-agreement
name: Make subjects and verbs agree
strand: language
chapter: Parts of Speech
order: 4
standards: [L.3.1.f]
demo:
- tell: The **subject** is who or what a sentence is about. In the present, one person or thing takes a verb with -s.
  show: The frog **hops**.
- tell: A plural subject takes a verb with no -s. So do **I** and **you**.
  show: The frogs **hop**. I **hop**.
- tell: Use **is**, **was** and **has** for one. Use **are**, **were** and **have** for more. Subjects joined by “and” are more than one.
  show: A frog and a toad ___ on the log.
  reveal:
    Is it “is” or “are”?: There are two animals, so use **are**.
assisted:
- id: a1
  type: fill_in_the_blank
  ask: Choose the verb that agrees.
  fill: My neighbor {*grows|grow|are growing} pumpkins.
  wrong:
    grow: “Grow” goes with a plural subject, but there is only one neighbor.
    are growing: “Are” goes with a plural subject, as in “my neighbors are.”
  hints: [The subject is “neighbor.”, Is that one person or more?]
  why: '“My neighbor” is one person, so the verb takes -s: my neighbor **grows**.'
- id: a2
  type: dynamic_selection
  ask: Which verb completes the sentence?
  text: Tess and Raj ___ late today.
  right: were
  wrong:
    was: “Was” goes with one person, but both Tess and Raj were late.
    is: “Is” goes with one person, and this subject names two.
  hints: [Find the whole subject., Count the people joined by “and.”]
  why: “Tess and Raj” are two people, and a plural subject takes **were**.
exercises:
- id: e1
  type: fill_in_the_blank
  ask: Choose the verb that agrees.
  fill: Penguins {*slide|slides|is sliding} on their bellies.
  wrong:
    slides: “Slides” goes with one penguin, but this subject is plural.
    is sliding: “Is” goes with one penguin, and here there are many.
  hint: How many penguins are there?
  why: '“Penguins” is plural, so the verb has no -s: penguins **slide**.'
- id: e2
  type: dynamic_selection
  ask: Which verb completes the sentence?
  text: This soup ___ too hot.
  right: is
  wrong:
    are: “Are” goes with more than one thing, and there is one soup.
    am: “Am” goes only with “I.”
  hint: Is “this soup” one thing or more than one? Find the verb that matches.
  why: “This soup” is one thing, so it takes **is**.
- id: e3
  type: dynamic_selection
  ask: Which subject agrees with the verb?
  text: ___ barks at squirrels.
  right: Our beagle
  wrong:
    Our beagles: “Beagles” is plural, so it would need “bark” with no -s.
    Both dogs: “Both dogs” means two, so it would need “bark” with no -s.
  hint: The verb “barks” ends in -s. Does that go with one dog or with more?
  why: A verb with -s goes with one dog, so the subject is **Our beagle**.
- id: e4
  type: text_drag_and_sort
  ask: Which verb goes with each subject?
  groups:
    has: [she, the truck, my aunt]
    have: [we, the trucks, I]
  hint: Say each subject with both verbs.
  why: “She,” “the truck” and “my aunt” each name one, so they take **has**. Plurals and “I” take **have**.
- id: e5
  type: selection
  ask: Which sentence is correct?
  right: The stars shine.
  wrong:
    The moon shine.: One moon needs a verb with -s.
    The candles shines.: “Candles” is plural, so its verb should not end in -s.
  hint: In each sentence, ask how many things shine. Then check the verb for -s.
  why: “The stars shine” is correct, because a plural subject takes a verb with no -s.
- id: e6
  type: fill_in_the_blank
  ask: Type the present tense of **wash**.
  fill: Every Saturday, Ken {=washes} the car.
  hint: Ken is one person, and the verb ends in sh.
  why: Ken is one person, so the verb needs an ending. After sh we add -es, which makes **washes**.
- id: e7
  type: text_drag_drop
  ask: Put the verbs in the gaps.
  fill: One kite {*flies} high, but the other kites {*fly} low.
  wrong:
    flying: “Flying” cannot be the verb alone. It needs a helper such as “is.”
  hint: Count the kites before each gap.
  why: One kite takes a verb with -s, so it **flies**. The other kites are plural, so they **fly**.
- id: e8
  type: dynamic_selection
  ask: Which verb completes the sentence?
  text: You ___ right about the rain.
  right: were
  wrong:
    was: “Was” goes with “I,” “he” or “she,” but not with “you.”
    is: “Is” goes with “he,” “she” or “it,” but not with “you.”
  hint: “You” takes the same verb as “we.”
  why: “You” always takes the plural verb. Write “you **were**,” even for one person.
- id: e9
  type: fill_in_the_blank
  ask: Choose the verb that agrees.
  fill: My feet {*feel|feels|is feeling} cold.
  wrong:
    feels: “Feels” would go with one foot, but “feet” is plural.
    is feeling: “Is” goes with one thing, and “feet” means two.
  hint: A plural does not always end in s. Does “feet” mean one or more than one?
  why: '“Feet” means more than one foot, so the verb has no -s: my feet **feel**.'
- id: e10
  type: clickable_text
  ask: Choose the verb that does not agree with its subject.
  pick: Mom {chops} the onions, I {stir} the pot, and the twins {*sets} the table.
  wrong:
    chops: Mom is one person, so this is right.
    stir: “I” takes no -s, so this is right.
  hint: Check who does each job.
  why: “The twins” is plural, so “sets” should be **set**, with no -s.
- id: e11
  type: table_with_dropdown
  ask: Choose the word for each blank.
  columns: [Sentence, Word]
  choices: [doesn’t, don’t]
  rows:
    He ___ like olives.: doesn’t
    The children ___ mind.: don’t
    My pen ___ work.: doesn’t
  hint: Take off the n’t, and try each sentence with “does” and “do.”
  why: “He” and “my pen” each name one, so they take **doesn’t**. “Children” is plural, so it takes **don’t**.
- id: e12
  type: dynamic_selection
  ask: Which verb completes the sentence?
  text: The cat and the rabbit ___ one bed.
  right: share
  wrong:
    shares: “Shares” goes with one animal, but the subject includes the cat, too.
    is sharing: “Is” goes with one animal, and this subject names two.
  hint: Find everyone who uses the bed.
  why: '“The cat and the rabbit” are two animals, so the verb has no -s: they **share**.'
- id: e13
  type: multi_selection
  ask: Choose the three correct sentences.
  right: [The men are busy., Our class has a fish., I ride the bus.]
  wrong:
    The people was cheering.: “People” is plural, but “was” goes with one person.
    The bus stop here at noon.: “Bus” ends in s, but it is one thing, so its verb needs -s.
  hint: Do not trust the last letter of the noun. Think about how many.
  why: “Men” is plural and takes “are,” while one class takes “has.” “I” takes “ride,” with no -s.
- id: e14
  type: fill_in_the_blank
  ask: Choose the verb that agrees.
  fill: The girl with the two braids {*plays|play|are playing} the drums.
  wrong:
    play: “Play” would match “braids,” but the braids are not doing the drumming.
    are playing: “Are” goes with a plural, and just one person is drumming.
  hint: Cover the words “with the two braids.” Who is left to do the drumming?
  why: The subject is one girl, not the two braids, so use **plays**.
