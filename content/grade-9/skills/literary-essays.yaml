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
    right: Juniors were expected to write more.
    wrong:
      Many poems have been lost.: The essay does not mention missing poems.
      Affection takes forms besides verse.: The writer lists no gifts or favors from Li Bai.
      One poem can outweigh a dozen.: The writer does not weigh the quality of any one poem.
    hints:
      - Find the word “arithmetic.”
      - Read the reason that follows it.
    why: Courtesy had the younger man “send more verses than he received,” so the imbalance proves little.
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
    ask: What does the writer suggest by the remark on why the windmills are so famous?
    right: Many readers stop early.
    wrong:
      Pictures shape a book’s fame.: The essay mentions no illustrations.
      People prefer a simple lesson.: The writer draws no moral from the windmills.
      People enjoy feeling superior.: The remark concerns where the episode falls, not how it flatters readers.
    hint: Consider what a bookmark does later in a long book.
    why: The episode comes “while the bookmark is still moving,” implying that many people soon give up.
  - id: e4
    passage: g9-rumi
    type: selection
    ask: Which sentence best summarizes the essay’s position?
    right: Loose versions may stay, but they need honest labels.
    wrong:
      Loose versions do harm, and faithful ones should replace them.: Not one book would be removed.
      Loose versions are justified if they lead readers to the original.: The writer wants the label changed in any case.
      Loose versions differ only in degree from faithful ones.: The writer insists on a real difference.
    hint: Find the proposal.
    why: The writer wants them called adaptations.
  - id: e5
    passage: g9-li-bai-du-fu
    type: selection
    ask: What does the writer say the friendship did for Du Fu’s poetry?
    right: It hardened his distrust of power.
    wrong:
      It deepened his concern for others.: He worries about his friend, but the lasting change named is a different one.
      It made him trust his own manner.: The essay does not describe a gain in confidence.
      It loosened his imagination.: His poems are not said to become freer or more fanciful.
    hint: Read the end of the fourth paragraph.
    why: After Li Bai’s arrest, his poems “watched the mighty more coldly.”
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
    ask: What does the writer’s analysis of the duke and duchess suggest about laughing at Quixote?
    right: It is a madness of its own.
    wrong:
      It is a form of cruelty.: The writer’s verdict concerns something other than the pain that they cause.
      It is a cover for envy.: The hosts are not said to want anything that he has.
      It is a symptom of boredom.: The essay does not describe the hosts as bored.
    hint: Ask who “needs the doctor.”
    why: The jokers live inside his fantasy, and laughing readers are “hardly saner.”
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
      To suggest what their unwritten poems might have said: They are not offered as reconstructions.
      To show how each poet saw the other: Neither poem mentions the other poet.
    hint: Connect them with paragraph 2.
    why: One shared scene displays the two manners.
  - id: e10
    passage: g9-quixote
    type: selection
    ask: What does the writer take Sancho’s behavior at the bedside to show?
    right: He has taken over his master’s fantasy.
    wrong:
      He still hopes to get his island.: The bedside passage does not mention his reward.
      He dreads his old life.: Sancho says nothing about returning to his former work.
      He has learned to lie out of love.: The writer thinks that Sancho believes what he says.
    hint: Read the writer’s comments after Sancho explains the fall.
    why: The writer thinks that Sancho believes his own excuse for the knight and concludes, “The dream has changed owners.”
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
    right: Each poet is clearer beside the other.
    wrong:
      Each poet answers a different need.: The ending does not discuss what readers need.
      Each age judges by its own troubles.: The ending does not compare historical periods.
      Each poet contains some of the other.: The ending keeps their qualities distinct.
    hint: Consider what happens if one poet is taken away.
    why: We notice one’s flight only beside the other’s firmness, and alone each “begins to blur.”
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
