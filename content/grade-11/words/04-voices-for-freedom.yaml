name: Voices for Freedom
order: 4
words:
- word: abolition
  pos: noun
  means: the official ending of a system
  examples:
  - She campaigned for the abolition of slavery.
  - They urged the abolition of child labor.
  cloze: Reformers wanted not a lower poll tax but its total abolition.
  avoid:
  - emancipation
- word: bondage
  pos: noun
  means: the state of being enslaved
  examples:
  - He escaped from bondage.
  - Millions were held in bondage.
  cloze: Born into bondage, she broke her chains and fled north.
  avoid:
  - servitude
- word: emancipation
  pos: noun
  means: the act of setting people free
  examples:
  - The news of emancipation reached Texas in June.
  - They celebrated their emancipation.
  cloze: The enslaved families rejoiced on the day of their emancipation.
  avoid:
  - abolition
- word: servitude
  pos: noun
  means: the state of being forced to work for another
  examples:
  - He endured years of servitude.
  - Debt kept them in servitude.
  cloze: To pay for her passage, she agreed to seven years of indentured servitude.
  avoid:
  - bondage
- word: injustice
  pos: noun
  means: unfair treatment
  examples:
  - She spoke against injustice.
  - The verdict was a plain injustice.
  cloze: Jailing an innocent man is a grave injustice that courts must correct.
  avoid:
  - iniquity
  - indignity
- word: indignity
  pos: noun
  means: treatment that wounds one’s pride
  examples:
  - He suffered the indignity of being searched.
  - Each small indignity stung.
  cloze: The former boss faced the petty indignity of asking permission to sit down.
  avoid:
  - ignominy
  - stigma
  - injustice
- word: manifesto
  pos: noun
  means: a public statement of aims
  examples:
  - The party issued a manifesto.
  - The poets signed a manifesto against rhyme.
  cloze: The rebels published a fiery manifesto listing their beliefs and goals.
- word: galvanize
  pos: verb
  means: to shock into action
  examples:
  - Her speech may galvanize voters.
  - Disasters often galvanize a town.
  cloze: News of the fire served to galvanize the idle council into sudden action.
  avoid:
  - exhort
  - agitate
- word: disenfranchise
  pos: verb
  means: to take away the right to vote
  examples:
  - Poll taxes served to disenfranchise the poor.
  - The rule would disenfranchise thousands.
  cloze: Rigged tests were designed to disenfranchise Black citizens, keeping them from the polls.
- word: redress
  pos: verb
  means: to set a wrong right
  examples:
  - Courts exist to redress wrongs.
  - The fund will redress past harms.
  cloze: They petitioned the king to redress their grievances by repaying what was taken.
  avoid:
  - expiate
- word: vindicate
  pos: verb
  means: to prove right or blameless
  examples:
  - Time will vindicate her theory.
  - The records vindicate the accused clerk.
  cloze: Mocked for years, he hoped new data would vindicate him by showing he was right.
  avoid:
  - acquit
- word: decry
  pos: verb
  means: to condemn openly
  examples:
  - Editors decry the new tax.
  - Critics decry the loss of the park.
  cloze: Protesters gathered to loudly decry the war as a disgrace.
  avoid:
  - censure
- word: agitate
  pos: verb
  means: to campaign by stirring up public feeling
  examples:
  - Workers agitate for shorter hours.
  - She continued to agitate against the law.
  cloze: With marches and pamphlets, they would agitate for reform until Congress listened.
  avoid:
  - galvanize
- word: egalitarian
  pos: adjective
  means: believing that all people are equal
  examples:
  - The club has an egalitarian spirit.
  - Her egalitarian views shocked the duke.
  cloze: In their egalitarian society, no one had rank or title above another.
  avoid:
  - equitable
- word: indomitable
  pos: adjective
  means: impossible to defeat or discourage
  examples:
  - She had an indomitable will.
  - The indomitable team fought back.
  cloze: Prison could not conquer his brave, indomitable spirit.
  avoid:
  - tenacious
  - dogged
  - implacable
- word: abject
  pos: adjective
  means: utterly miserable or without pride
  examples:
  - They lived in abject poverty.
  - He made an abject apology.
  cloze: Crawling on his knees, he offered his total, abject surrender.
  avoid:
  - deplorable
  - destitute
- word: deplorable
  pos: adjective
  means: deserving strong disapproval
  examples:
  - The jail was in deplorable condition.
  - His manners are deplorable.
  cloze: Inspectors called the filthy kitchen’s state shameful and deplorable.
  avoid:
  - egregious
  - inhumane
  - abject
- word: righteous
  pos: adjective
  means: morally good or justified
  examples:
  - She led a righteous life.
  - Theirs was a righteous cause.
  cloze: The cruelty filled the good woman with righteous anger.
  avoid:
  - sanctimonious
- word: tenacious
  pos: adjective
  means: holding on firmly
  examples:
  - The tenacious reporter kept digging.
  - He has a tenacious memory.
  cloze: The barnacle’s grip is so tenacious that storms cannot loosen it.
  avoid:
  - dogged
  - indomitable
- word: inhumane
  pos: adjective
  means: cruel and without pity
  examples:
  - The law bans inhumane punishment.
  - Conditions on the ship were inhumane.
  cloze: Starving caged animals is cruel and inhumane.
  avoid:
  - deplorable
additional:
- word: solidarity
  pos: noun
  means: unity among people with a shared cause
  examples:
  - The miners struck in solidarity.
  - Neighbors showed solidarity after the flood.
- word: mobilize
  pos: verb
  means: to organize for action
  examples:
  - Churches helped mobilize voters.
  - The nation began to mobilize its army.
