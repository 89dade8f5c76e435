id: g9-phrase-types
name: Add detail with appositive and verbal phrases
strand: language
chapter: Building Sentences
order: 2
standards:
  - L.9-10.1.b
demo:
  - tell: An **appositive** renames a noun. A **participial phrase** describes one. Both add detail without a new sentence.
    show: |-
      Murasaki, **a lady of the court**, wrote at night.
      **Hidden by a screen**, she listened.
  - tell: A **gerund phrase** acts as a noun. An **infinitive phrase** starts with *to* and a verb. An **absolute phrase** has its own noun and comments on the whole clause.
    show: |-
      **Copying the tale** took months.
      She paused **to grind ink**.
      **Her lamp failing**, she stopped.
  - tell: An opening participial phrase must describe the subject.
    show: Rounding the cape, a harbor appeared.
    reveal:
      What is wrong?: The harbor did not round the cape. Write “Rounding the cape, we saw a harbor.”
assisted:
  - id: a1
    type: markdown_clickable_text
    ask: Choose the appositive phrase.
    pick: '{In the fourteenth century}, Ibn Battuta, {*a judge from Tangier}, traveled {across Asia} {to see its courts}.'
    wrong:
      In the: This tells when.
      across: This tells where.
      to see: This tells why.
    hints:
      - An appositive renames.
      - Which phrase could replace the man’s name?
    why: “A judge from Tangier” renames him.
  - id: a2
    type: dynamic_selection
    ask: Which ending fits the opening phrase?
    text: Exhausted by the climb, ___.
    right: the monks rested at the gate
    wrong:
      the gate was a welcome sight: A gate cannot tire.
      the monks’ pace slowed: The subject is “pace.”
      there was a halt at the gate: Nobody is named as tired.
    hints:
      - Ask who was exhausted.
      - That noun must be the subject.
    why: The phrase properly describes “the monks.”
