id: g3-comparing
name: Compare with adjectives and adverbs
strand: language
chapter: Parts of Speech
order: 6
standards: [L.3.1.g]
demo:
- tell: Add **-er** to compare two. Add **-est** to compare three or more.
  show: A horse is **taller** than a goat. A giraffe is the **tallest** animal.
- tell: Long adjectives and most -ly adverbs use **more** and **most** instead. Never use both ways at once.
  show: more exciting, most exciting, more gently, most gently
- tell: A few words have special forms.
  show: |
    good or well → better → best
    bad → worse → worst
- tell: Use an adjective for a noun and an adverb for an action.
  show: Ann speaks ___ than Joe.
  reveal:
    Is it “clearest” or “more clearly”?: We are comparing how two people speak, so use **more clearly**.
assisted:
- id: a1
  type: fill_in_the_blank
  ask: Choose the correct form.
  fill: A river is {*wider|widest|more wider} than a creek.
  wrong:
    widest: “Widest” compares three or more, and here there are only two.
    more wider: “More” and -er do the same job, so never use both.
  hints: [Count the things being compared., “Wide” is short and takes an ending.]
  why: A river and a creek are two things, so add -er to make **wider**.
- id: a2
  type: dynamic_selection
  ask: Which words complete the sentence?
  text: This is the ___ chair in the whole house.
  right: most comfortable
  wrong:
    comfortablest: “Comfortable” is too long a word to take -est.
    most comfortablest: “Most” and -est do the same job, so never use both.
  hints: [One chair is compared with all the rest., Is the adjective short or long?]
  why: One chair is compared with all the rest, and the adjective is long, so use **most comfortable**.
exercises:
- id: e1
  type: dynamic_selection
  ask: Which word completes the sentence?
  text: January is ___ than May in our town.
  right: colder
  wrong:
    coldest: “Coldest” compares three or more, and only two months are named.
    cold: Plain “cold” does not compare, so it cannot go before “than.”
  hint: How many months are compared?
  why: January and May are two months, so add -er to make **colder**.
- id: e2
  type: fill_in_the_blank
  ask: Choose the correct form.
  fill: Of all five puppies, Dot is the {*smallest|smaller|most small}.
  wrong:
    smaller: “Smaller” compares just two, but there are five puppies.
    most small: A short adjective like “small” takes an ending instead of “most.”
  hint: Count the puppies. Then decide whether this adjective is short enough for an ending.
  why: Five puppies are compared, and “small” is a short word, so use **smallest**.
- id: e3
  type: text_drag_and_sort
  ask: How does each word compare two things?
  groups:
    Add -er: [long, soft, young]
    Use more: [beautiful, important, carefully]
  hint: Clap the syllables in each word. Is it short enough to take an ending?
  why: 'One-syllable words add -er: longer, softer, younger. Long words use “more”: more beautiful, more important, more carefully.'
- id: e4
  type: fill_in_the_blank
  ask: Type the correct form of **high**.
  fill: My kite flew {=higher} than the roof.
  hint: Count the things being compared. Which ending goes before “than”?
  why: The kite and the roof are two things, so add -er to make **higher**.
- id: e5
  type: dynamic_selection
  ask: Which choice completes the sentence?
  text: Your idea is ___ than mine.
  right: better
  wrong:
    gooder: “Good” does not take -er. It changes to a different word.
    best: “Best” compares three or more, and there are only two ideas.
    more better: The special form of “good” already compares, so “more” is not needed.
  hint: “Good” has special forms. Which one compares just two ideas?
  why: The forms are good, better and best. Two ideas are compared, so use **better**.
- id: e6
  type: text_drag_drop
  ask: Put the words in the gaps.
  fill: A drum is {*louder} than a flute, but the tuba is the {*loudest} of the three.
  wrong:
    more loudly: “More loudly” tells how an action is done, but these gaps describe instruments.
  hint: Count the instruments in each part.
  why: The drum and the flute are two, so use **louder**. The tuba is compared in a group of three, so use **loudest**.
- id: e7
  type: fill_in_the_blank
  ask: Choose the correct form.
  fill: Please hold the chick {*more gently|gentlest|most gently} than that.
  wrong:
    gentlest: An -est word does not go with “than.”
    most gently: “Most” compares three or more, and there are only two ways here.
  hint: You are comparing two ways of holding.
  why: Two ways of holding are compared, and “gently” is an -ly adverb, so use **more gently**.
- id: e8
  type: selection
  ask: Which sentence is correct?
  right: Rubies are harder than glass.
  wrong:
    Rubies are more harder than glass.: This uses both “more” and -er, and only one is needed.
    Rubies are hardest than glass.: An -est word does not go with “than.”
  hint: Two things are compared. Look for the sentence that shows this in just one way.
  why: Rubies and glass are two things, so “harder” is right. It needs no “more.”
- id: e9
  type: dynamic_selection
  ask: Which word completes the sentence?
  text: My cold is ___ today than it was yesterday.
  right: worse
  wrong:
    badder: “Bad” does not take -er. It changes to a different word.
    worst: “Worst” compares three or more, and there are only two days.
    worser: The special form of “bad” already compares, so it needs no -er.
  hint: “Bad” has special forms. Which one compares just two days?
  why: The forms are bad, worse and worst. Today and yesterday are two days, so use **worse**.
- id: e10
  type: fill_in_the_blank
  ask: Type the correct form of **good**.
  fill: That was the {=best} pancake I have ever eaten!
  hint: One pancake is compared with all the others.
  why: The forms are good, better and best. One pancake is compared with all the others, so use **best**.
- id: e11
  type: table_with_dropdown
  ask: Choose the word for each blank.
  columns: [Sentence, Word]
  choices: [more, most]
  rows:
    Chess is ___ difficult than checkers.: more
    It was the ___ exciting day of my life.: most
    Of all the dancers, Ivy spun ___ smoothly.: most
  hint: In each sentence, count what is being compared. Are there two, or more than two?
  why: Two games take **more**. All my days and all the dancers take **most**.
- id: e12
  type: text_drag_drop
  ask: Put the adjective and the adverb where they belong.
  fill: Gus is a {*neater} painter than I am. He cleans up {*more neatly}, too.
  wrong:
    neatest: “Neatest” compares three or more, but there are just Gus and I.
  hint: One gap describes a noun. The other describes an action.
  why: The adjective “neater” describes “painter.” The adverb “more neatly” tells how he cleans.
- id: e13
  type: markdown_clickable_text
  ask: Choose the sentence with a mistake.
  pick: '{Cheetahs run faster than lions.} {*Sloths are the most slowest mammals.} {Blue whales are the largest animals of all.}'
  wrong:
    Cheetahs: This is right, because “faster” compares two kinds of animal.
    Blue whales: This is right, because “largest” compares one kind with all the rest.
  hint: Look for a sentence that uses two ways of comparing at once.
  why: “Most slowest” is the mistake. “Slowest” already has -est, so it needs no “most.”
- id: e14
  type: dynamic_selection
  ask: Which choice completes the sentence?
  text: Of the three drivers, Aunt Bea drives ___.
  right: most carefully
  wrong:
    most careful: “Careful” describes a person, but this gap tells how she drives.
    more carefuller: This uses both “more” and -er, and it does not compare three.
    carefullest: “Careful” does not take -est, and it cannot tell how she drives.
  hint: The missing words tell how she drives.
  why: The words tell how she drives, so they need an adverb. Three drivers are compared, so use **most carefully**.
