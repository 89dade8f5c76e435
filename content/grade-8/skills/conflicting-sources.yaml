id: g8-conflicting-sources
name: Weigh conflicting sources and formats
strand: reading
chapter: Weighing Arguments
order: 17
standards: [ RI.8.9, RI.8.7 ]
demo:
  - tell: Sources may disagree about **facts**, which can be checked, or about the **interpretation** of facts that both accept.
  - tell: Find both kinds of conflict here.
    show: |
      A: The march drew 500 people, a triumph.
      B: The march drew 500 people, a letdown.
      C: The march drew 900 people.
    reveal:
      Which two disagree only in interpretation?: A and B share a count but judge it differently.
  - tell: Format matters too. A chart shows amounts, a recording carries emotion, and prose can explain causes. Ask what each leaves out.
assisted:
  - id: a1
    type: selection
    passage: g8-celeste
    ask: On which fact do the accounts conflict?
    right: Whether the pumps were in order
    wrong:
      Whether the sails were damaged: Both accounts describe torn sails.
      Whether the hold was dry: Both accounts put water in the hold.
      Whether the instruments were aboard: Only Account 2 mentions the instruments.
    hints:
      - Compare the descriptions of the ship.
      - Find something that is sound in one account but not in the other.
    why: Account 1 says that the pumps were in perfect order, but Account 2 says that one had been taken apart.
  - id: a2
    type: selection
    passage: [ g8-pluto-right, g8-pluto-planet ]
    ask: Which point do both authors accept?
    right: Pluto takes centuries to orbit.
    wrong:
      Pluto’s orbit is tilted.: Neither essay mentions a tilt.
      Pluto has five moons.: Neither essay counts Pluto’s moons.
      Pluto is colder than Antarctica.: Neither essay makes that comparison.
    hints:
      - Check each point against both essays.
      - The same fact may be stated in different words.
    why: One essay gives 248 years, and the other gives two and a half centuries.
