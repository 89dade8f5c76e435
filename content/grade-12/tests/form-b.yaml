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
    skill: g12-dense-ideas
    passage: g12-languages
    type: selection
    ask: The writer objects that the library argument
    right: raises expectations that will seldom be met
    wrong:
      makes living speakers seem dispensable: The writer does not say that records might replace speakers.
      treats changing things as though they were fixed: Change within a language is no part of the objection.
      gives outsiders a claim on what is not theirs: Donors are described as disappointed, not as possessive.
    why: Donors are promised marvels that most languages do not contain.
  - id: b-r2
    skill: g12-dense-ideas
    passage: g12-forgery
    type: selection
    ask: The forger’s “accent” consists of
    right: the caution with which he does his work
    wrong:
      the tastes that he shares with his period: The fashions of his day are not discussed.
      the habits that he retains from his training: His hesitation comes from expecting to be examined.
      the mannerisms that he copies to excess: He is not said to exaggerate the master’s traits.
    why: Like a foreigner who never drops a syllable, he is betrayed by his fear of error.
  - id: b-r3
    skill: g12-dense-ideas
    passage: g12-forgery
    type: selection
    ask: In explaining the success of Van Meegeren’s later forgeries, the writer stresses that buyers
    right: had lost the means of making comparisons
    wrong:
      relied on the verdict of a famous expert: Bredius is linked only to the picture of 1937.
      were reassured by the age of the materials: Materials are not mentioned.
      were anxious to keep art from the enemy: No patriotic motive is given.
    why: The genuine pictures were in shelters, leaving buyers only their memories.
  - id: b-r4
    skill: g12-rhetorical-design
    passage: g12-languages
    type: selection
    ask: The writer’s remarks about purists serve to
    right: credit them with an unintended service
    wrong:
      dismiss their standard as an impossible one: The writer never weighs whether their standard can be met.
      concede that they have identified a real loss: The writer does not say that they are right.
      expose an inconsistency in their own practice: Their own speech is not examined.
    why: They mean to discourage, but their objections drive learners to study and practice.
  - id: b-r5
    skill: g12-assumptions
    passage: g12-forgery
    type: selection
    ask: The comparison with mountaineers assumes that a work is valued partly for
    right: the possibilities that it opens for others
    wrong:
      the difficulties that its maker overcame: The second climber may face worse weather and still ranks lower.
      the honesty with which it is presented: The second climber may be the more truthful.
      the contact that it offers with the past: The comparison turns on what came afterward, not on age.
    why: The first climber is honored because a road followed, as new painting followed Vermeer.
  - id: b-r6
    skill: g12-assumptions
    passage: g12-languages
    type: selection
    ask: Which way of losing a language would give the writer “sorrow” but no “complaint”?
    right: Its elders decline to teach it, though the young ask to learn.
    wrong:
      The young decline to learn it, though its elders offer to teach.: The writer reproaches heirs who will not collect their inheritance.
      Parents drop it to get better jobs, though they still love it.: The writer blames employers who make a language too expensive to keep.
      A town votes to end its classes, though a few families object.: The writer blames a majority that votes it out of a school.
    why: Those who possess a language are entitled not to bestow it.
  - id: b-r7
    skill: g12-rhetorical-design
    passage: g12-forgery
    type: selection
    ask: The essay’s final sentence serves chiefly to
    right: cast doubt on the writer’s own judgment
    wrong:
      win a measure of sympathy for the forger: The person recalled is the deceived expert.
      affirm that genuine art outlasts imitation: The comparison with Bredius leaves the picture’s authenticity open.
      suggest that authorship hardly matters: The writer has argued that it matters, and does not retract this.
    why: The writer feels the same certainty as Bredius, who was wrong.
  - id: b-r8
    skill: g12-assumptions
    passage: g12-languages
    type: selection
    ask: Which finding would most weaken the writer’s answer to the skeptics?
    right: Parents who switch languages seldom regret it later.
    wrong:
      Children with two languages are slower to master either.: The writer grants that two languages take more trouble.
      Workers who switch languages earn considerably more.: The writer grants that wages are often better.
      Families often switch languages before schools require it.: The writer grants that many need no official prompting.
    why: The answer rests on how the choice looks to those parents in old age.
allow: [confounder, uncoerced]
