id: g7-context-clues
name: Use a whole paragraph to find a meaning
strand: language
chapter: Meaning and Origin
order: 18
standards:
  - L.7.4.a
  - L.7.4.d
demo:
  - tell: The clue to a word may be several sentences away. Read the whole paragraph.
    show: My uncle is **taciturn**. At dinner, my aunt tells story after story. He contributes perhaps four words.
  - tell: Use the word’s position to find its job, and then gather clues such as contrasts and examples.
    show: It is an adjective describing a person. He contrasts with a talker and says four words.
  - tell: Make a guess, and try it in the sentence.
    show: My uncle is **quiet**.
    reveal:
      Why is “unfriendly” a weaker guess?: The clues show how little he speaks, not how he feels about people.
  - tell: Confirm your guess in a dictionary.
    show: '**taciturn** *adj.* tending to say little'
assisted:
  - id: a1
    type: vocabulary_selection
    ask: What does “dilapidated” mean?
    text: We finally reached the **dilapidated** cabin. Half its shingles lay in the yard. When Jo leaned on the railing, it came away in her hand.
    right: falling apart
    wrong:
      hard to find: The later sentences describe its condition.
      recently built: New cabins do not shed their shingles.
      very cramped: Its size is never described.
    hints:
      - Read the two sentences after the word.
      - Ask what the shingles and the railing have in common.
    why: Fallen shingles and a loose railing show that the cabin is falling apart.
  - id: a2
    type: markdown_clickable_text
    ask: Choose the sentence that best reveals the meaning of “frugal.”
    pick: Mrs. Ferro is **frugal**. {She lives above the pharmacy.} {*She reuses tea bags and walks miles to save a bus fare.} {Her nephew visits on Sundays.} {She has taught piano for years.}
    wrong:
      She lives: Her address reveals no trait.
      Her nephew: This describes someone else’s habit.
      She has: Her job does not explain the word.
    hints:
      - The word describes a personal quality.
      - Look for two examples of one kind of behavior.
    why: Reusing tea bags and saving fares show that “frugal” means careful with money.
