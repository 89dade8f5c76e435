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
    an elephant’s nose: No animal is here.
    the main stem of a tree: Dad could not drive off with that.
  hints: [Find the clue words., What does Dad do next?]
  why: “Suitcases” and “drove” point to a car.
- id: a2
  type: vocabulary_selection
  text: I was **famished** because I had missed both breakfast and lunch.
  ask: What does **famished** mean?
  right: very hungry
  wrong:
    well known: It looks like “famous,” but that does not fit.
    all done: It looks like “finished,” but that does not fit.
  hints: [Read the part after “because.”, How would you feel after missing two meals?]
  why: Missing two meals makes you very hungry.
exercises:
- id: e1
  type: selection
  text: The **bat** hung upside down in the cave.
  ask: What is this **bat**?
  right: a small flying animal
  wrong:
    a wooden club: That would not hang in a cave.
    a turn to hit a ball: Nobody is playing.
  hint: Notice where it is.
  why: “Hung upside down” and “cave” point to the animal.
- id: e2
  type: vocabulary_selection
  text: It is not **fair** that he gets two turns.
  ask: What does **fair** mean here?
  right: right and equal
  wrong:
    sunny and clear: This is not about weather.
    light in color: This is not about color.
  hint: What is the speaker upset about?
  why: Getting extra turns is not equal.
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
    travel with: The word is not about a trip.
    line up: Nothing here is in a line.
  hint: What takes months to do with a dog?
  why: A guide dog must be taught its job.
- id: e5
  type: clickable_text
  ask: Choose the word that is the best clue to the meaning of “pitcher.”
  pick: '{Yesterday}, {Amy} {*poured} from the {big} pitcher.'
  wrong:
    Yesterday: This tells just when.
    Amy: A name gives no clue.
    big: A jug or a ballplayer could be big.
  hint: Is this pitcher a jug or a ballplayer? How can you tell?
  why: “Poured” shows that it is a jug.
- id: e6
  type: dynamic_selection
  ask: Which word fits this sentence and also names a season?
  text: The cat crouched, ready to ___ up onto the shelf.
  right: spring
  wrong:
    fall: This is a season, but it means to go down.
    leap: This fits, but it is not a season.
  hint: The word must do both jobs.
  why: “Spring” means both to jump and the season after winter.
- id: e7
  type: vocabulary_selection
  text: Her brother is bold, but Ola is **timid**.
  ask: What does **timid** mean?
  right: shy and fearful
  wrong:
    brave: “But” shows that they are different.
    neat and tidy: That is not the opposite of “bold.”
  hint: The word “but” signals an opposite.
  why: Timid is the opposite of bold.
- id: e8
  type: text_drag_and_sort
  ask: Sort by the meaning of **watch**.
  groups:
    Look at: [Watch me dive!, We watch the birds.]
    Small clock: [My watch is slow., His watch has a strap.]
  hint: Is it an action or a thing?
  why: The action means to look. The thing tells time.
- id: e9
  type: vocabulary_selection
  text: Water has three **states**. It can be ice, liquid or steam.
  ask: What does **states** mean here?
  right: forms that something can take
  wrong:
    parts of a country: Ice is not a place.
    says out loud: The word is a noun here.
  hint: The second sentence gives examples.
  why: Ice, liquid and steam are forms of water.
- id: e10
  type: selection
  text: The **point** of the story is to be kind.
  ask: Which sentence uses **point** the same way?
  right: I did not understand the point of her speech.
  wrong:
    The point of my pencil broke.: This means a sharp tip.
    Our team scored one more point.: This is part of a score.
  hint: Put the meaning in your own words first.
  why: In both, “point” means the main idea.
- id: e11
  type: vocabulary_selection
  text: We waited and waited. **Eventually**, the bus came.
  ask: What does **eventually** mean?
  right: after a long time
  wrong:
    right away: They had to wait.
    at a special event: It looks like “event,” but that does not fit.
  hint: Read the first sentence.
  why: “Waited and waited” shows that much time passed.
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
  why: The clues are “hand,” “answers” and “in the middle.”
- id: e13
  type: vocabulary_selection
  text: I cannot **bear** that screeching noise for another minute!
  ask: What does **bear** mean here?
  right: put up with
  wrong:
    carry along: A noise is not carried.
    growl at: The word is not about the animal.
  hint: How does the speaker feel about the noise?
  why: The speaker cannot put up with the noise.
- id: e14
  parts:
  - type: vocabulary_selection
    ask: What does **current** mean here?
    right: a flow of water
    wrong:
      happening now: The word names a thing here.
      electric power: Nothing is plugged in.
  - type: selection
    ask: Which words are the best clue?
    right: “swept our raft down the river”
    wrong:
      “After lunch”: This tells just when.
      “the strong”: Many things can be strong.
  text: After lunch, the strong **current** swept our raft down the river.
  hint: What could move a raft?
  why: Flowing water is what sweeps a raft down a river.
