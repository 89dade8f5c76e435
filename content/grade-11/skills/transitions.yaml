id: g11-transitions
name: Choose transitions in an argument
strand: language
chapter: Revising for Purpose
order: 24
standards:
- L.11-12.3
demo:
- tell: Name the relationship before reading the choices.
  show: Result, contrast, example, restatement or concession?
- tell: A concession grants a point before the writer resists it.
  show: '**Admittedly**, the plan is costly. **Still**, delay costs more.'
- tell: Distinguish contrast from intensification.
  show: She was no amateur. ___, she led the field.
  reveal:
    However or indeed?: Indeed; the second claim strengthens the first.
assisted:
- id: a1
  type: fill_in_the_blank
  ask: Which transition is most logical?
  fill: Paper was scarce. {*Consequently|Nevertheless|Similarly|Admittedly}, letter writers filled every margin.
  wrong:
    Nevertheless: There is no conflict.
    Similarly: No parallel is drawn.
    Admittedly: Nothing is conceded.
  hints:
  - Why fill margins?
  - One fact causes the other.
  why: Scarcity produces the habit.
- id: a2
  type: fill_in_the_blank
  ask: Which transition is most logical?
  fill: Many writers held day jobs. Wallace Stevens, {*for instance|by contrast|therefore|in short}, worked in insurance.
  wrong:
    by contrast: He fits the claim.
    therefore: The claim did not cause it.
    in short: This is no summary.
  hints:
  - General, then particular.
  - He is one case.
  why: Stevens is an example.
exercises:
- id: e1
  type: fill_in_the_blank
  ask: Which transition is most logical?
  fill: '{*Granted|Therefore|Likewise|In other words}, the dam supplies cheap power. But it has ruined the fishery.'
  wrong:
    Therefore: Nothing precedes as cause.
    Likewise: Nothing is compared.
    In other words: Nothing is restated.
  hint: Look ahead to “But.”
  why: The writer concedes a benefit.
- id: e2
  type: pairing
  ask: Match transition and job.
  pairs:
    to be sure: concedes
    that is: restates
    hence: concludes
    moreover: adds
  hint: Try each in an argument.
  why: Each signals a different logical step.
- id: e3
  type: fill_in_the_blank
  ask: Which transition is most logical?
  fill: The treaty did not end the feud. {*Instead|Likewise|For example|Granted}, it supplied new grievances.
  wrong:
    Likewise: The ideas are not parallel.
    For example: This replaces the denied idea.
    Granted: Nothing is conceded.
  hint: Not this, but that.
  why: “Instead” introduces what happened in its place.
- id: e4
  type: fill_in_the_blank
  ask: Which transition is most logical?
  fill: The species is endemic to the island. {*In other words|Even so|In addition|Meanwhile}, it lives nowhere else.
  wrong:
    Even so: The ideas agree.
    In addition: Nothing new is added.
    Meanwhile: Time is irrelevant.
  hint: Define “endemic.”
  why: The second sentence restates the first.
- id: e5
  type: text_drag_drop
  ask: Which transition is most logical?
  fill: '{*Admittedly}, the sample was small. {*Nonetheless}, the effect was too large to ignore.'
  wrong:
    Hence: Neither is a result.
    Likewise: Neither is a parallel.
  hint: Grant, then resist.
  why: A concession is followed by a rebuttal.
- id: e6
  type: fill_in_the_blank
  ask: Which transition is most logical?
  fill: She was hardly unknown. {*In fact|However|Otherwise|Subsequently}, she was the best-paid author of her day.
  wrong:
    However: The claims agree.
    Otherwise: No alternative is posed.
    Subsequently: No sequence is given.
  hint: Does it oppose or strengthen?
  why: It intensifies the first claim.
- id: e7
  type: ordering
  ask: Order the argument.
  order:
  - The town should keep its archive.
  - Admittedly, few people visit it.
  - Those few, however, write our histories.
  - Their work thus reaches us all.
  hint: Follow the signals.
  why: Claim leads to concession, rebuttal and conclusion.
- id: e8
  type: fill_in_the_blank
  ask: Which transition is most logical?
  fill: The curator wanted to reach children. {*To that end|Even so|By comparison|In other words}, she hung the paintings low.
  wrong:
    Even so: The act serves her aim.
    By comparison: Nothing is compared.
    In other words: An act is not a restatement.
  hint: Goal, then means.
  why: The phrase introduces a step toward a purpose.
- id: e9
  type: markdown_clickable_text
  ask: Choose the sentence with an illogical transition.
  pick: '{The route was steep; moreover, it was icy.} {*The mules were sure-footed; nevertheless, none fell.} {Thus the mail arrived.}'
  wrong:
    The route: It adds a second hazard.
    Thus: Arrival is a result.
  hint: Is any outcome really surprising?
  why: Not falling follows from being sure-footed.
- id: e10
  type: fill_in_the_blank
  ask: Which transition is most logical?
  fill: A high price does not prove quality. {*By the same token|As a result|For instance|Nevertheless}, a low price does not prove its absence.
  wrong:
    As a result: Neither causes the other.
    For instance: It is no example.
    Nevertheless: The logic is the same.
  hint: Compare the reasoning.
  why: The same principle applies in both cases.
- id: e11
  type: fill_in_the_blank
  ask: Which transition is most logical?
  fill: The ink must dry overnight. {*Otherwise|Therefore|Furthermore|Indeed}, the pages will smear.
  wrong:
    Therefore: Drying prevents smears.
    Furthermore: This is not another step.
    Indeed: This is not emphasis.
  hint: When would they smear?
  why: It names the result if the rule is ignored.
- id: e12
  type: text_drag_and_sort
  ask: Sort by function.
  groups:
    Concedes:
    - of course
    - it is true that
    Resumes the argument:
    - all the same
    - even so
  hint: Which would come first?
  why: Writers grant a point and then push back.
- id: e13
  type: fill_in_the_blank
  ask: Which transition is most logical?
  fill: Rising rents drive artists out. Their departure, {*in turn|for example|on the contrary|in the first place}, dulls the district that drew the renters.
  wrong:
    for example: It is a further effect.
    on the contrary: Nothing is denied.
    in the first place: It comes later.
  hint: Follow the chain.
  why: One effect becomes the next cause.
- id: e14
  type: fill_in_the_blank
  ask: Which transition is most logical?
  fill: The memoir errs on dates, names and places. {*That said|Accordingly|Specifically|Similarly}, it is the only eyewitness account, and historians cannot do without it.
  wrong:
    Accordingly: Errors do not make it vital.
    Specifically: No error is detailed.
    Similarly: A merit is not a fault.
  hint: The direction changes.
  why: It grants the faults and turns to the value.
