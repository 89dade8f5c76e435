id: g6-evidence
name: Cite evidence for an inference
strand: reading
chapter: How Stories Work
order: 6
standards:
  - RL.6.1
  - RI.6.1
demo:
  - tell: An **inference** is a conclusion that a text supports but never states. **Evidence** is the detail that supports it.
  - tell: Read closely, and ask what the actions suggest.
    show: Yusuf said he did not care about the cast list. He walked past the drama room four times before lunch.
    reveal:
      What can you infer?: He cares a great deal, since he keeps returning to check.
  - tell: Cite the detail that proves your exact point. A detail can be true and still prove nothing.
    show: |
      Weak: Yusuf mentions the cast list.
      Strong: He “walked past the drama room four times.”
assisted:
  - id: a1
    passage: g6-keeper
    type: selection
    ask: What can you infer about Ines at the start?
    right: She wants others to notice her record.
    wrong:
      She believes that her bottle brings luck.: Luck would not require the marks to face outward.
      She secretly dreads the end of her streak.: She shows no fear, even as the shot comes.
      She is trying to match her grandfather.: She does not compare herself with him.
    hints:
      - Find what the black strokes stand for.
      - Ask why she turns them outward.
    why: She displays the marks for her shutouts, so she wants them noticed.
  - id: a2
    passage: g6-regatta
    type: selection
    ask: Which detail suggests that Wendell expects the boat to sink?
    right: He brings two towels.
    wrong:
      He asks for extra tape.: He never asks for tape.
      He leaves his shoes on the dock.: What he leaves there is a box.
      He removes a lily pad.: That happens after the sinking.
    hints:
      - An expectation comes before an event.
      - Look at how he prepares on race day.
    why: Bringing a towel for each of them shows that he expects a soaking.
