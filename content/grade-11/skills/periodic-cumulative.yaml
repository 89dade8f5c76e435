id: g11-periodic-cumulative
name: Use periodic and cumulative sentences
strand: language
chapter: Syntax and Style
order: 1
standards:
- L.11-12.3.a
demo:
- tell: A **periodic** sentence withholds its main clause, building suspense.
  show: After nine ballots, with the hall half empty, **she won**.
- tell: A **cumulative** sentence states the main clause and then adds detail.
  show: '**She won**, blinking, hoarse, her speech still unwritten.'
- tell: To tell which is which, find where the grammar first becomes complete.
  show: What he wanted, more than land or office, was sleep.
  reveal:
    Which kind?: 'Periodic: it is incomplete until the last word.'
assisted:
- id: a1
  type: selection
  ask: Which sentence is periodic?
  right: Despite frost, debt and ridicule, they stayed.
  wrong:
    They stayed, despite frost, debt and ridicule.: This is complete after its first two words, so nothing is held back.
    They stayed, and the frost came, and the debts grew.: This chains three complete clauses, and it could stop after the first.
    They stayed on, cold and indebted.: The main clause comes first and the details trail after it, which makes it cumulative.
  hints:
  - Find the main subject and verb in each sentence.
  - A periodic sentence is not complete until its end. Try stopping each one early.
  why: “Despite frost, debt and ridicule, they stayed” is periodic because it holds back its main clause until the end.
- id: a2
  type: clickable_text
  ask: Choose the verb of the main clause.
  pick: When the whistle blew and the looms stopped, the weavers {*listened}.
  hints:
  - Set aside the clause that begins with “When,” since it cannot stand alone.
  - That clause has two verbs and runs up to the comma. Look at what remains.
  why: The main verb is “listened,” because “the weavers listened” can stand alone. “Blew” and “stopped” belong to the dependent “When” clause.
exercises:
- id: e1
  type: text_drag_and_sort
  ask: Is each sentence periodic or cumulative?
  groups:
    Periodic:
    - At dawn, unannounced, came the fleet.
    - If you doubt it, dig.
    Cumulative:
    - The fleet came, gray and silent.
    - We dug, cursing the clay.
  hint: Try ending each sentence at its first comma, and see whether it is already complete.
  why: “The fleet came” and “We dug” are complete before their details are added, so those sentences are cumulative. The other two are periodic, since their main clauses come last.
- id: e2
  type: dynamic_selection
  ask: Choose the cumulative ending.
  right: its wake widening, its lamps growing small.
  wrong:
    and the passengers went below.: This adds a second main clause, making a compound sentence.
    its wake widened behind it.: This could stand alone, so joining it with a comma makes a splice.
    but nobody on the dock waved.: “But” brings in a new main clause instead of adding detail to the first.
  text: The ferry pulled away, ___
  hint: A cumulative ending adds description without starting a new clause. Check each ending for a main verb of its own.
  why: “Its wake widening, its lamps growing small” adds two descriptive phrases to a clause that is already complete, which makes the sentence cumulative.
- id: e3
  type: unscramble_drag_drop
  ask: Build a periodic sentence.
  tiles: Only after / the last witness / had spoken / did the defendant / look up.
  hint: Open with the words that make the reader wait, and save the main action for the end.
  why: “Only after the last witness had spoken did the defendant look up” is periodic because the main action, looking up, comes last.
- id: e4
  type: selection
  ask: The structure creates
  right: comic anticlimax
  wrong:
    solemn grief: Nothing is lost or mourned, and the ending is absurd.
    logical proof: The sentence tells of an event and argues no claim.
    casual afterthought: The whole sentence builds toward the goat, so the ending is no afterthought.
  text: Past the guards, past the secretaries, past the astonished senator himself, walked a goat.
  hint: Ask whom the three “past” phrases lead you to expect, and compare that with what arrives.
  why: The structure creates comic anticlimax. Three phrases build toward someone important, and the delayed subject turns out to be a goat.
- id: e5
  type: clickable_text
  ask: Choose the main clause’s simple subject.
  pick: Beneath the ledgers that the partners had abandoned lay a {*will}.
  hint: The order is inverted. Find the main verb, “lay,” and ask what lay there.
  why: 'The subject is “will”: a will lay beneath the ledgers. “Ledgers” is the object of “beneath,” and “partners” belongs to the “that” clause.'
- id: e6
  type: selection
  ask: The structure imitates
  right: aimless rambling
  wrong:
    mounting suspense: The main clause comes first, so nothing is held back to create suspense.
    balanced judgment: The topics are only listed, and none is weighed against another.
    sudden decision: The sentence drifts on, and nothing is decided.
  text: He talked on, about tariffs, about his knees, about a mule he had once admired.
  hint: Ask what the three topics have to do with each other, and whether the list could keep going.
  why: The structure imitates aimless rambling. Unrelated topics are tacked on one after another, just as they are in his talk.
