name: Land, Sea and Sky
order: 4
words:
  - word: worm
    pos: noun
    means: a small, soft animal with no legs that lives in dirt
    examples:
      - A worm wiggled in the mud.
      - I found a worm when I dug in the garden.
    cloze: The robin pulled one long, pink worm out of the dirt.
    picture: <worm>
    avoid: [snake]
  - word: mountain
    pos: noun
    means: a very high hill
    examples:
      - There is snow on top of the mountain.
      - It took all day to climb the mountain.
    cloze: We hiked up and up to the snowy peak of the mountain.
    picture: <mountain>
    avoid: [volcano, rock, island]
  - word: island
    pos: noun
    means: land with water all around it
    examples:
      - We took a boat to the island.
      - One palm tree grows on the little island.
    cloze: The sea is on every side of this island, so the people who live here need boats.
    picture: <desert-island>
  - word: volcano
    pos: noun
    means: a mountain that can shoot out hot, melted rock
    examples:
      - Smoke rose from the volcano.
      - The volcano covered the land with ash.
    cloze: Hot red lava poured out of the volcano.
    picture: <volcano>
  - word: cactus
    pos: noun
    means: a desert plant with sharp spines
    examples:
      - A cactus needs very little water.
      - Ouch! The cactus poked my finger.
    cloze: The prickly green cactus grows in the desert.
    picture: <cactus>
  - word: shell
    pos: noun
    means: the hard cover of a snail or clam
    examples:
      - I found a pink shell on the beach.
      - The clam shut its shell.
    cloze: A snail hides inside the hard shell on its back.
    picture: <spiral-shell>
  - word: wave
    pos: noun
    means: water that rises up and rolls along the sea
    examples:
      - A wave knocked down my sand castle.
      - The boat went up and over the wave.
    cloze: One big wave of water rolled in and splashed on the beach.
    picture: <water-wave>
  - word: rock
    pos: noun
    means: a hard piece of stone
    examples:
      - I sat on a big gray rock.
      - The rock sank to the bottom of the pond.
    cloze: A pebble is just one small, smooth rock.
    picture: <rock>
  - word: crab
    pos: noun
    means: a sea animal with a hard shell and two claws
    examples:
      - A crab dug a hole in the sand.
      - The crab held its food in one claw.
    cloze: The crab ran sideways on the beach and pinched my toe.
    picture: <crab>
  - word: spider
    pos: noun
    means: a small animal with eight legs that spins silk
    examples:
      - A spider hung from a thread.
      - The spider caught a fly.
    cloze: The little spider spun a sticky web.
    picture: <spider>
  - word: feather
    pos: noun
    means: one of the soft, light things that cover a bird
    examples:
      - I found a blue feather under the tree.
      - The feather tickled my nose.
    cloze: One soft feather fell from the bird’s wing.
    picture: <feather>
  - word: nest
    pos: noun
    means: a home that a bird makes for its eggs
    examples:
      - Three chicks sit in the nest.
      - The nest is made of grass and mud.
    cloze: The robin laid her eggs in the nest that she made from twigs.
    picture: <nest-with-eggs>
  - word: mushroom
    pos: noun
    means: a living thing with a stem and a round cap
    examples:
      - A mushroom grew on the wet log.
      - Never eat a mushroom that you find outside.
    cloze: After the rain, one spotted mushroom with a round cap popped up on the lawn.
    picture: <mushroom>
  - word: melt
    pos: verb
    means: to turn soft and runny from heat
    examples:
      - Ice pops melt on a hot day.
      - The cheese will melt on the pizza.
    cloze: The warm sun makes the snow melt into puddles.
  - word: float
    pos: verb
    means: to stay on top of water
    examples:
      - My toy ducks float in the tub.
      - I can float on my back in the pool.
    cloze: Stones sink in water, but corks float.
    avoid: [surf]
  - word: blow
    pos: verb
    means: to push air out
    examples:
      - I blow on my soup to cool it.
      - The wind will blow the leaves away.
    cloze: Take a big breath and blow out the candles.
  - word: deep
    pos: adjective
    means: going a long way down
    examples:
      - The dog dug a deep hole.
      - Whales dive in the deep sea.
    cloze: The pool is so deep that my feet cannot touch the bottom.
  - word: dry
    pos: adjective
    means: not wet
    examples:
      - My raincoat keeps me dry.
      - The desert is hot and dry.
    cloze: Hang the wet towel in the sun until it is dry.
  - word: across
    pos: preposition
    means: from one side to the other
    examples:
      - We swam across the pool.
      - A bridge goes across the river.
    cloze: Look both ways, then walk across the street to the other side.
    avoid: [through, along]
  - word: along
    pos: preposition
    means: following the side or line of
    examples:
      - Flowers grow along the fence.
      - We walked along the beach.
    cloze: We followed the river for miles, walking along its edge.
    avoid: [around, through]
additional:
  - word: pond
    pos: noun
    means: a small lake
    examples:
      - Ducks swim in the pond.
      - A frog jumped into the pond.
  - word: shine
    pos: verb
    means: to give off light
    examples:
      - The stars shine at night.
      - Shine the flashlight under the bed.
  - word: bright
    pos: adjective
    means: giving a lot of light
    examples:
      - The bright sun hurts my eyes.
      - This lamp is bright enough to read by.
