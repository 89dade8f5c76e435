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
    ask: Order the jobs of the four stanzas.
    order: [ A doubtful beginning, Years of hardship, A harvest after a loss, A gift passed on ]
    hints:
      - Give each stanza your own label first.
      - The empty chair and the full basket share a stanza.
    why: The tree is planted, survives, bears fruit, and inspires a new planting.
  - id: a2
    type: selection
    passage: g5-blackout
    ask: What is the “salt” that was spilled overhead?
    right: stars
    wrong:
      snowflakes: The ice cream is melting, and no snow falls.
      distant windows: The windows are dark until ten.
    hints:
      - Picture white specks on a dark table.
      - What goes “back into hiding” in the next stanza?
    why: With the lights off, the stars look like scattered salt.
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
    right: ripe pears
    wrong:
      autumn leaves: Leaves would not be gathered and eaten.
      spring blossoms: It is autumn, and the lamps fill a basket.
    hint: Read the next two lines.
    why: The glowing yellow pears hang from the limbs and fill the basket.
  - id: e3
    type: selection
    passage: g5-blackout
    ask: What does the tiny second stanza do?
    right: It marks the moment the power fails.
    wrong:
      It marks the moment the power returns.: The lights come back in stanza 4.
      It marks the moment a neighbor knocks.: Nobody knocks in the poem.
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
    ask: What does “tucked it into bed” suggest?
    right: She plants the tree tenderly.
    wrong:
      She covers the tree for winter.: Winter comes in stanza 2; here she is just planting it.
      She is done talking about the tree.: “It” is the tree, not the conversation.
    hint: Who usually gets tucked in?
    why: She pats the soil around it as tenderly as a blanket around a child.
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
    ask: What does the picture on page 3 add?
    right: It points to the sense that will save them.
    wrong:
      It points to the animal that will guide them.: No animal guides them.
      It points to the light that will signal them.: The lantern comes on page 4.
    hint: Connect the picture with what Jonah notices on that page.
    why: The ear highlights the sense that saves the cousins when sight fails.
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
    right: The speaker does what Grandmother did.
    wrong:
      The speaker’s son asks what the speaker asked.: The son does not speak.
      The speaker sits where Grandmother sat.: Her chair stays empty.
    hint: What action opens the poem? What action closes it?
    why: The poem begins and ends with a planting, making a circle.
  - id: e10
    type: selection
    passage: g5-the-chess-final
    ask: Imani’s voice is “like a rusty hinge.” What does this image show?
    right: The words are hard for her to say.
    wrong:
      She has not spoken for many hours.: She has been telling jokes between rounds.
      She sounds harsher than she means to.: She is confessing, not scolding.
    hint: How easily does a rusty hinge move?
    why: Her confession comes out stiff and creaky because it is so difficult.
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
    ask: What does the empty chair tell the reader in stanza 3?
    right: Grandmother is gone now.
    wrong:
      Grandmother is out picking fruit.: The speaker is the one with the basket.
      The weather is too cold for sitting.: The line is about whose chair it is.
    hint: How old was she, and how much time has passed?
    why: Many years have passed, and the empty chair gently shows that she has died.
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
