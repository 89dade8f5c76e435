id: g1-endings
name: Use word endings and beginnings
strand: language
chapter: Bigger Words
order: 11
standards: [RF.1.3.f, L.1.4.b, L.1.4.c]
demo:
  - tell: A **root** is the main part of a word. Cover the ending to find it.
    show: jump**s**, jump**ed**, jump**ing**
    reveal:
      What is the root?: Jump.
  - tell: The ending in **joyful** means “full of.” Joyful means full of joy.
    show: joy**ful**
    picture: <grinning-face>
  - tell: The beginning in **unkind** means “not.” The beginning in **retell** means “again.”
    show: '**un**kind, **re**tell'
    reveal:
      What does “unkind” mean?: Not kind.
assisted:
  - id: a1
    type: selection
    ask: What is the root of this word?
    text: painting
    picture: <paintbrush>
    right: paint
    wrong:
      pain: “Pain” leaves off the T, which is part of the root.
      painted: “Painted” still has an ending. A root has none.
    hints:
      - Cover the last three letters.
      - Read all that is left.
    why: Take the ending off “painting,” and **paint** is left.
  - id: a2
    type: selection
    ask: Which face is **unhappy**?
    right: <crying-face:crying>
    wrong:
      <grinning-face:grinning>: This face is happy.
      <face-with-tears-of-joy:laughing>: This face is very happy.
    hints:
      - Find the word “happy.” What comes before it?
      - That beginning means “not.”
    why: “Unhappy” means not happy, like the **crying** face.
exercises:
  - id: e1
    type: selection
    ask: Listen. Tap the word you hear.
    say: looking
    silent: [options]
    right: looking
    wrong:
      looked: That says “looked.” It ends with E and D.
      looks: That says “looks.” It ends with S.
    hint: The word ends with [[ih ng]]. Look at the last letters of each word.
    why: '**Looking** ends with I, N, G.'
  - id: e2
    type: text_drag_drop_small
    ask: Add the ending you hear.
    say: barks. The dog barks.
    picture: <dog>
    silent: [options]
    fill: The dog bark{*s}.
    wrong:
      ed: That makes “barked.”
      ing: That makes “barking.”
    hint: Say “bark,” and then “barks.” Which sound did you add?
    why: Add S to make **barks**.
  - id: e3
    type: selection
    ask: Read the word. Tap its picture.
    text: fishing
    silent: [text]
    right: <fishing-pole:fishing>
    wrong:
      <person-swimming:swimming>: “Swimming” starts with [[s]]. Check the first letter again.
      <person-surfing:surfing>: That word has the root “surf.”
    hint: Cover the ending, and read the root first.
    why: The root is “fish,” and the word is **fishing**.
  - id: e4
    type: selection
    ask: Which one is **colorful**?
    right: <rainbow>
    wrong:
      <cloud>: This cloud has hardly any color.
      <rock>: This rock is just gray.
    hint: The ending means “full of.”
    why: “Colorful” means full of color. A **rainbow** has many colors.
  - id: e5
    type: text_drag_drop_small
    ask: Add the ending you hear.
    say: landed. The jet landed.
    picture: <airplane-arrival:jet>
    silent: [options]
    fill: The jet land{*ed}.
    wrong:
      s: That makes “lands.”
      ing: That makes “landing.”
    hint: The last sound is [[d]].
    why: Add E and D to make **landed**.
  - id: e6
    type: selection
    ask: What is the root of all three words?
    text: starts, started, starting
    right: start
    wrong:
      star: All three words share one more letter.
      starter: “Starter” has an ending on it. A root has none.
    hint: Take off just the endings.
    why: Each word is **start** with an ending.
  - id: e7
    type: clickable_text
    ask: Listen to the root. Tap the word that has it.
    say: play
    silent: [options]
    pick: Pam {planted} seeds and {*played} {tag}.
    wrong:
      planted: The root of that word is “plant.”
      tag: That is a game, but it is a different word.
    hint: Cover each ending, and read what is left.
    why: '**Played** is “play” with an ending.'
  - id: e8
    type: selection
    ask: What does **unsafe** mean?
    text: Thin ice is unsafe.
    right: not safe
    wrong:
      very safe: This beginning does not mean “very.”
      safe again: A different beginning means “again.”
    hint: “Unsafe” starts like “unkind.” What does that beginning do to “kind”?
    why: The beginning “un” means “not,” so “unsafe” means **not safe**.
  - id: e9
    type: dynamic_selection
    ask: Which word fits?
    text: My cup is empty, so I will ___ it.
    right: refill
    wrong:
      filled: “Filled” tells about the past. It does not fit after “will.”
      filling: “Filling” does not fit right after “will.”
    hint: You want to fill it again.
    why: '**Refill** means fill again.'
  - id: e10
    type: text_drag_and_sort
    ask: Sort the words by their root.
    silent: [options]
    groups:
      help: [helps, helpful]
      melt: [melted, melting]
    hint: Look at the first four letters.
    why: “Helps” and “helpful” come from **help**. “Melted” and “melting” come from **melt**.
  - id: e11
    type: text_drag_drop_small
    ask: Make a word that means “full of hope.”
    fill: hope{*ful}
    wrong:
      less: That would mean “with no hope.”
      s: That just makes “hopes.”
    hint: Think of the word for “full of joy.”
    why: The ending “ful” means “full of,” so **hopeful** means full of hope.
  - id: e12
    type: pairing
    ask: Match each word to what it means.
    pairs:
      repack: pack again
      unpack: take things out
      packing: putting things in now
    hint: The root is the same. Look at the other part.
    why: “Repack” means pack again. “Unpack” means take things out. “Packing” means putting things in now.
  - id: e13
    type: selection
    ask: Which word is a root with an ending added?
    right: going
    wrong:
      king: Take off the last three letters, and no word is left.
      string: Take off the last three letters, and you have no word.
    hint: Cover I, N, G. Is a real word left?
    why: '**Going** is the root “go” with an ending.'
  - id: e14
    text: That was an **unlucky** day.
    parts:
      - type: selection
        ask: What is the root of “unlucky”?
        right: luck
        wrong:
          lock: “Lock” has an O. There is no O in “unlucky.”
          under: That word is not inside it.
      - type: selection
        ask: What kind of day was it?
        right: a bad day
        wrong:
          a great day: A great day would be lucky. This word starts with “un.”
          a long day: The word is not about time.
    hint: The first two letters mean “not.”
    why: The root is **luck**. A day that is not lucky is **a bad day**.
allow: [ing, ful]
