id: g12-data-and-text
name: Weigh data against a written claim
strand: reading
chapter: Texts in Conversation
order: 28
standards:
  - RI.11-12.7
demo:
  - tell: Pin down the claim before reading the numbers.
    show: "Claim: the new signs cut crashes by half."
  - tell: Look for a comparison.
    show: "With signs: 40 → 20. Without signs: 40 → 30."
  - tell: Check whether the claim concerns a count, a rate or a cause.
    show: Both groups improved.
    reveal:
      Do the signs deserve all the credit?: Probably not. Half of the drop occurred without them.
assisted:
  - id: a1
    passage: g12-congestion
    type: selection
    ask: Which row bears most directly on the “understandable displeasure” of some families?
    right: Car entries, uncharged city
    wrong:
      Cars on the bypass: The displeasure is not attributed to traffic on the bypass.
      Transit trips into the zone: Transit trips do not show why anyone stopped driving.
      Car entries, charged zone: This row mixes the effect of the charge with other causes.
    hints:
      - Find what displeased the families.
      - Which row isolates that cause?
    why: The families were stopped by fuel prices, whose effect shows where there was no charge.
  - id: a2
    figure: tutoring
    type: selection
    ask: Which claim does the chart support?
    right: Tutored students passed at higher rates in both courses.
    wrong:
      Most students in each course chose to be tutored.: The chart gives pass rates, not how many students were tutored.
      Tutoring made the advanced course as easy as the other.: Even with tutoring, only 50 percent passed the advanced course, against 90 in the other.
      More tutored than untutored students passed overall.: A higher rate need not mean more students, since the groups may differ in size.
    hints:
      - The bars show rates.
      - Compare within each course.
    why: 'Tutored students passed at higher rates in both courses: 90 against 80 percent in one, and 50 against 40 in the other.'
