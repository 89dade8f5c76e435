name: On the Move
order: 5
words:
  - word: scooter
    pos: noun
    means: a board with wheels and a tall handle that you ride
    examples:
      - I ride my scooter on the sidewalk.
      - Wear a helmet on your scooter.
    cloze: I hold the handlebars, stand on my scooter, and push with one foot.
    picture: <kick-scooter>
  - word: rocket
    pos: noun
    means: a tall machine that flies into space
    examples:
      - The rocket went to the moon.
      - Fire shot out from under the rocket.
    cloze: Three, two, one! The rocket blasted off into space.
    picture: <rocket>
  - word: airplane
    pos: noun
    means: a machine with wings that flies
    examples:
      - The airplane flew over the clouds.
      - We took an airplane to see Grandma.
    cloze: The airplane has two wings and lands on a runway.
    picture: <airplane>
  - word: tractor
    pos: noun
    means: a farm machine with big back wheels
    examples:
      - The tractor pulled a load of hay.
      - Uncle Joe drives a tractor on his farm.
    cloze: The farmer drove her tractor to plow the field.
    picture: <tractor>
  - word: taxi
    pos: noun
    means: a car that you pay to ride in
    examples:
      - We took a taxi to the airport.
      - Mom waved, and a taxi stopped.
    cloze: In the city, we paid the driver of the yellow taxi to take us home.
    picture: <taxi>
  - word: canoe
    pos: noun
    means: a long, thin boat that you paddle
    examples:
      - We took a canoe down the river.
      - Sit still so the canoe does not tip.
    cloze: We paddled our canoe across the lake.
    picture: <canoe>
  - word: bridge
    pos: noun
    means: a road or path built over water
    examples:
      - A boat sailed under the bridge.
      - We stood on the bridge and looked down at the fish.
    cloze: Cars drive over the river on the long bridge.
    picture: <bridge-at-night>
  - word: tent
    pos: noun
    means: a cloth house for camping
    examples:
      - We put up our tent by the lake.
      - Rain tapped on the roof of the tent.
    cloze: At camp, we zipped the door shut and slept in our tent.
    picture: <tent>
  - word: map
    pos: noun
    means: a drawing that shows where places are
    examples:
      - I found our town on the map.
      - The map shows the way to the park.
    cloze: We were lost, so we unfolded the map to see which road to take.
    picture: <world-map>
  - word: ticket
    pos: noun
    means: a slip of paper that shows you paid
    examples:
      - I need a ticket to ride the train.
      - Hold on to your ticket for the show.
    cloze: To get into the movie, hand your paper ticket to the man at the door.
    picture: <ticket>
  - word: wheel
    pos: noun
    means: a round part that turns to make things roll
    examples:
      - One wheel fell off my wagon.
      - The wheel spins when I pedal.
    cloze: The front wheel of my bike turns around and around.
    picture: <wheel>
  - word: anchor
    pos: noun
    means: a heavy hook that keeps a boat in one place
    examples:
      - The anchor sank to the bottom of the sea.
      - Pull up the anchor so we can sail.
    cloze: The sailors dropped the iron anchor so the ship would not drift away.
    picture: <anchor>
  - word: sled
    pos: noun
    means: a thing that you ride over snow
    examples:
      - Dogs pulled the sled over the ice.
      - I drag my sled up the hill.
    cloze: We sat on our sled and slid down the snowy hill.
    picture: <sled>
  - word: travel
    pos: verb
    means: to go on a trip
    examples:
      - We travel by train to see our cousins.
      - Some birds travel south for the winter.
    cloze: We pack our bags when we travel to faraway lands.
    avoid: [ski, surf]
  - word: ski
    pos: verb
    means: to slide over snow on two long boards
    examples:
      - We ski down the mountain in winter.
      - I hold two poles when I ski.
    cloze: With a long board on each foot, I ski down the snowy slope.
    picture: <skier>
  - word: surf
    pos: verb
    means: to ride a wave on a board
    examples:
      - My aunt likes to surf in the sea.
      - You need big waves to surf.
    cloze: At the beach, Kai stands on his board to surf the big waves.
    picture: <person-surfing>
  - word: slow
    pos: adjective
    means: not fast
    examples:
      - The slow bus made us late.
      - A turtle is slow on land.
    cloze: A rabbit is fast, but a snail is slow.
  - word: safe
    pos: adjective
    means: not in danger
    examples:
      - A helmet keeps my head safe.
      - The chicks are safe under the hen.
    cloze: Wear a seat belt to stay safe from harm.
  - word: through
    pos: preposition
    means: in one side and out the other
    examples:
      - The ball went through the hoop.
      - Sun shines through the window.
    cloze: Milk goes through the straw, in one end and out the other.
  - word: toward
    pos: preposition
    means: getting closer to
    examples:
      - The baby crawled toward her mom.
      - We ran toward the finish line.
    cloze: The puppy got closer and closer as it ran toward me.
additional:
  - word: street
    pos: noun
    means: a road in a town
    examples:
      - My friend lives on my street.
      - Cars and buses go down the street.
  - word: follow
    pos: verb
    means: to go behind someone
    examples:
      - The ducklings follow their mother.
      - Follow me, and I will show you the way.
  - word: narrow
    pos: adjective
    means: not wide
    examples:
      - The path is too narrow for a car.
      - The cat slipped through a narrow gap.
