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
    right: Homework makes students more confident.
    wrong:
      Homework keeps parents better informed.: The author does not say that parents learn anything from it.
      Homework prepares students for college.: The author makes no claim about college.
      Homework teaches students to plan ahead.: The author makes no claim about planning.
    hints:
      - Find which of these the author actually claims.
      - Check whether any evidence follows it.
    why: She says that homework makes children surer of themselves but offers no evidence.
exercises:
  - id: e1
    passage: g6-keep-homework
    type: selection
    ask: What is the author’s main claim?
    right: Each teacher should decide how much to assign.
    wrong:
      Each student should be given a personal limit.: She notes different speeds but proposes no personal limits.
      The school should limit tasks rather than minutes.: She proposes no cap on the number of tasks.
      Each family should decide when to stop for the night.: She does not give the decision to families.
    hint: Compare her first paragraph with her last.
    why: She opens and closes by saying that the amount should be left to the teacher rather than to a fixed limit.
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
    why: Cooper’s review shows that the benefits level off, and Ms. Okoro’s classes show that shorter assignments can work. The claims about family fights and free evenings come with no evidence.
  - id: e3
    type: markdown_clickable_text
    ask: Choose the unsupported claim.
    pick: '{The late bus is popular, carrying forty riders a day.} {It helps clubs, whose membership has doubled since it began.} {*It is clearly the safest bus in the state.} {It is cheap, at a dollar per rider.}'
    wrong:
      The late: The count of forty riders a day is evidence that the bus is popular.
      It helps: The doubled membership is evidence that the bus helps clubs.
      It is cheap: The cost of a dollar per rider is evidence that the bus is cheap.
    hint: Look in each sentence for a fact that you could check.
    why: The claim about safety is unsupported. “Clearly” sounds sure, but it is not evidence.
  - id: e4
    passage: g6-crows
    type: selection
    ask: According to the passage, which finding weakens the claim that crows use cars to crack nuts?
    right: Traffic drew no extra crows to the road.
    wrong:
      Passing cars seldom hit any of the nuts.: The passage does not report how many nuts were run over.
      The nuts broke on the pavement alone.: The passage does not say how the nuts were broken.
      Crows also dropped nuts far from roads.: The passage describes only what happened at the road.
    hint: Find what the scientists in California compared.
    why: If crows were using cars, they should arrive when cars were coming, but they came just as often to an empty road.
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
    why: The fourteen points support nightly review, and the timed assignment shows that students work at different speeds. Fewer missing assignments show that the library helped, and the laundromat story shows a student with no quiet place.
  - id: e6
    passage: g6-homework
    type: selection
    ask: What does the survey show about the students who blamed homework?
    right: Most have dozed off in class.
    wrong:
      Most find Mondays the worst.: The survey does not rank the school days.
      Most finish it on the bus.: The survey does not report where the work is done.
      Most finish it at breakfast.: The survey says nothing about breakfast.
    hint: Find what is reported about the fifty students.
    why: Of the 50 students who blamed homework, 41 have nodded off during a lesson, so most have dozed off in class.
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
    right: It treats a popular view as proof.
    wrong:
      It judges everyone by one student.: The remark rests on no example at all.
      It pretends there are only two choices.: The remark sets up no pair of choices.
      It relies on a study that it never names.: The remark mentions no research.
    hint: Look at the reason that she gives.
    why: Her only support is that nearly everyone says so, and many people can be wrong.
  - id: e9
    passage: g6-tardigrades
    type: multi_selection
    ask: Which three details challenge the claim that tardigrades are indestructible?
    right:
      - Tiny animals eat them.
      - Full radiation killed most.
      - Long heating killed many.
    wrong:
      Sudden freezing killed many.: The passage reports no test of cold.
      Fast drying kills them.: The passage says that they survive drying and does not discuss its speed.
    hint: “Indestructible” means impossible to destroy. Look for cases in which tardigrades die.
    why: Predators, radiation, and heat can all kill them.
  - id: e10
    passage: g6-homework
    type: selection
    ask: Which new evidence would best support the claim about free evenings?
    right: Family dinners increased at a school with a limit.
    wrong:
      Library loans increased at a school with a limit.: The author does not predict more reading.
      Team sign-ups increased at a school with a limit.: The author does not predict more sports.
      Volunteer hours increased at a school with a limit.: The author does not predict more community service.
    hint: Find exactly what the author says that students would do.
    why: The author predicts shared family meals, so evidence about dinners fits the claim.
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
        right: Shorter homework can keep scores level.
        wrong:
          Shorter homework can push scores higher.: Check what happened to the average.
          Shorter homework helps weak students most.: Her results are not divided by kind of student.
          Shorter homework gets finished more often.: The essay does not say how many of her students finished.
      - type: selection
        ask: Which missing fact makes this evidence harder to judge?
        right: how many students took part
        wrong:
          how much work was cut: The essay says that thirty problems became twelve.
          how long the scores were tracked: The essay gives the average for a year and follows the students into ninth grade.
          how old the students were: The essay says that they were eighth graders.
    hint: Claim no more than the results show, and check which facts the paragraph gives.
    why: The test average stayed the same with less homework. The essay never says how many students she taught, though, and a small group would prove little.
  - id: e13
    passage: g6-keep-homework
    type: selection
    ask: Which fact would most weaken the fourteen-point evidence?
    right: Her morning classes always outscore her later ones.
    wrong:
      Her small classes always outscore her large ones.: She does not say that the two classes differed in size.
      Her older students always outscore her younger ones.: She does not say that the two classes differed in age.
      Her exam was easier last year than the year before.: Both groups took the exam in the same year.
    hint: Check which two groups she compares, and look for another cause of the gap.
    why: The nightly reviewers were her morning class, so the time of day could explain their lead.
  - id: e14
    passage:
      - g6-homework
      - g6-keep-homework
    type: selection
    ask: Which of the teacher’s concerns does the student’s plan address?
    right: Some classes do not meet every day.
    wrong:
      Some students work more slowly than others.: The student never explains how one hour would suit both fast and slow workers.
      Some limits have collapsed in the past.: The student mentions no earlier rule that failed.
      Some students have no quiet place to work.: The student says nothing about where homework is done.
    hint: Search the student’s essay for each point.
    why: The student would let classes that meet twice a week reserve ten minutes on the days between.
