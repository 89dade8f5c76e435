id: g6-spelling
name: Spell often-missed words
strand: language
chapter: Word Knowledge
order: 22
standards:
  - L.6.2.b
demo:
  - tell: Usually, write **ie**, but write **ei** after a soft c or for the sound in “day.” Learn exceptions such as “seize” and “weird.”
    show: ach**ie**ve, rec**ei**ve, n**ei**ghbor
  - tell: Endings such as -ance and -ence sound alike. A related word often tells you the vowel.
    show: |
      import**a**nt → import**a**nce
      confid**e**nt → ?
    reveal:
      How is the noun spelled?: 'It keeps the e: **confidence**.'
  - tell: Most words with the “airy” ending use **-ary**. A few use **-ery**.
    show: necess**ary**, vocabul**ary**, cemet**ery**
assisted:
  - id: a1
    type: text_drag_drop_small
    ask: Complete the word.
    fill: Keep the rec{*ei}pt in case you return the shoes.
    wrong:
      ie: The usual ie order changes after a soft c, like the one before this gap.
      ee: This matches the sound but not the spelling.
    hints:
      - Look at the letter before the gap.
      - Recall the rule for soft c.
    why: 'After c, write ei: **receipt**.'
  - id: a2
    type: fill_in_the_blank
    ask: Choose the correct spelling.
    fill: The colony declared its {*independence|independance|independense|indapendence}.
    wrong:
      independance: The ending has the wrong vowel.
      independense: The ending needs a c.
      indapendence: The base word is “depend.”
    hints:
      - Think of the related adjective.
      - Keep the vowel in its ending.
    why: 'The adjective “independent” ends in -ent, so the noun ends in -ence: **independence**.'
exercises:
  - id: e1
    type: text_drag_drop_small
    ask: Complete the words.
    fill: To our rel{*ie}f, the fr{*ei}ght train stopped.
    wrong:
      ee: Neither word doubles the e.
      ay: This matches a sound but not its spelling.
    hint: Listen for the vowel in “day.”
    why: '**Relief** follows the usual rule of i before e. **Freight** has the vowel sound in “day,” so it takes ei.'
  - id: e2
    type: selection
    ask: Which word is misspelled?
    right: decieve
    wrong:
      ceiling: This correctly has ei after c.
      shield: This correctly has ie.
      niece: The c comes after the vowels, so ie is right.
    hint: Check what comes before each vowel pair.
    why: 'After c, write ei: **deceive**.'
  - id: e3
    type: text_drag_and_sort
    ask: Sort the words by their endings.
    groups:
      '-ance':
        - attend___
        - ignor___
        - toler___
      '-ence':
        - evid___
        - innoc___
        - obedi___
    hint: Think of a related word ending in -ant or -ent.
    why: Attendant, ignorant, and tolerant have a, while evident, innocent, and obedient have e.
  - id: e4
    type: vocabulary_spelling
    ask: Type the word you hear.
    word: necessary
    say: necessary. A passport is necessary for the trip. necessary.
    hint: One consonant is doubled, and one is not.
    why: '**Necessary** has one c, a double s, and -ary.'
  - id: e5
    type: fill_in_the_blank
    ask: Choose the correct spelling.
    fill: The old {*cemetery|cemetary|cematery|semetery} lies behind the church.
    wrong:
      cemetary: Most words that end with this sound use -ary, but this one is an exception.
      cematery: The second vowel is wrong.
      semetery: The first letter is wrong.
    hint: The same vowel appears three times.
    why: '**Cemetery** uses e in its first three syllables.'
  - id: e6
    type: clickable_text
    ask: Choose the misspelled word.
    pick: The secretary made a brief {*appearence} at the conference.
    hint: Look closely at the endings of the longer words. Some endings sound alike but use different vowels.
    why: “Appearence” should be **appearance**, which ends in -ance.
  - id: e7
    type: text_drag_drop_small
    ask: Complete the words.
    fill: The discov{*ery} was only tempor{*ary}.
    wrong:
      ory: Neither word uses this ending.
      iry: This ending belongs to words like “inquiry.”
    hint: Look for a base word inside the first one.
    why: “Discover” gives **discovery**, while **temporary** takes the usual -ary.
  - id: e8
    type: fill_in_the_blank
    ask: Choose the correct spelling.
    fill: Store the two chemicals in {*separate|seperate|separite|seprate} jars.
    wrong:
      seperate: The second vowel is wrong.
      separite: The ending is wrong.
      seprate: A syllable is missing.
    hint: The word is related to “part.”
    why: '**Separate** has “par” in the middle.'
  - id: e9
    type: vocabulary_spelling
    ask: Type the word you hear.
    word: embarrass
    say: embarrass. I did not mean to embarrass you. embarrass.
    hint: Two different letters are doubled.
    why: '**Embarrass** has a double r and a double s.'
  - id: e10
    type: multi_selection
    ask: Choose the three correctly spelled words.
    right:
      - seize
      - weird
      - foreign
    wrong:
      liesure: This word is an exception to the ie rule.
      hieght: This word is spelled like “weight.”
    hint: These words break the usual rule.
    why: '**Seize**, **weird**, and **foreign** all use ei.'
  - id: e11
    type: markdown_clickable_text
    ask: Choose the sentence with a misspelling.
    pick: '{The audience grew silent.} {*The magician would definately need a volunteer.} {My neighbor raised her hand.} {It was an extraordinary performance.}'
    wrong:
      The audience: “Audience” is correct.
      My neighbor: “Neighbor” is correct.
      It was: Both long words are correct.
    hint: Look for a word related to “finite.”
    why: “Definately” should be **definitely**. It has the word “finite” inside it, with no a.
  - id: e12
    type: fill_in_the_blank
    ask: Choose the correct spelling.
    fill: An eclipse is a rare {*occurrence|occurence|occurrance|ocurrence}.
    wrong:
      occurence: The r doubles before the ending.
      occurrance: The ending has the wrong vowel.
      ocurrence: The base word is “occur,” and this leaves out one of its letters.
    hint: Think about how “occurred” is spelled.
    why: '**Occurrence** has a double c, a double r, and -ence.'
  - id: e13
    type: text_drag_drop
    ask: Complete the sentence.
    fill: She wrote on fancy {*stationery} while the train was {*stationary}.
    wrong:
      stationory: No word has this spelling.
    hint: “Paper” shares a vowel with one ending.
    why: '**Stationery** is paper, and **stationary** means not moving.'
  - id: e14
    type: vocabulary_spelling
    ask: Type the word you hear.
    word: conscience
    say: conscience. His conscience told him to return the money. conscience.
    hint: A school subject hides inside this word.
    why: '**Conscience** is “con” plus “science.”'
allow: [decieve, appearence, definately]
