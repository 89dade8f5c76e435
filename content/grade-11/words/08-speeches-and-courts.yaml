name: Speeches and Courts
order: 8
words:
- word: precedent
  pos: noun
  means: an earlier case that guides later ones
  examples:
  - The ruling set a precedent.
  - No precedent exists for this claim.
  cloze: The judge followed the precedent set by a similar case in 1920.
- word: jurisdiction
  pos: noun
  means: the legal power to hear a case
  examples:
  - The court lacks jurisdiction.
  - The island is under federal jurisdiction.
  cloze: The crime occurred across the state line, outside the sheriff’s jurisdiction.
  avoid:
  - mandate
- word: mandate
  pos: noun
  means: authority to act given by voters or superiors
  examples:
  - She claimed a mandate for reform.
  - The agency has a mandate to protect rivers.
  cloze: His landslide victory gave him a clear mandate from the voters.
  avoid:
  - jurisdiction
  - statute
- word: statute
  pos: noun
  means: a written law
  examples:
  - The statute bans billboards.
  - Congress amended the statute.
  cloze: The legislature passed a new statute making the practice a crime.
  avoid:
  - mandate
- word: preamble
  pos: noun
  means: an introduction to a formal document
  examples:
  - The preamble states the treaty’s aims.
  - He began without preamble.
  cloze: The Constitution opens with a one-sentence preamble before its first article.
- word: plaintiff
  pos: noun
  means: the person who brings a lawsuit
  examples:
  - The plaintiff sought damages.
  - The jury believed the plaintiff.
  cloze: The plaintiff sued the defendant for ten thousand dollars.
- word: litigation
  pos: noun
  means: the process of fighting in court
  examples:
  - The litigation lasted years.
  - They settled to avoid litigation.
  cloze: The dispute led to a decade of costly litigation, with suits and appeals.
- word: invoke
  pos: verb
  means: to call on for support
  examples:
  - Lawyers invoke the Constitution.
  - Poets invoke the muse.
  cloze: The witness chose to invoke her right to remain silent.
- word: uphold
  pos: verb
  means: to support or confirm
  examples:
  - Judges swear to uphold the law.
  - We must uphold our standards.
  cloze: The high court will either overturn the ruling or uphold it.
  avoid:
  - espouse
  - bolster
- word: rescind
  pos: verb
  means: to cancel officially
  examples:
  - The city may rescind the ban.
  - They voted to rescind the rule.
  cloze: The college can rescind its offer, taking back the admission.
- word: acquit
  pos: verb
  means: to declare not guilty
  examples:
  - Jurors voted to acquit.
  - The court must acquit if doubt remains.
  cloze: The jury must either convict the defendant or acquit him.
  avoid:
  - vindicate
- word: arbitrate
  pos: verb
  means: to settle a dispute as a neutral judge
  examples:
  - A retired judge will arbitrate.
  - She was asked to arbitrate the quarrel.
  cloze: Union and owners chose a neutral expert to arbitrate between them.
- word: infringe
  pos: verb
  means: to violate a right or rule
  examples:
  - The law may infringe on free speech.
  - Copies infringe her rights.
  cloze: Selling that invention would infringe another company’s patent.
  avoid:
  - encroach
- word: equitable
  pos: adjective
  means: fair to all
  examples:
  - They reached an equitable settlement.
  - The tax should be equitable.
  cloze: The judge sought a fair and equitable division of the estate.
  avoid:
  - egalitarian
- word: unequivocal
  pos: adjective
  means: leaving no doubt about meaning
  examples:
  - She gave an unequivocal denial.
  - His support was unequivocal.
  cloze: Her answer was a flat, unequivocal no, with no second meaning possible.
  avoid:
  - definitive
  - blatant
- word: cogent
  pos: adjective
  means: clear and convincing
  examples:
  - He made a cogent case.
  - Her cogent essay changed my mind.
  cloze: The argument was so logical and cogent that it persuaded everyone.
  avoid:
  - rigorous
- word: contentious
  pos: adjective
  means: likely to cause argument
  examples:
  - Taxes are a contentious subject.
  - The meeting grew contentious.
  cloze: The issue was so contentious that every discussion ended in shouting.
- word: imperative
  pos: adjective
  means: absolutely necessary
  examples:
  - Speed is imperative.
  - It is imperative to boil the water.
  cloze: It is imperative that you leave at once, for your life depends on it.
  avoid:
  - binding
- word: binding
  pos: adjective
  means: that must legally be obeyed
  examples:
  - The decision is binding.
  - They made a binding promise.
  cloze: Once signed, the contract is legally binding on both parties.
  avoid:
  - imperative
- word: momentous
  pos: adjective
  means: of great and lasting importance
  examples:
  - She faced a momentous choice.
  - It was a momentous year.
  cloze: Signing the Declaration was a truly momentous occasion that changed history.
  avoid:
  - salient
additional:
- word: antithesis
  pos: noun
  means: the exact opposite
  examples:
  - Greed is the antithesis of charity.
  - She is the antithesis of her timid brother.
- word: stipulate
  pos: verb
  means: to require as part of an agreement
  examples:
  - The rules stipulate a deadline.
  - Leases often stipulate that pets are banned.
