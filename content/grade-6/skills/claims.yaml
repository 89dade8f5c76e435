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
    right: Homework cuts into sleep.
    wrong:
      Homework causes family arguments.: The author offers only “as everybody knows.”
      Homework crowds out exercise.: No facts about exercise are given.
      Homework keeps students from reading.: No facts about reading are given.
    hints:
      - Find each claim in the essay.
      - Look for numbers beside it.
    why: A survey of 120 students backs the claim about sleep.
  - id: a2
    passage: g6-keep-homework
    type: selection
    ask: Which claim has no support?
    right: Homework builds character.
    wrong:
      Spaced study aids memory.: Experiments are cited.
      Work speeds vary widely.: She timed a class.
      A study space helps.: She gives the library’s results.
    hints:
      - Locate each claim.
      - Check whether facts or just more claims follow it.
    why: The character claim is followed only by another unproved statement.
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
    ask: What does the survey actually show?
    right: Fifty students blame homework for short sleep.
    wrong:
      Seventy-eight students blame homework for short sleep.: That number counts all the short sleepers.
      Fifty students sleep less than nine hours.: That is only part of the group who sleep so little.
      Seventy-eight students work over an hour nightly.: The survey did not measure homework time.
    hint: Match each number with its group.
    why: Of the 78 short sleepers, 50 named homework as the main reason.
  - id: e7
    passage: g6-pompeii
    type: selection
    ask: What supports the claim that uncovering the town endangers it?
    right: A building collapsed after heavy storms.
    wrong:
      Thieves carried off paintings.: The text mentions no theft.
      Roots cracked the ancient walls.: The roots left useful hollows.
      Early diggers smashed the jars.: The jars were found with food traces in them.
    hint: Look for harm that followed digging.
    why: The 2010 collapse shows what weather does to exposed ruins.
  - id: e8
    passage: g6-keep-homework
    type: selection
    ask: What is wrong with the remark about video games?
    right: It guesses at her opponents’ motives.
    wrong:
      It treats one student as typical of all.: She points to no particular student.
      It assumes that games harm memory.: She says nothing about what games do.
      It offers only two choices when more exist.: She sets out no pair of choices.
    hint: Ask how she could know this.
    why: She assumes a selfish motive rather than answering the students’ reasons.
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
    ask: Why does the author say that refrigerators “might” become unnecessary?
    right: The method has been tried only in a laboratory.
    wrong:
      The method has protected drugs for only a few days.: No length of time is given.
      The proteins are still too costly to produce.: Cost is not mentioned.
      The proteins break down in very hot places.: The heat study tested animals, not medicines.
    hint: Ask how far the research has gone.
    why: Laboratory results support a possibility, so the author avoids a promise.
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
