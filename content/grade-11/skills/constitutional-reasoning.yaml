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
    why: Whitlock imagines a sheriff studying the woman who campaigned against him, so the added harm is that officials can single out their enemies.
  - id: a2
    passage: g11-drone
    type: text_drag_and_sort
    ask: Who makes each claim?
    groups:
      Whitlock:
        - An old safeguard has been lost.
        - Patterns reveal more than glimpses.
      Amadi:
        - Police need a definite rule.
        - The ruling stalled a bill.
    hints:
      - Whitlock writes for the majority and defends the ruling, while Amadi dissents.
      - Ask whether each claim is a reason to limit the drone or a complaint about the court’s doing so.
    why: Whitlock argues that the drone removes an old safeguard and that a pattern reveals more than a glimpse. Amadi objects that officers need a clear rule and that a bill was set aside to await the court.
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
    why: The police may “keep no picture that does not bear upon the crime,” so they must erase irrelevant images.
  - id: e2
    passage: g11-flag-salute
    type: selection
    ask: The essay’s author gives a reason of his or her own for siding with Jackson. On which principle does it rest?
    right: A forced gesture is no evidence of loyalty.
    wrong:
      A small minority cannot count on elections.: Jackson speaks of elections, but the author’s own reason does not.
      A child should not suffer for a parent’s faith.: The essay treats the faith as the children’s own.
      A right is most needed in a time of war.: The war is mentioned as background, not as a reason.
    hint: Find where the author stops reporting the justices’ views and passes judgment.
    why: A required salute “looks the same on the patriot as on the traitor,” so it cannot show who is loyal.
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
    why: The essay says that Jackson, “like Frankfurter,” understood that a flag can move people as no argument does. Both believe that symbols have real power.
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
    why: The thief “already had a car and a dozen new names,” so cheaper methods only let the police keep pace with criminals.
  - id: e5
    passage: g11-federalists
    type: ordering
    ask: Rebuild Hamilton’s warning.
    order:
      - A ban on censorship is written.
      - An official asks why it was needed.
      - He infers a general power over the press.
      - Government claims more than it was granted.
    hint: Reread paragraph 2. Begin with the well-meant act, and ask what each step leads to.
    why: Hamilton warns that a written ban would make an official ask why it was needed. The official would infer a power over the press, and government would then claim more than it was granted.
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
    why: The reply “required no learning.” Any reader, even a farmer with a newspaper, could check it by finding the clauses.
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
    why: The statutes against escape conceded what the enslaved “longed for.” Nobody would need such laws unless they wanted freedom.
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
    why: She warns that “what one legislature has given, the next may take away,” so she expects that a right without the ballot could be repealed.
  - id: e9
    passage: g11-flag-salute
    type: pairing
    ask: Match each claim to Jackson’s answer.
    pairs:
      Compulsion builds unity.: It grows harsher as it fails.
      Persuade the voters.: Rights lie beyond elections.
      Their faith earns no exception.: Their theology is irrelevant.
    hint: Find where Jackson discusses religious exemptions (paragraph 3), and then coercion and the voters (paragraph 4).
    why: Jackson answers that forced unity grows harsher as it fails, and that rights lie beyond the reach of elections. The children’s theology is irrelevant because the state may not compel belief from anyone.
  - id: e10
    passage: g11-flag-salute
    type: selection
    ask: The essay’s closing image suggests that a court ruling cannot
    right: give people courage to dissent
    wrong:
      make neighbors tolerant: The classmates only stand, and their attitude is not described.
      undo harm already done: The image concerns a present moment, not a past injury.
      watch over every local official: The image grants that a court can restrain the school.
    hint: Picture the child in the last sentence. What can a court do for her, and what must she do herself?
    why: A court can prevent an expulsion, but it “cannot supply the nerve” that keeps her hand at her side. The courage to dissent must be her own.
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
    ask: Which finding would most weaken Whitlock’s argument about the time of the founding?
    right: Constables then took any task assigned to them.
    wrong:
      Constables then could be hired for very little.: Whitlock’s safeguard is not the cost of the watchers.
      Constables then could easily watch unnoticed.: Whitlock does not claim that people were protected by spotting the watchers.
      Constables then kept detailed written records.: The argument about the past does not depend on what was written down.
    hint: Ask what, according to Whitlock, used to protect people from being watched.
    why: Whitlock says that constables could refuse a shameful errand, and that their reluctance was a protection. If they never refused, the drone has removed no such obstacle.
  - id: e13
    passage:
      - g11-drone
      - g11-flag-salute
    type: selection
    ask: Which kind of support does Amadi offer that Frankfurter, as the essay reports him, does not?
    right: An instance of the feared result
    wrong:
      An admission of private sympathy: Both say that their own preferences lie with the majority.
      An appeal to the limits of a judge’s role: Both separate what a judge likes from what a judge may do.
      A reminder of the judge’s own background: It is Frankfurter who speaks of his background.
    hint: Both fear that people will leave hard questions to the courts. Compare how they back up that fear.
    why: Frankfurter only warns of what may happen. Amadi points to a bill that has already been set aside to await the court.
  - id: e14
    passage:
      - g11-drone
      - g11-flag-salute
    parts:
      - type: selection
        ask: What cost do both dissents predict?
        right: Weaker self-government
        wrong:
          Confusion among officials: Only Amadi worries that officers will not know the rule.
          Less respect for judges: Both expect people to lean on judges more, not less.
          A backlash against the winners: Neither dissent predicts anger at those who won the case.
      - type: selection
        ask: Which detail illustrates it?
        right: Sponsors shelve their bill.
        wrong:
          Officers count mornings.: That shows how vague the rule is, which is a separate complaint.
          A woman stops weeding.: That is the majority’s example of what watching reveals.
          Cars make pursuit cheaper.: That concerns the cost of police work, not a result of the ruling.
    hint: Reread the end of each dissent. Who stops acting when courts act?
    why: Both predict weaker self-government, because people who rely on judges stop settling questions themselves. The sponsors who set aside their bill to await the court are an example.
