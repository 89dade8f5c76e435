id: g10-add-delete
name: Decide whether to add or cut a sentence
strand: language
chapter: Revising the Essay
order: 27
standards:
  - L.9-10.3
demo:
  - tell: A sentence earns its place by serving the **paragraph’s purpose**. Being true or interesting is not enough.
  - tell: State the purpose first.
    show: 'Purpose: show that cheap postage changed ordinary lives.'
  - tell: Test each candidate.
    show: |-
      A. Servants could now afford to write home.
      B. Rare stamps fetch high prices today.
    reveal:
      Which belongs?: A shows a changed life. B shares only the topic.
  - tell: '**Add** what supplies evidence, a definition or a missing step. **Cut** what repeats, wanders or undermines without explanation.'
assisted:
  - id: a1
    type: markdown_clickable_text
    ask: Choose the sentence to cut.
    pick: '{Serial publication shaped Victorian plots.} {Each installment needed a gripping close.} {*Many Victorians also enjoyed croquet.} {Writers even changed course when sales fell.}'
    wrong:
      Serial publication: This states the point.
      Each installment: This shows an effect on plots.
      Writers even: This shows another effect.
    hints:
      - State the paragraph’s purpose.
      - Test each sentence against it.
    why: Croquet has nothing to do with serial plots.
  - id: a2
    text: |-
      The poem relies on kennings. These make familiar things strange.

      Proposed after sentence 1: A kenning is a compact metaphor, such as “sky-candle” for the sun.
    type: selection
    ask: Should the writer add the sentence?
    right: Yes; it defines a term that the point depends on.
    wrong:
      Yes; it introduces an opposing view.: It opposes nothing.
      No; it repeats the opening sentence.: The opening gives no definition.
      No; it shifts the subject to the study of the sun.: The sun is only an example.
    hints:
      - What might a reader not know?
      - Does the addition supply it?
    why: Readers need the definition to follow the claim.
