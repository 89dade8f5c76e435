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
    right: The return of shared land to the poor
    wrong:
      A fair wage for a day’s labor: Wages are not among the remedies named.
      A free school in every parish: Nobody in the pamphlet proposes schools.
      A lower price for the people’s bread: The poor are hungry, but no scheme concerns prices.
    hints:
      - Find the scheme that the speaker rejects.
      - What does he admit about it?
    why: The speaker scorns reopening the village commons but admits that such schemes “would work,” which signals the author’s real view.
  - id: a2
    passage: g10-proposal
    type: selection
    ask: What does the example of the gentleman in the first paragraph mock?
    right: Pity that prefers animals to people
    wrong:
      Pity that is put on to impress others: The gentleman is not said to have an audience.
      Pity that is kept for characters in books: What upsets him is a real sight in the street.
      Pity that comes with a lecture attached: He gives no advice to anyone.
    hints:
      - Notice what the gentleman sees.
      - Who receives his help?
    why: He sees a barefoot child, and sends a blanket for the donkey.
exercises:
  - id: e1
    passage: g10-proposal
    type: markdown_clickable_text
    ask: Choose the euphemism.
    pick: |-
      {a painted canvas, nine feet high}
      {*having retired from public life}
      {ninety thousand pounds a year}
      {go home and keep a cow}
    wrong:
      a painted: This describes the canvas literally and softens nothing.
      ninety thousand: This states the cost plainly, with nothing disguised.
      go home: These plain words mean just what they say.
    hint: Which phrase makes something terrible sound pleasant?
    why: “Having retired from public life” is the euphemism, because it gives a pleasant name to dying.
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
      You call … you call … you call: Repetition that builds a charge
      so high a cage: Analogy for restraint
    hint: Find each phrase in context.
    why: The second pheasant exposes the gentleman’s luxury, and the numbered advantages imitate sound reasoning. The lady repeats “you call” to build her charge and compares restraint to a cage.
  - id: e4
    passage: g10-proposal
    type: selection
    ask: What is the lady’s argument?
    right: The powerful fear the people whom they belittle.
    wrong:
      The powerful share the faults that they condemn.: She does not call the rich dull, idle or feeble.
      The powerful depend on the people whom they despise.: She does not mention who does the work.
      The powerful envy the people whom they pity.: She names nothing that the rich wish to have for themselves.
    hint: Why would anyone build the cage so high?
    why: Nobody would double the guard against people who really were feeble, so the precautions betray alarm.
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
      Officials use long words to appear well educated.: The writer says that the phrase was chosen to prevent protest, not to sound learned.
      Protesters misunderstand the ministry’s plans.: The libraries really are closing, so a protester would have understood correctly.
      Libraries need a more modern description.: The writer is mocking the new description, not asking for one.
    hint: People might chain themselves to railings for a library. Why would they not do it for a “provision”?
    why: The writer’s point is that abstract words dull opposition, because they leave people nothing concrete to defend.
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
    right: To win overdue credit for forgotten authors
    wrong:
      To echo a charge made by Shakespeare’s rivals: The essay mentions no rivals.
      To mock those who demand total originality: The writer takes the charge seriously, saying that “a theft is a theft.”
      To separate lazy copying from true invention: The words are applied to the very work that the writer admires.
    hint: Read the last two sentences of the essay.
    why: The words insist that something is owed to the compilers, whom “scarcely one” in a thousand could name.
  - id: e12
    passage: g10-proposal
    type: multi_selection
    ask: Choose the three phrases in which the speaker accidentally condemns his own position.
    right:
      - “except that they would work”
      - “no alteration in anybody who matters”
      - “belongs to my wife”
    wrong:
      “both sides of every fashionable street”: This only tells where the canvas will stand, and it admits nothing.
      “The advantages are numerous”: This only introduces his list and gives nothing away.
    hint: Look for admissions that a shrewder man would hide.
    why: He admits that reform works, that the poor do not matter to him and that he stands to profit.
  - id: e13
    text: The council would close the night school because only half of its pupils pass. Shall we also burn the lifeboat, which last winter brought home only half of a crew?
    type: selection
    ask: How does the question advance the writer’s purpose?
    right: It applies the council’s reasoning to a case where it is absurd.
    wrong:
      It warns that the council’s next cut will put lives in danger.: The writer does not expect anyone to burn the boat.
      It suggests a different saving that would let the school stay open.: The word “also” adds a loss instead of trading one for another.
      It concedes that the town has more than one failing service.: The writer does not count the rescue as a failure.
    hint: Ask how any reader would answer, and what the boat shares with the school.
    why: Nobody would destroy a boat for saving only some, so helping only some is no reason to close the school.
  - id: e14
    passage: g10-proposal
    type: collapsible_selection
    ask: Why is the persona more effective than a direct complaint might be?
    right: He reports the words of the poor without understanding them, so that readers feel the misery that he fails to notice.
    wrong:
      He begins with a plan so mild that readers agree to it, so that they are implicated by the time its cruelty is revealed.: The plan is outrageous from the start.
      He lets his own pity break through the calculations, so that readers feel the strain of defending what he knows is wrong.: He pities only the rich.
      He lets slip that he was once poor himself, so that readers see how quickly comfort can wipe out a person’s memory.: He reveals nothing about his early life.
    hint: Look at the moments when he passes on what someone else has said.
    why: He takes a child’s hunger for a game and frozen hands for a comfort, leaving readers to supply the feeling that he lacks.
