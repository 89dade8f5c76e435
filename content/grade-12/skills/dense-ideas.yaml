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
    ask: Why does the writer call the hypothesis’s “immunity” a “doubtful blessing”?
    right: It may make researchers complacent.
    wrong:
      It may leave the question open forever.: The writer expects that waiting will be rewarded.
      It may make the search ever more costly.: The writer never mentions what the experiments cost.
      It may look to outsiders like mere faith.: The writer does not consider how the public sees the theory.
    hints:
      - “That immunity” renames something in the sentence before. What cannot hurt the hypothesis?
      - Now put the clause after “for” into plain words.
    why: Failed searches cannot refute the hypothesis, so its supporters “may lose the habit of asking whether they are wrong.”
exercises:
  - id: e1
    passage: g12-congestion
    type: selection
    ask: The writer distrusts exemptions from the charge because they tend to be
    right: demanded by one group after another
    wrong:
      lent to people who do not qualify: The writer does not suggest that anyone would cheat.
      kept long after the need has passed: The writer does not discuss how long exemptions last.
      missed by those who need them most: The writer does not worry that too few will apply.
    hint: Find the “customary result,” and restate it as who does what.
    why: “Every occupation discovers itself to be indispensable” is a dry way of saying that once one group is excused, all the others ask to be.
  - id: e2
    passage: g12-replication
    type: selection
    ask: The writer suggests that the “second filter” works most strongly on an investigator who is
    right: expert in her field
    wrong:
      pressed for time: Being busy explains the unwritten studies, which belong to the first filter.
      eager for promotion: The writer mentions hope but says nothing about careers.
      working on her own: The writer does not compare lone researchers with teams.
    hint: In the third paragraph, find what makes a convenient choice easier to justify.
    why: “The better she knows her subject,” the more reasons she can find for the choice that the numbers favor. Knowledge strengthens the filter instead of guarding against it.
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
    ask: In the second paragraph, the essayist comes to “suspect the question” because its answer would
    right: depend on events far from the ship
    wrong:
      turn on the loss of a single plank: The essayist never asks at which plank the change occurs.
      vary with the person who is asking: That is the essayist’s later solution, not the reason for suspicion.
      put one ship in two places at once: That possibility is dismissed in the first paragraph.
    hint: Follow the two sentences that begin with “Had,” and see what conclusion is drawn from them.
    why: The repaired ship would count as the original if the old planks had been burned. Its identity thus seems to depend on “what somebody has been doing in a distant shed,” which is absurd.
  - id: e7
    passage: g12-inaugural
    type: selection
    ask: The writer suspects that the evasion of the speech was carried out chiefly through
    right: schoolbook excerpts
    wrong:
      veterans’ reunions: No veterans’ gatherings are described.
      campaign oratory: No campaign speeches are cited.
      popular biographies: No biographies are blamed.
    hint: Where was the real damage done?
    why: The writer suspects that the “real damage” was done wherever a “classroom reader,” or schoolbook, printed the conclusion without the rest.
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
    hint: Find what the writer calls the chief value of the failures.
    why: For the writer, their chief value is that “dissenters are now listened to,” and the dissenters are those who hold rival theories.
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
