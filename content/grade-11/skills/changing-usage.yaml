id: g11-changing-usage
name: See how American usage changes
strand: language
chapter: Usage and Conventions
order: 9
standards:
- L.11-12.1.a
demo:
- tell: Words narrow, widen, rise and fall.
  show: '**Meat** once meant any food.'
- tell: Grammar changes too.
  show: “The house is building” became “The house is being built.”
- tell: When an old sentence seems absurd, suspect a changed meaning.
  show: The **awful** beauty of the falls raised our spirits.
  reveal:
    What did it mean?: Awe-inspiring.
assisted:
- id: a1
  type: vocabulary_selection
  ask: What does the bold word mean in this older use?
  right: precise
  wrong:
    kindly: That is the later sense.
    cheerful: Mood is irrelevant.
    costly: Price is not described.
  text: The jeweler made a **nice** distinction between the two stones.
  hints:
  - Ignore today’s sense.
  - What does an expert notice?
  why: A nice distinction is a fine one.
- id: a2
  type: text_drag_and_sort
  ask: How has each meaning changed?
  groups:
    Narrowed:
    - 'deer: any animal, then one kind'
    - 'starve: die, then die of hunger'
    Widened:
    - 'barn: barley store, then farm building'
    - 'holiday: holy day, then any day off'
  hints:
  - Compare the ranges.
  - Does it cover more now?
  why: “Deer” and “starve” cover less; the others cover more.
exercises:
- id: e1
  type: vocabulary_selection
  ask: What does the bold word mean in this older use?
  right: sufficient income
  wrong:
    special talent: Talent has no annual sum.
    legal duty: A duty would not free her.
    heavy debt: Debt would require work.
  text: She has a **competence** of six hundred a year and need not work.
  hint: Why need she not work?
  why: A competence was enough to live on.
- id: e2
  type: pairing
  ask: Match old and current forms.
  pairs:
    hath: has
    whither: to where
    ere: before
    thine: yours
  hint: Try each in a line of verse.
  why: Each older form has been displaced in ordinary speech.
- id: e3
  type: vocabulary_selection
  ask: What does the bold word mean in this older use?
  right: revealed
  wrong:
    learned: A blush cannot learn.
    invented: The secret existed.
    guarded: “But” signals failure.
  text: He never meant to tell, but a blush **discovered** his secret.
  hint: Think of removing a cover.
  why: “Discover” once meant disclose.
- id: e4
  type: selection
  ask: This shows that
  right: acceptability shifts with use
  wrong:
    the early critics misread the word: They understood and disliked it.
    verbs tend to become nouns: The change ran the other way.
    formal writing has no rules: One rule faded.
  text: “Contact” as a verb was condemned in the 1930s and now passes unnoticed.
  hint: What changed?
  why: Widespread use wore out the objection.
- id: e5
  type: clickable_text
  ask: Choose the word that meant “fear” or “suspect.”
  pick: Bring the linen in, for I {*doubt} it will rain before night.
  hint: Which word seems to reverse the logic?
  why: “Doubt” once meant to fear that something is so.
- id: e6
  type: vocabulary_selection
  ask: What does the bold word mean in this older use?
  right: graciousness to inferiors
  wrong:
    open contempt: That would not win love.
    reluctance to speak: Silence is not implied.
    pride in her ancient family: That would not charm.
  text: The duchess was all **condescension**, and we loved her for it.
  hint: The word was praise.
  why: It meant kindly setting rank aside.
- id: e7
  type: table_with_dropdown
  ask: Classify each change.
  columns:
  - Word
  - Change
  choices:
  - Improved
  - Worsened
  rows:
    'villain: farm laborer to scoundrel': Worsened
    'fond: foolish to affectionate': Improved
    'silly: blessed to foolish': Worsened
  hint: Compare approval then and now.
  why: Only “fond” gained a better sense.
- id: e8
  type: selection
  ask: This is a precedent for
  right: singular “they”
  wrong:
    dropping “whom”: That concerns case.
    “email” as a verb: That changes word class.
    “color” for “colour”: That is spelling.
  text: “You” was once plural and displaced singular “thou.”
  hint: The change concerns number.
  why: A plural pronoun takes on singular work.
- id: e9
  type: vocabulary_selection
  ask: What does the bold word mean in this older use?
  right: unbiased
  wrong:
    uncaring: The judge takes care.
    mediocre: No one would need that.
    unusual: Novelty is irrelevant.
  text: We need an **indifferent** judge, one who will weigh both sides with care.
  hint: See the final clause.
  why: It once meant impartial.
- id: e10
  type: selection
  ask: Which assumption does this refute?
  right: American forms are always the newer ones.
  wrong:
    Dialects change at different rates.: It supports that.
    Old forms can survive.: It supports that.
    Standards vary by country.: It supports that.
  text: Americans kept “gotten” after most British speakers dropped it.
  hint: Who changed?
  why: Here America preserved the older form.
- id: e11
  type: selection
  ask: The pattern suggests that
  right: familiar compounds tend to fuse
  wrong:
    the game’s rules had changed: Spelling cannot show that.
    early printers were careless: Each form was conventional.
    the meaning had narrowed: The sense held.
  text: 'In one newspaper: “base ball” (1865), “base-ball” (1885), “baseball” (1915).'
  hint: Watch the space.
  why: The parts joined as the term grew familiar.
- id: e12
  type: vocabulary_selection
  ask: What does the bold word mean in this older use?
  right: came before
  wrong:
    put a stop to: No one stops dawn.
    slept through: The speaker rose.
    prayed for: No wish is stated.
  text: Rising early, I **prevented** the dawn.
  hint: Consider the prefix.
  why: “Prevent” once meant precede.
- id: e13
  type: selection
  ask: Which generalization does this challenge?
  right: Verbs only become more regular.
  wrong:
    Speech influences writing.: It fits that.
    Rival forms can coexist.: It fits that.
    Informal forms may gain respect.: It fits that.
  text: “Sneaked” was once the only standard past form; “snuck” is now common.
  hint: Which form is irregular?
  why: An irregular form has gained on a regular one.
- id: e14
  type: selection
  ask: What best shows that a disputed use has become standard?
  right: Routine appearance in edited prose
  wrong:
    One use by a famous poet: One case is not a pattern.
    A logical Latin origin: Origin does not govern use.
    Frequent complaints by teachers: That shows it is disputed.
  hint: Who sets a written standard?
  why: Regular use by careful publishers shows acceptance.
allow: [snuck]
