name: Shakespeare’s World
order: 1
words:
  - word: treason
    pos: noun
    means: the crime of betraying one’s country
    examples:
      - The earl was tried for treason after aiding the invaders.
      - Plotting against the state is treason.
    cloze: Selling his country’s battle plans to the enemy was an act of treason.
    avoid:
      - regicide
      - subversion
  - word: knave
    pos: noun
    means: a dishonest man, in old-fashioned speech
    examples:
      - That knave sold me a blind horse.
      - The knave cheated at every game.
    cloze: “Thou lying, cheating knave!” cried the innkeeper.
    avoid:
      - malefactor
  - word: courtier
    pos: noun
    means: an attendant who keeps company with a king or queen
    examples:
      - Each courtier laughed at the king’s jokes.
      - A courtier whispered advice to the queen.
    cloze: The silk-clad courtier spent his days at the palace, flattering the queen in hope of a post.
    avoid:
      - vassal
      - minstrel
  - word: regicide
    pos: noun
    means: the killing of a king or queen
    examples:
      - Macbeth gains the crown by regicide.
      - The regicide left the throne empty.
    cloze: By stabbing the king to death, they committed regicide.
    avoid:
      - treason
  - word: apparition
    pos: noun
    means: a ghostly figure that suddenly comes into view
    examples:
      - An apparition drifted along the battlements.
      - The apparition vanished at dawn.
    cloze: The guards saw a pale apparition of the dead king walk through the wall.
    avoid:
      - specter
  - word: usurper
    pos: noun
    means: someone who seizes power without the right to it
    examples:
      - The usurper locked up the true queen.
      - Loyal lords refused to serve the usurper.
    cloze: The rightful heir returned to drive the usurper from the stolen throne.
    avoid:
      - malefactor
      - knave
  - word: jest
    pos: noun
    means: something said or done as a joke
    examples:
      - The fool’s jest made the king roar.
      - She took his jest seriously.
    cloze: Do not be offended, for I spoke only in jest.
    avoid:
      - epigram
      - wit
      - farce
  - word: abhor
    pos: verb
    means: to hate with disgust
    examples:
      - They abhor cruelty of every kind.
      - Honest judges abhor bribery.
    cloze: Lifelong pacifists abhor war, hating it more than anything else.
    avoid:
      - spurn
  - word: bequeath
    pos: verb
    means: to leave to someone in a will
    examples:
      - I bequeath my books to my niece.
      - She will bequeath the farm to her son.
    cloze: In his will, he chose to bequeath his violin to the school.
  - word: connive
    pos: verb
    means: to secretly allow or help with wrongdoing
    examples:
      - Bribed guards connive at the smuggling.
      - The brothers connive to cheat their cousin.
    cloze: The jailer agreed to connive at the escape by looking the other way.
  - word: dissemble
    pos: verb
    means: to hide one’s true feelings or aims
    examples:
      - Spies must dissemble to survive.
      - Too honest to dissemble, she showed her anger.
    cloze: Iago can dissemble so well that his hatred passes for friendship.
    avoid:
      - fabricate
      - connive
  - word: importune
    pos: verb
    means: to ask again and again in a troublesome way
    examples:
      - Job seekers importune the duke daily.
      - They importune their father for a pony.
    cloze: She continued to importune the governor with daily letters begging for a pardon.
    avoid:
      - accost
  - word: purge
    pos: verb
    means: to rid of unwanted people or things
    examples:
      - The king vowed to purge the court of spies.
      - Confession may purge the mind of guilt.
    cloze: The dictator moved to purge the army of every officer he distrusted.
    avoid:
      - eradicate
      - obliterate
  - word: spurn
    pos: verb
    means: to reject with scorn
    examples:
      - Proud men spurn charity.
      - She may spurn his offer of marriage.
    cloze: Insulted by the gift, he chose to spurn it and kick it back across the floor.
    avoid:
      - abhor
      - forswear
  - word: forswear
    pos: verb
    means: to promise solemnly to give up
    examples:
      - The lords forswear feasting for three years.
      - He vowed to forswear revenge.
    cloze: To become a monk, he had to take an oath and forswear all his old pleasures.
    avoid:
      - spurn
  - word: valorous
    pos: adjective
    means: showing great courage in battle
    examples:
      - The valorous captain held the bridge.
      - Songs recall her valorous deeds.
    cloze: He won a medal for his valorous charge into enemy fire.
    avoid:
      - dauntless
      - chivalrous
  - word: mercurial
    pos: adjective
    means: changing mood quickly and without warning
    examples:
      - The mercurial prince laughed, then raged.
      - Her mercurial temper kept us guessing.
    cloze: He is so mercurial that he swings from joy to fury and back in a minute.
  - word: insolent
    pos: adjective
    means: boldly rude to someone in authority
    examples:
      - The insolent page mocked the duke.
      - Her insolent stare angered the judge.
    cloze: The insolent recruit yawned in the general’s face and told him to be quiet.
    avoid:
      - impertinent
      - irreverent
      - supercilious
  - word: auspicious
    pos: adjective
    means: suggesting that success will follow
    examples:
      - A first-night cheer is an auspicious sign.
      - They waited for an auspicious day to sail.
    cloze: Winning the opening match was a most auspicious start, promising a fine season.
  - word: bounteous
    pos: adjective
    means: generous or plentiful
    examples:
      - A bounteous feast covered the table.
      - The bounteous queen gave gifts to all.
    cloze: The harvest was so bounteous that the barns could not hold it.
    avoid:
      - verdant
additional:
  - word: heresy
    pos: noun
    means: a belief that goes against official religious teaching
    examples:
      - The preacher was accused of heresy.
      - The church condemned the book as heresy.
  - word: perfidious
    pos: adjective
    means: disloyal and not to be trusted
    examples:
      - The perfidious ally opened the gates.
      - His perfidious friend sold the secret.
