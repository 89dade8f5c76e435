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
      each generation must draft a charter to value one: The attorney says that founders need no blank sheet.
      a just law will find defenders in every age: The attorney doubts that the guarantee would have been renewed.
      the dead are owed gratitude but not obedience: The attorney enforces their law.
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
    right: a good law can count on being passed again
    wrong:
      silence under a law amounts to consent: Both say that it does not.
      inherited liberty is liable to be neglected: The attorney accepts this diagnosis.
      lasting laws give shelter to the privileged: The attorney concedes that they do.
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
      Posterity will not be “wiser than ourselves.”: A generation that lost its sense of shame is no evidence against this.
      Repeal is not “as easy as acquiescence.”: 'The example confirms this: the guarantee was tedious to remove.'
      A “fraction of the living” may govern the rest.: The attorney grants what a determined fraction can do.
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
        - Inherited benefits carry inherited debts.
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
    ask: Both writers imagine some of the living allied with the dead. How does the attorney change the idea?
    right: The alliance now protects the weak.
    wrong:
      The alliance now burdens the unborn.: Burdens on posterity are the pamphleteer’s worry.
      The alliance now includes the majority.: It is a defense against majorities.
      The alliance now proves to be unreliable.: The dead are called “more dependable.”
    hint: Who, in the address, has “dependable allies”?
    why: What the pamphlet fears as rule by a fraction becomes a minority’s refuge from its neighbors.
  - id: e4
    passage:
      - g12-living
      - g12-heirs
    type: selection
    ask: Each writer uses an image of property. The attorney’s stresses an heir’s debts. What does the pamphleteer’s tenant stress?
    right: The shortness of possession
    wrong:
      A duty not to use things up: The tenant is given no duty to the soil.
      A right to try new methods: The tenant’s methods are not discussed.
      The claim earned by labor: The tenant’s labor is not said to earn anything.
    hint: Read what is said about the lease.
    why: The tenant holds the farm “for a few harvests only.”
  - id: e5
    passage:
      - g12-heirs
      - g12-opinion
    type: selection
    ask: The attorney and Justice Whitlock share a concern that
    right: the public may be the chief threat to a right
    wrong:
      officials may hide bias behind neutral rules: Whitlock does not question the chief’s sincerity.
      a right may be lost through long disuse: Whitlock does not discuss disuse, and the attorney’s right survived it.
      judges may ignore what a right costs: That is Justice Amadi’s complaint.
    hint: From whom does each protect people?
    why: Both would shield individuals from their neighbors.
  - id: e6
    passage:
      - g12-inaugural
      - g12-heirs
    type: selection
    ask: Lincoln, as described, and the attorney would both fault someone who
    right: kept an old gain and denied owing anything for it
    wrong:
      forgave an old enemy who had shown no remorse: Lincoln urges charity without setting that condition.
      invoked an old text whose authors were insincere: The attorney praises students for doing so.
      blamed an old wrong more on one side than another: For Lincoln, shared guilt is not equal guilt.
    hint: Set the mills and banks beside the roads and harbors.
    why: The North’s profit makes it share the guilt, and an heir who takes the silver takes the mortgage.
  - id: e7
    passage:
      - g12-living
      - g12-theseus
    type: selection
    ask: Which step in the pamphlet is most like the ship essayist’s own example of a sound convention?
    right: Fixing on the twentieth year
    wrong:
      Appealing to the recent war: That invokes a shared principle; it draws no line.
      Dismissing the fears of lenders: That weighs a consequence; it draws no line.
      Comparing a citizen to a prisoner: That tests the meaning of consent; it draws no line.
    hint: Find the essayist’s answer to the first objection.
    why: Like the age of majority, the term is a chosen line with a reason behind it, here the tables of mortality.
  - id: e8
    passage:
      - g12-living
      - g12-heirs
    type: selection
    ask: Against the pamphlet’s picture of a generation, the attorney objects chiefly that its members
    right: change their minds as they age
    wrong:
      want different things from one another: The objection concerns the same people at different times.
      do not arrive and depart together: The attorney does not discuss overlapping lifetimes.
      are not all permitted to vote: The objection is about those who did vote.
    hint: Find what follows “as though it were a single person.”
    why: Men “who voted for justice at thirty were weary of it at fifty.”
  - id: e9
    passage:
      - g12-living
      - g12-inaugural
    type: selection
    ask: The pamphlet’s reasoning is most at odds with which reading of Lincoln’s speech?
    right: The one held in Douglass’s tradition
    wrong:
      The one favored during reconciliation: That reading lets the past go, which would suit the pamphleteer.
      The one that sees a politician’s caution: This concerns Lincoln’s motive, not what one age owes for another.
      The one that sees a believer’s humility: The pamphlet takes no position on divine endorsement.
    hint: Recall what the pamphlet wants to expire. Then see how each group reads the speech.
    why: Douglass’s tradition reads the address as “a statement of debt,” and the pamphlet denies that debts pass between generations.
  - id: e10
    passage:
      - g12-heirs
      - g12-inaugural
    type: selection
    ask: In both texts, what happened to a demanding document in the decades after the Civil War?
    right: It was kept, but its force was avoided.
    wrong:
      It was attacked, but its defenders prevailed.: Neither text describes an open contest won in those years.
      It was praised, but chiefly by Black readers.: The speech was widely admired, and the amendment was nearly forgotten.
      It was misread, but the courts corrected this.: No court rules on the speech, and the amendment waited much longer.
    hint: Compare the attic with the “detachable” conclusion.
    why: The amendment stayed in place but was “evaded”; the speech was admired with its hardest paragraph left out.
  - id: e11
    passage:
      - g12-living
      - g12-opinion
    type: selection
    ask: The pamphleteer on repeal and Whitlock on the fairground both regard a formal option as empty. What empties it in each case?
    right: Organized resistance; lack of transport
    wrong:
      Organized resistance; lack of listeners: Whitlock says that the fairground’s crowds are ample.
      Force of habit; lack of listeners: The pamphlet blames more than habit, and the fairground has crowds.
      Force of habit; lack of transport: The pamphlet blames an interested party rather than habit.
    hint: Find the obstacle in each text.
    why: A vigilant party blocks repeal, and no bus goes to the fairground.
  - id: e12
    passage:
      - g12-living
      - g12-heirs
    type: selection
    ask: Which reform best answers both writers’ chief fears?
    right: Make equal rights permanent and let other laws lapse.
    wrong:
      Make public debts permanent and let other laws lapse.: Minority rights would still come up for renewal.
      Let all laws lapse, with renewal by a simple majority.: A majority is just what the attorney fears.
      Keep all laws, with a public review every twenty years.: Review without expiry leaves the inertia that the pamphleteer fears.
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
          The dead are unable to learn anything new.: The wall is about shelter.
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
    ask: “Leave them our reasons in abundance, and our commands not at all.” The attorney would most likely reply that reasons alone
    right: persuade too slowly for the injured
    wrong:
      cannot be enforced by a judge: The attorney grants that argument might work without a judge.
      are forgotten sooner than laws: The attorney says that the law itself was nearly forgotten.
      can be twisted to any purpose: It is the law that the attorney says was misconstrued.
    hint: What does the attorney say about argument?
    why: Argument may work in a century, but “my clients need relief this year.”
