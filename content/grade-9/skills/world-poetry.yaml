id: g9-world-poetry
name: Read imagery and tone in world poetry
strand: reading
chapter: Voices of the World
order: 15
standards:
  - RL.9-10.4
demo:
  - tell: An **image** gives the senses something to hold. Many poetic traditions let the image carry a feeling that is never named.
    show: |-
      First frost—
      my brother’s boots
      still by the door
  - tell: Find the word that bears the most weight.
    show: '**still** by the door'
    reveal:
      What does it imply?: The boots have not moved, so the brother is absent.
  - tell: '**Tone** is the speaker’s attitude. Name it precisely, and check it against several words.'
    show: frost + still + unworn boots
    reveal:
      Is the tone furious or quietly sorrowful?: 'Quietly sorrowful: the images are cold and motionless.'
assisted:
  - id: a1
    passage: g9-ghazal-and-ode
    type: selection
    ask: What does the imagery of the ghazal’s first couplet make of the key?
    right: A child to be cared for
    wrong:
      A weight to be carried: Nothing in the couplet suggests heaviness.
      A witness to be questioned: She asks the key nothing.
      A relic to be worshiped: She pities the key instead of praying to it.
    hints:
      - Notice what she calls the key.
      - Ask who is usually treated in that way at night.
    why: She calls it a “poor orphan,” wraps it up, and sits up with it, as a parent would.
  - id: a2
    passage: g9-ghazal-and-ode
    type: selection
    ask: What is the speaker’s tone on noticing the chair’s crack?
    right: Envious
    wrong:
      Apologetic: The speaker takes no blame for the damage.
      Indignant: The speaker shows no anger about the crack.
      Worried: The speaker does not fear that the chair will give way.
    hints:
      - Find the lines that follow “stitched with wire.”
      - Ask what the words “If only” express.
    why: “If only my own breaks were so easily mended” wishes for something that the chair has.
