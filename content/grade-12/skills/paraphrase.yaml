id: g12-paraphrase
name: Paraphrase and attribute faithfully
strand: language
chapter: Writing for College
order: 24
standards:
  - L.11-12.3
  - L.11-12.6
demo:
  - tell: A faithful paraphrase changes wording and structure but keeps scope and stance.
    show: "Source: Few reforms outlive their sponsors."
  - tell: Credit the idea even when the words are yours.
    show: Okoro observes that most reforms end when their backers go.
  - tell: Reporting verbs make claims of their own.
    show: claims / concedes / demonstrates
    reveal:
      Which commits you to agreeing?: Demonstrates.
assisted:
  - id: a1
    type: selection
    ask: Which paraphrase is faithful?
    text: "Reyes: “Not all growth is progress.”"
    right: Reyes holds that some expansion brings no improvement.
    wrong:
      Reyes holds that expansion brings no improvement.: This turns “not all” into “none.”
      Reyes holds that improvement requires expansion.: Reyes does not say that progress depends on growth.
      Reyes holds that most expansion does real harm.: Reyes says neither “most” nor that growth does harm.
    hints:
      - Ask how much growth Reyes is talking about.
      - Compare “Not all birds fly.” What does that claim, and what does it leave open?
    why: “Not all growth is progress” means that at least some growth is not, so “some expansion” keeps the claim’s limits.
  - id: a2
    type: dynamic_selection
    ask: Which reporting verb fits?
    text: Though she champions the tax, Haas ___ that it is hard to collect.
    right: concedes
    wrong:
      boasts: A champion of the tax would not boast about its drawback.
      refutes: To refute is to disprove, but Haas accepts this point.
      insinuates: To insinuate is to hint slyly, and she has no reason to undermine her own cause.
    hints:
      - Does the point help her side?
      - She grants it anyway.
    why: “Concedes” fits because Haas admits a point that counts against her own position.
