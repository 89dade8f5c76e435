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
  right: <mouse>
  wrong:
    <chipmunk>: Mia does not see a chipmunk.
    <frog>: There is no frog in the story.
  hints: [Go to the last page., Listen for the word “asleep.”]
  why: The story says a **mouse** was asleep inside.
- id: a2
  type: selection
  passage: gk-pancakes
  ask: What does Rosa crack?
  right: <egg>
  wrong:
    <peanuts:nut>: They do not cook with nuts.
    <coconut>: There is no coconut in the story.
  hints: [Go to the first page., Listen for the word “cracked.”]
  why: Rosa cracked an **egg**.
exercises:
- id: e1
  type: selection
  passage: gk-red-balloon
  ask: What color is Kofi’s balloon?
  right: <red-circle:red>
  wrong:
    <blue-circle:blue>: The story does not say blue.
    <green-circle:green>: The story does not say green.
  hint: Listen to what Dad gives Kofi.
  why: Dad gave Kofi a **red** balloon.
- id: e2
  type: selection
  passage: gk-blanket-fort
  ask: What does Ben get for light?
  right: <flashlight>
  wrong:
    <candle>: No one lights a candle.
    <light-bulb>: Ben does not get a bulb.
  hint: Listen after Ava says she can hardly see.
  why: Ben says he will get a **flashlight**.
- id: e3
  type: selection
  passage: gk-pancakes
  ask: Where does the flying pancake land?
  right: <billed-cap:hat>
  wrong:
    <mans-shoe:shoe>: The pancake does not land on a shoe. It lands higher up.
    <chair>: There is no chair in the story.
  hint: Listen to the page where Grandpa flips it.
  why: It landed on Grandpa’s **hat**.
- id: e4
  type: selection
  passage: gk-bus-ride
  ask: What does Lin drop in the box?
  right: <coin>
  wrong:
    <ticket>: Lin has no ticket.
    <envelope:letter>: Lin does not mail a letter.
  hint: It is the first thing she does on the bus.
  why: Lin dropped a **coin** in the box.
- id: e5
  type: selection
  passage: gk-snail
  ask: What does the snail reach at last?
  right: <leaf-fluttering-in-wind:leaf>
  wrong:
    <tulip:flower>: The poem has no flower.
    <rock>: The poem has no rock.
  hint: Listen to the very last line.
  why: At bedtime, he reached a **leaf**.
- id: e6
  type: dynamic_selection
  passage: gk-pancakes
  ask: Tap what fits the story.
  text: They eat the pancake with ___.
  right: <banana>
  wrong:
    <butter>: The story does not say butter.
    <blueberries>: They have no berries.
  hint: Listen to the last page.
  why: They ate it with **banana**.
- id: e7
  type: selection
  passage: gk-ducklings
  ask: How many ducklings are there?
  right: <keycap-3:three>
  wrong:
    <keycap-2:two>: Two animals run away, but they are not ducklings.
    <keycap-5:five>: The poem tells about fewer than five ducklings.
  hint: Listen just before the words “small ducklings.”
  why: The poem says **three** small ducklings.
- id: e8
  type: selection
  passage: gk-red-balloon
  ask: What takes the balloon away?
  right: <wind-face:wind>
  wrong:
    <monkey>: No monkey grabs it.
    <bird>: No bird takes it.
  hint: Listen to what happens just before Kofi cries.
  why: The **wind** blew it out of his hand.
- id: e9
  type: dynamic_selection
  passage: gk-red-balloon
  ask: Tap what fits the end of the story.
  text: Dad ties the string to Kofi’s ___.
  right: <backpack>
  wrong:
    <raised-hand:hand>: It was in his hand at the start.
    <bicycle:bike>: Kofi has no bike here.
  hint: Listen for the word “tied.”
  why: Dad tied it to Kofi’s **backpack**.
- id: e10
  type: selection
  passage: gk-bus-ride
  ask: What does the crane lift?
  right: <brick:bricks>
  wrong:
    <wood:logs>: Lin sees no logs.
    <package:boxes>: The only box is on the bus.
  hint: Listen to what Lin sees out the window.
  why: Lin saw a crane lift **bricks**.
- id: e11
  type: selection
  passage: gk-puppy-bath
  ask: Why does Pickle need a bath?
  right: He rolled in mud.
  wrong:
    He sat in paint.: There is no paint in the story.
    He dug in sand.: There is no sand in the story.
  hint: Listen to the first page.
  why: Pickle **rolled in the mud** and got dirty.
- id: e12
  type: selection
  passage: gk-blanket-fort
  ask: Why does the roof sink?
  right: A cat is on it.
  wrong:
    A toy bear is on it.: Ava guesses a bear, but Ben says no.
    A chair fell.: The chairs stay up.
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
  ask: What does Mia do with the mitten at the end?
  right: She leaves it there.
  wrong:
    She puts it on.: Someone is asleep in the mitten, so Mia does not put it on.
    She takes it home.: Mia says she has a pocket. She does not take the mitten.
  hint: Listen to what Mia whispers.
  why: Mia says “Keep it,” so she **leaves it** for the mouse.
