id: g5-poem-structure
name: See how stanzas, scenes and images work together
strand: reading
chapter: Across Texts
order: 28
standards: [ RL.5.5, RL.5.4, RL.5.7 ]
demo:
  - tell: Each **stanza** of a poem, like each **scene** of a play, has a job. Give each part a label.
    show: |
      The pond is a locked door.
      Nothing goes in or out.

      Then March turns the key,
      and the frogs begin to shout.
    reveal:
      What does each stanza do?: The first shows winter. The second shows the thaw.
  - tell: Follow an **image** from part to part. It often ties them together.
    reveal:
      Which image links the stanzas?: Ice is a **locked door**, and spring is its **key**.
  - tell: A picture can add to the mood. This one stresses the lively ending.
    picture: <frog> <sun>
assisted:
  - id: a1
    type: ordering
    passage: g5-the-pear-tree
    ask: Order the jobs of the five stanzas.
    order: [ A doubtful beginning, A hard winter, A visit years later, A discovery, A keepsake ]
    hints:
      - Give each stanza your own label first.
      - The speaker is a child in two stanzas and an adult in three.
    why: The tree is planted and survives the winter. Years later, the speaker visits, finds the tag and keeps a twig.
  - id: a2
    type: selection
    passage: g5-blackout
    ask: What is the spilled “salt” in stanza 3?
    right: faraway lamps
    wrong:
      countless stars: The salt lies on the hills, not in the sky.
      fresh snowflakes: The night is hot enough to melt ice cream.
    hints:
      - Picture white specks on a dark table.
      - Where is the salt, and what is different about that place tonight?
    why: The power still runs across the bay, so the lights on those hills look like scattered salt.
