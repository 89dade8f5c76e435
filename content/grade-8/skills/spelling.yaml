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
    rythm: This leaves out a silent letter that many Greek words have after “r.”
    rhythem: You may hear a vowel before the “m,” but none is written there.
    rhithm: This uses “i” where Greek words often use a different letter for the same sound.
  hints: [This word is Greek., It begins as “rhyme” does.]
  why: “Rhythm” comes from Greek, so it begins with “rh” and uses “y” as its only vowel.
- id: a2
  type: text_drag_drop_small
  ask: Complete the word for a high, flat area.
  fill: We camped on the plat{*eau}.
  wrong:
    ow: “Ow” spells this sound in English words such as “snow,” but this word is French.
    oe: “Oe” spells this sound in “toe,” but not in words from French.
    eu: “Eu” is French, but it does not make a long “o” sound.
  hints: [The word is French., Its last sound takes three letters.]
  why: “Plateau” comes from French, which spells the long “o” sound “eau,” as in “bureau.”
exercises:
- id: e1
  type: text_drag_drop_small
  ask: Complete the word.
  fill: Her painting techni{*que} is unusual.
  wrong:
    ck: “Ck” ends English words such as “stick,” but this word comes from French.
    ke: “Ke” would make the word rhyme with “like.”
    c: A plain “c” leaves off the silent letters of the French ending.
  hint: It ends as “antique” does.
  why: “Technique” comes from French, which spells a final “k” sound “que,” as in “antique.”
- id: e2
  type: dynamic_selection
  ask: Choose the correct spelling.
  text: We saw his ___ against the sunset.
  right: silhouette
  wrong:
    silouette: This leaves out a silent consonant in the middle of the word.
    silhouet: This cuts the French ending short.
    sillhouette: This doubles the “l,” which should be single.
  hint: This French word has a silent consonant and ends as “cassette” does.
  why: “Silhouette” has one “l,” a silent “h” and the French ending “ette.”
- id: e3
  type: vocabulary_spelling
  ask: Type the word that you hear.
  word: chaos
  say: Chaos. The power failure caused chaos. Chaos.
  hint: The first sound is spelled as in “chorus.”
  why: “Chaos” comes from Greek, so its “k” sound is spelled “ch,” as in “chorus.”
- id: e4
  type: text_drag_and_sort
  ask: Sort by the sound of “ch.”
  groups:
    Greek, as in “chorus”: [monarch, archive, orchid]
    French, as in “chef”: [brochure, parachute, chandelier]
  hint: Say each word aloud, and listen for whether its “ch” sounds like “k” or like “sh.”
  why: “Monarch,” “archive” and “orchid” have the Greek “ch,” which sounds like “k.” “Brochure,” “parachute” and “chandelier” have the French one, which sounds like “sh.”
- id: e5
  type: clickable_text
  ask: Choose the misspelled word.
  pick: The chauffeur bought a {*souvenier} at the boutique.
  hint: Three of these words come from French. Check the ending of each for an extra letter.
  why: “Souvenir” ends in “ir,” with no extra “e.”
- id: e6
  type: vocabulary_unscrambling
  ask: Build the word for a first public appearance.
  word: debut
  say: debut
  hint: This word is French, so its last letter is silent, as in “ballet.”
  why: “Debut” comes from French and keeps a silent “t” at the end, as “ballet” does.
- id: e7
  type: dynamic_selection
  ask: Choose the correct spelling.
  text: The author wrote under a ___.
  right: pseudonym
  wrong:
    seudonym: This leaves out the silent letter that also begins “psychology.”
    psuedonym: The two vowels in the first syllable are in the wrong order.
    pseudonim: The ending means “name,” so it should be spelled as it is in “synonym.”
  hint: Join the Greek parts for “false” and “name.”
  why: “Pseudonym” joins Greek parts meaning “false” and “name.” It begins with a silent “p,” has “e” before “u” and ends as “synonym” does.
- id: e8
  type: text_drag_drop_small
  ask: Complete the Greek words.
  fill: Despite his {*pn}eumonia, he gave a speech full of fine {*rh}etoric.
  wrong:
    n: “N” gives the right sound for the illness, but it leaves out a silent letter.
    wr: “Wr” begins English words such as “write,” but not words from Greek.
  hint: Each word has a silent letter in its opening pair.
  why: “Pneumonia” begins with a silent “p,” and “rhetoric” has a silent “h.”
- id: e9
  type: vocabulary_spelling
  ask: Type the word that you hear.
  word: fatigue
  say: Fatigue. The runners were slowed by fatigue. Fatigue.
  hint: It ends as “intrigue” does.
  why: “Fatigue” comes from French, so it ends in “gue” with the last two letters silent, as “intrigue” does.
- id: e10
  type: dynamic_selection
  ask: Choose the correct spelling.
  text: Volunteers scrubbed the ___ off the wall.
  right: graffiti
  wrong:
    grafitti: This doubles the “t,” which should be single.
    graffitti: This doubles two consonants, but the word doubles only one.
    graphiti: “Ph” is a Greek spelling, and this word came to English from Italian.
  hint: This Italian word has just one doubled consonant.
  why: “Graffiti” has a double “f” and a single “t.”
- id: e11
  type: clickable_text
  ask: Choose the misspelled word.
  pick: An {*amature} orchestra played at the banquet.
  hint: One word should end as “chauffeur” does.
  why: The word should be “amateur.” It comes from French and ends in “eur,” as “chauffeur” does.
- id: e12
  type: multi_selection
  ask: Choose the three correctly spelled words.
  right: [liaison, sergeant, labyrinth]
  wrong:
    resteraunt: The “au” belongs in the middle syllable, not in the last one.
    manuever: The “u” and “e” in the middle syllable are in the wrong order.
  hint: Study the vowels in the middle of each word.
  why: “Liaison,” “sergeant” and “labyrinth” are right; the others should be “restaurant” and “maneuver.”
- id: e13
  type: dynamic_selection
  ask: Choose the correct spelling.
  text: The permit was delayed by ___.
  right: bureaucracy
  wrong:
    beaurocracy: The letters “eau” belong in the second syllable, not the first.
    bureaucrasy: The ending should be spelled as it is in “democracy.”
    burocracy: This spells the second syllable by its sound and loses the French vowels.
  hint: Begin with the French word for an office.
  why: “Bureaucracy” keeps the whole French word “bureau,” meaning office, and adds the ending of “democracy.”
- id: e14
  type: vocabulary_spelling
  ask: Type the word that you hear.
  word: questionnaire
  say: Questionnaire. Please fill in the questionnaire. Questionnaire.
  hint: It ends as “millionaire” does, but one consonant is doubled.
  why: “Questionnaire” is “question” with a second “n” and the French ending “aire.”
allow: [ette, byoo, souvenier, amature, cracy, aire]
