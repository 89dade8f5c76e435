id: gk-position-words
name: Use in, on, off and by
strand: language
chapter: Words at Play
order: 23
standards: [L.K.1.e]
demo:
- tell: Little words tell where things are. This ball sits on top. It is **on** the table.
  figure: ball-on-table
- tell: Oops! It rolls **off** the table.
  figure: ball-off-table
- tell: Now where is it? The box is all around it. So it is **in** the box.
  figure: ball-in-box
- tell: I take it **out** and set it next to the box. Now it is **by** the box.
  figure: ball-by-box
assisted:
- id: a1
  type: dynamic_selection
  ask: Look at the box. Where is the ball?
  figure: ball-in-box
  text: The ball is ___ the box.
  right: in
  wrong:
    under: The box is not on top of it.
    by: The ball is not next to the box.
  hints: [The box is open., The sides go all around the ball.]
  why: The box is all around the ball, so the ball is **in** it.
- id: a2
  type: selection
  ask: What do you wear **on** your head?
  right: <billed-cap:cap>
  wrong:
    <socks>: Socks go on your feet.
    <gloves>: Gloves go on your hands.
  hints: [On means touching the top., Pat the top of your head. What goes there?]
  why: A **cap** goes on your head.
exercises:
- id: e1
  type: selection
  ask: Where is the red ball?
  figure: ball-on-table
  right: on the table
  wrong:
    under the table: Nothing is down on the floor.
    off the table: The ball has not fallen.
  hint: Find the ball. Which part of the table does it touch?
  why: The ball sits right on top, so it is **on** the table.
- id: e2
  type: selection
  ask: The ball moved. Where is it now?
  figure: ball-under-table
  right: under the table
  wrong:
    on the table: Nothing is on top of the table now.
    over the table: The ball is not up in the air.
  hint: The table is like a roof for it.
  why: The table top is above the ball, so the ball is **under** the table.
- id: e3
  type: selection
  ask: Who lives **in** the water?
  right: <fish>
  wrong:
    <bird>: This bird lives in a tree.
    <cat>: A cat lives on land.
  hint: In means the water is all around it.
  why: A **fish** lives in the water.
- id: e4
  type: dynamic_selection
  ask: Tap the word that matches the picture.
  figure: ball-by-box
  text: Now the ball sits ___ the box.
  right: by
  wrong:
    in: You can see all of the ball outside.
    on: The ball is on the floor, not on top of the box.
  hint: The ball and the box are side by side.
  why: The ball is next to the box. **By** means next to.
- id: e5
  type: dynamic_selection
  ask: Where are the eggs?
  picture: <nest-with-eggs:eggs and a nest>
  text: The eggs are ___ the nest.
  right: in
  wrong:
    under: The nest is not on top of them.
    off: They have not fallen.
  hint: The nest holds them like a bowl.
  why: The nest goes all around the eggs, so they are **in** it.
- id: e6
  type: dynamic_selection
  ask: Tell what is happening.
  figure: ball-off-table
  text: The ball falls ___ the table.
  right: 'off'
  wrong:
    into: It is not going inside.
    with: The table is not falling.
  hint: It was on top. Now it is not.
  why: The ball was on the table and rolled past the edge. It falls **off**.
- id: e7
  type: selection
  ask: Who is right **by** the tree?
  picture: <deciduous-tree:tree> <dog> <house> <cat> <pig>
  right: <dog>
  wrong:
    <cat>: The cat is past the house.
    <pig>: The pig is far from the tree.
  hint: Find the tree. Look right next to it.
  why: By means next to. The **dog** is right next to the tree.
- id: e8
  type: dynamic_selection
  ask: Finish what you say when you give a gift.
  picture: <wrapped-gift:gift>
  text: This gift is ___ you!
  right: for
  wrong:
    at: That word tells a place.
    out: That word means not inside.
  hint: Which word tells who gets it?
  why: '**For** tells who gets the gift.'
- id: e9
  type: dynamic_selection
  ask: Tap the little word that fits.
  picture: <crayon>
  text: I draw ___ a crayon in my hand.
  right: with
  wrong:
    of: That does not tell what you use.
    to: That tells where you go.
  hint: The crayon is what you use.
  why: '**With** tells what you use. You draw with a crayon.'
- id: e10
  type: multi_media_drag_drop
  ask: Where does it go? Tap a picture, then its box.
  groups:
    <foot> On your foot: [<running-shoe:shoe>, <ice-skate:skate>]
    <mouth> In your mouth: [<strawberry>, <toothbrush>]
  hint: Pretend to use each thing.
  why: A shoe and a skate go **on** your foot. A berry and a toothbrush go **in** your mouth.
- id: e11
  type: dynamic_selection
  ask: What is the chick doing?
  picture: <hatching-chick>
  text: The chick comes ___ of its egg.
  right: out
  wrong:
    in: In means inside, but the chick is leaving the egg.
    by: That word means next to.
  hint: It was inside. Now it is leaving.
  why: The chick is leaving its egg, so it comes **out**.
- id: e12
  type: dynamic_selection
  ask: Tell where the bus is going.
  picture: <bus> <right-arrow> <school>
  text: The bus goes ___ school.
  right: to
  wrong:
    from: That would mean it is leaving school.
    of: That word does not tell where it goes.
  hint: The arrow points at the school.
  why: '**To** tells where the bus is going. It goes to school.'
- id: e13
  type: dynamic_selection
  ask: Grandma sent me a letter. Finish the sentence.
  picture: <old-woman:Grandma> <envelope:letter>
  text: I got a letter ___ Grandma.
  right: from
  wrong:
    into: That word means going inside.
    at: That word tells a place.
  hint: Which word tells who sent it?
  why: '**From** tells who sent the letter.'
- id: e14
  type: pairing
  ask: Match each one to where it goes.
  pairs:
    <ring>: on a finger
    <key>: in a lock
    <canoe:boat>: by a dock
  hint: Listen to each place, and picture it.
  why: A ring goes **on** a finger, a key **in** a lock, and a boat **by** a dock.
