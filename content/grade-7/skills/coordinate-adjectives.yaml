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
      a patient generous, teacher: This comma cuts “generous” off from the noun that it describes.
      a patient, generous, teacher: The last adjective must not be cut off from its noun.
      a, patient generous teacher: A comma never separates “a” from the words that follow it.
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
    why: “Steep and slippery” makes sense, and so does the reverse order. The adjectives are coordinate, so a comma follows **steep**.
exercises:
  - id: e1
    type: selection
    ask: Which phrase needs a comma?
    right: a cruel pointless joke
    wrong:
      a little brown bird: “Brown little bird” sounds wrong, so these words keep a fixed order and take no comma.
      four wooden chairs: You cannot say “four and wooden chairs,” so no comma follows the number.
      a new washing machine: “Washing machine” names one thing, and “new” describes all of it.
    hint: Reverse each pair of describing words.
    why: “Cruel” and “pointless” can trade places or be joined by “and,” so a comma belongs between them.
  - id: e2
    type: fill_in_the_blank
    ask: Choose the correct form.
    fill: She wore a {*blue silk|blue, silk|blue, silk,|blue silk,} scarf.
    wrong:
      blue, silk: “Blue and silk scarf” sounds wrong, so no comma belongs between those words.
      blue, silk,: A comma goes only where “and” could go, and “and” fits in neither place.
      blue silk,: This comma cuts “silk” off from the noun that it describes.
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
    why: “Calm and confident,” “greasy and tasteless” and “honest and loyal” sound natural, so they take commas. In the other phrases, the words keep a fixed order and take none.
  - id: e4
    type: clickable_text
    ask: Choose the word that needs a comma after it.
    pick: Three {*weary} discouraged soccer players boarded the bus.
    wrong:
      Three: “Three and weary” makes no sense, so no comma follows the number.
      discouraged: “Soccer players” names one thing, so no comma comes just before it.
    hint: Test “and” in each gap before “players.”
    why: “Weary and discouraged” makes sense, so these are equal adjectives, and a comma follows **weary**.
  - id: e5
    type: selection
    ask: Why does “a hot apple pie” have no comma?
    right: “Hot” describes the unit “apple pie.”
    wrong:
      Short adjectives do not take commas.: Short adjectives can take commas, as in “a hot, dry day.”
      A comma requires three adjectives.: Two adjectives can need a comma, as in “a cold, wet night.”
      “Hot” and “apple” can be reversed.: Reversing them gives “an apple hot pie,” which makes no sense.
    hint: Try putting “and” between the two words, and then try reversing them.
    why: “Apple pie” names one thing, and “hot” describes all of it. The two words are not equal adjectives, so they take no comma.
  - id: e6
    type: markdown_clickable_text
    ask: Choose the phrase with an incorrect comma.
    pick: On {a damp, chilly morning}, we rowed {*an old, fishing boat} across {the wide, peaceful bay}.
    wrong:
      a damp: “A damp and chilly morning” makes sense, so this comma is correct.
      the wide: “The wide and peaceful bay” makes sense, so this comma is correct.
    hint: Replace each comma with “and.”
    why: “An old and fishing boat” makes no sense, so that comma must go.
  - id: e7
    type: dynamic_selection
    ask: Choose the word that makes the comma correct.
    text: It was a tedious, ___ lecture.
    right: confusing
    wrong:
      history: “History lecture” names one thing, so no comma would come before it.
      science: “A tedious and science lecture” makes no sense, so the comma would be wrong.
      college: This names a kind of lecture rather than an equal quality.
    hint: The word must be able to change places with “tedious.”
    why: “Tedious” and **confusing** can trade places or be joined by “and,” so the comma between them is correct.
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
    why: “Bold, original” and “risky, expensive” are pairs of equal adjectives, so they take commas. No comma follows “many” or comes just before the noun.
  - id: e9
    type: multi_selection
    ask: Choose the three correctly punctuated sentences.
    right:
      - He gave a brief, sincere apology.
      - We sat at a round oak table.
      - The room was dim and stuffy.
    wrong:
      The room was dim, and stuffy.: Two adjectives joined by “and” need no comma.
      We adopted two, playful kittens.: “Two and playful kittens” makes no sense, so no comma follows the number.
    hint: A comma between two adjectives stands in for “and.” Put “and” in place of each comma, and listen.
    why: “Brief, sincere” needs its comma because the adjectives are equal. “Round oak” keeps a fixed order and “dim and stuffy” already has “and,” so they need none.
  - id: e10
    type: clickable_text
    ask: Choose both words that need a comma after them.
    pick: The {*hungry} {*restless} irritable passengers demanded a refund.
    wrong:
      irritable: A comma here would cut “irritable” off from the noun that it describes.
    hint: Find the adjectives, and try “and” after each one.
    why: Commas go between equal adjectives but not before the noun, so it is “hungry, restless, irritable passengers.”
  - id: e11
    type: selection
    ask: Which sentence is punctuated correctly?
    right: They bought a sturdy, reliable pickup truck.
    wrong:
      They bought a sturdy, reliable, pickup truck.: “Reliable and pickup truck” makes no sense, so the second comma is wrong.
      They bought a sturdy reliable, pickup truck.: This comma cuts off “pickup truck” and leaves two equal adjectives with nothing between them.
      They bought a sturdy reliable pickup truck.: “Sturdy and reliable” makes sense, so those words need a mark between them.
    hint: Decide first which words name the thing itself.
    why: “Pickup truck” names the thing, and “sturdy” and “reliable” describe it equally, so the only comma goes between those two.
  - id: e12
    type: selection
    ask: Which phrase describes a coat that is pale in color, without saying anything about its weight?
    right: a light blue coat
    wrong:
      a light, blue coat: The comma makes “light” describe the coat itself.
      a blue, light coat: Here “light” is a separate quality of the coat.
      a light and blue coat: “And” makes two separate qualities.
    hint: Decide which word “light” should modify.
    why: In “a light blue coat,” there is no comma, so “light” tells the shade of blue instead of the coat’s weight.
  - id: e13
    type: selection
    ask: Which sentence is punctuated correctly?
    right: It was an unusually quiet, thoughtful reply.
    wrong:
      It was an unusually, quiet thoughtful reply.: “Unusually” tells how quiet the reply was, so no comma should separate those words.
      It was an unusually, quiet, thoughtful reply.: “Unusually and quiet” makes no sense, so the first comma is wrong.
      It was an unusually quiet thoughtful, reply.: This comma cuts “thoughtful” off from the noun that it describes.
    hint: One of the three describing words is not an adjective.
    why: “Unusually” is an adverb that modifies “quiet,” so the only comma goes between the adjectives “quiet” and “thoughtful.”
  - id: e14
    type: selection
    ask: What does the phrase “her second, successful novel” imply that “her second successful novel” does not?
    right: This is the second novel that she wrote.
    wrong:
      She has had exactly two successes.: That is the meaning without the comma.
      This novel sold less well than her first.: The phrase says nothing about how well her first novel sold.
      She wrote the two novels at one time.: The comma says nothing about timing.
    hint: With the comma, each word describes “novel” separately.
    why: The comma makes the book both her second and successful; without it, only her successes are being counted.
allow: [unseparated]
