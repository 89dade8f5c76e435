name: Change and Permanence
order: 9
words:
  - word: vicissitude
    pos: noun
    means: a change of fortune, often for the worse
    examples:
      - They survived each vicissitude of war.
      - No vicissitude ended their friendship.
    cloze: Through every vicissitude, each up and down of fortune, she stayed loyal.
  - word: vestige
    pos: noun
    means: a small remaining trace
    examples:
      - The custom is a vestige of feudalism.
      - Not a vestige of doubt remains.
    cloze: One broken column is the last vestige of the temple.
  - word: harbinger
    pos: noun
    means: a sign of what is coming
    examples:
      - The layoffs were a harbinger of recession.
      - Frost is a harbinger of winter.
    cloze: The first robin is a harbinger of the spring ahead.
  - word: zenith
    pos: noun
    means: the highest point
    examples:
      - The sun neared its zenith.
      - Her fame reached its zenith.
    cloze: At its zenith, the empire was mightier than ever before or after.
  - word: nadir
    pos: noun
    means: the lowest point
    examples:
      - Morale hit its nadir.
      - That winter was the war’s nadir.
    cloze: Broke and friendless, he had sunk to the nadir of his life.
  - word: hiatus
    pos: noun
    means: a pause in activity
    examples:
      - The show is on hiatus.
      - Talks resumed after a hiatus.
    cloze: The band reunited after a five-year hiatus.
  - word: posterity
    pos: noun
    means: all future generations
    examples:
      - Posterity will judge us.
      - He wrote for posterity.
    cloze: The recordings were preserved for posterity, for listeners not yet born.
  - word: ameliorate
    pos: verb
    means: to make a bad situation better
    examples:
      - Aid can ameliorate poverty.
      - Rest may ameliorate the symptoms.
    cloze: Reformers worked to ameliorate prison conditions with better food and light.
    avoid:
      - mitigate
      - assuage
  - word: supersede
    pos: verb
    means: to take the place of something older
    examples:
      - Cars came to supersede carriages.
      - These orders supersede the last.
    cloze: The new edition will supersede the old one, making it obsolete.
    avoid:
      - abrogate
  - word: burgeon
    pos: verb
    means: to grow and flourish rapidly
    examples:
      - Towns burgeon along the railway.
      - Her talent began to burgeon.
    cloze: With gold discovered, the camp would burgeon into a city within a year.
    avoid:
      - proliferate
  - word: abate
    pos: verb
    means: to become less intense
    examples:
      - The pain will abate.
      - Public anger did not abate.
    cloze: We waited for the storm to abate and the winds to drop.
    avoid:
      - attenuate
  - word: precipitate
    pos: verb
    means: to cause to happen suddenly
    examples:
      - A rumor can precipitate a panic.
      - The arrest may precipitate a strike.
    cloze: One bank’s failure could precipitate a crash, triggering it overnight.
    avoid:
      - foment
      - presage
    sounds: p r ih s ih1 p ih t ey t
  - word: stagnate
    pos: verb
    means: to stop moving or developing
    examples:
      - Ponds stagnate in summer.
      - Minds stagnate without challenge.
    cloze: Wages continued to stagnate, neither rising nor falling for years.
  - word: efface
    pos: verb
    means: to rub out
    examples:
      - Time cannot efface the memory.
      - Tides efface our footprints.
    cloze: Centuries of rain will efface the inscription, leaving blank stone.
  - word: nascent
    pos: adjective
    means: just beginning to develop
    examples:
      - They funded the nascent industry.
      - A nascent movement took shape.
    cloze: Only weeks old, the nascent republic had no flag yet.
    avoid:
      - latent
  - word: inexorable
    pos: adjective
    means: impossible to stop
    examples:
      - Aging is inexorable.
      - The inexorable tide rose.
    cloze: Nothing could slow the glacier’s inexorable advance.
    avoid:
      - irrevocable
  - word: perennial
    pos: adjective
    means: lasting or returning year after year
    examples:
      - Parking is a perennial problem.
      - The play is a perennial favorite.
    cloze: Funding is a perennial worry, coming back every single year.
  - word: antiquated
    pos: adjective
    means: too old to be useful
    examples:
      - The wiring is antiquated.
      - They repealed antiquated laws.
    cloze: The office’s antiquated system still runs on punch cards.
  - word: fortuitous
    pos: adjective
    means: happening by chance
    examples:
      - The likeness is fortuitous.
      - A fortuitous delay saved her.
    cloze: Their meeting was entirely fortuitous, a pure accident.
  - word: irrevocable
    pos: adjective
    means: impossible to take back
    examples:
      - The gift is irrevocable.
      - He took an irrevocable step.
    cloze: Once signed, the decision is irrevocable and can never be undone.
    avoid:
      - inexorable
      - irrefutable
additional:
  - word: upheaval
    pos: noun
    means: a violent or sudden change
    examples:
      - War brought upheaval.
      - Moving caused great upheaval.
  - word: unprecedented
    pos: adjective
    means: never known before
    examples:
      - The heat was unprecedented.
      - She won an unprecedented fifth title.
