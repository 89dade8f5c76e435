id: g5-spelling
name: Spell tricky endings
strand: language
chapter: Word Lab
order: 20
standards: [L.5.2.e]
demo:
  - tell: The ending **-able** usually follows a whole word, and **-ible** usually follows a part that cannot stand alone. Check a dictionary for exceptions, such as *flexible*.
    show: enjoy**able**, depend**able** · horr**ible**, vis**ible**
  - tell: The base word helps you choose among **-tion**, **-sion** and **-cian**.
    show: |
      act → ac**tion** (base ends in t or te)
      decide → deci**sion** (base ends in d, de, se or ss)
      magic → magi**cian** (a person)
  - tell: Try one. Start from the base.
    show: explode → explo___
    reveal:
      Which ending fits?: The base ends in de, so write **explosion**.
assisted:
  - id: a1
    type: text_drag_drop_small
    ask: Add the ending.
    fill: This old armchair is very comfort{*able}.
    wrong:
      ible: This usually follows a part that is not a word.
      uble: This matches the sound, but it is not the suffix.
    hints:
      - Look at the part before the gap.
      - “Comfort” is a whole word, like “enjoy.”
    why: A whole word usually takes “-able,” as in **comfortable**.
  - id: a2
    type: dynamic_selection
    ask: Which spelling is correct?
    text: The ___ tuned her guitar.
    right: musician
    wrong:
      musition: This loses the c of “music.”
      musision: This ending does not name a person.
    hints:
      - The word names a person.
      - Keep the base word “music.”
    why: Music + ian makes **musician**.
exercises:
  - id: e1
    type: text_drag_drop_small
    ask: Add the ending.
    fill: Lena has a huge shell collec{*tion}.
    wrong:
      sion: The base does not end in d or s.
      cian: This is not a person.
    hint: How does “collect” end?
    why: “Collect” ends in t, so write **collection**.
  - id: e2
    type: fill_in_the_blank
    ask: Choose the correct spelling.
    fill: Is it {*possible|possable} to teach a crow to count?
    wrong:
      possable: The first part is not a whole word.
    hint: Can the part before the ending stand alone?
    why: The part before the ending is not a word, so write **possible**.
  - id: e3
    type: text_drag_and_sort
    ask: Which ending does each need?
    groups:
      able: [afford___, predict___, remark___]
      ible: [terr___, incred___]
    hint: Which cards show whole words?
    why: The words are affordable, predictable, remarkable, terrible and incredible.
  - id: e4
    type: vocabulary_spelling
    ask: Type the word you hear.
    word: division
    say: Division. We use division to share things equally. Division.
    hint: The base word is “divide.”
    why: “Divide” ends in de, so write **division**.
  - id: e5
    type: clickable_text
    ask: Choose the misspelled word.
    pick: The {*electrition} gave a reasonable explanation.
    hint: Which word names a person?
    why: A person who works with electric wiring is an **electrician**.
  - id: e6
    type: table_with_dropdown
    ask: Choose the ending of the related noun.
    columns: [Base word, Ending]
    choices: [tion, sion, cian]
    rows:
      celebrate: tion
      expand: sion
      politics (the person): cian
    hint: Look at each base word’s last letters.
    why: The nouns are celebration, expansion and politician.
  - id: e7
    type: fill_in_the_blank
    ask: Type the noun made from **discuss**.
    fill: We had a lively {=discussion} about recess.
    hint: Keep the whole base word.
    why: Discuss + ion makes **discussion**.
  - id: e8
    type: vocabulary_unscrambling
    ask: Build the word that means “safe to eat.”
    word: edible
    say: edible
    hint: Its first part is not a whole word.
    why: Ed + ible makes **edible**.
  - id: e9
    type: dynamic_selection
    ask: Which spelling is correct?
    text: The museum locks up its most ___ gems.
    right: valuable
    wrong:
      valueable: The silent e should be dropped.
      valuible: The base is a whole word.
    hint: What happens to a silent e before a vowel?
    why: Drop the e of “value” and add “-able.”
  - id: e10
    type: vocabulary_spelling
    ask: Type the word you hear.
    word: invisible
    say: Invisible. Most germs are invisible without a microscope. Invisible.
    hint: Is the part before the ending a whole word?
    why: In + vis + ible makes **invisible**.
  - id: e11
    type: fill_in_the_blank
    ask: Type the word made from **rely** that means “able to be trusted.”
    fill: Our old truck is still {=reliable}.
    hint: The y changes before the ending.
    why: Change y to i and add “-able” to make **reliable**.
  - id: e12
    type: multi_selection
    ask: Choose the three correct spellings.
    right: [conclusion, technician, pollution]
    wrong:
      invation: The base is “invade.”
      protecsion: The base is “protect.”
    hint: Work out the base of each word.
    why: Conclude gives “conclusion,” pollute gives “pollution,” and a technician is a person.
  - id: e13
    type: selection
    ask: Use the dictionary entry. Which phrase is spelled correctly?
    text: '**re·spon·si·ble** *adjective* able to be trusted with a duty'
    right: a responsible, sensible child
    wrong:
      a responsable, sensible child: Compare the ending with the entry.
      a responcible, sensible child: Check the third syllable.
    hint: Match the entry one syllable at a time.
    why: “Responsible” is an exception that takes “-ible” after a whole word.
  - id: e14
    type: vocabulary_spelling
    ask: Type the word you hear.
    word: noticeable
    say: Noticeable. The stain is hardly noticeable. Noticeable.
    hint: The base needs its last letter to keep the c soft.
    why: “Notice” keeps its e in **noticeable**.
allow: [ible, electrition, tion, sion, cian, spon]
