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
    right: His reputation is not his alone to risk.
    wrong:
      His skill is a gift that age will soon take back.: He is talking about his name, not his hands.
      His fame was earned by a better potter than he is.: He makes no comparison of talent.
      His place in life was not of his choosing.: He voices no wish for another life.
    why: He merely has the use of the family name between others.
  - id: b-r2
    skill: g9-literary-essays
    passage: g9-flood-tablet
    type: selection
    ask: How did Smith’s trade prepare him?
    right: It taught him to notice very small differences in shape.
    wrong:
      It taught him to read marks in reverse.: The passage mentions no mirror writing.
      It taught him to tell forgeries from originals.: No tablet is suspected of being forged.
      It taught him to copy signs exactly.: He was hired for matching fragments, not for copying.
    why: Engraving trained him to distinguish nearly identical marks.
  - id: b-r3
    skill: g9-world-tales-theme
    passage: g9-kiln
    type: selection
    ask: Why does Minji divide the bowls into two groups?
    right: She has begun to see faults in most of them.
    wrong:
      She has grown too fond of one of them to sell it.: She is judging their quality, not choosing a keepsake.
      She has decided to confess and return a few.: She has no plan to tell him.
      She has learned which ones a buyer will prefer.: The dealer has already offered a price for them.
    why: Months of handling have given her a potter’s judgment.
  - id: b-r4
    skill: g9-argument
    passage: g9-flood-tablet
    type: selection
    ask: How does the writer regard the story of Smith’s undressing?
    right: As well known but possibly overblown
    wrong:
      As doubtful but true to his character: The writer does not say that it fits him.
      As a sneer by snobbish colleagues: No ill will is suggested.
      As well supported but unfairly remembered: It rests on one account, written decades later.
    why: The account is late and may describe only a loosened collar.
  - id: b-r5
    skill: g9-world-tales-theme
    passage: g9-kiln
    type: selection
    ask: What does Minji learn in the woodshed about her grandfather?
    right: He knowingly let her take the bowls.
    wrong:
      He has been hiding bowls of his own this winter.: He hid his when he was young.
      He can no longer trust his own eyes.: His doubt about one bowl matches her judgment.
      He regrets the bowls that he has broken.: He never takes back his standard.
    why: He was only “pretending to sleep.” Since “nobody can be told,” he let her learn by handling.
  - id: b-r6
    skill: g9-literary-essays
    passage: g9-flood-tablet
    type: selection
    ask: What does the “stamp” stand for?
    right: The poem’s likeness to a Bible story
    wrong:
      The poem’s strange and ancient script: The excitement was about what a passage said.
      The poem’s value as an imperial trophy: The writer does not discuss national pride.
      The poem’s unlikely discoverer: The public argued about the flood, not about Smith.
    why: The Victorians fixed on a side episode and missed the message.
  - id: b-r7
    skill: g9-cultural-perspective
    passage: g9-kiln
    type: selection
    ask: What does the hammer’s placement suggest?
    right: He is leaving the next decision open to her.
    wrong:
      He is admitting that his standards were too harsh.: He admits only that the roof is a problem.
      He is telling her that she must break the bowls.: It lies halfway, and he gives no order.
      He is announcing that the craft will end with him.: He expects her to think of something new.
    why: Laid halfway, it offers her the decision without forcing it.
  - id: b-r8
    skill: g9-literary-essays
    passage: g9-flood-tablet
    type: selection
    ask: Which idea does the essay as a whole develop?
    right: Each age finds its own concerns reflected in an old work.
    wrong:
      Outsiders often see what the experts have missed.: That fits Smith’s hiring, but not the later paragraphs.
      A great work speaks the same truth to every age.: The Victorians missed its message.
      Chance decides which works become classics.: The essay dwells on how the poem was read.
    why: Each generation “finds mainly what it is prepared to look for.”
allow: [Banerjee]
