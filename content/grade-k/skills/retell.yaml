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
  right: <deciduous-tree:tree>
  wrong:
    <tractor>: She looks there second.
    <basket>: She looks there last.
  hints: [First means before all the rest., Listen to the start of page two.]
  why: First, Mia looks by the **tree**.
- id: a2
  type: ordering
  passage: gk-pancakes
  ask: Put the pictures in story order.
  order: [<egg> Crack an egg., <bowl-with-spoon:bowl> Stir., <pancakes> Flip.]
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
  right: <waving-hand> waves
  wrong:
    <coin> pays: Lin pays second. She does something before that.
    <musical-notes> sings: Lin sings last.
  hint: Listen for the word “first.”
  why: First, Lin **waves** to the driver.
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
  right: Pickle gets a toy.
  wrong:
    Omar scrubs Pickle.: One thing happens before Omar scrubs.
    Pickle shakes.: That is on the last page.
  hint: Go to page two. Listen to what comes after the word “next.”
  why: Next, Omar gives Pickle **a toy**.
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
  ask: What does the child do right after eating?
  right: <person-swimming> swims
  wrong:
    <bicycle> rides a bike: The child does one thing before that.
    <open-book> reads: The child does not read in this poem.
  hint: Listen after “I ate.”
  why: The child eats, and next the child **swims**.
- id: e7
  type: ordering
  passage: gk-bus-ride
  ask: Put Lin’s trip in order.
  order: [<coin> She pays., <building-construction> She sees a crane., <musical-notes> She sings.]
  hint: Listen to the middle of the story. Which of these comes before the others?
  why: Lin pays, sees a crane, and then sings.
- id: e8
  type: selection
  passage: gk-blanket-fort
  ask: Ben puts up the blanket. What happens next?
  right: Ava brings a book.
  wrong:
    Ben gets a light.: Ava does something before that.
    The roof sinks.: That is near the end.
  hint: Listen to what Ava says right after Ben tells about the blanket.
  why: Next, **Ava brings a book**. The light comes after that.
- id: e9
  type: ordering
  passage: gk-puppy-bath
  ask: Put Pickle’s day in order.
  order: [<pig-face> He gets dirty., <bathtub> He gets washed., <sweat-droplets:drops> He shakes.]
  hint: Each page tells one part. What happens to Pickle on page one?
  why: Pickle gets dirty, gets washed, and then shakes.
- id: e10
  type: selection
  passage: gk-red-balloon
  ask: The string comes down. What happens right after that?
  right: Kofi pats the animal.
  wrong:
    Dad ties the string.: One thing happens before Dad does that.
    Kofi says thank you.: That is at the very end.
  hint: Listen to what comes right after “Down came the string!”
  why: The string comes down. Next, **Kofi pats** the goat.
- id: e11
  type: ordering
  passage: gk-blanket-fort
  ask: Put the play in order.
  order: [<chair> They make a fort., <red-paper-lantern> Ben gets a light., <cat> The cat gets on top.]
  hint: What must they do before they can go inside?
  why: They make the fort, Ben gets a light, and the cat comes last.
- id: e12
  type: selection
  passage: gk-pancakes
  ask: How does the story end?
  right: They wash up.
  wrong:
    They eat.: They do one more thing after they eat.
    They sing.: Rosa sings near the start.
  hint: Go to the last page. Listen for the word “last.”
  why: Last, they **wash** the pan and the hat.
- id: e13
  type: ordering
  passage: gk-red-balloon
  ask: Put these four parts in order.
  order: [<balloon> Kofi gets a balloon., <cloud> It floats away., <goat> A goat helps., <kick-scooter> Dad ties it on.]
  hint: What must Kofi have before anything can float away? Start there.
  why: Kofi gets it, it floats away, the goat helps, and Dad ties it on.
- id: e14
  type: selection
  passage: gk-lost-mitten
  ask: Which one tells the story the right way?
  right: Mia loses a mitten, finds it, and leaves it.
  wrong:
    Mia loses a mitten, finds it, and wears it.: Someone is asleep in it, so Mia does not put it on.
    Mia finds a mitten, wears it, and shares it.: The story starts when Mia loses her mitten.
  hint: What happens to the mitten on page one? What happens to it at the end?
  why: Mia **loses** it, **finds** it, and **leaves** it for the chipmunk.
