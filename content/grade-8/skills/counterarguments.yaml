id: g8-counterarguments
name: Evaluate claims and counterclaims
strand: reading
chapter: Weighing Arguments
order: 16
standards: [ RI.8.6, RI.8.8 ]
demo:
  - tell: A **counterclaim** opposes the writer’s claim. A writer may **concede** it by admitting it, or **rebut** it with reasons.
  - tell: Watch this writer do both.
    show: Electric buses cost more to buy, but they cost less to fuel. They also come in a lovely blue.
    reveal:
      Which detail is irrelevant?: The color has no bearing on cost.
  - tell: The writer concedes the price and answers with the fuel. Sound evidence must be **relevant** and **sufficient**, so we would still need to know how large the savings are.
assisted:
  - id: a1
    type: selection
    passage: g8-phones-away
    ask: Besides reporting delivery times, how does the teacher answer the worry about emergencies?
    right: She argues that phones could distract children.
    wrong:
      She argues that calls could jam the lines.: She never mentions overloaded phone lines.
      She argues that texts could spread false rumors.: She worries about where children look, not about what they send.
      She argues that parents could rush into danger.: She shares the parents’ fear but does not predict what they would do.
    hints:
      - Find the paragraph about parents.
      - Read what follows her admission that she understands.
    why: She concedes the fear, and then she replies that in a crisis children need “their eyes on the nearest adult rather than on a screen.”
  - id: a2
    type: selection
    passage: g8-phones-teach
    ask: Which benefit of the pouches does the student concede?
    right: Reading became easier.
    wrong:
      Lunch was more fun.: The student does not discuss lunch.
      There was less gossip.: The student does not discuss gossip.
      The days felt calmer.: The student does not describe the mood of the days.
    hints:
      - Look for the words “I will admit.”
      - Put that admission into your own words.
    why: The student concedes that reading became easier, admitting to getting through a chapter “without losing my place.”
