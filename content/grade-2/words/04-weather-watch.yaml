name: Weather Watch
order: 4
words:
  - word: storm
    pos: noun
    means: bad weather with wind and rain or snow
    examples:
      - The storm blew down a tree.
      - We stayed in during the storm.
    cloze: Wild wind and heavy rain came with last night’s storm.
    avoid:
      - thunder
  - word: thunder
    pos: noun
    means: a loud boom in the sky
    examples:
      - The thunder shook our windows.
      - My dog hides from thunder.
    cloze: After the lightning flashed, we heard a clap of thunder.
    avoid:
      - storm
  - word: breeze
    pos: noun
    means: a soft wind
    examples:
      - A breeze moved the leaves.
      - The cool breeze felt good.
    cloze: A light breeze blew through my hair.
  - word: puddle
    pos: noun
    means: a small pool on the ground
    examples:
      - I jumped over a puddle.
      - The snow melted into a puddle.
    cloze: After the rain, I splashed my boots in a muddy puddle.
  - word: season
    pos: noun
    means: one of the four parts of the year
    examples:
      - Fall is my favorite season.
      - Spring is a rainy season.
    cloze: Winter is the coldest season of the year.
  - word: shadow
    pos: noun
    means: a dark shape made by blocking light
    examples:
      - My shadow follows me.
      - The tree makes a long shadow.
    cloze: I held my hand by the lamp to make a dog-shaped shadow on the wall.
  - word: frost
    pos: noun
    means: thin white ice that forms on cold things
    examples:
      - There is frost on the window.
      - The frost killed the tomatoes.
    cloze: On the cold morning, the grass was white with icy frost.
  - word: freeze
    pos: verb
    means: to turn to ice
    examples:
      - Ponds freeze in winter.
      - We freeze juice to make pops.
    cloze: Water will freeze into ice if it gets cold enough.
  - word: shiver
    pos: verb
    means: to shake from cold
    examples:
      - I shiver after a swim.
      - The wet dog began to shiver.
    cloze: The cold made my teeth chatter and my body shiver.
    avoid:
      - freeze
  - word: pour
    pos: verb
    means: to make a drink or other liquid flow out
    examples:
      - Please pour the milk.
      - I pour water on the plants.
    cloze: Tip the pitcher to pour a full glass of juice.
    avoid:
      - serve
  - word: drip
    pos: verb
    means: to fall a tiny bit at a time
    examples:
      - Wet coats drip on the floor.
      - The icicles began to drip.
    cloze: The leaky faucet will drip, one drop at a time.
  - word: glow
    pos: verb
    means: to give off a soft light
    examples:
      - The coals glow red.
      - Fireflies glow at night.
    cloze: These stickers glow green in the dark.
    avoid:
      - sparkle
  - word: sparkle
    pos: verb
    means: to shine with little flashes
    examples:
      - Snow can sparkle in the sun.
      - Her beads sparkle.
    cloze: Glitter and diamonds sparkle with tiny flashes.
    avoid:
      - glow
  - word: damp
    pos: adjective
    means: a little wet
    examples:
      - Wipe it with a damp cloth.
      - The grass is damp with dew.
    cloze: My towel is not quite dry; it is still damp.
  - word: foggy
    pos: adjective
    means: full of low cloud that is hard to see through
    examples:
      - It was a foggy morning.
      - Boats go slowly on foggy days.
    cloze: The air was so foggy with mist that we could not see the road.
    avoid:
      - gloomy
  - word: chilly
    pos: adjective
    means: a bit cold
    examples:
      - Fall nights are chilly.
      - The pool felt chilly.
    cloze: Put on a sweater, because it is chilly outside.
    avoid:
      - crisp
  - word: mild
    pos: adjective
    means: not too hot, cold or strong
    examples:
      - We had a mild winter.
      - This salsa is mild.
    cloze: The weather was mild, not too hot and not too cold.
    avoid:
      - calm
      - fair
  - word: gloomy
    pos: adjective
    means: dark and sad
    examples:
      - The cellar is gloomy.
      - Rain made the day gloomy.
    cloze: With no windows or lamps, the room was dark and gloomy.
  - word: slippery
    pos: adjective
    means: easy to slide on
    examples:
      - Wet floors are slippery.
      - I dropped the slippery soap.
    cloze: I slid and fell on the slippery ice.
    avoid:
      - smooth
  - word: suddenly
    pos: adverb
    means: all at once, with no warning
    examples:
      - The lights suddenly went out.
      - It suddenly began to rain.
    cloze: All was still, and then suddenly, with no warning, a balloon popped.
    avoid:
      - quickly
additional:
  - word: lightning
    pos: noun
    means: a bright flash in a storm
    examples:
      - The lightning lit up the sky.
      - Go inside if you see lightning.
    picture: <cloud-with-lightning>
  - word: soak
    pos: verb
    means: to make very wet
    examples:
      - The rain will soak your socks.
      - We soak the beans in water.
