name: "Physical Science"
order: 5
words:
  - word: velocity
    pos: noun
    means: speed in a given direction
    examples:
      - The rocket gained velocity.
      - Radar measures a ball’s velocity.
    cloze: The probe’s velocity was nine miles per second, due north.
    avoid: [momentum]
  - word: momentum
    pos: noun
    means: the strength of motion that comes from mass and speed
    examples:
      - The sled gathered momentum.
      - The campaign is losing momentum.
    cloze: Multiply an object’s mass by its speed to find its momentum.
    avoid: [inertia]
  - word: inertia
    pos: noun
    means: the tendency to resist a change in motion
    examples:
      - Inertia throws you forward when a bus stops.
      - Heavy objects have more inertia.
    cloze: A resting object stays at rest unless pushed, a property called inertia.
  - word: density
    pos: noun
    means: how much matter is packed into a space
    examples:
      - Lead has a high density.
      - The density of the fog increased.
    cloze: Oil floats on water because it has a lower density.
  - word: compound
    pos: noun
    means: a substance made of two or more joined elements
    examples:
      - Salt is a compound.
      - Chemists created a new compound.
    cloze: Hydrogen and oxygen bond to form the compound we call water.
    sounds: k aa m p aw n d
  - word: spectrum
    pos: noun
    means: a full range, such as the band of colors in light
    examples:
      - Red lies at one end of the spectrum.
      - We heard a wide spectrum of views.
    cloze: A prism spreads white light into the whole spectrum, from red to violet.
  - word: frequency
    pos: noun
    means: how often something happens
    examples:
      - Storms are increasing in frequency.
      - A whistle has a high frequency.
    cloze: The number of waves passing each second is their frequency.
  - word: accelerate
    pos: verb
    means: to speed up
    examples:
      - Falling objects accelerate.
      - Heat can accelerate a reaction.
    cloze: This car can accelerate from zero to sixty in five seconds.
  - word: emit
    pos: verb
    means: to send out light, sound or gas
    examples:
      - Stars emit light.
      - Engines emit fumes.
    cloze: Smoke alarms emit a piercing beep when they sense a fire.
    avoid: [diffuse]
  - word: compress
    pos: verb
    means: to squeeze into less space
    examples:
      - Pumps compress air.
      - Layers of snow compress into ice.
    cloze: Sit on the sleeping bag to compress it until it fits the tiny sack.
    sounds: k ax m p r eh s
  - word: repel
    pos: verb
    means: to push or drive away
    examples:
      - These coats repel water.
      - The town managed to repel the attack.
    cloze: Opposite magnetic poles attract, but matching poles repel each other.
  - word: fluctuate
    pos: verb
    means: to keep rising and falling
    examples:
      - Prices fluctuate with the seasons.
      - Her moods fluctuate.
    cloze: Spring temperatures fluctuate, going up one day and down the next.
  - word: diffuse
    pos: verb
    means: to spread out in all directions
    examples:
      - Smells diffuse through the air.
      - Curtains diffuse the sunlight.
    cloze: A drop of dye will slowly diffuse through the water until all of it is pink.
    sounds: d ih f y uw z
  - word: amplify
    pos: verb
    means: to make louder or stronger
    examples:
      - Caves amplify every sound.
      - Hearing aids amplify speech.
    cloze: Use a microphone to amplify your voice for the back row.
  - word: kinetic
    pos: adjective
    means: having to do with motion
    examples:
      - Wind has kinetic energy.
      - The kinetic sculpture spins.
    cloze: As the coaster rolls downhill, stored energy becomes kinetic energy.
  - word: volatile
    pos: adjective
    means: likely to change suddenly or turn to vapor
    examples:
      - He has a volatile temper.
      - Markets were volatile all week.
    cloze: Gasoline is so volatile that it evaporates within moments of a spill.
  - word: opaque
    pos: adjective
    means: not letting light through
    examples:
      - The paint is opaque.
      - Mud made the river opaque.
    cloze: Clear glass lets light pass, but brick is completely opaque.
  - word: uniform
    pos: adjective
    means: the same throughout
    examples:
      - Stir until the color is uniform.
      - The bricks are of uniform size.
    cloze: Cut slices of uniform thickness so that no piece differs from another.
  - word: finite
    pos: adjective
    means: having a limit or end
    examples:
      - Our time is finite.
      - A chessboard has a finite number of squares.
    cloze: The supply of oil is finite, so one day it will run out.
  - word: simultaneously
    pos: adverb
    means: at the same time
    examples:
      - Both phones rang simultaneously.
      - She can sing and drum simultaneously.
    cloze: The two balls hit the ground simultaneously, making a single thud.
additional:
  - word: phenomenon
    pos: noun
    means: something that is seen to happen
    examples:
      - Lightning is a natural phenomenon.
      - Scientists cannot explain the phenomenon.
  - word: stationary
    pos: adjective
    means: not moving
    examples:
      - The bus hit a stationary van.
      - Remain stationary during the scan.
