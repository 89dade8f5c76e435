id: g2-collective-plural-nouns
name: Use group nouns and tricky plurals
strand: language
chapter: Nouns, Verbs and More
order: 10
standards:
  - L.2.1.a
  - L.2.1.b
demo:
  - tell: A group noun names many things together.
    show: a **flock** of birds, a **herd** of cows
  - tell: Some plurals change and do not add s.
    show: |-
      foot → feet
      child → children
  - tell: A few stay just the same.
    show: one sheep, two ___
    reveal:
      What fits?: Sheep.
assisted:
  - id: a1
    type: dynamic_selection
    ask: Choose the word that fits.
    text: A ___ of geese flew by.
    right: flock
    wrong:
      herd: That is for cattle.
      pack: That is for wolves.
    hints:
      - Geese are birds.
      - Which group can fly?
    why: A group of birds is a flock.
  - id: a2
    type: dynamic_selection
    ask: Choose the word that fits.
    text: Both of my ___ are cold.
    right: feet
    wrong:
      foots: Foot does not add s.
      feets: No s is needed.
    hints:
      - Both means two.
      - Change the vowels.
    why: The plural of foot is feet.
exercises:
  - id: e1
    type: dynamic_selection
    ask: Choose the word that fits.
    text: Five ___ played tag.
    right: children
    wrong:
      childs: Child does not add s.
      childrens: No s is needed.
    hint: This plural has a special ending.
    why: The plural of child is children.
  - id: e2
    type: clickable_text
    ask: Tap the group noun.
    pick: Our {*team} won the last game.
    hint: Which word means many players?
    why: A team is a group of players.
  - id: e3
    type: dynamic_selection
    ask: Choose the word that fits.
    text: I ate a ___ of grapes.
    right: bunch
    wrong:
      swarm: That is for insects.
      crew: That is for workers.
    hint: The same word works for bananas.
    why: Grapes grow in a bunch.
  - id: e4
    type: pairing
    ask: Match one to more than one.
    pairs:
      man: men
      mouse: mice
      goose: geese
      person: people
    hint: Say “one” and then “two.”
    why: These plurals change their spelling.
  - id: e5
    type: fill_in_the_blank
    ask: Choose the plural.
    fill: A shark has many {*teeth|tooths|teeths}.
    wrong:
      tooths: Tooth does not add s.
      teeths: It is plural without s.
    hint: It changes like foot.
    why: Tooth becomes teeth.
  - id: e6
    type: pairing
    ask: Match each group to its members.
    pairs:
      swarm: bees
      school: fish
      pack: wolves
      crew: sailors
    hint: Say “a ___ of” with each.
    why: Bees swarm, fish school, wolves form packs and sailors form crews.
  - id: e7
    type: dynamic_selection
    ask: Choose the word that fits.
    text: Three ___ stood in the field.
    right: deer
    wrong:
      deers: Deer does not add s.
      deeres: No ending is needed.
    hint: It works like sheep.
    why: Deer stays the same.
  - id: e8
    type: text_drag_and_sort
    ask: Sort the nouns.
    groups:
      One:
        - woman
        - ox
        - goose
      More than one:
        - women
        - oxen
        - mice
    hint: Try “two” before each.
    why: Women, oxen and mice are plural.
  - id: e9
    type: clickable_text
    ask: Tap the word that is wrong.
    pick: The {*mans} carried boxes and chairs.
    hint: One plural should not end in s.
    why: The plural of man is men.
  - id: e10
    type: multi_selection
    ask: Choose three group nouns.
    right:
      - family
      - class
      - crowd
    wrong:
      teacher: That is one person.
      sister: That names one person.
    hint: Each must hold many people.
    why: A family, class and crowd are groups.
  - id: e11
    type: fill_in_the_blank
    ask: Choose the plural.
    fill: Red {*leaves|leafs|leafes} fell from the tree.
    wrong:
      leafs: The f must change.
      leafes: Change the f, too.
    hint: It changes like wolf.
    why: Leaf becomes leaves.
  - id: e12
    type: fill_in_the_blank
    ask: Type the plural of **goose**.
    fill: Two {=geese} honked.
    hint: Change the middle vowels.
    why: Goose becomes geese.
  - id: e13
    type: selection
    ask: Which sentence is right?
    right: The women fed the sheep.
    wrong:
      The womans fed the pigs.: Woman does not add s.
      The men fed the sheeps.: Sheep does not add s.
    hint: Check both nouns.
    why: Women and sheep are correct plurals.
  - id: e14
    type: text_drag_drop
    ask: Fill the gaps.
    fill: A {*herd} of elephants scared two tiny {*mice}.
    wrong:
      mouses: Mouse does not add s.
      swarm: That is for insects.
    hint: You need a group and a plural.
    why: Elephants form a herd, and mouse becomes mice.
