id: g9-literary-essays
name: Follow an essay on world literature
strand: reading
chapter: Voices of the World
order: 17
standards:
  - RI.9-10.1
  - RI.9-10.2
  - RI.9-10.3
  - RI.9-10.10
demo:
  - tell: 'A literary essay advances a **central idea**: a claim that the other paragraphs serve. It often follows a common view that the writer means to correct.'
    show: Fables are thought to be for children. **Yet many were written to say what was unsafe to tell a king.**
  - tell: 'Ask what job each later part does: illustrate, concede, answer, or extend.'
    show: Admittedly, some teach nothing but table manners.
    reveal:
      What is this sentence’s job?: It concedes a limit to the claim.
  - tell: Support an inference with the most direct evidence.
    show: |-
      Inference: rulers understood the criticism.
      A: The tales feature lions.
      B: One king banned the lion tales.
    reveal:
      Which is stronger?: B, because it shows a ruler reacting.
assisted:
  - id: a1
    passage: g9-quixote
    type: selection
    ask: What is the essay’s central idea?
    right: The novel begins in mockery and grows into sympathy.
    wrong:
      The novel shows madness to be wiser than sanity.: The essay notes the real damage that he does.
      The novel’s true hero is the squire.: The essay treats the two as a pair.
      The novel hides a protest beneath its comedy.: The essay finds feeling in it, not protest.
    hints:
      - Read the end of paragraph 1.
      - Compare it with the final sentence.
    why: The book “outgrows its own joke.”
  - id: a2
    passage: g9-li-bai-du-fu
    type: selection
    ask: Why does the writer distrust the count of poems?
    right: Too many of the poems have been lost.
    wrong:
      Such poems were often written as mere courtesies.: The writer does not doubt their sincerity.
      One poet lived and wrote much longer than the other.: Length of career is not mentioned.
      One deep poem may outweigh a dozen.: The writer does not compare their quality.
    hints:
      - Find “this arithmetic.”
      - Read the clause after “because.”
    why: Much of Li Bai’s work was lost.
