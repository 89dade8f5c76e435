id: g4-quotations
name: Punctuate speech and quotations
strand: language
chapter: The Editor’s Desk
order: 21
standards: [L.4.2.b]
demo:
  - tell: '**Quotation marks** go around exact words. A comma sets off the speaker, and the quotation starts with a capital.'
    show: Eva said, “The bus is here.”
  - tell: When the speaker comes last, end the quotation with a comma, question mark or exclamation point. It goes inside the marks.
    show: |
      “The bus is here,” said Eva.
      “Is it full?” asked Ty.
  - tell: A split sentence needs two sets of marks. Words copied from a book need marks too.
    show: “If we run,” said Eva, “we can catch it.”
    reveal:
      Why does the second part start with a small letter?: It continues the same sentence.
assisted:
  - id: a1
    type: markdown_clickable_text
    ask: Choose the words that need quotation marks.
    pick: '{*My boots are full of mud,} {groaned Peter.}'
    wrong:
      groaned Peter: These words tell who spoke.
    hints:
      - Picture a speech bubble.
      - Which words would be inside it?
    why: Peter’s exact words are “My boots are full of mud.”
  - id: a2
    type: clickable_text
    ask: Choose the word that needs a comma after it.
    pick: The librarian {*whispered} “We close in five minutes.”
    hints:
      - Find where the speech begins.
      - A comma comes just before the opening mark.
    why: A comma after “whispered” sets off the quotation.
exercises:
  - id: e1
    type: selection
    ask: Which sentence is correct?
    right: Nia said, “I found a fossil.”
    wrong:
      “Nia said, I found a fossil.”: “Nia said” is not spoken.
      Nia said, “I found” a fossil.: Some of her words are left outside.
    hint: Find all the words Nia spoke.
    why: The marks surround her exact words.
  - id: e2
    type: clickable_text
    ask: Choose the word that needs a capital.
    pick: Coach Bell shouted, “{*pass} the ball to Kim!”
    hint: Where does the spoken sentence start?
    why: A quoted sentence begins with a capital.
  - id: e3
    type: text_drag_drop_small
    ask: Put a mark in each gap.
    fill: “Where is my hamster{*?}” asked Cole{*.}
    wrong:
      ',': Cole is asking something, and the whole sentence needs an ending.
    hint: Only the spoken part is a question.
    why: The question mark goes inside, and a period ends the sentence.
  - id: e4
    type: unscramble_drag_drop
    ask: Build a correctly punctuated sentence.
    tiles: “Dinner / is / ready,” / called / Papa.
    hint: Let the marks show you what comes first and last.
    why: “Dinner is ready,” is the speech, and “called Papa” names the speaker.
  - id: e5
    type: text_drag_and_sort
    ask: Which sentences need quotation marks?
    groups:
      Needs marks: ['Al said, I am cold.', 'Can we go? asked Jo.']
      No marks: [Al said that he was cold., Jo asked if they could go.]
    hint: Are these the very words the person spoke?
    why: “Said that” and “asked if” report speech without quoting it.
  - id: e6
    type: dynamic_selection
    ask: Which choice completes the sentence?
    text: “That cloud looks like a ___ said Mei.
    right: whale,”
    wrong:
      whale.”: A period would stop the sentence too soon.
      whale”,: The comma belongs inside.
    hint: The sentence continues after the speech.
    why: Use a comma inside the closing mark.
  - id: e7
    type: selection
    ask: Which sentence is correct?
    right: “Look out!” yelled Omar.
    wrong:
      “Look out”! yelled Omar.: The exclamation point belongs to the speech.
      “Look out!” Yelled Omar.: “Yelled” does not begin a new sentence.
    hint: Check the mark and the word after it.
    why: The exclamation point is inside, and “yelled” stays small.
  - id: e8
    type: clickable_text
    ask: Choose the word that needs a comma after it.
    pick: “When the timer rings,” said {*Dad} “take out the muffins.”
    hint: The speaker needs a comma on each side.
    why: A comma after “Dad” leads back into the sentence.
  - id: e9
    type: selection
    text: A book has this sentence. *Sloths sleep in trees.*
    ask: Which quotes the book correctly?
    right: The author writes, “Sloths sleep in trees.”
    wrong:
      The author writes, “Sloths take naps in trees.”: The words were changed.
      The author “writes, Sloths sleep in trees.”: “Writes” is not from the book.
    hint: A quotation copies words exactly.
    why: Only the book’s exact words are inside the marks.
  - id: e10
    type: text_drag_drop_small
    ask: Put a mark in each gap.
    fill: According to the sign{*,} “The trail closes at dusk{*.}”
    wrong:
      '?': The sign does not ask anything.
    hint: Quote a sign just as you quote a speaker.
    why: A comma introduces the quotation, and the period goes inside.
  - id: e11
    type: markdown_clickable_text
    ask: Choose the line with a mistake.
    pick: |
      {“Did you hear that?” asked Ruby.}

      {*“It was the wind, said Marco.}

      {Ruby replied, “Wind does not sneeze.”}
    wrong:
      “Did you: The question is marked correctly.
      Ruby replied: The comma and marks are in place.
    hint: Quotation marks come in pairs.
    why: A closing mark is missing after “wind,” in Marco’s line.
  - id: e12
    type: fill_in_the_blank
    ask: Choose the correct form.
    fill: “My plan,” Ines explained, “{*is|Is} very simple.”
    wrong:
      Is: No new sentence begins here.
    hint: Read her words without the interruption.
    why: “My plan is very simple” is one sentence.
  - id: e13
    type: selection
    text: “Tom,” said Ella, “is late.”
    ask: What does the punctuation tell you?
    right: Ella is speaking about Tom.
    wrong:
      Tom is speaking about Ella.: Look at which name is outside the marks.
      Someone else is speaking about both.: The sentence names its speaker.
    hint: Read only the quoted words.
    why: Ella says, “Tom is late.”
  - id: e14
    type: selection
    ask: Gus says two complete sentences. Which is correct?
    right: “I won,” said Gus. “Let’s play again.”
    wrong:
      “I won,” said Gus, “let’s play again.”: This makes a run-on.
      “I won, said Gus. Let’s play again.”: “Said Gus” is inside the marks.
    hint: What must come between two sentences?
    why: A period after “Gus” ends the first sentence, and a capital starts the second.
