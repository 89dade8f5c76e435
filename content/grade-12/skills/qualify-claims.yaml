id: g12-qualify-claims
name: Fit a claim to its evidence
strand: language
chapter: Writing for College
order: 23
standards:
  - L.11-12.3
  - L.11-12.5.b
demo:
  - tell: A claim should match its evidence in scope, certainty and cause.
    show: "Evidence: in one school, nappers scored higher."
  - tell: Remove what was not shown.
    show: |-
      Too strong: naps raise scores.

      Fitting: napping was linked to higher scores there.
  - tell: Do not hedge what is known.
    show: It may possibly be that some ice melts when heated.
    reveal:
      What is wrong?: It treats a certainty as a guess.
assisted:
  - id: a1
    type: selection
    ask: Which claim best fits the evidence?
    text: A survey finds that people who own more books earn more.
    right: Book ownership is associated with income.
    wrong:
      Buying books tends to raise one’s income.: This asserts cause.
      High pay probably encourages reading.: Reading was not measured.
      Books may have no relation to income.: A relation was found.
    hints:
      - Was anything manipulated?
      - A survey shows what goes together.
    why: Only an association was shown.
  - id: a2
    type: selection
    ask: Which claim best fits the evidence?
    text: A compound shrank tumors in mice.
    right: It merits study as a possible treatment.
    wrong:
      It is likely to shrink most human tumors.: Humans were not tested.
      It lengthens the lives of mice with tumors.: Survival was not measured.
      It might conceivably affect tumors in mice.: This hedges a finding.
    hints:
      - Who was tested?
      - Avoid both leaps and needless doubt.
    why: The result justifies inquiry, not a human forecast.
