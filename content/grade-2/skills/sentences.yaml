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
      The big red kettle.: This names a kettle, but it does not tell what happened.
      Boiled on the stove.: This does not tell what boiled.
    hints:
      - Look for who or what.
      - Then look for an action.
    why: “The kettle boiled” is complete. It names a thing and tells what it did.
  - id: a2
    type: dynamic_selection
    ask: Choose the joining word.
    text: I like peas, ___ I do not like beets.
    right: but
    wrong:
      or: “Or” gives a choice, and there is nothing to choose here.
      so: “So” shows a result. Liking peas does not make you dislike beets.
    hints:
      - Read both parts.
      - The two parts tell opposite feelings. Which word shows that?
    why: Liking and not liking are opposites. “But” joins ideas that are different.
exercises:
  - id: e1
    type: unscramble_drag_drop
    ask: Build a sentence.
    tiles: The goat / chewed / my / mitten.
    hint: Start with who did something. Then tell what it did.
    why: The sentence is “The goat chewed my mitten.” It tells who first, then what happened.
  - id: e2
    type: selection
    ask: Which stretches the sentence to tell **where**?
    text: Lena reads.
    right: Lena reads in the treehouse.
    wrong:
      Lena reads after dinner.: “After dinner” tells when she reads, not where.
      Lena reads very quickly.: “Very quickly” tells how she reads, not where.
    hint: Look at the words added after “reads.” Which ones name a place?
    why: “In the treehouse” names a place, so it tells where Lena reads.
  - id: e3
    type: fill_in_the_blank
    ask: Choose the joining word.
    fill: My tire was flat, {*so|but|or} I had to walk.
    wrong:
      but: “But” shows a surprise. Walking is no surprise with a flat tire.
      or: “Or” gives a choice, but both things happened.
    hint: The flat tire caused the walk. Which word shows a result?
    why: “So” shows a result. I had to walk because my tire was flat.
  - id: e4
    type: fill_in_the_blank
    ask: Choose the joining word.
    fill: Do you want milk, {*or|so|but} would you like juice instead?
    wrong:
      so: “So” shows a result. Wanting milk does not make you want juice.
      but: “But” shows a surprise. Here you are being asked to pick.
    hint: You are asked to pick one of two drinks. Which word shows that?
    why: “Or” gives a choice. You can pick milk or juice.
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
    why: “Bells ring” and “My hat blew off” each name a thing and tell what happens. The other two cards have no action.
  - id: e6
    type: unscramble_drag_drop
    ask: Build a sentence.
    tiles: A tiny / crab / pinched / my toe.
    hint: Start with who did it and what it was like. Then tell what it did.
    why: The sentence is “A tiny crab pinched my toe.” It tells who first, then what happened.
  - id: e7
    type: selection
    ask: Which joins these correctly?
    text: Bo sang. Kay danced.
    right: Bo sang, and Kay danced.
    wrong:
      Bo sang Kay danced.: These two sentences run together with no joining word.
      Kay sang, and Bo danced.: This swaps the actions. Kay was not the one who sang.
    hint: Keep each action with its person. Look for a comma and a joining word.
    why: “Bo sang, and Kay danced” keeps both ideas. A comma and the word “and” join them.
  - id: e8
    type: selection
    ask: Which means the same?
    text: We fed the hens after lunch.
    right: After lunch, we fed the hens.
    wrong:
      After we fed the hens, we ate.: This changes the order. It says the hens were fed before we ate.
      We fed the hens our lunch.: This says the hens ate our lunch. That is a new idea.
    hint: Check what we did and when we did it. Both must stay the same.
    why: “After lunch, we fed the hens” means the same. The words “after lunch” just moved to the front.
  - id: e9
    type: clickable_text
    ask: Tap the joining word.
    pick: I knocked twice, {*but} nobody came.
    hint: Find the two small sentences. Which word sits between them?
    why: “But” is the joining word. It joins “I knocked twice” and “nobody came.”
  - id: e10
    type: text_drag_drop
    ask: Stretch the sentence.
    fill: The {*sleepy} bear napped {*in a cave}.
    wrong:
      slowly: “Slowly” tells how. It does not tell what kind or where.
    hint: The first gap tells what kind of bear. The second tells where it napped.
    why: Sleepy tells what kind, and in a cave tells where.
  - id: e11
    type: pairing
    ask: Match the parts.
    pairs:
      I was thirsty,: so I got a drink.
      I looked for my shoe,: but I never found it.
      We can take the bus,: or we can go by train.
    hint: Read each first part with each ending. Which two ideas go together?
    why: Being thirsty leads to a drink, so it takes “so.” Not finding the shoe takes “but,” and the choice of bus or train takes “or.”
  - id: e12
    type: selection
    ask: Which is made of two sentences joined?
    right: Snow fell, and school closed.
    wrong:
      Snow and ice covered the road.: Here “and” joins two things. The word “snow” alone is not a sentence.
      Snow fell all day and night.: Here “and” joins day and night. The word “night” alone is not a sentence.
    hint: Cover the word “and.” Is there a whole sentence on each side?
    why: “Snow fell” and “school closed” are both whole sentences. A comma and the word “and” join them.
  - id: e13
    type: unscramble_drag_drop
    ask: Build a sentence.
    tiles: The sun / came out, / so / the snowman / melted.
    hint: Which thing made the other happen? Put that one first.
    why: The sentence is “The sun came out, so the snowman melted.” The cause comes first, and “so” leads to the result.
  - id: e14
    type: selection
    ask: Which keeps the meaning?
    text: The dog chased the duck.
    right: The duck was chased by the dog.
    wrong:
      The dog was chased by the duck.: This says the duck did the chasing.
      The duck and dog chased it.: This says both animals chased something else.
    hint: Find who chases and who runs away. Those must stay the same.
    why: “The duck was chased by the dog” keeps the meaning. The dog still does the chasing.
allow: [treehouse]
