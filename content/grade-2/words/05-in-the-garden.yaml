name: In the Garden
order: 5
words:
  - word: seed
    pos: noun
    means: a small thing that a new plant grows from
    examples:
      - I planted a bean seed.
      - The bird ate a seed.
    cloze: I spit out a little black watermelon seed.
  - word: root
    pos: noun
    means: the part of a plant under the ground
    examples:
      - A carrot is a root.
      - I tripped on a tree root.
    cloze: A plant drinks through its long root deep underground.
  - word: stem
    pos: noun
    means: the thin part that holds up a flower
    examples:
      - The rose has a long stem.
      - Leaves grow from the stem.
    cloze: The tulip stands tall on its straight green stem.
  - word: soil
    pos: noun
    means: the dirt that plants grow in
    examples:
      - Worms live in the soil.
      - Water the dry soil.
    cloze: Fill the flowerpot with rich, dark soil.
  - word: petal
    pos: noun
    means: one colored part of a flower
    examples:
      - A pink petal fell off.
      - Each petal feels soft.
    cloze: I pulled one white petal off the daisy.
  - word: weed
    pos: noun
    means: a plant that grows where it is not wanted
    examples:
      - A weed grew in the path.
      - Pull that weed out.
    cloze: We did not plant that pesky weed, so we yanked it out.
    avoid:
      - vine
  - word: vine
    pos: noun
    means: a long plant that climbs or creeps
    examples:
      - A vine covers the fence.
      - Pumpkins grow on a vine.
    cloze: Grapes hang from a long, twisting vine.
    avoid:
      - stem
  - word: bloom
    pos: verb
    means: to open into flowers
    examples:
      - Roses bloom in June.
      - The cherry trees will bloom soon.
    cloze: The buds will open and bloom into red flowers.
    avoid:
      - sprout
  - word: sprout
    pos: verb
    means: to start to grow
    examples:
      - Beans sprout in a few days.
      - New leaves sprout in spring.
    cloze: Water the seeds, and tiny shoots will sprout.
    avoid:
      - bloom
    picture: <seedling>
  - word: scatter
    pos: verb
    means: to send things all over the place
    examples:
      - We scatter corn for the hens.
      - Marbles scatter when dropped.
    cloze: The wind will scatter my papers all over the yard.
    avoid:
      - sprinkle
      - toss
  - word: bury
    pos: verb
    means: to put in the ground and cover
    examples:
      - Dogs bury bones.
      - Squirrels bury acorns.
    cloze: The pirates dug a hole to bury their gold.
    sounds: b eh r iy
  - word: trim
    pos: verb
    means: to cut a little off
    examples:
      - We trim the hedge.
      - I trim my nails.
    cloze: The barber will trim just the ends of my hair.
  - word: wilt
    pos: verb
    means: to droop and go limp
    examples:
      - Cut flowers soon wilt.
      - Plants wilt in the heat.
    cloze: Without water, the daisies will droop and wilt.
  - word: collect
    pos: verb
    means: to find and save many of one thing
    examples:
      - I collect shells.
      - We collect eggs each morning.
    cloze: My hobby is to collect stamps from many lands.
    avoid:
      - gather
  - word: rotten
    pos: adjective
    means: old and gone bad
    examples:
      - The rotten egg smelled awful.
      - The rotten log fell apart.
    cloze: The old apple was brown, mushy and rotten.
  - word: smooth
    pos: adjective
    means: even, with no bumps
    examples:
      - Glass feels smooth.
      - I found a smooth stone.
    cloze: Sand the wood until it feels as smooth as silk.
  - word: thick
    pos: adjective
    means: big from one side to the other, not thin
    examples:
      - The tree has a thick trunk.
      - I wore thick socks.
    cloze: That book has so many pages that it is four inches thick.
    avoid:
      - wide
  - word: thorny
    pos: adjective
    means: covered with sharp points
    examples:
      - A thorny branch tore my shirt.
      - Blackberry bushes are thorny.
    cloze: I pricked my finger on the thorny rose bush.
  - word: alive
    pos: adjective
    means: not dead
    examples:
      - The old tree is still alive.
      - Water keeps plants alive.
    cloze: The bug is not dead; it is alive.
    avoid:
      - healthy
      - active
  - word: gently
    pos: adverb
    means: in a soft, careful way
    examples:
      - Pet the kitten gently.
      - The boat rocked gently.
    cloze: Set the egg down gently so it does not crack.
additional:
  - word: shovel
    pos: noun
    means: a tool for digging
    examples:
      - I dug with a shovel.
      - Lift the snow with a shovel.
    picture: <shovel>
  - word: tangled
    pos: adjective
    means: twisted into knots
    examples:
      - My hair is tangled.
      - The kite string got tangled.
