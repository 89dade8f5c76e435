id: g10-colon-dash
name: Choose a colon, semicolon or dash
strand: language
chapter: Punctuation with Purpose
order: 11
standards:
  - L.9-10.2.a
  - L.9-10.2.b
demo:
  - tell: A **colon** points forward from a complete statement. A **semicolon** balances two complete statements. A **dash** interrupts or springs a surprise.
  - tell: Test the left side before using a colon.
    show: |-
      Wrong: Her demands were: bread and peace.
      Right: She made two demands**:** bread and peace.
  - tell: Then test the right side.
    show: He feared one thing ___ ridicule.
    reveal:
      Could a semicolon go here?: No. “Ridicule” is not a clause, so use a colon or, for drama, a dash.
  - tell: An interruption opened by a dash must close with one.
    show: The heirs**—**all nine of them**—**arrived early.
assisted:
  - id: a1
    text: The castle lacked just one ___ a roof.
    type: dynamic_selection
    ask: Which choice fits?
    right: 'thing:'
    wrong:
      thing;: “A roof” is not a clause.
      thing: The explanation needs a mark.
      thing; namely: The words after the semicolon are still not a clause.
    hints:
      - Is the left side complete?
      - Does the right side name what was promised?
    why: A colon introduces the one thing.
  - id: a2
    text: Her three suitors—a poet, a curate, and a ___ all arrived at once.
    type: dynamic_selection
    ask: Which choice fits?
    right: colonel—
    wrong:
      colonel,: A comma cannot close what a dash opens.
      colonel;: This cuts the subject from its verb.
      'colonel:': This cuts the subject from its verb.
    hints:
      - Find where the interruption starts.
      - Its two ends should match.
    why: A second dash closes the interruption.
