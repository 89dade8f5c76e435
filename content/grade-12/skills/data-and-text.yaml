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
    why: The families were put off by fuel prices alone, whose effect shows where there was no charge.
  - id: a2
    figure: tutoring
    type: selection
    ask: Which claim does the chart support?
    right: Tutored students passed at higher rates in both courses.
    wrong:
      Most students in each course chose to be tutored.: No counts appear.
      Tutoring made the advanced course as easy as the other.: Its rates stay lower.
      More tutored than untutored students passed overall.: Rates are not counts.
    hints:
      - The bars show rates.
      - Compare within each course.
    why: The tutored rate is ten points higher in each.
exercises:
  - id: e1
    passage: g12-congestion
    type: selection
    ask: Which pair of changes refutes the mayor’s “further assertion”?
    right: Zone entries and transit trips
    wrong:
      Zone entries and entries in the other city: That pair tests her first claim, about the cause of the decline.
      Zone entries and crossing times: Speed does not show where the drivers went.
      Transit trips and crossing times: Neither gives the number of missing drivers.
    hint: State her second claim, and then find the two numbers that it says should match.
    why: She says that all the missing motorists took transit, but entries fell by 40,000 and transit trips rose by only 15,000.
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
    hint: Work out each change.
    why: Time fell 40 percent against 20; the bypass gained 12,000 against 40,000; air is not measured.
  - id: e4
    passage: g12-replication
    type: selection
    ask: Which study in this hypothetical set best matches the average pattern reported in 2015?
    text: "Effect sizes, original then repeated: W, 0.40 and 0.38; X, 0.60 and 0.30; Y, 0.20 and 0.40; Z, 0.50 and 0.05."
    right: X
    wrong:
      W: It barely shrinks.
      Y: It grows.
      Z: It shrinks far more.
    hint: Find what happened to effect sizes.
    why: Repeated effects averaged about half the originals.
  - id: e5
    passage: g12-dark-matter
    type: selection
    ask: Which hypothetical galaxy resembles those Rubin and Ford observed?
    text: "Orbital speeds, inner then outer stars: P, 220 and 110; Q, 210 and 205; R, 100 and 240; S, 180 and 20."
    right: Q
    wrong:
      P: That is roughly what visible matter predicts.
      R: They did not report a doubling.
      S: These outer stars lag greatly.
    hint: Separate the expectation from the finding.
    why: Outer stars moved about as fast as inner ones.
  - id: e6
    passage: g12-opinion
    type: selection
    ask: Which justice gains support from these later figures, and why?
    text: After the ruling, the fee became $600 for all. Permits for annual events went from 20 to 21; for weekly gatherings, from 300 to 90.
    right: Amadi, who expected frequent users to be priced out
    wrong:
      Whitlock, who expected frequent users to be priced out: Whitlock permits a uniform fee and makes no such forecast.
      Amadi, who expected the city’s costs to keep rising: The figures show permits, not costs.
      Whitlock, who expected wealthy groups to dominate: Whitlock makes no forecast about wealth.
    hint: Who made a forecast about fees?
    why: The dissent predicted that a weekly vigil would stay home.
  - id: e7
    figure: tutoring
    type: selection
    ask: A dean concludes that tutoring caused the gaps. What most needs to be known?
    right: How students came to be tutored
    wrong:
      Which course has more students: Size does not establish cause.
      How much the tutors were paid: Pay does not explain selection.
      Why the advanced course is harder: The gaps are within courses.
    hint: Could the groups have differed already?
    why: If keener students chose tutoring, the gap might appear without any effect.
  - id: e8
    passage: g12-living
    type: selection
    ask: Given these hypothetical figures, about how long should a law last on the pamphlet’s own reasoning?
    text: 'Share of the adults living at a law’s passage who survive: after 10 years, 88%; 20 years, 74%; 35 years, 49%; 45 years, 24%; 60 years, 2%.'
    right: 35 years
    wrong:
      20 years: That is his term, but on these figures his condition is not yet met.
      45 years: Three fourths is his figure for amendment, not for expiry.
      60 years: He does not wait for nearly all to die.
    hint: Find the reason that he gives for his term.
    why: A law should lapse when “the greater part” of those who consented have died, which here first happens at 35 years.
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
    ask: How does this hypothetical result bear on the passage?
    text: Positive findings made up 92% of a journal’s ordinary papers and 45% of those accepted before results were known.
    right: It fits the claim that outcomes influence what is printed.
    wrong:
      It fits the claim that effects depend on local context.: Context was not varied.
      It undercuts the claim that the cause need not be fraud.: Honest filtering explains it.
      It undercuts the claim that planning permits exploration.: Exploration was not measured.
    hint: What differs between the two routes?
    why: When results cannot affect acceptance, more negative ones appear.
  - id: e11
    passage: g12-opinion
    type: selection
    ask: Which hypothetical schedule shows the defect that the majority identifies?
    right: "Two rallies of 100 for two hours: $50 and $900"
    wrong:
      "Two-hour rallies of 100 and 1,800: $50 and $900": The fee tracks size.
      "One-hour rallies of 100 and 600: $50 and $300": The fee is proportioned to the number of marchers.
      "Two rallies of 100 for two hours: $900 and $900": High, but uniform.
    hint: Rule out the permitted grounds.
    why: With size and time equal, the gap points to the message.
  - id: e12
    figure: tutoring
    type: selection
    ask: Overall, tutored students passed at a lower rate than untutored ones. What would reconcile this with the chart?
    right: Tutored students were concentrated in the advanced course.
    wrong:
      Tutored students were concentrated in the introductory course.: That would raise their rate.
      Tutored students were far fewer in both courses alike.: An equal mix preserves their lead.
      Tutored students attended only some of their sessions.: The rates already reflect that.
    hint: An overall rate depends on the mix.
    why: A group mostly near 50 percent can trail one mostly near 80.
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
      The proportional rise in passing: That is an eighth versus a quarter.
      The proportional fall in failing: That is a half versus a sixth.
      The number of additional passes: Enrollments are unknown.
    hint: Compute each measure twice.
    why: Both gaps are ten points, though the ratios differ.
allow: [ consenters ]
