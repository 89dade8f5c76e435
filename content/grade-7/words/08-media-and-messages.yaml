name: Media and Messages
order: 8
words:
  - word: propaganda
    pos: noun
    means: one-sided information spread to control opinion
    examples:
      - The posters were wartime propaganda.
      - Propaganda made the enemy seem monstrous.
    cloze: The dictator filled schoolbooks with propaganda that praised him and hid the truth.
    avoid:
      - publicity
  - word: editorial
    pos: noun
    means: an article giving a newspaper’s opinion
    examples:
      - The editorial called for a new library.
      - She wrote an editorial against the tax.
    cloze: The newspaper stated its own opinion in Sunday’s editorial.
  - word: slogan
    pos: noun
    means: a short, catchy phrase used to persuade
    examples:
      - The campaign needs a slogan.
      - Marchers chanted their slogan.
    cloze: The company’s catchy three-word slogan ends every ad.
  - word: consumer
    pos: noun
    means: a person who buys goods or services
    examples:
      - A wise consumer compares prices.
      - The law protects the consumer from false labels.
    cloze: When stores raise prices, the consumer pays more at the register.
  - word: publicity
    pos: noun
    means: attention from the news and the public
    examples:
      - The stunt brought free publicity.
      - The shy author avoids publicity.
    cloze: The TV interview gave our little bakery so much publicity that lines formed.
    avoid:
      - propaganda
  - word: rumor
    pos: noun
    means: a story passed around that may not be true
    examples:
      - I heard a rumor that she is moving.
      - The rumor turned out to be false.
    cloze: Whispered from locker to locker, the rumor spread although nobody had proof.
  - word: celebrity
    pos: noun
    means: a famous person
    examples:
      - A celebrity opened the new theater.
      - The film made him a celebrity.
    cloze: Fans and photographers chased the celebrity down the red carpet.
  - word: manipulate
    pos: verb
    means: to control in a clever, unfair way
    examples:
      - Some ads manipulate our fears.
      - He tried to manipulate the vote.
    cloze: She uses guilt and flattery to manipulate friends like puppets.
    avoid:
      - entice
      - distort
      - oppress
  - word: broadcast
    pos: verb
    means: to send out by radio or television
    examples:
      - They broadcast the news at six.
      - Stations broadcast storm warnings.
    cloze: Channel 5 will broadcast the game live to millions of viewers.
    avoid:
      - transmit
  - word: distort
    pos: verb
    means: to twist out of the true shape or meaning
    examples:
      - Gossip can distort the facts.
      - Cheap speakers distort sound.
    cloze: Curved mirrors distort your face, stretching it out of shape.
    avoid:
      - manipulate
  - word: entice
    pos: verb
    means: to attract by offering something pleasant
    examples:
      - Sales entice shoppers.
      - We used tuna to entice the cat inside.
    cloze: Bakers prop the door open so that the sweet smell will entice customers inside.
    avoid:
      - captivate
      - manipulate
      - induce
  - word: censor
    pos: verb
    means: to remove parts that are not allowed to be seen or heard
    examples:
      - The regime tried to censor the news.
      - Some countries censor films.
    cloze: Officers would censor soldiers’ letters by blacking out place names.
  - word: promote
    pos: verb
    means: to help something become popular or grow
    examples:
      - Parks promote exercise.
      - Posters promote the concert.
    cloze: The author went on tour to promote her book and boost its sales.
    avoid:
      - advocate
  - word: anonymous
    pos: adjective
    means: with the name unknown or hidden
    examples:
      - An anonymous caller warned the police.
      - The poem is anonymous.
    cloze: The donor wished to remain anonymous, so we never learned her name.
  - word: authentic
    pos: adjective
    means: real and not a copy
    examples:
      - The coin is authentic.
      - They serve authentic Thai food.
    cloze: Experts confirmed that the signature was authentic and not a fake.
    avoid:
      - credible
  - word: sensational
    pos: adjective
    means: meant to shock and excite
    examples:
      - The paper prints sensational stories.
      - Sensational claims attract clicks.
    cloze: “Monster Eats City!” screamed the sensational headline.
    avoid:
      - deceptive
  - word: gullible
    pos: adjective
    means: too ready to believe things
    examples:
      - The trick fooled gullible tourists.
      - I was gullible enough to pay.
    cloze: My gullible cousin believed me when I said that spaghetti grows on trees.
  - word: deceptive
    pos: adjective
    means: giving a false idea
    examples:
      - The calm water is deceptive.
      - The store was fined for deceptive ads.
    cloze: The huge box was deceptive, tricking buyers into expecting more cereal.
    avoid:
      - sensational
  - word: superficial
    pos: adjective
    means: only on the surface; not deep
    examples:
      - He has a superficial grasp of the topic.
      - The likeness is superficial.
    cloze: The scratch was superficial and barely broke the skin.
  - word: apparently
    pos: adverb
    means: judging by what seems to be true
    examples:
      - Apparently, the game is canceled.
      - The house was apparently empty.
    cloze: I did not see it myself, but apparently a bear got in, or so I hear.
additional:
  - word: hoax
    pos: noun
    means: a trick that makes people believe something false
    examples:
      - The monster photo was a hoax.
      - Thousands fell for the hoax.
  - word: expose
    pos: verb
    means: to reveal something hidden
    examples:
      - Reporters worked to expose the fraud.
      - Low tides expose the rocks.
