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
    right: his era’s unnoticed habits of seeing
    wrong:
      his deliberate hints of his own identity: It is unconscious.
      his exaggeration of the master’s flaws: No flaws are copied.
      his reliance on modern paints and tools: Materials are not discussed.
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
    right: deny that the purists have found a special defect
    wrong:
      concede that the revival has fallen short of its aim: It defends the revival.
      suggest that the missionaries’ records were accurate: Accuracy is not claimed.
      show that children learn sounds more easily than adults: No ages are compared.
    why: Every generation’s speech differs from the last.
  - id: b-r5
    passage: g12-forgery
    skill: g12-assumptions
    type: selection
    ask: The runner analogy assumes that
    right: art is valued partly as a feat
    wrong:
      forgers work faster than masters: Speed is only the analogy.
      beauty can be measured exactly: Measurement is not needed.
      experts can detect any shortcut: The essay doubts it.
    why: Identical results differ in merit only if how they were achieved counts.
  - id: b-r6
    passage: g12-languages
    skill: g12-assumptions
    type: selection
    ask: Which case would give the writer “sorrow” but no “complaint”?
    right: A community with good bilingual schools knowingly shifts languages.
    wrong:
      Parents drop a language after being told that two confuse a child.: They are misinformed.
      Pupils stop using a language after it is banned from the playground.: They are coerced.
      A community revives its language but refuses to let scholars record it.: No language is lost.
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
      Bilingual schooling is costly for institutions to provide.: The writer expects this.
      Many small languages closely resemble their neighbors.: That concerns the library argument.
      Punishment for using home languages has become rare.: The claim covers uncoerced cases.
    why: The claim depends on children being able to have both.
allow: [confounder, uncoerced]
