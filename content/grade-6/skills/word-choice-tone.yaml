id: g6-word-choice-tone
name: Connect word choice to tone
strand: reading
chapter: Forms and Sources
order: 28
standards:
  - RL.6.4
  - RI.6.4
demo:
  - tell: '**Tone** is a writer’s attitude toward a subject. It comes from the feelings that words carry.'
  - tell: Swap a word to hear what it contributes.
    show: |
      The cottage **nestled** among the trees.
      The cottage **lurked** among the trees.
    reveal:
      How does the tone change?: “Nestled” is cozy, while “lurked” is threatening.
  - tell: Comparisons shape tone too. Ask what the two things share and how that feels.
    show: The test sat on my desk like an unpaid bill.
    reveal:
      What is the tone?: It is full of dread, since a bill is an unwelcome demand.
assisted:
  - id: a1
    passage: g6-orchard-frost
    type: selection
    ask: What do the verbs in the fourth paragraph suggest about the cold?
    right: It is like a hunting animal.
    wrong:
      It is like a lost child.: Prowling is purposeful.
      It is like a playful pet.: The blossoms are in real danger.
      It is like a tired worker.: The word suggests no weariness.
    hints:
      - Find the sentence that begins with “Outside.”
      - Ask what prowls and sniffs.
    why: “Prowled” makes the cold a predator, creating a threatening tone.
  - id: a2
    passage: g6-keeper
    type: selection
    ask: What does the description of the grandfather turning pages show about his view of the notebook?
    right: He cherishes what it records.
    wrong:
      He is ashamed of its contents.: He shares it willingly.
      He fears that Ines will tear it.: He lets her study it.
      He finds it hard to read.: His eyesight is not mentioned.
    hints:
      - Find the adverb that tells how he turns them.
      - Read what he says next.
    why: “Tenderly” shows affection for the mistakes that taught him.
