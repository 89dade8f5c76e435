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
    right: The novel chiefly condemns a maker’s desertion of his creation.
    wrong:
      The novel chiefly condemns a scientist’s pursuit of forbidden secrets.: This is the view being challenged.
      The novel excuses crimes committed by the rejected.: The critic refuses to acquit the creature.
      The novel predicts the inventions of later centuries.: Prediction is not discussed.
    hints:
      - The first sentence gives other people’s view.
      - Read the end of paragraph 1.
    why: The critic locates the crime in “abandoning” a life rather than making one.
  - id: a2
    passage: g10-holinshed
    type: selection
    ask: Which idea unites the essay’s examples?
    right: An artist’s changes reveal an artist’s purpose.
    wrong:
      An artist’s patrons decide an artist’s subjects.: A patron figures in only one change.
      Old stories improve as they are retold.: The versions are not ranked by age.
      Drama can express more than painting can.: Neither art is ranked higher.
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
    right: To infer Shelley’s priorities from her use of space
    wrong:
      To fault Shelley for her limited knowledge of science: The brevity is treated as a choice.
      To show how Shelley builds terror through speed: Terror is not the point here.
      To explain why readers forget the scene: No one is said to forget it.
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
    right: By arguing that the warning serves Victor’s vanity
    wrong:
      By showing that Victor later withdraws the warning: No withdrawal is mentioned.
      By claiming that Walton misreported Victor’s words: Walton’s accuracy is not questioned.
      By denying that the warning is well expressed: The critic calls it eloquent.
    hint: “Who benefits?”
    why: Victor would rather be a magnificent failure than a bad father.
  - id: e5
    passage: g10-frankenstein
    type: selection
    ask: What does “presents us with the bill” mean?
    right: Readers must answer for having judged too soon.
    wrong:
      Readers are given a list of the creature’s crimes.: The testimony shows his early kindness.
      Readers learn what the experiment cost Victor.: The bill comes to “us.”
      Readers are rewarded for their patience.: A bill is not a reward.
    hint: What have we been allowed to share?
    why: Having shared Victor’s disgust, we discover that it was unjust.
  - id: e6
    passage: g10-holinshed
    type: selection
    ask: What does “equally ruthless in the opposite direction” do?
    right: It moves from a source made darker to one made comic.
    wrong:
      It moves from Shakespeare’s successes to his failures.: Neither adaptation is called a failure.
      It moves from borrowed plots to wholly invented ones.: Both plots are borrowed.
      It moves from the stage to the canvas.: Painting comes later.
    hint: Compare the examples on either side.
    why: He deepens Macbeth’s guilt, but turns Ovid’s tragedy into farce.
  - id: e7
    passage: g10-frankenstein
    type: selection
    ask: Why does the critic say, “None of this acquits the creature”?
    right: To keep the thesis from being pushed too far
    wrong:
      To admit that the popular moral is right after all: The popular moral is attacked again.
      To shift the blame from Victor to the family: Victor remains responsible.
      To suggest that the creature lacks understanding: He “understands perfectly.”
    hint: What might a reader wrongly conclude from paragraph 3?
    why: The qualification separates explaining cruelty from excusing it.
  - id: e8
    passage: g10-liberty
    type: selection
    ask: How does the first paragraph prepare for the second?
    right: It gives a case of liberty growing slowly, as Burke said it does.
    wrong:
      It gives a case of liberty won in one stroke, as Paine said it must be.: The charter began as a failure.
      It shows that charters are useless, as Burke feared.: The charter eventually covered everyone.
      It shows that peasants led reform, as Paine hoped.: Barons forced the charter.
    hint: Why did “that history” suit someone?
    why: The charter’s gradual widening illustrates liberty as an accumulated inheritance.
  - id: e9
    passage: g10-frankenstein
    type: selection
    ask: Why does the critic bring up Justine?
    right: To show that Victor has a pattern of evading responsibility
    wrong:
      To show that the creature is capable of feeling remorse: His feelings about her are not given.
      To show that Shelley distrusted the courts of her day: The focus is on one man’s silence.
      To show that Victor’s warning came too late: The timing of the warning is not the issue.
    hint: Note the words “the same man.”
    why: His silence at her trial gives another reason to distrust his account of his guilt.
  - id: e10
    passage: g10-holinshed
    type: selection
    ask: How does the last paragraph refine the essay’s opening claim?
    right: It widens a point about one writer into a way of judging adaptations.
    wrong:
      It withdraws praise that the examples have failed to justify.: No praise is withdrawn.
      It narrows a point about drama to the case of one painting.: The painting is left behind for a general rule.
      It replaces a question of purpose with one of accuracy.: It does the reverse.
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
        right: To remain responsible for what they have made
        wrong:
          To keep their discoveries hidden from the public: Secrecy is part of Victor’s failure.
          To persist until their experiments finally succeed: Victor’s experiment did succeed.
          To keep within the limits of known science: That is the popular moral.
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
    right: Drawing on the novel’s proportions and structure, the critic argues that Victor’s chief wrong is neglect, discounts his own account, and urges makers to accept responsibility.
    wrong:
      ? Drawing on the novel’s proportions and structure, the critic brilliantly destroys a foolish popular reading and proves beyond doubt that Victor is a thoroughly bad father.
      : This judges the essay instead of summarizing it.
      ? Drawing on Shelley’s youth and family history, the critic argues that the novel records her own experience of neglect and urges readers to pity both of its main characters.
      : The essay makes no argument from biography.
      ? Drawing on Victor’s warning to Walton, the critic argues that ambition and neglect are equally to blame, and urges modern scientists to give up their most dangerous inventions.
      : The critic distrusts that warning.
    hint: Check both accuracy and neutrality.
    why: The best summary gives the evidence, thesis, rebuttal and conclusion without praise.
