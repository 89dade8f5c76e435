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
    widest: This compares three or more.
    more wider: Do not use “more” with -er.
  hints: [Count the things being compared., “Wide” is short and takes an ending.]
  why: Two things are compared, so use **wider**.
- id: a2
  type: dynamic_selection
  ask: Which words complete the sentence?
  text: This is the ___ chair in the whole house.
  right: most comfortable
  wrong:
    comfortablest: This word is too long for -est.
    most comfortablest: Do not use “most” with -est.
  hints: [One chair is compared with all the rest., Is the adjective short or long?]
  why: A long adjective uses **most**.
exercises:
- id: e1
  type: dynamic_selection
  ask: Which word completes the sentence?
  text: January is ___ than May in our town.
  right: colder
  wrong:
    coldest: This compares three or more.
    cold: “Than” needs a comparing form.
  hint: How many months are compared?
  why: Two months are compared, so add -er.
- id: e2
  type: fill_in_the_blank
  ask: Choose the correct form.
  fill: Of all five puppies, Dot is the {*smallest|smaller|most small}.
  wrong:
    smaller: This compares just two.
    most small: A short adjective takes an ending.
  hint: Count the puppies.
  why: Five are compared, so add -est.
- id: e3
  type: text_drag_and_sort
  ask: How does each word compare two things?
  groups:
    Add -er: [long, soft, young]
    Use more: [beautiful, important, carefully]
  hint: Clap the syllables.
  why: Short words add -er. Long words use “more.”
- id: e4
  type: fill_in_the_blank
  ask: Type the correct form of **high**.
  fill: My kite flew {=higher} than the roof.
  hint: The word “than” is a clue.
  why: Add -er to compare two heights.
- id: e5
  type: dynamic_selection
  ask: Which choice completes the sentence?
  text: Your idea is ___ than mine.
  right: better
  wrong:
    gooder: “Good” does not take -er.
    best: This compares three or more.
    more better: The special form needs no “more.”
  hint: “Good” has special forms.
  why: Use **better** to compare two ideas.
- id: e6
  type: text_drag_drop
  ask: Put the words in the gaps.
  fill: A drum is {*louder} than a flute, but the tuba is the {*loudest} of the three.
  wrong:
    more loudly: This describes an action, not a thing.
  hint: Count the instruments in each part.
  why: Use **louder** for two and **loudest** for three.
- id: e7
  type: fill_in_the_blank
  ask: Choose the correct form.
  fill: Please hold the chick {*more gently|gentlest|most gently} than that.
  wrong:
    gentlest: An -est word does not go with “than.”
    most gently: “Most” compares three or more.
  hint: You are comparing two ways of holding.
  why: The adverb “gently” uses **more** to compare two.
- id: e8
  type: selection
  ask: Which sentence is correct?
  right: Rubies are harder than glass.
  wrong:
    Rubies are more harder than glass.: This compares in two ways at once.
    Rubies are hardest than glass.: An -est word does not go with “than.”
  hint: Use just one way of comparing.
  why: “Harder than” compares two things correctly.
- id: e9
  type: dynamic_selection
  ask: Which word completes the sentence?
  text: My cold is ___ today than it was yesterday.
  right: worse
  wrong:
    badder: “Bad” does not take -er here.
    worst: This compares three or more.
    worser: The special form needs no ending.
  hint: Two days are being compared.
  why: The form of “bad” for two is **worse**.
- id: e10
  type: fill_in_the_blank
  ask: Type the correct form of **good**.
  fill: That was the {=best} pancake I have ever eaten!
  hint: One pancake is compared with all the others.
  why: The form of “good” for three or more is **best**.
- id: e11
  type: table_with_dropdown
  ask: Choose the word for each blank.
  columns: [Sentence, Word]
  choices: [more, most]
  rows:
    Chess is ___ difficult than checkers.: more
    It was the ___ exciting day of my life.: most
    Of all the dancers, Ivy spun ___ smoothly.: most
  hint: Are there two, or more than two?
  why: Two games take **more**. All my days and all the dancers take **most**.
- id: e12
  type: text_drag_drop
  ask: Put the adjective and the adverb where they belong.
  fill: Gus is a {*neater} painter than I am. He cleans up {*more neatly}, too.
  wrong:
    neatest: Just two people are compared.
  hint: One gap describes a noun. The other describes an action.
  why: The adjective “neater” describes “painter.” The adverb “more neatly” tells how he cleans.
- id: e13
  type: markdown_clickable_text
  ask: Choose the sentence with a mistake.
  pick: '{Cheetahs run faster than lions.} {*Sloths are the most slowest mammals.} {Blue whales are the largest animals of all.}'
  wrong:
    Cheetahs: “Faster than” is right for two.
    Blue whales: “Largest” is right for all animals.
  hint: Look for a sentence that compares twice.
  why: “Slowest” needs no “most.”
- id: e14
  type: dynamic_selection
  ask: Which choice completes the sentence?
  text: Of the three drivers, Aunt Bea drives ___.
  right: most carefully
  wrong:
    most careful: This describes a noun, not an action.
    more carefuller: This doubles up, and it is not an adverb.
    carefullest: This is not how the adverb compares.
  hint: The missing words tell how she drives.
  why: Use the adverb with **most** to compare three.
