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
    Nevertheless: This signals a surprise, but filling margins is just what scarce paper would lead to.
    Similarly: This signals a parallel case, but the two sentences are not being compared.
    Admittedly: This grants a point against the writer, and there is no such point here.
  hints:
  - Before you look at the choices, ask why people would write in every margin.
  - Decide whether the second sentence opposes the first, resembles it or results from it.
  why: “Consequently” introduces a result, and writers filled the margins because paper was scarce.
- id: a2
  type: fill_in_the_blank
  ask: Which transition is most logical?
  fill: Many writers held day jobs. Wallace Stevens, {*for instance|by contrast|therefore|in short}, worked in insurance.
  wrong:
    by contrast: Stevens had a day job too, so he does not contrast with the others.
    therefore: Other writers’ jobs did not cause Stevens to work in insurance.
    in short: This introduces a summary, but the sentence adds a specific detail.
  hints:
  - The first sentence is about many writers, and the second is about one.
  - Ask whether Stevens fits the general claim or is an exception to it.
  why: “For instance” fits because Stevens, who worked in insurance, is one example of a writer with a day job.
exercises:
- id: e1
  type: fill_in_the_blank
  ask: Which transition is most logical?
  fill: '{*Granted|Therefore|Likewise|In other words}, the dam supplies cheap power. But it has ruined the fishery.'
  wrong:
    Therefore: This introduces a result, but no cause has been given.
    Likewise: This adds a similar case, but there is nothing to compare the dam with.
    In other words: This introduces a restatement, but nothing has been said yet.
  hint: Read on to “But.” Ask what the writer is doing by mentioning a benefit before attacking the dam.
  why: “Granted” concedes a point in the dam’s favor before “But” turns to the writer’s real objection.
- id: e2
  type: pairing
  ask: Match transition and job.
  pairs:
    to be sure: concedes
    that is: restates
    hence: concludes
    moreover: adds
  hint: Put each transition after “The plan is costly,” and imagine what kind of sentence would come next.
  why: “To be sure” concedes a point, and “that is” restates one. “Hence” draws a conclusion, and “moreover” adds a further point.
- id: e3
  type: fill_in_the_blank
  ask: Which transition is most logical?
  fill: The treaty did not end the feud. {*Instead|Likewise|For example|Granted}, it supplied new grievances.
  wrong:
    Likewise: This signals a similar case, but the second sentence is about the same treaty.
    For example: This promises an example, but the second sentence replaces the outcome that the first one denies.
    Granted: This concedes a point to the other side, but both sentences fault the treaty.
  hint: The first sentence says what the treaty did not do. Ask how the second relates to that.
  why: '“Instead” introduces what happened in place of the thing denied: the treaty fed the feud and did not end it.'
- id: e4
  type: fill_in_the_blank
  ask: Which transition is most logical?
  fill: The species is endemic to the island. {*In other words|Even so|In addition|Meanwhile}, it lives nowhere else.
  wrong:
    Even so: This signals a contrast, but the two sentences agree.
    In addition: This promises a new fact, but “endemic” has already told us this one.
    Meanwhile: This signals something else happening at the same time, and there is no second event.
  hint: Recall what “endemic” means, and ask whether the second sentence tells you anything more.
  why: “In other words” introduces a restatement, and “lives nowhere else” is simply what “endemic” means.
- id: e5
  type: text_drag_drop
  ask: Which transition is most logical?
  fill: '{*Admittedly}, the sample was small. {*Nonetheless}, the effect was too large to ignore.'
  wrong:
    Hence: This introduces a result, but neither statement is caused by the other.
    Likewise: This introduces a similar point, but the two statements pull in opposite directions.
  hint: One sentence states a weakness of the study, and the other pushes back. Find a transition for each job.
  why: “Admittedly” concedes that the sample was small. “Nonetheless” then insists that the effect matters in spite of that.
- id: e6
  type: fill_in_the_blank
  ask: Which transition is most logical?
  fill: She was hardly unknown. {*In fact|However|Otherwise|Subsequently}, she was the best-paid author of her day.
  wrong:
    However: This signals a contrast, but being well known and being well paid agree.
    Otherwise: This introduces what would happen in another case, and no other case is imagined.
    Subsequently: This signals a later event, but both sentences describe the same period.
  hint: Put “hardly unknown” in plain words. Does the second sentence oppose that or go further?
  why: “Hardly unknown” means well known, and “In fact” introduces an even stronger claim in the same direction.
