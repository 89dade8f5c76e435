id: g6-claims
name: Tell supported from unsupported claims
strand: reading
chapter: Ideas and Claims
order: 17
standards:
  - RI.6.8
demo:
  - tell: A **claim** is a statement that an author wants you to accept. A supported claim comes with reasons and evidence.
  - tell: Evidence can be checked. Words such as “obviously” cannot take its place.
    show: |
      A. The new light helps: crashes fell from nine to two.
      B. Obviously, everyone loves the new light.
    reveal:
      Which claim is supported?: Claim A is supported, because it offers figures.
  - tell: Evidence must also fit the claim.
    show: |
      Claim: The pool is too cold.
      Evidence: It opened in 1990.
    reveal:
      Does it fit?: No, its age tells us nothing about its temperature.
assisted:
  - id: a1
    passage: g6-homework
    type: selection
    ask: Which claim does the author support with evidence?
    right: Homework tempts students to copy.
    wrong:
      Homework makes backpacks too heavy.: The essay never discusses backpacks.
      Homework keeps students out of clubs.: The essay gives no facts about clubs.
      Homework makes students late to school.: The essay gives no facts about lateness.
    hints:
      - Look for the numbers in the essay.
      - Ask what each number counts.
    why: The author reports that 32 students admitted borrowing answers.
  - id: a2
    passage: g6-keep-homework
    type: selection
    ask: Which claim does the author make with no support?
    right: Homework teaches students to plan ahead.
    wrong:
      Homework keeps parents informed.: The author makes no claim about parents.
      Homework prepares students for college.: The author makes no claim about college.
      Homework makes students more confident.: The author makes no claim about confidence.
    hints:
      - Find which of these the author actually claims.
      - Check whether any evidence follows it.
    why: She says that homework helps children organize the coming week but offers no evidence.
