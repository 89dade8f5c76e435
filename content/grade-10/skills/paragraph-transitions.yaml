id: g10-paragraph-transitions
name: Link paragraphs with transitions
strand: language
chapter: Revising the Essay
order: 26
standards:
  - L.9-10.3
demo:
  - tell: 'A strong paragraph transition is a **hinge**: it looks back to the last idea and forward to the next, and names their relation.'
  - tell: Sum up each paragraph.
    show: |-
      Paragraph 1: Railways made travel fast.
      Paragraph 2: Railways forced towns to share one clock time.
  - tell: Put the old idea first and the new idea last.
    show: '**Such speed** made **local time** unworkable.'
    reveal:
      Why is this better than “Also, there were clocks”?: It shows that the first development caused the second.
  - tell: Choose the relation honestly.
    show: |-
      Contrast: *For all its charm, …*
      Escalation: *More serious still …*
      Result: *That failure led …*
assisted:
  - id: a1
    text: |-
      One paragraph ends: The first reviewers despised the novel.

      The next begins: ___, it is now taught in every university.
    type: dynamic_selection
    ask: Which transition fits?
    right: Despite that reception
    wrong:
      Because of that scorn: “Because” would make the bad reviews the cause of the novel’s success.
      In the same way: “In the same way” signals a likeness, but despising and honoring are opposites.
      For example: Being taught everywhere is not an example of being despised.
    hints:
      - Compare how the novel was treated at first with how it is treated now.
      - Decide whether the second fact continues the first, follows from it or goes against it.
    why: “Despite that reception” looks back to the bad reviews and signals the contrast with the novel’s standing today.
  - id: a2
    type: clickable_text
    ask: Choose the words that look back to the previous paragraph.
    pick: '{*These private griefs} {soon found} {a public voice} {in her first novel}.'
    wrong:
      soon found: “Soon found” tells what happened next, so it looks forward.
      a public: “A public voice” is the new idea that this paragraph will develop.
      in her: The first novel is the new topic, not something already discussed.
    hints:
      - Look for a pointing word.
      - Which phrase assumes that you already know something?
    why: “These” points back, so “These private griefs” sums up what the previous paragraph described.
