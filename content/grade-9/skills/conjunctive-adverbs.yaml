id: g9-conjunctive-adverbs
name: Use however, therefore and their punctuation
strand: language
chapter: Marks That Connect
order: 11
standards:
  - L.9-10.2.a
demo:
  - tell: '**Conjunctive adverbs** show logic but cannot join clauses alone. Put a semicolon before one and a comma after it.'
    show: The siege failed**; nevertheless,** the king claimed victory.
  - tell: Choose by relationship.
    show: |-
      Contrast: however, nevertheless
      Result: therefore, consequently
      Addition: moreover
      Alternative: otherwise, instead
  - tell: These adverbs can move. Inside a clause they take commas, and the semicolon stays at the boundary.
    show: The siege failed; the king**, however,** claimed victory.
    reveal:
      Why no semicolon before “however”?: “The king” is not a complete clause.
assisted:
  - id: a1
    type: dynamic_selection
    ask: Which choice is punctuated correctly?
    text: The tablet is ___ most of it can be read.
    right: cracked; however,
    wrong:
      cracked, however,: This makes a splice.
      cracked however;: The contrast is attached to the wrong clause.
      cracked, however: A comma cannot join these clauses.
    hints:
      - Both halves are independent.
      - The stronger mark goes between them.
    why: Use a semicolon before “however” and a comma after.
  - id: a2
    type: fill_in_the_blank
    ask: Choose the logical transition.
    fill: The ink contains a modern dye; {*therefore|nevertheless|likewise|otherwise}, the “medieval” map must be a forgery.
    wrong:
      nevertheless: The ideas do not conflict.
      likewise: This is no comparison.
      otherwise: No alternative is offered.
    hints:
      - How does the dye bear on the map?
      - The second clause is a conclusion.
    why: “Therefore” marks an inference.
exercises:
  - id: e1
    type: text_drag_drop_small
    ask: Place the marks.
    fill: The pass was blocked{*;} consequently{*,} the army turned south.
    wrong:
      '?': Nothing is being asked.
    hint: Find the boundary between clauses.
    why: The semicolon precedes the adverb, and the comma follows it.
  - id: e2
    type: pairing
    ask: Match each transition with its job.
    pairs:
      moreover: Adds a point
      accordingly: Gives a result
      meanwhile: Marks the same time
      nonetheless: Overrides an obstacle
    hint: Try each in a sentence.
    why: They signal addition, result, simultaneous action, and concession.
  - id: e3
    type: fill_in_the_blank
    ask: Choose the logical transition.
    fill: The scrolls must be kept dry; {*otherwise|therefore|moreover|similarly}, they will rot.
    wrong:
      therefore: Dryness does not cause rot.
      moreover: Rot is not an added requirement.
      similarly: Nothing is compared.
    hint: The second clause tells what happens if not.
    why: “Otherwise” introduces the alternative.
  - id: e4
    type: dynamic_selection
    ask: Which choice is punctuated correctly?
    text: The youngest ___ refused to flatter her father.
    right: daughter, however,
    wrong:
      daughter; however,: No full clause precedes the semicolon.
      daughter, however;: No full clause follows the semicolon.
      daughter however,: The interrupter needs two commas.
    hint: Count the clauses.
    why: Within one clause, “however” takes a pair of commas.
  - id: e5
    type: text_drag_drop
    ask: Complete the sentences.
    fill: The hero does not kill his rival; {*instead}, he adopts him. The act is merciful; {*moreover}, it is shrewd.
    wrong:
      for example: Neither clause illustrates the one before it.
    hint: One clause replaces, and one adds.
    why: “Instead” gives the substitute, and “moreover” adds a second quality.
  - id: e6
    type: text_drag_and_sort
    ask: Sort the words by how they can join two clauses.
    groups:
      After a comma:
        - but
        - so
        - yet
      After a semicolon, not a comma:
        - thus
        - however
        - furthermore
    hint: Which can move around inside a clause?
    why: Movable adverbs need a semicolon; conjunctions need only a comma.
  - id: e7
    type: markdown_clickable_text
    ask: Choose the sentence with a punctuation error.
    pick: '{Noh actors move slowly; indeed, one step may seem endless.} {The effect, however, is gripping.} {*The masks are rigid, nevertheless, they seem to change.} {A tilt alters the shadows; thus, a smile fades.}'
    wrong:
      Noh: A semicolon properly divides the clauses.
      A tilt: A semicolon properly divides the clauses.
      The effect: This is one clause with an interrupter.
    hint: Look for two clauses held by commas.
    why: “Nevertheless” needs a semicolon before it.
  - id: e8
    type: fill_in_the_blank
    ask: Choose the logical transition.
    fill: She had never seen the sea; {*nevertheless|consequently|furthermore|for instance}, her descriptions of it convinced sailors.
    wrong:
      consequently: Ignorance would not cause accuracy.
      furthermore: The second fact cuts against the first.
      for instance: This is not an example.
    hint: Is the outcome expected?
    why: “Nevertheless” marks success despite an obstacle.
  - id: e9
    type: selection
    ask: Which sentence is correct?
    right: Most fled; the baker, however, stayed.
    wrong:
      Most fled, the baker; however, stayed.: The semicolon splits subject and verb.
      Most fled, the baker, however, stayed.: This is a splice.
      Most fled; the baker; however, stayed.: The second semicolon breaks a clause.
    hint: Locate the clause boundary first.
    why: It falls after “fled”; the adverb merely interrupts.
  - id: e10
    type: unscramble_drag_drop
    ask: Build the sentence.
    tiles: The witness had lied; / therefore, / the judge / ordered / a new trial.
    hint: The cause precedes the transition.
    why: “Therefore” introduces the result of the lie.
  - id: e11
    type: dynamic_selection
    ask: Which choice is punctuated correctly?
    text: ___ hard she tried, she could not forget the tune.
    right: However
    wrong:
      However,: Here the word modifies “hard.”
      However;: No clause precedes the mark.
      Therefore,: This cannot modify “hard.”
    hint: The word here means “no matter how.”
    why: In this sense, “however” takes no comma.
  - id: e12
    type: multi_selection
    ask: Choose the three correct sentences.
    right:
      - It rained; still, we marched.
      - It rained. We marched, nonetheless.
      - It rained, but we marched.
    wrong:
      It rained, nonetheless we marched.: An adverb cannot mend a splice.
      It rained; although, we marched.: “Although” is not a conjunctive adverb.
    hint: Identify each linking word’s class.
    why: Adverbs need a semicolon or period; “but” needs a comma.
  - id: e13
    type: selection
    ask: Which revision keeps the logic?
    text: Although the law was repealed, the custom persisted.
    right: The law was repealed; even so, the custom persisted.
    wrong:
      The law was repealed; hence, the custom persisted.: This makes repeal the cause.
      The custom persisted; likewise, the law was repealed.: This claims a likeness.
      The law was repealed; otherwise, the custom persisted.: This sets up an alternative.
    hint: “Although” concedes.
    why: “Even so” keeps the concession.
  - id: e14
    type: table_with_dropdown
    ask: Choose the mark for each blank.
    columns:
      - Sentence
      - Mark
    choices:
      - Comma
      - Semicolon
    rows:
      The debt ___ therefore, was canceled.: Comma
      The lender died ___ therefore, the debt was canceled.: Semicolon
      The lender died; the debt was canceled ___ therefore.: Comma
    hint: Check whether the blank divides two clauses.
    why: Only the gap after “died” needs a semicolon.
