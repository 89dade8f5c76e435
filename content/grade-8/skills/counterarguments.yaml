id: g8-counterarguments
name: Evaluate claims and counterclaims
strand: reading
chapter: Weighing Arguments
order: 16
standards: [RI.8.6, RI.8.8]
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
  ask: How does the teacher answer the worry about emergencies?
  right: She sympathizes and then gives data.
  wrong:
    She dismisses it as very unlikely.: She calls it a serious concern.
    She offers to unlock phones at lunch.: She wants them locked all day.
    She quotes a parent who changed sides.: No parent is quoted.
  hints: [Find the paragraph about parents., Notice what comes before and after “but.”]
  why: She shares the fear and then reports that messages took four minutes on average.
- id: a2
  type: selection
  passage: g8-phones-teach
  ask: Which point does the student concede?
  right: Lunch improved during the trial.
  wrong:
    The pouches were inexpensive.: The student objects to their price.
    The office was reliably quick.: The student describes a long delay.
    Tutoring made little difference.: The student suspects that it mattered.
  hints: [A concession helps the other side., Look for the word “admit.”]
  why: The student admits that lunch was more fun without phones.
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
  right: Too few astronomers were consulted.
  wrong:
    The third rule is too hard to measure.: This objection is never raised.
    Glaciers should qualify a world.: The author rejects that test.
    Ceres was treated unjustly.: The author approves of that change.
  hint: Find the words “That is true.”
  why: The author agrees that “a wider poll would have been wiser.”
- id: e3
  type: selection
  passage: g8-pluto-planet
  ask: How does the author respond to the fear of having too many planets?
  right: By accepting the total but denying that it matters
  wrong:
    By showing that opponents have miscounted the bodies: The author says they are right.
    By proposing to leave the moons off the list: Moons are included.
    By offering a method for memorizing the names: No method is offered.
  hint: Read what is said about chemists.
  why: The author grants the number and argues that convenience should not limit science.
- id: e4
  type: text_drag_and_sort
  passage: g8-phones-teach
  ask: Sort the student’s support.
  groups:
    Relevant and specific: [The survey of 180 students, The price of the pouches]
    Relevant but vague: [The opinion of “everyone I have talked to”]
    Irrelevant: [Mr. Okoro’s sense of humor]
  hint: Ask first whether it bears on the policy, and then whether it could be checked.
  why: The survey and price can be checked, “everyone” is uncounted, and humor has no bearing on phones.
- id: e5
  type: selection
  passage: g8-phones-away
  ask: Why does the teacher mention the seventh grade?
  right: To suggest that the change was not schoolwide
  wrong:
    To show that younger students behave far worse: She does not rank the grades.
    To propose the next group for a short trial: She wants a rule for everyone.
    To admit that the pouches sometimes fail: That grade had no pouches.
  hint: Notice what that grade kept and what happened there.
  why: A grade with phones did not improve, which points to something special about the eighth grade.
- id: e6
  type: selection
  passage: g8-phones-teach
  ask: What weakness does the student find in the trial?
  right: Two things changed at once.
  wrong:
    The scores were misreported.: The student calls them accurate.
    The quizzes were made easier.: The quizzes’ difficulty is not mentioned.
    Many students hid their phones.: No cheating is described.
  hint: Ask what else began that month.
  why: Tutoring began along with the pouches, so either could explain the gains.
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
  ask: Which point adds least to the author’s scientific case?
  right: The origin of Pluto’s name
  wrong:
    The layering of round worlds: This justifies the proposed definition.
    The effect of orbital distance: This is the main objection to the rule.
    The comparisons made with Mars: These show how scientists really work.
  hint: Ask which point says nothing about what Pluto is like.
  why: Sharing a god’s name has no bearing on how a body should be classified.
- id: e9
  type: selection
  passage: g8-celeste
  ask: How does Account 1 deal with opposing explanations?
  right: It mocks the people who offer them.
  wrong:
    It tests them against the ship’s log.: It never says what they are.
    It grants that they are partly right.: It concedes nothing.
    It cites an expert who disproved them.: No such proof is offered.
  hint: Reread its final sentence.
  why: Saying that scientists dislike mysteries attacks them instead of their reasoning.
- id: e10
  type: selection
  passage: g8-celeste
  ask: What is wrong with Account 1’s reasoning about the barrels?
  right: It treats one possible cause as proven.
  wrong:
    It gives the wrong number of empty ones.: Both accounts say nine.
    It relies on the word of the thieves.: No thieves were ever found.
    It confuses the cargo with the food.: Food is not linked to the barrels.
  hint: Think of other ways for a barrel to become empty.
  why: Empty barrels do not prove theft, since they might have leaked.
- id: e11
  type: selection
  passage: g8-phones-teach
  ask: Which new finding would most weaken the student’s explanation of the higher scores?
  right: Students who missed tutoring gained just as much.
  wrong:
    Students who attended tutoring gained the most.: This would strengthen it.
    Students said that they preferred shelves to pouches.: A preference does not explain scores.
    Students in other towns also receive tutoring.: This tells nothing about its effect here.
  hint: Identify the student’s suspected cause, and imagine removing it.
  why: If scores rose equally without tutoring, tutoring cannot be the reason.
- id: e12
  type: multi_selection
  passage: g8-phones-away
  ask: Choose the three concerns that the teacher acknowledges.
  right: [Students need to learn self-control., Parents need to reach children., The trial was rather brief.]
  wrong:
    The pouches are expensive.: She never mentions cost.
    Tutoring may explain the gains.: She never mentions tutoring.
  hint: Check each concern against her letter.
  why: She discusses self-control, emergencies and the short trial, but omits cost and tutoring.
- id: e13
  type: selection
  passage: g8-phones-teach
  ask: Why is the evidence about Mr. Okoro’s shelf insufficient?
  right: It shows speed but no effect on learning.
  wrong:
    It comes from a trial lasting just one week.: He has used it for two years.
    It concerns a teacher at another school.: He works in the same building.
    It leaves out how long collection takes.: That figure is given.
  hint: Compare what is reported with what the board wants to improve.
  why: Quick collection in one classroom does not show that attention or scores improved.
- id: e14
  type: selection
  passage: g8-pluto-planet
  ask: The author stresses the small vote. Why does that fall short of proving the rule wrong?
  right: A small group can still reach a sound decision.
  wrong:
    The absent members later approved it by mail.: No later vote is mentioned.
    The petition was signed in support of the rule.: The petition opposed it.
    Most of the members did in fact cast a ballot.: About four hundred of nine thousand voted.
  hint: Separate how a rule was made from whether it works.
  why: Low turnout is a flaw in the process, not evidence about the definition itself.
allow: [schoolwide]
