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
      Serial publication: This is the paragraph’s main point, which the other sentences need.
      Each installment: The need for gripping endings is one way that serial publication shaped plots.
      Writers even: Changing course to suit sales is an effect on plots, so it supports the point.
    hints:
      - The first sentence tells what the paragraph sets out to show.
      - Ask of each later sentence whether it helps to show that.
    why: The croquet sentence should go, because a pastime tells us nothing about how serial publication shaped plots.
  - id: a2
    text: |-
      The poem relies on kennings. These make familiar things strange.

      Proposed after sentence 1: A kenning is a compact metaphor, such as “sky-candle” for the sun.
    type: selection
    ask: Should the writer add the sentence?
    right: Yes; it defines a term that the point depends on.
    wrong:
      Yes; it introduces an opposing view.: The sentence explains a word; it does not disagree with anything.
      No; it repeats the opening sentence.: The opening gives no definition.
      No; it shifts the subject to the study of the sun.: The sun is only an example.
    hints:
      - Which word in the paragraph might a reader not know?
      - Ask whether the second sentence is easier to follow with the addition or without it.
    why: The sentence should be added, because readers cannot see how kennings make things strange until they know what a kenning is.
exercises:
  - id: e1
    type: markdown_clickable_text
    ask: Choose the sentence that only repeats.
    pick: '{The Great Fire destroyed most of the old city.} {*The greater part of it was burned down.} {New laws required brick or stone.} {London’s appearance changed for good.}'
    wrong:
      The Great: This sentence gives the first news of the fire, so it has nothing to repeat.
      New laws: The building laws are new information about how the city responded.
      London’s appearance: The lasting change is a result that no earlier sentence mentions.
    hint: Which could go with no loss of information?
    why: “The greater part of it was burned down” only says again that most of the city was destroyed.
  - id: e2
    text: The heroine is more observant than the detective.
    type: selection
    ask: Which addition best supports the claim?
    right: She notices the dry umbrella that he walks past.
    wrong:
      She is present in more chapters than he is.: Appearing in more chapters does not show that she notices more.
      She is remarkably good at noticing things.: This says the claim again in other words, without giving any evidence.
      He has solved many famous cases in the capital.: His past successes tell us nothing about what she notices.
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
    hint: Ask of each sentence whether it describes the theater in a way that brings actors and audience together.
    why: Keep the jutting stage, the daylight and the standing spectators, which all bring the audience close. Touring and a house in Stratford have nothing to do with the design.
  - id: e4
    text: Child sweeps led dangerous lives. **Some flues were only nine inches wide.** Reformers fought for decades to end the trade.
    type: selection
    ask: What would be lost if the bold sentence were cut?
    right: A concrete detail that makes the danger real
    wrong:
      A statement of the paragraph’s main claim: The main claim, that the work was dangerous, is made in the first sentence.
      An explanation of why reform was slow: Width does not explain the delay.
      A concession to the employers: A concession admits that the other side has a point, and this grants employers nothing.
    hint: Read the paragraph without the bold sentence. What can you no longer picture or prove?
    why: 'The paragraph would lose its one concrete detail: a nine-inch flue lets readers feel how dangerous the work was.'
  - id: e5
    text: Mary Seacole showed great resolve. **Refused a nursing post, she paid her own way to the Crimea.** There she tended soldiers under fire.
    type: selection
    ask: Should the writer cut the bold sentence?
    right: No; it gives evidence and explains “There.”
    wrong:
      No; it provides the essential dates of her life.: The bold sentence contains no dates, so that cannot be a reason to keep it.
      Yes; it dwells on an irrelevant failure.: The refusal is relevant, since her response to it shows her resolve.
      Yes; it repeats the last sentence.: Paying her way and tending soldiers are different events, so nothing is repeated.
    hint: Check what the next sentence depends on.
    why: It proves her resolve and names the place to which “There” refers.
  - id: e6
    text: Paper was heavily taxed. ___ Most laborers therefore heard the news read aloud instead of buying it.
    type: dynamic_selection
    ask: Which sentence supplies the missing step?
    right: The tax put newspapers beyond a worker’s means.
    wrong:
      The paper of the time was made from rags.: What paper was made of does not explain why laborers did not buy the news.
      Laborers took little interest in the news.: People who gather to hear the news read aloud are clearly interested in it.
      Windows were also taxed.: A tax on windows has no bearing on whether people bought newspapers.
    hint: What must be true for “therefore” to work?
    why: The tax made newspapers too costly for workers. That step links the cause, a tax, to the result, listening instead of buying.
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
      After sentence 2: It would give away the surprise early and leave “decode it” seeming to mean the key or the shelf.
    hint: Find the statement that makes a reader ask “How?” and that the new sentence answers.
    why: The new sentence belongs after sentence 4, because the key on the shelf explains how he could have saved himself the trouble.
  - id: e8
    type: ordering
    ask: Order the sentences so that the added evidence sits where it belongs.
    order:
      - The narrator cannot be trusted.
      - He claims, for instance, never to have met the victim.
      - Yet he later describes her laugh.
      - Such slips make us doubt the rest.
    hint: Move from claim through evidence to comment.
    why: The claim comes first, “for instance” opens the evidence, and “Yet” completes the contradiction. “Such slips” comes last because it points back to both details.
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
    why: Falling deaths show the result, cleaner wells show how it came about, and the unconnected district shows what happened without sewers.
  - id: e10
    text: The novel is a triumph. **Its middle chapters admittedly drag.** But even that slowness makes us feel the prisoner’s wait.
    type: selection
    ask: Should the writer cut the bold sentence?
    right: No; it raises an objection that the writer then turns to advantage.
    wrong:
      No; it states the main claim of the paragraph.: The main claim is that the novel is a triumph, and this sentence admits a fault.
      Yes; a paragraph should not mention any weakness.: An answered objection can strengthen a case.
      Yes; it has no link with what follows it.: “That slowness” depends on it.
    hint: Read the sentence after it.
    why: The sentence should stay. It admits that the middle drags, and the next sentence turns “that slowness” into a strength.
  - id: e11
    text: |-
      In a formal analysis of a poem’s rhythm:

      Proposed: I first read it on a rainy vacation with my cousins.
    type: selection
    ask: Should the writer add the sentence?
    right: No; it offers a memory with no bearing on rhythm.
    wrong:
      No; it contradicts the writer’s view of the poem.: The sentence offers no opinion of the poem, so it cannot contradict one.
      Yes; it establishes the writer’s expertise.: Reading on vacation is not expertise.
      Yes; it supplies the poem’s historical setting.: The rainy vacation is the writer’s own past, not the time when the poem was written.
    hint: The essay’s purpose is to analyze rhythm. What would this sentence teach a reader about that?
    why: The sentence should be left out, because where the writer first read the poem explains nothing about its rhythm.
  - id: e12
    type: markdown_clickable_text
    ask: The paragraph argues that Hardy’s landscapes mirror his characters’ feelings. Choose the sentence to cut.
    pick: '{Tess falls in love in a lush valley.} {Abandoned, she labors on a frozen upland.} {*Hardy based many of his landscapes on places in Dorset.} {As her hopes shrink, the earth itself hardens.}'
    wrong:
      Tess falls: Love in a lush valley is an example of a landscape matching a feeling.
      Abandoned: Misery on frozen ground is an example of a landscape matching a feeling.
      As her: This states the very link between feeling and land that the paragraph argues for.
    hint: Every sentence mentions land. Check whether each also ties the land to a feeling.
    why: Cut the sentence about Dorset. It is about landscapes, but where Hardy found them says nothing about his characters’ feelings.
  - id: e13
    text: The banker treats affection as business. He calls his daughter “my soundest investment.”
    type: selection
    ask: Which sentence should follow the quotation?
    right: Even his praise values her for what she may return.
    wrong:
      In other words, she is his soundest investment.: This repeats the quotation without explaining what it reveals.
      Banks were growing rapidly during this period.: The growth of banks leaves both the banker and his words behind.
      He clearly loves her without conditions.: An investment is expected to pay, so this contradicts the claim that he treats affection as business.
    hint: A quotation needs explaining. Look for a sentence that ties “investment” to the claim about the banker.
    why: An investment is valued for its return, so “Even his praise values her for what she may return” explains how the quotation supports the claim.
  - id: e14
    text: (1) The play was probably revised. (2) Its two early texts differ by hundreds of lines. (3) The differences are numerous. (4) They follow a pattern that copying errors would not produce.
    type: selection
    ask: You must cut one sentence. Which loss would harm the argument least?
    right: Sentence 3
    wrong:
      Sentence 1: Sentence 1 is the claim, and without it the evidence would have nothing to prove.
      Sentence 2: 'Sentence 2 holds the specific evidence: two texts and hundreds of lines.'
      Sentence 4: Sentence 4 is needed to rule out a rival explanation, careless copying.
    hint: Name each sentence’s job, and see whether two of them do the same one.
    why: Sentence 3 vaguely repeats what sentence 2 says precisely.
allow: [kennings, Stratford, Seacole]
