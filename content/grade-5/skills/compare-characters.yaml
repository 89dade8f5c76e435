id: g5-compare-characters
name: Compare characters, settings and events
strand: reading
chapter: Digging into Stories
order: 7
standards: [ RL.5.3 ]
demo:
  - tell: To compare characters, watch how each one meets the **same** situation.
    show: The bus was late. Hugo paced and groaned. Mina sighed and opened her book.
  - tell: Name what is alike, and then what is different.
    reveal:
      How are they alike?: Neither is pleased. He groans, and she sighs.
      How are they different?: Hugo frets, while Mina makes use of the time.
  - tell: Compare settings and events the same way. Pick one feature, and check it on both sides.
    show: 'Noise: the **roaring** street, the **hushed** bus'
assisted:
  - id: a1
    type: selection
    passage: g5-fog-on-loon-lake
    ask: How do the cousins differ when they find that they have gone in a circle?
    right: Jonah blames bad luck, but Signe blames herself.
    wrong:
      Jonah blames himself, but Signe blames bad luck.: Jonah never says that the mistake was his.
      Jonah blames Signe, but Signe blames the weather.: Jonah snaps at Signe later, but not for getting them lost, and she never mentions the fog.
    hints:
      - Find the moment when they reach the dead pine.
      - Compare the first thing that each cousin says there.
    why: Jonah cries, “Of all the rotten luck!” while Signe says, “I should have kept us straight.”
  - id: a2
    type: text_drag_and_sort
    passage: g5-the-audition
    ask: Sort the details by setting.
    groups:
      Scene 1: [ cramped and warm, a family member is listening ]
      Scene 2: [ large and cold, a judge is listening ]
    hints:
      - Read the slanted words that open each scene.
      - Notice who is in each room.
    why: The steamy kitchen with Abuelo contrasts with the chilly auditorium with Ms. Reyes.
