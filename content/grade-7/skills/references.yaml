id: g7-references
name: Choose synonyms with a thesaurus and dictionary
strand: language
chapter: Meaning and Origin
order: 20
standards:
  - L.7.4.c
demo:
  - tell: A **thesaurus** lists words with similar meanings, but they are not interchangeable.
    show: '**break** *v.* shatter, snap, crumble, interrupt'
  - tell: Use a **dictionary** to check a candidate’s exact meaning.
    show: |-
      **shatter** to burst into many pieces
      **snap** to break in two with a sharp sound
  - tell: Match the meaning to your sentence.
    show: The dry twig ___ under my boot.
    reveal:
      Which word fits?: “Snapped” fits, since a twig breaks in two with a crack.
  - tell: An entry also shows part of speech, stress and labels such as *informal*.
    show: |-
      **ref·use** (REF-yoos) *n.* trash
      **re·fuse** (rih-FYOOZ) *v.* to say no
assisted:
  - id: a1
    type: dynamic_selection
    ask: Use the entries to choose the best word.
    text: |-
      **trudge** walk wearily · **stroll** walk for pleasure · **strut** walk proudly · **creep** move secretly
      After a double shift, the exhausted miners would ___ home.
    right: trudge
    wrong:
      stroll: To stroll is to walk for pleasure, but these miners are worn out.
      strut: To strut is to walk proudly, and nothing here suggests pride.
      creep: To creep is to move secretly, but the miners have nothing to hide.
    hints:
      - Find the word that describes the miners.
      - Match it to one of the definitions.
    why: Exhausted people walk wearily, so **trudge** fits.
  - id: a2
    type: selection
    ask: Which reference best answers the question “Which syllable of *epitome* is stressed?”
    right: a dictionary
    wrong:
      a thesaurus: A thesaurus lists words with similar meanings, not how to say them.
      a book’s index: An index tells which pages mention a topic, not how a word sounds.
      an atlas: An atlas is a book of maps, so it will not help with this word.
    hints:
      - The question is about pronunciation.
      - Think about which source respells words by sound.
    why: A dictionary gives each word’s pronunciation, with a mark on the stressed syllable.
