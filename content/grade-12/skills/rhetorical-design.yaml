id: g12-rhetorical-design
name: Evaluate rhetoric and structure
strand: reading
chapter: Scholarship and Argument
order: 17
standards:
  - RI.11-12.5
  - RI.11-12.6
demo:
  - tell: Ask what a sentence does, as well as what it says.
    show: The bridge is ugly, I grant. So is a tourniquet.
  - tell: Name each move.
    show: Concession, then an analogy that changes the standard.
  - tell: Judge the move by its purpose and audience.
    show: So is a tourniquet.
    reveal:
      Why does it work?: It makes beauty seem irrelevant in an emergency without arguing the point.
assisted:
  - id: a1
    passage: g12-dark-matter
    type: selection
    ask: The opening pair of cases serves to
    right: show that one method can succeed or fail
    wrong:
      discredit an astronomer’s reputation: His logic is not faulted.
      trace the first evidence of dark matter: Neither case is such evidence.
      show that laws outlast observations: One law was amended.
    hints:
      - Compare the outcomes.
      - Read the paragraph’s last sentence.
    why: Identical reasoning gave Neptune and Vulcan, framing the present choice.
  - id: a2
    passage: g12-heirs
    type: selection
    ask: The speaker mentions ancestors in order to
    right: show that the position is not born of reverence
    wrong:
      claim a family link to the framers: They were not consulted.
      argue that the Constitution should be allowed to lapse: The speech opposes lapsing.
      explain the choice of a legal career: No career story is told.
    hints:
      - Who has most reason to welcome the proposal?
      - Note the “Nevertheless” that follows.
    why: Having cause to resent the dead makes the defense more credible.
