id: g9-semicolons
name: Join clauses with semicolons
strand: language
chapter: Marks That Connect
order: 10
standards:
  - L.9-10.2.a
demo:
  - tell: A **semicolon** joins closely related independent clauses. Each side must be able to stand alone.
    show: The general wanted a battle; his soldiers wanted breakfast.
  - tell: Test both sides. A phrase or dependent clause takes a comma instead.
    show: Although the gate was open; nobody entered.
    reveal:
      Does it pass?: No. The first half cannot stand alone.
  - tell: Semicolons also separate list items that already contain commas.
    show: We stopped in Fez, Morocco; Oran, Algeria; and Sfax, Tunisia.
assisted:
  - id: a1
    type: dynamic_selection
    ask: Which choice punctuates the sentence correctly?
    text: The first act is a ___ second is a nightmare.
    right: comedy; the
    wrong:
      comedy, the: A comma alone cannot join two complete clauses.
      comedy the: With no mark at all, the two sentences run together.
      comedy; The: The sentence continues after a semicolon, so an ordinary word is not capitalized there.
    hints:
      - Check whether each half could stand alone, and ask which mark can join such halves.
      - Then ask whether that mark starts a new sentence or continues the same one.
    why: A semicolon joins the two complete clauses, and “the” stays lowercase because the sentence has not ended.
  - id: a2
    type: clickable_text
    ask: Choose the word that a semicolon should follow.
    pick: The emperor collected {*clocks} his subjects had no time to spare.
    hints:
      - Two sentences are run together here. Find the subject and verb of each.
      - The second verb is “had.” Who had no time to spare?
    why: The semicolon follows “clocks.” “The emperor collected clocks” and “his subjects had no time to spare” can each stand alone.
