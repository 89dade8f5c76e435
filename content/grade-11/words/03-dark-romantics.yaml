name: Dark Romantics
order: 3
words:
- word: obsession
  pos: noun
  means: a thought one cannot stop having
  examples:
  - Winning became an obsession.
  - His obsession with germs ruled his days.
  cloze: Her hobby grew into a consuming obsession with clocks that kept her up nightly.
  avoid:
  - monomania
- word: ignominy
  pos: noun
  means: public disgrace
  examples:
  - The general retired in ignominy.
  - She endured the ignominy of a public trial.
  cloze: Stripped of his medals before a jeering crowd, he left in utter ignominy.
  avoid:
  - stigma
  - indignity
- word: stigma
  pos: noun
  means: a mark of shame fixed by society
  examples:
  - Debt once carried a heavy stigma.
  - They fought the stigma surrounding illness.
  cloze: Doctors hope to remove the social stigma attached to seeking therapy.
  avoid:
  - ignominy
  - indignity
- word: retribution
  pos: noun
  means: punishment in return for a wrong
  examples:
  - The victims demanded retribution.
  - He fled, fearing retribution.
  cloze: The villain met swift retribution when those he had harmed paid him back.
- word: monomania
  pos: noun
  means: an unhealthy focus on one single thing
  examples:
  - The captain’s monomania doomed his crew.
  - Her monomania left room for no second interest.
  cloze: Old doctors named madness confined to a single subject monomania.
  avoid:
  - obsession
- word: visage
  pos: noun
  means: a person’s face
  examples:
  - His stern visage frightened children.
  - A smile softened her visage.
  cloze: The veil hid the minister’s visage from brow to chin.
  avoid:
  - facade
- word: sepulcher
  pos: noun
  means: a stone tomb
  examples:
  - The king lay in a marble sepulcher.
  - Moss covered the family sepulcher.
  cloze: They laid the coffin in the sepulcher and sealed its stone door.
- word: rankle
  pos: verb
  means: to cause lasting annoyance
  examples:
  - Unfair grades still rankle.
  - Her remark continued to rankle.
  cloze: Years later, the snub would still rankle with him like a pebble in a shoe.
  avoid:
  - fester
- word: expiate
  pos: verb
  means: to make up for guilt
  examples:
  - He worked to expiate his crime.
  - No gift could expiate the betrayal.
  cloze: She nursed the sick for years to expiate her sin.
  avoid:
  - repent
  - redress
- word: beleaguer
  pos: verb
  means: to trouble constantly or surround
  examples:
  - Debts beleaguer the family.
  - Reporters beleaguer the mayor daily.
  cloze: Armies came to beleaguer the city, hemming it in on every side for months.
- word: portend
  pos: verb
  means: to be a warning of
  examples:
  - Dark clouds portend a storm.
  - These losses portend trouble.
  cloze: The villagers believed that comets portend disasters to come.
- word: fester
  pos: verb
  means: to become infected or grow worse through neglect
  examples:
  - Grudges fester in silence.
  - The sore began to fester.
  cloze: Left unwashed, the wound will swell and fester.
  avoid:
  - rankle
- word: tantalize
  pos: verb
  means: to tease with something out of reach
  examples:
  - Hints of gold tantalize the miners.
  - The smells tantalize hungry passersby.
  cloze: Mirages tantalize thirsty travelers with water they can never reach.
- word: inscrutable
  pos: adjective
  means: impossible to read or interpret
  examples:
  - She wore an inscrutable smile.
  - His motives remain inscrutable.
  cloze: The card player’s face was so inscrutable that no one could guess her thoughts.
  avoid:
  - fathomless
  - elusive
- word: morose
  pos: adjective
  means: gloomy and ill-tempered
  examples:
  - He sat in morose silence.
  - Defeat made her morose.
  cloze: Sulky and morose, he scowled through dinner and grunted at questions.
  avoid:
  - despondent
- word: lurid
  pos: adjective
  means: shocking in a vivid way
  examples:
  - The paper ran lurid headlines.
  - He told a lurid tale of murder.
  cloze: The tabloid printed every lurid, bloody detail of the crime.
  avoid:
  - gaudy
- word: sardonic
  pos: adjective
  means: grimly mocking
  examples:
  - She gave a sardonic laugh.
  - His sardonic wit spared no one.
  cloze: “Oh, brilliant,” he sneered, in his usual sardonic tone.
- word: decrepit
  pos: adjective
  means: worn out by age
  examples:
  - The decrepit barn leaned badly.
  - A decrepit horse pulled the cart.
  cloze: The decrepit old staircase sagged and crumbled underfoot.
- word: fathomless
  pos: adjective
  means: too deep to measure
  examples:
  - They sailed over fathomless waters.
  - Her grief seemed fathomless.
  cloze: No sounding line could reach the bottom of the fathomless lake.
  avoid:
  - infinite
  - inscrutable
- word: baleful
  pos: adjective
  means: threatening harm
  examples:
  - The wolf fixed us with a baleful stare.
  - A baleful light glowed in the tower.
  cloze: He shot his enemy a menacing, baleful glare that promised evil.
additional:
- word: pallor
  pos: noun
  means: unhealthy paleness
  examples:
  - Her pallor alarmed the doctor.
  - Fear gave his face a ghostly pallor.
- word: sallow
  pos: adjective
  means: sickly yellow in complexion
  examples:
  - The fever left him sallow.
  - Her sallow cheeks told of long illness.
