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
    ask: The attorney backs up one of the pamphlet’s points with personal experience. Which point?
    right: A small group can block change.
    wrong:
      The dead cannot know our needs.: The attorney finds the dead to be dependable allies.
      Old laws are revered merely for their age.: The attorney’s old law was nearly forgotten, not revered.
      Debts are unfairly passed to the young.: The attorney thinks that heirs should accept the debts.
    hints:
      - Look for the paragraph that begins “He is right.”
      - Ask what the attorney has learned from afternoons at the Senate.
    why: The attorney has seen “what a determined fraction can prevent,” which confirms the pamphlet’s point that a fraction may govern the rest.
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
      - Why does 1898 matter?
    why: The pamphleteer expects a good law to be “enacted afresh in an afternoon.” The attorney doubts that equal protection would have been renewed in 1898.
exercises:
  - id: e1
    passage:
      - g12-living
      - g12-heirs
    type: selection
    ask: Which of the pamphlet’s claims does the history of the amendment, as the attorney tells it, confirm?
    right: A law is easier to leave than to repeal.
    wrong:
      A good law will readily be passed again.: The attorney doubts that the amendment would have been renewed.
      Every law breeds a party that guards it.: The amendment lay nearly forgotten, with no one on watch.
      A law gains reverence as it grows old.: The pamphlet gives this as an opponent’s view, and the amendment was evaded as it aged.
    hint: Ask what kept the guarantee alive after the nation lost interest.
    why: The amendment survived because it was “tedious to remove.” The attorney accepts the pamphlet’s fact and draws the opposite lesson.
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
    hint: Reread the attorney’s last two paragraphs, noting what follows “He is right,” “Nor can I accept” and “I accept.”
    why: Both think that inherited freedom is at risk and that difficult repeal shelters privilege. Only the pamphleteer requires fresh enactment, and only the attorney says that heirs owe the debts.
  - id: e3
    passage:
      - g12-living
      - g12-heirs
    type: selection
    ask: Which of the pamphlet’s figures of speech does the attorney take over for a new purpose?
    right: The dead as allies
    wrong:
      The dead as distant rulers: The attorney never compares the dead to a government overseas.
      The living as tenants: The attorney speaks of a deed and an heir, which belong to owners.
      The living as prisoners: The attorney’s wall is a shelter, not a prison.
    hint: Find each figure in the pamphlet, and then look for an echo of it in the address.
    why: The pamphlet fears a fraction “in alliance with the dead.” The attorney calls the dead “more dependable allies than our neighbors,” turning a threat into a minority’s refuge.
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
    why: The tenant holds the farm “for a few harvests only,” which stresses how briefly each generation possesses the country.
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
    hint: Ask from whom each writer thinks a person needs protection.
    why: The attorney wants laws that “protect people from majorities,” and Whitlock shields a speaker from hostile citizens. Both see the public as a threat to rights.
  - id: e6
    passage:
      - g12-inaugural
      - g12-heirs
    type: selection
    ask: Which idea appears both in the address and in the essay’s account of Lincoln?
    right: Those who benefit take on an obligation.
    wrong:
      A text can mean more than its authors intended.: The attorney says so, but the essay finds Lincoln’s full meaning in his own argument.
      Mercy is safest when nobody feels innocent.: This belongs to the essay alone, since the attorney does not discuss mercy.
      Admiring a text can be a way of evading it.: That happened to the speech, but the amendment was nearly forgotten.
    hint: Several of these ideas appear in one text. Look for each in both.
    why: The North’s mills and banks profited, so it shares the guilt. Likewise, an heir “may not accept the silver and decline the mortgage.”
  - id: e7
    passage:
      - g12-living
      - g12-theseus
    type: selection
    ask: The ship essayist’s answer to the first objection casts doubt on which of the pamphleteer’s assumptions?
    right: That one term will suit every kind of law
    wrong:
      That a line can be drawn across a gradual change: The essayist approves of such a line at the start of adulthood.
      That a chosen rule can rest on good reasons: The essayist says that we have “excellent reasons” for some conventions.
      That a country remains itself as its people change: The answer to the first objection does not concern whether a nation survives.
    hint: Find the example of driving and voting. Then reread the pamphlet’s proposal.
    why: The essayist draws different lines for different purposes. The pamphleteer gives “every constitution, statute, and public debt” the same thirty years.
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
    why: The attorney says that men “who voted for justice at thirty were weary of it at fifty,” so a generation has no single lifelong opinion.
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
    ask: Each text describes a document that lost its force after the Civil War. How do the causes differ?
    right: The amendment was neglected; the speech was shortened.
    wrong:
      The amendment was praised into harmlessness; the speech was forgotten.: Check which document was admired and which was nearly forgotten.
      The amendment was narrowed by judges; the speech was attacked as vengeful.: The essay describes no attack on the speech in those years.
      The amendment was thought too vague; the speech was thought too religious.: Neither text reports these complaints.
    hint: Compare the deed in the attic with what the classroom readers printed.
    why: The amendment lay unused and “very nearly forgotten.” The speech was admired, but its conclusion was printed “without the rest.”
  - id: e11
    passage:
      - g12-living
      - g12-opinion
    type: selection
    ask: The pamphleteer regards the right of repeal as an empty option. Whitlock regards the fairground in the same way, because a speaker there would
    right: seldom be able to get a date
    wrong:
      have no one to listen to her: Whitlock grants that the fairground is well attended.
      be beyond her followers’ reach: It is four miles away, but buses go there.
      be left without protection: Whitlock grants that the fairground is safe.
    hint: Separate what Whitlock grants about the fairground from what follows “but.”
    why: The fairground is booked for “all but three days of the year.” Like repeal, it is available in theory and hardly ever in practice.
  - id: e12
    passage:
      - g12-living
      - g12-heirs
    type: selection
    ask: Which of the pamphleteer’s claims does the attorney neither grant nor dispute?
    right: That the loss of lenders would do little harm
    wrong:
      That silence under a law is not agreement: The attorney grants that “inertia is not consent.”
      That heirs neglect what they have not earned: The attorney accepts this diagnosis in the last paragraph.
      That children should be free of their parents’ debts: The attorney disputes this with the silver and the mortgage.
    hint: Go through the attorney’s last two paragraphs, and mark each point that gets an answer.
    why: The attorney argues that heirs owe old debts, but never takes up the claim that a nation could do without new loans.
  - id: e13
    passage:
      - g12-living
      - g12-heirs
    parts:
      - type: selection
        ask: The attorney’s “wall” concedes which point while resisting its conclusion?
        right: Permanence protects the undeserving.
        wrong:
          Permanence confines the young.: Nobody is said to be shut in by the wall.
          Permanence divides a people.: The attorney does not describe two camps with a wall between them.
          Permanence keeps out new knowledge.: The wall is not described as blocking anyone’s view.
      - type: selection
        ask: Why does the attorney still oppose demolition?
        right: The powerful would soon replace it.
        wrong:
          The powerful have never needed it.: The attorney admits that it shelters them.
          The weak helped to construct it.: The attorney says nothing about who built the wall.
          The weak have only just reached it.: The attorney does not say how long anyone has stood behind it.
    hint: Find the wall in the fourth paragraph. What is granted just before it, and what would happen without it?
    why: The wall “shelters whoever is behind it,” even the undeserving. But the strong would have “built themselves another by morning,” so only the weak would be left exposed.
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
