id: g5-compare-characters
name: Compare characters, settings and events
strand: reading
chapter: Digging into Stories
order: 7
standards: [RL.5.3]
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
      Scene 1: [cramped and warm, a family member is listening]
      Scene 2: [large and cold, a judge is listening]
    hints:
      - Read the slanted words that open each scene.
      - Notice who is in each room.
    why: The steamy kitchen with Abuelo contrasts with the chilly auditorium with Ms. Reyes.
exercises:
  - id: e1
    type: selection
    passage: g5-the-chess-final
    ask: How do Imani and Victor differ between rounds?
    right: She is chatty, while he is silent.
    wrong:
      She is silent, while he is chatty.: Victor never chats between rounds.
      She studies, while he shows off.: Neither one does these things.
    hint: Reread the first paragraph.
    why: Imani tells jokes at the snack table while Victor sits in the hallway.
  - id: e2
    type: text_drag_and_sort
    passage: g5-the-missing-trophy
    ask: Who does each thing?
    groups:
      Felix: [accuses without proof, misuses a clue]
      Bea: [studies a picture, recognizes a smell]
    hint: The narrator is Felix.
    why: Felix blames the rivals and wraps gum in the note. Bea studies the photograph and the rag.
  - id: e3
    type: selection
    passage: g5-the-midnight-bell
    ask: How are Anjali and her uncle alike?
    right: Both try to catch the bell ringer.
    wrong:
      Both run outside when the bell rings.: Anjali makes herself stay in bed.
      Both blame a neighbor at first.: Anjali is not so sure.
    hint: Check each choice against both people.
    why: He rushes out and she sets a test, but both want to find the ringer.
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
    ask: How does the lake change after the cousins leave the island?
    right: It goes from clear to hidden.
    wrong:
      It goes from smooth to choppy.: No wind or waves come up.
      It goes from noisy to frozen.: It is summer, and the water never freezes.
    hint: How far can Jonah see at first, and twenty minutes later?
    why: At first he sees two miles, and then fog erases everything.
  - id: e6
    type: table_with_dropdown
    passage: g5-the-audition
    ask: Whom does each statement describe?
    columns: [Statement, Who]
    choices: [Only Mateo, Only Abuelo, Both]
    rows:
      Finishes a song after a mishap: Both
      Talks about quitting: Only Mateo
      Has played for decades: Only Abuelo
    hint: Include the story that Abuelo tells.
    why: Both play on after trouble. Mateo nearly quits, and Abuelo played for forty years.
  - id: e7
    type: selection
    passage: g5-the-audition
    ask: The high note cracks twice. What is different the second time?
    right: Mateo goes on with the song.
    wrong:
      Mateo starts the song by himself.: He is already playing with Luz.
      Mateo laughs along with the judge.: Nobody laughs.
    hint: Compare what Mateo says right after each crack.
    why: In the kitchen he says “That’s it,” but on stage he plays on.
  - id: e8
    type: selection
    passage: g5-one-row-of-green
    ask: How does the place in Wade’s advertisement contrast with the farm?
    right: It has plenty of water.
    wrong:
      It has plenty of jobs.: The story mentions no jobs in the advertisement.
      It has plenty of neighbors.: No people are described in the picture.
    hint: Find the two words describing the orange trees.
    why: The trees are “green and dripping,” while the farm is buried in dust.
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
    ask: How do the speaker and Grandmother respond to the damaged tree?
    right: The speaker would quit, but she keeps trying.
    wrong:
      The speaker keeps trying, but she would quit.: It is the speaker who says to let it go.
      The speaker blames the deer, but she forgives them.: Neither one talks about blame.
    hint: Read the last two lines of stanza 2.
    why: The speaker says to “let it go,” but she wraps its trunk.
  - id: e11
    type: selection
    passage: g5-the-chess-final
    ask: How is the talk on the steps like the moment with the queen?
    right: A player admits something hard.
    wrong:
      A player gives the other a second chance.: Nobody gets to take a move back.
      A player hides a feeling with a joke.: No joke is told during the game.
    hint: What does Imani reveal? What does Victor reveal?
    why: Imani admits the touch, and later Victor admits his fear.
  - id: e12
    type: selection
    passage: g5-blackout
    ask: How does the roof differ from the apartments at the start?
    right: People mix more on the roof.
    wrong:
      People are quieter on the roof.: There is a guitar, and neighbors meet.
      People feel less safe on the roof.: Nobody wants to leave it.
    hint: Compare “its own” with what the man from 4B does.
    why: Inside, each family keeps to itself. On the roof, they share food and music.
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
    right: [They are strong players., They speak truthfully., They end up friendly.]
    wrong:
      They feel too sick to talk before games.: Imani tells jokes between rounds.
      They see the queen being touched.: Victor’s head is under the table.
    hint: Test each statement twice, once for each player.
    why: Both reach the final, both tell a hard truth, and both reach out on the steps.
allow: [Mina, Abuelo]
