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
    why: Both give November 25, so they agree on the date. Tea or no meal is a conflict of fact, while ghosts or leaky wood are two interpretations of the same empty barrels.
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
    why: Account 2 relies on the men who found the ship, who “told their story while it was still fresh,” or soon after they saw it.
  - id: e3
    type: selection
    passage:
      - g8-phones-away
      - g8-phones-teach
    ask: The two letters use the same number to opposite effect. What does that number measure?
    right: The length of the school day
    wrong:
      The length of the trial: Only the teacher says how many weeks the trial lasted.
      The drop in office referrals: The student agrees that referrals fell but gives no count.
      The wait for a family’s message: The writers give different numbers for this, four minutes and forty.
    hint: Compare the closing lines of the two letters.
    why: Both writers end on seven hours. To the teacher they are hours “in which to be present,” but to the student they are hours of pretending.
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
    hint: Search both essays for each point, since finding it in one does not rule out the other.
    why: Both essays mention the four hundred voters and the glaciers. Only “Pluto Found Its Family” tells of Ceres and Tombaugh, and only the other essay mentions the petition and the haze.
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
    ask: This chart shows a benefit of the trial. Which chart could the student draw in reply, using only figures from the letter?
    right: The share of students who have family duties
    wrong:
      The share of students who would prefer shelves: “Everyone I have talked to” is not a count that could be graphed.
      The class time lost to pouches and to shelves: The letter gives thirty seconds for the shelf but no time for the pouches.
      The rise in scores with and without pouches: The letter gives no scores for students who kept their phones.
    hint: A chart needs numbers for every part. Find the place where the student gives both a part and a whole.
    why: The survey found that 63 of 180 students have a family duty that depends on a phone. A second chart could show this cost, which the first one leaves out.
  - id: e10
    type: selection
    passage:
      - g8-pluto-right
      - g8-pluto-planet
    ask: Which fact does “Pluto Found Its Family” offer as evidence, while the other essay admits it and brushes it aside?
    right: Pluto is smaller than our moon.
    wrong:
      Pluto is outweighed by Eris.: The second essay names Eris but never compares its mass with Pluto’s.
      Pluto travels among thousands of icy bodies.: Only the first essay reports these thousands of neighbors.
      Pluto is not the first planet to lose its title.: Only the first essay tells the story of Ceres.
    hint: Look for a word of admission, such as “certainly,” in “Judge a World by What It Is.”
    why: Both essays give the same fact about Pluto’s size. One uses it to show that early guesses were wrong, but the other replies that “a small dog is still a dog.”
  - id: e11
    type: markdown_clickable_text
    passage: g8-celeste
    ask: Choose the statement from Account 2 that is an interpretation.
    pick: '{One pump had been taken apart.} {The stains were not blood.} {*Briggs believed the lifeboat was safer.} {Nine barrels were made of red oak.}'
    wrong:
      One pump: The men who found the ship could see this, so it is a fact.
      The stains: This was the result of a scientific test, not a guess.
      Nine barrels: Anyone could check the wood by looking at the barrels.
    hint: Ask which one nobody could have observed.
    why: The captain’s belief is inferred, which is why the account says “probably.”
  - id: e12
    type: selection
    passage: g8-memory
    ask: An editor wants to present some of the article’s findings as a bar graph. For which graph does the article supply enough information?
    right: How often false memories appeared in each study
    wrong:
      How fast each group thought that the cars were going: The students were asked about speed, but the article does not report their answers.
      How a witness’s confidence grows with each retelling: The article mentions repetition but gives no measurements of it.
      How many mistakes were made in old and new lineups: The article describes the new lineups without giving any results.
    hint: A bar graph needs amounts. Look for amounts that are written as words.
    why: The article gives about a third, about a quarter and half. A graph would make these easy to compare, although only prose can explain how the studies differed.
  - id: e13
    type: selection
    passage: g8-celeste
    ask: Both accounts give the date of the last log entry. What does Account 1 add to make the entry seem mysterious?
    right: Its ink had not yet dried.
    wrong:
      It broke off in the middle of a word.: Neither account says that the entry was unfinished.
      It showed no sign of trouble.: Neither account tells what the entry said.
      It placed the ship far from where she was found.: Neither account gives a position from the log.
    hint: Find November 25 in each account, and compare the rest of the sentence.
    why: The museum gives only the date. The guide adds a rumor that “the ink was still wet,” which could not be true of a November entry found in December.
  - id: e14
    type: selection
    passage:
      - g8-phones-away
      - g8-phones-teach
    ask: On which fact do the writers agree while judging its importance differently?
    right: Pouches are costly to buy.
    wrong:
      The trial was a short one.: Only the teacher raises the trial’s length.
      Some students have medical needs.: Only the teacher mentions these students.
      Students talked more at lunch.: Only the teacher describes the cafeteria.
    hint: Look for each fact in both letters. It may be stated in different words.
    why: The teacher grants that pouches are “not cheap” but thinks them worth it. The student treats the twelve thousand dollars as a reason to say no.