- id: e7
  type: table_with_dropdown
  ask: Is each sentence periodic or cumulative?
  columns:
  - Sentence
  - Kind
  choices:
  - Cumulative
  - Periodic
  rows:
    That the dam would fail, no one believed.: Periodic
    The dam failed, slowly at first.: Cumulative
    Whoever signed it, and for whatever reason, lied.: Periodic
  hint: Try stopping each sentence at its first comma. Has it made a complete statement yet?
  why: “The dam failed” is complete before its detail is added, so that sentence is cumulative. The other two are periodic, because they need their last words, “believed” and “lied.”
- id: e8
  type: selection
  ask: Which best saves the verdict for last?
  right: The jury, after six days, voted to acquit.
  wrong:
    The jury voted to acquit after six days.: This ends on “six days,” so the time gets the emphasis.
    After six days, acquittal was the jury’s vote.: The verdict comes in the middle, and the sentence trails off with “the jury’s vote.”
    Voting to acquit, the jury ended six days of talk.: This gives away the verdict in its opening words.
  hint: Find the word that gives the verdict, and see where it falls in each sentence.
  why: “The jury, after six days, voted to acquit” ends on the verdict, and the end of a sentence carries the most emphasis.
- id: e9
  type: ordering
  ask: Order this cumulative sentence from wide view to close-up.
  order:
  - She surveyed the valley,
  - a valley with a single farm,
  - the farm with one lit window,
  - the window framing a face.
  hint: Start with the main clause. Each later phrase picks up a noun from the one before it.
  why: 'The main clause comes first, and each phrase then moves closer: from the valley to the farm, the window and the face.'
- id: e10
  type: markdown_clickable_text
  ask: Choose the sentence that withholds its point.
  pick: '{The town slept, shuttered and smug.} {*Up the one unguarded road, in borrowed boots, came the army.} {Dogs barked, then thought better of it.}'
  wrong:
    The town: “The town slept” makes its point at once, and the rest only adds detail.
    Dogs barked: “Dogs barked” is complete after two words, so nothing is withheld.
  hint: Find the main subject and verb of each sentence, and see how long you must wait for them.
  why: “Up the one unguarded road, in borrowed boots, came the army” withholds its point, since the subject arrives only in the last words.
- id: e11
  type: dynamic_selection
  ask: Complete the periodic sentence.
  right: she refused to sell.
  wrong:
    refusing to sell.: “Refusing” is not a main verb, so the sentence is still a fragment.
    while she refused to sell.: “While” adds a third dependent clause, leaving no main clause.
    and she refused to sell.: “And” should join equal parts, but there is no earlier main clause for it to join.
  text: Although the crop had failed, although the well was dry, ___
  hint: Both “although” clauses are dependent. Test which ending gives the sentence a main clause.
  why: “She refused to sell” is an independent clause, so it supplies the main statement that the two “although” clauses have delayed.
- id: e12
  type: selection
  ask: The additions suggest a speaker who is
  right: losing certainty
  wrong:
    gathering proof: Proof would strengthen the first claim, but each addition weakens it.
    concealing boredom: The speaker keeps correcting the description, which shows attention and not boredom.
    reaching a climax: A climax builds in force, but these claims grow weaker.
  text: The house was empty, or nearly empty, or at least very quiet.
  hint: Compare “empty,” “nearly empty” and “very quiet.” Does each claim say more than the last, or less?
  why: The speaker is losing certainty. Each addition backs away from the claim before it, from “empty” to merely “very quiet.”
- id: e13
  type: selection
  ask: Why might a periodic sentence suit an unpopular proposal?
  right: Readers meet the reasons before they can reject the claim.
  wrong:
    Readers may stop early without loss.: That describes a cumulative sentence; a periodic one is incomplete until its end.
    The claim seems an unplanned aside.: A periodic sentence builds toward its claim, which makes it seem deliberate.
    The reasons need not be stated.: The long opening of such a sentence has to be filled, and it does not excuse a writer from giving reasons.
  hint: Recall what a periodic sentence puts first and what it saves for last. How would that affect a doubtful reader?
  why: A periodic sentence delays its main claim, so readers meet the reasons before they have a chance to reject it.
- id: e14
  type: selection
  ask: What does the brief main clause do?
  right: Deflates the credentials before it
  wrong:
    Explains how he gained his fame: “He sank” reports a failure and says nothing about fame.
    Softens the accident with detail: The clause gives no detail at all, and its bluntness makes the accident more abrupt.
    Summarizes his earlier lectures: His lectures were about swimming, so sinking is no summary of them.
  text: Having read every book on swimming, having lectured on it in three states, he sank.
  hint: Ask what the long opening leads you to expect of him, and compare that with “he sank.”
  why: The two words “he sank” deflate the credentials before them, showing that all his reading and lecturing were useless in the water.
