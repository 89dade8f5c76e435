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
    fluffy: Squishy berries do not make him fluffy.
    wild: Being wild is not a reason for soap and a tub.
  hints: [What did Pickle roll in?, Think about why he needs a bath.]
  why: He rolled in squishy berries, so **filthy** means very **dirty**.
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
    a baby dog: There are no dogs in this book.
    a baby seal: There are no seals in this book.
  hint: Listen just before the word “pup.”
  why: The book says **a baby otter** is called a pup.
- id: e3
  type: vocabulary_selection
  passage: gk-pancakes
  ask: Rosa **giggled**. What did she do?
  right: <grinning-squinting-face:laughed>
  wrong:
    <loudly-crying-face:cried>: Nothing sad happens, so Rosa would not cry.
    <face-screaming-in-fear:screamed>: Nothing scary happens, so Rosa would not scream.
  hint: What would you do if a pancake landed on a hat?
  why: The pancake on the hat was funny. To giggle is to **laugh**.
- id: e4
  type: vocabulary_selection
  passage: gk-brush-teeth
  ask: What is a **cavity**?
  right: a little hole
  wrong:
    a soft brush: Candy can cause a cavity. It cannot make a brush.
    a bad smell: The book says a cavity is in a tooth. A smell is in the air.
  hint: Find the word “cavity.” The next words tell what it means.
  why: A cavity is **a little hole** in a tooth.
- id: e5
  type: vocabulary_selection
  passage: gk-cows
  ask: What do cows do when they **graze**?
  right: eat grass
  wrong:
    drink water: Cows do drink, but the book does not call that grazing.
    lie down: The cows do nap, but the book does not call that grazing.
  hint: Listen to the start. The words after “That means” will tell you.
  why: To graze is to **eat grass** in a field.
- id: e6
  type: dynamic_selection
  passage: gk-blanket-fort
  ask: Tap the meaning that fits.
  text: The fort is **dim**. It is a bit ___.
  right: dark
  wrong:
    small: Ben gets a lantern. That would not make a small fort bigger.
    hot: Ava says she can hardly see. She does not say she is hot.
  hint: What does Ben go to get?
  why: Ava can hardly see, so dim means a bit **dark**.
- id: e7
  type: vocabulary_selection
  passage: gk-puppy-bath
  ask: Omar is **drenched**. What does that mean?
  right: very wet
  wrong:
    very tired: Omar does not yawn or rest.
    very mad: Omar laughs, so he is not mad.
  hint: Pickle shakes in the tub. What lands on Omar?
  why: Water flew all over Omar. Drenched means **very wet**.
- id: e8
  type: vocabulary_selection
  passage: gk-bus-ride
  ask: Lin feels **nervous**. How does she feel?
  right: <worried-face:scared>
  wrong:
    <face-savoring-food:hungry>: Her tummy hurts, but she does not ask for food.
    <angry-face:mad>: Lin does not yell or stomp.
  hint: Why might she hold a hand on her first ride?
  why: The bus is new to Lin, and she holds her brother’s hand. Nervous means a little **scared**.
- id: e9
  type: dynamic_selection
  passage: gk-apples
  ask: Tap the meaning that fits.
  text: A **ripe** apple is ___.
  right: ready to eat
  wrong:
    still sour: The apples are sour in summer, before they are ripe.
    very high: Ripe does not tell where it is.
  hint: Go to the fall page. Listen to the words right after “ripe.”
  why: The book says “ripe and **ready to eat**.”
- id: e10
  type: vocabulary_selection
  passage: gk-snail
  ask: The snail **crept**. What did he do?
  right: moved slowly
  wrong:
    hid away: The child sees him all day, so he is not hiding.
    ate lunch: The child eats, not the snail.
  hint: The snail needs all day to reach one rock. How is he going?
  why: The snail took all day to reach a rock. Crept means **moved slowly**.
- id: e11
  type: vocabulary_selection
  passage: gk-red-balloon
  ask: An animal **tugged** on the branch. What did it do?
  right: pulled
  wrong:
    sniffed: A sniff would not move a branch.
    climbed: The goat does not go up the tree.
  hint: What would make the string come down?
  why: Tugged means **pulled**. The goat pulled the branch, and the string came down.
- id: e12
  type: vocabulary_selection
  passage: gk-fire-trucks
  ask: What is the **crew**?
  right: the workers
  wrong:
    the hoses: Hoses cannot fill a tank all by themselves.
    the wheels: Wheels are part of the truck. They cannot fill its tank.
  hint: The crew fills the gas tank. Who can do a job like that?
  why: The crew fills the gas tank. They are **the workers**.
- id: e13
  type: selection
  passage: gk-lost-mitten
  ask: The story says **snug**. You do not know that word. What should you ask?
  right: Does snug mean cozy?
  wrong:
    Is the snug animal brown?: Its color will not tell you about the word.
    Who saw the snug animal?: That asks about a person.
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
