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
  right: display his credentials
  wrong:
    excuse a short speech: Length is not mentioned.
    flatter rival speakers: No rivals appear.
    retract an earlier claim: He retracts nothing there.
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
  ask: The “stone in a shoe” conveys
  right: slowly growing discomfort
  wrong:
    a sudden, painful accusation: It is scarcely felt at first.
    the hardship of his escape: It describes a pronoun.
    a flaw in his delivery: The effect is deliberate.
  hint: Finish that sentence.
  why: “Your” grows impossible to ignore.
- id: e2
  passage: g11-seneca
  type: selection
  ask: The speaker’s first sentence mocks
  right: being told what she prefers
  wrong:
    the length of earlier speeches: She mentions no length.
    her own lack of schooling: Schooling is not mentioned.
    the fame of her opponents: She honors them.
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
  right: To answer an objection in advance
  wrong:
    To show that men support her cause: His politics are not given.
    To prove the new statute works: He acts from kindness.
    To soften her demand: The demand stays whole.
  hint: She states her reason.
  why: She expects to hear that most husbands are just.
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
  right: has a husband who keeps her pay
  wrong:
    was injured at her sewing: The accident is figurative.
    lost the property she inherited: Wages are the subject.
    never found a husband: Single women kept their wages.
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
  right: He withholds their triumph.
  wrong:
    He meets them, then adds a warning.: He never celebrates.
    He mocks them as naive.: His tone is grave.
    He redirects them at Congress.: Congress is not his target.
  hint: What had they come for?
  why: He denies them the pleasure of victory.
- id: e9
  passage: g11-declaration
  type: selection
  ask: The Massachusetts petitioners’ strategy was to
  right: hold a nation to its own premise
  wrong:
    add grievances against the king: They sought their own freedom.
    restore Jefferson’s deleted passage: They used the published principle.
    appeal to European monarchs: That was Congress’s aim.
  hint: Read the final paragraph.
  why: They invoked a principle stated without exceptions.
- id: e10
  passage: g11-douglass
  type: selection
  ask: What is paradoxical about his reply to moderates?
  right: He proves a point while declining to.
  wrong:
    He praises laws that he has broken.: He cites them without praise.
    He grows calmer as he denounces.: No calming is described.
    He agrees with them to anger allies.: He does not agree.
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
  right: considers the promise still binding
  wrong:
    seeks wages for his years in slavery: The debt is figurative.
    has given up on persuasion: He expects a result.
    values strategy over sincerity: The author credits both.
  hint: Why would one still collect?
  why: His anger presumes that the nation can pay.
- id: e13
  passage:
  - g11-douglass
  - g11-seneca
  type: selection
  ask: Both speakers
  right: recall revolutionaries their hearers admire
  wrong:
    quote statutes that they helped to write: Neither wrote laws.
    urge their allies to be more patient: Both resist caution.
    reject the ballot as a remedy: Both value it.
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
