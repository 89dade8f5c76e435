id: g2-text-features
name: Use captions, bold words and diagrams
strand: reading
chapter: Fact Finders
order: 17
standards:
  - RI.2.5
  - RI.2.7
  - RI.2.4
demo:
  - tell: A **heading** names a part of a text. A **bold** word is important, and its meaning is often close by.
    show: |-
      **Baby Goats**
      A **kid** is a young goat.
  - tell: A **caption** tells about a picture. A **diagram** labels parts. A **glossary** gives meanings. An **index** lists topics in ABC order.
    show: 'Caption: A kid drinks milk.'
  - tell: A table of **contents** shows where chapters start.
    show: |-
      Food, page 2
      Homes, page 6
    reveal:
      Where would you read about barns?: Page 6, Homes.
assisted:
  - id: a1
    passage: g2-crayons
    type: vocabulary_selection
    ask: What is **pigment** in this text?
    right: a powder that adds color
    wrong:
      a liquid that adds color: The text does not call it a liquid.
      a paste that adds color: The text does not call it a paste.
    hints:
      - Find the bold word.
      - Read after the comma.
    why: The words after the bold word say it is a powder that gives color.
  - id: a2
    passage: g2-guide-dogs
    type: selection
    ask: Under which heading can you read about the vet?
    right: Growing Up
    wrong:
      Going to School: That part is about the trainer.
      On the Job: That part is about the partner.
    hints:
      - Look for the word “vet.”
      - Read the heading above it.
    why: That part says a puppy gets shots from a vet.
exercises:
  - id: e1
    figure: well
    type: selection
    ask: What hangs from the rope?
    right: the bucket
    wrong:
      the crank: That is on the side.
      the roof: That is on top.
    hint: Follow the rope down.
    why: The bucket is at the rope’s end.
  - id: e2
    passage: g2-desert-night
    type: vocabulary_selection
    ask: What does the text say about a **burrow**?
    right: It can have long tunnels.
    wrong:
      Its air stays cool.: The text does not tell about its air.
      It can have many doors.: The text does not tell about doors.
    hint: Read on after the bold word.
    why: The text says its tunnels can be long.
  - id: e3
    picture: <honeybee> <sunflower>
    type: selection
    ask: Which caption fits the pictures?
    right: Bees visit flowers.
    wrong:
      Bees live in big hives.: No hive is shown.
      Birds eat seeds.: No bird is shown.
    hint: Name both pictures.
    why: They show a bee and a flower.
  - id: e4
    type: selection
    ask: Where would you read about what whales eat?
    text: |-
      **Contents**
      Bodies, page 3
      Meals, page 8
      Songs, page 12
    right: page 8
    wrong:
      page 3: That is about body parts.
      page 12: That is about sounds.
    hint: Which title is about food?
    why: Meals starts on page 8.
  - id: e5
    passage: g2-wright-brothers
    type: vocabulary_selection
    ask: Find the bold word. What does the text explain about it?
    right: It can start from a hill.
    wrong:
      It has cloth wings.: The text does not tell what the wings are made of.
      It is very light.: The text does not tell its weight.
    hint: Read just after the bold word.
    why: The text says a glider can take off from a hill.
  - id: e6
    figure: well
    type: selection
    ask: What does this diagram help you see?
    right: how a bucket reaches the water
    wrong:
      how workers dig a deep hole: No one is digging.
      how rain fills up a well: No rain is shown.
    hint: Look at the labeled parts.
    why: It shows the crank, rope and bucket over the water.
  - id: e7
    passage: g2-crayons
    type: selection
    ask: Which heading tells where to read about the mold?
    right: Pour and Cool
    wrong:
      Melt and Mix: That is about color.
      Check and Pack: That is about the last steps.
    hint: Look for the bold word.
    why: The mold is under Pour and Cool.
  - id: e8
    type: pairing
    ask: Match each feature to its job.
    pairs:
      caption: tells about a picture
      glossary: gives word meanings
      heading: names a part of a text
    hint: Think where you see each one.
    why: Captions go with pictures, glossaries with words and headings with parts.
  - id: e9
    passage: g2-snow
    type: vocabulary_selection
    ask: Find the bold word **vapor**. What does vapor do in this text?
    right: It makes a crystal grow.
    wrong:
      It turns into a cloud.: The cloud is already there.
      It freezes on some dust.: A drop of water does that.
    hint: Read paragraph 2.
    why: Vapor is water as a gas. It freezes onto the ice, and the crystal grows.
  - id: e10
    type: selection
    ask: Which page tells about fins?
    text: |-
      **Index**
      eggs, 9
      fins, 4
      gills, 7
    right: 4
    wrong:
      9: That is for eggs.
      7: That is for gills.
    hint: Read across from the word.
    why: The index lists fins on page 4.
  - id: e11
    picture: <magnifying-glass-tilted-left>
    type: selection
    ask: You see this icon in an online book. What does it do?
    right: finds a word you type
    wrong:
      reads the page out loud: That icon is a speaker.
      prints the page: That icon is a printer.
    hint: What does a detective do with one?
    why: This icon means search.
  - id: e12
    passage: g2-desert-night
    type: vocabulary_selection
    ask: Which animal is **nocturnal**?
    right: a bat that sleeps all day
    wrong:
      a hen that sleeps all night: She is up by day.
      a bee that works at noon: It is out by day.
    hint: Read after the bold word.
    why: Nocturnal animals rest by day.
  - id: e13
    figure: well
    type: selection
    ask: Which part would you turn to lift the bucket?
    right: the crank
    wrong:
      the roof: It does not move.
      the water: It is at the bottom.
    hint: Find the handle.
    why: The crank winds up the rope.
  - id: e14
    passage: g2-guide-dogs
    type: selection
    ask: Why is **harness** in bold?
    right: It is a key word to learn.
    wrong:
      It is the name of a new part.: It is not a heading.
      It should be shouted.: No one is speaking.
    hint: What comes right after it?
    why: It is an important word, and its meaning follows.
