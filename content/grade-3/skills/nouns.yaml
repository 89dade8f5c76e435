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
  why: '“Cherry” ends in a consonant and y, so change the y to i and add -es: **cherries**.'
- id: a2
  type: clickable_text
  ask: Choose the abstract noun.
  pick: The {puppy} filled our {house} with {*joy}.
  wrong:
    puppy: You can see and pet a puppy, so it is not abstract.
    house: You can see and touch a house, so it is not abstract.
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
  why: “Bench” ends in ch, so add -es to make **benches**.
- id: e2
  type: dynamic_selection
  ask: Which word completes the sentence?
  text: Two ___ nibbled the cheese.
  right: mice
  wrong:
    mouses: This animal’s plural does not take -s.
    mices: An irregular plural needs no extra s.
  hint: “Mouse” is irregular. How does it change when there are two?
  why: The plural of “mouse” is **mice**. It changes in the middle and takes no -s.
- id: e3
  type: text_drag_and_sort
  ask: Sort the nouns.
  groups:
    Can be touched: [pillow, turtle, spoon]
    Abstract: [freedom, anger, honesty]
  hint: Could you put it in a box?
  why: You can touch a pillow, a turtle and a spoon. Freedom, anger and honesty are ideas or feelings, so they are abstract.
- id: e4
  type: fill_in_the_blank
  ask: Type the plural of **city**.
  fill: The train stops in three {=cities}.
  hint: Look at the letter before the y. What happens to a y that follows a consonant?
  why: '“City” ends in a consonant and y, so change the y to i and add -es: **cities**.'
- id: e5
  type: dynamic_selection
  ask: Which word completes the sentence?
  text: A pack of ___ howled at dusk.
  right: wolves
  wrong:
    wolfs: “Wolf” cannot just add -s. Its f has to change.
    wolfes: The f cannot stay before -es.
    wolvies: The ending -ies is for words that end in y, and “wolf” does not.
  hint: Think about how “leaf” becomes plural. “Wolf” works the same way.
  why: “Wolf” changes its f to v and adds -es to make **wolves**.
- id: e6
  type: clickable_text
  ask: Choose the abstract noun.
  pick: '{Grandpa} spent his {*childhood} on a {boat} with two {dogs}.'
  wrong:
    Grandpa: He is a person you can see.
    boat: You can touch a boat.
    dogs: You can pet dogs.
  hint: Try to picture touching each one. Which can you not touch?
  why: “Childhood” is abstract. It is a time of life, not something you can touch.
- id: e7
  type: fill_in_the_blank
  ask: Choose the plural.
  fill: The farmer counted forty {*sheep|sheeps|sheepes}.
  wrong:
    sheeps: Most nouns add -s, but this irregular one does not.
    sheepes: The ending -es goes after s, x, ch or sh, and this noun ends in p.
  hint: Think about how you say more than one deer. This noun works the same way.
  why: “Sheep” is the same for one or many.
- id: e8
  type: text_drag_drop_small
  ask: Finish each plural.
  fill: The monk{*eys} chased the butterfl{*ies}.
  wrong:
    ys: This would leave the e out of “monkey,” and the y in “butterfly” has to change.
  hint: Keep the y when a vowel comes before it.
  why: “Monkey” just adds -s. “Butterfly” changes y to i and adds -es.
- id: e9
  type: dynamic_selection
  ask: Complete the sentence with an abstract noun.
  text: Thank you for your ___.
  right: kindness
  wrong:
    kindly: “Kindly” tells how something is done, so it is not a noun.
    sandwiches: “Sandwiches” is a noun, but you can touch them, so it is not abstract.
  hint: It must be a noun, and it must name an idea.
  why: “Kindness” is an abstract noun. It names a way of being that you cannot touch.
- id: e10
  type: fill_in_the_blank
  ask: Type the plural of **knife**.
  fill: Set out four forks and four {=knives}.
  hint: Say “one knife, two…” aloud. Listen for the consonant that changes.
  why: The f changes to v, which makes **knives**.
- id: e11
  type: pairing
  ask: Match each action with the abstract noun that it shows.
  pairs:
    telling the truth: honesty
    facing a fear: bravery
    waiting calmly: patience
    asking many questions: curiosity
  hint: Ask what you would call a person who does each thing. Then find the noun that is like that word.
  why: Telling the truth shows honesty, and facing a fear shows bravery. Waiting calmly shows patience, and asking questions shows curiosity.
- id: e12
  type: clickable_text
  ask: Choose the plural that is spelled wrong.
  pick: The {children} put their {toys} and {brushes} on the {*shelfs}.
  wrong:
    children: “Children” is the right plural of “child.”
    toys: A vowel comes before y, so -s is right.
    brushes: After sh, -es is right.
  hint: Look at how each noun ends when there is just one.
  why: “Shelf” changes f to v, so it should be **shelves**.
- id: e13
  type: multi_selection
  ask: Choose the three abstract nouns.
  right: [friendship, peace, wisdom]
  wrong:
    neighbor: A neighbor is a person you can see, so this noun is not abstract.
    peaceful: “Peaceful” describes something, so it is an adjective and not a noun.
    thunderstorm: You can see and hear a thunderstorm, so it is not abstract.
  hint: Each must be a noun that you cannot see, hear or touch.
  why: Friendship, peace and wisdom are abstract nouns. They name ideas that you cannot see or touch.
- id: e14
  type: selection
  ask: Which sentence has every plural right?
  right: The women fed the geese and calves.
  wrong:
    The womans fed the geese and calves.: “Woman” does not add -s. It changes a vowel.
    The women fed the gooses and calves.: “Goose” does not add -s. It changes its vowels.
    The women fed the geeses and calfs.: The birds’ name has an extra s, and the f in “calf” has to change.
  hint: Check the three nouns one at a time. None of them just adds -s.
  why: “Woman” becomes **women**, and “goose” becomes **geese**. “Calf” changes f to v to make **calves**.
allow: [shelfs]
