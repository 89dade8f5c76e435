id: gk-words-spaces
name: Find words and spaces
strand: language
chapter: Letters and Words
order: 3
standards: [RF.K.1.a, RF.K.1.b, RF.K.1.c]
demo:
- tell: Letters stand close together to make a **word**. These three letters make the word sun.
  show: sun
  picture: <sun>
- tell: A **space** is a gap between words. The spaces help me count. One, two, three words!
  show: I like you.
- tell: We start reading on the left, and go the way the arrow points. Then we go down to the next line.
  show: |
    **We** can jump →
    up and down.
assisted:
- id: a1
  type: selection
  ask: Tap the word.
  silent: [options]
  right: dog
  wrong:
    m: That is just one letter.
    '5': That is a number.
  hints: [Words are made of letters., Look for letters standing together.]
  why: Three letters make the word **dog**.
- id: a2
  type: clickable_text
  ask: Tap the word where you start to read.
  silent: [options]
  pick: '{*Birds} can fly.'
  hints: [We start on the left., The dot is at the end. Go to the other end.]
  why: We start on the left, with **Birds**.
exercises:
- id: e1
  type: selection
  ask: Tap the one that is just one letter.
  silent: [options]
  right: k
  wrong:
    cup: That is a word with three letters.
    go: That is a word with two letters.
  hint: Look for a shape that stands all alone.
  why: The letter **k** is by itself.
- id: e2
  type: clickable_text
  ask: Tap the first word.
  silent: [options]
  pick: '{*My} boots are wet.'
  hint: Where does your finger start when you read?
  why: '**My** is on the left, so it is first.'
- id: e3
  type: selection
  ask: Which way do we read a line?
  right: <right-arrow:to the right>
  wrong:
    <left-arrow:to the left>: That way goes backward.
    <up-arrow:up>: Words in a line sit side by side.
  hint: Slide your finger under these words as you listen.
  why: We read from left to **right**.
- id: e4
  type: clickable_text
  ask: Tap the last word.
  silent: [options]
  pick: We like {*soup}.
  hint: Slide your finger along until the words stop.
  why: '**Soup** is at the end, next to the dot.'
- id: e5
  type: selection
  ask: How many words do you see?
  text: Frogs hop.
  right: <keycap-2:two>
  wrong:
    <keycap-1:one>: There is a space in the line, so there is more than one word.
    <keycap-8:eight>: That is how many letters there are.
  hint: Touch each group of letters.
  why: One space splits the **two** words.
- id: e6
  type: selection
  ask: How many letters are in this word?
  text: fish
  picture: <fish>
  right: <keycap-4:four>
  wrong:
    <keycap-1:one>: It is one word. Count its letters.
    <keycap-3:three>: You missed one. The last two letters make one sound, but count them both.
  hint: Touch each letter as you count.
  why: The letters are f, i, s and h. That makes **four**.
- id: e7
  type: selection
  ask: Which one has a space between each word and the next?
  silent: [options]
  right: I can run.
  wrong:
    Ican run.: The first two words are stuck together.
    I canrun.: The last two words are stuck together.
  hint: Look for a gap after every word. You should count three words.
  why: “**I can run**” has a space between its words. None are stuck together.
- id: e8
  type: clickable_text
  ask: You just read the first word. Tap the word you read next.
  silent: [options]
  pick: Dad {*made} a cake.
  hint: Start on the left, and hop over one space.
  why: '**Made** comes right after Dad.'
- id: e9
  type: text_drag_and_sort
  ask: Put each single letter with the 1. Put each word with the book.
  silent: [options]
  groups:
    <keycap-1:one letter>: [b, w]
    <open-book:a word>: [hat, milk]
  hint: Is it one letter alone, or letters together?
  why: '**Hat** and **milk** are words. The others are single letters.'
- id: e10
  type: selection
  ask: Count the words in this line.
  text: The moon is up.
  right: <keycap-4:four>
  wrong:
    <keycap-3:three>: Little words count, too.
    <keycap-5:five>: The dot is not a word.
  hint: Each space tells you a new word is coming.
  why: The, moon, is, up. That is **four** words.
- id: e11
  type: clickable_text
  ask: Tap the word with the most letters.
  silent: [options]
  pick: I see a {*butterfly} go by.
  hint: Look for the longest group with no space in it.
  why: '**Butterfly** has nine letters. It is the longest word.'
- id: e12
  type: selection
  ask: Tap the word that is just like this one.
  text: '**top**'
  silent: [options]
  right: top
  wrong:
    pot: Those letters are in a different order.
    tip: The middle letter is different.
  hint: Check each letter from left to right.
  why: The word **top** is always t, o, p, in that order.
- id: e13
  type: markdown_clickable_text
  ask: You read the whole top line. Tap the word you read next.
  silent: [options]
  pick: |
    {Look} at my

    {*big} {red} {kite}.
  wrong:
    Look: You read that one already.
    red: That word is in the middle of the line. You would skip a word.
    kite: That word is at the very end. You would skip two words.
  hint: Go down, and all the way back to the left.
  why: The next line starts on the left, with **big**.
- id: e14
  type: selection
  ask: You read the last word on a page. The story is not done. What do you do?
  picture: <open-book>
  right: Go to the next page.
  wrong:
    Go back to the cover.: Then you would start all over.
    Skip to the end.: You would miss part of the story.
  hint: Pages go in order, just like words.
  why: We read page by page, so go to the **next page**.
allow: [Ican, canrun]
