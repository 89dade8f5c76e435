id: g1-digraphs
name: Read sh, ch, th, wh and ck
strand: language
chapter: Sound It Out
order: 2
standards: [RF.1.3.a]
demo:
  - tell: Two letters can team up to make one sound. S and H say [[sh]]. C and H say [[ch]].
    show: '**sh**ip, **ch**air'
    picture: <ship> <chair>
  - tell: T and H say [[th]]. Your tongue peeks out. W and H say [[w]].
    show: too**th**, **wh**ale
    picture: <tooth> <whale>
  - tell: C and K say [[k]] at the end of a short word.
    show: du**ck**
    picture: <duck>
    reveal:
      How many sounds are in “duck”?: Three. The last two letters make one sound.
assisted:
  - id: a1
    type: selection
    ask: Which letters start this word?
    say: sheep
    picture: <ewe:sheep>
    silent: [options]
    right: sh
    wrong:
      ch: Those letters would make “cheap.”
      th: Those letters say [[th]].
    hints:
      - The first sound is [[sh]].
      - The same letters start “ship.”
    why: “Sheep” starts with [[sh]], spelled **sh**.
  - id: a2
    type: text_drag_drop_small
    ask: Finish the word.
    say: cheese
    picture: <cheese-wedge:cheese>
    silent: [options]
    fill: '{*ch}eese'
    wrong:
      sh: Those letters say [[sh]].
      wh: Those letters say [[w]].
    hints:
      - The first sound is [[ch]].
      - The same letters start “chair.”
    why: '**Cheese** starts with [[ch]]. C and H make that sound.'
exercises:
  - id: e1
    type: selection
    ask: Which picture starts with these letters?
    text: sh
    silent: [text]
    right: <shark>
    wrong:
      <socks>: “Socks” starts with [[s]].
      <cherries>: “Cherries” starts with [[ch]].
    hint: These letters make the sound that means “be quiet.”
    why: '**Shark** starts with [[sh]].'
  - id: e2
    type: selection
    ask: Which letters start this word?
    say: thumb
    picture: <thumbs-up:thumb>
    silent: [options]
    right: th
    wrong:
      sh: Those letters say [[sh]].
      wh: Those letters say [[w]].
    hint: Say “thumb,” and feel your tongue peek out. The same letters start “think.”
    why: “Thumb” starts with [[th]], spelled **th**.
  - id: e3
    type: text_drag_drop_small
    ask: Finish the word.
    say: fish
    picture: <fish>
    silent: [options]
    fill: fi{*sh}
    wrong:
      ch: Those letters say [[ch]].
      th: Those letters say [[th]].
    hint: “Fish” ends with [[sh]]. The same letters start “ship.”
    why: '**Fish** ends with [[sh]]. S and H make that sound.'
  - id: e4
    type: text_drag_drop_small
    ask: Finish the word.
    say: wheel
    picture: <wheel>
    silent: [options]
    fill: '{*wh}eel'
    wrong:
      th: Those letters start “thin.”
      ch: Those letters start “chin.”
    hint: It starts like “whale.”
    why: '**Wheel** starts with [[w]]. W and H make that sound here.'
  - id: e5
    type: selection
    ask: Read the word. Tap its picture.
    text: chick
    silent: [text]
    right: <baby-chick:chick>
    wrong:
      <check-mark:check>: “Check” has an E in the middle.
      <brick>: “Brick” starts with B and R.
    hint: Sound out the first two letters, and then the middle one.
    why: The letters say [[ch]] [[ih]] [[k]], **chick**.
  - id: e6
    type: text_drag_drop_small
    ask: Finish the word.
    say: rock
    picture: <rock>
    silent: [options]
    fill: ro{*ck}
    wrong:
      ch: Those letters end “much.”
      sh: Those letters end “wish.”
    hint: It ends like “duck.”
    why: '**Rock** ends with [[k]]. C and K spell that sound at the end of a short word.'
  - id: e7
    type: selection
    ask: Listen. Tap the word you hear.
    say: bath
    picture: <bathtub:bath>
    silent: [options]
    right: bath
    wrong:
      back: That says “back.” It ends with [[k]].
      bash: That says “bash.” It ends with [[sh]].
    hint: Look at the last two letters of each word.
    why: '**Bath** ends with [[th]], spelled T, H.'
  - id: e8
    type: multi_media_drag_drop
    ask: Which letters start each one? Sort the pictures.
    groups:
      sh: [<running-shoe:shoe>, <spiral-shell:shell>]
      ch: [<chair>, <chains:chain>]
    hint: One sound is long and soft. The other is like a sneeze.
    why: “Shoe” and “shell” start with [[sh]]. “Chair” and “chain” start with [[ch]].
  - id: e9
    type: selection
    ask: Listen. Tap the word you hear.
    say: chop
    silent: [options]
    right: chop
    wrong:
      shop: That says “shop.” It starts with [[sh]].
      chip: That says “chip.” It has [[ih]] in the middle.
    hint: Listen for [[ch]] at the start and [[aa]] in the middle.
    why: '**Chop** is [[ch]] [[aa]] [[p]].'
  - id: e10
    type: pairing
    ask: Match each picture to the letters at its end.
    silent: [options]
    pairs:
      <peach>: ch
      <tooth>: th
      <delivery-truck:truck>: ck
    hint: Say “peach,” “tooth” and “truck.” Listen to each last sound.
    why: “Peach” ends with **ch**, “tooth” ends with **th**, and “truck” ends with **ck**.
  - id: e11
    type: clickable_text
    ask: Listen to the sound. Tap the word that ends with it.
    say: '[[ch]]'
    silent: [options]
    pick: Beth has fish for {*lunch}.
    wrong:
      Beth: “Beth” ends with [[th]].
      fish: “Fish” ends with [[sh]].
    hint: Look at the last two letters of each word.
    why: '**Lunch** ends with C and H. Those letters say [[ch]].'
  - id: e12
    type: vocabulary_unscrambling
    ask: Build the word.
    say: ship
    picture: <ship>
    word: ship
    hint: The first sound needs two letters.
    why: S and H say [[sh]]. Then come I and P, to spell **ship**.
  - id: e13
    type: dynamic_selection
    ask: Read. Which word fits?
    text: Mom will ___ the pots and pans.
    silent: [text, options]
    right: wash
    wrong:
      with: That says “with.” It is not something to do.
      which: That says “which.” It asks a question.
    hint: Sound out each word, and watch for letter teams. Which is a job Mom can do?
    why: Mom will **wash** them. It ends with [[sh]].
  - id: e14
    type: text_drag_drop_small
    ask: Finish the word. It needs two letter teams.
    say: thick. The book is thick.
    silent: [options]
    fill: '{*th}i{*ck}'
    wrong:
      sh: There is no [[sh]] in this word.
      ch: There is no [[ch]] in this word.
    hint: Listen to the first sound, and then to the last.
    why: '**Thick** starts with T, H and ends with C, K.'