- id: e7
  type: ordering
  ask: Order the argument.
  order:
  - The town should keep its archive.
  - Admittedly, few people visit it.
  - Those few, however, write our histories.
  - Their work thus reaches us all.
  hint: Start with the main claim. Then ask what “Those few” and “Their work” refer to.
  why: The claim comes first, and “Admittedly” concedes that few people visit. “Those few, however” answers that objection, and “thus” draws the conclusion.
- id: e8
  type: fill_in_the_blank
  ask: Which transition is most logical?
  fill: The curator wanted to reach children. {*To that end|Even so|By comparison|In other words}, she hung the paintings low.
  wrong:
    Even so: This signals a contrast, but low paintings serve her aim.
    By comparison: The sentences describe one curator’s wish and action, and nothing is compared.
    In other words: The second sentence reports an action, so it is not just the wish restated.
  hint: Ask why the curator hung the paintings low, and how that relates to the first sentence.
  why: “To that end” means “for that purpose.” Hanging the paintings low was her way of reaching children.
- id: e9
  type: markdown_clickable_text
  ask: Choose the sentence with an illogical transition.
  pick: '{The route was steep; moreover, it was icy.} {*The mules were sure-footed; nevertheless, none fell.} {Thus the mail arrived.}'
  wrong:
    The route: “Moreover” adds a point, and ice is a second hazard, so it fits.
    Thus: “Thus” introduces a result, and the mail’s arrival follows from the safe trip.
  hint: For each transition, name the relationship that it signals, and check whether the facts really relate that way.
  why: “Nevertheless” signals a surprise, but it is no surprise that sure-footed mules did not fall. The sentence needs a word for a result, such as “therefore.”
- id: e10
  type: fill_in_the_blank
  ask: Which transition is most logical?
  fill: A high price does not prove quality. {*By the same token|As a result|For instance|Nevertheless}, a low price does not prove its absence.
  wrong:
    As a result: The fact about high prices does not cause the fact about low ones.
    For instance: A low price is not an example of a high price.
    Nevertheless: This signals a conflict, but both sentences say that price proves nothing.
  hint: Ask whether the second sentence uses different reasoning from the first or the same reasoning.
  why: “By the same token” means “for the same reason.” Both sentences apply one principle, that price is no proof of quality.
- id: e11
  type: fill_in_the_blank
  ask: Which transition is most logical?
  fill: The ink must dry overnight. {*Otherwise|Therefore|Furthermore|Indeed}, the pages will smear.
  wrong:
    Therefore: This makes smearing the result of drying, but drying prevents it.
    Furthermore: This adds a further fact, as if the pages will smear whatever is done.
    Indeed: This confirms the first sentence, as if smearing were certain to happen.
  hint: Ask whether the pages smear when the ink is left to dry or when it is not.
  why: “Otherwise” means “if not,” and the pages will smear if the ink does not dry overnight.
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
  hint: 'Try each phrase in this pattern: “___ the plan is costly; ___, we need it.”'
  why: “Of course” and “it is true that” concede a point to the other side. “All the same” and “even so” return to the writer’s own argument in spite of it.
- id: e13
  type: fill_in_the_blank
  ask: Which transition is most logical?
  fill: Rising rents drive artists out. Their departure, {*in turn|for example|on the contrary|in the first place}, dulls the district that drew the renters.
  wrong:
    for example: The dulling of the district is not an example of artists being driven out.
    on the contrary: This rejects the previous statement, but the second sentence builds on it.
    in the first place: This marks a first point, but the departure comes after the rise in rents.
  hint: Trace what causes what, from the rents to the artists to the district.
  why: '“In turn” marks the next link in a chain: rents drive artists out, and their departure then dulls the district.'
- id: e14
  type: fill_in_the_blank
  ask: Which transition is most logical?
  fill: The memoir errs on dates, names and places. {*That said|Accordingly|Specifically|Similarly}, it is the only eyewitness account, and historians cannot do without it.
  wrong:
    Accordingly: This signals a result, but errors are not what make the memoir valuable.
    Specifically: This promises details of the errors, and none follow.
    Similarly: This signals a like point, but the first sentence gives a fault and the second a merit.
  hint: Decide whether each sentence counts for the memoir or against it.
  why: “That said” accepts the faults just listed and turns to the other side, the memoir’s value to historians.
