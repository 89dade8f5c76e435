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
  right: She reports how fast messages arrived.
  wrong:
    She notes how rare emergencies were.: She never counts emergencies.
    She warns that phones can spread panic.: She does not make this argument.
    She explains how fast pouches unlock.: She says nothing about unlocking them.
  hints: [Find the paragraph about parents., Notice what comes before and after “but.”]
  why: She shares the fear and then reports that messages took four minutes on average.
- id: a2
  type: selection
  passage: g8-phones-teach
  ask: Which point does the student concede?
  right: Lunch improved during the trial.
  wrong:
    Homework improved during the trial.: The letter does not mention homework.
    A shelf would be easy to cheat.: The student admits no flaw in the shelves.
    Most parents favored the pouches.: Parents’ opinions are not reported.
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
  right: More astronomers should have voted.
  wrong:
    The third test is loosely worded.: The author calls the line a sensible one.
    The change was poorly explained.: The author does not discuss how it was announced.
    The word “dwarf” sounds insulting.: The author denies that Pluto was insulted.
  hint: Find the words “That is true.”
  why: The author agrees that “a wider poll would have been wiser.”
- id: e3
  type: selection
  passage: g8-pluto-planet
  ask: How does the author respond to the fear of having too many planets?
  right: By agreeing that the list would be very long
  wrong:
    By agreeing that moons must be left off the list: The author accepts a total that includes moons.
    By sorting the list into a few easy families: No such grouping is offered.
    By showing that few bodies would be round enough: The author says that opponents have the number right.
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
  right: To offer a group for comparison
  wrong:
    To propose the next group for a trial: She wants pouches for the whole school.
    To show how early the habit begins: She does not discuss when habits form.
    To show that the benefits spread: That grade’s figures hardly moved.
  hint: Notice what that grade kept and what happened there.
  why: A grade with phones did not improve, which points to something special about the eighth grade.
- id: e6
  type: selection
  passage: g8-phones-teach
  ask: What weakness does the student find in the trial?
  right: Two things changed at once.
  wrong:
    The volunteers were already strong students.: The whole grade took part.
    The teachers knew what result was wanted.: The student does not question the teachers’ fairness.
    The novelty had no time to wear off.: The student does not raise the trial’s length.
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
  ask: Which of the author’s points adds least to the scientific case?
  right: What Pluto shares with a god
  wrong:
    What Pluto shares with Mars: This shows that scientists treat Pluto as a planet.
    What would happen to a distant Earth: This exposes a flaw in the rule.
    What tends to form inside round worlds: This explains why roundness matters.
  hint: Ask which point says nothing about what Pluto is like.
  why: Sharing a god’s name has no bearing on how a body should be classified.
- id: e9
  type: selection
  passage: g8-celeste
  ask: How does Account 1 deal with opposing explanations?
  right: It pokes fun at those who offer them.
  wrong:
    It lists them and picks the eeriest.: It never says what they are.
    It treats the lack of proof as disproof.: It does not discuss their proof at all.
    It quotes an official who rejected them.: The official is never said to have weighed them.
  hint: Reread its final sentence.
  why: Saying that scientists dislike mysteries attacks them instead of their reasoning.
- id: e10
  type: selection
  passage: g8-celeste
  ask: What is wrong with Account 1’s reasoning about the barrels?
  right: It assumes that somebody emptied them.
  wrong:
    It assumes that their fumes were deadly.: Only Account 2 mentions fumes.
    It assumes that they were loaded empty.: It blames thieves for the loss.
    It assumes that the crew drank from them.: It never accuses the crew of drinking.
  hint: Think of other ways for a barrel to become empty.
  why: Empty barrels do not prove theft, since they might have leaked.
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
  right: It says nothing about students’ learning.
  wrong:
    It covers only a few weeks of lessons.: He has used the shelf for two years.
    It comes from a class of older students.: The ages of his students are not given.
    It says nothing about the time it takes.: He reports thirty seconds.
  hint: Compare what is reported with what the board wants to improve.
  why: Quick collection in one classroom does not show that attention or scores improved.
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
allow: [schoolwide]
