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
    ask: In the second paragraph’s example, the journal misleads because
    right: the laboratories that found nothing stay silent
    wrong:
      the laboratories stop testing once results look good: That belongs to the second filter, described later.
      the laboratories all share one hidden flaw in method: Chance alone produces the result; no flaw is needed.
      the laboratories work in very different settings: Context is the defenders’ point, much later.
    hints:
    - Follow the twenty laboratories.
    - Which results never appear?
    why: Only the lucky result is printed.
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
    ask: According to the writer, researchers favor dark matter chiefly because
    right: several lines of evidence agree on its amount
    wrong:
      it predicts each galaxy’s rotation more exactly: That is the rival theory’s strength.
      it leaves a well-tested law of gravity intact: The writer does not give this as their ground, and recalls that a law once needed amending.
      one collision of clusters has settled the matter: The Bullet Cluster is called only “suggestive.”
    hint: Interpret the witnesses.
    why: Independent lines of evidence converge on one amount.
  - id: e5
    passage: g12-replication
    type: selection
    ask: How does the writer judge the reply made by defenders of the original studies?
    right: It is reasonable, but it makes their findings matter less.
    wrong:
      It is reasonable, but it would cost too much to test.: “Expensive” does not refer to money here.
      It is doubtful, since the repetitions were so exact.: The writer grants that no repetition is quite the same.
      It is doubtful, since it was offered only after the failures.: Its timing is not criticized; it is called fair.
    hint: What does the researcher surrender?
    why: 'The point is “fair” but “expensive”: it saves a finding by giving up its generality.'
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
    ask: According to the writer, later admirers evaded the speech by
    right: dwelling on its ending and neglecting what came before
    wrong:
      dwelling on its theology and neglecting its politics: The theology is in the part that they dropped.
      dwelling on its style and neglecting its occasion: The remark on grammar is the writer’s own.
      dwelling on Southern guilt and neglecting Northern: They suggested that nobody was particularly wrong.
    hint: Find what was “conveniently detachable.”
    why: They honored the appeal for charity and omitted the judgment on which it rests.
  - id: e8
    passage: g12-dark-matter
    type: selection
    ask: Which finding in the Bullet Cluster does the writer treat as telling against modified gravity?
    right: Light bends most on either side of the gas.
    wrong:
      Light bends most where the gas is thickest.: That is what the rival theory would lead one to expect.
      The gas has traveled farther than the unseen mass.: The gas was slowed and lingers near the middle.
      The gas is hotter than the collision can explain.: Its heat is mentioned but is not the puzzle.
    hint: Locate the ordinary matter, and then the strongest gravity.
    why: Most ordinary matter lingers in the middle, yet the bending is strongest on either side, as though unseen mass had sailed through.
  - id: e9
    passage: g12-replication
    type: selection
    ask: According to the writer, which problem would preregistration alone leave in place?
    right: Disappointing results would still be turned down.
    wrong:
      Unplanned discoveries would still be forbidden.: The writer says that it does not prohibit exploration.
      Samples would still be too small to trust.: The writer does not raise sample size.
      Dishonest researchers would still invent data.: The writer sets fraud aside at the start.
    hint: Find “unaided.”
    why: It addresses the second filter but cannot make editors print disappointments.
  - id: e10
    passage: g12-theseus
    type: selection
    ask: Where does the essayist admit that the proposed solution is hardest to believe?
    right: In a case about someone’s own future
    wrong:
      In a case about a legal contract: A court can reason well about the policy.
      In a case about a sacred object: The priest is simply sent to the harbor.
      In a case about someone’s coming of age: That example supports the solution.
    hint: Find the objection called “more formidable.”
    why: 'The solution “will not travel” to persons: whether I shall feel tomorrow’s toothache does not seem a matter for decision.'
  - id: e11
    passage: g12-dark-matter
    type: selection
    ask: As the writer sees it, the failed searches for a particle have
    right: narrowed the options but left the idea no easier to refute
    wrong:
      narrowed the options and brought a discovery much closer: The writer warns that confirmation may never come.
      weakened the idea enough to put its rival on equal terms: The evidence still favors it “heavily.”
      forced its advocates to withdraw an earlier promise: The hypothesis “never promised” a detection.
    hint: Ask what an empty detector can and cannot show.
    why: Candidates are eliminated, but no empty detector can embarrass the hypothesis, which is why its immunity is a “doubtful blessing.”
  - id: e12
    passage: g12-replication
    type: selection
    ask: Which case shows the least that is needed for the “second filter” to operate?
    right: A researcher runs one analysis, picked after seeing the data.
    wrong:
      A researcher runs two analyses and reports the better one.: She “need not” try several and conceal the failures.
      A researcher runs one planned analysis and shelves the result.: That is the first filter, the file drawer.
      A researcher runs one planned analysis on too small a sample.: A plan fixed in advance escapes this filter.
    hint: Find what the writer says “is enough.”
    why: It is enough that different data would have made a different analysis seem natural.
  - id: e13
    passage: g12-congestion
    type: selection
    ask: Under the remedy that the writer prefers, a low-income cleaner who stops driving downtown would
    right: keep the whole benefit and avoid the charge
    wrong:
      give up the benefit but avoid the charge: That describes a benefit tied to driving, like an exemption.
      trade the benefit for a free transit pass: No pass is proposed.
      keep the benefit only for late-night shifts: Her shift shows the hardship; it is not a condition.
    hint: Find the remedy called “preferable,” and check its conditions.
    why: The rebate is paid “whether or not they drive,” so it restores her income and still rewards skipping the trip.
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
allow: [nondrivers]
