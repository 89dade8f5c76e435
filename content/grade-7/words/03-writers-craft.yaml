name: The Writer’s Craft
order: 3
words:
  - word: protagonist
    pos: noun
    means: the main character in a story
    examples:
      - The protagonist is a young spy.
      - We follow the protagonist from birth to old age.
    cloze: The novel’s protagonist appears in every chapter and finally defeats the villain.
  - word: imagery
    pos: noun
    means: language that appeals to the senses
    examples:
      - The poem’s imagery made me smell the sea.
      - She uses imagery of ice and snow.
    cloze: The poet’s imagery lets readers see, smell and taste the orchard.
  - word: suspense
    pos: noun
    means: tense excitement about what will happen
    examples:
      - The last chapter is full of suspense.
      - We waited in suspense for the results.
    cloze: Tell me who won, and stop keeping me in suspense!
  - word: flashback
    pos: noun
    means: a scene that shows an earlier time
    examples:
      - A flashback reveals how they met.
      - The film opens with a flashback to the war.
    cloze: The movie jumps twenty years into the past for a brief flashback.
  - word: alliteration
    pos: noun
    means: the use of words that start with the same sound
    examples:
      - “Wild winter wind” uses alliteration.
      - Tongue twisters depend on alliteration.
    cloze: The repeated first sound in “big blue balloon” is called alliteration.
  - word: genre
    pos: noun
    means: a type of writing, music or art
    examples:
      - Fantasy is my favorite genre.
      - The library shelves novels by genre.
    cloze: Mystery is one genre of fiction, and romance is another.
  - word: memoir
    pos: noun
    means: a book about the writer’s own life
    examples:
      - Her memoir describes a childhood at sea.
      - The pilot published a memoir of his career.
    cloze: The retired astronaut told her own life story in a 300-page memoir.
  - word: foreshadow
    pos: verb
    means: to hint at what will happen later
    examples:
      - Dark clouds foreshadow the disaster.
      - Early clues foreshadow the ending.
    cloze: The cracks in chapter one foreshadow the dam’s collapse in chapter ten.
    avoid:
      - imply
  - word: depict
    pos: verb
    means: to show in a picture or in words
    examples:
      - The murals depict life on a farm.
      - Her novels depict the city as a maze.
    cloze: The cave paintings depict horses in red and black.
    avoid:
      - recount
      - evoke
  - word: evoke
    pos: verb
    means: to bring a feeling or memory to mind
    examples:
      - Old songs evoke my childhood.
      - The photographs evoke pity.
    cloze: The smell of cinnamon can evoke memories of my grandfather’s kitchen.
    avoid:
      - induce
      - depict
  - word: enhance
    pos: verb
    means: to make better
    examples:
      - Music can enhance a scene.
      - Good lighting will enhance the photograph.
    cloze: A pinch of salt will enhance the flavor, making it even better.
  - word: recount
    pos: verb
    means: to tell the story of
    examples:
      - Sailors love to recount their adventures.
      - She began to recount the day’s events.
    cloze: Grandpa likes to recount the tale of his first voyage at bedtime.
    avoid:
      - depict
    sounds: r ih k aw n t
  - word: captivate
    pos: verb
    means: to hold someone’s attention completely
    examples:
      - Her stories captivate listeners.
      - The dancers will captivate the crowd.
    cloze: The singer’s lovely voice could captivate an audience so fully that nobody stirred.
    avoid:
      - entice
      - mystify
  - word: unfold
    pos: verb
    means: to develop or become known little by little
    examples:
      - We watched the drama unfold.
      - The mystery will unfold over six episodes.
    cloze: Keep reading, and the plot will unfold one secret at a time.
    avoid:
      - evolve
  - word: concise
    pos: adjective
    means: saying much in few words
    examples:
      - Keep your answer concise.
      - Her concise note covered everything.
    cloze: He trimmed the ten-page report to one clear, concise paragraph.
  - word: monotonous
    pos: adjective
    means: dull because it never changes
    examples:
      - Sorting bolts is monotonous work.
      - The monotonous drip kept me awake.
    cloze: His monotonous voice droned on a single note until we dozed.
  - word: poetic
    pos: adjective
    means: having the beauty and feeling of verse
    examples:
      - She wrote a poetic description of rain.
      - His speech was rich and poetic.
    cloze: With its rhythm and lovely metaphors, her letter was as poetic as a sonnet.
    avoid:
      - whimsical
  - word: whimsical
    pos: adjective
    means: playfully odd or imaginative
    examples:
      - The garden has whimsical teapot fountains.
      - He draws whimsical flying pigs.
    cloze: We giggled at the whimsical painting of a walrus in roller skates.
    avoid:
      - poetic
  - word: tragic
    pos: adjective
    means: involving great loss and sadness
    examples:
      - The play has a tragic ending.
      - A tragic fire destroyed the village.
    cloze: Both young lovers die in the play’s tragic final scene.
    avoid:
      - grim
      - ghastly
      - melancholy
  - word: vividly
    pos: adverb
    means: in a clear, bright and lifelike way
    examples:
      - She vividly described the storm.
      - The birds were vividly colored.
    cloze: I remember that day so vividly that I can still see every color.
additional:
  - word: symbol
    pos: noun
    means: something that stands for an idea
    examples:
      - The dove is a symbol of peace.
      - In the story, the key is a symbol of trust.
  - word: abstract
    pos: adjective
    means: existing as an idea rather than a thing
    examples:
      - Justice is an abstract idea.
      - Examples make abstract rules easier to grasp.