exercises:
  - id: e1
    type: pairing
    ask: Match each opening with its relation.
    pairs:
      Graver still was …: Escalation
      Out of this quarrel came …: Result
      Much the same is true of …: Similarity
      Admittedly, …: Concession
    hint: Ask whether each opening leads to something worse, something alike, an outcome or a point for the other side.
    why: “Graver still” escalates to something worse, and “Out of this” gives a result. “Much the same” shows similarity, and “Admittedly” concedes a point.
  - id: e2
    text: |-
      Paragraph 1: Dickens’s comic characters
      Paragraph 2: His anger at the workhouses
    type: selection
    ask: Which sentence best links the paragraphs?
    right: Behind the laughter, however, lay a fierce indignation.
    wrong:
      Dickens created many other comic characters as well.: This looks back to the comedy but never reaches his anger.
      Workhouses were a feature of the period.: This ignores the comedy.
      The next topic is also important.: This names neither idea.
    hint: A good link touches both paragraphs. Look for one word that recalls comedy and another that suggests anger.
    why: “Laughter” looks back, and “indignation” looks forward.
  - id: e3
    text: The previous paragraph describes a poet praising poverty while living in luxury.
    type: fill_in_the_blank
    ask: Choose the summarizing noun.
    fill: This {*inconsistency|generosity|hardship|modesty} did not escape his enemies.
    wrong:
      generosity: The poet gives nothing away, so there is no generosity to point back to.
      hardship: He only praises poverty; living in luxury is no hardship.
      modesty: Living in luxury is not modest, whatever his poems say.
    hint: Name the relation between his words and life.
    why: The poet says one thing and does another, and “inconsistency” names that mismatch.
  - id: e4
    type: ordering
    ask: Order these paragraph openings.
    order:
      - At first, the canal promised prosperity.
      - That promise drew hundreds of investors.
      - Their money, however, ran out at the hills.
      - The resulting ruin can still be seen.
    hint: Words such as “That,” “Their” and “resulting” point back. Find what each one points to.
    why: “That promise” picks up “promised,” “Their money” picks up the investors, and “The resulting ruin” follows from the money running out.
  - id: e5
    type: text_drag_and_sort
    ask: Sort the openings.
    groups:
      Continues the direction:
        - The same fear shapes her later work.
        - This pattern extends to the minor characters.
      Changes direction:
        - Yet the letters tell another story.
        - Such praise overlooks one flaw.
    hint: Will the new paragraph support or challenge the last?
    why: “Same” and “extends” continue; “yet” and “overlooks” turn.
  - id: e6
    text: If the mills enriched the town, they also poisoned its river.
    type: selection
    ask: What did the previous paragraph most likely discuss?
    right: The economic benefits of industry
    wrong:
      The pollution of the water supply: The poisoned river is in the main clause, so it is the coming topic.
      The closing of the mills: No closure is implied.
      The wildlife of the river: The river appears only in the half of the sentence that looks forward.
    hint: A hinge puts old information first.
    why: A transition puts the old idea first, so “the mills enriched the town” shows that the last paragraph was about economic benefits.
  - id: e7
    text: Persuasive as this reading is, it cannot account for the final chapter.
    type: selection
    ask: What should the new paragraph discuss?
    right: How the ending conflicts with the interpretation
    wrong:
      Why the interpretation has persuaded so many: “Persuasive as this reading is” looks back, so that topic is finished.
      How the opening supports the interpretation: The sentence points to the final chapter, and to a problem rather than support.
      Why the author wrote so slowly: Nothing in the sentence mentions how fast the author wrote.
    hint: The first half of a transition looks back. What does the second half promise?
    why: The main clause says that the reading “cannot account for the final chapter,” so the paragraph should show how the ending conflicts with it.
  - id: e8
    type: markdown_clickable_text
    ask: Choose the paragraph opening with an illogical transition.
    pick: |-
      {Early lighthouses burned wood or coal.}

      {Because such fires were dim, engineers turned to lamps and mirrors.}

      {*Nevertheless, the brighter lights could be seen farther away.}

      {That greater range saved many ships.}
    wrong:
      Early lighthouses: This introduces the subject.
      Because such: Dim fires are a real reason for turning to lamps, so “Because” fits.
      That greater: “That greater range” points back correctly, and saving ships is its result.
    hint: Check whether each linking word matches the real relation between the two ideas.
    why: “Nevertheless” signals a surprise, but we expect brighter lights to be seen farther away. “As a result” would fit.
  - id: e9
    type: unscramble_drag_drop
    ask: Build a hinge that moves from her fame to her loneliness.
    tiles: For all / her fame, / she remained / deeply / lonely.
    hint: Put the old topic first and the new one last. “For all” can mean “in spite of.”
    why: “For all her fame” looks back, and “lonely” opens the new topic.
  - id: e10
    text: |-
      One paragraph shows that the law was costly. The next shows that it killed people.

      ___ was the toll in lives.
    type: dynamic_selection
    ask: Which transition fits?
    right: Far worse than the expense
    wrong:
      A typical example of this cost: Deaths are not an example of spending.
      Just as trivial: “Trivial” means unimportant, which fits neither the expense nor the deaths.
      Making up for the expense: “Making up for” introduces a benefit, and lost lives are no benefit.
    hint: Weigh money against lives, and look for a phrase that ranks them sensibly.
    why: “Far worse than the expense” recalls the first paragraph and signals that a more serious point is coming.
  - id: e11
    text: An essay presents a theory, then an objection, then a reply.
    type: text_drag_drop
    ask: Complete the openings.
    fill: 'Paragraph 2: {*Skeptics counter} that the evidence is thin. Paragraph 3: {*This objection forgets} that most records were burned.'
    wrong:
      It follows: Neither paragraph draws a conclusion from the one before.
    hint: Decide whose turn it is to speak.
    why: The skeptics object, and the writer then answers the objection.
  - id: e12
    text: |-
      Paragraph 1 shows that the heroine lies to others. Paragraph 2 shows that she comes to believe her lies.

      Transition: Another point is self-deception.
    type: selection
    ask: Why is this transition weak?
    right: It presents a development as a mere addition.
    wrong:
      It presents a similarity as a sharp contrast.: “Another” signals one more item, not a contrast.
      It fails to name the coming topic.: 'The transition does name the coming topic: self-deception.'
      It repeats too much of paragraph 1.: The transition does not mention her lying to others at all.
    hint: How does the second idea arise from the first?
    why: Her self-deception grows out of her lying, but “Another point” treats it as just the next item in a list.
  - id: e13
    text: |-
      Paragraph 1: The poet moved to the coast in 1820.
      Paragraph 2: Her style changed in 1821, for unknown reasons.
    type: selection
    ask: Which transition avoids claiming more than is known?
    right: Within a year of the move, her style had changed.
    wrong:
      As a result of the move, her style soon changed.: “As a result” claims that the move caused the change, but the reasons are unknown.
      In spite of the move, her style soon changed.: This assumes that the move was an obstacle.
      She had moved in order to change her style.: “In order to” gives her a motive for which there is no evidence.
    hint: Only two dates are known. Check whether each sentence adds a cause or a motive.
    why: “Within a year of the move” links the events by time alone, which is all that the facts support.
  - id: e14
    text: The first half shows how Gothic novels frightened readers with remote castles. The second argues that Victorian writers were more frightening because they used ordinary homes.
    type: collapsible_selection
    ask: Which opening best joins the two halves of this essay?
    right: A distant castle, however dreadful, could be left behind when the book was shut; the Victorians removed that comfort by moving the terror next door.
    wrong:
      ? A distant castle, with its dungeons and its winding stairs, was a dreadful place, and the Gothic novelists described many more of them in great detail.
      : This stays with the castles and never reaches the Victorians.
      ? In just the same way, the Victorians continued to rely on faraway settings, knowing that their readers had no wish to be frightened at home.
      : This says that the Victorians used faraway settings, but the second half argues the opposite.
      ? Having now discussed the subject of castles at some length, this essay will go on to discuss the subject of houses, which is also of interest.
      : This announces topics without relating them.
    hint: The hinge should explain why the change matters.
    why: The opening that ends with “the terror next door” looks back to the castles and explains why ordinary homes are more frightening.
