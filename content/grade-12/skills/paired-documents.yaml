id: g12-paired-documents
name: Compare historic arguments and their heirs
strand: reading
chapter: Texts in Conversation
order: 29
standards:
  - RI.11-12.9
demo:
  - tell: State each writer’s claim and the reason for it.
    show: |-
      A: Juries guard liberty because they are ordinary.

      B: Juries endanger it because they share ordinary prejudice.
  - tell: Find the shared premise before the dispute.
    show: "Both: juries reflect the community."
  - tell: Predict a reply from a writer’s own principles.
    show: A judge overrules a biased jury.
    reveal:
      Who is likelier to approve?: B, who fears the community’s prejudice.
assisted:
  - id: a1
    passage:
      - g12-living
      - g12-heirs
    type: selection
    ask: Both writers accept that
    right: a law’s survival does not prove approval
    wrong:
      public debts should lapse with their makers: The attorney keeps the mortgage.
      good laws are readily enacted a second time: The attorney denies it.
      old laws deserve reverence for their age: Neither is reverent.
    hints:
      - Look for “He is right.”
      - Compare the pamphlet on silence.
    why: Both deny that inertia is consent.
  - id: a2
    passage:
      - g12-living
      - g12-heirs
    type: selection
    ask: The writers differ most over whether
    right: majorities can be trusted to renew just laws
    wrong:
      posterity will be wiser than its ancestors: Neither claims so.
      inherited liberty is liable to be neglected: Both think so.
      small factions are able to obstruct reform: Both think so.
    hints:
      - Eliminate what the attorney concedes.
      - Why does 1888 matter?
    why: One expects renewal in an afternoon; the other expects abandonment.
