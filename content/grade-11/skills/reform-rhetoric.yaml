id: g11-reform-rhetoric
name: Analyze the rhetoric of abolition and reform
strand: reading
chapter: Founding Voices
order: 8
standards:
  - RI.11-12.6
  - RI.11-12.5
demo:
  - tell: Ask what a passage does to its audience, not only what it says.
    show: “You call us unfit to read, and then lock up the books.”
  - tell: Reformers often turn an opponent’s claim against itself.
    show: Why lock books from people who cannot read them?
  - tell: 'Order matters too: agreement won early can be spent later.'
    show: “You honor rebels. We are rebels.”
    reveal:
      What is the trap?: Listeners must honor the speaker or disown their heroes.
assisted:
  - id: a1
    passage: g11-douglass
    type: selection
    ask: Besides following custom, the opening apology lets Douglass
    right: recall his origins in slavery
    wrong:
      disguise the attack to come: The essay does not call the apology a disguise for his attack.
      stress the weight of the occasion: The apology concerns the speaker, not the day.
      mock low expectations of him: He was already celebrated, so expectations were high.
    hints:
      - Reread the first paragraph.
      - Ask what his credentials are.
    why: The apology lets him mention the plantation from which he escaped. Recalling his origins in slavery shows his authority to speak about it.
  - id: a2
    passage: g11-douglass
    type: ordering
    ask: Order Douglass’s moves.
    order:
      - He apologizes.
      - He praises the founders.
      - He asks if he is being mocked.
      - He claims the Constitution.
    hints:
      - The essay follows the speech in order, so note the main move in each paragraph.
      - Find “Then he turned,” and see what comes before and after it.
    why: Douglass opens with an apology and then praises the founders. He turns to ask whether he is being mocked, and ends by claiming the Constitution for freedom.
