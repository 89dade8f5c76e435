id: g12-morphology
name: Decode scholarly words and misleading forms
strand: language
chapter: College Vocabulary
order: 19
standards:
  - L.11-12.4.b
  - L.11-12.4.c
demo:
  - tell: Break a scholarly word into parts, and then check the context.
    show: "in + e + luct + able: not to be struggled out of"
  - tell: Some forms mislead. “In-” may mean not, or it may mean into.
    show: "**inflammable**: able to burst into flame"
  - tell: Resemblance is not kinship.
    show: "**noisome** is related to “annoy.”"
    reveal:
      What is a noisome drain?: A foul-smelling one.
assisted:
  - id: a1
    type: vocabulary_selection
    ask: What does the bold word mean?
    text: The climate **enervated** the expedition.
    right: weakened
    wrong:
      energized: The word looks like “energized,” but its prefix means that something is taken out.
      irritated: The root here refers to strength, not to getting on someone’s nerves.
      delayed: Neither part of the word refers to time.
    hints:
      - The prefix “e-” means out, as in “eject.”
      - The root once meant sinew, which ties muscle to bone. Put the two parts together.
    why: “Enervated” means weakened, as though the sinews had been taken out.
  - id: a2
    type: vocabulary_selection
    ask: What does the bold word mean?
    text: Her notes proved **invaluable**.
    right: beyond price
    wrong:
      without worth: That would be “valueless.” This word says that the notes cannot be valued, not that they lack value.
      hard to read: The root concerns worth, not handwriting.
      open to doubt: The word is built on “value,” not on “valid.”
    hints:
      - To value is to set a figure on.
      - Why might that be impossible?
    why: '“Invaluable” means beyond price: the notes are so useful that no value can be set on them.'
