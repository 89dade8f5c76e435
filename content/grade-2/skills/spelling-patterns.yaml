id: g2-spelling-patterns
name: Use spelling patterns
strand: language
chapter: Vowel Power
order: 3
standards:
  - L.2.2.d
demo:
  - tell: Right after one short vowel, we usually write **dge**. After other sounds, write **ge**.
    show: badge, cage
  - tell: Right after one short vowel, we usually write **tch**. After other sounds, write **ch**.
    show: catch, peach
  - tell: Use **oi** in the middle of a short word and **oy** at the end.
    show: boil, boy
    reveal:
      Which goes in j__n?: Oi, to make join.
assisted:
  - id: a1
    type: text_drag_drop_small
    ask: Finish the word.
    fill: We crossed the bri{*dge}.
    wrong:
      ge: Right after a short vowel, this ending needs one more letter.
      j: J makes the right sound, but English words almost never end in j.
    hints:
      - Listen to the vowel.
      - The i is short. Which ending comes right after a short vowel?
    why: “Bridge” has a short i. Right after a short vowel, we write dge.
  - id: a2
    type: text_drag_drop_small
    ask: Finish the word.
    fill: The baby has a new t{*oy}.
    wrong:
      oi: The team oi goes in the middle of a word, not at the end.
    hints:
      - Find the missing sound.
      - The sound is at the end of the word. Which team goes there?
    why: The word is “toy.” At the end of a word, we spell [[oy]] with oy.
exercises:
  - id: e1
    type: text_drag_drop_small
    ask: Finish the word.
    fill: Turn the pa{*ge}.
    wrong:
      dge: We write dge after a short vowel, but this a is long.
      j: J makes the right sound, but English words almost never end in j.
    hint: Say the word. Is its a long or short?
    why: “Page” has a long a. After a long vowel, we write ge.
  - id: e2
    type: text_drag_drop_small
    ask: Finish the word.
    fill: I have an itch to scra{*tch}.
    wrong:
      ch: Right after a short vowel, this ending needs one more letter.
      sh: The letters sh say [[sh]], but this word ends with [[ch]].
    hint: Say the word. Is its a long or short? What sound comes last?
    why: “Scratch” has a short a. Right after a short vowel, we usually write tch.
  - id: e3
    picture: <coin>
    type: selection
    ask: Which spelling is right?
    right: coin
    wrong:
      coyn: The team oy usually goes at the end of a word.
      coine: This word has no silent e at the end.
    hint: Is the [[oy]] sound in the middle of the word or at the end?
    why: “Coin” has [[oy]] in the middle, so we spell it with oi.
  - id: e4
    type: fill_in_the_blank
    ask: Choose the right spelling.
    fill: We swam at the {*beach|beatch}.
    wrong:
      beatch: We write tch after a short vowel, but this vowel is long.
    hint: Say the word. Is its vowel long or short?
    why: “Beach” has a long e. After a long vowel, we write ch.
  - id: e5
    type: text_drag_and_sort
    ask: Sort by the missing letters.
    groups:
      dge:
        - fu___ (a candy)
        - ju___ (works in court)
      ge:
        - hu___ (very big)
        - sta___ (for actors)
    hint: Say each word. Is its vowel long or short?
    why: Fudge and judge have short vowels, so they use dge. Huge and stage have long vowels, so they use ge.
  - id: e6
    type: selection
    ask: Which spelling is right?
    right: stitch
    wrong:
      stich: Right after a short i, the ending needs one more letter.
      stitsh: The letters sh say [[sh]], but this word ends with [[ch]].
    hint: The i is short. Think how “pitch” ends.
    why: “Stitch” has a short i. Right after a short vowel, we usually write tch.
  - id: e7
    type: clickable_text
    ask: Tap the misspelled word.
    pick: Do not stand on the {*ege} of the stage.
    hint: Two words end with [[jh]]. Check the vowel before that sound in each.
    why: “Ege” should be “edge.” Right after a short e, we write dge.
  - id: e8
    type: fill_in_the_blank
    ask: Choose the right spelling.
    fill: Eat your {*lunch|luntch}.
    wrong:
      luntch: We write tch right after a short vowel. Here an n is in between.
    hint: Does the [[ch]] sound come right after the vowel, or after another letter?
    why: In “lunch,” an n comes after the vowel. After n, we write ch.
  - id: e9
    type: vocabulary_spelling
    ask: Type the word you hear.
    say: match. My socks match. match.
    word: match
    hint: The a is short. How do we spell [[ch]] right after a short vowel?
    why: The word is “match.” Right after a short a, we write tch.
  - id: e10
    type: table_with_dropdown
    ask: Choose the missing letters.
    columns:
      - Word
      - Letters
    choices:
      - oi
      - oy
    rows:
      sp___l: oi
      enj___: oy
      m___st: oi
    hint: Are the missing letters in the middle of the word or at the end?
    why: Spoil and moist use oi, because the sound is in the middle. Enjoy uses oy, because it is at the end.
  - id: e11
    type: clickable_text
    ask: Tap the misspelled word.
    pick: Roy will {*poynt} to his choice.
    hint: Find each [[oy]] sound. Is it in the middle of its word or at the end?
    why: “Poynt” should be “point.” In the middle of a short word, we write oi.
  - id: e12
    type: vocabulary_spelling
    ask: Type the word you hear.
    say: large. An elephant is large. large.
    word: large
    hint: The last sound is [[jh]]. It comes after an r, not right after a short vowel.
    why: The word is “large.” After an r, we spell [[jh]] with ge.
  - id: e13
    type: multi_selection
    ask: Choose three words spelled right.
    right:
      - hedge
      - coach
      - fetch
    wrong:
      rainge: This word has an extra letter. “Range” has no i.
      pach: Right after a short a, we write tch. The word is “patch.”
    hint: Say each word. Is the vowel before the ending long or short?
    why: Hedge and fetch have short vowels, so they use dge and tch. Coach has a long vowel, so it uses ch.
  - id: e14
    type: selection
    ask: Which word breaks the tch pattern?
    right: much
    wrong:
      teach: “Teach” has a long vowel, so ch follows the pattern.
      bench: “Bench” has an n after its vowel, so ch follows the pattern.
    hint: The pattern says to write tch right after a short vowel. Which word does not?
    why: “Much” has ch right after a short u. It breaks the pattern, because it has no t.
allow: [poynt]
