language:
  - id: b-l1
    skill: g1-blend-segment
    type: selection
    ask: Blend the sounds. Tap the picture.
    say: '[[b]] [[r]] [[eh]] [[d]]'
    right: <bread>
    wrong:
      <bed>: “Bed” has no [[r]].
      <brick>: “Brick” ends with [[k]].
    why: The sounds make **bread**.
  - id: b-l2
    skill: g1-digraphs
    type: selection
    ask: Which letters end this word?
    say: brush
    picture: <paintbrush:brush>
    silent: [options]
    right: sh
    wrong:
      ch: Those letters say [[ch]].
      ck: Those letters say [[k]].
    why: “Brush” ends with S and H.
  - id: b-l3
    skill: g1-word-clues
    type: selection
    ask: What is a **trout**?
    text: The trout has fins and swims in the river.
    right: <fish>
    wrong:
      <duck>: A duck has no fins.
      <canoe>: A canoe does not swim.
    why: It has fins and swims, so it is a **fish**.
  - id: b-l4
    skill: g1-spell-words
    type: selection
    ask: Listen. Tap the word you hear.
    say: lamp
    silent: [options]
    right: lamp
    wrong:
      lump: That says “lump.”
      lap: That says “lap.”
    why: L, A, M, P spells **lamp**.
  - id: b-l5
    skill: g1-pronouns
    type: dynamic_selection
    ask: Which word fits?
    text: The kittens are cute. I want to hold ___.
    right: them
    wrong:
      they: “They” is for who does the action.
      their: “Their” shows owning.
    why: Use **them** after the action.
  - id: b-l6
    skill: g1-vowel-teams
    type: selection
    ask: Read the word. Tap its picture.
    text: coat
    silent: [text]
    right: <coat>
    wrong:
      <cat>: “Cat” has a short vowel.
      <kite>: “Kite” has the sound [[ay]].
    why: O and A say [[ow]] in **coat**.
  - id: b-l7
    skill: g1-adjectives
    type: clickable_text
    ask: Tap the describing word.
    pick: We {crossed} the {*wide} {river}.
    wrong:
      crossed: That is an action.
      river: That is a noun.
    why: '**Wide** describes the river.'
  - id: b-l8
    skill: g1-prepositions
    type: dynamic_selection
    ask: Which word fits?
    text: I fell asleep ___ the long car ride.
    right: during
    wrong:
      between: That needs two things.
      toward: That tells which way.
    why: '**During** means while it was going on.'
  - id: b-l9
    skill: g1-sight-words
    type: selection
    ask: Listen. Tap the word you hear.
    say: does. Does it fit?
    silent: [options]
    right: does
    wrong:
      dose: That says “dose.”
      dots: That says “dots.”
    why: D, O, E, S spells **does**.
  - id: b-l10
    skill: g1-endings
    type: selection
    ask: What does **reread** mean?
    right: read again
    wrong:
      read out loud: The beginning does not mean “out loud.”
      not read: A different beginning means “not.”
    why: “Reread” means **read again**.
  - id: b-l11
    skill: g1-commas
    type: selection
    ask: Which date is written the right way?
    right: November 5, 2023
    wrong:
      November, 5 2023: The month and the day stay together.
      November 5 2023,: The comma cannot go at the end.
    why: The comma goes between the day and the year.
  - id: b-l12
    skill: g1-nouns
    type: dynamic_selection
    ask: The kite belongs to Tara. Which word fits?
    text: I am holding ___ kite.
    right: Tara’s
    wrong:
      Taras: That has no apostrophe.
      Tara: That does not show owning.
    why: '**Tara’s** shows that she owns the kite.'
reading:
  - id: b-r1
    skill: g1-story-details
    passage: g1-bears-hat
    type: selection
    ask: What does Bear give Duck?
    right: <red-apple:apple>
    wrong:
      <honey-pot:honey>: There is no honey in the story.
      <blueberries:berries>: Bear picks no berries.
    why: Bear gives Duck an **apple**.
  - id: b-r2
    skill: g1-feeling-words
    passage: g1-bears-hat
    type: selection
    ask: How does Bear feel at the start?
    right: <angry-face:angry>
    wrong:
      <crying-face:sad>: He stomps and yells. He does not cry.
      <fearful-face:scared>: Nothing frightens him.
    why: The story says that he was **angry**.
  - id: b-r3
    skill: g1-main-topic
    passage: g1-beavers
    type: selection
    ask: What does this text say beavers eat?
    right: <leaf-fluttering-in-wind:leaves>
    wrong:
      <wood:bark>: Beavers do eat bark, but this text names a different food.
      <blossom:flowers>: The text does not name flowers.
    why: The text says that they eat the **leaves**.
  - id: b-r4
    skill: g1-story-details
    passage: g1-bears-hat
    type: selection
    ask: Where does Bear find his hat?
    right: under a log
    wrong:
      in the weeds: He looks in the weeds, but it is not there.
      in the pond: He looks in the pond, but it is not there.
    why: Bear tugs a ribbon **under a log**, and out comes his hat.
  - id: b-r5
    skill: g1-words-pictures
    passage: g1-beavers
    type: selection
    ask: What does “gnaw” mean?
    right: chew
    wrong:
      climb: Beavers do not go up the trees.
      push: They use their teeth.
    why: The text says “gnaw, or **chew**.”
  - id: b-r6
    skill: g1-reasons
    passage: g1-beavers
    type: selection
    ask: Why does this beaver slap the water?
    right: It hears a dog.
    wrong:
      It sees a bear.: The text does not name a bear.
      It smells a fox.: The text does not name a fox.
    why: It slaps the water “because **it hears a dog**.” The sound warns its family.
  - id: b-r7
    skill: g1-text-features
    passage: g1-beavers
    type: selection
    ask: Which part tells about wolves?
    right: Homes
    wrong:
      Teeth: That part is about chewing trees.
      Tails: That part does not name wolves.
    why: The part called **Homes** says that wolves cannot get in.
  - id: b-r8
    skill: g1-retell-lesson
    passage: g1-bears-hat
    type: selection
    ask: What does Bear learn?
    right: Look before you blame.
    wrong:
      Ask when you need help.: Bear finds the hat by himself.
      Put your things away.: The wind took the hat. Bear did not leave a mess.
    why: Bear was wrong about Duck. He says that he will **look before he blames**.
