name: The Romantic Poets
order: 4
words:
  - word: reverie
    pos: noun
    means: a pleasant daydream
    examples:
      - A knock broke her reverie.
      - The music sent him into a reverie.
    cloze: Gazing out the window, lost in a dreamy reverie, she missed the question.
    avoid:
      - rapture
      - delirium
  - word: elegy
    pos: noun
    means: a poem of sorrow for the dead
    examples:
      - Shelley wrote an elegy for Keats.
      - The elegy was read at the grave.
    cloze: The poet mourned her dead friend in a long, sorrowful elegy.
  - word: rapture
    pos: noun
    means: overwhelming joy
    examples:
      - He listened in rapture to the nightingale.
      - The reunion filled her with rapture.
    cloze: Her face shone with pure rapture at the happiest news of her life.
    avoid:
      - ardor
  - word: zephyr
    pos: noun
    means: a soft, gentle wind
    examples:
      - A zephyr stirred the blossoms.
      - Not even a zephyr rippled the lake.
    cloze: A warm zephyr blew from the west, barely moving the leaves.
  - word: bower
    pos: noun
    means: a shady shelter of branches or vines
    examples:
      - They read in a bower of roses.
      - Ivy roofed the bower.
    cloze: The lovers sat in a leafy bower formed by arching vines.
  - word: ardor
    pos: noun
    means: burning eagerness or passion
    examples:
      - He spoke of liberty with ardor.
      - Rain could not cool their ardor.
    cloze: The young rebels fought for their cause with fiery ardor.
    avoid:
      - rapture
  - word: mortality
    pos: noun
    means: the state of having to die someday
    examples:
      - Autumn reminds the poet of mortality.
      - The gods know nothing of mortality.
    cloze: His first gray hair reminded him of his own mortality, for no one lives forever.
  - word: exalt
    pos: verb
    means: to praise highly or raise in honor
    examples:
      - The Romantics exalt the imagination.
      - Hymns exalt the creator.
    cloze: Her odes exalt the humble shepherd, praising him above kings.
    avoid:
      - anoint
  - word: kindle
    pos: verb
    means: to start a fire or stir up a feeling
    examples:
      - Stories kindle a love of travel.
      - Sparks can kindle dry grass.
    cloze: We used dry twigs and one match to kindle a blaze.
  - word: bask
    pos: verb
    means: to lie enjoying warmth or attention
    examples:
      - Seals bask on the rocks.
      - Actors bask in applause.
    cloze: Lizards lie still and bask in the noon sun.
  - word: rejuvenate
    pos: verb
    means: to make young or fresh again
    examples:
      - Spring rains rejuvenate the fields.
      - Sleep will rejuvenate you.
    cloze: The spa promises to rejuvenate you so that you feel twenty years younger.
  - word: pervade
    pos: verb
    means: to spread through every part of
    examples:
      - Doubt and sorrow pervade the poem.
      - Cooking smells pervade the inn.
    cloze: The scent of lilacs began to pervade the house, reaching every room.
    avoid:
      - infuse
      - enshroud
  - word: wither
    pos: verb
    means: to dry up and fade
    examples:
      - Cut flowers soon wither.
      - Hopes wither with neglect.
    cloze: Without rain, the vines will turn brown and wither.
    avoid:
      - succumb
  - word: sublime
    pos: adjective
    means: so grand that it fills one with awe
    examples:
      - The Alps were a sublime sight.
      - The final chorus is sublime.
    cloze: The vast, thundering waterfall was sublime, filling us with awe and terror.
    avoid:
      - ethereal
      - profound
  - word: pastoral
    pos: adjective
    means: showing the peaceful life of shepherds and the countryside
    examples:
      - She paints pastoral scenes.
      - The pastoral poem praises a shepherd’s life.
    cloze: Poems about shepherds and their flocks belong to the pastoral tradition.
    avoid:
      - rustic
      - idyllic
      - verdant
  - word: ethereal
    pos: adjective
    means: so light and delicate as to seem from another world
    examples:
      - The choir had an ethereal sound.
      - An ethereal glow lit the clouds.
    cloze: The dancer seemed ethereal, too airy and delicate for this world.
    avoid:
      - spectral
      - sublime
  - word: verdant
    pos: adjective
    means: green with growing plants
    examples:
      - Cattle grazed in verdant meadows.
      - The valley is verdant in May.
    cloze: After the rains, the brown hills turned verdant with new grass.
    avoid:
      - pastoral
      - idyllic
      - bounteous
  - word: idyllic
    pos: adjective
    means: perfectly happy and peaceful
    examples:
      - They spent an idyllic summer by the lake.
      - The village looks idyllic.
    cloze: Her childhood was idyllic, without a single quarrel or care.
    avoid:
      - pastoral
      - sublime
  - word: ephemeral
    pos: adjective
    means: lasting a very short time
    examples:
      - Fame is often ephemeral.
      - Frost patterns are ephemeral.
    cloze: A rainbow is ephemeral, gone within minutes.
    avoid:
      - mercurial
  - word: rustic
    pos: adjective
    means: plain and rough in a country way
    examples:
      - We ate at a rustic inn.
      - He has rustic manners.
    cloze: The farmer built a rustic bench from logs with the bark still on.
    avoid:
      - pastoral
      - austere
additional:
  - word: tempest
    pos: noun
    means: a violent storm
    examples:
      - The tempest wrecked the fleet.
      - Trees fell in the tempest.
  - word: beckon
    pos: verb
    means: to signal someone to come
    examples:
      - The hills seem to beckon us.
      - I saw her beckon from the door.
