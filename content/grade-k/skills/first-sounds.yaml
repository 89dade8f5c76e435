id: gk-first-sounds
name: Hear first sounds and blend
strand: language
chapter: Listen to Sounds
order: 8
standards: [RF.K.2.c, RF.K.2.d]
demo:
- tell: Say moon very slowly. Your lips close first. The first sound is [[m]].
  picture: <crescent-moon:moon>
- tell: Mouse starts with [[m]], too. Moon and mouse start the same.
  picture: <crescent-moon:moon> <mouse>
- tell: We can push sounds together. That is called **blending**. [[m]], [[ae p]]. Map!
  picture: <world-map:map>
assisted:
- id: a1
  type: selection
  ask: Which one starts with [[s]]?
  right: <sun>
  wrong:
    <dog>: Dog starts with [[d]].
    <leg>: Leg starts with [[l]].
  hints: [Say each name slowly., Listen for a hiss at the start.]
  why: '**Sun** starts with [[s]].'
- id: a2
  type: selection
  ask: Blend the sounds. Tap the word.
  say: '[[f]], [[ih sh]]'
  right: <fish>
  wrong:
    <fork-and-knife-with-plate:dish>: Dish starts with [[d]].
    <fox>: Fox ends with [[aa k s]], not [[ih sh]].
  hints: [Say the two parts., Hold the first sound and slide into the rest.]
  why: '[[f]], [[ih sh]] makes **fish**.'
exercises:
- id: e1
  type: selection
  ask: Tap the one that starts with [[m]].
  right: <glass-of-milk:milk>
  wrong:
    <egg>: Egg starts with [[eh]].
    <cookie>: Cookie starts with [[k]].
  hint: Which name starts with a hum?
  why: '**Milk** starts with [[m]].'
- id: e2
  type: selection
  ask: Which animal starts like **leaf**?
  picture: <leaf-fluttering-in-wind:leaf>
  right: <lion>
  wrong:
    <tiger>: Tiger starts with [[t]].
    <ewe:sheep>: Sheep starts with [[sh]].
  hint: Leaf starts with [[l]]. Say each animal’s name, and listen for that sound.
  why: Leaf and **lion** both start with [[l]].
- id: e3
  type: selection
  ask: Push the two parts together. What do you hear?
  say: '[[s]], [[aa k]]'
  right: <socks:sock>
  wrong:
    <rock>: Rock starts with [[r]].
    <soap>: Soap ends with [[ow p]], not [[aa k]].
  hint: Start with the hiss, and keep going.
  why: '[[s]], [[aa k]] makes **sock**.'
- id: e4
  type: selection
  ask: What is the first sound in the word you hear?
  say: nose
  picture: <nose>
  right: '[[n]]'
  wrong:
    '[[z]]': That is the last sound.
    '[[ow]]': That is the middle sound.
  hint: Start to say nose, then stop.
  why: Nose starts with [[n]].
- id: e5
  type: dynamic_selection
  ask: Pam likes foods that start like her name. Tap one.
  text: Pam eats a ___.
  right: <pear>
  wrong:
    <carrot>: Carrot starts with [[k]].
    <sandwich>: Sandwich starts with [[s]].
  hint: Pam starts with [[p]]. Say each food, and listen to how it starts.
  why: Pam and **pear** both start with [[p]].
- id: e6
  type: selection
  ask: What word do these sounds make?
  say: '[[r]], [[ih ng]]'
  right: <ring>
  wrong:
    <wing>: Wing starts with [[w]].
    <rose>: Rose ends with [[ow z]], not [[ih ng]].
  hint: Hold the [[r]], and slide into the rest.
  why: '[[r]], [[ih ng]] makes **ring**.'
- id: e7
  type: multi_media_drag_drop
  ask: Sort by the first sound.
  groups:
    <soccer-ball:ball> starts like ball: [<bus>, <bed>]
    <fire> starts like fire: [<foot>, <feather>]
  hint: Do you hear [[b]] or [[f]] first?
  why: Bus and bed start with [[b]]. Foot and feather start with [[f]].
- id: e8
  type: selection
  ask: Two start the same. Tap the one that is different.
  right: <horse>
  wrong:
    <tent>: Another one starts with [[t]], like tent.
    <tooth>: Another one starts with [[t]], like tooth.
  hint: Say just the first sound of each.
  why: Tent and tooth start with [[t]]. **Horse** starts with [[hh]].
- id: e9
  type: pairing
  ask: Match pictures that start the same.
  pairs:
    <duck>: <door>
    <key>: <kite>
    <worm>: <watch>
  hint: Listen for [[d]], [[k]] and [[w]].
  why: Duck and door start with [[d]]. Key and kite start with [[k]]. Worm and watch start with [[w]].
- id: e10
  type: selection
  ask: These all rhyme. Blend to find the right one.
  say: '[[g]], [[ow t]]'
  right: <goat>
  wrong:
    <coat>: Coat starts with [[k]].
    <sailboat:boat>: Boat starts with [[b]].
  hint: The first sound is the same as in go.
  why: '[[g]], [[ow t]] makes **goat**.'
- id: e11
  type: selection
  ask: Listen. How does this word begin?
  say: van
  picture: <minibus:van>
  right: '[[v]]'
  wrong:
    '[[n]]': That is how van ends.
    '[[m]]': That would make man.
  hint: Feel your teeth buzz on your lip.
  why: Van starts with [[v]].
- id: e12
  type: multi_selection
  ask: Tap three that start with [[hh]].
  right: [<house>, <raised-hand:hand>, <hammer>]
  wrong:
    <mouse>: Mouse starts with [[m]].
    <ant>: Ant starts with [[ae]].
  hint: Feel for a puff of warm air at the start.
  why: '**House**, **hand** and **hammer** start with [[hh]].'
- id: e13
  type: selection
  ask: Say **farm** without [[f]]. What is left?
  right: <flexed-biceps:arm>
  wrong:
    <ear>: Ear is not hiding in farm.
    <ant>: Ant is not hiding in farm.
  hint: Whisper the first sound, and say the rest out loud.
  why: Take [[f]] off the front of farm, and **arm** is left.
- id: e14
  type: selection
  ask: Which one breaks this animal’s name into its first sound and the rest?
  say: seal
  picture: <seal>
  right: '[[s]] [[iy l]]'
  wrong:
    '[[m]] [[iy l]]': That makes meal.
    '[[s]] [[iy t]]': That makes seat.
  hint: Blend each one back together.
  why: Seal starts with [[s]], and the rest is [[iy l]]. Together they make seal.
