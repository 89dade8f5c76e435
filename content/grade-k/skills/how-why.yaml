id: gk-how-why
name: Listen for how and why
strand: reading
chapter: True Things
order: 20
standards: [RI.K.3, RI.K.8]
demo:
- tell: One thing can make another thing happen. Listen.
  show: The sun is warm, so the snowman melts.
  picture: <sun> <snowman>
- tell: Why does he melt? The sun is warm. The words **so** and **because** help me find out why.
  picture: <sun> <right-arrow> <droplet>
- tell: Authors tell why, too. That is called a **reason**.
  show: Wear a helmet, **because** it keeps your head safe.
  reveal:
    Why wear a helmet?: It keeps your head safe.
assisted:
- id: a1
  type: selection
  passage: gk-fire-trucks
  ask: In this book, what makes cars move out of the way?
  right: <police-car-light> lights
  wrong:
    <speaker-high-volume> a siren: Fire trucks have sirens, but this book does not tell about one.
    <postal-horn> a horn: This book does not tell about a horn.
  hints: [Listen for the word “cars.”, Listen to the words just before “so.”]
  why: The **lights** flash, so cars move out of the way.
- id: a2
  type: selection
  passage: gk-sea-otters
  ask: What does this book say keeps otters warm?
  right: lots of food
  wrong:
    thick fur: Fur does help, but this book does not tell about it.
    warm sun: This book does not tell about sun.
  hints: [Listen to the first part., Listen just before “so they stay warm.”]
  why: The book says they **eat a lot**, so they stay warm.
exercises:
- id: e1
  type: selection
  text: The wind blows, so the leaves fall down.
  ask: What makes the leaves fall?
  right: <wind-face:wind>
  wrong:
    <cloud-with-rain:rain>: You did not hear about rain.
    <chipmunk>: No animal shakes the tree.
  hint: Listen before the word “so.”
  why: The **wind** blows, and that makes the leaves fall.
- id: e2
  type: selection
  passage: gk-apples
  ask: How does Jo reach the apples?
  right: <net-with-handle:net>
  wrong:
    <ladder>: This book does not tell about a ladder.
    <chair>: Jo does not stand on a chair.
  hint: Go to the fall page. Listen for the word “reaches.”
  why: The book says Jo reaches them with a long **net**.
- id: e3
  type: selection
  passage: gk-cows
  ask: What makes Ray’s cows come home?
  right: <drum>
  wrong:
    <bell>: Ray does not ring a bell.
    <postal-horn:horn>: Ray does not blow a horn.
  hint: Listen just before “so they come home.”
  why: Ray taps a **drum**, so the cows come home.
- id: e4
  type: selection
  passage: gk-brush-teeth
  ask: What does the author say will help you brush long enough?
  right: <open-book:a story>
  wrong:
    <alarm-clock:a clock>: The author does not tell about a clock.
    <musical-notes:a song>: A song could help, but the author does not say so.
  hint: Listen to the last part. What keeps you from stopping too soon?
  why: Listen to **a story**, so you do not stop too soon.
- id: e5
  type: dynamic_selection
  passage: gk-brush-teeth
  ask: Tap what the book says.
  text: A hole in a tooth can come from ___.
  right: <candy>
  wrong:
    <microbe:germs>: Germs can hurt teeth, but this book does not tell about them.
    <cup-with-straw:soda>: Soda can hurt teeth, but this book does not tell about it.
  hint: Listen to what comes right after “Why?”
  why: The book says **candy** can cause a hole in a tooth.
- id: e6
  type: selection
  text: Cats make good pets, because they keep themselves clean.
  picture: <cat>
  ask: Why does this author like cats as pets?
  right: They stay clean.
  wrong:
    They are soft to pet.: Cats may be soft, but the author does not say so.
    They purr.: You did not hear about purring.
  hint: Listen after the word “because.”
  why: The reason is that cats **keep clean**.
- id: e7
  type: selection
  passage: gk-fire-trucks
  ask: Why does the truck in this book have a ladder?
  right: to get on a roof
  wrong:
    to reach a window: This book does not tell about windows.
    to get up a tree: This book does not tell about trees.
  hint: Listen after the word “ladder.”
  why: It helps firefighters **get up on a roof**.
- id: e8
  type: ordering
  passage: gk-sea-otters
  ask: How does an otter get lunch? Put the steps in order.
  order: [<water-wave> It dives., <rock> It cracks the shell., <face-savoring-food> It eats.]
  hint: It has to get the crab before it can open it.
  why: It dives, cracks the shell, and then eats.
- id: e9
  type: selection
  passage: gk-sea-otters
  ask: Why does the otter in this book roll over?
  right: to get clean
  wrong:
    to play a game: The book does not tell about playing.
    to look for food: It has just had its food when it rolls.
  hint: Listen to the words right after “rolls over.”
  why: It rolls over to wash off, so it **gets clean**.
- id: e10
  type: selection
  passage: gk-apples
  ask: Why does Jo pick apples?
  right: <beverage-box> to make juice
  wrong:
    <pie> to bake a pie: The book does not tell about a pie.
    <horse> to feed a horse: The book does not tell about a horse.
  hint: Listen after the word “because.”
  why: Jo fills a bucket because she wants **to make juice**.
- id: e11
  type: pairing
  passage: gk-fire-trucks
  ask: Match each part to its job.
  pairs:
    lights: <automobile> warn cars
    hose: <droplet> sprays water
    ladder: <house> reaches up high
  hint: The book tells a job after each part.
  why: The lights warn cars, the hose sprays, and the ladder reaches high.
- id: e12
  type: selection
  passage: gk-brush-teeth
  ask: Which reason to brush does the author give?
  right: Your smile stays bright.
  wrong:
    Your breath smells good.: That may be so, but the author does not say it.
    Your gums stay strong.: The author does not tell about gums.
  hint: Listen to what brushing does. Which of these do you hear in the book?
  why: The author says brushing keeps your **smile bright**.
- id: e13
  type: selection
  passage: gk-cows
  ask: In this book, how does Ray care for his cows?
  right: He brushes them.
  wrong:
    He milks them.: Some farmers do, but this book does not say so.
    He washes them.: The book does not say that Ray washes them.
  hint: Listen to what Ray does after the cows come home.
  why: The cows come home, and then **Ray brushes them**.
- id: e14
  text: We should plant more trees. Trees give birds a home.
  parts:
  - type: selection
    ask: What does the author want us to do?
    right: plant trees
    wrong:
      feed the birds: The author does not tell about food.
      rake leaves: The author does not tell about raking.
  - type: selection
    ask: What reason does the author give?
    right: Birds live in them.
    wrong:
      They give shade.: That is true, but the author does not say it.
      They grow fruit.: You did not hear about fruit.
  hint: The first part tells what. The next part tells why.
  why: The author wants us to **plant trees**, because **birds live in them**.
