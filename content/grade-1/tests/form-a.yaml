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
    right: at a zoo
    wrong:
      at a school: The class is away on a trip.
      at a farm: They see seals, not farm animals.
    why: Ivy’s class goes to the **zoo**.
  - id: a-r2
    skill: g1-main-topic
    passage: g1-sea-otters
    type: selection
    ask: What food does this text say an otter dives for?
    right: <oyster:clam>
    wrong:
      <fish>: The text does not name fish.
      <crab>: The text does not name crabs.
    why: The otter dives to find a **clam**.
  - id: a-r3
    skill: g1-story-details
    passage: g1-lunch-for-two
    type: selection
    ask: Why is Ivy sad?
    right: She has no lunch.
    wrong:
      She has no one to walk with.: That is Raj’s problem.
      She missed the bus.: She rode the bus.
    why: Ivy left her **lunch** on the bus.
  - id: a-r4
    skill: g1-who-is-telling
    passage: g1-lunch-for-two
    type: selection
    ask: Who tells this story?
    right: Ivy
    wrong:
      Raj: The teller calls Raj “he.”
      a teacher: No teacher talks.
    why: The teller says, “My name is **Ivy**.”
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
    ask: Why do otters wrap up in seaweed?
    right: to stay in one place
    wrong:
      to hide from sharks: The text does not tell about sharks.
      to keep warm: Their fur does that.
    why: The seaweed keeps them from drifting away.
  - id: a-r7
    skill: g1-text-features
    passage: g1-sea-otters
    type: selection
    ask: Which part tells about the baby otter?
    right: Sleeping
    wrong:
      Staying Warm: That part is about fur.
      Eating: That part is about clams.
    why: The baby is in the part called **Sleeping**.
  - id: a-r8
    skill: g1-retell-lesson
    passage: g1-lunch-for-two
    type: selection
    ask: What is the lesson of this story?
    right: Sharing can make a friend.
    wrong:
      Stay with your class.: No one gets lost.
      Be gentle with animals.: No one touches an animal.
    why: Raj **shares** his bread, and he and Ivy become friends.
allow: [wednesday]
