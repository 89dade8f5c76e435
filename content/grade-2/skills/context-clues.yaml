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
      made sleepy: Dry clothes would not help a sleepy person.
      made late: The sentence says nothing about time. It tells about clothes.
    hints:
      - Read the second part.
      - Why would someone need dry clothes?
    why: “Drenched” means made very wet. The clue is that I needed dry clothes.
  - id: a2
    type: vocabulary_selection
    ask: What does the bold word mean?
    text: The **fragile** cup broke when I tapped it.
    right: easy to break
    wrong:
      hard to lift: No one lifts the cup, and nothing says it is heavy.
      full of tea: Tea would not make a cup break from a tap.
    hints:
      - Read what happened to the cup.
      - It was only a tap. What does that tell you about the cup?
    why: “Fragile” means easy to break. The clue is that one tap broke the cup.
exercises:
  - id: e1
    type: vocabulary_selection
    ask: What does the bold word mean?
    text: After the long hike, we were **weary** and needed a nap.
    right: tired
    wrong:
      lost: A nap would not help people who are lost.
      dirty: Dirty people need a bath, not a nap.
    hint: Read what we needed. How do you feel when you need that?
    why: “Weary” means tired. The clues are the long hike and the nap.
  - id: e2
    type: vocabulary_selection
    ask: What does the bold word mean?
    text: We sailed the **vessel** across the lake.
    right: boat
    wrong:
      wagon: A wagon rolls on land. You cannot sail it.
      bridge: A bridge may cross a lake, but you cannot sail it.
    hint: The word “sailed” is a clue. Try each choice in the sentence.
    why: A vessel is a boat. The clue is that we sailed it across a lake.
  - id: e3
    type: clickable_text
    ask: Tap the word that means the same as **swift**.
    pick: A swift horse is so {*fast} that it wins.
    hint: Find the word that tells why the horse wins.
    why: “Swift” means fast. The sentence says a swift horse is so fast that it wins.
  - id: e4
    type: vocabulary_selection
    ask: What does the bold word mean?
    text: Ed’s room is messy, but mine is **tidy**.
    right: neat
    wrong:
      tiny: “Tiny” looks like “tidy,” but the sentence is not about size.
      dirty: Dirty is a lot like messy. The word “but” shows the rooms are different.
    hint: The word “but” shows that the two rooms are opposites.
    why: “Tidy” means neat. The word “but” shows it is the opposite of messy.
  - id: e5
    type: multi_selection
    ask: Choose three things that are **juicy**.
    right:
      - a peach
      - an orange
      - a melon
    wrong:
      a cracker: A cracker is dry. It has no juice in it.
      toast: Toast is dry and crisp. It does not drip.
    hint: Think about biting each food. Which ones might drip?
    why: A peach, an orange and a melon are juicy, because they are full of juice.
  - id: e6
    type: vocabulary_selection
    ask: What does the bold word mean?
    text: Pat **peered** through the keyhole to see inside.
    right: looked closely
    wrong:
      shouted: Shouting would not help Pat see inside.
      crawled: A keyhole is much too small to crawl through.
    hint: Read the last three words. They tell why Pat did it.
    why: “Peered” means looked closely. The clue is that Pat wanted to see inside.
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
    hint: Think about touching each thing. Would it poke you or feel soft?
    why: A cactus and a thorn can poke you, so they are prickly. A chick and a cotton ball are soft and fluffy.
  - id: e8
    type: markdown_clickable_text
    ask: Tap the clue to the meaning of **frigid**.
    pick: '{On Monday} the pond was frigid, {*so cold that it froze}, {and we went home}.'
    wrong:
      On Monday: These words tell when. They do not tell what the pond was like.
      and we: These words tell what we did, not what the pond was like.
    hint: Which words describe the pond?
    why: “So cold that it froze” is the clue. It shows that “frigid” means very cold.
  - id: e9
    type: vocabulary_selection
    ask: What does the bold word mean?
    text: Fruit such as **guavas** can be sliced for a snack.
    right: a kind of food
    wrong:
      a kind of knife: Guavas get sliced. They do not do the slicing.
      a kind of plate: You would not slice a plate for a snack.
    hint: Read the word just before “such as.” It names the group guavas are in.
    why: “Fruit such as guavas” tells you that guavas are fruit. So they are a kind of food.
  - id: e10
    type: vocabulary_selection
    ask: What does the bold word mean?
    text: Please **conceal** the gift so Mom will not find it.
    right: hide
    wrong:
      open: Opening the gift would make it easier for Mom to see.
      buy: Buying the gift would not stop Mom from finding it.
    hint: Read the words after “so.” Which choice would make that happen?
    why: “Conceal” means hide. If you hide the gift, Mom will not find it.
  - id: e11
    type: pairing
    ask: Match each bold word to its meaning.
    pairs:
      I **mended** the rip.: fixed
      I **gulped** my milk.: drank
      I **dashed** to the bus.: ran
    hint: Put each meaning in place of the bold word. Does it make sense?
    why: “Mended” means fixed, “gulped” means drank, and “dashed” means ran. The rip, the milk and the bus are the clues.
  - id: e12
    type: vocabulary_selection
    ask: What does the bold word mean?
    text: The duck dipped its **bill** in the pond.
    right: a bird’s mouth
    wrong:
      paper money: A bill can be money, but ducks do not carry money.
      a note to pay: People get that kind of bill. Ducks do not.
    hint: The bill belongs to a duck. What could a duck dip in a pond?
    why: Here a bill is a bird’s mouth. The clue is that it belongs to a duck.
  - id: e13
    type: vocabulary_selection
    ask: What does the bold word mean?
    text: Water is **scarce** here, so we save every drop.
    right: hard to find
    wrong:
      very scary: “Scary” looks like “scarce,” but no one here is afraid.
      easy to get: If water were easy to get, we would not need to save every drop.
    hint: Think about why people would save every drop.
    why: “Scarce” means hard to find. People save every drop when there is not much water.
  - id: e14
    type: vocabulary_selection
    ask: What does the bold word mean?
    text: Gus was **reluctant** to dive. He kept backing away.
    right: not willing
    wrong:
      very eager: An eager diver would hurry to the water, not back away.
      well trained: Backing away does not show that Gus is good at diving.
    hint: Read the second sentence. What does it show about how Gus feels?
    why: “Reluctant” means not willing. Gus backs away because he does not want to dive.
