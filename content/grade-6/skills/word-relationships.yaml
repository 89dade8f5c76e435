id: g6-word-relationships
name: Relate words by cause, part and category
strand: language
chapter: Word Knowledge
order: 21
standards:
  - L.6.5.b
demo:
  - tell: Words can be related by **cause and effect**, **part and whole**, or **item and category**.
    show: |
      spark : fire
      petal : flower
      oak : tree
  - tell: To solve an analogy, put the first pair into a sentence and reuse it. Keep the order the same.
    show: Rung is to ladder as key is to ___.
    reveal:
      What fits?: A rung is part of a ladder, and a key is part of a **piano**.
  - tell: A relationship can unlock a new word.
    show: The **drought** caused a **famine**.
    reveal:
      What might a famine be?: 'It is an effect of no rain: a severe shortage of food.'
assisted:
  - id: a1
    type: dynamic_selection
    ask: Complete the analogy.
    text: Chapter is to novel as stanza is to ___.
    right: poem
    wrong:
      line: A line is part of a stanza, but you need the whole that a stanza is part of.
      poet: A poet writes a stanza, but a novel does not write a chapter.
      rhyme: A stanza may have rhyme, but it is not a section of a rhyme.
    hints:
      - Link the first pair in a sentence.
      - Ask what a stanza is part of.
    why: A stanza is a section of a **poem**, as a chapter is of a novel.
  - id: a2
    type: selection
    ask: How are the words related?
    text: 'virus : illness'
    right: cause and effect
    wrong:
      part and whole: A virus is not a piece of an illness.
      item and category: A virus is a germ rather than a condition.
      word and opposite: The two do not contrast.
    hints:
      - Try “is part of” and “is a kind of.”
      - Then try “leads to.”
    why: A virus leads to illness, so the virus is the cause and the illness is the effect.
