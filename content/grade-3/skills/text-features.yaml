id: g3-text-features
name: Use maps, sidebars and key words
strand: reading
chapter: Exploring Nonfiction
order: 17
standards: [ RI.3.5, RI.3.7, RI.3.4 ]
demo:
  - tell: Text features help you find facts fast. A **heading** names a section. A bold **key word** is often explained nearby.
    show: |
      **Inside a Hive**
      Male bees, called **drones**, have no stingers.
    reveal:
      What is a drone?: A male bee. The meaning comes right before the key word.
  - tell: A **sidebar** is set apart from the rest. It holds an extra fact.
    show: '> **Wow!** A honeybee has five eyes.'
  - tell: Maps and time lines show where and when. On a map, read the **key** first to learn the symbols.
    figure: pony-route
    reveal:
      What does a dot mean?: The key shows that a dot is a stop on the trail.
assisted:
  - id: a1
    type: selection
    passage: g3-sea-otters-stay-warm
    ask: What does the article tell you about the key word **blubber**?
    right: It can be many inches thick.
    wrong:
      It lies just under the skin.: The article does not say where the layer lies.
      It also stores energy.: The article does not say that blubber stores anything.
    hints:
      - Find the bold word.
      - Read the next sentence, too.
    why: A whale’s blubber “can be a foot deep,” which is twelve inches.
  - id: a2
    type: selection
    figure: pony-route
    ask: Which stop is farthest west?
    right: Sacramento
    wrong:
      St. Joseph: This stop is at the east end.
      Salt Lake City: The trail keeps going west from there.
    hints: [ Find the arrow marked West., Follow the trail that way to its end. ]
    why: West is to the left, and Sacramento is the last stop on that side.
