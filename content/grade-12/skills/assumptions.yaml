id: g12-assumptions
name: Find assumptions and test arguments
strand: reading
chapter: Scholarship and Argument
order: 16
standards:
  - RI.11-12.8
  - RI.11-12.1
demo:
  - tell: An assumption is an unstated claim that an argument needs.
    show: Library visits fell, so residents are reading less.
  - tell: Test a candidate by denying it. If the argument collapses, it was needed.
    show: "Denial: residents now get their books elsewhere."
  - tell: To weaken, attack the link between evidence and conclusion.
    show: visits → reading
    reveal:
      Would a surge in digital loans weaken it?: Yes. It explains the evidence without the conclusion.
assisted:
  - id: a1
    passage: g12-opinion
    type: selection
    ask: Which fee would the majority allow?
    right: One based on the length of the event
    wrong:
      One based on the threats received: That prices hostility.
      One based on trouble over the same cause elsewhere: That depends on the message.
      One based on the expected counterprotest: That depends on reaction.
    hints:
      - Read the majority’s last paragraph.
      - Which fee can be set without reading the speech?
    why: A charge for hours reserved does not vary with the message.
  - id: a2
    passage: g12-opinion
    type: selection
    ask: The dissent’s prediction assumes that the city
    right: will not absorb the costs from general taxes
    wrong:
      will hire more officers for the square: No hiring is needed.
      will set fees to punish its critics: The predicted fee is uniform.
      will close the fairground to speakers: The prediction concerns the square.
    hints:
      - Find what the city “will do next.”
      - Is there another way to pay?
    why: If taxes covered the costs, the uniform fee need not rise.
