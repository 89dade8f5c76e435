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
  right: <pig-face:piglet>
  wrong:
    <cat-face:kitten>: There is no kitten in this story.
    <dog-face:puppy>: There is no puppy in this story.
  hints: [Look at the first page., Listen right after Pickle’s name.]
  why: The story says “Pickle the **piglet**.” He is a character.
- id: a2
  type: selection
  passage: gk-lost-mitten
  ask: Where is Mia?
  right: <tractor:farm>
  wrong:
    <school>: The story does not say school.
    <playground-slide:park>: The story does not say park.
  hints: [The setting is the place., Listen to where she lost her mitten.]
  why: Mia lost her mitten at the **farm**. That place is the setting.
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
  right: <goat>
  wrong:
    <horse>: Kofi does not meet a horse.
    <llama>: There is no llama in this story.
  hint: Listen for who Kofi thanks.
  why: A **goat** helps. It tugs on the branch, and the string comes down.
- id: e3
  type: selection
  passage: gk-bus-ride
  ask: Who rides with Lin?
  right: <boy:her brother>
  wrong:
    <man:her dad>: Her dad is not in this story.
    <girl:her sister>: The story has no sister.
  hint: Whose hand does Lin hold?
  why: '**Her brother** rides with Lin. The story says Lin holds his hand.'
- id: e4
  type: selection
  passage: gk-blanket-fort
  ask: Where do Ava and Ben make the fort?
  right: <deciduous-tree:yard>
  wrong:
    <bed:bedroom>: Ava does not say bedroom.
    <couch-and-lamp:living room>: Ava names a different place.
  hint: Listen to the first thing Ava says.
  why: Ava says, “Let’s make a fort in the **yard**!”
- id: e5
  type: dynamic_selection
  passage: gk-red-balloon
  ask: Tap the setting.
  text: Kofi and Dad are at the ___.
  right: <ferris-wheel:fair>
  wrong:
    <playground-slide:park>: The story does not say park.
    <zebra:zoo>: They do not go to a zoo.
  hint: Listen to where Kofi wears his cap.
  why: Kofi and Dad are at the **fair**. That place is the setting.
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
  ask: Think about what Kofi does when the balloon floats away. How does he feel?
  right: <angry-face:mad>
  wrong:
    <crying-face:sad>: Kofi does not cry. Listen to what his feet do.
    <fearful-face:scared>: Kofi does not shake or hide.
  hint: Listen right after “floated away.” When do people act like that?
  why: Kofi stomps and yells, so he is **mad**.
- id: e8
  type: dynamic_selection
  passage: gk-ducklings
  ask: Tap the place that fits.
  text: The ducklings go to the ___.
  right: garden
  wrong:
    barn: The poem has no barn.
    bridge: The poem does not tell about a bridge.
  hint: Listen after the word “waddle.”
  why: They waddle to the **garden**.
- id: e9
  type: selection
  passage: gk-puppy-bath
  ask: How does Pickle feel as he gets scrubbed?
  right: <sleeping-face:sleepy>
  wrong:
    <angry-face:mad>: Pickle does not kick or fuss.
    <fearful-face:scared>: Pickle does not try to get away.
  hint: Go to page two. What does Pickle do as Omar scrubs?
  why: Pickle yawns and yawns, so he is **sleepy**.
- id: e10
  type: multi_media_drag_drop
  passage: gk-lost-mitten
  ask: Is it a character or a thing? Tap a picture, then its box.
  groups:
    <slightly-smiling-face:face> Character: [<girl:Mia>, <chipmunk>]
    <package:box> Thing: [<tractor>, <deciduous-tree:tree>]
  hint: Characters are people or animals.
  why: '**Mia** and the **chipmunk** are characters. The tractor and tree are things on the farm.'
- id: e11
  type: selection
  passage: gk-pancakes
  picture: <egg>
  ask: Which part of the story goes with this picture?
  right: Rosa starts to cook.
  wrong:
    A pancake flies up.: That page shows pancakes.
    They sit down to eat.: That page shows a fruit.
  hint: Find the page that has this picture.
  why: Rosa cracks an egg when she **starts to cook**.
- id: e12
  type: selection
  passage: gk-puppy-bath
  picture: <sweat-droplets:drops of water>
  ask: Which part of the story goes with these flying drops?
  right: Pickle shakes.
  wrong:
    Pickle gets in the tub.: That page shows a tub and soap.
    Omar scrubs.: No water flies while Omar scrubs.
  hint: Find the page with the drops. What makes the water fly?
  why: Water flies when **Pickle shakes**.
- id: e13
  type: pairing
  passage: gk-red-balloon
  ask: Match each character to what that character does.
  pairs:
    <boy:Kofi>: stomps
    <man:Dad>: ties the string
    <goat>: tugs a branch
  hint: Listen for each name, and what comes next.
  why: Kofi stomps, the goat tugs a branch, and Dad ties the string.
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
