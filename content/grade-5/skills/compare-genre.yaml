id: g5-compare-genre
name: Compare stories in the same genre
strand: reading
chapter: Across Texts
order: 29
standards: [ RL.5.9 ]
demo:
  - tell: Stories in one **genre** share features. Fables, for example, use animals to teach lessons.
    show: |
      A: Crab boasted of his shell until a gull noticed him.
      B: Wren never boasted of her nest, so no snake ever found it.
  - tell: First find the theme or topic that they share.
    reveal:
      What do both teach?: Boasting is risky.
  - tell: Then compare each author’s **approach**, or way of getting there.
    reveal:
      How do they differ?: A shows a foolish act punished. B shows a wise act rewarded.
assisted:
  - id: a1
    type: selection
    passage: [ g5-the-missing-trophy, g5-the-midnight-bell ]
    ask: What happens in both mysteries?
    right: An adult laughs at the answer.
    wrong:
      The detective makes a drawing.: Nobody draws anything in either story.
      A clue is found by accident.: Anjali finds her clues by looking for them on purpose.
    hints:
      - The event must be in both stories.
      - Reread the part where each puzzle is solved.
    why: Ms. Odom hoots with laughter, and Uncle Ravi laughs until he wheezes.
  - id: a2
    type: table_with_dropdown
    passage: [ g5-the-missing-trophy, g5-the-midnight-bell ]
    ask: Which mystery has each feature?
    columns: [ Feature, Story ]
    choices: [ Trophy, Bell, Both ]
    rows:
      A character narrates.: Trophy
      The detective sets up a test.: Bell
      Clues come before the answer.: Both
    hints:
      - Look for a narrator who says “I.”
      - Remember the flour, the rag and the rope.
    why: Felix narrates, Anjali tests with flour, and both authors plant clues.
