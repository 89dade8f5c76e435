id: g10-complex-series
name: Use semicolons in complex sentences
strand: language
chapter: Punctuation with Purpose
order: 10
standards:
  - L.9-10.2.a
demo:
  - tell: When items in a list contain commas, **semicolons** mark the larger divisions.
  - tell: With commas alone, the count is unclear.
    show: We met Ann, the vicar, Sol, the baker, and Di, the vet.
    reveal:
      Three people or six?: The reader cannot be sure.
  - tell: Keep commas inside items and put semicolons between them, including before the last.
    show: We met Ann, the vicar**;** Sol, the baker**;** and Di, the vet.
  - tell: A semicolon also marks the main joint between two independent clauses. It never attaches a dependent one.
    show: If it rains, we read**;** if it clears, we walk.
assisted:
  - id: a1
    type: selection
    ask: Which list is punctuated correctly?
    right: Bath, England; Cork, Ireland; and Ayr, Scotland
    wrong:
      Bath; England, Cork; Ireland, and Ayr; Scotland: The marks are reversed.
      Bath, England; Cork, Ireland, and Ayr, Scotland: One boundary is too weak.
      Bath, England, Cork; Ireland; and Ayr, Scotland: Cork is cut off from its country.
    hints:
      - Find the three items.
      - Each is a city plus a country.
    why: Semicolons separate the city-and-country pairs.
  - id: a2
    text: When the bell rang, the weavers, exhausted, went ___ the night shift, yawning, came in.
    type: dynamic_selection
    ask: Which choice fits?
    right: home;
    wrong:
      home,: This makes a comma splice.
      home: This fuses two clauses.
      home; while,: This leaves a fragment with a stray comma.
    hints:
      - Find the two main subjects.
      - Can each half stand alone?
    why: A semicolon separates the independent clauses.
