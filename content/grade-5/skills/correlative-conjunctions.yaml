id: g5-correlative-conjunctions
name: Use either/or and other pairs
strand: language
chapter: Verbs in Time
order: 5
standards: [L.5.1.e]
demo:
  - tell: '**Correlative conjunctions** work in pairs. Each has its own partner.'
    show: |
      **either … or**, **whether … or** (a choice)
      **neither … nor** (not this and not that)
      **both … and**, **not only … but also** (the two together)
  - tell: Pick the pair by its meaning.
    show: Cats do not bark. Rabbits do not bark.
    reveal:
      How can you join them?: '**Neither** cats **nor** rabbits bark. The word “not” is no longer needed.'
  - tell: Put the same kind of words after each partner.
    show: She likes both **skating** and ~~to ski~~ **skiing**.
assisted:
  - id: a1
    type: dynamic_selection
    ask: Which word completes the pair?
    text: You may have either a peach ___ a plum.
    right: or
    wrong:
      nor: “Nor” belongs with “neither.”
      and: “And” belongs with “both.”
    hints:
      - Find the first partner.
      - “Either” offers a choice.
    why: “Either” pairs with **or**.
  - id: a2
    type: clickable_text
    ask: Choose the two words that work as a pair.
    pick: The trail was {*both} steep {*and} muddy.
    hints:
      - Two words describe the trail.
      - Look just before each of them.
    why: “Both … and” joins “steep” with “muddy.”
exercises:
  - id: e1
    type: pairing
    ask: Match the partners.
    pairs:
      neither: nor
      both: and
      not only: but also
      whether: or
    hint: Try each pair with “rain” and “snow.”
    why: The pairs are neither/nor, both/and, not only/but also, and whether/or.
  - id: e2
    type: fill_in_the_blank
    ask: Choose the word that completes the pair.
    fill: Penguins can neither fly {*nor|or|and} breathe underwater.
    wrong:
      or: “Or” goes with “either.”
      and: “And” goes with “both.”
    hint: The partner is also a negative word.
    why: “Neither” pairs with **nor**.
  - id: e3
    type: dynamic_selection
    ask: Which word begins the sentence?
    text: ___ Alma and her father play the drums.
    right: Both
    wrong:
      Either: This needs “or.”
      Neither: This needs “nor.”
    hint: Find the second partner first.
    why: “And” pairs with **both**.
  - id: e4
    type: clickable_text
    ask: Choose the two words that work as a pair.
    pick: Sam and I cannot decide {*whether} to walk {*or} to ride.
    hint: Look just before each of the choices.
    why: “Whether … or” joins the two choices.
  - id: e5
    type: selection
    ask: What does the sentence mean?
    text: Neither Ivy nor Cal has a ticket.
    right: They have no tickets.
    wrong:
      One of them has a ticket.: That would use “either … or.”
      They each have a ticket.: That would use “both … and.”
    hint: This pair is negative.
    why: “Neither … nor” rules out each of them.
  - id: e6
    type: fill_in_the_blank
    ask: Type the missing partner.
    fill: Bats not only eat pests {=but} also pollinate flowers.
    hint: This pair has four words in all.
    why: The pair is “not only … **but** also.”
  - id: e7
    type: text_drag_drop
    ask: Complete the sentence so that it makes sense.
    fill: The desert traveler was weak because he had {*neither} food {*nor} water.
    wrong:
      both: Having the two would not make him weak.
      and: This belongs to a pair meaning he had them.
    hint: Why would he be weak?
    why: He lacked the two things, so use **neither … nor**.
  - id: e8
    type: unscramble_drag_drop
    ask: Build the sentence.
    tiles: The keys are / either / in my coat / or / on the hook.
    hint: Put one partner before each place.
    why: “Either” introduces the first place, and “or” introduces the second.
  - id: e9
    type: markdown_clickable_text
    ask: Choose the sentence with a mismatched pair.
    pick: '{Both teachers and parents came to the fair.} {You could either toss rings or race sacks.} {*Neither the wind or the drizzle stopped us.}'
    wrong:
      Both teachers: “Both” and “and” match.
      You could: “Either” and “or” match.
    hint: Check the second partner each time.
    why: It should say “neither the wind **nor** the drizzle.”
  - id: e10
    type: selection
    ask: Which sentence keeps the meaning?
    text: The attic is not warm. It is not dry.
    right: The attic is neither warm nor dry.
    wrong:
      The attic is either warm or dry.: This says it is one of them.
      The attic is not neither warm nor dry.: This doubles the negative.
    hint: One pair already includes the idea of “not.”
    why: “Neither … nor” replaces both uses of “not.”
  - id: e11
    type: dynamic_selection
    ask: Which word fits?
    text: The game will go on ___ it rains or shines.
    right: whether
    wrong:
      either: This cannot mean “no matter if.”
      neither: This does not pair with “or.”
    hint: You need a word that means “no matter if.”
    why: “Whether … or” shows that the result is the same both ways.
  - id: e12
    type: fill_in_the_blank
    ask: Choose the ending that keeps the pair balanced.
    fill: My job includes both feeding the horses and {*sweeping|to sweep|I sweep} the barn.
    wrong:
      to sweep: This does not match the form of “feeding.”
      I sweep: This starts a whole new sentence.
    hint: Look at the word after “both.”
    why: “Sweeping” matches “feeding.”
  - id: e13
    type: table_with_dropdown
    ask: How many pets does each person get?
    columns: [Sentence, Pets]
    choices: [none, one, two]
    rows:
      Jo gets not only a cat but also a dog.: two
      Al gets either a fish or a frog.: one
      Bo gets neither a rat nor a bird.: none
    hint: Does the pair add, choose or rule out?
    why: “Not only … but also” adds, “either … or” chooses, and “neither … nor” rules out.
  - id: e14
    type: selection
    ask: Which sentence is balanced?
    right: The quilt is not only warm but also beautiful.
    wrong:
      The quilt not only is warm but also beautiful.: A verb follows one partner but not the other.
      Not only the quilt is warm but also beautiful.: A noun follows one partner, and an adjective the other.
    hint: Compare the word right after each partner.
    why: An adjective follows each partner, “warm” and “beautiful.”