exercises:
  - id: e1
    passage:
      - g12-living
      - g12-heirs
    type: selection
    ask: Which claim does the example of 1888 directly challenge?
    right: Only a bad law “has need of being ancient.”
    wrong:
      Every law “breeds a party that lives by it.”: The attorney grants entrenchment.
      Posterity will know “where the shoe pinches.”: Knowledge is not what failed.
      Nations purchase war “upon credit.”: Debt is a separate dispute.
    hint: What kept the guarantee alive?
    why: A good law survived only because it was hard to remove.
  - id: e2
    passage:
      - g12-living
      - g12-heirs
    type: text_drag_and_sort
    ask: Who holds each view?
    groups:
      Pamphleteer:
        - Founding requires a fresh enactment.
      Attorney:
        - Benefits received carry obligations.
      Both:
        - Merely inherited freedom is at risk.
        - Difficult repeal protects privilege.
    hint: Track the attorney’s concessions.
    why: They share two diagnoses but part over debts and fresh starts.
  - id: e3
    passage:
      - g12-living
      - g12-heirs
    type: selection
    ask: How does the attorney transform the “alliance with the dead”?
    right: A threat to the majority becomes a refuge for a minority.
    wrong:
      A legal doctrine becomes a matter of family feeling.: Sentiment is disclaimed.
      A lasting danger becomes a merely temporary nuisance.: It becomes a good.
      A charge against lenders becomes one against senators.: It was not aimed at lenders.
    hint: Find “dependable allies.”
    why: The same alliance that frustrates majorities protects the vulnerable.
  - id: e4
    passage:
      - g12-living
      - g12-heirs
    type: selection
    ask: The writers’ property images differ in that the attorney’s stresses
    right: what successors owe for what they receive
    wrong:
      what occupants owe to those who come next: That is the tenant image.
      how quickly an unearned fortune is spent: That is the pamphlet’s close.
      how unfairly land was first distributed: Neither image says so.
    hint: Compare the farm and the silver.
    why: The tenant has duties to the future; the heir takes on obligations from the past.
  - id: e5
    passage:
      - g12-heirs
      - g12-opinion
    type: selection
    ask: The attorney and Justice Whitlock share a concern that
    right: popular hostility may set the limits of a right
    wrong:
      local budgets may be strained by court orders: That is Amadi’s worry.
      officials may lie about their real motives: Whitlock assumes sincerity.
      old texts may be too vague to be enforced: Neither says so.
    hint: From whom does each protect people?
    why: Both would shield individuals from their neighbors.
  - id: e6
    passage:
      - g12-inaugural
      - g12-heirs
    type: selection
    ask: Lincoln, as described, and the attorney both hold that
    right: profiting from the past entails answering for it
    wrong:
      a nation’s shame tends to deepen as time passes: The attorney says it wore off.
      reconciliation requires silence about causes: Lincoln names the cause.
      the courts are the surest agents of justice: Lincoln’s speech does not discuss courts.
    hint: Compare mills and banks with roads and harbors.
    why: Each ties an obligation to benefits received.
  - id: e7
    passage:
      - g12-living
      - g12-theseus
    type: selection
    ask: How would the essayist on ships approach the pamphlet’s division of a people into generations?
    right: By asking what purpose that division serves
    wrong:
      By counting how many original members remain: That favors material alone.
      By insisting that continuous history decides: Neither criterion is privileged.
      By denying that any line could be reasonable: Conventions can be reasoned.
    hint: What do decisions “answer to”?
    why: Where replacement is gradual, the essayist lets purposes decide identity.
  - id: e8
    passage:
      - g12-living
      - g12-heirs
    type: selection
    ask: “Arriving on Monday and departing on Friday” mocks the pamphlet’s
    right: treatment of a generation as one unit
    wrong:
      estimate of how quickly laws can pass: That is the “afternoon.”
      reliance on outdated mortality figures: The figures are not checked.
      indifference to the needs of laborers: Work is not meant.
    hint: Read the whole sentence.
    why: Real generations overlap and disagree within themselves.
  - id: e9
    passage:
      - g12-living
      - g12-inaugural
    type: selection
    ask: Which idea attributed to Lincoln would the pamphleteer find hardest to accept?
    right: A people may owe for wrongs accumulated before its time.
    wrong:
      A leader should hesitate to claim divine approval.: Nothing in the pamphlet opposes this.
      A war may prove costlier than its makers expected.: He distrusts war.
      A speech may be unpopular at first and still endure.: He welcomes leaving reasons.
    hint: What does he deny that fathers can pass on?
    why: He rejects inherited debts, and Lincoln contemplates repaying long-accumulated ones.
  - id: e10
    passage:
      - g12-heirs
      - g12-inaugural
    type: selection
    ask: In both texts, the decades after the Civil War are a time when
    right: a demanding text was kept but its demands were dodged
    wrong:
      a forgotten text was recovered and strictly enforced: Enforcement comes much later.
      a divisive text was formally withdrawn to secure peace: Neither was withdrawn.
      an obscure text was rewritten to suit a new majority: The words stayed.
    hint: Compare the fates of speech and amendment.
    why: The speech was selectively admired and the amendment evaded.
  - id: e11
    passage:
      - g12-living
      - g12-opinion
    type: selection
    ask: The pamphleteer on repeal and Whitlock on the fairground both argue that
    right: a formal option may be practically empty
    wrong:
      a small burden may be fairly imposed on all: Only Whitlock says so.
      a vigilant minority deserves its influence: The pamphleteer resents it.
      a right lapses when it is not exercised: Neither says so.
    hint: Each answers “but you are free to…”
    why: Being allowed to repeal, or to speak in a field, is not a real opportunity.
  - id: e12
    passage:
      - g12-living
      - g12-heirs
    type: selection
    ask: Which reform best answers both writers’ chief fears?
    right: Entrench basic rights and let ordinary statutes lapse.
    wrong:
      Entrench ordinary statutes and let basic rights lapse.: This alarms both.
      Let every law lapse, but after forty years.: Rights would still face renewal.
      Keep every law, but require unanimity for repeal.: This deepens the dead’s rule.
    hint: Which laws does the attorney most need permanent?
    why: It protects minorities while freeing the living from most old commands.
  - id: e13
    passage:
      - g12-living
      - g12-heirs
    parts:
      - type: selection
        ask: The attorney’s “wall” concedes which point while resisting its conclusion?
        right: Permanence protects the undeserving.
        wrong:
          Veneration is necessary to government.: Neither asserts it.
          Borrowing encourages needless wars.: The wall is not about credit.
          The dead are unable to hear petitions.: The wall is about shelter.
      - type: selection
        ask: Why does the attorney still oppose demolition?
        right: The powerful have other protections.
        wrong:
          The powerful would rebuild it at once.: Rebuilding is not predicted.
          The weak helped to construct it.: Its builders are not the reason.
          The weak have grown attached to it.: The reason is not sentiment.
    hint: Who has “other houses”?
    why: Entrenchment shelters privilege, but the weak depend on it more.
  - id: e14
    passage:
      - g12-living
      - g12-heirs
    type: selection
    ask: “Leave them our reasons in abundance, and our commands not at all.” The attorney would most likely reply that
    right: reasons alone cannot be enforced against the unwilling
    wrong:
      the founders’ reasons were better than their commands: The attorney prizes the binding words.
      later generations have no interest in old reasons: The proposal still attracts the young.
      commands are obeyed only when their authors are sincere: Half-meant words were enforced.
    hint: What could be brought into court?
    why: The amendment helped because it remained law when persuasion had failed.
