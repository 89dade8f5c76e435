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
    ask: What does a tadpole eat?
    right: <herb:plants>
    wrong:
      <fly:bugs>: It eats those when it is a grown frog.
      <worm:worms>: The text does not name worms.
    hints:
      - Turn to page two.
      - Listen for the word “eats.”
    why: A tadpole eats tiny **plants**.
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
    ask: Where does the father keep the egg?
    right: <foot:on his feet>
    wrong:
      <empty-nest:in a nest>: These penguins make no nest.
      <wing:under his wing>: The text does not say he uses a wing.
    hint: Listen to the part called Keeping Warm.
    why: The father holds the egg **on his feet**.
  - id: e3
    type: selection
    passage: g1-how-mail-travels
    ask: What does a letter ride on if it must go far?
    right: <airplane:plane>
    wrong:
      <locomotive:train>: The text does not name a train.
      <ship>: The text does not name a ship.
    hint: Listen for the word “far.”
    why: A letter that must go far rides on a **plane**.
  - id: e4
    type: selection
    passage: g1-tadpoles
    ask: What is this text mostly about?
    right: how frogs grow
    wrong:
      how frogs catch bugs: That is only on the last page.
      pond plants: Plants are in just one sentence.
    hint: Look at all four pages. Which answer fits every page?
    why: Each page tells a step in **how frogs grow**.
  - id: e5
    type: dynamic_selection
    passage: g1-popcorn
    ask: Finish the fact.
    text: A tiny bit of ___ hides in each kernel.
    right: water
    wrong:
      butter: People add butter later.
      salt: The text does not name salt.
    hint: Listen for the word “hides.”
    why: A tiny bit of **water** hides inside.
  - id: e6
    type: selection
    passage: g1-shadows
    ask: When is your shadow short?
    right: at noon
    wrong:
      in the morning: The sun is low then, so your shadow is long.
      late in the day: It grows long again then.
    hint: Listen for when the sun is high.
    why: The sun is high **at noon**, so your shadow is short.
  - id: e7
    type: selection
    passage: g1-big-machines
    ask: What is this text mostly about?
    right: machines that build
    wrong:
      hats for workers: Hats are in just one sentence.
      trucks full of dirt: The dump truck is just one part.
    hint: Try each answer with all three headings. Which one fits every part?
    why: Every part tells about **machines that build**.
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
    ask: How does the mother find her family?
    right: by their calls
    wrong:
      by footprints: The text does not tell about footprints.
      by smell: The text does not tell about smell.
    hint: Go to the part called Time to Eat. Listen for the word “finds.”
    why: The text says that she finds her family **by their calls**.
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
    ask: What is this text mostly about?
    right: the trip a letter takes
    wrong:
      life in a canyon: The canyon is only in the last sentence.
      how stamps are made: The text names a stamp, but it does not tell how stamps are made.
    hint: Listen to the parts that start “First,” “Next” and “Last.” What do they all tell about?
    why: The whole text follows **a letter on its trip**.
  - id: e12
    type: multi_selection
    passage: g1-school-garden
    ask: Tap three things the writer talks about.
    right: [<carrot:carrots>, <honeybee:bees>, <tulip:flowers>]
    wrong:
      <worm:worms>: Gardens have worms, but this text does not.
      <tomato:tomatoes>: The writer names a different snack.
    hint: Listen to the parts about food.
    why: The writer names **carrots**, **bees** and **flowers**.
  - id: e13
    type: selection
    passage: g1-popcorn
    ask: Which question does this text answer?
    right: Where does popcorn grow?
    wrong:
      Who made the first popcorn?: The text does not tell about long ago.
      What does popcorn cost?: The text gives no price.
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
        right: The mother brings fish.
        wrong:
          Penguins live on the ice.: That only tells where they live.
          The chick is gray.: That only tells its color.
    hint: Think about what the mother and father do.
    why: The text tells **how penguins care for a baby**. Bringing fish is one way.
