id: g10-criticism
name: Trace ideas in literary criticism
strand: reading
chapter: The British Essay
order: 28
standards:
  - RI.9-10.1
  - RI.9-10.2
  - RI.9-10.3
  - RI.9-10.5
  - RI.9-10.10
demo:
  - tell: A critic makes a **claim** about a work, supports it with **evidence**, and answers a **rival reading**. Track the job that each part does.
  - tell: Openings often present a view only to overturn it.
    show: Scrooge is usually called greedy. Yet he buys nothing, not even warmth. His real disease is fear.
    reveal:
      Which sentence is the critic’s claim?: The last one is; the first gives the rival reading.
  - tell: Then find the reasoning that links evidence to claim.
    show: A greedy man would enjoy his money; Scrooge only hides behind it.
  - tell: 'A good summary keeps the turn: **although** Scrooge seems greedy, his joyless saving **suggests** fear.'
assisted:
  - id: a1
    passage: g10-frankenstein
    type: selection
    ask: What is the essay’s central claim?
    right: The novel is chiefly about a failure to care for a dependent.
    wrong:
      The novel is chiefly about a failure to respect limits.: That is the popular reading, which the critic rejects.
      The novel is chiefly about judging by appearances.: The creature is shunned, but the thesis concerns his maker.
      The novel is chiefly about the self-defeat of revenge.: His violence is a side issue in this essay.
    hints:
      - The first sentence gives other people’s view.
      - Read the end of paragraph 1.
    why: The critic locates the crime in “abandoning” a life rather than making one.
  - id: a2
    passage: g10-holinshed
    type: selection
    ask: Which idea unites the essay’s examples?
    right: What artists change shows what they intend.
    wrong:
      What artists borrow shows what their age admired.: The writer plays down what is taken.
      What artists omit shows what their patrons feared.: A patron figures in only one example.
      What artists can say depends on the medium they use.: That fits the painting but not the two plays.
    hints:
      - What do the playwright and painter both do?
      - Check the last paragraph.
    why: Each example shows that “the alterations are where the argument is conducted.”
