name: Animal Friends
order: 1
words:
- word: cat
  pos: noun
  means: a furry pet that says meow
  examples: [My cat purrs on my lap., The cat licks her kittens.]
  cloze: “Meow,” said the cat.
  picture: <cat>
- word: dog
  pos: noun
  means: a pet that barks and wags its tail
  examples: [Our dog runs after sticks., The dog chews a bone.]
  cloze: “Woof, woof,” barked the dog.
  picture: <dog>
- word: pig
  pos: noun
  means: a farm animal with a flat nose that says oink
  examples: [The pig rolls in the mud., That pink pig has a curly tail.]
  cloze: “Oink, oink,” said the pig.
  picture: <pig>
- word: cow
  pos: noun
  means: a big farm animal that says moo
  examples: [The farmer milks the cow., A cow eats grass with her calf.]
  cloze: “Moo,” said the cow in the barn.
  picture: <cow>
- word: duck
  pos: noun
  means: a bird that swims and says quack
  examples: [A duck paddles on the pond., The duck has a flat bill.]
  cloze: “Quack, quack,” said the duck.
  picture: <duck>
  avoid: [bird]
- word: goat
  pos: noun
  means: a farm animal with horns and a little beard
  examples: [The goat climbs up the rocks., A baby goat is called a kid.]
  cloze: The billy goat has two horns and a beard.
  picture: <goat>
  avoid: [sheep]
- word: fish
  pos: noun
  means: an animal with fins that lives in water
  examples: [A fish swims in the tank., This fish has shiny scales.]
  cloze: My pet fish has gold fins.
  picture: <fish>
- word: frog
  pos: noun
  means: a small green animal that jumps and says ribbit
  examples: [The frog jumps into the pond., A frog catches a fly.]
  cloze: The tadpole grew legs and became this green frog.
  picture: <frog>
- word: horse
  pos: noun
  means: a big animal you can ride that says neigh
  examples: [The horse trots down the trail., I brush the mane of my horse.]
  cloze: “Neigh,” said the horse as it galloped off.
  picture: <horse>
- word: sheep
  pos: noun
  means: a farm animal with thick, curly wool
  examples: [We get wool from sheep., The sheep feeds her lamb.]
  cloze: “Baa,” said the woolly sheep.
  picture: <ewe:sheep>
- word: bear
  pos: noun
  means: a big, furry wild animal that may sleep all winter
  examples: [The bear sleeps in its den., A brown bear catches a fish.]
  cloze: The grizzly bear growled in the woods.
  picture: <bear>
- word: lion
  pos: noun
  means: a big wild cat that roars
  examples: [The lion hunts in the tall grass., A father lion has a thick mane.]
  cloze: The lion shook his mane and roared.
  picture: <lion>
  avoid: [cat]
- word: mouse
  pos: noun
  means: a tiny, furry animal with a long tail that squeaks
  examples: [A mouse ran into a little hole., The mouse nibbles a seed.]
  cloze: “Squeak,” said the tiny gray mouse.
  picture: <mouse>
- word: rabbit
  pos: noun
  means: a furry animal with long ears that hops
  examples: [The rabbit has a fluffy tail., A rabbit hops into our garden.]
  cloze: The fluffy rabbit hops and wiggles its two long ears.
  picture: <rabbit>
- word: monkey
  pos: noun
  means: an animal with hands and a tail that climbs trees
  examples: [The monkey hangs by its tail., A monkey picks fruit with its hands.]
  cloze: The monkey swings from vine to vine in the jungle.
  picture: <monkey>
- word: hop
  pos: verb
  means: to make a little jump
  examples: [Bunnies hop across the yard., I hop over the puddle.]
  cloze: Boing, boing! Kangaroos hop on their back legs.
  avoid: [run]
- word: swim
  pos: verb
  means: to move your body through water
  examples: [Fish swim in the sea., We swim at the lake.]
  cloze: I kick my legs and swim across the deep pool.
  picture: <person-swimming:swim>
- word: big
  pos: adjective
  means: large, not little
  examples: [A whale is very big., This box is too big to carry.]
  cloze: An ant is little, but an elephant is big.
- word: under
  pos: preposition
  means: right below something that covers you
  examples: [The cat hides under the bed., Worms live under the ground.]
  cloze: I hold my umbrella up and stay dry under it.
  avoid: [below, inside]
- word: behind
  pos: preposition
  means: at the back of
  examples: [I hide behind the door., The ducklings walk behind their mom.]
  cloze: You are in front of me in line, so I am behind you.
additional:
- word: paw
  pos: noun
  means: the foot of an animal like a dog or cat
  examples: [The puppy lifts one paw., My cat licks her paw.]
- word: dig
  pos: verb
  means: to make a hole in the ground
  examples: [Dogs dig in the dirt., We dig with a shovel.]
- word: small
  pos: adjective
  means: little, not big
  examples: [An ant is small., My old shoes are too small for me.]
- word: tail
  pos: noun
  means: the part that sticks out at the back of an animal
  examples: [The dog wags its tail., A fox has a bushy tail.]
allow: [ribbit, Boing, boing]
