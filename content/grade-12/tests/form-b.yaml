language:
  - id: b-l1
    skill: g12-agreement-case
    type: dynamic_selection
    ask: Which choice completes the sentence?
    text: Among the papers seized ___ a set of coded ledgers, which is now in the archive.
    right: was
    wrong:
      were: “Papers” is not the subject.
      have been: The subject is singular.
      being: A finite verb is needed.
    why: The subject is “a set.”
  - id: b-l2
    skill: g12-idiomatic-usage
    type: dynamic_selection
    ask: Which choice completes the sentence?
    text: Her conclusion is predicated ___ a doubtful premise.
    right: on
    wrong:
      to: Not idiomatic.
      with: Not idiomatic.
      from: Not idiomatic.
    why: A claim is predicated on its basis.
  - id: b-l3
    skill: g12-mixed-constructions
    type: dynamic_selection
    ask: Which choice completes the sentence?
    text: By shortening the route ___ two days.
    right: of the convoy, we saved
    wrong:
      of the convoy saved: There is no subject.
      of the convoy, saving: There is no main clause.
      of the convoy was a saving of: A by-phrase cannot be the subject.
    why: The opening phrase needs a full clause after it.
  - id: b-l4
    skill: g12-inversion-ellipsis
    type: dynamic_selection
    ask: Which choice completes the sentence?
    text: ___ the risks, she would have refused.
    right: Had she known
    wrong:
      Did she know: It cannot mark this condition.
      She had known: This splices two clauses.
      Would she know: It is not a past condition.
    why: Inverted “had” replaces “if.”
  - id: b-l5
    skill: g12-secondary-meanings
    type: vocabulary_selection
    ask: What does the bold word mean here?
    text: The essay **wants** nothing but a conclusion.
    right: lacks
    wrong:
      demands: It does not insist.
      promises: Not a sense of the word.
      prefers: Essays have no wishes.
    why: To want can mean to be without.
  - id: b-l6
    skill: g12-morphology
    type: vocabulary_selection
    ask: What does the bold word mean here?
    text: His **officious** neighbor called again.
    right: meddlesome
    wrong:
      authorized: That is “official.”
      efficient: Only the sound is similar.
      ceremonious: Not its meaning.
    why: It means intrusively eager to help.
  - id: b-l7
    skill: g12-advanced-hyphens
    type: dynamic_selection
    ask: Which choice completes the sentence?
    text: The bridge is a ___ structure.
    right: ninety-year-old
    wrong:
      ninety-years-old: The unit stays singular.
      ninety year-old: All three words join.
      ninety-year old: “Old” must be joined.
    why: The whole age is one modifier.
  - id: b-l8
    skill: g12-academic-terms
    type: dynamic_selection
    ask: Which choice completes the sentence?
    text: "Age is a ___: it affects both exercise and memory, creating a misleading link."
    right: confounder
    wrong:
      corollary: That is a consequence.
      placebo: That is an inert treatment.
      cohort: That is a group.
    why: A confounder influences both variables.
  - id: b-l9
    skill: g12-tone-words
    type: vocabulary_selection
    ask: Which word best names the tone?
    text: The last of the ferrymen is gone, and a whole courtesy of the river with him.
    right: elegiac
    wrong:
      caustic: Nobody is attacked.
      flippant: It is serious.
      didactic: It gives no lesson.
    why: It mourns something lost.
  - id: b-l10
    skill: g12-ambiguity
    type: selection
    ask: Which has only one reading?
    right: Ana trusts Bo more than Cy does.
    wrong:
      Ana trusts Bo more than Cy.: Cy may trust or be trusted.
      Ana told Bo that she had won.: Either may have won.
      Ana greeted Bo’s old aunts and uncles.: The uncles may not be old.
    why: “Does” makes Cy a subject.
  - id: b-l11
    skill: g12-qualify-claims
    type: selection
    ask: A small trial found no significant effect. Which claim fits?
    right: The trial did not establish an effect.
    wrong:
      The trial established that there is no effect.: It may have missed one.
      The trial showed that the effect is small.: Size is unresolved.
      The trial suggests that the drug is harmful.: No harm is reported.
    why: Failing to find is not disproving.
  - id: b-l12
    skill: g12-punctuation-meaning
    type: dynamic_selection
    ask: Which choice completes the sentence?
    text: One finding was ___ the older samples were purer.
    right: "unexpected, however:"
    wrong:
      unexpected, however,: This is a comma splice.
      unexpected however: The clauses are fused.
      unexpected however,: The splice remains.
    why: The colon introduces the finding.