exercises:
  - id: e1
    type: selection
    passage: g5-the-chess-final
    ask: How do Imani and Victor differ as chess players?
    right: She defends, while he likes to attack.
    wrong:
      She moves quickly, while he takes his time.: The story does not compare how fast they move.
      She trusts hunches, while he follows plans.: The story does not mention hunches or plans.
    hint: Reread the start of the final game.
    why: As usual, he keeps charging while she guards her king.
  - id: e2
    type: text_drag_and_sort
    passage: g5-the-missing-trophy
    ask: Who does each thing?
    groups:
      Felix: [ accuses without proof, misuses a clue ]
      Bea: [ studies a picture, recognizes a smell ]
    hint: The narrator is Felix.
    why: Felix blames the rivals and wraps gum in the note. Bea studies the photograph and the rag.
  - id: e3
    type: selection
    passage: g5-the-midnight-bell
    ask: How are Anjali and her uncle alike?
    right: Both are light sleepers.
    wrong:
      Both are early risers.: The story never says what time either one gets up.
      Both are puzzle lovers.: Uncle Ravi grumbles about the mystery instead of enjoying it.
    hint: Look at how each of them is introduced.
    why: A moth at the window could wake Uncle Ravi, and Anjali wakes at every creak.
  - id: e4
    type: fill_in_the_blank
    passage: g5-one-row-of-green
    ask: Complete the comparison.
    fill: At first, Wade wants to {*escape|repair} the farm, while Opal works to {*protect|sell} it.
    wrong:
      repair: Wade thinks nothing will grow there again.
      sell: Opal never speaks of selling.
    hint: Compare his advertisement with her twigs.
    why: Wade wants to “clear out,” but Opal plants trees to hold the soil.
  - id: e5
    type: selection
    passage: g5-fog-on-loon-lake
    ask: Besides the fog, how does the lake change after the cousins leave the island?
    right: The air turns colder.
    wrong:
      The wind dies down.: The story never mentions wind.
      The birds go quiet.: There is a nest, but no bird sounds are described.
    hint: Look for a clue in how Jonah feels on page 1.
    why: Twenty minutes after they leave, Jonah is shivering.
  - id: e6
    type: table_with_dropdown
    passage: g5-the-audition
    ask: Whom does each statement describe?
    columns: [ Statement, Who ]
    choices: [ Only Mateo, Only Abuelo, Both ]
    rows:
      Finishes a song after a mishap: Both
      Talks about quitting: Only Mateo
      Has played for decades: Only Abuelo
    hint: Include the story that Abuelo tells.
    why: Both play on after trouble. Mateo nearly quits, and Abuelo played for forty years.
  - id: e7
    type: selection
    passage: g5-the-audition
    ask: The high note cracks twice. What does Mateo do only the second time?
    right: He blushes.
    wrong:
      He grins.: Mateo does not grin either time.
      He shuts his eyes.: His eyes stay open, since he looks at the exit and the dent.
    hint: Compare the stage directions in Scenes 1 and 2.
    why: In Scene 2, his face turns red.
  - id: e8
    type: selection
    passage: g5-one-row-of-green
    ask: Which contrast with the farm matters most to Wade when he thinks of California?
    right: It has paying jobs.
    wrong:
      It has clean air.: The farm is dusty, but Wade never speaks of California’s air.
      It has plenty of water.: The farm is dry, but Wade never speaks of water.
    hint: Notice what Wade has marked on his advertisement.
    why: He has circled the wages, and he says the family is broke.
  - id: e9
    type: markdown_clickable_text
    ask: Choose the sentence that shows how the twins are alike.
    pick: '{Ada ran down the dock, but Eli crept.} {She dived, while he used the ladder.} {*Neither would come out until sunset.} {She slept at once, and he lay awake.}'
    wrong:
      Ada ran: Running and creeping are different.
      She dived: They enter the water in different ways.
      She slept: One sleeps and one does not.
    hint: Look for one action that fits both.
    why: “Neither would come out” shows that both love being in the water.
  - id: e10
    type: selection
    passage: g5-the-pear-tree
    ask: How do the speaker and Grandmother differ when the tree is damaged?
    right: The speaker is amused, but she is sad.
    wrong:
      The speaker is sad, but she is amused.: Check who is wiping away tears in stanza 2.
      The speaker is angry, but she is calm.: The speaker never shouts or complains about the damage.
      The speaker is calm, but she is angry.: Grandmother never scolds the deer or the speaker.
    hint: Compare their actions in stanza 2.
    why: The speaker giggles at the bald tree, while Grandmother wipes her tears.
  - id: e11
    type: selection
    passage: g5-the-chess-final
    ask: How is the talk on the steps like the moment Imani confesses?
    right: Both times, the speaker looks down.
    wrong:
      Both times, the speaker whispers.: The story never says that Victor whispers.
      Both times, the speaker blushes.: Nobody’s face turns red in the story.
    hint: Notice how each player acts while speaking.
    why: Imani’s eyes are on the floor, and Victor speaks to his shoes.
  - id: e12
    type: selection
    passage: g5-blackout
    ask: How does the roof differ from the apartments?
    right: It is more crowded.
    wrong:
      It is much cooler.: The tar roof is hot, and the ice cream is melting.
      It is much noisier.: People whisper on the roof, while the screens indoors were loud.
    hint: Compare stanza 1 with the start of stanza 3.
    why: The families have “room to spare” indoors, but they are “elbow to elbow” on the roof.
  - id: e13
    passage: g5-the-midnight-bell
    parts:
      - type: selection
        ask: How does Anjali differ from her uncle?
        right: She is slower to accuse someone.
        wrong:
          She is more frightened by the noise.: She feels curious, not afraid.
          She is less curious about it.: She is so curious that she can hardly stay in bed.
      - type: selection
        ask: Which detail explains why she is that way?
        right: She once blamed a friend unfairly.
        wrong:
          She was once blamed unfairly herself.: In her memory, nobody points a finger at Anjali.
          She once saw her brother blamed unfairly.: The story never mentions a brother.
    hint: Look at what she remembers.
    why: Anjali remembers making a friend cry over a ring that was never stolen, so she waits for proof.
  - id: e14
    type: multi_selection
    passage: g5-the-chess-final
    ask: Choose three statements that are true of both Imani and Victor.
    right: [ They are strong players., They speak truthfully., They end up friendly. ]
    wrong:
      They feel too sick to talk before games.: Imani tells jokes between rounds.
      They see the queen being touched.: Victor’s head is under the table.
    hint: Test each statement twice, once for each player.
    why: Both reach the final, both tell a hard truth, and both reach out on the steps.
allow: [ Mina, Abuelo ]
