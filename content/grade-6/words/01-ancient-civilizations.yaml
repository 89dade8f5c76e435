name: Ancient Civilizations
order: 1
words:
  - word: civilization
    pos: noun
    means: a large, organized society with its own way of life
    examples:
      - The Maya civilization built great cities.
      - Farming allowed civilization to develop.
    cloze: With its cities, writing, art, and laws, Sumer is often called the first civilization.
    avoid:
      - empire
      - dynasty
      - republic
      - democracy
  - word: empire
    pos: noun
    means: many lands controlled by one ruler
    examples:
      - Rome’s empire circled a whole sea.
      - The empire grew with each conquest.
    cloze: The conqueror added six more kingdoms to his vast empire.
    avoid:
      - dynasty
      - republic
  - word: dynasty
    pos: noun
    means: a line of rulers from one family
    examples:
      - The Ming dynasty ruled China for centuries.
      - The dynasty ended when the king died childless.
    cloze: The crown passed from father to son through ten generations of the same dynasty.
  - word: pharaoh
    pos: noun
    means: a king of ancient Egypt
    examples:
      - The pharaoh ordered a temple built by the Nile.
      - Egyptians obeyed their pharaoh as a god.
    cloze: The pyramid was the tomb of Egypt’s ruler, the pharaoh.
  - word: irrigation
    pos: noun
    means: the supplying of water to farmland
    examples:
      - Without irrigation, the crops would dry up.
      - Farmers dug ditches for irrigation.
    cloze: Canals carried river water to the dry fields for irrigation.
  - word: artisan
    pos: noun
    means: a worker skilled at making things by hand
    examples:
      - An artisan carved the wooden chest.
      - Each artisan sold her own pottery.
    cloze: The bracelet was hammered by hand in the workshop of a skilled artisan.
  - word: archaeology
    pos: noun
    means: the study of the past through things people left behind
    examples:
      - Through archaeology, we learn how villagers once lived.
      - Her love of ruins led her to archaeology.
    cloze: Students of archaeology dig up old pots and tools to learn about ancient people.
    avoid:
      - geology
  - word: excavate
    pos: verb
    means: to uncover by digging
    examples:
      - Teams excavate the ruins each summer.
      - They will excavate the buried ship.
    cloze: Workers used shovels and brushes to excavate the temple from the sand.
  - word: cultivate
    pos: verb
    means: to prepare land and grow crops
    examples:
      - Villagers cultivate rice on the hillsides.
      - It is hard to cultivate rocky soil.
    cloze: Farmers plow, plant, and weed to cultivate their barley.
    avoid:
      - domesticate
  - word: reign
    pos: verb
    means: to rule as king or queen
    examples:
      - The young king would reign for decades.
      - Who will reign after the empress?
    cloze: Once crowned, the queen would reign over the land for sixty years.
  - word: invade
    pos: verb
    means: to enter a place by force to take it over
    examples:
      - Raiders planned to invade the island.
      - Walls made the city hard to invade.
    cloze: The enemy army massed at the border, ready to march in and invade.
    avoid:
      - plunder
      - vanquish
  - word: domesticate
    pos: verb
    means: to tame a kind of animal for human use
    examples:
      - People learned to domesticate goats long ago.
      - Zebras proved too wild to domesticate.
    cloze: It took many generations to domesticate wild wolves and turn them into dogs.
  - word: erect
    pos: verb
    means: to build or set upright
    examples:
      - The town will erect a monument.
      - We helped erect the tent poles.
    cloze: It took fifty workers with ropes to erect the tall stone column in the square.
  - word: decline
    pos: verb
    means: to grow weaker or fewer
    examples:
      - Trade began to decline during the war.
      - His health may decline with age.
    cloze: As families moved away, the town’s population continued to decline.
    avoid:
      - subside
      - retreat
  - word: primitive
    pos: adjective
    means: of an early, simple kind
    examples:
      - The first cameras seem primitive now.
      - We built a primitive shelter of branches.
    cloze: The raft was crude and primitive, just three logs tied with vines.
    avoid:
      - prehistoric
      - obsolete
      - quaint
  - word: nomadic
    pos: adjective
    means: moving from place to place with no fixed home
    examples:
      - The nomadic herders followed the rains.
      - Tents suit a nomadic life.
    cloze: Never settling anywhere, the nomadic families moved with their flocks each season.
  - word: imperial
    pos: adjective
    means: belonging to a ruler of many lands
    examples:
      - The imperial army guarded distant borders.
      - Only the empress wore the imperial crown.
    cloze: The emperor lived with his court in the imperial palace.
  - word: prehistoric
    pos: adjective
    means: from the time before written records
    examples:
      - Mammoths were prehistoric animals.
      - The cave holds prehistoric paintings.
    cloze: The carvings are prehistoric, made thousands of years before anyone could write.
  - word: elaborate
    pos: adjective
    means: having many carefully made details
    examples:
      - She wore an elaborate beaded costume.
      - Their elaborate plan had thirty steps.
    cloze: Far from plain, the elaborate ceiling was covered in thousands of tiny carvings.
    sounds: ih l ae b er ah t
    avoid:
      - ingenious
      - geometric
  - word: originally
    pos: adverb
    means: in the beginning
    examples:
      - The museum was originally a palace.
      - My family originally came from Ghana.
    cloze: The statue is white now, but originally, when it was new, it was red.
    avoid:
      - primarily
additional:
  - word: scribe
    pos: noun
    means: a person who copied documents by hand
    examples:
      - The scribe recorded the harvest.
      - A scribe spent months copying one book.
  - word: arid
    pos: adjective
    means: very dry
    examples:
      - Few plants grow in arid lands.
      - The arid plain had no rain all year.
allow: [Sumer]
