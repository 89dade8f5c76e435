id: gk-vowel-sounds
name: Match vowels to their sounds
strand: language
chapter: I Can Read Words
order: 15
standards: [RF.K.3.b, L.K.2.c]
demo:
- tell: These five letters are **vowels**. Their short sounds are [[ae]], [[eh]], [[ih]], [[aa]] and [[ah]].
  show: a e i o u
- tell: Hear them start these words. Apple, egg, insect, octopus, umbrella.
  picture: <red-apple:apple> <egg> <beetle:insect> <octopus> <umbrella>
- tell: Which vowel is in bed? I hear [[eh]], like egg. So it is the letter E.
  show: b**e**d
  picture: <bed>
- tell: A vowel can also say its own name. That is its **long** sound. Hear it in go and me.
  show: g**o**, m**e**
assisted:
- id: a1
  type: selection
  ask: Which vowel starts this bug’s name?
  say: ant
  picture: <ant>
  silent: [options]
  right: a
  wrong:
    o: That vowel says [[aa]].
    i: That vowel says [[ih]].
  hints: ['Ant starts with [[ae]].', The same letter starts apple.]
  why: The letter [[ey]] says [[ae]], as in **ant**.
- id: a2
  type: text_drag_drop_small
  ask: Listen. Tap the vowel that finishes the word.
  say: sun
  picture: <sun>
  silent: [options]
  fill: s{*u}n
  wrong:
    a: That vowel says [[ae]].
    e: That vowel says [[eh]].
  hints: ['The middle sound is [[ah]].', The same letter starts umbrella.]
  why: The letter **u** says [[ah]] in sun.
exercises:
- id: e1
  type: selection
  ask: Listen to this animal’s name. Tap its first letter.
  say: otter
  picture: <otter>
  silent: [options]
  right: o
  wrong:
    e: That vowel says [[eh]].
    i: That vowel says [[ih]].
  hint: Otter starts like octopus.
  why: Otter starts with [[aa]]. The letter **o** makes that sound.
- id: e2
  type: selection
  ask: Which picture starts with this vowel?
  text: '**E e**'
  silent: [text]
  right: <elephant>
  wrong:
    <astronaut>: Astronaut starts with [[ae]].
    <umbrella>: Umbrella starts with [[ah]].
  hint: This vowel starts egg.
  why: The letter e says [[eh]]. **Elephant** starts with that sound.
- id: e3
  type: selection
  ask: Which vowel makes this sound?
  say: '[[ih]], as in itch'
  silent: [options]
  right: i
  wrong:
    e: That vowel says [[eh]].
    u: That vowel says [[ah]].
  hint: It starts the word insect.
  why: The letter **i** says [[ih]].
- id: e4
  type: text_drag_drop_small
  ask: Fill the middle of the word you hear.
  say: bat
  picture: <bat>
  silent: [options]
  fill: b{*a}t
  wrong:
    i: That would make bit.
    u: That would make but.
  hint: Listen for [[ae]], like apple.
  why: The letter [[ey]] says [[ae]] in **bat**.
- id: e5
  type: text_drag_drop_small
  ask: Listen. Which vowel is missing?
  say: web
  picture: <spider-web:web>
  silent: [options]
  fill: w{*e}b
  wrong:
    o: That vowel says [[aa]].
    a: That vowel says [[ae]].
  hint: Listen for [[eh]], like egg.
  why: The letter **e** says [[eh]] in web.
- id: e6
  type: selection
  ask: Make this vowel’s short sound. Which picture has it in the middle?
  text: '**U u**'
  silent: [text]
  right: <duck>
  wrong:
    <fish>: Fish has [[ih]] in the middle.
    <cat>: Cat has [[ae]] in the middle.
  hint: This vowel starts the word up. Listen for that sound in the middle of each name.
  why: Short **u** says [[ah]], as in duck.
- id: e7
  type: text_drag_drop_small
  ask: Put a vowel in to name the picture.
  say: box
  picture: <package:box>
  silent: [options]
  fill: b{*o}x
  wrong:
    u: That vowel says [[ah]].
    i: That vowel says [[ih]].
  hint: Listen for [[aa]], like octopus.
  why: The letter **o** says [[aa]] in box.
- id: e8
  type: pairing
  ask: Match each picture to its middle vowel.
  pairs:
    <rat>: a
    <pig>: i
    <beetle:bug>: u
  hint: Stretch the middle of each word.
  why: Rat has [[ae]], pig has [[ih]], and bug has [[ah]].
- id: e9
  type: multi_media_drag_drop
  ask: Put each picture with the vowel you hear in it.
  groups:
    E e: [<chicken:hen>, <bell>]
    O o: [<fox>, <socks:sock>]
  hint: Is the middle [[eh]] or [[aa]]?
  why: Hen and bell have **e**. Fox and sock have **o**.
- id: e10
  type: selection
  ask: A vowel says its name in this word. Tap that vowel.
  say: 'no'
  silent: [options]
  right: o
  wrong:
    u: That is U. You do not hear its name in this word.
    e: That is E. You do not hear its name in this word.
  hint: Say the word, and hold the end.
  why: In no, the letter **o** says its name.
- id: e11
  type: text_drag_drop_small
  ask: Finish the word you hear.
  say: he
  silent: [options]
  fill: h{*e}
  wrong:
    i: That would make hi.
    a: That would make ha.
  hint: The vowel says its own name, [[iy]].
  why: In he, the letter **e** has its long sound.
- id: e12
  type: selection
  ask: Which one starts with the long sound [[ay]]?
  right: <ice>
  wrong:
    <beetle:insect>: Insect starts with the short sound [[ih]].
    <eagle>: Eagle starts with [[iy]].
  hint: Listen for the name of the letter I.
  why: '**Ice** starts with [[ay]]. That is the long sound of the letter I.'
- id: e13
  type: pairing
  ask: Each word starts with a vowel’s name. Match them.
  pairs:
    <gorilla:ape>: a
    <unicorn>: u
    <water-wave:ocean>: o
  hint: Say the start of each word. It sounds like a letter.
  why: Ape starts with [[ey]], unicorn with [[y uw]], and ocean with [[ow]].
- id: e14
  type: multi_media_drag_drop
  ask: Is the vowel short or long? Sort the pictures.
  groups:
    <red-apple:apple> short, like apple: [<cat>, <world-map:map>]
    <gorilla:ape> long, like ape: [<birthday-cake:cake>, <snake>]
  hint: Listen for [[ae]] or [[ey]].
  why: Cat and map have [[ae]]. Cake and snake have [[ey]].
