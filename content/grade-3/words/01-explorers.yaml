name: Explorers
order: 1
words:
- word: voyage
  pos: noun
  means: a long trip by sea or through space
  examples: [The ship’s voyage to India lasted months., The astronauts began their voyage to the moon.]
  cloze: We were seasick for the first week of our long voyage across the ocean.
  avoid: [route]
- word: compass
  pos: noun
  means: a tool with a needle that points north
  examples: [The hiker used a compass to find her way., My compass showed that we were walking east.]
  cloze: The needle on my compass swung around and pointed north.
  picture: <compass>
- word: harbor
  pos: noun
  means: a safe place by the shore where ships can stay
  examples: [Fishing boats fill the harbor each night., The ship hurried into the harbor before the storm.]
  cloze: Dozens of boats were tied up in the calm water of the harbor.
  avoid: [coast]
- word: route
  pos: noun
  means: the way you take to get somewhere
  examples: [We drew our route on the map., The bus takes the same route every day.]
  cloze: The shortest route to school is down Pine Street and over the bridge.
- word: crew
  pos: noun
  means: a team of people who work on a ship, plane or job
  examples: [The crew raised the sails., A road crew fixed the holes in our street.]
  cloze: The captain thanked all twenty sailors in her crew.
- word: coast
  pos: noun
  means: the land along the edge of the sea
  examples: [Waves crash along the coast., We drove to the coast to see the ocean.]
  cloze: Beach towns line the whole east coast of Florida.
- word: supplies
  pos: noun
  means: the things you need for a job or trip
  examples: [We packed food and other supplies., Our art supplies include paint and glue.]
  cloze: Pencils, folders and erasers are on my list of school supplies.
  avoid: [goods, material]
- word: explore
  pos: verb
  means: to travel around a place to learn about it
  examples: [Divers explore the deep sea., We set off to explore our new neighborhood.]
  cloze: Bring a flashlight so that we can walk around and explore every tunnel of the cave.
  avoid: [discover, examine, observe, admire]
- word: discover
  pos: verb
  means: to find something for the first time
  examples: [Scientists discover new insects every year., I was surprised to discover a coin in the sand.]
  cloze: If you dig here, you might discover a fossil that no one has ever found.
  avoid: [invent, observe]
- word: drift
  pos: verb
  means: to be carried slowly by water or air
  examples: [Clouds drift across the sky., We stopped rowing and let the boat drift.]
  cloze: Tie up the raft, or it will slowly drift away on the tide.
  avoid: [flow]
- word: steer
  pos: verb
  means: to make a car or boat go the way you want
  examples: [Use the handlebars to steer your bike., The pilot will steer the ship past the rocks.]
  cloze: Turn the wheel to steer the truck to the left.
  avoid: [rotate]
- word: survive
  pos: verb
  means: to stay alive through a hard time
  examples: [Camels can survive for days without water., Our lemon tree did not survive the frost.]
  cloze: Fish die on land because they cannot survive out of water.
- word: prepare
  pos: verb
  means: to get ready
  examples: [We prepare for a trip by packing., Please help me prepare the salad.]
  cloze: I study every night to prepare for Friday’s test.
- word: depart
  pos: verb
  means: to leave a place
  examples: [The plane will depart at noon., We waved as we watched our guests depart.]
  cloze: Hurry aboard, because the train will depart from the station in one minute.
- word: ancient
  pos: adjective
  means: from a very long time ago
  examples: [The ancient temple is made of worn stone., We read about kings of ancient times.]
  cloze: The pyramids are so ancient that they have stood for over four thousand years.
  avoid: [sturdy]
- word: daring
  pos: adjective
  means: bold and willing to take risks
  examples: [The daring pilot flew upside down., She made a daring leap across the stream.]
  cloze: The daring acrobat loved risks and never used a net.
  avoid: [fearless, dangerous, careless]
- word: weary
  pos: adjective
  means: very tired
  examples: [The weary travelers fell asleep at once., My legs were weary after the climb.]
  cloze: After walking all day, we were so weary that we could not keep our eyes open.
- word: foreign
  pos: adjective
  means: from another country
  examples: [I collect foreign stamps., She has visited five foreign lands.]
  cloze: To a child in Japan, French is a language from far away, or a foreign language.
- word: vast
  pos: adjective
  means: very, very large
  examples: [The vast ocean stretched all around us., A vast forest covers the north.]
  cloze: The desert is so vast that it stretches across ten countries.
- word: swiftly
  pos: adverb
  means: with great speed
  examples: [The river runs swiftly after rain., The deer ran swiftly out of sight.]
  cloze: The cheetah ran so swiftly that it was just a blur.
additional:
- word: captain
  pos: noun
  means: the person in charge of a ship or team
  examples: [The captain gave the order to sail., Our soccer team chose a new captain.]
- word: unknown
  pos: adjective
  means: not yet found out or named
  examples: [They sailed into unknown waters., The painter of this picture is unknown.]
