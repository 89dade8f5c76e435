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
      stroll: They are not walking for pleasure.
      strut: Nothing suggests pride.
      creep: They have nothing to hide.
    hints:
      - Find the word that describes the miners.
      - Match it to one of the definitions.
    why: Exhausted people walk wearily, so **trudge** fits.
  - id: a2
    type: selection
    ask: Which reference best answers the question “Which syllable of *epitome* is stressed?”
    right: a dictionary
    wrong:
      a thesaurus: This mainly lists synonyms.
      a book’s index: This lists page numbers.
      an atlas: This contains maps.
    hints:
      - The question is about pronunciation.
      - Think about which source respells words by sound.
    why: A dictionary shows syllables and stress.
exercises:
  - id: e1
    type: vocabulary_selection
    ask: Which synonym can replace “sharp” here?
    text: |-
      **sharp** *adj.* pointed, clever, sudden, sour
      There was a **sharp** drop in temperature.
    right: sudden
    wrong:
      pointed: This describes a shape.
      clever: This describes a mind.
      sour: This describes a taste.
    hint: Decide which sense can describe a change.
    why: A sharp drop is a **sudden** one.
  - id: e2
    type: dynamic_selection
    ask: Use the entries to choose the best word.
    text: |-
      **antique** valuable because of age · **obsolete** replaced by something newer · **stale** no longer fresh · **elderly** old, of a person
      The telephone gradually made the telegraph ___.
    right: obsolete
    wrong:
      antique: The sentence is not about value.
      stale: Machines do not lose freshness.
      elderly: This is used for people.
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
    why: Conflicts and prices escalate, but farmers raise or cultivate corn.
  - id: e4
    type: selection
    ask: Which sense is used?
    text: |-
      **reserve** *n.* 1. a supply kept for later 2. protected land 3. a habit of hiding one’s feelings 4. a substitute player
      His **reserve** melted when the puppy licked him.
    right: sense 3
    wrong:
      sense 1: No supply is mentioned.
      sense 2: Land would not respond to a puppy.
      sense 4: No team is involved.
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
    why: The noun is stressed on the first syllable, and the verb is stressed on the second.
  - id: e6
    type: selection
    ask: Which words best replace “complain about” in a formal letter?
    text: |-
      **gripe** *informal* to complain · **object** to state disagreement · **whine** to complain childishly · **bellyache** *slang* to complain
      I am writing to **complain about** the new fee.
    right: object to
    wrong:
      gripe about: Its label rules it out.
      whine about: This would insult the writer.
      bellyache about: Slang does not suit a formal letter.
    hint: Read the labels as well as the definitions.
    why: “Object to” is neither informal nor childish.
  - id: e7
    type: text_drag_drop
    ask: Use the entries to fill the gaps.
    text: '**famous** widely admired · **notorious** widely known for something bad · **familiar** known from experience'
    fill: The {*notorious} swindler was caught by a {*famous} detective, a national hero.
    wrong:
      familiar: The sentence concerns public reputations, not personal experience.
    hint: Decide what kind of reputation each person has.
    why: A swindler is known for wrongdoing, while a hero is admired.
  - id: e8
    type: pairing
    ask: Match each use of “clear” with the synonym that fits.
    pairs:
      a clear sky: cloudless
      clear glass: transparent
      clear instructions: understandable
      a clear conscience: guiltless
    hint: Each noun selects a different sense.
    why: Skies lack clouds, glass lets light through, instructions make sense, and a conscience is free of guilt.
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
      The student could use either verb with no change.: The definitions differ.
    hint: Ask whether the student is sending a hint or interpreting one.
    why: Concluding from evidence is inferring.
  - id: e10
    type: selection
    ask: Which meaning would a science book’s glossary give for “work”?
    right: energy transferred when a force moves an object
    wrong:
      a job that a person does in order to earn a living: This is the everyday sense.
      a painting, book or piece of music: This sense belongs to the arts.
      to operate in the intended way: This is an ordinary verb sense.
    hint: A glossary gives the meaning used in its own subject.
    why: In physics, work has a specialized meaning involving force and motion.
  - id: e11
    type: dynamic_selection
    ask: Use the entries to choose the best word.
    text: |-
      **continual** repeated, with breaks · **continuous** without any break · **eternal** lasting forever · **chronic** long-lasting, of illness
      The fence forms one ___ line, with no gate or gap.
    right: continuous
    wrong:
      continual: This allows interruptions.
      eternal: A fence does not last forever.
      chronic: A fence is not an illness.
    hint: The last five words supply the test.
    why: A line with no gap is **continuous**.
  - id: e12
    type: selection
    ask: Which sentence agrees with the entry?
    text: '**loath** *adj.* unwilling · **loathe** *v.* to hate'
    right: I am loath to wake the baby.
    wrong:
      I loath getting up before dawn.: The sentence needs a verb.
      She was loathe to admit it.: The sentence needs an adjective.
      His loath of spiders is famous.: Neither entry is a noun.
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
      It belongs to a different part of speech.: Both words are adjectives.
      It is too informal for writing about sports.: The word is not informal.
      It is a stronger form of the same praise.: The new word is not praise.
    hint: Decide which numbered group fits a good referee.
    why: The writer meant sense 1 but borrowed a synonym from sense 2.
  - id: e14
    type: dynamic_selection
    ask: Use the entries to choose the best word.
    text: |-
      **dispute** argue against · **refute** prove false · **deny** declare untrue · **doubt** feel unsure of
      The photograph settled the matter, for it was enough to ___ his alibi completely.
    right: refute
    wrong:
      dispute: Arguing would not by itself settle the matter.
      deny: A photograph makes no declaration.
      doubt: A photograph has no feelings.
    hint: Only one definition guarantees success.
    why: The matter is settled, so the alibi has been proved false.
allow: [yoos, FYOOZ, trakt, TRAKT]
