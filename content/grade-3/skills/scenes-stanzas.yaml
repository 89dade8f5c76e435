id: g3-scenes-stanzas
name: Follow chapters, scenes and stanzas
strand: reading
chapter: Read Side by Side
order: 27
standards: [RL.3.5]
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
  hints: [Count the groups of lines., Look for the speaker waking up.]
  why: Stanza 4 begins “I wake,” under a pink sky.
- id: a2
  type: selection
  passage: g3-the-show-goes-on
  ask: What in Scene 1 causes the trouble in Scene 2?
  right: A toy falls out without Omar seeing.
  wrong:
    June hides a toy to play a joke.: She only picks it up after it falls.
    Omar grabs the wrong hat by mistake.: He takes his own hat.
  hints: [Name the trouble in Scene 2., Read the stage directions in Scene 1.]
  why: The rabbit tumbles out in Scene 1, so the hat is empty in Scene 2.
exercises:
- id: e1
  type: pairing
  ask: Match each kind of writing with its parts.
  pairs: {poem: stanzas, play: scenes, long story: chapters}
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
  right: Why has Miss Alma not come?
  wrong:
    Which book is Miss Alma bringing?: Chapter 1 already tells this.
    Why does Wade dislike the bus?: Chapter 2 does not tell this.
  hint: Read the last sentence of Chapter 1.
  why: Chapter 1 ends with her not coming, and Chapter 2 shows the mudslide.
- id: e5
  type: table_with_dropdown
  passage: g3-the-show-goes-on
  ask: In which scene does each thing happen?
  columns: [Event, Scene]
  choices: [Scene 1, Scene 2, Scene 3]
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
  order: [River hurries past everyone., River helps for the first time., River helps many more., River ends her trip.]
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
  right: River does the same kind thing for others.
  wrong:
    River is paid back for her kindness.: No one gives her anything in stanza 3.
    River grows tired and stops helping.: She keeps curving to help.
  hint: Count who calls in each stanza.
  why: After helping Willow, River also helps Deer, Field and Town.
- id: e9
  type: selection
  passage: g3-books-up-the-mountain
  ask: Who is Biscuit in Chapter 3? Use Chapter 2 to decide.
  right: a mule
  wrong:
    a pony: No pony is in the story.
    a dog: No dog carries the baskets.
  hint: Read the last line of Chapter 2.
  why: Chapter 2 ends with “We have a mule,” and Wade then fetches Biscuit.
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
  ask: Which line in Scene 1 hints at what June will do in Scene 2?
  right: “I’m good at making things up.”
  wrong:
    “A great magician works alone.”: This tells about Omar.
    “I have practiced my magic act for six weeks.”: This tells nothing about June.
  hint: Was June really in Alaska?
  why: June says she can make things up, and then she makes up a story onstage.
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
  ask: What does stanza 1 tell that the rest of the poem builds on?
  right: River has no time for others.
  wrong:
    River has no water to spare.: She has plenty to share when she is asked.
    River cannot find the sea.: She is racing straight toward it.
  hint: Read what River says in the first stanza.
  why: River snaps “No time!” at first, so we can see how much she changes.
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