exercises:
  - id: e1
    passage: g12-opinion
    type: selection
    ask: The chief’s sincerity is irrelevant to the majority because
    right: his method transmits other people’s bias
    wrong:
      he has a history of favoring the stadium: No history is alleged.
      the council, rather than he, sets the fee: He sets it.
      his estimates have proved to be inaccurate: Accuracy is not disputed.
    hint: Whose instrument does he become?
    why: An honest cost estimate still prices the audience’s anger.
  - id: e2
    passage: g12-congestion
    type: selection
    ask: Which finding would most weaken the reply to the mayor’s opponents?
    right: Many poor workers who ride by day must drive in at night.
    wrong:
      Most wealthy commuters pay the charge without complaint.: That does not show harm to the poor.
      Most downtown merchants opposed the charge at first.: Their view is beside the point.
      Most bypass drivers come from outside the city limits.: Origin is not income.
    hint: What are poorer households said to do?
    why: The reply treats poor drivers as exceptions; this finding would make them common.
  - id: e3
    passage: g12-living
    type: selection
    ask: The argument from “a million fathers” assumes that
    right: a group has no rights beyond its members’ rights
    wrong:
      children seldom benefit from their parents’ debts: He argues from right, not benefit.
      a majority is usually wiser than an individual: Wisdom is not at issue.
      private debts are repaid faster than public ones: Speed is irrelevant.
    hint: What does “arithmetic” imply?
    why: Adding people who lack a right cannot create it, unless groups have rights of their own.
  - id: e4
    passage: g12-dark-matter
    type: text_drag_and_sort
    ask: Sort these hypothetical findings by their effect on the case for dark matter.
    groups:
      Strengthens:
        - A new, independent method yields the same mass.
        - A detector captures a suitable particle.
      Weakens:
        - The agreeing methods prove to share one faulty calibration.
        - The Bullet Cluster’s bending proves to center on its gas.
    hint: The case rests on independence and on separation.
    why: New agreement or capture helps; a shared error or gravity that tracks the gas hurts.
  - id: e5
    passage: g12-replication
    type: selection
    ask: Which finding would most weaken the defenders’ reply?
    right: Repetitions in the original settings fail just as often.
    wrong:
      Repetitions in other countries fail more often than local ones.: That supports them.
      The original authors were more experienced researchers.: That offers them another defense.
      The repetitions were published in less prominent journals.: Venue does not test context.
    hint: Their explanation predicts a pattern.
    why: If matching the setting makes no difference, context explains little.
  - id: e6
    passage: g12-opinion
    type: selection
    ask: Which case exposes the gap between the two justices?
    right: A rich speaker billed heavily because of hostile crowds
    wrong:
      A poor speaker billed heavily because of hostile crowds: Both would relieve her.
      A rich speaker billed the same small sum as everyone else: Both would allow it.
      A rich speaker billed for reserving several extra hours: Both would allow it.
    hint: Whom would the waiver leave out?
    why: The dissent would let that bill stand, and the majority would not.
  - id: e7
    passage: g12-heirs
    type: selection
    ask: Which finding would most weaken the argument about 1888?
    right: Voters then strongly favored keeping the guarantee.
    wrong:
      Courts then seldom enforced the guarantee.: The speaker concedes this.
      Congress then rarely debated the guarantee.: Neglect fits the argument.
      Repeal then required a very large majority.: That explains its survival.
    hint: What does the rhetorical question presume?
    why: The argument needs the guarantee to have lacked support for renewal.
  - id: e8
    passage: g12-theseus
    type: selection
    ask: The age of majority is cited against the assumption that
    right: whatever is conventional is unreasoned
    wrong:
      whatever changes gradually stays the same: Change is not the objection.
      legal questions have philosophical answers: Law is only an example.
      persons and objects persist in the same way: That comes later.
    hint: Identify the objection being answered.
    why: A line can be chosen and still be chosen for good reasons.
  - id: e9
    passage: g12-congestion
    type: selection
    ask: Which finding would most strengthen the merchants’ complaint?
    right: Sales rose in similar uncharged districts.
    wrong:
      Sales fell throughout the wider region.: That suggests another cause.
      Sales downtown had been falling for years.: That suggests a prior trend.
      Sales fell most where fuel prices rose most.: That implicates fuel.
    hint: What does the writer say is missing?
    why: A healthy comparison would isolate the charge as the cause.
  - id: e10
    passage: g12-tempests
    type: selection
    ask: The objection to Bakare assumes that
    right: what a character says away from his enemies reveals his motives
    wrong:
      a director ought to preserve every line of the original text: Both directors do.
      Ariel speaks for the playwright throughout the final act: Only his effect matters.
      audiences in Shakespeare’s day approved of colonial ventures: Their views are not used.
    hint: Why mention who is absent?
    why: The scene counts against calculation only if it is not itself a performance.
  - id: e11
    passage: g12-living
    type: selection
    ask: The pamphleteer’s “composure” about lenders is most vulnerable to evidence that
    right: nations borrow mainly for works of lasting benefit
    wrong:
      lenders would refuse loans under his proposal: He accepts that.
      wars are usually financed by heavy borrowing: That fits his view.
      most private debts are repaid within twenty years: His concern is public credit.
    hint: Why does he not mind losing credit?
    why: He assumes that borrowing chiefly buys war.
  - id: e12
    passage: g12-replication
    type: selection
    ask: Which reasoning commits the error warned against in the last paragraph?
    right: A clinic that logs no errors must be safer than one that tracks them.
    wrong:
      A drug that helped in one trial must be helpful in every population.: That overgeneralizes.
      A result that surprised its author must have been obtained by fraud.: That presumes villainy.
      A study that was planned in advance must be reported in a good journal.: That concerns publication.
    hint: Why are psychology’s troubles known?
    why: It mistakes the absence of an audit for the absence of faults.
  - id: e13
    passage: g12-opinion
    parts:
      - type: selection
        ask: Which finding would best support the majority’s fear about incentives?
        right: Threats multiplied once their effect on fees was publicized.
        wrong:
          Applications fell once the uniform fee was increased.: That supports the dissent.
          Attendance dropped when rallies moved to the fairground.: That concerns the alternative site.
          Response times lengthened while officers guarded the square.: That supports the dissent.
      - type: selection
        ask: Which words state that fear?
        right: “raises the price of the opinion they dislike”
        wrong:
          “permission to address a field”: This concerns location.
          “an hour withdrawn from neighborhoods”: This is the dissent’s cost.
          “the burden does not vary with the message”: This describes lawful fees.
    hint: What does the ordinance teach citizens?
    why: The court expects opponents to learn that threats pay.
  - id: e14
    passage: g12-heirs
    type: selection
    ask: Which reply for the pamphleteer best meets the “silver” and “mortgage” analogy?
    right: An heir can refuse an estate, but a generation cannot refuse its country.
    wrong:
      An heir may well value the silver more highly than the house it came with.: Relative value is irrelevant.
      Roads and harbors generally last for much longer than twenty years.: That helps the attorney.
      Lenders would charge more if public debts were allowed to expire.: That hurts the pamphleteer.
    hint: What makes the heir’s obligation fair?
    why: The analogy rests on a free acceptance that no generation gets to make.
allow: [unreasoned]
