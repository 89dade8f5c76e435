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
    ask: What does Master Seo’s remark about the coat show that he values?
    right: His duty to the family name
    wrong:
      His duty to the eventual buyer: He says nothing about what buyers deserve.
      His duty to the valley’s clay: He is not talking about his materials.
      His duty to his fellow workers: He mentions no other workers.
    why: He merely has the use of the name between his father and whoever comes next.
  - id: b-r2
    skill: g9-literary-essays
    passage: g9-flood-tablet
    type: selection
    ask: What does the writer stress in explaining Smith’s success?
    right: The persistence of his visits
    wrong:
      The eye that his trade had trained: The writer gives his trade no credit for his success.
      The help of a powerful sponsor: The writer credits no patron for his rise.
      The labor of earlier scholars: The writer does not discuss those who deciphered the script.
    why: The writer says that what set him apart was coming back, day after day, for years.
  - id: b-r3
    skill: g9-world-tales-theme
    passage: g9-kiln
    type: selection
    ask: Why does Minji divide the bowls into two groups?
    right: She has found that some were used.
    wrong:
      She has begun to see their faults.: She still cannot see anything wrong with them.
      She has recognized two makers’ work.: All the bowls are her grandfather’s work.
      She has decided to repay a neighbor.: No neighbor is owed anything.
    why: Some hold tea stains or a grain of rice, so somebody has been eating and drinking from them.
  - id: b-r4
    skill: g9-argument
    passage: g9-flood-tablet
    type: selection
    ask: How does the writer regard the story of Smith’s undressing?
    right: As probably exaggerated
    wrong:
      As unfairly distracting: The writer questions its accuracy, not the attention that it takes from his work.
      As endearingly human: The writer expresses no fondness for the story.
      As revealingly snobbish: No ill will is suggested.
    why: The account is late and may describe only a loosened collar.
  - id: b-r5
    skill: g9-world-tales-theme
    passage: g9-kiln
    type: selection
    ask: What does Minji learn about her grandfather in the woodshed?
    right: He has written to her dealer.
    wrong:
      He once did the same thing.: He says that it never occurred to him to hide a bowl.
      He has been losing his sight.: He reads a label from the doorway.
      He once tried another career.: He says that he has never done any other work.
    why: He knows the dealer’s plans because he has sent the man a letter.
  - id: b-r6
    skill: g9-literary-essays
    passage: g9-flood-tablet
    type: selection
    ask: What does the writer’s image of a letter convey about the Victorians?
    right: They judged the poem on too little text.
    wrong:
      They fixed on a minor part of the poem.: The writer’s complaint is about how little they had, not about which part they preferred.
      They assumed that the poem was theirs.: The image does not concern ownership.
      They made the poem sound like themselves.: The writer does not discuss their translations.
    why: They were like people who judge a whole letter from a torn corner.
  - id: b-r7
    skill: g9-cultural-perspective
    passage: g9-kiln
    type: selection
    ask: What does Master Seo’s last action suggest?
    right: He is releasing her from the craft.
    wrong:
      He is leaving the decision to her.: He has already settled what will become of the bowls.
      He is agreeing to her proposal.: He has canceled the sale that she arranged.
      He is asking her to start training.: He takes the apron away instead of handing it to her.
    why: He takes down the apron kept for his successor and leaves her a ticket to Seoul.
  - id: b-r8
    skill: g9-literary-essays
    passage: g9-flood-tablet
    type: selection
    ask: Which idea does the essay’s conclusion develop?
    right: A classic makes the past feel near.
    wrong:
      A classic survives largely by accident.: The conclusion does not dwell on luck.
      A classic is always being rebuilt.: The conclusion does not discuss restoring or reinterpreting the poem.
      A classic gains power from its gaps.: The conclusion praises what the poem says, not what is missing.
    why: The king’s grief is so familiar that the centuries between him and us seem to vanish.
allow: [Banerjee]
