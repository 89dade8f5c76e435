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
      ex officio: “Ex officio” describes a role held because of one’s office, not a group formed for one task.
      per capita: “Per capita” means per person, and nothing here is being counted.
      de jure: “De jure” means by law, which does not explain why the committee will dissolve.
    hints:
      - Notice how long the committee will last and how many tasks it has.
      - Translate each phrase, and ask which would explain so short a life.
    why: “Ad hoc,” literally “for this,” describes something set up for one purpose, such as settling a single complaint.
  - id: a2
    type: dynamic_selection
    ask: Which term completes the sentence?
    text: A ___ study follows the same people for decades.
    right: longitudinal
    wrong:
      cross-sectional: A cross-sectional study looks at people at one moment, not over decades.
      double-blind: “Double-blind” means that neither subjects nor researchers know who gets the treatment. It says nothing about time.
      qualitative: “Qualitative” describes data that are not numbers, however long the study lasts.
    hints:
      - The defining feature here is that the study goes on for decades.
      - 'Ask what each term describes: a study’s timing, its secrecy or its kind of data.'
    why: A longitudinal study tracks the same people over a long time to see how they change.
exercises:
  - id: e1
    type: pairing
    ask: Match each abbreviation with its meaning.
    pairs:
      i.e.: that is
      e.g.: for example
      cf.: compare
      et al.: and others
    hint: 'Recall where you have seen each one: before a restatement, before a sample, after an author’s name or in a footnote.'
    why: “I.e.” (that is) restates, and “e.g.” (for example) illustrates. “Cf.” tells readers to compare, and “et al.” (and others) shortens a list of names.
  - id: e2
    type: dynamic_selection
    ask: Which term completes the sentence?
    text: The letter reads, “We recieved [___] no warning.”
    right: sic
    wrong:
      ibid.: “Ibid.” sends readers to the source just cited, and no source is being repeated.
      viz.: “Viz.” means namely and introduces details, but none follow here.
      passim: “Passim” says that something occurs throughout a work, while this note concerns one word.
    hint: Check the spelling of the word before the brackets. What would the person quoting it want you to know?
    why: “Sic,” meaning “thus,” shows that the misspelling “recieved” is in the original letter.
  - id: e3
    type: dynamic_selection
    ask: Which term completes the sentence?
    text: A claim that no possible observation could contradict is not ___.
    right: falsifiable
    wrong:
      consistent: A claim can be consistent, or free of self-contradiction, even if it cannot be tested.
      abstract: An untestable claim may well be abstract, so “not abstract” does not follow.
      intelligible: A claim can be intelligible, or easy to understand, even if no observation could test it.
    hint: Ask what can never be done to a claim if no evidence could count against it.
    why: A claim is falsifiable when some possible observation could show it to be wrong. This claim runs no such risk.
  - id: e4
    type: dynamic_selection
    ask: Which term completes the sentence?
    text: The receipts make a ___ case, sufficient unless rebutted.
    right: prima facie
    wrong:
      pro bono: “Pro bono” describes unpaid professional work, not the strength of evidence.
      post hoc: “Post hoc” means after the event, and timing is not the point here.
      pro forma: “Pro forma” means done only as a formality, but these receipts carry real weight.
    hint: 'The words after the comma define the term: the case looks sound until someone answers it.'
    why: “Prima facie” means at first sight. Such a case is strong enough to stand unless it is rebutted.
  - id: e5
    type: dynamic_selection
    ask: Which term completes the sentence?
    text: Trust is the ___ of banking; without it, nothing works.
    right: sine qua non
    wrong:
      quid pro quo: A quid pro quo is one thing traded for another, and no trade is described.
      non sequitur: A non sequitur is a conclusion that does not follow, and trust is not a conclusion.
      status quo: The status quo is the way things are now, not something that banking needs.
    hint: The clause after the semicolon defines the term. Translate each phrase and compare.
    why: A sine qua non, literally “without which not,” is something indispensable, as trust is to banking.
  - id: e6
    type: dynamic_selection
    ask: Which term completes the sentence?
    text: We know ___, without counting any, that all triangles have three sides.
    right: a priori
    wrong:
      a posteriori: “A posteriori” knowledge comes from experience, but nobody has counted anything here.
      ad hominem: An ad hominem argument attacks a person, and no person is involved.
      in situ: “In situ” means in the original place, which is not a way of knowing.
    hint: “Without counting any” tells you whether this knowledge depends on observation.
    why: We know it a priori, by reasoning alone, because having three sides is part of what “triangle” means.
  - id: e7
    type: dynamic_selection
    ask: Which term completes the sentence?
    text: “Rents are high” is descriptive; “rents ought to fall” is ___.
    right: normative
    wrong:
      empirical: An empirical claim reports what can be observed, and an “ought” cannot be observed.
      anecdotal: An anecdotal claim rests on personal stories, and no story is told.
      inductive: An inductive claim generalizes from cases, but this one passes a judgment.
    hint: Ask what “ought” does in the second claim that “are” does not do in the first.
    why: “Rents ought to fall” is normative because it says how things should be rather than how they are.
  - id: e8
    type: dynamic_selection
    ask: Which term completes the sentence?
    text: Unable to measure wealth, the team used house size as a ___.
    right: proxy
    wrong:
      control: A control is an untreated case kept for comparison, and house size is not being used that way.
      cohort: A cohort is a group of people studied together, not a measurement.
      caveat: A caveat is a warning about a finding, not something that one measures.
    hint: The team wanted one figure and could get only another. What job is the second doing?
    why: A proxy is an indirect measure. House size stands in for the wealth that the team could not measure.
  - id: e9
    type: dynamic_selection
    ask: Which term completes the sentence?
    text: ___, a higher price lowers demand; in life, other things rarely stay equal.
    right: Ceteris paribus
    wrong:
      Ipso facto: “Ipso facto” means by that very fact, but no earlier fact has been given.
      Inter alia: “Inter alia” means among other things, which introduces part of a list rather than a condition.
      Vice versa: “Vice versa” reverses a relation, and there is none yet to reverse.
    hint: The second clause says that a condition is rarely met in life. Which phrase states that condition?
    why: “Ceteris paribus” means other things being equal, the very condition that the second clause calls rare.
  - id: e10
    type: dynamic_selection
    ask: Which term completes the sentence?
    text: The test gives the same score each time but does not measure reasoning, so it lacks ___.
    right: validity
    wrong:
      reliability: Reliability means giving consistent results, and this test does give them.
      variance: Variance is the spread of scores, which does not tell whether the right thing is measured.
      replication: Replication is the repeating of a study, and repeating this test would not mend its fault.
    hint: The sentence names one strength and one fault. You need the term for what the fault takes away.
    why: The test lacks validity, because a valid test measures what it is meant to measure.
  - id: e11
    type: dynamic_selection
    ask: Which term completes the sentence?
    text: To say that the comet caused the war because it came first is to reason ___.
    right: post hoc
    wrong:
      ad nauseam: “Ad nauseam” means repeated to a sickening degree, and nothing is repeated here.
      pro rata: “Pro rata” means in proportion, and nothing is being shared out.
      in absentia: “In absentia” means while absent, which names no error of reasoning.
    hint: The only evidence offered is the order of the two events. Look for a phrase about time.
    why: “Post hoc,” or “after this,” names the error of assuming that what came first caused what came next.
  - id: e12
    type: dynamic_selection
    ask: Which term completes the sentence?
    text: If ten people cannot lift it, then ___ one cannot.
    right: a fortiori
    wrong:
      per se: “Per se” means in itself, and it does not link one claim to another.
      ad interim: “Ad interim” means for the time being, but this conclusion is not temporary.
      ex gratia: “Ex gratia” means as a favor, and no favor is being done.
    hint: Ask whether the second claim is more or less certain than the first.
    why: “A fortiori” means with even stronger reason. If ten people fail, it is all the more certain that one will.
  - id: e13
    type: dynamic_selection
    ask: Which term completes the sentence?
    text: Rather than run a new trial, they pooled forty earlier ones in a ___.
    right: meta-analysis
    wrong:
      case study: A case study examines one instance closely, not forty trials.
      pilot study: A pilot study is a small new trial, and they ran no new trial.
      replication: A replication runs a trial again, while these researchers only pooled old results.
    hint: Decide whether the researchers gathered any new data, and then ask which method fits that.
    why: A meta-analysis is a study of studies, which combines the results of earlier trials statistically.
  - id: e14
    type: dynamic_selection
    ask: Which term completes the sentence?
    text: “Try the simplest cause first” is a ___, useful but not guaranteed.
    right: heuristic
    wrong:
      theorem: A theorem has been proved, so it would be guaranteed.
      tautology: A tautology is true by its very wording, so it could never fail.
      parameter: A parameter is a quantity or limit, not a piece of advice.
    hint: Test each term against both “useful” and “not guaranteed.”
    why: A heuristic is a rule of thumb, which often helps but does not ensure success.
allow: [jure, facto, recieved, prima, facie, Prima, priori, fortiori, officio, capita, untestable, bono, forma, posteriori, hominem, Ipso, alia, rata, absentia, gratia]
