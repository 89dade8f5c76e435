id: g3-context-clues
name: Work out words with several meanings
strand: language
chapter: What Words Mean
order: 23
standards: [L.3.4.a, L.3.6, RF.3.4.c]
demo:
- tell: Many words have more than one meaning. The words around them, called **context**, show which one is meant.
  show: We fished from the **bank** of the river.
- tell: Find the clue words. Then try a meaning in the sentence.
  show: We **fished** from the ___ of the **river**.
  reveal:
    Is this bank a place for money?: No. It is the land beside the water.
- tell: Context helps with new words, too.
  show: The path was so **slick** that I slipped twice.
  reveal:
    What does “slick” mean?: The clue “slipped” shows that it means slippery.
assisted:
- id: a1
  type: vocabulary_selection
  text: Dad put the suitcases in the **trunk** and drove off.
  ask: What does **trunk** mean here?
  right: the storage space in a car
  wrong:
    an elephant’s nose: There is no elephant here, and suitcases would not go in its nose.
    the main stem of a tree: Dad could not put suitcases in a tree and then drive off.
  hints: [Find the clue words., What does Dad do next?]
  why: Here a trunk is the storage space in a car. The clues are “suitcases” and “drove off.”
- id: a2
  type: vocabulary_selection
  text: I was **famished** because I had missed both breakfast and lunch.
  ask: What does **famished** mean?
  right: very hungry
  wrong:
    well known: The word looks like “famous,” but missing meals does not make you well known.
    all done: The word looks like “finished,” but missing meals does not make you all done.
  hints: [Read the part after “because.”, How would you feel after missing two meals?]
  why: “Famished” means very hungry. The clue is that the speaker missed two meals.
exercises:
- id: e1
  type: selection
  text: The **bat** hung upside down in the cave.
  ask: What is this **bat**?
  right: a small flying animal
  wrong:
    a wooden club: A wooden bat belongs at a ball game, not hanging in a cave.
    a turn to hit a ball: A turn cannot hang upside down, and nobody is playing ball.
  hint: Notice where the bat is and what it is doing.
  why: This bat is a small flying animal. The clues are “hung upside down” and “cave.”
- id: e2
  type: vocabulary_selection
  text: It is not **fair** that he gets two turns.
  ask: What does **fair** mean here?
  right: right and equal
  wrong:
    sunny and clear: “Fair” can describe weather, but this sentence is about taking turns.
    light in color: “Fair” can describe hair or skin, but turns have no color.
  hint: What is the speaker upset about?
  why: Here “fair” means right and equal. It is not equal when one player gets two turns.
- id: e3
  type: pairing
  ask: Match each sentence with its meaning of **ring**.
  pairs:
    She wore a gold ring.: jewelry
    I heard the phone ring.: make a sound
    We sat in a ring.: circle
  hint: Use the clues “wore,” “heard” and “sat.”
  why: You wear jewelry, hear a sound and sit in a circle.
- id: e4
  type: vocabulary_selection
  text: It takes months to **train** a guide dog.
  ask: What does **train** mean here?
  right: teach skills to
  wrong:
    travel with: You can travel on a train, but this sentence is not about a trip.
    line up: It would not take months to line up a dog.
  hint: What takes months to do with a dog?
  why: Here “train” means teach skills to. A guide dog needs months to learn its job.
- id: e5
  type: clickable_text
  ask: Choose the word that is the best clue to the meaning of “pitcher.”
  pick: '{Yesterday}, {Amy} {*poured} from the {big} pitcher.'
  wrong:
    Yesterday: This tells when, but not what kind of pitcher it is.
    Amy: Amy’s name tells you nothing about the pitcher.
    big: A jug or a ballplayer could be big.
  hint: Is this pitcher a jug or a ballplayer? How can you tell?
  why: “Poured” is the best clue. You pour from a jug, not from a ballplayer.
