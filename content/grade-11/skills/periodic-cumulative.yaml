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
    They stayed, despite frost, debt and ridicule.: It is complete after two words.
    They stayed, and the frost came, and the debts grew.: It chains complete clauses.
    They stayed on, cold and indebted.: The details trail the clause.
  hints:
  - Find each main clause.
  - Which comes last?
  why: “They stayed” is withheld to the end.
- id: a2
  type: clickable_text
  ask: Choose the verb of the main clause.
  pick: When the whistle blew and the looms stopped, the weavers {*listened}.
  hints:
  - Set aside the “when” clause.
  - It contains two verbs.
  why: “The weavers listened” can stand alone.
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
  hint: Where could each one stop?
  why: Periodic sentences finish their main clause last; cumulative ones add to it.
- id: e2
  type: dynamic_selection
  ask: Choose the cumulative ending.
  right: its wake widening, its lamps growing small.
  wrong:
    and the passengers went below.: That adds a main clause.
    its wake widened behind it.: That makes a splice.
    but nobody on the dock waved.: That adds a main clause.
  text: The ferry pulled away, ___
  hint: Add modifiers only.
  why: Two absolute phrases extend the completed clause.
- id: e3
  type: unscramble_drag_drop
  ask: Build a periodic sentence.
  tiles: Only after / the last witness / had spoken / did the defendant / look up.
  hint: Begin with the delay.
  why: The main action, looking up, comes last.
- id: e4
  type: selection
  ask: The structure creates
  right: comic anticlimax
  wrong:
    solemn grief: The ending is absurd.
    logical proof: Nothing is argued.
    casual afterthought: The ending is carefully prepared.
  text: Past the guards, past the secretaries, past the astonished senator himself, walked a goat.
  hint: Compare buildup and payoff.
  why: A grand delay ends in a goat.
- id: e5
  type: clickable_text
  ask: Choose the main clause’s simple subject.
  pick: Beneath the ledgers that the partners had abandoned lay a {*will}.
  hint: The order is inverted.
  why: The will is what lay there.
- id: e6
  type: selection
  ask: The structure imitates
  right: aimless rambling
  wrong:
    mounting suspense: Nothing is withheld.
    balanced judgment: Nothing is weighed.
    sudden decision: Nothing is decided.
  text: He talked on, about tariffs, about his knees, about a mule he had once admired.
  hint: Could the list continue?
  why: Loose additions mimic his wandering talk.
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
  hint: Try stopping each early.
  why: Only “The dam failed” is complete before its sentence ends.
- id: e8
  type: selection
  ask: Which best saves the verdict for last?
  right: The jury, after six days, voted to acquit.
  wrong:
    The jury voted to acquit after six days.: Time gets the stress.
    After six days, acquittal was the jury’s vote.: The verdict comes midway.
    Voting to acquit, the jury ended six days of talk.: The verdict comes first.
  hint: Check the final words.
  why: “Acquit” takes the position of emphasis.
- id: e9
  type: ordering
  ask: Order this cumulative sentence from wide view to close-up.
  order:
  - She surveyed the valley,
  - a valley with a single farm,
  - the farm with one lit window,
  - the window framing a face.
  hint: Follow the repeated nouns.
  why: Each phrase narrows the one before.
- id: e10
  type: markdown_clickable_text
  ask: Choose the sentence that withholds its point.
  pick: '{The town slept, shuttered and smug.} {*Up the one unguarded road, in borrowed boots, came the army.} {Dogs barked, then thought better of it.}'
  wrong:
    The town: Its main clause opens it.
    Dogs barked: It is complete at once.
  hint: Find the late subject.
  why: “The army” arrives last.
- id: e11
  type: dynamic_selection
  ask: Complete the periodic sentence.
  right: she refused to sell.
  wrong:
    refusing to sell.: There is no main verb.
    while she refused to sell.: That is subordinate.
    and she refused to sell.: “And” leaves the opening stranded.
  text: Although the crop had failed, although the well was dry, ___
  hint: No main clause has appeared yet.
  why: Only an independent clause resolves the delay.
- id: e12
  type: selection
  ask: The additions suggest a speaker who is
  right: losing certainty
  wrong:
    gathering proof: The claims weaken.
    concealing boredom: The speaker is alert.
    reaching a climax: The force declines.
  text: The house was empty, or nearly empty, or at least very quiet.
  hint: Compare the three claims.
  why: Each addition retreats from the last.
- id: e13
  type: selection
  ask: Why might a periodic sentence suit an unpopular proposal?
  right: Readers meet the reasons before they can reject the claim.
  wrong:
    Readers may stop early without loss.: That describes cumulative form.
    The claim seems an unplanned aside.: It seems deliberate.
    The reasons need not be stated.: They fill the opening.
  hint: What comes first?
  why: Delay lets the grounds be heard first.
- id: e14
  type: selection
  ask: What does the brief main clause do?
  right: Deflates the credentials before it
  wrong:
    Explains how he gained his fame: It shows failure.
    Softens the accident with detail: It adds none.
    Summarizes his earlier lectures: It undercuts them.
  text: Having read every book on swimming, having lectured on it in three states, he sank.
  hint: Compare lengths and meanings.
  why: Two words overturn the long buildup.
