id: gk-consonant-sounds
name: Match letters to their sounds
strand: language
chapter: Listen to Sounds
order: 10
standards: [RF.K.3.a, L.K.2.c]
demo:
- tell: Letters stand for sounds. The letter S says [[s]], as in sun.
  show: S s
  picture: <sun>
- tell: Which letter starts turtle? First, I say the word and catch its first sound. [[t]].
  picture: <turtle>
- tell: The letter T says [[t]]. So turtle starts with T!
  show: '**t**urtle'
assisted:
- id: a1
  type: selection
  ask: Tap the letter that makes this sound.
  say: '[[m]]'
  silent: [options]
  right: m
  wrong:
    s: That letter says [[s]].
    t: That letter says [[t]].
  hints: [It is the first sound in moon., The letter has two humps.]
  why: The letter **m** says [[m]].
- id: a2
  type: text_drag_drop_small
  ask: Finish the name of this animal. Tap its first letter.
  say: fox
  picture: <fox>
  silent: [options]
  fill: '{*f}ox'
  wrong:
    b: That would make box.
    r: That letter says [[r]].
  hints: ['Fox starts with [[f]].', The same letter starts fish.]
  why: The letter **f** says [[f]], as in fox.
exercises:
- id: e1
  type: selection
  ask: Which letter starts this animal’s name?
  say: bear
  picture: <bear>
  silent: [options]
  right: b
  wrong:
    n: That letter says [[n]].
    l: That letter says [[l]].
  hint: Bear starts with [[b]], like ball. Which letter makes that sound?
  why: Bear starts with [[b]]. The letter **b** makes that sound.
- id: e2
  type: selection
  ask: Make this letter’s sound. Which animal starts with it?
  text: '**Z z**'
  silent: [text]
  right: <zebra>
  wrong:
    <seal>: Seal starts with [[s]].
    <kangaroo>: Kangaroo starts with [[k]].
  hint: This letter buzzes like a bee.
  why: The letter **z** says [[z]], as in zebra.
- id: e3
  type: selection
  ask: Which picture starts with this letter?
  text: '**P p**'
  silent: [text]
  right: <pizza>
  wrong:
    <banana>: Banana starts with [[b]].
    <taco>: Taco starts with [[t]].
  hint: This letter makes a quiet pop with your lips.
  why: '**Pizza** starts with [[p]], the sound of P.'
- id: e4
  type: text_drag_drop_small
  ask: Add the first letter to make the word you hear.
  say: leg
  picture: <leg>
  silent: [options]
  fill: '{*l}eg'
  wrong:
    p: That would make peg.
    w: That letter says [[w]].
  hint: Leg starts like lion.
  why: Leg starts with [[l]]. The letter **l** makes that sound.
- id: e5
  type: pairing
  ask: Match each picture to its first letter.
  pairs:
    <rabbit>: r
    <nose>: n
    <dog>: d
  hint: Say just the first sound of each picture.
  why: Rabbit starts with **r**, nose with **n**, and dog with **d**.
- id: e6
  type: selection
  ask: Listen to the sound. Which letter makes it?
  say: '[[v]], as in violin'
  silent: [options]
  right: v
  wrong:
    f: That letter says [[f]], with no buzz.
    y: That letter says [[y]].
  hint: The same letter starts van.
  why: The letter **v** says [[v]].
- id: e7
  type: text_drag_drop_small
  ask: This word lost its first letter. Listen, and put it back.
  say: hat
  picture: <top-hat:hat>
  silent: [options]
  fill: '{*h}at'
  wrong:
    c: That would make cat.
    m: That would make mat.
  hint: Hat starts like house.
  why: Hat starts with [[hh]]. The letter **h** makes that sound.
- id: e8
  type: multi_media_drag_drop
  ask: Put each picture with its first letter.
  groups:
    G g: [<goat>, <guitar>]
    K k: [<key>, <kangaroo>]
  hint: Listen for [[g]] or [[k]].
  why: Goat and guitar start with **g**. Key and kangaroo start with **k**.
- id: e9
  type: selection
  ask: Tap the first letter of the word you hear.
  say: worm
  picture: <worm>
  silent: [options]
  right: w
  wrong:
    y: That letter says [[y]], as in yes.
    m: That letter ends worm.
  hint: Your lips make a small circle at the start.
  why: Worm starts with [[w]]. The letter **w** makes that sound.
- id: e10
  type: pairing
  ask: Find the letter that starts each one.
  pairs:
    <jar>: j
    <yo-yo>: y
    <cow>: c
  hint: Listen for [[jh]], [[y]] and [[k]].
  why: Jar starts with **j**, yo-yo with **y**, and cow with **c**.
- id: e11
  type: text_drag_drop_small
  ask: Now listen to the end. Finish the word.
  say: bus
  picture: <bus>
  silent: [options]
  fill: bu{*s}
  wrong:
    g: That would make bug.
    n: That would make bun.
  hint: Bus ends with a hiss.
  why: Bus ends with [[s]]. The letter **s** makes that sound.
- id: e12
  type: selection
  ask: Who wears a crown? Listen, and tap the first letter.
  say: queen
  picture: <princess:queen>
  silent: [options]
  right: q
  wrong:
    f: That letter says [[f]].
    n: That letter ends queen.
  hint: The same letter starts quack.
  why: Queen starts with **q**. With u, it says [[k w]].
- id: e13
  type: selection
  ask: Which letter ends this number word?
  say: six
  picture: <keycap-6:six>
  silent: [options]
  right: x
  wrong:
    t: That would make sit.
    p: That would make sip.
  hint: Listen for [[k s]], as at the end of box.
  why: Six ends with [[k s]]. The letter **x** makes those sounds.
- id: e14
  type: text_drag_drop_small
  ask: Listen. Add the first and last letters.
  say: net
  picture: <net-with-handle:net>
  silent: [options]
  fill: '{*n}e{*t}'
  wrong:
    m: That letter says [[m]].
    d: That letter says [[d]].
  hint: Stretch it out. [[n]], [[eh]], [[t]].
  why: Net starts with **n** and ends with **t**.