exercises:
  - id: e1
    passage: g9-quixote
    type: ordering
    ask: Order the essay’s moves.
    order:
      - It challenges a popular impression.
      - It explains the original parody.
      - It traces a friendship.
      - It implicates the laughing reader.
      - It answers skeptical critics.
    hint: Give each paragraph a label.
    why: The essay moves from the joke to what complicates it, then meets an objection.
  - id: e2
    passage: g9-li-bai-du-fu
    type: text_drag_and_sort
    ask: Which poet does the essay associate with each detail?
    groups:
      Li Bai:
        - Seemingly effortless writing
        - Arrest for disloyalty
      Du Fu:
        - Constant revision
        - Failure in an examination
    hint: Check paragraphs 1, 2, and 4.
    why: Li Bai is the spontaneous celebrity later arrested; Du Fu is the painstaking failed candidate.
  - id: e3
    passage: g9-quixote
    type: selection
    ask: Why does the writer note that the windmills take about two pages?
    right: To suggest that people judge the book by too little
    wrong:
      To show how quickly a great image can be created: The writer is not praising the scene.
      To suggest that Cervantes soon tired of his hero: He went on for a thousand pages.
      To show that the book is built from short episodes: Its construction is not the point.
    hint: Two pages out of how many?
    why: The proportion shows how much the popular view misses.
  - id: e4
    passage: g9-rumi
    type: selection
    ask: Which sentence best summarizes the essay’s position?
    right: Loose versions may stay, but they need honest labels.
    wrong:
      Loose versions do harm, and faithful ones should replace them.: Not one book would be removed.
      Loose versions are justified if they lead readers to the original.: The writer was led there and still wants a change.
      Loose versions differ only in degree from faithful ones.: The writer insists on a real difference.
    hint: Find the proposal.
    why: The writer wants them called adaptations.
  - id: e5
    passage: g9-li-bai-du-fu
    type: selection
    ask: What does the writer say the friendship did for Du Fu?
    right: It made him more fully the poet that he already was.
    wrong:
      It loosened his careful style.: He did not become an imitator.
      It cost him his chance of an official career.: He had failed the examination before they met.
      It brought him his first wide audience.: No gain in fame is described.
    hint: Read the end of paragraph 4.
    why: Worry made him “more completely himself.”
  - id: e6
    passage: g9-li-bai-du-fu
    type: markdown_clickable_text
    ask: Choose the best evidence that Du Fu was courageous.
    pick: |-
      {He “revises endlessly.”}
      {He “dreamed anxiously.”}
      {*He “wrote poems in his defense.”}
      {He “was almost unknown.”}
    wrong:
      He “revises: This shows care.
      He “dreamed: This shows private worry.
      He “was almost: This concerns fame.
    hint: What did “prudent people” do?
    why: He stood by an accused man when others would not.
  - id: e7
    passage: g9-quixote
    type: selection
    ask: What role do the duke and duchess play in the writer’s analysis?
    right: They show readers what their own laughter looks like.
    wrong:
      They show how little chivalry the nobles have left.: The writer’s point is about us, not about their class.
      They test the loyalty of the squire.: His governing is described, but not as a test of loyalty.
      They stand for the critics who attacked the book.: They are amused readers, not attackers.
    hint: Read the last sentence of paragraph 4.
    why: In them we see “what our laughter looked like.”
  - id: e8
    passage: g9-two-charters
    type: multi_selection
    ask: Which three details develop Account 2’s central idea?
    right:
      - Humphrey’s use of many constitutions
      - Chang’s appeal to Confucian thought
      - Mehta’s objection to “all men”
    wrong:
      Rockwell’s scenes of American life: These belong to Account 1.
      The sale of war bonds: This concerns the American campaign.
    hint: State the idea behind “A Crowded Table.”
    why: All three show many nations shaping the text.
  - id: e9
    passage: g9-li-bai-du-fu
    type: selection
    ask: Why does the writer include two imitations?
    right: To let readers feel a contrast already described
    wrong:
      To show a likeness beneath the poets’ differences: They are introduced to show the difference.
      To suggest what the lost poems may have said: They are not offered as reconstructions.
      To show how each poet saw the other: Neither poem mentions the other poet.
    hint: Connect them with paragraph 2.
    why: One shared scene displays the two manners.
  - id: e10
    passage: g9-quixote
    type: selection
    ask: What does the writer imply by noting that Sancho “no longer mentions the island”?
    right: His devotion has outgrown his self-interest.
    wrong:
      His taste of power has cured him of ambition.: The writer links the silence to the bedside, not to governing.
      He is sparing his master a painful reminder.: He is urging his master back into the dream.
      He has stopped believing in his master’s dream.: The dream has become his.
    hint: Why did he first join Quixote?
    why: He came for a reward but now wants only the man and the dream.
  - id: e11
    passage: g9-rumi
    type: selection
    ask: How does the fifth paragraph develop the essay?
    right: It shows that a much wider prejudice is at stake.
    wrong:
      It shifts the blame from publishers to readers.: The poems were tailored for readers by others.
      It turns from the harm done to the money made.: Profits are not discussed.
      It takes up the strongest objection.: That happens in paragraph 3.
    hint: It opens with a question.
    why: The paragraph shows what is at stake for a whole civilization’s image.
  - id: e12
    passage: g9-quixote
    parts:
      - type: selection
        ask: How does the writer handle the critics’ objection?
        right: By granting their fact but disputing their conclusion
        wrong:
          By questioning their fact but sharing their conclusion: The writer says that their fact is correct.
          By arguing that a book can outgrow its author’s intent: The reply points to a scene, not a theory of intent.
          By limiting the thesis to modern readers: The writer finds the sympathy in the book itself.
      - type: selection
        ask: What evidence does the writer use in reply?
        right: The deathbed scene
        wrong:
          The windmill attack: That supports the comic view.
          The cardboard visor: That is parody.
          The beaten servant: That comes much earlier.
    hint: Read the last paragraph.
    why: Early readers did laugh, but the ending is hard to call farce.
  - id: e13
    passage: g9-li-bai-du-fu
    type: selection
    ask: Why is the question of who is greater “badly framed”?
    right: Each poet answers a different need.
    wrong:
      Each poet owed his best work to the other.: No debt of Li Bai’s is claimed.
      Each age has had its own idea of greatness.: Changing taste is not the reason given.
      Too little of either poet’s work survives.: Loss is raised about the friendship, not the ranking.
    hint: Interpret “both services.”
    why: Escape and faithful attention are both necessary.
  - id: e14
    passage:
      - g9-quixote
      - g9-li-bai-du-fu
    type: selection
    ask: What approach do the two essays share?
    right: Each complicates a familiar view of two companions.
    wrong:
      Each argues that the humbler companion was the greater.: Neither essay ranks the pair.
      Each traces a masterpiece to a disaster in its author’s life.: Cervantes’s life is not discussed.
      Each prefers early readers’ views to modern ones.: The essay on Quixote does the reverse.
    hint: Look for “Yet” and “But.”
    why: Both start from a simple picture of two companions and deepen it.
