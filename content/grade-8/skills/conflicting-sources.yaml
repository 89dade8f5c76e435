id: g8-conflicting-sources
name: Weigh conflicting sources and formats
strand: reading
chapter: Weighing Arguments
order: 17
standards: [RI.8.9, RI.8.7]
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
  right: Whether the lifeboat was aboard
  wrong:
    When the log was last written in: Both give November 25.
    How many barrels were empty: Both say nine.
    Whether a stained sword was found: Both mention it.
  hints: [Check each detail in Account 1., Look for one that Account 2 directly denies.]
  why: One says that the lifeboat hung in place, and the other says it was missing.
- id: a2
  type: selection
  passage: [g8-pluto-right, g8-pluto-planet]
  ask: What do both authors accept?
  right: Pluto is smaller than our moon.
  wrong:
    Roundness is a sufficient test.: The first author requires more.
    The 2006 rule is sensible.: The second author attacks it.
    Some moons should be planets.: The first is content to call them moons.
  hints: [Shared points are usually facts., Look for a comparison made in both.]
  why: Both state that Pluto is smaller than our moon, though they draw different lessons.
exercises:
- id: e1
  type: table_with_dropdown
  passage: g8-celeste
  ask: How do the accounts relate on each point?
  columns: [Point, Relationship]
  choices: [They agree, They conflict on fact, They conflict on interpretation]
  rows:
    The date of the last entry: They agree
    What was on the table: They conflict on fact
    What the empty barrels suggest: They conflict on interpretation
  hint: Separate what was observed from what it is taken to mean.
  why: The date matches, the table is described differently, and the same barrels are explained in two ways.
- id: e2
  type: selection
  passage: g8-celeste
  ask: What best justifies trusting Account 2 on the ship’s condition?
  right: It draws on sworn eyewitnesses.
  wrong:
    It quotes the captain’s own letters.: No letters are quoted.
    It follows a famous author’s version.: It treats that version as fiction.
    It settles why the people left.: It admits that it cannot.
  hint: Look for where its details come from.
  why: It relies on the testimony of the sailors who found the ship.
- id: e3
  type: selection
  passage: [g8-phones-away, g8-phones-teach]
  ask: What do the writers dispute about the quiz scores?
  right: What caused the rise
  wrong:
    How large the rise was: Both say four points.
    Which grade was tested: Both name the eighth.
    How long the gain lasted: Neither reports later scores.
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
  passage: [g8-pluto-right, g8-pluto-planet]
  ask: Sort the points by where they appear.
  groups:
    “Pluto Found Its Family” only: [Ceres was reclassified., Tombaugh spotted Pluto.]
    “Judge a World by What It Is” only: [Scientists signed a petition., Pluto has a blue haze.]
    Both: [About four hundred voted., Pluto has glaciers.]
  hint: Each author tends to omit what helps the other.
  why: Both report the turnout and glaciers, but each selects other facts to suit a claim.
- id: e6
  type: selection
  passage: g8-railroad
  ask: What risk of photographs as evidence does the passage illustrate?
  right: They can seem complete when they are not.
  wrong:
    They can be altered after they are taken.: No alteration is described.
    They can fade until faces are unreadable.: Fading is not the problem.
    They can be labeled with an incorrect date.: The date is not disputed.
  hint: Reread the third sentence.
  why: The picture “seems to show everyone who mattered” while leaving out most western workers.
- id: e7
  type: selection
  passage: [g8-phones-away, g8-phones-teach]
  ask: How could both writers be right about message delays?
  right: One gives an average and the other a single case.
  wrong:
    One describes the trial and the other a later year.: Both describe the trial.
    One times the office and the other times a teacher.: Both refer to the office.
    One reports a goal and the other reports a result.: Both report what happened.
  hint: Read the words around “four” and “forty.”
  why: A four-minute average can include one forty-minute wait.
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
  right: Its labels name just one difference between the grades.
  wrong:
    Its bars exaggerate how far the eighth grade’s total fell.: The student accepts the numbers.
    Its figures come from an unfair student council survey.: The survey concerned family duties.
    Its two grades were counted over unequal periods.: Both cover twelve weeks.
  hint: Recall what else only the eighth grade received.
  why: The chart mentions pouches but not tutoring, so pouches seem to be the sole cause.
- id: e10
  type: selection
  passage: [g8-pluto-right, g8-pluto-planet]
  ask: Which question lies at the root of the disagreement?
  right: Should surroundings help define a planet?
  wrong:
    Has Pluto’s mass been measured correctly?: Neither disputes its mass.
    Has Pluto really cleared its neighborhood?: Neither claims that it has.
    Should the public be allowed to vote?: Neither proposes a public vote.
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
  ask: A teacher will demonstrate the 1974 study. What advantage has a film with questions over this article?
  right: Students could experience the error themselves.
  wrong:
    Students could learn how police lineups changed.: The article covers that, and the film would not.
    Students could compare results of three studies.: That is a strength of the article.
    Students could see where the glass had broken.: The film had no broken glass.
  hint: Think about what the original volunteers did.
  why: Watching and answering lets students feel a memory shift rather than just read about it.
- id: e13
  type: selection
  passage: g8-celeste
  ask: Both accounts mention the suspicious official. How does Account 1 mislead?
  right: It omits the test that undercut him.
  wrong:
    It invents his belief in a violent crime.: Account 2 confirms that belief.
    It names him as the ship’s finder.: It says only that he found a sword.
    It claims that he changed his mind.: It calls him convinced.
  hint: A true statement can mislead by stopping early.
  why: Account 1 reports the stains but not the finding that they were not blood.
- id: e14
  type: selection
  passage: [g8-phones-away, g8-phones-teach]
  ask: On which point do the writers agree while drawing opposite conclusions?
  right: Phones can be very hard to resist.
  wrong:
    Pouches are cheaper than shelves.: Neither writer says this.
    Teachers should each set a rule.: Both want one rule for the school.
    Tutoring helped the eighth grade.: The teacher does not mention it.
  hint: Compare the Sirens with the shallow end.
  why: Both grant the temptation, but one would remove it and the other would practice facing it.
