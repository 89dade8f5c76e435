id: gk-last-middle-sounds
name: Hear last and middle sounds
strand: language
chapter: Listen to Sounds
order: 9
standards: [RF.K.2.d]
demo:
- tell: Let’s stretch the word bus. [[b]], [[ah]], [[s]]. It has three sounds.
  picture: <bus>
- tell: The **last** sound is the one you stop on. Bus ends with [[s]].
  show: ○ ○ ●
- tell: The **middle** sound is in between. Your mouth is open. The middle of bus is [[ah]].
  show: ○ ● ○
assisted:
- id: a1
  type: selection
  ask: Which one ends with [[t]]?
  right: <cat>
  wrong:
    <dog>: Dog ends with [[g]].
    <chicken:hen>: Hen ends with [[n]].
  hints: [Say each name slowly., Listen for a tap of your tongue at the end.]
  why: '**Cat** ends with [[t]].'
- id: a2
  type: selection
  ask: What is the middle sound in this animal’s name?
  say: pig
  picture: <pig>
  right: '[[ih]]'
  wrong:
    '[[p]]': That is the first sound.
    '[[g]]': That is the last sound.
  hints: [Stretch pig into three sounds., 'Which sound comes right after [[p]]?']
  why: '[[p]], [[ih]], [[g]]. The middle sound is [[ih]].'
exercises:
- id: e1
  type: selection
  ask: What is the last sound in the word you hear?
  say: sun
  picture: <sun>
  right: '[[n]]'
  wrong:
    '[[s]]': That is the first sound.
    '[[ah]]': That is the middle sound.
  hint: Say sun, and hold the end.
  why: '[[s]], [[ah]], [[n]]. The last sound in sun is [[n]].'
- id: e2
  type: selection
  ask: Tap the one that ends with [[p]].
  right: <teacup-without-handle:cup>
  wrong:
    <pen>: Pen starts with [[p]]. Listen to its end.
    <bed>: Bed ends with [[d]].
  hint: Feel your lips pop at the end.
  why: '**Cup** ends with [[p]].'
- id: e3
  type: selection
  ask: Which one ends like **bug**?
  picture: <beetle:bug>
  right: <leg>
  wrong:
    <bat>: Bat starts like bug, but ends with [[t]].
    <peanuts:nut>: Nut ends with [[t]].
  hint: Bug ends with [[g]]. Say each name, and listen to its last sound.
  why: Bug and **leg** both end with [[g]].
- id: e4
  type: selection
  ask: Say the word after me. What sound do you stop on?
  say: leaf
  picture: <leaf-fluttering-in-wind:leaf>
  right: '[[f]]'
  wrong:
    '[[l]]': You start on that sound.
    '[[m]]': That sound is not in leaf.
  hint: Say leaf slowly. Hold the very last sound.
  why: Leaf ends with [[f]].
- id: e5
  type: multi_media_drag_drop
  ask: Sort by the last sound.
  groups:
    <duck> ends like duck: [<open-book:book>, <rock>]
    <crescent-moon:moon> ends like moon: [<minibus:van>, <bone>]
  hint: Do you hear [[k]] or [[n]] at the end?
  why: Book and rock end with [[k]]. Van and bone end with [[n]].
- id: e6
  type: selection
  ask: Which one has [[ae]] in the middle?
  right: <world-map:map>
  wrong:
    <spider-web:web>: Web has [[eh]] in the middle.
    <socks:sock>: Sock has [[aa]] in the middle.
  hint: It is the sound that starts apple.
  why: '[[m]], [[ae]], [[p]]. **Map** has [[ae]] in the middle.'
- id: e7
  type: selection
  ask: Stretch the word you hear. What is in the middle?
  say: pot
  picture: <pot-of-food:pot>
  right: '[[aa]]'
  wrong:
    '[[eh]]': That would make pet.
    '[[t]]': That is the last sound.
  hint: Say pot slowly. Which sound comes right after [[p]]?
  why: '[[p]], [[aa]], [[t]]. The middle is [[aa]].'
- id: e8
  type: pairing
  ask: Match pictures that end the same.
  pairs:
    <bus>: <mouse>
    <foot>: <kite>
    <soap>: <ship>
  hint: Listen for [[s]], [[t]] and [[p]] at the end.
  why: Bus and mouse end with [[s]]. Foot and kite end with [[t]]. Soap and ship end with [[p]].
- id: e9
  type: selection
  ask: Blend three sounds. Tap the word.
  say: '[[k]], [[ae]], [[n]]'
  right: <canned-food:can>
  wrong:
    <billed-cap:cap>: Cap ends with [[p]].
    <cat>: Cat ends with [[t]].
  hint: They all start the same. Wait for the last sound.
  why: '[[k]], [[ae]], [[n]] makes **can**.'
- id: e10
  type: selection
  ask: Which one has the same middle sound as **bed**?
  picture: <bed>
  right: <net-with-handle:net>
  wrong:
    <bat>: Bat has [[ae]] in the middle.
    <peanuts:nut>: Nut has [[ah]] in the middle.
  hint: The middle of bed is [[eh]]. Stretch each name, and listen for it.
  why: Bed and **net** both have [[eh]].
- id: e11
  type: selection
  ask: Where is [[m]] in this animal’s name?
  say: ram
  picture: <ram>
  right: at the end
  wrong:
    in the middle: The middle sound is [[ae]].
    at the start: The first sound is [[r]].
  hint: Say ram slowly. Your lips close for [[m]]. When do they close?
  why: '[[r]], [[ae]], [[m]]. The [[m]] comes last, so it is **at the end**.'
- id: e12
  type: multi_media_drag_drop
  ask: Sort by the middle sound.
  groups:
    <sun> middle like sun: [<duck>, <bathtub:tub>]
    <pig> middle like pig: [<fish>, <round-pushpin:pin>]
  hint: Do you hear [[ah]] or [[ih]]?
  why: Duck and tub have [[ah]]. Fish and pin have [[ih]].
- id: e13
  type: selection
  ask: Two have the same middle sound. Tap the other one.
  right: <keycap-10:ten>
  wrong:
    <top-hat:hat>: Another word has [[ae]], like hat.
    <handbag:bag>: Another word has [[ae]], like bag.
  hint: Stretch the middle of each word.
  why: Hat and bag have [[ae]]. **Ten** has [[eh]].
- id: e14
  picture: <goat>
  parts:
  - type: selection
    ask: What is the middle sound in this animal’s name?
    right: '[[ow]]'
    wrong:
      '[[ey]]': That would make gate.
      '[[g]]': That is the first sound.
  - type: selection
    ask: Which one ends with the same sound as its name?
    right: <rat>
    wrong:
      <goose>: Goose starts like goat, but ends with [[s]].
      <rose>: Rose ends with [[z]].
  hint: Put up three fingers. Touch one for each sound in goat.
  why: Goat is [[g]], [[ow]], [[t]]. **Rat** ends with [[t]], too.
  say: goat
