id: g10-satire-rhetoric
name: Analyze satire and rhetoric
strand: reading
chapter: The British Essay
order: 29
standards:
  - RI.9-10.6
  - RI.9-10.4
demo:
  - tell: A satirist often speaks through a **persona**, a mask whose views the author rejects. Separate what the speaker proposes from what the author wants.
  - tell: Look for calm language attached to an outrageous idea.
    show: Since small boys fit chimneys so exactly, it would be ungrateful to Nature to send them to school.
    reveal:
      What is the real target?: It is the excuses made for child labor.
  - tell: Name the tool. **Euphemism** hides harm, **mock logic** exposes bad reasons, and a **rhetorical question** presses the reader to supply an answer.
  - tell: 'State the purpose: by treating cruelty as common sense, the author makes us **distrust respectable excuses**.'
assisted:
  - id: a1
    passage: g10-proposal
    type: selection
    ask: What does the author, as opposed to the speaker, want?
    right: Real measures to relieve poverty
    wrong:
      Cleaner streets in wealthy districts: That resembles the speaker’s aim.
      Less public spending on the poor: The author mocks spending on concealment.
      Greater support for English painters: The painting is part of the joke.
    hints:
      - Find the schemes that the speaker rejects.
      - What does he admit about them?
    why: The rejected reforms “would work,” which signals the author’s real view.
  - id: a2
    passage: g10-proposal
    type: selection
    ask: What is ironic about “the sufferings of the rich”?
    right: Their hardship is having to see the hardship of others.
    wrong:
      Their hardship comes from taxes that they voted for.: No taxes are mentioned.
      Their hardship is hidden behind a show of great luxury.: They have no hidden troubles here.
      Their hardship is caused by overeating.: The pheasant is not the complaint.
    hints:
      - What are they “obliged” to do?
      - Who is really suffering?
    why: The speaker pities the onlookers instead of the poor.
