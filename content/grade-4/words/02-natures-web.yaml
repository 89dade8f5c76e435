name: Nature’s Web
order: 2
words:
  - word: predator
    pos: noun
    means: an animal that hunts other animals
    examples:
      - The owl is a predator that catches mice.
      - Zebras run when a predator comes near.
    cloze: The rabbit froze, hoping the hungry predator would hunt somewhere else.
    avoid: [organism, species]
  - word: species
    pos: noun
    means: one kind of animal or plant
    examples:
      - The robin is a common species of bird.
      - Scientists found a new species of frog.
    cloze: Lions and tigers are both cats, but they belong to two different species.
    avoid: [organism]
  - word: organism
    pos: noun
    means: any living thing
    examples:
      - A tree is an organism, but a rock is not.
      - We saw a tiny organism swimming in pond water.
    cloze: From the smallest germ to the biggest oak, every living organism is made of cells.
  - word: camouflage
    pos: noun
    means: colors or patterns that make something hard to see
    examples:
      - White fur is good camouflage in snow.
      - The moth’s camouflage makes it look like bark.
    cloze: The fawn’s spots act as camouflage, blending in with the forest floor.
    avoid: [disguise, costume]
  - word: instinct
    pos: noun
    means: a way of acting that an animal is born with
    examples:
      - Spiders spin webs by instinct.
      - A duckling’s instinct is to follow its mother.
    cloze: Nobody teaches baby turtles to crawl to the sea, for they do it by instinct.
  - word: marsh
    pos: noun
    means: low, wet land where tall grasses grow
    examples:
      - Frogs croak in the marsh.
      - Our boots sank in the muddy marsh.
    cloze: A heron waded among the cattails in the soggy marsh.
  - word: pollen
    pos: noun
    means: a fine dust that flowers make so seeds can form
    examples:
      - Pollen makes me sneeze in spring.
      - The lily left orange pollen on my nose.
    cloze: Bees carry yellow grains of pollen from flower to flower.
  - word: adapt
    pos: verb
    means: to change to fit a new situation
    examples:
      - Raccoons adapt well to city life.
      - It took me a month to adapt to my new school.
    cloze: When their world changes, animals must adapt to it by changing too.
  - word: devour
    pos: verb
    means: to eat quickly and hungrily
    examples:
      - The puppies devour their food in seconds.
      - Locusts can devour a whole field.
    cloze: After the game, the starving players will devour six pizzas in five minutes.
    avoid: [digest, inhale]
  - word: thrive
    pos: verb
    means: to grow strong and do very well
    examples:
      - Ferns thrive in damp shade.
      - Babies thrive when they are loved and fed.
    cloze: With plenty of sun and water, tomato plants thrive and stay wonderfully healthy.
    avoid: [develop, expand]
  - word: decay
    pos: verb
    means: to rot slowly
    examples:
      - Fallen leaves decay and become soil.
      - Sugar can make teeth decay.
    cloze: The dead log will slowly decay, turning soft and moldy.
    avoid: [collapse]
  - word: lurk
    pos: verb
    means: to wait while staying hidden
    examples:
      - Eels lurk in cracks in the reef.
      - My cat likes to lurk under the bed and grab ankles.
    cloze: Crocodiles lurk just under the water, still and unseen, waiting to strike.
  - word: absorb
    pos: verb
    means: to soak up
    examples:
      - Roots absorb water from the soil.
      - Dark shirts absorb the sun’s heat.
    cloze: Use a dry sponge to absorb the spilled juice.
  - word: extinct
    pos: adjective
    means: no longer alive anywhere on Earth
    examples:
      - The dodo is extinct.
      - We know about extinct animals from their bones.
    cloze: When the very last one died, the passenger pigeon became extinct.
    avoid: [endangered]
  - word: nocturnal
    pos: adjective
    means: awake and active at night
    examples:
      - Most bats are nocturnal.
      - My nocturnal hamster runs while I sleep.
    cloze: Because they are nocturnal, these animals sleep all day and feed after dark.
  - word: aquatic
    pos: adjective
    means: living or growing in water
    examples:
      - Whales are aquatic mammals.
      - Aquatic plants float in the fish tank.
    cloze: Dolphins are fully aquatic and spend their whole lives in the water.
  - word: abundant
    pos: adjective
    means: found in large amounts
    examples:
      - Berries are abundant in July.
      - Abundant rain filled every pond.
    cloze: Fish were so abundant that there were more than enough for everyone.
  - word: endangered
    pos: adjective
    means: at risk of dying out
    examples:
      - Laws protect endangered whales.
      - The endangered parrot has few forests left.
    cloze: With only a few hundred still alive, these tigers are endangered.
  - word: keen
    pos: adjective
    means: very sharp at noticing things
    examples:
      - Dogs have a keen sense of smell.
      - Her keen ears caught the faint click.
    cloze: A hawk’s eyesight is so keen that it can spot a mouse from high above.
    avoid: [accurate]
  - word: constantly
    pos: adverb
    means: all the time, without stopping
    examples:
      - Your heart beats constantly.
      - The phone rang constantly all morning.
    cloze: The broken faucet drips constantly, never pausing for even a minute.
    avoid: [regularly, rapidly]
additional:
  - word: oxygen
    pos: noun
    means: a gas in the air that animals need to live
    examples:
      - Fish take oxygen from the water.
      - Divers carry oxygen to breathe.
  - word: forage
    pos: verb
    means: to search for food
    examples:
      - Deer forage for acorns.
      - Bears forage all fall to get fat.
