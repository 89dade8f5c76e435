id: gk-syllables
name: Clap the parts of a word
strand: language
chapter: Listen to Sounds
order: 7
standards: [RF.K.2.b]
demo:
- tell: Words have beats you can clap. The beats are called **syllables**. Dog has one clap.
  picture: <dog> <clapping-hands>
- tell: Now clap rabbit with me. [[r ae b]], [[ih t]]. Two claps!
  picture: <rabbit> <clapping-hands> <clapping-hands>
- tell: Now clap butterfly. [[b ah]], [[t er]], [[f l ay]]. Three claps!
  picture: <butterfly> <clapping-hands> <clapping-hands> <clapping-hands>
assisted:
- id: a1
  type: selection
  ask: Clap **monkey**. How many claps?
  picture: <monkey>
  right: <keycap-2:two>
  wrong:
    <keycap-1:one>: One clap covers just [[m ah ng]]. Keep going to the end.
    <keycap-3:three>: Three is too many. Clap once each time your chin drops.
  hints: [Say it slowly., 'Clap with me. [[m ah ng]], [[k iy]].']
  why: '[[m ah ng]], [[k iy]]. Monkey has **two** claps.'
- id: a2
  type: selection
  ask: Put the parts together. What is the word?
  say: rain. bow.
  right: <rainbow>
  wrong:
    <cloud-with-rain:rain>: That is just the first part.
    <robot>: Robot does not start with rain.
  hints: [Say both parts., Now say them fast with no stop.]
  why: Rain and bow go together to make **rainbow**.
exercises:
- id: e1
  type: selection
  ask: Say **sun** and clap. How many claps?
  picture: <sun>
  right: <keycap-1:one>
  wrong:
    <keycap-2:two>: Two is too many. Say sun the way you always do.
    <keycap-3:three>: Count the beats, not the letters.
  hint: Put a hand under your chin. Count the times it drops.
  why: Your chin drops once when you say sun. It has **one** clap.
- id: e2
  type: selection
  ask: Listen to two parts. Tap the whole word.
  say: pop. corn.
  right: <popcorn>
  wrong:
    <ear-of-corn:corn>: That is just the last part.
    <unicorn>: Unicorn does not start with pop.
  hint: Push the two parts together.
  why: Pop and corn make **popcorn**.
- id: e3
  type: selection
  ask: How many beats are in **pizza**?
  picture: <pizza>
  right: <keycap-2:two>
  wrong:
    <keycap-1:one>: Pizza has more than one beat. Keep going to the end.
    <keycap-4:four>: Four is too many. Count the beats, not the sounds.
  hint: Tap your knee as you say it slowly.
  why: '[[p iy t]], [[s ah]]. Pizza has **two** beats.'
- id: e4
  type: selection
  ask: Which animal has one clap?
  right: <frog>
  wrong:
    <tiger>: Tiger has two claps.
    <kangaroo>: Kangaroo has three claps.
  hint: Clap each name. Which one is done after just one clap?
  why: You say **frog** all in one beat, so it has one clap.
- id: e5
  type: selection
  ask: Clap along with **banana**. What do you count?
  picture: <banana>
  right: <keycap-3:three>
  wrong:
    <keycap-2:two>: You missed a beat. Say banana slowly, all the way to the end.
    <keycap-4:four>: Four is too many. Clap once each time your chin drops.
  hint: Put up a finger for each beat.
  why: '[[b ah]], [[n ae]], [[n ah]]. That is **three** claps.'
- id: e6
  type: selection
  ask: Robot talks in parts. What does Robot say?
  picture: <robot>
  say: '[[p eh n]], [[s ah l]]'
  right: <pencil>
  wrong:
    <penguin>: Penguin has a different last part.
    <pretzel>: Pretzel has a different first part.
  hint: Say Robot’s parts faster and faster.
  why: The parts make **pencil**.
- id: e7
  type: multi_media_drag_drop
  ask: Clap each word. Put it in its box.
  groups:
    <keycap-1:one> clap: [<bed>, <fish>]
    <keycap-2:two> claps: [<carrot>, <turtle>]
  hint: Say one picture at a time, and clap it.
  why: Bed and fish have one clap. Carrot and turtle have two.
- id: e8
  type: selection
  ask: Which food has two claps?
  right: <lemon>
  wrong:
    <cheese-wedge:cheese>: Cheese has one clap.
    <tomato>: Tomato has three claps.
  hint: Say each food slowly, and clap its beats.
  why: '[[l eh m]], [[ah n]]. **Lemon** has two claps.'
- id: e9
  type: selection
  ask: Say **cupcake**. Now take away **cup**. What is left?
  right: <birthday-cake:cake>
  wrong:
    <teacup-without-handle:cup>: That is the part you took away.
    <pancakes:pancake>: That adds a new part.
  hint: Clap both parts. Say just the second one.
  why: Cupcake without cup is **cake**.
- id: e10
  type: pairing
  ask: Match each animal to its claps.
  pairs:
    <cow>: <keycap-1:one>
    <zebra>: <keycap-2:two>
    <elephant>: <keycap-3:three>
  hint: Start with the name that is quickest to say.
  why: Cow has one clap, zebra has two, and elephant has three.
- id: e11
  type: selection
  ask: Join three parts. What do you get?
  say: '[[ah m]], [[b r eh]], [[l ah]]'
  right: <umbrella>
  wrong:
    <gorilla>: Gorilla has a different first part.
    <ambulance>: Ambulance has a different last part.
  hint: Say all three parts with no stops.
  why: The three parts make **umbrella**.
- id: e12
  type: selection
  ask: Which name has the most claps?
  right: <mosquito>
  wrong:
    <whale>: A whale is big, but its name has one clap.
    <giraffe>: Giraffe has two claps. Another has more.
  hint: Listen to the name. The size of the animal does not matter.
  why: '**Mosquito** has three claps. Giraffe has two, and whale has one.'
- id: e13
  type: multi_selection
  ask: Tap three words that each have two claps.
  right: [<rocket>, <window>, <spider>]
  wrong:
    <broom>: Broom has one clap.
    <octopus>: Octopus has three claps.
  hint: Clap all five names, one at a time.
  why: '**Rocket**, **window** and **spider** each have two claps.'
- id: e14
  type: selection
  ask: Here is a long one. Count the claps in **watermelon**.
  picture: <watermelon>
  right: <keycap-4:four>
  wrong:
    <keycap-2:two>: Water and melon each have more than one clap.
    <keycap-3:three>: You missed a beat. Clap both parts of melon, too.
  hint: Clap water. Then keep counting as you clap melon.
  why: Water has two claps and melon has two. That makes **four**.
