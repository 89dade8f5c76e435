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
      cracked, however,: Commas alone cannot join two complete clauses, even with “however” between them.
      cracked however;: This attaches “however” to the first clause, but it is the second that brings the contrast.
      cracked, however: A comma before “however” is too weak to join two complete clauses.
    hints:
      - Check whether the words on each side of “however” could stand alone as sentences.
      - Find where the first thought ends, and ask which mark is strong enough to go there.
    why: Both clauses are complete, so a semicolon goes after “cracked,” and a comma follows “however.”
  - id: a2
    type: fill_in_the_blank
    ask: Choose the logical transition.
    fill: The ink contains a modern dye; {*therefore|nevertheless|likewise|otherwise}, the “medieval” map must be a forgery.
    wrong:
      nevertheless: “Nevertheless” signals a surprise, but forgery is just what a modern dye would suggest.
      likewise: “Likewise” adds a similar case, and no two things are being compared.
      otherwise: “Otherwise” means “if not,” but the ink really does contain the dye.
    hints:
      - What would a modern dye tell you about a map that is supposed to be medieval?
      - The second clause is a conclusion drawn from the first.
    why: “Therefore” introduces a conclusion. The modern dye is the evidence, and forgery is what follows from it.
exercises:
  - id: e1
    type: text_drag_drop_small
    ask: Place the marks.
    fill: The pass was blocked{*;} consequently{*,} the army turned south.
    wrong:
      '?': The sentence makes two statements and asks no question.
    hint: Find where the first complete clause ends. That gap needs the stronger mark.
    why: A semicolon after “blocked” separates the two complete clauses, and a comma follows “consequently.”
  - id: e2
    type: pairing
    ask: Match each transition with its job.
    pairs:
      moreover: Adds a point
      accordingly: Gives a result
      meanwhile: Marks the same time
      nonetheless: Overrides an obstacle
    hint: Begin with “It was raining,” add each transition, and see what kind of clause you want to write next.
    why: “Moreover” means “in addition,” “accordingly” means “as a result,” “meanwhile” means “at the same time,” and “nonetheless” means “in spite of that.”
  - id: e3
    type: fill_in_the_blank
    ask: Choose the logical transition.
    fill: The scrolls must be kept dry; {*otherwise|therefore|moreover|similarly}, they will rot.
    wrong:
      therefore: “Therefore” would make keeping the scrolls dry the cause of their rotting.
      moreover: “Moreover” adds another point, as if the scrolls would rot even when dry.
      similarly: “Similarly” points out a likeness, but staying dry and rotting are not alike.
    hint: 'When would the scrolls rot: if the rule is followed, or if it is broken?'
    why: “Otherwise” means “if not.” If the scrolls are not kept dry, they will rot.
  - id: e4
    type: dynamic_selection
    ask: Which choice is punctuated correctly?
    text: The youngest ___ refused to flatter her father.
    right: daughter, however,
    wrong:
      daughter; however,: A semicolon needs a full clause before it, and “The youngest daughter” has no verb.
      daughter, however;: A semicolon needs a full clause after it, and “refused to flatter her father” has no subject.
      daughter however,: A word that interrupts a clause must be set off on both sides, not just one.
    hint: Take out “however” and count the complete clauses that remain.
    why: This is a single clause, “The youngest daughter refused,” so “however” only interrupts it and takes a comma on each side.
  - id: e5
    type: text_drag_drop
    ask: Complete the sentences.
    fill: The hero does not kill his rival; {*instead}, he adopts him. The act is merciful; {*moreover}, it is shrewd.
    wrong:
      for example: Neither clause illustrates the one before it.
    hint: Compare the clauses in each sentence. Does the second take the place of the first, or add to it?
    why: “Instead” shows that adopting takes the place of killing. “Moreover” adds a second quality, shrewdness, to mercy.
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
    hint: Try moving each word into a clause, as in “We, ___, stayed.” Words that can move are adverbs, which are too weak to join clauses.
    why: “But,” “so,” and “yet” are conjunctions, so they can join clauses after a comma. “Thus,” “however,” and “furthermore” are adverbs, so they need a semicolon.
  - id: e7
    type: markdown_clickable_text
    ask: Choose the sentence with a punctuation error.
    pick: '{Noh actors move slowly; indeed, one step may seem endless.} {The effect, however, is gripping.} {*The masks are rigid, nevertheless, they seem to change.} {A tilt alters the shadows; thus, a smile fades.}'
    wrong:
      Noh: A semicolon correctly separates the two clauses before “indeed.”
      A tilt: A semicolon correctly separates the two clauses before “thus.”
      The effect: This is one clause, so commas are right around the interrupting “however.”
    hint: Count the complete clauses in each sentence. Where there are two, check the mark between them.
    why: “The masks are rigid” and “they seem to change” are both complete, so “nevertheless” needs a semicolon before it.
  - id: e8
    type: fill_in_the_blank
    ask: Choose the logical transition.
    fill: She had never seen the sea; {*nevertheless|consequently|furthermore|for instance}, her descriptions of it convinced sailors.
    wrong:
      consequently: “Consequently” would make never seeing the sea the reason that she described it well.
      furthermore: “Furthermore” adds a point in the same direction, but these two facts pull against each other.
      for instance: Convincing descriptions are not an example of never having seen the sea.
    hint: Would you expect someone who had never seen the sea to convince sailors?
    why: “Nevertheless” means “in spite of that.” Her descriptions were convincing even though she had never seen the sea.
  - id: e9
    type: selection
    ask: Which sentence is correct?
    right: Most fled; the baker, however, stayed.
    wrong:
      Most fled, the baker; however, stayed.: The semicolon separates “the baker” from its verb, “stayed.”
      Most fled, the baker, however, stayed.: Only a comma stands between the two complete clauses, which makes a comma splice.
      Most fled; the baker; however, stayed.: The second semicolon cuts the clause “the baker stayed” in two.
    hint: Ignore “however” for a moment, and find where one clause ends and the next begins.
    why: The semicolon belongs after “fled,” between the two clauses. “However” interrupts the second clause, so it takes a pair of commas.
  - id: e10
    type: unscramble_drag_drop
    ask: Build the sentence.
    tiles: The witness had lied; / therefore, / the judge / ordered / a new trial.
    hint: Decide which event caused the other. The transition goes between the cause and its result.
    why: '“The witness had lied” is the cause and ends with the semicolon. “Therefore” then introduces the result: the judge ordered a new trial.'
  - id: e11
    type: dynamic_selection
    ask: Which choice is punctuated correctly?
    text: ___ hard she tried, she could not forget the tune.
    right: However
    wrong:
      However,: The comma cuts the word off from “hard,” which it modifies.
      However;: A semicolon needs a complete clause before it, and one word is not a clause.
      Therefore,: “Therefore” gives a result and makes no sense with “hard she tried.”
    hint: Read the opening aloud. Is the missing word a transition, or does it work together with “hard”?
    why: “However hard she tried” means “no matter how hard she tried.” Here “however” modifies “hard,” so no mark comes between them.
  - id: e12
    type: multi_selection
    ask: Choose the three correct sentences.
    right:
      - It rained; still, we marched.
      - It rained. We marched, nonetheless.
      - It rained, but we marched.
    wrong:
      It rained, nonetheless we marched.: “Nonetheless” is an adverb, so a comma before it cannot join two complete clauses.
      It rained; although, we marched.: “Although” begins a dependent clause, so it takes neither a semicolon before it nor a comma after it.
    hint: Decide whether each linking word is a conjunction or an adverb, and then check the mark between the clauses.
    why: “Still” and “nonetheless” are adverbs, so their clauses need a semicolon or period between them. “But” is a conjunction and needs only a comma.
  - id: e13
    type: selection
    ask: Which revision keeps the logic?
    text: Although the law was repealed, the custom persisted.
    right: The law was repealed; even so, the custom persisted.
    wrong:
      The law was repealed; hence, the custom persisted.: “Hence” says that the repeal caused the custom to last.
      The custom persisted; likewise, the law was repealed.: “Likewise” says that the two facts are alike, but they pull against each other.
      The law was repealed; otherwise, the custom persisted.: “Otherwise” means “if not” or “apart from that,” so the surprise is lost.
    hint: Say in your own words how “although” relates the two facts, and test each transition against that.
    why: “Even so” means “in spite of that.” Like “although,” it shows that the custom lasted despite the repeal.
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
    hint: For each blank, check whether a complete clause stands on both sides of it.
    why: Only the blank after “The lender died” falls between two complete clauses, so it takes the semicolon. In the other rows, a comma sets off “therefore” within a clause.