exercises:
  - id: e1
    type: text_drag_drop_small
    ask: Place the marks.
    fill: The cast includes Iago, an ensign{*;} Cassio{*,} a lieutenant; and Emilia, an attendant.
    wrong:
      ':': Nothing is being introduced at either gap.
    hint: Is each gap inside an item or between items?
    why: A semicolon ends Iago’s item; a comma links Cassio with his description.
  - id: e2
    text: We invited Mr. Oyelaran, our neighbor; his sister; Dr. Voss, the dentist; and the mayor.
    type: selection
    ask: How many people were invited?
    right: Four
    wrong:
      Three: Count the last item too.
      Five: A description is not another guest.
      Six: Two of the phrases only rename people.
    hint: Count the groups divided by semicolons.
    why: The guests are the neighbor, his sister, the dentist and the mayor.
  - id: e3
    type: clickable_text
    ask: Choose the word after which the comma should be a semicolon.
    pick: The letters are dated May 2, 1811; June 9, {*1812}, and July 4, 1813.
    hint: Find where the second date ends.
    why: A semicolon after “1812” separates the last two dates.
  - id: e4
    text: Although the manuscript, stained and torn, was nearly ___ the editor recovered every line.
    type: dynamic_selection
    ask: Which choice fits?
    right: illegible,
    wrong:
      illegible;: The opening clause is dependent.
      'illegible:': The opening is not a complete statement.
      illegible.: This leaves a fragment.
    hint: Notice the first word.
    why: An “although” clause takes a comma, however many commas it contains.
  - id: e5
    type: text_drag_and_sort
    ask: Sort the lists by the mark needed between their items.
    groups:
      Commas are enough:
        - (ink) (paper) (sealing wax)
        - (a long walk) (a hot bath) (an early night)
      Semicolons are needed:
        - (Lima, Peru) (Oslo, Norway) (Rome, Italy)
        - (Jo, a nurse) (Max, a chef) (Li, a judge)
    hint: Look inside the parentheses.
    why: Only items with internal commas need semicolons.
  - id: e6
    text: The inspector questioned three ___ the cook, who lied; the groom, who wept; and the maid, who laughed.
    type: dynamic_selection
    ask: Which choice fits?
    right: 'servants:'
    wrong:
      servants;: A semicolon does not introduce a list.
      servants: The list needs an introducing mark.
      servants; namely;: Neither semicolon belongs.
    hint: Introducing a list differs from dividing it.
    why: A colon introduces the list, and semicolons divide it.
  - id: e7
    type: selection
    ask: Which sentence is punctuated correctly?
    right: The first act drags; the second, however, flies.
    wrong:
      The first act drags, the second; however, flies.: The semicolon splits a subject from its verb.
      The first act drags, the second, however; flies.: The semicolon strands the verb.
      The first act drags; the second; however, flies.: The second semicolon breaks a clause.
    hint: “However” is not always at the joint.
    why: The clauses meet after “drags”; “however” merely interrupts the second.
  - id: e8
    type: markdown_clickable_text
    ask: Choose the sentence that misuses a semicolon.
    pick: '{Some pilgrims rode; others, being poor, walked.} {*Because the road, deep in mud, was slow; they told stories.} {The knight, who went first, spoke of love; the miller did not.} {Night fell; still, they talked.}'
    wrong:
      Some pilgrims: Both sides are independent.
      The knight: Both sides are independent.
      Night fell: “Still” opens a second independent clause.
    hint: Test the words before each semicolon.
    why: A “because” clause cannot stand alone.
  - id: e9
    type: ordering
    ask: Arrange the parts into one sentence.
    order:
      - 'The will named three heirs: Edith,'
      - who got the house; Paul,
      - who got the debts; and
      - the parrot, which got the rest.
    hint: Follow each name with its clause.
    why: The colon opens the list, and each semicolon closes one heir’s item.
  - id: e10
    type: text_drag_drop_small
    ask: Place the marks. The second clause leaves its verb understood.
    fill: In summer, the island has nine hundred residents{*;} in winter{*,} twelve.
    wrong:
      ':': Neither part announces the other.
    hint: Find the main joint first.
    why: The semicolon divides the clauses, and the comma marks the omitted words.
  - id: e11
    type: selection
    ask: Which sentence says that Noemi is the treasurer?
    right: I wrote to Noemi, the treasurer; Karl, a donor; and the press.
    wrong:
      I wrote to Noemi; the treasurer; Karl, a donor; and the press.: The treasurer is a separate item.
      I wrote to Noemi; the treasurer, Karl; a donor; and the press.: Karl is the treasurer.
      I wrote to Noemi; Karl, the treasurer; and the press.: Karl is the treasurer.
    hint: A name and its description share one item.
    why: A comma links “Noemi” with “the treasurer” inside one item.
  - id: e12
    type: multi_selection
    ask: Choose the three correctly punctuated sentences.
    right:
      - If he stays, I go; if he goes, I stay.
      - The tea, though weak, was hot; we drank it.
      - She had, I think, two aims; neither was met.
    wrong:
      The tea was hot; though weak and bitter.: The second part is not a clause.
      She had two aims; to win, and to be seen.: The second part cannot stand alone.
    hint: Test both sides of the semicolon.
    why: Each correct sentence joins two independent clauses.
  - id: e13
    text: The report finds that the wells, once pure, are foul; that the drains, where they exist, are ___ and that the landlords, though warned, have done nothing.
    type: dynamic_selection
    ask: Which choice fits?
    right: blocked;
    wrong:
      blocked,: This does not match the earlier division.
      'blocked:': The last item does not explain the second.
      blocked: The boundary needs a mark.
    hint: Count the “that” clauses.
    why: Three clauses in a series, each containing commas, are divided by semicolons.
  - id: e14
    text: She packed a compass, which was broken; a map, which was old; and a cake.
    type: selection
    ask: Which explanation of the semicolons is correct?
    right: They divide list items, some of which contain commas.
    wrong:
      They join three independent clauses of equal weight.: “A map, which was old” is not independent.
      They are required before nouns that follow “which.”: No such rule exists.
      They are wrong, since the last item has no comma.: One complex item is enough to justify them.
    hint: Can each part stand alone?
    why: When some items contain commas, semicolons divide the whole series.
allow: [Cassio, Oyelaran, Voss]
