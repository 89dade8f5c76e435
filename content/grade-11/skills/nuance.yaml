id: g11-nuance
name: Distinguish fine shades of meaning
strand: language
chapter: Precision in Words
order: 22
standards:
- L.11-12.5.b
demo:
- tell: Near-synonyms differ in strength, approval and cause.
  show: admonish, rebuke, denounce
- tell: Find the detail that only one word captures.
  show: '**Regret** wishes things otherwise; **remorse** admits guilt.'
- tell: Test the fit.
  show: She felt ___ that rain had spoiled the trip.
  reveal:
    Which word?: Regret; she did no wrong.
assisted:
- id: a1
  type: dynamic_selection
  ask: Choose the most precise word.
  right: remorse
  wrong:
    nostalgia: That is fond longing.
    annoyance: That is too slight.
    wistfulness: That lacks guilt.
  text: Years after betraying his partner, he was still sick with ___.
  hints:
  - He did wrong.
  - Which word includes guilt?
  why: Remorse is pain over one’s wrongdoing.
- id: a2
  type: ordering
  ask: Order from mildest to harshest.
  order:
  - chide
  - reprimand
  - excoriate
  hints:
  - One is almost gentle.
  - One takes the skin off.
  why: Chiding is mild, a reprimand formal, excoriation savage.
exercises:
- id: e1
  type: dynamic_selection
  ask: Choose the most precise word.
  right: notoriety
  wrong:
    renown: That is admiring.
    prestige: That implies respect.
    eminence: That implies distinction.
  text: The swindle brought him lasting ___.
  hint: The fame is bad.
  why: Notoriety is fame for wrongdoing.
- id: e2
  type: text_drag_and_sort
  ask: Sort by attitude.
  groups:
    Approving:
    - candor
    - resolve
    Disapproving:
    - tactlessness
    - obstinacy
  hint: Which would you like said of you?
  why: Each trait has a flattering and a critical name.
- id: e3
  type: dynamic_selection
  ask: Choose the most precise word.
  right: disproved
  wrong:
    disputed: That is little more than denial.
    resented: That is a feeling.
    questioned: That is weaker.
  text: She did not merely deny the charge; with dated receipts she ___ it.
  hint: The evidence settles it.
  why: To disprove is to show false.
- id: e4
  type: pairing
  ask: Match each word to its shade.
  pairs:
    concede: admit reluctantly
    proclaim: state publicly
    insinuate: suggest slyly
    allege: claim without proof
  hint: All are ways of saying.
  why: They differ in willingness, openness and evidence.
- id: e5
  type: dynamic_selection
  ask: Choose the most precise word.
  right: acquiesced
  wrong:
    exulted: That is rejoicing.
    concurred heartily: She disliked it.
    protested: She was silent.
  text: Though she disliked the plan, she ___ without a word.
  hint: She yields without agreeing.
  why: To acquiesce is to accept passively.
- id: e6
  type: clickable_text
  ask: Choose the word that turns the report into criticism.
  pick: The mayor explained the policy, cited the budget and {*rationalized} the delay.
  hint: Which implies an excuse?
  why: To rationalize is to give plausible but false reasons.
- id: e7
  type: dynamic_selection
  ask: Choose the most precise word.
  right: exonerated
  wrong:
    pardoned: That forgives guilt.
    excused: That assumes she did it.
    reprieved: That delays punishment.
  text: 'New evidence ___ her: she had never been near the scene.'
  hint: She was innocent.
  why: To exonerate is to clear of blame.
- id: e8
  type: vocabulary_selection
  ask: Which names calm kept under strain?
  right: equanimity
  wrong:
    apathy: That is lack of concern.
    lethargy: That is lack of energy.
    complacency: That is smug ease.
  hint: It is a virtue.
  why: Equanimity is steadiness in difficulty.
- id: e9
  type: ordering
  ask: Order from least to most certain.
  order:
  - wonder whether
  - suspect that
  - be confident that
  - know that
  hint: How much doubt remains?
  why: The scale runs from open question to knowledge.
- id: e10
  type: dynamic_selection
  ask: Choose the most precise word.
  right: cynicism
  wrong:
    skepticism: That asks for evidence.
    pessimism: That concerns outcomes.
    stoicism: That is endurance.
  text: His ___ was such that he assumed a selfish motive behind every gift.
  hint: His distrust concerns motives.
  why: A cynic assumes self-interest.
- id: e11
  type: selection
  ask: Changing “her reticence” to “her secrecy” adds a suggestion of
  right: deliberate concealment
  wrong:
    natural reserve: That was already there.
    social ease: Neither implies it.
    poor memory: Neither implies it.
  hint: Which implies something to hide?
  why: Secrecy is purposeful.
- id: e12
  type: dynamic_selection
  ask: Choose the most precise word.
  right: belittled
  wrong:
    denounced: That is open condemnation.
    lamented: That expresses grief.
    extolled: That is high praise.
  text: The review ___ her achievement, calling the epic “a nice little effort.”
  hint: Consider “little.”
  why: It makes the work seem small.
- id: e13
  type: dynamic_selection
  ask: Choose the most precise word.
  right: clemency
  wrong:
    laxity: That is carelessness.
    impartiality: That is lack of bias.
    diffidence: That is self-doubt.
  text: With full power to hang the rebels, the governor showed ___ and spared them.
  hint: Mercy comes from authority.
  why: Clemency is official mercy.
- id: e14
  type: dynamic_selection
  ask: Choose the most precise word.
  right: specious
  wrong:
    incoherent: That would not attract.
    trite: That means stale.
    abstruse: That means difficult.
  text: 'The argument is ___: attractive at first glance, but false.'
  hint: Both halves must fit.
  why: “Specious” means deceptively plausible.