exercises:
  - id: e1
    passage: g12-congestion
    type: selection
    ask: Which row of the table refutes the mayor’s “further assertion”?
    right: Minutes to drive across the zone
    wrong:
      Daily transit trips into the zone: The mayor makes no claim about how many drivers took transit.
      Daily cars on the bypass: The mayor makes no claim about traffic that went around.
      Daily car entries, similar uncharged city: That row tests her first claim, about the cause of the decline.
    hint: State her second claim as a number, and then find the row that should show it.
    why: She says that the trip takes half as long, which would be 15 minutes. The table shows a fall from 30 to 18.
  - id: e2
    passage: g12-congestion
    type: selection
    ask: On the writer’s reasoning, about how many fewer daily entries are due to the charge?
    right: 30,000
    wrong:
      35,000: This subtracts the other city’s count; apply its rate instead.
      25,000: This subtracts the transit gain, which shows where drivers went.
      28,000: This subtracts the bypass gain, which shows where drivers went.
    hint: Ask what share of the drivers would have stayed away regardless.
    why: The other city lost 5 percent. That share of 200,000 is 10,000, which leaves 30,000 of the 40,000.
  - id: e3
    passage: g12-congestion
    type: table_with_dropdown
    ask: Judge each claim by the table alone.
    columns:
      - Claim
      - Verdict
    choices:
      - Supported
      - Contradicted
      - Not addressed
    rows:
      Crossing time fell proportionally more than entries.: Supported
      The bypass absorbed most of the lost entries.: Contradicted
      Air quality improved downtown.: Not addressed
    hint: Look for a row that bears on each claim, and work out the change from before to after.
    why: Crossing time fell 40 percent and entries only 20, which supports that claim. The bypass gained just 12,000 of the 40,000 lost entries, and no row measures air quality.
  - id: e4
    passage: g12-memo
    type: selection
    ask: Each of these hypothetical colleges doubled one figure. Which result counts against the office’s claim about tuition?
    text: |
      | College | What doubled | Change in what families would pay |
      | --- | --- | --- |
      | W | Applicants rejected | 0% |
      | X | Football games won | 0% |
      | Y | Spending on dormitories | 0% |
      | Z | Graduates’ starting pay | 0% |
    right: College X
    wrong:
      College W: The office does not link tuition to how hard it is to get in.
      College Y: The office makes no claim about student housing.
      College Z: The office mentions employers, but not what they pay.
    hint: Find the claim in the last paragraph, and ask what it predicts for each row.
    why: The office says that families pay “in proportion to the victories of our football team.” College X doubled its victories, and they would pay no more.
  - id: e5
    passage: g12-dark-matter
    type: selection
    ask: Each of these hypothetical surveys finds the same share of missing mass in all its measurements. Which would this writer find most impressive?
    text: |
      | Survey | Objects measured | Telescopes | Research teams | Billions of years spanned |
      | --- | --- | --- | --- | --- |
      | P | 900 | 2 | 2 | 1 |
      | Q | 100 | 2 | 2 | 9 |
      | R | 100 | 18 | 2 | 1 |
      | S | 100 | 2 | 18 | 1 |
    right: Survey Q
    wrong:
      Survey P: It has the most objects, but the writer does not stress the size of a sample.
      Survey R: It has the most telescopes, but the writer does not compare instruments.
      Survey S: It has the most teams, but the writer’s “witnesses” are not people.
    hint: Find what the third paragraph ranks highest, and then find the matching column.
    why: The writer is most impressed that the evidence comes from “epochs billions of years apart.” Survey Q spans by far the most time.
  - id: e6
    passage: g12-opinion
    type: selection
    ask: Which of these hypothetical changes would best bear out the dissent’s forecast?
    text: |
      After the ruling, Elmhaven set one higher fee for every demonstration and tracked its permits for a year.
    right: Permits for newly formed groups fell from 40 to 8.
    wrong:
      Permits for low-income groups fell from 40 to 8.: Amadi expects even the humblest established club to manage the fee.
      Permits for unpopular groups fell from 40 to 8.: Amadi expects “a perfect equality among opinions.”
      Permits for very large groups fell from 40 to 8.: A group with many members could collect the fee most easily.
    hint: Ask who, according to Amadi, will be unable to raise the money.
    why: Amadi predicts that “a cause that must be heard before it has any members will stay home.”
  - id: e7
    figure: tutoring
    type: selection
    ask: A dean concludes that tutoring caused the gaps. What most needs to be known?
    right: How students came to be tutored
    wrong:
      Which course has more students: The size of a course does not show what caused the gap within it.
      How much the tutors were paid: The tutors’ pay would not show whether the two groups were alike to begin with.
      Why the advanced course is harder: The gaps are within each course, so a difference between courses cannot explain them.
    hint: Could the groups have differed already?
    why: The dean needs to know how students came to be tutored. If keener students chose it, the gaps could appear even if tutoring did nothing.
  - id: e8
    passage: g12-living
    type: selection
    ask: Given these hypothetical figures, about how long should a law last on the pamphlet’s own reasoning?
    text: |
      | Years since passage | Its legislators out of office | Voters who have come of age since | Its original voters dead |
      | --- | --- | --- | --- |
      | 8 | 55% | 22% | 10% |
      | 22 | 90% | 53% | 32% |
      | 34 | 99% | 74% | 52% |
      | 46 | 100% | 90% | 76% |
    right: 46 years
    wrong:
      8 years: Most of the legislators are gone by then, but his rule does not count legislators.
      22 years: Most voters are new by then, but his rule does not count newcomers.
      34 years: This is near his own term, but on these figures his condition is not yet met.
    hint: Find the reason that he gives for his term. It tells you which column to use and what share to look for.
    why: A law should lapse when “some three in four” of those who consented have died. In the last column, that happens at 46 years.
  - id: e9
    passage: g12-congestion
    type: selection
    ask: Which claim made in the essay cannot be checked against its table?
    right: Parking is easier to find.
    wrong:
      Buses now keep better time.: The essay says nothing about bus schedules.
      Collisions have become rarer.: The essay makes no claim about collisions.
      Ambulances now arrive sooner.: The essay never mentions ambulances.
    hint: Find the claim in the essay, and then look for a row.
    why: The essay says that drivers “find parking easier,” but no row measures parking.
  - id: e10
    passage: g12-replication
    type: selection
    ask: How does this hypothetical result bear on the account in the second paragraph?
    text: |
      Positive findings made up 90% of a field’s published papers. After its journals began printing every paper submitted, the share was 89%.
    right: It fits, since dull results were said to go unwritten.
    wrong:
      It fits, since dull results were said to be altered.: The passage says that nobody need have lied.
      It conflicts, since editors were said to reject dull results.: Check whether the other nineteen studies ever reach an editor.
      It conflicts, since chance was said to yield few false results.: A few false results can fill a journal if the others never appear.
    hint: Ask at what stage the nineteen laboratories’ findings drop out of sight.
    why: The nineteen “never get around to writing up their findings.” Printing everything submitted cannot help if those papers are never submitted.
  - id: e11
    passage: g12-opinion
    type: selection
    ask: Whose account of Ms. Varga’s bill does this hypothetical evidence undercut?
    text: |
      Ten police chiefs, five for closing the stadium and five against, estimated the cost of Ms. Varga’s rally. Every estimate fell between $8,800 and $9,200.
    right: The dissent’s, which puts it down to a miscalculation
    wrong:
      The dissent’s, which puts it below the true cost: Amadi thinks that the bill should never have been sent, not that it was too low.
      The majority’s, which puts it down to the chief’s bias: The court does not question the chief’s sincerity.
      The majority’s, which treats it as an arbitrary guess: The court objects to what the estimate measures, not to its precision.
    hint: Compare the estimates with the actual bill. Then find how each justice explains its size.
    why: Amadi says that a chief who had “checked his arithmetic” would never have sent the bill, yet ten others reach the same figure. The majority would expect this, since all are pricing the same anger.
  - id: e12
    figure: tutoring
    type: selection
    ask: Overall, tutored students passed at a lower rate than untutored ones. What would reconcile this with the chart?
    right: Tutored students were concentrated in the advanced course.
    wrong:
      Tutored students were concentrated in the introductory course.: That would pull their overall rate toward 90 percent and widen their lead.
      Tutored students were far fewer in both courses alike.: With the same mix of courses, a smaller group would still have the higher rate.
      Tutored students attended only some of their sessions.: The rates in the chart already include any missed sessions.
    hint: An overall rate lies nearest the course that holds most of the group. Try each case.
    why: If most tutored students took the advanced course, their overall rate would be near 50 percent, while the untutored rate could be near 80.
  - id: e13
    passage: g12-congestion
    type: selection
    ask: A reader adds the transit and bypass gains and says that 13,000 trips must have been canceled. Which fact in the essay, missing from the table, undermines this?
    right: More people now cycle.
    wrong:
      More people now share cars.: The essay reports no sharing of cars.
      More people now walk.: The essay reports no rise in walking.
      More people now drive in after hours.: The essay mentions no free hours.
    hint: What else have the missing motorists done?
    why: Some have “taken to bicycles,” and the table does not count those trips.
  - id: e14
    figure: tutoring
    type: selection
    ask: A report says that tutoring is associated with “the same benefit” in both courses. By which measure is that true?
    right: The percentage-point gap in passing
    wrong:
      The proportional rise in passing: Passing rises by an eighth in one course and by a quarter in the other.
      The proportional fall in failing: Failing falls by a half in one course and by a sixth in the other.
      The number of additional passes: The chart gives no enrollments, so the number of passes is unknown.
    hint: Work out each measure for both courses, and see whether the two results match.
    why: 'The gap is ten percentage points in each course: 90 minus 80, and 50 minus 40.'
allow: [ consenters ]