exercises:
  - id: e1
    passage: g9-ghazal-and-ode
    type: selection
    ask: What does the third couplet suggest about the speaker’s daughter?
    right: She is embarrassed by her mother.
    wrong:
      She is curious about the old country.: She asks no questions about the past.
      She is protective of her mother.: She does nothing to defend her mother.
      She is unaware of the family’s loss.: The couplet does not say what she has or has not been told.
    hint: Notice how she reacts to her mother.
    why: She “turns red” when her mother speaks, being more at home in the new country.
  - id: e2
    passage: g9-basho
    type: selection
    ask: What does the image in the first haiku emphasize about leaving?
    right: The house will go on without him.
    wrong:
      He is reluctant to be gone.: The haiku shows no lingering or looking back.
      He feels suddenly lighter.: Nothing in the haiku suggests a burden lifted.
      He does not expect to return.: The six days measure the clock’s winding, not the rest of his life.
    hint: Consider what will be happening after he locks the door.
    why: The clock “has six days to run” in an empty house, so the house will go on without him.
  - id: e3
    passage: g9-li-bai-du-fu
    type: text_drag_and_sort
    ask: Sort the images by their effect in the two imitations.
    groups:
      Carefree escape:
        - The hired moon
        - The third star
      Shared hardship:
        - Unspent silver
        - The knocking oar
    hint: Find the poem in which each appears.
    why: The hired moon and the third star belong to a playful trip through the sky. The unspent silver and the knocking oar belong to the poem about a poor boatman whose sons are gone.
  - id: e4
    passage: g9-ghazal-and-ode
    type: selection
    ask: What does the couplet about the officer suggest that the key causes the speaker to feel?
    right: Comfort
    wrong:
      Guilt: The key accuses her of nothing.
      Defiance: She makes no stand against the officer or anyone else.
      Embarrassment: She is frightened, and nobody laughs or stares at the key.
    hint: Listen to what the key says.
    why: The key hushes her and promises to come along, as one soothes a frightened person.
  - id: e5
    passage: g9-li-bai-du-fu
    type: selection
    ask: What does the last line in the manner of Du Fu convey about the boatman?
    right: His strength is failing.
    wrong:
      His anger is building.: The strokes do not grow harder or faster.
      His hope is still alive.: He is not shown watching or preparing for anyone’s return.
      His goods have been sold.: The line mentions nothing missing from the boat.
    hint: Listen to how the rhythm of the rowing changes.
    why: Rowing without his sons, he needs longer and longer rests between strokes.
  - id: e6
    passage: g9-ghazal-and-ode
    type: markdown_clickable_text
    ask: Choose the phrase that portrays useless snobbery.
    pick: |-
      {“you need no passport”}
      {*“saving itself”}
      {“stitched with wire”}
      {“twelve deep”}
    wrong:
      “you need: This says that the plastic chair is at home everywhere, which is not snobbery.
      “stitched: This shows the plastic chair humbly bearing its damage.
      “twelve: This only pictures the chairs stacked for the night.
    hint: A snob thinks that others are not good enough. Find which chair each phrase describes and how that chair behaves.
    why: The armchair is “saving itself” for a guest who is good enough, so its pride keeps it from being useful to anyone.
  - id: e7
    passage: g9-basho
    type: selection
    ask: What does the haiku about the dumplings suggest?
    right: He is laughing at his own temper.
    wrong:
      He is imagining his wife beside him.: The haiku pictures only one figure.
      He is obeying with a bad grace.: The haiku is amused, with no resentment of her instruction.
      He is turning toward other people.: He shares the food with nobody.
    hint: Ask who the “thunder god” is.
    why: He mocks his own anger by picturing himself as a stamping god who only needed a snack.
  - id: e8
    passage: g9-li-bai-du-fu
    type: selection
    ask: What is the tone of the message to the governor?
    right: Warmly inviting
    wrong:
      Mockingly apologetic: The speaker offers no excuse or apology, real or pretended.
      Gently pitying: The speaker does not dwell on any hardship of the governor’s.
      Openly defiant: The governor has given no order, and the speaker refuses nothing.
    hint: Notice what the governor is called and what awaits him.
    why: The speaker calls him “dear man” and keeps a cup for him.
  - id: e9
    type: selection
    ask: What contrast drives this haiku?
    text: |-
      Harvest festival—
      behind the drums, the scarecrow
      guarding cut stubble
    right: Communal joy and forgotten duty
    wrong:
      Youthful hope and aged wisdom: Nobody in the haiku is young, and the scarecrow is not shown as wise.
      Natural plenty and human greed: A harvest suggests plenty, but nobody in the haiku is greedy.
      Present peace and coming warfare: The drums belong to a festival, not to an army.
    hint: Compare what the people are doing with what the scarecrow is doing, and ask what is left to guard.
    why: The village celebrates together while the forgotten scarecrow stays on duty over a field that has already been cut.
  - id: e10
    passage: g9-ghazal-and-ode
    type: selection
    ask: Which virtue does the chair show toward the plumber, the widow, and the mayor?
    right: It forgives their roughness.
    wrong:
      It keeps their secrets.: None of the three confides anything to the chair.
      It waits out their absence.: They are back by the next evening, and no long wait is described.
      It draws them together.: The chair is not shown introducing or uniting them.
    hint: Compare what the three do with what the chair does afterward.
    why: Kicked, dragged, and tipped, the chair still opens its arms to them.
  - id: e11
    passage: g9-li-bai-du-fu
    type: selection
    ask: What does the third line in the manner of Du Fu imply about the speaker?
    right: He feels partly to blame.
    wrong:
      His own troubles now seem small.: He mentions no troubles of his own for comparison.
      He has suffered the same loss.: He mentions no sons of his own.
      He is hiding bad news.: He recalls a past act and has no fresh report of the sons.
    hint: Connect “the list” with the line before it.
    why: As a clerk, he copied the list that sent the boatman’s sons away.
  - id: e12
    passage: g9-ghazal-and-ode
    parts:
      - type: selection
        ask: How does the tone shift in the ghazal’s last couplet?
        right: From longing to gentle firmness
        wrong:
          From longing to open despair: The last couplet offers her an open door, which is hopeful.
          From anger to weary surrender: The earlier couplets are sad and tender, not angry.
          From grief to joyful forgetting: She may bring the key with her, so she is not forgetting.
      - type: selection
        ask: What does the final sentence concede?
        right: She can belong here and still remember.
        wrong:
          She must go back before she can rest.: The open door is “here,” so she does not need to go back.
          She should leave the past to her child.: Her daughter does not appear in the last couplet.
          She was wrong to have left at all.: The couplet passes no judgment on her leaving.
    hint: The note tells you who Shirin is. Listen to how she is spoken to, and to what she is allowed.
    why: With “Enough” and “Come in,” the poet turns from longing to gentle firmness. “You may bring in the key” lets her belong here and still remember.
  - id: e13
    passage: g9-basho
    type: selection
    ask: What does the last haiku suggest about the traveler?
    right: He is writing back to his wife.
    wrong:
      He is preparing to set out again.: The haiku shows no packing or planning.
      He is content to stay and wait.: The haiku shows him busy with something, not simply waiting.
      He is passing the story to a child.: No child appears in the haiku or the prose.
    hint: Consider whose questions and whose ink these are.
    why: His fresh ink beneath her questions shows that he is answering her notes.
  - id: e14
    passage: g9-ghazal-and-ode
    type: selection
    ask: What does the ode’s closing image make of the stacked chairs?
    right: A way up to something distant
    wrong:
      A support for something weary: Nothing tired leans on the stack.
      A guard against something feared: The last lines contain no threat.
      A seed of something to come: Nothing in the image is planted or growing.
    hint: Think about what the object in the last lines is for.
    why: The stack becomes “a ladder” reaching toward the stars.
