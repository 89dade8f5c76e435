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
      tradgedy: The g makes the j sound by itself here, as it does in “tragic,” so no d goes before it.
      tragidy: The middle vowel is not i, although “tragic” has one there.
      tragady: The unstressed middle vowel may sound like an a, but it is not spelled with one.
    hints:
      - Think of “tragic” for the consonants.
      - Say “tragedian,” in which the middle vowel is stressed and easy to hear.
    why: '**Tragedy** begins like “tragic,” with no d before the g, and has the e that you can hear in “tragedian.”'
  - id: a2
    type: clickable_text
    ask: Choose the misspelled word.
    pick: The {recurrence} of the image is {*definately} {deliberate} and {significant}.
    wrong:
      recurrence: “Recurrence” is right, with the r doubled after a stressed syllable.
      deliberate: “Deliberate” is right, and it does end in “-ate.”
      significant: “Significant” is right, and it does end in “-ant.”
    hints:
      - Unstressed vowels all sound alike, so check each one against a related word.
      - One word is related to “finite.”
    why: '**Definitely** contains the word “finite,” so it has no a.'
exercises:
  - id: e1
    type: text_drag_drop_small
    ask: Complete the words.
    fill: The exist{*ence} of a second manuscript has great signific{*ance}.
    wrong:
      ense: Neither noun is spelled with an s in its ending.
    hint: Say “existential” and “signification.” Their stressed vowels tell you which vowel each noun needs.
    why: '**Existence** has the e that you hear in “existential,” and **significance** has the a that you hear in “signification.”'
  - id: e2
    type: vocabulary_spelling
    ask: Type the word you hear.
    word: rhythm
    say: rhythm. The drummer kept a steady rhythm. rhythm.
    hint: It has two h’s and no ordinary vowel.
    why: '**Rhythm** begins with “rh,” as “rhyme” does, uses y as its only vowel, and has no letter between “th” and m.'
  - id: e3
    type: fill_in_the_blank
    ask: Choose the correct spelling.
    fill: The eclipse {*occurred|occured|ocurred|ocured} during the battle.
    wrong:
      occured: The last syllable of the base word is stressed, so its final consonant must double before “-ed.”
      ocurred: This drops a letter from the start of the base word.
      ocured: This misspells the base word and also fails to double its final consonant.
    hint: Spell the base word first. Then find its stress, and decide what happens when you add “-ed.”
    why: '**Occurred** keeps both c’s of “occur” and doubles the r, because the last syllable is stressed.'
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
    hint: Check each word’s unstressed vowels, and look closely wherever a suffix has been added.
    why: “Privilege,” “conscience,” and “parallel” are correct. **Argument** drops the e of “argue,” **separate** has “par” in the middle, and **beginning** doubles its n.
  - id: e5
    type: clickable_text
    ask: Choose the misspelled word.
    pick: The {*playwrite} gives each {villain} a {separate} {soliloquy}.
    wrong:
      villain: “Villain” is right, with the a before the i.
      separate: “Separate” is right, with “par” in the middle.
      soliloquy: “Soliloquy” is right, and it does end in “-quy.”
    hint: One word ends with an old term for a maker.
    why: '**Playwright** ends in “wright,” an old word for a maker, as in “shipwright.” It does not come from “write.”'
  - id: e6
    type: vocabulary_spelling
    ask: Type the word you hear.
    word: exaggerate
    say: exaggerate. Storytellers often exaggerate a hero’s strength. exaggerate.
    hint: It starts like “exact,” and the consonant that makes the j sound is doubled.
    why: '**Exaggerate** spells its j sound with two g’s and has only one r.'
  - id: e7
    type: fill_in_the_blank
    ask: Choose the correct spelling.
    fill: The inn could not {*accommodate|accomodate|acommodate|accommadate} so many pilgrims.
    wrong:
      accomodate: This has only one m, but the root is the same as in “commodity.”
      acommodate: The prefix ends in the letter that the root begins with, and this drops one of them.
      accommadate: The third vowel is unstressed, but it is not an a.
    hint: Think of the prefix “ac-” joined to the root of “commodious.”
    why: '**Accommodate** joins “ac-” to the root of “commodious,” so it has two c’s and two m’s, with an o after each pair.'
  - id: e8
    type: fill_in_the_blank
    ask: Type the noun formed from “maintain.”
    fill: The {=maintenance} of the canals required thousands of workers.
    hint: The verb’s last syllable changes in the noun. Say it aloud, and think of how “sustain” forms its noun.
    why: In **maintenance**, the last syllable of “maintain” shortens to “ten” before the ending “-ance.”
  - id: e9
    type: text_drag_drop_small
    ask: Complete the words.
    fill: The damage was notic{*eable} but revers{*ible}.
    wrong:
      able: One word needs a soft c, and the other takes a different vowel.
    hint: A c sounds like k before a, so think about how to keep it soft. For the second word, think of “visible.”
    why: '**Noticeable** keeps the e of “notice” so that the c stays soft. **Reversible** drops its e and takes “-ible.”'
  - id: e10
    type: multi_selection
    ask: Choose the three correctly spelled words.
    right:
      - embarrass
      - perseverance
      - millennium
    wrong:
      harrassment: The verb that this comes from has only one r.
      independant: This comes from “depend,” and its ending is not spelled with an a.
    hint: Check each doubled letter, and then the vowel in each ending.
    why: “Embarrass,” “perseverance,” and “millennium” are correct. **Harassment** has one r, and **independent** ends in “-ent.”
  - id: e11
    type: vocabulary_spelling
    ask: Type the word you hear.
    word: conscientious
    say: conscientious. A conscientious editor checks every date. conscientious.
    hint: It begins like “conscience” and ends like “ambitious.”
    why: '**Conscientious** is “con,” then “scient” as in “scientist,” and then the ending of “ambitious.”'
  - id: e12
    type: fill_in_the_blank
    ask: Type the noun formed from “pronounce.”
    fill: Her {=pronunciation} of the Greek names was flawless.
    hint: Say the noun aloud. Its second syllable sounds different from the verb’s, and it loses a letter.
    why: '**Pronunciation** drops the second o of “pronounce,” so its second syllable is spelled as it sounds: “nun.”'
  - id: e13
    type: clickable_text
    ask: Choose the misspelled word.
    pick: The new edition will {*supercede} the {preceding} one if sales {exceed} what critics {concede} is likely.
    wrong:
      preceding: “Preceding” is right, since “precede” drops its final e before “-ing.”
      exceed: “Exceed” is right; it is one of the few words that end in “-ceed.”
      concede: “Concede” is right, with the usual ending for this sound.
    hint: The four words share a sound, but one comes from a root meaning “sit,” as in “sedentary,” and not “go.”
    why: '**Supersede** is spelled with s, because it comes from the Latin for “sit above.” The other three come from a root meaning “go.”'
  - id: e14
    type: vocabulary_spelling
    ask: Type the word you hear.
    word: bureaucracy
    say: bureaucracy. The permit was lost in the bureaucracy. bureaucracy.
    hint: It starts with a French word for a desk or office and ends like “democracy.”
    why: '**Bureaucracy** keeps the whole French word “bureau” and adds the ending of “democracy.”'
allow: [definately, arguement, seperate, begining, playwrite, scient, nounce, supercede, cracy]
