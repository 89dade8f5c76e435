language:
  - id: b-l1
    skill: g9-parallel-lists
    type: dynamic_selection
    ask: Which choice keeps the list parallel?
    text: The inquiry asked who gave the order, when it arrived, and ___.
    right: why it was obeyed
    wrong:
      its being obeyed: This is a phrase.
      the reason for obeying: This is a noun phrase.
      about obedience: This is a prepositional phrase.
    why: All three items are clauses opened by question words.
  - id: b-l2
    skill: g9-colons
    type: dynamic_selection
    ask: Which choice is punctuated correctly?
    text: The treaty omitted one crucial ___ the location of the border.
    right: 'detail:'
    wrong:
      detail;: No clause follows.
      detail.: This leaves a fragment.
      detail: The two noun phrases collide.
    why: The colon introduces the detail.
  - id: b-l3
    skill: g9-spelling
    type: fill_in_the_blank
    ask: Choose the correct spelling.
    fill: An interpreter was {*indispensable|indispensible|indespensable|indispencable} at the talks.
    wrong:
      indispensible: The ending is wrong.
      indespensable: The second vowel is wrong.
      indispencable: The root is “dispense.”
    why: '**Indispensable** is built from “dispense” and “-able.”'
  - id: b-l4
    skill: g9-nuance
    type: dynamic_selection
    ask: Which word fits the admiring tone?
    text: We honor the ___ reporter who kept asking until the truth emerged.
    right: tenacious
    wrong:
      obstinate: This criticizes.
      meddlesome: This implies interference.
      pushy: This is disapproving.
    why: “Tenacious” praises persistence.
  - id: b-l5
    skill: g9-euphemism-oxymoron
    type: selection
    ask: What does the bold euphemism mean?
    text: The envoy admitted that he had been **economical with the truth**.
    right: He had misled people.
    wrong:
      He had spoken briefly.: The issue is honesty.
      He had saved money.: The thrift is figurative.
      He had checked his facts.: That would need no admission.
    why: The phrase makes deception sound like thrift.
  - id: b-l6
    skill: g9-adverb-clauses
    type: selection
    ask: Which sentence emphasizes the poem’s survival?
    right: Although the library burned, the poem survived.
    wrong:
      Although the poem survived, the library burned.: The fire is the main clause.
      The poem survived, and the great library burned.: The clauses are equal.
      The library burned, though the poem survived.: The survival is subordinated.
    why: The main clause carries the emphasis.
  - id: b-l7
    skill: g9-context-clues
    type: vocabulary_selection
    ask: What does the bold word mean?
    text: Once **impecunious**, the painter could now afford both canvas and dinner.
    right: penniless
    wrong:
      unknown: The contrast concerns money.
      wasteful: Nothing suggests overspending.
      unskilled: Talent is not mentioned.
    why: “Once” contrasts with being able to afford things now.
  - id: b-l8
    skill: g9-conjunctive-adverbs
    type: dynamic_selection
    ask: Which choice is punctuated correctly?
    text: The second ___ tells a different story.
    right: witness, however,
    wrong:
      witness; however,: No full clause comes first.
      witness, however;: No full clause follows.
      witness however,: A comma is missing.
    why: An interrupter within one clause takes two commas.
  - id: b-l9
    skill: g9-citations
    type: selection
    ask: Which sentence follows MLA style?
    right: Banerjee calls the ode “a ladder” (54).
    wrong:
      Banerjee calls the ode “a ladder.” (54): The period is too early.
      Banerjee calls the ode “a ladder” (p. 54).: No label is used.
      Banerjee calls the ode “a ladder (54).”: The page is inside the quotation.
    why: The page follows the quotation and precedes the period.
  - id: b-l10
    skill: g9-sentence-boundaries
    type: selection
    ask: Which is a complete, correct sentence?
    right: What the tide left, the children gathered.
    wrong:
      The tide went out, the children gathered shells.: This is a splice.
      The children gathering what the tide had left.: There is no main verb.
      Whatever the children gathered after the tide.: This is dependent.
    why: “The children gathered” is the main clause, with its object placed first.
  - id: b-l11
    skill: g9-literary-terms
    type: vocabulary_selection
    ask: Which term fits?
    text: A speaker cries, “O Ocean, give back my brother!”
    right: apostrophe
    wrong:
      epithet: No descriptive tag appears.
      understatement: Nothing is played down.
      oxymoron: No opposites are joined.
    why: Apostrophe addresses something absent or not human.
  - id: b-l12
    skill: g9-noun-relative-clauses
    type: dynamic_selection
    ask: Which word is correct in formal prose?
    text: The abbey offered shelter to ___ knocked at its gate.
    right: whoever
    wrong:
      whomever: “Knocked” needs a subject.
      whom: This is an object form.
      whose: No noun follows.
    why: “Whoever” is the subject within its clause.
