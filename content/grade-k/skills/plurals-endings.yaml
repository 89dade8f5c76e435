id: gk-plurals-endings
name: Hear word endings and beginnings
strand: language
chapter: Words at Play
order: 22
standards: [L.K.1.c, L.K.4.b]
demo:
- tell: One cat. Two cats. The [[s]] at the end means **more than one**.
  show: cat → cat**s**
  picture: <cat> <cat>
- tell: Some words add [[ih z]]. One bus. Two buses.
  show: bus → bus**es**
  picture: <bus> <bus>
- tell: Other parts change words, too. Jumped means it already happened. Joyful means full of joy.
  show: jump**ed**, joy**ful**
- tell: A part can go in front. Unhappy means not happy. Unzip means undo the zip. Refill means fill again.
  show: '**un**happy, **un**zip, **re**fill'
assisted:
- id: a1
  type: selection
  ask: Which word goes with the picture?
  picture: <duck> <duck> <duck>
  right: ducks
  wrong:
    duck: Duck means just one. Count the picture again.
    duckling: Duckling means one baby duck.
  hints: [Count them. Is there more than one?, 'Listen for [[s]] at the end.']
  why: There are three, so we say **ducks**.
- id: a2
  type: dynamic_selection
  ask: Tap the word that sounds right.
  picture: <fox> <fox>
  text: I see two ___.
  right: foxes
  wrong:
    fox: Fox means just one, but I see two.
    foxing: That ending does not mean more than one.
  hints: [Two is more than one., It works like bus and buses.]
  why: Two is more than one. We add [[ih z]] to fox and say **foxes**.
exercises:
- id: e1
  type: selection
  ask: Which word means more than one?
  right: hats
  wrong:
    shoe: That means one shoe.
    mitten: That means one mitten.
  hint: Listen to the very end of each word.
  why: '**Hats** ends with [[s]], so it means more than one.'
- id: e2
  type: dynamic_selection
  ask: Tap the word for the picture.
  picture: <frog>
  text: Here is one ___.
  right: frog
  wrong:
    frogs: Frogs means more than one.
    toads: Toads means more than one. The picture shows just one animal.
  hint: Just one needs no ending.
  why: There is just one, so we say **frog**, with no added ending.
- id: e3
  type: dynamic_selection
  ask: Count, and finish the sentence.
  picture: <star> <star> <star> <star>
  text: Four ___ shine.
  right: stars
  wrong:
    star: Star means just one, but there are four.
    starry: That tells how the sky looks.
  hint: Four is more than one. Which ending shows that?
  why: Four is more than one. We add [[z]] to star and say **stars**.
- id: e4
  type: selection
  ask: Which word means just one?
  right: banana
  wrong:
    apples: Apples ends with [[z]]. It means more than one.
    pears: Pears ends with [[z]]. It means more than one.
  hint: Find the word with no [[z]] at the end.
  why: '**Banana** has no [[z]] at the end, so it means just one.'
- id: e5
  type: text_drag_and_sort
  ask: One, or more than one? Listen to each card, and tap its box.
  groups:
    <keycap-1:one> One: [bird, cup]
    <input-numbers:numbers> More than one: [kites, dogs]
  hint: Listen for [[s]] or [[z]] at the end.
  why: '**Kites** and **dogs** have an ending that means more than one.'
- id: e6
  type: dynamic_selection
  ask: What do we call more than one peach?
  picture: <peach> <peach> <peach>
  text: Nana picked three ___.
  right: peaches
  wrong:
    peach: Peach means just one, but Nana picked three.
    peachy: That means like a peach.
  hint: The word gets one more clap, ending in [[ih z]].
  why: Three is more than one. We add [[ih z]] to peach and say **peaches**.
- id: e7
  type: selection
  ask: Which one sounds right?
  picture: <package:box> <package:box>
  right: two boxes
  wrong:
    two box: Box means just one, so it does not go with two.
    a big boxes: We say “a big” for just one thing. Boxes is more than one.
  hint: Count the picture. Which words both tell about more than one?
  why: We say **two boxes**. The [[ih z]] at the end means more than one.
- id: e8
  type: vocabulary_selection
  ask: Which face is **unhappy**?
  right: <crying-face:sad>
  wrong:
    <grinning-face:glad>: That face is happy.
    <yawning-face:sleepy>: That face is just tired.
  hint: The first part, [[ah n]], means not.
  why: Unhappy means not happy, or **sad**.
- id: e9
  type: dynamic_selection
  ask: It already happened. Tap the word that fits.
  picture: <soccer-ball>
  text: Yesterday, I ___ soccer.
  right: played
  wrong:
    playing: That ending is for something going on.
    play: That word needs an ending to tell about yesterday.
  hint: Listen for [[d]] at the end.
  why: '**Played** tells that it already happened.'
- id: e10
  type: vocabulary_selection
  ask: Which one is **colorful**?
  right: <rainbow>
  wrong:
    <cloud>: A cloud has very little color.
    <egg>: This egg is one plain color.
  hint: The ending means “full of.” What is this thing full of?
  why: Colorful means full of color. A **rainbow** has many colors.
- id: e11
  type: vocabulary_selection
  ask: You **unlock** a door. What do you do?
  picture: <key> <door>
  right: open the lock
  wrong:
    lock it more: The first part does not mean again.
    lose the key: The word tells about the lock.
  hint: Think of zip and unzip.
  why: To unlock is to undo the lock, or **open** it.
- id: e12
  type: vocabulary_selection
  ask: Dad will **reread** the book. What will he do?
  picture: <open-book>
  right: read it again
  wrong:
    stop reading: The first part does not mean stop.
    read it fast: The word does not tell how fast.
  hint: Think of fill and refill.
  why: Reread means **read again**.
- id: e13
  type: vocabulary_selection
  ask: The baby is **toothless**. What does that mean?
  picture: <baby>
  right: has no teeth
  wrong:
    has big teeth: The ending does not mean full of.
    has a sore tooth: The ending does not mean hurt.
  hint: A cloudless sky is a sky without clouds. Toothless has the same ending.
  why: The ending “less” means without, so the baby **has no teeth**.
- id: e14
  type: pairing
  ask: Match each word to what it means.
  pairs:
    unkind: not nice
    helpful: full of help
    redo: do again
  hint: Listen to the start and end of each word.
  why: Unkind means not nice. Helpful means full of help. Redo means do again.
allow: [Nana]
