id: gk-nouns-verbs
name: Find naming words and action words
strand: language
chapter: Letters and Words
order: 4
standards: [L.K.1.b, L.K.6]
demo:
- tell: A **naming word** names a person, animal, place or thing. Girl, horse, school, ball.
  picture: <girl> <horse> <school> <soccer-ball>
- tell: An **action word** tells what you do. Run, swim, climb.
  picture: <person-running> <person-swimming> <person-climbing>
- tell: Listen. Horses run. Horses names the animals. Run tells what they do. So run is the action word.
  show: Horses **run**.
  picture: <horse>
assisted:
- id: a1
  type: selection
  ask: Tap the action word.
  right: <person-swimming:swim>
  wrong:
    <chair>: Chair names a thing.
    <banana>: Banana names a food.
  hints: [An action is something you do., Try saying “I can” before each word.]
  why: You can **swim**. It is an action.
- id: a2
  type: selection
  ask: Tap the naming word.
  right: <spoon>
  wrong:
    <person-running:run>: Run tells what you do.
    <face-savoring-food:eat>: Eat tells what you do.
  hints: [A naming word can name a thing., Which one can you hold?]
  why: '**Spoon** names a thing.'
exercises:
- id: e1
  type: selection
  ask: Which word names a person?
  right: <farmer>
  wrong:
    <tractor>: Tractor names a thing.
    <goat>: Goat names an animal.
  hint: Which one could talk to you?
  why: A **farmer** is a person.
- id: e2
  type: selection
  ask: Which word names a place?
  right: <school>
  wrong:
    <pencil>: Pencil names a thing.
    <teacher>: Teacher names a person.
  hint: A place is somewhere you can go.
  why: A **school** is a place.
- id: e3
  type: selection
  ask: What is this person doing?
  picture: <person-climbing:person on a rock wall>
  right: climbing
  wrong:
    sleeping: This person is wide awake.
    swimming: There is no water here.
  hint: Look at the hands and feet. Which way is the person going?
  why: The person is going up a rock wall. That action is **climbing**.
- id: e4
  type: dynamic_selection
  ask: Tap the action that fits.
  picture: <bird>
  text: Birds ___ in the sky.
  right: fly
  wrong:
    wing: Wing names a part of a bird.
    cloud: Cloud names a thing.
  hint: What do birds do up high?
  why: '**Fly** tells what birds do.'
- id: e5
  type: selection
  ask: Which word tells something you can do?
  right: <writing-hand:write>
  wrong:
    <crayon>: Crayon names a thing you use.
    <page-facing-up:paper>: Paper names a thing.
  hint: Try to act out each word.
  why: You can **write**. It is something you do, so it is an action word.
- id: e6
  type: dynamic_selection
  ask: Tap the naming word that fits.
  text: I ride my ___.
  right: <bicycle:bike>
  wrong:
    <singer:sing>: Sing is an action word.
    <face-savoring-food:eat>: Eat is an action word.
  hint: You need a thing to ride.
  why: '**Bike** names a thing you ride.'
- id: e7
  type: pairing
  ask: Match each animal to its action.
  pairs:
    <rabbit>: hops
    <fish>: swims
    <snake>: slithers
  hint: Start with the one that has fins.
  why: A rabbit hops, a fish swims, and a snake slithers.
- id: e8
  type: selection
  ask: Which word tells the action?
  text: The baby crawls.
  picture: <baby>
  right: crawls
  wrong:
    baby: Baby names a person.
    the: That little word shows no action.
  hint: What does the baby do?
  why: '**Crawls** tells what the baby does.'
- id: e9
  type: multi_media_drag_drop
  ask: Thing or action? Tap a picture, then its box.
  groups:
    <package:box> Things: [<door>, <lemon>]
    <person-running:runner> Actions: [<singer:sing>, <person-swimming:swim>]
  hint: Can you touch it, or do you do it?
  why: Door and lemon name things. Sing and swim are actions.
- id: e10
  type: selection
  ask: Listen. Which word names an animal?
  text: A hungry lion roars.
  right: lion
  wrong:
    roars: Roars tells the action.
    hungry: Hungry tells how it feels.
  hint: Who is making the noise?
  why: '**Lion** names the animal that roars. It is a naming word.'
- id: e11
  type: pairing
  ask: Match each thing to what you do with it.
  pairs:
    <scissors>: cut
    <broom>: sweep
    <open-book:book>: read
  hint: Pretend to use each thing.
  why: You cut with scissors, sweep with a broom, and read a book.
- id: e12
  type: dynamic_selection
  ask: Tap the action word for the blank.
  picture: <soccer-ball>
  text: Jin and Eva ___ the ball.
  right: kick
  wrong:
    shirt: Shirt names a thing you wear.
    grass: Grass names a plant.
  hint: What do they do to the ball?
  why: '**Kick** tells what they do.'
- id: e13
  type: selection
  ask: Two words are naming words. Which one is the action?
  text: Grandma bakes bread.
  right: bakes
  wrong:
    Grandma: Grandma names a person.
    bread: Bread names a food.
  hint: What does Grandma do?
  why: '**Bakes** tells what Grandma does, so it is the action word.'
- id: e14
  type: multi_selection
  ask: Tap three action words.
  right: [sit, eat, sing]
  wrong:
    apple: Apple names a food.
    kitten: Kitten names an animal.
  hint: Say “I can” before each word.
  why: You can **sit**, **eat** and **sing**. Action words tell what you do.
