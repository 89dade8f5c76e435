id: g1-spell-words
name: Read and spell one-syllable words
strand: language
chapter: Sound It Out
order: 3
standards: [RF.1.3.b, L.1.2.d, L.1.2.e]
demo:
  - tell: To read a word, say each sound from left to right. Then blend.
    show: f l a g
    say: '[[f]] [[l]] [[ae]] [[g]], flag'
    picture: <triangular-flag:flag>
  - tell: To spell a word, say it slowly. Write a letter for each sound you hear.
    say: milk, [[m]] [[ih]] [[l]] [[k]]
    picture: <glass-of-milk:milk>
    reveal:
      How do you spell it?: m, i, l, k
  - tell: Some last sounds take two letters. Many short words end like these.
    show: hi**ll**, me**ss**, si**ng**
assisted:
  - id: a1
    type: selection
    ask: Read the word. Tap its picture.
    text: pen
    silent: [text]
    right: <pen>
    wrong:
      <round-pushpin:pin>: “Pin” has an I in the middle.
      <chicken:hen>: “Hen” starts with H.
    hints:
      - The first letter says [[p]].
      - The middle letter says [[eh]].
    why: P, E, N spells **pen**.
  - id: a2
    type: vocabulary_unscrambling
    ask: Build the word.
    say: frog
    picture: <frog>
    word: frog
    hints:
      - Start with the letter for [[f]].
      - Next comes [[r]].
    why: F, R, O, G spells **frog**.
exercises:
  - id: e1
    type: text_drag_drop_small
    ask: Finish the word.
    say: bus
    picture: <bus>
    silent: [options]
    fill: b{*u}s
    wrong:
      a: That letter says [[ae]].
      o: That letter says [[aa]].
    hint: The middle sound starts the word “up.”
    why: '**Bus** has [[ah]] in the middle. The letter U makes that sound.'
  - id: e2
    type: selection
    ask: Read the word. Tap its picture.
    text: cap
    silent: [text]
    right: <billed-cap:cap>
    wrong:
      <cup-with-straw:cup>: “Cup” has a U in the middle.
      <cat>: “Cat” ends with T.
    hint: Say a sound for each of the three letters. Then blend them.
    why: The letters say [[k]] [[ae]] [[p]], so the word is **cap**.
  - id: e3
    type: selection
    ask: Which word names the picture?
    picture: <bell>
    silent: [options]
    right: bell
    wrong:
      bill: That says “bill.” It has [[ih]] in the middle.
      belt: That says “belt.” It has a [[t]] at the end.
    hint: Check the middle letter and the last one.
    why: B, E, L, L spells **bell**. The two letters at the end make one sound.
  - id: e4
    type: vocabulary_unscrambling
    ask: Build the word.
    say: crab
    picture: <crab>
    word: crab
    hint: Say the word slowly. Two sounds come before [[ae]], and one comes after.
    why: C, R, A, B spells **crab**.
  - id: e5
    type: text_drag_drop_small
    ask: Finish the word.
    say: ring
    picture: <ring>
    silent: [options]
    fill: ri{*ng}
    wrong:
      nk: That makes “rink.”
      g: That makes “rig.”
    hint: It rhymes with “sing.”
    why: '**Ring** ends with [[ng]]. N and G spell that sound.'
  - id: e6
    type: pairing
    ask: Read each word. Match it to its picture.
    silent: [options]
    pairs:
      <spider-web:web>: web
      <leg>: leg
      <wood:log>: log
    hint: Two words look alike. Check their middle letters.
    why: “Web” starts with W. “Leg” has an E, and “log” has an O.
  - id: e7
    type: text_drag_drop_small
    ask: Finish the word.
    say: dress
    picture: <dress>
    silent: [options]
    fill: dre{*ss}
    wrong:
      s: This word needs two letters for its last sound.
      sh: Those letters say [[sh]].
    hint: It ends like “mess.”
    why: '**Dress** ends with a double S.'
  - id: e8
    type: vocabulary_spelling
    ask: Type the word you hear.
    word: mud
    say: Mud. The pig rolls in mud. Mud.
    hint: Say the word slowly. Type one letter for each of its three sounds.
    why: M, U, D spells **mud**.
  - id: e9
    type: selection
    ask: Listen. Tap the word you hear.
    say: slip
    silent: [options]
    right: slip
    wrong:
      sip: That is missing the [[l]] sound.
      spill: That says “spill.” Its [[p]] comes right after [[s]].
    hint: Which sound comes right after [[s]]?
    why: S, L, I, P spells **slip**.
  - id: e10
    type: vocabulary_unscrambling
    ask: Build the word.
    say: gift
    picture: <wrapped-gift:gift>
    word: gift
    hint: Start with [[g]] and [[ih]]. Then listen for two sounds at the end.
    why: G, I, F, T spells **gift**.
  - id: e11
    type: dynamic_selection
    ask: Read. Which word fits?
    text: Tom can ___ in the pond.
    silent: [text, options]
    right: swim
    wrong:
      slim: That says “slim,” which means thin.
      stem: That says “stem,” a part of a plant.
    hint: Look closely at the second letter.
    why: S, W, I, M spells **swim**. That is what Tom can do in a pond.
  - id: e12
    type: vocabulary_spelling
    ask: Type the word you hear.
    word: jump
    say: Jump. I can jump over a puddle. Jump.
    hint: Your lips close and hum just before the last sound.
    why: J, U, M, P spells **jump**.
  - id: e13
    type: clickable_text
    ask: Listen. Tap the word that is spelled wrong.
    say: Jan fell on the hill.
    silent: [options]
    pick: Jan {*fel} on the hill.
    wrong:
      hill: “Hill” is right, with its double L.
    hint: Some last sounds need two letters.
    why: '**Fell** needs a double L at the end, just like “hill.”'
  - id: e14
    type: vocabulary_spelling
    ask: Type the word you hear.
    word: stamp
    say: Stamp. Put a stamp on the letter. Stamp.
    hint: Stretch the word into five sounds. Two come before [[ae]], and two come after.
    why: S, T, A, M, P spells **stamp**.
allow: [fel]