exercises:
  - id: e1
    type: pairing
    passage: g5-the-audition
    ask: Match each scene with its job.
    pairs:
      Scene 1: introduces a fear
      Scene 2: puts Mateo to the test
      Scene 3: reveals the result
    hint: Think about before, during and after.
    why: Mateo fears the note, faces it on stage, and then learns the outcome.
  - id: e2
    type: selection
    passage: g5-the-pear-tree
    ask: What are the “gold lamps”?
    right: yellow birds
    wrong:
      ripe pears: Pears hang from limbs, but they do not fly in or make a sound.
      autumn leaves: Leaves may blow about, but they do not sing.
    hint: Notice the two things that the lamps do.
    why: The lamps fly in and sing, so they are bright birds landing in the tree.
  - id: e3
    type: selection
    passage: g5-blackout
    ask: What does the poem’s shortest stanza do?
    right: It marks the moment the power fails.
    wrong:
      It marks the moment the power returns.: The lights come back later, at ten.
      It marks the moment a neighbor speaks.: No neighbor’s words appear until the last stanza.
    hint: Compare life before and after it.
    why: The two words break the poem just as the blackout breaks the evening.
  - id: e4
    type: markdown_clickable_text
    ask: Choose the line where the mood turns.
    pick: |
      {All day the gray rain drummed the shed.}
      {All day I grumbled on my bed.}
      {*But then a knock, and there stood Lou,}
      {with boots for one and plans for two.}
    wrong:
      All day the: This sets the gloomy mood.
      All day I: The gloom continues here.
      with boots: The change has already begun.
    hint: Where does the repeated pattern break?
    why: “But then” turns the poem from boredom to excitement.
  - id: e5
    type: selection
    passage: g5-the-pear-tree
    ask: What does the image in stanza 1 suggest about Grandmother?
    right: She treats the tree as a secret treasure.
    wrong:
      She treats the tree as a sleepy child.: Nothing in stanza 1 is like putting a child to bed.
      She treats the tree as an honored guest.: She does not welcome the tree or show it off to anyone.
    hint: Find whom she is compared to. Why would such a person dig?
    why: She looks around and digs like “a pirate with a chest,” as if the tree were riches to hide.
  - id: e6
    type: selection
    passage: g5-the-audition
    ask: Which detail from Scene 1 comes back in Scene 2?
    right: a deep breath
    wrong:
      a tap on the horn: Nobody taps the horn in either scene.
      a quick wink: Nobody winks in either scene.
    hint: Compare Abuelo’s story with the stage directions in Scene 2.
    why: Abuelo slowly filled his lungs after his fall, and Mateo does the same.
  - id: e7
    type: selection
    passage: g5-fog-on-loon-lake
    ask: What does the picture on page 2 add to the story?
    right: It stresses how little the cousins can see.
    wrong:
      It stresses how late the day is getting.: Night is coming, but the picture shows no sunset or clock.
      It stresses the landmark the cousins reach.: The words describe a dead pine, but the picture does not show it.
    hint: Look at the picture, and imagine it all around the canoe.
    why: The picture shows nothing but fog, so readers face the same blank view as the cousins.
  - id: e8
    type: pairing
    passage: g5-blackout
    ask: Match each image with its meaning.
    pairs:
      “a chest of drawers”: People live separately.
      “swallows its hum”: A sound stops.
      “blink awake”: Power returns.
    hint: Find what is happening in each stanza.
    why: Drawers keep things apart, a swallowed hum is silence, and waking windows are lights coming on.
  - id: e9
    type: selection
    passage: g5-the-pear-tree
    ask: How does the last stanza connect with the first?
    right: A child says what the speaker once said.
    wrong:
      The speaker says what Grandmother once said.: Grandmother does not speak in the first stanza.
      A child digs where Grandmother once dug.: Nobody digs in the last stanza.
    hint: Read the two stanzas one after the other, and look for an echo.
    why: The son says, “It’s just a stick,” the very words that the speaker used as a child.
  - id: e10
    type: selection
    passage: g5-the-chess-final
    ask: An image describes Imani’s voice as she confesses. What does it show?
    right: The words come out stiffly.
    wrong:
      The words come out in a rush.: The image is of something that sticks, not something that moves fast.
      The words come out boldly.: The image suggests a creak, and her eyes are on the floor.
    hint: Find what her voice is compared to. How does that thing move?
    why: Her voice is “like a rusty hinge,” stiff and creaky because confessing is so hard.
  - id: e11
    type: selection
    text: |
      The house holds its breath.
      One stair creaks. Then another.
    picture: <cat>
    ask: How does the picture change the feeling of these lines?
    right: It makes a spooky sound seem harmless.
    wrong:
      It makes a cheerful moment seem lonely and sad.: The words alone are not cheerful.
      It makes a quiet house seem crowded.: There is just one small visitor.
    hint: Imagine the lines with no picture.
    why: The words build suspense, and the picture reveals that it is only a cat.
  - id: e12
    type: fill_in_the_blank
    passage: g5-fog-on-loon-lake
    ask: Complete the statement.
    fill: Page 1 prepares for the solution by mentioning the {*waterfall|lantern|eagle}, which explains the {*hiss|ripples} on page 3.
    wrong:
      lantern: The lantern is not on page 1.
      eagle: The nest is on page 2, and it does not guide them.
      ripples: Their own paddling made those.
    hint: What is beside the tent?
    why: The waterfall beside the tent is the sound they later follow.
  - id: e13
    type: selection
    passage: g5-the-pear-tree
    ask: What does stanza 3 suggest about Grandmother?
    right: She has died.
    wrong:
      She has moved.: The speaker leaves a pear beside a stone, not at a new home.
      She is ill.: The stanza shows no sickbed and no visit to her.
    hint: Think about what “her stone” could be.
    why: The speaker comes alone to lay a pear at her gravestone, which gently shows that she has died.
  - id: e14
    passage: g5-blackout
    parts:
      - type: selection
        ask: What does “one drawer stays open” mean?
        right: A new connection lasts.
        wrong:
          A neighbor forgot to lock up.: The drawer is not a real door.
          One home still has no power.: The lights came back at ten.
      - type: selection
        ask: Why is it a fitting ending?
        right: It changes the image from stanza 1.
        wrong:
          It explains what caused the blackout.: We never learn the cause.
          It rhymes with the opening line.: This poem does not use rhyme.
    hint: Where did drawers first appear?
    why: The shut drawers stood for separate lives, so an open one shows that the neighbors are still talking.
