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
      safe again: The prefix for “again” is re-, and this word has un-.
      very safe: Un- does not mean very. “Unhappy” does not mean very happy.
    hints:
      - Find the prefix.
      - Think of “unhappy.” What does the prefix do to “happy”?
    why: The prefix un- means not, so “unsafe” means not safe.
  - id: a2
    type: vocabulary_selection
    ask: What does **retell** mean?
    right: tell again
    wrong:
      not tell: The prefix for “not” is un-, and this word has re-.
      one who tells: One who tells is a teller. That word ends in -er.
    hints:
      - Find the prefix.
      - Think of “redo.” What do you do when you redo your work?
    why: The prefix re- means again, so “retell” means tell again.
exercises:
  - id: e1
    type: text_drag_drop_small
    ask: Make a word that means “not fair.”
    fill: '{*un}fair'
    wrong:
      re: The prefix re- means again. It does not mean not.
      less: The part -less is a suffix. It goes at the end of a word.
    hint: How do you say “not lucky” in one word? Use the same part.
    why: The prefix un- means not, so “unfair” means not fair.
  - id: e2
    type: text_drag_drop_small
    ask: Make a word for a person who farms.
    fill: farm{*er}
    wrong:
      ly: The suffix -ly tells how. It does not name a person.
      less: The suffix -less means without. It does not name a person.
    hint: What do you call a person who teaches? Use the same ending.
    why: The suffix -er can mean one who. A farmer is one who farms.
  - id: e3
    type: vocabulary_selection
    ask: What does **seedless** mean?
    right: having no seeds
    wrong:
      full of seeds: The suffix -less does not mean full of.
      seeded again: “Again” needs the prefix re-, and this word has no prefix.
    hint: Find the suffix. What does it mean in “hairless”?
    why: The suffix -less means without, so “seedless” means having no seeds.
  - id: e4
    type: selection
    ask: What is the root of **unpacked**?
    right: pack
    wrong:
      unpack: This still has the prefix un- at the start.
      packed: This still has the ending -ed.
    hint: Take off the part added at the start and the part added at the end.
    why: Take off un- and -ed, and the root “pack” is left.
  - id: e5
    type: pairing
    ask: Match the meanings.
    pairs:
      reuse: use again
      useless: of no use
      user: one who uses
      unused: not used
    hint: Cover “use” in each word. What does the added part mean?
    why: Re- means again, and un- means not. The suffix -less means without, and -er means one who.
  - id: e6
    type: clickable_text
    ask: Tap the word with a prefix.
    pick: My uncle will {*reheat} the red beans.
    hint: Cover un or re at the start of a word. Is a real word left?
    why: “Reheat” is the prefix re- plus “heat.” It means heat again.
  - id: e7
    type: dynamic_selection
    ask: Choose the word that fits.
    text: My tower fell, so I will ___ it.
    right: rebuild
    wrong:
      builder: A builder is a person. This sentence needs an action.
      building: We do not say “I will building it.”
    hint: I will make my tower again. Which word part means again?
    why: The prefix re- means again. When a tower falls, you rebuild it.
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
    why: Untie, replay and unwell have a prefix before the root. Painter, kindly and harmless have a suffix after it.
  - id: e9
    type: vocabulary_selection
    ask: What does **bravely** mean?
    right: in a brave way
    wrong:
      not at all brave: No part of “bravely” means not.
      a brave person: The suffix -ly does not name a person.
    hint: Find the suffix. What does it tell you in “slowly”?
    why: The suffix -ly tells how, so “bravely” means in a brave way.
  - id: e10
    type: vocabulary_selection
    ask: You know **add**. What are **additional** chairs?
    right: extra chairs
    wrong:
      broken chairs: Adding chairs does not break them.
      folding chairs: The root is “add,” and that has nothing to do with folding.
    hint: Picture a row of chairs. What happens when you add to it?
    why: “Additional” has the root “add.” Chairs that are added on are extra chairs.
  - id: e11
    type: multi_selection
    ask: Choose three words with the root **help**.
    right:
      - helper
      - helpless
      - unhelpful
    wrong:
      helmet: “Helmet” starts with the same three letters, but it is not about helping.
      hello: “Hello” has no p, and it is not about helping.
    hint: Look for all four letters of “help.” Is the word about helping?
    why: Helper, helpless and unhelpful are all built on the root “help.”
  - id: e12
    type: dynamic_selection
    ask: Choose the word that fits.
    text: The sky was blue and ___, with nothing to block the sun.
    right: cloudless
    wrong:
      cloudy: A cloudy sky has clouds that block the sun.
      sunless: “Sunless” means without sun, but the sun is out.
    hint: Nothing blocks the sun. What must be missing from the sky?
    why: “Cloudless” means without clouds, so nothing blocks the sun.
  - id: e13
    type: selection
    ask: In which word does **un** mean not?
    right: unable
    wrong:
      under: Take off un, and only “der” is left. That is not a word.
      unit: A unit is one part of something. It does not mean “not it.”
    hint: Cover un and say “not” with the rest. Does that match the word’s meaning?
    why: “Unable” is the prefix un- plus the root “able.” It means not able.
  - id: e14
    type: vocabulary_selection
    ask: You know **music**. What is a **musician**?
    right: a person who plays songs
    wrong:
      a place to hear songs: A magician is not a place, and “musician” has the same ending.
      a box that plays songs: The ending -ian does not name a thing like a box.
    hint: Think of “magic” and “magician.” What does the ending add?
    why: The ending -ian names a person. A musician is a person who plays music.
