name: Puritans and Patriots
order: 1
words:
- word: providence
  pos: noun
  means: the guiding care of God or fate
  examples:
  - The settlers thanked providence for the timely rain.
  - She saw the hand of providence in her narrow escape.
  cloze: What others called luck, the minister called divine providence watching over them.
- word: covenant
  pos: noun
  means: a solemn agreement
  examples:
  - The families signed a covenant to govern themselves.
  - Breaking the covenant meant betraying a sacred promise.
  cloze: The Puritans believed in a two-way covenant with God, with promises on each side.
- word: piety
  pos: noun
  means: deep religious devotion
  examples:
  - Her piety showed in daily prayer.
  - The monk was admired for his piety.
  cloze: He fasted and prayed with such piety that neighbors thought him a saint.
- word: zealot
  pos: noun
  means: a person with extreme devotion to a cause
  examples:
  - The zealot would hear no other view.
  - One zealot smashed the statues he thought sinful.
  cloze: Only a fanatical zealot would burn books for his cause.
  avoid:
  - nonconformist
  - proponent
- word: sermon
  pos: noun
  means: a religious talk given at a service
  examples:
  - The pastor’s sermon was about mercy.
  - We sat through a two-hour sermon on pride.
  cloze: The minister climbed into the pulpit to preach his Sunday sermon.
- word: iniquity
  pos: noun
  means: great wickedness
  examples:
  - The prophet condemned the city’s iniquity.
  - They saw slavery as a monstrous iniquity.
  cloze: The preacher called the gambling house a den of sin and iniquity.
  avoid:
  - injustice
- word: sedition
  pos: noun
  means: speech or action urging revolt against a government
  examples:
  - The printer was jailed for sedition.
  - The king treated every protest as sedition.
  cloze: For urging citizens to overthrow the governor, she was charged with sedition.
- word: repent
  pos: verb
  means: to feel sorry for a wrong and turn from it
  examples:
  - He lived to repent his cruelty.
  - The thief began to repent and returned the coins.
  cloze: The preacher begged sinners to feel sorrow and repent of their ways.
  avoid:
  - expiate
- word: ordain
  pos: verb
  means: to order officially, or to make someone a minister
  examples:
  - The laws ordain a yearly election.
  - The church will ordain two new priests.
  cloze: After her years at the seminary, the bishop will ordain her as a minister.
  avoid:
  - consecrate
- word: consecrate
  pos: verb
  means: to declare sacred
  examples:
  - They met to consecrate the burial ground.
  - Priests consecrate the altar with oil.
  cloze: The bishop came to consecrate the new chapel, making it holy ground.
  avoid:
  - ordain
- word: exhort
  pos: verb
  means: to urge strongly
  examples:
  - Coaches exhort their teams to keep fighting.
  - The pamphlets exhort readers to resist.
  cloze: In speech after speech she would exhort them to act, pleading, “Do not give up,” though none listened.
  avoid:
  - galvanize
- word: censure
  pos: verb
  means: to criticize formally
  examples:
  - The board voted to censure its treasurer.
  - Judges may censure lawyers who lie.
  cloze: The Senate voted to censure its member, issuing an official scolding without expelling him.
  avoid:
  - decry
  - indict
- word: renounce
  pos: verb
  means: to declare that one gives up or rejects something
  examples:
  - The prince chose to renounce his title.
  - They swore to renounce violence.
  cloze: New citizens must publicly renounce all loyalty to foreign rulers.
  avoid:
  - relinquish
- word: indict
  pos: verb
  means: to charge formally with a crime
  examples:
  - Prosecutors hope to indict him for fraud.
  - There was too little evidence to indict her.
  cloze: The grand jury voted to indict the banker, so he must stand trial.
  avoid:
  - censure
  - =ih-n-d-ay-t
- word: puritanical
  pos: adjective
  means: very strict about morals and pleasure
  examples:
  - His puritanical aunt forbade card games.
  - The puritanical council closed the theaters.
  cloze: The town’s puritanical laws banned dancing, games and anything else that looked like fun.
  avoid:
  - ascetic
  - sanctimonious
  - orthodox
- word: fervent
  pos: adjective
  means: showing intense, sincere feeling
  examples:
  - She made a fervent plea for peace.
  - He is a fervent believer in free speech.
  cloze: Tears ran down his face during his passionate, fervent prayer.
  avoid:
  - exuberant
- word: orthodox
  pos: adjective
  means: following accepted beliefs
  examples:
  - Her orthodox views pleased the elders.
  - The doctor preferred orthodox treatments to new ones.
  cloze: Unlike the heretics, he held strictly orthodox beliefs approved by the church.
  avoid:
  - puritanical
- word: penitent
  pos: adjective
  means: sorry for having done wrong
  examples:
  - The penitent boy confessed everything.
  - She wrote a penitent letter of apology.
  cloze: Truly penitent for his crime, he knelt and begged forgiveness.
- word: sanctimonious
  pos: adjective
  means: making a show of being morally better than others
  examples:
  - His sanctimonious lecture annoyed us all.
  - She gave a sanctimonious sigh at our small faults.
  cloze: The smug, sanctimonious deacon paraded his virtue while cheating his customers.
  avoid:
  - puritanical
  - righteous
- word: blasphemous
  pos: adjective
  means: insulting to what is sacred
  examples:
  - The elders banned the blasphemous book.
  - His joke in church seemed blasphemous.
  cloze: Mocking God was considered so blasphemous that it was punished by law.
additional:
- word: theocracy
  pos: noun
  means: government by religious leaders
  examples:
  - In a theocracy, priests make the laws.
  - Critics called the church-run colony a theocracy.
- word: inviolable
  pos: adjective
  means: never to be broken or dishonored
  examples:
  - She regarded her oath as inviolable.
  - The treaty declared the border inviolable.
