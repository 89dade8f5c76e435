name: Outside
order: 5
words:
- word: sun
  pos: noun
  means: the big, hot light in the sky in the day
  examples: [The sun warms my face., The sun sets in the evening.]
  cloze: The hot sun comes up each morning.
  picture: <sun>
  avoid: [star]
- word: moon
  pos: noun
  means: the biggest thing that shines in the night sky
  examples: [The moon is round tonight., People have walked on the moon.]
  cloze: An owl hoots under the big, round, full moon.
  picture: <crescent-moon:moon>
- word: star
  pos: noun
  means: a tiny dot of light in the night sky
  examples: [I wish on a star., I drew a star with five points.]
  cloze: One tiny star twinkles far away in the night sky.
  picture: <star>
- word: tree
  pos: noun
  means: a tall plant with a trunk and branches
  examples: [A squirrel runs up the tree., We rest in the shade of a tree.]
  cloze: The oak tree has a thick trunk.
  picture: <deciduous-tree:tree>
- word: leaf
  pos: noun
  means: a flat green part of a plant
  examples: [A caterpillar chews a leaf., The wind blows a leaf off the tree.]
  cloze: In fall, each flat green leaf on the branch turns red.
  picture: <leaf-fluttering-in-wind:leaf>
- word: cloud
  pos: noun
  means: a white or gray puff in the sky
  examples: [A cloud hides the sun., Rain falls from a dark cloud.]
  cloze: One puffy white cloud floats high in the sky.
  picture: <cloud>
  avoid: [rain]
- word: rain
  pos: noun
  means: drops of water that fall from the sky
  examples: [The rain makes puddles., Plants need rain to grow.]
  cloze: My umbrella keeps the drops of rain off me.
  picture: <cloud-with-rain:rain>
- word: flower
  pos: noun
  means: the part of a plant that has petals
  examples: [I smell a pretty flower., A bee lands on the flower.]
  cloze: A daisy is one kind of flower.
  picture: <tulip:flower>
  avoid: [rose]
- word: rose
  pos: noun
  means: a sweet-smelling flower with thorns on its stem
  examples: [A pink rose grows on the bush., I gave Mom a red rose.]
  cloze: The red rose smells sweet, but it has sharp thorns.
  picture: <rose>
- word: fire
  pos: noun
  means: the hot, bright flames when something burns
  examples: [The fire keeps the campers warm., Smoke rises from the fire.]
  cloze: The logs burn in the hot fire.
  picture: <fire>
- word: bee
  pos: noun
  means: a bug that buzzes and makes honey
  examples: [The bee flies back to its hive., A bee can sting.]
  cloze: The buzzing bee makes honey.
  picture: <honeybee:bee>
- word: ant
  pos: noun
  means: a tiny bug with six legs that digs tunnels
  examples: [An ant carries a crumb., I saw an ant at our picnic.]
  cloze: The tiny black ant marches to its hill on six legs.
  picture: <ant>
- word: bird
  pos: noun
  means: any animal with feathers and wings
  examples: [A bird builds a nest., The bird pecks at seeds.]
  cloze: “Tweet, tweet,” sang the little bird.
  picture: <bird>
- word: snail
  pos: noun
  means: a small, slow, slimy animal with a shell
  examples: [A snail creeps up the leaf., The snail hides in its shell.]
  cloze: The slow, slimy snail has a shell on its back.
  picture: <snail>
- word: mud
  pos: noun
  means: soft, wet dirt
  examples: [My boots got stuck in the mud., Pigs cool off in the mud.]
  cloze: Mix dirt and water to make mud.
- word: grow
  pos: verb
  means: to get bigger
  examples: [Puppies grow into dogs., I grow taller each year.]
  cloze: With sun and water, the seeds will grow into tall plants.
- word: wet
  pos: adjective
  means: covered with water, not dry
  examples: [My hair is wet after a bath., The rain made the grass wet.]
  cloze: I fell in a puddle, and now I am dripping wet.
- word: cold
  pos: adjective
  means: feeling like ice, not warm
  examples: [I wear mittens on cold days., Snow feels cold.]
  cloze: Fire is hot, but ice is cold.
  picture: <cold-face:cold>
  avoid: [sick]
- word: above
  pos: preposition
  means: higher up than
  examples: [The clouds are above us., A light hangs above the table.]
  cloze: My eyebrows are just above my eyes.
  avoid: [over, near]
- word: below
  pos: preposition
  means: lower down than
  examples: [My chin is below my mouth., Fish swim below the boat.]
  cloze: From the plane, we look down at the town far below us.
additional:
- word: grass
  pos: noun
  means: thin green plants that cover a yard
  examples: [Cows eat grass., Dad mows the grass.]
- word: climb
  pos: verb
  means: to go up with your hands and feet
  examples: [I climb the ladder., Cats climb trees.]
  picture: <person-climbing:climb>
- word: dark
  pos: adjective
  means: with no light
  examples: [It is dark at night., We need a flashlight in the dark cave.]
