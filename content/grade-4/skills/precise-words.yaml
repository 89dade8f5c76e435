id: g4-precise-words
name: Choose exact words and punctuation for effect
strand: language
chapter: The Editor’s Desk
order: 22
standards: [L.4.3.a, L.4.3.b, L.4.6]
demo:
  - tell: A vague word leaves the reader guessing. A **precise** word paints one clear picture.
    show: |
      A bird went by.
      A **hawk swooped** by.
  - tell: Punctuation sets the mood too. Three dots, called an **ellipsis**, make a voice trail off. A **dash** breaks it off suddenly.
    show: |
      We won! (excited)
      We won? (surprised)
      We almost won … (trailing off)
  - tell: Decide what you want the reader to feel. Then choose.
    show: Tired and sad, Jo ___ home. (skipped / plodded)
    reveal:
      Which verb fits?: “Plodded” shows slow, heavy steps.
assisted:
  - id: a1
    type: dynamic_selection
    ask: Which verb best shows that Leo is trying to be quiet?
    text: Leo ___ past the sleeping dog.
    right: tiptoed
    wrong:
      went: That does not tell how.
      stomped: That is loud.
    hints:
      - Act out each verb.
      - Which would not wake the dog?
    why: “Tiptoed” shows quiet steps.
  - id: a2
    type: selection
    ask: Which shows excitement?
    right: The puppies are here!
    wrong:
      The puppies are here.: A period sounds calm.
      The puppies are here …: The dots make the voice fade.
    hints:
      - The words are the same, so look at the ends.
      - Which mark makes you raise your voice?
    why: An exclamation point shows strong feeling.
exercises:
  - id: e1
    type: ordering
    ask: Order the words from most general to most exact.
    order: [thing, food, fruit, mango]
    hint: Start with the word that could mean nearly anything.
    why: Each word narrows the one before it.
  - id: e2
    type: fill_in_the_blank
    ask: Choose the most precise verb.
    picture: <cooking>
    fill: The egg {*sizzled|was|sounded} in the hot pan.
    wrong:
      was: That shows no action.
      sounded: That does not tell which sound.
    hint: Which word can you hear?
    why: “Sizzled” names the exact sound.
  - id: e3
    type: clickable_text
    ask: Choose the vague word that should be replaced.
    pick: Pack a flashlight, a compass and some {*stuff}.
    hint: Which item could you not find in a store?
    why: “Stuff” does not tell what to pack.
  - id: e4
    type: pairing
    ask: Match each way of speaking with its feeling.
    pairs:
      stammered: nervous
      boasted: proud
      snapped: angry
      sobbed: sad
    hint: Say “I did it” in each way.
    why: Nervous people stammer, proud ones boast, angry ones snap, and sad ones sob.
  - id: e5
    type: dynamic_selection
    ask: Which word shows that the bite was tiny?
    text: The rabbit ___ a leaf.
    right: nibbled
    wrong:
      gobbled: That means ate fast and greedily.
      ate: That gives no size.
    hint: Picture the rabbit’s mouth.
    why: To nibble is to take small bites.
  - id: e6
    type: text_drag_drop_small
    ask: Make the first part a puzzled question and the second a shout.
    fill: You put the cake in the bathtub{*?} Get it out now{*!}
    wrong:
      .: A period sounds too calm.
    hint: Read it aloud with feeling.
    why: The question mark shows disbelief, and the exclamation point shows a shout.
  - id: e7
    type: selection
    ask: Which would help most on a poster for a lost cat?
    right: She is gray with one white paw.
    wrong:
      She is a really nice-looking cat.: That is an opinion.
      She is sort of a medium color.: That could be any color.
    hint: What would let a stranger recognize her?
    why: Exact colors and markings identify the cat.
  - id: e8
    type: text_drag_and_sort
    ask: Sort the verbs by the speed they show.
    groups:
      Fast: [darted, bolted, zoomed]
      Slow: [strolled, crept, drifted]
    hint: Each could replace “went.”
    why: Darting, bolting and zooming are quick. The others take their time.
  - id: e9
    type: selection
    ask: Which shows that the speaker is suddenly cut off?
    right: “The treasure is under the—”
    wrong:
      “The treasure is under the bed.”: The speaker finishes.
      “The treasure is … under the bed.”: The speaker pauses, then finishes.
    hint: Look for a sharp break.
    why: The dash shows an interruption.
  - id: e10
    type: text_drag_drop
    ask: Choose the words that make the storm sound fierce.
    fill: The wind {*howled} in the chimney, and hail {*pounded} the roof.
    wrong:
      sighed: That is soft.
      tapped: That is gentle.
    hint: Pick strong verbs, then match each to its subject.
    why: Howling wind and pounding hail sound fierce.
  - id: e11
    type: dynamic_selection
    ask: Which word is the most exact for a science report?
    text: Each fall, monarch butterflies ___ to Mexico.
    right: migrate
    wrong:
      go: That is vague.
      wander off: That suggests they have no goal.
    hint: You need the word for a seasonal journey.
    why: “Migrate” means to travel with the seasons.
  - id: e12
    type: markdown_clickable_text
    ask: Choose the one sentence that most deserves an exclamation point.
    pick: '{We set out our picnic.} {I unfolded the napkins.} {*A bear burst from the bushes.}'
    wrong:
      We set: This is a calm start.
      I unfolded: Nothing exciting happens here.
    hint: Save the mark for a shock.
    why: The bear is the surprise.
  - id: e13
    type: selection
    text: “I guess I could give away my old bear …” said Tariq.
    ask: What do the three dots suggest?
    right: He is not sure that he wants to.
    wrong:
      He is eager to get started.: Eager voices do not fade.
      He is shouting across a room.: A shout takes another mark.
    hint: Let your voice fade as you read it.
    why: Trailing off shows doubt.
  - id: e14
    type: collapsible_selection
    ask: Which description is the most precise?
    right: The rusty gate shrieked as I shoved it. Thorns snagged my sleeves, and a crow glared from the sagging porch.
    wrong:
      The very old gate made a really loud noise as I moved it. Some plants got on me, and there was a bird on the house.: “Very” and “really” do not sharpen vague words.
      The gate was amazing and totally incredible. The yard was unbelievable too, and the house was the most awesome of all.: These words sound strong but show nothing.
    hint: Which one could you draw?
    why: “Shrieked,” “snagged” and “glared” give exact sounds and sights.
allow: [Tariq]
