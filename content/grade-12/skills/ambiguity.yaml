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
      She promised on her honor to pay on Monday.: “On Monday” sits beside “pay,” so it seems to date the payment.
      She promised that on Monday she would pay.: After “that,” Monday becomes part of what she promised.
      She made a promise to pay on Monday.: At the end, “on Monday” could date either the promise or the payment.
    hints:
      - There are two actions, promising and paying, and a date could attach to either.
      - A phrase tends to attach to the nearest verb. Check which verb that is in each choice.
    why: Placed at the start, “On Monday” can modify only “promised,” since “pay” is inside a later clause.
  - id: a2
    type: selection
    ask: Which says unambiguously that no sample was pure?
    right: None of the samples was pure.
    wrong:
      All the samples were not pure.: “All … not” can also mean “not all,” which would leave some samples pure.
      Not all the samples were pure.: “Not all” says only that at least one was impure.
      Every sample was not pure.: “Every … not” can be read as “not every,” so some might be pure.
    hints:
      - Beware of “all” with “not.”
      - Could even one be pure?
    why: “None of the samples was pure” has one reading. With “all” or “every,” the word “not” may deny only that all were pure.
exercises:
  - id: e1
    type: clickable_text
    ask: Choose the word that could modify either the verb before it or the verb after it.
    pick: Patients who exercise {*rarely} complain of insomnia.
    hint: Try pausing on either side of each word.
    why: “Rarely” sits between two verbs. The patients may exercise rarely and complain, or exercise and rarely complain.
  - id: e2
    type: selection
    ask: Which makes clear that only the coins are rare?
    right: maps and rare coins
    wrong:
      rare coins and maps: Before the first noun, “rare” may describe the maps too.
      rare maps and coins: Here “rare” certainly describes the maps, and perhaps the coins.
      coins and maps, all rare: “All rare” applies to the maps as well as the coins.
    hint: An adjective can describe every noun that follows it in a pair. Check how far “rare” can reach.
    why: In “maps and rare coins,” the adjective comes after “maps,” so it can describe only the coins.
  - id: e3
    type: selection
    ask: Which makes clear that he stayed, and that the scandal was the reason?
    right: Because of the scandal, he did not leave.
    wrong:
      He did not leave because of the scandal.: This could also mean that he left for some other reason.
      It was not because of the scandal that he left.: This takes for granted that he left and denies only the reason.
      He left, but not because of the scandal.: This says outright that he left, but he stayed.
    hint: For each choice, ask whether “not” denies the leaving or the reason.
    why: With “Because of the scandal” placed first, “not” can deny only the leaving. He stayed, and the scandal was why.
  - id: e4
    type: pairing
    ask: Match each sentence with its implication.
    pairs:
      Only Lin skimmed the brief.: Nobody else did.
      Lin only skimmed the brief; she should have studied it.: She read it lightly.
      Lin skimmed only the brief.: She skipped the other papers.
      Lin skimmed the only brief.: No second one existed.
    hint: In each sentence, stress the word or phrase just after “only.”
    why: “Only” limits what follows it. “Only Lin” excludes other people, “only skimmed” excludes close reading, “only the brief” excludes other papers, and “the only brief” excludes other briefs.
  - id: e5
    type: selection
    ask: Which unpacks “new staff parking rules” to mean that the rules are new?
    right: new rules on parking for staff
    wrong:
      rules on parking for new staff: Here “new” describes the staff, so the rules could be old.
      rules for staff on new parking: Here “new” describes the parking rather than the rules.
      parking rules for the new staff: “The new staff” makes the people new, not the rules.
    hint: In each choice, find the noun that comes right after “new.”
    why: In “new rules on parking for staff,” the adjective stands directly before “rules” and can describe nothing else.
  - id: e6
    type: selection
    ask: Which makes clear that both compared parties receive funding?
    right: The state funds clinics more than it does schools.
    wrong:
      The state funds clinics more than the counties do.: “The counties do” makes the counties givers of money, not receivers.
      The state funds clinics more than the counties.: With no verb after “than,” the counties could be giving money or getting it.
      More than the counties, the state funds clinics.: Set beside “the state,” the counties seem to be another source of funds.
    hint: Fill in the words understood after “than,” and see who pays whom.
    why: “Than it does schools” means “than it funds schools,” so clinics and schools are both receivers.
  - id: e7
    type: selection
    ask: Which sentence has two grammatical readings?
    right: Visiting auditors can be tiresome.
    wrong:
      Visiting auditors is tiresome.: The singular “is” allows only the act of visiting to be the subject.
      Visiting auditors are tiresome.: The plural “are” allows only the auditors to be the subject.
      To visit auditors can be tiresome.: “To visit” can name only the activity, not the people.
    hint: The subject might be an activity or a group of people. See whether each verb settles which.
    why: “Can be” is the same in singular and plural, so either the act of visiting or the auditors who visit may be tiresome.
  - id: e8
    type: selection
    ask: Which guarantees that a single reviewer sees everything?
    right: The same reviewer reads every essay.
    wrong:
      Every essay is read by one reviewer.: Each essay has one reviewer, but it could be a different one each time.
      A reviewer is assigned to each essay.: Each essay could be assigned its own reviewer.
      No essay goes without a reviewer.: This promises that every essay is read, but not that one person reads them all.
    hint: Could the reader change from essay to essay?
    why: “The same reviewer” fixes one person for all the essays. “A” or “one” would allow a different reviewer for each.
  - id: e9
    type: selection
    ask: Which requires a license in every case?
    right: Bring a license, together with either a bill or a lease.
    wrong:
      Bring a license and a bill or a lease.: This could mean a license and a bill, or else just a lease.
      Bring either a license and a bill or else a lease.: “Or else a lease” makes a lease enough without any license.
      Bring a lease or a bill and a license.: This could offer a lease as an alternative to both of the other papers.
    hint: Test each choice by imagining someone who arrives with only a lease.
    why: In “a license, together with either a bill or a lease,” the choice begins at “either,” so the license is always required.
  - id: e10
    type: selection
    ask: Which makes clear that the son was convicted?
    right: The judge’s son, who was convicted, appealed.
    wrong:
      The son of the judge who was convicted appealed.: “Who was convicted” follows “judge” and could describe either person.
      The son of the convicted judge filed an appeal.: “Convicted” describes the judge here, not the son.
      The judge told his son that he had been convicted.: “He” could be either the judge or his son.
    hint: In each choice, count the people whom “convicted” could describe.
    why: In “the judge’s son, who was convicted,” the possessive “judge’s” cannot be the antecedent of “who,” so only the son can.
  - id: e11
    type: selection
    ask: Why is this reference ambiguous?
    text: I cannot recommend this candidate too highly.
    right: Praise may be either impossible to overdo or unwarranted.
    wrong:
      The candidate may be either the writer or somebody else.: “I” and “this candidate” are plainly different people.
      The recommendation may be either past or still to come.: “Cannot recommend” is in the present tense on any reading.
      “Highly” may describe either the candidate or the post.: “Highly” modifies “recommend,” and no post is mentioned.
    hint: Say the sentence once as an enthusiastic admirer and once as a reluctant one.
    why: The sentence may mean that no praise could be too high, or that the writer cannot honestly offer much praise.
  - id: e12
    type: selection
    ask: Which clearly forbids disclosure?
    right: Staff must not disclose the figures.
    wrong:
      Staff need not disclose the figures.: “Need not” removes a duty but leaves staff free to disclose.
      Staff may not have disclosed the figures.: “May not have” guesses about the past and gives no order.
      Staff are not required to disclose the figures.: Staff who are not required to disclose may still choose to.
    hint: For each choice, ask whether someone who disclosed the figures would be breaking a rule.
    why: “Must not” forbids an action, while “need not” and “not required” only make it optional.
  - id: e13
    type: selection
    ask: Which makes clear that the denial, not the meeting, was secret?
    right: She secretly denied having met him.
    wrong:
      She denied having met him secretly.: At the end, “secretly” most naturally describes the meeting.
      She denied secretly having met him.: Between the verbs, “secretly” could describe either the denial or the meeting.
      She denied having secretly met him.: Inside “having met,” the adverb can describe only the meeting.
    hint: In each choice, list the verbs that “secretly” could modify.
    why: In “She secretly denied,” the adverb comes before both verbs and can modify only “denied.”
  - id: e14
    type: selection
    ask: Which clearly applies the weight limit to both kinds of vehicle?
    right: If they exceed two tons, vans and trucks pay.
    wrong:
      Vans and trucks that exceed two tons pay.: “That exceed two tons” might describe only the trucks.
      Vans pay, as do trucks that exceed two tons.: Here every van pays, and the limit applies only to trucks.
      Vans exceeding two tons, and trucks, must pay.: Here every truck pays, and the limit applies only to vans.
    hint: Test each choice with a light van and then a light truck. Could either have to pay?
    why: In “If they exceed two tons,” the pronoun stands for the whole subject, so the limit covers vans and trucks alike.
allow: [funders]
