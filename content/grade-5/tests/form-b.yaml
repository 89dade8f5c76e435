language:
  - id: b-l1
    skill: g5-correlative-conjunctions
    type: fill_in_the_blank
    ask: Choose the word that completes the sentence.
    fill: We can {*either|neither|both} rake the leaves or wash the car.
    wrong:
      neither: “Neither” pairs with “nor.”
      both: “Both” pairs with “and.”
    why: “Or” pairs with **either**.
  - id: b-l2
    skill: g5-connecting-words
    type: clickable_text
    ask: Choose the conjunction.
    pick: Alas, the picnic by the river ended {*because} hornets arrived.
    why: “Because” joins two ideas.
  - id: b-l3
    skill: g5-series
    type: selection
    ask: Which sentence is punctuated correctly?
    right: We dug a hole, set the post, and added gravel.
    wrong:
      We dug, a hole set the post, and added gravel.: A comma splits the first action.
      We dug a hole, set the post and, added gravel.: A comma does not follow “and.”
    why: Commas separate the three whole actions.
  - id: b-l4
    skill: g5-titles
    type: selection
    ask: Which sentence marks the title of a poem correctly?
    right: I recited “Frost on the Gate” today.
    wrong:
      I recited “Frost on the Gate today.”: “Today” is not in the title.
      I “recited Frost on the Gate” today.: “Recited” is not in the title.
    why: Quotation marks go around the title alone.
  - id: b-l5
    skill: g5-spelling
    type: selection
    ask: Which word is misspelled?
    right: confution
    wrong:
      invention: This is spelled correctly.
      television: This is spelled correctly.
      vacation: This is spelled correctly.
    why: The correct spelling is **confusion**.
  - id: b-l6
    skill: g5-perfect-tenses
    type: dynamic_selection
    ask: Which verb completes the sentence?
    text: By next June, Ms. Ito ___ here for ten years.
    right: will have taught
    wrong:
      had taught: This is for a past time.
      will have teaching: “Have” needs a past participle.
    why: The ten years will be complete by a future time.
  - id: b-l7
    skill: g5-transitions
    type: fill_in_the_blank
    ask: Choose the best signal word.
    fill: Walking to school is healthy. {*Moreover|However|Otherwise}, it is free.
    wrong:
      However: The two benefits do not conflict.
      Otherwise: This means “if not.”
    why: “Moreover” adds another benefit.
  - id: b-l8
    skill: g5-affixes
    type: vocabulary_selection
    ask: Where does an **intercity** train run?
    right: between cities
    wrong:
      underneath a city: Under is “sub-.”
      inside one city: “Inter-” involves more than one.
    why: “Inter-” means between.
  - id: b-l9
    skill: g5-tense-sequence
    type: fill_in_the_blank
    ask: Choose the verb that completes the sentence.
    fill: If the creek {*rises|rose|had risen} tonight, we will move the tent.
    wrong:
      rose: This would pair with “would move.”
      had risen: This is for something already over.
    why: Use the present after “if” when the result uses “will.”
  - id: b-l10
    skill: g5-context-clues
    type: vocabulary_selection
    ask: What does **tedious** mean?
    text: Sorting the screws was so **tedious** that Al kept yawning and checking the clock.
    right: boring
    wrong:
      dangerous: Danger does not cause yawns.
      noisy: Noise does not explain watching the clock.
    why: Yawning and clock watching are effects of boredom.
  - id: b-l11
    skill: g5-figurative-language
    type: selection
    ask: What does the sentence mean?
    text: Dina’s question was the match, and soon the whole class was ablaze.
    right: She set off a lively discussion.
    wrong:
      She settled a long disagreement.: A match starts something.
      She made the class sleepy.: A blaze is full of energy.
    why: Her question started excitement as a match starts a fire.
  - id: b-l12
    skill: g5-homographs
    type: selection
    ask: Which sentence uses **content** to mean “satisfied”?
    right: The baby seemed content.
    wrong:
      The content of the box shifted.: This means what is inside.
      Check the salt content.: This means the amount contained.
    why: A content baby is a satisfied one.
