id: g12-information-flow
name: Order information for flow and emphasis
strand: language
chapter: Mastering the Sentence
order: 2
standards:
  - L.11-12.3.a
demo:
  - tell: Begin with what the reader knows and end with what is new.
    show: The town had one bridge. **That bridge** was owned by **a miser**.
  - tell: A cleft sentence singles out one element for contrast.
    show: |-
      It was **the delay** that ruined them.

      What ruined them was **the delay**.
  - tell: Choose by context. A passive is right when it keeps the known topic first.
    show: We found a letter. It had been signed by the queen.
    reveal:
      Why the passive?: It starts with the letter and saves the surprise.
assisted:
  - id: a1
    type: selection
    ask: Which next sentence best moves from known to new?
    text: Coral depends on algae.
    right: These algae are expelled when seas warm.
    wrong:
      Warming seas cause expulsion of these algae.: The new cause comes first.
      Expulsion, when seas warm, befalls the algae.: The link comes last.
      It is warming seas that expel these algae.: It opens on the new.
    hints:
      - What has just been introduced?
      - Look for it in the subject.
    why: The known algae lead into the new fact.
  - id: a2
    type: selection
    ask: Which best corrects the mistaken belief?
    text: Everyone assumes that the editor cut the chapter in May.
    right: It was the author who cut it.
    wrong:
      It was the chapter that was cut.: That is already believed.
      It was in May that it was cut.: That is already believed.
      What the editor did was cut it.: That confirms the belief.
    hints:
      - A cleft spotlights one element.
      - Which spotlight holds something different?
    why: The cleft replaces “editor” with “author.”
