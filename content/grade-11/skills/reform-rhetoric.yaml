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
    why: The apology lets him mention the plantation from which he escaped.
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
      - He begins conventionally.
      - Find the turn.
    why: Modesty and praise prepare the attack, which ends in hope.
exercises:
  - id: e1
    passage: g11-douglass
    type: selection
    ask: The “stone in a shoe” describes the effect of
    right: a repeated pronoun
    wrong:
      a withheld title: No title is said to be missing.
      an unanswered question: His question comes later, at the turn.
      a mistaken date: The date is given without comment.
    hint: Finish that sentence.
    why: “Your” grows impossible to ignore.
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
    hint: See the last two paragraphs.
    why: Reforms without the vote are held at another’s pleasure, and ridicule is the cost either way.
  - id: e4
    passage: g11-seneca
    type: selection
    ask: The speaker uses her just husband to show that even a kind man
    right: cannot help expecting thanks
    wrong:
      cannot protect her after his death: She does not imagine being widowed.
      is embarrassed by his legal power: He seeks approval and shows no shame.
      becomes an excuse for a bad law: Her husband is not himself cited in defense of the law.
    hint: Notice what he does after returning the money.
    why: He lingers, in spite of himself, until she tells him how good he is.
  - id: e5
    passage: g11-douglass
    type: selection
    ask: According to the essay, Douglass’s praise of the founders mainly serves to
    right: commit his hearers to a principle
    wrong:
      measure the decline of their heirs: The essay does not rank the heirs against their fathers.
      supply a precedent for abolitionists: The essay never applies the founders’ example to abolitionists.
      show the worth of what he is denied: His exclusion is conveyed by a pronoun, not by the praise.
    hint: Find where the praise reveals its purpose.
    why: By applauding, his listeners agreed that oppression must be resisted.
  - id: e6
    passage: g11-seneca
    type: selection
    ask: The remark about the neighbor implies that her husband
    right: gambles with her earnings
    wrong:
      hoards her earnings: The money is not being saved.
      spends her earnings on show: No fine purchases are mentioned.
      left but still claims her earnings: Nothing suggests that he has left home.
    hint: Ask where the neighbor’s earnings go.
    why: Her week’s work “goes wherever the cards send it.”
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
    hint: Find where she changes audience.
    why: She rebuts opponents, then turns to fearful friends.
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
    why: He had watched too many promised triumphs dissolve.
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
    why: They had long submitted peaceful petitions and waited in vain.
  - id: e10
    passage: g11-douglass
    type: selection
    ask: What is paradoxical about his reply to moderates?
    right: He proves a point while declining to.
    wrong:
      He denounces them in their own mild words.: He does not borrow their language.
      He defends the law by urging them to break it.: He urges no lawbreaking here.
      He wins their trust by refusing their praise.: They offer advice, not praise, and their response is not given.
    hint: See the end of paragraph 4.
    why: His refusal to argue contains the argument.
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
    right: demands what is owed
    wrong:
      hopes to cure an illness: The image does not come from medicine.
      warns of a coming disaster: The last sentence predicts no catastrophe.
      refuses to give up on kin: The image does not describe a family bond.
    hint: Consider the figure in the last sentence.
    why: A creditor who “intends to collect” insists on payment of a debt.
  - id: e13
    passage:
      - g11-douglass
      - g11-seneca
    type: selection
    ask: Both speakers
    right: appeal to the example of the Revolution
    wrong:
      say that they were invited in mockery: Only Douglass raises that question.
      quote scripture against their opponents: Neither text shows the speaker doing so.
      thank lawmakers for a recent reform: Only the Seneca Falls speaker does.
    hint: Look for fathers and grandfathers.
    why: Each uses the Revolution as precedent.
  - id: e14
    passage:
      - g11-inaugural
      - g11-douglass
    type: selection
    ask: According to the two essays, how does each speaker use small words?
    right: Lincoln’s link two sides; Douglass’s set him apart from his hearers.
    wrong:
      Lincoln’s set him apart from his hearers; Douglass’s link two sides.: Check who says “both” and who says “your.”
      Lincoln’s take the blame on himself; Douglass’s lay it on the founders.: Lincoln nearly disappears, and Douglass praises the founders.
      Lincoln’s grow sharper as he goes; Douglass’s grow gentler.: Douglass’s pronoun becomes impossible to ignore.
    hint: Find the italicized words in each essay.
    why: Lincoln favors “all,” “both” and “neither”; Douglass says “your” where custom required “our.”
