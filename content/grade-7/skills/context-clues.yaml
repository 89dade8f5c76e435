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
      hard to find: The shingles and the railing show the cabin’s condition, not how hard it was to find.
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
      She lives: Where she lives does not show what kind of person she is.
      Her nephew: This tells about her nephew’s habit, not hers.
      She has: Her job is not an example of a personal quality.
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
      punish: A refund and a dessert are gifts, not punishments.
      remove: He stays and chats, so he has not been removed.
      question: The manager asks him nothing.
    hint: Compare his mood before and after.
    why: He goes from shouting to chatting, so to placate is to calm.
  - id: e2
    type: vocabulary_selection
    ask: What does “dearth” mean?
    text: Last year, volunteers had to be turned away. This year, there is a **dearth** of them. We may have to cancel the fair.
    right: shortage
    wrong:
      surplus: A surplus is too many, which was last year’s problem.
      variety: Having many kinds of volunteers would not put the fair at risk.
      complaint: The sentences are about how many volunteers there are, not what they say.
    hint: The two years are being contrasted.
    why: Unlike last year’s excess, a dearth threatens the fair, so it is a shortage.
  - id: e3
    type: clickable_text
    ask: Choose the word that means nearly the opposite of “ephemeral.”
    pick: The sand sculptures are **ephemeral**, and the tide will soon take them. The bronze statue nearby is {*permanent}.
    wrong:
      bronze: “Bronze” tells what the statue is made of, so it is not the opposite of anything here.
    hint: Work out what the tide tells you, and then find the contrast.
    why: Ephemeral things last only briefly, so **permanent** is the opposite.
  - id: e4
    type: vocabulary_selection
    ask: What does “corroborate” mean?
    text: At first, nobody believed Tess about the meteor. Then a trucker phoned the station to **corroborate** her story. A security video removed the last doubts.
    right: confirm
    wrong:
      challenge: A challenge would add to the doubts, but they shrink after his call.
      exaggerate: Exaggeration would not make her more believable.
      purchase: Nobody offers Tess any money for her story.
    hint: The call and the video have the same effect.
    why: The trucker’s call begins to remove doubt, so he confirms her story.
  - id: e5
    type: selection
    ask: Which dictionary sense of “check” is used?
    text: The fire raced toward town. Crews cleared a wide strip of brush to **check** it. By evening, it had advanced no farther.
    right: to stop the progress of
    wrong:
      to examine for errors: Clearing brush is not a way of looking for mistakes.
      to mark with a symbol: The crews are not writing or marking anything.
      to leave for safekeeping: People check coats and bags that way, but nobody stores a fire.
    hint: Look at the result in the last sentence.
    why: The fire advanced no farther, so “check” means to stop.
  - id: e6
    type: vocabulary_selection
    ask: What does “ambivalent” mean?
    text: Nico was **ambivalent** about moving. On Monday he happily planned his new room. On Tuesday he begged to stay. By Wednesday he was doing both.
    right: having mixed feelings
    wrong:
      feeling bitterly opposed: This fits Tuesday, but on Monday he was happily making plans.
      feeling eager to begin: This fits Monday, but on Tuesday he begged to stay.
      having little interest: Someone who plans and begs cares a great deal.
    hint: Your meaning must fit all three days.
    why: Nico wants both to go and to stay, so “ambivalent” means having mixed feelings.
  - id: e7
    text: The mushroom looks **innocuous**, much like those in a grocery store. Hikers should not be fooled. A few bites can destroy the liver.
    parts:
      - type: vocabulary_selection
        ask: What does “innocuous” mean?
        right: harmless
        wrong:
          poisonous: The mushroom is poisonous, but the word tells how it looks.
          unfamiliar: It looks like grocery store mushrooms, so it seems familiar.
          rotten: Rotten food would tempt nobody.
      - type: selection
        ask: Which clue signals that the word contrasts with the last sentence?
        right: “should not be fooled”
        wrong:
          “The mushroom”: These words only name the subject and signal nothing.
          “A few bites”: These words tell how much is dangerous but do not signal a contrast.
          “destroy the liver”: This states the danger without signaling a contrast.
    hint: The word tells how the mushroom looks. Compare that with what the mushroom really does.
    why: “Innocuous” means harmless. “Should not be fooled” warns that the mushroom is the opposite of how it looks.
  - id: e8
    type: selection
    ask: What do its position and context tell you about “harbinger”?
    text: The first robin is a **harbinger** of spring. Snow may still be falling, but warm days are on the way.
    right: It is a noun for a sign of what is coming.
    wrong:
      It is a noun for the cause of a change.: A bird does not cause warm weather.
      It is an adjective for something early.: An adjective would need a noun after it, but “of” comes next.
      It is a verb for arriving before others.: A verb cannot follow “a,” and the sentence already has the verb “is.”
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
      The guess should change to “bored.”: The entry describes surprise, and a bored person is not surprised.
      The entry does not fit this context.: Her speechlessness matches the entry.
    hint: Compare the guess with both the entry and her actions.
    why: She does not know what to say, which matches “bewildered.”
  - id: e10
    type: vocabulary_selection
    ask: What does “exacerbate” mean?
    text: Ken meant to soothe the quarrel with a joke. He managed only to **exacerbate** it. The sisters, who had been muttering, began slamming doors.
    right: worsen
    wrong:
      settle: Ken meant to settle the quarrel, but “managed only to” shows that he failed.
      begin: The sisters were already quarreling before his joke.
      conceal: Slamming doors makes the quarrel more obvious, not less.
    hint: Compare the muttering with what follows.
    why: The sisters go from muttering to slamming doors, so “exacerbate” means worsen.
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
    why: Measuring twice, gluing with a pin and redoing a deck all show great care over small details, which is what “meticulous” means.
  - id: e12
    type: selection
    ask: What does “qualified” mean here?
    text: The coach gave the plan **qualified** approval. She liked the passing drills. However, she would sign only if the runs were shortened.
    right: limited by conditions
    wrong:
      backed by training: The word describes her approval, and no training is mentioned.
      full of enthusiasm: She wants the runs shortened, so she is not fully enthusiastic.
      ready for a final round: No competition is described.
    hint: The familiar meaning may not fit, so study the last sentence.
    why: She approves “only if” something changes, so her approval is limited.
  - id: e13
    type: vocabulary_selection
    ask: What does “ostensible” mean?
    text: The **ostensible** purpose of Gil’s visit was to return a book. He forgot to bring it. He did, however, arrive just as the pie left the oven.
    right: stated but not real
    wrong:
      secret and selfish: That describes his wish for pie, but the word describes returning the book.
      urgent but forgotten: He did forget the book, but nothing suggests that returning it was urgent.
      kind and thoughtful: He did not even bring the book, so kindness is not the point.
    hint: Decide why Gil really came.
    why: The book is only Gil’s excuse, and he really came for pie. An ostensible purpose is stated but not real.
  - id: e14
    type: vocabulary_selection
    ask: What does “perfunctory” mean?
    text: The first inspector spent an hour under the bus. The second gave it a **perfunctory** look, yawned and signed the form. He missed a leak the size of a plate.
    right: hasty and careless
    wrong:
      quick and expert: An expert look would have found the leak.
      long and tiring: That better describes the first inspection.
      stern and suspicious: A suspicious inspector would not yawn and sign the form.
    hint: Combine the contrast, the yawn and the result.
    why: He yawns, signs and misses a huge leak, so a perfunctory look is hasty and careless.
allow: [Ferro, Nico]
