id: g5-transitions
name: Use however, although and other signal words
strand: language
chapter: Language with Style
order: 26
standards: [L.5.6]
demo:
  - tell: '**Signal words** tell the reader how two ideas connect.'
    show: |
      Contrast: **however, although, nevertheless**
      Addition: **moreover, in addition**
      Likeness: **similarly**
      Result: **therefore, as a result**
  - tell: Read both ideas, and name the connection before you choose.
    show: Ostriches have wings. ___, they cannot fly.
    reveal:
      Which word fits?: The second idea is a surprise, so use **However**.
  - tell: '**Although** joins two ideas inside one sentence. **However** often starts a new sentence.'
    show: '**Although** ostriches have wings, they cannot fly.'
assisted:
  - id: a1
    type: dynamic_selection
    ask: Which signal word fits?
    text: Tomatoes taste like vegetables. ___, scientists call them fruits.
    right: However
    wrong:
      Therefore: The taste is not the reason.
      Similarly: The ideas are not alike.
    hints:
      - Does the second idea follow from the first?
      - The two ideas pull in different directions.
    why: “However” signals a contrast.
  - id: a2
    type: clickable_text
    ask: Choose the word that signals an added idea.
    pick: Wool is warm. {*Moreover}, it sheds light rain.
    hints:
      - Two good things are said about wool.
      - Look where the second one begins.
    why: “Moreover” adds a second benefit.
exercises:
  - id: e1
    type: text_drag_and_sort
    ask: Sort the signal words.
    groups:
      Contrast: [however, nevertheless]
      Addition: [furthermore, in addition]
      Result: [therefore, consequently]
    hint: Is each closest to “but,” “and” or “so”?
    why: Contrast words work like “but,” addition words like “and,” and result words like “so.”
  - id: e2
    type: fill_in_the_blank
    ask: Choose the signal.
    fill: The baker forgot the yeast. {*As a result|In contrast|For example}, the loaf was flat.
    wrong:
      In contrast: The ideas do not clash.
      For example: A flat loaf is not a kind of forgetting.
    hint: Why was the loaf flat?
    why: The flat loaf is the effect of the missing yeast.
  - id: e3
    type: dynamic_selection
    ask: Which word fits?
    text: ___ her ankle ached, Tova finished the race.
    right: Although
    wrong:
      Because: An ache does not help a runner finish.
      Moreover: This cannot join the two parts.
    hint: She finished in spite of something.
    why: “Although” introduces the obstacle.
  - id: e4
    type: selection
    ask: Which ending fits?
    text: Camels store fat in their humps. Similarly, …
    right: some lizards store fat in their tails.
    wrong:
      they can go days without eating.: This is a result.
      the humps do not hold water.: This corrects a myth.
    hint: Look for a matching case.
    why: “Similarly” introduces another animal that does a like thing.
  - id: e5
    type: fill_in_the_blank
    ask: Choose the signal.
    fill: Some plants trap insects. {*For instance|Nevertheless|Meanwhile}, the sundew catches gnats on sticky hairs.
    wrong:
      Nevertheless: The sundew is no exception.
      Meanwhile: This is not about time.
    hint: The sundew is one such plant.
    why: “For instance” introduces an example.
  - id: e6
    type: pairing
    ask: Match each opening with its ending.
    pairs:
      The tent leaked. Therefore,: we got wet.
      The tent leaked. Nevertheless,: we slept well.
      The tent leaked. In addition,: its zipper was broken.
    hint: Find a result, a surprise and a second fault.
    why: Getting wet is a result, sleeping well is a surprise, and the zipper is another fault.
  - id: e7
    type: unscramble_drag_drop
    ask: Build the sentence.
    tiles: Although / the sun / was shining, / the air / felt icy.
    hint: The signal word introduces the fact that makes the cold surprising.
    why: “Although” sets the sunshine against the icy air.
  - id: e8
    type: dynamic_selection
    ask: Which word fits?
    text: Label your lunch. ___, someone may take it by mistake.
    right: Otherwise
    wrong:
      Likewise: The ideas are not alike.
      Therefore: A label would not cause a mix-up.
    hint: You need a word meaning “if you do not.”
    why: “Otherwise” tells what happens if you skip the advice.
  - id: e9
    type: clickable_text
    ask: Choose the signal word that does not make sense.
    pick: '{First}, we painted the set. {Meanwhile}, the actors rehearsed. They practiced for weeks. {*Consequently}, two of them forgot their lines.'
    wrong:
      First: This correctly begins the events.
      Meanwhile: The two things did happen at once.
    hint: Test the connection each word promises.
    why: Practice does not cause forgetting, so “Nevertheless” is needed.
  - id: e10
    type: selection
    ask: Which ending fits?
    text: The stray cat hissed at us every day. Nevertheless, …
    right: we kept leaving food out for it.
    wrong:
      we stayed away from it.: That is just what you would expect.
      it growled at us, too.: That adds more of the same.
    hint: Look for something done in spite of the hissing.
    why: “Nevertheless” introduces an unexpected response.
  - id: e11
    type: text_drag_drop
    ask: Fill the gaps.
    fill: Bikes are cheap to run. {*Moreover}, they make no smoke. {*However}, they are hard to ride in snow.
    wrong:
      For example: Neither sentence is an example of the one before.
    hint: Mark each sentence as a plus or a minus.
    why: “Moreover” adds a benefit, and “However” turns to a drawback.
  - id: e12
    type: ordering
    ask: Use the signal words to order the paragraph.
    order:
      - We planned to hike to the falls.
      - However, the trail was closed.
      - Therefore, we had to pick another path.
      - Moreover, we had to buy a map of that path.
    hint: Start with the sentence that has no signal.
    why: A plan meets a problem, which leads to a result and then an added result.
  - id: e13
    type: selection
    ask: Which sentence means the same?
    text: The violin is old. However, it sounds wonderful.
    right: Although the violin is old, it sounds wonderful.
    wrong:
      Since the violin is old, it sounds wonderful.: This makes age the cause.
      If the violin is old, it sounds wonderful.: This makes age a condition.
    hint: Keep the contrast.
    why: “Although” and “however” both signal contrast.
  - id: e14
    type: selection
    ask: What does the signal word reveal about the writer?
    text: The movie was three hours long. Moreover, it was a musical. I begged to stay home.
    right: The writer counts musicals as a drawback.
    wrong:
      The writer thinks songs make up for length.: That would need “however.”
      The writer thinks the songs made it long.: “Moreover” does not show a cause.
    hint: “Moreover” adds a point on the same side.
    why: Being a musical is added as a second reason to stay home.
allow: [Tova, sundew]
