name: Setting the Scene
order: 8
words:
  - word: aroma
    pos: noun
    means: a pleasant smell
    examples:
      - The aroma of coffee woke me.
      - Herbs give soup its aroma.
    cloze: We sniffed the delicious aroma of baking bread.
  - word: silhouette
    pos: noun
    means: a dark shape seen against light
    examples:
      - A silhouette appeared on the curtain.
      - The tower’s silhouette stood against the sunset.
    cloze: With the light behind him, I could see only his black silhouette.
  - word: horizon
    pos: noun
    means: the line where land or sea meets the sky
    examples:
      - The sun sank below the horizon.
      - Mountains lined the horizon.
    cloze: A ship appeared on the horizon, where the ocean meets the sky.
  - word: clamor
    pos: noun
    means: loud, confused noise
    examples:
      - The clamor of gulls woke us.
      - A clamor rose from the crowd.
    cloze: I could not hear over the clamor of shouting voices and banging pots.
  - word: dusk
    pos: noun
    means: the time just before night
    examples:
      - Bats come out at dusk.
      - The sky turned purple at dusk.
    cloze: The streetlights come on at dusk, just after sunset.
  - word: thicket
    pos: noun
    means: a dense patch of bushes
    examples:
      - A deer hid in the thicket.
      - We hacked through a thicket.
    cloze: The rabbit vanished into a tangled thicket of thorny shrubs.
  - word: texture
    pos: noun
    means: the way a surface feels
    examples:
      - Silk has a smooth texture.
      - I dislike the texture of oatmeal.
    cloze: Run your fingers over the bark to feel its rough texture.
  - word: glisten
    pos: verb
    means: to shine as if wet
    examples:
      - Her eyes glisten with tears.
      - Wet streets glisten at night.
    cloze: Dewdrops sparkle and glisten in the morning sun.
  - word: loom
    pos: verb
    means: to appear large and threatening
    examples:
      - Cliffs loom over the village.
      - Storm clouds loom ahead.
    cloze: Huge icebergs loom out of the fog, towering over the ship.
  - word: linger
    pos: verb
    means: to stay longer than expected
    examples:
      - Cooking smells linger for hours.
      - We like to linger after dinner.
    cloze: Unwilling to leave, a few guests linger long after the party ends.
    avoid:
      - saunter
  - word: murmur
    pos: verb
    means: to speak in a low, soft voice
    examples:
      - People murmur in the library.
      - I heard him murmur in his sleep.
    cloze: She leaned close to murmur a few soft words to the baby.
    avoid:
      - confide
  - word: saunter
    pos: verb
    means: to walk in a slow, relaxed way
    examples:
      - Tourists saunter along the pier.
      - Cats saunter in when they please.
    cloze: In no hurry, he would saunter down the street with his hands in his pockets.
  - word: quiver
    pos: verb
    means: to shake slightly
    examples:
      - Leaves quiver in the breeze.
      - Fear made her voice quiver.
    cloze: His lower lip began to quiver as he tried not to cry.
  - word: serene
    pos: adjective
    means: calm and peaceful
    examples:
      - The lake was serene at dawn.
      - She gave a serene smile.
    cloze: Untroubled by the noise, the monk’s face stayed peaceful and serene.
    avoid:
      - content
      - neutral
      - stable
  - word: desolate
    pos: adjective
    means: empty and lonely
    examples:
      - The moon is a desolate place.
      - We crossed a desolate plain.
    cloze: No house, tree, or living thing broke the bleak, desolate landscape.
    avoid:
      - arid
  - word: radiant
    pos: adjective
    means: shining brightly
    examples:
      - The radiant sun warmed us.
      - She looked radiant with joy.
    cloze: The winner’s radiant smile seemed to light up the room.
  - word: murky
    pos: adjective
    means: dark and hard to see through
    examples:
      - Catfish live in murky ponds.
      - The cellar was murky.
    cloze: We could not see the bottom through the muddy, murky water.
    avoid:
      - turbulent
  - word: quaint
    pos: adjective
    means: charming in an old-fashioned way
    examples:
      - We stayed at a quaint inn.
      - The town keeps its quaint customs.
    cloze: Tourists adore the quaint village, with its charming old cottages.
    avoid:
      - serene
  - word: shrill
    pos: adjective
    means: high and sharp in sound
    examples:
      - A shrill scream rang out.
      - The kettle gave a shrill cry.
    cloze: The whistle’s high, shrill note hurt my ears.
  - word: faintly
    pos: adverb
    means: in a way that is barely noticeable
    examples:
      - A star glowed faintly.
      - The room smelled faintly of smoke.
    cloze: The distant bell rang so faintly that I could barely hear it.
additional:
  - word: corridor
    pos: noun
    means: a long hallway
    examples:
      - Doors lined the corridor.
      - Footsteps echoed down the corridor.
  - word: scurry
    pos: verb
    means: to run with short, quick steps
    examples:
      - Mice scurry under the floor.
      - Shoppers scurry out of the rain.
