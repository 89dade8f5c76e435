id: g1-sight-words
name: Read and spell tricky words
strand: language
chapter: Bigger Words
order: 9
standards: [RF.1.3.g, L.1.2.d]
demo:
  - tell: Some words do not sound the way they look. This word is **said**.
    show: said
  - tell: The first and last letters play fair. The two in the middle say [[eh]]. Learn that tricky part by heart.
    show: s**ai**d
    picture: <red-heart>
  - tell: Look at the word, say it, and spell it. This one is **was**.
    show: was
    reveal:
      Which letter is fair?: The W. The other two say [[ah z]].
assisted:
  - id: a1
    type: selection
    ask: Listen. Tap the word you hear.
    say: said. Mom said yes.
    silent: [options]
    right: said
    wrong:
      sad: That says “sad.” Its middle sound is [[ae]].
      seed: That says “seed.” Its middle sound is [[iy]].
    hints:
      - The middle is the tricky part.
      - It has two different vowels side by side.
    why: S, A, I, D spells **said**.
  - id: a2
    type: vocabulary_unscrambling
    ask: Build the word.
    say: they. They are my friends.
    word: they
    hints:
      - It starts like “the.”
      - One more letter goes at the end.
    why: T, H, E, Y spells **they**.
exercises:
  - id: e1
    type: selection
    ask: Read the word. Tap its number.
    text: two
    silent: [text]
    right: <keycap-2:2>
    wrong:
      <keycap-10:10>: That word is spelled T, E, N.
      <keycap-3:3>: That word starts with T and H.
    hint: One letter in this word is silent. Say the first sound, and skip the W.
    why: T, W, O spells **two**.
  - id: e2
    type: selection
    ask: Listen. Tap the word you hear.
    say: was. The soup was hot.
    silent: [options]
    right: was
    wrong:
      saw: That says “saw.” Read from left to right.
      wags: That says “wags.” It has a [[g]] sound in it.
    hint: The last sound is [[z]], but the letter is not Z.
    why: W, A, S spells **was**.
  - id: e3
    type: selection
    ask: Listen. Tap the word you hear.
    say: of. A cup of milk.
    silent: [options]
    right: of
    wrong:
      off: That says “off,” as in “Turn off the light.”
      if: That says “if.” It starts with [[ih]].
    hint: The word starts with O. Its last sound is spelled with just one letter.
    why: O, F spells **of**. The F says [[v]] in this word.
  - id: e4
    type: clickable_text
    ask: Tap the word you hear.
    say: come
    silent: [options]
    pick: Can Cam {*come} home?
    wrong:
      Cam: That says “Cam.” Its middle sound is [[ae]].
      home: That says “home.” It starts with [[hh]].
    hint: It ends with a silent E, but its vowel is not long.
    why: C, O, M, E spells **come**. The O says [[ah]], and the E is silent.
  - id: e5
    type: text_drag_drop_small
    ask: Finish the word.
    say: what. What is that?
    silent: [options]
    fill: wh{*a}t
    wrong:
      u: It sounds that way, but this word is tricky.
      o: An O may sound close, but this tricky word does not use one.
    hint: The word “hat” hides inside it.
    why: W, H, A, T spells **what**. Its vowel is the tricky part, so learn it by heart.
  - id: e6
    type: selection
    ask: Listen. Tap the word you hear.
    say: were. We were late.
    silent: [options]
    right: were
    wrong:
      where: That says “where.” It asks about a place.
      wire: That says “wire.” Its I says [[ay]].
    hint: There is no H in it.
    why: W, E, R, E spells **were**.
  - id: e7
    type: pairing
    ask: Read each word. Match it to its picture.
    silent: [options]
    pairs:
      <eye>: eye
      <keycap-1:1>: one
      <door>: door
    hint: One word starts just the way it sounds, with [[d]]. Match that one first.
    why: E, Y, E is **eye**. O, N, E is **one**. D, O, O, R is **door**.
  - id: e8
    type: dynamic_selection
    ask: Read. Which word fits?
    text: Do you ___ a pet?
    silent: [text, options]
    right: have
    wrong:
      here: That says “here.” It tells about a place.
      has: That says “has.” It goes with “he” or “she,” not “you.”
    hint: Read the question with each word.
    why: The question is “Do you **have** a pet?” The E at the end of “have” is silent.
  - id: e9
    type: vocabulary_unscrambling
    ask: Build the word.
    say: once. Once upon a time.
    word: once
    hint: It starts like the number word “one.”
    why: O, N, C, E spells **once**.
  - id: e10
    type: text_drag_drop
    ask: Listen. Put in the missing word.
    say: Who is at the door?
    silent: [options]
    fill: '{*Who} is at the door?'
    wrong:
      How: That says “how.” It has the right letters in the wrong order.
      Why: That says “why.” It ends with [[ay]].
    hint: Its first letter is silent.
    why: W, H, O spells **who**. The W is silent.
  - id: e11
    type: selection
    ask: Listen. Which spelling is right?
    say: could. I could help.
    silent: [options]
    right: could
    wrong:
      cold: That says “cold.” You can hear its L.
      cloud: That says “cloud.” It starts with [[k l]].
    hint: It has a silent L just before the end.
    why: C, O, U, L, D spells **could**. The L is silent.
  - id: e12
    type: clickable_text
    ask: Listen. Tap the word that is spelled wrong.
    say: You can have some.
    silent: [options]
    pick: You can have {*sume}.
    wrong:
      have: “Have” is right, with its silent E.
      You: “You” is spelled right.
    hint: One word should look like “come.”
    why: '**Some** is spelled S, O, M, E. It sounds like it has a U, but it has an O.'
  - id: e13
    type: vocabulary_spelling
    ask: Type the word you hear.
    word: give
    say: Give. Please give me a turn. Give.
    hint: It ends with a letter that you cannot hear.
    why: G, I, V, E spells **give**. The E is silent, but the I stays short.
  - id: e14
    type: vocabulary_spelling
    ask: Type the word you hear.
    word: from
    say: From. This card is from Grandma. From.
    hint: The vowel sounds like U, but it is not.
    why: F, R, O, M spells **from**. The O says [[ah]] in this word.
allow: [sume]
