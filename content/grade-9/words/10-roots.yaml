name: 'Roots: path, chron, morph, log, gen'
order: 10
words:
  - word: apathy
    pos: noun
    means: a lack of interest or feeling
    examples:
      - Apathy kept the students silent.
      - He shrugged with apathy.
    cloze: Turnout was low because of voter apathy; people simply did not care.
  - word: chronicle
    pos: noun
    means: a record of events in time order
    examples:
      - The chronicle covers six reigns.
      - She kept a chronicle of the siege.
    cloze: Year by year, the monks entered each battle and famine in their chronicle.
  - word: genealogy
    pos: noun
    means: the study or record of family history
    examples:
      - Genealogy led her to a lost cousin.
      - The book opens with a genealogy.
    cloze: His hobby is genealogy, so he searches birth records to fill in family trees.
    avoid:
      - lineage
  - word: epilogue
    pos: noun
    means: a closing section of a book or play
    examples:
      - The epilogue ties up loose ends.
      - An actor spoke the epilogue.
    cloze: After the last chapter, a short epilogue shows the characters twenty years later.
  - word: genesis
    pos: noun
    means: the beginning of something
    examples:
      - She described the genesis of her idea.
      - The war had its genesis in a rumor.
    cloze: The novel had its genesis in a dream, from which the whole project grew.
  - word: ideology
    pos: noun
    means: a system of political or social beliefs
    examples:
      - The party’s ideology shifted.
      - Facts mattered less than ideology.
    cloze: Communism is one political ideology, a whole system of beliefs about society.
  - word: anachronism
    pos: noun
    means: something placed in the wrong period of time
    examples:
      - The film’s zipper is an anachronism.
      - Historians spotted an anachronism.
    cloze: A wristwatch in a play about ancient Rome is a glaring anachronism.
  - word: engender
    pos: verb
    means: to give rise to a feeling or condition
    examples:
      - Secrets engender suspicion.
      - The reform engendered hope.
    cloze: Fair dealing tends to engender trust, producing it where none existed.
    avoid:
      - incite
      - regenerate
  - word: regenerate
    pos: verb
    means: to grow back
    examples:
      - Forests regenerate after fires.
      - The tissue slowly regenerated.
    cloze: A salamander can regenerate a lost leg, growing a new one.
    sounds: r iy jh eh1 n er ey t
  - word: empathize
    pos: verb
    means: to understand and share another’s feelings
    examples:
      - Novels help us empathize.
      - He empathized with the loser.
    cloze: Having been a new student myself, I can empathize with you and feel what you feel.
  - word: morph
    pos: verb
    means: to change smoothly into another form
    examples:
      - Clouds morph into animals.
      - The joke morphed into a legend.
    cloze: On the screen, we watched the caterpillar morph into a beautiful butterfly.
  - word: eulogize
    pos: verb
    means: to praise highly, especially after death
    examples:
      - Friends gathered to eulogize her.
      - The poet eulogized the fallen.
    cloze: At the funeral, his daughter rose to eulogize him in a speech of praise.
    avoid:
      - revere
      - lament
  - word: degenerate
    pos: verb
    means: to become worse
    examples:
      - Unused muscles degenerate.
      - The game degenerated into a fight.
    cloze: Polite debates can degenerate into ugly brawls, going from bad to worse.
    avoid:
      - morph
      - wane
      - languish
    sounds: d ih jh eh1 n er ey t
  - word: chronological
    pos: adjective
    means: arranged in order of time
    examples:
      - The memoir is not chronological.
      - She made a chronological list.
    cloze: Put the events in chronological order, from earliest to latest.
  - word: amorphous
    pos: adjective
    means: having no clear shape
    examples:
      - An amorphous shadow loomed.
      - His plans were still amorphous.
    cloze: The melted candle was just an amorphous lump with no shape at all.
  - word: congenial
    pos: adjective
    means: pleasant because suited to one’s tastes
    examples:
      - She found the work congenial.
      - He is a congenial companion.
    cloze: Among people who shared all her tastes, she at last found congenial company.
    avoid:
      - cordial
      - homogeneous
  - word: analogous
    pos: adjective
    means: alike in a way that allows comparison
    examples:
      - The two cases are analogous.
      - Memory is analogous to a library.
    cloze: A fish’s gills are analogous to our lungs, since they do a similar job.
  - word: generic
    pos: adjective
    means: not special or particular to one thing
    examples:
      - The card had a generic message.
      - The villain feels generic.
    cloze: The letter was so generic that it could have been sent to anyone at all.
    avoid:
      - universal
  - word: pathetic
    pos: adjective
    means: causing pity
    examples:
      - The kitten gave a pathetic cry.
      - The ruined king is a pathetic figure.
    cloze: The starving, shivering dog was a pathetic sight that stirred everyone’s pity.
    avoid:
      - woeful
      - forlorn
      - grievous
  - word: homogeneous
    pos: adjective
    means: the same all the way through
    examples:
      - The village was fairly homogeneous.
      - The rock has a homogeneous texture.
    cloze: Stir until the mixture is homogeneous, exactly the same in every part.
additional:
  - word: progeny
    pos: noun
    means: children or descendants
    examples:
      - The king’s progeny ruled for centuries.
      - The mare’s progeny won many races.
  - word: generalize
    pos: verb
    means: to draw a broad rule from particular cases
    examples:
      - Do not generalize from one example.
      - She generalized too quickly.
allow: [chron]
