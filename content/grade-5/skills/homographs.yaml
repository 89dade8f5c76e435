id: g5-homographs
name: Sort out homographs and related words
strand: language
chapter: Word Lab
order: 23
standards: [L.5.5.c, L.5.4.c]
demo:
  - tell: '**Homographs** share a spelling but differ in meaning, and sometimes in sound. A dictionary numbers them.'
    show: |
      **object¹** (OB-jekt) *noun* a thing
      **object²** (ub-JEKT) *verb* to speak against
  - tell: Work out the word’s job in the sentence. Then test the meaning.
    show: We **object** to the new rule.
    reveal:
      Which entry fits?: Entry 2. It is an action, and “speak against” makes sense.
  - tell: Synonyms and antonyms can pin a meaning down.
    show: A **light** bag is not *heavy*. A **light** room is not *dark*.
assisted:
  - id: a1
    type: vocabulary_selection
    ask: What does **bow** mean here?
    text: Waves splashed over the bow as we sailed north.
    right: the front of a ship
    wrong:
      a knot with loops: Nothing is being tied.
      a polite bend: No one is greeting anyone.
    hints:
      - Where is the speaker?
      - What would waves splash over?
    why: “Waves” and “sailed” point to part of a ship.
  - id: a2
    type: selection
    ask: Which entry fits “Wind the string around the stick”?
    text: |
      **wind¹** (rhymes with *pinned*) *noun* moving air
      **wind²** (rhymes with *find*) *verb* to wrap or twist
    right: entry 2
    wrong:
      entry 1: Air cannot replace the word here.
    hints:
      - The sentence is a command.
      - A command starts with an action.
    why: Here “wind” is a verb meaning wrap.
exercises:
  - id: e1
    type: pairing
    ask: Match each use with its meaning.
    pairs:
      a **fair** referee: just
      the county **fair**: festival
      '**fair** weather': sunny
    hint: Swap each meaning into the phrase.
    why: A referee is just, a county fair is a festival, and fair weather is sunny.
  - id: e2
    type: selection
    ask: Which word rhymes with **tear** here?
    text: Try not to tear the wrapping paper.
    right: chair
    wrong:
      cheer: That rhymes with a drop from your eye.
      char: That matches neither way of saying it.
    hint: Decide what it means, and then say it.
    why: “Tear” meaning rip rhymes with “chair.”
  - id: e3
    type: selection
    ask: Which sentence uses entry 2?
    text: |
      **minute¹** (MIN-it) *noun* sixty seconds
      **minute²** (my-NOOT) *adjective* very small
    right: A minute crack ran across the cup.
    wrong:
      Wait a minute for me.: This is a length of time.
      The last minute was exciting.: This is a noun for time.
    hint: Look for the word describing a thing’s size.
    why: A minute crack is a very small one.
  - id: e4
    type: vocabulary_selection
    ask: Which is an antonym of **present** in this sentence?
    text: All twelve members were present.
    right: absent
    wrong:
      past: That is the opposite of another meaning.
      gift: That is a synonym of another meaning.
    hint: The sentence is about attendance.
    why: Here “present” means there, and its opposite is “absent.”
  - id: e5
    type: text_drag_and_sort
    ask: Sort by the meaning of **close**.
    groups:
      near: [a close neighbor, close to shore]
      shut: [close the lid, stores close at six]
    hint: Say each aloud, and listen to the s.
    why: Neighbors and shores are near. Lids and stores shut.
  - id: e6
    type: fill_in_the_blank
    ask: Type the one word that fits both meanings.
    fill: A heavy gray metal, or to go first and show the way, is {=lead}.
    hint: One rhymes with “red” and the other with “seed.”
    why: Both meanings are spelled **lead**.
  - id: e7
    type: selection
    ask: How is the word said in “Farms produce milk”?
    text: |
      **produce¹** (pruh-DOOS) *verb* to make
      **produce²** (PROH-doos) *noun* fruits and vegetables
    right: with stress on the second syllable
    wrong:
      with stress on the first syllable: That is the noun.
      with equal stress on both: Neither entry shows that.
    hint: Choose the entry, and then find its capital letters.
    why: It is the verb, said pruh-DOOS.
  - id: e8
    type: markdown_clickable_text
    ask: Choose the sentence in which “wound” means an injury.
    pick: '{The path wound up the hill.} {*A thorn left a wound on my ankle.} {Mom wound a bandage around it.}'
    wrong:
      The path: Here it means curved.
      Mom wound: Here it means wrapped.
    hint: An injury is a noun.
    why: “A wound” is the hurt place left by the thorn.
  - id: e9
    type: table_with_dropdown
    ask: Choose the antonym of **hard** in each phrase.
    columns: [Phrase, Antonym]
    choices: [soft, easy, loud]
    rows:
      a hard riddle: easy
      a hard cheese: soft
    hint: Decide what “hard” means each time.
    why: A riddle can be easy, and a cheese can be soft.
  - id: e10
    type: vocabulary_selection
    ask: Which is a synonym of **refuse** here?
    text: After the festival, crews swept up heaps of refuse.
    right: garbage
    wrong:
      decline: That is the verb meaning say no.
      shelter: That is “refuge.”
    hint: What gets swept into heaps?
    why: The noun “refuse” means garbage.
  - id: e11
    type: dynamic_selection
    ask: Use the thesaurus entry. Which synonym of “keen” fits?
    text: |
      **keen** 1. eager, excited 2. sharp, pointed 3. clever, wise

      The chef sliced the tomato with her ___ knife.
    right: sharp
    wrong:
      eager: A knife has no feelings.
      clever: This describes a mind.
    hint: Only one group of synonyms suits a blade.
    why: A keen knife is a sharp one.
  - id: e12
    type: selection
    ask: Which sentence uses **desert** in the same way?
    text: A loyal dog will not desert you.
    right: Sailors may desert a sinking ship.
    wrong:
      Few trees grow in the desert.: This names a dry place.
      The desert air cools at night.: This describes a dry place’s air.
    hint: Find a synonym for the first use, and try it in each.
    why: In both, “desert” is a verb meaning abandon.
  - id: e13
    type: fill_in_the_blank
    ask: Complete the comparison of word pairs.
    fill: '*Scarce* is to *plentiful* as *conceal* is to {*reveal|hide|protect}.'
    wrong:
      hide: This is a synonym, and the first pair are not synonyms.
      protect: This is not related in the same way.
    hint: How are the first two words related?
    why: Both pairs are antonyms.
  - id: e14
    text: |
      **entrance¹** (EN-truns) *noun* a way in
      **entrance²** (en-TRANS) *verb* to fill with wonder

      The dancers entrance everyone who watches.
    parts:
      - type: vocabulary_selection
        ask: Which is a synonym of “entrance” in the sentence?
        right: fascinate
        wrong:
          doorway: The sentence needs an action.
          admit: Neither entry means let in.
      - type: vocabulary_selection
        ask: Which is its antonym?
        right: bore
        wrong:
          exit: That is the opposite of entry 1.
          charm: That is a synonym.
    hint: First decide whether it is a noun or a verb.
    why: The verb means fascinate, and the opposite is bore.
allow: [jekt, JEKT, NOOT, pruh, DOOS, PROH, doos, truns]