exercises:
  - id: e1
    type: vocabulary_selection
    ask: Which synonym can replace “sharp” here?
    text: |-
      **sharp** *adj.* pointed, clever, sudden, sour
      There was a **sharp** drop in temperature.
    right: sudden
    wrong:
      pointed: “Pointed” fits a sharp pencil, but a drop in temperature has no tip.
      clever: “Clever” fits a sharp mind, but a temperature cannot think.
      sour: “Sour” fits a sharp taste, but a drop in temperature has no flavor.
    hint: Decide which sense can describe a change.
    why: A sharp drop is one that happens quickly, so **sudden** is the synonym for this sense.
  - id: e2
    type: dynamic_selection
    ask: Use the entries to choose the best word.
    text: |-
      **antique** valuable because of age · **obsolete** replaced by something newer · **stale** no longer fresh · **elderly** old, of a person
      The telephone gradually made the telegraph ___.
    right: obsolete
    wrong:
      antique: “Antique” means valuable because of age, but the telephone did not add to the telegraph’s value.
      stale: Food goes stale, but a machine does not lose freshness.
      elderly: The entry says that “elderly” is used of a person.
    hint: Ask what one invention did to the other.
    why: The telegraph was replaced, so it became **obsolete**.
  - id: e3
    type: markdown_clickable_text
    ask: Choose the word that was badly picked from a thesaurus entry for “grow.”
    pick: The town’s population {increased}, its borders {expanded}, and its farmers {*escalated} more corn as the orchards {matured}.
    wrong:
      increased: A population can increase.
      expanded: Borders can expand.
      matured: Trees can mature.
    hint: Check whether each verb suits its noun.
    why: '**Escalated** means grew more intense, as a conflict does. It does not fit growing a crop, so the farmers “raised” more corn.'
  - id: e4
    type: selection
    ask: Which sense is used?
    text: |-
      **reserve** *n.* 1. a supply kept for later 2. protected land 3. a habit of hiding one’s feelings 4. a substitute player
      His **reserve** melted when the puppy licked him.
    right: sense 3
    wrong:
      sense 1: Sense 1 is a supply kept for later, and he is not storing anything.
      sense 2: Sense 2 is protected land, which would not change when a puppy licked him.
      sense 4: Sense 4 is a substitute player, and no team is mentioned.
    hint: Substitute each definition in the sentence.
    why: The puppy makes him show his feelings, so sense 3 fits.
  - id: e5
    type: table_with_dropdown
    ask: Choose the pronunciation of each bold word.
    text: |-
      **con·tract** (KON-trakt) *n.* an agreement
      **con·tract** (kun-TRAKT) *v.* to shrink
    columns:
      - Sentence
      - Pronunciation
    choices:
      - KON-trakt
      - kun-TRAKT
    rows:
      Metals **contract** as they cool.: kun-TRAKT
      Read the **contract** closely.: KON-trakt
      Bright light makes pupils **contract**.: kun-TRAKT
    hint: Decide whether each word names a thing or an action.
    why: “The contract” is a noun, so it is KON-trakt. What metals and pupils do is a verb meaning “shrink,” so it is kun-TRAKT.
  - id: e6
    type: selection
    ask: Which words best replace “complain about” in a formal letter?
    text: |-
      **gripe** *informal* to complain · **object** to state disagreement · **whine** to complain childishly · **bellyache** *slang* to complain
      I am writing to **complain about** the new fee.
    right: object to
    wrong:
      gripe about: “Gripe” is labeled informal, so it does not suit a formal letter.
      whine about: “Whine” would make the writer sound childish.
      bellyache about: Slang does not suit a formal letter.
    hint: Read the labels as well as the definitions.
    why: “Object to” states disagreement without being informal, slangy or childish, so it suits a formal letter.
  - id: e7
    type: text_drag_drop
    ask: Use the entries to fill the gaps.
    text: '**famous** widely admired · **notorious** widely known for something bad · **familiar** known from experience'
    fill: The {*notorious} swindler was caught by a {*famous} detective, a national hero.
    wrong:
      familiar: The sentence concerns public reputations, not personal experience.
    hint: Decide what kind of reputation each person has.
    why: The swindler is **notorious**, or known for something bad. The detective is a hero, so **famous**, or widely admired, fits.
  - id: e8
    type: pairing
    ask: Match each use of “clear” with the synonym that fits.
    pairs:
      a clear sky: cloudless
      clear glass: transparent
      clear instructions: understandable
      a clear conscience: guiltless
    hint: Think about what each thing is like when it is not clear.
    why: A clear sky is cloudless, and clear glass is transparent. Clear instructions are understandable, and a clear conscience is guiltless.
  - id: e9
    type: selection
    ask: What does the entry reveal about the student’s sentence?
    text: |-
      **imply** *v.* to suggest without stating · **infer** *v.* to conclude from evidence
      Student: “From the wet floor, I implied that the roof leaked.”
    right: The student drew a conclusion and needs the other verb.
    wrong:
      The student gave a hint and has used the proper verb.: The student is reading evidence, not hinting.
      The student needs a noun in place of the verb.: A verb is required after “I.”
      The student could use either verb with no change.: The entry gives the two verbs different meanings, so they cannot be swapped.
    hint: Ask whether the student is sending a hint or interpreting one.
    why: The student drew a conclusion from the wet floor, so the verb should be “inferred.”
  - id: e10
    type: selection
    ask: Which meaning would a science book’s glossary give for “work”?
    right: energy transferred when a force moves an object
    wrong:
      a job that a person does in order to earn a living: This is the everyday meaning, which a science book would not need to explain.
      a painting, book or piece of music: This meaning belongs in a book about the arts.
      to operate in the intended way: This is the everyday verb, as in “the lamp works,” not a science term.
    hint: A glossary gives the meaning used in its own subject.
    why: A glossary gives the meaning used in its own subject. In science, work is the energy transferred when a force moves an object.
  - id: e11
    type: dynamic_selection
    ask: Use the entries to choose the best word.
    text: |-
      **continual** repeated, with breaks · **continuous** without any break · **eternal** lasting forever · **chronic** long-lasting, of illness
      The fence forms one ___ line, with no gate or gap.
    right: continuous
    wrong:
      continual: “Continual” allows breaks, but this fence has no gate or gap.
      eternal: “Eternal” means lasting forever, but the sentence is about gaps rather than time.
      chronic: The entry says that “chronic” is used of illness.
    hint: The last five words supply the test.
    why: A line with no gap is **continuous**.
  - id: e12
    type: selection
    ask: Which sentence agrees with the entry?
    text: '**loath** *adj.* unwilling · **loathe** *v.* to hate'
    right: I am loath to wake the baby.
    wrong:
      I loath getting up before dawn.: A verb must follow “I,” but the entry labels “loath” an adjective.
      She was loathe to admit it.: An adjective must follow “was,” but the entry labels “loathe” a verb.
      His loath of spiders is famous.: A noun must follow “His,” and neither entry is a noun.
    hint: Use the part-of-speech labels.
    why: After “am,” the adjective **loath** means “unwilling.”
  - id: e13
    type: selection
    ask: Why is the replacement a poor one?
    text: |-
      **Original:** The referee was **fair**.
      **Revised:** The referee was **mediocre**.
      **fair** 1. just, impartial 2. average, mediocre 3. sunny, clear
    right: It comes from a different sense of the word.
    wrong:
      It belongs to a different part of speech.: “Fair” and “mediocre” are both adjectives, so the grammar still works.
      It is too informal for writing about sports.: “Mediocre” is standard English and is not too informal.
      It is a stronger form of the same praise.: “Mediocre” means only average, which is not praise at all.
    hint: Decide which numbered group fits a good referee.
    why: A fair referee is just, which is sense 1. “Mediocre” comes from sense 2, so it changes the meaning.
  - id: e14
    type: dynamic_selection
    ask: Use the entries to choose the best word.
    text: |-
      **dispute** argue against · **refute** prove false · **deny** declare untrue · **doubt** feel unsure of
      The photograph settled the matter, for it was enough to ___ his alibi completely.
    right: refute
    wrong:
      dispute: Arguing would not by itself settle the matter.
      deny: To deny is only to say that something is untrue, which would not settle the matter.
      doubt: To doubt is to feel unsure, and a photograph has no feelings.
    hint: Put each definition in the blank, and ask whether it would settle the matter.
    why: To **refute** is to prove false, and only proof would settle the matter.
allow: [yoos, FYOOZ, trakt, TRAKT]
