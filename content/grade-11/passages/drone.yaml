id: g11-drone
title: State v. Orlov
genre: argument
use: practice
text: |
  *Two opinions in an imaginary case. Without a warrant, police flew a camera drone over a fenced yard daily for ninety days.*

  **Justice Whitlock, for the majority.** The Fourth Amendment forbids unreasonable searches, and a search occurs when officials intrude upon a reasonable expectation of privacy. Our precedents hold that an officer who passes over a yard in an airplane conducts no search, because any traveler might have seen as much. The State reasons that ninety flights are merely one flight repeated, and that ninety times nothing is nothing.

  The arithmetic is correct, but the premise is mistaken. A passing traveler learns that a woman owns a garden; a daily watcher learns when she worships, who visits her, and which week she became too ill to weed. The pattern discloses what no single observation contains, and we all accept the chance of being glimpsed, but none of us expects to be studied. Worse, an unchecked sheriff will soon be studying the woman who campaigned against him.

  At the founding, such a vigil would have required a team of constables, who were townsmen and could refuse an errand that they thought shameful. Their reluctance was a protection as effective as any statute. When invention removes that obstacle, the law must supply another, or the guarantee will shrink while its words remain unchanged. We do not forbid this technique; we require only that the police first convince a judge, and afterward keep no picture that does not bear upon the crime.

  ---

  **Justice Amadi, dissenting.** I find this surveillance as distasteful as my colleagues do, and if I sat in the legislature I would vote to restrict it. But the majority concedes that one flight is lawful and announces that ninety are not, without revealing what happened in between. Was the Constitution violated on the third morning, or the thirtieth? An officer is entitled to know the rule before she breaks it, and a legislature could simply choose a number, as a court applying principles cannot.

  Nor am I persuaded that anyone has a constitutional right to be investigated by hand. The automobile made pursuit cheaper, and the fingerprint file made identification cheaper, but the thief already had a car and a dozen new names. Judges need not hold one runner to the speed of the eighteenth century. The amendment protects certain places and possessions; it does not promise the guilty a sporting chance.

  A bill limiting drone flights was before our senate when we accepted this appeal, and its sponsors have since set it aside to await our decision. I would have trusted that chamber, because it hears from the officers whom its rules will bind. Judicial rescue has a hidden cost: the people were about to answer this question themselves, precisely and revisably, and we have answered it for them, vaguely and for good.
allow: [Orlov, Whitlock, Amadi, revisably]
