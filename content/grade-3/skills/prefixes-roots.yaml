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
    heat wrongly: The prefix for “wrongly” is mis-, and this word starts with pre-.
  hints: [Split it into pre + heat., Think of when children go to preschool.]
  why: Pre- means “before,” so you preheat an oven before baking.
- id: a2
  type: text_drag_drop_small
  ask: Add a prefix to make a word that means “not agree.”
  fill: We {*dis}agree about the best pizza.
  wrong:
    pre: Pre- means “before,” and you need a prefix that means “not.”
    mis: Mis- means “wrongly,” and it does not join with “agree.”
  hints: [You need a prefix that means “not.”, It is the one that turns “like” into its opposite.]
  why: Dis- means “not,” so to **disagree** is to not agree.
exercises:
- id: e1
  type: clickable_text
  ask: Choose the word with a prefix.
  pick: Please {*refill} the red pitcher.
  hint: Cover the first two letters. Is a real word left?
  why: “Refill” is the prefix re- plus the root “fill.” It means to fill again.
- id: e2
  type: pairing
  ask: Match each prefix with its meaning.
  pairs: {pre-: before, mis-: wrongly, non-: not, re-: again}
  hint: Think of a word that you know with each one.
  why: Pre- means before (preview), and mis- means wrongly (misspell). Non- means not (nonfiction), and re- means again (redo).
- id: e3
  type: vocabulary_selection
  ask: What is a **nonstop** flight?
  right: one with no stops
  wrong:
    one that stops again: The prefix for “again” is re-, and this word starts with non-.
    one with a wrong stop: The prefix for “wrong” is mis-, and this word starts with non-.
  hint: Split the word after “non.” What does that prefix mean in “nonfiction”?
  why: Non- means “not,” so the flight does not stop.
- id: e4
  type: text_drag_drop_small
  ask: Add the prefix that fits.
  fill: If you {*mis}spell a word, erase it and try again.
  wrong:
    non: Non- means “not,” and it does not make a word with “spell.”
    pre: Pre- means “before,” and spelling early is no reason to erase.
  hint: You erase when something was done wrongly.
  why: Mis- means “wrongly.” To **misspell** a word is to spell it wrongly, so you erase it.
- id: e5
  type: selection
  ask: What is the root word in **disappeared**?
  right: appear
  wrong:
    pear: This fruit has nothing to do with the meaning.
    disappear: This still has the prefix dis- at the front.
  hint: Take off both the prefix and the ending.
  why: Take off the prefix dis- and the ending -ed, and the root **appear** is left.
- id: e6
  type: dynamic_selection
  ask: Which word completes the sentence?
  text: We ___ for our tickets a month before the show.
  right: prepaid
  wrong:
    unpaid: “Unpaid” means not paid. It does not tell what we did.
    nonpaying: This describes someone who does not pay.
  hint: Notice when the paying was done.
  why: Pre- means “before.” We paid a month before the show, so we **prepaid**.
- id: e7
  type: fill_in_the_blank
  ask: Add a prefix to **honest** to make its opposite.
  fill: Cheating is {=dishonest}.
  hint: It is the same prefix that makes the opposite of “obey.”
  why: The prefix dis- means “not,” so **dishonest** means not honest.
- id: e8
  type: text_drag_and_sort
  ask: Sort the words by their root.
  groups:
    act: [actor, react, action]
    cover: [uncover, covering]
    port: [portable, import]
  hint: The root may be at the start or the end.
  why: Actor, react and action share “act,” and uncover and covering share “cover.” Portable and import share “port,” which means carry.
- id: e9
  type: vocabulary_selection
  ask: Use the root. What does a **novelist** do?
  right: writes long stories
  wrong:
    makes lists of things: The letters “list” are not the root.
    studies the month of November: “November” starts with the same letters, but it is not the root.
  hint: Cover -ist, and read what is left.
  why: The root is “novel,” a long story, so a novelist is a person who writes long stories.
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
  why: A pretest comes before the lesson, and a nonliving thing is not alive. To misbehave is to behave wrongly.
- id: e12
  type: vocabulary_selection
  text: The storm was a **hindrance** to the runners. (To *hinder* is to slow down.)
  ask: What is a **hindrance**?
  right: something in the way
  wrong:
    something that gives a push: A push would speed the runners up, not slow them down.
    something far behind: The word looks a bit like “behind,” but something far behind would not slow anyone down.
  hint: The note tells what “hinder” means. What would do that to a runner?
  why: “Hindrance” comes from “hinder.” Something in the way hinders you, or slows you down.
- id: e13
  type: selection
  ask: Which word shares a root with **sign** and helps you understand it?
  right: signal
  wrong:
    singer: The root of “singer” is “sing,” with the n before the g.
    sighing: The root here is “sigh.”
  hint: Both the spelling and the meaning should be close.
  why: A **signal** is a sign that gives a message.
- id: e14
  type: selection
  text: The old map **misled** the hikers.
  ask: What happened?
  right: They went the wrong way.
  wrong:
    They left the map behind.: The sentence tells what the map did to the hikers, so they had it with them.
    They went the same way again.: Mis- does not mean “again.”
  hint: Split the word into a prefix and the past tense of “lead.”
  why: Mis- means “wrongly,” so the map led the hikers the wrong way.
