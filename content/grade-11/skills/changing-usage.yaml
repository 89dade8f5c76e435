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
    kindly: That is close to the modern sense, but telling two stones apart is not an act of kindness.
    cheerful: The word describes the distinction, and the jeweler’s mood does not come into it.
    costly: The stones may be costly, but the word describes the distinction made between them.
  text: The jeweler made a **nice** distinction between the two stones.
  hints:
  - Set aside today’s sense of “nice,” and look at the noun it describes.
  - What kind of distinction would an expert make between two similar stones?
  why: “Nice” once meant precise. A jeweler who makes a nice distinction notices a very small difference.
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
  - For each word, compare how many things the old meaning covered with how many the new one covers.
  - A meaning narrows when it applies to fewer things, and widens when it applies to more.
  why: “Deer” and “starve” narrowed, to one kind of animal and one way of dying. “Barn” and “holiday” widened, since they are no longer limited to barley or to holy days.
exercises:
- id: e1
  type: vocabulary_selection
  ask: What does the bold word mean in this older use?
  right: sufficient income
  wrong:
    special talent: That is close to the modern sense, but a talent is not measured as so much a year.
    legal duty: A duty would give her something to do, not free her from working.
    heavy debt: A heavy debt would give her more reason to work, not less.
  text: She has a **competence** of six hundred a year and need not work.
  hint: Ask what could be counted as “six hundred a year,” and why having it would free her from work.
  why: A competence was a sufficient income. Six hundred a year is enough to live on, so she need not work.
- id: e2
  type: pairing
  ask: Match old and current forms.
  pairs:
    hath: has
    whither: to where
    ere: before
    thine: yours
  hint: Try the modern words in “she hath gone,” “whither do you go,” “ere dawn” and “the choice is thine.”
  why: “Hath” is an old form of “has,” and “thine” is an old way to say “yours.” “Whither” asks “to where,” and “ere” means “before.”
- id: e3
  type: vocabulary_selection
  ask: What does the bold word mean in this older use?
  right: revealed
  wrong:
    learned: That is the modern sense, but a blush cannot learn anything.
    invented: He already had the secret, so the blush did not make it up.
    guarded: “But” signals that the blush worked against his wish to keep quiet.
  text: He never meant to tell, but a blush **discovered** his secret.
  hint: Split the word into “dis-” and “cover,” and ask what a blush can do to a secret.
  why: “Discover” once meant to uncover something for others to see. His blush revealed what he never meant to tell.
- id: e4
  type: selection
  ask: This shows that
  right: acceptability shifts with use
  wrong:
    the early critics misread the word: Nothing suggests that the critics misunderstood the word; they simply disliked it.
    verbs tend to become nouns: “Contact” went the other way, from noun to verb.
    formal writing has no rules: One objection faded, which does not mean that every rule has gone.
  text: “Contact” as a verb was condemned in the 1930s and now passes unnoticed.
  hint: The verb is the same now as it was in the 1930s. Ask what is different.
  why: 'Acceptability shifts with use: so many people used “contact” as a verb that the objection faded away.'
- id: e5
  type: clickable_text
  ask: Choose the word that meant “fear” or “suspect.”
  pick: Bring the linen in, for I {*doubt} it will rain before night.
  hint: Ask why the linen must come in. Which word, in its modern sense, clashes with that reason?
  why: “Doubt” once meant to fear or suspect. The speaker wants the linen brought in because rain seems likely.
- id: e6
  type: vocabulary_selection
  ask: What does the bold word mean in this older use?
  right: graciousness to inferiors
  wrong:
    open contempt: That is near the modern sense, but people would not love her for despising them.
    reluctance to speak: Nothing in the sentence suggests that she was quiet, or that silence won their love.
    pride in her ancient family: Pride in her own family would give other people no reason to love her.
  text: The duchess was all **condescension**, and we loved her for it.
  hint: Here the word is praise. Think about what a duchess might do that would make people of lower rank love her.
  why: “Condescension” once meant graciousness to inferiors. The duchess was loved because she kindly set her rank aside.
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
  hint: For each word, ask whether you would rather be called by its old meaning or its new one.
  why: “Fond” improved, since being affectionate is better than being foolish. “Villain” and “silly” worsened, since a neutral word and a word of praise both became insults.
