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
    ask: What is the “regularity” that the writer mentions in the third paragraph?
    right: A galaxy’s spin can be told from what is visible in it.
    wrong:
      A galaxy’s outer stars keep pace with its inner ones.: That is the earlier finding, which both sides set out to explain.
      Different methods call for the same amount of extra mass.: That is the “convergence,” which is set against the regularity.
      Light bends most where a cluster’s mass is greatest.: The bending of light is part of the case for dark matter, not a difficulty for it.
    hints:
      - The word renames something stated earlier in its own sentence.
      - Ask what the rival theory can do that its opponents “must labor to explain.”
    why: The rival theory can often “predict a galaxy’s rotation from its visible matter alone,” which is surprising if most of the mass is unseen.
exercises:
  - id: e1
    passage: g12-congestion
    type: selection
    ask: In the first paragraph, a toll is a better way of paying for a road than a traffic jam is because
    right: what is paid can be put to use
    wrong:
      the price is known in advance: The paragraph does not discuss whether costs can be predicted.
      the price can be fitted to income: Income comes up only later, as an objection.
      those who pay have a choice: The paragraph does not contrast a chosen cost with a forced one.
    hint: Explain “a currency that no one collects,” and then read the next sentence.
    why: Toll money “can be spent again on a bus,” but an hour in traffic “is simply destroyed.”
  - id: e2
    passage: g12-replication
    type: selection
    ask: According to the writer, the “second filter” can distort a study even when the investigator
    right: runs only one analysis
    wrong:
      has no preferred outcome: The filter works because “hope acquires a vote.”
      fixes her plan in advance: The filter acts on choices made after the numbers are in view.
      never sees the data herself: The writer describes only decisions made with the data in view.
    hint: Reread the last sentence of the third paragraph, and ask what is not needed.
    why: She “need not try many analyses.” It is enough that the data influenced which single analysis seemed natural.
  - id: e3
    passage: g12-inaugural
    type: ordering
    ask: Order the steps of the reasoning that the writer finds in Lincoln, from premise to conclusion.
    order:
      - The North profited from slavery.
      - The North therefore shares the guilt.
      - It thus lacks an innocent party’s standing to punish.
      - Its charity is consequently more than a favor.
    hint: Begin with the historical fact, and ask what each remaining statement depends on.
    why: The North profited from slavery, so it shares the guilt. It therefore has no standing to punish, which makes its charity more than a favor.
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
    ask: What does the essayist suggest about the archaeologist and the priest?
    right: They have no real quarrel.
    wrong:
      Each has hold of half of the truth.: The essayist denies that there is a further truth to divide.
      Each is misled by a profession.: Their purposes lead each of them to the right place.
      They need a court to decide between them.: The court appears later, in a separate case about insurance.
    hint: Reread the last sentence of the third paragraph. Is its condition likely to be met?
    why: They “would disagree only if” each wanted the other’s ship. Different purposes call for different answers, and no fact is in dispute.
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
    why: The writer says that “the real damage was done in classroom readers,” schoolbooks that printed the conclusion without the rest.
  - id: e8
    passage: g12-dark-matter
    type: selection
    ask: What caution does the writer attach to the evidence of the Bullet Cluster?
    right: Its mass is mapped only indirectly.
    wrong:
      One collision may not be typical.: The writer does not question whether the case is typical.
      It does not identify the unseen stuff.: The search for a particle is a separate matter, taken up afterward.
      Its speed has been hard to explain.: The speed of the collision is not discussed.
    hint: Look for a concession after the collision is described.
    why: Nobody has weighed the cluster. Its mass is “inferred from slight distortions in the galaxies behind it.”
  - id: e9
    passage: g12-replication
    type: selection
    ask: According to the writer, which problem would preregistration alone leave in place?
    right: Measures that miss their target
    wrong:
      Samples too small to trust: The writer does not discuss the size of samples here.
      Volunteers unlike the wider public: The writer does not discuss who takes part in studies.
      Plans that nobody checks: The writer does not discuss enforcement.
    hint: Find what preregistration cannot do.
    why: Preregistration cannot ensure that “a questionnaire captures the trait it is named for,” so a measure may still miss its target.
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
    why: The failures have been “valuable mainly in getting dissenters listened to,” and the dissenters are those who hold rival theories.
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
    ask: Each writer describes a choice between two views, one in paragraph 4 of the Lincoln essay and one in paragraph 2 of the astronomy essay. How is the choice handled?
    right: The first writer joins the views; the second favors one.
    wrong:
      The first writer favors one view; the second stays neutral.: The second writer says where the evidence points, and “heavily.”
      The first writer rejects both views; the second joins them.: The second writer never suggests that both theories are right.
      The first writer joins the views; the second stays neutral.: The second writer admits doubts, but read the last two sentences.
    hint: Find the sentence in each essay in which the writer gives a verdict.
    why: One writer says that “the charity follows from the judgment,” so both Lincolns are needed. The other says that “the evidence favors Neptune,” meaning unseen matter.
allow: [ nondrivers ]