reading:
  - id: b-r1
    skill: g9-cultural-perspective
    passage: g9-kiln
    type: selection
    ask: What does Master Seo mean by the “borrowed coat”?
    right: His reputation belongs to past and future generations.
    wrong:
      His workshop is burdened with old debts.: The coat stands for his name.
      His style was copied from another family.: It comes from his father.
      His fame is greater than his talent truly deserves.: He is not doubting his skill.
    why: He merely has the use of the family name between others.
  - id: b-r2
    skill: g9-literary-essays
    passage: g9-flood-tablet
    type: selection
    ask: How did Smith’s trade prepare him?
    right: It sharpened his eye for small variations.
    wrong:
      It taught him how clay is fired.: He engraved banknotes.
      It introduced him to rich patrons.: None is mentioned.
      It required him to learn ancient languages.: His trade was engraving.
    why: Engraving trained him to distinguish nearly identical marks.
  - id: b-r3
    skill: g9-world-tales-theme
    passage: g9-kiln
    type: selection
    ask: Why does Minji divide the bowls into two groups?
    right: She has begun to perceive their flaws.
    wrong:
      She wants to keep a few from the dealer.: Her fingers are judging quality.
      She finds that some cracked in storage.: None is damaged.
      She is following the dealer’s orders.: The opinions are her own.
    why: Months of handling have given her a potter’s judgment.
  - id: b-r4
    skill: g9-argument
    passage: g9-flood-tablet
    type: selection
    ask: How does the writer regard the story of Smith’s undressing?
    right: As popular but possibly exaggerated
    wrong:
      As proof of his failing health: No link to illness is made.
      As a slander by a jealous rival: No malice is suggested.
      As confirmed by Smith’s own diary: The source is a colleague.
    why: The account is late and may describe only a loosened collar.
  - id: b-r5
    skill: g9-world-tales-theme
    passage: g9-kiln
    type: selection
    ask: What does “pretending to sleep” reveal?
    right: He allowed the theft as a form of teaching.
    wrong:
      He hoped she would sell the bowls for him.: He will not sell flawed work.
      He was gathering proof to shame her.: He confesses the same act.
      He has grown weary of making pottery.: Only the pretense tires him.
    why: Since “nobody can be told,” he let her learn by handling.
  - id: b-r6
    skill: g9-literary-essays
    passage: g9-flood-tablet
    type: selection
    ask: What does the “stamp” stand for?
    right: The flood’s likeness to a Bible story
    wrong:
      The king’s grief over human mortality: That is the letter.
      The beauty of the wedge-shaped script: That did not cause the excitement.
      The seal of the royal library: The image is figurative.
    why: The Victorians fixed on a side episode and missed the message.
  - id: b-r7
    skill: g9-cultural-perspective
    passage: g9-kiln
    type: selection
    ask: What does the hammer’s placement suggest?
    right: He leaves the tradition’s future partly to her.
    wrong:
      He orders her to destroy the bowls.: He does not hand it over.
      He admits that his standards were wrong.: He admits only the roof problem.
      He refuses to work until she has apologized to him.: He asks no apology.
    why: Laid halfway, it offers her the decision without forcing it.
  - id: b-r8
    skill: g9-literary-essays
    passage: g9-flood-tablet
    type: selection
    ask: Which idea does the essay as a whole develop?
    right: Readers’ concerns shape what an old work is seen to be.
    wrong:
      Amateurs make better scholars than professors do.: Smith is only one case.
      Ancient objects belong in the lands that made them.: Ownership is not argued.
      A damaged work cannot be judged until it has been restored.: Rilke praised it incomplete.
    why: Each generation “finds mainly what it is prepared to look for.”
allow: [Banerjee]
