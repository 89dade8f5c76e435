id: gk-word-meanings
name: Pick the meaning that fits
strand: language
chapter: Words at Play
order: 25
standards: [L.K.4.a, L.K.5.d]
demo:
- tell: One word can mean two things. A **duck** is a bird. To **duck** is to put your head down fast.
  picture: <duck> <person-bowing>
- tell: Listen. Which duck is this? A ball is coming, so it means put your head down!
  show: Here comes the ball. **Duck**!
- tell: Some words mean almost the same. Stand up and try these. Walk. Now march, with high knees. Now tiptoe, with no sound.
  show: walk, march, tiptoe
  picture: <person-walking>
assisted:
- id: a1
  type: vocabulary_selection
  text: The **bat** flaps out of its cave.
  ask: Which bat is this?
  right: <bat:an animal>
  wrong:
    <cricket-game:a stick for a game>: That kind of bat cannot flap.
    <baseball:a hit>: No one is playing ball.
  hints: [Listen for the word “flaps.”, What has wings?]
  why: This bat flaps, so it is **an animal**.
- id: a2
  type: dynamic_selection
  ask: Tap the best way to move.
  picture: <sleeping-face>
  text: The baby is asleep, so I ___ past.
  right: tiptoe
  wrong:
    stomp: Stomping is loud.
    march: Marching feet go thump, thump.
  hints: [You do not want to wake the baby., Try each one. Which is quiet?]
  why: To **tiptoe** is to walk very quietly.
exercises:
- id: e1
  type: vocabulary_selection
  text: I peel an **orange** for my snack.
  ask: What is orange here?
  right: <tangerine:a fruit>
  wrong:
    <orange-square:a color>: You cannot peel a color.
    <crayon:a crayon>: A crayon is not a snack.
  hint: Listen to the words “peel” and “snack.” Which picture fits both?
  why: You peel this orange and eat it, so it is **a fruit**.
- id: e2
  type: vocabulary_selection
  text: Mom has a **ring** on her finger.
  ask: Which ring is this?
  right: <ring:something to wear>
  wrong:
    <bell:the sound of a bell>: A sound cannot sit on a finger.
    <telephone:a phone call>: No one is calling.
  hint: Listen for where the ring is.
  why: This ring is on a finger, so it is **something to wear**.
- id: e3
  type: vocabulary_selection
  text: Dad clicks the **mouse** to start my game.
  ask: Which mouse is this?
  right: <computer-mouse:a computer part>
  wrong:
    <mouse:a small furry animal>: You do not click an animal.
    <teddy-bear:a soft toy>: A soft toy cannot start a game.
  hint: Listen for the word “clicks.”
  why: Dad clicks this mouse to start a game, so it is **a computer part**.
- id: e4
  type: dynamic_selection
  ask: Tap the fastest way to go.
  picture: <bus>
  text: We are late! We ___ to the bus.
  right: race
  wrong:
    walk: Walking is not very fast.
    creep: Creeping is very slow.
  hint: Act out each word.
  why: To **race** is to go very fast.
- id: e5
  type: vocabulary_selection
  text: I **wave** to my friend.
  ask: What does wave mean here?
  right: <waving-hand:move my hand>
  wrong:
    <water-wave:water in the sea>: This wave is something I do.
    <curly-loop:a curl>: This is not about hair.
  hint: What do you do when you see a friend far away?
  why: Here, to wave is to **move your hand** to say hello.
- id: e6
  type: dynamic_selection
  ask: Tap the quietest way to talk.
  picture: <shushing-face>
  text: I ___ a secret.
  right: whisper
  wrong:
    announce: That means to tell everyone.
    shout: Shouting is loud.
  hint: Just one friend should hear.
  why: To **whisper** is to talk very softly.
- id: e7
  type: vocabulary_selection
  text: The **bark** felt rough when I climbed up.
  ask: What is bark here?
  right: <deciduous-tree:part of a tree>
  wrong:
    <dog:the sound a dog makes>: You cannot climb a sound.
    <angry-face:a shout>: No one is yelling.
  hint: This bark is something you can touch.
  why: You can feel this bark when you climb. It is the outside **of a tree**.
- id: e8
  type: dynamic_selection
  ask: Tap the word for a tiny drink.
  picture: <hot-beverage:hot drink>
  text: The cocoa is hot, so I ___ it.
  right: sip
  wrong:
    gulp: A gulp is a big, fast drink.
    chew: You chew food, not drinks.
  hint: You take just a little at a time.
  why: To **sip** is to take tiny drinks.
- id: e9
  type: selection
  ask: Who has a **trunk**, just as a tree does?
  picture: <deciduous-tree:tree>
  right: <elephant>
  wrong:
    <giraffe>: A giraffe has a long neck, but we do not call it a trunk.
    <camel>: A camel has a hump, but we do not call it a trunk.
  hint: This kind of trunk is a nose.
  why: A tree has a trunk. An **elephant** has one, too. It is the long nose.
- id: e10
  type: selection
  ask: You walk with high knees, in time with a drum. What are you doing?
  picture: <drum>
  right: marching
  wrong:
    tiptoeing: Tiptoeing is walking softly on your toes.
    crawling: Crawling is moving on your hands and knees.
  hint: Think of a band in a parade.
  why: '**Marching** is walking with a strong beat.'
- id: e11
  type: vocabulary_selection
  text: We **park** next to the store.
  ask: What does park mean here?
  right: <automobile:stop the car>
  wrong:
    <playground-slide:a place to play>: Here, park is something we do.
    <shopping-cart:buy food>: That comes after we park.
  hint: What must you do when you drive to a store?
  why: To park is to **stop the car** and leave it.
- id: e12
  type: selection
  ask: One word names both pictures. What is it?
  picture: <fly:a buzzing bug> <airplane:what a plane does>
  right: fly
  wrong:
    buzz: Buzz is the sound the bug makes, not its name.
    land: A plane can land, but this bug is not called a land.
  hint: Name the bug. Can a plane do that?
  why: A **fly** is a bug, and planes **fly**.
- id: e13
  type: pairing
  ask: Match each way of looking to what it means.
  picture: <eyes>
  pairs:
    peek: a quick little look
    stare: a long, long look
    glare: an angry look
  hint: Try each one with your own eyes.
  why: A peek is quick, a stare is long, and a glare is angry.
- id: e14
  type: ordering
  ask: Put these in order from slowest to fastest.
  order: [creep, walk, run]
  hint: Act them out. Start with how a snail goes.
  why: '**Creep** is slowest, **walk** is faster, and **run** is fastest.'