exercises:
  - id: e1
    passage: g6-orchard-frost
    type: selection
    ask: What does the hidden calendar first reveal about Anselm?
    right: He can hardly wait for his stay on the farm to end.
    wrong:
      He is looking forward to the harvest.: That comes only at the end.
      He is counting the days he has worked.: He has not started helping yet.
      He is afraid that his visit will end.: He never asked to come.
    hint: Notice what he does to each day.
    why: Crossing off the days of a visit he never wanted shows that he is eager to leave.
  - id: e2
    passage: g6-counter
    type: selection
    ask: What do the notes on the instructions suggest about Mrs. Pham?
    right: She worked hard to understand them.
    wrong:
      She planned to file a formal complaint.: The notes come from a dictionary.
      She distrusted her daughter’s spelling.: Linh did not write anything.
      She had saved each clerk’s advice.: The notes do not record what clerks said.
    hint: Consider what kind of notes they are.
    why: Three sheets crowded with dictionary notes show long, careful effort.
  - id: e3
    passage: g6-crows
    type: selection
    ask: What suggests that crows share information?
    right: Birds hatched later scolded the mask.
    wrong:
      Birds on distant campuses scolded the mask.: Only one campus is described.
      Young birds copied their parents’ hooks.: The text does not say how they learn to make hooks.
      Birds gave a special call for each mask.: They ignored the second mask.
    hint: Look for knowledge that a crow could not have gained firsthand.
    why: Youngsters hatched after the trapping must have learned about the mask from others.
  - id: e4
    passage: g6-timbuktu
    type: selection
    ask: What can you infer from the way the trunks were bought?
    right: The volunteers feared being watched.
    wrong:
      The volunteers had little money at first.: The text gives a different reason.
      The volunteers misjudged how many books there were.: Haidara knew the collections well.
      The volunteers expected the danger to pass.: They were preparing to move the books away.
    hint: Reread the first sentence about the volunteers.
    why: They bought a few at a time “to avoid attracting attention,” so they feared watchers.
  - id: e5
    passage: g6-vaccine
    type: selection
    ask: Why is Balmis’s report about Zendal especially convincing?
    right: Compliments from him were rare.
    wrong:
      He had first opposed bringing her.: The text reports no such objection.
      He wrote it in a private letter.: The text does not say where he wrote it.
      He gave up credit by writing it.: Nothing suggests that he lost credit.
    hint: Read the words set off by commas after his name.
    why: He “seldom praised anyone,” so her work must have been exceptional.
  - id: e6
    passage: g6-seedlings
    type: selection
    ask: What does the mother’s purchase suggest?
    right: She cares about her child’s education.
    wrong:
      She means to track her seedlings.: The purchase is not for herself.
      She hopes to learn to write.: She gives the things away.
      She wants to thank the Professor.: No letter or thanks is mentioned.
    hint: Notice what she buys and for whom.
    why: She spends her first earnings on school supplies for her child.
  - id: e7
    passage: g6-keeper
    type: multi_selection
    ask: Which three details show that Ines comes to accept responsibility?
    right:
      - She erases “wet grass.”
      - She asks what Bettina saw.
      - She diagrams the goal.
    wrong:
      She calls the field a disgrace.: That remark shifts the blame.
      She buries her bottle in her bag.: Hiding it shows shame rather than acceptance.
    hint: Separate facing a mistake from hiding one.
    why: Drawing the goal, erasing her excuse, and seeking advice all show her owning the error.
  - id: e8
    passage: g6-pompeii
    type: selection
    ask: What can you infer about many of Pompeii’s poorer residents?
    right: They bought meals that were already cooked.
    wrong:
      They seldom tasted meat or fish.: The jars held duck and fish.
      They could not read or write.: Thousands of everyday messages cover the walls.
      They cooked in shared courtyards.: No shared cooking places are described.
    hint: Connect their rooms with what diggers found.
    why: Rooms without kitchens and eighty food counters suggest that they bought cooked meals.
  - id: e9
    passage: g6-orchard-frost
    type: pairing
    ask: Match each inference with its evidence.
    pairs:
      Aunt Ro works through pain.: One footstep is heavy and one is careful.
      Anselm starts to take charge.: He runs ahead to the thermometers.
      Low ground is the riskiest.: The centers in the hollow are black.
      Anselm hopes to return.: He flips the calendar forward.
    hint: Ask what each detail would prove by itself.
    why: The steps reveal injury, the running shows initiative, the black centers show damage, and the calendar shows plans.
  - id: e10
    passage: g6-maathai
    type: selection
    ask: What can you infer about the movement’s payment rule?
    right: It aimed at trees that would last.
    wrong:
      It aimed at getting many trees planted fast.: Planting alone earned nothing.
      It aimed at helping the poorest growers most.: Pay did not depend on need.
      It aimed at bringing back native kinds of trees.: Pay did not depend on the kind of tree.
    hint: Find what had to happen before anyone was paid.
    why: Paying only for survivors shows that the goal was trees that lasted.
  - id: e11
    passage: g6-tide-poem
    type: selection
    ask: What does the music most likely do for the grandmother?
    right: It carries her back to when she was young.
    wrong:
      It makes her grieve for home.: She whirls rather than mourns.
      It reminds her of her husband.: No husband is mentioned.
      It makes her long to play again.: She dances, and nothing says she played.
    hint: Ask who the “girl of sixteen” is.
    why: The whirling girl is the grandmother herself, feeling young again.
  - id: e12
    passage: g6-tardigrades
    type: selection
    ask: Which conclusion does the space experiment support?
    right: Sunlight harmed tuns more than space alone did.
    wrong:
      Airless space harmed tuns more than sunlight did.: Most shaded tuns revived.
      Tuns survived short trips better than long ones.: All were exposed for ten days.
      Tuns survived space better than active animals did.: Only tuns were sent.
    hint: Compare the two groups.
    why: Both groups faced space, but mainly the shaded tuns revived.
  - id: e13
    passage: g6-counter
    parts:
      - type: selection
        ask: What can you infer about the clerk at the end?
        right: He now respects Mrs. Pham.
        wrong:
          He is annoyed with Linh.: He shows no irritation at the end.
          He fears his manager.: No manager appears.
          He is still confused.: He understands after reading both pages.
      - type: selection
        ask: Which detail best supports your answer to Part A?
        right: He addresses her by name.
        wrong:
          He examines the application.: He does this while ignoring her.
          He sighs about the form.: The sigh comes before his change.
          He turns to page five.: Reading alone reveals no attitude.
    hint: Compare his last words with his first.
    why: He first calls her “she,” but finally speaks to her by name, showing respect.
  - id: e14
    passage: g6-frost-stage
    parts:
      - type: selection
        ask: What can you infer about giving up the hollow?
        right: It is painful for Aunt Ro.
        wrong:
          It is Anselm’s idea.: He objects to it.
          It is a careless error.: It is decided on purpose.
          It is a yearly habit.: Other years are not mentioned.
      - type: selection
        ask: Which detail best supports your answer to Part A?
        right: She speaks quietly, facing away.
        wrong:
          She speaks briskly at the door.: That comes before the decision.
          She limps off with both cans.: The limp comes from her knee.
          She pockets her hands.: That responds to Anselm’s help.
    hint: Study the directions after Uncle Pete is named.
    why: Her low voice and turned back suggest that she is hiding grief.
allow: [Yusuf]
