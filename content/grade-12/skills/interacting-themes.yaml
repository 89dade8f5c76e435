id: g12-interacting-themes
name: Analyze how themes complicate each other
strand: reading
chapter: Literature in Depth
order: 7
standards:
  - RL.11-12.2
  - RL.11-12.10
demo:
  - tell: Mature works set one theme against another.
    show: Odile forgave every debt, and so no one in town could look her in the eye.
  - tell: State each theme as a claim.
    show: Generosity frees. Generosity humiliates.
  - tell: "Then name the relation: cause, limit or reversal."
    show: She forgave, and so…
    reveal:
      How do the themes interact?: The act that frees her neighbors also lowers them.
assisted:
  - id: a1
    passage: g12-orchard
    type: selection
    ask: How does the ledger complicate Nadia’s idea of independence?
    right: Her freedom had a cost that Emil bore.
    wrong:
      Her father had secretly paid her way.: No payment appears.
      Her leaving was her father’s own plan.: He only records it.
      Her career had first been Emil’s idea.: His field was his own.
    hints:
      - Read the entries in order.
      - Who was left when the father’s back failed?
    why: With her gone, Emil gave up engineering.
  - id: a2
    passage: g12-temperament
    type: selection
    ask: The poem presents fairness as
    right: a small loss borne by all
    wrong:
      a reward for long patience: Nobody is repaid.
      an ideal spoiled by poor tools: The wood is not at fault.
      a debt owed to the eldest: No restitution is proposed.
    hints:
      - Compare the two tunings.
      - What happens to each fifth now?
    why: Each fifth, like each child, gives up a little so that none is sacrificed.
