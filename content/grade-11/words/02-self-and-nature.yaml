name: Self and Nature
order: 2
words:
- word: transcendence
  pos: noun
  means: the state of rising beyond ordinary limits
  examples:
  - The music gave her a sense of transcendence.
  - Mystics seek transcendence through prayer.
  cloze: On the summit he felt a kind of transcendence, as if lifted above the physical world.
  avoid:
  - epiphany
- word: individualism
  pos: noun
  means: belief in personal independence
  examples:
  - Frontier tales celebrate individualism.
  - Her individualism made her distrust every club.
  cloze: Rugged individualism holds that each person should rely on himself rather than the group.
- word: intuition
  pos: noun
  means: knowing by feeling rather than reasoning
  examples:
  - Her intuition warned her to wait.
  - He solved it by intuition, not logic.
  cloze: She had no evidence, only a gut-level intuition that something was wrong.
  avoid:
  - conjecture
- word: nonconformist
  pos: noun
  means: a person who refuses to follow custom
  examples:
  - The nonconformist ignored every fashion.
  - As a nonconformist, she questioned each rule.
  cloze: Always the nonconformist, he wore sandals when everyone else wore boots.
  avoid:
  - zealot
- word: solace
  pos: noun
  means: comfort in sadness
  examples:
  - He found solace in long walks.
  - Her letters brought solace to the prisoner.
  cloze: The grieving widow took solace in the kindness of friends.
- word: epiphany
  pos: noun
  means: a sudden moment of understanding
  examples:
  - An epiphany changed her career.
  - The story ends with the boy’s epiphany.
  cloze: In one flash of epiphany, he finally saw what his whole life had meant.
  avoid:
  - transcendence
  - intuition
- word: vitality
  pos: noun
  means: energy and liveliness
  examples:
  - The city hums with vitality.
  - Rest restored her vitality.
  cloze: At ninety he still had the vitality to dance all night.
- word: meditate
  pos: verb
  means: to think quietly and deeply
  examples:
  - Monks meditate before dawn.
  - She went to the pond to meditate on her life.
  cloze: Each morning he sits still, closes his eyes and tries to meditate.
- word: emanate
  pos: verb
  means: to flow out from a source
  examples:
  - Sweet smells emanate from the bakery.
  - Strange sounds emanate from the cellar.
  cloze: Heat and light emanate from the stove in all directions.
- word: imbue
  pos: verb
  means: to fill with a quality
  examples:
  - Poets imbue plain things with wonder.
  - Her travels imbue her work with color.
  cloze: Good teachers imbue their students with a love of learning.
- word: relinquish
  pos: verb
  means: to let go of
  examples:
  - He would not relinquish the wheel.
  - She agreed to relinquish her claim.
  cloze: The toddler would not relinquish his grip on the toy.
  avoid:
  - renounce
- word: sojourn
  pos: verb
  means: to stay somewhere for a time
  examples:
  - They sojourn in Maine each summer.
  - He hoped to sojourn among the shepherds.
  cloze: We plan to sojourn at the inn for a month before traveling on.
- word: espouse
  pos: verb
  means: to adopt and support a cause
  examples:
  - They espouse equal pay.
  - Few dared to espouse such ideas.
  cloze: Candidates often espouse popular causes, taking them up as their own.
  avoid:
  - uphold
- word: innate
  pos: adjective
  means: present from birth
  examples:
  - Birds have an innate urge to migrate.
  - Her sense of rhythm seems innate.
  cloze: The ability is not learned but innate; babies are born with it.
  avoid:
  - elemental
- word: ascetic
  pos: adjective
  means: avoiding comfort for spiritual discipline
  examples:
  - The monk led an ascetic life.
  - Her ascetic habits allowed no luxuries.
  cloze: By choice, the hermit kept to his ascetic routine of fasting and sleeping on stone.
  avoid:
  - puritanical
  - stoic
- word: contemplative
  pos: adjective
  means: given to quiet thought
  examples:
  - The lake put her in a contemplative mood.
  - His contemplative essays reward slow reading.
  cloze: Thoughtful and contemplative, she spent hours pondering life’s meaning.
  avoid:
  - placid
- word: immutable
  pos: adjective
  means: unable to be changed
  examples:
  - He thought the laws of nature immutable.
  - No custom is truly immutable.
  cloze: The past is immutable; nothing we do can alter it.
- word: infinite
  pos: adjective
  means: without limit or end
  examples:
  - The sky seemed infinite.
  - She has almost infinite patience.
  cloze: The set of whole numbers is infinite, since counting never ends.
  avoid:
  - fathomless
- word: elemental
  pos: adjective
  means: basic and powerful, like a force of nature
  examples:
  - Hunger is an elemental need.
  - The play stirs elemental fears.
  cloze: Wind, fire and sea are the raw, elemental forces of the earth.
  avoid:
  - innate
- word: idealistic
  pos: adjective
  means: guided by high hopes more than practical limits
  examples:
  - The idealistic students founded a commune.
  - Her idealistic plan ignored the cost.
  cloze: Young and idealistic, he believed that kindness alone could perfect the world.
additional:
- word: introspection
  pos: noun
  means: the study of one’s own thoughts
  examples:
  - Keeping a diary encourages introspection.
  - After long introspection, he admitted his envy.
- word: saturate
  pos: verb
  means: to soak or fill completely
  examples:
  - Rains saturate the fields.
  - Advertisements saturate the airwaves.
