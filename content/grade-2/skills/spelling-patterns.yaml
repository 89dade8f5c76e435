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
      ge: The short i needs one more letter.
      j: Words do not end in j.
    hints:
      - Listen to the vowel.
      - It is short.
    why: Bridge has dge after short i.
  - id: a2
    type: text_drag_drop_small
    ask: Finish the word.
    fill: The baby has a new t{*oy}.
    wrong:
      oi: That goes in the middle.
    hints:
      - Find the missing sound.
      - It is at the end.
    why: Toy ends in oy.
exercises:
  - id: e1
    type: text_drag_drop_small
    ask: Finish the word.
    fill: Turn the pa{*ge}.
    wrong:
      dge: That follows a short vowel.
      j: J does not end words.
    hint: Is the a long?
    why: Page has ge after long a.
  - id: e2
    type: text_drag_drop_small
    ask: Finish the word.
    fill: I have an itch to scra{*tch}.
    wrong:
      ch: The short a needs more.
      sh: That is another sound.
    hint: Listen to the a.
    why: Scratch has tch after short a.
  - id: e3
    picture: <coin>
    type: selection
    ask: Which spelling is right?
    right: coin
    wrong:
      coyn: Oy goes at the end.
      coine: No e is needed.
    hint: Where is the vowel sound?
    why: Coin has oi in the middle.
  - id: e4
    type: fill_in_the_blank
    ask: Choose the right spelling.
    fill: We swam at the {*beach|beatch}.
    wrong:
      beatch: Tch does not follow a long vowel.
    hint: Is the vowel short?
    why: Beach has ch after long e.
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
    hint: Say each word.
    why: Fudge and judge have short vowels. Huge and stage do not.
  - id: e6
    type: selection
    ask: Which spelling is right?
    right: stitch
    wrong:
      stich: Short i needs another letter.
      stitsh: The ending is a different sound.
    hint: Think of pitch.
    why: Stitch has tch after short i.
  - id: e7
    type: clickable_text
    ask: Tap the misspelled word.
    pick: Do not stand on the {*ege} of the stage.
    hint: Check each j sound.
    why: Edge needs dge after short e.
  - id: e8
    type: fill_in_the_blank
    ask: Choose the right spelling.
    fill: Eat your {*lunch|luntch}.
    wrong:
      luntch: Tch does not follow n.
    hint: What comes after the u?
    why: After n, lunch uses ch.
  - id: e9
    type: vocabulary_spelling
    ask: Type the word you hear.
    say: match. My socks match. match.
    word: match
    hint: The a is short.
    why: Match ends in tch.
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
    hint: Middle or end?
    why: The words are spoil, enjoy and moist.
  - id: e11
    type: clickable_text
    ask: Tap the misspelled word.
    pick: Roy will {*poynt} to his choice.
    hint: Check each oy sound.
    why: Point uses oi in the middle.
  - id: e12
    type: vocabulary_spelling
    ask: Type the word you hear.
    say: large. An elephant is large. large.
    word: large
    hint: An r comes before the last sound.
    why: After r, large uses ge.
  - id: e13
    type: multi_selection
    ask: Choose three words spelled right.
    right:
      - hedge
      - coach
      - fetch
    wrong:
      rainge: Range has no i.
      pach: Short a needs more letters.
    hint: Check the vowel before each ending.
    why: Hedge, coach and fetch follow the patterns.
  - id: e14
    type: selection
    ask: Which word breaks the tch pattern?
    right: much
    wrong:
      teach: Its vowel is long.
      bench: An n comes first.
    hint: Find ch right after a short vowel.
    why: Much has short u but no t.
allow: [poynt]
