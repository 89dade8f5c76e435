id: g10-absolute-phrases
name: Use absolute phrases
strand: language
chapter: Sentence Architecture
order: 2
standards:
  - L.9-10.1.b
demo:
  - tell: An **absolute phrase** has its own noun, usually followed by a participle, but no complete verb. It adds a close-up or a circumstance to a whole clause.
  - tell: Start with two sentences.
    show: The ship limped into port. Its sails were hanging in strips.
  - tell: Remove the helping verb and attach what remains with a comma.
    show: The ship limped into port, **its sails hanging in strips**.
    reveal:
      What if “were” stayed?: The result would be a comma splice.
  - tell: Test by restoring *was* or *were*. Some absolutes omit the participle too.
    show: '**Hat in hand**, he waited. (His hat was in his hand.)'
assisted:
  - id: a1
    type: clickable_text
    ask: Choose the absolute phrase.
    pick: '{At dusk} the rider, {a stranger to us}, {reached the inn}, {*his horse stumbling with fatigue}.'
    wrong:
      At dusk: This is a prepositional phrase.
      a stranger: This renames the rider.
      reached the: This is the main predicate.
    hints:
      - Look for a phrase with its own noun and action.
      - Try adding “was.”
    why: “His horse” has its own participle, “stumbling.”
  - id: a2
    text: The witness stood, ___.
    type: dynamic_selection
    ask: Which words form an absolute phrase?
    right: her hands trembling
    wrong:
      her hands were trembling: This is a complete clause.
      trembling a little: This has no noun of its own.
      and her hands trembled: This is a coordinated clause.
    hints:
      - You need a noun.
      - You must not have a complete verb.
    why: “Her hands trembling” is a noun plus a participle.
