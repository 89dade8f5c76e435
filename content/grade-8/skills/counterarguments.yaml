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
    right: She notes that classrooms have telephones.
    wrong:
      She notes that teachers can open the pouches.: She does not say who can unlock the pouches.
      She notes that phones distract in a crisis.: She does not discuss behavior during a crisis.
      She notes that no parent complained.: She reports nothing about complaints.
    hints:
      - Find the paragraph about parents.
      - Read what follows her admission that she understands.
    why: She points out that “every classroom has a working telephone.”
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
    why: The student admits to finishing a chapter “without losing my place.”
exercises:
  - id: e1
    type: markdown_clickable_text
    passage: g8-phones-away
    ask: Choose the evidence that is irrelevant to the teacher’s claim.
    pick: '{Referrals fell to thirty-three.} {Library borrowing nearly doubled.} {*The pouches come in school colors.} {One class finished a unit early.}'
    wrong:
      Referrals fell: Behavior bears on whether the policy works.
      Library borrowing: More reading is a possible benefit.
      One class: Saved time supports her case.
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
    right: By pointing to other long lists
    wrong:
      By proposing smaller groups: The author proposes no subgroups.
      By questioning the use of memorizing: The author never argues that memorizing is useless.
      By predicting that children will be thrilled: The author predicts no excitement.
    hint: Read what follows “They are right about the number.”
    why: The author notes that nobody limits the number of elements or rivers.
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
    right: Extra tutoring began at the same time.
    wrong:
      Classes shrank at the same time.: The student mentions no change in class size.
      The quizzes changed at the same time.: The student mentions no change in the quizzes.
      Prizes were offered at the same time.: The student mentions no prizes.
    hint: Reread the paragraph about the numbers.
    why: Daily tutoring began in the same month, so the pouches may not deserve the credit.
  - id: e7
    type: pairing
    passage: g8-pluto-right
    ask: Match each objection with the author’s reply.
    pairs:
      The vote was small.: Turnout does not alter the facts.
      Pluto has mountains.: Some moons are just as remarkable.
      Planets should keep their titles.: Ceres was usefully regrouped.
    hint: Find the reply that addresses the same issue.
    why: The author answers turnout with facts, scenery with moons and tradition with Ceres.
  - id: e8
    type: selection
    passage: g8-pluto-planet
    ask: Which of the author’s points adds least to the scientific case?
    right: Pluto was named by a child.
    wrong:
      Pluto shares a god’s name.: The author does not mention a god.
      Pluto has appeared on a stamp.: The author does not mention a stamp.
      Pluto has a heart-shaped mark.: The author does not mention that marking.
    hint: Check which of these points the author makes, and ask what it proves.
    why: The author notes that a girl suggested the name, which has no bearing on what Pluto is.
  - id: e9
    type: selection
    passage: g8-celeste
    ask: How does Account 1 dismiss the scientists?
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
    right: Students who missed tutoring gained as much as the rest.
    wrong:
      Students who owned no phone gained as much as the rest.: That would suggest some cause other than pouches, as the student argues.
      Students who slept the least gained as much as the rest.: The student makes no claim about sleep.
      Students who had new teachers gained as much as the rest.: The student does not credit new teachers.
    hint: Identify the student’s suspected cause, and imagine removing it.
    why: If scores rose equally without tutoring, tutoring cannot be the reason.
  - id: e12
    type: multi_selection
    passage: g8-phones-away
    ask: Choose the three concerns that the teacher acknowledges.
    right: [ Students need to learn self-control., Parents need to reach children., The trial was rather brief. ]
    wrong:
      The pouches are expensive.: She never mentions cost.
      Tutoring may explain the gains.: She never mentions tutoring.
    hint: Check each concern against her letter.
    why: She discusses self-control, emergencies and the short trial, but omits cost and tutoring.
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
    ask: The author stresses the small vote. Why does that fall short of proving the rule wrong?
    right: A small group can still reach a sound decision.
    wrong:
      The author admits that a later vote agreed.: No later vote is mentioned.
      The absent members were not planet experts.: The passage does not say what they studied.
      The petition drew only a handful of signers.: Hundreds of scientists signed it.
    hint: Separate how a rule was made from whether it works.
    why: Low turnout is a flaw in the process, not evidence about the definition itself.
allow: [ schoolwide ]
