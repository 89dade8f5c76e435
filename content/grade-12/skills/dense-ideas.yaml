id: g12-dense-ideas
name: Follow ideas in scholarly prose
strand: reading
chapter: Scholarship and Argument
order: 15
standards:
  - RI.11-12.2
  - RI.11-12.3
  - RI.11-12.4
  - RI.11-12.10
demo:
  - tell: In dense prose, track whose claim each sentence states.
    show: It is said that maps record borders. Often, though, they preceded the borders they claimed to record.
  - tell: Turn abstractions into who does what.
    show: Someone drew a line; later, people enforced it.
  - tell: Keep the limits when you restate.
    show: “Often, though…”
    reveal:
      Does the writer say that maps never record borders?: No, only that they often helped create them.
assisted:
  - id: a1
    passage: g12-replication
    type: selection
    ask: In the second paragraph’s example, the other laboratories’ findings go unseen because
    right: newer projects crowd them out
    wrong:
      editors turn them down: Their findings never reach an editor.
      their authors distrust them: They are not said to doubt their results.
      sponsors hold them back: No sponsors appear in the example.
    hints:
      - Find the other nineteen laboratories.
      - What are they doing instead?
    why: They are “busy with fresh experiments” and never write up the old ones.
  - id: a2
    passage: g12-dark-matter
    type: selection
    ask: Which of these is a case of suspecting “the inventory,” as the writer uses the phrase?
    right: Proposing Vulcan to explain Mercury’s orbit
    wrong:
      Amending gravity to explain Mercury’s orbit: That suspects the law.
      Rechecking the measured speeds of outer stars: That suspects the observations, which both sides accept.
      Predicting a galaxy’s spin from its visible matter: That takes the known contents to be complete.
    hints:
      - See what Le Verrier did about Uranus.
      - He kept the law. What did he change, and who reasons that way again?
    why: To suspect the inventory is to suppose that something has gone uncounted, whether or not the guess proves right.
