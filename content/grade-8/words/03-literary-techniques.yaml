name: "Literary Techniques"
order: 3
words:
  - word: irony
    pos: noun
    means: a gap between what is said or expected and what is true
    examples:
      - “Great,” he said with irony as it rained.
      - The irony is that the shortcut took longer.
    cloze: Everyone noticed the irony when the fire station, of all places, burned down.
    avoid: [satire]
  - word: allusion
    pos: noun
    means: a brief mention of a well-known story or person
    examples:
      - The title is an allusion to a myth.
      - I missed the allusion to Hamlet.
    cloze: Calling him Romeo was her passing allusion to Shakespeare’s play.
  - word: satire
    pos: noun
    means: writing that uses humor to attack faults
    examples:
      - The novel is a satire on greed.
      - Her satire embarrassed the government.
    cloze: Political satire uses ridicule to expose corrupt leaders and push for reform.
    avoid: [parody]
  - word: connotation
    pos: noun
    means: a feeling that a word suggests
    examples:
      - “Home” has a warm connotation.
      - Choose a word with a kinder connotation.
    cloze: “Cheap” and “affordable” mean much the same, but the first has a negative connotation.
  - word: motif
    pos: noun
    means: an image or idea that repeats in a work
    examples:
      - Rain is a motif in the film.
      - A leaf motif runs through the quilt.
    cloze: Mirrors appear in every chapter, forming the novel’s central motif.
  - word: antagonist
    pos: noun
    means: the character who opposes the hero
    examples:
      - The antagonist is a jealous duke.
      - She finally defeats her antagonist.
    cloze: The pirate who blocks the heroine at every turn is the story’s antagonist.
  - word: parody
    pos: noun
    means: a funny imitation of a work or style
    examples:
      - We wrote a parody of a fairy tale.
      - The film is a parody of spy movies.
    cloze: He kept the hit song’s tune but gave his parody silly words about lunch.
  - word: allude
    pos: verb
    means: to mention indirectly
    examples:
      - The poems allude to the war.
      - Did she allude to our quarrel?
    cloze: He never named the scandal, but he did allude to it with a hint.
  - word: personify
    pos: verb
    means: to describe a thing as if it were human
    examples:
      - Poets often personify death.
      - Cartoons personify cars and clocks.
    cloze: When you write that the wind sighed and begged, you personify it.
    avoid: [characterize]
  - word: embellish
    pos: verb
    means: to add decoration or invented details
    examples:
      - Beads embellish the gown.
      - He likes to embellish his adventures.
    cloze: Grandpa tends to embellish the tale, adding a bigger fish and a wilder storm each time.
  - word: characterize
    pos: verb
    means: to describe the qualities of
    examples:
      - How would you characterize the hero?
      - Critics characterize her style as bold.
    cloze: I would characterize my uncle as shy but generous.
  - word: signify
    pos: verb
    means: to be a sign of
    examples:
      - Dark clouds may signify trouble.
      - A nod can signify agreement.
    cloze: On this map, dotted lines signify footpaths.
  - word: resonate
    pos: verb
    means: to stir a feeling of connection
    examples:
      - Her words resonate with young readers.
      - Old myths still resonate today.
    cloze: Stories about moving resonate deeply with me because I have changed schools five times.
  - word: intensify
    pos: verb
    means: to become or make stronger
    examples:
      - The storm will intensify tonight.
      - Short sentences intensify the suspense.
    cloze: The pain began as a mild ache but continued to intensify until it was unbearable.
    avoid: [amplify, accelerate]
  - word: ambiguous
    pos: adjective
    means: having more than one possible meaning
    examples:
      - The ending is ambiguous.
      - His ambiguous reply confused us.
    cloze: “I saw her duck” is ambiguous because it can be read in two ways.
    avoid: [opaque]
  - word: sarcastic
    pos: adjective
    means: mocking by saying the opposite of what is meant
    examples:
      - Her sarcastic thanks stung.
      - He gave a slow, sarcastic clap.
    cloze: “Nice catch,” came the sarcastic comment when I dropped the ball.
    avoid: [impudent, callous]
  - word: somber
    pos: adjective
    means: dark and serious
    examples:
      - The news put us in a somber mood.
      - He wore a somber gray suit.
    cloze: The mourners wore black, and their faces were somber and unsmiling.
    avoid: [poignant]
  - word: subtle
    pos: adjective
    means: not easy to notice
    examples:
      - The soup has a subtle hint of lime.
      - She gave a subtle signal.
    cloze: The difference between the two shades is so subtle that only a painter would spot it.
    avoid: [trivial]
  - word: poignant
    pos: adjective
    means: touching in a sad way
    examples:
      - Their farewell was poignant.
      - The film has a poignant ending.
    cloze: The most poignant scene, in which the old dog waits for its lost owner, moved us to tender tears.
    avoid: [harrowing, compelling]
  - word: figuratively
    pos: adverb
    means: not in the exact, usual sense of the words
    examples:
      - She was figuratively walking on air.
      - He meant “explode” figuratively.
    cloze: I was speaking figuratively, not literally, when I said my heart was broken.
additional:
  - word: monologue
    pos: noun
    means: a long speech by one person
    examples:
      - The play opens with a monologue.
      - Our chat became his monologue.
  - word: nostalgic
    pos: adjective
    means: fondly longing for the past
    examples:
      - Old songs make Dad nostalgic.
      - She felt nostalgic for her first home.
