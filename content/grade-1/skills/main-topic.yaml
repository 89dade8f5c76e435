id: g1-main-topic
name: Find the topic and key facts
strand: reading
chapter: Finding Facts
order: 14
standards: [RI.1.1, RI.1.2, RI.1.10]
demo:
  - tell: The **topic** is what a whole text is about. Listen.
    show: Owls hunt at night. Owls have big eyes. Owls eat mice.
    picture: <owl>
  - tell: Mice are in just one sentence. What is in every sentence?
    show: '**Owls** hunt at night. **Owls** have big eyes. **Owls** eat mice.'
    reveal:
      What is the topic?: Owls.
  - tell: '**Key facts** tell more about the topic. Go back to find them.'
    show: Owls hunt **at night**.
    reveal:
      When do owls hunt?: At night.
assisted:
  - id: a1
    type: selection
    ask: What is this mostly about?
    text: Camels live in dry lands. They have wide feet for the sand. They can even eat a cactus.
    right: <camel>
    wrong:
      <cactus>: A cactus is in just one sentence.
      <foot:feet>: Feet are just one fact.
    hints:
      - The topic is in every sentence.
      - Who does the word “they” mean?
    why: Every sentence tells about **camels**, so they are the topic.
  - id: a2
    type: selection
    passage: g1-tadpoles
    ask: What does the frog in this book catch?
    right: <beetle>
    wrong:
      <fly>: Many frogs eat flies, but this book does not name one.
      <worm>: The book does not name a worm.
    hints:
      - Turn to the last page.
      - Listen for the word “catches.”
    why: This frog catches a **beetle** with its sticky tongue.
exercises:
  - id: e1
    type: selection
    ask: What is this mostly about?
    text: Bees live in hives. They visit flowers. They make honey.
    right: <honeybee:bees>
    wrong:
      <tulip:flowers>: Flowers are in just one sentence.
      <honey-pot:honey>: Honey is just one fact.
    hint: What does every sentence tell about?
    why: All three sentences tell about **bees**.
  - id: e2
    type: selection
    passage: g1-penguin-parents
    ask: What weather does this text tell about?
    right: <wind-face:wind>
    wrong:
      <cloud-with-snow:snow>: The text names ice, but it does not tell about snow.
      <sun:sunshine>: The text does not tell about the sun.
    hint: Listen to the part called Keeping Warm.
    why: The text says that the **wind** blows hard.
  - id: e3
    type: selection
    passage: g1-how-mail-travels
    ask: In this text, what do some letters ride on after they are sorted?
    right: <ship>
    wrong:
      <locomotive:train>: The text does not name a train.
      <airplane:plane>: Mail can go by plane, but this text does not name one.
    hint: Listen for the words “some letters.”
    why: The text says that some letters ride on a **ship**.
  - id: e4
    type: selection
    passage: g1-tadpoles
    ask: What is this text mostly about?
    right: how frogs grow
    wrong:
      how frogs eat: Only two pages tell about food.
      how frogs stay safe: Only the part about the jelly tells that.
    hint: Look at all four pages. Which answer fits every page?
    why: Each page tells a step in **how frogs grow**.
  - id: e5
    type: dynamic_selection
    passage: g1-popcorn
    ask: Finish the fact from this text.
    text: Some kernels are ___.
    right: blue
    wrong:
      red: Corn can be red, but this text names a different color.
      white: Popped corn looks white, but the text does not name that color.
    hint: Listen to the end of the first part.
    why: The text says, “Some kernels are **blue**!”
  - id: e6
    type: selection
    passage: g1-shadows
    ask: You make a shadow. What else makes one in this text?
    right: <tent>
    wrong:
      <deciduous-tree:tree>: Trees make shadows, but this text does not name one.
      <cloud>: The text does not tell about clouds.
    hint: Listen to the last part.
    why: The text says, “A **tent** makes a shadow, too.”
  - id: e7
    type: selection
    passage: g1-big-machines
    ask: What is this text mostly about?
    right: building a store
    wrong:
      building a bridge: A bridge does not need a floor and a roof.
      building a school: The text does not name a school.
    hint: Listen to the first sentence. What are all the machines working on?
    why: Every part tells a step in **building a store**.
  - id: e8
    type: pairing
    passage: g1-big-machines
    ask: Match each machine to its job.
    pairs:
      digger: scoops a hole
      crane: lifts beams
      dump truck: takes dirt away
    hint: Listen for the name of each machine.
    why: A digger scoops, a dump truck hauls dirt, and a crane lifts.
  - id: e9
    type: selection
    passage: g1-penguin-parents
    ask: What does this text tell about the chick?
    right: how it sounds
    wrong:
      what color it is: The text does not name a color.
      how big it is: The text does not tell its size.
    hint: Go to the part called Time to Eat. Listen to what comes after “hatches.”
    why: The text says that the chick whistles. That is **how it sounds**.
  - id: e10
    type: markdown_clickable_text
    ask: The topic is snow. Tap the sentence that does not belong.
    pick: '{Snow falls from clouds.} {*Cats like to nap.} {Snowflakes are made of ice.}'
    wrong:
      Snow falls: This tells where snow comes from.
      Snowflakes are: This tells what snow is made of.
    hint: Ask if each sentence tells about snow.
    why: “**Cats like to nap**” does not belong, because it is not about snow.
  - id: e11
    type: selection
    passage: g1-how-mail-travels
    ask: What is the last part mostly about?
    right: how mail gets to a farm
    wrong:
      how mail gets to a city: The last part does not name a city.
      how mail gets to an island: The last part does not name an island.
    hint: Listen to the part that starts with “Last.” What place does it keep telling about?
    why: Most of the last part tells **how mail gets to a farm**.
  - id: e12
    type: multi_selection
    passage: g1-school-garden
    ask: Tap three things the writer talks about.
    right: [<carrot:carrots>, <bird:birds>, <tulip:flowers>]
    wrong:
      <worm:worms>: Gardens have worms, but this text does not.
      <tomato:tomatoes>: The writer names a different snack.
    hint: Listen to the parts about food.
    why: The writer names **carrots**, **birds** and **flowers**.
  - id: e13
    type: selection
    passage: g1-popcorn
    ask: Which question does this text answer?
    right: Where does popcorn grow?
    wrong:
      Why is popped corn white?: The text does not tell why it has that color.
      How is popcorn planted?: The text starts when the plants are already growing.
    hint: Try to answer each question from the text.
    why: The text answers “**Where does popcorn grow?**” It grows on a farm, on tall plants.
  - id: e14
    passage: g1-penguin-parents
    parts:
      - type: selection
        ask: What is this text mostly about?
        right: how penguins care for a baby
        wrong:
          how penguins swim in the sea: The text does not tell how they swim.
          how ice is made: Ice is only where they live.
      - type: selection
        ask: Which fact tells about that?
        right: The mother brings food.
        wrong:
          Penguins live on the ice.: That only tells where they live.
          The mother eats at sea.: That tells how she feeds herself.
    hint: Think about what the mother and father do.
    why: The text tells **how penguins care for a baby**. Bringing food is one way.
