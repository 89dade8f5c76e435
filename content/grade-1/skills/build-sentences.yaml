id: g1-build-sentences
name: Build sentences and pick end marks
strand: language
chapter: Super Sentences
order: 28
standards: [L.1.1.j, L.1.2.b, RF.1.1.a]
demo:
  - tell: A **sentence** tells a whole idea. It starts with a capital letter. A telling sentence ends with a **period**.
    show: The cat sleeps.
    picture: <cat>
  - tell: An asking sentence ends with a **question mark**.
    show: Where is the cat?
    picture: <red-question-mark>
  - tell: A big feeling gets an **exclamation point**.
    show: What a huge cat!
    picture: <red-exclamation-mark>
  - tell: A **command** tells someone to do something.
    show: Feed the cat.
    reveal:
      Is “Sit down” a question or a command?: A command.
assisted:
  - id: a1
    type: text_drag_drop_small
    ask: Add the end mark.
    fill: What is your name{*?}
    wrong:
      '.': A period ends a telling sentence.
      '!': That mark shows a big feeling.
    hints:
      - Does the sentence tell or ask?
      - It wants an answer, so it asks.
    why: This sentence asks for your name, so it ends with a **question mark**.
  - id: a2
    type: unscramble_drag_drop
    ask: Build the sentence.
    picture: <cow>
    tiles: The / cow / eats / grass.
    hints:
      - Start with the capital letter.
      - End with the period.
    why: “The cow eats grass” starts with a capital and ends with a period.
exercises:
  - id: e1
    type: selection
    ask: Which one asks something?
    right: Can you swim?
    wrong:
      I can swim.: That tells what I can do. It does not ask.
      Swim to me.: That tells someone what to do. It is a command.
    hint: Which one needs an answer?
    why: “**Can you swim?**” needs an answer. It is a question, so it ends with a question mark.
  - id: e2
    type: text_drag_drop_small
    ask: This sentence just tells a fact. Add the end mark.
    picture: <honeybee>
    fill: Bees make honey{*.}
    wrong:
      '?': A question mark is for asking. This sentence does not ask.
      ',': A comma cannot end a sentence.
    hint: Use the mark for a telling sentence.
    why: A telling sentence ends with a **period**.
  - id: e3
    type: unscramble_drag_drop
    ask: Build the sentence.
    picture: <frog>
    tiles: My / frog / can / hop.
    hint: Start with the capital letter, and end with the period. Then say it to check.
    why: “**My frog can hop**” tells who, and then what it can do.
  - id: e4
    type: selection
    ask: Which one is a whole sentence?
    right: Birds sing.
    wrong:
      The little blue bird.: That does not tell what the bird does.
      In the tree.: That does not tell who or what.
    hint: A sentence tells who, and what they do.
    why: “**Birds sing**” tells who and what they do.
  - id: e5
    type: text_drag_drop_small
    ask: Show a big feeling. Add the end mark.
    picture: <trophy>
    fill: Hooray, we won{*!}
    wrong:
      '?': A question mark is for asking. These winners are cheering.
      '.': A period is too calm for a big feeling.
    hint: Say it the way a winner would.
    why: An **exclamation point** shows a big feeling.
  - id: e6
    type: selection
    ask: Which one is a command?
    right: Shut the gate.
    wrong:
      The gate is shut.: That only tells about the gate.
      Is it shut?: That asks a question.
    hint: Which one gives you a job to do?
    why: “**Shut the gate**” tells you to do something.
  - id: e7
    type: unscramble_drag_drop
    ask: Build a question.
    picture: <running-shoe>
    tiles: Where / is / my / shoe?
    hint: Start with the asking word.
    why: “Where is my shoe?” starts with a capital and ends with a question mark.
  - id: e8
    type: selection
    ask: Which sentence is written the right way?
    right: We like plums.
    wrong:
      we like plums.: The first word needs a capital.
      We like plums: The end mark is missing.
    hint: Check the start and the end.
    why: “**We like plums**” starts with a capital and ends with a period. A sentence needs both.
  - id: e9
    type: dynamic_selection
    ask: Add words that tell **where**.
    text: The duck swims ___.
    picture: <duck>
    right: in the pond
    wrong:
      every morning: “Every morning” is a time. It tells when.
      very fast: “Very fast” tells how the duck swims.
    hint: “Where” asks for a place. Which one is a place to swim?
    why: '**In the pond** is a place, so it tells where the duck swims.'
  - id: e10
    type: markdown_clickable_text
    ask: Tap the sentence with the wrong end mark.
    pick: '{I have a new pet.} {*Do you want to see it.} {It is a snail.}'
    wrong:
      I have: That tells something, so a period is right.
      It is: That is a telling sentence with a period.
    hint: Listen for a sentence that asks something. Then check its end mark.
    why: “Do you want to see it?” asks something, so it needs a **question mark**.
  - id: e11
    type: pairing
    ask: Match each sentence to what it does.
    pairs:
      The soup is in a pot.: tells a fact
      Is the soup hot?: asks
      Stir the soup.: gives a command
    hint: Start with the question mark.
    why: “The soup is in a pot” tells. “Is the soup hot?” asks. “Stir the soup” commands.
  - id: e12
    type: selection
    ask: Turn this into a question.
    text: The bus is late.
    right: Is the bus late?
    wrong:
      Is the bus late.: A question needs a different end mark.
      The bus is so late!: That shows a feeling. It does not ask.
    hint: Check the first word and the end mark.
    why: “**Is the bus late?**” moves “is” to the front and ends with a question mark.
  - id: e13
    type: unscramble_drag_drop
    ask: Join two ideas in one sentence.
    tiles: I wash / the dishes, / and Dad / dries them.
    hint: The word “and” starts the second idea.
    why: “I wash the dishes, and Dad dries them” joins two whole ideas.
  - id: e14
    type: text_drag_drop_small
    ask: Add both end marks.
    picture: <full-moon>
    fill: Why is it so bright{*?} The moon is full{*.}
    wrong:
      ',': A comma cannot end a sentence.
    hint: One sentence asks, and one answers.
    why: “Why is it so bright” asks, so it gets a **question mark**. “The moon is full” tells, so it gets a **period**.
