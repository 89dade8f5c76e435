name: Think Like a Scientist
order: 4
words:
- word: experiment
  pos: noun
  means: a test done to find something out
  examples: [Our experiment showed that salt melts ice., We did an experiment to see what floats.]
  cloze: For my science experiment, I tested whether beans can grow in the dark.
- word: liquid
  pos: noun
  means: something wet that can be poured
  examples: [Milk is a liquid., The liquid dripped out of the bottle.]
  cloze: When ice melts, it turns into a runny liquid.
- word: solid
  pos: noun
  means: something firm that keeps its own shape
  examples: [A brick is a solid., Melted wax cools into a solid.]
  cloze: When water freezes, it changes into a hard solid.
  avoid: [material]
- word: energy
  pos: noun
  means: the power to move or do work
  examples: [Food gives your body energy., We get heat energy from the sun.]
  cloze: After its nap, the puppy was full of energy and raced around the yard.
  avoid: [force]
- word: force
  pos: noun
  means: a push or a pull
  examples: [The force of the wind bent the trees., It took a lot of force to open the jar.]
  cloze: Gravity is the force that pulls things to the ground.
- word: result
  pos: noun
  means: what happens because of something else
  examples: [The flood was the result of heavy rain., We wrote down the result of each test.]
  cloze: I mixed blue and yellow paint, and the result was green.
  avoid: [product]
- word: material
  pos: noun
  means: what a thing is made of
  examples: [Glass is a clear material., Rubber is a good material for tires.]
  cloze: Brick is a stronger building material than straw.
  avoid: [fabric, product]
- word: observe
  pos: verb
  means: to watch carefully
  examples: [We observe the tadpoles every day., Use the telescope to observe the moon.]
  cloze: Sit still and observe how the birds behave at the feeder.
  avoid: [examine, record, admire, describe]
- word: predict
  pos: verb
  means: to say what you think will happen
  examples: [I predict that it will rain., Can you predict how the story will end?]
  cloze: Weather scientists use clues to predict tomorrow’s storms before they happen.
  avoid: [imagine]
- word: compare
  pos: verb
  means: to see how things are alike and different
  examples: [Let’s compare our answers., We compare prices before we buy.]
  cloze: Lay the two leaves side by side and compare them to see which is longer.
  avoid: [examine, observe]
- word: examine
  pos: verb
  means: to look at something closely to check it
  examples: [The vet will examine the cat’s paw., We used a hand lens to examine the rock.]
  cloze: Open wide so that the dentist can examine your teeth.
- word: dissolve
  pos: verb
  means: to mix into a liquid and seem to disappear
  examples: [Salt will dissolve in warm water., Sand does not dissolve when you stir it.]
  cloze: Stir the tea until the grains of sugar dissolve.
- word: record
  pos: verb
  means: to write down or save for later
  examples: [We record the temperature each morning., Mom will record our song.]
  cloze: Use a pencil to record each measurement in your notebook so you will not forget it.
  sounds: r ih k ao r d
- word: curious
  pos: adjective
  means: wanting to know or learn
  examples: [The curious kitten peeked in the bag., I am curious about how planes fly.]
  cloze: Leo asks a hundred questions a day because he is curious about everything.
  avoid: [eager]
- word: exact
  pos: adjective
  means: just right, with no mistakes
  examples: [Tell me her exact words., The exact length is nine inches.]
  cloze: It is about three o’clock, but the exact time is 3:02.
- word: similar
  pos: adjective
  means: almost the same
  examples: [Frogs and toads are similar., Your backpack is similar to mine.]
  cloze: The two sisters look so similar that people mix them up.
- word: magnetic
  pos: adjective
  means: able to pull iron toward itself
  examples: [The magnetic letters stick to the fridge., A magnetic tool picked up the pins.]
  cloze: Iron nails cling to this rock because it is magnetic.
- word: electric
  pos: adjective
  means: run by power from a plug or battery
  examples: [An electric fan cooled the room., The electric car is charging.]
  cloze: You have to plug in this electric guitar before you play it.
- word: natural
  pos: adjective
  means: not made by people
  examples: [Wool is a natural material., The cave is a natural shelter.]
  cloze: People dug that pond, but this lake is natural and formed on its own.
- word: slightly
  pos: adverb
  means: just a little
  examples: [The door was slightly open., My shoes are slightly too big.]
  cloze: I am slightly taller than my twin, by half an inch.
  avoid: [barely]
additional:
- word: motion
  pos: noun
  means: the act of moving
  examples: [The motion of the boat rocked me to sleep., Stay seated while the bus is in motion.]
- word: sort
  pos: verb
  means: to put things into groups that are alike
  examples: [Sort the buttons by color., We sort the cans from the bottles.]
