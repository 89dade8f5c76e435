id: g1-text-features
name: Use headings and contents pages
strand: reading
chapter: Finding Facts
order: 15
standards: [RI.1.5, RL.1.5]
demo:
  - tell: A **storybook** tells a made-up tale. A **fact book** tells what is true. Fact books have helpers for finding facts.
    picture: <books>
  - tell: A **heading** sits on top of a part. It tells what that part is about.
    show: |
      **Food**
      Pandas eat bamboo.
  - tell: The **contents** page tells where each part starts.
    show: |
      Food, page 2
      Cubs, page 5
    reveal:
      Where can I read about baby pandas?: Cubs are babies, so turn to page 5.
  - tell: A **glossary** tells what words mean. On a screen, little pictures called **icons** help you find things.
    show: '**bamboo**: a tall, woody grass'
assisted:
  - id: a1
    type: selection
    passage: g1-big-machines
    ask: Which heading is over the part about a flag?
    right: Mixing
    wrong:
      Digging: That part tells about the hole. It has no flag.
      Lifting: That part tells about the crane. It has no flag.
    hints:
      - Headings are the dark words on top of each part.
      - Listen for the word “flag.” Then go up to the top of that part.
    why: A worker waves a flag in the part with the heading **Mixing**.
  - id: a2
    type: selection
    ask: Here is a contents page. Where does the part about fish start?
    text: |
      Dogs, page 2
      Fish, page 6
      Birds, page 9
    right: page 6
    wrong:
      page 2: That part is about dogs.
      page 9: That part is about birds.
    hints:
      - Find the word “Fish.”
      - Look at the number on the same line.
    why: The line for Fish says **page 6**.
exercises:
  - id: e1
    type: selection
    ask: You want to hear a book on a screen. Which icon do you tap?
    right: <speaker-high-volume:speaker>
    wrong:
      <wastebasket:trash can>: That icon throws things away.
      <printer>: That icon prints on paper.
    hint: An icon shows what it does. Which picture shows something you listen to?
    why: The **speaker** icon plays sound.
  - id: e2
    type: selection
    passage: g1-dragon-hiccups
    ask: What kind of book is this?
    right: a storybook
    wrong:
      a fact book: A fact book tells what is true, but real foxes do not talk.
      a cookbook: It does not teach you to make any food.
    hint: Could this really happen?
    why: It has a dragon and a talking fox, so it is a **storybook**.
  - id: e3
    type: selection
    passage: g1-tadpoles
    ask: What does this book do?
    right: It gives true facts.
    wrong:
      It tells a made-up tale.: Real frogs do all of these things.
      It gives rules for a game.: There is no game to play in it.
    hint: Does this frog talk or wear clothes?
    why: It **gives true facts** about real frogs.
  - id: e4
    type: markdown_clickable_text
    ask: Tap the heading.
    pick: |
      {*Shark Teeth}

      {Sharks have rows of teeth.} {New ones keep growing in.}
    wrong:
      Sharks have: This sentence is a fact under the heading.
      New ones: This sentence gives one more fact.
    hint: A heading names the whole part.
    why: '**Shark Teeth** sits on top and names the part.'
  - id: e5
    type: selection
    passage: g1-penguin-parents
    ask: Which part tells about feathers?
    right: Time to Eat
    wrong:
      One Egg: That part tells about the mother and her egg.
      Keeping Warm: Feathers are warm, but that part does not name them.
    hint: Listen for the word “feathers.” Which heading is over it?
    why: The part called **Time to Eat** says that the chick has fluffy feathers.
  - id: e6
    type: selection
    ask: Use the contents page. Where can you read about snow?
    text: |
      Spring, page 3
      Summer, page 7
      Winter, page 12
    right: page 12
    wrong:
      page 3: Page 3 is about spring, when flowers come up.
      page 7: Page 7 is about summer, the hottest time.
    hint: Think about when snow falls. Then find that season’s page number.
    why: Snow falls in winter, and Winter starts on **page 12**.
  - id: e7
    type: pairing
    ask: Match each picture to the heading it goes under.
    pairs:
      <banana>: Fruit
      <hammer>: Tools
      <drum>: Music
    hint: Think about what each thing is for.
    why: A banana is fruit, a hammer is a tool, and a drum makes music.
  - id: e8
    type: selection
    ask: Use this glossary. What is a joey?
    text: |
      **joey**: a baby kangaroo
      **mob**: a group of kangaroos
      **pouch**: a pocket of skin
    right: a baby kangaroo
    wrong:
      a group of kangaroos: That is a mob.
      a pocket of skin: That is a pouch.
    hint: Find “joey,” and read the rest of its line.
    why: The glossary says that a joey is **a baby kangaroo**.
  - id: e9
    type: text_drag_and_sort
    ask: Storybook or fact book? Sort the titles.
    groups:
      Storybook: [Pig Goes to the Prom, The Cat Who Drove a Bus]
      Fact book: [How Seeds Grow, All About Whales]
    hint: Listen to each title. Is it about real things, or could it never happen?
    why: A pig at a prom and a cat that drives are made up, so those are **storybooks**. The seed and whale books are **fact books**.
  - id: e10
    type: selection
    passage: g1-shadows
    ask: Which heading fits the last part?
    right: Cool Shade
    wrong:
      Long Shadows: The middle part tells about those.
      The Sun at Noon: Noon is in the middle part.
    hint: A heading tells what its part is about. Listen to the last three sentences.
    why: '**Cool Shade** fits, because the last part tells why shade is cool.'
  - id: e11
    type: selection
    passage: g1-popcorn
    ask: You want to know what “steam” means. Where in a book would you look?
    right: the glossary
    wrong:
      the cover: The cover gives the name of the book.
      the contents: That page tells where parts start.
    hint: Which part is a list of words and meanings?
    why: A **glossary** tells what words mean.
  - id: e12
    type: selection
    passage: g1-big-machines
    ask: A new fact says, “The hole is very deep.” Which heading does it go under?
    right: Digging
    wrong:
      Mixing: That part is about wet concrete.
      Lifting: That part is about things up high.
    hint: Find the part that already tells about a hole.
    why: The hole is made in the part called **Digging**.
  - id: e13
    type: pairing
    ask: Match each book helper to its job.
    pairs:
      glossary: tells what words mean
      contents: lists page numbers
      heading: names one part
    hint: Start with the one that sits on top of a part.
    why: A heading names a part, the contents lists pages, and a glossary gives meanings.
  - id: e14
    passage: g1-pip-gets-out
    parts:
      - type: selection
        ask: What kind of text is this?
        right: a story
        wrong:
          a fact page: It does not teach about real hamsters.
          a list: It is not a row of things.
      - type: selection
        ask: How can you tell?
        right: A pet talks to us in words.
        wrong:
          A pet has a cage.: That could be in a fact book, too.
          A pet sleeps.: Real hamsters do that.
    hint: What does Pip do that a real pet cannot?
    why: It is **a story**, because real hamsters cannot tell us about their day.
