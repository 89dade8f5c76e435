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
    ask: How does the ledger complicate Nadia’s idea of her own independence?
    right: Her father had planned her departure.
    wrong:
      Her brother had pleaded her case.: The ledger records no plea from Emil.
      Her father secretly paid her way.: The ledger records no payment for her.
      Her brother’s tuition was spent on her.: Emil stayed because of their father’s back, not for lack of money.
    hints:
      - Read the entry for the year she left.
      - Compare it with what she had believed.
    why: She thought that leaving was her own idea, but he had asked a teacher to suggest it.
  - id: a2
    passage: g12-temperament
    type: selection
    ask: The poem presents fairness as
    right: a small loss borne by all
    wrong:
      a different gift for each need: Every fifth and every slice is treated alike.
      one person’s willing sacrifice: That is nearer the old tuning, and the wolf did not volunteer.
      a harmony that love makes perfect: Under the fair tuning, “Nothing is true.”
    hints:
      - Compare the two tunings.
      - What happens to each fifth now?
    why: Each fifth, like each child, gives up a little so that none is sacrificed.
exercises:
  - id: e1
    passage: g12-errata
    type: selection
    ask: How do regret and love interact in the poem?
    right: The speaker takes back much, but not the devotion.
    wrong:
      The speaker takes back the devotion, but not the blame.: The dedication stands.
      The speaker confesses in order to ask for a new start.: It is “too late to mend,” and no new start is asked for.
      The speaker hides the worst to spare the one still loved.: The corrections expose faults; none is said to be held back.
    hint: Which line is not corrected?
    why: Every self-flattering word is revised, but the dedication is left to stand.
  - id: e2
    passage: g12-reckoning
    type: selection
    ask: How are hope and action related in the poem?
    right: Hope gives the speaker a reason to put off acting.
    wrong:
      Hope gives the speaker the courage to act at last.: The number is still lying by the lamp.
      Acting too soon has cost the speaker all hope.: No call has been made, and the hope is intact.
      Acting each day keeps the speaker from hoping.: The nightly routine feeds the hope.
    hint: What might a “sighting” do to the chart?
    why: The imagined person is “almost home,” and a real call could destroy that picture.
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
    ask: How are loss and perception related in the story?
    right: He sees the picture freshly once he has nothing to defend.
    wrong:
      He sees the picture truly and so gives up his position.: He is dismissed first and notices afterward.
      He sees less in the picture once it loses its famous name.: He notices something new in it.
      He sees his own errors only when a rival points them out.: He makes the last discovery alone.
    hint: When does he notice what the woman is doing?
    why: Only after losing the post and the attribution does he see that she is putting the quince down.
  - id: e5
    passage: g12-interpreter
    type: selection
    ask: Jorun’s objection about the regiments sets Sabeth’s benevolence against
    right: the need for someone to be accountable
    wrong:
      the minister’s right to weigh a danger: He does not argue that the minister was denied a choice.
      the trust that future talks will require: He does not mention later negotiations.
      the soldiers’ claim to be protected: He mentions the regiments without pleading for their safety.
    hint: What can happen to a minister or a general?
    why: Officials can be dismissed or tried, but nobody will make Sabeth “answer for it.”
  - id: e6
    passage: g12-orchard
    type: selection
    ask: Emil’s reason for removing a healthy branch suggests that
    right: those who grow too close may harm each other
    wrong:
      one person’s success may cost another a chance: Neither branch is said to thrive at the other’s expense.
      the most dependable may be asked to bear too much: The branch is not overloaded.
      a life may be forced in the wrong direction: The branch has not been trained or bent.
    hint: What would happen if the branch stayed?
    why: Two limbs “so near together would rub each other raw.”
  - id: e7
    passage: g12-temperament
    type: selection
    ask: What do the lines about the mother’s brothers add to the poem’s view of fairness?
    right: An unequal system can give some people a finer result.
    wrong:
      An unequal system can harm even the people it favors.: No harm to the boys is shown.
      An unequal system can be repaired by those it favors.: The boys repair nothing.
      An unequal system can pass unnoticed by its victim.: She has “heard it done both ways.”
    hint: Match the boys to something in the old way of tuning.
    why: The boys “sang like angels,” like the few perfect keys, so equal shares involve a real loss.
  - id: e8
    passage: g12-interpreter
    type: selection
    ask: Sabeth defends a peace that rests on doubtful words by suggesting that
    right: acting on a belief can make it hold
    wrong:
      even a short pause saves some lives: She expects the peace to last, not merely to interrupt the fighting.
      tired enemies need only an excuse: She does not describe either side as weary.
      exact words are soon forgotten anyway: She says that people avoid checking, not that they forget.
    hint: What does she say of most such agreements?
    why: People behave “as though it had been said” until checking becomes embarrassing.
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
    ask: Miss Oyelaran’s view of the picture after her report suggests that
    right: a museum should display its mistakes
    wrong:
      merit need not depend on a name: She does not rest her case on the picture’s merit.
      close testing can deepen affection: She says nothing about growing fond of it.
      a picture belongs to those who love it: She makes no claim about who owns it.
    hint: Why does she oppose storage?
    why: She says that “visitors should see where a museum has gone wrong.”
  - id: e11
    passage: g12-reckoning
    type: selection
    ask: The speaker’s remark about keeping logs connects diligence with
    right: secrecy
    wrong:
      impatience: The line shows no haste.
      penance: The logs are not presented as a punishment.
      pride: The speaker puts the logs away instead of showing them off.
    hint: What is done with the logs?
    why: The speaker keeps the logs carefully and locks them “from the crew.”
  - id: e12
    passage:
      - g12-orchard
      - g12-temperament
    type: selection
    ask: Both works suggest that
    right: learning what a relative lost can change an old judgment
    wrong:
      parents tend to repeat the injustices that they once suffered: The mother does the opposite of what was done to her.
      an unequal division may be the most loving one: The poem honors equal shares.
      those who leave home understand it better than those who stay: Nadia, who left, knew least.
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
      admits fault without naming any particulars: He gives many particulars and admits no fault.
      confesses in order to be admired for confessing: He denies wrongdoing to the end.
      gives up his attachment along with his error: He still visits the picture on Tuesdays.
    hint: Compare “Is mine” with “It is curious.”
    why: He sees the quince anew but treats his mistake as a curiosity.
  - id: e14
    passage:
      - g12-reckoning
      - g12-interpreter
    type: selection
    ask: The speaker and Sabeth both
    right: leave a question unasked and rely on a guess
    wrong:
      soften the truth to spare someone else: The speaker reports to no one and is the only one comforted.
      trust a method without seeing its risks: The speaker quotes the warnings, and Sabeth grants the other meaning.
      pass to another a choice they cannot face: The speaker hands the choice to no one.
    hint: Test each choice against the poem, then against the scene.
    why: One will not call, and the other would not ask.
allow: [ Odile, tunings ]
