id: gk-read-little-books
name: Read a little book
strand: reading
chapter: Little Readers
order: 30
standards: [RF.K.4]
demo:
- tell: You can read! Put your finger under the first word. Go one word at a time.
  show: I see a cat.
- tell: Stuck on a word? Say each sound. [[k]], [[ae]], [[t]]. Now say it fast. Cat!
  show: I see a **cat**.
- tell: Read it all again. Then think about what it says. I see a cat!
  picture: <cat>
assisted:
- id: a1
  type: selection
  text: I see a bus.
  silent: [text]
  ask: Read it yourself. What do I see?
  right: <bus>
  wrong:
    <beetle:bug>: Bug ends with [[g]]. Check the last letter.
    <sun>: Sun starts with [[s]]. Check the first letter.
  hints: [Point to the last word., 'It starts with [[b]]. Say each sound.']
  why: It says, “I see a **bus**.”
- id: a2
  type: selection
  passage: gk-the-box
  silent: [passage]
  ask: Read it yourself. What is in the box?
  right: <cat>
  wrong:
    <dog>: After dog, the book says no.
    <top-hat:hat>: After hat, the book says no.
  hints: [Go to the last line., Sound out the word after “A.”]
  why: It says, “A **cat** is in the box!”
exercises:
- id: e1
  type: selection
  text: Here is my bed.
  silent: [text]
  ask: Read it. Tap the picture that goes with it.
  right: <bed>
  wrong:
    <bell>: Bell ends with [[l]].
    <sled>: Sled starts with [[s]].
  hint: Sound out the last word.
  why: It says, “Here is my **bed**.”
- id: e2
  type: selection
  passage: gk-hen-and-bug
  silent: [passage]
  ask: Read the book. Who can see the bug?
  right: <chicken:hen>
  wrong:
    <rat>: No word says rat.
    <fox>: No word says fox.
  hint: Read the second line.
  why: It says, “A **hen** can see the bug.”
- id: e3
  type: selection
  passage: gk-fox-nap
  silent: [passage]
  ask: Read the book. Where does Fox nap?
  right: <bed>
  wrong:
    <wood:log>: No word says log.
    <package:box>: No word says box.
  hint: Read to the end of the first line.
  why: Fox has a nap on a **bed**.
- id: e4
  type: selection
  passage: gk-kim-and-dad
  silent: [passage]
  ask: Read the book. What do Kim and Dad ride in?
  right: <minibus:van>
  wrong:
    <airplane:jet>: No word says jet.
    <taxi:cab>: No word says cab.
  hint: Sound out the last word in line one.
  why: They get in the **van**.
- id: e5
  type: selection
  passage: gk-pig-in-mud
  silent: [passage]
  ask: Read page one. How does the pig feel?
  right: <hot-face:hot>
  wrong:
    <crying-face:sad>: No word says sad.
    <angry-face:mad>: No word says mad.
  hint: Sound out the last word on the page.
  why: It says, “The pig is **hot**.”
- id: e6
  type: selection
  passage: gk-kim-and-dad
  silent: [passage]
  ask: Read the book. What does Dad have?
  right: <world-map:map>
  wrong:
    <net-with-handle:net>: Kim has that.
    <billed-cap:cap>: Kim gets that at the end.
  hint: Find the line that starts with Dad.
  why: It says, “Dad has a **map**.”
- id: e7
  type: selection
  passage: gk-hen-and-bug
  silent: [passage]
  ask: Read the book. Where does the bug hide?
  right: <teacup-without-handle:cup>
  wrong:
    <wood:log>: The bug starts there, then runs.
    <billed-cap:cap>: Check the middle letter of the word.
  hint: Find the word “hid,” and read on.
  why: The bug hid in a **cup**.
- id: e8
  type: selection
  passage: gk-fox-nap
  silent: [passage]
  ask: Read the book. What does Rat bring?
  right: <peanuts:nut>
  wrong:
    <net-with-handle:net>: Check the middle letter of the word.
    <meat-on-bone:ham>: No word says ham.
  hint: Read after “Rat has.”
  why: Rat has a **nut** for Fox.
- id: e9
  type: pairing
  silent: [options]
  ask: Read each one. Match it to its picture.
  pairs:
    I am a dog.: <dog>
    I am a pig.: <pig>
    I am a bat.: <bat>
  hint: Just the last word changes.
  why: The last words are **dog**, **pig** and **bat**.
- id: e10
  type: selection
  passage: gk-pig-in-mud
  silent: [passage]
  ask: Read the last page. What does the pig do at the end?
  right: <sleeping-face:naps>
  wrong:
    <shovel:digs>: That is on page two.
    <person-running:runs>: No word says runs.
  hint: Sound out the very last word.
  why: The book ends, “It **naps**.”
- id: e11
  type: selection
  passage: gk-hen-and-bug
  silent: [passage]
  ask: Read the book. How does the hen feel at the end?
  right: <crying-face:sad>
  wrong:
    <angry-face:mad>: Check the first letter of the word.
    <grinning-face:glad>: The bug got away from her.
  hint: Read the last line.
  why: It says, “The hen is **sad**.”
- id: e12
  type: selection
  passage: gk-kim-and-dad
  silent: [passage]
  ask: Read the book. What does Kim catch?
  right: <billed-cap:cap>
  wrong:
    <fish>: Do not guess. No word says fish.
    <crab>: Look at every letter of the last word.
  hint: Read after “Look!”
  why: Surprise! Kim got a **cap**.
- id: e13
  type: selection
  passage: gk-the-box
  silent: [passage, options]
  ask: Read it all. What does Sam do at the end?
  right: Sam pets it.
  wrong:
    Sam gets a hat.: There is no hat in the box.
    Sam naps.: Sam does not nap.
  hint: Read the last four words of the book.
  why: It says, “Sam **pets** the cat.”
- id: e14
  type: ordering
  passage: gk-fox-nap
  silent: [passage, options]
  ask: Read the book. Put the lines in order.
  order: [Fox has a nap., Fox is up., Fox gets a nut.]
  hint: What is Fox doing before the tapping?
  why: Fox naps, gets up, and then gets a nut.