exercises:
  - id: e1
    type: text_drag_and_sort
    ask: Sort the pairs.
    groups:
      Cause and effect:
        - 'friction : heat'
        - 'insult : anger'
      Part and whole:
        - 'lens : camera'
        - 'yolk : egg'
      Item and category:
        - 'copper : metal'
        - 'tango : dance'
    hint: Try “leads to,” “is part of,” and “is a kind of” between the words of each pair.
    why: Friction and insults cause things, lenses and yolks are parts, and copper and tango are kinds.
  - id: e2
    type: dynamic_selection
    ask: Complete the analogy.
    text: Cello is to instrument as granite is to ___.
    right: rock
    wrong:
      statue: A statue can be made of granite, but granite is not a kind of statue.
      quarry: Granite comes from a quarry, but it is not a kind of quarry.
      marble: Marble is another item in the category.
    hint: A cello is one kind of something.
    why: A cello is a kind of instrument, and granite is a kind of **rock**.
  - id: e3
    type: clickable_text
    ask: Choose the word that names the category for the others.
    pick: envy, delight, {*emotion}, grief, dread
    hint: Try “is a kind of” between the words.
    why: Envy, delight, grief, and dread are each an **emotion**.
  - id: e4
    type: pairing
    ask: Match each cause with its effect.
    pairs:
      exertion: fatigue
      practice: skill
      infection: fever
      downpour: flood
    hint: Ask what each one leads to.
    why: Exertion, or hard effort, causes fatigue, and practice builds skill. An infection causes a fever, and a downpour causes a flood.
  - id: e5
    type: dynamic_selection
    ask: Complete the analogy.
    text: Negligence is to accident as erosion is to ___.
    right: canyon
    wrong:
      wind: Wind is a cause of erosion, but you need something that erosion causes.
      geology: Geology is the science that studies erosion, not a result of it.
      process: Erosion is a kind of process, but negligence is not a kind of accident.
    hint: Negligence means carelessness. Link it to “accident” in a sentence, and try that sentence with “erosion.”
    why: Negligence can cause an accident, and erosion can cause a **canyon**.
  - id: e6
    type: vocabulary_selection
    ask: Use the relationship to define “fuselage.”
    text: The wings, tail, and fuselage were bolted together.
    right: the body of a plane
    wrong:
      a kind of small plane: Wings and a tail are parts of a plane, so a whole plane does not fit the list.
      a cause of crashes: No crash is mentioned.
      a builder of planes: A builder is not bolted on.
    hint: Ask what the listed things have in common.
    why: 'Wings and a tail are parts of a plane, so the fuselage is a part too: the body that they are bolted to.'
  - id: e7
    type: selection
    ask: 'Which pair is related like **island : archipelago**?'
    right: 'star : constellation'
    wrong:
      'forest : tree': 'The whole comes first here, but “island : archipelago” puts the part first.'
      'peninsula : landform': The first word names one kind of the second, not one member of a group.
      'earthquake : tsunami': An earthquake causes a tsunami, so this pair is cause and effect.
    hint: An archipelago is a group of islands. Look for the same link in the same order.
    why: An island is one part of an archipelago, just as a star is one part of a constellation.
  - id: e8
    type: table_with_dropdown
    ask: Name each relationship.
    columns:
      - Pair
      - Relationship
    choices:
      - cause and effect
      - item and category
      - part and whole
    rows:
      'sail : schooner': part and whole
      'schooner : vessel': item and category
      'gale : shipwreck': cause and effect
    hint: Test each pair with a linking sentence.
    why: A sail is part of a schooner, a schooner is a vessel, and a gale can cause a wreck.
  - id: e9
    type: ordering
    ask: Order the words from broadest to narrowest.
    order:
      - organism
      - animal
      - reptile
      - snake
      - cobra
    hint: Each word should be a kind of the one before.
    why: A cobra is a snake, a snake is a reptile, and so on up to organism.
  - id: e10
    type: multi_selection
    ask: Choose the three part-and-whole pairs.
    right:
      - 'spoke : wheel'
      - 'scene : play'
      - 'knuckle : hand'
    wrong:
      'comedy : play': A comedy is a kind of play.
      'wheel : motion': Motion is not a whole made of wheels.
    hint: Do not confuse “part of” with “kind of.”
    why: A spoke, a scene, and a knuckle are each a piece of something larger.
  - id: e11
    type: vocabulary_selection
    ask: Use the relationship to define “insomnia.”
    text: Too much coffee caused his insomnia, which caused him to yawn all the next day.
    right: inability to sleep
    wrong:
      loss of appetite: This would not cause yawning.
      a burst of courage: This fits neither clue.
      a stain on the teeth: This fits the cause but not the effect.
    hint: The meaning must fit both its cause and its effect.
    why: Insomnia is being unable to sleep. That fits both clues, since coffee keeps people awake and lost sleep causes yawning.
  - id: e12
    type: selection
    ask: 'Which pair is related like **blister : friction**?'
    right: 'tide : gravity'
    wrong:
      'spark : blaze': A spark causes a blaze, so the cause comes first, but a blister does not cause friction.
      'heel : foot': A heel is part of a foot, not something caused by it.
      'bruise : injury': A bruise is a kind of injury, so this pair is item and category.
    hint: Friction is rubbing. Decide which word in the pair is the cause, and notice whether it comes first or second.
    why: A blister is caused by friction, and a tide is caused by gravity. In both pairs, the effect comes first.
  - id: e13
    type: text_drag_drop
    ask: Complete both analogies.
    fill: Retina is to eye as {*piston} is to engine. Sonnet is to poem as {*diesel} is to fuel.
    wrong:
      mechanic: A mechanic works on engines but is not part of one or a kind of fuel.
      speed: Speed is something an engine produces, not a part of it or a kind of fuel.
    hint: The two analogies use different relationships.
    why: A **piston** is part of an engine, and **diesel** is a kind of fuel.
  - id: e14
    parts:
      - type: selection
        ask: How are “monarchy” and “government” related?
        right: item and category
        wrong:
          part and whole: A monarchy is a whole government, not one piece of it.
          cause and effect: One does not produce the other.
          tool and user: Neither is a tool.
      - type: selection
        ask: Which pair is related in the same way?
        right: 'hurricane : storm'
        wrong:
          'throne : palace': A throne is found in a palace, but it is not a kind of palace.
          'election : winner': An election produces a winner, so this pair is cause and effect.
          'language : French': French is a kind of language, but here the category comes first.
    hint: Try “is part of,” “is a kind of,” and “leads to” between the words. Use the same sentence for both parts.
    why: A monarchy is a kind of government, as a hurricane is a kind of storm.