exercises:
  - id: e1
    type: vocabulary_selection
    ask: What does the bold word mean?
    text: The crowd grew **restive**.
    right: impatient
    wrong:
      drowsy: The word looks like “restful,” but it has nothing to do with sleep.
      festive: “Festive” only rhymes with the word and is unrelated.
      attentive: An attentive crowd is easy to manage, and a restive one is not.
    hint: The word once described a horse that refused to obey its rider.
    why: “Restive” means impatient and hard to control, like a horse that resists its rider.
  - id: e2
    type: pairing
    ask: Match each word with its literal sense.
    pairs:
      ineffable: not to be spoken
      intractable: not to be pulled along
      immutable: not to be changed
      incorrigible: not to be set right
    hint: Look for familiar relatives of the roots, such as “tractor,” “mutate” and “correct.”
    why: “Intractable” is built on pull, “immutable” on change and “incorrigible” on correct. “Ineffable” comes from a Latin verb meaning speak.
  - id: e3
    type: vocabulary_selection
    ask: What does the bold word mean?
    text: The dispute proved **factitious**, got up by publicists.
    right: artificial
    wrong:
      truthful: The word resembles “factual,” but a dispute got up by publicists is not truthful.
      humorous: “Facetious” means humorous, and it is a different word.
      quarrelsome: “Fractious” means quarrelsome, and it is a different word.
    hint: Think of the root in “factory,” and use the words after the comma.
    why: “Factitious” means artificial. Its root means make, and publicists manufactured this dispute.
  - id: e4
    type: text_drag_drop_small
    ask: Complete the words.
    fill: A law that reaches into the past is {*retro}active; a book issued after its author’s death is {*post}humous.
    wrong:
      ante: “Ante-” means before, but it forms no word with either ending.
      pro: “Pro-” means forward, and neither the law nor the book looks ahead.
    hint: You need “backward” and “after.”
    why: “Retro-” means backward, so a retroactive law applies to the past. A posthumous book appears after its author’s death.
  - id: e5
    type: vocabulary_selection
    ask: What does the bold word mean?
    text: The minister chose to **temporize**.
    right: stall
    wrong:
      calm down: That sense belongs to “temper,” as in tempering one’s anger.
      improvise: To improvise is to “extemporize,” which has a prefix that this word lacks.
      modernize: “Contemporary” can mean modern, but this verb does not mean bringing up to date.
    hint: The root means time. Think about what a minister facing a hard decision might want from time.
    why: To temporize is to stall, or play for time, in order to avoid a decision.
  - id: e6
    type: vocabulary_selection
    ask: What does the bold word mean?
    text: See the **penultimate** chapter.
    right: next to last
    wrong:
      very last: “Ultimate” alone means last, and the prefix changes that meaning.
      most important: The word gives a position in a series, not a level of importance.
      newly added: Neither part of the word means new.
    hint: Compare “peninsula,” almost an island.
    why: “Pen-” means almost and “ultimate” means last, so the penultimate chapter is next to last.
  - id: e7
    type: vocabulary_selection
    ask: What does the bold word mean?
    text: He **dissembled** throughout the interview.
    right: hid his true motives
    wrong:
      fell to pieces: You may be thinking of “disassembled,” which means took apart.
      voiced disagreement: To voice disagreement is to “dissent,” a different verb.
      spread the news: To spread news is to “disseminate” it, a different verb.
    hint: The root is the one in “semblance,” an outward appearance.
    why: To dissemble is to put on a false appearance, so he hid his true motives.
  - id: e8
    type: vocabulary_selection
    ask: What does the bold word mean?
    text: The charge was framed in **tendentious** language.
    right: slanted
    wrong:
      hesitant: “Tentative” means hesitant, and it is a different word.
      tedious: “Tedious” sounds a little like the word but is unrelated.
      gentle: The word is not related to “tender,” despite its first letters.
    hint: Think of “tendency,” and ask what language with a tendency would be like.
    why: “Tendentious” means slanted. Such language has a tendency, or leaning, toward one side.
  - id: e9
    type: vocabulary_selection
    ask: What does the bold word mean?
    text: Her plan was still **inchoate**.
    right: barely formed
    wrong:
      full of rage: The word describes a stage of development, not a feeling.
      kept secret: An inchoate plan can be known to everyone.
      beyond dispute: The “in-” here does not mean not, and the word has nothing to do with disputes.
    hint: The word comes from a Latin verb meaning begin. Notice also the word “still.”
    why: “Inchoate” means barely formed, so her plan was only just begun.
  - id: e10
    type: text_drag_and_sort
    ask: Sort by the meaning of “in-.”
    groups:
      Not:
        - inscrutable
        - indefatigable
      In or into:
        - incarcerate
        - inundate
    hint: Paraphrase each word with “not,” and see whether that gives its meaning.
    why: “Inscrutable” means not able to be understood, and “indefatigable” means not able to be tired. To incarcerate is to put into prison, and to inundate is to send waves in.
  - id: e11
    type: vocabulary_selection
    ask: What does the bold word mean?
    text: The lawyer was **impecunious**.
    right: short of money
    wrong:
      free of fault: “Impeccable” means free of fault, and it has a different root.
      quick to act: “Impetuous” means quick to act, and it has a different root.
      hard to please: The word describes a person’s circumstances, not a person’s temper.
    hint: The prefix means not. For the root, think of a pecuniary reward.
    why: “Impecunious” joins “im-,” not, to a root meaning money, so the lawyer was short of money.
  - id: e12
    type: vocabulary_selection
    ask: What does the bold word mean?
    text: The reply was **ingenuous**.
    right: innocently frank
    wrong:
      cleverly devised: “Ingenious,” with an i before the ending, means cleverly devised.
      slyly misleading: That is the meaning of “disingenuous,” the word’s opposite.
      needlessly mean: The word looks like “ungenerous,” but it does not describe meanness.
    hint: Recall what it means to call someone “disingenuous,” and then remove the prefix.
    why: “Ingenuous” means innocently frank. It is the opposite of “disingenuous,” or insincere.
  - id: e13
    type: vocabulary_selection
    ask: What does the bold word mean?
    text: A **prolix** witness took the stand.
    right: long-winded
    wrong:
      well-prepared: The word describes how a person speaks, not how well that person has prepared.
      highly creative: You may be thinking of “prolific,” which means producing much work.
      substitute: A substitute is a “proxy,” which is a different word.
    hint: The parts suggest pouring forth. What would a witness pour forth?
    why: “Prolix” means long-winded, pouring forth more words than are needed.
  - id: e14
    type: vocabulary_selection
    ask: What does the bold word mean?
    text: The new evidence **vitiates** the argument.
    right: impairs
    wrong:
      enlivens: The word looks like “vital,” but it does not come from the root for life.
      confirms: You may be thinking of “vindicates,” which means shows to be right.
      restates: Nothing in the word means again or say.
    hint: The word is related to “vice,” in the sense of a fault.
    why: To vitiate something is to make it faulty, so the evidence impairs the argument.
allow: [luct]
