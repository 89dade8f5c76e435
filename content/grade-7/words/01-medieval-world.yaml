name: The Medieval World
order: 1
words:
  - word: peasant
    pos: noun
    means: a poor farmer of low rank
    examples:
      - The peasant plowed land that belonged to a lord.
      - A bad harvest could leave a peasant starving.
    cloze: Born in a mud hut, the peasant spent his life hoeing the baron’s fields.
  - word: monastery
    pos: noun
    means: a place where monks live and pray
    examples:
      - Bells woke the monastery for prayers.
      - Monks copied books in the monastery.
    cloze: Forty monks lived in silence at the monastery.
  - word: pilgrimage
    pos: noun
    means: a journey to a holy place
    examples:
      - She made a pilgrimage to Mecca.
      - Their pilgrimage ended at a saint’s tomb.
    cloze: Thousands of believers walk to the shrine on their yearly pilgrimage.
  - word: chivalry
    pos: noun
    means: the knights’ code of honor and courtesy
    examples:
      - Chivalry required a knight to protect the weak.
      - He showed chivalry by sparing his fallen rival.
    cloze: Knights swore to be brave, fair and courteous under the code of chivalry.
  - word: plague
    pos: noun
    means: a deadly disease that spreads fast
    examples:
      - The plague emptied whole villages.
      - Ships were kept offshore for fear of plague.
    cloze: Carried by fleas, the plague killed millions of people in Europe.
  - word: guild
    pos: noun
    means: a group of people in one trade who set its rules
    examples:
      - The bakers’ guild fixed the price of bread.
      - She joined a guild of goldsmiths.
    cloze: No weaver could sell cloth without paying dues to the weavers’ guild.
  - word: fortress
    pos: noun
    means: a large building made strong against attack
    examples:
      - The fortress guarded the mountain pass.
      - Archers lined the walls of the fortress.
    cloze: Cannonballs bounced off the thick stone towers of the fortress.
  - word: besiege
    pos: verb
    means: to surround a place with troops until it gives up
    examples:
      - The army came to besiege the city.
      - It took months to besiege a castle into surrender.
    cloze: The general chose to besiege the town, camping around its walls until its food ran out.
  - word: pledge
    pos: verb
    means: to make a serious promise
    examples:
      - Knights pledge loyalty to their queen.
      - We pledge to repay every coin.
    cloze: With hands on their hearts, the recruits pledge that they will keep their word.
    avoid:
      - decree
  - word: decree
    pos: verb
    means: to give an official order
    examples:
      - The queen may decree a new tax.
      - Judges can decree that land be returned.
    cloze: With one signed order, the emperor could decree that every shop must close.
    avoid:
      - pledge
  - word: wield
    pos: verb
    means: to hold and use a weapon, tool or power
    examples:
      - It took two hands to wield the ax.
      - Nobles could wield great power.
    cloze: The sword was too heavy for the boy to wield in battle.
  - word: bestow
    pos: verb
    means: to give as a gift or honor
    examples:
      - The king will bestow land on his champion.
      - Colleges bestow honors on great scholars.
    cloze: The queen will bestow a medal upon the rescuer.
  - word: exile
    pos: verb
    means: to force someone to leave their country
    examples:
      - The ruler threatened to exile his critics.
      - They voted to exile the traitor for life.
    cloze: The king chose to exile his brother to France, never to return home.
    avoid:
      - maroon
      - eject
  - word: forge
    pos: verb
    means: to shape metal by heating and hammering
    examples:
      - Smiths forge nails from hot iron.
      - It took a week to forge the blade.
    cloze: The blacksmith heated the iron to forge a horseshoe.
  - word: feudal
    pos: adjective
    means: of a system in which lords traded land for service
    examples:
      - A feudal lord demanded soldiers from his nobles.
      - Feudal duties tied farmers to the land.
    cloze: Under the feudal system, knights received land in return for fighting.
    avoid:
      - hereditary
  - word: devout
    pos: adjective
    means: deeply religious
    examples:
      - The devout woman prayed at dawn.
      - Devout travelers knelt at the shrine.
    cloze: Her devout uncle never missed a prayer or a holy fast.
    avoid:
      - steadfast
  - word: lavish
    pos: adjective
    means: very rich, costly and plentiful
    examples:
      - The duke gave a lavish feast.
      - Lavish decorations covered every wall.
    cloze: No expense was spared on the lavish wedding, with its twenty courses and gold plates.
  - word: meager
    pos: adjective
    means: too small in amount
    examples:
      - They survived on a meager harvest.
      - His meager pay barely covered rent.
    cloze: One crust and a spoonful of beans made a meager supper.
  - word: hereditary
    pos: adjective
    means: passed down from parent to child
    examples:
      - The title of duke was hereditary.
      - Some illnesses are hereditary.
    cloze: The crown was hereditary, passing from father to son.
    avoid:
      - feudal
  - word: solemnly
    pos: adverb
    means: in a very serious and formal way
    examples:
      - She solemnly took the oath.
      - The guards marched solemnly behind the coffin.
    cloze: The funeral bell tolled solemnly as the mourners bowed their heads.
additional:
  - word: heir
    pos: noun
    means: a person who receives property or a title when another dies
    examples:
      - The princess was heir to the throne.
      - He left the farm to his only heir.
  - word: regal
    pos: adjective
    means: fit for a king or queen
    examples:
      - She wore a regal purple robe.
      - He greeted the crowd with a regal wave.