exercises:
  - id: e1
    type: markdown_clickable_text
    ask: Choose the sentence that only repeats.
    pick: '{The Great Fire destroyed most of the old city.} {*The greater part of it was burned down.} {New laws required brick or stone.} {London’s appearance changed for good.}'
    wrong:
      The Great: This introduces the event.
      New laws: This adds a response.
      London’s appearance: This adds a result.
    hint: Which could go with no loss of information?
    why: The second statement of the destruction adds nothing.
  - id: e2
    text: The heroine is more observant than the detective.
    type: selection
    ask: Which addition best supports the claim?
    right: She notices the dry umbrella that he walks past.
    wrong:
      She is present in more chapters than he is.: Presence is not observation.
      She is remarkably good at noticing things.: This restates the claim.
      He has solved many famous cases in the capital.: This does not support her superiority.
    hint: Look for evidence that compares them.
    why: The umbrella is a specific instance of her seeing what he misses.
  - id: e3
    type: text_drag_and_sort
    ask: Sort the sentences for a paragraph arguing that the Globe’s design drew audiences into the play.
    groups:
      Keep:
        - The stage jutted into the crowd.
        - Daylight let actors see faces.
        - Standing spectators could touch the stage.
      Cut:
        - The company also toured.
        - Shakespeare bought a house in Stratford.
    hint: Each must connect design with involvement.
    why: The stage, light and standing room all concern closeness to the audience.
  - id: e4
    text: Child sweeps led dangerous lives. **Some flues were only nine inches wide.** Reformers fought for decades to end the trade.
    type: selection
    ask: What would be lost if the bold sentence were cut?
    right: A concrete detail that makes the danger real
    wrong:
      A statement of the paragraph’s main claim: The first sentence gives that.
      An explanation of why reform was slow: Width does not explain the delay.
      A concession to the employers: It grants them nothing.
    hint: Read the paragraph without it.
    why: The measurement is the only evidence of danger.
  - id: e5
    text: Mary Seacole showed great resolve. **Refused a nursing post, she paid her own way to the Crimea.** There she tended soldiers under fire.
    type: selection
    ask: Should the writer cut the bold sentence?
    right: No; it gives evidence and explains “There.”
    wrong:
      No; it provides the essential dates of her life.: It has no dates.
      Yes; it dwells on an irrelevant failure.: Her response shows resolve.
      Yes; it repeats the last sentence.: It reports a different event.
    hint: Check what the next sentence depends on.
    why: It proves her resolve and names the place to which “There” refers.
  - id: e6
    text: Paper was heavily taxed. ___ Most laborers therefore heard the news read aloud instead of buying it.
    type: dynamic_selection
    ask: Which sentence supplies the missing step?
    right: The tax put newspapers beyond a worker’s means.
    wrong:
      The paper of the time was made from rags.: This does not explain the result.
      Laborers took little interest in the news.: They gathered to hear it.
      Windows were also taxed.: This wanders from the chain.
    hint: What must be true for “therefore” to work?
    why: High prices connect the tax with listening instead of buying.
  - id: e7
    text: |-
      (1) The diary looked like nonsense. (2) It was written in shorthand. (3) A student labored three years to decode it. (4) He could have saved himself the trouble.

      New: The key had been on a nearby shelf all along.
    type: selection
    ask: Where does the new sentence belong?
    right: After sentence 4
    wrong:
      Before sentence 1: There is nothing yet to need a key.
      After sentence 1: It would separate “It” from the diary.
      After sentence 2: It would spoil the turn and blur “it.”
    hint: Which statement needs explaining?
    why: The key explains why his trouble was unnecessary.
  - id: e8
    type: ordering
    ask: Order the sentences so that the added evidence sits where it belongs.
    order:
      - The narrator cannot be trusted.
      - He claims, for instance, never to have met the victim.
      - Yet he later describes her laugh.
      - Such slips make us doubt the rest.
    hint: Move from claim through evidence to comment.
    why: The two details form the slip on which the last sentence comments.
  - id: e9
    type: multi_selection
    ask: Choose the three sentences worth adding to a paragraph arguing that the sewers improved London’s health.
    right:
      - Cholera deaths fell in the districts served.
      - Waste no longer seeped into many wells.
      - An unconnected district suffered the next outbreak.
    wrong:
      The pumping stations were richly decorated.: Decoration does not affect health.
      The chief engineer was later knighted.: An honor is not health evidence.
    hint: Look for a result, a mechanism and a comparison.
    why: All three link the sewers with reduced disease.
  - id: e10
    text: The novel is a triumph. **Its middle chapters admittedly drag.** But even that slowness makes us feel the prisoner’s wait.
    type: selection
    ask: Should the writer cut the bold sentence?
    right: No; it raises an objection that the writer then turns to advantage.
    wrong:
      No; it states the main claim of the paragraph.: The main claim is praise.
      Yes; a paragraph should not mention any weakness.: An answered objection can strengthen a case.
      Yes; it has no link with what follows it.: “That slowness” depends on it.
    hint: Read the sentence after it.
    why: The concession sets up a stronger point.
  - id: e11
    text: |-
      In a formal analysis of a poem’s rhythm:

      Proposed: I first read it on a rainy vacation with my cousins.
    type: selection
    ask: Should the writer add the sentence?
    right: No; it offers a memory with no bearing on rhythm.
    wrong:
      No; it contradicts the writer’s view of the poem.: It gives no view.
      Yes; it establishes the writer’s expertise.: Reading on vacation is not expertise.
      Yes; it supplies the poem’s historical setting.: The setting is the reader’s.
    hint: Recall the purpose.
    why: The anecdote does not help to explain the rhythm.
  - id: e12
    type: markdown_clickable_text
    ask: The paragraph argues that Hardy’s landscapes mirror his characters’ feelings. Choose the sentence to cut.
    pick: '{Tess falls in love in a lush valley.} {Abandoned, she labors on a frozen upland.} {*Hardy based many of his landscapes on places in Dorset.} {As her hopes shrink, the earth itself hardens.}'
    wrong:
      Tess falls: This pairs joy with abundance.
      Abandoned: This pairs misery with cold.
      As her: This states the connection.
    hint: Sharing the topic is not serving the claim.
    why: The real locations say nothing about feelings.
  - id: e13
    text: The banker treats affection as business. He calls his daughter “my soundest investment.”
    type: selection
    ask: Which sentence should follow the quotation?
    right: Even his praise values her for what she may return.
    wrong:
      In other words, she is his soundest investment.: This only repeats.
      Banks were growing rapidly during this period.: This leaves the character behind.
      He clearly loves her without conditions.: This conflicts with the claim.
    hint: Evidence needs interpretation.
    why: The sentence explains how the metaphor supports the claim.
  - id: e14
    text: (1) The play was probably revised. (2) Its two early texts differ by hundreds of lines. (3) The differences are numerous. (4) They follow a pattern that copying errors would not produce.
    type: selection
    ask: You must cut one sentence. Which loss would harm the argument least?
    right: Sentence 3
    wrong:
      Sentence 1: This is the claim.
      Sentence 2: This is the specific evidence.
      Sentence 4: This rules out a rival explanation.
    hint: Name each sentence’s job.
    why: Sentence 3 vaguely repeats what sentence 2 says precisely.
allow: [kennings, Stratford, Seacole]
