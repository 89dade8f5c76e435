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
      herd: A herd is a group of animals like cows or elephants.
      pack: A pack is a group of wolves or dogs.
    hints:
      - Geese are birds.
      - Which word names a group of birds?
    why: Geese are birds, and a group of birds is a flock.
  - id: a2
    type: dynamic_selection
    ask: Choose the word that fits.
    text: Both of my ___ are cold.
    right: feet
    wrong:
      foots: “Foot” does not add s to mean more than one.
      feets: The vowels have already changed, so no s is needed.
    hints:
      - Both means two.
      - The word “foot” changes its vowels to mean more than one.
    why: We say one foot, two feet. The vowels change, and no s is added.
exercises:
  - id: e1
    type: dynamic_selection
    ask: Choose the word that fits.
    text: Five ___ played tag.
    right: children
    wrong:
      childs: “Child” does not add s. It has a special ending.
      childrens: This word already means more than one without the s.
    hint: Say “one child.” Then say “five” with each choice. Which have you heard in books?
    why: We say one child, five children. This plural does not add s.
  - id: e2
    type: clickable_text
    ask: Tap the group noun.
    pick: Our {*team} won the last game.
    hint: Which word means many players?
    why: “Team” is the group noun. It is one word for many players together.
  - id: e3
    type: dynamic_selection
    ask: Choose the word that fits.
    text: I ate a ___ of grapes.
    right: bunch
    wrong:
      swarm: A swarm is a group of insects, like bees.
      crew: A crew is a group of workers, like sailors.
    hint: The same word works for bananas.
    why: Grapes grow together on one stem. That group is called a bunch.
  - id: e4
    type: pairing
    ask: Match one to more than one.
    pairs:
      man: men
      mouse: mice
      goose: geese
      person: people
    hint: Say “one man, two…” and finish it. Do the same for each word.
    why: We say two men, two mice, two geese and two people. These words change and do not add s.
  - id: e5
    type: fill_in_the_blank
    ask: Choose the plural.
    fill: A shark has many {*teeth|tooths|teeths}.
    wrong:
      tooths: “Tooth” does not add s to mean more than one.
      teeths: The vowels have already changed, so no s is needed.
    hint: Think how “foot” changes when there are two. This word works the same way.
    why: We say one tooth, many teeth. The vowels change, and no s is added.
  - id: e6
    type: pairing
    ask: Match each group to its members.
    pairs:
      swarm: bees
      school: fish
      pack: wolves
      crew: sailors
    hint: Start with a group you know. Say its name, then “of,” then each choice.
    why: We say a swarm of bees, a school of fish, a pack of wolves and a crew of sailors.
  - id: e7
    type: dynamic_selection
    ask: Choose the word that fits.
    text: Three ___ stood in the field.
    right: deer
    wrong:
      deers: Most nouns add s, but this one does not.
      deeres: This animal’s name never adds es.
    hint: This word works like “sheep.” How do you say more than one sheep?
    why: We say one deer, three deer. The word stays the same for more than one.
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
    why: Women, oxen and mice each mean more than one. Woman, ox and goose each mean just one.
  - id: e9
    type: clickable_text
    ask: Tap the word that is wrong.
    pick: The {*mans} carried boxes and chairs.
    hint: Three words end in s. Which one should change in another way?
    why: “Mans” is wrong. We say one man, two men.
  - id: e10
    type: multi_selection
    ask: Choose three group nouns.
    right:
      - family
      - class
      - crowd
    wrong:
      teacher: A teacher is one person, not a group.
      sister: A sister is just one person in a group.
    hint: Which words name many people together?
    why: Family, class and crowd are group nouns. Each names many people together.
  - id: e11
    type: fill_in_the_blank
    ask: Choose the plural.
    fill: Red {*leaves|leafs|leafes} fell from the tree.
    wrong:
      leafs: You cannot just add s to “leaf.” The f must change.
      leafes: The es is right, but the f must change, too.
    hint: Think how “wolf” changes when there are two. This word works the same way.
    why: We write one leaf, many leaves. The f changes to v before we add es.
  - id: e12
    type: fill_in_the_blank
    ask: Type the plural of **goose**.
    fill: Two {=geese} honked.
    hint: Do not add s. Change the middle vowels, as you do for “tooth.”
    why: We say one goose, two geese. The oo changes to ee.
  - id: e13
    type: selection
    ask: Which sentence is right?
    right: The women fed the sheep.
    wrong:
      The womans fed the pigs.: “Woman” does not add s to mean more than one.
      The men fed the sheeps.: “Sheep” does not add s, even when there are many.
    hint: Check both nouns in each sentence. Some nouns never add s.
    why: “Woman” changes to “women,” and “sheep” stays the same. Neither one adds s.
  - id: e14
    type: text_drag_drop
    ask: Fill the gaps.
    fill: A {*herd} of elephants scared two tiny {*mice}.
    wrong:
      mouses: For the animal, “mouse” does not add s.
      swarm: A swarm is a group of insects, not elephants.
    hint: The first gap needs a group of big animals. The second needs a word for more than one.
    why: A group of elephants is a herd. We say one mouse, two mice.
