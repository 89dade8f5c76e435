id: g3-nouns
name: Use plural and abstract nouns
strand: language
chapter: Parts of Speech
order: 2
standards: [L.3.1.b, L.3.1.c]
demo:
- tell: A **plural** names more than one. Most add -s. Add -es after s, x, ch or sh. After a consonant, change y to i and add -es.
  show: cup → cups, fox → foxes, baby → babies
- tell: Some plurals are irregular. They change in other ways, or not at all.
  show: leaf → leaves, tooth → teeth, deer → deer
  reveal:
    What is the plural of “half”?: Change f to v and add -es to make **halves**.
- tell: An **abstract noun** names an idea or feeling. You cannot touch it.
  show: The firefighter showed **courage** on the ladder.
  reveal:
    Why isn’t “ladder” abstract?: You can see and touch a ladder.
assisted:
- id: a1
  type: dynamic_selection
  ask: Which word completes the sentence?
  text: We picked a bowl of ___.
  right: cherries
  wrong:
    cherrys: The y follows a consonant, so it must change.
    cherryes: The y cannot stay before -es.
  hints: [The word is “cherry.” Look at the letter before y., Think of how “baby” becomes plural.]
  why: Change y to i and add -es to make **cherries**.
- id: a2
  type: clickable_text
  ask: Choose the abstract noun.
  pick: The {puppy} filled our {house} with {*joy}.
  wrong:
    puppy: You can pet a puppy.
    house: You can touch a house.
  hints: [Try to picture holding each one., Which one is a feeling?]
  why: “Joy” names a feeling that you cannot touch.
exercises:
- id: e1
  type: fill_in_the_blank
  ask: Choose the plural.
  fill: The park has five new {*benches|benchs|benchies}.
  wrong:
    benchs: After ch, -s alone is not enough.
    benchies: “Bench” has no y to change.
  hint: Look at the last two letters of “bench.”
  why: Add -es after ch.
- id: e2
  type: dynamic_selection
  ask: Which word completes the sentence?
  text: Two ___ nibbled the cheese.
  right: mice
  wrong:
    mouses: This animal’s plural does not take -s.
    mices: An irregular plural needs no extra s.
  hint: The word changes in the middle.
  why: The plural of “mouse” is **mice**.
- id: e3
  type: text_drag_and_sort
  ask: Sort the nouns.
  groups:
    Can be touched: [pillow, turtle, spoon]
    Abstract: [freedom, anger, honesty]
  hint: Could you put it in a box?
  why: Freedom, anger and honesty are ideas or feelings.
- id: e4
  type: fill_in_the_blank
  ask: Type the plural of **city**.
  fill: The train stops in three {=cities}.
  hint: A consonant comes before the y.
  why: Change y to i and add -es to make **cities**.
- id: e5
  type: dynamic_selection
  ask: Which word completes the sentence?
  text: A pack of ___ howled at dusk.
  right: wolves
  wrong:
    wolfs: The f must change.
    wolfes: The f cannot stay before -es.
    wolvies: There is no y to change.
  hint: This word works like “leaf.”
  why: Change f to v and add -es.
- id: e6
  type: clickable_text
  ask: Choose the abstract noun.
  pick: '{Grandpa} spent his {*childhood} on a {boat} with two {dogs}.'
  wrong:
    Grandpa: He is a person you can see.
    boat: You can touch a boat.
    dogs: You can pet dogs.
  hint: One noun names a time of life.
  why: “Childhood” is a time of life, not something to touch.
- id: e7
  type: fill_in_the_blank
  ask: Choose the plural.
  fill: The farmer counted forty {*sheep|sheeps|sheepes}.
  wrong:
    sheeps: This noun does not take -s.
    sheepes: This noun does not take -es.
  hint: This word works like “deer.”
  why: “Sheep” is the same for one or many.
- id: e8
  type: text_drag_drop_small
  ask: Finish each plural.
  fill: The monk{*eys} chased the butterfl{*ies}.
  wrong:
    ys: Check how “monkey” is spelled, and what happens to y after a consonant.
  hint: Keep the y when a vowel comes before it.
  why: “Monkey” just adds -s. “Butterfly” changes y to i and adds -es.
- id: e9
  type: dynamic_selection
  ask: Complete the sentence with an abstract noun.
  text: Thank you for your ___.
  right: kindness
  wrong:
    kindly: This is not a noun.
    sandwiches: These are things you can touch.
  hint: It must be a noun, and it must name an idea.
  why: “Kindness” names a quality.
- id: e10
  type: fill_in_the_blank
  ask: Type the plural of **knife**.
  fill: Set out four forks and four {=knives}.
  hint: One consonant changes.
  why: The f changes to v, which makes **knives**.
- id: e11
  type: pairing
  ask: Match each action with the abstract noun that it shows.
  pairs:
    telling the truth: honesty
    facing a fear: bravery
    waiting calmly: patience
    asking many questions: curiosity
  hint: Think of someone who is honest, brave, patient or curious.
  why: Each noun names the quality behind the action.
- id: e12
  type: clickable_text
  ask: Choose the plural that is spelled wrong.
  pick: The {children} put their {toys} and {brushes} on the {*shelfs}.
  wrong:
    children: This irregular plural is right.
    toys: A vowel comes before y, so -s is right.
    brushes: After sh, -es is right.
  hint: Look at how each noun ends when there is just one.
  why: “Shelf” changes f to v, so it should be **shelves**.
- id: e13
  type: multi_selection
  ask: Choose the three abstract nouns.
  right: [friendship, peace, wisdom]
  wrong:
    neighbor: This names a person.
    peaceful: This is an adjective.
    thunderstorm: You can see and hear this.
  hint: Each must be a noun that you cannot see, hear or touch.
  why: Friendship, peace and wisdom are ideas.
- id: e14
  type: selection
  ask: Which sentence has every plural right?
  right: The women fed the geese and calves.
  wrong:
    The womans fed the geese and calves.: Check the plural of “woman.”
    The women fed the gooses and calves.: Check the plural of “goose.”
    The women fed the geeses and calfs.: Both animal words are wrong.
  hint: All three nouns are irregular.
  why: The plurals are **women**, **geese** and **calves**.
allow: [shelfs]