exercises:
  - id: e1
    type: pairing
    ask: Match each bold phrase with its type.
    pairs:
      The oud, **a stringed instrument**, has no frets.: Appositive
      '**Tuning it** takes patience.': Gerund
      '**Tuning it**, she frowned.': Participial
      She bent **to hear it**.: Infinitive
    hint: Judge by job, not by ending.
    why: The phrases rename, act as subject, describe “she,” and give a purpose.
  - id: e2
    type: markdown_clickable_text
    ask: Choose the participial phrase.
    pick: '{The letter}, {*sealed with green wax}, lay {on the table} {for a week}.'
    wrong:
      The letter: This is the subject.
      on the: This begins with a preposition.
      for a: This begins with a preposition.
    hint: Find a verb form acting as an adjective.
    why: “Sealed with green wax” describes the letter.
  - id: e3
    type: dynamic_selection
    ask: Which phrase states a purpose?
    text: The widow sold her loom ___.
    right: to pay the ransom
    wrong:
      made of cedar: This describes the loom.
      standing in the corner: This gives a location.
      before the harvest: This gives a time.
    hint: Ask why she sold it.
    why: The infinitive phrase gives her aim.
  - id: e4
    type: text_drag_and_sort
    ask: Sort by the job of the bold phrase.
    groups:
      Noun:
        - He dreaded **crossing the desert**.
        - '**Bargaining well** is an art.'
      Adjective:
        - The man **leading the camels** sang.
        - '**Smiling thinly**, she agreed.'
    hint: Try replacing the phrase with “it.”
    why: Gerunds name activities; participles describe people or things.
  - id: e5
    type: selection
    ask: Which version combines these with an appositive?
    text: Tagore was a Bengali poet. He founded a school.
    right: Tagore, a Bengali poet, founded a school.
    wrong:
      Tagore was a Bengali poet and founded a school.: This uses two verbs.
      Tagore, who was a Bengali poet, founded a school.: This uses a relative clause.
      Writing in Bengali, Tagore founded a school.: This uses a participle.
    hint: An appositive needs no verb.
    why: “A Bengali poet” directly renames Tagore.
  - id: e6
    type: dynamic_selection
    ask: Which ending fits the opening phrase?
    text: Translated into forty languages, ___.
    right: the memoir made its author famous
    wrong:
      the author became famous abroad: The sentence needs to name the text.
      readers everywhere loved the memoir: Readers were not translated.
      the memoir’s fame spread widely: The subject is “fame.”
    hint: What can be translated?
    why: “The memoir” must be the subject.
  - id: e7
    type: markdown_clickable_text
    ask: Choose the absolute phrase.
    pick: '{After the storm}, the ship, {an old trader}, crept {into port}, {*its sails hanging in ribbons}.'
    wrong:
      After: This is a prepositional phrase.
      into: This is a prepositional phrase.
      an old: This renames the ship.
    hint: Find a noun with its own participle.
    why: “Its sails hanging in ribbons” adds a close-up to the whole clause.
  - id: e8
    type: unscramble_drag_drop
    ask: Build a sentence that opens with the participial phrase.
    tiles: Fearing an ambush, / the general / ordered / her scouts / to search the pass.
    hint: The one who fears must come right after the comma.
    why: The phrase describes the general, who gives the order.
  - id: e9
    type: selection
    ask: The poet has three brothers. Which sentence correctly identifies one?
    right: Her brother Emil kept the letters.
    wrong:
      Her brother, Emil, kept the letters.: The commas imply that she has just one.
      Her brother, Emil kept the letters.: One comma splits the subject.
      Her brother Emil, kept the letters.: A comma separates subject and verb.
    hint: Is the name needed to tell which brother?
    why: An essential appositive takes no commas.
  - id: e10
    type: fill_in_the_blank
    ask: Choose the form that shows the earlier action.
    fill: '{*Having lost|Losing|To lose|Being lost} his fortune ten years before, the count now taught fencing.'
    wrong:
      Losing: This suggests the same time as the teaching.
      To lose: This suggests a purpose.
      Being lost: This passive cannot take an object.
    hint: One event was finished long ago.
    why: “Having lost” marks completed earlier action.
  - id: e11
    type: multi_selection
    ask: Choose the three sentences with properly attached phrases.
    right:
      - Startled by the gong, the horse reared.
      - To enter the shrine, visitors remove their shoes.
      - Opening the chest, Yara found a map.
    wrong:
      Opening the chest, a map fell out.: The map opened nothing.
      Baked in clay, the guests enjoyed the fish.: This bakes the guests.
    hint: Test each phrase against the subject.
    why: The horse, visitors, and Yara fit their opening phrases.
  - id: e12
    type: dynamic_selection
    ask: Which choice adds an absolute phrase?
    text: The defendant stood, ___.
    right: her hands trembling
    wrong:
      her hands were trembling: A full clause makes a comma splice.
      trembling a little: This has no noun of its own.
      a trembling woman: This renames her.
    hint: You need a noun and a participle, without a helping verb.
    why: “Her hands trembling” is absolute.
  - id: e13
    type: selection
    ask: Which sentence makes clear that the spy wore the disguise?
    right: Disguised as a monk, the spy followed the duke.
    wrong:
      The spy followed the duke disguised as a monk.: Either man could be disguised.
      The spy followed the duke, a man in disguise.: This describes the duke.
      Disguised as a monk, the duke was followed by the spy.: This disguises the duke.
    hint: A phrase attaches to its neighbor.
    why: Placing it just before “the spy” removes doubt.
  - id: e14
    type: table_with_dropdown
    ask: Name the job of each infinitive phrase.
    columns:
      - Sentence
      - Job
    choices:
      - Noun
      - Adjective
      - Adverb
    rows:
      '**To refuse the crown** was unthinkable.': Noun
      She had a promise **to keep**.: Adjective
      He knelt **to drink**.: Adverb
    hint: Ask whether it tells what, what kind, or why.
    why: They serve as subject, describe “promise,” and explain “knelt.”
allow: [Battuta, Yara]
