id: g4-modal-verbs
name: Use can, may, must and should
strand: language
chapter: Verbs and Tricky Words
order: 11
standards: [L.4.1.c]
demo:
  - tell: A **modal** is a helping verb that changes the meaning of the main verb.
    show: |
      I **can** dive. (I am able to.)
      I **might** dive. (It is possible.)
  - tell: Modals also give permission, advice and rules.
    show: |
      You **may** swim now. (permission)
      You **should** bring a towel. (advice)
      You **must** obey the lifeguard. (rule)
  - tell: The verb after a modal takes no ending. Choose the modal by what you mean.
    show: Cars ___ stop at a red light. It is the law.
    reveal:
      Which modal fits?: A law leaves no choice, so use **must**.
assisted:
  - id: a1
    type: dynamic_selection
    ask: Which modal shows ability?
    text: A cheetah ___ outrun a horse.
    right: can
    wrong:
      must: That shows a need.
      should: That gives advice.
    hints:
      - Ability is what you are able to do.
      - Which word could replace “is able to”?
    why: “Can” means “is able to.”
  - id: a2
    type: clickable_text
    ask: Choose the modal verb.
    pick: The parade {*might} pass our house.
    hints:
      - Find the main action first.
      - Which helper shows that it is not certain?
    why: “Might” helps “pass” and shows possibility.
exercises:
  - id: e1
    type: clickable_text
    ask: Choose the modal verb.
    pick: You really {*should} taste this peach.
    hint: Look just before the action word.
    why: “Should” helps “taste” and gives advice.
  - id: e2
    type: fill_in_the_blank
    ask: Choose the modal that asks for permission.
    fill: '{*May|Must|Will} I borrow your ruler?'
    wrong:
      Must: That asks if you have to.
      Will: That asks about the future.
    hint: You want to know if it is allowed.
    why: “May I” asks permission.
  - id: e3
    type: dynamic_selection
    ask: Which modal makes this a firm rule?
    text: Everyone in the boat ___ wear a life jacket.
    picture: <canoe>
    right: must
    wrong:
      could: That leaves a choice.
      might: That is only a chance.
    hint: Nobody gets to choose.
    why: “Must” shows a requirement.
  - id: e4
    type: pairing
    ask: Match each sentence with its meaning.
    pairs:
      Ben can cook.: He knows how.
      Ben must cook.: He has to.
      Ben might cook.: He has not decided.
      Ben should cook.: It would be wise.
    hint: Only the helper changes.
    why: Can is ability, must is need, might is chance, and should is advice.
  - id: e5
    type: fill_in_the_blank
    ask: Choose the correct verb form.
    fill: My sister can {*speak|speaks|speaking} three languages.
    wrong:
      speaks: No -s is added after a modal.
      speaking: An -ing form needs “be.”
    hint: What happens to endings after a modal?
    why: Use the plain verb after “can.”
  - id: e6
    type: unscramble_drag_drop
    ask: Build a polite question.
    tiles: Would / you / hold / the / door?
    hint: In a question, the modal goes first.
    why: “Would you hold the door?” makes a polite request.
  - id: e7
    type: selection
    ask: Which speaker is least sure?
    right: The package might come today.
    wrong:
      The package will come today.: This speaker is certain.
      The package should come today.: This speaker expects it.
    hint: Which could be followed by “but who knows?”
    why: “Might” shows only a possibility.
  - id: e8
    type: text_drag_drop
    ask: Put in the modals that show ability.
    fill: Last year I {*could} barely float, but today I {*can} swim a whole lap.
    wrong:
      must: That shows need, not ability.
    hint: One gap is about the past.
    why: “Could” is past ability, and “can” is present ability.
  - id: e9
    type: text_drag_and_sort
    ask: What does **may** show in each sentence?
    groups:
      Permission: [You may be excused., Guests may use the pool for free.]
      Possibility: [It may snow tonight., That milk may be sour.]
    hint: Try “allowed to” in each one.
    why: People are allowed to leave or swim. Snow and sour milk are just possible.
  - id: e10
    type: selection
    text: Visitors **must not** feed the goats.
    ask: What does the sign mean?
    right: Feeding is against the rules.
    wrong:
      Feeding is up to each visitor.: That would be “do not have to.”
      Feeding is hard to do.: The sign is not about ability.
    hint: Think about who put up the sign and why.
    why: “Must not” forbids an action.
  - id: e11
    type: fill_in_the_blank
    ask: Choose the modal.
    fill: If I had wings, I {*would|will|must} fly to school.
    wrong:
      will: That is for things that can really happen.
      must: No rule is being given.
    hint: The wings are imaginary.
    why: “Would” tells what happens in an imagined case.
  - id: e12
    type: markdown_clickable_text
    ask: Choose the sentence that gives advice rather than a rule.
    pick: '{Runners must stay in their lanes.} {*Runners should drink plenty of water.} {Runners may not wear sandals.}'
    wrong:
      Runners must: This leaves no choice.
      Runners may: “May not” forbids something.
    hint: Which one could you ignore without being put out of the race?
    why: “Should” recommends without requiring.
  - id: e13
    type: selection
    ask: Which sentence is written correctly?
    right: We should have left earlier.
    wrong:
      We should of left earlier.: “Of” is not a verb.
      We should to leave earlier.: “To” does not follow “should.”
    hint: A modal needs a verb right after it.
    why: “Should have” is right, even though it can sound like “should of.”
  - id: e14
    type: selection
    text: Lin’s coat is dripping. It **must** be raining.
    ask: What does **must** show here?
    right: a strong guess from a clue
    wrong:
      a rule to be followed: Nobody can order the rain.
      a wish for the future: The sentence is about now.
    hint: Has the speaker looked outside?
    why: The wet coat makes the speaker nearly certain.
