id: g7-coordinate-adjectives
name: Punctuate coordinate adjectives
strand: language
chapter: Clear Sentences
order: 12
standards:
  - L.7.2.a
demo:
  - tell: '**Coordinate adjectives** describe a noun separately and equally. Put a comma between them.'
    show: a **bleak, windy** afternoon
  - tell: 'Use two tests: insert *and*, and reverse the order. Both should sound natural.'
    show: |-
      a bleak **and** windy afternoon
      a **windy, bleak** afternoon
  - tell: Adjectives that build on each other fail the tests and take no comma. Number, size, age, color and material usually stack this way.
    show: '**two old stone** towers'
  - tell: Never put a comma between the last adjective and its noun.
    show: a noisy crowded train station
    reveal:
      Where does the comma go?: It goes only after “noisy.” “Train station” is a single unit.
assisted:
  - id: a1
    type: selection
    ask: Which phrase is punctuated correctly?
    right: a patient, generous teacher
    wrong:
      a patient generous, teacher: No comma belongs before the noun.
      a patient, generous, teacher: The last adjective must not be cut off from its noun.
      a, patient generous teacher: An article takes no comma.
    hints:
      - Try “and” between the adjectives.
      - A comma goes only where “and” could go.
    why: “Patient and generous” sounds natural, so one comma separates them.
  - id: a2
    type: clickable_text
    ask: Choose the word that needs a comma after it.
    pick: We followed a {*steep} slippery trail to the waterfall.
    wrong:
      slippery: A comma here would separate an adjective from its noun.
    hints:
      - Find the two words that describe the trail.
      - See whether they can trade places.
    why: “Steep” and “slippery” are coordinate, so a comma follows **steep**.
