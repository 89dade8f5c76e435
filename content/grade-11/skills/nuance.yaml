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
    nostalgia: Nostalgia is fond longing for the past, and a betrayal is not a fond memory.
    annoyance: Annoyance is too slight a feeling to sicken someone for years.
    wistfulness: Wistfulness is gentle, sad longing, with no sense of guilt.
  text: Years after betraying his partner, he was still sick with ___.
  hints:
  - Notice that he is looking back on a wrong that he himself did.
  - Ask which feeling includes guilt and is strong enough to make someone “sick.”
  why: Remorse is deep pain over one’s own wrongdoing, which fits a man who betrayed his partner.
- id: a2
  type: ordering
  ask: Order from mildest to harshest.
  order:
  - chide
  - reprimand
  - excoriate
  hints:
  - Ask which word suits a parent’s gentle scolding, and which suits an official warning.
  - One of the words comes from a Latin verb meaning “to strip off the skin.”
  why: To chide is to scold mildly, to reprimand is to rebuke formally, and to excoriate is to criticize savagely.
exercises:
- id: e1
  type: dynamic_selection
  ask: Choose the most precise word.
  right: notoriety
  wrong:
    renown: Renown is fame that comes with admiration, and a swindler is not admired.
    prestige: Prestige is high respect, which a swindle would destroy.
    eminence: Eminence is an honored position in a field, and cheating does not earn it.
  text: The swindle brought him lasting ___.
  hint: All four words concern reputation. Ask what kind of reputation a swindle would bring.
  why: Notoriety is fame for something bad, which is the kind that a swindle brings.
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
  hint: Put each word in “She is known for her …,” and ask whether she would be pleased.
  why: “Candor” and “resolve” praise frankness and firmness. “Tactlessness” and “obstinacy” name the same traits as faults.
- id: e3
  type: dynamic_selection
  ask: Choose the most precise word.
  right: disproved
  wrong:
    disputed: To dispute is only to argue against something, which is little more than denying it.
    resented: Resenting is a feeling, and it needs no receipts.
    questioned: Questioning a charge is weaker than denying it, and the sentence needs something stronger.
  text: She did not merely deny the charge; with dated receipts she ___ it.
  hint: “Not merely” calls for something stronger than denying. What can dated receipts do that words alone cannot?
  why: To disprove a charge is to show with evidence that it is false, and the receipts do that.
- id: e4
  type: pairing
  ask: Match each word to its shade.
  pairs:
    concede: admit reluctantly
    proclaim: state publicly
    insinuate: suggest slyly
    allege: claim without proof
  hint: 'Picture who would do each: a debater who has lost a point, a town crier, a gossip, an accuser before a trial.'
  why: To concede is to admit reluctantly, and to proclaim is to state publicly. To insinuate is to suggest slyly, and to allege is to claim without proof.
- id: e5
  type: dynamic_selection
  ask: Choose the most precise word.
  right: acquiesced
  wrong:
    exulted: To exult is to rejoice, and she would not rejoice at a plan she disliked.
    concurred heartily: To concur heartily is to agree with enthusiasm, but she disliked the plan.
    protested: “Though” signals that she acted against her dislike, and protesting would express it.
  text: Though she disliked the plan, she ___ without a word.
  hint: 'The word must fit two clues: she disliked the plan, and she said nothing.'
  why: To acquiesce is to go along without protest, even when you do not agree. That fits both her dislike and her silence.
- id: e6
  type: clickable_text
  ask: Choose the word that turns the report into criticism.
  pick: The mayor explained the policy, cited the budget and {*rationalized} the delay.
  hint: Compare the three verbs. Which one suggests that the mayor’s reasons were only excuses?
  why: To rationalize is to offer reasons that sound good but are not the real ones. “Explained” and “cited” only report, while “rationalized” passes judgment.
- id: e7
  type: dynamic_selection
  ask: Choose the most precise word.
  right: exonerated
  wrong:
    pardoned: A pardon is an official’s act of forgiveness, and evidence cannot grant one.
    excused: To excuse someone is to overlook what she did, but she did nothing.
    reprieved: A reprieve only delays a punishment and leaves the guilt in place.
  text: 'New evidence ___ her: she had never been near the scene.'
  hint: She was never near the scene. Ask whether each word treats her as guilty or as innocent.
  why: To exonerate is to clear someone of blame, and the evidence showed that she was innocent.
