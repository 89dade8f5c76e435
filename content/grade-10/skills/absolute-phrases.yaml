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
      At dusk: “At dusk” is a prepositional phrase that tells when; it has no noun doing an action.
      a stranger: “A stranger to us” renames the rider, so it is an appositive.
      reached the: “Reached” is the sentence’s main verb, and an absolute has no complete verb.
    hints:
      - Look for a phrase with its own noun and action.
      - Try adding “was” inside each phrase. An absolute will turn into a sentence of its own.
    why: '“His horse stumbling with fatigue” is the absolute: it has its own noun, “horse,” and a participle, “stumbling,” but no complete verb.'
  - id: a2
    text: The witness stood, ___.
    type: dynamic_selection
    ask: Which words form an absolute phrase?
    right: her hands trembling
    wrong:
      her hands were trembling: “Were trembling” is a complete verb, so these words make a clause and a comma splice.
      trembling a little: This participial phrase describes the witness, but an absolute needs a noun of its own.
      and her hands trembled: “Trembled” is a complete verb, so this adds a second clause instead of a phrase.
    hints:
      - An absolute brings in a noun of its own, apart from “the witness.”
      - It also has no complete verb, so test whether the words could stand as a sentence.
    why: “Her hands trembling” is an absolute because it pairs a noun with a participle and cannot stand alone.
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
      had died: “The last candle had died” is a whole sentence, so the comma would splice two clauses.
      has died: “Has died” is a complete verb, which turns the opening into a clause.
      was dead: “The last candle was dead” could stand alone, and an absolute cannot.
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
    hint: Read each group as if it ended in a period. Is it a whole statement, or is part of the verb missing?
    why: “Had turned,” “shook” and “were paid” are complete verbs, so those groups are clauses. The absolutes have a noun with only a participle or an adjective.
  - id: e4
    type: selection
    ask: Which sentence contains an absolute phrase?
    right: The gates being locked, we climbed the wall.
    wrong:
      Finding the gates locked, we climbed the wall.: The opening has no subject of its own; “we” do the finding, so it is a participial phrase.
      Since the gates were locked, we climbed the wall.: “Were locked” is a complete verb, so the opening is a subordinate clause.
      We climbed the wall beside the locked gates.: “Beside the locked gates” is a prepositional phrase that only tells where.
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
    why: “A nurse” renames Nell (appositive), “waving a lamp” describes her (participial phrase), and “who had a lamp” is a relative clause. Only the absolute, “her lamp swinging,” has its own noun with a participle.
  - id: e6
    type: fill_in_the_blank
    ask: Choose the form that completes the absolute.
    fill: The duke left the table, his speech {*forgotten|forgetting|forgot|was forgotten} in the uproar.
    wrong:
      forgetting: The speech does not do the forgetting.
      forgot: “His speech forgot” makes a clause in which the speech does the forgetting.
      was forgotten: “His speech was forgotten” is a whole sentence, so it creates a comma splice.
    hint: Does the speech act, or is it acted upon?
    why: The speech is acted upon, so it takes the past participle “forgotten.” Leaving out “was” keeps the words a phrase.
  - id: e7
    type: selection
    ask: Which sentence is punctuated correctly?
    right: Its engine dead, the launch drifted seaward.
    wrong:
      Its engine dead; the launch drifted seaward.: A semicolon needs a clause on each side, and “Its engine dead” has no verb.
      Its engine, dead the launch drifted seaward.: This comma cuts “engine” off from “dead,” the word that describes it.
      Its engine dead. The launch drifted seaward.: “Its engine dead” has no verb, so the period leaves it a fragment.
    hint: Find where the opening phrase ends, and ask whether it could stand as a sentence.
    why: “Its engine dead” is an absolute phrase and cannot stand alone, so a comma attaches it to the main clause.
  - id: e8
    text: The bridge having collapsed, the army marched north to the ford.
    type: selection
    ask: What does the absolute phrase express?
    right: The cause of the main action
    wrong:
      The purpose of the main action: They do not march to make it collapse.
      A result of the main action: The bridge fell before the march, so the march cannot have produced the collapse.
      An exception to the action: An exception leaves something out of a statement, and nothing is left out here.
    hint: Reword the opening as a clause beginning with a conjunction. Which conjunction keeps the sense?
    why: 'The phrase gives the cause: the army marched to the ford because the bridge had collapsed.'
  - id: e9
    type: multi_selection
    ask: Choose the three sentences with absolute phrases.
    right:
      - Weather permitting, we sail at six.
      - He slept, a book open on his chest.
      - Sword in hand, she mounted the stairs.
    wrong:
      Hoping for wind, we raised the sail.: The opening has no subject of its own.
      He slept while the fire burned low.: “While the fire burned low” has a complete verb, so it is a subordinate clause.
    hint: Look for a phrase with its own noun but no complete verb. The participle “being” may be left unstated.
    why: '“Weather permitting,” “a book open on his chest” and “Sword in hand” are absolutes: each has its own noun and no complete verb.'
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
      The concert had ended, the audience rushed for the doors.: “The concert had ended” is a full clause, so the comma makes a splice.
      When it ended, the audience rushed for the doors.: “When it ended” has a complete verb, so it is a clause rather than an absolute.
    hint: Give the participle its own subject.
    why: “The concert” tells what ended without creating a clause.
  - id: e12
    type: markdown_clickable_text
    ask: Choose the sentence in which an attempted absolute is really a comma splice.
    pick: '{The market woke, its shutters banging.} {Porters hurried by, baskets on their heads.} {*A girl sold violets, her fingers were blue with cold.} {The bell having rung, the bidding began.}'
    wrong:
      The market: “Banging” is only a participle, so “its shutters banging” is a true absolute.
      Porters hurried: “Baskets on their heads” has no verb, so it cannot be a spliced clause.
      The bell: “Having rung” is a participle, so the opening is a phrase that a comma can attach.
    hint: Test whether both sides can stand alone.
    why: “Her fingers were blue with cold” is a complete clause, so the comma makes a splice. Dropping “were” would turn it into an absolute.
  - id: e13
    text: The prisoner smiled pleasantly, ___.
    type: dynamic_selection
    ask: Which absolute shows that the prisoner’s calm is a pretense?
    right: his knuckles whitening on the rail
    wrong:
      his hands lying loose in his lap: Loose hands suggest real ease, so they agree with the smile instead of exposing it.
      although his knuckles were white: The meaning fits, but “although” and “were” make this a clause.
      gripping the rail in terror: The meaning fits, but an absolute needs its own noun before the participle.
    hint: You need a noun with no complete verb, and a detail that clashes with the smile.
    why: “His knuckles whitening on the rail” is a noun plus a participle, and the tight grip betrays the fear behind the smile.
  - id: e14
    text: The queen departed. Her questions were unanswered. Her patience was gone.
    type: selection
    ask: Which combination uses two absolutes and keeps the departure as the main clause?
    right: Her questions unanswered and her patience gone, the queen departed.
    wrong:
      The queen departing, her questions were unanswered and her patience gone.: The departure is reduced to a phrase.
      Her questions were unanswered, her patience gone, the queen departed.: “Were unanswered” and “departed” are both complete verbs, so two clauses are spliced.
      Unanswered and out of patience, the queen departed.: These modifiers lack their own nouns.
    hint: Just one complete verb should remain.
    why: “Departed” is the only complete verb, and both details keep their nouns.
