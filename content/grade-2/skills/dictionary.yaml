id: g2-dictionary
name: Use ABC order and a dictionary
strand: language
chapter: Write It Right
order: 23
standards:
  - L.2.2.e
  - L.2.4.e
demo:
  - tell: A dictionary lists words in ABC order. If first letters match, check the next.
    show: b**a**t, b**e**d, b**u**g
  - tell: '**Guide words** show the first and last word on a page.'
    show: cab – cow
    reveal:
      Is “cat” on this page?: Yes. It falls between them.
  - tell: An entry shows spelling and meanings.
    show: '**bark** 1. a dog’s sound 2. a tree’s cover'
assisted:
  - id: a1
    type: selection
    ask: Which comes first in ABC order?
    right: drum
    wrong:
      horn: H comes later.
      piano: P comes later.
    hints:
      - Look at first letters.
      - Say the alphabet.
    why: D comes before h and p.
  - id: a2
    type: selection
    ask: Which comes first in ABC order?
    right: make
    wrong:
      milk: I comes later.
      moon: O comes later.
    hints:
      - The first letters match.
      - Check the second.
    why: A comes before i and o.
exercises:
  - id: e1
    type: ordering
    ask: Put these in ABC order.
    order:
      - ant
      - fox
      - pig
      - yak
    hint: Use first letters.
    why: The order is a, f, p, y.
  - id: e2
    type: selection
    ask: Where in a dictionary is **whale**?
    right: near the end
    wrong:
      near the start: That is for a, b and c.
      in the middle: That is for l and m.
    hint: Where is w in the alphabet?
    why: W is near the end.
  - id: e3
    type: ordering
    ask: Put these in ABC order.
    order:
      - table
      - tent
      - tiger
      - truck
    hint: Use second letters.
    why: The order is a, e, i, r.
  - id: e4
    type: selection
    ask: Use the entry. What is a **colt**?
    text: '**colt** a young male horse'
    right: a young horse
    wrong:
      a young goat: Read the last word.
      a chilly day: That is cold.
    hint: Read after the bold word.
    why: A colt is a young horse.
  - id: e5
    type: fill_in_the_blank
    ask: Use the entry to choose the spelling.
    text: '**island** land with water all around'
    fill: We rowed to the {*island|iland|ilsand}.
    wrong:
      iland: A letter is missing.
      ilsand: Two letters are swapped.
    hint: Match each letter.
    why: Island has a silent s.
  - id: e6
    type: selection
    ask: Which word is on the page with these guide words?
    text: '**lamp – lock**'
    right: lemon
    wrong:
      lunch: Lu comes after lo.
      kitten: K comes before l.
    hint: Check second letters.
    why: Le falls between la and lo.
  - id: e7
    type: selection
    ask: Which meaning fits?
    text: |-
      **bat** 1. a flying animal 2. a stick for hitting 3. to blink
      A bat hung in the cave and slept.
    right: meaning 1
    wrong:
      meaning 2: Sticks do not sleep.
      meaning 3: That is an action.
    hint: What can sleep?
    why: The animal sleeps in a cave.
  - id: e8
    type: clickable_text
    ask: Tap the word that does not match the entry.
    text: '**school** a place to learn'
    pick: We walk to {*scool} each day.
    hint: Compare the letters.
    why: School has an h.
  - id: e9
    type: text_drag_and_sort
    ask: Sort by page.
    groups:
      bad – bus:
        - bell
        - box
      sad – sun:
        - ship
        - snow
    hint: Start with first letters.
    why: Bell and box start with b. Ship and snow start with s.
  - id: e10
    type: selection
    ask: Which comes last in ABC order?
    right: plum
    wrong:
      pear: E comes earlier.
      pie: I comes earlier.
    hint: Check second letters.
    why: L comes after e and i.
  - id: e11
    type: selection
    ask: Which meaning fits?
    text: |-
      **ring** 1. a band for a finger 2. to make a bell sound 3. a circle
      We sat in a ring on the rug.
    right: meaning 3
    wrong:
      meaning 1: You cannot sit in that.
      meaning 2: No sound is made.
    hint: Try each meaning.
    why: We sat in a circle.
  - id: e12
    type: ordering
    ask: Put these in ABC order.
    order:
      - chair
      - chest
      - chin
      - chop
    hint: Go to the third letter.
    why: The order is a, e, i, o.
  - id: e13
    type: selection
    ask: Which guide words fit **goat**?
    right: give – grape
    wrong:
      game – glad: Go comes after gl.
      green – gum: Go comes before gr.
    hint: Goat must fall between them.
    why: Go is between gi and gr.
  - id: e14
    type: selection
    ask: You wrote “nife” and cannot find it under n. What should you try?
    right: Look under a silent first letter.
    wrong:
      Look under its last letter.: Words go by first letters.
      Look on the first page.: That is for a.
    hint: Think of knee and knot.
    why: Knife starts with silent k.
allow: [scool, nife]
