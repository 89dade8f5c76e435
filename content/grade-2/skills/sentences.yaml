id: g2-sentences
name: Stretch, join and rearrange sentences
strand: language
chapter: Nouns, Verbs and More
order: 14
standards:
  - L.2.1.f
demo:
  - tell: A sentence tells who and what happens. Stretch it with details.
    show: |-
      The frog jumped.
      The **green** frog jumped **into the pond**.
  - tell: Join two sentences with a comma and **and**, **but**, **or** or **so**.
    show: It rained, **so** we stayed in.
  - tell: You can move some parts and keep the meaning.
    show: We ate at noon.
    reveal:
      How else can you say it?: At noon, we ate.
assisted:
  - id: a1
    type: selection
    ask: Which is a complete sentence?
    right: The kettle boiled.
    wrong:
      The big red kettle.: Nothing happens.
      Boiled on the stove.: What boiled?
    hints:
      - Look for who or what.
      - Then look for an action.
    why: It names a thing and tells what it did.
  - id: a2
    type: dynamic_selection
    ask: Choose the joining word.
    text: I like peas, ___ I do not like beets.
    right: but
    wrong:
      or: That gives a choice.
      so: That shows a result.
    hints:
      - Read both parts.
      - They are opposite.
    why: But joins different ideas.
exercises:
  - id: e1
    type: unscramble_drag_drop
    ask: Build a sentence.
    tiles: The goat / chewed / my / mitten.
    hint: Start with who.
    why: The goat is who, and chewed is the action.
  - id: e2
    type: selection
    ask: Which stretches the sentence to tell **where**?
    text: Lena reads.
    right: Lena reads in the treehouse.
    wrong:
      Lena reads after dinner.: That tells when.
      Lena reads very quickly.: That tells how.
    hint: Find a place.
    why: The treehouse is a place.
  - id: e3
    type: fill_in_the_blank
    ask: Choose the joining word.
    fill: My tire was flat, {*so|but|or} I had to walk.
    wrong:
      but: Walking is no surprise.
      or: There is no choice.
    hint: One thing caused the other.
    why: So shows a result.
  - id: e4
    type: fill_in_the_blank
    ask: Choose the joining word.
    fill: Do you want milk, {*or|so|but} would you like juice instead?
    wrong:
      so: This is not a result.
      but: You are being asked to pick.
    hint: There are two drinks.
    why: Or gives a choice.
  - id: e5
    type: text_drag_and_sort
    ask: Sort the cards.
    groups:
      Sentence:
        - Bells ring.
        - My hat blew off.
      Not a sentence:
        - Under the rug.
        - A very tall man.
    hint: Does it tell who and what happens?
    why: The rug and man cards have no action.
  - id: e6
    type: unscramble_drag_drop
    ask: Build a sentence.
    tiles: A tiny / crab / pinched / my toe.
    hint: The describing words go first.
    why: “A tiny” describes the crab that pinched.
  - id: e7
    type: selection
    ask: Which joins these correctly?
    text: Bo sang. Kay danced.
    right: Bo sang, and Kay danced.
    wrong:
      Bo sang Kay danced.: It needs a joining word.
      Kay sang, and Bo danced.: The actions are swapped.
    hint: Keep each action with its person.
    why: A comma and “and” join them.
  - id: e8
    type: selection
    ask: Which means the same?
    text: We fed the hens after lunch.
    right: After lunch, we fed the hens.
    wrong:
      After we fed the hens, we ate.: That changes the order.
      We fed the hens our lunch.: That changes the food.
    hint: Which came first?
    why: Only “after lunch” has moved.
  - id: e9
    type: clickable_text
    ask: Tap the joining word.
    pick: I knocked twice, {*but} nobody came.
    hint: Look near the comma.
    why: But joins the two parts.
  - id: e10
    type: text_drag_drop
    ask: Stretch the sentence.
    fill: The {*sleepy} bear napped {*in a cave}.
    wrong:
      slowly: That does not tell what kind or where.
    hint: Tell what kind, then where.
    why: Sleepy tells what kind, and in a cave tells where.
  - id: e11
    type: pairing
    ask: Match the parts.
    pairs:
      I was thirsty,: so I got a drink.
      I looked for my shoe,: but I never found it.
      We can take the bus,: or we can go by train.
    hint: Read each whole sentence.
    why: So gives a result, but a surprise and or a choice.
  - id: e12
    type: selection
    ask: Which is made of two sentences joined?
    right: Snow fell, and school closed.
    wrong:
      Snow and ice covered the road.: It has just one action.
      Snow fell all day and night.: “Night” is not a sentence.
    hint: Can each side stand alone?
    why: “Snow fell” and “school closed” are both sentences.
  - id: e13
    type: unscramble_drag_drop
    ask: Build a sentence.
    tiles: The sun / came out, / so / the snowman / melted.
    hint: Put the cause first.
    why: So joins the cause to its result.
  - id: e14
    type: selection
    ask: Which keeps the meaning?
    text: The dog chased the duck.
    right: The duck was chased by the dog.
    wrong:
      The dog was chased by the duck.: The chaser has changed.
      The duck and dog chased it.: Now both are chasing.
    hint: Who is running away?
    why: The dog still does the chasing.
allow: [treehouse]
