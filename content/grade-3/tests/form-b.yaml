language:
- id: b-l1
  skill: g3-nouns
  type: dynamic_selection
  ask: Which word completes the sentence?
  text: The baker sold six ___ of bread.
  right: loaves
  wrong:
    loafs: The f must change in this plural.
    loafes: The f cannot stay before -es.
    loaf’s: An apostrophe shows owning.
  why: Change f to v and add -es to make **loaves**.
- id: b-l2
  skill: g3-verb-tenses
  type: fill_in_the_blank
  ask: Choose the correct verb.
  fill: Yesterday, the wet dog {*shook|shaked|shakes|will shake} water all over us.
  wrong:
    shaked: This verb does not take -ed.
    shakes: This is present tense.
    will shake: This is future tense.
  why: The past tense of “shake” is **shook**.
- id: b-l3
  skill: g3-parts-of-speech
  type: clickable_text
  ask: Choose the pronoun.
  pick: After lunch, {*they} quickly painted the old fence.
  why: “They” takes the place of people’s names.
- id: b-l4
  skill: g3-suffixes
  type: vocabulary_selection
  ask: What does **bendable** mean?
  right: can be bent
  wrong:
    without a bend: That meaning needs -less.
    one who bends: That meaning needs -er.
    bent again: That meaning needs re-.
  why: The suffix -able means “can be.”
- id: b-l5
  skill: g3-adding-endings
  type: dynamic_selection
  ask: Which spelling is correct?
  text: Mom ___ about the late bus.
  right: worried
  wrong:
    worryed: The y must change.
    worryied: The y should not stay.
    worrid: The ending needs its e.
  why: Change y to i and add -ed.
- id: b-l6
  skill: g3-conjunctions
  type: dynamic_selection
  ask: Which word best completes the sentence?
  text: I knocked three times, ___ nobody came to the door.
  right: but
  wrong:
    or: There is no choice here.
    unless: This makes no sense with what happened.
    if: Nothing depends on anything here.
  why: “But” shows that the result was not what was expected.
- id: b-l7
  skill: g3-comparing
  type: fill_in_the_blank
  ask: Choose the correct word or words.
  fill: That was the {*worst|baddest|worse|most bad} storm of the whole year.
  wrong:
    baddest: “Bad” does not take -est.
    worse: This compares just two.
    most bad: “Bad” has its own special form.
  why: Use **worst** to compare one storm with all the rest.
- id: b-l8
  skill: g3-context-clues
  type: selection
  text: The store will **charge** two dollars for each bag.
  ask: What does **charge** mean here?
  right: ask as a price
  wrong:
    rush forward: A store cannot run.
    fill with power: Bags have no batteries.
    blame for a crime: Nobody is in trouble.
  why: “Two dollars” shows that it is about price.
- id: b-l9
  skill: g3-pronoun-agreement
  type: fill_in_the_blank
  ask: Choose the correct pronoun.
  fill: I washed the grapes and put {*them|it|they} in a bowl.
  wrong:
    it: “Grapes” is plural.
    they: This form cannot follow “put.”
  why: “Them” stands for the plural “grapes.”
- id: b-l10
  skill: g3-shades-of-meaning
  type: selection
  ask: Which sentence shows that Eli is most sure?
  right: Eli knew that it was a hawk.
  wrong:
    Eli suspected that it was a hawk.: This leaves doubt.
    Eli guessed that it was a hawk.: A guess is not sure.
    Eli hoped that it was a hawk.: A hope is not sure.
  why: “Knew” leaves no doubt.
- id: b-l11
  skill: g3-titles-addresses
  type: selection
  ask: Which book title is written correctly?
  right: The Mouse in the Clock
  wrong:
    The Mouse In The Clock: Small words in the middle stay lowercase.
    The mouse in the clock: Important words need capitals.
    the Mouse in the Clock: The first word needs a capital.
  why: Capitalize the first word and the important words.
