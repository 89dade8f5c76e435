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
      What artists borrow shows whom they admire.: The writer plays down what is taken.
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
    ask: What does the critic infer from the brevity of the animation scene?
    right: That Shelley’s interest lay elsewhere
    wrong:
      That Victor cannot bear to recall it: The critic explains the brevity by the author’s choice, not Victor’s feelings.
      That making is the easy part of the task: The critic does not discuss how hard the experiment was.
      That films have reshaped our memory of it: The essay never mentions films.
    hint: Read the last sentence of the second paragraph.
    why: A novelist alarmed by laboratories “would surely have spent longer in one.”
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
        - The structure makes readers question their trust.
    hint: Could a reader point to it on the page?
    why: Events can be verified; claims about motive and effect must be argued.
  - id: e4
    passage: g10-frankenstein
    type: selection
    ask: How does the critic answer the objection that Victor warns against knowledge?
    right: By arguing that the warning flatters him
    wrong:
      By noting that he later contradicts it: The critic cites no later speech that reverses the warning.
      By arguing that it is tailored to his listener: The critic does not say that Walton shapes the warning.
      By noting that he is too ill to judge clearly: The critic never mentions Victor’s health.
    hint: Follow the question of “who benefits.”
    why: The warning lets Victor be “a magnificent failure” instead of a bad father.
  - id: e5
    passage: g10-frankenstein
    type: selection
    ask: According to the critic, what does Shelley achieve by delaying the creature’s testimony?
    right: Readers begin to doubt the other narrators.
    wrong:
      Readers regret a judgment made too early.: The critic points to our trust in storytellers, not to guilt about a verdict.
      Readers feel how long he has gone unheard.: The critic does not dwell on his long wait to speak.
      Readers are startled by his eloquence.: The critic does not comment on his style of speaking.
    hint: Read the end of the third paragraph.
    why: After trusting Victor and Walton, we “wonder what else they have misreported.”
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
    ask: What does the critic concede at the start of the last paragraph?
    right: That some research really is too dangerous
    wrong:
      That the creature is to blame for his crimes: The paragraph does not discuss the creature’s guilt.
      That Victor’s first panic is understandable: The critic offers no excuse for Victor’s flight.
      That Shelley gave the usual reading some support: The concession concerns real science, not Shelley’s own statements.
    hint: Find the words that signal a concession.
    why: The critic grants that “nobody should attempt” a few risky experiments.
  - id: e8
    passage: g10-liberty
    type: selection
    ask: What point about Magna Carta does the first paragraph end on, in preparation for Burke?
    right: Its protections widened gradually.
    wrong:
      It claimed to restore older customs.: The paragraph mentions no earlier customs.
      It survived by being revised.: The words are said to be stretched, not rewritten.
      It arose from practical grievances.: The practical grievances come earlier and are not the closing point.
    hint: Read the last sentence of the first paragraph.
    why: Later generations “stretched the words until they covered everybody,” which suits Burke’s view of slow growth.
  - id: e9
    passage: g10-frankenstein
    type: selection
    ask: What does the critic use the case of Justine to show about Victor?
    right: He counts on problems to solve themselves.
    wrong:
      He guards his reputation at any cost.: The critic does not link this silence to his good name.
      He ranks his own pain above that of others.: The critic does not compare his suffering with hers.
      He calls his own choices the work of fate.: The critic quotes no appeal to destiny.
    hint: Notice what the critic compares his silence to.
    why: He expects the court to acquit her “unaided,” as he hoped that the creature would go away.
  - id: e10
    passage: g10-holinshed
    type: selection
    ask: How does the last paragraph refine the essay’s opening claim?
    right: It adds that changes reveal the adapter’s own age.
    wrong:
      It adds that changes can also be for the worse.: The paragraph does not rank changes as good or bad.
      It adds that changes alter how we see the source.: It does not say that we return to the source with new eyes.
      It adds that what is left alone is also a choice.: It concentrates on alterations, not on what is kept.
    hint: Find what else each version is said to be.
    why: It calls each version “a portrait of its period.”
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
      Drawing on the novel’s proportions and structure, the critic argues that society’s chief wrong is prejudice, clears the creature of blame, and urges readers to question their disgust.: The critic’s charge is against Victor, not society.
    hint: Check each summary’s evidence, thesis and conclusion against the essay.
    why: The essay uses the book’s proportions and structure, blames abandonment, doubts Victor’s version and ends with a demand on makers.
