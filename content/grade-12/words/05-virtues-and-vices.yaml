name: Virtues and Vices
order: 5
words:
  - word: probity
    pos: noun
    means: complete honesty of character
    examples:
      - The judge is known for probity.
      - Banking depends on probity.
    cloze: A treasurer of perfect probity, she never took a bribe or a stray cent.
    avoid:
      - veracity
  - word: duplicity
    pos: noun
    means: deceit by acting two ways
    examples:
      - His duplicity was exposed.
      - She never forgave the duplicity.
    cloze: Promising loyalty to both sides while betraying each was sheer duplicity.
    avoid:
      - guile
  - word: equanimity
    pos: noun
    means: calmness under strain
    examples:
      - He lost with equanimity.
      - Nothing shook her equanimity.
    cloze: She met praise and insult with the same unruffled equanimity.
    avoid:
      - fortitude
      - equilibrium
  - word: temerity
    pos: noun
    means: rash or rude boldness
    examples:
      - His temerity shocked the court.
      - I lacked the temerity to ask.
    cloze: The intern had the temerity to call the president a fool.
    avoid:
      - fortitude
  - word: fortitude
    pos: noun
    means: courage in pain or hardship
    examples:
      - The climb demands fortitude.
      - We admired her fortitude.
    cloze: He endured years of painful treatment with brave fortitude.
    avoid:
      - equanimity
  - word: guile
    pos: noun
    means: sly cleverness
    examples:
      - The fox wins by guile.
      - The child is without guile.
    cloze: Too weak to use force, the trickster relied on guile.
    avoid:
      - duplicity
      - acumen
  - word: largess
    pos: noun
    means: generous giving of money
    examples:
      - The college lives on her largess.
      - He scattered largess to the crowd.
    cloze: The billionaire’s lavish largess paid for three hospitals.
    avoid:
      - altruism
  - word: exonerate
    pos: verb
    means: to clear officially of guilt
    examples:
      - The inquiry may exonerate her.
      - Tests exonerate the driver.
    cloze: New evidence led the court to exonerate the prisoner and declare him innocent.
    avoid:
      - exculpate
  - word: vilify
    pos: verb
    means: to speak of as evil
    examples:
      - Rivals vilify her daily.
      - Do not vilify your opponents.
    cloze: The tabloids continued to vilify him, painting him as a monster.
    avoid:
      - chastise
  - word: eschew
    pos: verb
    means: to avoid on principle
    examples:
      - They eschew violence.
      - Good writers eschew jargon.
    cloze: Strict vegans eschew all meat, eggs and milk.
    avoid:
      - repudiate
  - word: pander
    pos: verb
    means: to cater to low desires
    examples:
      - The films pander to fear.
      - She refuses to pander.
    cloze: Cheap shows pander to the audience’s worst tastes.
  - word: chastise
    pos: verb
    means: to scold severely
    examples:
      - Coaches chastise latecomers.
      - Do not chastise him in public.
    cloze: The teacher would chastise tardy pupils with a stern lecture.
    avoid:
      - vilify
  - word: exculpate
    pos: verb
    means: to show to be free of blame
    examples:
      - The letters exculpate the clerk.
      - He lied to exculpate a friend.
    cloze: She hoped that her alibi would exculpate her by proving she was elsewhere.
    avoid:
      - exonerate
  - word: grovel
    pos: verb
    means: to humble oneself excessively
    examples:
      - I will apologize but not grovel.
      - Courtiers grovel for favors.
    cloze: The tyrant made them grovel on their knees and beg.
  - word: magnanimous
    pos: adjective
    means: generous toward a rival
    examples:
      - She was magnanimous in victory.
      - His magnanimous reply ended the feud.
    cloze: The magnanimous winner forgave and praised her bitterest foe.
  - word: scrupulous
    pos: adjective
    means: very careful to do right
    examples:
      - He keeps scrupulous accounts.
      - She is scrupulous about credit.
    cloze: He is so scrupulous that he returns even a penny of extra change.
    avoid:
      - assiduous
      - circumspect
  - word: mercenary
    pos: adjective
    means: caring only about payment
    examples:
      - His motives were mercenary.
      - She despised mercenary friends.
    cloze: The mercenary suitor courted her solely for her fortune.
  - word: petulant
    pos: adjective
    means: childishly sulky
    examples:
      - He gave a petulant shrug.
      - The star grew petulant.
    cloze: Denied dessert, the petulant prince pouted and stamped.
    avoid:
      - querulous
  - word: unassuming
    pos: adjective
    means: modest in manner
    examples:
      - The hero was unassuming.
      - They live in an unassuming house.
    cloze: She is so unassuming that she never mentions her many prizes.
    avoid:
      - taciturn
  - word: indolent
    pos: adjective
    means: habitually lazy
    examples:
      - The heat made us indolent.
      - An indolent clerk let mail pile up.
    cloze: The indolent heir lay on the sofa all day, avoiding any effort.
    avoid:
      - quiescent
additional:
  - word: rancor
    pos: noun
    means: lasting bitterness
    examples:
      - They parted without rancor.
      - Old rancor divided the town.
  - word: capricious
    pos: adjective
    means: changing on a whim
    examples:
      - The weather is capricious.
      - A capricious boss is hard to please.
