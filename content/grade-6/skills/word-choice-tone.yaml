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
    ask: What do the verbs in the fourth paragraph suggest about the cold as it enters the orchard?
    right: It is like a creeping flood.
    wrong:
      It is like an invading army.: The cold does not march or attack in ranks.
      It is like a hunting animal.: The cold does not stalk or sniff among the trees.
      It is like a restless ghost.: The cold settles in low places instead of drifting and haunting.
    hints:
      - Find the sentence that begins with “Outside.”
      - Ask what else moves in those three ways.
    why: “Seeped,” “pooled,” and “lapping” describe rising water, which creates a quietly threatening tone.
  - id: a2
    passage: g6-keeper
    type: selection
    ask: What do the words about the grandfather turning pages suggest that the notebook is to him?
    right: a solemn duty
    wrong:
      a beloved treasure: The words are stern rather than affectionate.
      a private joke: Nothing in the way he turns the pages is lighthearted.
      a handy tool: The words carry more weight than everyday use would.
    hints:
      - Find the adverb that tells how he turns them.
      - Think about the person he is compared with.
    why: “Gravely” and “like a guard making his rounds” suggest a serious job that must be done.
exercises:
  - id: e1
    passage: g6-timbuktu
    type: selection
    ask: What does the verb that describes the trunks’ trip south suggest about the journey?
    right: It was rough and bumpy.
    wrong:
      It was slow and cautious.: The verb does not describe careful creeping.
      It was fast and desperate.: The verb does not tell how quickly they traveled.
      It was winding and indirect.: The verb does not suggest twists and turns.
    hint: Find the verb, and imagine riding along with the trunks.
    why: The trunks “jolted” south. To jolt is to move with sudden jerks and bounces, so the trip was rough and bumpy.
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
    why: Linh says that every stroke “rubbed a little of me away too,” so translating slowly wears her out.
  - id: e4
    type: pairing
    ask: Match each description with its tone.
    pairs:
      The rain tapped a lullaby.: soothing
      The rain clawed at the door.: menacing
      The rain droned on and on.: bored
      The rain wept over the ruins.: sorrowful
    hint: Imagine a person doing what the rain does in each sentence. How would that make you feel?
    why: A lullaby soothes, clawing threatens, droning bores, and weeping grieves.
  - id: e5
    passage: g6-homework
    type: selection
    ask: What does the image of sand convey?
    right: The work buries students’ other interests.
    wrong:
      The work never comes any closer to an end.: The image does not show anyone digging or counting.
      The assignments are dull and all alike.: The image is about what the sand does, not about its matching grains.
      The facts slip away as they are learned.: The sand is piling up rather than running out.
    hint: Notice what the sand is doing, and to what.
    why: A dune creeping over guitars and sketchbooks shows homework smothering hobbies.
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
    right: frantic
    wrong:
      cheerful: The shouts are about trouble, not fun.
      weary: The stanza is full of speed, with no dragging or yawning.
      solemn: The short, broken cries are anything but slow and formal.
    hint: Read the stanza aloud, and listen to its verbs.
    why: “Scramble,” “stumble,” and “Run, run!” create a feeling of wild hurry.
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
    ask: What feeling do the words that first describe the creature and its walk create?
    right: a sense of great power
    wrong:
      a sense of calm dignity: The words suggest shoving rather than a graceful pace.
      a sense of mild disgust: Nothing in the words is slimy or creepy.
      a sense of gentle pity: The creature does not seem weak or in trouble there.
    hint: Find the adjective and the verb in the second sentence, and picture them.
    why: “Burly” and “bulldozing” make the tiny animal seem mighty.
  - id: e12
    passage: g6-frost-poem
    type: selection
    ask: What does the second stanza suggest that a bud holds?
    right: a family’s living
    wrong:
      a summer of feasts: The stanza lists plain needs rather than treats.
      a year of past labor: The stanza names nothing that the farmers have already done.
      a future orchard: The stanza does not picture seeds or new trees.
    hint: Ask what the things in the list have in common.
    why: Rent, bread, and shoes are what the crop’s money will buy, so the bud holds the family’s income.
  - id: e13
    passage: g6-seedlings
    parts:
      - type: selection
        ask: What is the narrator’s tone as she recalls having the seedlings in the yard?
        right: resentful
        wrong:
          tender: She notes how small they were, but she shows no fondness for them then.
          anxious: The forester expects them to die, but she does not worry that they will.
          proud: She takes no credit for them and does not boast about her mother here.
      - type: selection
        ask: Which words do the most to create that tone?
        right: the words about the seedlings’ water
        wrong:
          the words about the seedlings’ size: These help readers picture the plants but carry little feeling.
          the words about the forester’s opinion: These give his attitude rather than hers.
          the words about the crowded yard: These simply report what happened after the visit.
    hint: Find the paragraph in which the tin cans first appear, and listen to how it ends.
    why: “They drank the water I had carried, and they drank it before I did” makes the seedlings sound like greedy guests. The words show how much the child resented them.
  - id: e14
    passage: g6-vaccine
    type: selection
    ask: What does the image in the last line suggest about the boys?
    right: They have been largely forgotten.
    wrong:
      They were handled like mere objects.: The image compares them with a trail in the water, not with cargo.
      They were stronger than they looked.: Nothing in the image suggests strength.
      They are still owed a great debt.: The image has nothing to do with owing or paying.
    hint: Picture what happens to the water behind a ship.
    why: A wake soon vanishes, just as the boys have slipped from memory while the voyage stays famous.
