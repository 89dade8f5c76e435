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
      Because of that scorn: Scorn does not explain its success.
      In the same way: The attitudes differ.
      For example: This is no example of scorn.
    hints:
      - Compare the two attitudes.
      - Do they agree?
    why: The transition recalls the reviews and signals contrast.
  - id: a2
    type: clickable_text
    ask: Choose the words that look back to the previous paragraph.
    pick: '{*These private griefs} {soon found} {a public voice} {in her first novel}.'
    wrong:
      soon found: This moves the story forward.
      a public: This is the new idea.
      in her: This names the new topic.
    hints:
      - Look for a pointing word.
      - Which phrase assumes that you already know something?
    why: “These private griefs” sums up what came before.
exercises:
  - id: e1
    type: pairing
    ask: Match each opening with its relation.
    pairs:
      Graver still was …: Escalation
      Out of this quarrel came …: Result
      Much the same is true of …: Similarity
      Admittedly, …: Concession
    hint: Imagine the paragraph that would follow.
    why: The openings intensify, trace an effect, compare and grant a point.
  - id: e2
    text: |-
      Paragraph 1: Dickens’s comic characters
      Paragraph 2: His anger at the workhouses
    type: selection
    ask: Which sentence best links the paragraphs?
    right: Behind the laughter, however, lay a fierce indignation.
    wrong:
      Dickens created many other comic characters as well.: This only looks back.
      Workhouses were a feature of the period.: This ignores the comedy.
      The next topic is also important.: This names neither idea.
    hint: Look for both ideas.
    why: “Laughter” looks back, and “indignation” looks forward.
  - id: e3
    text: The previous paragraph describes a poet praising poverty while living in luxury.
    type: fill_in_the_blank
    ask: Choose the summarizing noun.
    fill: This {*inconsistency|generosity|hardship|modesty} did not escape his enemies.
    wrong:
      generosity: He gives nothing away.
      hardship: He lives in luxury.
      modesty: Nothing modest is described.
    hint: Name the relation between his words and life.
    why: “Inconsistency” accurately sums up the paragraph.
  - id: e4
    type: ordering
    ask: Order these paragraph openings.
    order:
      - At first, the canal promised prosperity.
      - That promise drew hundreds of investors.
      - Their money, however, ran out at the hills.
      - The resulting ruin can still be seen.
    hint: Follow the backward-pointing words.
    why: Each opening picks up the idea before it.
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
      The pollution of the water supply: That is the coming topic.
      The closing of the mills: No closure is implied.
      The wildlife of the river: The backward half does not mention it.
    hint: A hinge puts old information first.
    why: The “if” clause sums up the earlier paragraph on prosperity.
  - id: e7
    text: Persuasive as this reading is, it cannot account for the final chapter.
    type: selection
    ask: What should the new paragraph discuss?
    right: How the ending conflicts with the interpretation
    wrong:
      Why the interpretation has persuaded so many: That is the old topic.
      How the opening supports the interpretation: The sentence points elsewhere.
      Why the author wrote so slowly: This is not promised.
    hint: Look at the main clause.
    why: The transition promises a difficulty raised by the ending.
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
      Because such: This gives a real cause.
      That greater: This gives a real result.
    hint: Is every signaled contrast a real one?
    why: Greater range is a result of brightness, not a surprise.
  - id: e9
    type: unscramble_drag_drop
    ask: Build a hinge that moves from her fame to her loneliness.
    tiles: For all / her fame, / she remained / deeply / lonely.
    hint: Concede the old topic first.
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
      Just as trivial: Neither matter is trivial.
      Making up for the expense: Deaths are no compensation.
    hint: The second point is more serious.
    why: The phrase recalls the cost and escalates.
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
      It presents a similarity as a sharp contrast.: It signals no contrast.
      It fails to name the coming topic.: It names self-deception.
      It repeats too much of paragraph 1.: It repeats nothing.
    hint: How does the second idea arise from the first?
    why: “Another point” hides the way lying leads to self-deception.
  - id: e13
    text: |-
      Paragraph 1: The poet moved to the coast in 1820.
      Paragraph 2: Her style changed in 1821, for unknown reasons.
    type: selection
    ask: Which transition avoids claiming more than is known?
    right: Within a year of the move, her style had changed.
    wrong:
      As a result of the move, her style soon changed.: This asserts a cause.
      In spite of the move, her style soon changed.: This assumes that the move was an obstacle.
      She had moved in order to change her style.: This invents a motive.
    hint: Sequence is not cause.
    why: The sentence links the events by time alone.
  - id: e14
    text: The first half shows how Gothic novels frightened readers with remote castles. The second argues that Victorian writers were more frightening because they used ordinary homes.
    type: collapsible_selection
    ask: Which opening best joins the two halves of this essay?
    right: A distant castle, however dreadful, could be left behind when the book was shut; the Victorians removed that comfort by moving the terror next door.
    wrong:
      ? A distant castle, with its dungeons and its winding stairs, was a dreadful place, and the Gothic novelists described many more of them in great detail.
      : This never reaches the new topic.
      ? In just the same way, the Victorians continued to rely on faraway settings, knowing that their readers had no wish to be frightened at home.
      : This contradicts the second half.
      ? Having now discussed the subject of castles at some length, this essay will go on to discuss the subject of houses, which is also of interest.
      : This announces topics without relating them.
    hint: The hinge should explain why the change matters.
    why: The best opening recalls the castles and shows why homes are worse.
