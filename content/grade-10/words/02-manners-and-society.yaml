name: Manners and Society
order: 2
words:
  - word: propriety
    pos: noun
    means: behavior that society accepts as correct
    examples:
      - Her aunt doubted the propriety of the visit.
      - He behaved with perfect propriety.
    cloze: The neighbors questioned the propriety of dancing so soon after a funeral.
    avoid:
      - decorum
  - word: gentry
    pos: noun
    means: landowning families just below the nobles in rank
    examples:
      - The local gentry attended the ball.
      - Austen wrote about the gentry.
    cloze: Untitled country squires belonged to the landed gentry, a step below the lords.
    avoid:
      - aristocracy
  - word: decorum
    pos: noun
    means: calm, polite behavior suited to an occasion
    examples:
      - The judge insisted on decorum.
      - Giggles disturbed the decorum of the service.
    cloze: All decorum was lost when the dinner guests began throwing rolls.
    avoid:
      - propriety
  - word: aristocracy
    pos: noun
    means: the highest class, whose members hold titles
    examples:
      - She married into the aristocracy.
      - The aristocracy owned vast estates.
    cloze: Dukes, earls and barons make up the titled aristocracy.
    avoid:
      - gentry
      - hierarchy
  - word: benefactor
    pos: noun
    means: someone who gives money or help
    examples:
      - A secret benefactor paid for Pip’s education.
      - The hospital thanked its benefactor.
    cloze: An unknown benefactor donated the money for our new library.
  - word: courtship
    pos: noun
    means: the time when a couple seek each other’s love before marriage
    examples:
      - Their courtship was carried on by letter.
      - He proposed after a brief courtship.
    cloze: After a two-year courtship of dances and love letters, they became engaged.
  - word: inheritance
    pos: noun
    means: property received from someone who has died
    examples:
      - He wasted his inheritance in a year.
      - The house was part of her inheritance.
    cloze: When her uncle died, she received a large inheritance under his will.
  - word: condescend
    pos: verb
    means: to act as though one is above other people
    examples:
      - Good teachers never condescend to pupils.
      - Experts sometimes condescend to beginners.
    cloze: Do not condescend to me by explaining simple things as if I were a baby.
    avoid:
      - deign
  - word: deign
    pos: verb
    means: to do something that one thinks beneath oneself
    examples:
      - She did not deign to reply.
      - Will his lordship deign to join us?
    cloze: The proud duchess would not even deign to glance at us.
    avoid:
      - condescend
  - word: mortify
    pos: verb
    means: to embarrass deeply
    examples:
      - Her mother’s boasts mortify her.
      - Forgetting his lines would mortify him.
    cloze: Dad’s singing in public used to mortify me until I blushed scarlet.
    avoid:
      - appall
      - unnerve
  - word: ingratiate
    pos: verb
    means: to win favor for oneself by trying to please
    examples:
      - He tried to ingratiate himself with the heiress.
      - Flatterers ingratiate themselves with the rich.
    cloze: The new clerk brought cakes to ingratiate himself with the boss.
  - word: presuppose
    pos: verb
    means: to take as true in advance
    examples:
      - Your plans presuppose good weather.
      - These lessons presuppose some Latin.
    cloze: Questions such as “Why did you lie?” presuppose that a lie was told, taking it for granted.
  - word: reproach
    pos: verb
    means: to express disappointment and blame
    examples:
      - Do not reproach yourself for the accident.
      - Her eyes seemed to reproach him.
    cloze: “How could you forget me?” she said, beginning to reproach him sadly.
    avoid:
      - reprimand
  - word: genteel
    pos: adjective
    means: polite and refined in an upper-class way
    examples:
      - They kept up a genteel appearance.
      - She spoke in a genteel murmur.
    cloze: The genteel old ladies, well bred and gloved, sipped tea from their best china.
    avoid:
      - demure
      - pretentious
      - chivalrous
  - word: affable
    pos: adjective
    means: friendly and easy to talk to
    examples:
      - Our affable host greeted everyone.
      - He is affable even with strangers.
    cloze: The warm, affable landlord put every guest at ease with a smile.
    avoid:
      - benign
      - loquacious
  - word: supercilious
    pos: adjective
    means: coldly proud and scornful
    examples:
      - The supercilious waiter eyed my boots.
      - She raised a supercilious eyebrow.
    cloze: With a supercilious sneer, he looked down his nose at his poorer cousins.
    avoid:
      - pretentious
      - insolent
  - word: frivolous
    pos: adjective
    means: not serious or important
    examples:
      - He wasted money on frivolous things.
      - She thought dancing frivolous.
    cloze: Ribbons and party gossip seemed frivolous concerns in the middle of a war.
    avoid:
      - facetious
      - absurd
      - ludicrous
  - word: demure
    pos: adjective
    means: quiet and modest in manner
    examples:
      - She gave a demure curtsy.
      - His demure look hid a sharp mind.
    cloze: The bride sat with lowered eyes and folded hands, looking modest and demure.
    avoid:
      - diffident
      - genteel
  - word: pretentious
    pos: adjective
    means: trying to seem more important or cultured than one is
    examples:
      - The menu was long and pretentious.
      - His pretentious speech impressed nobody.
    cloze: It is pretentious to drop French phrases just to seem cultured.
    avoid:
      - supercilious
  - word: impertinent
    pos: adjective
    means: rude through not showing proper respect
    examples:
      - The impertinent boy asked her age.
      - She ignored the impertinent remark.
    cloze: It was most impertinent of the child to ask the bishop how much he weighed.
    avoid:
      - insolent
      - irreverent
additional:
  - word: civility
    pos: noun
    means: ordinary politeness
    examples:
      - The rivals spoke with civility.
      - A little civility costs nothing.
  - word: oblige
    pos: verb
    means: to require, or to do a favor for
    examples:
      - The rules oblige us to attend.
      - Kindly oblige me by closing the door.
