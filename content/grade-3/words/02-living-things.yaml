name: Living Things
order: 2
words:
- word: habitat
  pos: noun
  means: the place where a plant or animal lives in the wild
  examples: [A pond is a frog’s habitat., Pandas lose their habitat when forests are cut.]
  cloze: The swamp is the alligator’s habitat, with all the food and shelter it needs.
- word: prey
  pos: noun
  means: an animal that is hunted for food
  examples: [Mice are prey for owls., The lion crept toward its prey.]
  cloze: A spider spins a web to catch its prey.
  avoid: [creature]
- word: mammal
  pos: noun
  means: an animal that has hair and feeds milk to its young
  examples: [A cow is a mammal., A whale is a mammal and not a fish.]
  cloze: A bat has fur and nurses its babies, so it is not a bird but a flying mammal.
  avoid: [creature]
- word: reptile
  pos: noun
  means: a cold-blooded animal with dry scales, such as a snake
  examples: [A turtle is a reptile with a shell., The reptile warmed itself on a rock.]
  cloze: Like snakes and crocodiles, a lizard belongs to the reptile group.
  avoid: [creature]
- word: creature
  pos: noun
  means: any living animal
  examples: [A tiny creature crawled out of the shell., The blue whale is a huge sea creature.]
  cloze: Every living creature, from ants to fish to birds, needs food.
- word: nectar
  pos: noun
  means: the sweet juice inside flowers
  examples: [Bees turn nectar into honey., A butterfly sips nectar through a long tube.]
  cloze: The hummingbird poked its beak into the flower to drink the nectar.
  avoid: [liquid]
- word: cocoon
  pos: noun
  means: a silk case that a caterpillar spins around itself
  examples: [A moth crawled out of the cocoon., The cocoon hung from a twig all winter.]
  cloze: The caterpillar wrapped itself in a silky cocoon and came out as a moth.
- word: migrate
  pos: verb
  means: to move to another place when the season changes
  examples: [Gray whales migrate to warmer water., Some butterflies migrate to Mexico.]
  cloze: Each fall, geese migrate a thousand miles south.
  avoid: [depart, drift]
- word: pounce
  pos: verb
  means: to jump on something suddenly
  examples: [Kittens pounce on anything that moves., The fox waited and got ready to pounce.]
  cloze: The cat crouched low in the grass, about to pounce on the toy mouse.
  avoid: [swoop]
- word: graze
  pos: verb
  means: to eat grass in a field
  examples: [Sheep graze on the hillside., We let the horses graze while we rested.]
  cloze: The hungry cows lower their heads and graze in the meadow.
- word: attract
  pos: verb
  means: to make something come closer
  examples: [Bright flowers attract bees., Magnets attract iron.]
  cloze: Clean up those crumbs, or they will attract ants.
- word: hibernate
  pos: verb
  means: to spend the winter in a deep sleep
  examples: [Groundhogs hibernate in their burrows., Some bats hibernate until spring.]
  cloze: Bears curl up in their dens and hibernate, sleeping the winter away.
- word: swoop
  pos: verb
  means: to fly down suddenly
  examples: [Gulls swoop down to grab crumbs., We saw a hawk swoop over the field.]
  cloze: Eagles fold their wings and swoop down from the sky to snatch fish.
- word: poisonous
  pos: adjective
  means: able to make you very sick if eaten or touched
  examples: [Some wild mushrooms are poisonous., The frog’s bright skin warns that it is poisonous.]
  cloze: Never eat those berries, because they are poisonous and will make you ill.
  avoid: [dangerous]
- word: scaly
  pos: adjective
  means: covered with small, hard, flat plates
  examples: [A snake has dry and scaly skin., The dragon swished its scaly tail.]
  cloze: The lizard’s scaly skin felt like rows of tiny tiles.
- word: harmless
  pos: adjective
  means: not able to hurt anyone
  examples: [The big moth looks scary but is harmless., It was just a harmless joke.]
  cloze: That bug cannot bite or sting, so it is completely harmless.
- word: alert
  pos: adjective
  means: wide awake and quick to notice things
  examples: [The alert rabbit heard a twig snap., Drivers must stay alert.]
  cloze: A lifeguard must stay alert and watch the water every second.
- word: tropical
  pos: adjective
  means: from the hot, wet parts of the world
  examples: [Mangoes are a tropical fruit., Parrots live in tropical forests.]
  cloze: Coconuts grow on tropical islands, where it is hot all year.
- word: spotted
  pos: adjective
  means: marked with dots
  examples: [A baby deer has a spotted coat., The spotted egg had brown specks all over.]
  cloze: A tiger’s coat is striped, but a leopard’s is spotted.
- word: silently
  pos: adverb
  means: without any sound
  examples: [Snow fell silently all night., Please read silently at your desk.]
  cloze: The owl flew so silently that the mouse heard nothing at all.
additional:
- word: flock
  pos: noun
  means: a group of birds or sheep
  examples: [A flock of ducks landed on the lake., The shepherd counted her flock.]
- word: shed
  pos: verb
  means: to lose old hair, skin or leaves
  examples: [Snakes shed their skin as they grow., Maple trees shed their leaves in fall.]
