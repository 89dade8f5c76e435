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
  ask: What makes cars move out of the way?
  right: <police-car-light:siren>
  wrong:
    <vertical-traffic-light:traffic light>: The book does not tell about a traffic light.
    <stop-sign>: The book does not tell about a stop sign.
  hints: [Listen for the word “cars.”, What makes a loud sound?]
  why: The **siren** makes a loud sound, so cars move out of the way.
- id: a2
  type: selection
  passage: gk-sea-otters
  ask: How do otters stay warm?
  right: They have thick fur.
  wrong:
    They lie in the sun.: The book does not tell about sun.
    They swim fast.: The book does not say that swimming keeps them warm.
  hints: [Listen to the first part., Listen just before “keeps them warm.”]
  why: '**Thick fur** keeps them warm.'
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
  ask: How do pickers reach the apples?
  right: <ladder>
  wrong:
    <tractor>: The book does not tell about a tractor.
    <net-with-handle:net>: The book does not tell about a net.
  hint: Listen for what they climb.
  why: The book says pickers climb **ladders** to reach the apples.
- id: e3
  type: selection
  passage: gk-cows
  ask: What can hide the grass from cows?
  right: <snowflake:snow>
  wrong:
    <fallen-leaf:leaves>: The book does not tell about leaves.
    <rock:rocks>: The book does not tell about rocks.
  hint: Listen to the part about winter.
  why: '**Snow** may hide the grass, so cows eat hay.'
- id: e4
  type: selection
  passage: gk-brush-teeth
  ask: What does the author say will help you brush long enough?
  right: <musical-notes:a song>
  wrong:
    <alarm-clock:a clock>: The author does not tell about a clock.
    <mirror:a mirror>: The author does not tell about a mirror.
  hint: Listen to the last part. What keeps you from stopping too soon?
  why: Play **a song**, so you do not stop too soon.
- id: e5
  type: dynamic_selection
  passage: gk-brush-teeth
  ask: Tap what the book says.
  text: A hole in a tooth can come from ___.
  right: <microbe:germs>
  wrong:
    <ice>: The book does not tell about ice.
    <peanuts:hard nuts>: The book does not tell about nuts.
  hint: What does brushing sweep away?
  why: '**Germs** can make a hole in a tooth.'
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
  ask: Why does the truck have a ladder?
  right: to reach high windows
  wrong:
    to get cats down: The book does not tell about cats.
    to hold the hose: The book does not say that the ladder holds the hose.
  hint: Listen after the word “ladder.”
  why: It helps firefighters **reach high windows**.
- id: e8
  type: ordering
  passage: gk-sea-otters
  ask: How does an otter get lunch? Put the steps in order.
  order: [<water-wave> It dives., <rock> It cracks the shell., <face-savoring-food> It eats.]
  hint: It has to get the clam before it can open it.
  why: It dives, cracks the shell, and then eats.
- id: e9
  type: selection
  passage: gk-sea-otters
  ask: Why do otters wrap up in seaweed?
  right: to stay in one place
  wrong:
    to hide from sharks: The book does not tell about sharks.
    to keep warm: Their fur keeps them warm. Seaweed has a different job.
  hint: Listen to the last sentence. The reason comes after “so.”
  why: Seaweed holds them, so they **do not float away**.
- id: e10
  type: selection
  passage: gk-apples
  ask: Why do pickers set apples down gently?
  right: so they get no spots
  wrong:
    so they do not roll: The book does not tell about rolling.
    so bees stay calm: The bees come in spring, long before picking time.
  hint: Listen after the word “gently.”
  why: Pickers are gentle so the apples **will not get brown spots**.
- id: e11
  type: pairing
  passage: gk-fire-trucks
  ask: Match each part to its job.
  pairs:
    siren: <speaker-high-volume> makes noise
    hose: <droplet> sprays water
    ladder: <window> reaches up high
  hint: The book tells a job after each part.
  why: The siren is loud, the hose sprays, and the ladder reaches high.
- id: e12
  type: selection
  passage: gk-brush-teeth
  ask: Which reason to brush does the author give?
  right: Your breath smells good.
  wrong:
    Your teeth look white.: That may be so, but the author does not say it.
    Your dentist is glad.: The author does not tell about a dentist.
  hint: Listen to what brushing does. Which of these do you hear in the book?
  why: The author says brushing makes your **breath smell good**.
- id: e13
  type: selection
  passage: gk-cows
  ask: How do hay and grass go together?
  right: Hay is made from grass.
  wrong:
    Both grow in snow.: The book says snow hides grass. It does not say things grow in it.
    Both are wet.: The book says hay is dried, so it is not wet.
  hint: Find the part about winter. Listen to the sentence that starts “Hay is.”
  why: '**Hay is dried grass**, so they are the same plant.'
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
