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
      Bath; England, Cork; Ireland, and Ayr; Scotland: 'The marks are reversed: semicolons split each city from its own country.'
      Bath, England; Cork, Ireland, and Ayr, Scotland: Only a comma follows “Ireland,” so the break between the last two items is lost.
      Bath, England, Cork; Ireland; and Ayr, Scotland: Cork is cut off from its country.
    hints:
      - Find the three items.
      - Each is a city plus a country. The mark between items must be stronger than the mark inside one.
    why: Each item, such as “Bath, England,” has a comma inside it, so semicolons go between the items.
  - id: a2
    text: When the bell rang, the weavers, exhausted, went ___ the night shift, yawning, came in.
    type: dynamic_selection
    ask: Which choice fits?
    right: home;
    wrong:
      home,: Both halves could stand as sentences, so a comma alone makes a splice.
      home: With no mark, the weavers’ clause runs straight into the night shift’s.
      home; while,: This leaves a fragment with a stray comma.
    hints:
      - Find the two main subjects.
      - Can each half stand alone?
    why: 'The weavers went home and the night shift came in: these are two independent clauses, so a semicolon joins them.'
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
      Three: Three is too few; count the group after the last semicolon too.
      Five: A description is not another guest.
      Six: Two of the phrases only rename people.
    hint: Count the groups divided by semicolons.
    why: The guests are the neighbor, his sister, the dentist and the mayor.
  - id: e3
    type: clickable_text
    ask: Choose the word after which the comma should be a semicolon.
    pick: The letters are dated May 2, 1811; June 9, {*1812}, and July 4, 1813.
    hint: Find where the second date ends.
    why: The comma after “1812” should be a semicolon. Each date has a comma inside it, so a stronger mark must separate one date from the next.
  - id: e4
    text: Although the manuscript, stained and torn, was nearly ___ the editor recovered every line.
    type: dynamic_selection
    ask: Which choice fits?
    right: illegible,
    wrong:
      illegible;: A semicolon needs a full sentence before it, and a clause beginning with “Although” is not one.
      'illegible:': The opening is not a complete statement.
      illegible.: A period would leave the “Although” clause standing alone as a fragment.
    hint: Notice the first word, and ask whether the opening could stand alone.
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
    hint: Check whether any single item, inside its parentheses, already contains a comma.
    why: Items such as “Lima, Peru” and “Jo, a nurse” contain commas, so they need semicolons between them. The other lists are clear with commas.
  - id: e6
    text: The inspector questioned three ___ the cook, who lied; the groom, who wept; and the maid, who laughed.
    type: dynamic_selection
    ask: Which choice fits?
    right: 'servants:'
    wrong:
      servants;: A semicolon does not introduce a list.
      servants: With no mark, “three servants” runs straight into “the cook.”
      servants; namely;: Semicolons divide these items, but they cannot introduce the list or set off “namely.”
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
    hint: Find where one complete statement ends and the next begins. “However” is not always at that joint.
    why: The clauses meet after “drags”; “however” merely interrupts the second.
  - id: e8
    type: markdown_clickable_text
    ask: Choose the sentence that misuses a semicolon.
    pick: '{Some pilgrims rode; others, being poor, walked.} {*Because the road, deep in mud, was slow; they told stories.} {The knight, who went first, spoke of love; the miller did not.} {Night fell; still, they talked.}'
    wrong:
      Some pilgrims: “Some pilgrims rode” and “others walked” can each stand alone, so the semicolon is right.
      The knight: “The miller did not” is short, but it is a full clause, so the semicolon is right.
      Night fell: “Still” opens a second independent clause.
    hint: Test the words before each semicolon.
    why: “Because the road, deep in mud, was slow” cannot stand alone, so it needs a comma after it instead of a semicolon.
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
    hint: Find where the summer statement ends and the winter one begins. That break needs the stronger mark.
    why: The semicolon divides the two clauses, and the comma after “winter” stands in for the omitted words “it has.”
  - id: e11
    type: selection
    ask: Which sentence says that Noemi is the treasurer?
    right: I wrote to Noemi, the treasurer; Karl, a donor; and the press.
    wrong:
      I wrote to Noemi; the treasurer; Karl, a donor; and the press.: A semicolon after “Noemi” makes the treasurer a different person.
      I wrote to Noemi; the treasurer, Karl; a donor; and the press.: The comma ties “the treasurer” to Karl, and a semicolon shuts Noemi out.
      I wrote to Noemi; Karl, the treasurer; and the press.: “Karl, the treasurer” is one item, so the title is his.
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
      The tea was hot; though weak and bitter.: “Though weak and bitter” has no subject or verb, so a semicolon cannot attach it.
      She had two aims; to win, and to be seen.: “To win, and to be seen” names the aims but cannot stand alone after a semicolon.
    hint: Test both sides of the semicolon.
    why: In the three correct sentences, the words on each side of the semicolon could stand alone, as “we drank it” and “neither was met” can.
  - id: e13
    text: The report finds that the wells, once pure, are foul; that the drains, where they exist, are ___ and that the landlords, though warned, have done nothing.
    type: dynamic_selection
    ask: Which choice fits?
    right: blocked;
    wrong:
      blocked,: A comma is too weak to end an item that has commas inside it.
      'blocked:': The last item does not explain the second.
      blocked: With no mark, the finding about drains runs into the one about landlords.
    hint: The three “that” clauses form a list. See how the first is divided from the second.
    why: Three clauses in a series, each containing commas, are divided by semicolons.
  - id: e14
    text: She packed a compass, which was broken; a map, which was old; and a cake.
    type: selection
    ask: Which explanation of the semicolons is correct?
    right: They divide list items, some of which contain commas.
    wrong:
      They join three independent clauses of equal weight.: “A map, which was old” is not independent.
      They are required before nouns that follow “which.”: No rule ties semicolons to “which”; look at what these ones separate.
      They are wrong, since the last item has no comma.: One complex item is enough to justify them.
    hint: Ask whether each part could stand alone, and notice what other punctuation it holds.
    why: When some items contain commas, semicolons divide the whole series.
allow: [Cassio, Oyelaran, Voss]
