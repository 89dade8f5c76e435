name: At the Market
order: 2
words:
  - word: broccoli
    pos: noun
    means: a green vegetable that looks like little trees
    examples:
      - We had rice and broccoli for dinner.
      - I dip the green tops of my broccoli in cheese.
    cloze: The green broccoli on my plate looks like tiny trees.
    picture: <broccoli>
  - word: coconut
    pos: noun
    means: a big, hard brown fruit that is white inside
    examples:
      - A coconut fell from the palm tree.
      - Dad cracked the coconut and poured out the juice.
    cloze: The hard, hairy coconut grew high up on a palm tree.
    picture: <coconut>
  - word: peach
    pos: noun
    means: a soft, round fruit with fuzzy skin
    examples:
      - Juice from the peach ran down my chin.
      - A peach has one big pit inside.
    cloze: I bit into the sweet, fuzzy orange skin of my peach.
    picture: <peach>
  - word: pear
    pos: noun
    means: a sweet fruit that is thin on top and wide below
    examples:
      - I picked a green pear from the tree.
      - This pear is soft and juicy.
    cloze: My sweet green pear is a fruit with a thin top and a wide bottom.
    picture: <pear>
  - word: cherry
    pos: noun
    means: a small, round red fruit with a pit
    examples:
      - I held the cherry by its long stem.
      - A bird took a cherry from our tree.
    cloze: On top of my ice cream sat one little red cherry.
    picture: <cherries>
  - word: onion
    pos: noun
    means: a round vegetable with layers and a strong smell
    examples:
      - Mom chopped an onion for the soup.
      - An onion has thin skin like paper.
    cloze: Dad’s eyes filled with tears as he chopped the onion.
    picture: <onion>
  - word: potato
    pos: noun
    means: a lumpy vegetable that grows under the ground
    examples:
      - I put butter on my baked potato.
      - We dug up a big brown potato.
    cloze: To make French fries, first peel and cut up one big potato.
    picture: <potato>
  - word: tomato
    pos: noun
    means: a soft, juicy red food used to make ketchup
    examples:
      - I put a slice of tomato on my sandwich.
      - The tomato turned red on the vine.
    cloze: Ketchup is made from the red, juicy tomato.
    picture: <tomato>
  - word: pepper
    pos: noun
    means: a hollow vegetable that can be sweet or hot
    examples:
      - I cut the green pepper into strips.
      - This pepper is crunchy and full of seeds.
    cloze: The spicy red chili pepper made my mouth burn.
    picture: <bell-pepper>
  - word: peanut
    pos: noun
    means: a small seed to eat that grows in a bumpy shell
    examples:
      - I cracked open a peanut.
      - The squirrel ran off with a peanut.
    cloze: Ben had a sandwich with jelly and peanut butter.
    picture: <peanuts>
  - word: honey
    pos: noun
    means: a sweet, sticky food that bees make
    examples:
      - Grandma stirs honey into her tea.
      - The bear licked honey off its paw.
    cloze: Bees make sweet, sticky honey in their hive.
    picture: <honey-pot>
  - word: butter
    pos: noun
    means: a soft yellow food made from cream
    examples:
      - The butter melted on my hot toast.
      - We need a stick of butter for the cake.
    cloze: Cream from cows is made into yellow butter to spread on bread.
    picture: <butter>
  - word: salt
    pos: noun
    means: tiny white bits that you shake on food
    examples:
      - Dad put a pinch of salt in the soup.
      - The pretzel had salt on top.
    cloze: Sea water tastes bad because it has so much salt in it.
    picture: <salt>
  - word: basket
    pos: noun
    means: a thing made of woven strips that holds things
    examples:
      - We put the apples in a basket.
      - The kitten naps in a basket of yarn.
    cloze: We packed our lunch in the straw picnic basket.
    picture: <basket>
    avoid: [bucket]
  - word: bake
    pos: verb
    means: to cook in an oven
    examples:
      - We bake bread on Saturday.
      - The kitchen smells good when we bake cookies.
    cloze: Put the muffins in the oven and let them bake.
    avoid: [melt]
  - word: mix
    pos: verb
    means: to stir things together
    examples:
      - Mix the eggs and milk in a bowl.
      - I mix the paint with a stick.
    cloze: If you mix blue and yellow paint together, you get green.
  - word: chew
    pos: verb
    means: to mash food with your teeth
    examples:
      - Cows chew grass all day.
      - Puppies like to chew on bones.
    cloze: Use your back teeth to chew each bite before you swallow.
  - word: sour
    pos: adjective
    means: tasting like a lemon
    examples:
      - The sour lime made me squeeze my eyes shut.
      - These green grapes are too sour to eat.
    cloze: Lemons do not taste sweet. They taste sour.
  - word: fresh
    pos: adjective
    means: just made or just picked
    examples:
      - The fresh bread is still warm.
      - We ate fresh peas from the garden.
    cloze: These rolls are not old or stale. They are fresh from the oven.
  - word: without
    pos: preposition
    means: not having
    examples:
      - I like my toast without jam.
      - Do not go out without your coat.
    cloze: I forgot my umbrella, so I walked in the rain without it.
additional:
  - word: meal
    pos: noun
    means: the food you eat at one time, like lunch
    examples:
      - Breakfast is my first meal of the day.
      - We sat down to a meal of fish and rice.
  - word: spill
    pos: verb
    means: to let something fall out of a cup or bowl by mistake
    examples:
      - Walk slowly so you do not spill the milk.
      - If I spill my juice, I wipe it up.
  - word: ripe
    pos: adjective
    means: grown and ready to eat
    examples:
      - A ripe banana is yellow.
      - We pick the berries when they are ripe.
  - word: coin
    pos: noun
    means: a small, round piece of metal money
    examples:
      - A dime is a small coin.
      - I dropped a coin in my bank.
    picture: <coin>