exercises:
  - id: e1
    type: vocabulary_selection
    ask: What does “placate” mean?
    text: The customer was shouting. To **placate** him, the manager offered a refund and a dessert. Soon he was chatting pleasantly.
    right: calm
    wrong:
      punish: A refund is no penalty.
      remove: He stays and chats.
      question: The manager asks him nothing.
    hint: Compare his mood before and after.
    why: He goes from shouting to chatting, so to placate is to calm.
  - id: e2
    type: vocabulary_selection
    ask: What does “dearth” mean?
    text: Last year, volunteers had to be turned away. This year, there is a **dearth** of them. We may have to cancel the fair.
    right: shortage
    wrong:
      surplus: That describes last year.
      variety: Variety would not threaten the fair.
      complaint: The paragraph is about numbers.
    hint: The two years are being contrasted.
    why: Unlike last year’s excess, a dearth threatens the fair, so it is a shortage.
  - id: e3
    type: clickable_text
    ask: Choose the word that means nearly the opposite of “ephemeral.”
    pick: The sand sculptures are **ephemeral**, and the tide will soon take them. The bronze statue nearby is {*permanent}.
    wrong:
      bronze: This names a material.
    hint: Work out what the tide tells you, and then find the contrast.
    why: Ephemeral things last only briefly, so **permanent** is the opposite.
  - id: e4
    type: vocabulary_selection
    ask: What does “corroborate” mean?
    text: At first, nobody believed Tess about the meteor. Then a trucker phoned the station to **corroborate** her story. A security video removed the last doubts.
    right: confirm
    wrong:
      challenge: The doubts shrink after his call.
      exaggerate: Exaggeration would not make her more believable.
      purchase: No money is involved.
    hint: The call and the video have the same effect.
    why: The trucker’s call begins to remove doubt, so he confirms her story.
  - id: e5
    type: selection
    ask: Which dictionary sense of “check” is used?
    text: The fire raced toward town. Crews cleared a wide strip of brush to **check** it. By evening, it had advanced no farther.
    right: to stop the progress of
    wrong:
      to examine for errors: Clearing brush is not an inspection.
      to mark with a symbol: Nothing is being written.
      to leave for safekeeping: That is done with coats and bags.
    hint: Look at the result in the last sentence.
    why: The fire advanced no farther, so “check” means to stop.
  - id: e6
    type: vocabulary_selection
    ask: What does “ambivalent” mean?
    text: Nico was **ambivalent** about moving. On Monday he happily planned his new room. On Tuesday he begged to stay. By Wednesday he was doing both.
    right: having mixed feelings
    wrong:
      feeling bitterly opposed: This fits only Tuesday.
      feeling eager to begin: This fits only Monday.
      having little interest: He cares a great deal.
    hint: Your meaning must fit all three days.
    why: He wants both to go and to stay, so his feelings are mixed.
  - id: e7
    text: The mushroom looks **innocuous**, much like those in a grocery store. Hikers should not be fooled. A few bites can destroy the liver.
    parts:
      - type: vocabulary_selection
        ask: What does “innocuous” mean?
        right: harmless
        wrong:
          poisonous: That is what it is, not how it looks.
          unfamiliar: It resembles ordinary mushrooms.
          rotten: Rotten food would tempt nobody.
      - type: selection
        ask: Which clue signals that the word contrasts with the last sentence?
        right: “should not be fooled”
        wrong:
          “The mushroom”: This only names the subject.
          “A few bites”: This gives an amount.
          “destroy the liver”: This states the danger without signaling a contrast.
    hint: Separate appearance from reality.
    why: Hikers could be “fooled” because a deadly mushroom looks harmless.
  - id: e8
    type: selection
    ask: What do its position and context tell you about “harbinger”?
    text: The first robin is a **harbinger** of spring. Snow may still be falling, but warm days are on the way.
    right: It is a noun for a sign of what is coming.
    wrong:
      It is a noun for the cause of a change.: A bird does not cause warm weather.
      It is an adjective for something early.: The word stands between “a” and “of.”
      It is a verb for arriving before others.: The sentence’s verb is “is.”
    hint: Use the words on either side, and then the second sentence.
    why: It follows “a,” so it is a noun, and the robin signals that spring is near.
  - id: e9
    type: selection
    ask: A student guessed that “nonplussed” means “angry.” What should the student conclude?
    text: |-
      The odd question left the speaker **nonplussed**. She opened her mouth, closed it and stared at her notes.
      **nonplussed** *adj.* so surprised as to be unsure how to react
    right: The guess should change to “bewildered.”
    wrong:
      The guess is confirmed by the entry.: The entry does not mention anger.
      The guess should change to “bored.”: Boredom is not surprise.
      The entry does not fit this context.: Her speechlessness matches the entry.
    hint: Compare the guess with both the entry and her actions.
    why: She does not know what to say, which matches “bewildered.”
  - id: e10
    type: vocabulary_selection
    ask: What does “exacerbate” mean?
    text: Ken meant to soothe the quarrel with a joke. He managed only to **exacerbate** it. The sisters, who had been muttering, began slamming doors.
    right: worsen
    wrong:
      settle: That was his aim, not the result.
      begin: The quarrel already existed.
      conceal: Slamming doors hides nothing.
    hint: Compare the muttering with what follows.
    why: The quarrel grows louder, so he made it worse.
  - id: e11
    type: multi_selection
    ask: Choose the three details that help define “meticulous.”
    text: Ada is a **meticulous** model builder. She measures each piece twice. She prefers ships to planes. She applies glue with a pin. She began at age nine. She once redid a deck over one crooked plank.
    right:
      - She measures twice.
      - She uses a pin for glue.
      - She redid a deck.
    wrong:
      She prefers ships.: A preference does not show how she works.
      She began at nine.: Her age does not describe her method.
    hint: Look for details that share one quality.
    why: All three show great care over small details.
  - id: e12
    type: selection
    ask: What does “qualified” mean here?
    text: The coach gave the plan **qualified** approval. She liked the passing drills. However, she would sign only if the runs were shortened.
    right: limited by conditions
    wrong:
      backed by training: Her training is not under discussion.
      full of enthusiasm: She has a reservation.
      ready for a final round: No competition is described.
    hint: The familiar meaning may not fit, so study the last sentence.
    why: She approves “only if” something changes, so her approval is limited.
  - id: e13
    type: vocabulary_selection
    ask: What does “ostensible” mean?
    text: The **ostensible** purpose of Gil’s visit was to return a book. He forgot to bring it. He did, however, arrive just as the pie left the oven.
    right: stated but not real
    wrong:
      secret and selfish: That describes his interest in the pie.
      urgent but forgotten: Nothing suggests urgency.
      kind and thoughtful: The paragraph casts doubt on this purpose.
    hint: Decide why Gil really came.
    why: The book is only his excuse, so an ostensible purpose is the one claimed.
  - id: e14
    type: vocabulary_selection
    ask: What does “perfunctory” mean?
    text: The first inspector spent an hour under the bus. The second gave it a **perfunctory** look, yawned and signed the form. He missed a leak the size of a plate.
    right: hasty and careless
    wrong:
      quick and expert: An expert look would have found the leak.
      long and tiring: That better describes the first inspection.
      stern and suspicious: He suspects nothing.
    hint: Combine the contrast, the yawn and the result.
    why: He spends little time, shows no interest and misses the obvious.
allow: [Ferro, Nico]
