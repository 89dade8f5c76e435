id: g3-scenes-stanzas
name: Follow chapters, scenes and stanzas
strand: reading
chapter: Read Side by Side
order: 27
standards: [ RL.3.5 ]
demo:
  - tell: Stories have **chapters**. Plays have **scenes**. Poems have **stanzas**, which are groups of lines.
    show: |
      I poked a seed into the ground
      And waited for a week.

      Today a tiny sprout came up
      To take a little peek.
    reveal:
      How many stanzas are here?: Two. A space separates them.
  - tell: Each part builds on the one before. Ask what is new in each part.
    show: Stanza 1 tells of planting. Stanza 2 tells what came of it.
  - tell: In a play, **stage directions** in parentheses tell what the actors do. They can set up a later scene.
    show: '**MAX:** Time for bed! *(He forgets to shut the gate.)*'
    reveal:
      What might the next scene be about?: Something may get out through the open gate.
assisted:
  - id: a1
    type: selection
    passage: g3-night-ferry
    ask: In which stanza does morning come?
    right: stanza 4
    wrong:
      stanza 2: That stanza ends with nothing but night.
      stanza 3: The speaker is just settling down there.
    hints: [ Count the groups of lines., Look for the speaker waking up. ]
    why: Stanza 4 begins “I wake,” under a pink sky.
  - id: a2
    type: selection
    passage: g3-the-show-goes-on
    ask: What in Scene 1 causes the trouble in Scene 2?
    right: Omar takes the wrong hat.
    wrong:
      Omar bumps his hat.: Nothing gets bumped in Scene 1.
      Omar’s hat has a hole.: The play does not mention a hole.
    hints:
      - Read the stage directions in Scene 1.
      - Where does June find the rabbit?
    why: There are two hats, and the rabbit is in the one he leaves.
exercises:
  - id: e1
    type: pairing
    ask: Match each kind of writing with its parts.
    pairs: { poem: stanzas, play: scenes, long story: chapters }
    hint: Think about which one is acted and which one has short lines.
    why: Poems have stanzas, plays have scenes, and long stories have chapters.
  - id: e2
    type: selection
    passage: g3-night-ferry
    ask: How is this poem built?
    right: four stanzas of four lines
    wrong:
      four stanzas of three lines: Count the lines in one group again.
      three stanzas of four lines: Count the groups again.
    hint: A blank space starts a new stanza.
    why: There are four groups, and each has four lines.
  - id: e3
    type: markdown_clickable_text
    ask: Choose the stage direction.
    pick: |
      **NINA:** {Did you hear that?}

      **COLE:** {*(ducking behind the couch)} {I did not hear a thing!}
    wrong:
      Did you: Nina says this aloud.
      I did: Cole says this aloud.
    hint: Which words would an actor do and not say?
    why: The words in parentheses tell the actor to duck.
  - id: e4
    type: selection
    passage: g3-books-up-the-mountain
    ask: Which question from Chapter 1 does Chapter 2 answer?
    right: Why is the creek brown?
    wrong:
      What was the loud noise?: No one hears a loud noise in Chapter 1.
      Where did the dog go?: No dog is missing in Chapter 1.
    hint: What does the narrator wonder about in Chapter 1?
    why: She wonders why the creek is brown, and Chapter 2 shows that mud spilled into it.
  - id: e5
    type: table_with_dropdown
    passage: g3-the-show-goes-on
    ask: In which scene does each thing happen?
    columns: [ Event, Scene ]
    choices: [ Scene 1, Scene 2, Scene 3 ]
    rows:
      Omar gives away a prize.: Scene 3
      Omar turns down help.: Scene 1
      June makes the crowd laugh.: Scene 2
    hint: Find each event, and then look above it for the scene number.
    why: Omar says no in Scene 1, June jokes in Scene 2, and he gives her the ribbon in Scene 3.
  - id: e6
    type: ordering
    passage: g3-how-river-got-her-bends
    ask: Put these in the order of the stanzas.
    order: [ River hurries past everyone., River helps for the first time., River helps many more., River ends her trip. ]
    hint: Each line sums up one stanza.
    why: She hurries, helps Willow, helps others and reaches the sea.
  - id: e7
    type: selection
    passage: g3-the-show-goes-on
    ask: What changes between Scene 1 and Scene 2?
    right: the place where it happens
    wrong:
      the day: Just a minute goes by.
      the main characters: Omar and June are in both.
    hint: Read the words next to each scene number.
    why: The play moves from backstage to onstage.
  - id: e8
    type: selection
    passage: g3-how-river-got-her-bends
    ask: How does stanza 3 build on stanza 2?
    right: River now helps before she is asked.
    wrong:
      River now helps only if she is paid.: Field gives blooms, but River never asks for pay.
      River now asks the Rain to help, too.: The Rain is not in the poem.
    hint: Compare how stanzas 2 and 3 begin.
    why: Willow had to call, but now River curves before the others can call.
  - id: e9
    type: selection
    passage: g3-books-up-the-mountain
    ask: Who is Biscuit in Chapter 3? Use Chapter 2 to decide.
    right: a neighbor’s pony
    wrong:
      the family’s mule: The family’s mule is too old to go.
      Grandpa’s donkey: There is no Grandpa in this story.
    hint: Read the end of Chapter 2.
    why: Mrs. Lee next door would lend her pony, and then Wade fetches Biscuit.
  - id: e10
    type: selection
    passage: g3-night-ferry
    ask: In which stanza does the speaker begin to feel safe?
    right: stanza 3
    wrong:
      stanza 2: The wind and waves seem scary there.
      stanza 4: The change has already happened by then.
    hint: Find where someone gives comfort.
    why: In stanza 3, Dad tucks the speaker into his coat.
  - id: e11
    type: selection
    passage: g3-the-show-goes-on
    ask: June names a faraway place in Scene 2. What in Scene 1 gives her the idea?
    right: a shirt
    wrong:
      a poster: There is no poster in Scene 1.
      a song: No one sings in Scene 1.
    hint: Look for the name of the place in Scene 1.
    why: June’s shirt says ALASKA, the place she names later.
  - id: e12
    type: selection
    passage: g3-tiger-goes-fishing
    ask: Suppose this tale had two chapters, “The Trick” and “The Long Night.” Where should the second begin?
    right: “The moon rose.”
    wrong:
      “I am just one bite”: The trick is just starting there.
      “Rabbit bowed and hopped home.”: The night is already over by then.
    hint: Find where the talking ends and the waiting starts.
    why: Once Tiger’s tail is in the water, the moon rises and the long night begins.
  - id: e13
    type: selection
    passage: g3-how-river-got-her-bends
    ask: What does stanza 1 tell about why River hurries?
    right: She wants to see her mother.
    wrong:
      She wants to beat the Wind.: The Wind is not in the poem.
      She wants to escape the Sun.: The Sun is not in the poem.
    hint: Read what River says in stanza 1.
    why: River says, “I miss my mom, the Sea!”
  - id: e14
    passage: g3-books-up-the-mountain
    parts:
      - type: selection
        ask: Which character thinks differently about books in Chapter 3 than in Chapter 1?
        right: Wade
        wrong:
          the narrator: She loves books the whole way through.
          Mr. Boone: He is not in Chapter 1.
      - type: selection
        ask: Which words from Chapter 3 show the change?
        right: “I’m not done with that page.”
        wrong:
          “hugged his mystery book like a lost puppy”: This is about a man we have just met.
          “I finally opened my book”: She always wanted to do that.
    hint: Who was not impressed at the start?
    why: Wade scoffs at the bookmobile in Chapter 1 but is reading by Chapter 3.