exercises:
  - id: e1
    type: clickable_text
    ask: Choose the word to delete so that the second part becomes an absolute phrase.
    pick: The abbey stood empty, its windows {*were} shattered by frost.
    hint: Find the word that makes the second part a sentence.
    why: Without “were,” the words “its windows shattered by frost” form an absolute.
  - id: e2
    type: fill_in_the_blank
    ask: Choose the form that makes an absolute phrase.
    fill: The last candle {*having died|had died|has died|was dead}, we finished the story in darkness.
    wrong:
      had died: This makes a clause and a splice.
      has died: This is a complete verb.
      was dead: This makes a complete clause.
    hint: The opening must be unable to stand alone.
    why: “Having died” is a participle, so the opening stays a phrase.
  - id: e3
    type: text_drag_and_sort
    ask: Sort the word groups.
    groups:
      Absolute phrase:
        - the tide having turned
        - her voice unsteady
        - all debts paid
      Complete clause:
        - the tide had turned
        - her voice shook
        - all debts were paid
    hint: Which can stand alone as statements?
    why: Clauses have complete verbs; absolutes do not.
  - id: e4
    type: selection
    ask: Which sentence contains an absolute phrase?
    right: The gates being locked, we climbed the wall.
    wrong:
      Finding the gates locked, we climbed the wall.: This participial phrase describes “we.”
      Since the gates were locked, we climbed the wall.: This is a subordinate clause.
      We climbed the wall beside the locked gates.: This adds a prepositional phrase.
    hint: Look for an opening with its own subject but no complete verb.
    why: “The gates being locked” is a noun plus a participial phrase.
  - id: e5
    type: pairing
    ask: Match each bold group with its type.
    pairs:
      Nell, **a nurse**, ran in.: Appositive
      Nell, **waving a lamp**, ran in.: Participial phrase
      Nell, **her lamp swinging**, ran in.: Absolute phrase
      Nell, **who had a lamp**, ran in.: Relative clause
    hint: Ask whether the group renames Nell, describes her or has its own noun.
    why: Only “her lamp swinging” has a separate noun with a participle.
  - id: e6
    type: fill_in_the_blank
    ask: Choose the form that completes the absolute.
    fill: The duke left the table, his speech {*forgotten|forgetting|forgot|was forgotten} in the uproar.
    wrong:
      forgetting: The speech does not do the forgetting.
      forgot: This is a simple past verb.
      was forgotten: This creates a comma splice.
    hint: Does the speech act, or is it acted upon?
    why: The past participle gives the needed passive sense.
  - id: e7
    type: selection
    ask: Which sentence is punctuated correctly?
    right: Its engine dead, the launch drifted seaward.
    wrong:
      Its engine dead; the launch drifted seaward.: A semicolon needs a clause on each side.
      Its engine, dead the launch drifted seaward.: The comma splits the phrase.
      Its engine dead. The launch drifted seaward.: The first group is a fragment.
    hint: Find where the phrase ends.
    why: A comma joins an absolute to its clause.
  - id: e8
    text: The bridge having collapsed, the army marched north to the ford.
    type: selection
    ask: What does the absolute phrase express?
    right: The cause of the main action
    wrong:
      The purpose of the main action: They do not march to make it collapse.
      A result of the main action: The collapse comes first.
      An exception to the action: Nothing is excluded.
    hint: Try beginning with a conjunction.
    why: It means “because the bridge had collapsed.”
  - id: e9
    type: multi_selection
    ask: Choose the three sentences with absolute phrases.
    right:
      - Weather permitting, we sail at six.
      - He slept, a book open on his chest.
      - Sword in hand, she mounted the stairs.
    wrong:
      Hoping for wind, we raised the sail.: The opening has no subject of its own.
      He slept while the fire burned low.: This contains a subordinate clause.
    hint: The participle “being” may be left unstated.
    why: “Weather,” “a book” and “sword” each head an absolute.
  - id: e10
    type: unscramble_drag_drop
    ask: Build a sentence that begins with an absolute phrase.
    tiles: Their / provisions / exhausted, / the explorers / turned back.
    hint: Decide what ran out and who acted.
    why: “Their provisions exhausted” gives the circumstance for turning back.
  - id: e11
    text: Having ended, the audience rushed for the doors.
    type: selection
    ask: Which revision uses an absolute to repair the dangling modifier?
    right: The concert having ended, the audience rushed for the doors.
    wrong:
      Having ended the concert, the audience rushed for the doors.: Now the audience ends the concert.
      The concert had ended, the audience rushed for the doors.: This is a comma splice.
      When it ended, the audience rushed for the doors.: This uses a clause.
    hint: Give the participle its own subject.
    why: “The concert” tells what ended without creating a clause.
  - id: e12
    type: markdown_clickable_text
    ask: Choose the sentence in which an attempted absolute is really a comma splice.
    pick: '{The market woke, its shutters banging.} {Porters hurried by, baskets on their heads.} {*A girl sold violets, her fingers were blue with cold.} {The bell having rung, the bidding began.}'
    wrong:
      The market: “Banging” is only a participle.
      Porters hurried: The second part has no verb.
      The bell: “Having rung” is a participle.
    hint: Test whether both sides can stand alone.
    why: “Her fingers were blue with cold” is a complete clause.
  - id: e13
    text: The prisoner smiled pleasantly, ___.
    type: dynamic_selection
    ask: Which absolute shows that the prisoner’s calm is a pretense?
    right: his knuckles whitening on the rail
    wrong:
      his hands lying loose in his lap: This suggests real ease.
      although his knuckles were white: This is a clause.
      gripping the rail in terror: This lacks its own noun as subject.
    hint: Check both grammar and meaning.
    why: The absolute supplies a close-up that contradicts the smile.
  - id: e14
    text: The queen departed. Her questions were unanswered. Her patience was gone.
    type: selection
    ask: Which combination uses two absolutes and keeps the departure as the main clause?
    right: Her questions unanswered and her patience gone, the queen departed.
    wrong:
      The queen departing, her questions were unanswered and her patience gone.: The departure is reduced to a phrase.
      Her questions were unanswered, her patience gone, the queen departed.: Two clauses are spliced.
      Unanswered and out of patience, the queen departed.: These modifiers lack their own nouns.
    hint: Just one complete verb should remain.
    why: “Departed” is the only complete verb, and both details keep their nouns.
