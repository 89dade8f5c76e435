name: Realism and Region
order: 5
words:
- word: vernacular
  pos: noun
  means: the everyday speech of a place
  examples:
  - She wrote in the local vernacular.
  - River vernacular fills the novel.
  cloze: He dropped formal English for the slangy vernacular of the docks.
- word: realism
  pos: noun
  means: art that shows life as it is
  examples:
  - The novel’s realism startled readers.
  - American realism favored ordinary characters.
  cloze: Rejecting romance and fantasy, the writers of literary realism described plain daily life.
- word: homestead
  pos: noun
  means: a farmhouse with its land
  examples:
  - The family built a homestead in Nebraska.
  - Their homestead had a barn and a well.
  cloze: After farming the claim five years, they owned the 160-acre homestead.
- word: charlatan
  pos: noun
  means: a person who fakes skill or knowledge
  examples:
  - The healer was a charlatan.
  - A charlatan sold them false cures.
  cloze: The so-called doctor was a lying charlatan with a forged diploma.
- word: candor
  pos: noun
  means: honest, open speech
  examples:
  - I value your candor.
  - She spoke with candor about her failures.
  cloze: With refreshing candor, he told us exactly what he thought.
- word: locale
  pos: noun
  means: the place where something happens
  examples:
  - The film needs a desert locale.
  - Each story has a different locale.
  cloze: The author chose a foggy port as the locale for her mystery.
- word: hypocrisy
  pos: noun
  means: claiming virtues one does not practice
  examples:
  - The satire exposes hypocrisy.
  - Voters tired of his hypocrisy.
  cloze: Preaching honesty while taking bribes is sheer hypocrisy.
- word: eke
  pos: verb
  means: to get or stretch with great effort
  examples:
  - They eke out a living by fishing.
  - We must eke out our supplies.
  cloze: The team managed to eke out a one-point win.
  avoid:
  - subsist
- word: dupe
  pos: verb
  means: to trick
  examples:
  - Swindlers dupe the careless.
  - He tried to dupe us with a fake map.
  cloze: The con artist hoped to dupe tourists into buying a bridge.
- word: haggle
  pos: verb
  means: to argue over a price
  examples:
  - Shoppers haggle at the market.
  - She loves to haggle with dealers.
  cloze: Offer half and then haggle until the seller lowers the price.
- word: subsist
  pos: verb
  means: to stay alive on very little
  examples:
  - The crew had to subsist on biscuits.
  - Deer subsist on bark in winter.
  cloze: The castaways could barely subsist on roots and rainwater.
  avoid:
  - eke
- word: amble
  pos: verb
  means: to walk slowly and easily
  examples:
  - Cows amble toward the barn.
  - We like to amble by the river.
  cloze: In no hurry, the couple would amble down the lane arm in arm.
- word: drawl
  pos: verb
  means: to speak with long, slow vowels
  examples:
  - The ranchers drawl their greetings.
  - He would drawl out each name.
  cloze: The sheriff liked to drawl his words, stretching every vowel.
- word: embroil
  pos: verb
  means: to draw into a conflict
  examples:
  - The deal may embroil us in a lawsuit.
  - Feuds embroil whole families.
  cloze: Do not embroil me in your quarrel; I want to stay out of it.
- word: pragmatic
  pos: adjective
  means: concerned with what works
  examples:
  - She took a pragmatic approach.
  - The pragmatic mayor accepted a compromise.
  cloze: Ignoring theory, the pragmatic engineer chose whatever got the job done.
- word: stoic
  pos: adjective
  means: bearing pain without complaint
  examples:
  - He stayed stoic through the ordeal.
  - Her stoic silence hid her grief.
  cloze: The stoic soldier never groaned while the wound was stitched.
  avoid:
  - ascetic
  - placid
  - nonchalant
  - indifferent
- word: indifferent
  pos: adjective
  means: not caring
  examples:
  - The sea is indifferent to sailors.
  - She seemed indifferent to praise.
  cloze: He was wholly indifferent to the result, not caring who won.
  avoid:
  - nonchalant
  - jaded
  - stoic
- word: garrulous
  pos: adjective
  means: tiresomely talkative
  examples:
  - A garrulous barber delayed me.
  - The garrulous guest told endless stories.
  cloze: The garrulous passenger chattered for six hours without a pause.
  avoid:
  - gregarious
- word: mundane
  pos: adjective
  means: ordinary and dull
  examples:
  - She tired of mundane chores.
  - The diary records mundane events.
  cloze: After his adventures, everyday tasks like laundry felt mundane.
  avoid:
  - inconsequential
- word: uncouth
  pos: adjective
  means: lacking manners
  examples:
  - His uncouth jokes offended us.
  - They thought the stranger uncouth.
  cloze: The uncouth guest belched and wiped his mouth on the tablecloth.
additional:
- word: privation
  pos: noun
  means: a lack of basic needs
  examples:
  - The war brought years of privation.
  - Winter meant hunger and privation.
- word: laconic
  pos: adjective
  means: using few words
  examples:
  - Her laconic reply was “No,” and nothing more.
  - The laconic farmer merely nodded.
