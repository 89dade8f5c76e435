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
  ask: Under the majority’s ruling, police who want to repeat this surveillance must
  right: persuade a judge beforehand
  wrong:
    keep within a set number of days: The dissent complains that no number is given.
    wait for the legislature to act: That is closer to the dissent’s preference.
    fly as high as a passing airplane: The duration, not the height, is the concern.
  hint: Read the end of Whitlock’s opinion.
  why: The technique is not forbidden, but police must “first convince a judge.”
- id: e2
  passage: g11-flag-salute
  type: selection
  ask: Jackson changed the question from whether
  right: some could be excused to whether anyone could be compelled
  wrong:
    anyone could be compelled to whether some could be excused: This reverses the two decisions.
    unity was a proper goal to whether dissent was more valuable: He did not dispute the goal.
    the salute was effective to whether the faith was sincere: He found their theology beside the point.
  hint: Reread the third paragraph.
  why: The first decision asked about exemptions; Jackson asked whether the power existed at all.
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
  ask: The speaker assumes that a right is secure only when
  right: lawmakers risk their seats by removing it
  wrong:
    lawmakers have written it into a statute: What one legislature gives, the next may take.
    the public has stopped laughing at it: She expects laughter and discounts it.
    it rests on the nation’s founding principles: She recalls the Revolution, but her test of security is practical.
  hint: Read her answer to the “cautious friends.”
  why: She asks “which member will lose his seat,” so only the ballot protects the other rights.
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
  ask: The essay’s closing image mainly serves to
  right: grant that the dissenter had a point
  wrong:
    show that the majority went too far: History sided with Jackson, “and rightly.”
    show that schools defied the ruling: In the image, the school obeys.
    recall the harm of the first decision: It concerns what remains after the second.
  hint: Read the sentence that begins with “Still.”
  why: A court can stop an expulsion but cannot make classmates tolerant, so citizens must still defend liberty, as Frankfurter warned.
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
  ask: Both dissenters say that they
  right: dislike the practice that they would uphold
  wrong:
    would uphold the practice only in an emergency: Neither sets that condition.
    have themselves belonged to a persecuted group: Only Frankfurter speaks of this.
    find the majority’s rule too vague to follow: Only Amadi makes this complaint.
  hint: Read how each dissent begins.
  why: Each would oppose the policy as a private person or a lawmaker, but denies that this makes it unconstitutional.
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
