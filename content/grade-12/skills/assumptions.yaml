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
      One based on the hours reserved: The court does not mention the length of an event.
      One based on the space occupied: The court does not mention the area used.
      One based on the equipment used: The court does not mention equipment.
    hints:
      - Read the majority’s last paragraph.
      - Find what the ruling does not forbid.
    why: The court permits a fee “proportioned to the number of marchers.”
  - id: a2
    passage: g12-opinion
    type: selection
    ask: The dissent’s prediction assumes, without saying so, that the city
    right: cannot get free help from the county
    wrong:
      will not draw on its general taxes: The dissent says outright that taxes will not be touched.
      will not cut its other services: The dissent says outright that services will not be touched.
      cannot collect from those who riot: The dissent says outright that rioters never pay.
    hints:
      - Separate what the dissent states from what it takes for granted.
      - Which expense is never explained?
    why: The dissent treats county deputies as an expense without showing that the county would charge.
exercises:
  - id: e1
    passage: g12-opinion
    type: selection
    ask: The majority grants the chief’s sincerity. What further fact does it say would not save the ordinance?
    right: That his decisions can be appealed
    wrong:
      That his estimates proved accurate: The court does not discuss whether the estimates came true.
      That other towns do the same: No other town is mentioned.
      That the voters approved the rule: No vote on the ordinance is mentioned.
    hint: Read the rest of the sentence about sincerity.
    why: The court says that “review by a higher official” would not cure the defect.
  - id: e2
    passage: g12-congestion
    type: selection
    ask: Which finding would most weaken the writer’s reply to the mayor’s opponents?
    right: The survey of drivers’ incomes left out night workers.
    wrong:
      The count of cars on the bypass left out weekends.: The reply concerns who drove downtown, not how many went around.
      The tally of transit trips counted transfers twice.: That tally tests the mayor’s claim, not her opponents’.
      The report on downtown sales covered only the largest shops.: Sales figures belong to the merchants’ separate complaint.
    hint: What evidence does the reply rest on?
    why: The reply rests on a survey showing few poor drivers, and omitting night workers would make that count too low.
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
    ask: Which finding would most directly weaken the defenders’ reply?
    right: Repetitions made within a year fail just as often.
    wrong:
      Repetitions in the original countries fail just as often.: The defenders do not appeal to place.
      Repetitions run by the original teams fail just as often.: The defenders do not blame the new researchers.
      Repetitions with unsuspecting subjects fail just as often.: The defenders do not blame what subjects know.
    hint: What do the defenders say has changed?
    why: The defenders blame the passing of time, which could not explain prompt failures.
  - id: e6
    passage: g12-opinion
    type: selection
    ask: Which case exposes the gap between the two justices?
    right: A rich speaker billed heavily because of hostile crowds
    wrong:
      A poor speaker billed heavily because of hostile crowds: Both would relieve her.
      A rich speaker billed the same small sum as everyone else: Both would allow it.
      A rich speaker billed for bringing many extra marchers: Both would allow it.
    hint: Whom would the waiver leave out?
    why: The dissent would let that bill stand, and the majority would not.
  - id: e7
    passage: g12-heirs
    type: selection
    ask: Which finding would most weaken the evidence offered for the claim about 1888?
    right: Candidates of that year won by defending the guarantee.
    wrong:
      Newspapers of that year widely praised the guarantee.: The attorney offers no evidence about the press.
      Juries of that year regularly enforced the guarantee.: The attorney offers no evidence about juries.
      Churches of that year campaigned for the guarantee.: The attorney offers no evidence about churches.
    hint: What sign of lost support does the attorney give?
    why: The attorney’s evidence is that a politician who defended the amendment was “courting defeat.”
  - id: e8
    passage: g12-theseus
    type: selection
    ask: The age of majority is cited against the assumption that whatever is decided by convention
    right: must be the same for all purposes
    wrong:
      is decided without reasons: The objection does not call conventions unreasoned.
      can have no serious effects: The objection does not call conventions trivial.
      can be changed by anyone at will: The example does not concern who may change a rule.
    hint: Which objection comes just before the example?
    why: Different ages for driving and voting show that a decision need not “hold everywhere.”
  - id: e9
    passage: g12-congestion
    type: selection
    ask: Which finding would supply what the writer says is missing from the merchants’ complaint?
    right: Sales held steady in similar districts.
    wrong:
      Sales had been rising in earlier years.: The writer does not ask about earlier years.
      Sales fell in large and small shops alike.: The writer does not ask about the size of shops.
      Sales stayed low after road repairs ended.: Road repairs are never raised.
    hint: Find what the writer says we must learn.
    why: The figure is “uninformative until we learn what happened to sales elsewhere.”
  - id: e10
    passage: g12-tempests
    type: selection
    ask: The reviewer’s preference for Bakare’s production assumes that a staging should be valued for
    right: unsettling its audience
    wrong:
      making a neglected voice heard: Caliban’s speech is described, but it is not the reason given for the verdict.
      giving minor details a purpose: The verdict does not rest on small details.
      recovering the play’s history: The reviewer doubts that there is an original to recover.
    hint: Find the reason given for calling one production better.
    why: It is called better because one leaves it “much less comfortable.”
  - id: e11
    passage: g12-living
    type: selection
    ask: The pamphleteer’s “composure” about lenders is most vulnerable to evidence that
    right: nations borrow mainly for canals and schools
    wrong:
      short loans carry ruinous rates of interest: Costly credit would not trouble someone content to do without it.
      taxes cannot be raised quickly in a crisis: He would welcome an obstacle to paying for a sudden war.
      lenders seldom gain influence over policy: He makes no claim about lenders’ influence.
    hint: Why is he content to lose the loans?
    why: He assumes that credit chiefly buys war, so useful borrowing would make its loss serious.
  - id: e12
    passage: g12-replication
    type: selection
    ask: Which reasoning commits the error warned against in the last paragraph?
    right: A clinic with one bad ward must be bad throughout.
    wrong:
      A clinic that logs no errors must be the safest.: This trusts a clean record, which the paragraph does not discuss.
      A clinic that found its errors must have fixed them.: This confuses diagnosis with cure, which is a different error.
      A clinic that once erred must still be erring.: This reasons from past to present, which is a different error.
    hint: What does the image of the house warn against?
    why: It judges the whole by a part, though “rot in one room does not condemn a house.”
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
          “no bus goes there”: This concerns location.
          “an hour withdrawn from neighborhoods”: This is the dissent’s cost.
          “the burden does not vary with the message”: This describes lawful fees.
    hint: What does the ordinance teach citizens?
    why: The court expects opponents to learn that threats pay.
  - id: e14
    passage: g12-heirs
    type: selection
    ask: Which reply for the pamphleteer directly denies the attorney’s reason that an heir need not complain?
    right: A generation’s debts may exceed its assets.
    wrong:
      A generation has no way to refuse the estate.: This is a fair objection, but the reason given concerns what the estate is worth.
      A generation is never shown the accounts.: The analogy makes no claim about seeing accounts.
      A generation’s goods and debts go to different people.: This leaves untouched the stated claim about what the estate is worth.
    hint: Reread the end of the fourth paragraph.
    why: The analogy claims that “the silver is always worth more,” which this reply denies.
allow: [ unreasoned ]
