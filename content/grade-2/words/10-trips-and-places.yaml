name: Trips and Places
order: 10
words:
  - word: ocean
    pos: noun
    means: a huge body of salt water
    examples:
      - Ships cross the ocean.
      - The ocean has big waves.
    cloze: Whales swim in the deep, salty ocean.
    picture: <water-wave>
  - word: desert
    pos: noun
    means: very dry land
    examples:
      - Camels cross the desert.
      - A cactus grows in the desert.
    cloze: It hardly ever rains in the hot, sandy desert.
    picture: <desert>
    sounds: d eh z er t
  - word: forest
    pos: noun
    means: land covered with trees
    examples:
      - Deer live in the forest.
      - The forest is cool and shady.
    cloze: Thousands of pine trees grow close together in the forest.
  - word: valley
    pos: noun
    means: low land between hills
    examples:
      - A river runs through the valley.
      - We looked down into the valley.
    cloze: The farm lies in the low green valley between two mountains.
  - word: tunnel
    pos: noun
    means: a long way dug under or through something
    examples:
      - The tunnel goes under the river.
      - Our car came out of the tunnel.
    cloze: The train went through the mountain in a long, dark tunnel.
  - word: suitcase
    pos: noun
    means: a bag with a handle, for trips
    examples:
      - My suitcase has wheels.
      - Her suitcase is too full to shut.
    cloze: I zipped my clothes into my suitcase for the trip.
    picture: <luggage>
  - word: visit
    pos: verb
    means: to go to see
    examples:
      - We visit Gran on Sundays.
      - I want to visit the zoo.
    cloze: We drive to Ohio to visit our cousins for a week.
  - word: pack
    pos: verb
    means: to put things in a bag or box
    examples:
      - I pack my own lunch.
      - We pack boxes for the move.
    cloze: Before the trip, pack your clothes in a bag.
  - word: paddle
    pos: verb
    means: to push a small boat along with an oar
    examples:
      - We paddle across the pond.
      - They paddle a red kayak.
    cloze: Dip your oar in the water to paddle the canoe.
  - word: return
    pos: verb
    means: to come back or give back
    examples:
      - Robins return in spring.
      - Please return my pencil.
    cloze: The library book is due, so I must return it today.
    avoid:
      - deliver
  - word: search
    pos: verb
    means: to look hard for something
    examples:
      - We search for shells.
      - I will search under the bed.
    cloze: My key is lost, so help me search everywhere for it.
  - word: hike
    pos: verb
    means: to take a long walk outdoors
    examples:
      - We hike in the hills.
      - They hike five miles a day.
    cloze: Lace up your boots to hike ten miles up the mountain trail.
  - word: steep
    pos: adjective
    means: going up or down sharply
    examples:
      - The stairs are steep.
      - We slid down a steep bank.
    cloze: The hill was so steep that it was like climbing a wall.
  - word: distant
    pos: adjective
    means: far away
    examples:
      - I heard a distant bell.
      - He sailed to a distant land.
    cloze: The distant mountains are a hundred miles away.
  - word: rough
    pos: adjective
    means: bumpy, not smooth
    examples:
      - Tree bark is rough.
      - The rough road shook our car.
    cloze: Sandpaper feels scratchy and rough.
    avoid:
      - thorny
  - word: straight
    pos: adjective
    means: with no bends
    examples:
      - Stand up straight.
      - The road is long and straight.
    cloze: Use a ruler to draw a perfectly straight line.
  - word: enormous
    pos: adjective
    means: very, very big
    examples:
      - We grew an enormous pumpkin.
      - The ship was enormous.
    cloze: A blue whale is enormous, bigger than two buses.
  - word: shallow
    pos: adjective
    means: not deep
    examples:
      - We waded in the shallow creek.
      - Use a shallow pan.
    cloze: The water is so shallow that it just covers my toes.
  - word: early
    pos: adverb
    means: before the usual time
    examples:
      - I woke up early.
      - Spring came early this year.
    cloze: School starts at eight, but I came an hour early, at seven.
  - word: nowhere
    pos: adverb
    means: not in any place
    examples:
      - There was nowhere to sit.
      - This path leads nowhere.
    cloze: I looked all over, but my hat was nowhere to be found.
additional:
  - word: trail
    pos: noun
    means: a path through wild land
    examples:
      - The trail leads to a lake.
      - Stay on the trail.
  - word: unload
    pos: verb
    means: to take things off or out of
    examples:
      - Help me unload the car.
      - Cranes unload the ship.
