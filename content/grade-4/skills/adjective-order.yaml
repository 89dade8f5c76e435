id: g4-adjective-order
name: Put adjectives in order
strand: language
chapter: Sentence Builders
order: 6
standards: [L.4.1.d]
demo:
  - tell: Adjectives line up in a usual order. Your ear already knows some of it.
    show: |
      a **big red** balloon
      ~~a red big balloon~~
    picture: <balloon>
  - tell: Here is the order. You will seldom need more than three at once.
    show: number → opinion → size → age → shape → color → origin → material → purpose
  - tell: Name each adjective’s kind, then line them up. *Wooden* is a material, *two* is a number, and *old* is an age.
    show: wooden, two, old + chairs
    reveal:
      What is the order?: Two old wooden chairs.
assisted:
  - id: a1
    type: dynamic_selection
    ask: Which words are in the usual order?
    text: I spotted ___ frogs.
    right: three tiny green
    wrong:
      three green tiny: Color does not go before size.
      tiny three green: The number cannot go in the middle.
    hints:
      - Start with the number.
      - Size comes before color.
    why: The order is number, size, color.
  - id: a2
    type: unscramble_drag_drop
    ask: Build a sentence with the adjectives in the usual order.
    tiles: She wore / a / lovely / blue / scarf.
    hints:
      - One adjective is an opinion, and one is a color.
      - Opinions come before facts.
    why: The opinion “lovely” comes before the color “blue.”
exercises:
  - id: e1
    type: selection
    picture: <dog>
    ask: Which is in the usual order?
    right: a little brown dog
    wrong:
      a brown little dog: The color comes too soon.
      little a brown dog: “A” must come first.
    hint: Say each one aloud.
    why: Size comes before color.
  - id: e2
    type: text_drag_and_sort
    ask: Sort the adjectives by kind.
    groups:
      Opinion: [wonderful, ugly]
      Shape: [oval, square]
      Material: [plastic, cotton]
    hint: Does it judge, outline or tell what something is made of?
    why: Wonderful and ugly judge, oval and square are shapes, and plastic and cotton are materials.
  - id: e3
    type: fill_in_the_blank
    ask: Choose the usual order.
    fill: Dad bought {*six ripe|ripe six} mangoes.
    wrong:
      ripe six: The number is too late.
    hint: One word tells how many.
    why: Numbers come first.
  - id: e4
    type: text_drag_drop
    ask: Put the adjectives in the usual order.
    fill: We crossed a {*long} {*steel} bridge.
    hint: Which word tells what it is made of?
    why: Size comes before material.
  - id: e5
    type: pairing
    text: a gorgeous antique Mexican silver bracelet
    ask: Match each adjective with its kind.
    pairs:
      gorgeous: opinion
      antique: age
      Mexican: origin
      silver: material
    hint: Origin means where something comes from.
    why: The phrase runs opinion, age, origin, material.
  - id: e6
    type: unscramble_drag_drop
    ask: Build a sentence with the adjectives in the usual order.
    tiles: Four / huge / gray / elephants / appeared.
    hint: Think how many, how big, what color.
    why: Number comes first, then size, then color.
  - id: e7
    type: dynamic_selection
    ask: Which words are in the usual order?
    text: Uncle Ray lent me his ___ jacket.
    right: old black leather
    wrong:
      leather old black: Material belongs next to the noun.
      black leather old: Age comes earlier.
    hint: Find the age, color and material.
    why: The order is age, color, material.
  - id: e8
    type: ordering
    ask: Put the words in order to describe some tables.
    order: [two, beautiful, round, glass, tables]
    hint: Opinions come before facts such as shape.
    why: The order is number, opinion, shape, material, noun.
  - id: e9
    type: clickable_text
    ask: Choose the adjective that should move to be right before the noun.
    pick: He carried a {*paper} large white bag.
    hint: Name the kind of each adjective.
    why: Material goes last, as in “a large white paper bag.”
  - id: e10
    type: selection
    text: a delicious Greek salad
    ask: Where does **little** belong?
    right: after “delicious”
    wrong:
      right before “salad”: Size does not follow origin.
      before “a”: “A” stays first.
    hint: “Little” tells size.
    why: Size comes between opinion and origin.
  - id: e11
    type: markdown_clickable_text
    ask: Choose the sentence with adjectives out of order.
    pick: '{Our town has a charming old theater.} {*It has velvet red seats.} {Two tall doors lead inside.}'
    wrong:
      Our town: Opinion before age is right.
      Two tall: Number before size is right.
    hint: Try swapping each pair.
    why: Color comes before material, as in “red velvet seats.”
  - id: e12
    type: text_drag_drop
    ask: Put the adjectives in the usual order.
    fill: I unrolled my {*new} {*orange} {*sleeping} bag.
    hint: One word tells what the bag is for.
    why: Age comes before color, and purpose sits next to the noun.
  - id: e13
    type: multi_selection
    ask: Choose the three phrases in the usual order.
    right: [several young goats, a strange purple light, an ancient stone wall]
    wrong:
      a wool warm sweater: Material should come last.
      French three stamps: Number should come first.
    hint: Check the first adjective in each phrase.
    why: Number comes before age, opinion before color, and age before material.
  - id: e14
    type: ordering
    ask: Put the words in order to describe some boots.
    order: [those, awful, old, yellow, rubber, boots]
    hint: Start with the pointing word and end with the noun.
    why: After “those” come opinion, age, color and material.
