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
      It is like an invading army.: Armies do not sniff at branches.
      It is like a creeping flood.: Water does not sniff.
      It is like a restless ghost.: The verbs suggest a creature with a body and a nose.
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
      He is still pained by what it records.: The adverb suggests fondness, not pain.
      He is amused by his younger self.: He does not laugh or tease.
      He has the pages learned by heart.: The adverb tells of feeling, not memory.
    hints:
      - Find the adverb that tells how he turns them.
      - Read what he says next.
    why: “Tenderly” shows affection for the mistakes that taught him.
exercises:
  - id: e1
    passage: g6-timbuktu
    type: selection
    ask: What does the verb that describes the trunks’ trip south suggest about the journey?
    right: It was fast and desperate.
    wrong:
      It was slow and cautious.: The verb does not describe careful creeping.
      It was rough and bumpy.: The verb says nothing about the road’s surface.
      It was winding and indirect.: The verb does not suggest twists and turns.
    hint: Find the verb, and picture an animal moving that way.
    why: To bolt is to dash away in alarm.
  - id: e2
    passage: g6-crows
    type: selection
    ask: What is the tone of the last two sentences?
    right: urgent
    wrong:
      playful: The ending makes no joke about the danger.
      wondering: The ending does not pause to marvel.
      regretful: The ending looks ahead rather than back at a mistake.
    hint: Ask what the ending wants from the reader.
    why: The words “act now” and “too late” press for quick action.
  - id: e3
    passage: g6-counter
    type: selection
    ask: What does Linh’s image of sanding suggest about her translating?
    right: It slowly wears her out.
    wrong:
      It has become automatic.: She notices every stroke that she makes.
      It is a craft she is proud of.: The image describes a cost, with no boasting.
      It is work that no one notices.: The image says nothing about who notices, and her mother does.
    hint: Read to the end of the sentence about sanding.
    why: Each stroke rubs away a little of Linh herself.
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
      The work buries students’ other interests.: Nothing is being buried.
      Assignments are dull and all alike.: The point is that the bucket is full.
      Facts leak away as fast as they are learned.: The bucket is full, not leaking.
    hint: Read the finding just before it.
    why: A full bucket holds no more, just as extra homework adds no benefit.
  - id: e6
    passage: g6-pompeii
    type: selection
    ask: What does the closing description of the ash suggest about it?
    right: It is making up for its harm.
    wrong:
      It is a patient protector.: The image is about owing rather than about standing guard.
      It is a jealous keeper of secrets.: The ash is not pictured as hiding things selfishly.
      It is a careless, accidental helper.: Steadily paying a debt is not careless.
    hint: Think about why someone pays a debt.
    why: The ash took the town’s life and is now paying off that debt.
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
      frantic: Daring the thief shows nerve, not panic.
      resigned: Acceptance comes in the last stanza.
      festive: They are fighting, not celebrating.
    hint: Ask how the people face the thief.
    why: “Stubborn” and “dare” show people standing up to a stronger enemy.
  - id: e9
    passage: g6-vaccine
    type: selection
    ask: What does the candle comparison emphasize?
    right: how much hope the vaccine brought
    wrong:
      how quickly the vaccine was used up: The comparison does not show the candle burning down.
      how giving it cost no one protection: The comparison is not about the people who gave it.
      how a tiny amount could serve many: The comparison does not show one flame lighting many.
    hint: Notice where the candle is going.
    why: A light carried toward frightened families in the dark stands for hope.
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
      a sense of great power: The words make it seem cuddly rather than mighty.
      a sense of mild disgust: The words are friendly ones.
      a sense of pity: The creature is not suffering.
    hint: Picture the creature each way.
    why: The original words make it an endearing little bear.
  - id: e12
    passage: g6-frost-poem
    type: selection
    ask: What is “the whole of August, folded up”?
    right: a harvest still to come
    wrong:
      a warmth that the trees remember: The line looks ahead, not back.
      a summer’s worth of wasted labor: The summer has not come yet.
      a summer’s worth of shady leaves: The last stanza names what is saved, and it is not leaves.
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
      who went without credit for the idea: The paragraph is not about whose idea it was.
      who died before help arrived: The paragraph is about people on the ship.
      who was taxed to fund the ship: The fare is not money.
    hint: Ask whom the paragraph concerns.
    why: The boys “paid” with their bodies and futures, which gives the ending a sober tone.
