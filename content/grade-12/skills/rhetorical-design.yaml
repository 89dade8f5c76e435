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
    ask: As the writer tells it, the opening pair of cases shows how
    right: success can make a method too tempting
    wrong:
      a famous name can silence doubters: The writer mentions no one who doubted him.
      a revered law can seem beyond question: The writer points to his own earlier triumph, not to awe of the law.
      a small flaw in the data can mislead: The writer finds no fault with the observations.
    hints:
      - Read the first paragraph’s last sentence.
      - How did the first case lead to the second?
    why: Having been right once, Le Verrier found the same remedy “impossible to resist.”
  - id: a2
    passage: g12-heirs
    type: selection
    ask: The speaker mentions ancestors partly to prepare for a point about
    right: who kept faith with the law
    wrong:
      who paid for the nation’s wealth: The ancestors are not linked to the nation’s wealth.
      how long justice can take: The ancestors are not used to measure delay.
      how little reverence is required: The speaker connects the ancestors with devotion rather than with its absence.
    hints:
      - What are listeners told to remember?
      - Find where the last paragraph returns to it.
    why: The speaker promises to ask “who has been loyal,” and later calls the excluded the law’s “truest keepers.”
exercises:
  - id: e1
    passage: g12-living
    type: selection
    ask: The pamphlet’s opening comparison presents rule by the dead as worse than rule from overseas because the dead cannot
    right: learn new facts
    wrong:
      hear appeals: The opening does not mention petitions.
      suffer the results: The opening does not ask who bears the consequences.
      be removed from office: The opening does not discuss removing legislators.
    hint: What could a distant parliament at least do?
    why: A distant parliament could “discover how matters stood,” but the dead “will never know more” than on the day they adjourned.
  - id: e2
    passage: g12-opinion
    type: selection
    ask: “So generously” introduces the dissenter’s view that a uniform fee will chiefly silence
    right: causes that are still new
    wrong:
      groups with little money: The dissenter says that the humblest old club can collect the fee.
      groups that meet often: The dissenter says nothing about how often a group meets.
      protests called at short notice: The obstacle is a lack of supporters, not a lack of time.
    hint: Ask who, according to the dissenter, will stay home.
    why: The praise is sarcastic. A flat fee shuts out “a cause that must be heard before it has any members.”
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
    hint: Sum up the job of each of the five paragraphs in a few words, and match your labels to the lines.
    why: The essay adds Hobbes’s second ship, suspects the question and proposes that purposes decide. It then answers one objection and admits that it cannot answer another.
  - id: e4
    passage: g12-congestion
    type: selection
    ask: The writer criticizes the mayor chiefly out of concern that her claims will
    right: set the policy up to disappoint
    wrong:
      mislead other cities into copying it: The writer never worries about imitation.
      leave its side effects unrepaired: The writer does not link her boasts to neglected side effects.
      discredit her department’s sound figures: The figures are used against her, and their reputation is not at issue.
    hint: Read the last paragraph.
    why: A policy “sold as a miracle” will be judged a failure when it proves merely an improvement.
  - id: e5
    passage: g12-inaugural
    type: selection
    ask: The remark on Lincoln’s grammar illustrates his
    right: refusal to indulge the victors
    wrong:
      sense that events had outrun plans: The writer does not tie the grammar to failed plans.
      wish to leave enemies a way back: The writer describes the effect on the crowd, not on the enemy.
      reluctance to take personal credit: His silence about himself is a separate observation.
    hint: What was the crowd waiting for?
    why: The clause denies the crowd “the accusation that it was waiting to cheer.”
  - id: e6
    passage: g12-theseus
    type: selection
    ask: In the final sentence, the essayist
    right: hands the difficulty over to the reader
    wrong:
      admits that feeling defeats the reasoning: The sentence gives no verdict for either side.
      puts off the question with a joke: The sentence is earnest and asks for a judgment now.
      hopes that habit will bring belief: The sentence says nothing about growing used to the idea.
    hint: Who is addressed?
    why: The essayist has no full answer and tells “you” to “judge for yourself,” handing the difficulty to the reader.
  - id: e7
    passage: g12-tempests
    type: selection
    ask: The review’s last sentence gets its force by
    right: turning two earlier details into advice
    wrong:
      returning to the silence with which it opened: Antonio’s silence does not come back at the end.
      borrowing the words of Prospero’s farewell: The sentence quotes nothing from the play.
      quietly withdrawing its earlier verdict: Telling us to see both does not undo the ranking.
    hint: Find where the scenery and the drums were first mentioned.
    why: Moving scenery and drums are how the two directors muffle awkward lines. The ending tells us to “listen hardest” at just those moments.
  - id: e8
    passage: g12-replication
    type: selection
    ask: Why is fraud raised in the first paragraph?
    right: To explain why researchers grew defensive
    wrong:
      To make an innocent cause seem more troubling: The writer does not rank the causes by how troubling they are.
      To show why the first reforms missed the mark: No failed early reforms are described.
      To set aside a problem needing separate treatment: The writer proposes no separate treatment of fraud.
    hint: What followed from the suspicion?
    why: The suspicion “helps to explain why honest researchers bristled and closed ranks.”
  - id: e9
    passage: g12-heirs
    type: selection
    ask: The attorney’s image of the deed stresses that the amendment
    right: was useless without a claimant
    wrong:
      kept its force through disuse: The image stresses how little the deed did while it lay unused.
      survived by escaping notice: The amendment survived because it was tedious to remove.
      was saved for later claimants: Nobody is said to have stored it for the future.
    hint: What does the deed give, and when?
    why: The deed “gives nobody an acre until someone brings it into court,” just as the amendment did nothing until someone claimed its protection.
  - id: e10
    passage: g12-living
    type: selection
    ask: How does the pamphleteer meet the claim that government needs veneration?
    right: He redirects it from laws to the people.
    wrong:
      He hints at whose interest it serves.: He does not ask who profits from veneration.
      He says that it is better earned by results.: He does not say that results should earn it.
      He recalls that it failed to save the king.: He mentions no king.
    hint: Find the sentence beginning “If we must.”
    why: He would venerate “the nation that makes the laws, and not the parchment.”
  - id: e11
    passage: g12-opinion
    type: selection
    ask: The dissent begins with shared “distaste” in order to
    right: place the blame on one official’s error
    wrong:
      suggest that sympathy has misled the court: Amadi faults the court for ignoring costs, not for feeling pity.
      adopt the court’s principle before limiting it: Amadi shares a feeling about one bill, but gives a different reason for it.
      show that the city had already learned better: Nothing suggests that the city has changed its practice.
    hint: Read how Amadi accounts for the size of the bill.
    why: Amadi calls the bill the “blunder” of a chief who did not check his arithmetic. If the fault is his, the ordinance can be sound.
  - id: e12
    passage: g12-dark-matter
    type: selection
    ask: The closing return to Le Verrier’s planets serves to
    right: counsel patience with a long search
    wrong:
      recall that a kind of proof is still missing: The closing comparison does not press a demand for proof.
      suggest that even an error would be fruitful: The ending does not weigh the benefits of error.
      urge theorists to say where to look: The ending gives theorists no instructions.
    hint: What lesson is drawn from Uranus?
    why: Uranus misbehaved for decades, so “we too can afford to wait.”
  - id: e13
    passage: g12-heirs
    parts:
      - type: selection
        ask: How does the last paragraph treat the opponent’s best point?
        right: It accepts the need and finds another way to meet it.
        wrong:
          It shows that the point contradicts his earlier claims.: The attorney points to no contradiction in the pamphlet.
          It grants that the point was true only in his own day.: The attorney accepts the diagnosis as true in the present.
          It answers the point by questioning his sincerity.: The men who “only half intended” their words are the law’s authors, not the pamphleteer.
      - type: selection
        ask: Which evidence carries that move?
        right: The lunch counter protests
        wrong:
          The Senate committees: These show how a few can block change, which is an earlier point.
          The roads and harbors: These belong to the earlier argument about inherited debts.
          The counting of ancestors: The ancestors appear in the opening and are not evidence of a new founding.
    hint: Find “I accept the diagnosis and dispute the prescription,” and read the example that follows.
    why: The attorney agrees that each generation needs to found something. The lunch counter protests show that enforcing an old promise can meet that need.
  - id: e14
    passage:
      - g12-memo
      - g12-congestion
    type: selection
    ask: One text brings in a professor’s student, and the other a hospital cleaner. Each figure lets the reader see
    right: what a policy would take away
    wrong:
      how a policy’s critics exaggerate: Both figures give the critics a real point.
      why a single case proves little: Both writers want the single case to count.
      how an exception swallows a rule: No one asks for an exception on the student’s behalf.
    hint: Ask what would happen to each person under the plan being discussed.
    why: A frictionless university would end struggles like the student’s, and the charge would cut the cleaner’s wages. Each writer gives a policy’s cost a human face.
