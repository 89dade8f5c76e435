id: g2-prefixes-suffixes
name: Add prefixes and suffixes to roots
strand: language
chapter: Word Makers
order: 24
standards:
  - L.2.4.b
  - L.2.4.c
  - RF.2.3.d
demo:
  - tell: A **prefix** goes before a root. **Un** means not. **Re** means again.
    show: '**un**kind, **re**read'
  - tell: A **suffix** goes after. **Less** means without. **Er** can mean one who. **Ly** tells how.
    show: fear**less**, sing**er**, sad**ly**
  - tell: Find the root, then add the part’s meaning.
    show: repaint
    reveal:
      What does it mean?: Paint again.
assisted:
  - id: a1
    type: vocabulary_selection
    ask: What does **unsafe** mean?
    right: not safe
    wrong:
      safe again: Un- does not mean again.
      very safe: Un- does not mean very.
    hints:
      - Find the prefix.
      - Think of unhappy.
    why: Un- means not.
  - id: a2
    type: vocabulary_selection
    ask: What does **retell** mean?
    right: tell again
    wrong:
      not tell: That would be un-.
      one who tells: That is teller.
    hints:
      - Find the prefix.
      - Think of redo.
    why: Re- means again.
exercises:
  - id: e1
    type: text_drag_drop_small
    ask: Make a word that means “not fair.”
    fill: '{*un}fair'
    wrong:
      re: That means again.
      less: That is a suffix.
    hint: Think of unlucky.
    why: Unfair means not fair.
  - id: e2
    type: text_drag_drop_small
    ask: Make a word for a person who farms.
    fill: farm{*er}
    wrong:
      ly: That tells how.
      less: That means without.
    hint: Think of one who teaches.
    why: A farmer farms.
  - id: e3
    type: vocabulary_selection
    ask: What does **seedless** mean?
    right: having no seeds
    wrong:
      full of seeds: That is the opposite.
      seeded again: That needs re-.
    hint: Look at the suffix.
    why: The suffix -less means without.
  - id: e4
    type: selection
    ask: What is the root of **unpacked**?
    right: pack
    wrong:
      unpack: It still has a prefix.
      packed: It still has an ending.
    hint: Trim both ends.
    why: Take off un- and -ed to get pack.
  - id: e5
    type: pairing
    ask: Match the meanings.
    pairs:
      reuse: use again
      useless: of no use
      user: one who uses
      unused: not used
    hint: Look at the added part.
    why: Each part changes the root “use.”
  - id: e6
    type: clickable_text
    ask: Tap the word with a prefix.
    pick: My uncle will {*reheat} the red beans.
    hint: A real root must be left.
    why: Reheat is re- plus heat.
  - id: e7
    type: dynamic_selection
    ask: Choose the word that fits.
    text: My tower fell, so I will ___ it.
    right: rebuild
    wrong:
      builder: That is a person.
      building: That does not follow will.
    hint: I will make it again.
    why: Rebuild means build again.
  - id: e8
    type: text_drag_and_sort
    ask: Sort the words.
    groups:
      Prefix:
        - untie
        - replay
        - unwell
      Suffix:
        - painter
        - kindly
        - harmless
    hint: Is the part before or after the root?
    why: Un- and re- come before roots.
  - id: e9
    type: vocabulary_selection
    ask: What does **bravely** mean?
    right: in a brave way
    wrong:
      not at all brave: That needs un-.
      a brave person: The ending tells how.
    hint: Look at the suffix.
    why: The suffix -ly tells how.
  - id: e10
    type: vocabulary_selection
    ask: You know **add**. What are **additional** chairs?
    right: extra chairs
    wrong:
      broken chairs: Adding does not break.
      folding chairs: The root is not fold.
    hint: What happens when you add?
    why: Additional means added on.
  - id: e11
    type: multi_selection
    ask: Choose three words with the root **help**.
    right:
      - helper
      - helpless
      - unhelpful
    wrong:
      helmet: It just starts the same.
      hello: It has no help in it.
    hint: Find the whole root.
    why: All three are built on help.
  - id: e12
    type: dynamic_selection
    ask: Choose the word that fits.
    text: The sky was blue and ___, with nothing to block the sun.
    right: cloudless
    wrong:
      cloudy: Clouds would block it.
      sunless: The sun is out.
    hint: What is the sky without?
    why: Cloudless means without clouds.
  - id: e13
    type: selection
    ask: In which word does **un** mean not?
    right: unable
    wrong:
      under: Der is not a root.
      unit: It does not mean “not it.”
    hint: Cover un and read the rest.
    why: Unable means not able.
  - id: e14
    type: vocabulary_selection
    ask: You know **music**. What is a **musician**?
    right: a person who plays songs
    wrong:
      a place to hear songs: The ending names no place.
      a box that plays songs: The ending names no box.
    hint: Think of magic and magician.
    why: A musician makes music.
