name: In the Kitchen
order: 7
words:
  - word: recipe
    pos: noun
    means: steps that tell how to make a food
    examples:
      - This recipe needs two eggs.
      - Gran wrote down her soup recipe.
    cloze: Follow each step of the recipe in the cookbook.
  - word: oven
    pos: noun
    means: a hot box for baking
    examples:
      - The pie is in the oven.
      - Do not touch the hot oven.
    cloze: Bake the muffins in a hot oven for twenty minutes.
  - word: flour
    pos: noun
    means: powder made from wheat
    examples:
      - Add a cup of flour.
      - My apron is white with flour.
    cloze: Wheat is ground into soft white flour.
  - word: dough
    pos: noun
    means: a soft mix that is baked into bread
    examples:
      - Roll the dough flat.
      - The dough rose in the bowl.
    cloze: The baker stretched the soft pizza dough.
  - word: slice
    pos: noun
    means: a flat piece cut from something
    examples:
      - I ate a slice of melon.
      - Put a slice of cheese on top.
    cloze: Cut me one thin slice of bread.
  - word: crumb
    pos: noun
    means: a tiny bit of bread or cake
    examples:
      - An ant carried a crumb.
      - Not one crumb was left.
    cloze: I brushed a tiny toast crumb off my chin.
  - word: dessert
    pos: noun
    means: sweet food at the end of a meal
    examples:
      - We had pie for dessert.
      - My favorite dessert is pudding.
    cloze: After dinner, we had ice cream for dessert.
    picture: <shortcake>
  - word: measure
    pos: verb
    means: to find the size or amount of
    examples:
      - We measure a cup of milk.
      - Let’s measure how tall you are.
    cloze: Use a ruler to measure how long it is.
  - word: boil
    pos: verb
    means: to heat until bubbles rise
    examples:
      - We boil eggs in a pot.
      - The soup began to boil.
    cloze: Heat the water until it bubbles and starts to boil.
  - word: stir
    pos: verb
    means: to mix by moving a spoon around
    examples:
      - I stir my cocoa.
      - Please stir the paint.
    cloze: Move the spoon around and around to stir the soup.
  - word: peel
    pos: verb
    means: to take the skin off
    examples:
      - We peel the potatoes.
      - Can you peel this orange?
    cloze: You must peel the skin off a banana.
    avoid:
      - trim
  - word: serve
    pos: verb
    means: to give out food
    examples:
      - They serve lunch at noon.
      - I will serve the rice.
    cloze: Waiters serve meals to people at their tables.
    avoid:
      - deliver
  - word: swallow
    pos: verb
    means: to make food go down your throat
    examples:
      - It hurts to swallow.
      - Snakes swallow eggs whole.
    cloze: Chew your food well before you swallow it.
  - word: sprinkle
    pos: verb
    means: to drop little bits on top
    examples:
      - We sprinkle cheese on pasta.
      - I sprinkle sugar on my toast.
    cloze: Use the shaker to sprinkle a little salt on the eggs.
    avoid:
      - scatter
      - pour
  - word: bitter
    pos: adjective
    means: having a sharp taste that is not sweet
    examples:
      - The medicine was bitter.
      - Lemon peel tastes bitter.
    cloze: Black coffee with no sugar tastes bitter.
  - word: crisp
    pos: adjective
    means: firm and easy to snap
    examples:
      - I like crisp crackers.
      - The lettuce is fresh and crisp.
    cloze: The crisp chip snapped with a crunch.
  - word: raw
    pos: adjective
    means: not cooked
    examples:
      - I like raw carrots.
      - Do not eat raw chicken.
    cloze: The meat has not been cooked, so it is still raw.
  - word: sticky
    pos: adjective
    means: holding on like glue
    examples:
      - The tape is sticky.
      - Jam made the table sticky.
    cloze: Honey made my fingers so sticky that they clung together.
  - word: spicy
    pos: adjective
    means: tasting hot, like pepper
    examples:
      - This curry is spicy.
      - Dad loves spicy salsa.
    cloze: The chili peppers were so spicy that my tongue burned.
  - word: almost
    pos: adverb
    means: very close to, but not quite
    examples:
      - Dinner is almost ready.
      - I almost missed the bus.
    cloze: I turn eight tomorrow, so I am almost eight.
additional:
  - word: napkin
    pos: noun
    means: a cloth or paper to wipe your mouth
    examples:
      - Put your napkin on your lap.
      - I wiped my lips with a napkin.
  - word: frozen
    pos: adjective
    means: made hard by cold
    examples:
      - We bought frozen peas.
      - The lake is frozen.
