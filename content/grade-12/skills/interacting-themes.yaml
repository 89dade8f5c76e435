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
    right: It shows that her brother bore the cost of it.
    wrong:
      It shows that her father quietly paid for it.: No payment to her is recorded.
      It shows that her father had planned for it.: He notes her going as he notes a frost.
      It shows that her brother had argued for it.: His opinion is not recorded.
    hints:
    - Read the three family entries in order.
    - What had she “always thought” about leaving?
    why: She believed that she left at nobody’s expense, but with her gone Emil gave up engineering to stay.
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
    ask: Jorun’s strongest objection sets Sabeth’s benevolence against
    right: the minister’s right to weigh a danger
    wrong:
      the general’s right to be quoted exactly: Jorun’s concern is for the listener, not the speaker.
      the river people’s right to be consulted: It is Sabeth who brings them up.
      his own duty to sign a truthful record: He raises this last, as a predicament, not as his case against her.
    hint: Find his longest speech.
    why: “It was her country, and her risk, and you took it for her.”
  - id: e6
    passage: g12-orchard
    type: selection
    ask: The removal of a healthy branch suggests that
    right: one person’s success may cost another a chance
    wrong:
      a living thing grows stronger for being wounded: The cut is made for a different branch’s sake.
      too much fruitfulness may exhaust its source: The trouble is shade, not overbearing.
      love and resentment may both destroy without a reason: Emil gives a sound reason for the cut.
    hint: Attend to Emil’s explanation.
    why: The shaded branch, like Emil, never had its chance.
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
      leaders seldom mean what they say: She speaks of how people behave afterward, not of leaders’ sincerity.
      a later treaty can correct the wording: She expects that nobody will check.
      both sides are too weary to fight again: Weariness is never mentioned.
    hint: Read her reply that begins “Most of them do.”
    why: People behave as though it had been said until it is embarrassing to check, so the fiction creates real trust.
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
    right: a work’s merit need not depend on its maker’s name
    wrong:
      a work’s appeal cannot excuse a lie about its origin: She wants the label right, but she speaks up for the picture.
      a work’s flaws become plain once its fame is gone: She points to a strength, not a flaw.
      a work’s history can be of more interest than its art: What she praises is the painting of the hand.
    hint: Read what she is said to have told the museum about storage.
    why: She discredits the attribution, yet says that the unknown painter understood tiredness better than Verhulde.
  - id: e11
    passage: g12-reckoning
    type: selection
    ask: “I have kept good logs” connects diligence with
    right: self-deception, since the entries are all guesses
    wrong:
      penance, since the entries list the speaker’s faults: The entries track the other person’s imagined progress.
      resentment, since the entries preserve each insult: Each night’s entry makes the other person kinder.
      fidelity, since the entries have proved accurate: Nothing has been checked by a sighting.
    hint: Read the manuals’ warning.
    why: Ships strike “with all their figures neat.”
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
    right: avoid asking what they could find out
    wrong:
      soften the truth to spare someone else: The speaker reports to no one and is the only one comforted.
      trust a method without seeing its risks: The speaker quotes the warnings, and Sabeth grants the other meaning.
      pass to another a choice they cannot face: The speaker hands the choice to no one.
    hint: What could each simply do to find out?
    why: One will not call, and the other would not ask.
allow: [Odile, tunings]
