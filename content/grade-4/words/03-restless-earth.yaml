name: Restless Earth
order: 3
words:
  - word: glacier
    pos: noun
    means: a huge mass of ice that moves very slowly
    examples:
      - The glacier carved out this valley.
      - Chunks of ice fell from the glacier into the sea.
    cloze: Like a frozen river, the glacier creeps down the valley a few inches a day.
    avoid: [avalanche]
  - word: erosion
    pos: noun
    means: the wearing away of land by water or wind
    examples:
      - Erosion made the canyon deeper.
      - Grass roots protect a hill from erosion.
    cloze: Waves carry off a little more of the cliff each year through erosion.
  - word: fossil
    pos: noun
    means: a trace of a long-ago plant or animal left in rock
    examples:
      - We found a fossil of a fern.
      - The fossil showed the shape of an ancient fish.
    cloze: Pressed into the stone was the fossil of a leaf from millions of years ago.
    avoid: [skeleton]
  - word: mineral
    pos: noun
    means: a solid, natural material that rocks are made of
    examples:
      - Quartz is a common mineral.
      - Miners dig for a mineral that holds copper.
    cloze: Diamond is the hardest mineral found in the earth.
  - word: avalanche
    pos: noun
    means: a large amount of snow sliding down a mountain
    examples:
      - An avalanche buried the road.
      - The ski trail closed because an avalanche might start.
    cloze: With a roar, the sudden avalanche swept tons of snow down the slope.
  - word: drought
    pos: noun
    means: a long time with too little rain
    examples:
      - The pond dried up in the drought.
      - Crops died during the drought.
    cloze: After ten months without rain, farmers prayed for the drought to end.
  - word: boulder
    pos: noun
    means: a very large rock
    examples:
      - A boulder blocked the trail.
      - We ate lunch on top of a boulder.
    cloze: It took a bulldozer to roll the round granite boulder off the road.
    picture: <rock>
  - word: collapse
    pos: verb
    means: to fall down or cave in suddenly
    examples:
      - Heavy snow made the roof collapse.
      - The tent will collapse without its poles.
    cloze: Pull out the bottom block, and the whole tower will collapse in a heap.
    avoid: [shatter]
  - word: evaporate
    pos: verb
    means: to turn from a liquid into a gas
    examples:
      - Puddles evaporate in the sun.
      - When drops of seawater evaporate, salt is left.
    cloze: Leave the dish in the heat, and the water will evaporate into the air.
  - word: shift
    pos: verb
    means: to move a little
    examples:
      - Sand dunes shift in the wind.
      - Please shift your chair to the left.
    cloze: I had to shift my weight from one foot to the other.
    avoid: [transport]
  - word: expand
    pos: verb
    means: to become larger
    examples:
      - Your lungs expand when you breathe in.
      - The shop will expand into the space next door.
    cloze: Blow more air into the balloon, and watch it expand to twice its size.
    avoid: [increase, develop]
  - word: shatter
    pos: verb
    means: to break suddenly into many pieces
    examples:
      - A baseball can shatter a window.
      - Icicles shatter when they hit the ground.
    cloze: If you drop that mirror, it will shatter into a hundred sharp bits.
  - word: overflow
    pos: verb
    means: to spill over the top
    examples:
      - Rivers overflow after heavy rain.
      - Stop pouring, or the cup will overflow.
    cloze: Turn off the faucet, or the full bathtub will overflow onto the floor.
  - word: deposit
    pos: verb
    means: to put down and leave in a place
    examples:
      - Rivers deposit mud along their banks.
      - Waves deposit shells on the beach.
    cloze: I will deposit my birthday money in my bank account.
    avoid: [transport]
  - word: violent
    pos: adjective
    means: having great force that can do harm
    examples:
      - A violent storm tore off the roof.
      - The violent shaking cracked the walls.
    cloze: The wind was so violent that it ripped trees from the ground.
    avoid: [dramatic, massive]
  - word: molten
    pos: adjective
    means: melted by very great heat
    examples:
      - Molten rock poured from the volcano.
      - The artist shaped the molten glass.
    cloze: Workers poured the glowing, molten iron into a mold to harden.
  - word: massive
    pos: adjective
    means: very large and heavy
    examples:
      - A massive ship filled the harbor.
      - Ten people pushed the massive door.
    cloze: The statue was so massive that three cranes were needed to lift it.
  - word: jagged
    pos: adjective
    means: having sharp, uneven points
    examples:
      - Jagged peaks poked through the clouds.
      - Do not touch the jagged lid of the can.
    cloze: The broken bottle had a sharp, jagged edge like a row of teeth.
  - word: frigid
    pos: adjective
    means: very cold
    examples:
      - Penguins dive into frigid water.
      - The frigid wind stung my cheeks.
    cloze: At forty below zero, the air was so frigid that my breath froze.
    avoid: [numb]
  - word: rapidly
    pos: adverb
    means: very fast
    examples:
      - The fire spread rapidly.
      - A hummingbird’s heart beats rapidly.
    cloze: The announcer spoke so rapidly that she said five words a second.
    avoid: [immediately]
additional:
  - word: lava
    pos: noun
    means: melted rock that comes out of a volcano
    examples:
      - Red lava flowed to the sea.
      - The lava cooled into black stone.
  - word: moist
    pos: adjective
    means: a little wet
    examples:
      - Worms like moist soil.
      - Wipe the table with a moist cloth.
