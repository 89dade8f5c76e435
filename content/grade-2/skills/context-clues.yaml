id: g2-context-clues
name: Use the sentence to learn a word
strand: language
chapter: Word Makers
order: 26
standards:
  - L.2.4.a
  - L.2.5.a
demo:
  - tell: When you meet a new word, look for clues around it.
    show: I was **famished**, so I ate three bowls.
  - tell: Make a guess and try it in the sentence.
    show: I was **very hungry**, so I ate three bowls.
  - tell: An opposite can be a clue, too.
    show: Jo is **timid**, but Al is bold.
    reveal:
      What does timid mean?: Not bold, or shy.
assisted:
  - id: a1
    type: vocabulary_selection
    ask: What does the bold word mean?
    text: The rain **drenched** me, so I put on dry clothes.
    right: made very wet
    wrong:
      made sleepy: Clothes would not fix that.
      made late: Time is not named.
    hints:
      - Read the second part.
      - Why get dry clothes?
    why: Needing dry clothes shows I was wet.
  - id: a2
    type: vocabulary_selection
    ask: What does the bold word mean?
    text: The **fragile** cup broke when I tapped it.
    right: easy to break
    wrong:
      hard to lift: Weight is not named.
      full of tea: That would not crack it.
    hints:
      - What happened?
      - It was just a tap.
    why: A tap broke it, so it breaks easily.
exercises:
  - id: e1
    type: vocabulary_selection
    ask: What does the bold word mean?
    text: After the long hike, we were **weary** and needed a nap.
    right: tired
    wrong:
      lost: A nap would not help.
      dirty: That calls for a bath.
    hint: What did we need?
    why: Needing a nap shows we were tired.
  - id: e2
    type: vocabulary_selection
    ask: What does the bold word mean?
    text: We sailed the **vessel** across the lake.
    right: boat
    wrong:
      wagon: It cannot sail.
      bridge: It does not move.
    hint: What can you sail?
    why: You sail a boat.
  - id: e3
    type: clickable_text
    ask: Tap the word that means the same as **swift**.
    pick: A swift horse is so {*fast} that it wins.
    hint: Why does it win?
    why: Swift means fast.
  - id: e4
    type: vocabulary_selection
    ask: What does the bold word mean?
    text: Ed’s room is messy, but mine is **tidy**.
    right: neat
    wrong:
      tiny: Size is not the point.
      dirty: “But” shows a difference.
    hint: Look for an opposite.
    why: Tidy is the opposite of messy.
  - id: e5
    type: multi_selection
    ask: Choose three things that are **juicy**.
    right:
      - a peach
      - an orange
      - a melon
    wrong:
      a cracker: It is dry.
      toast: It does not drip.
    hint: Which might drip?
    why: Those fruits are full of juice.
  - id: e6
    type: vocabulary_selection
    ask: What does the bold word mean?
    text: Pat **peered** through the keyhole to see inside.
    right: looked closely
    wrong:
      shouted: That will not help her see.
      crawled: She would not fit.
    hint: What did she want to do?
    why: She peered to see.
  - id: e7
    type: text_drag_and_sort
    ask: Sort the things.
    groups:
      Prickly:
        - cactus
        - thorn
      Fluffy:
        - chick
        - cotton ball
    hint: How would it feel?
    why: A cactus and thorn poke. The others are soft.
  - id: e8
    type: markdown_clickable_text
    ask: Tap the clue to the meaning of **frigid**.
    pick: '{On Monday} the pond was frigid, {*so cold that it froze}, {and we went home}.'
    wrong:
      On Monday: That tells when.
      and we: That tells what we did.
    hint: Which words describe the pond?
    why: Frigid means very cold.
  - id: e9
    type: vocabulary_selection
    ask: What does the bold word mean?
    text: Fruit such as **guavas** can be sliced for a snack.
    right: a kind of food
    wrong:
      a kind of knife: They get sliced.
      a kind of plate: Plates are not fruit.
    hint: Read before “such as.”
    why: Guavas are fruit.
  - id: e10
    type: vocabulary_selection
    ask: What does the bold word mean?
    text: Please **conceal** the gift so Mom will not find it.
    right: hide
    wrong:
      open: Then she would see it.
      buy: We already have it.
    hint: Read after “so.”
    why: Hiding keeps her from finding it.
  - id: e11
    type: pairing
    ask: Match each bold word to its meaning.
    pairs:
      I **mended** the rip.: fixed
      I **gulped** my milk.: drank
      I **dashed** to the bus.: ran
    hint: Try each meaning.
    why: You fix a rip, drink milk and run to a bus.
  - id: e12
    type: vocabulary_selection
    ask: What does the bold word mean?
    text: The duck dipped its **bill** in the pond.
    right: a bird’s mouth
    wrong:
      paper money: Ducks carry none.
      a note to pay: That is for shoppers.
    hint: Whose bill is it?
    why: A duck’s bill is its beak.
  - id: e13
    type: vocabulary_selection
    ask: What does the bold word mean?
    text: Water is **scarce** here, so we save every drop.
    right: hard to find
    wrong:
      very scary: No one is afraid.
      easy to get: Then why save it?
    hint: Why save every drop?
    why: There is little water.
  - id: e14
    type: vocabulary_selection
    ask: What does the bold word mean?
    text: Gus was **reluctant** to dive. He kept backing away.
    right: not willing
    wrong:
      very eager: He backs away.
      well trained: Nothing shows skill.
    hint: What does he do?
    why: Backing away shows he does not want to.