- id: b-l12
  skill: g3-possessives
  type: dynamic_selection
  ask: Which word completes the sentence?
  text: The ___ team won both games.
  right: women’s
  wrong:
    womens’: The plural does not end in s.
    womens: This has no apostrophe.
    womans’: The plural of “woman” is not made with s.
  why: Add ’s to the plural “women.”
reading:
- id: b-r1
  skill: g3-character-traits
  type: selection
  passage: g3-the-heron-and-the-wren
  ask: Why can’t Heron free himself?
  right: His beak is too thick.
  wrong:
    His beak is tied shut.: He can still stab at the knots.
    His neck cannot bend that far.: He does reach the knots.
    His wings are caught.: He stepped into the line with his feet.
  why: His beak cannot slip inside the loops.
- id: b-r2
  skill: g3-cause-sequence
  type: selection
  passage: g3-six-small-dots
  ask: What was wrong with the captain’s code?
  right: The groups of dots were too large.
  wrong:
    The dots were too flat to feel.: Dots were easier to feel than letters.
    The dots wore down too quickly.: The passage does not say this.
    The groups of dots were too much alike.: The passage tells of a different problem.
  why: A group could not fit under one fingertip.
- id: b-r3
  skill: g3-cause-sequence
  type: selection
  passage: g3-six-small-dots
  ask: Which happened just before Louis set out to make his own system?
  right: He learned about an army code.
  wrong:
    He began to teach other children.: The passage does not tell of his teaching.
    He had an accident.: That was when he was very young.
    He moved to a school in Paris.: Something else came between that and his work.
  why: “Then Louis learned about a code,” and next he set out to improve it.
- id: b-r4
  skill: g3-words-pictures-mood
  type: selection
  passage: g3-the-heron-and-the-wren
  ask: What is the mood at the end of the third paragraph?
  right: worried
  wrong:
    peaceful: Heron is trapped, and a fox is out.
    hopeful: No help has come yet.
    angry: Nobody is quarreling there.
  why: Night and a fox mean danger for a trapped bird.
- id: b-r5
  skill: g3-points-of-view
  type: selection
  passage: g3-six-small-dots
  ask: Which view does the author give?
  right: Louis gave the world a great gift.
  wrong:
    The captain should get more praise.: The author praises Louis.
    The school was unfair to Louis.: The author does not say this.
    Everyone should learn braille.: The author does not ask this.
  why: The author says braille “may be the finest gift a teenager ever gave the world.”
- id: b-r6
  skill: g3-character-traits
  type: selection
  passage: g3-the-heron-and-the-wren
  ask: Why does Wren think “about the walnut”?
  right: She remembers a rude thing Heron said.
  wrong:
    She remembers a gift Heron once gave her.: Heron has given her nothing.
    She remembers how she opened a hard shell.: She never opens a nut.
    She does not want to leave her supper.: There is no real walnut to eat.
  why: Heron had called her a neighbor the size of a walnut.
- id: b-r7
  skill: g3-main-idea
  type: selection
  passage: g3-six-small-dots
  ask: What is the main idea?
  right: A boy made a better way to read by touch.
  wrong:
    A boy started a school for blind children.: Louis went to the school. He did not start it.
    A captain made a code that helped blind readers.: His code is one detail, and it was too hard to read.
    A school found a way to make lighter books.: The school did not solve the problem.
  why: The article tells why and how Louis made braille.
- id: b-r8
  skill: g3-central-message
  type: selection
  passage: g3-the-heron-and-the-wren
  ask: What is the message of the fable?
  right: Do not judge others by their size.
  wrong:
    Keep trying until you succeed.: Heron’s trying only tightens the knots.
    Choose your neighbors with care.: Being choosy is Heron’s mistake.
    Look before you take a step.: The tale ends with how Heron treats Wren, not with where he steps.
  why: The small bird that Heron scorned saves his life.
allow: [loafes, shaked, worryed, worryied, worrid, baddest, womens, womans]
