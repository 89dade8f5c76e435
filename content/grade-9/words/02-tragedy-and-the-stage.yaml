name: Tragedy and the Stage
order: 2
words:
  - word: soliloquy
    pos: noun
    means: a speech in which a character alone speaks thoughts aloud
    examples:
      - His soliloquy reveals the plot to us.
      - She weighs her choice in a soliloquy.
    cloze: Alone onstage in the third act, the prince thinks aloud in a famous soliloquy.
  - word: feud
    pos: noun
    means: a long, bitter quarrel between groups
    examples:
      - The feud began over a well.
      - A wedding ended the families’ feud.
    cloze: The two clans kept up their feud for generations, trading raid for raid.
  - word: prologue
    pos: noun
    means: an opening section of a play or book
    examples:
      - The prologue sets the scene.
      - A short prologue precedes chapter one.
    cloze: Before the first act begins, an actor steps out to speak the prologue.
    avoid:
      - synopsis
  - word: downfall
    pos: noun
    means: a sudden loss of power or position
    examples:
      - Greed caused the minister’s downfall.
      - The play traces a king’s downfall.
    cloze: One bribe brought about her downfall, taking her from palace to prison.
  - word: hubris
    pos: noun
    means: pride so great that it leads to ruin
    examples:
      - It was hubris to challenge the gods.
      - His hubris blinded him to danger.
    cloze: Boasting that he was greater than Zeus, the king showed the fatal pride called hubris.
    avoid:
      - folly
  - word: adversity
    pos: noun
    means: a long spell of hardship
    examples:
      - She stayed cheerful in adversity.
      - Adversity drew the family together.
    cloze: Years of poverty and illness taught him to persevere in the face of adversity.
    avoid:
      - calamity
      - oppression
  - word: calamity
    pos: noun
    means: an event that causes great harm
    examples:
      - The flood was a calamity for farmers.
      - One calamity followed another.
    cloze: The earthquake was the worst natural calamity ever to strike the island.
    avoid:
      - adversity
  - word: lament
    pos: verb
    means: to express deep sorrow about
    examples:
      - The women lament the fallen.
      - He lamented his wasted youth.
    cloze: With wails and torn clothing, the mourners lament the death of their queen.
  - word: beseech
    pos: verb
    means: to beg urgently
    examples:
      - I beseech you to reconsider.
      - They beseeched the gods for rain.
    cloze: “Have pity, I beseech you!” cried the prisoner, begging for his life.
    avoid:
      - implore
      - entreat
  - word: chide
    pos: verb
    means: to scold mildly
    examples:
      - Her aunts chide her for slouching.
      - He chided himself for forgetting.
    cloze: Grandmother would gently chide us for coming late, wagging one finger.
    avoid:
      - admonish
      - deride
      - denounce
  - word: conspire
    pos: verb
    means: to plan something harmful together in secret
    examples:
      - The nobles conspire against the king.
      - They conspired to fix the election.
    cloze: The senators meet secretly at night to conspire with one another against Caesar.
  - word: doom
    pos: verb
    means: to make certain to fail or suffer
    examples:
      - One error could doom the voyage.
      - The curse doomed the whole family.
    cloze: A single leak would doom the crew to certain death.
  - word: forsake
    pos: verb
    means: to leave or give up completely
    examples:
      - Do not forsake your friends.
      - She forsook wealth for a quiet life.
    cloze: He promised never to forsake his family, yet he walked out and left them penniless.
    avoid:
      - shun
      - estrange
      - ostracize
      - uproot
  - word: impetuous
    pos: adjective
    means: acting quickly without thought
    examples:
      - The impetuous youth drew his sword.
      - She regretted her impetuous promise.
    cloze: Never pausing to think, the impetuous prince proposed five minutes after they met.
    avoid:
      - naive
  - word: fickle
    pos: adjective
    means: often changing in loyalty or liking
    examples:
      - Fortune is fickle.
      - Fickle fans soon found a new star.
    cloze: The fickle crowd cheered him on Monday, booed him on Tuesday, and cheered again on Friday.
  - word: woeful
    pos: adjective
    means: full of sorrow
    examples:
      - He told a woeful tale.
      - The dog gave a woeful howl.
    cloze: Her woeful story of loss after loss left every listener in tears.
    avoid:
      - forlorn
      - grievous
      - pathetic
      - wistful
      - distraught
      - eloquent
      - lyrical
  - word: fateful
    pos: adjective
    means: having important and often terrible results
    examples:
      - On that fateful day, the ship sailed.
      - She made a fateful choice.
    cloze: Nobody guessed that the driver’s fateful wrong turn would change the course of history.
  - word: distraught
    pos: adjective
    means: too upset to think clearly
    examples:
      - The distraught owner searched all night.
      - He was distraught at the news.
    cloze: Sobbing and frantic with worry, the distraught father searched for his missing child.
    avoid:
      - forlorn
      - woeful
  - word: irate
    pos: adjective
    means: very angry
    examples:
      - An irate customer demanded a refund.
      - The ruling made the coach irate.
    cloze: Red with fury at being overcharged, the irate guest pounded on the desk.
    avoid:
      - distraught
  - word: grievous
    pos: adjective
    means: very serious and causing great pain
    examples:
      - He suffered a grievous injury.
      - Her death was a grievous loss.
    cloze: The spear dealt a grievous wound, too deep and painful ever to heal.
    avoid:
      - woeful
      - colossal
      - fateful
additional:
  - word: pathos
    pos: noun
    means: a quality that stirs pity
    examples:
      - The farewell scene is full of pathos.
      - The empty cradle adds pathos.
  - word: mar
    pos: verb
    means: to spoil part of something
    examples:
      - Scratches mar the table.
      - A quarrel marred the feast.
allow: [beseeched]
