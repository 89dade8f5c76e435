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
    ask: Find the bold word in a sentence on page 1. What does it mean?
    right: a very big tub
    wrong:
      a powder that adds color: The text tells about a powder, but it has no bold name.
      a kind of clear wax: The word “wax” is not in bold.
    hints:
      - Skip the heading. Find the dark word below it.
      - Read the words after the comma.
    why: The bold word is “vat.” The words after it say that it is a very big tub.
  - id: a2
    passage: g2-guide-dogs
    type: selection
    ask: Under which heading can you read about the vet?
    right: On the Job
    wrong:
      Going to School: That part tells about a trainer, not a vet.
      Growing Up: Puppies do see vets, but that part does not tell about it.
    hints:
      - Look for the word “vet.”
      - Read the heading above it.
    why: The part called “On the Job” says the dog and its partner visit a vet each year.
exercises:
  - id: e1
    figure: well
    type: selection
    ask: What hangs from the rope?
    right: the bucket
    wrong:
      the crank: The crank is on the side of the well. It does not hang.
      the roof: The roof is at the top, above the rope.
    hint: Find the rope in the diagram. Follow it down to its end.
    why: The diagram shows the bucket hanging at the end of the rope.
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
      Bees live in big hives.: There is a bee, but the pictures do not show a hive.
      Birds eat seeds.: The pictures do not show a bird.
    hint: Name both pictures. A caption should tell about what you see.
    why: The pictures show a bee and a flower, so “Bees visit flowers” fits both.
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
      page 3: Page 3 starts “Bodies,” which tells about body parts.
      page 12: Page 12 starts “Songs,” which tells about sounds.
    hint: Which title is about food?
    why: Meals are what whales eat. The contents list shows that “Meals” starts on page 8.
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
      how workers dig a deep hole: The diagram does not show anyone digging.
      how rain fills up a well: There is water, but the diagram does not show rain.
    hint: Look at the labeled parts.
    why: The labels show how a crank and a rope let the bucket reach the water.
  - id: e7
    passage: g2-crayons
    type: selection
    ask: Under which heading can you read about what workers wear?
    right: Pour and Cool
    wrong:
      Melt and Mix: Workers melt and stir in that part. It does not tell what they wear.
      Check and Pack: The crayons get wrapped in that part. It does not tell what workers wear.
    hint: Look for something to wear. Then read the heading on that page.
    why: The part called “Pour and Cool” says that workers wear gloves.
  - id: e8
    type: pairing
    ask: Match each feature to its job.
    pairs:
      caption: tells about a picture
      glossary: gives word meanings
      heading: names a part of a text
    hint: Think where you see each one.
    why: A caption tells about a picture, and a glossary gives word meanings. A heading names a part of a text.
  - id: e9
    passage: g2-snow
    type: vocabulary_selection
    ask: Find the bold word in paragraph 2. What does it mean?
    right: a bit of ice
    wrong:
      water that is a gas: That is the bold word in paragraph 3.
      a very tiny drop: A drop is in that paragraph, but it is not in bold.
    hint: Count to paragraph 2. Read the words just after the bold word.
    why: The bold word is “crystal.” It is a bit of ice with six sides.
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
      9: The index lists page 9 for eggs, not fins.
      7: The index lists page 7 for gills, not fins.
    hint: Find “fins” in the index. The number next to it is the page.
    why: The index lists fins on page 4.
  - id: e11
    picture: <magnifying-glass-tilted-left>
    type: selection
    ask: You see this icon in an online book. What does it do?
    right: finds a word you type
    wrong:
      reads the page out loud: The icon for reading out loud looks like a speaker.
      prints the page: The icon for printing looks like a printer.
    hint: What does a detective do with one?
    why: A magnifying glass helps you look for things. This icon finds a word you type.
  - id: e12
    passage: g2-desert-night
    type: vocabulary_selection
    ask: Find the bold word in paragraph 1. Which animal does it fit?
    right: a fish that is chased by a bear
    wrong:
      an owl that wakes up at dusk: The text tells about night, but the bold word is not about when an animal wakes.
      a toad that digs under the sand: The bold word about digging comes in the last paragraph.
    hint: The sentence after the bold word tells what it means.
    why: Prey are animals that others hunt, like this fish.
  - id: e13
    figure: well
    type: selection
    ask: Which part would you turn to lift the bucket?
    right: the crank
    wrong:
      the roof: The roof covers the well. It does not turn.
      the water: The water fills the bucket. It cannot be turned to lift it.
    hint: Look for a part with a handle you could turn.
    why: Turning the crank winds up the rope, and that lifts the bucket.
  - id: e14
    passage: g2-guide-dogs
    type: selection
    ask: Look under “Going to School.” A key word there is in bold. What does it name?
    right: a place to stop
    wrong:
      a thing to wear: The dog does wear something, but that word is not in bold.
      an order to obey: The text tells about obeying, but that word is not in bold.
    hint: Find the dark word inside a sentence. Read the words right after it.
    why: The bold word is “curb.” It is the edge of a sidewalk, where the dog stops.
