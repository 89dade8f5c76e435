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
    ask: Which fee does the majority expressly allow?
    right: One based on the number of marchers
    wrong:
      One based on the actual cost of policing: That cost rises with the audience’s anger.
      One based on the speaker’s ability to pay: Ability to pay is the dissent’s concern.
      One based on damage at the group’s past events: The majority lists no such fee, and opponents may have done the damage.
    hints:
    - Read the majority’s last paragraph.
    - Which fee can be set without reading the speech?
    why: A charge proportioned to the number of marchers does not vary with the message.
  - id: a2
    passage: g12-opinion
    type: selection
    ask: The dissent’s prediction assumes that the city
    right: will insist on recovering its costs from speakers
    wrong:
      will face more violent crowds after the ruling: The prediction holds the total cost the same.
      will find subtler ways to target unpopular views: The dissent foresees perfect equality among opinions.
      will cut neighborhood patrols before raising fees: The prediction is that fees will rise.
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
      his successors may be less scrupulous: The majority says nothing about future chiefs.
      his estimates cannot be appealed: No appeal procedure is discussed.
      his discretion has no written standard: 'The ordinance gives him one: the anticipated cost.'
    hint: Whose instrument does he become?
    why: An honest cost estimate still prices the audience’s anger.
  - id: e2
    passage: g12-congestion
    type: selection
    ask: Which finding would most weaken the writer’s reply to the mayor’s opponents?
    right: Many daytime bus riders must drive in for second jobs at night.
    wrong:
      Much of the revenue has been spent outside the transit system.: The reply does not depend on how the revenue is spent.
      Traffic fell by nearly as much in cities that had no charge.: That would hurt the mayor’s boast, not the reply about who pays.
      Many downtown shoppers have switched to stores in the suburbs.: That bears on the merchants, who are answered separately.
    hint: What are the opponents’ grounds, and what are poorer households said to do?
    why: The reply treats poor drivers as exceptions; this finding would make them common.
  - id: e3
    passage: g12-living
    type: selection
    ask: The argument from “a million fathers” assumes that
    right: a group has no rights beyond its members’ rights
    wrong:
      a benefit accepted creates a duty to repay: That is nearer to his opponents’ view.
      parents are the best judges of a child’s interest: He denies that a father may bind his child.
      a burden grows lighter as more people share it: He counts those who impose the debt, not those who bear it.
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
      Repetitions by experienced researchers fail just as often.: The defenders do not appeal to skill.
      Repetitions with much larger samples fail just as often.: The defenders do not appeal to sample size.
      Repetitions of the most cited studies fail just as often.: A study’s fame is no part of their reply.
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
    right: Voters of that year strongly favored the guarantee.
    wrong:
      Courts of that year seldom enforced the guarantee.: 'The attorney says as much: it was evaded and misconstrued.'
      Repeal in that year would have needed a huge majority.: That is the attorney’s own explanation of its survival.
      The guarantee’s authors only half believed in it.: The attorney grants this and does not rely on their sincerity.
    hint: What does the rhetorical question presume?
    why: The argument needs the guarantee to have lacked support for renewal.
  - id: e8
    passage: g12-theseus
    type: selection
    ask: The age of majority is cited against the assumption that
    right: whatever is chosen is chosen without reasons
    wrong:
      whatever changes gradually has no sharp boundary in nature: The example accepts that the line is a convention.
      whatever holds for objects holds for persons: That question arises with the toothache.
      whatever most people believe must be correct: The example appeals to reasons, not against popular belief.
    hint: Identify the objection being answered.
    why: A line can be chosen and still be chosen for good reasons.
  - id: e9
    passage: g12-congestion
    type: selection
    ask: Which finding would supply what the writer says is missing from the merchants’ complaint?
    right: Sales held steady in similar districts.
    wrong:
      Sales had been rising before the trial.: The writer asks about other places, not earlier years.
      Tax records confirm the reported sales.: The writer is willing to grant the figure.
      Drivers spend more per visit than bus riders.: That suggests a cause but gives no comparison with other places.
    hint: Read the sentence that begins “That may be so.”
    why: The figure is uninformative until we learn what happened to sales elsewhere.
  - id: e10
    passage: g12-tempests
    type: selection
    ask: The objection to Bakare assumes that
    right: a character is sincere when no opponent is watching
    wrong:
      a character cannot be both a victim and an oppressor: The objection concerns mercy, not Prospero’s own injuries.
      a staging should not add what the author could not know: The reviewer defends the setting against that complaint.
      a silence should not be given a single meaning: Both directors interpret Antonio’s silence, and neither is faulted for it.
    hint: Why mention who is absent?
    why: The scene counts against calculation only if it is not itself a performance.
  - id: e11
    passage: g12-living
    type: selection
    ask: The pamphleteer’s “composure” about lenders is most vulnerable to evidence that
    right: nations borrow mainly for canals and schools
    wrong:
      lenders would refuse loans under his proposal: He accepts that prediction calmly.
      lenders prefer old governments to new ones: He does not mind losing credit, whatever the reason.
      nations seldom repay within twenty years: That would only make credit scarcer, which he welcomes.
    hint: Why does he not mind losing credit?
    why: He assumes that borrowing chiefly buys war.
  - id: e12
    passage: g12-replication
    type: selection
    ask: Which reasoning commits the error warned against in the last paragraph?
    right: A clinic that logs no errors must be safer than one that tracks them.
    wrong:
      A drug that helped in one trial must help in every population.: That overgeneralizes, which is not the last paragraph’s concern.
      A clinic that has adopted new rules must have cured its faults.: The paragraph warns about records never audited, not untested reforms.
      A result that cannot be repeated must have been faked.: Fraud is dealt with in the first paragraph.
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
    right: An heir can walk away, but a generation has nowhere else to go.
    wrong:
      An heir can read the accounts, but lenders cannot foresee a nation’s future.: The analogy concerns the heir’s duty, not the lender’s knowledge.
      An heir dies, but a nation lives on to enjoy what its debts have built.: That strengthens the case for honoring the debts.
      An heir gets the silver, but a generation gets roads and harbors worth far more.: A richer inheritance makes the obligation fairer still.
    hint: What makes the heir’s obligation fair?
    why: The analogy rests on a free acceptance that no generation gets to make.
allow: [unreasoned]
