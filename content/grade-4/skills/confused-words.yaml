id: g4-confused-words
name: Choose between words that sound alike
strand: language
chapter: Verbs and Tricky Words
order: 12
standards: [L.4.1.g]
demo:
  - tell: Some words sound alike but do different jobs. **Two** is a number, **too** means “also” or “more than enough,” and **to** does the rest.
    show: The **two** boxes are **too** big **to** mail.
  - tell: '**Their**, **your** and **its** show owning. **There** points to a place.'
    show: '**Their** cat left **its** toy over **there**.'
  - tell: In **they’re**, **you’re** and **it’s**, an apostrophe joins two words. Test by saying both words.
    show: The bird fluffed (its / it’s) feathers.
    reveal:
      Which is right?: “Fluffed it is feathers” makes no sense, so use **its**.
assisted:
  - id: a1
    type: dynamic_selection
    ask: Which word completes the sentence?
    text: I think ___ going to love this book.
    right: you’re
    wrong:
      your: Nothing is owned here.
      yours: That stands for something you own.
    hints:
      - Try saying two words in the blank.
      - Does “you are going” make sense?
    why: “You’re” means “you are.”
  - id: a2
    type: clickable_text
    ask: Choose the word that is used incorrectly.
    pick: The players forgot {*there} water bottles.
    hints:
      - Find a word that has a sound-alike.
      - Who owns the bottles? Does the spelling show that?
    why: The players own the bottles, so the word should be “their.”
exercises:
  - id: e1
    type: fill_in_the_blank
    ask: Choose the right word.
    fill: May I come along, {*too|two|to}?
    wrong:
      two: That is a number.
      to: That does not mean “also.”
    hint: The word means “also.”
    why: “Too” means “also.”
  - id: e2
    type: dynamic_selection
    ask: Which word completes the sentence?
    text: Put the groceries over ___.
    right: there
    wrong:
      their: That shows owning.
      they’re: That means “they are.”
    hint: The word names a place.
    why: “There” tells where.
  - id: e3
    type: pairing
    ask: Match each word with the picture it goes with.
    pairs:
      flower: <tulip:a plant in bloom>
      flour: <bread>
      pear: <pear:a fruit>
      pair: <socks:two socks>
    hint: One is for baking, and one means a set of two.
    why: A flower blooms, flour makes bread, a pear is fruit, and socks come in a pair.
  - id: e4
    type: fill_in_the_blank
    ask: Choose the right word.
    fill: The snake shed {*its|it’s} skin.
    wrong:
      it’s: That means “it is.”
    hint: Try “it is” in the blank.
    why: The skin belongs to the snake, so use “its.”
  - id: e5
    type: text_drag_drop
    ask: Put each word where it belongs.
    fill: We walked {*to} the store for {*two} melons, but they were {*too} heavy.
    hint: Place the number first.
    why: “To” shows direction, “two” counts, and “too” means more than enough.
  - id: e6
    type: fill_in_the_blank
    say: Can you hear the ocean?
    ask: Listen, and type the missing word.
    fill: Can you {=hear} the ocean?
    wrong:
      here: That means “in this place.”
    hint: The spelling hides a body part.
    why: You **hear** with your ear.
  - id: e7
    type: selection
    ask: Which sentence is correct?
    right: It’s time for your lesson.
    wrong:
      Its time for your lesson.: The first word needs to mean “it is.”
      It’s time for you’re lesson.: “You are lesson” makes no sense.
    hint: Stretch out each contraction.
    why: “It is time” works, and the lesson belongs to you.
  - id: e8
    type: table_with_dropdown
    ask: Choose the word for each blank.
    columns: [Sentence, Word]
    choices: [there, their, they’re]
    rows:
      Is ___ any pie left?: there
      I hope ___ not lost.: they’re
      Bees guard ___ queen.: their
    hint: Test “they are” first, then look for owning.
    why: Write “is there,” “they’re (they are) not lost” and “their queen.”
  - id: e9
    type: clickable_text
    ask: Choose the word that is used incorrectly.
    pick: A giraffe is much taller {*then} a horse.
    hint: This sentence compares two things.
    why: Use “than” to compare. “Then” tells when.
  - id: e10
    type: text_drag_drop
    ask: Put the right word in each gap.
    fill: I don’t know {*whether} the {*weather} will clear.
    wrong:
      wetter: That means “more wet.”
    hint: One word means “if.”
    why: “Whether” means “if,” and “weather” is sun and rain.
  - id: e11
    type: fill_in_the_blank
    ask: Choose the right words.
    fill: Carlos {*threw|through} the ball {*through|threw} the hoop.
    wrong:
      through: That word is not an action.
      threw: That word does not tell where.
    hint: One is the past of “throw.”
    why: “Threw” is the action, and “through” tells the path.
  - id: e12
    type: markdown_clickable_text
    ask: Choose the sentence with a mistake.
    pick: '{Our neighbors are selling their piano.} {It’s too big for the new house.} {*Their hoping to find a buyer.}'
    wrong:
      Our neighbors: They own the piano, so “their” is right.
      It’s too: “It is too big” makes sense.
    hint: Where would “they are” fit?
    why: It should say “They’re hoping.”
  - id: e13
    type: multi_selection
    ask: Choose the three correct sentences.
    right: [Whose mitten is this?, I ate the whole piece., They’re over there.]
    wrong:
      Who’s turn is it now?: “Who is turn” makes no sense.
      I don’t know the write answer.: “Write” is what you do with a pen.
    hint: Find the sound-alike words in each one.
    why: “Whose” shows owning, “whole piece” means all of a part, and “they’re” means “they are.”
  - id: e14
    type: clickable_text
    ask: Choose both words that are used incorrectly.
    pick: If {*your} ready, we can take the puppy to {*it’s} new home.
    hint: One word needs an apostrophe, and one should lose it.
    why: Write “you’re ready” and “its new home.”