exercises:
  - id: e1
    passage: g6-timbuktu
    type: selection
    ask: What does the verb that describes the trunks’ trip south suggest about the journey?
    right: It was slow and secret.
    wrong:
      It was lazy and aimless.: The trunks had a clear destination.
      It was rough and noisy.: Creeping is quiet.
      It was proud and public.: The trunks were hidden.
    hint: Notice where the trunks were tucked.
    why: “Crept” conveys cautious, hidden movement and adds suspense.
  - id: e2
    passage: g6-crows
    type: selection
    ask: What is the tone of the last two sentences?
    right: playful
    wrong:
      alarmed: No real danger is meant.
      scolding: Readers are not blamed.
      mournful: Nothing has been lost.
    hint: Picture what the crow is said to be doing.
    why: A crow “taking notes” is a joke about its memory.
  - id: e3
    passage: g6-counter
    type: selection
    ask: What does Linh’s image of sanding describe?
    right: removing hurtful parts
    wrong:
      correcting bad grammar: She is not fixing errors.
      shortening dull speeches: Length is not her concern.
      hiding a strong accent: Accents are not mentioned.
    hint: Compare the clerk’s words with her version.
    why: Splinters hurt, and Linh removes whatever might hurt her mother.
  - id: e4
    type: pairing
    ask: Match each description with its tone.
    pairs:
      The rain tapped a lullaby.: soothing
      The rain clawed at the door.: menacing
      The rain droned on and on.: bored
      The rain wept over the ruins.: sorrowful
    hint: Focus on each verb.
    why: A lullaby soothes, clawing threatens, droning bores, and weeping grieves.
  - id: e5
    passage: g6-homework
    type: selection
    ask: What does the image of shoveling sand convey?
    right: Extra effort is wasted.
    wrong:
      Hard work builds strength.: The image shows no gain.
      Small efforts add up.: Nothing more can be added.
      Students are careless.: The fault lies with the amount.
    hint: Read the finding just before it.
    why: A full bucket holds no more, just as extra homework adds no benefit.
  - id: e6
    passage: g6-pompeii
    type: selection
    ask: What does the closing description of the ash suggest about it?
    right: It has protected what it buried.
    wrong:
      It has frightened away visitors.: Millions visit.
      It has kept the volcano quiet.: The ash does not affect eruptions.
      It has made the soil fertile.: Soil quality is not the point.
    hint: Compare buried ruins with exposed ones.
    why: The phrase recasts the destroyer as a trustworthy protector.
  - id: e7
    passage: g6-regatta
    type: multi_selection
    ask: Which three words build the narrator’s boastful tone?
    right:
      - flawless
      - masterpiece
      - magnificently
    wrong:
      dissolving: This describes the boat’s failure.
      shrieked: This describes the whistle.
    hint: Find the words he uses to praise his work.
    why: “Flawless,” “masterpiece,” and “magnificently” all inflate his achievement.
  - id: e8
    passage: g6-frost-poem
    type: selection
    ask: What tone do the words of the third stanza create?
    right: defiant
    wrong:
      hopeless: The people keep fighting.
      carefree: The threat is serious.
      apologetic: They regret nothing.
    hint: Ask how the people face the thief.
    why: “Stubborn” and “dare” show people standing up to a stronger enemy.
  - id: e9
    passage: g6-vaccine
    type: selection
    ask: What does the candle comparison emphasize?
    right: The chain could easily be broken.
    wrong:
      The ship was dark at night.: The flame is not literal.
      The boys burned with fever.: The image concerns passing something on.
      The disease spread out of control.: Each transfer was planned.
    hint: Think about why doctors used two boys at a time.
    why: Like a small flame, the vaccine would be lost if one transfer failed.
  - id: e10
    passage: g6-tide-poem
    type: text_drag_and_sort
    ask: Sort the phrases by tone.
    groups:
      Unflattering:
        - squats on the shelf
        - coughs up a station
      Enchanted:
        - a fiddle swam up
        - whirling from table to door
    hint: Listen for clumsy or graceful movement.
    why: Squatting and coughing are ugly, while swimming and whirling are graceful.
  - id: e11
    passage: g6-tardigrades
    type: selection
    ask: What would be lost if “plump” and “lumbering” became “wide” and “moving”?
    right: a sense of affection
    wrong:
      a sense of danger: The original words are not scary.
      a sense of speed: Lumbering is slow.
      a sense of disgust: The author is not repelled.
    hint: Picture the creature each way.
    why: The original words make it an endearing little bear.
  - id: e12
    passage: g6-frost-poem
    type: selection
    ask: What is “the whole of August, folded up”?
    right: the harvest that a bud could become
    wrong:
      the heat that the fires give off: The fires are not inside a bud.
      the calendar that farmers consult: The poem has no calendar.
      the rest that follows a summer’s work: Frost is not stealing rest.
    hint: Read the next line, and then the last stanza.
    why: Each bud holds a future peach, so the phrase shows how much is at stake.
  - id: e13
    passage: g6-seedlings
    parts:
      - type: selection
        ask: What is the tone of the final paragraph?
        right: quietly grateful
        wrong:
          bitterly doubtful: Her doubts are lighthearted.
          loudly boastful: She claims very little.
          deeply regretful: She wishes nothing undone.
      - type: selection
        ask: Which words best create that tone?
        right: “certain about the shade”
        wrong:
          “People tell me”: This only introduces a report.
          “have the year wrong”: This admits a small doubt.
          “my sister insists”: This adds a family joke.
    hint: Consider what she values in the end.
    why: Her simple certainty about the shade conveys thanks for what the trees gave.
  - id: e14
    passage: g6-vaccine
    type: selection
    ask: What does “who paid the fare” mean in the last line?
    right: who bore the hardship
    wrong:
      who funded the ship: The paragraph is not about funding.
      who bought the vaccine: The vaccine was free.
      who earned the fame: A fare is a cost.
    hint: Ask whom the paragraph concerns.
    why: The boys “paid” with their bodies and futures, which gives the ending a sober tone.
