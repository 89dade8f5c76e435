language:
  - id: b-l1
    skill: g2-irregular-past
    type: dynamic_selection
    ask: Choose the word.
    text: Last night Dad ___ us a story.
    right: told
    wrong:
      telled: Tell does not take -ed.
      tells: That is for now.
    why: The past of tell is told.
  - id: b-l2
    skill: g2-collective-plural-nouns
    type: dynamic_selection
    ask: Choose the word.
    text: Three ___ ran under the stove.
    right: mice
    wrong:
      mouses: Mouse does not add s.
      mices: No s is needed.
    why: The plural of mouse is mice.
  - id: b-l3
    skill: g2-vowel-teams
    silent:
      - options
    type: selection
    ask: Which word has the vowel sound in **boy**?
    right: coin
    wrong:
      cone: That is long o.
      corn: That has the or sound.
    why: Oi and oy sound alike.
  - id: b-l4
    skill: g2-reflexive-pronouns
    type: dynamic_selection
    ask: Choose the word.
    text: We set up the tent by ___.
    right: ourselves
    wrong:
      himself: That goes with he.
      themselves: That goes with they.
    why: Ourselves points back to we.
  - id: b-l5
    skill: g2-contractions
    type: selection
    ask: Which is the short way to write **they will**?
    right: they’ll
    wrong:
      theyl’l: The mark is misplaced.
      they’re: That means they are.
    why: The apostrophe replaces wi.
  - id: b-l6
    skill: g2-capitals
    type: clickable_text
    ask: Tap the word that needs a capital.
    pick: Our family eats pie on {*thanksgiving}.
    why: Thanksgiving is a holiday.
  - id: b-l7
    skill: g2-letters
    type: selection
    ask: Which letter greeting is written right?
    right: Dear Rosa,
    wrong:
      Dear, Rosa: The comma is misplaced.
      Dear Rosa.: A period does not go here.
    why: A comma follows the name.
  - id: b-l8
    skill: g2-prefixes-suffixes
    type: vocabulary_selection
    ask: What does **spotless** mean?
    right: without spots
    wrong:
      covered in spots: That is spotted.
      spotted again: The ending does not mean again.
    why: The ending -less means without.
  - id: b-l9
    skill: g2-possessives
    type: dynamic_selection
    ask: Choose the word.
    text: I found my ___ keys.
    right: uncle’s
    wrong:
      uncles: That shows no owner.
      uncle: It needs an ending.
    why: The keys belong to the uncle.
  - id: b-l10
    skill: g2-vowels-with-r
    type: selection
    ask: Which word is spelled right?
    right: nurse
    wrong:
      nerse: Er is the wrong pair.
      nirse: Ir is the wrong pair.
    why: Nurse has ur.
  - id: b-l11
    skill: g2-shades-of-meaning
    type: selection
    ask: Which word is strongest?
    right: furious
    wrong:
      mad: That is milder.
      bothered: That is mild.
    why: Furious means very angry.
  - id: b-l12
    skill: g2-context-clues
    type: vocabulary_selection
    ask: What does **mend** mean?
    text: Gran will mend my torn coat with thread.
    right: fix
    wrong:
      wash: Thread does not clean.
      sell: Selling needs no thread.
    why: Thread fixes a tear.
reading:
  - id: b-r1
    skill: g2-story-shape
    passage: g2-paper-crown
    type: selection
    ask: What is Tariq’s problem?
    right: His crown gets lost.
    wrong:
      His crown gets wet.: No water gets on it.
      His crown gets torn.: No one rips it.
    why: Tariq leaves his crown on the bus and cannot get it back.
  - id: b-r2
    skill: g2-story-questions
    passage: g2-paper-crown
    type: selection
    ask: Where does Tariq go first for help?
    right: to the library
    wrong:
      to the art room: He never goes there.
      to the office: He goes there second.
    why: He runs to the library before he tries the office.
  - id: b-r3
    skill: g2-text-features
    passage: g2-hermit-crabs
    type: selection
    ask: What does the bold word in this text name?
    right: a group of crabs
    wrong:
      a part of a crab’s body: The word is not about a crab’s body.
      a very young crab: The word is not about a crab’s age.
    why: The text says that a cluster is a bunch of crabs.
  - id: b-r4
    skill: g2-steps-events
    passage: g2-hermit-crabs
    type: selection
    ask: In this text, what does the crab do right after it finds a shell?
    right: It reaches into the shell.
    wrong:
      It rolls the shell over.: It does that later.
      It taps on the shell.: The text does not tell about tapping.
    why: First, the crab pokes a claw inside.
  - id: b-r5
    skill: g2-character-views
    passage: g2-paper-crown
    type: selection
    ask: How do Tariq and Bea feel about the problem at first?
    right: He is worried, but she is calm.
    wrong:
      He is calm, but she is worried.: Tariq moans, and his hands shake.
      He is angry, but she is sad.: Bea smiles, so she is not sad.
    why: Tariq moans and shakes. Bea just smiles and says there is time.
  - id: b-r6
    skill: g2-paragraph-topics
    passage: g2-hermit-crabs
    type: selection
    ask: What is the third paragraph mostly about?
    right: how crabs trade
    wrong:
      what crabs eat: It does not tell about food.
      how crabs hide: No crab hides in that paragraph.
    why: It tells how crabs line up and pass shells along.
  - id: b-r7
    skill: g2-fables
    passage: g2-paper-crown
    type: selection
    ask: What lesson does the story teach?
    right: Make do with what you have.
    wrong:
      Own up to your mistakes.: The story is not about telling what he did.
      Try out a friend’s idea.: The idea is Tariq’s own.
    why: Tariq has no crown, so he uses his lunch bowl, and the crowd cheers.
  - id: b-r8
    skill: g2-purpose-reasons
    passage: g2-hermit-crabs
    type: selection
    ask: What reason does the author give for leaving shells on the beach?
    right: Crabs may move into trash.
    wrong:
      A crab may be hiding inside.: The author does not give that reason.
      Crabs may fight over the rest.: The author does not tell about fights.
    why: With too few shells, crabs may use cans and caps as homes.
