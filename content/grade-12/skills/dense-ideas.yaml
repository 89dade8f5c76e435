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
    ask: How can every report be accurate and the journal misleading?
    right: The reports are an unrepresentative sample.
    wrong:
      The editors overstate what authors found.: No rewriting is alleged.
      The readers misjudge technical language.: Readers are not the cause.
      The authors repeat one another’s methods.: Shared methods are not the filter.
    hints:
      - Follow the twenty laboratories.
      - Which results never appear?
    why: Only the lucky result is printed.
  - id: a2
    passage: g12-dark-matter
    type: selection
    ask: To “suspect the inventory” is to suppose that
    right: something exists that has not been counted
    wrong:
      the measurements were carelessly recorded: The observations are accepted.
      the theory fails under extreme conditions: That suspects the law.
      an earlier discovery was wrongly credited: Credit is not at issue.
    hints:
      - See what Le Verrier did next.
      - He kept the law. What did he add?
    why: He proposed an unseen planet.
exercises:
  - id: e1
    passage: g12-congestion
    type: selection
    ask: The “currency that no one collects” is
    right: time
    wrong:
      fuel: Sellers collect that money.
      goodwill: Opinion is not the cost described.
      road space: That is what is consumed, not paid.
    hint: Read the next sentence.
    why: An hour in traffic benefits nobody.
  - id: e2
    passage: g12-replication
    type: selection
    ask: “Hope acquires a vote” means that
    right: wishes sway choices that seem technical
    wrong:
      colleagues decide which results to trust: No ballot is meant.
      participants try to please investigators: The hope is the analyst’s.
      optimists persist with unpromising topics: Topic choice is not discussed.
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
    ask: Researchers favor dark matter chiefly because
    right: separate methods imply a similar quantity
    wrong:
      rival theories misdescribe galactic orbits: The rival describes them well.
      detectors have narrowed down the particle: Failures are not the ground of confidence.
      the same reasoning once revealed a planet: It also produced Vulcan.
    hint: Interpret the witnesses.
    why: Independent lines of evidence converge on one amount.
  - id: e5
    passage: g12-replication
    type: selection
    ask: The defenders’ point is “expensive” because it
    right: shrinks the claim it rescues
    wrong:
      requires studies in many countries: The cost is not money.
      implies that the originals were faked: It assumes they were sound.
      invites retaliation from other fields: No reprisal is mentioned.
    hint: What is surrendered?
    why: A finding confined to its setting loses its general interest.
  - id: e6
    passage: g12-theseus
    type: selection
    ask: The “distant shed” is meant to show that
    right: a ship’s identity seems to hinge on outside events
    wrong:
      the original material matters more than history: Neither is ranked.
      the facts about the planks can never be recovered: They are assumed known.
      a dismantled object ceases for a time to exist: That issue is not raised.
    hint: What changes if the planks are burned?
    why: The harbor ship’s status varies though nothing in it does.
  - id: e7
    passage: g12-inaugural
    type: selection
    ask: How might a nation “evade a speech” by “admiring it”?
    right: By honoring its mercy and omitting its indictment
    wrong:
      By praising its theology and ignoring its politics: The theology is what was dropped.
      By crediting its author with the Union’s victory: That is not the evasion traced.
      By memorizing it before historians could explain it: Timing is not blamed.
    hint: What proved “detachable”?
    why: Celebrating the conclusion let readers forget the judgment.
  - id: e8
    passage: g12-dark-matter
    type: selection
    ask: The Bullet Cluster matters because it separates
    right: the strongest gravity from most ordinary matter
    wrong:
      the hot gas from the site of the collision: The gas stays there.
      the oldest galaxies from the youngest ones: Ages are not given.
      the speed of outer stars from that of inner ones: That is Rubin’s evidence.
    hint: Locate the gas and then the bending.
    why: Mass appears to lie where most ordinary matter does not.
  - id: e9
    passage: g12-replication
    type: selection
    ask: Which problem would preregistration alone leave in place?
    right: Editors’ preference for positive results
    wrong:
      Excluding participants after seeing data: A prior plan fixes exclusions.
      Presenting a surprise as a prediction: That is what it prevents.
      Stopping once the numbers look good: A prior plan fixes the stopping point.
    hint: Find “unaided.”
    why: It addresses the second filter but cannot make editors print disappointments.
  - id: e10
    passage: g12-theseus
    type: selection
    ask: The solution “will not travel” in that it
    right: seems to fail when applied to persons
    wrong:
      depends on specifically Greek customs: It covers insurance too.
      cannot be put into practice by courts: Courts can use it.
      applies only while the ship is in port: The verb is figurative.
    hint: See the example that follows.
    why: Whether I will feel pain does not seem a matter for decision.
  - id: e11
    passage: g12-dark-matter
    type: selection
    ask: Why is the hypothesis’s “immunity” a “doubtful blessing”?
    right: What shields it from refutation may also deny it proof.
    wrong:
      It discourages the funding of more sensitive detectors.: Funding is not discussed.
      It protects the rival theory to exactly the same degree.: The rival predicts no particle.
      It was added only after the early experiments had failed.: Interaction was never promised.
    hint: Read the rest of that sentence.
    why: Matter that need not touch instruments can be neither excluded nor captured by them.
  - id: e12
    passage: g12-replication
    type: selection
    ask: Which researcher illustrates the subtlest point about the second filter?
    right: One who runs a single analysis, suggested by the data
    wrong:
      One who runs ten analyses and reports the best of them: The text says this is not required.
      One who shelves a planned study that found no effect: That is the first filter.
      One who alters several scores to strengthen a pattern: That is fraud.
    hint: Read “it is enough that.”
    why: Bias needs only an analysis that would have differed with different data.
  - id: e13
    passage: g12-congestion
    type: selection
    ask: The rebate is preferred because it
    right: offsets the loss while preserving the incentive
    wrong:
      reaches only those who have no choice but to drive: It is paid to nondrivers too.
      costs the city less than an exemption would: Totals are not compared.
      lowers the price of each late-night journey: Each trip costs the same.
    hint: Weigh “whether or not they drive.”
    why: Income is restored, yet each avoided trip still saves the charge.
  - id: e14
    passage:
      - g12-inaugural
      - g12-dark-matter
    type: selection
    ask: Which claim would each writer accept about his or her own subject?
    right: The most familiar part is not the part that bears the weight.
    wrong:
      The two leading interpretations are about equally supported.: One writer says the evidence leans heavily.
      The original investigator foresaw the later misunderstanding.: Lincoln did not.
      The dispute arises mainly from a shortage of reliable records.: Neither blames records.
    hint: Consider the speech’s conclusion and the stars’ orbits.
    why: The charity rests on the judgment, and dark matter rests on convergence more than on orbits.
allow: [nondrivers]