exercises:
  - id: e1
    passage: g12-errata
    type: selection
    ask: How do regret and love interact?
    right: The speaker retracts much but not the devotion.
    wrong:
      Regret shows that the love had been pretended.: One line is allowed to stand.
      Love persuades the speaker to conceal the faults.: The faults are listed.
      Confession wins back the person who was lost.: No reply is given.
    hint: What escapes correction?
    why: The dedication survives a catalog of retractions.
  - id: e2
    passage: g12-reckoning
    type: selection
    ask: In the poem, hope
    right: obstructs the reunion it imagines
    wrong:
      fades as the records accumulate: The imagined figure grows kinder.
      revives after an unanswered call: No call is made.
      depends on forgetting the quarrel: The quarrel is the starting point.
    hint: Why is the number unused?
    why: The speaker protects an imagined reconciliation by avoiding a real one.
  - id: e3
    type: pairing
    ask: Match each work with its central tension.
    text: |-
      Three plots, in brief.

      A: A judge spares a friend and cannot sleep.

      B: An exile prospers and forgets her first language.

      C: A son tends his father and loses his own youth.
    pairs:
      A: Loyalty against integrity
      B: Success against belonging
      C: Duty against self-fulfillment
    hint: Name what each figure gains and loses.
    why: The judge trades integrity, the exile belonging, and the son his own prospects.
  - id: e4
    passage: g12-curator
    type: selection
    ask: How are loss and perception related?
    right: Losing his stake in the picture lets him see it.
    wrong:
      Seeing the picture clearly prompts him to resign.: He is removed before he sees it.
      Losing his post makes him despise the picture.: He visits weekly.
      Studying the picture restores his old confidence.: It contradicts his books.
    hint: When does he notice the gesture?
    why: Only after the attribution falls does he see what the woman is doing.
  - id: e5
    passage: g12-interpreter
    type: selection
    ask: Jorun’s strongest objection sets Sabeth’s benevolence against
    right: another person’s right to judge a risk
    wrong:
      the profession’s reputation for secrecy: Secrecy is not raised.
      the dead soldiers’ claim to be avenged: He seeks no vengeance.
      an apprentice’s need for a good example: His longest speech is not about himself.
    hint: Read “She was entitled to be frightened.”
    why: By softening the words, Sabeth took a decision that belonged to the minister.
  - id: e6
    passage: g12-orchard
    type: selection
    ask: The removal of a healthy branch suggests that
    right: one life may thrive by overshadowing another
    wrong:
      old injuries must be cut out before they spread: The branch is sound.
      an inheritance is weakened by being divided: Division is not Emil’s reason.
      resentment destroys the things it most values: The cut has a constructive purpose.
    hint: Attend to Emil’s explanation.
    why: The shaded branch, like Emil, never had its chance.
  - id: e7
    passage: g12-temperament
    type: selection
    ask: “Sang like angels” complicates the poem by conceding that
    right: the unjust arrangement produced real beauty
    wrong:
      the mother exaggerates her early hardships: Her hardship is not doubted.
      the brothers were unaware of their advantage: Their awareness is not addressed.
      talent can flourish without any schooling: They went to college.
    hint: Which keys do the boys resemble?
    why: Like the pure keys, they flourished because one member took all the loss.
  - id: e8
    passage: g12-interpreter
    type: selection
    ask: “People behave for a while as though it had been said” proposes that
    right: a fiction can create the trust it feigns
    wrong:
      treaties outlast the memory of their causes: Her point is conduct, not forgetting.
      diplomats prefer lying to admitting ignorance: She describes what follows agreement.
      written records gradually displace spoken ones: She says people stop checking.
    hint: What does the pretense eventually become?
    why: Acting as if there were goodwill can make the peace real.
  - id: e9
    passage: g12-errata
    parts:
      - type: selection
        ask: The turn from printer to copy joins the theme of error to that of
        right: responsibility
        wrong:
          mortality: The failing lamp is a discarded excuse.
          reputation: Public opinion is not weighed.
          forgiveness: None is granted there.
      - type: selection
        ask: Which words best support that answer?
        right: “the scrawl / Is mine”
        wrong:
          “his battered type”: This is the old excuse.
          “bound, and sold”: This shows finality.
          “Reader, let it stand”: This concerns what was right.
    hint: Who is blamed before and after “But”?
    why: The speaker finds that the faults were in the manuscript.
  - id: e10
    passage: g12-curator
    type: selection
    ask: Miss Oyelaran’s defense of the picture suggests that
    right: a work’s merit can outlive its pedigree
    wrong:
      scientific findings should yield to taste: She retracts nothing.
      a famous name sharpens a viewer’s attention: She praises an unknown hand.
      loyalty to a mentor can outweigh honesty: She defends the painting, not him.
    hint: Whom does she compare with Verhulde?
    why: The person who ruined the attribution values the painting for itself.
  - id: e11
    passage: g12-reckoning
    type: selection
    ask: “I have kept good logs” connects diligence with
    right: self-deception, since care cannot verify a guess
    wrong:
      penance, since the entries list the speaker’s faults: They track the other person.
      resentment, since the entries preserve each insult: They soften the past.
      recovery, since routine has displaced the longing: The routine feeds it.
    hint: Read the manuals’ warning.
    why: Ships strike “with all their figures neat.”
  - id: e12
    passage:
      - g12-orchard
      - g12-temperament
    type: selection
    ask: Both works suggest that
    right: a relative’s unseen sacrifice can alter how one reads the past
    wrong:
      parents tend to repeat the injustices that they once suffered: The mother does the reverse.
      equal shares are the surest remedy for an old family grievance: The story offers no such remedy.
      those who leave home understand it better than those who stay: Nadia understood less.
    hint: What do Nadia and the speaker each revise?
    why: Each reconsiders a long-held view in light of what a relative gave up.
  - id: e13
    passage:
      - g12-errata
      - g12-curator
    type: selection
    ask: Unlike the poem’s speaker, the curator
    right: corrects his reading without admitting fault
    wrong:
      admits fault without naming any particulars: He admits none.
      blames a craftsman and then withdraws the charge: That is the speaker’s course.
      abandons his attachment along with his error: He keeps visiting.
    hint: Compare “Is mine” with “It is curious.”
    why: He sees the quince anew but treats his mistake as a curiosity.
  - id: e14
    passage:
      - g12-reckoning
      - g12-interpreter
    type: selection
    ask: The speaker and Sabeth both
    right: avoid a question that could end a hopeful reading
    wrong:
      misreport words to spare a third person’s feelings: The speaker reports to nobody.
      trust a method whose dangers they have not grasped: Both see the danger.
      discover that a generous guess was in fact correct: Neither finds out.
    hint: What could each simply do to find out?
    why: One will not call, and the other would not ask.
allow: [Odile, tunings]