exercises:
  - id: e1
    type: dynamic_selection
    ask: Which choice fits the evidence?
    text: The pottery ___ trade with Crete, though local imitation cannot be excluded.
    right: suggests
    wrong:
      proves: An alternative remains.
      precludes: That reverses it.
      presupposes: That makes trade necessary.
    hint: Read the last clause.
    why: An open alternative calls for a tentative verb.
  - id: e2
    type: ordering
    ask: Order from weakest to strongest.
    order:
      - The data do not rule out the theory.
      - The data lend the theory some support.
      - The data strongly favor the theory.
      - The data establish the theory.
    hint: Begin with mere possibility.
    why: The claims rise from compatibility to proof.
  - id: e3
    type: selection
    ask: Which claim best fits the evidence?
    text: No surviving letter of hers mentions the war; most of her letters are lost.
    right: Her extant letters are silent on the war.
    wrong:
      She seems to have cared little about the war.: The sample is partial.
      She avoided writing about the war.: That assumes intent.
      Her lost letters probably discussed the war.: Their content is unknown.
    hint: What can be inspected?
    why: The claim is confined to what survives.
  - id: e4
    type: selection
    ask: Which claim best fits the evidence?
    text: Of readers who chose to answer a cycling magazine’s poll, 80 percent want more bike lanes.
    right: Most respondents want more lanes.
    wrong:
      Most cyclists want more lanes.: The sample chose itself.
      Most subscribers want more lanes.: Many did not answer.
      Many drivers oppose more lanes.: They were not identified.
    hint: Who was counted?
    why: A self-selected poll describes its respondents.
  - id: e5
    type: selection
    ask: Which claim best fits the evidence?
    text: A large randomized trial of adults, twice replicated, found that a vaccine cut infections sharply.
    right: The vaccine reduces infection in adults.
    wrong:
      The vaccine may be linked to adult health.: This is needlessly vague.
      The vaccine protects people of every age.: Children were not tested.
      The vaccine makes adult infections milder.: Severity was not reported.
    hint: Strong designs earn strong verbs.
    why: Replicated experiments support a causal claim.
  - id: e6
    type: selection
    ask: Which claim best fits the evidence?
    text: A risk rose from one in a million to two in a million.
    right: The risk doubled but remains very small.
    wrong:
      The risk rose by two percentage points.: The rise is far smaller.
      The risk has now become substantial.: It is still tiny.
      The risk rose by about one percent.: The relative rise is far larger.
    hint: Give both relative and absolute size.
    why: It is twice a minute figure.
  - id: e7
    type: markdown_clickable_text
    ask: Choose the sentence that overreaches.
    pick: "{We interviewed twelve nurses at one hospital.} {Nine described feeling exhausted.} {*Exhaustion thus pervades the profession.} {A larger survey is planned.}"
    wrong:
      We interviewed: This reports method.
      Nine described: This reports a result.
      A larger: This reports a plan.
    hint: Compare sample and scope.
    why: Twelve nurses cannot represent a profession.
  - id: e8
    type: selection
    ask: Which claim best fits the evidence?
    text: Reports of theft rose after the city introduced an easier reporting form.
    right: Recorded theft rose; actual theft may not have.
    wrong:
      Theft rose, although the form may have slowed it.: Actual theft is unknown.
      The form accounts for the whole of the increase.: That is unproved.
      Theft held steady while the reporting improved.: That is only possible.
    hint: What do the figures count?
    why: A change in measurement leaves the real trend open.
  - id: e9
    type: selection
    ask: Which claim best fits the evidence?
    text: Average pay at a firm rose in the year that it laid off its lowest-paid staff.
    right: The average could have risen without any raises.
    wrong:
      The remaining staff received modest raises.: That is not shown.
      The savings were passed on to senior staff.: That is not shown.
      The firm’s total spending on pay went up.: An average is not a total.
    hint: Who left the calculation?
    why: Removing low values raises a mean.
  - id: e10
    type: selection
    ask: Which claim best fits the evidence?
    text: Towns with more immigrants have more patents per resident.
    right: The two measures vary together across towns.
    wrong:
      Immigrants file more patents than their neighbors do.: Town data do not identify filers.
      Inventive towns attract people from other countries.: This asserts cause.
      Immigration makes longtime residents more inventive.: This asserts cause.
    hint: What is the unit of study?
    why: Group data support a claim about groups.
  - id: e11
    type: dynamic_selection
    ask: Which choice fits the evidence?
    text: Every successful applicant had a degree, but so did many who failed; a degree was evidently not ___.
    right: sufficient
    wrong:
      necessary: It may have been.
      relevant: It may have mattered.
      common: Many had one.
    hint: Did it guarantee success?
    why: Graduates failed, so a degree was not enough.
  - id: e12
    type: selection
    ask: Which revision keeps one honest hedge?
    text: It might perhaps seem possible that drought contributed.
    right: Drought may have contributed.
    wrong:
      Drought clearly contributed.: The doubt is gone.
      Drought may have been the cause.: It becomes the sole cause.
      Drought could possibly seem a factor.: Hedges still pile up.
    hint: Keep the degree and the role.
    why: One modal carries the uncertainty.
  - id: e13
    type: selection
    ask: Which claim best fits the evidence?
    text: A poll puts Ahn at 48 percent and Bell at 47, with a margin of error of 3 points.
    right: The poll does not identify a leader.
    wrong:
      Ahn holds a narrow but definite lead.: The gap is within the error.
      The two have exactly equal support.: Uncertainty is not equality.
      Bell has been gaining on Ahn lately.: One poll shows no trend.
    hint: Compare gap and margin.
    why: The difference is too small to resolve.
  - id: e14
    type: selection
    ask: Which claim best fits the evidence?
    text: The ten worst-scoring schools got coaches, and their scores rose the next year.
    right: The rise may partly reflect a rebound from bad luck.
    wrong:
      The coaching worked, at least in the weakest schools.: There is no control group.
      The coaching would do less good in stronger schools.: They were not tested.
      The rise was a statistical effect rather than a real one.: That is also unproved.
    hint: How were the schools chosen?
    why: Extreme scores tend to move toward average even without help.