exercises:
  - id: e1
    passage: g12-living
    type: selection
    ask: The pamphlet opens with representation in order to
    right: extend a principle its readers already hold
    wrong:
      question whether the war was worth its cost: The cause is affirmed.
      urge a new petition to a distant parliament: That is past.
      concede a weakness in its own proposal: Nothing is conceded.
    hint: Note “time” and “distance.”
    why: Readers who rejected distant rule are pressed to reject rule by the dead.
  - id: e2
    passage: g12-opinion
    type: selection
    ask: “So generously” conveys the dissenter’s view that the permission
    right: will harm those it seems to spare
    wrong:
      exceeds the court’s legal authority: Authority is not questioned.
      was added to win over a colleague: No bargain is suggested.
      shows real sympathy for the police: The praise is ironic.
    hint: Who will stay home?
    why: A higher uniform fee would silence poor groups.
  - id: e3
    passage: g12-theseus
    type: ordering
    ask: Put the essay’s moves in order.
    order:
      - Complicates a familiar puzzle
      - Casts doubt on the question itself
      - Proposes that purposes decide the matter
      - Answers one objection
      - Admits the force of another
    hint: Label each paragraph.
    why: The essay moves from puzzle to diagnosis to proposal, then faces a lesser and a greater objection.
  - id: e4
    passage: g12-congestion
    type: selection
    ask: The writer criticizes the mayor chiefly to
    right: protect a policy from inflated expectations
    wrong:
      prepare for a call to end the experiment: The writer wants it permanent.
      suggest that her department falsified data: Its data are trusted.
      side with the families beside the bypass: They get only passing sympathy.
    hint: Read the last sentence.
    why: Overselling makes a real improvement look like failure.
  - id: e5
    passage: g12-inaugural
    type: selection
    ask: The remark on Lincoln’s grammar illustrates his
    right: refusal to indulge the victors
    wrong:
      uncertainty over who began the war: He distinguishes the sides.
      preference for homely comparisons: The weather simile is the essayist’s.
      wish to conceal the role of slavery: He names it.
    hint: What is “withheld”?
    why: Making the war the subject denies listeners a triumphant accusation.
  - id: e6
    passage: g12-theseus
    type: selection
    ask: The final sentence chiefly
    right: concedes that an argument can fail to govern feeling
    wrong:
      withdraws the earlier conclusion about the two ships: That conclusion stands.
      offers physical pain as a proof of personal identity: Conviction is said to prove nothing.
      ridicules readers who find the objection persuasive: The joke is on the writer.
    hint: At whose expense is the joke?
    why: The writer accepts the reasoning yet cannot feel it.
  - id: e7
    passage: g12-tempests
    type: selection
    ask: The review treats the two productions alike by
    right: finding the moment that each must obscure
    wrong:
      measuring each against the author’s intention: It doubts an original can be found.
      listing the lines that each has chosen to cut: Neither cuts.
      reporting how the audience responded to each: Reactions are not surveyed.
    hint: Connect scenery and drums.
    why: Each director drowns out the lines that resist the concept.
  - id: e8
    passage: g12-replication
    type: selection
    ask: Why is fraud raised in the first paragraph?
    right: To set up a cause that is harder to blame on anyone
    wrong:
      To identify the gravest of three causes examined later: It is not examined later.
      To explain why the consortium undertook its project: The suspicion follows the report.
      To suggest that the public understood before the experts: The public is corrected.
    hint: Why is the alternative “more disquieting”?
    why: The expected scandal is a foil for a failure among honest people.
  - id: e9
    passage: g12-heirs
    type: selection
    ask: The “deed in an attic” suggests that a right can
    right: stay valid while going unused
    wrong:
      lose its force through neglect: This one kept its force.
      be hidden by those it benefits: Its beneficiaries did not hide it.
      belong chiefly to property owners: The deed is figurative.
    hint: What happens to it in the end?
    why: The guarantee lay dormant until it could be enforced.
  - id: e10
    passage: g12-living
    type: selection
    ask: “The convenience of veneration, particularly to governors” is
    right: a concession that turns into an accusation
    wrong:
      a compliment meant to disarm those in office: It impugns them.
      a definition on which the later argument rests: Nothing is defined.
      a retreat from the plan of the prior paragraph: The plan stands.
    hint: Weigh the last three words.
    why: He grants the benefit, then hints at who enjoys it.
  - id: e11
    passage: g12-opinion
    type: selection
    ask: The dissent begins with shared “distaste” in order to
    right: narrow the dispute to the remedy’s reach
    wrong:
      signal disapproval of Ms. Varga’s cause: The distaste is for the bill.
      question the honesty of the police chief: His honesty is not attacked.
      imply that the city’s costs were invented: The dissent insists on them.
    hint: What would the dissenter have agreed to?
    why: The justice accepts relief for Varga and contests only striking the whole law.
  - id: e12
    passage: g12-dark-matter
    type: selection
    ask: The last two sentences convey
    right: confidence with a standard still unmet
    wrong:
      neutrality between two equal theories: The evidence leans “heavily.”
      expectation of an imminent discovery: No date is forecast.
      suspicion that the consensus is a blunder: That would favor Vulcan.
    hint: What happened to Neptune that has not happened here?
    why: The writer favors dark matter but notes that it has not been directly found.
  - id: e13
    passage: g12-heirs
    parts:
      - type: selection
        ask: How does the last paragraph treat the opponent’s best point?
        right: It accepts the need and finds another way to meet it.
        wrong:
          It shows that the point contradicts his earlier claims.: No contradiction is alleged.
          It grants that the point was true only in his own day.: It is accepted now.
          It answers the point by questioning his sincerity.: The half-sincere men are others.
      - type: selection
        ask: Which evidence carries that move?
        right: The lunch counter protests
        wrong:
          The Senate committees: These concern obstruction.
          The roads and harbors: These concern debt.
          The counting of ancestors: This opens the speech.
    hint: Separate diagnosis from prescription.
    why: Enforcing old promises supplies the experience of founding.
  - id: e14
    passage:
      - g12-memo
      - g12-congestion
    type: selection
    ask: Both writers treat supporters of a policy critically, but only the first
    right: lets a supporter’s own voice make the case against it
    wrong:
      uses a comparison group to correct a supporter’s claim: That is the second.
      grants that the policy should nonetheless be retained: That is the second.
      declares openly that the supporters have misread the data: The first declares nothing openly.
    hint: Who is speaking in each?
    why: The memo condemns its plan by impersonating an enthusiast.