exercises:
  - id: e1
    passage: g6-keep-homework
    type: selection
    ask: What is the author’s main claim?
    right: A fixed time limit on homework would be unwise.
    wrong:
      Homework should be judged by effort.: She never discusses grading effort.
      Schools owe students a place to study.: That answers one objection only.
      Short daily review beats cramming.: That is one reason, not the main claim.
    hint: Find what all her reasons point toward.
    why: Every reason supports her statement that a one-hour limit would be a mistake.
  - id: e2
    passage: g6-homework
    type: text_drag_and_sort
    ask: Sort the claims by how the essay treats them.
    groups:
      Supported:
        - Benefits level off.
        - Shorter assignments can work.
      Unsupported:
        - Homework is the top cause of family fights.
        - Students would use free evenings well.
    hint: Look for a study or result behind each.
    why: Cooper and Ms. Okoro supply evidence, while the other claims are merely asserted.
  - id: e3
    type: markdown_clickable_text
    ask: Choose the unsupported claim.
    pick: '{The late bus is popular, carrying forty riders a day.} {It helps clubs, whose membership has doubled since it began.} {*It is clearly the safest bus in the state.} {It is cheap, at a dollar per rider.}'
    wrong:
      The late: A rider count supports this.
      It helps: Membership figures support this.
      It is cheap: A cost supports this.
    hint: Look for confidence without facts.
    why: “Clearly” is all that is offered for the safety claim.
  - id: e4
    passage: g6-crows
    type: selection
    ask: Which claim does the evidence in the text weaken?
    right: Crows use cars as tools.
    wrong:
      Crows remember faces.: The mask study supports it.
      Crows make their own tools.: The hooks support it.
      Crows learn from each other.: The youngsters support it.
    hint: Find the story that did not survive testing.
    why: Crows dropped nuts no more often when cars approached.
  - id: e5
    passage: g6-keep-homework
    type: pairing
    ask: Match each point with its support.
    pairs:
      Nightly review pays off.: a fourteen-point difference
      An hour is not equal for all.: a timed assignment
      Providing space works.: fewer missing assignments
      Some lack a quiet place.: one former student’s story
    hint: Find the evidence nearest each point.
    why: Scores, timings, library results, and an anecdote each back a different point.
  - id: e6
    passage: g6-homework
    type: selection
    ask: What does the survey show about the students who blamed homework?
    right: Most start it after dinner.
    wrong:
      Most find Mondays the worst.: The survey does not compare days of the week.
      Most have dozed off in class.: The survey reports short nights but no naps in class.
      Most finish it at breakfast.: The survey says nothing about mornings.
    hint: Find what is reported about the fifty students.
    why: Of the 50, 41 cannot begin until supper is over.
  - id: e7
    passage: g6-pompeii
    type: selection
    ask: Besides the collapse, what evidence shows that uncovering the town endangers it?
    right: Tourists have carried off fragments.
    wrong:
      Old copies show art that has faded.: The author mentions no old copies.
      Weeds have pushed mosaics apart.: The author mentions no weeds.
      Backpacks have scraped painted walls.: The author mentions no backpacks.
    hint: Reread the paragraph about exposure.
    why: Visitors have mailed back bits of tile that they pocketed.
  - id: e8
    passage: g6-keep-homework
    type: selection
    ask: What is wrong with the remark about video games?
    right: It guesses at her opponents’ motives.
    wrong:
      It judges everyone by one student.: The remark rests on no example at all.
      It pretends there are only two choices.: The remark sets up no pair of choices.
      It treats a popular view as proof.: The remark does not appeal to what most people believe.
    hint: Ask how the author could know this.
    why: She assumes that students want more games, with no evidence of their reasons.
  - id: e9
    passage: g6-tardigrades
    type: multi_selection
    ask: Which three details challenge the claim that tardigrades are indestructible?
    right:
      - Tiny animals eat them.
      - Full radiation killed most.
      - Long heating killed many.
    wrong:
      They lose nearly all their water.: They survive this.
      They stop moving and growing.: This protects them.
    hint: Look for cases in which they die.
    why: Predators, radiation, and heat can all kill them.
  - id: e10
    passage: g6-homework
    type: selection
    ask: Which new evidence would best support the claim about free evenings?
    right: Reading rose at a school that set a limit.
    wrong:
      Doctors recommend daily exercise.: Advice does not show what students do.
      The library owns many new novels.: Available books may go unread.
      Many students dislike long assignments.: This says nothing about free time.
    hint: The claim predicts behavior.
    why: Results from a similar school would show what students really do with the time.
  - id: e11
    passage: g6-tardigrades
    type: selection
    ask: Which reason does the author give for saying only that refrigerators “might” become unnecessary?
    right: Safety for patients must be shown.
    wrong:
      Each drug may behave differently.: The author does not compare different drugs.
      The proteins could cost too much.: The author does not discuss price.
      Years of storage must be tested.: The author does not discuss storage tests.
    hint: Read what must happen first.
    why: Doctors must first be sure that the proteins harm nobody.
  - id: e12
    passage: g6-homework
    parts:
      - type: selection
        ask: Which claim do Ms. Okoro’s results support?
        right: Less work need not lower scores.
        wrong:
          Less work raises scores.: Check what happened to the average.
          Math needs the most practice.: No subjects are compared.
          Students prefer harder problems.: Preferences were not measured.
      - type: selection
        ask: What limits this evidence?
        right: It comes from one teacher.
        wrong:
          It includes no test results.: The test average is reported.
          It comes from long ago.: It dates from last spring.
          It ignores who finished.: Completion is reported.
    hint: Claim no more than the results show.
    why: Scores held steady, but one teacher’s classes may not represent all classes.
  - id: e13
    passage: g6-keep-homework
    type: selection
    ask: Which fact would most weaken the fourteen-point evidence?
    right: The nightly reviewers also had tutors.
    wrong:
      The nightly reviewers also slept less.: Less sleep would not explain higher scores.
      The other students had easier exams.: That would make the reviewers’ lead more impressive.
      The gap was smaller on the midterm exam.: A growing gap fits her point about steady review.
    hint: Look for another cause of the gap.
    why: Tutoring, rather than nightly review, could explain the higher scores.
  - id: e14
    passage:
      - g6-homework
      - g6-keep-homework
    type: selection
    ask: Which of the teacher’s points does the student leave unanswered?
    right: Students work at different speeds.
    wrong:
      Students need enough practice.: The Okoro example addresses this.
      Some homework improves scores.: The student accepts this through Cooper.
      Assignments should be chosen with care.: The twelve chosen problems address this.
    hint: Search the student’s essay for each point.
    why: The student never explains how one hour would suit both fast and slow workers.
