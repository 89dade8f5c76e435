id: g4-spelling-patterns
name: Spot and fix spelling mistakes
strand: language
chapter: Verbs and Tricky Words
order: 14
standards: [L.4.2.d]
demo:
  - tell: A base word may change before an ending. Drop a silent e before a vowel. After a consonant, change y to i, except before -ing.
    show: |
      fame + ous → **famous**
      lazy + ness → **laziness**
  - tell: Double the last consonant when the word ends in one stressed short vowel and one consonant.
    show: begin + ing → **beginning**
  - tell: Some letters are silent. A related word can help you hear them.
    show: si**g**n → si**g**nal
    reveal:
      Which silent letter does “crumble” help you remember?: The b in **crumb**.
assisted:
  - id: a1
    type: dynamic_selection
    ask: Which spelling is correct?
    text: This is the ___ pumpkin of all.
    right: heaviest
    wrong:
      heavyest: The y must change.
      heviest: A vowel from the base word is missing.
    hints:
      - The base word is “heavy.”
      - What happens to y after a consonant?
    why: Change y to i and add -est.
  - id: a2
    type: clickable_text
    ask: Choose the misspelled word.
    pick: We are {*makeing} a model of the harbor.
    hints:
      - Look for a word with an ending added.
      - A silent e drops before a vowel.
    why: Make + ing is “making.”
exercises:
  - id: e1
    type: fill_in_the_blank
    ask: Choose the correct spelling.
    fill: I {*slipped|sliped|slipt} on the wet tile.
    wrong:
      sliped: That would have a long i.
      slipt: The ending sounds like t but is not spelled so.
    hint: Keep the vowel short.
    why: Double the p before -ed.
  - id: e2
    type: text_drag_drop_small
    ask: Add the silent letters.
    fill: I bumped my {*k}nee, my {*w}rist and my thum{*b}.
    hint: Think of “knot,” “wrap” and “lamb.”
    why: The words are knee, wrist and thumb.
  - id: e3
    type: fill_in_the_blank
    ask: Type the plural of **library**.
    fill: Our city has four {=libraries}.
    hint: Look at the letter before the y.
    why: Change y to i and add -es.
  - id: e4
    type: clickable_text
    ask: Choose the misspelled word.
    pick: I can’t {*beleive} that my friend found it.
    hint: Check the order of the vowels.
    why: “Believe” has i before e.
  - id: e5
    type: text_drag_and_sort
    ask: What happens when you add **-ing**?
    groups:
      Drop the e: [skate, argue]
      Double a letter: [grab, forget]
      No change: [study, paint]
    hint: Write each new word in your mind.
    why: They become skating, arguing, grabbing, forgetting, studying and painting.
  - id: e6
    type: selection
    picture: <scissors>
    ask: Which spelling is correct?
    right: scissors
    wrong:
      sissors: A silent letter is missing.
      scizzors: The middle sounds like z but is not spelled so.
    hint: It starts like “science.”
    why: “Scissors” has a silent c and a double s.
  - id: e7
    type: text_drag_drop_small
    ask: Finish each word.
    fill: A ju{*dge} sat on the sta{*ge}.
    wrong:
      j: English words almost never end in j.
    hint: The longer spelling follows a short vowel.
    why: “Judge” has a short vowel, and “stage” has a long one.
  - id: e8
    type: fill_in_the_blank
    say: Enough. Do we have enough chairs? Enough.
    ask: Listen, and type the missing word.
    fill: Do we have {=enough} chairs?
    hint: It ends like “tough.”
    why: In “enough,” gh spells the f sound.
  - id: e9
    type: pairing
    ask: Match each word with the silent letter it holds.
    pairs:
      island: s
      autumn: n
      doubt: b
      castle: t
    hint: Say each word while you point at its letters.
    why: You do not hear the s in island, n in autumn, b in doubt or t in castle.
  - id: e10
    type: dynamic_selection
    ask: Which spelling is correct?
    text: The glue ___ dried.
    right: finally
    wrong:
      finaly: Keep every letter of the base word.
      finelly: The base word is not “fine.”
    hint: Add -ly to the word that means “last.”
    why: Final + ly keeps both l’s.
  - id: e11
    type: fill_in_the_blank
    ask: Add **-ful** to **beauty**, and type the word.
    fill: What a {=beautiful} sunset!
    hint: The last letter of the base word changes.
    why: Change y to i, and use one l in -ful.
  - id: e12
    type: multi_selection
    ask: Choose the three words that are spelled correctly.
    right: [neighbor, different, February]
    wrong:
      suprise: An r is missing.
      untill: The end has an extra letter.
    hint: Say every syllable carefully.
    why: Neighbor, different and February are right. The others should be “surprise” and “until.”
  - id: e13
    type: selection
    text: Rita was hopping that her team would win.
    ask: How should this sentence be fixed?
    right: Change “hopping” to “hoping.”
    wrong:
      Change “hopping” to “hopeing.”: A silent e cannot stay before -ing.
      Change “would” to “wood.”: Wood comes from trees.
    hint: A real word can still be the wrong word.
    why: Hope + ing is “hoping.” “Hopping” comes from “hop.”
  - id: e14
    type: clickable_text
    ask: Choose both misspelled words.
    pick: The {*thiefs} {*hurryed} past the chimneys and disappeared.
    hint: Check the plurals and the past-tense verbs.
    why: Write “thieves” and “hurried.”
allow: [ness, makeing, beleive, thiefs, hurryed]
