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
  right: <dog>
  wrong:
    <cat>: After cat, the book says no.
    <chicken:hen>: After hen, the book says no.
  hints: [Go to the last line., Sound out the word after “A.”]
  why: It says, “A **dog** is in the box!”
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
  right: <cat>
  wrong:
    <rat>: Rat starts with [[r]]. Check the first letter in the book.
    <chicken:hen>: Hen starts with [[hh]]. Check the first letter in the book.
  hint: Read the second line. Sound out the second word.
  why: It says, “A **cat** can see the bug.”
- id: e3
  type: selection
  passage: gk-fox-nap
  silent: [passage]
  ask: Read the book. Where does Fox nap?
  right: <bed>
  wrong:
    <wood:log>: Log starts with [[l]]. The word in the book does not.
    <package:box>: Box starts the right way. Check the other two letters.
  hint: Read to the end of the first line.
  why: It says, “Fox has a nap on a **bed**.”
- id: e4
  type: selection
  passage: gk-kim-and-dad
  silent: [passage]
  ask: Read the book. What do Kim and Dad ride in?
  right: <taxi:cab>
  wrong:
    <airplane:jet>: Jet starts with [[jh]]. The word in the book does not.
    <minibus:van>: Van starts with [[v]]. The word in the book does not.
  hint: Sound out the last word in line one.
  why: It says, “Kim and Dad get in the **cab**.”
- id: e5
  type: selection
  passage: gk-pig-in-mud
  silent: [passage]
  ask: Read page one. How does the pig feel?
  right: <hot-face:hot>
  wrong:
    <crying-face:sad>: Sad starts with [[s]]. The last word on the page does not.
    <angry-face:mad>: Mad starts with [[m]]. The last word on the page does not.
  hint: Sound out the last word on the page.
  why: It says, “The pig is **hot**.”
- id: e6
  type: selection
  passage: gk-kim-and-dad
  silent: [passage]
  ask: Read the book. What does Dad have?
  right: <world-map:map>
  wrong:
    <net-with-handle:net>: Kim has the net, not Dad.
    <billed-cap:cap>: Kim gets the cap at the end.
  hint: Go to the second line. Sound out its first four words.
  why: It says, “Dad has a **map**.”
- id: e7
  type: selection
  passage: gk-hen-and-bug
  silent: [passage]
  ask: Read the book. Where does the bug hide?
  right: <billed-cap:cap>
  wrong:
    <wood:log>: The bug starts there, then runs.
    <teacup-without-handle:cup>: Cup has [[ah]] in the middle. Check the middle letter in the book.
  hint: Go to the third line. Sound out its last word.
  why: It says, “The bug hid in a **cap**.”
- id: e8
  type: selection
  passage: gk-fox-nap
  silent: [passage]
  ask: Read the book. What does Rat bring?
  right: <jar:jam>
  wrong:
    <roasted-sweet-potato:yam>: Yam starts with [[y]]. Check the first letter in the book.
    <meat-on-bone:ham>: Ham starts with [[hh]]. Check the first letter in the book.
  hint: Go to the third line. Sound out the word after “has.”
  why: It says, “Rat has **jam** for Fox.”
- id: e9
  type: pairing
  silent: [options]
  ask: Read each one. Match it to its picture.
  pairs:
    I am a dog.: <dog>
    I am a pig.: <pig>
    I am a bat.: <bat>
  hint: Just the last word changes. Sound it out in each line.
  why: The last words are **dog**, **pig** and **bat**.
- id: e10
  type: selection
  passage: gk-pig-in-mud
  silent: [passage]
  ask: Read the last page. What does the pig do at the end?
  right: <person-running:runs>
  wrong:
    <shovel:digs>: The pig digs on page two, not at the end.
    <sleeping-face:naps>: Naps starts with [[n]]. The last word does not.
  hint: Sound out the very last word.
  why: The book ends, “It **runs**!”
- id: e11
  type: selection
  passage: gk-hen-and-bug
  silent: [passage]
  ask: Read the book. Which feeling does the last line tell?
  right: <angry-face:mad>
  wrong:
    <crying-face:sad>: Sad starts with [[s]]. Check the first letter in the book.
    <grinning-face:glad>: Glad starts with [[g]]. Check the first letter in the book.
  hint: Go to the last line. Sound out its last word.
  why: It says, “The cat is **mad**.”
- id: e12
  type: selection
  passage: gk-kim-and-dad
  silent: [passage]
  ask: Read the book. What does Kim catch?
  right: <billed-cap:cap>
  wrong:
    <canned-food:can>: Can ends with [[n]]. Check the last letter in the book.
    <teacup-without-handle:cup>: Cup has [[ah]] in the middle. Check the middle letter in the book.
  hint: Sound out the very last word in the book.
  why: It says, “Kim got a **cap**!”
- id: e13
  type: selection
  passage: gk-the-box
  silent: [passage, options]
  ask: Read it all. What does Sam do at the end?
  right: Sam hugs it.
  wrong:
    Sam pets it.: Pets starts with [[p]]. Check the word after Sam.
    Sam rubs it.: Rubs starts with [[r]]. Check the word after Sam.
  hint: Read the last four words of the book.
  why: It says, “Sam **hugs** the dog.”
- id: e14
  type: ordering
  passage: gk-fox-nap
  silent: [passage, options]
  ask: Read the book. Put the lines in order.
  order: [Fox has a nap., Fox is up., Fox gets jam.]
  hint: Read the book from the top. Which card tells about the first line?
  why: Fox naps, gets up, and then gets jam.
