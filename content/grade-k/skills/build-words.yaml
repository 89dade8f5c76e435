id: gk-build-words
name: Read and spell short words
strand: language
chapter: I Can Read Words
order: 16
standards: [L.K.2.d, RF.K.3.d]
demo:
- tell: Let’s spell map. First, I stretch it. [[m]], [[ae]], [[p]].
  picture: <world-map:map>
- tell: I pick one letter for each sound, in order.
  show: m → ma → **map**
- tell: To read a word, I say each letter’s sound. Then I blend them. [[m]], [[ae]], [[p]]. Map!
  show: '**map**'
assisted:
- id: a1
  type: vocabulary_unscrambling
  ask: Tap the letters in order to spell the picture.
  picture: <cat>
  say: cat
  word: cat
  hints: ['The first sound is [[k]].', 'Next comes [[ae]]. What is last?']
  why: '[[k]], [[ae]], [[t]] spells **cat**.'
- id: a2
  type: selection
  ask: Read the word. Tap its picture.
  text: '**pig**'
  silent: [text]
  right: <pig>
  wrong:
    <round-pushpin:pin>: Pin ends with [[n]].
    <dog>: Dog starts with [[d]].
  hints: [Say a sound for each letter., 'It starts with [[p]]. Check the last letter, too.']
  why: '[[p]], [[ih]], [[g]] says **pig**.'
exercises:
- id: e1
  type: selection
  ask: Sound it out. What does it say?
  text: '**sun**'
  silent: [text]
  right: <sun>
  wrong:
    <bus>: Bus starts with [[b]].
    <keycap-6:six>: Six ends with [[k s]].
  hint: Start with the first letter, and blend to the end.
  why: '[[s]], [[ah]], [[n]] says **sun**.'
- id: e2
  type: vocabulary_unscrambling
  ask: Spell this pet.
  picture: <dog>
  say: dog
  word: dog
  hint: Which letter says [[d]]? Start there.
  why: '[[d]], [[aa]], [[g]] spells **dog**.'
- id: e3
  type: selection
  ask: Tap the word for this picture.
  picture: <bed>
  silent: [options]
  right: bed
  wrong:
    red: That says red. It starts with [[r]].
    fed: That says fed. It starts with [[f]].
  hint: Say the name of the picture. Which letter makes its first sound?
  why: '**Bed** starts with [[b]], and the letter b makes that sound.'
- id: e4
  type: vocabulary_unscrambling
  ask: Build the word you hear.
  picture: <minibus:van>
  say: van
  word: van
  hint: It starts with a buzz, [[v]].
  why: '[[v]], [[ae]], [[n]] spells **van**.'
- id: e5
  type: selection
  ask: Read all three letters. Find the picture.
  text: '**cap**'
  silent: [text]
  right: <billed-cap:cap>
  wrong:
    <canned-food:can>: Can ends with [[n]].
    <teacup-without-handle:cup>: Cup has [[ah]] in the middle.
  hint: Check the middle and the end.
  why: '[[k]], [[ae]], [[p]] says **cap**.'
- id: e6
  type: vocabulary_unscrambling
  ask: Spell this farm bird.
  picture: <chicken:hen>
  say: hen
  word: hen
  hint: Stretch the word. Find the letter for [[hh]] first.
  why: '[[hh]], [[eh]], [[n]] spells **hen**.'
- id: e7
  type: selection
  ask: Listen. Which word is it?
  say: mop
  silent: [options]
  right: mop
  wrong:
    map: That says map. Its middle sound is [[ae]].
    mom: That says mom. Its last sound is [[m]].
  hint: Listen for [[aa]] in the middle and [[p]] at the end.
  why: '[[m]], [[aa]], [[p]] spells **mop**.'
- id: e8
  type: pairing
  ask: Read each word. Match it to its picture.
  silent: [options]
  pairs:
    leg: <leg>
    log: <wood:log>
    bug: <beetle:bug>
  hint: Two words start the same. Look at their vowels.
  why: Leg has [[eh]], log has [[aa]], and bug has [[ah]].
- id: e9
  type: text_drag_drop_small
  ask: Add two letters to spell this animal.
  say: rat
  picture: <rat>
  silent: [options]
  fill: r{*a}{*t}
  wrong:
    u: That letter says [[ah]].
    g: That letter says [[g]].
  hint: What two sounds come after [[r]]?
  why: '[[r]], [[ae]], [[t]] spells **rat**.'
- id: e10
  type: vocabulary_unscrambling
  ask: Spell this number. The order matters!
  picture: <keycap-10:ten>
  say: ten
  word: ten
  hint: These letters also spell net. Which sound comes first in ten?
  why: '**Ten** starts with t and ends with n.'
- id: e11
  type: selection
  ask: Just the vowels are different. Tap the word you hear.
  say: nut
  picture: <peanuts:nut>
  silent: [options]
  right: nut
  wrong:
    net: That says net. Its middle sound is [[eh]].
    not: That says not. Its middle sound is [[aa]].
  hint: Listen for [[ah]] in the middle. The same letter starts up.
  why: '**Nut** has [[ah]] in the middle. The letter u makes that sound.'
- id: e12
  type: vocabulary_unscrambling
  ask: Listen, and put the letters in order.
  picture: <bathtub:tub>
  say: tub
  word: tub
  hint: Stretch the word into three sounds. Start with the letter for [[t]].
  why: '[[t]], [[ah]], [[b]] spells **tub**.'
- id: e13
  type: pairing
  ask: These words look alike. Match each one.
  silent: [options]
  pairs:
    pen: <pen>
    pin: <round-pushpin:pin>
    pan: <cooking:pan>
  hint: Only the middle letters change. Say that sound, then blend the word.
  why: Pen has [[eh]], pin has [[ih]], and pan has [[ae]].
- id: e14
  type: text_drag_drop_small
  ask: Spell this animal all by yourself. You will not need every letter.
  say: fox
  picture: <fox>
  silent: [options]
  fill: '{*f}{*o}{*x}'
  wrong:
    i: That letter says [[ih]].
    v: That letter says [[v]].
  hint: Stretch it. [[f]], [[aa]], [[k s]].
  why: The letters f, o, x spell **fox**.
