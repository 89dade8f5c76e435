id: g12-academic-terms
name: Use research terms and Latin phrases
strand: language
chapter: College Vocabulary
order: 20
standards:
  - L.11-12.6
  - L.11-12.4.c
demo:
  - tell: Research terms name exact ideas.
    show: |-
      **reliable**: consistent

      **valid**: measuring what it should
  - tell: Latin phrases do the same.
    show: |-
      **de jure**: by law

      **de facto**: in practice
  - tell: Match the term to the defining feature.
    show: A scale always reads two pounds heavy.
    reveal:
      Is it reliable?: Yes, though it is not accurate.
assisted:
  - id: a1
    type: dynamic_selection
    ask: Which term completes the sentence?
    text: The ___ committee will dissolve once this one complaint is settled.
    right: ad hoc
    wrong:
      ex officio: That means by virtue of office.
      per capita: That means per person.
      de jure: That means by law.
    hints:
      - How long will it last?
      - It exists “for this.”
    why: Ad hoc means for a particular purpose.
  - id: a2
    type: dynamic_selection
    ask: Which term completes the sentence?
    text: A ___ study follows the same people for decades.
    right: longitudinal
    wrong:
      cross-sectional: That takes one moment.
      double-blind: That conceals assignments.
      qualitative: That names a kind of data.
    hints:
      - Focus on time.
      - The study is extended lengthwise.
    why: Longitudinal studies track subjects over time.
exercises:
  - id: e1
    type: pairing
    ask: Match each abbreviation with its meaning.
    pairs:
      i.e.: that is
      e.g.: for example
      cf.: compare
      et al.: and others
    hint: One restates and one illustrates.
    why: They restate, illustrate, compare and shorten a list of names.
  - id: e2
    type: dynamic_selection
    ask: Which term completes the sentence?
    text: The letter reads, “We recieved [___] no warning.”
    right: sic
    wrong:
      ibid.: That repeats a source.
      viz.: That means namely.
      passim: That means throughout.
    hint: Notice the spelling.
    why: “Sic” marks an error as original.
  - id: e3
    type: dynamic_selection
    ask: Which term completes the sentence?
    text: A claim that no possible observation could contradict is not ___.
    right: falsifiable
    wrong:
      consistent: It may well be.
      abstract: It may well be.
      intelligible: It may well be.
    hint: Could it ever be shown wrong?
    why: A falsifiable claim risks refutation.
  - id: e4
    type: dynamic_selection
    ask: Which term completes the sentence?
    text: The receipts make a ___ case, sufficient unless rebutted.
    right: prima facie
    wrong:
      pro bono: That means unpaid.
      post hoc: That means after the event.
      pro forma: That means as a formality.
    hint: It holds at first sight.
    why: Prima facie evidence stands until answered.
  - id: e5
    type: dynamic_selection
    ask: Which term completes the sentence?
    text: Trust is the ___ of banking; without it, nothing works.
    right: sine qua non
    wrong:
      quid pro quo: That is an exchange.
      non sequitur: That is a faulty inference.
      status quo: That is the present state.
    hint: Use the second clause.
    why: It is the indispensable condition.
  - id: e6
    type: dynamic_selection
    ask: Which term completes the sentence?
    text: We know ___, without counting any, that all triangles have three sides.
    right: a priori
    wrong:
      a posteriori: That means from experience.
      ad hominem: That attacks a person.
      in situ: That means in place.
    hint: Is observation needed?
    why: A priori knowledge is independent of experience.
  - id: e7
    type: dynamic_selection
    ask: Which term completes the sentence?
    text: “Rents are high” is descriptive; “rents ought to fall” is ___.
    right: normative
    wrong:
      empirical: That concerns observation.
      anecdotal: That rests on stories.
      inductive: That generalizes from cases.
    hint: Notice “ought.”
    why: Normative claims say what should be.
  - id: e8
    type: dynamic_selection
    ask: Which term completes the sentence?
    text: Unable to measure wealth, the team used house size as a ___.
    right: proxy
    wrong:
      control: That is held for comparison.
      cohort: That is a group.
      caveat: That is a warning.
    hint: One thing stands in for another.
    why: A proxy is an indirect measure.
  - id: e9
    type: dynamic_selection
    ask: Which term completes the sentence?
    text: ___, a higher price lowers demand; in life, other things rarely stay equal.
    right: Ceteris paribus
    wrong:
      Ipso facto: That means by that very fact.
      Inter alia: That means among other things.
      Vice versa: That reverses a relation.
    hint: The second clause translates it.
    why: It means other things being equal.
  - id: e10
    type: dynamic_selection
    ask: Which term completes the sentence?
    text: The test gives the same score each time but does not measure reasoning, so it lacks ___.
    right: validity
    wrong:
      reliability: It is consistent.
      variance: That is not the fault.
      replication: It has been repeated.
    hint: Does it measure the right thing?
    why: Validity is measuring what is intended.
  - id: e11
    type: dynamic_selection
    ask: Which term completes the sentence?
    text: To say that the comet caused the war because it came first is to reason ___.
    right: post hoc
    wrong:
      ad nauseam: That means to excess.
      pro rata: That means in proportion.
      in absentia: That means while absent.
    hint: Sequence is mistaken for cause.
    why: The post hoc fallacy infers cause from order.
  - id: e12
    type: dynamic_selection
    ask: Which term completes the sentence?
    text: If ten people cannot lift it, then ___ one cannot.
    right: a fortiori
    wrong:
      per se: That means in itself.
      ad interim: That means meanwhile.
      ex gratia: That means as a favor.
    hint: The second claim is even more certain.
    why: It means with stronger reason.
  - id: e13
    type: dynamic_selection
    ask: Which term completes the sentence?
    text: Rather than run a new trial, they pooled forty earlier ones in a ___.
    right: meta-analysis
    wrong:
      case study: That examines one instance.
      pilot study: That is a small first trial.
      replication: That repeats a trial.
    hint: It is a study of studies.
    why: A meta-analysis combines results statistically.
  - id: e14
    type: dynamic_selection
    ask: Which term completes the sentence?
    text: “Try the simplest cause first” is a ___, useful but not guaranteed.
    right: heuristic
    wrong:
      theorem: That is proved.
      tautology: That is necessarily true.
      parameter: That is a quantity.
    hint: It is a rule of thumb.
    why: A heuristic guides without ensuring success.
allow: [jure, facto, recieved, prima, facie, Prima, priori, fortiori]
