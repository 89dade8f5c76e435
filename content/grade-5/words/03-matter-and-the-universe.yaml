name: Matter and the Universe
order: 3
words:
  - word: galaxy
    pos: noun
    means: a huge group of stars
    examples:
      - Our galaxy holds billions of stars.
      - The telescope showed a distant spiral galaxy.
    cloze: The sun is just one star in the Milky Way galaxy.
    picture: <milky-way>
  - word: gravity
    pos: noun
    means: the force that pulls things toward each other and makes them fall
    examples:
      - Gravity holds the moon near Earth.
      - You could jump higher where gravity is weaker.
    cloze: A dropped apple falls to the ground because of gravity.
  - word: particle
    pos: noun
    means: a very tiny piece
    examples:
      - A particle of dust floated in the sunbeam.
      - The filter traps each particle of soot.
    cloze: One tiny particle of sand, a mere speck, got in my eye.
  - word: atmosphere
    pos: noun
    means: the layer of gases around a planet
    examples:
      - Clouds form in the atmosphere.
      - Mars has a thin atmosphere.
    cloze: The rocket climbed through Earth’s blanket of air, the atmosphere, and into space.
  - word: vapor
    pos: noun
    means: the gas that a liquid becomes
    examples:
      - Warm air holds water vapor.
      - The puddle dried and became vapor.
    cloze: When water boils, it changes into a gas called vapor.
  - word: friction
    pos: noun
    means: the force that slows things that rub together
    examples:
      - Friction between the brake and wheel stops a bike.
      - Ice is slippery because there is little friction.
    cloze: Rub your hands together, and the friction will warm them.
  - word: eclipse
    pos: noun
    means: a time when one body in space hides another or shades it
    examples:
      - The sky darkened during the eclipse.
      - Earth’s shadow covered the moon in the eclipse.
    cloze: The moon slid in front of the sun during the total eclipse.
  - word: penetrate
    pos: verb
    means: to pass into or through
    examples:
      - Rain cannot penetrate this coat.
      - Roots penetrate deep into the soil.
    cloze: The nail was too dull to penetrate the board and come out the other side.
  - word: revolve
    pos: verb
    means: to move in a circle around something
    examples:
      - Two moons revolve around Mars.
      - The wooden horses revolve around a pole.
    cloze: The planets revolve around the sun in their orbits.
  - word: radiate
    pos: verb
    means: to send out light or heat in all directions
    examples:
      - Hot coals radiate warmth.
      - Stars radiate light into space.
    cloze: The stove will radiate heat outward to every corner of the cabin.
    avoid: [distribute]
  - word: transform
    pos: verb
    means: to change completely
    examples:
      - Snow can transform a city overnight.
      - We will transform the garage into a studio.
    cloze: A caterpillar will transform into a butterfly.
  - word: detect
    pos: verb
    means: to notice something that is hard to sense
    examples:
      - Sharks detect faint smells.
      - I detect a hint of lemon in this cake.
    cloze: The alarm can detect smoke before your nose notices it.
  - word: estimate
    pos: verb
    means: to make a careful guess about an amount
    examples:
      - I estimate that the trip takes an hour.
      - Estimate the cost before you shop.
    cloze: Without counting, estimate about how many beans are in the jar.
    sounds: eh s t ah m ey t
  - word: collide
    pos: verb
    means: to crash together
    examples:
      - Bumper cars collide all the time.
      - When two space rocks collide, pieces fly off.
    cloze: Two skaters who are not looking may collide with each other and bump heads.
  - word: transparent
    pos: adjective
    means: clear enough to see through
    examples:
      - The jellyfish is nearly transparent.
      - We watched the ants through a transparent lid.
    cloze: Window glass is transparent, so you can see right through it.
  - word: dense
    pos: adjective
    means: packed closely together
    examples:
      - We could not push through the dense bushes.
      - Lead is heavy because it is dense.
    cloze: The forest was so dense that the trunks almost touched.
  - word: lunar
    pos: adjective
    means: having to do with the moon
    examples:
      - The astronauts collected lunar rocks.
      - A lunar month runs from one new moon to the next.
    cloze: The lunar rover left tracks on the moon.
    picture: <full-moon>
  - word: immense
    pos: adjective
    means: extremely large
    examples:
      - An immense wave towered over the boat.
      - The distance between stars is immense.
    cloze: Jupiter is so immense that a thousand Earths could fit inside.
    avoid: [majestic]
  - word: visible
    pos: adjective
    means: able to be seen
    examples:
      - The tower is visible for miles.
      - Stars become visible after sunset.
    cloze: Germs are too small to be visible without a microscope.
  - word: approximately
    pos: adverb
    means: close to, but not exactly
    examples:
      - The walk takes approximately ten minutes.
      - Approximately fifty people came.
    cloze: The rope is approximately six feet long, give or take an inch.
    avoid: [typically]
additional:
  - word: molecule
    pos: noun
    means: a group of atoms joined together
    examples:
      - A water molecule has three atoms.
      - One molecule is far too small to see.
  - word: artificial
    pos: adjective
    means: made by people, not by nature
    examples:
      - The artificial flowers never wilt.
      - A dam created the artificial lake.