exercises:
  - id: e1
    type: table_with_dropdown
    passage: g8-celeste
    ask: How do the accounts relate on each point?
    columns: [ Point, Relationship ]
    choices: [ They agree, They conflict on fact, They conflict on interpretation ]
    rows:
      The date of the last entry: They agree
      What was on the table: They conflict on fact
      What the empty barrels suggest: They conflict on interpretation
    hint: Separate what was observed from what it is taken to mean.
    why: The date matches, the table is described differently, and the same barrels are explained in two ways.
  - id: e2
    type: selection
    passage: g8-celeste
    ask: What reason does Account 2 give for trusting its description of the ship?
    right: The witnesses spoke soon afterward.
    wrong:
      The witnesses spoke under oath.: The account mentions no oath.
      The witnesses were experienced sailors.: The account does not describe their experience.
      The witnesses largely agreed.: The account never compares their stories.
    hint: Read how Account 2 introduces its source.
    why: The men “told their story while it was still fresh.”
  - id: e3
    type: selection
    passage: [ g8-phones-away, g8-phones-teach ]
    ask: What do the writers dispute about the quiz scores?
    right: What caused the rise
    wrong:
      Whether the rise was fairly measured: The student calls the numbers accurate.
      Whether the rise outlasted the trial: Neither reports later scores.
      Which students shared in the rise: Neither breaks the eighth grade into groups.
    hint: Check whether their numbers differ.
    why: They accept the same gain, but the student suspects tutoring rather than pouches.
  - id: e4
    type: selection
    passage: g8-phones-away
    figure: referrals
    ask: What does the chart supply that the letter does not?
    right: Exact counts for the seventh grade
    wrong:
      Exact counts for the eighth grade: The letter gives sixty and thirty-three.
      The length of the trial period: The letter says twelve weeks.
      The reason that referrals dropped: Bars cannot show a reason.
    hint: Try to find each bar’s number in the letter.
    why: The letter says that seventh-grade referrals “hardly moved,” and the chart gives 52 and 50.
  - id: e5
    type: text_drag_and_sort
    passage: [ g8-pluto-right, g8-pluto-planet ]
    ask: Sort the points by where they appear.
    groups:
      “Pluto Found Its Family” only: [ Ceres was reclassified., Tombaugh spotted Pluto. ]
      “Judge a World by What It Is” only: [ Scientists signed a petition., Pluto has a blue haze. ]
      Both: [ About four hundred voted., Pluto has glaciers. ]
    hint: Each author tends to omit what helps the other.
    why: Both report the turnout and glaciers, but each selects other facts to suit a claim.
  - id: e6
    type: selection
    passage: g8-railroad
    ask: What risk of photographs as evidence does the first paragraph stress?
    right: They crowd out other records.
    wrong:
      They capture only one instant.: The author does not complain about its timing.
      They are often carefully posed.: The first paragraph does not discuss posing.
      They seem to need no checking.: The paragraph does not discuss whether viewers check pictures.
    hint: Find the effect of the picture’s fame.
    why: The picture has been reprinted so often that it has “pushed other evidence out of sight.”
  - id: e7
    type: selection
    passage: [ g8-phones-away, g8-phones-teach ]
    ask: How could both writers be right about message delays?
    right: They describe different kinds of messages.
    wrong:
      They describe different weeks.: Both describe the same trial.
      They stop the clock at different points.: Neither writer describes a different way of timing.
      One gives an average and the other an extreme.: The teacher gives a maximum, and the student describes a regular delay.
    hint: Notice the words that each writer uses to describe the messages.
    why: The teacher reports urgent messages, while the student reports everyday ones.
  - id: e8
    type: pairing
    ask: A museum is planning a shipwreck exhibit. Match each goal with the best medium.
    pairs:
      Show the route of the drift: A map
      Convey a survivor’s emotion: A recorded interview
      Weigh rival theories in depth: An essay
      Compare losses by decade: A bar graph
    hint: Decide whether each goal concerns place, feeling, reasoning or amount.
    why: Maps show place, voices carry feeling, essays develop reasoning, and graphs compare amounts.
  - id: e9
    type: selection
    passage: g8-phones-teach
    figure: referrals
    ask: Why would the student consider this chart misleading?
    right: It leaves out another change in one grade.
    wrong:
      It counts incidents, though a few students caused most.: The student never makes this claim.
      It compares a busy season with a quiet one.: The student does not mention the seasons.
      It hides that teachers reported less often.: The student accepts the numbers as accurate.
    hint: Recall what else only the eighth grade received.
    why: The chart mentions pouches but not tutoring, so pouches seem to be the sole cause.
  - id: e10
    type: selection
    passage: [ g8-pluto-right, g8-pluto-planet ]
    ask: Which question lies at the root of the disagreement?
    right: Should surroundings help define a planet?
    wrong:
      Should history help define a planet?: Neither author rests the case on tradition.
      Should size alone define a planet?: Neither author would let Pluto’s smallness settle the matter by itself.
      Should a vote be able to define a planet?: Both discuss the turnout, but it is a side issue.
    hint: Compare the snowplow with the cow.
    why: One author classifies a body by its effect on its surroundings, and the other by the body alone.
  - id: e11
    type: markdown_clickable_text
    passage: g8-celeste
    ask: Choose the statement from Account 2 that is an interpretation.
    pick: '{One pump had been taken apart.} {The stains were not blood.} {*Briggs believed the lifeboat was safer.} {Nine barrels were made of red oak.}'
    wrong:
      One pump: The finders could see this.
      The stains: This was a test result.
      Nine barrels: The wood could be inspected.
    hint: Ask which one nobody could have observed.
    why: The captain’s belief is inferred, which is why the account says “probably.”
  - id: e12
    type: selection
    passage: g8-memory
    ask: A teacher will repeat the 1974 study in class. What could students gain that the article cannot give?
    right: The experience of misremembering a film
    wrong:
      The experience of doubting a family story: Family stories belong to a later study.
      The experience of trusting a faked picture: The faked photographs came later.
      The experience of misjudging a lineup: Lineups were not part of the study.
    hint: Think about what the original volunteers did.
    why: Watching and answering lets students feel a memory shift rather than just read about it.
  - id: e13
    type: selection
    passage: g8-celeste
    ask: Both accounts mention the suspicious official. How does Account 1 mislead?
    right: It leaves out a test of his evidence.
    wrong:
      It leaves out his grudge against the captain.: Neither account mentions a grudge.
      It turns his passing doubt into a verdict.: Account 1 reports his belief, not a court’s verdict.
      It hides that he later changed his mind.: Neither account says that he did.
    hint: A true statement can mislead by stopping early.
    why: Account 1 reports the stains but not the finding that they were not blood.
  - id: e14
    type: selection
    passage: [ g8-phones-away, g8-phones-teach ]
    ask: On which point do the writers agree while drawing opposite conclusions?
    right: Phones can be very hard to resist.
    wrong:
      Twelve weeks is too short a trial.: Only the teacher raises the trial’s length.
      Pouches would be costly to buy.: Only the student mentions the price.
      Some students have medical needs.: Only the teacher mentions these.
    hint: Compare the Sirens with the shallow end.
    why: Both grant the temptation, but one would remove it and the other would practice facing it.
