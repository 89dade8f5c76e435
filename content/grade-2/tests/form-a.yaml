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
    right: He cannot get out of his home.
    wrong:
      He cannot get his antlers free.: He shoves with his antlers, but they are not stuck.
      He cannot find his way home.: He is already in his den.
    why: A tree falls across his door, so he is trapped inside.
  - id: a-r2
    skill: g2-story-questions
    passage: g2-moose-bridge
    type: selection
    ask: How does Mole help?
    right: She makes a tree roll away.
    wrong:
      She digs a new door for Moose.: She digs under the tree, not into the den.
      She chews through some roots.: The story does not say she chews.
    why: She digs until the trunk rolls into her ditch.
  - id: a-r3
    skill: g2-text-features
    passage: g2-dinosaur-tracks
    type: vocabulary_selection
    ask: What does **trackway** mean in this text?
    right: prints that follow one another
    wrong:
      a path that a whole herd wore down: A herd would leave many trackways, side by side.
      the space between two prints: The spaces are just part of a trackway.
    why: The text says a trackway is a line of prints.
  - id: a-r4
    skill: g2-steps-events
    passage: g2-dinosaur-tracks
    type: selection
    ask: What happened right after the dinosaur made its print?
    right: The sun baked it.
    wrong:
      Sand covered it.: That came after the print got hard.
      Water filled it.: The text does not tell about water.
    why: The sun baked the print hard. Then sand covered it.
  - id: a-r5
    skill: g2-character-views
    passage: g2-moose-bridge
    type: selection
    ask: At first, how do Moose and Mole think differently?
    right: Only Mole is happy with her size.
    wrong:
      Only Moose thinks the wind is scary.: No one says that the wind is scary.
      Only Mole wishes she were bigger.: She says she is the right size.
    why: Moose makes fun of her size, but Mole says it is right for her.
  - id: a-r6
    skill: g2-paragraph-topics
    passage: g2-dinosaur-tracks
    type: selection
    ask: What is paragraph 2 mostly about?
    right: what tracks can teach us
    wrong:
      how tracks turn into stone: That is paragraph 1.
      where tracks can be found: The text does not tell where to look.
    why: It tells how tracks show running and living in herds.
  - id: a-r7
    skill: g2-fables
    passage: g2-moose-bridge
    type: selection
    ask: What is the moral?
    right: Do not judge others by their looks.
    wrong:
      One good turn earns another.: Moose had done nothing kind for Mole before she helped.
      Think before you use your strength.: Moose is sorry for his words, not for his kicks.
    why: Moose thinks little Mole is no good, but she saves him.
  - id: a-r8
    skill: g2-purpose-reasons
    passage: g2-dinosaur-tracks
    type: selection
    ask: What reason does the author give for not digging out a track?
    right: The rock could crack.
    wrong:
      It is against park rules.: The author does not tell about rules.
      Its place is a clue, too.: The author does not give that reason.
    why: The author says that the rock could crack.
allow: [texas]