exercises:
  - id: e1
    type: selection
    passage: [ g5-the-missing-trophy, g5-the-midnight-bell ]
    ask: How are Bea and Anjali alike as detectives?
    right: Both use their noses on a clue.
    wrong:
      Both write down what they find.: Bea only carries the notebook, and Anjali writes nothing.
      Both get down to study the floor.: Anjali finds prints on the porch, but Bea’s clues are in and around the case.
    hint: Compare what Bea does at the case with what Anjali does at the bell.
    why: Bea sniffs the gray rag, and Anjali sniffs the bell rope.
  - id: e2
    type: pairing
    passage: [ g5-the-missing-trophy, g5-the-midnight-bell ]
    ask: Match the parts that do the same job in the two mysteries.
    pairs:
      the gray rag: the damp rope
      the Hillcrest team: the Dawson boy
      Ms. Odom: Pickle
    hint: Find the clue, the false suspect and the real cause.
    why: The rag and rope are clues, the team and boy are false suspects, and Ms. Odom and Pickle are the causes.
  - id: e3
    type: selection
    passage: [ g5-fog-on-loon-lake, g5-one-row-of-green ]
    ask: Besides the weather, what troubles a character in both stories?
    right: sore hands
    wrong:
      stinging eyes: Neither the fog nor the dust is said to hurt anyone’s eyes.
      stiff knees: Opal crawls and Jonah sits, but neither story mentions aching knees.
    hint: Look at what the paddling and the digging do to people.
    why: Jonah’s palms blister, and Opal’s fingers are raw.
  - id: e4
    type: selection
    text: |
      **A:** Fox refused to share his spring. When it dried up, no one would share with him.

      **B:** Toad let every traveler drink from her puddle. When it dried up, they carried her to a lake.
    ask: How do these fables approach the same lesson?
    right: A punishes greed, while B rewards kindness.
    wrong:
      A rewards caution, while B punishes carelessness.: Fox gets no reward.
      A praises saving, while B praises travel.: Keeping his water does Fox no good.
    hint: See how each animal ends up.
    why: Both teach sharing, one through a bad example and one through a good one.
  - id: e5
    type: selection
    passage: [ g5-the-missing-trophy, g5-the-midnight-bell ]
    ask: How are the endings of the two mysteries alike?
    right: Someone takes a photograph.
    wrong:
      Someone makes a promise.: Uncle Ravi says that he will do better, but Felix promises nothing.
      Someone shares a snack.: Peaches are given in one story, but no food is shared in the other.
    hint: Reread the last paragraph of each story.
    why: Bea takes Felix’s picture, and Uncle Ravi snaps a picture of Pickle.
  - id: e6
    type: text_drag_and_sort
    passage: [ g5-fog-on-loon-lake, g5-one-row-of-green ]
    ask: Sort the statements.
    groups:
      Fog story: [ Stopping brings success. ]
      Dust story: [ Steady labor brings success. ]
      Both: [ Two relatives disagree., A boy learns from a girl. ]
    hint: Test each card against both stories.
    why: Jonah learns from Signe to stop, and Wade learns from Opal to keep working.
  - id: e7
    type: selection
    passage: [ g5-the-chess-final, g5-fog-on-loon-lake ]
    ask: What do the narrators of these realistic stories both do after learning they were wrong?
    right: They laugh at themselves.
    wrong:
      They say that they are sorry.: Jonah never apologizes for snapping at Signe.
      They keep the mistake private.: Jonah made his wrong guess out loud, so it is no secret.
    hint: Find the moment when each narrator sees the truth.
    why: Jonah snorts at his silly guess, and Imani chuckles, “What a genius I was!”
  - id: e8
    type: fill_in_the_blank
    passage: [ g5-the-missing-trophy, g5-the-midnight-bell ]
    ask: Compare the two who jump to conclusions.
    fill: In the end, Felix {*praises himself|thanks his sister}, while Uncle Ravi {*makes amends|blames the goat}.
    wrong:
      thanks his sister: He gives Bea no credit.
      blames the goat: He buys her a salt block.
    hint: Read both last paragraphs.
    why: Felix claims “another triumph,” but Uncle Ravi leaves peaches to make up for his suspicion.
  - id: e9
    type: selection
    passage: [ g5-the-missing-trophy, g5-the-midnight-bell ]
    ask: Which theme fits both mysteries?
    right: An old grudge can lead to unfair blame.
    wrong:
      A careless rumor can lead to unfair blame.: Neither Felix nor Uncle Ravi gets his idea from other people’s talk.
      A false clue can lead to unfair blame.: Uncle Ravi names his suspect before anyone has found a clue.
    hint: Why do Felix and Uncle Ravi each pick the suspect they do?
    why: Felix is still sore about losing to Hillcrest, and Uncle Ravi is still sore about his beans. Both blame the wrong people.
  - id: e10
    type: selection
    text: |
      **A:** Big Sal was so tall that she dried her socks on the moon.

      **B:** Tiny Tom was so quick that he could blow out the lamp, milk the cow and be asleep before the room got dark.
    ask: What approach do these tall tales share?
    right: stretching one trait past belief
    wrong:
      making a hero out of someone huge: Tom is tiny.
      warning against showing off: Nothing bad happens to either.
    hint: Notice the word “so” in each.
    why: One exaggerates height and the other speed, both impossibly.
  - id: e11
    type: selection
    passage: [ g5-the-chess-final, g5-one-row-of-green ]
    ask: Near the end, how do both authors show that Imani and Wade have had a change of heart?
    right: Each takes back some earlier words.
    wrong:
      Each asks the other person for advice.: It is Victor who asks for advice, and Wade asks for none.
      Each makes the other person a promise.: Neither Imani nor Wade promises anything.
    hint: Compare the last thing that each of them says.
    why: Imani admits that Victor is not stuck-up, and Wade admits that he was wrong about nothing growing.
  - id: e12
    type: multi_selection
    passage: [ g5-the-missing-trophy, g5-the-midnight-bell ]
    ask: Choose three things that both authors do.
    right: [ open with a puzzling event, let a girl spot the key clues, explain the puzzle by the end ]
    wrong:
      set the main events after dark: The trophy case happens in a school day.
      have the detective set a trap: Only Anjali does, with her flour.
    hint: Cross out anything found in just one story.
    why: Both begin with a puzzle, let Bea or Anjali find the clues, and solve it.
  - id: e13
    type: selection
    passage: [ g5-the-pear-tree, g5-one-row-of-green ]
    ask: Both works tell about planting. How do both authors show a planter’s love for a young tree?
    right: She gives up some clothing for it.
    wrong:
      She gives it a name of its own.: Neither Grandmother nor Opal names a tree.
      She talks to it while she works.: Neither Grandmother nor Opal speaks to a tree.
    hint: Compare stanza 2 with the paragraph about Opal’s evening chore.
    why: Grandmother tears up her scarf to tie her tree, and Opal ties hers with strips of her apron.
  - id: e14
    passage: [ g5-the-missing-trophy, g5-the-midnight-bell ]
    parts:
      - type: selection
        ask: How do the authors treat false blame differently?
        right: The trophy story makes it comic; the bell story shows it hurts.
        wrong:
          The trophy story makes it frightening; the bell story makes it comic.: Nothing in Felix’s tale is frightening.
          The trophy story shows it works; the bell story shows it fails.: Felix has to apologize.
      - type: selection
        ask: Which quotation shows the bell story’s approach?
        right: “how her face had burned”
        wrong:
          “borrowed a cup of flour”: This is part of her test.
          “a loose board in the goat pen”: This is a clue.
    hint: Compare Felix’s apology with Anjali’s memory.
    why: Felix’s blunder is a joke, but Anjali’s burning face shows that false blame hurts even the accuser.
