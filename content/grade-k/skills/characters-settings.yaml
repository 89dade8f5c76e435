id: gk-characters-settings
name: Tell who and where
strand: reading
chapter: Story Time
order: 13
standards: [RL.K.3, RL.K.7]
demo:
- tell: Listen to this tiny story.
  show: Bear naps in a tent.
  picture: <bear> <tent>
- tell: Who is it about? Bear! A person or animal in a story is a **character**.
  picture: <bear>
- tell: Where is Bear? In a tent! The place is the **setting**. Pictures can show who and where.
  picture: <tent>
assisted:
- id: a1
  type: selection
  passage: gk-puppy-bath
  ask: Who is Pickle?
  right: <dog-face:puppy>
  wrong:
    <cat-face:kitten>: There is no kitten in this story.
    <pig-face:piglet>: Pigs like mud, but Pickle is not a pig.
  hints: [Look at the first page., Listen right after Pickle’s name.]
  why: The story says “Pickle the **puppy**.” He is a character.
- id: a2
  type: selection
  passage: gk-lost-mitten
  ask: Where is Mia?
  right: <playground-slide:park>
  wrong:
    <school>: The story does not say school.
    <house:home>: Mia is not at home.
  hints: [The setting is the place., Listen to where she lost her mitten.]
  why: Mia lost her mitten at the **park**. That place is the setting.
exercises:
- id: e1
  type: selection
  passage: gk-pancakes
  ask: Who cooks with Rosa?
  right: <old-man:Grandpa>
  wrong:
    <old-woman:Grandma>: Grandma is not in this story.
    <woman:Mom>: Mom is not in this story.
  hint: Listen for who flips the pancake.
  why: The story says Rosa and **Grandpa** are in the kitchen. They cook together.
- id: e2
  type: selection
  passage: gk-red-balloon
  ask: Which animal helps Kofi?
  right: <giraffe>
  wrong:
    <elephant>: Kofi does not meet an elephant.
    <monkey>: No monkey climbs the tree.
  hint: Listen for who Kofi thanks.
  why: A **giraffe** helps. It tugs on the branch, and the string comes down.
- id: e3
  type: selection
  passage: gk-bus-ride
  ask: Who rides with Lin?
  right: <old-woman:Grandma>
  wrong:
    <man:Dad>: Dad is not on the bus.
    <boy:her brother>: The story has no brother.
  hint: Whose hand does Lin hold?
  why: '**Grandma** rides with Lin. The story says Lin holds her hand.'
- id: e4
  type: selection
  passage: gk-blanket-fort
  ask: Where do Ava and Ben make the fort?
  right: <bed:bedroom>
  wrong:
    <deciduous-tree:yard>: They do not go outside.
    <couch-and-lamp:living room>: Ava names a different room.
  hint: Listen to the first thing Ava says.
  why: Ava says, “Let’s make a fort in our **bedroom**!”
- id: e5
  type: dynamic_selection
  passage: gk-red-balloon
  ask: Tap the setting.
  text: Kofi and Dad are at the ___.
  right: <zebra:zoo>
  wrong:
    <circus-tent:circus>: They do not go to a circus.
    <ferris-wheel:fair>: The story does not say fair.
  hint: Listen to where Kofi gets the balloon.
  why: Dad gives Kofi the balloon at the **zoo**. That place is the setting.
- id: e6
  type: selection
  passage: gk-lost-mitten
  ask: Look at the first page. What weather does the picture show?
  right: <snowflake:snow>
  wrong:
    <cloud-with-rain:rain>: The page has no raindrops.
    <wind-face:wind>: Nothing on that page is blowing.
  hint: Go to the first page. Look at the picture next to Mia.
  why: The snowflake shows that it is a day with **snow**.
- id: e7
  type: selection
  passage: gk-red-balloon
  ask: How does Kofi feel when the balloon blows away?
  right: <crying-face:sad>
  wrong:
    <angry-face:mad>: Kofi does not stomp or yell.
    <grinning-face:happy>: He is happy later, when it comes back.
  hint: Listen to what Kofi does then.
  why: Kofi cries, so he is **sad**.
- id: e8
  type: dynamic_selection
  passage: gk-ducklings
  ask: Tap the place that fits.
  text: The ducklings go to the ___.
  right: pond
  wrong:
    barn: The poem has no barn.
    garden: The poem does not tell about a garden.
  hint: Listen after the word “waddle.”
  why: They waddle to the **pond**.
- id: e9
  type: selection
  passage: gk-puppy-bath
  ask: How does Omar feel at the end?
  right: <grinning-face:happy>
  wrong:
    <angry-face:mad>: Omar does not yell at Pickle. He makes a joke.
    <fearful-face:scared>: Omar is not afraid of the water.
  hint: Listen to what Omar does after he gets wet.
  why: Omar laughs, so he is **happy**.
- id: e10
  type: multi_media_drag_drop
  passage: gk-lost-mitten
  ask: Is it a character or a thing? Tap a picture, then its box.
  groups:
    <slightly-smiling-face:face> Character: [<girl:Mia>, <mouse>]
    <package:box> Thing: [<playground-slide:slide>, <deciduous-tree:tree>]
  hint: Characters are people or animals.
  why: '**Mia** and the **mouse** are characters. The slide and tree are things in the park.'
- id: e11
  type: selection
  passage: gk-pancakes
  picture: <egg>
  ask: Which part of the story goes with this picture?
  right: Rosa starts to cook.
  wrong:
    Grandpa flips a pancake.: That page shows pancakes.
    They eat at last.: That page shows a fruit.
  hint: Find the page that has this picture.
  why: Rosa cracks an egg when she **starts to cook**.
- id: e12
  type: selection
  passage: gk-puppy-bath
  picture: <sweat-droplets:drops of water>
  ask: Which part of the story goes with these flying drops?
  right: Pickle shakes.
  wrong:
    Pickle rolls in mud.: These drops are clean water.
    Omar gets soap.: That page shows a tub and soap.
  hint: What makes the water fly?
  why: Water flies when **Pickle shakes**.
- id: e13
  type: pairing
  passage: gk-red-balloon
  ask: Match each character to what that character does.
  pairs:
    <boy:Kofi>: cries
    <man:Dad>: ties the string
    <giraffe>: tugs a branch
  hint: Listen for each name, and what comes next.
  why: Kofi cries, the giraffe tugs a branch, and Dad ties the string.
- id: e14
  passage: gk-bus-ride
  parts:
  - type: selection
    ask: How does Lin feel at the start?
    right: <worried-face:worried>
    wrong:
      <yawning-face:sleepy>: Lin does not yawn.
      <star-struck:excited>: Her tummy hurts, and she holds a hand. She is not having fun yet.
  - type: selection
    ask: How does Lin feel at the end?
    right: <grinning-face:happy>
    wrong:
      <crying-face:sad>: Lin does not cry.
      <fearful-face:scared>: She asks to ride again, so she is not scared now.
  hint: Listen to how her tummy feels at the start. Then listen to what she says at the end.
  why: Lin is **worried** at first. At the end she grins, so she is **happy**.
