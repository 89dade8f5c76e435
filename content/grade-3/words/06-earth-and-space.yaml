name: Earth and Space
order: 6
words:
- word: planet
  pos: noun
  means: a large, round world that travels around a star
  examples: [Earth is the planet that we live on., Saturn is a planet with rings.]
  cloze: Mercury is the closest planet to the sun.
  picture: <ringed-planet>
- word: orbit
  pos: noun
  means: the path of one thing around another in space
  examples: [Earth’s orbit around the sun takes a year., The rocket put a satellite into orbit.]
  cloze: The moon makes one full orbit around Earth in about a month.
  avoid: [route, voyage]
- word: crater
  pos: noun
  means: a wide hole in the ground shaped like a bowl
  examples: [Smoke rose from the volcano’s crater., We saw a huge crater on the moon.]
  cloze: The space rock crashed and left a round crater in the ground.
- word: canyon
  pos: noun
  means: a deep valley with steep sides of rock
  examples: [Our voices echoed in the canyon., Mules carry people to the floor of the canyon.]
  cloze: Over many years, the river cut a long, deep canyon between walls of rock.
- word: cliff
  pos: noun
  means: a high, steep wall of rock
  examples: [Seabirds nest on the cliff., The climber went up the cliff on a rope.]
  cloze: Stay back from the edge of the cliff, which drops straight down to the sea.
  avoid: [canyon, crater]
- word: continent
  pos: noun
  means: one of the seven great areas of land on Earth
  examples: [Asia is the largest continent., Antarctica is an icy continent.]
  cloze: Kenya and Egypt are countries on the continent of Africa.
  avoid: [coast]
- word: telescope
  pos: noun
  means: a tool that makes faraway things look closer
  examples: [We saw Saturn’s rings through a telescope., The sailor spotted land with his telescope.]
  cloze: Put your eye to the telescope to see the stars up close.
  picture: <telescope>
- word: erupt
  pos: verb
  means: to burst out with lava, ash or steam
  examples: [Some geysers erupt every day., The mountain rumbled and began to erupt.]
  cloze: When volcanoes erupt, lava shoots into the air.
- word: rotate
  pos: verb
  means: to turn around a center point
  examples: [The blades of a fan rotate., Rotate the puzzle piece until it fits.]
  cloze: It takes one day for Earth to rotate once, spinning like a top.
- word: launch
  pos: verb
  means: to send off into the air or water
  examples: [They will launch the new ship today., We ran to launch our kites.]
  cloze: After the countdown, they will launch the rocket into space.
  avoid: [steer]
- word: crumble
  pos: verb
  means: to break into tiny pieces
  examples: [The old wall began to crumble., Crumble the crackers into your soup.]
  cloze: Dry cookies crumble into bits when you squeeze them.
- word: flow
  pos: verb
  means: to move along smoothly, as water does
  examples: [Tears began to flow down his cheeks., Lava can flow for miles.]
  cloze: Rivers flow downhill to the sea.
- word: reflect
  pos: verb
  means: to bounce back light or a picture
  examples: [Still ponds reflect the trees., The strips on my vest reflect car lights.]
  cloze: Mirrors reflect light, so you can see your face in them.
- word: rocky
  pos: adjective
  means: full of stones
  examples: [Little grows in the rocky soil., Waves hit the rocky shore.]
  cloze: The trail was so rocky that we kept tripping over stones.
- word: solar
  pos: adjective
  means: having to do with the sun
  examples: [Our solar system has eight planets., This solar lamp charges in daylight.]
  cloze: The solar panels on the roof turn sunshine into power.
- word: brilliant
  pos: adjective
  means: shining very brightly
  examples: [A brilliant star lit the sky., The diamond gave a brilliant sparkle.]
  cloze: The flash of light was so brilliant that I had to cover my eyes.
  avoid: [powerful]
- word: dim
  pos: adjective
  means: giving only a little light
  examples: [The hall was dim at dusk., One dim bulb lit the attic.]
  cloze: As the battery ran down, the flashlight grew too dim to read by.
  avoid: [dull]
- word: severe
  pos: adjective
  means: very bad or harsh
  examples: [A severe storm knocked down trees., The town had a severe winter.]
  cloze: Her headache began as a mild one but became so severe that she saw a doctor.
  avoid: [powerful, dangerous]
- word: level
  pos: adjective
  means: flat and even
  examples: [Pitch the tent on level ground., The shelf is level now.]
  cloze: Marbles roll off the table because it is tilted instead of level.
  avoid: [equal]
- word: daily
  pos: adverb
  means: every day
  examples: [The mail comes daily., She practices the piano daily.]
  cloze: Water the seeds daily, from Monday right through Sunday.
additional:
- word: climate
  pos: noun
  means: the usual weather of a place
  examples: [Deserts have a dry climate., Oranges grow in a warm climate.]
- word: surround
  pos: verb
  means: to be on all sides of something
  examples: [Tall hills surround the town., Fans ran to surround the winner.]