exercises:
  - id: e1
    type: text_drag_drop_small
    ask: Place the marks.
    fill: When the drums stopped{*,} the dancers froze{*;} nobody in the square breathed.
    wrong:
      '?': The sentence makes statements and asks no question.
    hint: Test each of the three clauses to see whether it could stand alone.
    why: “When the drums stopped” cannot stand alone, so a comma follows it. The other two clauses are independent, so a semicolon joins them.
  - id: e2
    type: selection
    ask: Which sentence uses a semicolon correctly?
    right: The map was accurate; the coast had moved.
    wrong:
      The map was accurate; although the coast had moved.: “Although the coast had moved” cannot stand alone, so it cannot follow a semicolon.
      The map being accurate; the coast had moved.: “The map being accurate” has no complete verb, so it cannot stand alone.
      The map was accurate; showing every inlet.: “Showing every inlet” is a phrase with no subject.
    hint: Replace each semicolon with a period, and check whether you get two complete sentences.
    why: “The map was accurate” and “the coast had moved” can each stand alone, which is what a semicolon requires.
  - id: e3
    type: text_drag_and_sort
    ask: Which mark fills the gap?
    groups:
      Semicolon:
        - She pleaded ___ he refused.
        - Few returned ___ fewer spoke of it.
      Comma:
        - Though she pleaded ___ he refused.
        - Few returned ___ most of them wounded.
    hint: Read the words on each side of the gap alone. Is each side a complete sentence?
    why: A semicolon goes between complete clauses, as in “She pleaded; he refused.” “Though she pleaded” and “most of them wounded” cannot stand alone, so they take a comma.
  - id: e4
    type: dynamic_selection
    ask: Which ending can follow the semicolon?
    text: The translation took thirty years; ___.
    right: the original had taken three
    wrong:
      far longer than the original: This has no subject or verb, so it cannot stand alone.
      which nobody had expected at first: “Which” makes this clause depend on the first one.
      a lifetime of patient work: This is a noun phrase with no verb.
    hint: Read each ending by itself, and ask whether it could be a sentence.
    why: “The original had taken three” has its own subject and verb and can stand alone, so it can follow a semicolon.
  - id: e5
    type: pairing
    ask: Match the clauses that belong together.
    pairs:
      The well was poisoned;: we drank rainwater.
      The judge was his uncle;: the verdict surprised no one.
      Her first novel sold millions;: her second sold dozens.
    hint: A semicolon links closely related ideas. For each opening, look for its result or its opposite.
    why: A poisoned well explains drinking rainwater, an uncle as judge explains the verdict, and millions contrast with dozens.
  - id: e6
    type: markdown_clickable_text
    ask: Choose the sentence that misuses a semicolon.
    pick: '{Salt was precious; caravans carried it far.} {*The miners cut it in slabs; each as heavy as a child.} {Camels bore the load; men walked.} {Some never arrived; the desert kept them.}'
    wrong:
      Salt: “Salt was precious” and “caravans carried it far” are both complete.
      Camels: “Men walked” is short, but it has a subject and a verb.
      Some: “Some never arrived” and “the desert kept them” can each stand alone.
    hint: Look for a subject and a verb on both sides of every semicolon.
    why: “Each as heavy as a child” has no verb, so it cannot follow a semicolon. It needs a comma instead.
  - id: e7
    type: selection
    ask: Which list is punctuated clearly and correctly?
    right: I thanked Ines, the director; Bao, the designer; and Olu, the lead.
    wrong:
      I thanked Ines; the director, Bao; the designer, and Olu; the lead.: The semicolons cut each name off from its role and pair it with the wrong one.
      I thanked; Ines, the director; Bao, the designer; and Olu, the lead.: A semicolon should not separate “thanked” from the people who were thanked.
      I thanked Ines, the director; Bao, the designer, and Olu, the lead.: One person is followed by a semicolon and the next by a comma, so the last two blur together.
    hint: There are three people, each with a role. Check which mark joins a name to its role and which separates the people.
    why: Commas attach each role to its name, so semicolons are needed between the three people, after “director” and “designer.”
  - id: e8
    type: clickable_text
    ask: Choose the word that a semicolon should follow.
    pick: What the king feared was {*laughter} what he got was silence.
    hint: Two sentences with the same pattern are run together. Find where the pattern starts again.
    why: The semicolon follows “laughter.” “What the king feared was laughter” and “what he got was silence” are both complete.
  - id: e9
    type: dynamic_selection
    ask: Which choice punctuates the sentence correctly?
    text: Because the messenger who carried the pardon had stopped to ___ prisoner spent another night in chains.
    right: rest, the
    wrong:
      rest; the: A semicolon needs a complete sentence before it, and the “because” clause cannot stand alone.
      rest. The: A period leaves the “because” clause stranded as a fragment.
      'rest: the': A colon needs a complete clause before it, and this opening is dependent.
    hint: Look at the first word of the sentence. Could the opening clause stand alone, long as it is?
    why: A comma follows “rest.” “Because” makes the opening clause dependent, however long it is.
  - id: e10
    type: multi_selection
    ask: Choose the three correct sentences.
    right:
      - Listen closely; the tale is short.
      - He had one rule; he broke it daily.
      - To leave was hard; to stay was harder.
    wrong:
      He had one rule; never to lend books.: “Never to lend books” is a phrase, so it cannot follow a semicolon.
      If you listen closely; you will hear it.: “If you listen closely” cannot stand alone, so it cannot come before a semicolon.
    hint: Test both sides of each semicolon. Remember that a command is a sentence and that an infinitive can be a subject.
    why: The sentences beginning “Listen closely,” “He had one rule; he,” and “To leave” each have a complete clause on both sides of the semicolon.
  - id: e11
    type: selection
    ask: Which pair is best suited to a semicolon?
    right: The father built the fortune; the son spent it.
    wrong:
      The father built the fortune; Lisbon is hilly.: Both clauses are complete, but Lisbon’s hills have nothing to do with the fortune.
      The father built the fortune; and also a house.: “And also a house” is not a clause, so it cannot follow a semicolon.
      The father built; the fortune that the son spent.: The semicolon cuts the verb “built” off from its object.
    hint: Check that both sides can stand alone, and then that they are closely related.
    why: “The father built the fortune; the son spent it” joins two complete clauses that form a single contrast.
  - id: e12
    type: text_drag_drop_small
    ask: Place the marks.
    fill: The troupe played in Lima, Peru{*;} Quito{*,} Ecuador; and Cali, Colombia.
    wrong:
      .: A period would end the sentence in the middle of the list.
    hint: Use the end of the list as a model. Does each gap fall inside one place name or between two places?
    why: A semicolon after “Peru” separates one place from the next, and a comma after “Quito” joins the city to its country.
  - id: e13
    type: selection
    ask: What does the semicolon invite the reader to infer?
    text: The minister praised the new bridge; he took the ferry home.
    right: He does not trust what he praised.
    wrong:
      He had missed the bridge’s opening.: Nothing says that he missed the opening, and that would not explain the ferry.
      He praised the ferry as well.: He only rides the ferry; he says nothing about it.
      He spoke after reaching home.: The clauses put the speech first and the trip home second.
    hint: A semicolon says that two facts are connected. Why might someone who praised a bridge take a ferry?
    why: Setting the praise beside the ferry ride suggests that he does not trust the bridge. The semicolon lets readers make that link themselves.
  - id: e14
    type: selection
    ask: Which revision keeps the meaning and is correct?
    text: The villagers stayed, for they had nowhere else to go.
    right: The villagers stayed; they had nowhere else to go.
    wrong:
      The villagers stayed; having nowhere else to go.: “Having nowhere else to go” is a phrase, so it cannot follow a semicolon.
      The villagers stayed; because they had nowhere to go.: “Because” makes the second clause dependent, so it cannot follow a semicolon.
      The villagers stayed; otherwise, they had nowhere to go.: “Otherwise” means “if not,” so the second clause no longer simply gives their reason.
    hint: Check that each side of the semicolon can stand alone and that the second still tells why they stayed.
    why: In “The villagers stayed; they had nowhere else to go,” the semicolon replaces “for.” Both clauses are complete, and the second still gives the reason.
allow: [Sfax]
