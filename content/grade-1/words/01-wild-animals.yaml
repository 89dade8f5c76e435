name: Wild Animals
order: 1
words:
  - word: penguin
    pos: noun
    means: a black and white bird that swims but cannot fly
    examples:
      - The penguin slid over the ice on its belly.
      - A penguin dives into the cold sea for fish.
    cloze: The black and white penguin flapped its flippers and waddled over the ice.
    picture: <penguin>
  - word: tiger
    pos: noun
    means: a big orange cat with black stripes
    examples:
      - The tiger crept through the tall grass.
      - A tiger has sharp claws and a loud growl.
    cloze: The biggest cat at the zoo is the orange, striped tiger.
    picture: <tiger>
  - word: zebra
    pos: noun
    means: an animal like a horse with black and white stripes
    examples:
      - The zebra ate grass with its herd.
      - Each zebra has its own set of stripes.
    cloze: With its hooves and mane, the zebra looks like a striped horse.
    picture: <zebra>
  - word: giraffe
    pos: noun
    means: a very tall animal with a long neck
    examples:
      - The giraffe ate leaves from the top of the tree.
      - A baby giraffe is as tall as a man.
    cloze: With its long neck and long legs, the giraffe is the tallest animal.
    picture: <giraffe>
  - word: snake
    pos: noun
    means: a long, thin animal with scales and no legs
    examples:
      - A snake slid under the log.
      - The snake curled up on a warm stone.
    cloze: The long, scaly snake hissed and slithered away.
    picture: <snake>
    avoid: [worm]
  - word: turtle
    pos: noun
    means: a slow animal with four legs and a hard shell
    examples:
      - The turtle sat on a log in the sun.
      - A turtle hides in its shell when it is afraid.
    cloze: The slow green turtle pulled its head and four legs into its shell.
    picture: <turtle>
  - word: whale
    pos: noun
    means: a huge sea animal that comes up for air
    examples:
      - The whale was longer than our boat.
      - A mother whale swims next to her calf.
    cloze: The huge whale came up and blew air out of the hole on its head.
    picture: <spouting-whale>
  - word: shark
    pos: noun
    means: a big fish with many sharp teeth
    examples:
      - The shark chased a school of fish.
      - We saw the fin of a shark in the sea.
    cloze: That big fish with rows of sharp teeth is the great white shark.
    picture: <shark>
  - word: owl
    pos: noun
    means: a bird with big eyes that hunts at night
    examples:
      - An owl sat in the tree and looked for mice.
      - The owl sleeps all day and flies at night.
    cloze: At night, we heard the owl hoot in the tree.
    picture: <owl>
  - word: fox
    pos: noun
    means: a wild animal like a small dog with a bushy tail
    examples:
      - The fox ran into its den.
      - A fox has pointed ears and a good nose.
    cloze: The sly red fox has a bushy tail and barks like a little dog.
    picture: <fox>
  - word: deer
    pos: noun
    means: a shy forest animal that may grow antlers
    examples:
      - A deer leaped over the fence.
      - The baby deer has white spots on its back.
    cloze: The brown deer had big antlers on its head.
    picture: <deer>
  - word: camel
    pos: noun
    means: a desert animal with one or two humps
    examples:
      - The camel walked over the hot sand.
      - A camel can go for days with no water.
    cloze: We rode over the desert on the hump of our camel.
    picture: <camel>
  - word: octopus
    pos: noun
    means: a soft sea animal with eight arms
    examples:
      - The octopus squeezed into a crack in the rocks.
      - An octopus can change its color.
    cloze: The soft octopus squirted ink and swam off, waving all eight arms.
    picture: <octopus>
  - word: crawl
    pos: verb
    means: to move on your hands and knees
    examples:
      - We crawl under the table to get the ball.
      - Watch the bug crawl up the leaf.
    cloze: Babies crawl on their hands and knees before they walk.
    avoid: [travel]
  - word: hunt
    pos: verb
    means: to chase animals for food
    examples:
      - Lions hunt when they are hungry.
      - Cats like to hunt mice.
    cloze: Wolves hunt for their food by chasing other animals.
  - word: hide
    pos: verb
    means: to go where no one can see you
    examples:
      - I hide behind the couch so Dad cannot find me.
      - Rabbits hide in their holes.
    cloze: You count to ten, and I will hide where you cannot see me.
  - word: wild
    pos: adjective
    means: living free, not kept by people
    examples:
      - Wild horses run free on the hills.
      - Wild animals find their own food.
    cloze: A wolf is not a pet or a farm animal. It is wild and lives free.
  - word: furry
    pos: adjective
    means: covered with soft hair
    examples:
      - My furry kitten is soft to pet.
      - A bear has a thick, furry coat.
    cloze: Soft hair grows all over my furry hamster.
  - word: among
    pos: preposition
    means: in the middle of many things
    examples:
      - One red tulip grew among the yellow ones.
      - I feel happy among my friends.
    cloze: I was just one child among hundreds of others in the crowd.
    avoid: [around, through]
  - word: beneath
    pos: preposition
    means: under
    examples:
      - My slippers are beneath the bed.
      - We sat beneath a shady tree.
    cloze: Roots grow down in the dark, deep beneath our feet.
additional:
  - word: den
    pos: noun
    means: the home of a wild animal
    examples:
      - The bear sleeps in its den.
      - Three fox cubs peeked out of the den.
  - word: roar
    pos: verb
    means: to make a loud, deep sound
    examples:
      - Lions roar to scare others away.
      - The jets roar as they take off.
  - word: tiny
    pos: adjective
    means: very small
    examples:
      - A tiny ant sat on my finger.
      - The seed is so tiny that I can hardly see it.
  - word: elephant
    pos: noun
    means: a huge gray animal with a trunk
    examples:
      - The elephant sprayed water with its trunk.
      - An elephant flaps its big ears to stay cool.
    picture: <elephant>
