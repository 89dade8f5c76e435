name: Forces of Nature
order: 5
words:
  - word: catastrophe
    pos: noun
    means: a terrible disaster
    examples:
      - The oil spill was a catastrophe.
      - Quick action prevented a catastrophe.
    cloze: Losing one field would be a setback, but losing every farm in the nation would be a complete catastrophe.
  - word: debris
    pos: noun
    means: scattered pieces of something wrecked
    examples:
      - Crews cleared debris from the road.
      - The crash left debris everywhere.
    cloze: Broken boards, glass, and other debris littered the street after the tornado.
    sounds: d ah b r iy
    avoid:
      - sediment
  - word: tremor
    pos: noun
    means: a slight shaking
    examples:
      - A tremor ran through his hand.
      - We felt a tremor before the eruption.
    cloze: The ground shook slightly, and the tremor rattled our dishes.
  - word: torrent
    pos: noun
    means: a fast, violent rush of water
    examples:
      - A torrent poured over the dam.
      - The torrent swept away the bridge.
    cloze: Heavy rain turned the gentle creek into a raging torrent.
  - word: aftermath
    pos: noun
    means: the time following a harmful event
    examples:
      - Doctors arrived in the war’s aftermath.
      - The fire’s aftermath was grim.
    cloze: In the aftermath of the hurricane, once it had passed, neighbors began rebuilding.
  - word: sediment
    pos: noun
    means: bits of matter that settle in liquid
    examples:
      - Rivers carry sediment to the sea.
      - Layers of sediment harden into rock.
    cloze: Fine sand and mud sank to the lake bottom as sediment.
  - word: devastate
    pos: verb
    means: to ruin completely
    examples:
      - Locusts can devastate crops.
      - Another war would devastate the region.
    cloze: A strong earthquake could devastate the city, leaving it in ruins.
    avoid:
      - engulf
      - vanquish
  - word: evacuate
    pos: verb
    means: to move out of a dangerous place
    examples:
      - Police helped evacuate the town.
      - We had to evacuate before the flood.
    cloze: When the fire alarm rings, everyone must evacuate the building.
    avoid:
      - retreat
  - word: engulf
    pos: verb
    means: to surround and cover completely
    examples:
      - Fog began to engulf the harbor.
      - Huge waves could engulf the boat.
    cloze: Flames rose on every side to engulf the barn, swallowing it whole.
    avoid:
      - submerge
  - word: subside
    pos: verb
    means: to become calmer or lower
    examples:
      - The swelling will subside soon.
      - We waited for the wind to subside.
    cloze: After the rain stops, the floodwaters will slowly subside to their normal level.
    avoid:
      - retreat
  - word: surge
    pos: verb
    means: to rush forward or rise suddenly
    examples:
      - Waves surge over the wall.
      - Prices surge during shortages.
    cloze: When the gates open, the fans will surge forward like a powerful wave.
  - word: accumulate
    pos: verb
    means: to build up over time
    examples:
      - Dust will accumulate on the shelves.
      - Small savings accumulate over years.
    cloze: Snow continued to accumulate, inch upon inch, until it reached the windows.
  - word: submerge
    pos: verb
    means: to put or go under water
    examples:
      - Hippos submerge to stay cool.
      - High tides submerge the rocks.
    cloze: The captain ordered the submarine to submerge beneath the surface.
  - word: turbulent
    pos: adjective
    means: moving in a rough, wild way
    examples:
      - The raft bounced through turbulent water.
      - The sea grew turbulent in the storm.
    cloze: The plane bumped and lurched through the turbulent air.
  - word: dormant
    pos: adjective
    means: not active now but able to become so
    examples:
      - Seeds lie dormant all winter.
      - The dormant bulbs will sprout in May.
    cloze: The volcano is not extinct but dormant, sleeping until its next eruption.
    avoid:
      - stable
      - serene
  - word: ominous
    pos: adjective
    means: suggesting that something bad is coming
    examples:
      - An ominous rumble shook the mine.
      - The silence felt ominous.
    cloze: The ominous black clouds seemed to warn of trouble ahead.
    avoid:
      - murky
      - formidable
  - word: intense
    pos: adjective
    means: very strong
    examples:
      - The intense heat melted the tar.
      - She felt intense joy.
    cloze: The pain was mild at first but grew so intense that he screamed.
  - word: humid
    pos: adjective
    means: having much moisture in the air
    examples:
      - Rain forests are humid.
      - Towels dry slowly on humid days.
    cloze: The air was so damp and humid that our shirts stuck to us.
  - word: abruptly
    pos: adverb
    means: suddenly and without warning
    examples:
      - The music stopped abruptly.
      - He left abruptly, with no goodbye.
    cloze: The bus halted so abruptly that we all flew forward.
  - word: relentlessly
    pos: adverb
    means: without ever easing or stopping
    examples:
      - The sun beat down relentlessly.
      - She pursued her goal relentlessly.
    cloze: Rain pounded the roof relentlessly for six days without a pause.
additional:
  - word: altitude
    pos: noun
    means: height above sea level
    examples:
      - The plane gained altitude.
      - Air is thin at high altitude.
  - word: inevitable
    pos: adjective
    means: certain to happen
    examples:
      - Mistakes are inevitable when you learn.
      - With no fuel, stopping was inevitable.
