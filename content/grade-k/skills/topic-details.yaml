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
  ask: What does the otter in this book eat?
  right: <crab>
  wrong:
    <oyster:clam>: Otters like clams, but this one gets something else.
    <fish>: This book does not tell about a fish.
  hints: [Listen to the middle part., What does the otter dive for?]
  why: This otter dives for a **crab** and eats it.
exercises:
- id: e1
  type: selection
  passage: gk-fire-trucks
  ask: What is this all about?
  right: <fire-engine:fire trucks>
  wrong:
    <ladder:tall ladders>: A ladder is just one detail.
    <automobile:cars>: Cars are in just one part.
  hint: What has the lights, the ladder and the hose?
  why: Every part tells about **fire trucks**, so they are the topic.
- id: e2
  type: selection
  passage: gk-apples
  ask: Who lives in Jo’s tree?
  right: <owl>
  wrong:
    <chipmunk>: This book does not tell about a chipmunk.
    <bat>: This book does not tell about a bat.
  hint: Go to the spring page. Listen for the word “lives.”
  why: The book says an **owl** lives in Jo’s tree.
- id: e3
  type: selection
  passage: gk-cows
  ask: What treat do Ray’s cows get?
  right: <carrot:carrots>
  wrong:
    <red-apple:apples>: This book does not tell about apples.
    <pear:pears>: This book does not tell about pears.
  hint: Listen for the word “treat.”
  why: The book says Ray’s cows get **carrots** as a treat.
- id: e4
  type: dynamic_selection
  passage: gk-brush-teeth
  ask: Tap what fits.
  text: The author’s toothbrush has a ___ on it.
  right: <star>
  wrong:
    <fish>: The author does not tell about a fish.
    <rocket>: The author does not tell about a rocket.
  hint: Listen after “Pick a brush you like.”
  why: The author says, “Mine has a **star** on it.”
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
  ask: What do Ray’s cows drink from?
  right: <bathtub> a bathtub
  wrong:
    <bucket> a bucket: This book does not tell about a bucket.
    <water-wave> a stream: This book does not tell about a stream.
  hint: Listen for the word “drink.”
  why: Ray’s cows drink from an old **bathtub**.
- id: e7
  type: selection
  passage: gk-sea-otters
  ask: What does this book say a pup does?
  right: It squeaks.
  wrong:
    It floats.: Pups do float, but this book does not say so.
    It drinks milk.: Pups do drink milk, but this book does not say so.
  hint: Listen for the word “pup.” The next sentence tells what it does.
  why: The book says a pup **squeaks** to call its mom.
- id: e8
  type: selection
  passage: gk-apples
  picture: <cloud-with-rain:rain>
  ask: This picture is in the book. What time of year does its page tell about?
  right: summer
  wrong:
    spring: The spring page shows a flower and a bee.
    fall: The fall page shows an apple and a bucket.
  hint: Find the page with the rain cloud. Listen to how it starts.
  why: The rain is on the **summer** page. It helps the small apples grow.
- id: e9
  type: dynamic_selection
  passage: gk-cows
  ask: Tap what the book says.
  text: Ray’s cows nap by the ___.
  right: gate
  wrong:
    barn: This book does not tell about a barn.
    pond: This book does not tell about a pond.
  hint: Listen for the word “nap.”
  why: They nap by the **gate**.
- id: e10
  type: selection
  passage: gk-fire-trucks
  ask: What does the crew do after a fire?
  right: <fuel-pump> fill the tank
  wrong:
    <soap> wash the truck: This book does not tell about washing.
    <toolbox> fix the tools: This book does not tell about fixing.
  hint: Listen to the part that starts “After a fire.”
  why: The crew **fills the gas tank**, so the truck is ready again.
- id: e11
  type: multi_media_drag_drop
  passage: gk-fire-trucks
  ask: What does the book tell about? Tap a picture, then its box.
  groups:
    <thumbs-up:yes> In the book: [<ladder>, <bucket>]
    <thumbs-down:no> Not in the book: [<dog>, <axe>]
  hint: Listen for each thing the truck has.
  why: It tells about a **ladder** and a **bucket**, but no dog or ax.
- id: e12
  type: selection
  passage: gk-apples
  ask: What is this whole book about?
  right: how apples grow
  wrong:
    how to pick apples: Picking is on just one page.
    who lives in trees: Just the first page tells about that.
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
    what sea otters eat: The book tells about naps and babies, too.
    how sea otters nap: Just one part tells about a nap.
  hint: Pick the one that fits every part.
  why: Food, naps and babies all tell **how sea otters live**.
