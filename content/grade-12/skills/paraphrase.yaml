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
      Reyes holds that expansion brings no improvement.: “Not all” has become “none.”
      Reyes holds that improvement requires expansion.: That is a different claim.
      Reyes holds that most expansion does real harm.: That adds amount and harm.
    hints:
      - Watch the quantifier.
      - “Not all” means at least some are not.
    why: The limited scope is kept.
  - id: a2
    type: dynamic_selection
    ask: Which reporting verb fits?
    text: Though she champions the tax, Haas ___ that it is hard to collect.
    right: concedes
    wrong:
      boasts: It is a drawback.
      refutes: That means disproves.
      insinuates: She is open about it.
    hints:
      - Does the point help her side?
      - She grants it anyway.
    why: One concedes an unwelcome point.
exercises:
  - id: e1
    type: selection
    ask: Which paraphrase is faithful?
    text: "Iyer: “The law will fail unless it is funded.”"
    right: Iyer sees funding as essential to success.
    wrong:
      Iyer sees funding as a guarantee of success.: Necessary is not sufficient.
      Iyer expects the law to go without funding.: She makes no forecast.
      Iyer blames the law’s failure on its funding.: It has not failed.
    hint: What does “unless” require?
    why: Funding is a necessary condition.
  - id: e2
    type: selection
    ask: Which paraphrase is faithful?
    text: "Boyd: “It is tempting to blame the king, but the treasury was empty before he was born.”"
    right: Boyd traces the insolvency to an earlier period.
    wrong:
      Boyd is inclined to hold the king responsible.: He resists that view.
      Boyd considers the king a capable manager.: He offers no praise.
      Boyd says that the king concealed his debts.: Nothing is concealed.
    hint: Which clause is his own view?
    why: His claim follows “but.”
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
    hint: Could you add “but she is wrong”?
    why: One can argue or maintain a falsehood, but not establish one.
  - id: e4
    type: selection
    ask: Which is both accurate and properly independent?
    text: "Sato: “Cities magnify both talent and misery.”"
    right: For Sato, urban life intensifies ability and suffering alike.
    wrong:
      Sato says that cities magnify both talent and unhappiness.: It copies without quotation marks.
      Urban life makes people abler and also more wretched.: The credit is missing.
      For Sato, gifted people are the unhappiest city dwellers.: It invents a link.
    hint: Check wording, meaning and credit.
    why: It is reworded, faithful and attributed.
  - id: e5
    type: selection
    ask: Which quotation is fair?
    text: "Review: “A brilliant first act is squandered by all that follows.”"
    right: The reviewer admires only the “first act.”
    wrong:
      The reviewer calls the play “brilliant.”: That praise was for one act.
      The reviewer says the “first act is squandered” by its cast.: The cast is not blamed.
      The reviewer recommends “all that follows.”: That reverses it.
    hint: Would the reviewer object?
    why: It preserves the limit on the praise.
  - id: e6
    type: selection
    ask: Which paraphrase is faithful?
    text: "Novak: “We found no evidence that the dye is harmful.”"
    right: Novak’s team did not detect any harm.
    wrong:
      Novak’s team showed that the dye is safe.: Not finding is not disproving.
      Novak’s team did not look for any harm.: They looked.
      Novak’s team suspects some hidden harm.: No suspicion is voiced.
    hint: Absence of what?
    why: It reports a search without a finding.
  - id: e7
    type: selection
    ask: Which paraphrase is faithful?
    text: "Diaz: “The poem is less a lament than an indictment.”"
    right: Diaz reads it mainly as an accusation.
    wrong:
      Diaz reads it mainly as an act of mourning.: That reverses the ranking.
      Diaz finds it weaker as an elegy than others.: Quality is not judged.
      Diaz finds grief and blame evenly balanced.: One is ranked higher.
    hint: Which term wins?
    why: “Less A than B” favors B.
  - id: e8
    type: selection
    ask: Which paraphrase is faithful?
    text: "Wu: “Had the rains come, the dynasty might have survived.”"
    right: Wu thinks drought may have been decisive.
    wrong:
      Wu thinks drought was the only cause of the fall.: “Might” is lost.
      Wu thinks the dynasty outlasted the drought.: It fell.
      Wu thinks the rains came too late to help.: They did not come.
    hint: Keep the modal.
    why: The counterfactual is tentative.
  - id: e9
    type: dynamic_selection
    ask: Which reporting verb fits?
    text: Ferris ___ the charge, but he offers no evidence and it is almost certainly true.
    right: denies
    wrong:
      disproves: That requires evidence.
      concedes: That clashes with “but.”
      substantiates: That requires evidence.
    hint: Did he succeed?
    why: Denial implies no proof.
  - id: e10
    type: selection
    ask: Which paraphrase is faithful?
    text: In Adler’s novel, a swindler says, “Honesty is a lack of imagination.”
    right: One of Adler’s characters belittles truthfulness.
    wrong:
      Adler considers truthful people unimaginative.: This confuses author and character.
      Adler admits that writing fiction is dishonest.: No admission is made.
      One of Adler’s characters regrets his own lies.: He is boasting.
    hint: Who is speaking?
    why: The view belongs to the swindler.
  - id: e11
    type: selection
    ask: Which paraphrase is faithful?
    text: "Cole: “Few who praise the treaty have read it.”"
    right: Cole says its admirers mostly have not read it.
    wrong:
      Cole says its readers mostly do not admire it.: The groups are reversed.
      Cole says that it has attracted few admirers.: Their number is not given.
      Cole says that its critics have read it closely.: Critics are not mentioned.
    hint: Few of which group?
    why: The claim is about those who praise it.
  - id: e12
    type: selection
    ask: You read Marsh only as quoted by Oduya. Which is honest?
    right: Marsh, as quoted by Oduya, calls the plan “folly.”
    wrong:
      Marsh’s full report calls the plan “folly” throughout.: You have not seen it.
      Oduya, in her own study, calls the plan “folly.”: The word is Marsh’s.
      Marsh and Oduya both call the plan “folly.”: Quoting is not agreeing.
    hint: Show the route the words took.
    why: Both origin and intermediary are named.
  - id: e13
    type: selection
    ask: Which paraphrase is faithful?
    text: "Bloch: “It would be hard to overstate how little the decree changed.”"
    right: Bloch thinks it had almost no effect.
    wrong:
      Bloch thinks it had an enormous effect.: This misses “how little.”
      Bloch thinks its effect is hard to measure.: He is confident.
      Bloch thinks others understate its effect.: He suggests no such thing.
    hint: What cannot be overstated?
    why: He is emphasizing its insignificance.
  - id: e14
    type: selection
    ask: Which paraphrase is faithful?
    text: "Tran: “I do not deny that the method is useful, only that it is new.”"
    right: Tran disputes its originality.
    wrong:
      Tran disputes its usefulness.: That is granted.
      Tran objects to it for being new.: Tran says that it is not new.
      Tran values it only for its novelty.: The novelty is denied.
    hint: Restore the verb after “only.”
    why: Tran denies only that it is new.
allow: [Okoro, Iyer, Sato, Novak, Diaz, Oduya]