exercises:
  - id: e1
    type: selection
    ask: Which sentence uses a colon correctly?
    right: 'The recipe needs three things: suet, flour, and patience.'
    wrong:
      'The recipe calls for: suet, flour, and patience.': The colon splits a preposition from its objects.
      'The ingredients are: suet, flour, and patience.': The opening is incomplete.
      'It needs things such as: suet and flour.': “Such as” already introduces the list.
    hint: Stop reading at the colon.
    why: “The recipe needs three things” is a complete statement.
  - id: e2
    type: fill_in_the_blank
    ask: Choose the mark for speech that is suddenly cut off.
    fill: “But, my lord, I only meant {*to—|to:|to;|to,}” The door slammed.
    wrong:
      'to:': This promises something that never comes.
      to;: This needs a following clause.
      to,: This marks a mild pause.
    hint: Which mark is abrupt?
    why: A dash shows broken speech.
  - id: e3
    type: pairing
    ask: Match each sentence with the job of its punctuation.
    pairs:
      'He had one rule: never lend.': Delivers what was announced
      He saved; she spent.: Balances a contrast
      He was—who knew?—a poet.: Encloses an interruption
      He said, “I shall never—”: Shows speech breaking off
    hint: Ask how the parts relate.
    why: Colons announce, semicolons balance, and dashes interrupt.
  - id: e4
    type: text_drag_drop_small
    ask: Place the marks.
    fill: The choice was simple{*:} exile or death. Most chose exile{*;} two, however, refused.
    wrong:
      ',': A comma would blur the first sentence or splice the second.
    hint: Only one gap has a full clause on each side.
    why: A colon introduces the choice; a semicolon joins the contrasting clauses.
  - id: e5
    type: text_drag_and_sort
    ask: Sort by the mark that fits the gap.
    groups:
      Colon:
        - I know the culprit ___ the cook.
        - Bring two things ___ rope and nerve.
      Semicolon:
        - I knocked ___ however, no one came.
        - Days were hot ___ nights, by contrast, were cold.
      No mark:
        - The culprit is ___ the cook.
        - Bring tools such as ___ rope and nails.
    hint: Test both sides for completeness.
    why: Colons follow complete announcements, semicolons join clauses, and incomplete openings take no mark.
  - id: e6
    type: markdown_clickable_text
    ask: Choose the sentence with a punctuation error.
    pick: '{The frost fair had everything: stalls, games, and music.} {The ice—a foot thick—held firm.} {*One attraction outdid the rest; a roasted ox.} {Then came the thaw; the city went back to work.}'
    wrong:
      The frost: A complete clause introduces the list.
      The ice: The dashes are paired.
      Then came: Both clauses are independent.
    hint: Check what follows each semicolon.
    why: “A roasted ox” is not a clause, so it needs a colon or dash.
  - id: e7
    text: 'The village was silent: every man had gone to the mine.'
    type: selection
    ask: What does the colon signal?
    right: The second clause explains the first.
    wrong:
      The second clause contradicts the first.: The facts agree.
      The second clause quotes a speaker.: No one is speaking.
      The second clause begins a list.: Just one fact follows.
    hint: Try replacing the colon with a word.
    why: The colon works like “because.”
  - id: e8
    type: selection
    ask: Which version best springs a comic surprise?
    right: He was loyal to his friends—until lunch.
    wrong:
      He was, until lunch, loyal to his friends.: The twist is buried.
      He was loyal to his friends; until lunch.: A semicolon cannot attach a phrase.
      'He was: loyal to his friends until lunch.': The colon splits the predicate.
    hint: The twist needs a pause and the final position.
    why: The dash lets the compliment stand briefly before undoing it.
  - id: e9
    text: Cold rooms, thin soup, endless ___ these were all she remembered of school.
    type: dynamic_selection
    ask: Which choice fits?
    right: sermons—
    wrong:
      sermons;: The opening list is not a clause.
      sermons: The list collides with “these.”
      sermons, and: This makes “these” another item.
    hint: The list comes before its summary.
    why: A dash joins an opening list to the clause that sums it up.
  - id: e10
    type: selection
    ask: Which sentence encloses the interruption correctly?
    right: The portrait—her only one—was lost in the fire.
    wrong:
      The portrait—her only one was lost—in the fire.: The main verb is trapped inside.
      The portrait—her only one, was lost in the fire.: The marks do not match.
      The portrait; her only one; was lost in the fire.: Semicolons cannot enclose a phrase.
    hint: Remove the enclosed words and read what remains.
    why: “The portrait was lost in the fire” remains complete.
  - id: e11
    type: unscramble_drag_drop
    ask: Build a sentence in which the colon follows a complete statement.
    tiles: 'The miser / had / one / remaining pleasure: / counting.'
    hint: Announce first and deliver last.
    why: The complete clause promises a pleasure, and “counting” names it.
  - id: e12
    type: multi_selection
    ask: Choose the three correctly punctuated sentences.
    right:
      - 'The reason was plain: nobody had asked her.'
      - She could sing; she could not, alas, act.
      - The jury—tired, cold, and cross—voted.
    wrong:
      'The reason was: that nobody had asked her.': The opening is incomplete.
      She could sing; although not act.: The second part is not independent.
    hint: Give each mark its own test.
    why: The colon explains, the semicolon joins clauses, and the dashes enclose a list.
  - id: e13
    text: Three sisters—Charlotte, Emily, and Anne—published novels in 1847.
    type: selection
    ask: Why are dashes better than commas here?
    right: The inserted words already contain commas of their own.
    wrong:
      The inserted words form an independent clause.: They have no verb.
      The inserted words contradict the subject.: They identify it.
      The inserted words are proper nouns.: Names can be set off by commas.
    hint: Try it with commas throughout.
    why: Dashes make the edges of the inner list clear.
  - id: e14
    type: selection
    ask: Which sentence uses both marks correctly?
    right: 'He offered two things: land and a title; she wanted neither.'
    wrong:
      'He offered two things; land and a title: she wanted neither.': The semicolon introduces a list.
      'He offered: two things, land and a title; she wanted neither.': The colon splits verb from object.
      'He offered two things: land; and a title, she wanted neither.': The last clause is spliced on.
    hint: Find the announcement and the clause boundary.
    why: The colon names the offers, and the semicolon begins her response.
