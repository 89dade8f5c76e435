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
    right: show that sound reasoning guarantees nothing
    wrong:
      show that a first success makes a scientist careless: The second inference was as logical as the first.
      show that a wrong guess can lead to a right theory: Vulcan is not said to have led Einstein anywhere.
      show that small anomalies are resisted longest: No one is shown ignoring either irregularity.
    hints:
    - Compare the outcomes.
    - Read the paragraph’s last sentence.
    why: Identical reasoning gave Neptune and Vulcan, framing the present choice.
  - id: a2
    passage: g12-heirs
    type: selection
    ask: The speaker mentions ancestors in order to
    right: show that the argument to come is not born of reverence
    wrong:
      show that the nation’s debt to them has never been paid: Debts come up later, in the image of the heir.
      explain why the speaker chose to practice civil rights law: No reason for the career is given.
      honor the people who first fought for the amendment: They appear only as people who were counted.
    hints:
    - Read the sentences on either side of the mention.
    - What does “Nevertheless” then introduce?
    why: Someone with every reason to welcome the proposal is more credible in rejecting it.
exercises:
  - id: e1
    passage: g12-living
    type: selection
    ask: The pamphlet opens with representation in order to
    right: carry an accepted rule over to a new kind of case
    wrong:
      show that an accepted rule has been pushed too far: He wants it pushed further.
      warn that a distant enemy may regain its power: The parliament is only a comparison.
      argue that more of the living should have a vote: His subject is rule by the dead, not who may vote.
    hint: What does he “ask only”?
    why: He asks readers to “apply to time” the principle that they have applied to distance.
  - id: e2
    passage: g12-opinion
    type: selection
    ask: “So generously” conveys the dissenter’s view that the permission
    right: will end up silencing the poor
    wrong:
      grants what the city never lacked: The dissent’s point is the fee’s effect, not that permission is needless.
      is too narrow to cover the city’s costs: The dissent expects the city to recover the same total.
      will be withdrawn in the next case: The dissent predicts what the city will do, not the court.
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
    ask: The writer criticizes the mayor chiefly in order to
    right: keep a good policy from being oversold
    wrong:
      show that a popular policy is unfair: The charge of unfairness is her opponents’, and it is largely answered.
      win a longer trial for an unproven policy: The writer wants it made permanent now.
      shift the credit for a success to fuel prices: Fuel explains only part of the decline.
    hint: Read the last two sentences.
    why: A policy “sold as a miracle” will be judged a failure when it proves merely an improvement.
  - id: e5
    passage: g12-inaugural
    type: selection
    ask: The remark on Lincoln’s grammar illustrates his
    right: refusal to indulge the victors
    wrong:
      care to assign each side an equal guilt: The writer says that shared guilt is not equal guilt.
      debt to the rhythms of scripture: The remark concerns a clause’s subject, not its rhythm or source.
      reluctance to name the cause of the war: He goes on to name slavery outright.
    hint: What is “withheld”?
    why: Making the war the subject denies listeners a triumphant accusation.
  - id: e6
    passage: g12-theseus
    type: selection
    ask: In the final sentence, the essayist
    right: admits that the reasoning does not govern the feeling
    wrong:
      claims that the feeling has refuted the reasoning: Strength of conviction was just called no measure of truth.
      insists that the reasoning will in time cure the feeling: The persuasion ends when the pain begins.
      hints that the objector’s feeling is not quite sincere: The essayist shares it.
    hint: Notice the word “until.”
    why: 'The observation persuades only until the tooth hurts: a wry concession, not a retraction.'
  - id: e7
    passage: g12-tempests
    type: selection
    ask: The review treats the two productions alike by
    right: finding a passage that each has to obscure
    wrong:
      finding a passage that each has had to cut: Neither alters a syllable.
      testing each against the playwright’s life: Biography is treated as one more interpretation.
      praising the same character’s playing in each: Solheim’s Caliban is faulted, and no one role is praised in both.
    hint: Compare the moving scenery with the drums.
    why: Each director muffles a moment that resists the concept.
  - id: e8
    passage: g12-replication
    type: selection
    ask: Why is fraud raised in the first paragraph?
    right: To make an innocent explanation seem the more troubling
    wrong:
      To reassure readers that the real cause is less serious: The real cause is called “more disquieting.”
      To suggest that small compromises lead on to large ones: No one is said to progress to lying.
      To explain what prompted the consortium’s project: The suspicion followed the project’s report.
    hint: Why is the alternative “more disquieting”?
    why: The expected scandal is a foil for a failure among honest people.
  - id: e9
    passage: g12-heirs
    type: selection
    ask: The “deed in an attic” suggests that the amendment
    right: kept its force through years of disuse
    wrong:
      lost its meaning through years of disuse: It could still be brought into court.
      was hidden on purpose by its own authors: Later generations neglected it.
      was meant at first for owners of property: The deed is an image, not a claim about ownership.
    hint: What finally happens to the deed?
    why: It lay nearly forgotten but remained valid until people were strong enough to use it.
  - id: e10
    passage: g12-living
    type: selection
    ask: How does the pamphleteer meet the claim that government needs veneration?
    right: He grants its usefulness, but hints at whom it serves.
    wrong:
      He grants its usefulness, but says twenty years will supply it.: He never claims that new laws will be venerated.
      He denies its usefulness, citing the recent war.: He acknowledges its “convenience.”
      He denies that old laws have ever really received it.: He thinks that bad laws depend on it.
    hint: Read to the end of the sentence that begins “I acknowledge.”
    why: “Particularly to governors” turns a concession into an accusation.
  - id: e11
    passage: g12-opinion
    type: selection
    ask: The dissent begins with shared “distaste” in order to
    right: confine the quarrel to how far the ruling goes
    wrong:
      show that dislike of a cause should not decide a case: The distaste is for the bill, not the cause.
      shift the blame from the law to the police chief: The dissent does not fault the chief.
      argue that unfair results are for voters to mend: The dissenter would have canceled the bill in court.
    hint: What would the dissenter have agreed to?
    why: The justice accepts relief for Varga and contests only striking the whole law.
  - id: e12
    passage: g12-dark-matter
    type: selection
    ask: In the last two sentences, the writer’s attitude toward dark matter is that it is
    right: very probable, though it still lacks a kind of proof
    wrong:
      very probable, and likely to be detected before long: The writer has just said that it may never be confirmed.
      the better guess, though only by a narrow margin: The evidence favors it “heavily.”
      a useful idea, though likely to be replaced in time: That would make it Vulcan.
    hint: Recall what each of the two planets stands for.
    why: The evidence heavily favors unseen matter, but Neptune “was eventually seen,” and dark matter has not been.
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
    ask: Both writers expose weak arguments for a policy. How do their methods differ?
    right: One voices the arguments as its own; the other tests them openly.
    wrong:
      One answers the arguments with a story; the other with an authority.: The essay on roads relies on figures and cites no authority.
      One blames the arguments on greed; the other blames them on fear.: The essay on roads charges overstatement, not fear.
      One saves its objections for the end; the other opens with them.: The memo never states an objection, and the essay opens with the case in favor.
    hint: Ask whether each text means what it says.
    why: The memo lets a supporter’s voice discredit the plan; the essay checks the mayor’s claims against a table.
