id: g5-perfect-tenses
name: Use the perfect tenses
strand: language
chapter: Verbs in Time
order: 1
standards: [L.5.1.b]
demo:
  - tell: A **perfect tense** uses a form of *have* with a past participle, such as *walked* or *eaten*. The **present perfect** connects the past to now.
    show: I **have walked** two miles so far.
  - tell: The **past perfect** shows what was done before a past moment. The **future perfect** shows what will be done by a future one.
    show: |
      I **had walked** a mile when the rain began.
      I **will have walked** five miles by sunset.
  - tell: Find the time clue, and then choose the helper.
    show: The dog ___ eaten the pie before we got home.
    reveal:
      Which helper fits?: “Got home” is past, and the eating came earlier. Use **had**.
assisted:
  - id: a1
    type: dynamic_selection
    ask: Which words complete the sentence?
    text: By this time tomorrow, we ___ in Denver.
    right: will have landed
    wrong:
      had landed: This is for the past.
      have been landed: This does not point to the future.
    hints:
      - Find the time clue.
      - The landing will be complete by a future time.
    why: “By this time tomorrow” calls for the future perfect, **will have landed**.
  - id: a2
    type: clickable_text
    ask: Choose the two words that form the perfect tense.
    pick: Our neighbor {*has} {*grown} an enormous pumpkin.
    hints:
      - Look for a form of “have.”
      - Add the action word that follows it.
    why: “Has grown” is a helper plus a past participle.
exercises:
  - id: e1
    type: fill_in_the_blank
    ask: Choose the helping verb.
    fill: The twins {*have|has} collected forty cans so far.
    wrong:
      has: “Has” goes with one person or thing.
    hint: How many collectors are there?
    why: “Twins” is plural, so use **have collected**.
  - id: e2
    type: dynamic_selection
    ask: Which word completes the sentence?
    text: Have you ever ___ a shooting star?
    right: seen
    wrong:
      saw: “Saw” is used without a helper.
      seeing: An -ing form cannot follow “have” here.
    hint: The helper is at the start of the question.
    why: “Have” takes the past participle **seen**.
  - id: e3
    type: pairing
    ask: Match each verb with its tense.
    pairs:
      has painted: present perfect
      had painted: past perfect
      will have painted: future perfect
    hint: The helper shows the time.
    why: “Has” is present, “had” is past, and “will have” is future.
  - id: e4
    type: fill_in_the_blank
    ask: Type the correct form of **write**.
    fill: Priya has {=written} three letters to the mayor.
    hint: This verb changes its spelling after “has.”
    why: The forms are write, wrote and has **written**.
  - id: e5
    type: dynamic_selection
    ask: Which verb completes the sentence?
    text: The floor was slippery because someone ___ it.
    right: had waxed
    wrong:
      has waxed: This connects to now, but “was” is past.
      will have waxed: A future action cannot be the cause.
    hint: The waxing came before a past moment.
    why: Use the past perfect **had waxed** for the earlier past action.
  - id: e6
    type: selection
    ask: Which sentence is in a perfect tense?
    right: Leo has lost a mitten.
    wrong:
      Leo has a red mitten.: Here “has” means owns, with no participle.
      Leo was wearing a mitten.: “Was” is not a form of “have.”
    hint: You need a helper and a main verb.
    why: “Has lost” joins “has” with a past participle.
  - id: e7
    type: unscramble_drag_drop
    ask: Build a sentence in the future perfect.
    tiles: The snow / will / have / melted / by April.
    hint: Two helpers come before the main verb.
    why: The future perfect is **will have** plus the participle “melted.”
  - id: e8
    type: clickable_text
    ask: Choose the verb that has the wrong form.
    pick: We have {packed} the tent, Dad has {taken} the cooler, and Mom has {*went} for gas.
    wrong:
      packed: “Have packed” is correct.
      taken: “Has taken” is correct.
    hint: Say each verb with its helper.
    why: The participle of “go” is “gone,” so it should be **has gone**.
  - id: e9
    type: fill_in_the_blank
    ask: Type the correct form of **freeze**.
    fill: The pond had {=frozen} solid before New Year’s Day.
    hint: It follows the same pattern as “choose.”
    why: The forms are freeze, froze and had **frozen**.
  - id: e10
    type: selection
    ask: Which sentence tells you that Kofi still lives in Tulsa?
    right: Kofi has lived in Tulsa for six years.
    wrong:
      Kofi lived in Tulsa for six years.: The simple past suggests that it is over.
      Kofi had lived in Tulsa for six years.: This stops at a moment in the past.
    hint: Which tense reaches up to now?
    why: The present perfect **has lived** continues into the present.
  - id: e11
    type: text_drag_drop
    ask: Put a helper in each gap.
    fill: Before yesterday, I {*had} never knitted. By next week, I {*will have} finished a scarf.
    wrong:
      has: “Has” does not go with “I.”
    hint: Each sentence opens with a time clue.
    why: “Before yesterday” takes **had**, and “by next week” takes **will have**.
  - id: e12
    type: dynamic_selection
    ask: Which verb completes the sentence?
    text: That clock ___ perfect time since 1920, and it is still ticking.
    right: has kept
    wrong:
      keeps: The simple present does not work with “since 1920.”
      will have kept: There is no future deadline.
    hint: The action began long ago and continues.
    why: The present perfect **has kept** links 1920 to now.
  - id: e13
    type: multi_selection
    ask: Choose the three correct sentences.
    right: [The bell has rung., She had swum across., They will have flown home.]
    wrong:
      He has drank it all.: “Drank” cannot follow a helper.
      The show had began.: “Began” cannot follow a helper.
    hint: Some verbs have three forms, like sing, sang, sung.
    why: “Rung,” “swum” and “flown” are past participles.
  - id: e14
    type: fill_in_the_blank
    ask: Rewrite **breaks** in the past perfect. Type two words.
    fill: Nobody knew that the hamster {=had broken} the latch.
    hint: Use the past form of the helper and a participle.
    why: The past perfect of “break” is **had broken**.
allow: [Priya, Kofi]
