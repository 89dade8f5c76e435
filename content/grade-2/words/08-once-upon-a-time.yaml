name: Once Upon a Time
order: 8
words:
  - word: giant
    pos: noun
    means: a huge person in stories
    examples:
      - The giant stepped over a hill.
      - A giant needs big boots.
    cloze: The giant was so tall that his head touched the clouds.
  - word: palace
    pos: noun
    means: a grand home for a king or queen
    examples:
      - The palace has many rooms.
      - Guards stand by the palace.
    cloze: The queen lives in a grand palace with a hundred rooms.
  - word: treasure
    pos: noun
    means: gold, gems or other riches
    examples:
      - The map leads to treasure.
      - A dragon guards the treasure.
    cloze: The pirates dug up a chest full of treasure.
    avoid:
      - prize
  - word: knight
    pos: noun
    means: a fighter of long ago who wore armor
    examples:
      - The knight rode a white horse.
      - A knight raised his shield.
    cloze: The knight put on his armor and picked up his sword.
    avoid:
      - hero
  - word: wizard
    pos: noun
    means: a man in stories who does magic
    examples:
      - The wizard made a potion.
      - A wizard turned him into a toad.
    cloze: The old wizard waved his wand and cast a spell.
    picture: <mage>
  - word: village
    pos: noun
    means: a very small town
    examples:
      - Our village has one shop.
      - The village is by a river.
    cloze: Just twenty families have houses in the little village.
  - word: hero
    pos: noun
    means: a person who does something brave
    examples:
      - The hero saved the town.
      - That nurse is my hero.
    cloze: She saved a boy from a fire, so we call her a real hero.
  - word: pretend
    pos: verb
    means: to act as if something is real
    examples:
      - We pretend to be lions.
      - I pretend that I am asleep.
    cloze: Let’s make believe and pretend that the couch is a ship.
  - word: rescue
    pos: verb
    means: to save from danger
    examples:
      - Lifeguards rescue swimmers.
      - We helped rescue a lost dog.
    cloze: Firefighters came to rescue the cat stuck in the tree.
  - word: vanish
    pos: verb
    means: to go out of sight all at once
    examples:
      - Bubbles pop and vanish.
      - The ghost began to vanish.
    cloze: The magician made the coin vanish into thin air.
  - word: wander
    pos: verb
    means: to walk around with no plan
    examples:
      - Cows wander over the hills.
      - We wander through the fair.
    cloze: With no place to be, we slowly wander here and there.
    avoid:
      - hike
  - word: wonder
    pos: verb
    means: to want to know
    examples:
      - I wonder who is calling.
      - We wonder what is in the box.
    cloze: I am curious, and I wonder why the sky is blue.
  - word: trick
    pos: verb
    means: to fool someone
    examples:
      - The fox tried to trick the hen.
      - You cannot trick me!
    cloze: The wolf dressed as a sheep to trick the farmer.
  - word: wicked
    pos: adjective
    means: very bad and mean
    examples:
      - The wicked troll stole the sheep.
      - She had a wicked plan.
    cloze: The wicked witch cast an evil spell.
  - word: wise
    pos: adjective
    means: knowing a lot about what is best
    examples:
      - Gran gives wise advice.
      - It is wise to save money.
    cloze: The wise old woman always gave good advice.
  - word: foolish
    pos: adjective
    means: silly, with no good sense
    examples:
      - It is foolish to skate on thin ice.
      - The foolish man sold his only shoes.
    cloze: It was foolish to trade a cow for a pebble.
  - word: golden
    pos: adjective
    means: shiny and deep yellow
    examples:
      - The goose laid a golden egg.
      - Bake the rolls until golden.
    cloze: The ripe wheat shone golden yellow in the sun.
  - word: invisible
    pos: adjective
    means: not able to be seen
    examples:
      - Air is invisible.
      - He wrote with invisible ink.
    cloze: The magic cape made her invisible, so no one could see her.
  - word: royal
    pos: adjective
    means: belonging to a king or queen
    examples:
      - The royal coach rolled by.
      - She wore the royal crown.
    cloze: The king, queen and prince are the royal family.
  - word: forever
    pos: adverb
    means: for all time
    examples:
      - I will love you forever.
      - Snow does not last forever.
    cloze: The spell would never end; it would last forever.
additional:
  - word: throne
    pos: noun
    means: a chair for a king or queen
    examples:
      - The king sat on his throne.
      - The throne was made of gold.
  - word: obey
    pos: verb
    means: to do as you are told
    examples:
      - Good dogs obey.
      - Drivers must obey the signs.