reading:
  - id: b-r1
    passage: g12-languages
    skill: g12-dense-ideas
    type: selection
    ask: The writer objects that the library argument
    right: leaves little reason to save a language like those nearby
    wrong:
      leaves little reason to save a language with no written texts: Writing is not the issue; the argument values knowledge in any form.
      gives too much weight to a few unusual ways of thinking: The compass example is accepted without complaint.
      gives outsiders too much control over the money raised: Money is mentioned, but not who controls it.
    why: If only information matters, a language resembling its neighbors “would hardly be worth the tape.”
  - id: b-r2
    passage: g12-forgery
    skill: g12-dense-ideas
    type: selection
    ask: The forger’s “accent” consists of
    right: what he and his first viewers took for granted
    wrong:
      what he kept from his own unsuccessful paintings: The essay does not discuss his own work; the accent is shared.
      what he overdid from studying the master too closely: The faces look nothing like the master’s.
      what he slipped in from a wish to be recognized: The accent enters unconsciously, and no such wish is mentioned.
    why: He fills gaps with what his period takes for granted.
  - id: b-r3
    passage: g12-forgery
    skill: g12-dense-ideas
    type: selection
    ask: According to the writer, why did Van Meegeren’s later forgeries need less skill than his first?
    right: They were compared with his own earlier work.
    wrong:
      They were sold in haste during the war.: The writer does not blame wartime haste.
      They were vouched for by the same historian.: Bredius is linked only to the first.
      They were modeled on popular film stars.: The period look helped from the start.
    why: Once cataloged, the first fake became part of the standard for judging the next.
  - id: b-r4
    passage: g12-languages
    skill: g12-rhetorical-design
    type: selection
    ask: “Which is true of all children everywhere” serves to
    right: dismiss a complaint about authenticity
    wrong:
      cast doubt on a claim of special talent: No one claims that these children are unusually gifted.
      widen a local loss into a universal grief: The remark treats the change as ordinary, not as a cause for mourning.
      excuse the young for a choice their elders made: The children are not accused of abandoning anything.
    why: Every generation’s speech differs from the last, so the purists have found no special defect.
  - id: b-r5
    passage: g12-forgery
    skill: g12-assumptions
    type: selection
    ask: The runner analogy assumes that
    right: a work is valued partly for how it was achieved
    wrong:
      a rule binds only those who agree to compete: The analogy does not turn on anyone’s consent.
      a fraud wrongs honest rivals more than spectators: No rival runners come into it.
      a single success is weak evidence of talent: The runner’s time is not doubted for being a single result.
    why: Identical results differ in merit only if how they were achieved counts.
  - id: b-r6
    passage: g12-languages
    skill: g12-assumptions
    type: selection
    ask: Which case would give the writer “sorrow” but no “complaint”?
    right: Families with good bilingual schools drop their language to get ahead.
    wrong:
      Families drop their language on a kindly doctor’s advice that two confuse a child.: They are misinformed, which gives grounds for complaint.
      Children regain their language but lose its old pronunciation.: The writer thinks such change normal and does not mourn it.
      A language is fully recorded before a school ban ends its use.: A recording does not cancel an injustice to speakers.
    why: The choice is both free and informed.
  - id: b-r7
    passage: g12-forgery
    skill: g12-rhetorical-design
    type: selection
    ask: In the last two sentences, the writer suggests that our confidence in detecting forgeries
    right: rests on a record that leaves out our failures
    wrong:
      rests on tests that forgers will learn to defeat: No tests are discussed.
      is justified only after a generation has passed: That is the maxim that the writer doubts.
      is weakened by museums’ hiding of known fakes: The “others” are on display and undetected.
    why: Only detected fakes can count as evidence for the maxim, so the sample is biased.
  - id: b-r8
    passage: g12-languages
    skill: g12-assumptions
    type: selection
    ask: Which finding would most weaken the claim that the bargain is “misdescribed”?
    right: Keeping a home language hinders mastery of the larger one.
    wrong:
      Parents who give up a home language rarely regret it later.: They might feel no regret and still have been misinformed.
      Speakers of the larger language earn considerably more.: The writer does not deny this; a child with both could earn as much.
      Schools no longer punish pupils for using a home language.: This claim is made about cases in which nobody is coerced.
    why: The claim depends on children being able to have both.
allow: [confounder, uncoerced]