exercises:
  - id: e1
    type: selection
    ask: Which phrase needs a comma?
    right: a cruel pointless joke
    wrong:
      a little brown bird: “Brown little bird” sounds wrong.
      four wooden chairs: A number is not coordinate with an adjective.
      a new washing machine: “Washing machine” is a unit.
    hint: Reverse each pair of describing words.
    why: “Pointless, cruel joke” works equally well, so the adjectives are coordinate.
  - id: e2
    type: fill_in_the_blank
    ask: Choose the correct form.
    fill: She wore a {*blue silk|blue, silk|blue, silk,|blue silk,} scarf.
    wrong:
      blue, silk: Color and material stack without a comma.
      blue, silk,: Neither of these commas passes the “and” test.
      blue silk,: No comma belongs before the noun.
    hint: Ask whether you would say “silk blue scarf.”
    why: “Blue” describes the whole “silk scarf,” so there is no comma.
  - id: e3
    type: text_drag_and_sort
    ask: Sort the phrases.
    groups:
      Needs a comma:
        - a calm confident voice
        - a greasy tasteless meal
        - an honest loyal friend
      Needs no comma:
        - a big red barn
        - several young actors
        - an ancient Greek vase
    hint: Try joining each pair with “and.”
    why: Equal qualities take a comma, while number, size, age, color and origin stack in a fixed order.
  - id: e4
    type: clickable_text
    ask: Choose the word that needs a comma after it.
    pick: Three {*weary} discouraged soccer players boarded the bus.
    wrong:
      Three: A number takes no comma.
      discouraged: “Soccer players” is a unit.
    hint: Test “and” in each gap before “players.”
    why: Only “weary and discouraged” passes the test.
  - id: e5
    type: selection
    ask: Why does “a hot apple pie” have no comma?
    right: “Hot” describes the unit “apple pie.”
    wrong:
      Short adjectives do not take commas.: “A hot, dry day” shows that they can.
      A comma requires three adjectives.: Two coordinate adjectives are enough.
      “Hot” and “apple” can be reversed.: “An apple hot pie” does not work.
    hint: Apply both tests to the phrase.
    why: The words are not equal partners, since “apple pie” names one thing.
  - id: e6
    type: markdown_clickable_text
    ask: Choose the phrase with an incorrect comma.
    pick: On {a damp, chilly morning}, we rowed {*an old, fishing boat} across {the wide, peaceful bay}.
    wrong:
      a damp: “Damp and chilly” passes the test.
      the wide: “Wide and peaceful” passes the test.
    hint: Replace each comma with “and.”
    why: “An old and fishing boat” makes no sense, so that comma must go.
  - id: e7
    type: dynamic_selection
    ask: Choose the word that makes the comma correct.
    text: It was a tedious, ___ lecture.
    right: confusing
    wrong:
      history: “History lecture” is a unit.
      science: “Tedious and science” fails the test.
      college: This names a kind of lecture rather than an equal quality.
    hint: The word must be able to change places with “tedious.”
    why: “Confusing, tedious lecture” works too, so the adjectives are coordinate.
  - id: e8
    type: table_with_dropdown
    ask: Decide what belongs in each blank.
    columns:
      - Phrase
      - Mark
    choices:
      - a comma
      - nothing
    rows:
      a bold ___ original plan: a comma
      a bold, original ___ plan: nothing
      many ___ original plans: nothing
      a risky ___ expensive plan: a comma
    hint: Check that there is a true describing adjective on both sides of the blank.
    why: Commas go between equal adjectives, never after a quantity word or before the noun.
  - id: e9
    type: multi_selection
    ask: Choose the three correctly punctuated sentences.
    right:
      - He gave a brief, sincere apology.
      - We sat at a round oak table.
      - The room was dim and stuffy.
    wrong:
      The room was dim, and stuffy.: Two adjectives joined by “and” need no comma.
      We adopted two, playful kittens.: A number takes no comma.
    hint: A comma replaces “and”; it does not accompany it in a pair.
    why: “Brief, sincere” is coordinate, “round oak” stacks, and “dim and stuffy” already has its connector.
  - id: e10
    type: clickable_text
    ask: Choose both words that need a comma after them.
    pick: The {*hungry} {*restless} irritable passengers demanded a refund.
    wrong:
      irritable: This adjective comes directly before the noun.
    hint: Three equal adjectives form a series.
    why: The phrase should read “hungry, restless, irritable passengers.”
  - id: e11
    type: selection
    ask: Which sentence is punctuated correctly?
    right: They bought a sturdy, reliable pickup truck.
    wrong:
      They bought a sturdy, reliable, pickup truck.: “Reliable and pickup” fails the test.
      They bought a sturdy reliable, pickup truck.: The comma is in the wrong gap.
      They bought a sturdy reliable pickup truck.: Two equal adjectives are left unseparated.
    hint: Decide first which words name the thing itself.
    why: “Sturdy” and “reliable” equally describe the unit “pickup truck.”
  - id: e12
    type: selection
    ask: Which phrase describes a coat that is pale in color, without saying anything about its weight?
    right: a light blue coat
    wrong:
      a light, blue coat: The comma makes “light” describe the coat itself.
      a blue, light coat: Here “light” is a separate quality of the coat.
      a light and blue coat: “And” makes two separate qualities.
    hint: Decide which word “light” should modify.
    why: Without a comma, “light” modifies “blue.”
  - id: e13
    type: selection
    ask: Which sentence is punctuated correctly?
    right: It was an unusually quiet, thoughtful reply.
    wrong:
      It was an unusually, quiet thoughtful reply.: An adverb is not coordinate with its adjective.
      It was an unusually, quiet, thoughtful reply.: “Unusually and quiet” fails the test.
      It was an unusually quiet thoughtful, reply.: No comma belongs before the noun.
    hint: One of the three describing words is not an adjective.
    why: “Unusually” modifies “quiet,” and only the two adjectives are separated.
  - id: e14
    type: selection
    ask: What does the phrase “her second, successful novel” imply that “her second successful novel” does not?
    right: This is the second novel that she wrote.
    wrong:
      She has had exactly two successes.: That is the meaning without the comma.
      This novel sold less well than her first.: The phrase does not suggest that.
      She wrote the two novels at one time.: The comma says nothing about timing.
    hint: With the comma, each word describes “novel” separately.
    why: The comma makes the book both her second and successful; without it, only her successes are being counted.
allow: [unseparated]
