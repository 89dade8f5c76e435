id: gk-same-different
name: Find what is the same and different
strand: reading
chapter: Little Readers
order: 29
standards: [RL.K.9, RI.K.9]
demo:
- tell: Listen to two tiny stories.
  show: |
    Cat rides a bus to the beach.
    Dog rides a bike to the beach.
- tell: What is the **same**? They both go to the beach.
  picture: <cat> <beach-with-umbrella> <dog>
- tell: What is **different**? Cat rides a bus, but Dog rides a bike.
  picture: <bus> <bicycle>
assisted:
- id: a1
  type: selection
  text: |
    Bo eats an apple and an egg.
    Liz eats an apple and some corn.
  ask: What do they both eat?
  right: <red-apple:apple>
  wrong:
    <egg>: Liz has no egg.
    <ear-of-corn:corn>: Bo has no corn.
  hints: [Both means Bo and Liz., Which food do you hear two times?]
  why: Bo eats an **apple**, and Liz eats one, too.
- id: a2
  type: selection
  passage: [gk-ducklings, gk-blanket-fort]
  ask: Which animal is in both?
  right: <cat>
  wrong:
    <dog>: There is no dog in the poem or the play.
    <rabbit>: There is no rabbit in the poem or the play.
  hints: [Who is on top of the fort?, Now listen for that animal in the poem.]
  why: A **cat** runs from the rain, and a cat gets on the fort.
exercises:
- id: e1
  type: selection
  text: |
    Fox plays with a ball and a drum.
    Bear plays with a kite and a drum.
  ask: Which toy is in both stories?
  right: <drum>
  wrong:
    <soccer-ball:ball>: Bear has no ball.
    <kite>: Fox has no kite.
  hint: Listen to both lines. Which toy do you hear two times?
  why: Fox has a **drum**, and Bear has one, too.
- id: e2
  type: selection
  text: |
    Hens lay eggs. Hens have feathers.
    Turtles lay eggs. Turtles have shells.
  ask: What do hens and turtles both have?
  right: <egg:eggs>
  wrong:
    <feather:feathers>: Turtles have no feathers.
    <wing:wings>: Turtles have no wings.
  hint: Listen to what each one lays.
  why: Hens lay **eggs**, and turtles lay eggs, too.
- id: e3
  type: selection
  text: |
    Ali sails to an island. He finds a crab.
    Meg sails to an island. She finds a key.
  ask: What does Meg find that Ali does not?
  right: <key>
  wrong:
    <crab>: Ali finds the crab, not Meg.
    <desert-island:island>: They both sail to an island, so that is the same.
  hint: Listen to the end of Meg’s story.
  why: Meg finds a **key**, but Ali finds a crab.
- id: e4
  type: selection
  passage: [gk-fire-trucks, gk-apples]
  ask: Which thing is in both books?
  right: <bucket>
  wrong:
    <ladder>: The apple book has no ladder.
    <net-with-handle:net>: The fire truck book has no net.
  hint: Listen to what the truck has. Then listen to what Jo uses.
  why: The truck carries a **bucket**, and Jo fills a bucket.
- id: e5
  type: selection
  passage: [gk-lost-mitten, gk-red-balloon]
  ask: Mia’s mitten and Kofi’s cap are the same color. Which color?
  right: <yellow-circle:yellow>
  wrong:
    <red-circle:red>: That is the color of the balloon.
    <blue-circle:blue>: Neither story says blue.
  hint: Listen to the start of each story.
  why: Mia has a **yellow** mitten, and Kofi has a yellow cap.
- id: e6
  type: dynamic_selection
  passage: [gk-puppy-bath, gk-ducklings]
  ask: Tap what is the same.
  text: Pickle and the ducklings all ___.
  right: shake
  wrong:
    yawn: Pickle yawns, but the ducklings do not.
    swim: No one swims in the story or the poem.
  hint: Listen to what Pickle does on the last page. Then listen to the end of the poem.
  why: Pickle and the ducklings all **shake** off the water.
- id: e7
  type: selection
  passage: [gk-lost-mitten, gk-red-balloon]
  ask: How are Mia and Kofi the same?
  right: Both talk to an animal.
  wrong:
    Both get help from Dad.: Mia looks all by herself.
    Both look under things.: Just Mia does that.
  hint: Listen to the end of each story.
  why: Both **talk to an animal**. Mia whispers to a chipmunk, and Kofi thanks a goat.
- id: e8
  type: selection
  passage: [gk-cows, gk-sea-otters]
  ask: What do both books tell about?
  right: where they nap
  wrong:
    what they drink: The otter book does not tell that.
    their babies: Just one book tells about a baby.
  hint: Try each answer. Is it in the cow book? Is it in the otter book, too?
  why: Both tell **where they nap**. The cows nap by the gate, and the otter naps in seaweed.
- id: e9
  type: multi_media_drag_drop
  passage: [gk-pancakes, gk-bus-ride]
  ask: Whose story is it from? Tap a picture, then its box.
  groups:
    <pancakes> Rosa: [<egg>, <blueberries>]
    <bus> Lin: [<coin>, <sailboat:boat>]
  hint: One girl cooks, and one girl rides.
  why: Rosa has an egg and blueberries. Lin has a coin and sees a boat.
- id: e10
  type: selection
  passage: [gk-pancakes, gk-bus-ride]
  ask: How are Rosa and Lin the same?
  right: Both sing.
  wrong:
    Both wave.: Lin waves, but Rosa does not.
    Both eat.: Rosa eats, but Lin does not.
  hint: Listen to what Rosa does as she stirs. Then listen to Lin’s ride.
  why: '**Both sing**. Rosa sings as she stirs, and Lin sings on the bus.'
- id: e11
  type: selection
  text: |
    Book one says, “Frogs hop. Frogs eat bugs.”
    Book two says, “Frogs swim. Frogs eat bugs.”
  ask: What does just book two tell you?
  right: Frogs swim.
  wrong:
    Frogs eat bugs.: Both books tell that.
    Frogs hop.: That is in book one.
  hint: Listen to book two. Which part did you not hear in book one?
  why: Just book two says **frogs swim**.
- id: e12
  type: selection
  passage: [gk-puppy-bath, gk-pancakes]
  ask: What do Omar and Rosa both do?
  right: laugh
  wrong:
    sing: Rosa sings, but Omar does not.
    clap: No one claps in these stories.
  hint: Listen to the last page of each.
  why: Omar **laughs** at the splash, and Rosa giggles at the pancake.
- id: e13
  type: selection
  passage: [gk-lost-mitten, gk-red-balloon]
  ask: Think about both endings. Who keeps the thing that was lost?
  right: just Kofi
  wrong:
    just Mia: Mia says, “Keep it.” She does not take the mitten home.
    both of them: One child gives the lost thing away.
  hint: Who has the mitten at the end? Who has the balloon?
  why: '**Kofi keeps** his balloon, but Mia gives her mitten away.'
- id: e14
  text: |
    Book one says, “Pumpkins grow on vines. They are orange.”
    Book two says, “Pumpkins are orange. We make them into pie.”
  parts:
  - type: selection
    ask: What do both books tell?
    right: the color
    wrong:
      where they grow: Book two does not tell that.
      the size: Neither book tells the size.
  - type: selection
    ask: What is just in book two?
    right: <pie>
    wrong:
      <herb:vines>: Those are in book one.
      <orange-circle:orange>: That is in both books.
  hint: Listen for what you hear two times, and what you hear once.
  why: Both tell the **color**. Just book two tells about **pie**.
