id: g11-constitutional-reasoning
name: Evaluate constitutional reasoning
strand: reading
chapter: Founding Voices
order: 7
standards:
- RI.11-12.8
- RI.11-12.1
demo:
- tell: Legal reasoning applies a rule to facts. First find the rule.
  show: Speech is protected. Armbands are speech. So armbands are protected.
- tell: Next find the premise that an opponent would contest.
  show: Armbands are speech.
  reveal:
    How might a dissent reply?: That wearing something is conduct, not speech.
- tell: Finally, separate what a judge concedes from what the judge concludes.
  show: “The rule is foolish, but it is lawful.”
assisted:
- id: a1
  passage: g11-drone
  type: selection
  ask: Which premise does Whitlock reject?
  right: Repeating a lawful act adds nothing.
  wrong:
    A single flight is not a search.: Whitlock accepts this precedent.
    Privacy must be reasonably expected.: That is Whitlock’s own test.
    Judges may authorize drones.: The ruling allows that.
  hints:
  - Find the State’s arithmetic.
  - What does a pattern reveal?
  why: A pattern discloses what no single flight does.
- id: a2
  passage: g11-drone
  type: text_drag_and_sort
  ask: Who makes each claim?
  groups:
    Whitlock:
    - Cost once protected privacy.
    - Patterns reveal more than glimpses.
    Amadi:
    - Police need a definite rule.
    - The ruling stalled a bill.
  hints:
  - One justice defends the ruling.
  - The other counts its costs.
  why: Whitlock stresses lost privacy; Amadi stresses clarity and democracy.
exercises:
- id: e1
  passage: g11-drone
  type: selection
  ask: What does the majority require?
  right: A judge’s prior approval
  wrong:
    A thirty-day limit: No number is chosen.
    Notice to the homeowner: Notice is never discussed.
    A statute on drone flights: The court does not wait for one.
  hint: Read Whitlock’s last sentence.
  why: Police must first convince a judge.
- id: e2
  passage: g11-flag-salute
  type: selection
  ask: How did Jackson change the question?
  right: From who is exempt to what the state may compel
  wrong:
    From state power to religious sincerity: He set theology aside.
    From children’s rights to the rights of their parents: Parents are not his focus.
    From peacetime to wartime needs: War does not define his test.
  hint: See paragraph 3.
  why: He asked whether anyone could be forced to declare belief.
- id: e3
  passage: g11-flag-salute
  type: selection
  ask: Jackson and Frankfurter agree that
  right: unity is a proper goal
  wrong:
    compulsion tends to fail: That is Jackson’s claim alone.
    voters should settle this: Jackson removes it from elections.
    objectors need exemptions: Neither holds this.
  hint: Separate ends from means.
  why: Jackson disputes only the means to unity.
- id: e4
  passage: g11-drone
  type: selection
  ask: Why does Amadi mention fingerprint files?
  right: To show where the majority’s logic would lead
  wrong:
    To show that new methods make errors: Accuracy is not raised.
    To name a less intrusive method: No substitute is proposed.
    To recall a ruling since reversed: No ruling is cited.
  hint: What do cars and files share?
  why: If lost expense must be restored, ordinary tools become suspect.
- id: e5
  passage: g11-federalists
  type: ordering
  ask: Rebuild Hamilton’s warning.
  order:
  - A ban on censorship is written.
  - An official asks why it was needed.
  - He infers a general power over the press.
  - Government claims more than it was granted.
  hint: Begin with the well-meant act.
  why: A prohibition invites the inference that a power exists.
- id: e6
  passage: g11-federalists
  type: selection
  ask: Brutus’s reply works by exposing
  right: an inconsistency
  wrong:
    a selfish motive: He examines the text, not interests.
    a false quotation: No misquotation is alleged.
    a foreign influence: None is mentioned.
  hint: What did the text already protect?
  why: The framers listed some rights while calling lists needless.
- id: e7
  passage: g11-douglass
  type: selection
  ask: What makes Douglass’s legal evidence so strong?
  right: It comes from his opponents’ own laws.
  wrong:
    It rests on a recent court victory.: No case is cited.
    It draws on the founders’ private letters.: No letters appear.
    It reflects his own trial.: He describes no trial.
  hint: See paragraph 4.
  why: Slave codes presuppose the humanity they deny.
- id: e8
  passage: g11-seneca
  type: selection
  ask: The speaker assumes that a right is secure when
  right: lawmakers risk defeat by removing it
  wrong:
    judges have upheld it over many years: Courts play no part.
    most husbands respect it: She calls that accident.
    it is written in a statute: Statutes can be repealed.
  hint: Who would lose his seat?
  why: Only voters can punish repeal.
- id: e9
  passage: g11-flag-salute
  type: pairing
  ask: Match each claim to Jackson’s answer.
  pairs:
    Compulsion builds unity.: It grows harsher as it fails.
    Persuade the voters.: Rights lie beyond elections.
    Their faith earns no exception.: Their theology is irrelevant.
  hint: Match the subject of each.
  why: He answers with history, the purpose of rights and a broader question.
- id: e10
  passage: g11-flag-salute
  type: selection
  ask: The closing image of recess suggests that
  right: rulings cannot create tolerance
  wrong:
    children are more tolerant than judges: Their conduct is left in doubt.
    the case was wrongly decided: The author sides with Jackson.
    schools ignored the ruling: No defiance is reported.
  hint: Whose warning survives?
  why: Liberty also depends on citizens’ habits.
- id: e11
  passage: g11-drone
  type: selection
  ask: Which finding would most weaken Amadi’s last paragraph?
  right: The bill was already sure to fail.
  wrong:
    The bill had broad public support.: That strengthens it.
    Drones have become cheaper.: That concerns another point.
    Other states passed such bills.: That suggests legislatures can act.
  hint: What were the people “about to” do?
  why: A doomed bill means the court displaced no decision.
- id: e12
  passage: g11-drone
  type: selection
  ask: Which case best fits Whitlock’s reasoning?
  right: Logging a car’s public trips for a year is a search.
  wrong:
    Glancing over a low fence is a search.: Glimpses are accepted.
    Opening a sealed letter without a warrant is a search.: That involves no accumulation.
    A costly stakeout is never a search.: Whitlock makes no such rule.
  hint: Think of parts and wholes.
  why: Lawful glimpses add up to a revealing pattern.
- id: e13
  passage:
  - g11-drone
  - g11-flag-salute
  type: selection
  ask: Both dissenters distinguish
  right: bad policy from unconstitutional policy
  wrong:
    adults’ rights from children’s rights: Neither draws that line.
    old technology from new: Frankfurter discusses none.
    religious belief from religious conduct: Amadi never mentions faith.
  hint: Compare their openings.
  why: Each dislikes the practice but would let it stand.
- id: e14
  passage:
  - g11-drone
  - g11-flag-salute
  parts:
  - type: selection
    ask: What cost do both dissents predict?
    right: Weaker self-government
    wrong:
      More unsolved crime: Frankfurter does not discuss crime.
      Deeper religious division: Amadi does not discuss religion.
      Open defiance of the courts: Neither predicts defiance.
  - type: selection
    ask: Which detail illustrates it?
    right: Sponsors shelve their bill.
    wrong:
      Officers count mornings.: That shows vagueness.
      A woman stops weeding.: That shows intrusion.
      Cars make pursuit cheaper.: That is an analogy.
  hint: Who stops acting when courts act?
  why: Reliance on judges leads citizens and legislators to stand down.