exercises:
  - id: e1
    passage: g11-douglass
    type: selection
    ask: The comparison that ends paragraph 2 suggests that Douglass’s choice of words served to
    right: hand his hearers a responsibility
    wrong:
      make his hearers slowly uneasy: The comparison does not describe a feeling that builds up.
      remind his hearers of his exclusion: He makes that point later, but this image concerns their position, not his.
      flatter his hearers into trusting him: The manner is polite, but what is being delivered is no compliment.
    hint: Ask what it means to have that object set in front of you.
    why: “Your” is set down like a bill before “the person who must settle it.” If the nation is theirs, so are its obligations.
  - id: e2
    passage: g11-seneca
    type: selection
    ask: The speaker’s first sentence mocks the claim that public speaking
    right: gives women no pleasure
    wrong:
      damages women’s health: The warning did not concern illness.
      exceeds women’s abilities: The warning did not question her skill.
      ruins women’s reputations: The warning did not concern her good name.
    hint: Ask what she was told as a child.
    why: She was assured that she would “dislike it,” as though others knew her tastes.
  - id: e3
    passage: g11-seneca
    type: pairing
    ask: Match each figure to its meaning.
    pairs:
      The furniture: Lesser reforms
      The key: The ballot
      The lodger: A woman without a vote
      The price: Ridicule
    hint: Reread the last two paragraphs. Ask what the ninth resolution demands, and what the women will face whatever they ask for.
    why: The lesser reforms are furniture and the ballot is the key, so a woman without a vote is only a lodger. The “price” is the ridicule that they will face either way.
  - id: e4
    passage: g11-seneca
    type: selection
    ask: The speaker uses her just husband to show that even a kind man
    right: cannot help expecting thanks
    wrong:
      cannot protect her after his death: She does not imagine being widowed.
      is embarrassed by his legal power: He seeks approval and shows no shame.
      soon forgets whose money it is: He hands the money back every Saturday.
    hint: Notice what he does after returning the money.
    why: He returns her wages but lingers, “in spite of himself,” until she tells him how good he is. Even a kind man cannot help expecting thanks.
  - id: e5
    passage: g11-douglass
    type: selection
    ask: According to the essay, Douglass’s praise of the founders mainly serves to
    right: measure the decline of their heirs
    wrong:
      commit his hearers to a principle: The essay does not say that the hearers are trapped by their own agreement.
      supply a precedent for abolitionists: The essay never applies the founders’ example to abolitionists.
      show the worth of what he is denied: He does speak of being denied liberty, but the essay gives the praise another purpose.
    hint: Find where the praise “revealed its purpose,” and explain the image that follows.
    why: He draws the fathers “at their full height” so that the sons can see “how far the family had shrunk.”
  - id: e6
    passage: g11-seneca
    type: selection
    ask: The remark about the neighbor implies that her husband
    right: spends her earnings on show
    wrong:
      gambles her earnings away: Nothing is said of cards or bets.
      locks her earnings away: The money has become something that anyone can see.
      gives her earnings to the church: Sunday is only the day when he is seen in his best clothes.
    hint: Ask what the neighbor’s earnings have turned into, and who would wear it.
    why: Her work “may be admired” as a silk waistcoat, a man’s garment. Her husband spends her wages on his own finery.
  - id: e7
    passage: g11-seneca
    type: text_drag_and_sort
    ask: Whom does each point answer?
    groups:
      Opponents:
        - No man would trade power for influence.
        - Women scrub the mud.
      Cautious allies:
        - Statutes can be repealed.
        - Half draws as much laughter.
    hint: Find where she says “Now to our cautious friends,” and see whether each point comes before or after it.
    why: The points about influence and mud answer opponents of the vote. The points about repeal and laughter answer “cautious friends” who want to ask for less.
  - id: e8
    passage: g11-inaugural
    type: selection
    ask: The essay suggests that Lincoln withholds a prediction of victory because he
    right: remembers earlier false hopes
    wrong:
      has Southern readers in mind: The essay mentions no Southern readers.
      will not presume to speak for God: Divine judgment comes later and is not given as this reason.
      thinks cheering would slight the dead: The essay does not connect his caution with mourning.
    hint: Reread the end of the first paragraph.
    why: Lincoln “had watched too many promised triumphs dissolve,” so the memory of false hopes keeps him from promising another.
  - id: e9
    passage: g11-declaration
    type: selection
    ask: As the essay describes it, the petitioners’ appeal rested on natural rights and on
    right: their own record of patience
    wrong:
      their hearers’ religious faith: The essay mentions no religious appeal.
      their hearers’ fear of inconsistency: The essay reports no warning about how the hearers would look.
      their own grief for lost families: The essay says nothing of their families.
    hint: Reread what the petitioners observed about themselves.
    why: The petitioners pointed out that they too had “long submitted peaceful petitions and waited in vain,” so they appealed to their own record of patience.
  - id: e10
    passage: g11-douglass
    type: selection
    ask: In the essay’s view, what does Douglass gain by the form of his reply to the moderates?
    right: He shifts the burden of proof to the other side.
    wrong:
      He denies the other side the dignity of a debate.: The essay ends the paragraph by expecting an answer from them, not by dismissing them.
      He makes his friends ashamed of their advice.: The essay does not report how the moderates felt.
      He lets his hearers feel that the idea is theirs.: The essay does not say how the audience took this reply.
    hint: Reread the last sentence of paragraph 4, and ask who must speak next.
    why: Their own laws concede his point, so it is his opponents who have “the explaining to do.” The burden of proof has changed sides.
  - id: e11
    passage: g11-seneca
    type: selection
    ask: In her closing joke, the speaker presents asking for the vote as
    right: ordinary household thrift
    wrong:
      a risk worth a high price: She says that it costs no more than asking for half.
      an opening bid to be lowered: She refuses the smaller parcel.
      a debt long overdue to women: Her image is of shopping, not of collecting.
    hint: What is the “price,” and what are the parcels?
    why: 'Since the ridicule is the same either way, a thrifty woman takes the whole: a domestic virtue serves a radical demand.'
  - id: e12
    passage: g11-douglass
    type: selection
    ask: The essay’s final image presents Douglass’s anger as that of someone who
    right: hopes to cure an illness
    wrong:
      demands what is owed: The last image has nothing to do with payment.
      warns of a coming disaster: The figure in the last sentence expects a good outcome.
      refuses to give up on kin: The last image does not describe a family bond.
    hint: Consider the figure in the last sentence, and why that person causes pain.
    why: A surgeon “cuts deep because he expects the patient to live.” Douglass is harsh because he believes that the nation can recover.
  - id: e13
    passage:
      - g11-douglass
      - g11-seneca
    type: selection
    ask: Which move do both speakers make, as these texts present them?
    right: Replying to advice that they be milder
    wrong:
      Quoting the Declaration against its admirers: She echoes its wording, but the essay does not show Douglass quoting it.
      Ending with a warning about the cost of delay: She ends with a joke about thrift, not with a warning.
      Claiming the Constitution for their own side: Only Douglass does so; the woman at Seneca Falls never mentions the Constitution.
    hint: Test each choice against both texts, and notice whom each speaker answers.
    why: Douglass answers moderates who want less denunciation, and she answers “cautious friends” who would drop the demand for the vote.
  - id: e14
    passage:
      - g11-inaugural
      - g11-douglass
    type: selection
    ask: Which kind of support appears in the essay on Lincoln but not in the essay on Douglass?
    right: Reports of how the speech was judged
    wrong:
      Close study of the speech’s small words: Both essays do this, with “both” and “your.”
      A contrast with another leader’s policy: The essay on Douglass does this, with Garrison.
      Changes made between drafts of the speech: Neither essay mentions a draft.
    hint: Compare the last paragraphs of the two essays.
    why: The first essay reports what newspapers, Lincoln and Douglass thought of the address. The second gives no one’s verdict on the speech.
