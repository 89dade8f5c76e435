id: g12-ambiguity
name: Remove structural ambiguity
strand: language
chapter: Mastering the Sentence
order: 4
standards:
  - L.11-12.1
  - L.11-12.3.a
demo:
  - tell: A sentence is structurally ambiguous when its words can be grouped in two ways.
    show: We discussed the leak in the kitchen.
  - tell: State both readings, then move or add words to exclude one.
    show: In the kitchen, we discussed the leak.
  - tell: Watch negatives, comparisons and stacked nouns.
    show: He did not resign because he was ill.
    reveal:
      Did he resign?: Unclear. Illness may have kept him in office, or he may have left for another reason.
assisted:
  - id: a1
    type: selection
    ask: Which says unambiguously that the promise was made on Monday?
    right: On Monday, she promised that she would pay.
    wrong:
      She promised on her honor to pay on Monday.: Monday attaches to paying.
      She promised that on Monday she would pay.: Monday is inside the promise.
      She made a promise to pay on Monday.: Either act may be on Monday.
    hints:
      - There are two actions.
      - Keep the date away from the second.
    why: The opening phrase modifies “promised.”
  - id: a2
    type: selection
    ask: Which says unambiguously that no sample was pure?
    right: None of the samples was pure.
    wrong:
      All the samples were not pure.: Some might have been.
      Not all the samples were pure.: Some might have been.
      Every sample was not pure.: The scope is unclear.
    hints:
      - Beware of “all” with “not.”
      - Could even one be pure?
    why: “None” excludes every sample.
exercises:
  - id: e1
    type: clickable_text
    ask: Choose the word that could modify either the verb before it or the verb after it.
    pick: Patients who exercise {*rarely} complain of insomnia.
    hint: Try pausing on either side of each word.
    why: They may exercise rarely or rarely complain.
  - id: e2
    type: selection
    ask: Which makes clear that only the coins are rare?
    right: maps and rare coins
    wrong:
      rare coins and maps: “Rare” may cover both.
      rare maps and coins: It covers the maps.
      coins and maps, all rare: It covers both.
    hint: An adjective reaches forward.
    why: Placed last, “rare” cannot reach “maps.”
  - id: e3
    type: selection
    ask: Which makes clear that he stayed, and that the scandal was the reason?
    right: Because of the scandal, he did not leave.
    wrong:
      He did not leave because of the scandal.: He may have left for another reason.
      It was not because of the scandal that he left.: He left.
      He left, but not because of the scandal.: He left.
    hint: Move the reason outside the negative.
    why: The fronted phrase explains his not leaving.
  - id: e4
    type: pairing
    ask: Match each sentence with its implication.
    pairs:
      Only Lin skimmed the brief.: Nobody else did.
      Lin only skimmed the brief; she should have studied it.: She read it lightly.
      Lin skimmed only the brief.: She skipped the other papers.
      Lin skimmed the only brief.: No second one existed.
    hint: Find what “only” limits.
    why: It limits the person, the action, the object or the number.
  - id: e5
    type: selection
    ask: Which unpacks “new staff parking rules” to mean that the rules are new?
    right: new rules on parking for staff
    wrong:
      rules on parking for new staff: The staff are new.
      rules for staff on new parking: The parking is new.
      parking rules for the new staff: The staff are new.
    hint: Put the adjective beside its noun.
    why: “New” now directly modifies “rules.”
  - id: e6
    type: selection
    ask: Which makes clear that both compared parties receive funding?
    right: The state funds clinics more than it does schools.
    wrong:
      The state funds clinics more than the counties do.: The counties are funders.
      The state funds clinics more than the counties.: The counties could be either.
      More than the counties, the state funds clinics.: The counties read as funders.
    hint: Supply a subject after “than.”
    why: “It does” makes “schools” an object.
  - id: e7
    type: selection
    ask: Which sentence has two grammatical readings?
    right: Visiting auditors can be tiresome.
    wrong:
      Visiting auditors is tiresome.: “Is” selects the activity.
      Visiting auditors are tiresome.: “Are” selects the people.
      To visit auditors can be tiresome.: Only the activity is possible.
    hint: Which verb hides number?
    why: “Can be” suits both the activity and the people.
  - id: e8
    type: selection
    ask: Which guarantees that a single reviewer sees everything?
    right: The same reviewer reads every essay.
    wrong:
      Every essay is read by one reviewer.: Reviewers may differ.
      A reviewer is assigned to each essay.: Reviewers may differ.
      No essay goes without a reviewer.: Reviewers may differ.
    hint: Could the reader change from essay to essay?
    why: “The same” fixes one person.
  - id: e9
    type: selection
    ask: Which requires a license in every case?
    right: Bring a license, together with either a bill or a lease.
    wrong:
      Bring a license and a bill or a lease.: A lease alone might do.
      Bring either a license and a bill or else a lease.: A lease alone will do.
      Bring a lease or a bill and a license.: A lease alone might do.
    hint: See where the choice begins.
    why: “Either” confines the choice to the last two items.
  - id: e10
    type: selection
    ask: Which makes clear that the son was convicted?
    right: The judge’s son, who was convicted, appealed.
    wrong:
      The son of the judge who was convicted appealed.: It may be the judge.
      The son of the convicted judge filed an appeal.: It is the judge.
      The judge told his son that he had been convicted.: “He” is unclear.
    hint: Leave one candidate for the modifier.
    why: The possessive leaves “son” as the only antecedent.
  - id: e11
    type: selection
    ask: Why is this reference ambiguous?
    text: I cannot recommend this candidate too highly.
    right: Praise may be either impossible to overdo or unwarranted.
    wrong:
      The candidate may be either the writer or somebody else.: The candidate is distinct.
      The recommendation may be either past or still to come.: The tense is plain.
      “Highly” may describe either the candidate or the post.: It modifies the verb.
    hint: Try “too” as “excessively” and as “very.”
    why: It may be the warmest praise or a polite refusal.
  - id: e12
    type: selection
    ask: Which clearly forbids disclosure?
    right: Staff must not disclose the figures.
    wrong:
      Staff need not disclose the figures.: It removes a duty.
      Staff may not have disclosed the figures.: It guesses about the past.
      Staff are not required to disclose the figures.: It leaves a choice.
    hint: Separate prohibition from exemption.
    why: “Must not” prohibits.
  - id: e13
    type: selection
    ask: Which makes clear that the denial, not the meeting, was secret?
    right: She secretly denied having met him.
    wrong:
      She denied having met him secretly.: It may be the meeting.
      She denied secretly having met him.: The adverb faces both ways.
      She denied having secretly met him.: It is the meeting.
    hint: Keep the adverb out from between the verbs.
    why: Before “denied,” it can modify nothing else.
  - id: e14
    type: selection
    ask: Which clearly applies the weight limit to both kinds of vehicle?
    right: If they exceed two tons, vans and trucks pay.
    wrong:
      Vans and trucks that exceed two tons pay.: It may cover only trucks.
      Vans pay, as do trucks that exceed two tons.: It covers only trucks.
      Vans exceeding two tons, and trucks, must pay.: It covers only vans.
    hint: A trailing modifier may reach just one noun.
    why: The opening condition governs the whole subject.
allow: [funders]