- id: e6
  type: dynamic_selection
  ask: Which word fits this sentence and also names a season?
  text: The cat crouched, ready to ___ up onto the shelf.
  right: spring
  wrong:
    fall: This is a season, but it means to go down.
    leap: This fits, but it is not a season.
  hint: Test each word twice. Does it fit what the cat will do? Is it a season?
  why: “Spring” means both to jump and the season after winter.
- id: e7
  type: vocabulary_selection
  text: Her brother is bold, but Ola is **timid**.
  ask: What does **timid** mean?
  right: shy and fearful
  wrong:
    brave: “Brave” means about the same as “bold,” and “but” shows that the two children differ.
    neat and tidy: That is not the opposite of “bold.”
  hint: The word “but” signals an opposite.
  why: “Timid” means shy and fearful. The word “but” shows that it is the opposite of “bold.”
- id: e8
  type: text_drag_and_sort
  ask: Sort by the meaning of **watch**.
  groups:
    Look at: [Watch me dive!, We watch the birds.]
    Small clock: [My watch is slow., His watch has a strap.]
  hint: In each sentence, is “watch” something a person does or something a person has?
  why: “Watch me dive” and “we watch the birds” are about looking. A watch that is slow or has a strap is a small clock.
- id: e9
  type: vocabulary_selection
  text: Water has three **states**. It can be ice, liquid or steam.
  ask: What does **states** mean here?
  right: forms that something can take
  wrong:
    parts of a country: Ice, liquid and steam are not places in a country.
    says out loud: “States” can be an action, but here it names three things that water has.
  hint: The second sentence gives examples.
  why: Here “states” means forms that something can take. Ice, liquid and steam are three forms of water.
- id: e10
  type: selection
  text: The **point** of the story is to be kind.
  ask: Which sentence uses **point** the same way?
  right: I did not understand the point of her speech.
  wrong:
    The point of my pencil broke.: A pencil’s point is its sharp tip, and a story has no tip.
    Our team scored one more point.: This point is part of a score, and a story does not keep score.
  hint: Put the meaning in your own words first.
  why: The point of a story and the point of a speech are both the main idea.
- id: e11
  type: vocabulary_selection
  text: We waited and waited. **Eventually**, the bus came.
  ask: What does **eventually** mean?
  right: after a long time
  wrong:
    right away: If the bus had come right away, they would not have waited and waited.
    at a special event: The word starts with “event,” but there is no special event here.
  hint: Read the first sentence.
  why: “Eventually” means after a long time. The clue is “waited and waited.”
- id: e12
  type: table_with_dropdown
  ask: What does **right** mean in each sentence?
  columns: [Sentence, Meaning]
  choices: [correct, not left, exactly]
  rows:
    Raise your right hand.: not left
    All my answers were right.: correct
    The ball landed right in the middle.: exactly
  hint: Swap each meaning into the sentence.
  why: A right hand is not the left one, and right answers are correct. “Right in the middle” means exactly in the middle.
- id: e13
  type: vocabulary_selection
  text: I cannot **bear** that screeching noise for another minute!
  ask: What does **bear** mean here?
  right: put up with
  wrong:
    carry along: “Bear” can mean carry, but nobody carries a noise.
    growl at: A bear may growl, but this sentence is not about the animal.
  hint: How does the speaker feel about the noise?
  why: Here “bear” means put up with. The speaker cannot stand the screeching for another minute.
- id: e14
  parts:
  - type: vocabulary_selection
    ask: What does **current** mean here?
    right: a flow of water
    wrong:
      happening now: “Current” can mean happening now, but here it names something that moves a raft.
      electric power: An electric current runs through wires. It does not push a raft.
  - type: selection
    ask: Which words are the best clue?
    right: “swept our raft down the river”
    wrong:
      “After lunch”: These words tell when it happened, not what a current is.
      “the strong”: Many things can be strong, so these words do not show the meaning.
  text: After lunch, the strong **current** swept our raft down the river.
  hint: What could move a raft?
  why: Here a current is a flow of water. The best clue is “swept our raft down the river,” because flowing water does that.
