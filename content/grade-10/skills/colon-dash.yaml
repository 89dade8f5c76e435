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
      thing;: A semicolon needs a clause on each side, and “a roof” is not one.
      thing: With no mark, “one thing” runs straight into “a roof.”
      thing; namely: The words after the semicolon are still not a clause.
    hints:
      - Is the left side complete?
      - Does the right side name what was promised?
    why: “The castle lacked just one thing” is a complete statement that promises something, so a colon introduces “a roof.”
  - id: a2
    text: Her three suitors—a poet, a curate, and a ___ all arrived at once.
    type: dynamic_selection
    ask: Which choice fits?
    right: colonel—
    wrong:
      colonel,: A comma cannot close what a dash opens.
      colonel;: A semicolon would cut the subject, “suitors,” off from its verb, “arrived.”
      'colonel:': A colon must follow a complete statement, and the verb has not come yet.
    hints:
      - Find where the interruption starts.
      - Its two ends should match.
    why: The list of suitors interrupts the sentence. It opens with a dash, so it must close with one.
exercises:
  - id: e1
    type: selection
    ask: Which sentence uses a colon correctly?
    right: 'The recipe needs three things: suet, flour, and patience.'
    wrong:
      'The recipe calls for: suet, flour, and patience.': The colon splits a preposition from its objects.
      'The ingredients are: suet, flour, and patience.': “The ingredients are” is not a complete statement, so a colon cannot follow it.
      'It needs things such as: suet and flour.': “Such as” already introduces the list.
    hint: Stop reading at each colon, and ask whether you have read a whole sentence.
    why: A colon must follow a complete statement, and “The recipe needs three things” is one.
  - id: e2
    type: fill_in_the_blank
    ask: Choose the mark for speech that is suddenly cut off.
    fill: “But, my lord, I only meant {*to—|to:|to;|to,}” The door slammed.
    wrong:
      'to:': A colon promises that something will follow, and nothing does.
      to;: A semicolon joins two complete clauses, and this one is never finished.
      to,: A comma marks a mild pause, not a sudden stop.
    hint: The door slams in the middle of a phrase. Which mark can stop a sentence before it is finished?
    why: A dash shows that speech breaks off, here because the door slams before the speaker can finish.
  - id: e3
    type: pairing
    ask: Match each sentence with the job of its punctuation.
    pairs:
      'He had one rule: never lend.': Delivers what was announced
      He saved; she spent.: Balances a contrast
      He was—who knew?—a poet.: Encloses an interruption
      He said, “I shall never—”: Shows speech breaking off
    hint: 'In each sentence, look at what comes after the mark: a promised item, an opposite, an aside or nothing.'
    why: The colon delivers the promised rule, and the semicolon balances saving against spending. Two dashes enclose “who knew?” while a single dash cuts the speech short.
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
    hint: For each gap, ask whether the words before it make a sentence, and then whether the words after it do.
    why: Colons follow complete announcements, semicolons join clauses, and incomplete openings take no mark.
  - id: e6
    type: markdown_clickable_text
    ask: Choose the sentence with a punctuation error.
    pick: '{The frost fair had everything: stalls, games, and music.} {The ice—a foot thick—held firm.} {*One attraction outdid the rest; a roasted ox.} {Then came the thaw; the city went back to work.}'
    wrong:
      The frost: A complete clause introduces the list.
      The ice: A pair of dashes correctly encloses the interruption “a foot thick.”
      Then came: Each side of this semicolon could stand as a sentence, so it is correct.
    hint: Check what follows each semicolon.
    why: “A roasted ox” is not a clause, so it needs a colon or dash.
  - id: e7
    text: 'The village was silent: every man had gone to the mine.'
    type: selection
    ask: What does the colon signal?
    right: The second clause explains the first.
    wrong:
      The second clause contradicts the first.: An empty village would be silent, so the two facts agree.
      The second clause quotes a speaker.: No one is speaking.
      The second clause begins a list.: Just one fact follows.
    hint: Try “but,” “because” and “she said” in place of the colon.
    why: 'The colon works like “because”: the men’s absence explains why the village was silent.'
  - id: e8
    type: selection
    ask: Which version best springs a comic surprise?
    right: He was loyal to his friends—until lunch.
    wrong:
      He was, until lunch, loyal to his friends.: The twist comes before the compliment, so there is nothing left to surprise us.
      He was loyal to his friends; until lunch.: A semicolon cannot attach a phrase.
      'He was: loyal to his friends until lunch.': The colon separates “was” from “loyal” and puts no pause before the twist.
    hint: The twist needs a pause and the final position.
    why: The dash lets the compliment stand briefly before undoing it.
  - id: e9
    text: Cold rooms, thin soup, endless ___ these were all she remembered of school.
    type: dynamic_selection
    ask: Which choice fits?
    right: sermons—
    wrong:
      sermons;: The opening list is not a clause.
      sermons: With no mark, “sermons” runs into “these,” and the reader cannot see where the list ends.
      sermons, and: This makes “these” another item.
    hint: The list comes first, and “these” sums it up. Which mark can break off a list that is not a sentence?
    why: A dash joins an opening list to the clause that sums it up.
  - id: e10
    type: selection
    ask: Which sentence encloses the interruption correctly?
    right: The portrait—her only one—was lost in the fire.
    wrong:
      The portrait—her only one was lost—in the fire.: Remove the words between the dashes and you are left with “The portrait in the fire,” which has no verb.
      The portrait—her only one, was lost in the fire.: The interruption opens with a dash but closes with a comma, and the two ends must match.
      The portrait; her only one; was lost in the fire.: Semicolons cannot enclose a phrase.
    hint: Remove the enclosed words and read what remains.
    why: The dashes belong around “her only one,” because “The portrait was lost in the fire” is complete without those words.
  - id: e11
    type: unscramble_drag_drop
    ask: Build a sentence in which the colon follows a complete statement.
    tiles: 'The miser / had / one / remaining pleasure: / counting.'
    hint: Build a whole sentence about the miser first, and save what it promises for after the colon.
    why: The complete clause promises a pleasure, and “counting” names it.
  - id: e12
    type: multi_selection
    ask: Choose the three correctly punctuated sentences.
    right:
      - 'The reason was plain: nobody had asked her.'
      - She could sing; she could not, alas, act.
      - The jury—tired, cold, and cross—voted.
    wrong:
      'The reason was: that nobody had asked her.': “The reason was” is not a complete statement, so a colon cannot follow it.
      She could sing; although not act.: “Although not act” cannot stand alone, so a semicolon cannot attach it.
    hint: A colon needs a complete statement before it, a semicolon needs one on each side, and an interruption needs two dashes.
    why: The colon explains, the semicolon joins clauses, and the dashes enclose a list.
  - id: e13
    text: Three sisters—Charlotte, Emily, and Anne—published novels in 1847.
    type: selection
    ask: Why are dashes better than commas here?
    right: The inserted words already contain commas of their own.
    wrong:
      The inserted words form an independent clause.: The three names have no verb, so they are not a clause.
      The inserted words contradict the subject.: The names tell who the sisters are; they contradict nothing.
      The inserted words are proper nouns.: Names can be set off by commas.
    hint: Replace the dashes with commas, and see whether you can still tell who is being counted.
    why: The list of names already has commas, so more commas would blur it. Dashes show clearly where it starts and ends.
  - id: e14
    type: selection
    ask: Which sentence uses both marks correctly?
    right: 'He offered two things: land and a title; she wanted neither.'
    wrong:
      'He offered two things; land and a title: she wanted neither.': A semicolon cannot introduce “land and a title,” which is not a clause.
      'He offered: two things, land and a title; she wanted neither.': The colon separates “offered” from its object, “two things.”
      'He offered two things: land; and a title, she wanted neither.': The semicolon splits a pair, and only a comma attaches the full clause “she wanted neither.”
    hint: Find where the two things are announced, and then where a new clause begins.
    why: The colon names the offers, and the semicolon begins her response.
