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
      energized: The resemblance misleads.
      irritated: Not that sense of nerves.
      delayed: Time is not meant.
    hints:
      - The prefix means out.
      - The root once meant sinew.
    why: To enervate is to drain of strength.
  - id: a2
    type: vocabulary_selection
    ask: What does the bold word mean?
    text: Her notes proved **invaluable**.
    right: beyond price
    wrong:
      without worth: That is “valueless.”
      hard to read: Not in the word.
      open to doubt: Not in the word.
    hints:
      - To value is to set a figure on.
      - Why might that be impossible?
    why: They are too precious to be valued.
exercises:
  - id: e1
    type: vocabulary_selection
    ask: What does the bold word mean?
    text: The crowd grew **restive**.
    right: impatient
    wrong:
      drowsy: That suggests “restful.”
      festive: Only the sound is alike.
      attentive: Not its meaning.
    hint: It once described a balking horse.
    why: A restive crowd is hard to control.
  - id: e2
    type: pairing
    ask: Match each word with its literal sense.
    pairs:
      ineffable: not to be spoken
      intractable: not to be pulled along
      immutable: not to be changed
      incorrigible: not to be set right
    hint: Look for relatives such as “tractor.”
    why: The roots mean speak, pull, change and correct.
  - id: e3
    type: vocabulary_selection
    ask: What does the bold word mean?
    text: The dispute proved **factitious**, got up by publicists.
    right: artificial
    wrong:
      truthful: That suggests “factual.”
      humorous: That is “facetious.”
      quarrelsome: That is “fractious.”
    hint: The root means make.
    why: Something factitious is manufactured.
  - id: e4
    type: text_drag_drop_small
    ask: Complete the words.
    fill: A law that reaches into the past is {*retro}active; a book issued after its author’s death is {*post}humous.
    wrong:
      ante: It means before.
      pro: It means forward.
    hint: You need “backward” and “after.”
    why: The words are “retroactive” and “posthumous.”
  - id: e5
    type: vocabulary_selection
    ask: What does the bold word mean?
    text: The minister chose to **temporize**.
    right: stall
    wrong:
      calm down: That suggests “temper.”
      improvise: That is “extemporize.”
      modernize: That suggests “contemporary.”
    hint: The root means time.
    why: To temporize is to play for time.
  - id: e6
    type: vocabulary_selection
    ask: What does the bold word mean?
    text: See the **penultimate** chapter.
    right: next to last
    wrong:
      very last: The prefix changes this.
      most important: Rank is not meant.
      newly added: Not in the word.
    hint: Compare “peninsula,” almost an island.
    why: It is almost the last.
  - id: e7
    type: vocabulary_selection
    ask: What does the bold word mean?
    text: He **dissembled** throughout the interview.
    right: hid his true motives
    wrong:
      fell to pieces: That suggests “disassembled.”
      voiced disagreement: That is “dissented.”
      spread the news: That is “disseminated.”
    hint: Think of “semblance.”
    why: To dissemble is to put on a false appearance.
  - id: e8
    type: vocabulary_selection
    ask: What does the bold word mean?
    text: The charge was framed in **tendentious** language.
    right: slanted
    wrong:
      hesitant: That is “tentative.”
      tedious: Only the sound is alike.
      gentle: That suggests “tender.”
    hint: Think of “tendency.”
    why: Tendentious language leans toward a cause.
  - id: e9
    type: vocabulary_selection
    ask: What does the bold word mean?
    text: Her plan was still **inchoate**.
    right: barely formed
    wrong:
      full of rage: Not in the word.
      kept secret: Not in the word.
      beyond dispute: Not in the word.
    hint: The Latin verb means begin.
    why: An inchoate plan is just begun.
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
    hint: See whether a negative paraphrase works.
    why: The adjectives deny; the verbs put into prison or under waves.
  - id: e11
    type: vocabulary_selection
    ask: What does the bold word mean?
    text: The lawyer was **impecunious**.
    right: short of money
    wrong:
      free of fault: That is “impeccable.”
      quick to act: That is “impetuous.”
      hard to please: Not in the word.
    hint: Compare “pecuniary.”
    why: The parts mean without money.
  - id: e12
    type: vocabulary_selection
    ask: What does the bold word mean?
    text: The reply was **ingenuous**.
    right: innocently frank
    wrong:
      cleverly devised: That is “ingenious.”
      slyly misleading: That is “disingenuous.”
      needlessly mean: That suggests “ungenerous.”
    hint: Its opposite begins with “dis-.”
    why: An ingenuous reply is artless.
  - id: e13
    type: vocabulary_selection
    ask: What does the bold word mean?
    text: A **prolix** witness took the stand.
    right: long-winded
    wrong:
      well-prepared: Not in the word.
      highly creative: That suggests “prolific.”
      substitute: That is “proxy.”
    hint: The parts suggest pouring forth.
    why: A prolix speaker uses too many words.
  - id: e14
    type: vocabulary_selection
    ask: What does the bold word mean?
    text: The new evidence **vitiates** the argument.
    right: impairs
    wrong:
      enlivens: That suggests “vital.”
      confirms: That is “vindicates.”
      restates: Not in the word.
    hint: It is related to “vice.”
    why: To vitiate is to make faulty.
allow: [luct]
