id: g3-prefixes-roots
name: Use prefixes and root words
strand: language
chapter: Word Workshop
order: 11
standards: [RF.3.3.a, L.3.4.b, L.3.4.c]
demo:
- tell: A **prefix** goes in front of a **root word** and changes its meaning.
  show: |
    **dis-** and **non-** mean “not.”
    **mis-** means “wrongly.”
    **pre-** means “before.”
    **re-** means “again.”
- tell: Cover the prefix and read the root. Then put the meanings together.
  show: mis + read
  reveal:
    What does “misread” mean?: It means to read wrongly.
- tell: A root that you know can unlock a longer word.
  show: company → companion
  reveal:
    What is a companion?: Someone who keeps you company.
assisted:
- id: a1
  type: vocabulary_selection
  ask: What does **preheat** mean?
  right: heat before
  wrong:
    heat again: That would be “reheat.”
    heat wrongly: That meaning needs mis-.
  hints: [Split it into pre + heat., Think of when children go to preschool.]
  why: Pre- means “before,” so you preheat an oven before baking.
- id: a2
  type: text_drag_drop_small
  ask: Add a prefix to make a word that means “not agree.”
  fill: We {*dis}agree about the best pizza.
  wrong:
    pre: This means “before.”
    mis: This means “wrongly.”
  hints: [You need a prefix that means “not.”, It is the one that turns “like” into its opposite.]
  why: To **disagree** is to not agree.
exercises:
- id: e1
  type: clickable_text
  ask: Choose the word with a prefix.
  pick: Please {*refill} the red pitcher.
  hint: Cover the first two letters. Is a real word left?
  why: “Refill” is re + fill.
- id: e2
  type: pairing
  ask: Match each prefix with its meaning.
  pairs: {pre-: before, mis-: wrongly, non-: not, re-: again}
  hint: Think of a word that you know with each one.
  why: Try them in preview, misspell, nonfiction and redo.
- id: e3
  type: vocabulary_selection
  ask: What is a **nonstop** flight?
  right: one with no stops
  wrong:
    one that stops again: That meaning needs re-.
    one with a wrong stop: That meaning needs mis-.
  hint: Split the word after “non.”
  why: Non- means “not,” so the flight does not stop.
- id: e4
  type: text_drag_drop_small
  ask: Add the prefix that fits.
  fill: If you {*mis}spell a word, erase it and try again.
  wrong:
    non: This does not make a word with “spell.”
    pre: Spelling early is no reason to erase.
  hint: You erase when something was done wrongly.
  why: To **misspell** is to spell wrongly.
- id: e5
  type: selection
  ask: What is the root word in **disappeared**?
  right: appear
  wrong:
    pear: This fruit has nothing to do with the meaning.
    disappear: This still has a prefix.
  hint: Take off both the prefix and the ending.
  why: Dis + **appear** + ed makes “disappeared.”
- id: e6
  type: dynamic_selection
  ask: Which word completes the sentence?
  text: We ___ for our tickets a month before the show.
  right: prepaid
  wrong:
    unpaid: This means “not paid.”
    nonpaying: This describes someone who does not pay.
  hint: Notice when the paying was done.
  why: “Prepaid” means paid before.
- id: e7
  type: fill_in_the_blank
  ask: Add a prefix to **honest** to make its opposite.
  fill: Cheating is {=dishonest}.
  hint: It is the same prefix that makes the opposite of “obey.”
  why: Dis + honest means “not honest.”
- id: e8
  type: text_drag_and_sort
  ask: Sort the words by their root.
  groups:
    act: [actor, react, action]
    cover: [uncover, covering]
    port: [portable, import]
  hint: The root may be at the start or the end.
  why: Each family shares one root, with parts added before or after.
- id: e9
  type: vocabulary_selection
  ask: Use the root. What does a **novelist** do?
  right: writes long stories
  wrong:
    makes lists of things: The letters “list” are not the root.
    studies the month of November: Just the first letters are alike.
  hint: Cover -ist, and read what is left.
  why: The root is “novel,” a long story.
- id: e10
  type: selection
  ask: In which word is **mis** a prefix?
  right: misplace
  wrong:
    mister: “Ter” is not a root word.
    missing: The root here is “miss.”
    mistiness: The root here is “mist.”
  hint: Take away “mis.” A root word should be left.
  why: “Misplace” means to place wrongly.
- id: e11
  type: table_with_dropdown
  ask: Choose the prefix for each meaning.
  columns: [Meaning, Prefix]
  choices: [mis-, pre-, non-]
  rows:
    a ___test, taken before the lesson: pre-
    a ___living thing, like a rock: non-
    to ___behave, or act badly: mis-
  hint: Look for “before,” “not” or “wrongly” in each meaning.
  why: The words are pretest, nonliving and misbehave.
- id: e12
  type: vocabulary_selection
  text: The storm was a **hindrance** to the runners. (To *hinder* is to slow down.)
  ask: What is a **hindrance**?
  right: something in the way
  wrong:
    something that gives a push: That would speed them up.
    something far behind: Use the meaning of the root.
  hint: The two words share a root.
  why: A hindrance hinders you, or slows you down.
- id: e13
  type: selection
  ask: Which word shares a root with **sign** and helps you understand it?
  right: signal
  wrong:
    singer: The letters are in a different order.
    sighing: The root here is “sigh.”
  hint: Both the spelling and the meaning should be close.
  why: A **signal** is a sign that gives a message.
- id: e14
  type: selection
  text: The old map **misled** the hikers.
  ask: What happened?
  right: They went the wrong way.
  wrong:
    They left the map behind.: The map did something to them.
    They went the same way again.: Mis- does not mean “again.”
  hint: Split the word into a prefix and the past tense of “lead.”
  why: “Misled” means led wrongly.
