name: Animal Homes
order: 3
words:
  - word: burrow
    pos: noun
    means: a hole an animal digs to live in
    examples:
      - The fox hid in its burrow.
      - A gopher dug a burrow.
    cloze: The rabbit dug a cozy burrow to sleep in.
    avoid:
      - tunnel
      - cave
  - word: hive
    pos: noun
    means: a home for bees
    examples:
      - The hive is full of honey.
      - Bees buzz around the hive.
    cloze: The queen bee lays eggs inside the hive.
  - word: beak
    pos: noun
    means: the hard mouth of a bird
    examples:
      - The duck opened its beak.
      - A parrot cracks nuts with its beak.
    cloze: The hen pecked the corn with her beak.
  - word: claw
    pos: noun
    means: a sharp nail on an animal’s foot
    examples:
      - The bear’s claw marked the tree.
      - Each toe has a claw.
    cloze: The cat scratched me with one sharp claw.
  - word: insect
    pos: noun
    means: a small animal with six legs
    examples:
      - A bee is an insect.
      - An insect landed on my arm.
    cloze: An ant has six legs, like every other insect.
    picture: <ant>
  - word: herd
    pos: noun
    means: a big group of animals such as cows
    examples:
      - A herd of zebras ran by.
      - The calf stayed with the herd.
    cloze: The cowboy led a whole herd of cattle.
  - word: cave
    pos: noun
    means: a big hole in the side of a hill
    examples:
      - The cave was dark inside.
      - A bear slept in the cave.
    cloze: Bats hung from the rocky roof of the cave.
    avoid:
      - tunnel
      - burrow
  - word: hatch
    pos: verb
    means: to come out of an egg
    examples:
      - Turtles hatch on the beach.
      - The chicks will hatch soon.
    cloze: The hen sits on her eggs until they hatch.
    picture: <hatching-chick>
  - word: gather
    pos: verb
    means: to bring or come together
    examples:
      - Squirrels gather nuts.
      - We gather sticks for the fire.
    cloze: At story time, we all gather in a circle on the rug.
    avoid:
      - collect
  - word: escape
    pos: verb
    means: to get away
    examples:
      - The fish tried to escape.
      - Goats can escape from that pen.
    cloze: Lock the cage so the hamster cannot escape.
    avoid:
      - vanish
  - word: protect
    pos: verb
    means: to keep safe
    examples:
      - Shells protect snails.
      - Bears protect their cubs.
    cloze: Wear a helmet to protect your head.
    avoid:
      - rescue
  - word: chase
    pos: verb
    means: to run after
    examples:
      - Cats chase mice.
      - I chase my brother around the yard.
    cloze: In tag, you run away and I chase you.
  - word: gnaw
    pos: verb
    means: to keep biting at
    examples:
      - Dogs gnaw on bones.
      - Mice can gnaw through a box.
    cloze: Beavers gnaw on wood with their big teeth.
  - word: creep
    pos: verb
    means: to move slowly without a sound
    examples:
      - Cats creep up on birds.
      - We creep past the sleeping baby.
    cloze: Get down low and creep up on the deer without a sound.
  - word: fierce
    pos: adjective
    means: wild and ready to fight
    examples:
      - The fierce lion roared.
      - A mother goose can be fierce.
    cloze: The fierce tiger snarled and showed its teeth.
    avoid:
      - wicked
  - word: tame
    pos: adjective
    means: used to people, not wild
    examples:
      - The tame pony likes hugs.
      - Our rabbit is very tame.
    cloze: The deer was so tame that it ate from my hand.
    avoid:
      - calm
  - word: slimy
    pos: adjective
    means: covered in wet goo
    examples:
      - The frog felt slimy.
      - I touched slimy seaweed.
    cloze: The slug felt wet, gooey and slimy.
    avoid:
      - slippery
      - sticky
      - damp
  - word: striped
    pos: adjective
    means: marked with lines of color
    examples:
      - I wore striped socks.
      - A tiger has striped fur.
    cloze: A zebra has a black and white striped coat.
  - word: hollow
    pos: adjective
    means: empty inside
    examples:
      - A straw is hollow.
      - An owl lives in the hollow tree.
    cloze: The log was hollow, so a fox could crawl right through it.
    avoid:
      - rotten
  - word: quietly
    pos: adverb
    means: with little sound
    examples:
      - The owl flew quietly.
      - We talked quietly in bed.
    cloze: Tiptoe quietly so that no one hears you.
    avoid:
      - gently
additional:
  - word: shelter
    pos: noun
    means: a place that keeps you safe
    examples:
      - We found shelter from the rain.
      - The shed is a shelter for goats.
  - word: clumsy
    pos: adjective
    means: often dropping or bumping things
    examples:
      - The clumsy pup fell over.
      - Mittens make my hands clumsy.
