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
      In the: This phrase tells when he traveled and does not rename anyone.
      across: “Across Asia” is a prepositional phrase that tells where he went.
      to see: “To see its courts” is an infinitive phrase that tells why he traveled.
    hints:
      - An appositive gives another name for the noun beside it.
      - Which phrase could replace the man’s name?
    why: “A judge from Tangier” is the appositive, because it renames Ibn Battuta and tells who he was.
  - id: a2
    type: dynamic_selection
    ask: Which ending fits the opening phrase?
    text: Exhausted by the climb, ___.
    right: the monks rested at the gate
    wrong:
      the gate was a welcome sight: This makes “the gate” the subject, and a gate cannot be exhausted.
      the monks’ pace slowed: The subject here is “pace,” and a pace cannot be exhausted.
      there was a halt at the gate: This names nobody who could be exhausted.
    hints:
      - Ask who or what could be exhausted by a climb.
      - An opening phrase describes the subject, so find the subject of each ending.
    why: “The monks rested at the gate” makes the monks the subject, and they are the ones who were exhausted.
exercises:
  - id: e1
    type: pairing
    ask: Match each bold phrase with its type.
    pairs:
      The oud, **a stringed instrument**, has no frets.: Appositive
      '**Tuning it** takes patience.': Gerund
      '**Tuning it**, she frowned.': Participial
      She bent **to hear it**.: Infinitive
    hint: 'Two of the phrases look alike, so ask what each does in its sentence: rename, act as a noun, describe someone, or give a purpose.'
    why: “A stringed instrument” renames the oud, so it is an appositive, and “to hear it” is an infinitive. “Tuning it” is a gerund when it is the subject and participial when it describes “she.”
  - id: e2
    type: markdown_clickable_text
    ask: Choose the participial phrase.
    pick: '{The letter}, {*sealed with green wax}, lay {on the table} {for a week}.'
    wrong:
      The letter: “The letter” is the subject and contains no verb form.
      on the: “On the table” is a prepositional phrase that tells where.
      for a: “For a week” is a prepositional phrase that tells how long.
    hint: A participle is a verb form that describes a noun. Look at the first word of each phrase.
    why: “Sealed with green wax” is the participial phrase. It begins with a form of the verb “seal” and describes the letter.
  - id: e3
    type: dynamic_selection
    ask: Which phrase states a purpose?
    text: The widow sold her loom ___.
    right: to pay the ransom
    wrong:
      made of cedar: This tells what the loom was made of, not why she sold it.
      standing in the corner: This tells where the loom stood, not why she sold it.
      before the harvest: This tells when she sold it, not why.
    hint: A purpose answers the question “What for?” Ask it about the sale.
    why: “To pay the ransom” is an infinitive phrase that tells why she sold the loom.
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
    hint: Try replacing each bold phrase with “it.” Only a phrase that acts as a noun can be replaced that way.
    why: “Crossing the desert” and “Bargaining well” name activities, so they act as nouns. “Leading the camels” and “Smiling thinly” describe people, so they act as adjectives.
  - id: e5
    type: selection
    ask: Which version combines these with an appositive?
    text: Tagore was a Bengali poet. He founded a school.
    right: Tagore, a Bengali poet, founded a school.
    wrong:
      Tagore was a Bengali poet and founded a school.: This joins two verbs with “and,” and no phrase renames Tagore.
      Tagore, who was a Bengali poet, founded a school.: “Who was a Bengali poet” has its own verb, so it is a relative clause.
      Writing in Bengali, Tagore founded a school.: “Writing in Bengali” is a participial phrase, which describes him without renaming him.
    hint: An appositive is a noun phrase, with no verb, placed beside the noun that it renames.
    why: “A Bengali poet” is an appositive, since it sits beside “Tagore” and renames him without a verb.
  - id: e6
    type: dynamic_selection
    ask: Which ending fits the opening phrase?
    text: Translated into forty languages, ___.
    right: the memoir made its author famous
    wrong:
      the author became famous abroad: This makes the author the one who was translated, but it is a text that gets translated.
      readers everywhere loved the memoir: This makes “readers” the subject, and readers were not translated.
      the memoir’s fame spread widely: The subject here is “fame,” and fame cannot be translated.
    hint: Find the subject of each ending, and ask whether it could be translated into forty languages.
    why: An opening phrase describes the subject, and “the memoir” is the thing that was translated.
  - id: e7
    type: markdown_clickable_text
    ask: Choose the absolute phrase.
    pick: '{After the storm}, the ship, {an old trader}, crept {into port}, {*its sails hanging in ribbons}.'
    wrong:
      After: “After the storm” is a prepositional phrase that tells when.
      into: “Into port” is a prepositional phrase that tells where.
      an old: “An old trader” renames the ship, so it is an appositive.
    hint: An absolute phrase is almost a sentence. Try adding “was” or “were” inside each phrase.
    why: “Its sails hanging in ribbons” is absolute. It has its own noun and participle, and it adds a detail to the whole clause.
  - id: e8
    type: unscramble_drag_drop
    ask: Build a sentence that opens with the participial phrase.
    tiles: Fearing an ambush, / the general / ordered / her scouts / to search the pass.
    hint: The one who fears must come right after the comma.
    why: “Fearing an ambush” opens the sentence, and “the general” follows at once because she is the one who fears it.
  - id: e9
    type: selection
    ask: The poet has three brothers. Which sentence correctly identifies one?
    right: Her brother Emil kept the letters.
    wrong:
      Her brother, Emil, kept the letters.: The commas imply that she has just one.
      Her brother, Emil kept the letters.: A lone comma cuts “Emil” off from “Her brother” for no reason.
      Her brother Emil, kept the letters.: This comma separates the subject from its verb, “kept.”
    hint: Commas go around information that could be removed. Without the name, would you know which brother is meant?
    why: “Her brother Emil” takes no commas, because the name is needed to tell which of the three brothers kept the letters.
  - id: e10
    type: fill_in_the_blank
    ask: Choose the form that shows the earlier action.
    fill: '{*Having lost|Losing|To lose|Being lost} his fortune ten years before, the count now taught fencing.'
    wrong:
      Losing: “Losing” suggests that he was losing the fortune while he taught.
      To lose: “To lose” suggests that he taught fencing in order to lose money.
      Being lost: “Being lost” says that the count himself was lost, and it cannot take “his fortune” as an object.
    hint: Notice “ten years before” and “now.” Which form shows that one action was over before the other began?
    why: “Having lost” shows an action completed before the main verb. He lost the fortune first and taught fencing later.
  - id: e11
    type: multi_selection
    ask: Choose the three sentences with properly attached phrases.
    right:
      - Startled by the gong, the horse reared.
      - To enter the shrine, visitors remove their shoes.
      - Opening the chest, Yara found a map.
    wrong:
      Opening the chest, a map fell out.: The subject is “a map,” so the sentence says that the map opened the chest.
      Baked in clay, the guests enjoyed the fish.: The subject is “the guests,” so the sentence says that they were baked in clay.
    hint: Find the subject just after each comma, and ask whether the opening phrase is true of it.
    why: The horse was startled, the visitors enter, and Yara opened the chest. In each, the opening phrase describes the subject.
  - id: e12
    type: dynamic_selection
    ask: Which choice adds an absolute phrase?
    text: The defendant stood, ___.
    right: her hands trembling
    wrong:
      her hands were trembling: With “were,” this is a full clause, so it makes a comma splice.
      trembling a little: This is a participial phrase, since it has no noun of its own.
      a trembling woman: This renames the defendant, so it is an appositive.
    hint: 'An absolute phrase is almost a sentence: it has its own subject but lacks a complete verb.'
    why: “Her hands trembling” is an absolute phrase, because it has its own noun and a participle but no helping verb.
  - id: e13
    type: selection
    ask: Which sentence makes clear that the spy wore the disguise?
    right: Disguised as a monk, the spy followed the duke.
    wrong:
      The spy followed the duke disguised as a monk.: At the end of the sentence, the phrase could describe either man.
      The spy followed the duke, a man in disguise.: “A man in disguise” sits beside “the duke,” so it renames him.
      Disguised as a monk, the duke was followed by the spy.: An opening phrase describes the subject, which here is the duke.
    hint: A describing phrase attaches to the noun beside it. See who is next to the disguise in each sentence.
    why: In “Disguised as a monk, the spy followed the duke,” the opening phrase can describe only the subject, the spy.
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
    hint: Ask whether each phrase names something, describes a noun, or tells why an action was done.
    why: “To refuse the crown” is the subject, so it is a noun. “To keep” describes “promise,” like an adjective, and “to drink” tells why he knelt, like an adverb.
allow: [Battuta, Yara]