exercises:
  - id: e1
    passage: g10-frankenstein
    type: ordering
    ask: Order the critic’s moves.
    order:
      - Challenges a popular reading
      - Notes how briefly an event is told
      - Examines the nesting of narratives
      - Answers an objection
      - Applies the reading to the present
    hint: Give each paragraph a label.
    why: The essay moves from thesis through two kinds of evidence to rebuttal and application.
  - id: e2
    passage: g10-frankenstein
    type: selection
    ask: Why does the critic mention the length of the animation scene?
    right: To show where Shelley’s real interest must have lain
    wrong:
      To show how Shelley builds terror by holding back: The critic draws no conclusion about terror.
      To show how far later retellings have strayed: No retellings are discussed.
      To show how little Victor thought before acting: The length is evidence about the novelist.
    hint: Read the last sentence of paragraph 2.
    why: A writer mainly worried about experiments would have lingered on this one.
  - id: e3
    passage: g10-frankenstein
    type: text_drag_and_sort
    ask: Sort the statements.
    groups:
      Evidence from the novel:
        - The method is withheld.
        - The creature gathers firewood.
        - Victor keeps silent about Justine.
      The critic’s interpretation:
        - Victor prefers a flattering guilt.
        - The structure makes readers regret their disgust.
    hint: Could a reader point to it on the page?
    why: Events can be verified; claims about motive and effect must be argued.
  - id: e4
    passage: g10-frankenstein
    type: selection
    ask: How does the critic answer the objection that Victor warns against knowledge?
    right: By arguing that the warning shows Victor in a good light
    wrong:
      By noting that Victor later contradicts the warning: The critic cites no later contradiction.
      By noting that Walton pays the warning no attention: Walton’s response is not discussed.
      By arguing that the warning was a later addition: No revision of the novel is mentioned.
    hint: “Who benefits?”
    why: Victor would rather be a magnificent failure than a bad father.
  - id: e5
    passage: g10-frankenstein
    type: selection
    ask: What does “presents us with the bill” mean?
    right: Readers must answer for a judgment made too early.
    wrong:
      Readers must face the human cost of an experiment.: The debt comes from a feeling that we shared.
      Readers must count the victims of one they pitied.: The pity comes after the delay, not before it.
      Readers must admit their own appetite for horror.: What we shared was disgust, not enjoyment.
    hint: Reread the whole sentence. What comes before “and then”?
    why: Having shared Victor’s disgust, we discover that it was unjust.
  - id: e6
    passage: g10-holinshed
    type: selection
    ask: What does “equally ruthless in the opposite direction” do?
    right: It moves from a story made darker to one made lighter.
    wrong:
      It moves from a story cut down to one greatly enlarged.: Length is not the contrast.
      It moves from flattering a monarch to mocking one.: The second example mocks no monarch.
      It moves from Shakespeare as borrower to Shakespeare as source.: That shift comes later, with the painters.
    hint: Compare the examples on either side.
    why: He deepens Macbeth’s guilt, but turns Ovid’s tragedy into farce.
  - id: e7
    passage: g10-frankenstein
    type: selection
    ask: What is the purpose of the first two sentences of the last paragraph?
    right: To keep the thesis from being pushed too far
    wrong:
      To concede that the author left the question open: The critic finds Shelley steady and clear.
      To extend the blame from one man to a whole society: They hold the creature responsible.
      To explain how the usual reading first arose: They do not concern that reading’s origin.
    hint: What might a reader wrongly conclude from paragraph 3?
    why: The qualification separates explaining cruelty from excusing it.
  - id: e8
    passage: g10-liberty
    type: selection
    ask: How does the first paragraph prepare for the second?
    right: It shows a right widening over time, as Burke would expect.
    wrong:
      It shows a right being taken back for good, as Paine would expect.: The clause outlived the annulment and grew.
      It shows a revolt ending in tyranny, as Burke would expect.: The barons’ revolt leads to a charter.
      It shows the dead ruling the living, as Paine would expect.: Later generations reshaped the words, and Paine comes in paragraph 3.
    hint: Why did “that history” suit someone?
    why: The charter’s gradual widening illustrates liberty as an accumulated inheritance.
  - id: e9
    passage: g10-frankenstein
    type: selection
    ask: Why does the critic bring up Justine?
    right: To show that Victor has a habit of dodging blame
    wrong:
      To show that the creature is not the only outcast: She is not compared with the creature.
      To show that society is as unjust as any individual: The stress falls on one man’s silence.
      To show that the creature’s guilt cannot be excused: That point comes later and does not use her case.
    hint: Note the words “the same man.”
    why: His silence at her trial gives another reason to distrust his account of his guilt.
  - id: e10
    passage: g10-holinshed
    type: selection
    ask: How does the last paragraph refine the essay’s opening claim?
    right: It extends the claim from one writer to artists of any kind.
    wrong:
      It limits the claim to works that improve on their sources.: No test of improvement is set.
      It warns that some changes betray the original.: It defends alterations.
      It shifts the credit from the artist to the audience.: The artist’s purpose remains central.
    hint: Compare the subjects of the first and last sentences.
    why: A claim about Shakespeare’s originality becomes a question to ask of any artist.
  - id: e11
    text: Austen keeps servants nearly silent in order to make us notice how thoroughly her gentry ignore them. The silence is a deliberate protest, unusual for its day.
    type: selection
    ask: Which finding would most weaken this critic’s claim?
    right: Most novelists then kept servants equally silent.
    wrong:
      Austen’s own family employed several servants.: Employers can still protest.
      Some modern readers skip the household scenes.: This does not bear on her day.
      Austen revised her manuscripts with very great care.: This would favor deliberate choice.
    hint: Test the words “unusual for its day.”
    why: If the silence was a convention, it is poor evidence of protest.
  - id: e12
    passage: g10-frankenstein
    parts:
      - type: selection
        ask: What does “stay in the room” ask of inventors?
        right: To look after what they have made
        wrong:
          To face the critics of what they have made: The phrase is not about public debate.
          To keep private what they have made: Secrecy is not recommended.
          To think hard before they make anything: The demand applies after the making.
      - type: selection
        ask: Which earlier detail does the phrase reverse?
        right: Victor runs downstairs.
        wrong:
          Walton writes letters.: This concerns the frame.
          Justine is condemned.: She does not leave anyone.
          The creature learns language.: This is not a departure.
    hint: Who did not stay?
    why: Victor fled his creation; the critic asks makers to do the opposite.
  - id: e13
    text: Dickens’s villains are his greatest achievement, for readers who have forgotten his plots and heroes can still recall every twitch of his scoundrels.
    type: selection
    ask: Which assumption does this argument depend on?
    right: Being memorable is a measure of literary success.
    wrong:
      Villains are more difficult to write than heroes.: Difficulty is not the reason given.
      Dickens cared little about his plots.: His intentions are not at issue.
      Readers secretly approve of scoundrels.: Remembering is not approving.
    hint: What links “recall” to “greatest”?
    why: The evidence supports the claim only if memorability shows greatness.
  - id: e14
    passage: g10-frankenstein
    type: collapsible_selection
    ask: Which is the best objective summary?
    right: Drawing on the novel’s proportions and structure, the critic argues that Victor’s chief wrong is neglect, distrusts his own account, and urges makers to accept responsibility.
    wrong:
      Drawing on the novel’s proportions and structure, the critic argues that Victor’s chief wrong is neglect, accepts his own account, and urges makers to slow their inventing.: The critic doubts Victor’s account and expects invention to go on.
      Drawing on the novel’s imagery and its author’s life, the critic argues that Victor’s chief wrong is secrecy, distrusts his own account, and urges makers to work in the open.: Neither imagery nor secrecy is the critic’s subject.
      Drawing on the novel’s proportions and structure, the critic argues that society’s chief wrong is prejudice, clears the creature of blame, and urges readers to question their disgust.: The critic refuses to acquit the creature.
    hint: Check each summary’s evidence, thesis and conclusion against the essay.
    why: The essay uses the book’s proportions and structure, blames abandonment, doubts Victor’s version and ends with a demand on makers.