- id: e8
  type: selection
  ask: This is a precedent for
  right: singular “they”
  wrong:
    dropping “whom”: Dropping “whom” concerns subject and object forms, not singular and plural.
    “email” as a verb: That turns a noun into a verb, but “you” stayed a pronoun.
    “color” for “colour”: That is a change of spelling, while “you” changed in how it was used.
  text: “You” was once plural and displaced singular “thou.”
  hint: A precedent is an earlier case of the same kind. Name the kind of change that “you” went through, then look for another like it.
  why: 'Singular “they” follows the same path as “you”: a plural pronoun comes to be used for one person.'
- id: e9
  type: vocabulary_selection
  ask: What does the bold word mean in this older use?
  right: unbiased
  wrong:
    uncaring: That is the modern sense, but this judge weighs the case “with care.”
    mediocre: The word can mean that today, but nobody would say that they need a mediocre judge.
    unusual: Weighing both sides is a judge’s ordinary duty, so it does not make one unusual.
  text: We need an **indifferent** judge, one who will weigh both sides with care.
  hint: The words after the comma explain what kind of judge is wanted. Test each meaning against them.
  why: “Indifferent” once meant unbiased, or favoring neither side. That is why this judge will weigh both sides.
- id: e10
  type: selection
  ask: Which assumption does this refute?
  right: American forms are always the newer ones.
  wrong:
    Dialects change at different rates.: The example supports this, since one dialect dropped the form while the other kept it.
    Old forms can survive.: The example supports this, since “gotten” is an old form that is still in use.
    Standards vary by country.: The example supports this, since “gotten” is standard in one country and not in the other.
  text: Americans kept “gotten” after most British speakers dropped it.
  hint: To refute a claim is to show it false. Work out which country has the older form, then test each claim.
  why: Americans kept the older “gotten” while British speech changed, so American forms are not always the newer ones.
- id: e11
  type: selection
  ask: The pattern suggests that
  right: familiar compounds tend to fuse
  wrong:
    the game’s rules had changed: A change in how a name is spelled tells us nothing about how the game was played.
    early printers were careless: Carelessness would give random spellings, but these move steadily in one direction.
    the meaning had narrowed: All three forms name the same game, so the meaning has not changed.
  text: 'In one newspaper: “base ball” (1865), “base-ball” (1885), “baseball” (1915).'
  hint: Look at what happens between “base” and “ball” from one date to the next.
  why: Familiar compounds tend to fuse. As the game became well known, its name went from two words to a hyphenated form to one word.
- id: e12
  type: vocabulary_selection
  ask: What does the bold word mean in this older use?
  right: came before
  wrong:
    put a stop to: That is the modern sense, but nobody can stop the sun from rising.
    slept through: The speaker rose early, so was not asleep at dawn.
    prayed for: Nothing in the sentence suggests a prayer or a wish.
  text: Rising early, I **prevented** the dawn.
  hint: Think about what “pre-” means in other words, and about what someone who rises early does.
  why: “Prevent” once meant to come before. By rising early, the speaker was up ahead of the dawn.
- id: e13
  type: selection
  ask: Which generalization does this challenge?
  right: Verbs only become more regular.
  wrong:
    Speech influences writing.: A spoken form that spreads into print would support this claim, not challenge it.
    Rival forms can coexist.: “Sneaked” and “snuck” are both in use, which supports this claim.
    Informal forms may gain respect.: The rise of “snuck” is an example of this, not a challenge to it.
  text: “Sneaked” was once the only standard past form; “snuck” is now common.
  hint: Regular verbs form the past with -ed. Ask which way “sneak” has moved, and which claim that does not fit.
  why: The irregular “snuck” has gained ground on the regular “sneaked,” so verbs do not only become more regular.
- id: e14
  type: selection
  ask: What best shows that a disputed use has become standard?
  right: Routine appearance in edited prose
  wrong:
    One use by a famous poet: One use is not a pattern, and poets often break conventions on purpose.
    A logical Latin origin: A word’s origin does not tell you whether people accept a use today.
    Frequent complaints by teachers: Frequent complaints show that the use is still disputed.
  hint: “Standard” means widely accepted by careful writers. Ask which kind of evidence could show that.
  why: Routine appearance in edited prose shows that many writers and editors accept the use, and that is what makes it standard.
allow: [snuck]
