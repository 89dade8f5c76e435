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
  right: remind hearers where he came from
  wrong:
    lower expectations for his argument: He was too celebrated for that to work.
    mock those who doubted his authorship: No such doubters are mentioned.
    ask pardon for the anger to come: He apologizes for his abilities, not his anger.
  hints:
  - Reread paragraph 1.
  - What distance does he mention?
  why: Recalling his escape establishes his authority.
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
  ask: The speaker’s first sentence mocks
  right: those who tell women what they enjoy
  wrong:
    those who apologize before they speak: She makes fun of what she was told, not of other speakers.
    those who think women talk too much: She was told that she would dislike speaking.
    those who came only to be amused: The laughter is not mentioned until the end.
  hint: Who “assured” her?
  why: Others decided she would dislike speaking.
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
  ask: Why does she mention her just husband?
  right: To show that kindness is no substitute for a right
  wrong:
    To show that good men have nothing to fear from reform: She offers men no such reassurance.
    To show that she has his permission to be there: She never mentions his consent.
    To show that equality at home has already been tried: The wages are still legally his.
  hint: She states her reason; read on to “accident.”
  why: She expects to hear that most husbands are just, and answers that what she holds by kindness she holds by accident.
- id: e5
  passage: g11-douglass
  type: selection
  ask: According to the essay, Douglass’s praise of the founders mainly serves to
  right: measure how far their heirs have fallen
  wrong:
    win goodwill for a moderate proposal: What follows is a denunciation.
    show that they had meant to end slavery: He praises their courage; no such intention is claimed.
    make his break with Garrison public: That break concerns the Constitution and comes later.
  hint: Find where the praise “revealed its purpose.”
  why: The higher he raised the fathers, the farther their children could be shown to have fallen.
- id: e6
  passage: g11-seneca
  type: selection
  ask: “Less fortunate in her accident” implies that the neighbor
  right: married a man who keeps her pay
  wrong:
    was widowed with nothing of her own: No death is mentioned; the contrast is between husbands.
    was born into a poorer family: The “accident” is a husband’s character, not birth.
    married before the new law passed: That law concerns inherited property, not wages.
  hint: What is the speaker’s accident?
  why: Only luck in marriage separates the two women.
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
  ask: How does Lincoln treat his audience’s expectations?
  right: He denies them the celebration they wanted.
  wrong:
    He satisfies them first, then adds a warning.: He never gives them a triumph, even at first.
    He turns their wish for revenge toward the leaders.: He undercuts any claim to revenge.
    He raises them with a promise of early peace.: He declines even to predict victory.
  hint: What had they come for?
  why: He denies them the pleasure of victory.
- id: e9
  passage: g11-declaration
  type: selection
  ask: The Massachusetts petitioners’ strategy was to
  right: borrow the Declaration’s general principle
  wrong:
    imitate the Declaration’s list of grievances: The grievances faded; it was another part that they used.
    quote the passage that Congress had deleted: They are not said to have known the draft.
    offer military service in return for liberty: No such bargain is mentioned.
  hint: Read the final paragraph.
  why: They invoked a principle stated without exceptions.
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
  ask: The final image of a creditor implies that Douglass
  right: has not given up on the nation
  wrong:
    wants payment for years of unpaid labor: The debt is a figure for promised liberty, not wages.
    feels that he owes the founders something: A creditor is owed; he does not owe.
    will forgive once the wrong is admitted: This creditor means to collect.
  hint: Why would one still collect?
  why: His anger presumes that the nation can pay.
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
