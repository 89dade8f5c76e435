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
      blanket: “Blanket” has two beats, but it is not two words joined.
      pillow: A pillow has nothing to do with a pill or with being low.
    hints:
      - Try to split each word into two smaller words.
      - Both small words must help tell what the big word means.
    why: “Bedroom” joins the words bed and room. It is a room with a bed.
  - id: a2
    type: vocabulary_selection
    ask: What is a **bookshelf**?
    right: a shelf for books
    wrong:
      a book about shelves: The last part tells what the thing is. “Book” is the first part.
      a bag for books: The word “bag” is not a part of “bookshelf.”
    hints:
      - Split the word.
      - The last part tells what the thing is.
    why: A bookshelf is a shelf for books. The last part tells what it is, and the first tells what kind.
exercises:
  - id: e1
    picture: <sun> <blossom>
    type: selection
    ask: Which word do the pictures make?
    right: sunflower
    wrong:
      sunshine: The second picture does not show “shine.”
      flowerpot: Neither picture shows a pot.
    hint: Name each picture in order. Then push the two names together.
    why: The pictures show a sun and a flower. Together they make “sunflower.”
  - id: e2
    type: clickable_text
    ask: Tap the compound word.
    pick: My sister lost her {*backpack} in class.
    hint: Look for a word you can split into two smaller words.
    why: “Backpack” joins back and pack. It is a pack you wear on your back.
  - id: e3
    type: pairing
    ask: Match the parts.
    pairs:
      tooth: brush
      pop: corn
      side: walk
      pea: nut
    hint: Say a first part with each last part. Listen for a word you know.
    why: They make toothbrush, popcorn, sidewalk and peanut.
  - id: e4
    type: text_drag_drop
    ask: Make a word for a boat moved by wind.
    fill: '{*sail}boat'
    wrong:
      row: A rowboat is moved by oars, not by wind.
      tug: A tugboat is moved by an engine, not by wind.
    hint: Which part of a boat catches the wind?
    why: Wind pushes on a sail, so the boat is a sailboat.
  - id: e5
    type: selection
    ask: Where does **starfish** split?
    right: star · fish
    wrong:
      sta · rfish: Neither of these parts is a real word.
      starf · ish: Each part of a compound word must be a word, and these are not.
    hint: Read both sides of each dot. Are they both real words?
    why: “Starfish” splits into star and fish. Each part is a whole word.
  - id: e6
    type: vocabulary_selection
    ask: What is a **teapot**?
    right: a pot for making tea
    wrong:
      tea that is very hot: The last part tells what the thing is. “Tea” is the first part.
      a cup for tea: The word “cup” is not a part of “teapot.”
    hint: Split the word in two. The last part tells what the thing is.
    why: A teapot is a pot for making tea. “Pot” tells what it is, and “tea” tells what kind.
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
    hint: Try to split each word into two real words.
    why: Snowball, mailbox and bathtub each join two words. Winter, letter and water do not.
  - id: e8
    type: dynamic_selection
    ask: Choose the word that fits.
    text: We read in the tent with a ___.
    right: flashlight
    wrong:
      lighthouse: A lighthouse is a tall tower. It will not fit in a tent.
      lightning: Lightning flashes in a storm. You cannot read by it.
    hint: Which of these could you carry into a tent?
    why: A flashlight is a small light you can carry, so you can read with it in a tent.
  - id: e9
    type: vocabulary_selection
    ask: What is a **footbridge**?
    right: a bridge for people walking
    wrong:
      a bridge shaped like a foot: Here “foot” tells how the bridge is used, not how it looks.
      a shoe for bridges: The last part tells what the thing is. That part is not “shoe.”
    hint: Think about a footpath. What does “foot” tell you about that path?
    why: A footbridge is a bridge that people cross on foot.
  - id: e10
    type: multi_selection
    ask: Choose three compound words.
    right:
      - doorbell
      - haircut
      - moonlight
    wrong:
      jumping: “Jump” is a word, but “ing” is only an ending.
      unkind: “Kind” is a word, but “un” is only a prefix.
    hint: Split each word. Both parts must be words on their own.
    why: Doorbell, haircut and moonlight are compound words. Each joins two whole words.
  - id: e11
    type: vocabulary_selection
    ask: What is a **houseboat**?
    right: a boat that people live on
    wrong:
      a house that stores boats: That is a boathouse. Its parts are in the other order.
      a toy boat for a bath: Neither part of “houseboat” means toy or bath.
    hint: The last part tells what the thing is. The first part tells how it is used.
    why: A houseboat is a boat used as a house, so people live on it.
  - id: e12
    type: text_drag_drop
    ask: Make a word for the time the day gets dark.
    fill: sun{*set}
    wrong:
      rise: Sunrise is in the morning, when the day gets light.
      burn: A sunburn is sore skin. It is not a time of day.
    hint: The day gets dark when the sun goes down. Try each part after “sun.”
    why: Sun and set make “sunset,” the time when the sun goes down.
  - id: e13
    type: vocabulary_selection
    ask: What is a **beekeeper**?
    right: a person who cares for bees
    wrong:
      a box where bees are kept: A box for bees is a hive. A keeper is not a box.
      a bee that guards a hive: The last part tells what it is. “Bee” is only the first part.
    hint: Think about a zookeeper. What does “keeper” mean in that word?
    why: A keeper is a person who takes care of something. So a beekeeper cares for bees.
  - id: e14
    type: selection
    ask: Which word does not mean what its parts say?
    right: butterfly
    wrong:
      snowman: A snowman is a man made of snow, just as its parts say.
      fishbowl: A fishbowl is a bowl for fish, just as its parts say.
    hint: Picture the two parts of each word. Does your picture match the real thing?
    why: A butterfly is not a fly made of butter. Its parts do not tell its meaning.
