language:
- id: a-l1
  skill: gk-capital-letters
  type: selection
  ask: Tap the capital letter you hear.
  say: The letter F.
  silent: [options]
  right: F
  wrong:
    T: That is the letter T.
    N: That is the letter N.
  why: The letter **F** has two lines across.
- id: a-l2
  skill: gk-sort-things
  type: selection
  ask: These are fruits. Tap one more fruit.
  picture: <cherries> <pineapple>
  right: <strawberry>
  wrong:
    <bread>: Bread is baked.
    <egg>: An egg comes from a hen.
  why: A **strawberry** is a fruit.
- id: a-l3
  skill: gk-lowercase-letters
  type: selection
  ask: Tap the little letter that goes with this one.
  text: '**H**'
  silent: [text, options]
  right: h
  wrong:
    n: That is little n.
    k: That is little k.
  why: Big H goes with little **h**.
- id: a-l4
  skill: gk-rhymes
  type: selection
  ask: Which picture rhymes with **red**?
  right: <sled>
  wrong:
    <rose>: Red and rose just start the same.
    <pen>: Red, pen. The ends are different.
  why: Red and **sled** rhyme.
- id: a-l5
  skill: gk-opposites
  type: selection
  ask: What is the opposite of **asleep**?
  picture: <sleeping-face:asleep>
  right: awake
  wrong:
    napping: Napping is being asleep.
    cozy: You can be cozy and asleep.
  why: Asleep and **awake** are opposites.
- id: a-l6
  skill: gk-first-sounds
  type: selection
  ask: Which one starts like **rabbit**?
  picture: <rabbit>
  right: <rocket>
  wrong:
    <carrot>: Carrot starts with [[k]].
    <ladder>: Ladder starts with [[l]].
  why: Rabbit and **rocket** start with [[r]].
- id: a-l7
  skill: gk-syllables
  type: selection
  ask: How many claps are in **dinosaur**?
  picture: <sauropod:dinosaur>
  right: <keycap-3:three>
  wrong:
    <keycap-2:two>: That is too few.
    <keycap-1:one>: Dinosaur has more beats.
  why: Dinosaur has **three** beats.
- id: a-l8
  skill: gk-consonant-sounds
  type: selection
  ask: What letter does this animal’s name start with?
  say: dolphin
  picture: <dolphin>
  silent: [options]
  right: d
  wrong:
    t: That letter says [[t]].
    f: That letter says [[f]].
  why: The letter **d** says [[d]].
- id: a-l9
  skill: gk-plurals-endings
  type: dynamic_selection
  ask: Tap the word that fits.
  picture: <dress> <dress>
  text: Lila has two ___.
  right: dresses
  wrong:
    dress: That means just one.
    dressing: That ending does not mean more than one.
  why: One dress, two **dresses**.
- id: a-l10
  skill: gk-sight-words
  type: selection
  ask: Tap the word that you hear.
  say: here. Come over here. here.
  silent: [options]
  right: here
  wrong:
    help: That says help.
    the: That says the.
  why: The letters h, e, r, e spell **here**.
- id: a-l11
  skill: gk-build-words
  type: selection
  ask: Read this word. Which picture is it?
  text: '**hut**'
  silent: [text]
  right: <hut>
  wrong:
    <top-hat:hat>: Hat has [[ae]] in the middle.
    <peanuts:nut>: Nut starts with [[n]].
  why: '[[hh]], [[ah]], [[t]] says **hut**.'
- id: a-l12
  skill: gk-change-sound
  type: selection
  ask: Listen, and change the sound. What is the new word?
  say: Say five. Change [[f]] to [[hh]].
  right: hive
  wrong:
    hide: That changes the last sound, too.
    dive: That starts with [[d]].
  why: Five turns into **hive**.
reading:
- id: a-r1
  skill: gk-characters-settings
  passage: gk-turtle-kite
  type: selection
  ask: Who helps Turtle?
  right: <horse>
  wrong:
    <rabbit>: Rabbit is not in this story.
    <bird>: No bird comes by.
  why: '**Horse** gives him a fast ride.'
- id: a-r2
  skill: gk-characters-settings
  passage: gk-turtle-kite
  type: selection
  ask: Where does Turtle take his kite?
  right: <playground-slide:playground>
  wrong:
    <beach-with-umbrella:beach>: The story does not say beach.
    <mountain:hill>: The story has no hill.
  why: He takes it to the **playground**.
- id: a-r3
  skill: gk-retell
  passage: gk-turtle-kite
  type: selection
  ask: What happens last?
  right: Turtle sings.
  wrong:
    The kite goes up high.: One more thing happens after that.
    Turtle gets a ride.: That is in the middle.
  why: At the end, **Turtle sings** Horse a song.
- id: a-r4
  skill: gk-new-words
  passage: gk-turtle-kite
  type: vocabulary_selection
  ask: Turtle feels **glum**. How does he feel?
  right: <crying-face:sad>
  wrong:
    <yawning-face:sleepy>: He does not yawn.
    <fearful-face:scared>: Nothing scares him.
  why: A tear runs down, so glum means **sad**.
- id: a-r5
  skill: gk-topic-details
  passage: gk-penguin-dads
  type: selection
  ask: What does the new chick do in this book?
  right: <sleeping-face> naps
  wrong:
    <fish> eats: The book does not say the chick eats.
    <musical-notes> peeps: The book does not say the chick peeps.
  why: The chick comes out and takes a **nap**.
- id: a-r6
  skill: gk-how-why
  passage: gk-penguin-dads
  type: selection
  ask: Why does one dad flap?
  right: to scare a bird
  wrong:
    to shake off snow: The book does not tell about snow.
    to get warm: The dads huddle to keep warm.
  why: He flaps **to scare off a hungry bird**.
- id: a-r7
  skill: gk-new-words
  passage: gk-penguin-dads
  type: vocabulary_selection
  ask: What do the dads do when they **huddle**?
  right: stand close
  wrong:
    flap wings: One dad flaps, but that is not huddling.
    dig holes: The book does not tell about digging.
  why: To huddle is to **stand close** together.
- id: a-r8
  skill: gk-topic-details
  passage: gk-penguin-dads
  type: selection
  ask: What is this book mostly about?
  right: caring for an egg
  wrong:
    catching fish: Fish are just one detail.
    sliding on ice: No one slides in this book.
  why: It tells how the dad **cares for the egg**.
