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
    A single flight is not a search.: Whitlock accepts that precedent.
    The innocent have nothing to hide.: The State is not said to argue this.
    A machine cannot invade privacy.: The State’s case rests on repetition, not on who is watching.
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
  right: a state may try to foster unity
  wrong:
    forced loyalty tends to fail: That is Jackson’s argument alone.
    the case turns on the children’s faith: Jackson finds their theology beside the point.
    voters are liberty’s best guardians: Jackson places some subjects beyond elections.
  hint: Separate ends from means.
  why: Jackson disputes only the means to unity.
- id: e4
  passage: g11-drone
  type: selection
  ask: Why does Amadi mention fingerprint files?
  right: To show that cheaper methods are not therefore unlawful
  wrong:
    To show that legislatures have regulated such tools before: No law about fingerprints is cited.
    To show that people grow used to losing some privacy: The point concerns expense, not public feeling.
    To show that new methods can also clear the innocent: Amadi says nothing about clearing anyone.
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
  right: an inconsistency in the framers’ own text
  wrong:
    a loophole in the powers given to Congress: He points to protections, not to a grant of power.
    a conflict between state and national law: He does not compare the two.
    a precedent from the abuses of the Crown: He cites no British history.
  hint: What did the text already protect?
  why: The framers listed some rights while calling lists needless.
- id: e7
  passage: g11-douglass
  type: selection
  ask: According to the essay, what makes Douglass’s legal evidence so strong?
  right: It is drawn from the slaveholders’ statutes.
  wrong:
    It is drawn from the Constitution’s preamble.: The Constitution comes later, and its preamble is not cited.
    It is drawn from his own life as a fugitive.: His escape supplies his credentials, not his legal evidence.
    It is drawn from rulings by Northern judges.: No court ruling is cited.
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
  right: The senate’s bill had no chance of passing.
  wrong:
    The senate’s bill was stricter than the ruling.: That would suggest that the people could have handled it.
    The police seldom have trouble getting warrants.: The last paragraph is about who decides, not about burdens on police.
    The drone’s camera could see through windows.: That bears on the intrusion, not on who should set the rule.
  hint: What were the people “about to” do?
  why: A doomed bill means the court displaced no decision.
- id: e12
  passage: g11-drone
  type: selection
  ask: Which case best fits Whitlock’s central reasoning?
  right: Logging a car’s public trips for a year is a search.
  wrong:
    Scanning a house once for heat is a search.: One scan builds no pattern.
    Opening a single sealed letter is a search.: That intrudes at once; nothing accumulates.
    Stepping inside a fenced yard is a search.: Whitlock does not rely on physical entry.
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
