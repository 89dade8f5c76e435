id: gk-sight-words
name: Read sight words
strand: language
chapter: I Can Read Words
order: 18
standards: [RF.K.3.c]
demo:
- tell: Some words are in almost every book. We learn to know them in a snap. This word is “the.”
  show: '**the**'
- tell: Sounds can help. This word is “said.” It starts with [[s]] and ends with [[d]]. We learn the middle by heart.
  show: s**ai**d
- tell: Let’s find “you.” I listen for [[y]], and look for the letter Y. There it is, at the end!
  show: I see **you**.
assisted:
- id: a1
  type: selection
  ask: Listen. Tap the word.
  say: see. I see a bird. see.
  silent: [options]
  right: see
  wrong:
    we: That says we. It starts with [[w]].
    look: That says look. It starts with [[l]].
  hints: ['It starts with [[s]].', It ends with two letters that are the same.]
  why: The letters s, e, e spell **see**.
- id: a2
  type: clickable_text
  ask: Listen. Tap that word in the sentence.
  say: the. Shut the door. the.
  silent: [options]
  pick: I pet {*the} cat.
  hints: [It has three letters., It starts with t and h.]
  why: The letters t, h, e spell **the**.
exercises:
- id: e1
  type: selection
  ask: Find the word you hear.
  say: go. Ready, set, go.
  silent: [options]
  right: go
  wrong:
    to: That says to. It starts with [[t]].
    in: That says in. It starts with [[ih]].
  hint: It starts like goat.
  why: The letters g, o spell **go**.
- id: e2
  type: selection
  ask: Read the word. Tap its color.
  text: '**blue**'
  silent: [text]
  right: <blue-circle:blue>
  wrong:
    <red-circle:red>: Red starts with r.
    <yellow-circle:yellow>: Yellow starts with y.
  hint: Say the first letter’s sound.
  why: The word starts with b and l. It says **blue**.
- id: e3
  type: clickable_text
  ask: Find the word you hear in this sentence.
  say: my. I lost my sock. my.
  silent: [options]
  pick: Here is {*my} hat.
  hint: It starts with [[m]].
  why: The letters m, y spell **my**.
- id: e4
  type: selection
  ask: Which card says the word you hear?
  say: and. You and me. and.
  silent: [options]
  right: and
  wrong:
    can: That says can. It starts with [[k]].
    away: That says away. It has no [[d]] at the end.
  hint: It ends with [[d]].
  why: '**And** ends with n and d.'
- id: e5
  type: selection
  ask: Read it. Which way does it say?
  text: '**down**'
  silent: [text]
  right: <down-arrow:down>
  wrong:
    <up-arrow:up>: Up has just two letters.
    <left-arrow:left>: Left starts with l.
  hint: Look at the first letter and the last letter.
  why: The word starts with d and ends with n. It says **down**.
- id: e6
  type: clickable_text
  ask: Where is the word you hear? Tap it.
  say: play. Come out to play. play.
  silent: [options]
  pick: We can {*play} here.
  hint: It starts with [[p l]].
  why: '**Play** starts with p and ends with y.'
- id: e7
  type: selection
  ask: Tap the little word you hear.
  say: is. The soup is hot. is.
  silent: [options]
  right: is
  wrong:
    it: That says it. It ends with [[t]].
    in: That says in. It ends with [[n]].
  hint: Its last letter makes a [[z]] sound here.
  why: The letters i, s spell **is**.
- id: e8
  type: pairing
  ask: Read each number word. Match it.
  silent: [options]
  pairs:
    one: <keycap-1:1>
    two: <keycap-2:2>
    three: <keycap-3:3>
  hint: The longest word goes with the biggest number.
  why: The words say **one**, **two** and **three**.
- id: e9
  type: vocabulary_unscrambling
  ask: Build this sight word.
  say: you. I like you. you.
  word: you
  hint: It starts like yes.
  why: The letters y, o, u spell **you**.
- id: e10
  type: clickable_text
  ask: Two words look alike. Tap the one you hear.
  say: said. Dad said yes. said.
  silent: [options]
  pick: Sam {*said} he is sad.
  wrong:
    sad: That says sad. It is one letter short.
  hint: It has four letters.
  why: '**Said** has two vowels in the middle.'
- id: e11
  type: selection
  ask: Listen closely, and look at every letter.
  say: where. Where is my shoe? where.
  silent: [options]
  right: where
  wrong:
    here: That says here. It starts with [[hh]].
    three: That says three. It starts with [[th]].
  hint: It starts with [[w]].
  why: '**Where** starts with w and h.'
- id: e12
  type: dynamic_selection
  ask: Make it say what you hear.
  say: Come and help me.
  text: ___ and help me.
  silent: [text, options]
  right: Come
  wrong:
    Make: That says make. It starts with [[m]].
    Can: That says can. It ends with [[n]].
  hint: Listen to the first word. It starts with [[k]] and ends with [[m]].
  why: '**Come** starts with [[k]] and ends with [[m]]. Its last letter makes no sound.'
- id: e13
  type: unscramble_drag_drop
  ask: Listen. Tap the words in that order.
  say: We can jump.
  silent: [options]
  tiles: We / can / jump.
  hint: The first word starts with [[w]].
  why: It says, “**We can jump**.”
- id: e14
  type: selection
  ask: Which line says just what you hear?
  say: Look for the little one.
  silent: [options]
  right: Look for the little one.
  wrong:
    Look for the yellow one.: That line says yellow. You did not hear a color.
    Look to the little one.: The second word in that line is “to.” Listen to the second word again.
  hint: Point to each word as you say it.
  why: “**Look for the little one**” matches every word that you heard.