reading:
  - id: b-r1
    skill: g5-compare-characters
    type: selection
    passage: g5-the-leaning-bowl
    ask: How do Kenji and Farah differ at first?
    right: He works slowly, but she works fast.
    wrong:
      He works fast, but she works slowly.: Kenji spends a whole week on one bowl.
      He seeks advice, but she works alone.: Neither asks anyone for advice at first.
      He works alone, but she seeks advice.: Farah asks nobody for advice at first.
    why: Kenji spends a week on one bowl, while Farah makes three in an hour.
  - id: b-r2
    skill: g5-connect-ideas
    type: selection
    passage: g5-dark-skies
    ask: According to the author, what led the town to consider new lamps?
    right: The state offered to help pay.
    wrong:
      A storm damaged the old ones.: The author mentions no storm.
      Students sent in a petition.: The author mentions no petition.
      Spare parts are no longer made.: The author says nothing about parts.
    why: The question came up because the state offered to cover half the price.
  - id: b-r3
    skill: g5-quote-evidence
    type: selection
    passage: g5-the-leaning-bowl
    ask: Which quotation best shows that Farah respects Kenji’s work?
    right: “she moved her stool”
    wrong:
      “she turned it over”: She turns over her own bowl, to scrape it.
      “she put down her sponge”: She does this only because the bell rings.
      “she said nothing”: She is silent because she is busy with her own clay.
    why: She moved her stool so that she could study how his hands worked.
  - id: b-r4
    skill: g5-reasons-evidence
    type: selection
    passage: g5-dark-skies
    ask: Which point does the Harbor Road trial support?
    right: Shielded lamps help drivers see.
    wrong:
      Shielded lamps are easy to install.: The author does not tell how they were put up.
      Shielded lamps are liked by residents.: Nobody in the trial was asked for an opinion.
      Shielded lamps stand up to bad weather.: The trial did not involve weather.
    why: Drivers spotted people sooner under the shielded lamps.
  - id: b-r5
    skill: g5-theme
    type: selection
    passage: g5-the-leaning-bowl
    ask: Which is a theme of the story?
    right: We often envy those who envy us.
    wrong:
      Skill grows out of failed attempts.: Neither is shown improving by failing.
      A flaw can make a thing precious.: Nobody treasures a flaw.
      Rivals can make good partners.: They are not competing, and they make no bowl together.
    why: Each has been secretly wishing for the other’s gift.
  - id: b-r6
    skill: g5-main-ideas
    type: selection
    passage: g5-dark-skies
    ask: Choose the two main ideas.
    right:
    - Stray light wastes money.
    - Stray light harms animals.
    wrong:
      Stray light disturbs sleep.: The author does not discuss sleep.
      Stray light hides the stars.: The author does not argue for seeing the stars.
    why: The author’s two reasons are wildlife and money.
  - id: b-r7
    skill: g5-quote-evidence
    type: selection
    passage: g5-the-leaning-bowl
    ask: What does Kenji’s last action suggest?
    right: He wants to share the credit.
    wrong:
      He plans to keep practicing.: His action concerns this bowl, not future ones.
      He wants to apologize.: He has done her no wrong.
      He is ready to show his work.: The bowl is already on display.
    why: He adds Farah’s name to the card because her way of working inspired the bowl.
  - id: b-r8
    skill: g5-reasons-evidence
    type: selection
    passage: g5-dark-skies
    ask: Which point does the author leave unsupported?
    right: The old lamps attract insects.
    wrong:
      The old lamps break often.: The author gives the number of repairs.
      The old lamps are hard to clean.: The author tells how long washing one takes.
      The old lamps are noisy.: The author gives the number of complaints about buzzing.
    why: The author says that the globes draw insects but offers no evidence.
allow: [confution]
