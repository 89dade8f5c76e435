name: "Argument and Debate"
order: 2
words:
  - word: rebuttal
    pos: noun
    means: a reply that argues against a claim
    examples:
      - Her rebuttal exposed his errors.
      - The company issued a rebuttal of the charges.
    cloze: After your opponent speaks, you get two minutes for your rebuttal of her points.
  - word: thesis
    pos: noun
    means: the main claim of an essay
    examples:
      - His thesis is that zoos save species.
      - Every paragraph should support your thesis.
    cloze: End your essay’s introduction with a one-sentence thesis statement.
    avoid: [contention, premise, doctrine]
  - word: fallacy
    pos: noun
    means: an error in reasoning
    examples:
      - It is a fallacy that popular means true.
      - She spotted the fallacy in his argument.
    cloze: Attacking the speaker instead of the argument is a common logical fallacy.
    avoid: [illusion]
  - word: premise
    pos: noun
    means: an idea that an argument starts from
    examples:
      - The plan rests on a false premise.
      - I accept your premise but not your conclusion.
    cloze: The argument starts from the premise that all people are equal and builds from there.
    avoid: [contention, rationale]
  - word: consensus
    pos: noun
    means: general agreement in a group
    examples:
      - The consensus was to leave early.
      - There is a scientific consensus on the matter.
    cloze: We talked until we reached a consensus that all twelve of us could accept.
  - word: rationale
    pos: noun
    means: the reasons behind a decision
    examples:
      - Explain the rationale for this rule.
      - His rationale was that it saved time.
    cloze: The principal explained her rationale, listing three reasons why she changed the schedule.
    avoid: [contention, incentive]
  - word: contention
    pos: noun
    means: a claim made in an argument
    examples:
      - Her contention is that the test was unfair.
      - The facts support his contention.
    cloze: It is the lawyer’s contention, hotly denied by the other side, that the will was forged.
  - word: concede
    pos: verb
    means: to admit that something is true
    examples:
      - I concede that you have a point.
      - He would not concede defeat.
    cloze: After seeing the replay, I had to concede reluctantly that my rival was right.
  - word: assert
    pos: verb
    means: to state firmly
    examples:
      - They assert that the land is theirs.
      - She continued to assert her innocence.
    cloze: It is easy to assert a claim in a loud, confident voice, but harder to prove it.
  - word: undermine
    pos: verb
    means: to weaken little by little
    examples:
      - Gossip can undermine a friendship.
      - Errors undermine your argument.
    cloze: Each small lie will undermine their trust, as waves eat away the base of a cliff.
    avoid: [discredit, jeopardize]
  - word: substantiate
    pos: verb
    means: to support with proof
    examples:
      - Can you substantiate that charge?
      - The records substantiate her story.
    cloze: He had no receipts or witnesses to substantiate his claim and show it was true.
  - word: dispute
    pos: verb
    means: to argue that something is wrong
    examples:
      - Historians dispute that date.
      - Nobody can dispute her talent.
    cloze: If you think the bill is wrong, call the company to dispute the charge.
  - word: presume
    pos: verb
    means: to suppose without proof
    examples:
      - I presume you have eaten.
      - Do not presume that silence means yes.
    cloze: Until guilt is proved, a court must presume that the accused is innocent.
  - word: coherent
    pos: adjective
    means: clear and logically connected
    examples:
      - She gave a coherent account.
      - I was too sleepy to be coherent.
    cloze: He arranged his jumbled notes into one coherent essay in which each idea led to the next.
  - word: compelling
    pos: adjective
    means: very convincing or gripping
    examples:
      - The evidence is compelling.
      - I stayed up to finish the compelling book.
    cloze: Her argument was so compelling that even her opponents changed their votes.
  - word: dubious
    pos: adjective
    means: doubtful or hard to trust
    examples:
      - That is a dubious excuse.
      - I am dubious about this shortcut.
    cloze: The claim that candy cures colds comes from a highly dubious source that nobody should trust.
    avoid: [incredulous]
  - word: subjective
    pos: adjective
    means: based on personal feelings
    examples:
      - Beauty is subjective.
      - Judging art is partly subjective.
    cloze: A race time is a fact, but a favorite song is a purely subjective matter of taste.
    avoid: [arbitrary]
  - word: comprehensive
    pos: adjective
    means: including nearly everything
    examples:
      - This is a comprehensive guide to birds.
      - The doctor did a comprehensive exam.
    cloze: The final test is comprehensive, covering every chapter of the year.
  - word: arbitrary
    pos: adjective
    means: chosen without any good reason
    examples:
      - The limit seemed arbitrary.
      - We made an arbitrary choice of seats.
    cloze: The deadline was completely arbitrary, picked by throwing a dart at a calendar.
  - word: conversely
    pos: adverb
    means: looked at the opposite way
    examples:
      - Heat expands metal; conversely, cold shrinks it.
      - Praise lifts us; conversely, scorn discourages us.
    cloze: Scarce goods cost more; conversely, plentiful ones cost less.
additional:
  - word: analogy
    pos: noun
    means: a comparison used to explain something
    examples:
      - She drew an analogy between the heart and a pump.
      - His analogy made the idea clear.
  - word: reinforce
    pos: verb
    means: to make stronger
    examples:
      - Steel rods reinforce the wall.
      - Examples reinforce your point.
