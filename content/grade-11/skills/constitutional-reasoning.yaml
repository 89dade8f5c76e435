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
    ask: Whitlock suggests that, besides revealing a pattern, prolonged watching does harm by
    right: letting officials single out enemies
    wrong:
      making people censor their own lives: Whitlock does not say that anyone changes her habits.
      exposing people who are not suspects: The visitors are mentioned only as part of the pattern.
      creating records that invite misuse: Whitlock does not warn about what becomes of stored files.
    hints:
      - Reread Whitlock’s second paragraph.
      - Ask what the example of the sheriff shows.
    why: Whitlock imagines a sheriff studying the woman who campaigned against him.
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
    ask: Under the majority’s ruling, police who have a judge’s approval must still
    right: erase irrelevant images
    wrong:
      notify the owner afterward: The ruling requires no notice to the owner.
      stop on a fixed date: The majority sets no time limit.
      report each flight to the court: The ruling requires no running reports.
    hint: Reread the majority’s last sentence.
    why: Police may keep no picture that does not bear upon the crime.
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
    ask: According to the essay, Jackson and Frankfurter both value unity, and both believe that
    right: symbols have real power
    wrong:
      schools shape future citizens: The essay credits them with no shared view of what schools achieve.
      judges can be mistaken: The essay does not show Jackson discussing judges’ errors.
      the children were sincere: The essay reports no shared finding about the children’s honesty.
    hint: Find where the essay likens the two justices.
    why: Both understood that a flag can move people as no argument does.
  - id: e4
    passage: g11-drone
    type: selection
    ask: Amadi uses the automobile and the fingerprint file to suggest that cheaper methods
    right: merely keep pace with criminals
    wrong:
      can protect the innocent too: Amadi mentions no one who was cleared.
      soon cease to alarm the public: Amadi does not describe public reaction to these tools.
      can replace harsher practices: Amadi names no harsher method that was given up.
    hint: Ask who else appears in Amadi’s examples.
    why: The thief already had a car and new names, so the police were only catching up.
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
    ask: The essay suggests that Brutus’s reply was especially effective because it
    right: could be checked by any reader
    wrong:
      needed no attack on anyone’s motives: The essay does not praise Brutus for courtesy.
      made adding rights seem a modest step: The essay does not credit him with making change look small.
      forced his rivals to fault their own work: The essay reports no admission by his rivals.
    hint: Reread the end of the third paragraph.
    why: Even a farmer with a newspaper could put his finger on the clauses.
  - id: e7
    passage: g11-douglass
    type: selection
    ask: Besides the humanity of the enslaved, what does the essay find conceded in the slaveholders’ laws?
    right: That the enslaved wanted freedom
    wrong:
      That the owners lived in fear: The essay draws no conclusion about the owners’ fears.
      That slavery had to be taught: The laws on teaching are used only to prove humanity.
      That owners could not rule unaided: The essay does not discuss the owners’ need for help.
    hint: Look for the second thing that the laws “conceded.”
    why: Statutes against escape admit what the enslaved longed for.
  - id: e8
    passage: g11-seneca
    type: selection
    ask: The speaker’s doubt about the new statute assumes that, without the ballot, a right is likely to be
    right: repealed by later lawmakers
    wrong:
      narrowed by hostile judges: She does not mention the courts.
      ignored by local officials: She does not question enforcement.
      confined to wealthy families: She does not object that the law favors the rich.
    hint: Reread what follows her thanks for the statute.
    why: She warns that what one legislature has given, the next may take away.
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
    ask: The essay’s closing image suggests that a court ruling cannot
    right: give people courage to dissent
    wrong:
      make neighbors tolerant: The classmates only stand, and their attitude is not described.
      undo harm already done: The image concerns a present moment, not a past injury.
      watch over every local official: The image grants that a court can restrain the school.
    hint: Picture the child in the last sentence.
    why: A court “cannot supply the nerve” that keeps her hand at her side.
  - id: e11
    passage: g11-drone
    type: selection
    ask: Which finding would most weaken Amadi’s stated reason for trusting the senate?
    right: Police rarely testify at senate hearings.
    wrong:
      Senators rarely consult technical experts.: Amadi’s stated reason does not concern technical advice.
      Senators rarely revisit privacy laws.: Amadi values revision but gives a different reason for trusting the chamber.
      Voters rarely punish senators over privacy.: Amadi’s stated reason does not concern elections.
    hint: Find the sentence that explains Amadi’s trust.
    why: Amadi trusts the senate because it hears from officers, and this finding denies that it does.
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
