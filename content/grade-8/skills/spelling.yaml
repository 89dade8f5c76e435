id: g8-spelling
name: Spell words borrowed from other languages
strand: language
chapter: Punctuation and Polish
order: 21
standards: [L.8.2.c]
demo:
- tell: Borrowed words often keep their old spellings. French gives us *eau*, *que*, *ette* and a silent final *t*.
  show: plateau, antique, silhouette, ballet
- tell: Greek gives us *rh*, *ps*, *ph*, a hard *ch* and *y* as a vowel. Italian often doubles consonants.
  show: rhythm, psychology, chaos, spaghetti
- tell: Use a word’s origin to choose among spellings.
  show: A French word for an office sounds like “byoo-roh.”
  reveal:
    How does it end?: It ends as “plateau” does, so it is **bureau**.
assisted:
- id: a1
  type: dynamic_selection
  ask: Choose the correct spelling.
  text: The drummer kept a steady ___.
  right: rhythm
  wrong:
    rythm: A silent letter is missing.
    rhythem: There is no vowel before the “m.”
    rhithm: The vowel should be the Greek one.
  hints: [This word is Greek., It begins as “rhyme” does.]
  why: “Rhythm” has the Greek “rh” and “y.”
- id: a2
  type: text_drag_drop_small
  ask: Complete the word for a high, flat area.
  fill: We camped on the plat{*eau}.
  wrong:
    ow: This is an English ending.
    oe: This is the ending of “toe.”
    eu: This lacks a letter.
  hints: [The word is French., Its last sound takes three letters.]
  why: French spells this sound “eau,” as in “plateau.”
exercises:
- id: e1
  type: text_drag_drop_small
  ask: Complete the word.
  fill: Her painting techni{*que} is unusual.
  wrong:
    ck: This ending is English.
    ke: This does not keep the French spelling.
    c: This drops two silent letters.
  hint: It ends as “antique” does.
  why: “Technique” keeps the French ending “que.”
- id: e2
  type: dynamic_selection
  ask: Choose the correct spelling.
  text: We saw his ___ against the sunset.
  right: silhouette
  wrong:
    silouette: A silent consonant is missing.
    silhouet: The French ending is incomplete.
    sillhouette: The “l” is not doubled.
  hint: This French word has a silent consonant and ends as “cassette” does.
  why: “Silhouette” has a silent “h” and ends in “ette.”
- id: e3
  type: vocabulary_spelling
  ask: Type the word that you hear.
  word: chaos
  say: Chaos. The power failure caused chaos. Chaos.
  hint: The first sound is spelled as in “chorus.”
  why: “Chaos” uses the Greek “ch” for a hard sound.
- id: e4
  type: text_drag_and_sort
  ask: Sort by the sound of “ch.”
  groups:
    Greek, as in “chorus”: [monarch, archive, orchid]
    French, as in “chef”: [brochure, parachute, chandelier]
  hint: Say each word aloud.
  why: Greek “ch” sounds like “k,” while French “ch” sounds like “sh.”
- id: e5
  type: clickable_text
  ask: Choose the misspelled word.
  pick: The chauffeur bought a {*souvenier} at the boutique.
  hint: Check the ending of each French word.
  why: “Souvenir” ends in “ir,” with no extra “e.”
- id: e6
  type: vocabulary_unscrambling
  ask: Build the word for a first public appearance.
  word: debut
  say: debut
  hint: The last letter is silent.
  why: “Debut” keeps its silent French “t.”
- id: e7
  type: dynamic_selection
  ask: Choose the correct spelling.
  text: The author wrote under a ___.
  right: pseudonym
  wrong:
    seudonym: A silent letter is missing.
    psuedonym: Two vowels are reversed.
    pseudonim: The ending should match “synonym.”
  hint: Join the Greek parts for “false” and “name.”
  why: “Pseudonym” combines “pseudo” and “nym.”
- id: e8
  type: text_drag_drop_small
  ask: Complete the Greek words.
  fill: Despite his {*pn}eumonia, he gave a speech full of fine {*rh}etoric.
  wrong:
    n: This lacks a silent partner.
    wr: This pair is English, not Greek.
  hint: Each word has a silent letter in its opening pair.
  why: “Pneumonia” begins with a silent “p,” and “rhetoric” has a silent “h.”
- id: e9
  type: vocabulary_spelling
  ask: Type the word that you hear.
  word: fatigue
  say: Fatigue. The runners were slowed by fatigue. Fatigue.
  hint: It ends as “intrigue” does.
  why: “Fatigue” ends with the French “gue.”
- id: e10
  type: dynamic_selection
  ask: Choose the correct spelling.
  text: Volunteers scrubbed the ___ off the wall.
  right: graffiti
  wrong:
    grafitti: The wrong consonant is doubled.
    graffitti: Too many consonants are doubled.
    graphiti: This uses a Greek pattern in an Italian word.
  hint: This Italian word has just one doubled consonant.
  why: “Graffiti” has a double “f” and a single “t.”
- id: e11
  type: clickable_text
  ask: Choose the misspelled word.
  pick: An {*amature} orchestra played at the banquet.
  hint: One word should end as “chauffeur” does.
  why: “Amateur” keeps the French ending “eur.”
- id: e12
  type: multi_selection
  ask: Choose the three correctly spelled words.
  right: [liaison, sergeant, labyrinth]
  wrong:
    resteraunt: The “au” is in the wrong syllable.
    manuever: Two vowels are reversed.
  hint: Study the vowels in the middle of each word.
  why: “Liaison,” “sergeant” and “labyrinth” are right; the others should be “restaurant” and “maneuver.”
- id: e13
  type: dynamic_selection
  ask: Choose the correct spelling.
  text: The permit was delayed by ___.
  right: bureaucracy
  wrong:
    beaurocracy: The vowel group has moved to the wrong syllable.
    bureaucrasy: The ending should match “democracy.”
    burocracy: The French vowels are missing.
  hint: Begin with the French word for an office.
  why: “Bureaucracy” joins “bureau” and “cracy.”
- id: e14
  type: vocabulary_spelling
  ask: Type the word that you hear.
  word: questionnaire
  say: Questionnaire. Please fill in the questionnaire. Questionnaire.
  hint: It ends as “millionaire” does, but one consonant is doubled.
  why: “Questionnaire” doubles the “n” before “aire.”
allow: [ette, byoo, souvenier, amature, cracy, aire]
