name: Legends of Britain
order: 8
words:
  - word: fealty
    pos: noun
    means: loyalty sworn to a lord
    examples:
      - The barons owed fealty to the king.
      - He broke his oath of fealty.
    cloze: Kneeling, the knight swore fealty to his new lord.
    avoid:
      - fidelity
  - word: bard
    pos: noun
    means: a poet who recites a people’s stories
    examples:
      - The bard told of ancient wars.
      - Each chief kept a bard.
    cloze: The clan’s honored bard composed verses preserving the deeds of its ancestors.
    avoid:
      - minstrel
  - word: vassal
    pos: noun
    means: someone who held land from a lord in return for service
    examples:
      - The vassal sent ten soldiers.
      - A duke could be a king’s vassal.
    cloze: In return for his land, each vassal owed his lord forty days of fighting.
    avoid:
      - courtier
  - word: relic
    pos: noun
    means: an object surviving from the past, often a holy one
    examples:
      - Pilgrims came to see the relic.
      - The helmet is a relic of the war.
    cloze: The shrine’s holiest relic was a saint’s finger bone.
  - word: minstrel
    pos: noun
    means: a traveling musician of the Middle Ages
    examples:
      - A minstrel sang for his supper.
      - The minstrel tuned his harp.
    cloze: The wandering minstrel played his lute at one fair after another.
    avoid:
      - bard
  - word: sovereign
    pos: noun
    means: a king, queen or other supreme ruler
    examples:
      - The sovereign opened Parliament.
      - They bowed to their sovereign.
    cloze: As the lawful reigning sovereign, Victoria signed every act of Parliament.
  - word: saga
    pos: noun
    means: a long story of heroic deeds or family history
    examples:
      - The saga tells of Viking voyages.
      - Her family saga fills six books.
    cloze: The Icelandic saga follows one family’s feuds through five generations.
  - word: vie
    pos: verb
    means: to compete eagerly
    examples:
      - Poets vie for the prize.
      - The brothers vie for attention.
    cloze: Twenty knights will vie with one another for the championship.
  - word: smite
    pos: verb
    means: to strike with a heavy blow
    examples:
      - He vowed to smite the giant.
      - May lightning smite the traitor!
    cloze: “I shall smite thee dead with one blow!” roared the knight.
  - word: brandish
    pos: verb
    means: to wave in a threatening way
    examples:
      - The raiders brandish their axes.
      - She likes to brandish her cane at drivers.
    cloze: The guards brandish their swords overhead, waving them to scare the crowd.
  - word: anoint
    pos: verb
    means: to put oil on in a holy ceremony
    examples:
      - Priests anoint the sick.
      - They gathered to anoint the queen.
    cloze: The archbishop will anoint the new king’s head with holy oil.
  - word: absolve
    pos: verb
    means: to free from guilt or blame
    examples:
      - The report may absolve the driver.
      - Ignorance does not absolve you.
    cloze: The priest agreed to absolve the dying man of his sins.
    avoid:
      - purge
  - word: succumb
    pos: verb
    means: to give way to something stronger
    examples:
      - Many succumb to the fever.
      - Even heroes succumb to flattery.
    cloze: I tried to resist the cake but knew I would succumb to temptation.
    avoid:
      - capitulate
  - word: dauntless
    pos: adjective
    means: impossible to frighten or discourage
    examples:
      - The dauntless girl faced the dragon.
      - Their dauntless leader pressed on.
    cloze: Three shipwrecks could not scare the dauntless explorer from sailing again.
    avoid:
      - valorous
  - word: chivalrous
    pos: adjective
    means: honorable and courteous, like an ideal knight
    examples:
      - The chivalrous victor spared his foe.
      - Offering his coat was chivalrous.
    cloze: In a chivalrous gesture worthy of a knight, he handed back his opponent’s dropped sword.
    avoid:
      - valorous
      - virtuous
      - genteel
  - word: grisly
    pos: adjective
    means: horribly bloody or shocking
    examples:
      - The hunters made a grisly discovery.
      - Spare us the grisly details.
    cloze: The monster left a grisly trail of blood and torn limbs.
    avoid:
      - macabre
      - grotesque
      - morbid
  - word: venerable
    pos: adjective
    means: respected because of age or wisdom
    examples:
      - The venerable abbot spoke last.
      - It is a venerable institution.
    cloze: All rose in respect for the wise and venerable judge, now ninety years old.
  - word: errant
    pos: adjective
    means: wandering, or straying from the right course
    examples:
      - The errant knight sought adventure.
      - She fetched the errant sheep.
    cloze: One errant arrow strayed far from the target and hit a tent.
  - word: virtuous
    pos: adjective
    means: morally good
    examples:
      - She led a virtuous life.
      - Only a virtuous knight could succeed.
    cloze: Honest, just and kind, he was the most virtuous man in the kingdom.
    avoid:
      - pious
      - chivalrous
      - benign
  - word: archaic
    pos: adjective
    means: belonging to an earlier time and no longer in use
    examples:
      - The law is archaic.
      - The poem uses archaic spelling.
    cloze: Words such as “thee” and “forsooth” are now archaic.
additional:
  - word: talisman
    pos: noun
    means: an object believed to bring protection
    examples:
      - She wore a talisman into battle.
      - The ring was his talisman.
  - word: redeem
    pos: verb
    means: to make up for faults, or to save
    examples:
      - He fought to redeem his name.
      - One fine scene cannot redeem the play.
