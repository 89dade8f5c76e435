id: gk-story-details
name: Answer questions about a story
strand: reading
chapter: Story Time
order: 12
standards: [RL.K.1, RL.K.10]
demo:
- tell: Stories tell us many little things. Listen to this one.
  show: Jo went to the pond. She saw a frog.
  picture: <girl>
- tell: Here is a question. What did Jo see? If you forget, play the story again.
  show: She saw a **frog**.
- tell: The story says a frog. So I tap the frog. I do not have to guess!
  picture: <frog>
assisted:
- id: a1
  type: selection
  passage: gk-lost-mitten
  ask: Who is asleep in the mitten?
  right: <chipmunk>
  wrong:
    <mouse>: Mia does not see a mouse.
    <rabbit:bunny>: There is no bunny in the story.
  hints: [Go to the last page., Listen for the word “asleep.”]
  why: The story says a **chipmunk** was asleep inside.
- id: a2
  type: selection
  passage: gk-pancakes
  ask: What does Rosa stir with?
  right: <fork-and-knife:fork>
  wrong:
    <spoon>: The story does not say spoon.
    <chopsticks>: There are no chopsticks in the story.
  hints: [Go to the first page., Listen for the word “stirred.”]
  why: Rosa stirred with a **fork**.
exercises:
- id: e1
  type: selection
  passage: gk-red-balloon
  ask: What color is Kofi’s cap?
  right: <yellow-circle:yellow>
  wrong:
    <blue-circle:blue>: The story does not say blue.
    <green-circle:green>: The story does not say green.
  hint: Listen to the start. What does Kofi wear?
  why: Kofi wore his **yellow** cap.
- id: e2
  type: selection
  passage: gk-blanket-fort
  ask: What does Ben get for light?
  right: <red-paper-lantern:lantern>
  wrong:
    <flashlight>: Ben does not say flashlight.
    <light-bulb:lamp>: Ben does not get a lamp.
  hint: Listen after Ava says she can hardly see.
  why: Ben says he will get a **lantern**.
- id: e3
  type: selection
  passage: gk-pancakes
  ask: Where does the pancake land?
  right: <billed-cap:hat>
  wrong:
    <mans-shoe:shoe>: The pancake does not land on a shoe. It lands higher up.
    <dog>: There is no dog in the story.
  hint: Listen to the page where Grandpa flips it.
  why: It landed on Grandpa’s **hat**.
- id: e4
  type: selection
  passage: gk-bus-ride
  ask: What does Lin drop in the box?
  right: <coin>
  wrong:
    <ticket>: Lin has no ticket.
    <dollar-banknote:dollar bill>: Lin does not pay with paper money.
  hint: Listen for the word “dropped.”
  why: Lin dropped a **coin** in the box.
- id: e5
  type: selection
  passage: gk-snail
  ask: What does the snail reach at last?
  right: <rock>
  wrong:
    <tulip:flower>: The poem has no flower.
    <mushroom>: The poem has no mushroom.
  hint: Listen to the very last line.
  why: At bedtime, he reached a **rock**.
- id: e6
  type: dynamic_selection
  passage: gk-pancakes
  ask: Tap what fits the story.
  text: They eat the pancake with ___.
  right: <blueberries>
  wrong:
    <strawberry:strawberries>: The story does not say strawberries.
    <banana>: They have no banana.
  hint: Listen to the last page.
  why: They ate it with **blueberries**.
- id: e7
  type: selection
  passage: gk-ducklings
  ask: How many ducklings are there?
  right: <keycap-4:four>
  wrong:
    <keycap-3:three>: The poem tells about more than three ducklings.
    <keycap-5:five>: The poem tells about fewer than five ducklings.
  hint: Listen just before the words “small ducklings.”
  why: The poem says **four** small ducklings.
- id: e8
  type: selection
  passage: gk-red-balloon
  ask: Why does Kofi lose the balloon?
  right: <clapping-hands> He claps.
  wrong:
    <waving-hand> He waves.: Kofi does not wave to anyone.
    <sneezing-face> He sneezes.: Kofi does not sneeze.
  hint: Listen to what Kofi does just before it floats away.
  why: Kofi **claps** for the band, so he lets go of the string.
- id: e9
  type: dynamic_selection
  passage: gk-red-balloon
  ask: Tap what fits the end of the story.
  text: Dad ties the string to Kofi’s ___.
  right: <kick-scooter:scooter>
  wrong:
    <backpack>: The story does not tell about a backpack.
    <bicycle:bike>: Kofi has no bike here.
  hint: Listen for the word “tied.”
  why: Dad tied it to Kofi’s **scooter**.
- id: e10
  type: selection
  passage: gk-bus-ride
  ask: What does the crane lift?
  right: <sailboat:boat>
  wrong:
    <wood:log>: Lin sees no log.
    <automobile:car>: The story does not tell about a car.
  hint: Listen to what Lin sees on her ride.
  why: Lin saw a crane lift a **boat**.
- id: e11
  type: selection
  passage: gk-puppy-bath
  ask: Why does Pickle need a bath?
  right: He rolled in berries.
  wrong:
    He sat in wet paint.: There is no paint in the story.
    He dug in the garden.: There is no garden in the story.
  hint: Listen to the first page.
  why: Pickle **rolled in berries** and got dirty.
- id: e12
  type: selection
  passage: gk-blanket-fort
  ask: Why does the roof sink?
  right: A cat is on it.
  wrong:
    A ball is on it.: No one throws a ball in this play.
    A bird is on it.: There is no bird in this play.
  hint: Listen to the last thing Ben says.
  why: The roof sinks because their **cat** is on top. She wants a nap.
- id: e13
  type: multi_media_drag_drop
  passage: gk-ducklings
  ask: Who is in the poem? Tap a picture, then its box.
  groups:
    <thumbs-up:yes> In the poem: [<cat>, <chicken:hen>]
    <thumbs-down:no> Not in the poem: [<frog>, <pig>]
  hint: Listen for who runs away.
  why: The **cat** and **hen** run away. There is no frog or pig.
- id: e14
  type: selection
  passage: gk-lost-mitten
  ask: Where does Mia put her cold hand?
  right: up her sleeve
  wrong:
    in her pocket: The story does not tell about a pocket.
    under her scarf: The story does not tell about a scarf.
  hint: Listen to what Mia does after she whispers.
  why: Mia tucks her hand **up her sleeve**.
