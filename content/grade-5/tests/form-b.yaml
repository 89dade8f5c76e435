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
    right: He hides his mistakes, but she saves hers.
    wrong:
      He laughs at his mistakes, but she frets over hers.: Farah is the cheerful one.
      He copies other people, but she invents her own way.: Kenji sketches alone and copies nobody at first.
    why: Kenji squashes his bowl, while Farah labels hers.
  - id: b-r2
    skill: g5-connect-ideas
    type: selection
    passage: g5-dark-skies
    ask: Why do hatchlings head inland?
    right: They crawl toward whatever is brightest.
    wrong:
      They turn away from lights on the water.: They move toward light, not away from it.
      They follow the warmth of the pavement.: The text says nothing about warmth.
    why: They crawl toward the brightest horizon, which used to be the ocean.
  - id: b-r3
    skill: g5-quote-evidence
    type: selection
    passage: g5-the-leaning-bowl
    ask: Which quotation best shows that Farah’s method is working?
    right: “the last four were round”
    wrong:
      “nine beautiful drawings”: The drawings are Kenji’s.
      “Farah had twenty-three bowls”: Making many bowls does not show that they are getting better.
    why: Her newest bowls are round, so she has improved.
  - id: b-r4
    skill: g5-reasons-evidence
    type: selection
    passage: g5-dark-skies
    ask: Which point does the Harbor Road trial support?
    right: Shielded lamps are safe for people.
    wrong:
      Shielded lamps cost less to run.: The evidence about cost comes from Port Ellis.
      Shielded lamps are safe for turtles.: No turtles were part of that trial.
    why: Drivers saw people sooner under the shielded lamps.
  - id: b-r5
    skill: g5-theme
    type: selection
    passage: g5-the-leaning-bowl
    ask: Which is a theme of the story?
    right: Skill grows out of failed attempts.
    wrong:
      A flaw can make a thing more beautiful.: Nobody admires the leaning bowl; the potters try to improve.
      Envy can spoil a good friendship.: Kenji’s muttering leads to help, not to a quarrel.
    why: Farah improves by failing and learning, and Kenji follows her.
  - id: b-r6
    skill: g5-main-ideas
    type: selection
    passage: g5-dark-skies
    ask: Choose the two main ideas.
    right: [Stray light harms animals., Stray light wastes money.]
    wrong:
      Turtles hatch after sunset.: This is a detail.
      Stray light disturbs sleep.: The author does not discuss sleep.
    why: The author’s two reasons are wildlife and money.
  - id: b-r7
    skill: g5-quote-evidence
    type: selection
    passage: g5-the-leaning-bowl
    ask: What does “leaving plenty of room beside it” suggest?
    right: Kenji expects to make many more bowls.
    wrong:
      Kenji hopes Farah will share his shelf.: Farah has a shelf of her own.
      Kenji still fears being compared with others.: He has just stopped hiding his work.
    why: He is starting a row of attempts like Farah’s.
  - id: b-r8
    skill: g5-reasons-evidence
    type: selection
    passage: g5-dark-skies
    ask: Which point does the author leave unsupported?
    right: The old lamps are unattractive.
    wrong:
      The old lamps send light upward.: The author says that nearly half their light goes into the sky.
      The old lamps make it hard to see.: The Harbor Road trial supports this.
    why: “The old globes are ugly” is an opinion with no evidence.
allow: [confution]
