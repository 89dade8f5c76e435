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
    right: Lower rents, fair pay and schools
    wrong:
      More generous private charity: Charity is not among the remedies named.
      Votes for all working men and women: The vote is never mentioned.
      An honest count of the poor: Parliament’s measure is mocked, but a count is not the remedy urged.
    hints:
      - Find the schemes that the speaker rejects.
      - What does he admit about them?
    why: The rejected reforms “would work,” which signals the author’s real view.
  - id: a2
    passage: g10-proposal
    type: selection
    ask: What is ironic about “the sufferings of the rich”?
    right: Their hardship is the sight of hardship.
    wrong:
      Their hardship is the cost of relieving hardship.: The opening mentions no payment.
      Their hardship is the result of their own feasting.: The pheasant is not what distresses the gentleman.
      Their hardship is having nothing to do all day.: Boredom is not their complaint.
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
    right: Most of the money will go to officials.
    wrong:
      Real relief would be cheaper.: He gives no figure for feeding anyone.
      The poor themselves will pay.: He does not say who will supply the money.
      Lives are priced below materials.: He puts no price on a life.
    hint: Compare the total with the amount spent on canvas.
    why: Of ninety thousand pounds, all but five thousand support “commissioners.”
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
    right: The powerful cause the faults that they condemn.
    wrong:
      The powerful share the faults that they condemn.: She does not call the rich ignorant or dirty.
      The powerful depend on the people whom they despise.: She does not mention who does the work.
      The powerful pity animals more than their neighbors.: The bird is an analogy.
    hint: Why does the bird walk?
    why: People are denied schooling, pay and water, then blamed for the results.
  - id: e5
    passage: g10-proposal
    type: selection
    ask: How does the speaker dodge the lady’s argument?
    right: He credits it to somebody else.
    wrong:
      He finds fault with a triviality.: He admits that it is well constructed and picks at no detail.
      He treats it as a sign of illness.: He says nothing about her health.
      He pretends that it supports him.: He never claims that she agrees with him.
    hint: Read what he reports after examining it.
    why: He decides that it must have been “written by her brother.”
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
    ask: Whom does the wry aside in the essay’s first sentence tease?
    right: Teachers who reduce books to lessons
    wrong:
      People who cite a book they have not read: The sentence does not say whether anyone has read the book.
      Journalists who need a quick headline: The sentence mentions no newspapers.
      People who fear every new device: Inventions come up only in the next sentence.
    hint: Ask who is said to have spread the moral.
    why: Teachers have “boiled it down to fit a blackboard.”
  - id: e8
    passage: g10-proposal
    type: selection
    ask: Whom does the third “advantage” satirize?
    right: Lawmakers who ignore what they cannot see
    wrong:
      Artists who make poverty look charming: The third advantage does not concern the painters.
      Donors who give in order to be noticed: It mentions no charitable gifts.
      Patriots who care only for foreign opinion: It mentions no foreign observers.
    hint: Ask how the canvas would abolish poverty.
    why: Parliament measures poverty “by the quantity it happens to notice.”
  - id: e9
    passage: g10-proposal
    type: selection
    ask: What does the proposed second pamphlet imply?
    right: War can be used to smother complaint.
    wrong:
      Religion can be used to smother complaint.: He proposes nothing to do with the church.
      Amusements can be used to smother complaint.: The drum here belongs to no entertainment.
      Inquiries can be used to smother complaint.: He proposes no investigation.
    hint: Ask what the drum stands for.
    why: He wants “a quarrel with France” so that drums will drown the groans.
  - id: e10
    passage: g10-drawing-room
    type: selection
    ask: How does the narrator mock Frederick’s education?
    right: By describing him as a poor investment
    wrong:
      By treating idleness as an achievement: The narrator credits him with no achievement.
      By treating ignorance as a narrow escape: Nothing suggests that he was in danger of learning.
      By describing him as a well-trained pet: The account of his education uses no animal image.
    hint: Ask which field the narrator’s metaphor comes from.
    why: Money has been “sunk” in him without producing “a dividend.”
  - id: e11
    passage: g10-holinshed
    type: selection
    ask: Why does the writer use words such as “debts” and “theft”?
    right: To add mischief to a defense of borrowing
    wrong:
      To echo a charge made by Shakespeare’s rivals: No rivals are mentioned.
      To win overdue credit for forgotten authors: The credit goes to the adapter.
      To separate lazy copying from true invention: The words are applied to the work that the writer admires.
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
    right: He says aloud what readers may quietly feel about the sight of poverty, so that in rejecting him they must examine themselves.
    wrong:
      He begins with a plan so mild that readers agree to it, so that they are already implicated by the time its cruelty is revealed.: The plan is outrageous from the start.
      He lets his own pity break through the calculations, so that readers feel the strain of defending what he knows to be wrong.: He pities only the rich.
      He reports the words of the poor without understanding them, so that readers hear the voices that he is trying to silence.: The poor are never quoted.
    hint: What ordinary habit does the canvas exaggerate?
    why: The canvas is a literal version of looking away, a habit that readers may recognize.
