name: Evaluating Sources
order: 9
words:
- word: conjecture
  pos: noun
  means: an opinion formed without proof
  examples:
  - The date is mere conjecture.
  - Her conjecture proved correct.
  cloze: With no records, any account of his childhood is pure conjecture.
  avoid:
  - intuition
- word: discrepancy
  pos: noun
  means: a mismatch between things that should agree
  examples:
  - The audit found a discrepancy.
  - One discrepancy spoiled his story.
  cloze: The receipt said ten dollars and the ledger twelve, a small discrepancy no one could explain.
  avoid:
  - disparity
- word: caveat
  pos: noun
  means: a warning that limits a statement
  examples:
  - She added one caveat.
  - The advice comes with a caveat.
  cloze: 'He endorsed the study with one cautionary caveat: the sample was small.'
- word: proponent
  pos: noun
  means: a person who argues for something
  examples:
  - She is a proponent of reform.
  - Each proponent of the bill spoke.
  cloze: Once an opponent of the plan, he is now its leading proponent.
  avoid:
  - zealot
- word: validity
  pos: noun
  means: the quality of being sound or well founded
  examples:
  - They doubt the test’s validity.
  - The court confirmed the will’s validity.
  cloze: A flaw in the logic destroys the validity of the argument.
  avoid:
  - credence
- word: credence
  pos: noun
  means: belief that something is true
  examples:
  - The find lends credence to the legend.
  - The theory gained credence.
  cloze: Sensible people give no credence to such rumors.
  avoid:
  - validity
- word: extrapolate
  pos: verb
  means: to extend known facts to unknown cases
  examples:
  - We cannot extrapolate from one town.
  - Analysts extrapolate future sales.
  cloze: Extend the graph’s line to extrapolate from past data to the year 2090.
  avoid:
  - surmise
  - postulate
- word: postulate
  pos: verb
  means: to assume as a basis for reasoning
  examples:
  - Physicists postulate unseen matter.
  - Economists postulate that buyers are rational.
  cloze: Geometers simply postulate certain starting truths and build proofs on them.
  avoid:
  - surmise
  - extrapolate
- word: debunk
  pos: verb
  means: to show to be false
  examples:
  - Historians debunk the legend.
  - Tests debunk the miracle cure.
  cloze: The scientist set out to debunk the myth by exposing it as a hoax.
- word: qualify
  pos: verb
  means: to limit a statement
  examples:
  - Let me qualify that remark.
  - Careful writers qualify their claims.
  cloze: She had to qualify her claim by changing “always” to “usually” in the report.
- word: ascertain
  pos: verb
  means: to find out for sure
  examples:
  - We must ascertain the cause.
  - Police tried to ascertain his name.
  cloze: Check the official records to ascertain exactly when she was born.
  avoid:
  - surmise
- word: bolster
  pos: verb
  means: to strengthen
  examples:
  - New data bolster her case.
  - Praise can bolster confidence.
  cloze: He added three more sources to bolster his weak argument.
  avoid:
  - uphold
- word: surmise
  pos: verb
  means: to guess from slight evidence
  examples:
  - I surmise that she has left.
  - We can only surmise his motive.
  cloze: From the wet umbrella, I could only surmise that it had rained.
  avoid:
  - postulate
  - extrapolate
  - ascertain
- word: anecdotal
  pos: adjective
  means: based on personal stories rather than study
  examples:
  - The evidence is anecdotal.
  - She offered only anecdotal support.
  cloze: 'The proof was merely anecdotal: a few tales told by neighbors.'
  avoid:
  - tenuous
- word: spurious
  pos: adjective
  means: false though seeming real
  examples:
  - The quotation is spurious.
  - He made a spurious claim to the title.
  cloze: The supposed Lincoln letter proved spurious, a clever modern fake.
  avoid:
  - untenable
- word: definitive
  pos: adjective
  means: final and most reliable
  examples:
  - We lack a definitive answer.
  - The test gave definitive proof.
  cloze: Hers is the definitive biography, the last word on the subject.
  avoid:
  - unequivocal
  - rigorous
- word: tenuous
  pos: adjective
  means: thin and weak
  examples:
  - He has a tenuous grasp of the facts.
  - Their alliance is tenuous.
  cloze: The link between the events is tenuous, as slender as a thread.
  avoid:
  - precarious
  - negligible
  - anecdotal
- word: negligible
  pos: adjective
  means: too small to matter
  examples:
  - The risk is negligible.
  - The cost was negligible.
  cloze: The difference in weight was negligible, less than a millionth of a gram.
  avoid:
  - inconsequential
  - tenuous
- word: salient
  pos: adjective
  means: most noticeable or relevant
  examples:
  - List the salient facts.
  - Its salient feature is a tower.
  cloze: Skip the details and give the salient points, the ones that stand out.
  avoid:
  - momentous
- word: rigorous
  pos: adjective
  means: extremely thorough and careful
  examples:
  - The drug passed rigorous trials.
  - Her methods are rigorous.
  cloze: Each part undergoes strict, rigorous testing, with every step checked twice.
  avoid:
  - cogent
  - definitive
additional:
- word: connoisseur
  pos: noun
  means: an expert judge of quality
  examples:
  - He is a connoisseur of jazz.
  - A connoisseur spotted the fake painting.
- word: verifiable
  pos: adjective
  means: able to be checked
  examples:
  - Use only verifiable facts.
  - Her story is verifiable from the records.
allow: [Geometers]
