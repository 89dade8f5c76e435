id: gk-retell
name: Tell what came first, next and last
strand: reading
chapter: Story Time
order: 14
standards: [RL.K.2]
demo:
- tell: Listen. Three things happen in this story.
  show: Hen lays an egg. The egg cracks. A chick runs out!
- tell: What came **first**? Hen laid an egg. What came **next**? It cracked.
  picture: <egg> <hatching-chick>
- tell: What came **last**? The chick ran out. Now I can tell the whole story in order.
  picture: <egg> <hatching-chick> <baby-chick>
assisted:
- id: a1
  type: selection
  passage: gk-lost-mitten
  ask: Where does Mia look first?
  right: <playground-slide:slide>
  wrong:
    <deciduous-tree:tree>: She looks there second.
    <house:home>: She does not look at home.
  hints: [First means before all the rest., Listen to the start of page two.]
  why: First, Mia looks under the **slide**.
- id: a2
  type: ordering
  passage: gk-pancakes
  ask: Put the pictures in story order.
  order: [<egg> Crack an egg., <spoon> Stir., <pancakes> Flip.]
  hints: [What does Rosa do on page one?, Grandpa’s job comes after both of Rosa’s.]
  why: Rosa cracks, then stirs. Last, Grandpa flips.
exercises:
- id: e1
  type: selection
  text: Zoe puts on her socks. Then she puts on boots. Last, she puts on a hat.
  ask: What does Zoe put on first?
  right: <socks>
  wrong:
    <hiking-boot:boots>: Her boots go on second.
    <womans-hat:hat>: Her hat goes on last.
  hint: Listen to the very start. Stop when you hear the word “then.”
  why: Her **socks** go on first.
- id: e2
  type: selection
  passage: gk-bus-ride
  ask: What does Lin do first on the bus?
  right: <coin> pays
  wrong:
    <window> sits: Lin sits down second. She does something before that.
    <bell> rings: Lin rings the bell last.
  hint: Listen for the word “first.”
  why: First, Lin **pays** with a coin.
- id: e3
  type: selection
  text: Goat eats a flower. Next, he eats an apple. Last, he eats my sandwich!
  ask: What does Goat eat last?
  right: <sandwich>
  wrong:
    <tulip:flower>: He eats that first.
    <red-apple:apple>: He eats that in the middle.
  hint: Listen for the word “last.” What comes after it?
  why: He eats the **sandwich** last.
- id: e4
  type: selection
  passage: gk-puppy-bath
  ask: Omar puts Pickle in the tub. What happens next?
  right: Omar scrubs him.
  wrong:
    Pickle rolls in the mud.: That was before the tub.
    Omar dries him.: The story never tells that.
  hint: Go to page two. Listen to what comes after the word “then.”
  why: Next, **Omar scrubs him** with soap.
- id: e5
  type: ordering
  text: Raj plants a seed. Rain falls. A flower grows.
  ask: Put the pictures in story order.
  order: [<beans:seed>, <cloud-with-rain:rain>, <sunflower:flower>]
  hint: Start with what Raj plants.
  why: First comes the seed, next the rain, and last the flower.
- id: e6
  type: selection
  passage: gk-snail
  ask: What does the child do right after lunch?
  right: <bicycle> rides a bike
  wrong:
    <bed> says good night: That is at the very end.
    <snail> meets a snail: That is before lunch.
  hint: Listen after “I ate my lunch.”
  why: After lunch, the child **rides a bike**.
- id: e7
  type: ordering
  passage: gk-bus-ride
  ask: Put Lin’s trip in order.
  order: [<coin> She pays., <window> She looks out., <bell> She rings the bell.]
  hint: Listen for first, next and last.
  why: Lin pays, looks out the window, and then rings the bell.
- id: e8
  type: selection
  passage: gk-blanket-fort
  ask: What happens last?
  right: The roof sinks.
  wrong:
    Ben gets a blanket.: Ben gets the blanket near the start.
    Ben gets a light.: One more thing happens after that.
  hint: Listen to the end of the play, after Ava says, “Oh no!”
  why: Last, **the roof sinks** under the cat.
- id: e9
  type: ordering
  passage: gk-puppy-bath
  ask: Put Pickle’s day in order.
  order: [<paw-prints> He gets muddy., <bathtub> He gets washed., <sweat-droplets:drops> He shakes.]
  hint: Each page tells one part. What happens to Pickle on page one?
  why: Pickle gets muddy, gets washed, and then shakes.
- id: e10
  type: selection
  passage: gk-red-balloon
  ask: What happens just after the balloon blows away?
  right: It gets stuck in a tree.
  wrong:
    Dad ties it to a backpack.: That is at the end.
    Dad gives it to Kofi.: That is at the start.
  hint: Listen to what comes right after Kofi cries.
  why: First the balloon blows away. Next, its string **gets stuck in a tree**.
- id: e11
  type: ordering
  passage: gk-blanket-fort
  ask: Put the play in order.
  order: [<chair> They make a fort., <flashlight> Ben gets a light., <cat> The cat gets on top.]
  hint: What must they do before they can go inside?
  why: They make the fort, Ben gets a light, and the cat comes last.
- id: e12
  type: selection
  passage: gk-pancakes
  ask: How does the story end?
  right: They eat a new pancake.
  wrong:
    They wash the dishes.: No one washes dishes in this story.
    They stir the batter.: Rosa stirs the batter near the start.
  hint: Go to the last page. What do they do after Rosa giggles?
  why: They make one more pancake and **eat it**.
- id: e13
  type: ordering
  passage: gk-red-balloon
  ask: Put these four parts in order.
  order: [<balloon> Kofi gets a balloon., <wind-face:wind> It blows away., <giraffe> A giraffe helps., <backpack> Dad ties it on.]
  hint: What must Kofi have before anything can blow away? Start there.
  why: Kofi gets it, it blows away, the giraffe helps, and Dad ties it on.
- id: e14
  type: selection
  passage: gk-lost-mitten
  ask: Which one tells the story the right way?
  right: Mia loses a mitten, finds it, and shares it.
  wrong:
    Mia finds a mitten, wears it, and then loses it.: The mitten is lost at the start.
    Mia loses a mitten and buys a new one.: Mia does not go to a store.
  hint: What happens to the mitten on page one? What happens to it at the end?
  why: Mia **loses** it, **finds** it, and lets the mouse keep it.
