language:
  - id: a-l1
    skill: g2-irregular-past
    type: dynamic_selection
    ask: Choose the word.
    text: Yesterday we ___ on the bench.
    right: sat
    wrong:
      sitted: Sit does not take -ed.
      sit: That is for now.
    why: The past of sit is sat.
  - id: a-l2
    skill: g2-collective-plural-nouns
    type: dynamic_selection
    ask: Choose the word.
    text: I brush all my ___.
    right: teeth
    wrong:
      tooths: Tooth does not add s.
      teeths: No s is needed.
    why: The plural of tooth is teeth.
  - id: a-l3
    skill: g2-long-short-vowels
    silent:
      - options
    type: selection
    ask: Which word has a long i?
    right: mind
    wrong:
      milk: This i is short.
      mist: It has a short i.
    why: The i in mind says its name.
  - id: a-l4
    skill: g2-reflexive-pronouns
    type: dynamic_selection
    ask: Choose the word.
    text: Nina made the card all by ___.
    right: herself
    wrong:
      myself: That goes with I.
      themselves: That is for more than one.
    why: Herself points back to Nina.
  - id: a-l5
    skill: g2-contractions
    type: selection
    ask: Which is the short way to write **does not**?
    right: doesn’t
    wrong:
      does’nt: The mark is misplaced.
      doesnt: The mark is missing.
    why: The apostrophe replaces o.
  - id: a-l6
    skill: g2-capitals
    type: clickable_text
    ask: Tap the word that needs a capital.
    pick: We drove to {*texas} last summer.
    why: Texas names a state.
  - id: a-l7
    skill: g2-adjectives-adverbs
    type: dynamic_selection
    ask: Choose the word.
    text: The baby slept ___.
    right: soundly
    wrong:
      soft: That describes a noun.
      peaceful: That describes a thing.
    why: Soundly tells how.
  - id: a-l8
    skill: g2-prefixes-suffixes
    type: vocabulary_selection
    ask: What does **refill** mean?
    right: fill again
    wrong:
      fill halfway: Re- does not mean half.
      not fill: Re- does not mean not.
    why: Re- means again.
  - id: a-l9
    skill: g2-possessives
    type: dynamic_selection
    ask: Choose the word.
    text: The ___ tail is fluffy.
    right: rabbit’s
    wrong:
      rabbits: That shows no owner.
      rabbit: It needs an ending.
    why: The tail belongs to the rabbit.
  - id: a-l10
    skill: g2-spelling-patterns
    type: selection
    ask: Which word is spelled right?
    right: badge
    wrong:
      baj: Words do not end in j.
      badg: A letter is missing.
    why: Use dge after a short vowel.
  - id: a-l11
    skill: g2-dictionary
    type: selection
    ask: Which word comes first in ABC order?
    right: sand
    wrong:
      seed: E comes later.
      sock: O comes later.
    why: A comes before e and o.
  - id: a-l12
    skill: g2-context-clues
    type: vocabulary_selection
    ask: What does **drowsy** mean?
    text: The drowsy child yawned and shut her eyes.
    right: sleepy
    wrong:
      hungry: She does not eat.
      angry: She is not upset.
    why: Yawning shows she is sleepy.
reading:
  - id: a-r1
    skill: g2-story-shape
    passage: g2-moose-bridge
    type: selection
    ask: What is Moose’s problem?
    right: He is lost in the fog.
    wrong:
      He is stuck in the mud.: He is able to walk around and around.
      He is shut in his den.: He is out by the lake, not in a den.
    why: The fog hides everything, and Moose cannot find the path.
  - id: a-r2
    skill: g2-story-questions
    passage: g2-moose-bridge
    type: selection
    ask: How does Mole learn that Moose is in trouble?
    right: A crow tells her.
    wrong:
      A frog tells her.: The frog is asleep.
      A mouse tells her.: The mouse only eats lunch with them.
    why: A crow flies to Mole’s hill with the news.
  - id: a-r3
    skill: g2-text-features
    passage: g2-dinosaur-tracks
    type: selection
    ask: What does the bold word in this text name?
    right: a long line of prints
    wrong:
      a copy made of a print: The text does not tell about copies.
      a print under a print: The text does not tell about one print under another.
    why: The text says a trackway is a long line of prints.
  - id: a-r4
    skill: g2-steps-events
    passage: g2-dinosaur-tracks
    type: selection
    ask: What should you do first if you find a track?
    right: Mark it on a map.
    wrong:
      Take a picture.: That comes after another step.
      Measure it.: That is the last step.
    why: You should mark the spot on a map before you do anything else.
  - id: a-r5
    skill: g2-character-views
    passage: g2-moose-bridge
    type: selection
    ask: At first, what do Moose and Mole disagree about?
    right: the best time of day
    wrong:
      the best kind of food: They both like their lunch.
      the best kind of weather: They do not say what weather they like.
    why: Moose likes morning best, but Mole likes night.
  - id: a-r6
    skill: g2-paragraph-topics
    passage: g2-dinosaur-tracks
    type: selection
    ask: What is paragraph 2 mostly about?
    right: where tracks are found
    wrong:
      how tracks turn to stone: That is paragraph 1.
      what tracks can teach us: It does not tell what we learn from tracks.
    why: It names places with tracks, such as rivers, deserts and cliffs.
  - id: a-r7
    skill: g2-fables
    passage: g2-moose-bridge
    type: selection
    ask: What is the moral?
    right: Listen when a friend warns you.
    wrong:
      Do not be too proud to ask for help.: Moose calls for help right away.
      One kind act leads to another.: Moose had done no kind act for Mole.
    why: Mole told Moose to stay away from the lake. He went anyway and got lost.
  - id: a-r8
    skill: g2-purpose-reasons
    passage: g2-dinosaur-tracks
    type: selection
    ask: What reason does the author give for not digging out a track?
    right: The rock could crack.
    wrong:
      Others will want to see it.: The author does not tell about other visitors.
      It may be against the law.: The author does not tell about laws.
    why: The author says that the rock could crack.
allow: [texas]
