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
      Warming seas cause expulsion of these algae.: This opens with warming seas, which the reader has not yet met.
      Expulsion, when seas warm, befalls the algae.: This opens with a new idea and leaves the familiar algae until last.
      It is warming seas that expel these algae.: “It is warming seas” spotlights new information before linking back.
    hints:
      - What has just been introduced?
      - Look for it in the subject.
    why: “These algae” picks up the end of the first sentence, and the new fact about warming comes last.
  - id: a2
    type: selection
    ask: Which best corrects the mistaken belief?
    text: Everyone assumes that the editor cut the chapter in May.
    right: It was the author who cut it.
    wrong:
      It was the chapter that was cut.: Everyone already believes that the chapter was cut, so this corrects nothing.
      It was in May that it was cut.: This stresses May, which is already part of the belief.
      What the editor did was cut it.: This agrees that the editor cut it.
    hints:
      - A cleft sentence, such as “It was X that …,” spotlights one element.
      - Which spotlight holds something different?
    why: “It was the author” puts a new person in the spotlight, correcting the belief that the editor made the cut.
exercises:
  - id: e1
    type: selection
    ask: Which question does this sentence most naturally answer?
    text: What the survey overlooked was rent.
    right: What did the survey miss?
    wrong:
      Which survey overlooked rent?: The sentence treats the survey as already known and does not identify it.
      Was any survey conducted?: The sentence takes for granted that there was a survey.
      Why was rent overlooked?: The sentence gives no reason for the oversight.
    hint: The what-clause holds what is already known. Find the word that is offered as news.
    why: The sentence assumes that something was overlooked and offers “rent” as the news, so it answers “What did the survey miss?”
  - id: e2
    type: ordering
    ask: Order the sentences so that each begins with known information.
    order:
      - The valley’s wealth came from silk.
      - The silk was spun by a single species of caterpillar.
      - That caterpillar was vulnerable to a parasite.
      - The parasite arrived in a merchant’s crate.
    hint: Match the last noun phrase of one sentence to the opening of another.
    why: 'Each sentence opens with what the previous one introduced: wealth leads to silk, silk to the caterpillar, and the caterpillar to the parasite.'
  - id: e3
    type: selection
    ask: Which version puts the most stress on the cost?
    right: The tunnel opened on time, but it cost forty lives.
    wrong:
      Though it cost forty lives, the tunnel opened on time.: “Though” puts the deaths in a dependent clause, which plays them down.
      The tunnel, which cost forty lives, opened on time.: Between commas, the deaths become a passing aside.
      At a cost of forty lives, the tunnel opened on time.: The deaths are in an opening phrase, and the sentence ends on being on time.
    hint: Readers give most weight to a main clause and to a sentence’s last words.
    why: “But it cost forty lives” gives the cost its own main clause and the final position, where stress falls.
  - id: e4
    type: selection
    ask: Which next sentence keeps the paragraph’s topic as its subject?
    text: The manuscript left Cairo in 1890. It surfaced in Lyon a decade later.
    right: There it was bought by a dentist.
    wrong:
      There a dentist made the purchase.: The dentist becomes the subject, and the manuscript drops out.
      A dentist was its buyer in that city.: This makes the dentist the subject, though the paragraph follows the manuscript.
      Lyon had a dentist who bought it.: This makes Lyon the subject, though the city is only the setting.
    hint: Find the subject of the first two sentences, and then the subject of each choice.
    why: The passive “it was bought” keeps the manuscript as the subject, as it is in both earlier sentences.
  - id: e5
    type: dynamic_selection
    ask: Which choice best completes the text?
    text: The reform did not fail for lack of money. ___
    right: What it lacked was time.
    wrong:
      What lacked time was the reform.: This ends on the reform, which the reader already knows about.
      It was the reform that lacked time.: This singles out the reform, as though some other project were in question.
      The reform it was that lacked time.: This stresses the reform, but the contrast is between two things that it might lack.
    hint: Find the word that contrasts with “money,” and see which choice spotlights it.
    why: “What it lacked was time” begins with the known idea of a lack and spotlights “time,” the contrast to “money.”
  - id: e6
    type: selection
    ask: What does the sentence take for granted?
    text: It was not the treasurer who leaked the report.
    right: Someone leaked the report.
    wrong:
      The treasurer read the report.: The sentence says nothing about who read the report.
      The report was inaccurate.: A leaked report may be true or false, and the sentence does not say which.
      The treasurer knows who did it.: The treasurer is cleared of the leak, but is not said to know anything.
    hint: Remove “not,” and ask what is true in both versions.
    why: The sentence assumes that someone leaked the report and disputes only who it was.
  - id: e7
    type: selection
    ask: Which version is easiest to process?
    right: It is odd that a firm with no staff and no office won the bid.
    wrong:
      That a firm with no staff and no office won the bid is odd.: The reader must hold a long subject in mind before reaching “is odd.”
      That the bid, by a firm with no staff or office, was won is odd.: This delays the main verb and also interrupts its own opening clause.
      A firm’s, with no staff and no office, winning the bid is odd.: A long phrase separates “A firm’s” from “winning,” the word that it belongs with.
    hint: Count how many words you must read in each version before reaching the main verb.
    why: “It is odd” gives the main verb at once and moves the long clause to the end, where it is easiest to take in.
  - id: e8
    type: dynamic_selection
    ask: Which choice best completes the text?
    text: ___ That shortage, in turn, drove up wages.
    right: The plague left landowners with too few laborers.
    wrong:
      Too few laborers were what followed the arrival of plague.: This ends on the plague, so “That shortage” must reach back to the start.
      Labor grew scarce on estates, many of them owned by abbeys.: This ends on abbeys, which have nothing to do with the next sentence.
      The plague, which thinned the workforce, had come by sea.: This buries the shortage in an aside and ends on the plague’s route.
    hint: Find what “That shortage” refers to, and see how close each choice puts it.
    why: Ending on “too few laborers” leads straight into “That shortage,” so the new idea becomes the next known one.
  - id: e9
    type: unscramble_drag_drop
    ask: Build a cleft that begins with “What” and ends on the cause of alarm.
    tiles: What / alarmed / the auditors / was / the absence of errors.
    hint: Put the auditors’ reaction in the opening clause, and save its cause for after the main verb.
    why: “What alarmed the auditors was the absence of errors” states the known reaction first and saves the surprise for last.
  - id: e10
    type: selection
    ask: Which sentence best prepares for a paragraph on the drug’s side effects?
    right: Effective as it is, the drug can damage the liver.
    wrong:
      Hard as it is on the liver, the drug is effective.: This ends on effectiveness, so readers expect to hear about benefits.
      The drug, despite liver damage, is widely sold.: This ends on sales and treats the damage as an aside.
      Liver damage aside, the drug has few real rivals.: “Liver damage aside” dismisses the very topic that comes next.
    hint: Readers expect the ending to be developed.
    why: Ending on “can damage the liver” stresses the harm and leads readers to expect more about side effects.
  - id: e11
    type: dynamic_selection
    ask: Which choice best completes the text?
    text: Critics praised the novel’s plot. ___, however, they could not forgive.
    right: Its politics
    wrong:
      They read it: This is a whole clause, so it cannot be the object of “forgive.”
      For its politics: With “For,” the sentence never says whom or what they could not forgive.
      Its plot: The critics praised the plot, so it is not what they could not forgive.
    hint: Restore the usual order, “they could not forgive …,” and try each choice at the end.
    why: “Its politics” is the object of “forgive,” moved to the front to contrast with the plot.
  - id: e12
    type: selection
    ask: Which revision removes the anticlimax?
    text: The flood took their home, their livelihood and some towels.
    right: It took their towels, their home and their whole way of life.
    wrong:
      It took their livelihood, their home and even some towels.: The towels still come last, and “even” gives them extra stress.
      It took their home, as well as their livelihood and towels.: The list still ends on its most trivial loss.
      It took their whole way of life, their towels and their home.: The greatest loss comes first, so what follows is a letdown.
    hint: An anticlimax ends on something trivial. Rank the losses, and check their order.
    why: Towels, home and way of life rise from the smallest loss to the gravest, so the sentence ends at its strongest.
  - id: e13
    type: selection
    ask: Which context best suits “It was in Lisbon that she learned to paint”?
    right: Biographers place her training in Madrid.
    wrong:
      Biographers doubt that she ever painted.: The sentence assumes that she painted, so it would not answer this doubt.
      Biographers say that her sister was the painter.: 'A reply to this would spotlight the person: “It was she who painted.”'
      Biographers say that she studied music there.: 'A reply to this would spotlight the art: “It was painting that she studied.”'
    hint: The words just after “It was” are the ones offered as a correction.
    why: The sentence spotlights “in Lisbon,” so it best corrects a claim about place, such as Madrid.
  - id: e14
    type: dynamic_selection
    ask: Which choice best completes the text?
    text: Two explanations have been offered. The first blames drought. ___
    right: More persuasive is the second, which blames debt.
    wrong:
      Debt, which the second blames, persuades more.: This opens with “Debt,” the one thing that the reader has not met.
      It is blame that the second one assigns to debt.: This spotlights “blame,” which the two explanations share.
      What blames debt more persuasively is the second.: This treats debt as already known and ends on the expected “second.”
    hint: Open with a link and close with the news.
    why: “More persuasive is the second” links back to the first explanation, and the new idea, debt, comes last.
