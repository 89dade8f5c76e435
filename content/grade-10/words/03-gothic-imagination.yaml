name: The Gothic Imagination
order: 3
words:
  - word: specter
    pos: noun
    means: a ghost, or a feared possibility
    examples:
      - A specter glided down the stairs.
      - The specter of famine hung over the land.
    cloze: A headless specter is said to rattle its chains in the tower.
    avoid:
      - apparition
  - word: foreboding
    pos: noun
    means: a feeling that something bad is coming
    examples:
      - She opened the letter with foreboding.
      - The silence filled us with foreboding.
    cloze: A sense of foreboding told him that the voyage would end in disaster.
  - word: abyss
    pos: noun
    means: a hole so deep that it seems to have no bottom
    examples:
      - The bridge swayed over an abyss.
      - He peered into the abyss.
    cloze: We dropped a stone into the black abyss and never heard it land.
  - word: crypt
    pos: noun
    means: a burial room under a church
    examples:
      - Steps led down to the crypt.
      - The bishops lie in the crypt.
    cloze: Stone coffins lined the crypt beneath the cathedral floor.
  - word: delirium
    pos: noun
    means: wild confusion of mind caused by illness
    examples:
      - In her delirium she saw spiders.
      - The delirium passed when the fever broke.
    cloze: His high fever brought on delirium, and he raved all night.
    avoid:
      - malady
  - word: moor
    pos: noun
    means: a stretch of open, wild, high land
    examples:
      - Sheep wandered on the moor.
      - Fog rolled over the moor.
    cloze: Nothing but heather grew on the windswept, treeless moor.
  - word: haunt
    pos: verb
    means: to visit as a ghost, or keep returning to the mind
    examples:
      - Two ghosts haunt the inn.
      - Her last words haunt me.
    cloze: The dead queen is said to haunt the gallery every midnight.
    avoid:
      - pervade
  - word: recoil
    pos: verb
    means: to draw back in fear or disgust
    examples:
      - They recoil at the smell.
      - The cold touch made her recoil.
    cloze: The sight of the snake made him recoil a full step backward.
  - word: writhe
    pos: verb
    means: to twist about, as in pain
    examples:
      - Eels writhe in the bucket.
      - The cramp made him writhe.
    cloze: The poison made her twist and writhe on the floor in agony.
  - word: enshroud
    pos: verb
    means: to cover and hide completely
    examples:
      - Clouds enshroud the summit.
      - Shadows enshroud the ruined chapel.
    cloze: Thick mists enshroud the castle, wrapping it until it cannot be seen.
    avoid:
      - pervade
      - obliterate
  - word: appall
    pos: verb
    means: to fill with shock and horror
    examples:
      - The prison conditions appall visitors.
      - Such cruelty should appall us.
    cloze: Photographs of the massacre will shock and appall any decent person.
    avoid:
      - unnerve
      - mortify
  - word: unnerve
    pos: verb
    means: to cause to lose courage or calm
    examples:
      - Sudden silences unnerve me.
      - The howling began to unnerve the guards.
    cloze: The boxer’s steady stare was meant to unnerve his rival and shake his confidence.
    avoid:
      - appall
      - confound
  - word: conjure
    pos: verb
    means: to call up as if by magic
    examples:
      - Witches conjure visions in the smoke.
      - Old songs conjure up my childhood.
    cloze: The magician seemed to conjure a dove out of thin air.
    avoid:
      - fabricate
  - word: macabre
    pos: adjective
    means: disturbing because it deals with death
    examples:
      - He told a macabre tale of grave robbers.
      - The bone chandelier was macabre.
    cloze: The mural showed a macabre dance of grinning skeletons.
    avoid:
      - morbid
      - grisly
      - grotesque
      - spectral
  - word: grotesque
    pos: adjective
    means: strangely ugly or twisted in shape
    examples:
      - A grotesque mask hung on the wall.
      - The fire threw grotesque shadows.
    cloze: The gargoyle had a grotesque face, with bulging eyes and a snout for a nose.
    avoid:
      - macabre
      - grisly
      - ludicrous
      - absurd
  - word: morbid
    pos: adjective
    means: having an unhealthy interest in death or disease
    examples:
      - She has a morbid love of funerals.
      - Stop such morbid thoughts.
    cloze: His morbid curiosity led him to read about fatal diseases all day.
    avoid:
      - macabre
      - grisly
  - word: dismal
    pos: adjective
    means: gloomy and without cheer
    examples:
      - We spent a dismal week indoors.
      - The marsh was a dismal place.
    cloze: Gray skies and endless drizzle made it a dismal afternoon.
    avoid:
      - wretched
      - dingy
  - word: wretched
    pos: adjective
    means: very unhappy or miserable
    examples:
      - The wretched prisoner wept.
      - Guilt made him wretched.
    cloze: Seasick, homesick and heartbroken, she had never felt so wretched.
    avoid:
      - dismal
  - word: gaunt
    pos: adjective
    means: very thin from hunger or illness
    examples:
      - A gaunt stranger begged for bread.
      - Fever had left her gaunt.
    cloze: After months of hunger, his face was gaunt, all cheekbones and hollows.
    avoid:
      - spectral
      - wretched
  - word: spectral
    pos: adjective
    means: like a ghost
    examples:
      - A spectral light hovered over the grave.
      - The birches looked spectral in the fog.
    cloze: The phantom reached out a spectral hand that passed straight through the door.
    avoid:
      - ethereal
      - macabre
      - translucent
additional:
  - word: torment
    pos: noun
    means: great suffering
    examples:
      - Jealousy was a daily torment.
      - He cried out in torment.
  - word: cryptic
    pos: adjective
    means: having a hidden meaning
    examples:
      - She left a cryptic note.
      - His cryptic warning puzzled us.