exercises:
  - id: e1
    passage: g10-proposal
    type: markdown_clickable_text
    ask: Choose the euphemism.
    pick: |-
      {a painted canvas, nine feet high}
      {*having retired from public life}
      {ninety thousand pounds a year}
      {open a school in every parish}
    wrong:
      a painted: This is a literal description.
      ninety thousand: This is a plain figure.
      open a: This is a direct proposal.
    hint: Which phrase makes something terrible sound pleasant?
    why: “Retired from public life” disguises death.
  - id: e2
    passage: g10-proposal
    type: selection
    ask: What does the calculation of cost reveal?
    right: Hiding the poor would cost more than feeding them.
    wrong:
      Hiding the poor would save the nation a fortune.: Check which sum is larger.
      The speaker has underpriced his own materials.: No true price is given.
      Parliament has already spent too much on relief.: No such spending is reported.
    hint: Do not be fooled by “barely.”
    why: He presents triple the cost of food as a bargain.
  - id: e3
    passage: g10-proposal
    type: pairing
    ask: Match each phrase with its technique.
    pairs:
      his second pheasant: A detail exposing luxury
      First … Second … Third: Imitation of orderly reasoning
      You deny … you deny … you deny: Repetition that builds a charge
      break a bird’s wing: Analogy for imposed weakness
    hint: Find each phrase in context.
    why: The satire mixes telling detail and mock logic with the lady’s earnest repetition and analogy.
  - id: e4
    passage: g10-proposal
    type: selection
    ask: What is the lady’s argument?
    right: The powerful create the defects that they then call natural.
    wrong:
      The poor should be helped only after women have been educated.: She links the causes without ranking them.
      The canvas would be cruel to birds as well as people.: The bird is a comparison.
      The poor prefer the life that they are used to.: She ridicules that idea.
    hint: Why does the bird walk?
    why: People are denied schooling, pay and water, then blamed for the results.
  - id: e5
    passage: g10-proposal
    type: selection
    ask: What does the remark about her handwriting show?
    right: He has no answer to her reasoning.
    wrong:
      He suspects that the letter is a forgery.: He accepts that she wrote it.
      He has been unable to read her letter.: He quotes it at length.
      He now favors schooling for women.: He regrets that she can read.
    hint: Compare what he examined with what he reports.
    why: He retreats to a trivial fault because he cannot refute her.
  - id: e6
    text: The ministry does not close libraries; it “consolidates reading provision.” Nobody could chain himself to the railings to save a provision, which is why the phrase was chosen.
    type: selection
    ask: What is this writer’s point?
    right: Abstract language is used to dull opposition.
    wrong:
      Officials use long words to appear well educated.: The motive given is not vanity.
      Protesters misunderstand the ministry’s plans.: The plans really are closures.
      Libraries need a more modern description.: The writer dislikes the new phrase.
    hint: Why was the phrase chosen?
    why: Vague wording leaves people nothing concrete to defend.
  - id: e7
    passage: g10-frankenstein
    type: selection
    ask: What does “especially those who have not read it” accomplish?
    right: It wittily discredits the usual interpretation.
    wrong:
      It reassures newcomers that the plot is simple.: The essay says the familiar moral is wrong.
      It complains that the novel has been forgotten.: Everyone is said to know of it.
      It apologizes for revealing the ending.: No apology is offered.
    hint: Who is surest about the moral?
    why: The joke implies that the popular moral rests on ignorance of the book.
  - id: e8
    passage: g10-proposal
    type: selection
    ask: Whom does the third “advantage” satirize?
    right: Officials who treat an unseen problem as a solved one
    wrong:
      Officials who inflate a problem in order to raise taxes: They minimize it.
      Clergy who save their charity for the holidays: Easter is only the deadline.
      Reformers who collect too many statistics: Parliament merely “happens to notice.”
    hint: How does Parliament measure poverty?
    why: If poverty is only what is noticed, concealment counts as abolition.
  - id: e9
    passage: g10-proposal
    type: selection
    ask: What does the proposed second pamphlet imply?
    right: Even religion could be used to drown out complaints.
    wrong:
      The church is likely to take the side of the poor.: The bells would serve the speaker.
      The speaker has begun to repent of his first plan.: He is extending it.
      The poor will be paid to ring the bells.: No employment is offered.
    hint: What “difficulty” would bells solve?
    why: Bells would hide the sound of suffering as the canvas hides the sight.
  - id: e10
    passage: g10-drawing-room
    type: selection
    ask: How does “educated at great expense to do nothing, and had so far justified every hope” work?
    right: It applies the language of achievement to idleness.
    wrong:
      It uses a harsh insult to express open outrage.: The wording is outwardly approving.
      It understates the talents of a modest man.: He displays no talents.
      It contrasts his promise with his failure.: He has done just what was intended.
    hint: What is usually meant by justifying hopes?
    why: Mock praise exposes a class that regards uselessness as success.
  - id: e11
    passage: g10-holinshed
    type: selection
    ask: Why does the writer use words such as “stole” and “theft”?
    right: To give a playful edge to a defense of borrowing
    wrong:
      To press a serious charge of dishonesty against a poet: The essay admires what he did.
      To win sympathy for the neglected chroniclers: No pity is invited.
      To show that copying was then illegal: The law is not discussed.
    hint: Compare the words with the writer’s overall judgment.
    why: The mock accusation enlivens an essay that treats borrowing as creative.
  - id: e12
    passage: g10-proposal
    type: multi_selection
    ask: Choose the three phrases in which the speaker accidentally condemns his own position.
    right:
      - “except that they would work”
      - “no alteration in anybody who matters”
      - “belongs to my wife”
    wrong:
      “both sides of every fashionable street”: This only locates the canvas.
      “The advantages are numerous”: This only introduces a list.
    hint: Look for admissions that a shrewder man would hide.
    why: He admits that reform works, that the poor do not matter to him and that he stands to profit.
  - id: e13
    text: You tell us that a girl’s mind is too weak for geometry. Why, then, so many rules to keep her from it? Nobody has found it necessary to forbid the oyster to fly.
    type: selection
    ask: How does the question advance the writer’s purpose?
    right: It implies that the rules betray a fear that she is able.
    wrong:
      It implies that the rules protect her from certain failure.: The oyster needs no such protection.
      It concedes that some minds are unfit for study.: The oyster is a contrast to the girl.
      It requests a clearer statement of the rules.: No information is really sought.
    hint: Why is there no rule for oysters?
    why: No one forbids the impossible, so the ban contradicts its own justification.
  - id: e14
    passage: g10-proposal
    type: collapsible_selection
    ask: Why is the persona more effective than a direct complaint might be?
    right: He states openly a preference for not seeing poverty that readers may quietly share, so that in rejecting him they must examine themselves.
    wrong:
      ? He describes the daily lives of the poor in such intimate detail that readers come to know them as individuals and to share their hopes.
      : The poor are kept at a distance.
      ? He weighs each of the rival plans so fairly that readers come to trust his judgment and are prepared to accept his unusual conclusion.
      : He dismisses rivals unfairly.
      ? He gradually recognizes the cruelty of his plan, so that readers are able to follow his change of heart and imitate it in their own lives.
      : He never changes.
    hint: What ordinary habit does the canvas exaggerate?
    why: The canvas is a literal version of looking away, a habit that readers may recognize.
