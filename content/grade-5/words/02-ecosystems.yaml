name: Ecosystems
order: 2
words:
  - word: ecosystem
    pos: noun
    means: all the living and nonliving things that affect each other in one place
    examples:
      - Frogs, reeds and mud are parts of a pond ecosystem.
      - Losing bees would harm the whole ecosystem.
    cloze: The cactuses, lizards, sand and sunlight all work together in one desert ecosystem.
    avoid: [wetland, wilderness]
  - word: resource
    pos: noun
    means: a supply of something useful
    examples:
      - Fresh water is a precious resource.
      - Coal is a resource dug from the ground.
    cloze: Timber is the region’s most useful natural resource.
  - word: scavenger
    pos: noun
    means: an animal that eats dead things it finds
    examples:
      - A scavenger cleaned the bones the lions left.
      - The crab is a scavenger on the seafloor.
    cloze: The vulture, that famous scavenger, eats animals that are already dead.
  - word: parasite
    pos: noun
    means: a living thing that lives on or in another and harms it
    examples:
      - A flea is a parasite on dogs.
      - The parasite made the fish weak.
    cloze: The tick is one parasite that fastens onto a living deer and drinks its blood.
    avoid: [bacteria]
  - word: bacteria
    pos: noun
    means: tiny living things made of one cell each
    examples:
      - Some bacteria turn milk into yogurt.
      - Soap washes bacteria off your hands.
    cloze: Under the microscope, we saw thousands of one-celled bacteria.
    picture: <microbe>
    avoid: [parasite]
  - word: wetland
    pos: noun
    means: an area of soggy ground, such as a marsh
    examples:
      - Ducks nest in the wetland.
      - The wetland soaks up water after storms.
    cloze: We waded through the swampy wetland among cattails and frogs.
    avoid: [ecosystem, wilderness]
  - word: conserve
    pos: verb
    means: to use carefully so that none is wasted
    examples:
      - Short showers conserve water.
      - Bears sleep to conserve energy.
    cloze: Turn off the lights to conserve electricity instead of wasting it.
    avoid: [preserve]
  - word: pollute
    pos: verb
    means: to make air, water or land dirty
    examples:
      - Oil spills pollute the sea.
      - Old trucks pollute the air with smoke.
    cloze: Factories that dump chemicals pollute the river and make it filthy.
  - word: decompose
    pos: verb
    means: to rot and break down
    examples:
      - Fallen logs slowly decompose.
      - Plastic does not decompose as paper does.
    cloze: Banana peels turn black, rot, and decompose in the compost pile.
  - word: inhabit
    pos: verb
    means: to live in a place
    examples:
      - Bats inhabit the cave.
      - Few people inhabit the icy island.
    cloze: Polar bears inhabit the Arctic, making their homes on its ice.
  - word: consume
    pos: verb
    means: to eat or use up
    examples:
      - Pandas consume piles of bamboo.
      - Big engines consume a lot of fuel.
    cloze: A hungry elephant can chew and consume three hundred pounds of food a day.
  - word: restore
    pos: verb
    means: to bring back to the way it was
    examples:
      - Volunteers will restore the prairie.
      - It took a year to restore the old car.
    cloze: Artists will restore the faded painting so that it looks new again.
    avoid: [preserve, salvage, transform]
  - word: edible
    pos: adjective
    means: safe to eat
    examples:
      - Dandelion leaves are edible.
      - The cake had edible flowers on top.
    cloze: Those red berries will make you sick, but these blue ones are edible and taste good in pie.
  - word: toxic
    pos: adjective
    means: poisonous
    examples:
      - Some mushrooms are toxic.
      - Toxic fumes made the workers ill.
    cloze: Chocolate is toxic to dogs and can poison them.
  - word: marine
    pos: adjective
    means: having to do with the sea
    examples:
      - Whales are marine mammals.
      - A marine scientist studies the reef.
    cloze: Sharks, squid and other marine animals live in salt water.
  - word: renewable
    pos: adjective
    means: able to be replaced by nature, so that it does not run out
    examples:
      - Sunlight is a renewable source of power.
      - Wood is renewable if new trees are planted.
    cloze: Oil will run out someday, but wind is renewable energy.
    avoid: [reliable]
  - word: diverse
    pos: adjective
    means: made up of many different kinds
    examples:
      - The reef has a diverse mix of fish.
      - Our diverse class speaks nine languages.
    cloze: The menu is so diverse that it has dishes from thirty different countries.
  - word: fragile
    pos: adjective
    means: easily broken or harmed
    examples:
      - A robin’s egg is fragile.
      - Stay on the path to protect the fragile plants.
    cloze: Wrap the fragile teacups well, or they will crack.
  - word: steadily
    pos: adverb
    means: at an even pace, without stopping
    examples:
      - The river rose steadily all night.
      - She walked steadily toward the peak.
    cloze: The clock ticked steadily, never speeding up or slowing down.
  - word: canopy
    pos: noun
    means: the leafy top layer of a forest
    examples:
      - Monkeys swing through the canopy.
      - Little light gets through the thick canopy.
    cloze: High above us, the treetops met to form a green roof, the canopy.
additional:
  - word: fungus
    pos: noun
    means: a living thing such as a mushroom or mold
    examples:
      - An orange fungus grew on the log.
      - Yeast is a fungus that makes bread rise.
  - word: flourish
    pos: verb
    means: to grow strong and healthy
    examples:
      - Ferns flourish in damp shade.
      - The garden began to flourish after the rain.
allow: [cactuses]
