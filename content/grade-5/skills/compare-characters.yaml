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
    ask: How do the cousins differ when they are lost?
    right: Jonah wants to hurry, but Signe keeps still.
    wrong:
      Jonah wants to wait, but Signe pushes on.: Jonah hates waiting.
      Jonah hides his worry, but Signe shows hers.: Jonah shouts and snaps, and Signe stays calm.
    hints:
      - Find what Jonah shouts.
      - Now work out why Signe closes her eyes.
    why: Jonah shouts “Paddle harder!” while Signe stops to listen.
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
    right: Both hate to be wrong.
    wrong:
      Both are light sleepers.: The bell is loud, so hearing it does not show this.
      Both enjoy a good puzzle.: Uncle Ravi grumbles about the mystery instead of enjoying it.
    hint: Reread what follows Uncle Ravi’s first words.
    why: He cannot stand being mistaken, and neither can Anjali.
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
    right: The speaker is angry, but she is calm.
    wrong:
      The speaker is tearful, but she is cheerful.: The speaker sheds no tears in stanza 2.
      The speaker is bored, but she is worried.: Stamping does not show boredom, and humming does not show worry.
    hint: Compare their actions in stanza 2.
    why: The speaker stamps and shouts, while she softly hums.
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
    right: It is cooler.
    wrong:
      It is noisier.: Someone has a guitar, but the poem never says which place is louder.
      It is brighter.: The power is out, so the roof has only stars for light.
    hint: Compare how each place feels.
    why: The apartments are hot and stuffy, but the roof has a breeze.
  - id: e13
    passage: g5-the-midnight-bell
    parts:
      - type: selection
        ask: How does Anjali differ from her uncle?
        right: She is slower to blame someone.
        wrong:
          She is more frightened by the noise.: She feels curious, not afraid.
          She is less curious about it.: Curiosity prickles her all night.
      - type: selection
        ask: Which detail explains why she is that way?
        right: She was once accused herself.
        wrong:
          She is a friend of the Dawson boy.: The story never says so.
          She saw the goat escape.: She finds the loose board only in the morning.
    hint: Look at what she remembers.
    why: Anjali remembers being blamed for a window, so she waits for proof.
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
