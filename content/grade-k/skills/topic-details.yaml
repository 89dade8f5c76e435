id: gk-topic-details
name: Tell what a true book is about
strand: reading
chapter: True Things
order: 19
standards: [RI.K.1, RI.K.2, RI.K.7, RI.K.10]
demo:
- tell: Some books tell true things. Listen.
  show: Owls have big eyes. Owls hunt at night. Owls eat mice.
- tell: I heard “owls” again and again. Owls are the **topic**. That is what it is all about.
  picture: <owl>
- tell: Each little fact is a **detail**. Here is one. Owls eat mice.
  picture: <owl> <mouse>
assisted:
- id: a1
  type: selection
  text: Bees live in hives. Bees visit flowers. Bees make honey.
  ask: What is this all about?
  right: <honeybee:bees>
  wrong:
    <tulip:flowers>: Just one part tells about flowers.
    <honey-pot:honey>: Just the last part tells about honey.
  hints: [Listen to all three parts., Which word do you hear each time?]
  why: Every part tells about **bees**.
- id: a2
  type: selection
  passage: gk-sea-otters
  ask: What does an otter use to crack a shell?
  right: <rock>
  wrong:
    <tooth:teeth>: The book does not say it bites the shell.
    <wood:log>: The book does not tell about a log.
  hints: [Listen to the part about clams., What does it bang the clam on?]
  why: It bangs the clam on a **rock**.
exercises:
- id: e1
  type: selection
  passage: gk-fire-trucks
  ask: What is this all about?
  right: <fire-engine:fire trucks>
  wrong:
    <ladder:tall ladders>: A ladder is just one detail.
    <automobile:cars>: Cars are in just one part.
  hint: What has the siren, the ladder and the hose?
  why: Every part tells about **fire trucks**, so they are the topic.
- id: e2
  type: selection
  passage: gk-apples
  ask: Who visits the flowers in this book?
  right: <honeybee:bees>
  wrong:
    <butterfly:butterflies>: This book does not tell about butterflies.
    <bird:birds>: This book does not tell about birds.
  hint: Go to the spring page. Listen for the word “visit.”
  why: The book says **bees** visit the flowers. That helps apples grow.
- id: e3
  type: selection
  passage: gk-cows
  ask: What does a cow pull up grass with?
  right: <tongue>
  wrong:
    <nose>: The book does not tell about her nose.
    <leg>: She does not kick it up.
  hint: Listen for the word “long.”
  why: The book says a cow pulls up grass with her long **tongue**.
- id: e4
  type: dynamic_selection
  passage: gk-brush-teeth
  ask: Tap what fits.
  text: Your toothpaste should be as small as a ___.
  right: <pea-pod:pea>
  wrong:
    <grapes:grape>: A grape is much bigger than the blob in the book.
    <peanuts:peanut>: The book names a smaller food.
  hint: Listen for the word “blob.”
  why: Use a blob as small as a **pea**.
- id: e5
  type: selection
  text: Trains run on tracks. Some trains carry people. Some trains carry logs.
  ask: What is the topic?
  right: <locomotive:trains>
  wrong:
    <wood:logs>: Logs are just one detail.
    <family:people>: People are in just one part.
  hint: Which word comes back again and again?
  why: All three facts are about **trains**.
- id: e6
  type: selection
  passage: gk-cows
  ask: How much can one cow drink in a day?
  right: <bathtub> a bathtub
  wrong:
    <bucket> a big bucket: The book says a cow drinks much more than a bucket.
    <cup-with-straw> a cup: A cup is far too little for a big cow.
  hint: Listen to the last part, about thirsty cows.
  why: A cow can drink **a bathtub** of water.
- id: e7
  type: selection
  passage: gk-sea-otters
  ask: Where does a baby otter ride?
  right: on its mom’s tummy
  wrong:
    on its dad’s head: The book does not tell about the dad.
    on its mom’s back: The book names a different place.
  hint: Find the word “pup.” The next sentence tells where it rides.
  why: It rides on its **mother’s tummy**.
- id: e8
  type: selection
  passage: gk-apples
  picture: <red-apple> <basket>
  ask: What time of year do these pictures show?
  right: fall
  wrong:
    spring: The spring page shows a flower.
    summer: The summer apple is still green.
  hint: Find the page with the basket.
  why: Ripe apples are picked in **fall**.
- id: e9
  type: dynamic_selection
  passage: gk-cows
  ask: Tap what the book says.
  text: In winter, cows eat ___.
  right: hay
  wrong:
    corn: This book does not tell about corn.
    oats: This book does not tell about oats.
  hint: Listen to the part about snow.
  why: In winter, they eat **hay**.
- id: e10
  type: selection
  passage: gk-fire-trucks
  ask: What does the crew do after a fire?
  right: <soap> wash the truck
  wrong:
    <fuel-pump> fill the gas tank: The book does not tell about gas.
    <bed> take a nap: The book does not tell about a nap.
  hint: Listen to the part that starts “After a fire.”
  why: The crew **washes the truck**, so it is ready again.
- id: e11
  type: multi_media_drag_drop
  passage: gk-fire-trucks
  ask: What does the book tell about? Tap a picture, then its box.
  groups:
    <thumbs-up:yes> In the book: [<ladder>, <police-car-light:siren>]
    <thumbs-down:no> Not in the book: [<dog>, <axe>]
  hint: Listen for each thing the truck has.
  why: It tells about a **siren** and a **ladder**, but no dog or ax.
- id: e12
  type: selection
  passage: gk-apples
  ask: What is this whole book about?
  right: how apples grow
  wrong:
    how bees find food: Bees are on just one page.
    how to bake apples: No one bakes in this book.
  hint: Look at all three pages. Which answer fits every page?
  why: It tells **how apples grow** from spring to fall.
- id: e13
  type: pairing
  passage: gk-apples
  ask: Match each time of year to its picture.
  pairs:
    spring: <cherry-blossom:flower>
    summer: <green-apple:sour apple>
    fall: <red-apple:ripe apple>
  hint: Each page tells about one time of year.
  why: Flowers come in spring, sour apples in summer, and ripe apples in fall.
- id: e14
  type: selection
  passage: gk-sea-otters
  ask: What is this whole book about?
  right: how sea otters live
  wrong:
    how sea otters eat: Just the middle part tells how they eat.
    how sea otters nap: Just the last part tells how they nap.
  hint: Pick the one that fits every part.
  why: Fur, food and naps all tell **how sea otters live**.
