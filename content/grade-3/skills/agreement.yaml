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
    grow: This goes with more than one.
    are growing: “Are” goes with more than one.
  hints: [The subject is “neighbor.”, Is that one person or more?]
  why: One neighbor **grows**.
- id: a2
  type: dynamic_selection
  ask: Which verb completes the sentence?
  text: Tess and Raj ___ late today.
  right: were
  wrong:
    was: This goes with one person.
    is: This goes with one person.
  hints: [Find the whole subject., Count the people joined by “and.”]
  why: Two people take **were**.
exercises:
- id: e1
  type: fill_in_the_blank
  ask: Choose the verb that agrees.
  fill: Penguins {*slide|slides|is sliding} on their bellies.
  wrong:
    slides: This goes with one penguin.
    is sliding: “Is” goes with one penguin.
  hint: How many penguins are there?
  why: The plural “penguins” takes **slide**.
- id: e2
  type: dynamic_selection
  ask: Which verb completes the sentence?
  text: This soup ___ too hot.
  right: is
  wrong:
    are: This goes with a plural.
    am: This goes with “I.”
  hint: “This soup” is one thing.
  why: One thing takes **is**.
- id: e3
  type: dynamic_selection
  ask: Which subject agrees with the verb?
  text: ___ barks at squirrels.
  right: Our beagle
  wrong:
    Our beagles: A plural would need “bark.”
    Both dogs: Two dogs would need “bark.”
  hint: Notice the -s on the verb.
  why: “Barks” goes with one dog.
- id: e4
  type: text_drag_and_sort
  ask: Which verb goes with each subject?
  groups:
    has: [she, the truck, my aunt]
    have: [we, the trucks, I]
  hint: Say each subject with both verbs.
  why: One person or thing **has**. Plurals and “I” **have**.
- id: e5
  type: selection
  ask: Which sentence is correct?
  right: The stars shine.
  wrong:
    The moon shine.: One moon needs a verb with -s.
    The candles shines.: A plural needs a verb with no -s.
  hint: Match each subject with its verb.
  why: The plural “stars” agrees with “shine.”
- id: e6
  type: fill_in_the_blank
  ask: Type the present tense of **wash**.
  fill: Every Saturday, Ken {=washes} the car.
  hint: Ken is one person, and the verb ends in sh.
  why: Add -es to make **washes**.
- id: e7
  type: text_drag_drop
  ask: Put the verbs in the gaps.
  fill: One kite {*flies} high, but the other kites {*fly} low.
  wrong:
    flying: This needs a helping verb.
  hint: Count the kites before each gap.
  why: One kite **flies**. Many kites **fly**.
- id: e8
  type: dynamic_selection
  ask: Which verb completes the sentence?
  text: You ___ right about the rain.
  right: were
  wrong:
    was: This never goes with “you” in writing.
    is: This goes with “he,” “she” or “it.”
  hint: “You” takes the same verb as “we.”
  why: Write “you **were**,” even for one person.
- id: e9
  type: fill_in_the_blank
  ask: Choose the verb that agrees.
  fill: My feet {*feel|feels|is feeling} cold.
  wrong:
    feels: This would go with “foot.”
    is feeling: “Is” goes with one thing.
  hint: A plural does not always end in s.
  why: “Feet” is plural, so use **feel**.
- id: e10
  type: clickable_text
  ask: Choose the verb that does not agree with its subject.
  pick: Mom {chops} the onions, I {stir} the pot, and the twins {*sets} the table.
  wrong:
    chops: Mom is one person, so this is right.
    stir: “I” takes no -s, so this is right.
  hint: Check who does each job.
  why: “The twins” is plural, so it should be **set**.
- id: e11
  type: table_with_dropdown
  ask: Choose the word for each blank.
  columns: [Sentence, Word]
  choices: [doesn’t, don’t]
  rows:
    He ___ like olives.: doesn’t
    The children ___ mind.: don’t
    My pen ___ work.: doesn’t
  hint: Try each sentence with “does” and “do.”
  why: “He” and “pen” take **doesn’t**. “Children” takes **don’t**.
- id: e12
  type: dynamic_selection
  ask: Which verb completes the sentence?
  text: The cat and the rabbit ___ one bed.
  right: share
  wrong:
    shares: The subject is more than just the rabbit.
    is sharing: “Is” goes with one animal.
  hint: Find everyone who uses the bed.
  why: Two animals joined by “and” take **share**.
- id: e13
  type: multi_selection
  ask: Choose the three correct sentences.
  right: [The men are busy., Our class has a fish., I ride the bus.]
  wrong:
    The people was cheering.: “People” is plural.
    The bus stop here at noon.: One bus needs a verb with -s.
  hint: Do not trust the last letter of the noun. Think about how many.
  why: “Men are,” “class has” and “I ride” all agree.
- id: e14
  type: fill_in_the_blank
  ask: Choose the verb that agrees.
  fill: The girl with the two braids {*plays|play|are playing} the drums.
  wrong:
    play: The braids are not doing the action.
    are playing: Just one person is drumming.
  hint: Who is at the drums?
  why: The subject is “girl,” so use **plays**.