exercises:
  - id: e1
    type: selection
    figure: pony-route
    ask: What do the triangles on the map stand for?
    right: mountains
    wrong:
      camping tents: They may look like tents, but check the key.
      stops: Stops have a different symbol.
    hint: Look in the box at the bottom.
    why: The key shows a triangle next to the word “mountains.”
  - id: e2
    type: selection
    passage: g3-from-pod-to-bar
    ask: Under which heading can you read about how the beans smell?
    right: On the Farm
    wrong:
      On the Tree: This section tells how pods grow and are cut.
      At the Factory: This section tells about taste but not smell.
    hint: Find the smell. Then look at the heading above it.
    why: This section says that the beans “smell sour, like vinegar.”
  - id: e3
    type: selection
    figure: bike-timeline
    ask: What came just after the boneshaker?
    right: the high-wheeler
    wrong:
      the running machine: The running machine came in 1817, before the boneshaker.
      the safety bicycle: Another bike came in between.
    hint: Read the time line from left to right.
    why: The high-wheeler of the 1870s follows the boneshaker of the 1860s.
  - id: e4
    type: selection
    passage: g3-otters-guard-the-forest
    ask: What do you learn from the sidebar?
    right: how kelp helps an otter in a storm
    wrong:
      how kelp helps a sleeping otter: The sidebar does not tell about sleep.
      how kelp helps a mother otter: The sidebar does not tell about mothers.
    hint: Read the box called “Safe Spot.”
    why: When wild winds blow, kelp calms the waves and gives otters shelter.
  - id: e5
    type: vocabulary_selection
    passage: g3-from-pod-to-bar
    ask: Find the bold key word in the paragraph under “At the Factory.” What does it name?
    right: something that mixes
    wrong:
      something that crushes: The rollers do the crushing, but they are not in bold.
      something that shapes: The molds do the shaping, but they are not in bold.
    hint: Read the whole sentence that holds the bold word.
    why: A conche is a machine that stirs the chocolate for hours.
  - id: e6
    type: pairing
    ask: Match each need with the feature that would help.
    pairs:
      see where a river flows: map
      see when things happened: time line
      learn what a key word means: glossary
      jump to another web page: link
    hint: Picture what each feature looks like.
    why: Maps show where, time lines show when, a glossary gives meanings, and a link opens a page.
  - id: e7
    type: ordering
    figure: pony-route
    ask: A letter leaves St. Joseph. Put the stops in the order it reaches them.
    order: [ Fort Kearny, Fort Laramie, Salt Lake City, Sacramento ]
    hint: Start on the east side of the map.
    why: Going west, the trail passes Fort Kearny, Fort Laramie and Salt Lake City, and it ends at Sacramento.
  - id: e8
    type: selection
    ask: You want to learn what sea otters eat. Which search words are best?
    right: sea otter food
    wrong:
      animals that live in the sea: This would bring up many other animals.
      sea otter fur: This names the animal but the wrong topic.
    hint: Name both the animal and what you want to know.
    why: “Sea otter food” holds the key words of your question.
  - id: e9
    type: markdown_clickable_text
    ask: Choose the link most likely to tell how to stay safe in a storm.
    pick: |
      **Weather for Kids**

      - {How Clouds Form}
      - {The Biggest Storms in History}
      - {*Where to Take Shelter}
      - {Build a Rain Gauge}
    wrong:
      How Clouds: This explains the sky, not safety.
      The Biggest: This tells about storms of the past, not what to do in one.
      Build a: This is a project for measuring rain.
    hint: The link may not use the word “storm.”
    why: Taking shelter is how people stay safe in a storm.
  - id: e10
    type: selection
    passage: g3-the-pony-express
    ask: What can you learn from the sidebar?
    right: how the price changed
    wrong:
      how letters were kept dry: The sidebar tells about thin paper, but not about keeping it dry.
      who sent most of the mail: The sidebar does not say who sent the most.
    hint: Read the box called “Special Mail.”
    why: The sidebar says that the cost of a letter fell from five dollars to one.
  - id: e11
    type: vocabulary_selection
    passage: g3-otters-guard-the-forest
    ask: Find the bold key words in “The Guards Return.” Which animal do they fit best?
    right: a woodpecker whose holes are homes for owls and bats
    wrong:
      an eagle that is too strong for any other animal to hunt: Otters are hunters, but the key words are not about being strong.
      a crane that is now so rare that laws must keep it safe: Otters did become rare, but the key words are not about that.
    hint: Read the sentence after the bold words.
    why: A keystone species is one that many other living things need. Owls and bats need the woodpecker’s holes.
  - id: e12
    type: selection
    passage: g3-the-pony-express
    ask: What does the map show that the article does not tell?
    right: Riders passed forts.
    wrong:
      Riders crossed a desert.: The map shows this, but the article tells it, too.
      Riders climbed mountains.: This is on the map, but it is also in the article.
    hint: Find each thing on the map. Then look for it in the article.
    why: Fort Kearny and Fort Laramie are on the map, but the article names no forts.
  - id: e13
    type: selection
    passage: g3-how-bicycles-changed
    figure: bike-timeline
    ask: Which question can you answer only by using the time line?
    right: When did the boneshaker come along?
    wrong:
      When did the high-wheeler come along?: The article gives this date, too, under “Up High.”
      When did air-filled tires come along?: The article gives this date, too, under “Safe at Last.”
    hint: Look for each of the time line’s dates in the article.
    why: The article says only that boneshakers came “years later.” The time line shows that it was in the 1860s.
  - id: e14
    type: selection
    passage: g3-a-riders-day
    figure: pony-route
    ask: Use the article and the map. What trouble does the article name for land like that just west of Fort Laramie?
    right: Riders could miss the trail.
    wrong:
      Riders could slip on ice.: The article tells about winter, but not about slipping.
      Riders could be hit by rocks.: The article does not tell about falling rocks.
    hint: Use the map key to name the kind of land. Then find that land in paragraph 2.
    why: The map shows mountains west of Fort Laramie. The article says that mountain snow hid the trail.
allow: [ Kearny, conche ]
