name: Meeting a Challenge
order: 10
words:
- word: contest
  pos: noun
  means: an event in which people try to win
  examples: [Our school held a spelling contest., The contest has three judges.]
  cloze: Twenty bakers entered the pie contest, hoping for first prize.
  sounds: k aa n t eh s t
- word: champion
  pos: noun
  means: the person or team that beats all the others
  examples: [The champion held up her trophy., He is the state wrestling champion.]
  cloze: After beating every other player, Lin was crowned chess champion.
- word: victory
  pos: noun
  means: a win
  examples: [The fans cheered our victory., It was her first victory in a race.]
  cloze: After five losses, the team celebrated a three-to-one victory.
- word: effort
  pos: noun
  means: hard work or trying
  examples: [Learning to skate takes effort., With great effort he lifted the box.]
  cloze: You tried your hardest, and you should be proud of your effort.
  avoid: [energy, force, result]
- word: accident
  pos: noun
  means: something bad that happens without being planned
  examples: [Nobody was hurt in the car accident., The spill was an accident.]
  cloze: Two trucks slid on the ice and crashed in a traffic accident.
  avoid: [mistake]
- word: mistake
  pos: noun
  means: something done wrong
  examples: [I made a mistake in my adding., It was a mistake to leave my coat at home.]
  cloze: I erased my spelling mistake and wrote the word correctly.
- word: attempt
  pos: verb
  means: to try
  examples: [Do not attempt to lift that alone., The chicks will soon attempt to fly.]
  cloze: She may not make it, but she will attempt to break the record.
  avoid: [struggle, compete, prepare]
- word: succeed
  pos: verb
  means: to do what you set out to do
  examples: [I hope that our plan will succeed., She worked hard to succeed in school.]
  cloze: You may fail many times before you finally succeed and reach your goal.
  avoid: [improve]
- word: defeat
  pos: verb
  means: to win against
  examples: [The hero must defeat the giant., No one can defeat her at checkers.]
  cloze: If we score one more goal, we will defeat the other team.
- word: struggle
  pos: verb
  means: to have a hard time doing something
  examples: [I struggle with long division., We watched the ant struggle with a big crumb.]
  cloze: The sofa is so heavy that even the movers grunt and struggle to lift it.
- word: avoid
  pos: verb
  means: to stay away from
  examples: [We left early to avoid the crowds., Cats avoid water.]
  cloze: Walk around the yard’s edge to avoid stepping in the mud.
- word: compete
  pos: verb
  means: to try to win against others
  examples: [Six teams compete for the cup., She will compete in the long jump.]
  cloze: Runners from many lands compete against each other for the gold medal.
  avoid: [struggle]
- word: difficult
  pos: adjective
  means: hard to do
  examples: [Juggling is difficult at first., The difficult puzzle took all week.]
  cloze: The first question was easy, but the last was so difficult that just two of us solved it.
  avoid: [impossible]
- word: dangerous
  pos: adjective
  means: likely to cause harm
  examples: [Icy roads are dangerous., A mother bear can be dangerous.]
  cloze: Playing near traffic is dangerous, since you could get hurt.
  avoid: [careless]
- word: careless
  pos: adjective
  means: not paying enough attention
  examples: [The careless painter dripped on the rug., I made a careless error.]
  cloze: It was careless of me to forget to shut the gate.
- word: powerful
  pos: adjective
  means: very strong
  examples: [A powerful wave knocked me over., The train has a powerful engine.]
  cloze: A kangaroo’s powerful leg muscles can send it twenty feet in one hop.
- word: fearless
  pos: adjective
  means: not afraid of anything
  examples: [The fearless girl picked up the spider., Our fearless cat chases big dogs.]
  cloze: Nothing scares my sister, who is completely fearless.
- word: impossible
  pos: adjective
  means: not able to be done
  examples: [It is impossible to count every star., The fog made it impossible to see.]
  cloze: Nobody can be in two places at once, because that is impossible.
- word: barely
  pos: adverb
  means: only just
  examples: [I can barely reach the top shelf., We barely caught the bus.]
  cloze: Her voice was so soft that I could barely hear it, even up close.
  avoid: [nearly]
- word: nearly
  pos: adverb
  means: almost
  examples: [The jar is nearly empty., I slipped and nearly fell.]
  cloze: It is two minutes before twelve, so it is nearly noon.
additional:
- word: opponent
  pos: noun
  means: someone who plays against you
  examples: [I shook hands with my opponent., Her opponent won the first game.]
- word: warn
  pos: verb
  means: to tell about a danger ahead of time
  examples: [Signs warn drivers about the curve., Sirens warn us of a storm.]