exercises:
  - id: e1
    type: selection
    ask: Which paraphrase is faithful?
    text: "Iyer: “The law will fail unless it is funded.”"
    right: Iyer sees funding as essential to success.
    wrong:
      Iyer sees funding as a guarantee of success.: Iyer says that the law needs funding, not that funding alone is enough.
      Iyer expects the law to go without funding.: Iyer states a condition without predicting whether it will be met.
      Iyer blames the law’s failure on its funding.: The law has not failed yet, since Iyer is speaking of the future.
    hint: Ask what Iyer says will happen without funding, and whether anything is promised with it.
    why: “Will fail unless it is funded” makes funding essential, though a funded law might still fail.
  - id: e2
    type: selection
    ask: Which paraphrase is faithful?
    text: "Boyd: “It is tempting to blame the king, but the treasury was empty before he was born.”"
    right: Boyd traces the insolvency to an earlier period.
    wrong:
      Boyd is inclined to hold the king responsible.: Boyd calls that view tempting only in order to reject it.
      Boyd considers the king a capable manager.: Saying that the king did not empty the treasury is not praising his skill.
      Boyd says that the king concealed his debts.: Boyd mentions no concealment.
    hint: One clause reports a view and the other answers it. Decide which is Boyd’s own.
    why: 'Boyd’s own claim follows “but”: the money was gone before the king’s birth, so the insolvency began earlier.'
  - id: e3
    type: text_drag_and_sort
    ask: Sort the verbs by what they imply about the source.
    groups:
      It is right:
        - demonstrates
        - establishes
      No verdict:
        - argues
        - maintains
    hint: Put each verb in “She … that it works, but she is wrong,” and see whether you contradict yourself.
    why: “Demonstrates” and “establishes” say that the source has proved the point. A source can argue or maintain something and still be wrong.
  - id: e4
    type: selection
    ask: Which is both accurate and properly independent?
    text: "Sato: “Cities magnify both talent and misery.”"
    right: For Sato, urban life intensifies ability and suffering alike.
    wrong:
      Sato says that cities magnify both talent and unhappiness.: This changes one word and copies the rest without quotation marks.
      Urban life makes people abler and also more wretched.: The wording is new, but Sato gets no credit for the idea.
      For Sato, gifted people are the unhappiest city dwellers.: Sato does not say that the talented are the ones who are miserable.
    hint: 'Check each choice for three things: fresh wording, the same meaning and credit to the source.'
    why: “For Sato, urban life intensifies ability and suffering alike” credits the source and keeps the meaning in new words.
  - id: e5
    type: selection
    ask: Which quotation is fair?
    text: "Review: “A brilliant first act is squandered by all that follows.”"
    right: The reviewer admires only the “first act.”
    wrong:
      The reviewer calls the play “brilliant.”: “Brilliant” described one act, not the whole play.
      The reviewer says the “first act is squandered” by its cast.: The review blames the later acts and never mentions the cast.
      The reviewer recommends “all that follows.”: The review says that what follows ruins the play.
    hint: Find what each quoted phrase referred to in the review, and ask whether the reviewer would object.
    why: The reviewer praises the first act and condemns the rest, so “admires only” reports the verdict fairly.
  - id: e6
    type: selection
    ask: Which paraphrase is faithful?
    text: "Novak: “We found no evidence that the dye is harmful.”"
    right: Novak’s team did not detect any harm.
    wrong:
      Novak’s team showed that the dye is safe.: Finding no evidence of harm is weaker than proving safety.
      Novak’s team did not look for any harm.: “We found no evidence” reports the result of a search.
      Novak’s team suspects some hidden harm.: Novak voices no suspicion of hidden harm.
    hint: Separate what the team found from what may be true of the dye.
    why: “Did not detect any harm” reports a search that found nothing, without claiming that the dye is safe.
  - id: e7
    type: selection
    ask: Which paraphrase is faithful?
    text: "Diaz: “The poem is less a lament than an indictment.”"
    right: Diaz reads it mainly as an accusation.
    wrong:
      Diaz reads it mainly as an act of mourning.: A lament is an act of mourning, and Diaz says that the poem is less that.
      Diaz finds it weaker as an elegy than others.: “Less” compares two descriptions of this poem, not its quality with that of others.
      Diaz finds grief and blame evenly balanced.: “Less … than” ranks one above the other, so they are not balanced.
    hint: Define “lament” and “indictment,” and decide which one “less … than” favors.
    why: “Less A than B” means mainly B. An indictment is an accusation, so that is how Diaz reads the poem.
  - id: e8
    type: selection
    ask: Which paraphrase is faithful?
    text: "Wu: “Had the rains come, the dynasty might have survived.”"
    right: Wu thinks drought may have been decisive.
    wrong:
      Wu thinks drought was the only cause of the fall.: Wu says “might,” which leaves room for other causes.
      Wu thinks the dynasty outlasted the drought.: “Might have survived” implies that the dynasty fell.
      Wu thinks the rains came too late to help.: “Had the rains come” implies that they never came.
    hint: Work out what really happened, and notice how certain “might” is.
    why: The rains failed and the dynasty fell. “May have been decisive” links the two as cautiously as Wu’s “might” does.
  - id: e9
    type: dynamic_selection
    ask: Which reporting verb fits?
    text: Ferris ___ the charge, but he offers no evidence and it is almost certainly true.
    right: denies
    wrong:
      disproves: To disprove a charge takes evidence, and Ferris offers none.
      concedes: If he admitted the charge, its truth would be no contrast, and “but” would not fit.
      substantiates: To substantiate is to support with evidence, and he has none.
    hint: Ask which of the verbs claim that he proved something, and what contrast “but” needs.
    why: “Denies” reports only that Ferris calls the charge false. It does not imply that he has evidence or is right.
  - id: e10
    type: selection
    ask: Which paraphrase is faithful?
    text: In Adler’s novel, a swindler says, “Honesty is a lack of imagination.”
    right: One of Adler’s characters belittles truthfulness.
    wrong:
      Adler considers truthful people unimaginative.: This gives the author an opinion that belongs to a character.
      Adler admits that writing fiction is dishonest.: The remark is a swindler’s, and it is not about writing fiction.
      One of Adler’s characters regrets his own lies.: The swindler is mocking honesty, not regretting his lies.
    hint: Ask who speaks the words, and what attitude they show.
    why: The remark mocks honesty, and it belongs to a character. An author need not share a character’s views.
  - id: e11
    type: selection
    ask: Which paraphrase is faithful?
    text: "Cole: “Few who praise the treaty have read it.”"
    right: Cole says its admirers mostly have not read it.
    wrong:
      Cole says its readers mostly do not admire it.: Cole’s claim is about those who praise the treaty, not about all who read it.
      Cole says that it has attracted few admirers.: The admirers may be many. It is the readers among them who are few.
      Cole says that its critics have read it closely.: Cole says nothing about the treaty’s critics.
    hint: Find the group that Cole starts with, and then what is true of few of them.
    why: Cole starts with those who praise the treaty and says that few have read it, so most admirers have not.
  - id: e12
    type: selection
    ask: You read Marsh only as quoted by Oduya. Which is honest?
    right: Marsh, as quoted by Oduya, calls the plan “folly.”
    wrong:
      Marsh’s full report calls the plan “folly” throughout.: You have not seen the full report, so you cannot say what it does throughout.
      Oduya, in her own study, calls the plan “folly.”: The word is Marsh’s, and Oduya only quotes it.
      Marsh and Oduya both call the plan “folly.”: Oduya may quote Marsh without agreeing.
    hint: Ask who first used the word and where you actually read it.
    why: “Marsh, as quoted by Oduya” credits the word to its author and admits that you met it secondhand.
  - id: e13
    type: selection
    ask: Which paraphrase is faithful?
    text: "Bloch: “It would be hard to overstate how little the decree changed.”"
    right: Bloch thinks it had almost no effect.
    wrong:
      Bloch thinks it had an enormous effect.: What is hard to overstate is “how little” changed, not how much.
      Bloch thinks its effect is hard to measure.: “Hard to overstate” adds emphasis and does not express doubt about measuring.
      Bloch thinks others understate its effect.: Bloch mentions no one else, and thinks that the effect was tiny.
    hint: “Hard to overstate” means “extremely.” Find exactly what it applies to.
    why: Bloch is stressing “how little” the decree changed, so it had almost no effect.
  - id: e14
    type: selection
    ask: Which paraphrase is faithful?
    text: "Tran: “I do not deny that the method is useful, only that it is new.”"
    right: Tran disputes its originality.
    wrong:
      Tran disputes its usefulness.: “I do not deny” grants that the method is useful.
      Tran objects to it for being new.: Tran says that it is not new.
      Tran values it only for its novelty.: Tran does not believe that the method has any novelty.
    hint: A verb is understood before “only.” Restore it from the first half.
    why: The full thought is “I deny only that it is new,” so Tran disputes the method’s originality.
allow: [Okoro, Iyer, Sato, Novak, Diaz, Oduya]
