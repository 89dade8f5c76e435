language:
  - id: a-l1
    skill: g1-blend-segment
    type: selection
    ask: Blend the sounds. Tap the picture.
    say: '[[s]] [[p]] [[uw]] [[n]]'
    right: <spoon>
    wrong:
      <crescent-moon:moon>: “Moon” starts with [[m]].
      <sponge>: “Sponge” ends with [[jh]].
    why: The sounds make **spoon**.
  - id: a-l2
    skill: g1-digraphs
    type: selection
    ask: Which letters start this word?
    say: cherry
    picture: <cherries:cherry>
    silent: [options]
    right: ch
    wrong:
      sh: Those letters say [[sh]].
      th: Those letters say [[th]].
    why: “Cherry” starts with C and H.
  - id: a-l3
    skill: g1-word-groups
    type: selection
    ask: Solve the riddle.
    text: I am a vegetable. I am orange.
    right: <carrot>
    wrong:
      <broccoli>: That vegetable is green.
      <basketball>: That is not a vegetable.
    why: A **carrot** is an orange vegetable.
  - id: a-l4
    skill: g1-spell-words
    type: selection
    ask: Read the word. Tap its picture.
    text: sled
    silent: [text]
    right: <sled>
    wrong:
      <playground-slide:slide>: “Slide” has a long vowel.
      <seal>: “Seal” has no D.
    why: S, L, E, D spells **sled**.
  - id: a-l5
    skill: g1-nouns-verbs-match
    type: dynamic_selection
    ask: Which word fits?
    text: My sister ___ milk every day.
    right: drinks
    wrong:
      drink: That goes with more than one person.
      drinking: That needs a helper word.
    why: One sister **drinks**.
  - id: a-l6
    skill: g1-silent-e
    type: selection
    ask: Listen. Tap the word you hear.
    say: pine. A pine tree.
    silent: [options]
    right: pine
    wrong:
      pin: That says “pin.”
      pane: That says “pane.”
    why: The silent E in **pine** makes the I long.
  - id: a-l7
    skill: g1-past-present-future
    type: dynamic_selection
    ask: Which verb fits?
    text: Last Sunday, I ___ my room.
    right: cleaned
    wrong:
      will clean: That tells about the future.
      clean: That tells about now.
    why: '**Cleaned** tells about the past.'
  - id: a-l8
    skill: g1-build-sentences
    type: text_drag_drop_small
    ask: Add the end mark.
    fill: When do we eat lunch{*?}
    wrong:
      '.': This sentence does not tell.
      ',': A comma cannot end a sentence.
    why: The sentence asks, so it needs a **question mark**.
  - id: a-l9
    skill: g1-sight-words
    type: selection
    ask: Listen. Tap the word you hear.
    say: there. Put it over there.
    silent: [options]
    right: there
    wrong:
      three: That says “three.”
      these: That says “these.”
    why: T, H, E, R, E spells **there**.
  - id: a-l10
    skill: g1-joining-words
    type: dynamic_selection
    ask: Which word fits?
    text: It was dark, ___ I turned on the lamp.
    right: so
    wrong:
      because: The lamp did not make it dark.
      or: There is no choice here.
    why: '**So** tells what happened next.'
  - id: a-l11
    skill: g1-capitals
    type: clickable_text
    ask: Tap the word that needs a capital.
    pick: Our {class} {sings} on {*wednesday}.
    wrong:
      class: That is not a special name.
      sings: That is an action.
    why: '**Wednesday** is a day.'
  - id: a-l12
    skill: g1-two-syllables
    type: selection
    ask: Read the words. Which one has two syllables?
    silent: [options]
    right: velvet
    wrong:
      scratch: That has one vowel sound.
      plate: The E is silent.
    why: '**Velvet** has two vowel sounds.'
reading:
  - id: a-r1
    skill: g1-characters-settings
    passage: g1-lunch-for-two
    type: selection
    ask: Where does this story happen?
    right: at a museum
    wrong:
      at a zoo: They go to see bones, not live animals.
      at a farm: The story does not name a farm.
    why: Raj’s class goes to a **museum**.
  - id: a-r2
    skill: g1-main-topic
    passage: g1-sea-otters
    type: selection
    ask: What food does this text say an otter dives for?
    right: <crab>
    wrong:
      <fish>: The text does not name fish.
      <oyster:clam>: Otters eat clams, but this text does not name them.
    why: The otter dives to find a **crab**.
  - id: a-r3
    skill: g1-story-details
    passage: g1-lunch-for-two
    type: selection
    ask: Why does the teller feel sad?
    right: A lunch gets left behind.
    wrong:
      A lunch gets all wet.: Nothing spills on the lunch.
      A lunch gets squashed flat.: Nothing squashes the lunch.
    why: Raj **left his lunch** on the bus.
  - id: a-r4
    skill: g1-who-is-telling
    passage: g1-lunch-for-two
    type: selection
    ask: Who tells this story?
    right: Raj
    wrong:
      Ivy: The teller asks Ivy for help.
      Tess: The teller asks Tess for help.
    why: The teller says, “My name is **Raj**.”
  - id: a-r5
    skill: g1-words-pictures
    passage: g1-sea-otters
    type: selection
    ask: What does “groom” mean in this text?
    right: clean
    wrong:
      scratch: The text gives a different meaning.
      dry: The otters stay in the water.
    why: The text says “groom, or **clean**.”
  - id: a-r6
    skill: g1-reasons
    passage: g1-sea-otters
    type: selection
    ask: A baby otter may cry. What reason does this text give?
    right: Its mother leaves.
    wrong:
      The water is cold.: Thick fur keeps otters warm.
      It wants to be fed.: The text does not say that the baby is hungry.
    why: The baby may cry because **its mother leaves**. She swims off.
  - id: a-r7
    skill: g1-text-features
    passage: g1-sea-otters
    type: selection
    ask: Which part tells about the baby otter?
    right: Sleeping
    wrong:
      Staying Warm: That part is about fur.
      Eating: That part is about crabs.
    why: The baby is in the part called **Sleeping**.
  - id: a-r8
    skill: g1-retell-lesson
    passage: g1-lunch-for-two
    type: selection
    ask: What is the lesson of this story?
    right: It is good to ask for help.
    wrong:
      It is good to share your food.: No one shares food. Raj gets his own lunch back.
      It is good to try new foods.: No one tries a new food.
    why: Raj gets his lunch only after he **asks for help**.
allow: [wednesday]
