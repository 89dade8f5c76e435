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
    right: The novel grows from mockery into sympathy.
    wrong:
      The novel warns against reading too much.: That is just its starting joke.
      The novel’s first part surpasses its second.: The writer admires the second.
      The novel accurately records life in Spain.: Accuracy is not discussed.
    hints:
      - Read the end of paragraph 1.
      - Compare it with the final sentence.
    why: The book “outgrows its own joke.”
  - id: a2
    passage: g9-li-bai-du-fu
    type: selection
    ask: Why does the writer distrust the count of poems?
    right: The surviving record is incomplete.
    wrong:
      Several of the poems are forgeries.: Forgery is not mentioned.
      Poets seldom named their friends.: Du Fu often did.
      Long poems count the same as short.: Length is not the issue.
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
    right: To suggest that the book’s reputation rests on too little
    wrong:
      To praise the speed of the storytelling: Pace is not the point.
      To argue that the scene was added later: No such claim is made.
      To complain that the book is too long: The writer values the rest.
    hint: Two pages out of how many?
    why: The proportion shows how much the popular view misses.
  - id: e4
    passage: g9-rumi
    type: selection
    ask: Which sentence best summarizes the essay’s position?
    right: Loose versions may stay, but they need honest labels.
    wrong:
      Loose versions should be withdrawn from sale.: No book would leave the shelf.
      Scholarly versions should be rewritten in free verse.: That is the practice being questioned.
      Readers should learn Persian before judging.: The writer asks nothing so hard.
    hint: Find the proposal.
    why: The writer wants them called adaptations.
  - id: e5
    passage: g9-li-bai-du-fu
    type: selection
    ask: What does the writer say the friendship did for Du Fu?
    right: It deepened his own kind of poetry.
    wrong:
      It won him a place at court.: No such favor is described.
      It taught him to copy a freer style.: He did not become an imitator.
      It made him more politically cautious.: He defended a prisoner.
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
    right: They mirror the reader’s own amusement.
    wrong:
      They show the last survival of chivalry.: They behave cruelly.
      They bring about the knight’s cure.: The essay does not credit them.
      They represent the author’s noble patrons.: No patrons are mentioned.
    hint: They, too, have read the first part.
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
      To replace poems that were lost in the war: They are labeled modern.
      To prove which poet had greater skill: The writer refuses to rank them.
      To record the night on which the two poets parted: The night is invented.
    hint: Connect them with paragraph 2.
    why: One shared scene displays the two manners.
  - id: e10
    passage: g9-quixote
    type: selection
    ask: What does the writer imply by noting that Sancho “no longer mentions the island”?
    right: His devotion has outgrown his self-interest.
    wrong:
      He has discovered that it was a hoax.: The point concerns his grief.
      He is ashamed of having governed badly.: He ruled wisely.
      He expects a larger reward in the will.: He begs his master to live.
    hint: Why did he first join Quixote?
    why: He came for a reward but now wants only the man and the dream.
  - id: e11
    passage: g9-rumi
    type: selection
    ask: How does the fifth paragraph develop the essay?
    right: It widens a matter of labels into one of prejudice.
    wrong:
      It withdraws part of the opening proposal.: The proposal stands.
      It supplies the history of the Masnavi.: That poem appears earlier.
      It turns from blaming publishers to blaming scholars.: Scholars are not blamed.
    hint: It opens with a question.
    why: The paragraph shows what is at stake for a whole civilization’s image.
  - id: e12
    passage: g9-quixote
    parts:
      - type: selection
        ask: How does the writer handle the critics’ objection?
        right: By granting their fact but disputing their conclusion
        wrong:
          By denying their fact and questioning their honesty: They are said to speak “correctly.”
          By quoting a letter in which Cervantes disagrees: No letter appears.
          By agreeing and narrowing the thesis to part one: The thesis is maintained.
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
    right: The poets meet different human needs.
    wrong:
      The poets lived in different eras.: They traveled together.
      The poets wrote too much alike.: They are treated as opposites.
      The poets’ fame has changed too often.: That is not the reason given.
    hint: Interpret “both services.”
    why: Escape and faithful attention are both necessary.
  - id: e14
    passage:
      - g9-quixote
      - g9-li-bai-du-fu
    type: selection
    ask: What approach do the two essays share?
    right: Each complicates a familiar view of a famous pair.
    wrong:
      Each explains a book through its author’s childhood.: Neither covers childhood.
      Each defends a neglected writer against a rival.: Cervantes has no rival here.
      Each blames translators for a misunderstanding.: Neither discusses translation.
    hint: Look for “Yet” and “But.”
    why: Both start from a simple picture of two companions and deepen it.
