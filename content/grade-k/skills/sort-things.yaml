id: gk-sort-things
name: Sort things into groups
strand: language
chapter: Letters and Words
order: 5
standards: [L.K.5.a, L.K.5.c]
demo:
- tell: Things that are alike make a group. An apple, a pear and a banana are all **fruit**.
  picture: <red-apple> <pear> <banana>
- tell: Does a sock go in this group? No! A sock is not a fruit.
  picture: <red-apple> <pear> <socks>
- tell: A sock goes with a coat and a hat. They are all **clothes**.
  picture: <socks> <coat> <billed-cap>
assisted:
- id: a1
  type: selection
  ask: Which one goes with these?
  picture: <dog> <cow> <pig>
  right: <horse>
  wrong:
    <chair>: A chair has legs, but it is not alive.
    <carrot>: A carrot is a plant.
  hints: ['How are a dog, a cow and a pig alike?', They are all animals.]
  why: A **horse** is an animal, too.
- id: a2
  type: multi_media_drag_drop
  ask: Food or toy? Tap a picture, then its box.
  groups:
    <fork-and-knife-with-plate:plate> Food: [<pizza>, <grapes>]
    <teddy-bear> Toys: [<kite>, <yo-yo>]
  hints: [Pick one picture. Can you eat it?, 'If you play with it, it is a toy.']
  why: We eat pizza and grapes. We play with a kite and a yo-yo.
exercises:
- id: e1
  type: selection
  ask: Which one can you wear?
  right: <t-shirt:shirt>
  wrong:
    <bed>: You sleep in a bed. You do not put it on.
    <soap>: You wash with soap. You do not put it on to get dressed.
  hint: Think about getting dressed.
  why: You put on a **shirt** when you get dressed. It goes with clothes.
- id: e2
  type: selection
  ask: Which one is a vegetable?
  right: <broccoli>
  wrong:
    <cookie>: A cookie is a baked treat.
    <cheese-wedge:cheese>: Cheese is made from milk.
  hint: Vegetables grow in a garden.
  why: '**Broccoli** is a plant that we grow to eat. It is a vegetable.'
- id: e3
  type: selection
  ask: These make music. What else goes in the group?
  picture: <drum> <trumpet>
  right: <guitar>
  wrong:
    <broom>: A broom is for sweeping.
    <hammer>: A hammer is for building.
  hint: Which one would you see in a band?
  why: A **guitar** makes music, too.
- id: e4
  type: multi_media_drag_drop
  ask: Hot or cold? Put each picture in its box.
  groups:
    <hot-face> Hot: [<fire>, <sun>]
    <cold-face> Cold: [<snowman>, <ice-cream>]
  hint: Would it warm you up or cool you down?
  why: Fire and the sun are hot. A snowman and ice cream are cold.
- id: e5
  type: dynamic_selection
  ask: Tap the name of this group.
  picture: <ant> <lady-beetle:ladybug> <honeybee:bee>
  text: These are all ___.
  right: bugs
  wrong:
    birds: Birds have feathers, and these do not.
    plants: Plants do not crawl.
  hint: Look at their size and their legs. What do we call animals like these?
  why: Ants, ladybugs and bees are **bugs**.
- id: e6
  type: selection
  ask: Two have wheels. Tap the one that does not.
  right: <sailboat:boat>
  wrong:
    <bus>: A bus rolls on wheels.
    <bicycle:bike>: A bike has two wheels.
  hint: Which one cannot go on a road?
  why: A **boat** floats. It has no wheels.
- id: e7
  type: multi_media_drag_drop
  ask: Sort the shapes.
  groups:
    <white-circle:circle> Circles: [<red-circle>, <blue-circle>]
    <white-large-square:square> Squares: [<red-square>, <green-square>]
  hint: Look at the shape, not the color.
  why: Circles are round. Squares have four corners.
- id: e8
  type: selection
  ask: Which one belongs in a kitchen?
  right: <cooking:frying pan>
  wrong:
    <bathtub>: That goes in a bathroom.
    <bed>: That goes in a bedroom.
  hint: Think about what people do in a kitchen.
  why: We cook with a **frying pan** in the kitchen.
- id: e9
  type: multi_media_drag_drop
  ask: Where does each animal live?
  groups:
    <water-wave> In the sea: [<octopus>, <shark>]
    <tractor> On a farm: [<ewe:sheep>, <rooster>]
  hint: Which ones must stay in the water?
  why: An octopus and a shark live in the sea. A sheep and a rooster live on a farm.
- id: e10
  type: selection
  ask: Which one feels soft?
  right: <feather>
  wrong:
    <cactus>: A cactus feels prickly.
    <brick>: A brick feels hard.
  hint: Think of each one touching your cheek.
  why: A **feather** feels soft. It bends and tickles when you touch it.
- id: e11
  type: pairing
  ask: Match the things that are in the same group.
  pairs:
    <rose>: <tulip>
    <owl>: <parrot>
    <hammer>: <carpentry-saw:saw>
  hint: Find two flowers, two birds and two tools.
  why: The rose and tulip are flowers. The owl and parrot are birds. The hammer and saw are tools.
- id: e12
  type: multi_selection
  ask: Tap three things that give light.
  right: [<candle>, <flashlight>, <light-bulb>]
  wrong:
    <glasses>: Glasses help you see, but they do not shine.
    <key>: A key opens a lock. It does not shine in the dark.
  hint: What would help in a dark room?
  why: A candle, a flashlight and a bulb all **give light**.
- id: e13
  type: dynamic_selection
  ask: How are these alike?
  picture: <airplane> <butterfly> <eagle>
  text: They can all ___.
  right: fly
  wrong:
    lay eggs: An airplane cannot lay eggs.
    eat: An airplane is not alive, so it cannot eat.
  hint: Try each answer. Can all three do it?
  why: They all have wings and **fly**.
- id: e14
  parts:
  - type: selection
    ask: Which one does not belong with the other two?
    right: <nose>
    wrong:
      <running-shoe:shoe>: A shoe goes with one of the others. You put both on.
      <gloves>: Gloves go with one of the others. You put both on.
  - type: selection
    ask: What group are the other two in?
    right: things to wear
    wrong:
      body parts: They are not part of you.
      things to eat: They are not food.
  hint: Which ones can you take off?
  why: Shoes and gloves are **things to wear**. A **nose** is part of you.
