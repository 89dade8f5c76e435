id: g9-spelling
name: Spell often-missed academic words
strand: language
chapter: Marks That Connect
order: 14
standards:
  - L.9-10.2.c
demo:
  - tell: Many academic words hide an unstressed vowel. A related word can make it audible.
    show: |-
      def**i**nite ← fin**i**te
      rep**e**tition ← rep**e**at
  - tell: Keep both letters where a prefix or suffix meets a root.
    show: |-
      mis + spell = misspell
      occasional + ly = occasionally
  - tell: Double a final consonant before a vowel suffix when the last syllable is short and stays stressed.
    show: |-
      oc·CUR → occurrence
      re·FER → referred
    reveal:
      Why one r in “reference”?: The stress moves to the first syllable.
assisted:
  - id: a1
    type: fill_in_the_blank
    ask: Choose the correct spelling.
    fill: The play is a {*tragedy|tradgedy|tragidy|tragady} in five acts.
    wrong:
      tradgedy: There is no d before the g.
      tragidy: The middle vowel is wrong.
      tragady: The middle vowel is wrong.
    hints:
      - Think of “tragic” for the consonants.
      - Think of “tragedian” for the vowel.
    why: The spelling is **tragedy**.
  - id: a2
    type: clickable_text
    ask: Choose the misspelled word.
    pick: The {recurrence} of the image is {*definately} {deliberate} and {significant}.
    wrong:
      recurrence: This is spelled correctly.
      deliberate: This is spelled correctly.
      significant: This is spelled correctly.
    hints:
      - Check unstressed vowels.
      - One word is related to “finite.”
    why: Write **definitely**.
exercises:
  - id: e1
    type: text_drag_drop_small
    ask: Complete the words.
    fill: The exist{*ence} of a second manuscript has great signific{*ance}.
    wrong:
      ense: Neither noun is spelled with an s in its ending.
    hint: Think of “existential” and “significant.”
    why: The words are **existence** and **significance**.
  - id: e2
    type: vocabulary_spelling
    ask: Type the word you hear.
    word: rhythm
    say: rhythm. The drummer kept a steady rhythm. rhythm.
    hint: It has two h’s and no ordinary vowel.
    why: '**Rhythm** uses y as its vowel.'
  - id: e3
    type: fill_in_the_blank
    ask: Choose the correct spelling.
    fill: The eclipse {*occurred|occured|ocurred|ocured} during the battle.
    wrong:
      occured: The stressed last syllable doubles its consonant.
      ocurred: A letter is missing near the start.
      ocured: Two letters are missing.
    hint: Say the base word and find the stress.
    why: '**Occurred** doubles both c and r.'
  - id: e4
    type: text_drag_and_sort
    ask: Sort the spellings.
    groups:
      Correct:
        - privilege
        - conscience
        - parallel
      Misspelled:
        - arguement
        - seperate
        - begining
    hint: Check vowels and doubled letters.
    why: Write **argument**, **separate**, and **beginning**.
  - id: e5
    type: clickable_text
    ask: Choose the misspelled word.
    pick: The {*playwrite} gives each {villain} a {separate} {soliloquy}.
    wrong:
      villain: This is spelled correctly.
      separate: This is spelled correctly.
      soliloquy: This is spelled correctly.
    hint: One word ends with an old term for a maker.
    why: A **playwright** makes plays as a shipwright makes ships.
  - id: e6
    type: vocabulary_spelling
    ask: Type the word you hear.
    word: exaggerate
    say: exaggerate. Storytellers often exaggerate a hero’s strength. exaggerate.
    hint: One consonant is doubled.
    why: '**Exaggerate** has two g’s.'
  - id: e7
    type: fill_in_the_blank
    ask: Choose the correct spelling.
    fill: The inn could not {*accommodate|accomodate|acommodate|accommadate} so many pilgrims.
    wrong:
      accomodate: A doubled consonant is missing.
      acommodate: A doubled consonant is missing.
      accommadate: The third vowel is wrong.
    hint: The word is related to “commodious.”
    why: '**Accommodate** has two c’s and two m’s.'
  - id: e8
    type: fill_in_the_blank
    ask: Type the noun formed from “maintain.”
    fill: The {=maintenance} of the canals required thousands of workers.
    hint: The middle vowels change.
    why: “Maintain” becomes **maintenance**.
  - id: e9
    type: text_drag_drop_small
    ask: Complete the words.
    fill: The damage was notic{*eable} but revers{*ible}.
    wrong:
      able: One word needs a soft c, and the other takes a different vowel.
    hint: A c stays soft before e.
    why: The words are **noticeable** and **reversible**.
  - id: e10
    type: multi_selection
    ask: Choose the three correctly spelled words.
    right:
      - embarrass
      - perseverance
      - millennium
    wrong:
      harrassment: This has one r too many.
      independant: The last vowel is wrong.
    hint: Check doubled letters and endings.
    why: The other two should be **harassment** and **independent**.
  - id: e11
    type: vocabulary_spelling
    ask: Type the word you hear.
    word: conscientious
    say: conscientious. A conscientious editor checks every date. conscientious.
    hint: It begins like “conscience.”
    why: '**Conscientious** contains “scient,” as in “scientist.”'
  - id: e12
    type: fill_in_the_blank
    ask: Type the noun formed from “pronounce.”
    fill: Her {=pronunciation} of the Greek names was flawless.
    hint: The second syllable loses a letter.
    why: '**Pronunciation** drops the o of “nounce.”'
  - id: e13
    type: clickable_text
    ask: Choose the misspelled word.
    pick: The new edition will {*supercede} the {preceding} one if sales {exceed} what critics {concede} is likely.
    wrong:
      preceding: This is spelled correctly.
      exceed: This is spelled correctly.
      concede: This is spelled correctly.
    hint: One comes from a root meaning “sit,” not “go.”
    why: Write **supersede**.
  - id: e14
    type: vocabulary_spelling
    ask: Type the word you hear.
    word: bureaucracy
    say: bureaucracy. The permit was lost in the bureaucracy. bureaucracy.
    hint: It starts with a French word for a desk.
    why: '**Bureaucracy** joins “bureau” and “cracy.”'
allow: [definately, arguement, seperate, begining, playwrite, scient, nounce, supercede, cracy]
