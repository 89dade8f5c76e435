id: gk-new-words
name: Figure out new words
strand: reading
chapter: True Things
order: 21
standards: [RL.K.4, RI.K.4]
demo:
- tell: Sometimes I hear a word I do not know. I stop and ask, “What does that mean?”
  show: Max was **weary**. He yawned and went to bed.
- tell: I listen for clues. Max yawned. Max went to bed.
  picture: <yawning-face> <bed>
- tell: I yawn when I am tired. So **weary** must mean tired!
  show: weary = tired
assisted:
- id: a1
  type: vocabulary_selection
  passage: gk-apples
  ask: What are **blossoms**?
  right: <cherry-blossom:flowers>
  wrong:
    <leaf-fluttering-in-wind:green leaves>: Bees do not come for the leaves.
    <beans:seeds>: Seeds are hidden inside apples.
  hints: [Look at the first page., What do the bees visit?]
  why: The book calls the blossoms “these **flowers**.”
- id: a2
  type: vocabulary_selection
  passage: gk-puppy-bath
  ask: Pickle is **filthy**. What does that mean?
  right: dirty
  wrong:
    fluffy: Mud does not make fur fluffy.
    wild: The word tells how he looks.
  hints: [What did Pickle roll in?, Think about why he needs a bath.]
  why: He rolled in mud, so **filthy** means very **dirty**.
exercises:
- id: e1
  type: vocabulary_selection
  text: Ed put on his **parka**. He zipped it up to his chin.
  ask: What is a parka?
  right: <coat>
  wrong:
    <billed-cap:hat>: A hat does not zip.
    <hiking-boot:boot>: A boot does not reach your chin.
  hint: What do you zip up that high?
  why: A parka zips up to your chin. It is a **coat**.
- id: e2
  type: vocabulary_selection
  passage: gk-sea-otters
  ask: In this book, what is a **pup**?
  right: a baby otter
  wrong:
    a little dog: There are no dogs in this book.
    a kind of clam: A clam is food.
  hint: Listen just before the word “pup.”
  why: The book says **a baby otter** is called a pup.
- id: e3
  type: vocabulary_selection
  passage: gk-pancakes
  ask: Rosa **giggled**. What did she do?
  right: <grinning-squinting-face:laughed>
  wrong:
    <loudly-crying-face:cried>: Nothing sad happens.
    <face-screaming-in-fear:screamed>: Nothing scary happens.
  hint: What would you do if a pancake landed on a hat?
  why: It was funny, so Rosa **laughed**.
- id: e4
  type: vocabulary_selection
  passage: gk-brush-teeth
  ask: What is a **cavity**?
  right: a little hole
  wrong:
    a soft brush: A cavity is bad for a tooth.
    a bad smell: Smell comes in a different part.
  hint: Listen right after the word.
  why: A cavity is **a little hole** in a tooth.
- id: e5
  type: vocabulary_selection
  passage: gk-cows
  ask: What do cows do when they **graze**?
  right: eat grass
  wrong:
    drink water: Drinking comes at the end.
    lie down: The book does not tell about resting.
  hint: Listen after “That means.”
  why: To graze is to **eat grass** in a field.
- id: e6
  type: dynamic_selection
  passage: gk-blanket-fort
  ask: Tap the meaning that fits.
  text: The fort is **dim**. It is a bit ___.
  right: dark
  wrong:
    small: A flashlight would not fix that.
    hot: Ava talks about seeing.
  hint: What does Ben go to get?
  why: Ava can hardly see, so dim means a bit **dark**.
- id: e7
  type: vocabulary_selection
  passage: gk-puppy-bath
  ask: Omar is **drenched**. What does that mean?
  right: very wet
  wrong:
    very tired: Omar does not rest.
    very mad: Omar laughs.
  hint: What flew all over?
  why: Water flew on Omar, so he is **very wet**.
- id: e8
  type: vocabulary_selection
  passage: gk-bus-ride
  ask: Lin feels **nervous**. How does she feel?
  right: <worried-face:scared>
  wrong:
    <face-savoring-food:hungry>: She does not want food.
    <angry-face:mad>: She is not cross with anyone.
  hint: Why might she hold a hand on her first ride?
  why: The bus is new to her, so she is a little **scared**.
- id: e9
  type: dynamic_selection
  passage: gk-apples
  ask: Tap the meaning that fits.
  text: A **ripe** apple is ___.
  right: ready to eat
  wrong:
    still sour: That is how it is in summer.
    very high: Ripe does not tell where it is.
  hint: Listen to the fall page.
  why: The book says “ripe and **ready to eat**.”
- id: e10
  type: vocabulary_selection
  passage: gk-snail
  ask: The snail **crept**. What did he do?
  right: moved slowly
  wrong:
    hid away: He keeps going all day.
    ate lunch: The child eats lunch.
  hint: His trip takes until bedtime.
  why: He took all day, so he **moved slowly**.
- id: e11
  type: vocabulary_selection
  passage: gk-red-balloon
  ask: The giraffe **tugged** on the branch. What did it do?
  right: pulled
  wrong:
    sniffed: A sniff would not move a branch.
    slept: The giraffe is busy helping.
  hint: What would make the string come down?
  why: It **pulled** the branch, and the string came down.
- id: e12
  type: vocabulary_selection
  passage: gk-fire-trucks
  ask: What is the **crew**?
  right: the workers
  wrong:
    the hoses: Ladders cannot wash things.
    the wheels: Wheels are part of the truck.
  hint: Listen to what the crew does.
  why: The crew washes the truck. They are **the workers**.
- id: e13
  type: selection
  passage: gk-lost-mitten
  ask: The mouse is **snug**. You do not know that word. What should you ask?
  right: Does snug mean cozy?
  wrong:
    Is the snug mouse gray?: Its color will not tell you about the word.
    Who saw the snug mouse?: That asks about a person.
  hint: Which answer would teach you a new word?
  why: Ask **what the word means**. Snug does mean cozy.
- id: e14
  type: pairing
  text: I **nibble** my toast. I **sip** my milk. Then I **dash** to the bus.
  ask: Match each word to what it means.
  pairs:
    nibble: <bread> eat
    sip: <glass-of-milk> drink
    dash: <person-running> run
  hint: Think about what you do with toast and with milk.
  why: To nibble is to eat, to sip is to drink, and to dash is to run.