exercises:
  - id: e1
    passage: g12-congestion
    type: selection
    ask: The “currency that no one collects” is
    right: time
    wrong:
      clean air: Pollution is not among the costs discussed.
      safety: Accidents are not among the costs discussed.
      quiet: Noise is not among the costs discussed.
    hint: Read the next sentence.
    why: An hour in traffic benefits nobody.
  - id: e2
    passage: g12-replication
    type: selection
    ask: “Hope acquires a vote” means that
    right: wishes affect how results are analyzed
    wrong:
      wishes affect which papers are accepted: This paragraph is about choices inside one study.
      wishes affect how participants behave: The hope is the investigator’s, after the data are in.
      wishes affect which questions are studied: The choices come after the numbers are in view.
    hint: Who is deciding, and when?
    why: Choices made after seeing data can lean toward the desired result.
  - id: e3
    passage: g12-inaugural
    type: ordering
    ask: Order the steps of the reasoning that the writer finds in Lincoln, from premise to conclusion.
    order:
      - The North profited from slavery.
      - The North therefore shares the guilt.
      - It thus lacks an innocent party’s standing to punish.
      - Its charity is consequently more than a favor.
    hint: Begin with the historical fact.
    why: Complicity yields guilt, which removes the standing that would make mercy optional.
  - id: e4
    passage: g12-dark-matter
    type: selection
    ask: Among the reasons for researchers’ confidence in dark matter, which does the writer find most impressive?
    right: The methods span very different ages.
    wrong:
      The methods agree on its amount.: This agreement is noted, but something else is ranked above it.
      Some results were predicted in advance.: The writer credits prediction to the rival theory.
      The methods use unrelated instruments.: The writer does not compare the instruments behind these methods.
    hint: See how the third paragraph ranks its reasons.
    why: “Most impressive of all,” the witnesses speak from epochs billions of years apart.
  - id: e5
    passage: g12-replication
    type: selection
    ask: How does the writer judge the reply made by defenders of the original studies?
    right: It is fair, but it comes too late.
    wrong:
      It is fair, but it shrinks their findings.: The writer does not complain that the findings become narrower.
      It is fair, but they apply it unevenly.: The writer does not compare cases in which they use it and ignore it.
      It is fair, but they have not tested it.: The writer does not ask them for a test.
    hint: When should the point have been made?
    why: The point is “overdue,” since it should have been made on publication.
  - id: e6
    passage: g12-theseus
    type: selection
    ask: What does the essayist find “peculiar” about the two ships?
    right: One ship’s claim depends on whether the other exists.
    wrong:
      One ship’s claim weakens with each plank that is replaced.: Without a rival, the fully repaired ship would count.
      Neither ship’s claim would hold up if it stood alone.: Each is “good enough” alone.
      Neither ship’s claim can be checked against the facts.: We may know where every plank has been.
    hint: Consider the two “Had…” sentences.
    why: Whether the harbor ship is the original seems to hinge on events in a distant shed.
  - id: e7
    passage: g12-inaugural
    type: selection
    ask: According to the writer, the evasion of the speech was carried out chiefly through
    right: schoolbook excerpts
    wrong:
      veterans’ reunions: No veterans’ gatherings are described.
      campaign oratory: No campaign speeches are cited.
      popular biographies: No biographies are blamed.
    hint: Where was the real damage done?
    why: Classroom readers printed the conclusion “without the rest.”
  - id: e8
    passage: g12-dark-matter
    type: selection
    ask: What caution does the writer attach to the evidence of the Bullet Cluster?
    right: It does not identify the unseen stuff.
    wrong:
      One collision may not be typical.: The writer does not question whether the case is typical.
      Its mass is mapped only indirectly.: The writer raises no doubt about the mapping.
      Its speed has been hard to explain.: The speed of the collision is not discussed.
    hint: Look for a concession after the collision is described.
    why: The collision cannot “tell us what the missing mass is made of.”
  - id: e9
    passage: g12-replication
    type: selection
    ask: According to the writer, which problem would preregistration alone leave in place?
    right: Measures that miss their target
    wrong:
      Samples too small to trust: The writer does not discuss the size of samples here.
      Editors’ taste for good news: The writer does not name editors as the remaining problem.
      Plans that nobody checks: The writer does not discuss enforcement.
    hint: Find what preregistration cannot do.
    why: It cannot ensure that “a questionnaire captures the trait it is named for.”
  - id: e10
    passage: g12-theseus
    type: selection
    ask: What kind of personal case does the essayist find hardest to treat as a matter for decision?
    right: Being bound by a promise
    wrong:
      Expecting a pain: The imagined case involves no pain.
      Deserving a punishment: The imagined case involves no crime.
      Being loved by someone: The imagined case does not ask who is loved.
    hint: What must one of the two people do tomorrow?
    why: The essayist cannot believe that a committee could settle who “must keep the vow.”
  - id: e11
    passage: g12-dark-matter
    type: selection
    ask: As the writer sees it, the failed searches for a particle have been useful chiefly in
    right: winning rival theories a hearing
    wrong:
      narrowing the list of candidates: The writer does not dwell on eliminated candidates.
      improving tools for other research: No other research is said to benefit.
      teaching theorists to promise less: The writer reports no new modesty among theorists.
    hint: Find what the failures have been valuable for.
    why: They have been “valuable mainly in getting dissenters listened to.”
  - id: e12
    passage: g12-replication
    type: selection
    ask: Which research decision does the writer use to show how the “second filter” can work unnoticed?
    right: Switching the main outcome
    wrong:
      Dropping an odd participant: Exclusion is listed but not illustrated.
      Stopping a study early: Stopping is listed but not illustrated.
      Splitting a sample by age: The passage never divides a sample by age.
    hint: Look at the example of mood and sleep.
    why: The investigator sincerely comes to believe that sleep, not mood, was the real question.
  - id: e13
    passage: g12-congestion
    type: selection
    ask: Under the remedy that the writer prefers, a low-income cleaner who stops driving downtown would
    right: have unused permits to sell
    wrong:
      go on receiving the same cash sum: The remedy is not a fixed payment.
      ride a night shuttle without paying: No shuttle is proposed.
      see her credit turn into bus fares: The remedy is not tied to bus fares.
    hint: What does the writer prefer to an exemption?
    why: Her permits are “to be used or sold,” so each trip skipped leaves one to sell.
  - id: e14
    passage:
      - g12-inaugural
      - g12-dark-matter
    type: selection
    ask: Which move do both writers make?
    right: Locating the main argument away from a prominent feature
    wrong:
      Concluding that two rival views depend on each other: Only the Lincoln essay joins its two views.
      Tracing a present error to the politics of an earlier age: The astronomy essay says nothing of politics.
      Using a pair of earlier cases to frame a present choice: Only the astronomy essay does this.
    hint: Ask what each writer says that the case really rests on.
    why: The speech rests on the paragraph before its famous close; dark matter rests “not chiefly” on the orbits but on convergence.
allow: [ nondrivers ]
