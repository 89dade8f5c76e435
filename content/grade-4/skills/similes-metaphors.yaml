id: g4-similes-metaphors
name: Explain similes and metaphors
strand: language
chapter: Word Detectives
order: 27
standards: [ L.4.5.a ]
demo:
  - tell: A **simile** compares two unlike things using *like* or *as*.
    show: The frozen pond was **as smooth as glass**.
  - tell: A **metaphor** says that one thing *is* another. It is not really true, but it paints a picture.
    show: The frozen pond **was a mirror**.
  - tell: To explain either one, name the two things. Then ask what they share.
    show: My brother is a bear in the morning.
    picture: <bear>
    reveal:
      What do they share?: Both growl. He is grumpy, not furry!
assisted:
  - id: a1
    type: selection
    text: The old bread was like a brick.
    ask: What does the simile mean?
    right: It was hard.
    wrong:
      It was reddish.: Old bread does not turn red.
      It was hot.: Bricks are not known for heat.
    hints:
      - Bread is compared to a brick.
      - What happens to bread as it gets old?
    why: Stale bread and bricks are both hard.
  - id: a2
    type: clickable_text
    ask: Choose the two things being compared.
    pick: At night, the {*highway} is a glowing {*necklace}.
    hints:
      - Find what the sentence describes.
      - What is it said to be?
    why: A highway with its string of lights is compared to a necklace.
exercises:
  - id: e1
    type: pairing
    ask: Finish each simile.
    pairs:
      as slow as: <snail> a snail
      as light as: <feather> a feather
      as prickly as: <cactus> a cactus
      as tall as: <giraffe> a giraffe
    hint: What is each thing known for?
    why: Snails are slow, feathers light, cactuses prickly and giraffes tall.
  - id: e2
    type: selection
    ask: Which sentence has a simile?
    right: Rain fell like silver needles.
    wrong:
      I like walking in the cool rain.: Here “like” means enjoy.
      Rain fell as we left.: Here “as” tells when.
    hint: Two things must be compared.
    why: Rain is compared to needles with “like.”
  - id: e3
    type: text_drag_and_sort
    ask: Sort the comparisons.
    groups:
      Simile: [ He eats like a horse., Her hands were as cold as ice. ]
      Metaphor: [ My room is a swamp., The moon was a pearl. ]
    hint: Look for a comparing word.
    why: Similes use “like” or “as.” Metaphors do not.
  - id: e4
    type: selection
    text: Keisha is a walking dictionary.
    ask: What does the metaphor mean?
    right: She knows a great many words.
    wrong:
      She carries heavy books.: The metaphor is about what is in her head.
      She reads while she walks.: That takes the words too literally.
    hint: What is a dictionary full of?
    why: Like a dictionary, she is full of words.
  - id: e5
    type: dynamic_selection
    ask: Which simile shows that the bus was crowded?
    text: We were packed in like ___.
    right: crayons in a box
    wrong:
      clouds in a wide sky: Clouds have lots of room.
      kites on a string: Kites fly freely.
    hint: Which things have no room to move?
    why: Crayons are squeezed side by side.
  - id: e6
    type: markdown_clickable_text
    ask: Choose the metaphor.
    pick: '{Snow fell all night.} {*By dawn, our car was a giant marshmallow.} {The air felt as sharp as a pin.}'
    wrong:
      Snow fell: That is a plain fact.
      The air: That uses “as.”
    hint: Find something that cannot really be true.
    why: The car is called a marshmallow without “like” or “as.”
  - id: e7
    type: selection
    passage: g4-double-dutch
    ask: What does the simile in the last stanza help you picture?
    right: feet bouncing high
    wrong:
      feet landing softly: The simile is not about landing.
      feet moving fast: The simile does not tell about speed.
    hint: Find the word *like*, and read the next line too.
    why: The speaker rises like a kite, far above the floor.
  - id: e8
    type: pairing
    ask: Match each metaphor with its meaning.
    pairs:
      Dad is a night owl.: stays up late
      Mo is a rock.: can be counted on
      Liz is a volcano.: loses her temper
      Al is a sponge.: learns everything
    hint: Think about how each thing behaves.
    why: Owls wake at night, rocks hold firm, volcanoes erupt, and sponges soak things up.
  - id: e9
    type: text_drag_drop
    ask: Finish the metaphors.
    fill: The fog was a {*blanket} covering the town, and the thunder was a {*drum}.
    wrong:
      candle: It neither covers nor booms.
    hint: Match one by look and one by sound.
    why: Fog covers like a blanket, and thunder booms like a drum.
  - id: e10
    type: selection
    passage: g4-eighteen-pleats
    ask: What does the simile in the first paragraph show about Wen’s dumplings?
    right: They are too flat.
    wrong:
      They are too full.: These socks are not stuffed with anything.
      They are too sticky.: A truck would change the socks’ shape, not make them sticky.
    hint: Picture what happens to the socks.
    why: A truck would squash socks flat.
  - id: e11
    type: selection
    text: The library is like a treasure chest.
    ask: Which says the same thing as a metaphor?
    right: The library is a treasure chest.
    wrong:
      The library is as rich as a treasure chest.: That is still a simile.
      The library has a treasure chest.: That compares nothing.
    hint: Say that one thing is the other.
    why: Dropping “like” makes the metaphor.
  - id: e12
    type: multi_selection
    ask: Choose the three metaphors.
    right: [ Her voice is velvet., The test was a steep hill., His eyes were two lamps. ]
    wrong:
      My uncle is a dentist.: That can be really true.
      The cat sat like a statue.: That is a simile.
    hint: Not every “is” makes a metaphor.
    why: A voice, a test and eyes are each called something they are not.
  - id: e13
    type: selection
    text: The secret was a pebble in Jun’s shoe.
    ask: What does the metaphor mean?
    right: It kept on bothering him.
    wrong:
      It was too small to notice.: You always notice a pebble there.
      It was safely hidden away.: Think about how it feels.
    hint: Imagine walking all day that way.
    why: Like a pebble, the secret nags at every step.
  - id: e14
    parts:
      - type: selection
        ask: “The rumor spread like spilled paint, and no one could get it back in the can.” What is compared to paint?
        right: a story people tell
        wrong:
          a crowd of people: The people only try to stop it.
          a metal can: The can holds the paint.
      - type: selection
        ask: What do the two things share?
        right: Both are hard to take back.
        wrong:
          Both make things look brighter.: A spill improves nothing.
          Both dry up quickly.: Drying is not mentioned.
    hint: The end of the sentence explains the simile.
    why: A rumor, like spilled paint, cannot be gathered up again.
