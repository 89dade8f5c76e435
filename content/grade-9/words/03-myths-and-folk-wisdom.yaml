name: Myths and Folk Wisdom
order: 3
words:
  - word: archetype
    pos: noun
    means: a basic model that appears again and again in stories
    examples:
      - The wise guide is an archetype.
      - She fits the archetype of the rebel.
    cloze: The orphan hero is one ancient archetype, a pattern found in myths on every continent.
    avoid:
      - stereotype
  - word: parable
    pos: noun
    means: a short, simple story that teaches a lesson
    examples:
      - The teacher answered with a parable.
      - The parable warns against greed.
    cloze: To teach forgiveness, the preacher told a brief parable about an imaginary farmer and his sons.
    avoid:
      - allegory
      - anecdote
  - word: proverb
    pos: noun
    means: a short, well-known saying that gives advice
    examples:
      - A proverb warns against haste.
      - My uncle has a proverb for everything.
    cloze: “Look before you leap” is a familiar proverb.
    avoid:
      - maxim
  - word: folklore
    pos: noun
    means: the traditional tales and beliefs of a people
    examples:
      - Trolls appear in Norwegian folklore.
      - She collects the folklore of fishermen.
    cloze: The tales, charms, and superstitions passed down in a region make up its folklore.
  - word: sage
    pos: noun
    means: a very wise person
    examples:
      - The sage answered with a question.
      - Rulers sought the sage’s advice.
    cloze: After eighty years of study, the old sage was known as the wisest person in China.
    avoid:
      - oracle
  - word: trickster
    pos: noun
    means: a character who wins by fooling others
    examples:
      - Coyote is a famous trickster.
      - The trickster fell into his own trap.
    cloze: Forever playing pranks on bigger animals, the hare is the trickster of these tales.
  - word: allegory
    pos: noun
    means: a story whose people and events stand for ideas
    examples:
      - The novel is an allegory of revolution.
      - In this allegory, the road is life.
    cloze: In the book-length allegory, every character is a symbol, with a name like Hope or Envy.
    avoid:
      - parable
      - epic
  - word: embody
    pos: verb
    means: to be a living form of an idea
    examples:
      - The knights embody courage.
      - She embodied the spirit of her age.
    cloze: The goddess is said to embody wisdom, giving that idea a face and a form.
    avoid:
      - exemplify
  - word: transcend
    pos: verb
    means: to rise above the limits of
    examples:
      - Great stories transcend their time.
      - Their friendship transcended politics.
    cloze: Music can transcend the limits of language, rising above every border.
  - word: atone
    pos: verb
    means: to make up for doing wrong
    examples:
      - He tried to atone for his cruelty.
      - She atoned by rebuilding the shrine.
    cloze: To atone for his crime, he spent his life serving those he had harmed.
  - word: covet
    pos: verb
    means: to want what belongs to someone else
    examples:
      - The brothers covet the throne.
      - She coveted her rival’s prize.
    cloze: Sick with envy, he began to covet his neighbor’s orchard and wish it were his.
  - word: appease
    pos: verb
    means: to calm someone by giving what is demanded
    examples:
      - Gifts failed to appease the giant.
      - They appeased the mob with bread.
    cloze: The villagers left offerings to appease the angry god and soothe his temper.
    avoid:
      - quell
      - indulge
      - cajole
  - word: admonish
    pos: verb
    means: to warn or correct firmly
    examples:
      - Teachers admonish those who cheat.
      - The guard admonished us to be silent.
    cloze: The judge paused to admonish the lawyer, warning him sternly not to interrupt again.
    avoid:
      - chide
      - denounce
  - word: enthrall
    pos: verb
    means: to hold someone’s complete attention
    examples:
      - Her tales enthrall the court.
      - The dancers enthralled us.
    cloze: A great storyteller can so enthrall listeners that they forget to eat.
    avoid:
      - beguile
      - immerse
  - word: celestial
    pos: adjective
    means: having to do with the sky or heavens
    examples:
      - Sailors used celestial charts.
      - An eclipse is a celestial event.
    cloze: Astronomers study stars, comets, and other celestial bodies.
    avoid:
      - divine
      - luminous
  - word: primeval
    pos: adjective
    means: belonging to the earliest ages of the world
    examples:
      - The myth begins in primeval darkness.
      - They entered a primeval swamp.
    cloze: The primeval forest had stood since the dawn of time, long before any humans.
    avoid:
      - ancestral
  - word: benevolent
    pos: adjective
    means: kind and wishing to do good
    examples:
      - A benevolent spirit guards the well.
      - The benevolent donor built a clinic.
    cloze: Out of pure kindness, the benevolent queen fed every orphan in the land.
    avoid:
      - cordial
      - congenial
  - word: malevolent
    pos: adjective
    means: wishing to do harm
    examples:
      - A malevolent ghost haunts the mill.
      - He gave a malevolent grin.
    cloze: Delighting in others’ pain, the malevolent sorcerer wished evil on everyone.
  - word: supernatural
    pos: adjective
    means: beyond what science can explain
    examples:
      - The hero has supernatural strength.
      - She blamed supernatural forces.
    cloze: Ghosts, vampires, and other supernatural beings defy the laws of science.
    avoid:
      - divine
      - malevolent
  - word: shrewd
    pos: adjective
    means: sharp in judging practical matters
    examples:
      - A shrewd buyer checks the roof.
      - She made a shrewd guess.
    cloze: The shrewd investor judged the market perfectly and sold just before prices fell.
    avoid:
      - wily
      - meticulous
additional:
  - word: metamorphosis
    pos: noun
    means: a complete change of form
    examples:
      - The myth ends with her metamorphosis into a tree.
      - A tadpole undergoes metamorphosis.
  - word: universal
    pos: adjective
    means: shared by everyone everywhere
    examples:
      - Grief is a universal experience.
      - The tale has universal appeal.
