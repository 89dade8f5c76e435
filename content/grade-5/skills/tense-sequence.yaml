id: g5-tense-sequence
name: Show order and conditions with tense
strand: language
chapter: Verbs in Time
order: 2
standards: [L.5.1.c]
demo:
  - tell: Tense can show **order**. With two past events, **had** marks the earlier one, wherever it appears.
    show: Ana mopped up the juice that she **had spilled**.
    reveal:
      Which came first?: The spilling.
  - tell: For a real future possibility, use the present after *if*, *when* or *until*. Use **will** in the result.
    show: If it **snows**, we **will go** sledding.
  - tell: For something imagined, step back in time and use **would**.
    show: |
      If I **had** wings, I **would fly**.
      If I **had left** earlier, I **would have caught** the bus.
assisted:
  - id: a1
    type: clickable_text
    ask: Choose the action that happened first.
    pick: Marco {returned} the book that he {*had borrowed} and {chose} another.
    wrong:
      returned: He needed to have the book before this.
      chose: This came last.
    hints:
      - Sentence order is not always time order.
      - Look for a helping verb.
    why: “Had borrowed” marks the earliest action.
  - id: a2
    type: dynamic_selection
    ask: Which verb completes the sentence?
    text: If you water the seeds tomorrow, they ___ soon.
    right: will sprout
    wrong:
      sprouted: The result cannot come before the watering.
      would have sprouted: This is for a chance already missed.
    hints:
      - Is the watering still possible?
      - The result lies in the future.
    why: A real future condition takes **will** in the result.
exercises:
  - id: e1
    type: table_with_dropdown
    ask: When does each action happen?
    columns: [Sentence, Time]
    choices: [past, right now, future]
    rows:
      The kettle is whistling.: right now
      The parade will pass our house.: future
      The goalie was limping.: past
    hint: Look at the helping verbs.
    why: “Is” shows now, “will” shows the future, and “was” shows the past.
  - id: e2
    type: fill_in_the_blank
    ask: Choose the verb that fits.
    fill: I will call you when the cookies {*are|were|will be} ready.
    wrong:
      were: The cookies are not ready yet.
      will be: After “when,” we do not repeat “will.”
    hint: Remember the rule for “if,” “when” and “until.”
    why: After “when,” the present **are** points to the future.
  - id: e3
    type: selection
    ask: What happened first?
    text: When Lila arrived, the band had played its last song, and workers were stacking chairs.
    right: The band finished.
    wrong:
      Lila came in.: She is mentioned first, but something was already over.
      The workers finished.: They were still working.
    hint: Find the past perfect.
    why: “Had played” shows that the song was over before she arrived.
  - id: e4
    type: dynamic_selection
    ask: Which verb completes the sentence?
    text: If I owned a submarine, I ___ shipwrecks.
    right: would explore
    wrong:
      will explore: “Will” is for real possibilities.
      have explored: This says it really happened.
    hint: Does the speaker own one?
    why: An imagined condition takes **would**.
  - id: e5
    type: ordering
    ask: Put the events in time order.
    text: Tomorrow Jin will frame the photo that he is printing. He took it after he had climbed the tower.
    order: [climbing, taking the photo, printing, framing]
    hint: Use the tenses, not the order of the words.
    why: The tenses run from “had climbed” to “took” to “is printing” to “will frame.”
  - id: e6
    type: fill_in_the_blank
    ask: Choose the verb that fits.
    fill: We {*were eating|are eating|have eaten} dinner when the lights went out.
    wrong:
      are eating: This is happening now.
      have eaten: This cannot be tied to a past moment.
    hint: One past action interrupted another.
    why: “Were eating” shows an action in progress when something else happened.
  - id: e7
    type: pairing
    ask: Match each condition with its result.
    pairs:
      If she trains,: she will win.
      If she trained,: she would win.
      If she had trained last year,: she would have won it then.
    hint: Each step back in the condition needs a step back in the result.
    why: Present goes with “will,” past with “would,” and past perfect with “would have.”
  - id: e8
    type: selection
    ask: What does this sentence tell you?
    text: If Noah had worn boots, his socks would have stayed dry.
    right: His socks got wet.
    wrong:
      He wore his boots.: “If he had” imagines something that did not happen.
      He will wear boots.: The sentence is about the past.
    hint: Is this real or imagined?
    why: The sentence imagines a different past, so he had no boots and wet socks.
  - id: e9
    type: text_drag_drop
    ask: Put a verb in each gap.
    fill: Last year Zoe {*feared} dogs. Now she {*owns} one, and next month she {*will adopt} another.
    wrong:
      had owning: “Had” cannot be followed by an -ing form.
    hint: Follow the three time clues.
    why: Last year takes the past, now takes the present, and next month takes the future.
  - id: e10
    type: dynamic_selection
    ask: Which verb completes the sentence?
    text: The gate will stay locked until the ranger ___.
    right: returns
    wrong:
      will return: “Until” is not followed by “will.”
      had returned: The ranger is not back yet.
    hint: “Until” works like “when.”
    why: Use the present **returns** after “until” for a future event.
  - id: e11
    type: selection
    ask: Which sentence means that Eva missed seeing the whale jump?
    right: When Eva looked, the whale had already jumped.
    wrong:
      When Eva looked, the whale was jumping.: She saw it in progress.
      When Eva looked, the whale jumped.: The jump came as she looked.
    hint: The jump must be over first.
    why: “Had already jumped” puts the jump before the look.
  - id: e12
    type: fill_in_the_blank
    ask: Type the correct form of **know**.
    fill: If I {=knew} the answer, I would tell you right now.
    hint: The result uses “would,” so step back one tense.
    why: An imagined condition uses the past form, **knew**.
  - id: e13
    type: fill_in_the_blank
    ask: Choose the verb that fits.
    fill: If we {*had checked|have checked|will check} the map, we would not have gotten lost.
    wrong:
      have checked: This does not show an imagined past.
      will check: Getting lost has already happened.
    hint: The chance to check is gone.
    why: “Would not have gotten” pairs with the past perfect **had checked**.
  - id: e14
    type: markdown_clickable_text
    ask: Choose the sentence whose tenses do not fit together.
    pick: '{Our class raises trout every spring.} {We released the ones that had hatched in March.} {*If they survive, they grew a foot long.} {I would visit them if I had a boat.}'
    wrong:
      Our class: The present shows a habit.
      We released: The hatching came first, so “had” is right.
      I would: “Would” fits an imagined boat.
    hint: Check each “if” against its result.
    why: “If they survive” looks ahead, so the result should be “will grow.”
