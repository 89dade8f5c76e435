id: g2-compound-words
name: Figure out compound words
strand: language
chapter: Word Makers
order: 25
standards:
  - L.2.4.d
demo:
  - tell: A **compound word** is two words joined.
    show: bird + house = birdhouse
  - tell: The last word often tells what it is. The first tells what kind.
    show: A bird**house** is a **house** for birds.
  - tell: Use both parts to guess the meaning.
    show: raincoat
    reveal:
      What is it?: A coat for rain.
assisted:
  - id: a1
    type: selection
    ask: Which is a compound word?
    right: bedroom
    wrong:
      blanket: It is not two words joined.
      pillow: It is not built from two words.
    hints:
      - Try splitting each.
      - Both parts must add meaning.
    why: Bed and room make bedroom.
  - id: a2
    type: vocabulary_selection
    ask: What is a **bookshelf**?
    right: a shelf for books
    wrong:
      a book about shelves: The last part tells what it is.
      a bag for books: Bag is not a part.
    hints:
      - Split the word.
      - Start with the last part.
    why: It is a shelf for books.
exercises:
  - id: e1
    picture: <sun> <blossom>
    type: selection
    ask: Which word do the pictures make?
    right: sunflower
    wrong:
      sunshine: Look at the second picture.
      flowerpot: No pot is shown.
    hint: Name them in order.
    why: Sun and flower make sunflower.
  - id: e2
    type: clickable_text
    ask: Tap the compound word.
    pick: My sister lost her {*backpack} in class.
    hint: It names something you wear.
    why: Back and pack make backpack.
  - id: e3
    type: pairing
    ask: Match the parts.
    pairs:
      tooth: brush
      pop: corn
      side: walk
      pea: nut
    hint: Say them together.
    why: They make toothbrush, popcorn, sidewalk and peanut.
  - id: e4
    type: text_drag_drop
    ask: Make a word for a boat moved by wind.
    fill: '{*sail}boat'
    wrong:
      row: That uses oars.
      tug: That uses an engine.
    hint: What catches wind?
    why: A sailboat has a sail.
  - id: e5
    type: selection
    ask: Where does **starfish** split?
    right: star · fish
    wrong:
      sta · rfish: Those are not words.
      starf · ish: Neither is a word.
    hint: Find two real words.
    why: Star and fish make starfish.
  - id: e6
    type: vocabulary_selection
    ask: What is a **teapot**?
    right: a pot for making tea
    wrong:
      tea that is very hot: The last part names the thing.
      a cup for tea: Cup is not a part.
    hint: Start with the last part.
    why: It is a pot for tea.
  - id: e7
    type: text_drag_and_sort
    ask: Sort the words.
    groups:
      Compound:
        - snowball
        - mailbox
        - bathtub
      Not compound:
        - winter
        - letter
        - water
    hint: Look for two words.
    why: Snowball, mailbox and bathtub each join two words.
  - id: e8
    type: dynamic_selection
    ask: Choose the word that fits.
    text: We read in the tent with a ___.
    right: flashlight
    wrong:
      lighthouse: That is a tower.
      lightning: That comes in storms.
    hint: You can hold it.
    why: A flashlight is a light you carry.
  - id: e9
    type: vocabulary_selection
    ask: What is a **footbridge**?
    right: a bridge for people walking
    wrong:
      a bridge shaped like a foot: The first part tells its use.
      a shoe for bridges: It is not a shoe.
    hint: Think of a footpath.
    why: You cross it on foot.
  - id: e10
    type: multi_selection
    ask: Choose three compound words.
    right:
      - doorbell
      - haircut
      - moonlight
    wrong:
      jumping: Ing is not a word.
      unkind: Un is a prefix.
    hint: Both parts must stand alone.
    why: Each joins two whole words.
  - id: e11
    type: vocabulary_selection
    ask: What is a **houseboat**?
    right: a boat that people live on
    wrong:
      a house that stores boats: That is a boathouse.
      a toy boat for a bath: Neither part means toy.
    hint: Which part comes last?
    why: It is a boat used as a house.
  - id: e12
    type: text_drag_drop
    ask: Make a word for the time the day gets dark.
    fill: sun{*set}
    wrong:
      rise: That is morning.
      burn: That hurts your skin.
    hint: The sun goes down.
    why: Sunset ends the day.
  - id: e13
    type: vocabulary_selection
    ask: What is a **beekeeper**?
    right: a person who cares for bees
    wrong:
      a box where bees are kept: That is a hive.
      a bee that guards a hive: The last part is a person.
    hint: Think of zookeeper.
    why: A beekeeper keeps bees.
  - id: e14
    type: selection
    ask: Which word does not mean what its parts say?
    right: butterfly
    wrong:
      snowman: It is a man of snow.
      fishbowl: It is a bowl for fish.
    hint: Picture both parts.
    why: A butterfly is not made of butter.
