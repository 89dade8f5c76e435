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
    right: The plan costs more than feeding the poor would.
    wrong:
      The plan saves money only because people die.: It saves no money.
      The plan is to be paid for by the poor themselves.: They hold the canvas, but are not said to pay.
      The plan prices a person below a yard of cloth.: No price is put on a person.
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
    ask: What does the remark about her handwriting show?
    right: He can find no answer to what she has argued.
    wrong:
      He has not troubled to read her letter.: He quotes it and has examined it closely.
      He takes her anger as proof that she is wrong.: He says nothing of her feelings.
      He doubts that a woman could have written it.: He accepts that the letter is hers.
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
    right: It casts doubt on the usual interpretation.
    wrong:
      It pays tribute to the story’s power as a myth.: The remark is a jab, not a tribute.
      It blames stage versions for replacing the book.: No adaptations are mentioned.
      It admits the critic’s own earlier mistake.: The critic confesses nothing.
    hint: Who is surest about the moral?
    why: The joke implies that the popular moral rests on ignorance of the book.
  - id: e8
    passage: g10-proposal
    type: selection
    ask: Whom does the third “advantage” satirize?
    right: Officials who take an unseen problem to be solved
    wrong:
      Officials who make a problem vanish by renaming it: That is the joke about the parish records.
      Officials who profit from the remedies they propose: That is the joke about the warehouse.
      Officials who study a problem to put off acting on it: No inquiry or delay is described.
    hint: How does Parliament measure poverty?
    why: If poverty is only what is noticed, concealment counts as abolition.
  - id: e9
    passage: g10-proposal
    type: selection
    ask: What does the proposed second pamphlet imply?
    right: Religion could be used to drown out complaints.
    wrong:
      Religion could be used to teach the poor patience.: He wants bells, not sermons.
      The speaker expects to profit a second time.: No stake in bells is mentioned.
      The speaker expects the first plan to cause many funerals.: His difficulty is that people can still be heard.
    hint: What “difficulty” would bells solve?
    why: Bells would hide the sound of suffering as the canvas hides the sight.
  - id: e10
    passage: g10-drawing-room
    type: selection
    ask: How does the narrator mock Frederick’s education?
    right: By describing his idleness as an achievement
    wrong:
      By listing the useless subjects that he studied: No subjects are named.
      By contrasting his early promise with his failure: He has “justified every hope.”
      By letting him misuse a learned word: He barely speaks.
    hint: Reread the end of paragraph 2. What is usually meant by justifying hopes?
    why: Mock praise exposes a class that regards uselessness as success.
  - id: e11
    passage: g10-holinshed
    type: selection
    ask: Why does the writer use words such as “stole” and “theft”?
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
