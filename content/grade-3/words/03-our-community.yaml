name: Our Community
order: 3
words:
- word: citizen
  pos: noun
  means: a person who is a full member of a country
  examples: [My aunt is a citizen of Canada., A good citizen cares about the community.]
  cloze: Grandpa took an oath and became a United States citizen.
- word: law
  pos: noun
  means: a rule made by the government
  examples: [The law says that drivers must stop at red lights., A new law protects the river.]
  cloze: Stealing is against the law.
- word: volunteer
  pos: noun
  means: a person who chooses to work without pay
  examples: [A volunteer reads to our class., Dad is a volunteer at the food bank.]
  cloze: As an unpaid volunteer, Mia walks the shelter’s dogs for free.
- word: custom
  pos: noun
  means: something that a group of people has done for a long time
  examples: [Bowing is a custom in Japan., It is our custom to eat noodles on birthdays.]
  cloze: Eating twelve grapes on New Year’s Eve is an old Spanish custom.
- word: leader
  pos: noun
  means: the person in charge of a group
  examples: [The mayor is the leader of our city., Our scout leader planned the hike.]
  cloze: The line leader walks in front, and the rest of us follow.
- word: vote
  pos: noun
  means: a choice that you make and that is counted with others
  examples: [My vote goes to the class hamster., She won by just one vote.]
  cloze: Raise your hand to cast your vote for class president.
- word: courthouse
  pos: noun
  means: a building where judges work
  examples: [The trial was held at the courthouse., A flag flies over the county courthouse.]
  cloze: The judge and the lawyers climbed the front steps of the courthouse.
- word: elect
  pos: verb
  means: to choose someone by voting
  examples: [We will elect a team captain., The people elect a mayor.]
  cloze: Every four years, voters elect a president.
  avoid: [hire, select]
- word: donate
  pos: verb
  means: to give something to help others
  examples: [We donate old coats to the shelter., Many people donate money to the hospital.]
  cloze: Instead of selling my old toys, I will donate them to charity.
  avoid: [provide]
- word: provide
  pos: verb
  means: to give what is needed
  examples: [The school will provide lunch., Hens provide us with eggs.]
  cloze: Tall trees provide us with shade on hot days.
- word: improve
  pos: verb
  means: to get better or make better
  examples: [A little salt will improve the soup., I hope the weather will improve.]
  cloze: Your messy handwriting will improve if you practice.
- word: agree
  pos: verb
  means: to think the same as someone else
  examples: [We all agree that the movie was funny., My brother and I never agree on a game.]
  cloze: You think it is a good plan, and I agree with you.
- word: announce
  pos: verb
  means: to tell news to many people
  examples: [The judges will announce the winner., They called to announce the baby’s birth.]
  cloze: The principal used the loudspeaker to announce that school would close early.
  avoid: [exclaim, suggest, mumble]
- word: welcome
  pos: verb
  means: to greet someone in a friendly way
  examples: [We welcome new students with a song., The dog ran to welcome us home.]
  cloze: Grandma stood at the door with open arms to welcome her guests.
- word: public
  pos: adjective
  means: open for everyone to use
  examples: [The public library lends books for free., We played in a public park.]
  cloze: That beach is private, but this one is public, so anyone may use it.
- word: loyal
  pos: adjective
  means: always standing by a friend or group
  examples: [The loyal dog never left her side., A loyal friend sticks up for you.]
  cloze: The fans stayed loyal to their team even when it lost every game.
- word: generous
  pos: adjective
  means: happy to give and share
  examples: [My generous friend gave me half her snack., A generous neighbor paid for our uniforms.]
  cloze: It was generous of Sam to give away all his prize money.
- word: equal
  pos: adjective
  means: the same in size or amount
  examples: [Everyone gets an equal turn., Cut the pie into equal pieces.]
  cloze: Four quarters are exactly equal to one dollar.
  avoid: [similar]
- word: responsible
  pos: adjective
  means: trusted to take care of something
  examples: [A responsible owner walks her dog every day., Who is responsible for locking up?]
  cloze: It is my job this week, so I am responsible for feeding the fish.
- word: usually
  pos: adverb
  means: most of the time
  examples: [It is usually hot in July., We usually eat dinner at six.]
  cloze: I usually walk to school, but once in a while I get a ride.
  avoid: [daily]
additional:
- word: firefighter
  pos: noun
  means: a person whose job is to put out flames and save people
  examples: [The firefighter aimed the hose., A firefighter carried the cat out of the smoke.]
  picture: <firefighter>
- word: peaceful
  pos: adjective
  means: calm and quiet
  examples: [The lake is peaceful at dawn., We live on a peaceful street with few cars.]
