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
    right: The novel grows from a joke into a story of companionship.
    wrong:
      The novel grows from a joke into a protest against injustice.: The beaten boy illustrates the knight’s folly, not a social protest.
      The novel grows from a joke into a portrait of old age.: The knight’s age is mentioned once and never developed.
      The novel grows from a joke into a defense of reading.: Books cause the knight’s delusion, and the essay does not defend them.
    hints:
      - Read the end of paragraph 1.
      - Compare it with the third paragraph and the final sentence.
    why: The book “becomes the history of a friendship,” which the essay follows from the road to the deathbed.
  - id: a2
    passage: g9-li-bai-du-fu
    type: selection
    ask: Why does the writer distrust the count of poems?
    right: Du Fu addressed poems to all sorts of people.
    wrong:
      Much of Li Bai’s work has been lost.: The writer does not argue from missing poems.
      One of Li Bai’s poems outweighs a dozen.: The writer does not weigh the quality of any one poem.
      Du Fu owed extra poems as the junior.: The essay mentions no rule of courtesy.
    hints:
      - Find the word “arithmetic.”
      - Read the reason that follows it.
    why: A man who wrote “to nearly everybody” might send a dozen poems without being a mere admirer.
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
    hint: Sum up each of the five paragraphs in a few words, and match your summaries to the moves.
    why: The essay challenges the windmill image, explains the parody, traces the friendship, puts the reader’s nose “against the same glass,” and finally answers the critics.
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
    ask: What does the writer suggest about the fame of the windmill episode?
    right: A saying can stand in for a book.
    wrong:
      A picture can shape a book’s fame.: The essay mentions no illustrations.
      A simple moral is easy to teach.: The writer draws no lesson from the windmills.
      A fool makes readers feel superior.: The remark does not concern how the episode flatters anyone.
    hint: Consider what people carry about, and what they do not lift.
    why: The episode has “shrunk to three words” that people use without ever reading the novel.
  - id: e4
    passage: g9-rumi
    type: selection
    ask: Which sentence best summarizes the essay’s position?
    right: Loose versions need labels, or careful translators will be driven out.
    wrong:
      Loose versions need labels, or a whole culture will be misjudged.: The essay does not discuss what readers think of Rumi’s civilization.
      Loose versions need labels, or mourners will be given false comfort.: The writer respects the comfort that these versions give.
      Loose versions need labels, or Persian families will lose their poet.: The essay does not suggest that Persian speakers depend on English versions.
    hint: Find the proposal, and then the paragraph that says why it matters.
    why: The writer wants a line on the cover because scholars cannot compete with quick versions sold as the same thing.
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
    why: The writer thinks that Li Bai’s arrest left Du Fu’s poems “colder than ever toward the mighty.”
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
      He “revises: Revising shows that he was careful, but it put him in no danger.
      He “dreamed: A dream shows private worry, and it takes no courage.
      He “was almost: This tells about his lack of fame, not his character.
    hint: Courage involves a risk. Find what “prudent people” did in paragraph 4, and compare Du Fu with them.
    why: Du Fu “wrote poems in his defense” when Li Bai had been arrested and others found it safer to forget him.
  - id: e7
    passage: g9-quixote
    type: selection
    ask: What does the writer’s analysis of the duke and duchess suggest about laughing at Quixote?
    right: It is a cover for envy.
    wrong:
      It is a form of cowardice.: The hosts are not said to be afraid of anything.
      It is a madness of its own.: The writer does not question the hosts’ sanity.
      It is a way of fitting in.: The hosts are not trying to please a crowd.
    hint: Ask what someone outside that window wants.
    why: The hosts lack “something to believe in” and watch him hungrily, because he has it.
  - id: e8
    passage: g9-two-charters
    type: multi_selection
    ask: Which three details develop Account 2’s central idea?
    right:
      - Humphrey’s use of many constitutions
      - Chang’s appeal to Confucian thought
      - Mehta’s objection to “all men”
    wrong:
      Rockwell’s scenes of American life: Rockwell’s paintings appear only in Account 1.
      The sale of war bonds: War bonds belong to Account 1’s story of the American war effort.
    hint: State the idea behind “A Crowded Table.”
    why: Account 2 argues that many nations shaped the Declaration. Humphrey of Canada, Chang of China, and Mehta of India each show it.
  - id: e9
    passage: g9-li-bai-du-fu
    type: selection
    ask: Why does the writer offer imitations instead of the poets’ own work?
    right: The real poems need too much explaining.
    wrong:
      The real poems are too long to quote.: It is the notes, not the poems, that would fill a page.
      The real poems have grown too familiar.: The writer does not suppose that readers know them already.
      The real poems lose too much in English.: The essay does not discuss translation.
    hint: Read the sentence that introduces the imitations.
    why: The originals are full of “old names and stories that would need a page of notes.”
  - id: e10
    passage: g9-quixote
    type: selection
    ask: What does the writer take Sancho’s behavior at the bedside to show?
    right: He truly feels that he is at fault.
    wrong:
      He has taken over his master’s fantasy.: He talks of a saddle, not of giants or enchanters.
      He dreads going back to his old life.: Sancho says nothing about his former work.
      He has learned to lie out of love.: The writer denies that his words are “a kindly fib.”
    hint: Read the writer’s comments after Sancho explains the fall.
    why: The writer imagines him lying awake “going over those straps,” as a person does who feels guilty.
  - id: e11
    passage: g9-rumi
    type: selection
    ask: How does the fifth paragraph begin to answer its own opening question?
    right: With a comparison to another trade
    wrong:
      With a case from an earlier century: The paragraph describes no historical event.
      With a saying from the poet himself: Rumi is never quoted.
      With a complaint from one reader: Readers come later in the paragraph, and only as a group.
    hint: Read the sentence after the question, and ask what it has to do with books.
    why: Syrup sold as honey ruins beekeepers, as quick versions ruin scholars.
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
          The windmill attack: The windmills support the critics’ view that the book is a comedy.
          The cardboard visor: The visor is part of the parody in paragraph 2, not part of the reply.
          The beaten servant: The servant appears in paragraph 2, long before the critics are answered.
    hint: In the last paragraph, notice what the word “correctly” admits and what follows “But.”
    why: The writer grants that early readers found the book hilarious but denies that it is only a joke, because the deathbed scene is “difficult to explain as farce.”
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
    ask: Which move do both essayists make in developing their ideas?
    right: Each admits to having held the view being challenged.
    wrong:
      Each calls on a famous later writer for support.: Both mention readers or critics in general, but neither names a later writer.
      Each traces a common view to a faulty translation.: Neither essay blames a translator.
      Each concedes that the rival view may never be disproved.: The essay on Quixote answers its critics and makes no such concession.
    hint: Find the view that each essay argues against, and notice who is said to have believed it.
    why: One writer took the novel for a long joke “for years,” and the other “used to be” among those who thought Du Fu a tolerated admirer.
