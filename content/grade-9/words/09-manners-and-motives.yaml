name: Manners and Motives
order: 9
words:
  - word: etiquette
    pos: noun
    means: the rules of polite behavior
    examples:
      - Court etiquette required a bow.
      - Etiquette varies between cultures.
    cloze: According to dining etiquette, nobody lifts a fork before the host does.
  - word: disdain
    pos: noun
    means: the feeling that something is beneath one
    examples:
      - She eyed the gift with disdain.
      - He has a disdain for gossip.
    cloze: Curling his lip in disdain, the count looked down on the peasants.
  - word: avarice
    pos: noun
    means: extreme greed for wealth
    examples:
      - Avarice kept him counting coins.
      - The tale punishes avarice.
    cloze: No amount of gold could satisfy the miser’s avarice.
  - word: pretense
    pos: noun
    means: a false show
    examples:
      - Her illness was a pretense.
      - He dropped all pretense of calm.
    cloze: Their friendship was a mere pretense, an act kept up for the cameras.
  - word: rapport
    pos: noun
    means: an easy understanding between people
    examples:
      - The actors have a natural rapport.
      - She built rapport with her patients.
    cloze: The tutor quickly established a friendly rapport with the boy, and they talked with ease.
    avoid:
      - kinship
  - word: demeanor
    pos: noun
    means: the way a person looks and behaves
    examples:
      - His demeanor was grave.
      - Her cheerful demeanor hid her worry.
    cloze: Her calm demeanor showed in her steady voice and relaxed posture.
  - word: folly
    pos: noun
    means: a lack of good sense
    examples:
      - He saw the folly of his plan.
      - Comedy mocks human folly.
    cloze: It was sheer folly, plain foolishness, to cross the desert without water.
    avoid:
      - hubris
  - word: feign
    pos: verb
    means: to pretend to have or feel
    examples:
      - Some animals feign death.
      - She feigned surprise.
    cloze: To skip the exam, he decided to feign illness with a fake cough.
  - word: cajole
    pos: verb
    means: to coax with flattery
    examples:
      - They cajole him into singing.
      - She cajoled a loan from her uncle.
    cloze: With compliments and sweet talk, we managed to cajole the cook into giving us seconds.
    avoid:
      - beguile
      - coerce
  - word: squander
    pos: verb
    means: to waste foolishly
    examples:
      - Do not squander this chance.
      - He squandered his wages.
    cloze: It took the heir one year to squander his fortune on parties and bets.
  - word: deride
    pos: verb
    means: to mock with scorn
    examples:
      - Rivals deride her ideas.
      - The play was derided as childish.
    cloze: Critics used to deride the invention, laughing and jeering at it.
    avoid:
      - denounce
  - word: condone
    pos: verb
    means: to accept wrong behavior as allowable
    examples:
      - We do not condone cheating.
      - His silence condoned the cruelty.
    cloze: By looking the other way, coaches condone bullying and signal that it is acceptable.
  - word: relent
    pos: verb
    means: to give in after refusing
    examples:
      - The king will not relent.
      - At last the storm relented.
    cloze: After saying no all week, Father began to relent and finally let us go.
  - word: indulge
    pos: verb
    means: to allow someone a pleasure or wish
    examples:
      - They indulge their only child.
      - She indulged her love of maps.
    cloze: Doting grandparents indulge his every whim, buying whatever he wants.
    avoid:
      - appease
  - word: haughty
    pos: adjective
    means: proud and looking down on others
    examples:
      - The haughty waiter ignored us.
      - She gave a haughty sniff.
    cloze: Nose in the air, the haughty duchess refused to greet her inferiors.
    avoid:
      - pompous
  - word: frugal
    pos: adjective
    means: careful not to waste money
    examples:
      - A frugal cook saves the bones.
      - They live a frugal life.
    cloze: She is so frugal that she reuses tea bags to save pennies.
  - word: cordial
    pos: adjective
    means: warm and polite
    examples:
      - We had a cordial meeting.
      - Relations remain cordial.
    cloze: The host gave us a cordial welcome, with a warm smile and a handshake.
    avoid:
      - congenial
      - benevolent
  - word: meticulous
    pos: adjective
    means: very careful about details
    examples:
      - He keeps meticulous records.
      - The carving shows meticulous work.
    cloze: The meticulous proofreader fussed over every single comma.
    avoid:
      - systematic
  - word: naive
    pos: adjective
    means: too trusting from lack of experience
    examples:
      - The naive youth believed the ad.
      - It was naive to expect thanks.
    cloze: New to the world and trusting everyone, he was naive enough to lend a stranger his wallet.
  - word: pompous
    pos: adjective
    means: acting grand and self-important
    examples:
      - The pompous clerk loved titles.
      - His letter was long and pompous.
    cloze: Puffed up with his own importance, the pompous mayor used ten grand words where one would do.
    avoid:
      - haughty
additional:
  - word: dowry
    pos: noun
    means: property a bride brings to a marriage
    examples:
      - Her dowry included a farm.
      - The family saved for a dowry.
  - word: discreet
    pos: adjective
    means: careful not to reveal private matters
    examples:
      - A discreet servant tells nothing.
      - She made discreet inquiries.
