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
      horn: “Horn” starts with h. Another word starts with an earlier letter.
      piano: “Piano” starts with p. That is late in the alphabet.
    hints:
      - Look at the first letter of each word.
      - Say the alphabet. Which of those letters do you reach first?
    why: “Drum” comes first, because d comes before h and p.
  - id: a2
    type: selection
    ask: Which comes first in ABC order?
    right: make
    wrong:
      milk: The second letter of “milk” is i. Another word has an earlier one.
      moon: The second letter of “moon” is o. Both other words come before it.
    hints:
      - The first letters match.
      - Look at the second letters. Which comes first in the alphabet?
    why: All three start with m, so use the second letters. “Make” is first, because a comes before i and o.
exercises:
  - id: e1
    type: ordering
    ask: Put these in ABC order.
    order:
      - ant
      - fox
      - pig
      - yak
    hint: Look at the first letter of each word. Then say the alphabet.
    why: The order is ant, fox, pig, yak. Their first letters go a, f, p, y.
  - id: e2
    type: selection
    ask: Where in a dictionary is **whale**?
    right: near the end
    wrong:
      near the start: The start of a dictionary has words that begin with a, b and c.
      in the middle: The middle has words that begin with letters like l and m.
    hint: Where is w in the alphabet?
    why: “Whale” starts with w. That letter is near the end of the alphabet, so the word is near the end, too.
  - id: e3
    type: ordering
    ask: Put these in ABC order.
    order:
      - table
      - tent
      - tiger
      - truck
    hint: All four start with t. Look at the second letters.
    why: The order is table, tent, tiger, truck. Their second letters go a, e, i, r.
  - id: e4
    type: selection
    ask: Use the entry. What is a **colt**?
    text: '**colt** a young male horse'
    right: a young horse
    wrong:
      a young goat: The entry does not name a goat. Read its last word.
      a chilly day: “Colt” looks like “cold,” but the entry is not about weather.
    hint: The meaning comes after the bold word. Read all of it.
    why: The entry says a colt is a young male horse.
  - id: e5
    type: fill_in_the_blank
    ask: Use the entry to choose the spelling.
    text: '**island** land with water all around'
    fill: We rowed to the {*island|iland|ilsand}.
    wrong:
      iland: This is how it sounds, but the entry has one more letter.
      ilsand: Two letters are swapped. Check the start of the bold word.
    hint: Check each choice against the bold word, one letter at a time.
    why: The entry spells it “island.” There is a silent s just after the i.
  - id: e6
    type: selection
    ask: Which word is on the page with these guide words?
    text: '**lamp – lock**'
    right: lemon
    wrong:
      lunch: “Lunch” comes after “lock,” so it is on a later page.
      kitten: “Kitten” starts with k, so it comes before all the l words.
    hint: The word must come after “lamp” and before “lock.” Check the first two letters.
    why: “Lemon” is on the page, because le comes after la and before lo.
  - id: e7
    type: selection
    ask: Which meaning fits?
    text: |-
      **bat** 1. a flying animal 2. a stick for hitting 3. to blink
      A bat hung in the cave and slept.
    right: meaning 1
    wrong:
      meaning 2: Meaning 2 is a stick, and a stick cannot sleep.
      meaning 3: Meaning 3 is something eyes do. It cannot hang in a cave.
    hint: Try each meaning in the sentence. Which one can sleep?
    why: Meaning 1 fits. Only an animal can hang in a cave and sleep.
  - id: e8
    type: clickable_text
    ask: Tap the word that does not match the entry.
    text: '**school** a place to learn'
    pick: We walk to {*scool} each day.
    hint: Find the word that sounds like the bold word. Check it letter by letter.
    why: “Scool” does not match. The entry shows that “school” has an h after the c.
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
    hint: Look at each word’s first letter. Which guide words start that way?
    why: Bell and box come between bad and bus. Ship and snow come between sad and sun.
  - id: e10
    type: selection
    ask: Which comes last in ABC order?
    right: plum
    wrong:
      pear: The second letter of “pear” is e, so it comes first, not last.
      pie: The second letter of “pie” is i. Another word has a later one.
    hint: All three start with p. Which second letter is latest in the alphabet?
    why: “Plum” comes last, because l comes after e and i.
  - id: e11
    type: selection
    ask: Which meaning fits?
    text: |-
      **ring** 1. a band for a finger 2. to make a bell sound 3. a circle
      We sat in a ring on the rug.
    right: meaning 3
    wrong:
      meaning 1: Meaning 1 goes on a finger. It is too small to sit in.
      meaning 2: Meaning 2 is about a bell, and nothing makes a sound here.
    hint: Put each meaning in place of “ring.” Which one makes sense?
    why: Meaning 3 fits. We sat in a circle on the rug.
  - id: e12
    type: ordering
    ask: Put these in ABC order.
    order:
      - chair
      - chest
      - chin
      - chop
    hint: All four start with ch. Look at the third letters.
    why: The order is chair, chest, chin, chop. Their third letters go a, e, i, o.
  - id: e13
    type: selection
    ask: Which guide words fit **goat**?
    right: give – grape
    wrong:
      game – glad: “Goat” comes after “glad,” so this page ends too soon.
      green – gum: “Goat” comes before “green,” so this page starts too late.
    hint: “Goat” must come between the two guide words. Check the second letters.
    why: “Goat” is between “give” and “grape,” because o comes after i and before r.
  - id: e14
    type: selection
    ask: You wrote “nife” and cannot find it under n. What should you try?
    right: Look under a silent first letter.
    wrong:
      Look under its last letter.: A dictionary lists words by their first letters, not their last.
      Look on the first page.: The first page only has words that start with a.
    hint: Think how “knee” and “knot” are spelled.
    why: “Knife” starts with a silent k. When you cannot find a word, try a silent first letter.
allow: [scool, nife]