- id: e8
  type: vocabulary_selection
  ask: Which names calm kept under strain?
  right: equanimity
  wrong:
    apathy: An apathetic person seems calm only because he does not care.
    lethargy: Lethargy is a lack of energy, not self-control under pressure.
    complacency: Complacency is smug ease that fails to notice trouble at all.
  hint: Each word describes someone who is not agitated. Ask which would be praise for a person in a crisis.
  why: Equanimity is steadiness of mind in difficulty. The person cares about what is happening but stays calm.
- id: e9
  type: ordering
  ask: Order from least to most certain.
  order:
  - wonder whether
  - suspect that
  - be confident that
  - know that
  hint: Finish each phrase with “it will rain,” and ask how much doubt the speaker has left.
  why: To wonder leaves the question open, and to suspect leans toward an answer. To be confident leaves little doubt, and to know leaves none.
- id: e10
  type: dynamic_selection
  ask: Choose the most precise word.
  right: cynicism
  wrong:
    skepticism: A skeptic waits for evidence, but this man assumes the worst without any.
    pessimism: Pessimism expects events to turn out badly, but his distrust concerns motives.
    stoicism: Stoicism is bearing hardship without complaint, which has nothing to do with distrust.
  text: His ___ was such that he assumed a selfish motive behind every gift.
  hint: Look at exactly what he distrusts. Is it facts, the future or other people’s reasons?
  why: Cynicism is the belief that people act only from self-interest, so a cynic sees a selfish motive behind every gift.
- id: e11
  type: selection
  ask: Changing “her reticence” to “her secrecy” adds a suggestion of
  right: deliberate concealment
  wrong:
    natural reserve: “Reticence” already suggests natural reserve, so the change does not add it.
    social ease: Both words describe holding back, which does not suggest ease in company.
    poor memory: Both words concern not telling, and neither suggests forgetting.
  hint: Both words describe someone who says little. Ask what you would suspect of a secretive person but not of a reticent one.
  why: “Secrecy” adds deliberate concealment. A reticent person is simply slow to speak, while a secretive one is hiding something on purpose.
- id: e12
  type: dynamic_selection
  ask: Choose the most precise word.
  right: belittled
  wrong:
    denounced: To denounce is to condemn openly, but these words pretend to be kind.
    lamented: To lament is to express grief, and the review shows none.
    extolled: To extol is to praise highly, and “a nice little effort” is faint praise at best.
  text: The review ___ her achievement, calling the epic “a nice little effort.”
  hint: An epic is a huge work. Ask what calling it “a nice little effort” does to it.
  why: To belittle is to make something seem small or unimportant, as “a nice little effort” does to an epic.
- id: e13
  type: dynamic_selection
  ask: Choose the most precise word.
  right: clemency
  wrong:
    laxity: Laxity is carelessness about rules, but the governor makes a deliberate choice.
    impartiality: Impartiality is favoring neither side, and an impartial ruler might still have hanged them.
    diffidence: Diffidence is shy self-doubt, and nothing suggests that the governor lacked confidence.
  text: With full power to hang the rebels, the governor showed ___ and spared them.
  hint: The governor could punish but chooses not to. Ask what quality that choice shows in someone with power.
  why: Clemency is mercy shown by someone with the power to punish, such as a governor who spares rebels.
- id: e14
  type: dynamic_selection
  ask: Choose the most precise word.
  right: specious
  wrong:
    incoherent: An incoherent argument makes no sense, so it would not attract anyone at first glance.
    trite: A trite argument is stale from overuse, but it may still be true.
    abstruse: An abstruse argument is hard to understand, which makes it neither attractive nor false.
  text: 'The argument is ___: attractive at first glance, but false.'
  hint: The words after the colon define the missing word. It must cover both “attractive” and “false.”
  why: A specious argument looks convincing but is false, which matches both halves of the description.
