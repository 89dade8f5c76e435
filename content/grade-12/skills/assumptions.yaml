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
    right: Many poor people live in well-off neighborhoods.
    wrong:
      Many poor people decline to answer surveys.: The writer’s evidence does not come from asking anyone.
      Many poor people are given free parking at work.: The reply does not rest on what parking costs.
      Many poor people would drive if they could afford to.: The reply concerns who did drive and so would pay.
    hint: Ask exactly what was counted, and what the writer takes it to show.
    why: The writer judges drivers’ incomes by the neighborhoods where their cars are registered. If many poor people live elsewhere, that count misses them.
  - id: e3
    passage: g12-living
    type: selection
    ask: The pamphleteer’s way of choosing a term for laws assumes that
    right: a person’s consent lasts for life
    wrong:
      a child needs that long to become a voter: He counts those who depart, not those who come of age.
      a nation’s needs change at a steady pace: His number does not come from any measure of changing needs.
      a law’s faults take years to appear: He does not treat the term as a trial period.
    hint: Find the reason that he gives for the thirtieth year. What must be true until then?
    why: He lets a law stand until most of those who consented have died. He therefore assumes that they go on consenting as long as they live.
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
    hint: Reread the third and fourth paragraphs, and ask whether each finding adds to that evidence or takes some away.
    why: Another agreeing method or a captured particle would add support. A shared error would explain away the agreement, and bending centered on the gas would remove the need for unseen mass.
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
    ask: Amadi’s proposed remedy assumes that a fee does the most harm when it
    right: limits debate before a decision
    wrong:
      falls on a speaker who cannot pay: The waiver does not depend on the speaker’s means.
      punishes a speaker who kept the peace: The waiver does not depend on anyone’s conduct.
      comes as a surprise after the event: The waiver has nothing to do with notice of the cost.
    hint: Find who would receive a waiver, and ask why that group would be singled out.
    why: Amadi would excuse only those who speak on “a question then awaiting a public vote.” That assumes that speech matters most when voters are about to decide.
  - id: e7
    passage: g12-heirs
    type: selection
    ask: Which finding would most weaken the evidence offered for the claim about 1898?
    right: State colleges of that year generally treated the races alike.
    wrong:
      Trial juries of that year generally treated the races alike.: This would bear on the conclusion, but the evidence offered does not concern trials.
      Election boards of that year generally treated the races alike.: This would bear on the conclusion, but the evidence offered does not concern voting.
      Railroad lines of that year generally treated the races alike.: The attorney offers no evidence about travel.
    hint: Find the one sign of lost support that the attorney gives.
    why: The attorney’s evidence is that a Black citizen who applied to “his own state’s university could expect to be turned away.” This finding would contradict it.
  - id: e8
    passage: g12-theseus
    type: selection
    ask: The start of adulthood is cited against the assumption that whatever is decided by convention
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
    right: Sales stayed low after street repairs ended.
    wrong:
      Sales had been rising in earlier years.: The writer does not ask about earlier years.
      Sales fell in large and small shops alike.: The writer does not ask about the size of shops.
      Sales held steady in similar districts.: Those districts did not share the other trouble that the writer points to downtown.
    hint: Find the other possible cause that the writer mentions in the last paragraph.
    why: The sidewalks were dug up for half the year. Only sales after “they reopened” could separate that cause from the charge.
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
    why: Bakare’s production is called better because one leaves it “much less comfortable.” That reason works only if a staging ought to unsettle its audience.
  - id: e11
    passage: g12-living
    type: selection
    ask: The pamphleteer’s “composure” about lenders rests on the premise that public loans chiefly
    right: pay for fighting
    wrong:
      enrich the lenders: He does not discuss what lenders gain.
      buy the voters’ favor: He does not say that rulers borrow to win support.
      pay off earlier loans: He describes no cycle of borrowing to repay.
    hint: Ask what he thinks a nation would have to give up if it could not borrow.
    why: He has observed that “the principal thing nations purchase upon credit is war.” If loans mostly built canals and schools, losing them would be serious.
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
    why: Condemning a clinic for one bad ward judges the whole by a part, and the writer warns that “rot in one room does not condemn a house.”
  - id: e13
    passage: g12-opinion
    parts:
      - type: selection
        ask: Which finding would best bear out the fear that the majority introduces with “Worse”?
        right: Speeches grew milder after the ordinance passed.
        wrong:
          Threats grew more common after the ordinance passed.: The court mentions angry citizens, but that sentence is not about what they will learn.
          Police estimates grew larger after the ordinance passed.: The court does not suspect the chief of padding his figures.
          Illegal rallies grew more common after the ordinance passed.: The court does not predict that anyone will evade the fee.
      - type: selection
        ask: That fear assumes that some people will put
        right: thrift ahead of frankness
        wrong:
          victory ahead of fair play: The sentence does not concern people who are trying to silence a rival.
          revenue ahead of accuracy: The court accepts that the estimates are sincere.
          urgency ahead of obedience: The people in that sentence stay within the rules.
    hint: Whom does the ordinance “instruct,” and what is the lesson?
    why: The court fears that a speaker will “lower her bill by blunting her opinion.” Milder speeches would bear this out, and it will happen only if saving money matters more to some speakers than speaking frankly.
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
