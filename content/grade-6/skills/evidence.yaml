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
      She fears losing her position.: No rival for her position appears.
      She relies on her defenders’ suggestions.: She fiddles with her gloves while they talk.
      She thinks her bottle is lucky.: Luck is never connected with the bottle.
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
      He holds things.: Helping to build shows no doubt.
      He removes a lily pad.: That happens after the sinking.
      He asks for a name.: That request concerns a different boat.
    hints:
      - An expectation comes before an event.
      - Look at how he prepares on race day.
    why: Bringing a towel for each of them shows that he expects a soaking.
exercises:
  - id: e1
    passage: g6-orchard-frost
    type: selection
    ask: What does the hidden calendar first reveal about Anselm?
    right: He is eager to leave.
    wrong:
      He is tracking the weather.: He records no temperatures on it.
      He is planning a surprise.: He prepares nothing for his aunt.
      He is counting his wages.: The story mentions no pay.
    hint: Notice what he does to each day.
    why: Crossing off the days of a visit he never wanted shows that he is eager to leave.
  - id: e2
    passage: g6-counter
    type: selection
    ask: What do the notes on the instructions suggest about Mrs. Pham?
    right: She worked hard to understand them.
    wrong:
      She asked Linh to explain them.: The notes come from a dictionary.
      She copied the clerk’s advice.: The clerk has given no useful advice.
      She hurried through them that morning.: Crowded notes take time to make.
    hint: Consider what kind of notes they are.
    why: Three sheets crowded with dictionary notes show long, careful effort.
  - id: e3
    passage: g6-crows
    type: selection
    ask: What suggests that crows share information?
    right: Birds too young to have been trapped scolded the mask.
    wrong:
      Banded birds flew away unharmed.: Being released involves no communication.
      Several birds chose objects that would sink.: Each bird could work that out alone.
      The birds paid no attention to walkers in the second mask.: This shows only that they tell faces apart.
    hint: Look for knowledge that a crow could not have gained firsthand.
    why: Youngsters hatched after the trapping must have learned about the mask from others.
  - id: e4
    passage: g6-timbuktu
    type: selection
    ask: What can you infer from the way the trunks were bought?
    right: The volunteers feared being watched.
    wrong:
      The volunteers were short of money.: Cost is not the reason given.
      The shops were running out of metal.: No shortage is mentioned.
      The owners were slow to agree.: The owners already trusted Haidara.
    hint: Reread the first sentence about the volunteers.
    why: They bought a few at a time “to avoid attracting attention,” so they feared watchers.
  - id: e5
    passage: g6-vaccine
    type: selection
    ask: Why is Balmis’s report about Zendal especially convincing?
    right: Compliments from him were rare.
    wrong:
      He had known her since childhood.: The text describes no earlier friendship.
      She had nursed him through an illness.: Her patients were the children.
      The king had checked it.: No one is said to have checked it.
    hint: Read the words set off by commas after his name.
    why: He “seldom praised anyone,” so her work must have been exceptional.
  - id: e6
    passage: g6-seedlings
    type: selection
    ask: What does the mother’s purchase suggest?
    right: She values her child’s education.
    wrong:
      She plans to record her earnings.: The purchase is not for herself.
      She wants to write to the Professor.: No letter is mentioned.
      She regrets making her child work.: She expresses no regret.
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
    right: They bought meals already cooked.
    wrong:
      They ate leftovers from banquets.: Nothing links them to the banquets.
      They raised ducks behind their homes.: The duck was found in a shop’s jar.
      They shared large public kitchens.: The text describes counters that served food.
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
    right: It aimed at lasting trees rather than big counts.
    wrong:
      It favored growers who had diplomas.: The growers had no diplomas.
      It was designed by government foresters.: The foresters doubted the project.
      It rewarded the growers who could plant the fastest.: Planting alone earned nothing.
    hint: Find what had to happen before anyone was paid.
    why: Paying only for survivors shows that the goal was trees that lasted.
  - id: e11
    passage: g6-tide-poem
    type: selection
    ask: What does the music most likely do for the grandmother?
    right: It brings back her youth.
    wrong:
      It reminds her to call home.: She contacts no one.
      It helps her fall asleep.: She becomes more active.
      It makes her miss her fiddle.: Nothing says that she played.
    hint: Ask who the “girl of sixteen” is.
    why: The whirling girl is the grandmother herself, feeling young again.
  - id: e12
    passage: g6-tardigrades
    type: selection
    ask: Which conclusion does the space experiment support?
    right: Sunlight harmed tuns more than space alone did.
    wrong:
      Active animals outlasted the dried ones.: The text describes only tuns in orbit.
      Cold was the main danger to tuns in orbit.: Cold was not what differed between groups.
      Ten days is the longest a tun can last in space.: No longer trip is described.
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
