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
    ask: In which stanza do you first learn who is on the ferry with the speaker?
    right: stanza 3
    wrong:
      stanza 1: That stanza tells who must stay behind.
      stanza 2: That stanza tells only about the bridge, the wind and the waves.
    hints:
      - Each group of lines is a stanza. Number them.
      - Find the first person who is named.
    why: Dad first appears in stanza 3, when he unzips his coat.
  - id: a2
    type: selection
    passage: g3-the-show-goes-on
    ask: What in Scene 1 causes the trouble in Scene 2?
    right: Omar’s hat is torn.
    wrong:
      Omar takes the wrong hat.: There is only one hat in Scene 1.
      June hides Omar’s rabbit.: June finds the rabbit, but she does not hide it.
    hints:
      - Read the stage directions at the end of Scene 1.
      - How does the rabbit get left behind?
    why: The rabbit slips out through a rip, so the hat is empty in Scene 2.
exercises:
  - id: e1
    type: pairing
    ask: Match each kind of writing with its parts.
    pairs: { poem: stanzas, play: scenes, long story: chapters }
    hint: Think about which one is acted and which one has short lines.
    why: Poems have stanzas, plays have scenes, and long stories have chapters.
  - id: e2
    type: selection
    passage: g3-how-river-got-her-bends
    ask: Which words begin stanza 3?
    right: “Before a Deer”
    wrong:
      “But one dry year”: Those words begin stanza 2.
      “The River sighed”: Those words are in the middle of a stanza.
    hint: Skip the line in slanted letters. After that, each blank space starts a new stanza.
    why: The third group of four lines begins “Before a Deer or Town could call.”
  - id: e3
    type: markdown_clickable_text
    ask: Choose the stage direction.
    pick: |
      **NINA:** {Did you hear that?}

      **COLE:** {*(ducking behind the couch)} {I did not hear a thing!}
    wrong:
      Did you: Nina says this aloud, so it is dialogue.
      I did: Cole says this aloud. A stage direction is never spoken.
    hint: Which words would an actor do and not say?
    why: “(ducking behind the couch)” is the stage direction. Words in parentheses tell an actor what to do.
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
    ask: How much time passes between Scene 2 and Scene 3?
    right: about a day
    wrong:
      about a minute: That much time passes between Scene 1 and Scene 2.
      about a week: Omar speaks of a Monday that is coming, but a week has not gone by.
    hint: Read the words next to each scene number.
    why: The stage directions say that Scene 3 happens “the next morning.”
  - id: e8
    type: selection
    passage: g3-how-river-got-her-bends
    ask: How does stanza 3 build on stanza 2?
    right: River does the same thing without being asked.
    wrong:
      River does the same thing but wants to be paid.: The Town thanks her, but River asks for nothing.
      River does the same thing but gets into trouble.: River slows down, but nothing bad happens to her.
    hint: See what makes River turn in stanza 2. Then read how stanza 3 begins.
    why: In stanza 2, she bends after Willow calls. In stanza 3, she bends “before a Deer or Town could call.”
  - id: e9
    type: selection
    passage: g3-books-up-the-mountain
    ask: Who is Biscuit in Chapter 3? Use Chapter 2 to decide.
    right: the family’s mule
    wrong:
      a neighbor’s pony: Chapter 2 says that the pony is too small for the job.
      Miss Alma’s donkey: Miss Alma has only her bus.
    hint: Read the end of Chapter 2.
    why: The narrator says “our mule could carry the books,” and then Wade fetches Biscuit.
  - id: e10
    type: selection
    passage: g3-night-ferry
    ask: Stanza 3 brings back something from stanza 2 and makes it seem different. What is it?
    right: the waves
    wrong:
      the wind: The wind is named only in stanza 2.
      the lights: The lights slip away in stanza 2 and do not come back.
    hint: List the things in stanza 2. Which one is named again?
    why: The waves are dark as “ink” in stanza 2. In stanza 3, when the speaker feels safe, they rock a cradle.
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
    ask: Suppose this tale had two chapters, “A Clever Story” and “Counting Fish.” Where should the second begin?
    right: “The moon rose”
    wrong:
      “At midnight”: The counting has already started by then.
      “At dawn”: The counting is over by then.
    hint: Find where Rabbit first gives a number for Tiger’s catch. The chapter should start a little before that.
    why: Rabbit’s story gets Tiger’s tail into the water. Then the moon rises, and she begins to count.
  - id: e13
    type: selection
    passage: g3-how-river-got-her-bends
    ask: What does stanza 1 tell about why River hurries?
    right: She wants to win a contest.
    wrong:
      She wants to see her mother.: She is heading for Sea, but she never calls Sea her mother.
      She wants to escape the Sun.: A dry year comes later, but River is not running from the Sun.
    hint: Read what River says in stanza 1.
    why: River says, “I’m racing Wind to Sea!”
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
          “I finally opened my book”: The narrator always wanted to open her book, so this shows no change.
    hint: Who was not impressed at the start?
    why: Wade scoffs at the bookmobile in Chapter 1 but is reading by Chapter 3.
