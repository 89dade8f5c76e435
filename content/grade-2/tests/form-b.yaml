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
    right: His crown gets wet.
    wrong:
      His crown gets stepped on.: No one steps on it.
      His crown is left at home.: He has it on the way to school.
    why: The wind blows his paper crown into a puddle.
  - id: b-r2
    skill: g2-story-questions
    passage: g2-paper-crown
    type: selection
    ask: Where does Tariq look first?
    right: in the art closet
    wrong:
      in the costume box: The story has no costume box.
      in the lost and found: He does not look there.
    why: He looks in the art closet, but it is bare.
  - id: b-r3
    skill: g2-text-features
    passage: g2-hermit-crabs
    type: vocabulary_selection
    ask: What does **vacant** mean?
    right: not being used
    wrong:
      too big to carry: It is not about size.
      hard to break: It is not about strength.
    why: Vacant means empty.
  - id: b-r4
    skill: g2-steps-events
    passage: g2-hermit-crabs
    type: selection
    ask: What happens just before the big crab moves in?
    right: The crabs form a line.
    wrong:
      The crabs fight for the shell.: The text does not tell of a fight.
      The crabs each try it on.: The text does not say that each one tries it.
    why: The crabs line up by size. Then the big one moves in.
  - id: b-r5
    skill: g2-character-views
    passage: g2-paper-crown
    type: selection
    ask: How do the friends differ at first?
    right: Bea loses hope, but Tariq does not.
    wrong:
      Tariq loses hope, but Bea does not.: Bea is the one who says the play is ruined.
      Bea wants to help, but Tariq says no.: Bea does not offer to help.
    why: Bea says the play is ruined. Tariq looks for something else to wear.
  - id: b-r6
    skill: g2-paragraph-topics
    passage: g2-hermit-crabs
    type: selection
    ask: What is paragraph 2 mostly about?
    right: how crabs swap homes
    wrong:
      why crabs outgrow homes: That is in paragraph 1.
      how crabs clean homes: No crab cleans a shell in this text.
    why: It tells how crabs line up and trade shells.
  - id: b-r7
    skill: g2-fables
    passage: g2-paper-crown
    type: selection
    ask: What lesson does the story teach?
    right: Make do with what you can find.
    wrong:
      A true friend stands up for you.: No one is mean to Tariq. He fixes things himself.
      Be honest about your mistakes.: Tariq has nothing to own up to.
    why: Tariq has no crown, so he uses a pot, and the crowd cheers.
  - id: b-r8
    skill: g2-purpose-reasons
    passage: g2-hermit-crabs
    type: selection
    ask: What reason does the author give for leaving shells on the beach?
    right: Crabs may get stuck in trash.
    wrong:
      A crab may be hiding inside.: The author does not give that reason.
      Crabs may fight over the rest.: The author does not tell about fights.
    why: With too few shells, crabs may crawl into trash and get stuck.