exercises:
  - id: e1
    type: markdown_clickable_text
    passage: g8-phones-away
    ask: Choose the evidence that is irrelevant to the teacher’s claim.
    pick: '{Referrals fell to thirty-three.} {Library borrowing nearly doubled.} {*The pouches come in school colors.} {One class finished a unit early.}'
    wrong:
      Referrals fell: Fewer referrals suggest better behavior, which matters to whether the pouches work.
      Library borrowing: More borrowing suggests more reading, which supports her claim.
      One class: Finishing early suggests that class time was saved, which supports her claim.
    hint: Ask which fact could change without affecting learning.
    why: The color of a pouch has nothing to do with its effect on students.
  - id: e2
    type: selection
    passage: g8-pluto-right
    ask: Which criticism does the author accept as fair?
    right: The debate was too hurried.
    wrong:
      The rule’s wording is clumsy.: The author calls the line sensible.
      The rule ignores other stars.: The author does not discuss other stars.
      The change was poorly explained.: The author does not discuss how the change was announced.
    hint: Find where the author says that the critics are right.
    why: The author grants that “the final discussion was rushed.”
  - id: e3
    type: selection
    passage: g8-pluto-planet
    ask: How does the author respond to the fear of having too many planets?
    right: By questioning the use of memorizing
    wrong:
      By pointing to other long lists in science: The author mentions no other lists.
      By proposing to sort them into smaller groups: The author proposes no subgroups.
      By arguing that the count is exaggerated: The author says that opponents are right about the number.
    hint: Read the whole paragraph that begins “Opponents reply.”
    why: The author concedes the number but replies that reciting names “was never the same as understanding the sky.”
  - id: e4
    type: text_drag_and_sort
    passage: g8-phones-teach
    ask: Sort the student’s support.
    groups:
      Relevant and specific: [ The survey of 180 students, The price of the pouches ]
      Relevant but vague: [ The opinion of “everyone I have talked to” ]
      Irrelevant: [ Mr. Okoro’s sense of humor ]
    hint: Ask first whether it bears on the policy, and then whether it could be checked.
    why: The survey and price can be checked, “everyone” is uncounted, and humor has no bearing on phones.
  - id: e5
    type: selection
    passage: g8-phones-away
    ask: Which doubt does the teacher use the seventh grade to answer?
    right: That the office changed its records
    wrong:
      That fall is always a calmer season: She raises no doubt about the season.
      That a new principal made the difference: She mentions no principal.
      That a later start time made the difference: She mentions no change of schedule.
    hint: Read how she introduces the seventh grade.
    why: She answers anyone who suspects “a new method of counting” by noting that the same office tracked both grades.
  - id: e6
    type: selection
    passage: g8-phones-teach
    ask: What weakness does the student find in the trial?
    right: Classes shrank at the same time.
    wrong:
      Extra tutoring began at the same time.: The student mentions no tutoring.
      The quizzes changed at the same time.: The student calls the numbers accurate and mentions no change in the quizzes.
      Prizes were offered at the same time.: The student mentions no prizes.
    hint: Reread the paragraph about the numbers.
    why: The grade was divided into smaller classes in the same month, so the pouches may not deserve the credit.
  - id: e7
    type: pairing
    passage: g8-pluto-right
    ask: Match each objection with the author’s reply.
    pairs:
      The vote was small.: Turnout does not alter the facts.
      Pluto has mountains.: Some moons are just as remarkable.
      Planets should keep their titles.: Ceres was usefully regrouped.
    hint: Find the reply that addresses the same issue.
    why: The author says that the number of voters does not change the facts, that moons are interesting without being planets and that Ceres also lost its title for good reason.
  - id: e8
    type: selection
    passage: g8-pluto-planet
    ask: Which point does the author raise even though it adds nothing to the scientific case?
    right: Pluto has appeared on a stamp.
    wrong:
      Pluto was named by a child.: The author does not say who named Pluto.
      Pluto was found by an American.: The author does not say who discovered Pluto.
      Pluto has a heart-shaped mark.: The author describes mountains, glaciers and haze, but not that marking.
    hint: Find where the author turns from what Pluto is like to how people feel about it.
    why: A postage stamp shows that Pluto is popular, but popularity has no bearing on what Pluto is.
  - id: e9
    type: selection
    passage: g8-celeste
    ask: How does Account 1 dismiss the experts?
    right: It says that they want attention.
    wrong:
      It says that they were not there.: The guide never objects to their absence.
      It says that they cannot agree.: The guide mentions no quarrel among them.
      It says that they are not sailors.: The guide does not question their knowledge of ships.
    hint: Find the motive that the guide assigns to the experts.
    why: The guide claims that they speak “just to get into the newspapers,” which attacks their motives instead of their evidence.
  - id: e10
    type: selection
    passage: g8-celeste
    ask: Account 1 treats the empty barrels as proof of what?
    right: A ghostly visit
    wrong:
      A raid by outsiders: The callers described are not ordinary raiders.
      A drunken mutiny: The guide does not accuse the crew.
      A fraud by the owner: The owner is never mentioned.
    hint: Consider how the guide describes the ship’s last callers.
    why: The guide leaps from empty barrels to callers who “were not among the living.”
  - id: e11
    type: selection
    passage: g8-phones-teach
    ask: Which new finding would most weaken the student’s view of the higher scores?
    right: Students whose classes stayed large gained just as much.
    wrong:
      Students who had no tutoring gained just as much.: The student does not credit tutoring, so this would leave the argument standing.
      Students who took the old quizzes gained just as much.: The student never suggests that the quizzes had become easier.
      Students who were offered no prize gained just as much.: The student makes no claim about prizes.
    hint: Identify the cause that the student suspects, and imagine removing it.
    why: The student suspects that smaller classes raised the scores. If scores rose equally in large classes, that cannot be the reason.
  - id: e12
    type: multi_selection
    passage: g8-phones-away
    ask: Choose the three concerns that the teacher acknowledges.
    right: [ Students need to learn self-control., Parents need to reach children., The trial was rather brief. ]
    wrong:
      Students may force the pouches open.: She never mentions cheating on the rule.
      Smaller classes may explain the gains.: She never mentions the size of the classes.
    hint: Check each concern against her letter.
    why: She discusses self-control, emergencies and the short trial, but she says nothing about forced pouches or class size.
  - id: e13
    type: selection
    passage: g8-phones-teach
    ask: What limits the evidence about Mr. Okoro’s shelf?
    right: His students are all volunteers.
    wrong:
      His class is unusually small.: The size of his class is not given.
      He has used it only briefly.: He has used it for two years.
      He has an aide to watch it.: No aide is mentioned.
    hint: Ask how his classroom might differ from others.
    why: His students “all asked to try it,” so unwilling students might behave differently.
  - id: e14
    type: selection
    passage: g8-pluto-planet
    ask: What evidence does the author offer that the official list does not match the way scientists really work?
    right: The word that they use in their papers
    wrong:
      The worlds that they compare with Pluto: The author does not say which worlds scientists compare with Pluto.
      The way that they treat other stars’ planets: The author does not discuss planets of other stars.
      The lessons that they give their students: Students are mentioned, but not what scientists teach them.
    hint: Find the words “whatever the official list may say.”
    why: Some scientists “still call Pluto a planet in their research papers.” This is relevant evidence, although using a word does not prove that it is the best one.
allow: [ schoolwide ]
