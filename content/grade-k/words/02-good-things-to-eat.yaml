name: Good Things to Eat
order: 2
words:
- word: apple
  pos: noun
  means: a round, crunchy fruit that is red or green
  examples: [I picked an apple from the tree., Dad cut up an apple for the pie.]
  cloze: I ate the crunchy red apple down to its core.
  picture: <red-apple:apple>
- word: banana
  pos: noun
  means: a long yellow fruit that you peel
  examples: [This banana is soft and sweet., I slice a banana on my cereal.]
  cloze: The monkey peels the long yellow banana.
  picture: <banana>
- word: orange
  pos: noun
  means: a round, sweet, juicy fruit with a thick peel
  examples: [I peel an orange and share the pieces., We squeeze an orange for juice.]
  cloze: This round, juicy orange has the same name as its color.
  picture: <tangerine:orange>
- word: egg
  pos: noun
  means: a food with a shell that comes from a hen
  examples: [Mom cracks an egg into the pan., An egg has a yellow yolk.]
  cloze: The hen laid one egg in her nest.
  picture: <egg>
- word: milk
  pos: noun
  means: a white drink that comes from cows
  examples: [I drink a glass of milk., The baby has milk in a bottle.]
  cloze: I pour cold white milk on my cereal.
  picture: <glass-of-milk:milk>
- word: bread
  pos: noun
  means: a baked food that we slice for toast
  examples: [I put jam on my bread., The baker makes a loaf of bread.]
  cloze: A sandwich has bread on the top and on the bottom.
  picture: <bread>
- word: cake
  pos: noun
  means: a sweet baked food for birthdays
  examples: [We put frosting on the cake., May I have a slice of cake?]
  cloze: Blow out the candles on your birthday cake!
  picture: <birthday-cake:cake>
- word: corn
  pos: noun
  means: a food with rows of yellow seeds on a cob
  examples: [Tall corn grows on the farm., I put butter on my corn.]
  cloze: We ate yellow corn on the cob.
  picture: <ear-of-corn:corn>
- word: carrot
  pos: noun
  means: a long orange vegetable that grows in the ground
  examples: [The rabbit munches a carrot., A raw carrot is crunchy.]
  cloze: I pulled the long orange carrot out of the dirt.
  picture: <carrot>
- word: grapes
  pos: noun
  means: small, round fruits that grow in a bunch
  examples: [These green grapes are juicy., Raisins are dried grapes.]
  cloze: A bunch of purple grapes hangs on the vine.
  picture: <grapes>
- word: cheese
  pos: noun
  means: a yellow or white food made from milk that you can slice
  examples: [I like cheese on crackers., The cheese melts on my toast.]
  cloze: My favorite dinner is macaroni and cheese.
  picture: <cheese-wedge:cheese>
- word: pizza
  pos: noun
  means: a flat, round food with sauce and cheese on top
  examples: [We cut the pizza into eight slices., Hot pizza comes in a flat box.]
  cloze: My slice of pizza has sauce and pepperoni on its crust.
  picture: <pizza>
- word: donut
  pos: noun
  means: a sweet treat shaped like a ring
  examples: [My donut has sprinkles on top., The baker fries a donut.]
  cloze: This frosted donut is round, with a hole in the middle.
  picture: <doughnut:donut>
  avoid: [cake, candy]
- word: candy
  pos: noun
  means: a small treat made mostly of sugar
  examples: [I unwrap a piece of candy., Too much candy is bad for teeth.]
  cloze: Lollipops and gumdrops are kinds of candy.
  picture: <candy>
- word: lemon
  pos: noun
  means: a sour yellow fruit
  examples: [A lemon makes my lips pucker., Grandma puts lemon in her tea.]
  cloze: I squeezed the sour yellow lemon.
  picture: <lemon>
- word: eat
  pos: verb
  means: to chew and swallow food
  examples: [We eat lunch at noon., Horses eat hay.]
  cloze: I use a fork to eat my dinner.
- word: drink
  pos: verb
  means: to swallow water, milk or juice
  examples: [I drink from a cup., Deer drink at the stream.]
  cloze: When I am thirsty, I drink water.
- word: sweet
  pos: adjective
  means: tasting like sugar
  examples: [This ripe peach is sweet., Honey makes my tea sweet.]
  cloze: Lemons taste sour, but sugar tastes sweet.
- word: hungry
  pos: adjective
  means: wanting food
  examples: [I am hungry before dinner., The hungry puppy runs to its bowl.]
  cloze: I want lunch now, because I am so hungry!
- word: inside
  pos: preposition
  means: in something, with its sides all around
  examples: [There are seeds inside an apple., We stay dry inside the house.]
  cloze: I put my toys inside the box and shut the lid on them.
additional:
- word: snack
  pos: noun
  means: a little food between meals
  examples: [I have a snack after school., Grapes make a good snack.]
- word: cook
  pos: verb
  means: to heat food so it is ready to eat
  examples: [We cook rice in a pot., Dad will cook eggs on the stove.]
- word: hot
  pos: adjective
  means: very, very warm
  examples: [Blow on the hot soup., Do not touch the hot stove.]
  picture: <hot-face:hot>
- word: lunch
  pos: noun
  means: the meal in the middle of the day
  examples: [I eat lunch at school., We had soup for lunch.]
allow: [donut]
