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
    right: a famous name can discourage doubters
    wrong:
      success can make a method too tempting: He does reuse his method, but the writer’s comment concerns how others responded.
      a revered law can seem beyond question: The writer does not say that awe of the law kept the error alive.
      a search can find whatever it expects: The writer reports no false sightings.
    hints:
      - Read the first paragraph’s last sentence.
      - How did the first case help the second to survive?
    why: Vulcan was “sheltered by its sponsor’s reputation,” since few dared to contradict the man who had found Neptune.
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
    right: sense that events had outrun plans
    wrong:
      refusal to indulge the victors: The crowd’s hopes come up earlier, and the grammar is tied to a different point.
      wish to leave enemies a way back: The writer does not say how the enemy would hear the clause.
      reluctance to take personal credit: His silence about himself is a separate observation.
    hint: What does Lincoln make the subject of his clause, and what does the writer take that to imply?
    why: With the war as its subject, the clause suggests that it “arrived on business of its own, whatever either side intended.”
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
    ask: The review’s last sentence sends playgoers to the moments at which each production is
    right: least sure of its own idea
    wrong:
      most moving to its audience: The working lights and the hush are the moving moments, and the ending recalls neither.
      most like the other in tone: The reviewer never says that the two productions come to feel alike.
      least bound by stage tradition: The ending does not return to the traditionalists’ complaint.
    hint: Find where the scenery and the drums were first mentioned.
    why: Moving scenery and drums are how the two directors muffle lines that do not fit their ideas. The ending tells us to “listen hardest” at just those moments.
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
    why: The suspicion “helps to explain why a number of honest researchers bristled.”
  - id: e9
    passage: g12-heirs
    type: selection
    ask: The attorney’s image of the deed stresses that the amendment
    right: was useless without a claimant
    wrong:
      grew more valuable with age: The deed gains nothing by lying in the attic.
      was hidden by its enemies: The amendment was evaded and nearly forgotten, but nobody is said to have hidden it.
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
        right: It grants the danger but offers another cure.
        wrong:
          It grants the danger but names another cause.: The attorney accepts the diagnosis, cause and all.
          It grants the danger but thinks it worth risking.: The attorney does not think that we must simply live with it.
          It grants the danger but says that it has passed.: The attorney says that plenty of work is left.
      - type: selection
        ask: Which evidence carries that move?
        right: A protest by students
        wrong:
          A hearing before senators: The Senate committees show how a few can block change, which is an earlier point.
          A ruling by judges: The paragraph cites no court decision.
          A remark by a client: Clients are mentioned earlier, and none is quoted.
    hint: Put the medical metaphor into plain words, and read the example that follows it.
    why: The attorney agrees that heirs may neglect their freedom but disputes “the prescription.” The students at the lunch counters became founders by enforcing an old promise, without any new constitution.
  - id: e14
    passage:
      - g12-memo
      - g12-congestion
    type: selection
    ask: Both texts bring in “families.” For what purpose does each do so?
    right: The first, to share the blame for a plan; the second, to question a result
    wrong:
      The first, to share the blame for a plan; the second, to show a plan’s cost: The families in the second text were hurt by fuel prices, not by the charge.
      The first, to show who resists a plan; the second, to question a result: The families in the first text resist nothing. They are getting what they asked for.
      The first, to show who resists a plan; the second, to show a plan’s cost: The first text’s families pay willingly, and the second’s were not stopped by the charge.
    hint: Find the word in each text, and ask what the argument would lose without those families.
    why: The office says that it has only taken families “at their word,” which spreads the blame. The essay’s families quit driving because of fuel prices, so the charge cannot claim the whole decline.
