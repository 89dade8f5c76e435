name: The Jazz Age
order: 6
words:
- word: decadence
  pos: noun
  means: moral decline through too much pleasure
  examples:
  - The novel portrays the decadence of the rich.
  - Critics blamed the empire’s fall on decadence.
  cloze: With endless feasts and rotting morals, the court sank into decadence.
  avoid:
  - materialism
  - affluence
- word: disillusionment
  pos: noun
  means: disappointment on learning the truth
  examples:
  - The war bred disillusionment.
  - Her disillusionment with politics grew.
  cloze: Learning that his hero was a fraud filled him with bitter disillusionment.
- word: renaissance
  pos: noun
  means: a rebirth of art or activity
  examples:
  - Harlem enjoyed a renaissance.
  - The craft is having a renaissance.
  cloze: After decades of decline, local theater is enjoying a creative renaissance.
- word: affluence
  pos: noun
  means: wealth
  examples:
  - The suburb is known for its affluence.
  - Oil brought sudden affluence.
  cloze: Three mansions and a yacht testified to the family’s affluence.
  avoid:
  - decadence
- word: facade
  pos: noun
  means: a front or false appearance
  examples:
  - The bank has a marble facade.
  - Her calm was only a facade.
  cloze: Behind the building’s grand brick facade stood a mere shed.
  avoid:
  - visage
- word: materialism
  pos: noun
  means: too much concern with possessions
  examples:
  - The poet scorned materialism.
  - Advertising feeds materialism.
  cloze: Their materialism led them to value cars and jewels above friendship.
  avoid:
  - decadence
- word: debutante
  pos: noun
  means: a young woman formally entering high society
  examples:
  - The debutante wore white.
  - Each debutante curtsied to the hostess.
  cloze: At eighteen, the debutante was presented to society at a ball.
- word: flaunt
  pos: verb
  means: to show off
  examples:
  - They flaunt their wealth.
  - He likes to flaunt his medals.
  cloze: She waved her hand about to flaunt her new diamond.
- word: improvise
  pos: verb
  means: to make up on the spot
  examples:
  - Jazz players improvise solos.
  - We had to improvise a shelter.
  cloze: Having forgotten his lines, the actor had to improvise.
- word: emulate
  pos: verb
  means: to try to equal by copying
  examples:
  - Young poets emulate their elders.
  - Other towns hope to emulate our success.
  cloze: She copied her coach’s every stroke, hoping to emulate his technique.
  avoid:
  - idolize
- word: revel
  pos: verb
  means: to take great delight
  examples:
  - They revel in gossip.
  - Crowds revel until dawn.
  cloze: The champions revel in their victory, savoring every cheer.
- word: gravitate
  pos: verb
  means: to be drawn toward something
  examples:
  - Artists gravitate to cities.
  - Children gravitate toward the puppy.
  cloze: At parties, guests naturally gravitate toward the kitchen as if pulled.
- word: idolize
  pos: verb
  means: to admire too much
  examples:
  - Fans idolize the singer.
  - He used to idolize his brother.
  cloze: Children often idolize athletes, worshiping them as flawless.
  avoid:
  - emulate
- word: ostentatious
  pos: adjective
  means: meant to impress with wealth
  examples:
  - He built an ostentatious mansion.
  - Her ostentatious gifts embarrassed us.
  cloze: Arriving in a gold limousine just to be noticed was ostentatious.
  avoid:
  - gaudy
  - blatant
- word: gaudy
  pos: adjective
  means: tastelessly bright
  examples:
  - He wore a gaudy tie.
  - The fair was hung with gaudy banners.
  cloze: The cheap, gaudy shirt clashed in orange, pink and lime.
  avoid:
  - ostentatious
  - lurid
- word: jaded
  pos: adjective
  means: bored from having had too much
  examples:
  - The jaded critic yawned.
  - Years of luxury left her jaded.
  cloze: Having seen every wonder twice, the jaded traveler could no longer be thrilled.
  avoid:
  - indifferent
- word: nonchalant
  pos: adjective
  means: casually unconcerned
  examples:
  - She gave a nonchalant shrug.
  - He tried to look nonchalant.
  cloze: Whistling, hands in pockets, he strolled in late with a cool, nonchalant air.
  avoid:
  - indifferent
  - placid
  - stoic
- word: elusive
  pos: adjective
  means: hard to catch or find
  examples:
  - Success proved elusive.
  - The elusive thief escaped again.
  cloze: The elusive fox slipped away from every trap.
  avoid:
  - inscrutable
- word: exuberant
  pos: adjective
  means: full of joyful energy
  examples:
  - The exuberant crowd danced.
  - She gave an exuberant shout.
  cloze: The exuberant puppy leaped and spun with delight.
  avoid:
  - fervent
- word: blatant
  pos: adjective
  means: offensively obvious
  examples:
  - That was a blatant lie.
  - The referee missed a blatant foul.
  cloze: The cheating was so blatant that he did not even try to hide it.
  avoid:
  - egregious
  - ostentatious
  - unequivocal
additional:
- word: extravagance
  pos: noun
  means: wasteful spending
  examples:
  - His extravagance ruined him.
  - A second car seemed an extravagance.
- word: dissipate
  pos: verb
  means: to scatter or waste away
  examples:
  - The fog will dissipate by noon.
  - Heirs can dissipate a fortune quickly.