exercises:
  - id: e1
    type: selection
    ask: Which question does this sentence most naturally answer?
    text: What the survey overlooked was rent.
    right: What did the survey miss?
    wrong:
      Which survey overlooked rent?: The survey is given.
      Was any survey conducted?: That is presupposed.
      Why was rent overlooked?: No reason appears.
    hint: The what-clause holds the known part.
    why: The omission is assumed; “rent” is the news.
  - id: e2
    type: ordering
    ask: Order the sentences so that each begins with known information.
    order:
      - The valley’s wealth came from silk.
      - The silk was spun by a single species of caterpillar.
      - That caterpillar was vulnerable to a parasite.
      - The parasite arrived in a merchant’s crate.
    hint: Link each ending to an opening.
    why: Each sentence takes up the last one’s new term.
  - id: e3
    type: selection
    ask: Which version puts the most stress on the cost?
    right: The tunnel opened on time, but it cost forty lives.
    wrong:
      Though it cost forty lives, the tunnel opened on time.: The cost is subordinated.
      The tunnel, which cost forty lives, opened on time.: The cost is an aside.
      At a cost of forty lives, the tunnel opened on time.: It ends on punctuality.
    hint: Check the main clause and the ending.
    why: The cost gets a main clause in final position.
  - id: e4
    type: selection
    ask: Which next sentence keeps the paragraph’s topic as its subject?
    text: The manuscript left Cairo in 1890. It surfaced in Lyon a decade later.
    right: There it was bought by a dentist.
    wrong:
      There a dentist made the purchase.: The subject shifts.
      A dentist was its buyer in that city.: The subject shifts.
      Lyon had a dentist who bought it.: The city takes over.
    hint: Whose story is being told?
    why: The passive keeps the manuscript in subject position.
  - id: e5
    type: dynamic_selection
    ask: Which choice best completes the text?
    text: The reform did not fail for lack of money. ___
    right: What it lacked was time.
    wrong:
      What lacked time was the reform.: It spotlights the known.
      It was the reform that lacked time.: No other project is in question.
      The reform it was that lacked time.: It stresses the wrong noun.
    hint: What contrasts with money?
    why: The cleft places “time” in focus.
  - id: e6
    type: selection
    ask: What does the sentence take for granted?
    text: It was not the treasurer who leaked the report.
    right: Someone leaked the report.
    wrong:
      The treasurer read the report.: That is not implied.
      The report was inaccurate.: Accuracy is not raised.
      The treasurer knows who did it.: Knowledge is not implied.
    hint: What survives the negation?
    why: A cleft presupposes its who-clause.
  - id: e7
    type: selection
    ask: Which version is easiest to process?
    right: It is odd that a firm with no staff and no office won the bid.
    wrong:
      That a firm with no staff and no office won the bid is odd.: The verb is long delayed.
      That the bid, by a firm with no staff or office, was won is odd.: The clause is interrupted.
      A firm’s, with no staff and no office, winning the bid is odd.: The possessive is stranded.
    hint: Heavy phrases belong late.
    why: “It” lets the long clause move to the end.
  - id: e8
    type: dynamic_selection
    ask: Which choice best completes the text?
    text: ___ That shortage, in turn, drove up wages.
    right: The plague left landowners with too few laborers.
    wrong:
      Too few laborers were what followed the arrival of plague.: It ends on the plague.
      Labor grew scarce on estates, many of them owned by abbeys.: It ends on owners.
      The plague, which thinned the workforce, had come by sea.: It ends on the route.
    hint: The ending should hand off to the next subject.
    why: Ending on scarce laborers prepares “that shortage.”
  - id: e9
    type: unscramble_drag_drop
    ask: Build a cleft that begins with “What” and ends on the cause of alarm.
    tiles: What / alarmed / the auditors / was / the absence of errors.
    hint: The known reaction comes first.
    why: The what-clause saves the surprise for last.
  - id: e10
    type: selection
    ask: Which sentence best prepares for a paragraph on the drug’s side effects?
    right: Effective as it is, the drug can damage the liver.
    wrong:
      Hard as it is on the liver, the drug is effective.: It points toward benefits.
      The drug, despite liver damage, is widely sold.: It points toward sales.
      Liver damage aside, the drug has few real rivals.: It dismisses the topic.
    hint: Readers expect the ending to be developed.
    why: The harm occupies the stress position.
  - id: e11
    type: dynamic_selection
    ask: Which choice best completes the text?
    text: Critics praised the novel’s plot. ___, however, they could not forgive.
    right: Its politics
    wrong:
      They read it: That cannot be the object.
      For its politics: The verb would lack an object.
      Its plot: That gives no contrast.
    hint: An object can be fronted for contrast.
    why: “Its politics” is set against “plot.”
  - id: e12
    type: selection
    ask: Which revision removes the anticlimax?
    text: The flood took their home, their livelihood and some towels.
    right: It took their towels, their home and their whole way of life.
    wrong:
      It took their livelihood, their home and even some towels.: The trivial still comes last.
      It took their home, as well as their livelihood and towels.: It still ends weakly.
      It took their whole way of life, their towels and their home.: The scale zigzags.
    hint: Arrange by weight.
    why: The series now rises to the gravest loss.
  - id: e13
    type: selection
    ask: Which context best suits “It was in Lisbon that she learned to paint”?
    right: Biographers place her training in Madrid.
    wrong:
      Biographers doubt that she ever painted.: The cleft assumes that she did.
      Biographers say that her sister was the painter.: That calls for focus on the person.
      Biographers say that she studied music there.: That calls for focus on the art.
    hint: Which element is spotlighted?
    why: The cleft corrects a place.
  - id: e14
    type: dynamic_selection
    ask: Which choice best completes the text?
    text: Two explanations have been offered. The first blames drought. ___
    right: More persuasive is the second, which blames debt.
    wrong:
      Debt, which the second blames, persuades more.: The new term arrives first.
      It is blame that the second one assigns to debt.: It spotlights “blame.”
      What blames debt more persuasively is the second.: It treats debt as known.
    hint: Open with a link and close with the news.
    why: The comparison links back, and “debt” comes last.
