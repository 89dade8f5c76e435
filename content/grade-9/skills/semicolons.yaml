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
      comedy, the: A comma alone makes a splice.
      comedy the: The clauses are fused.
      comedy; The: No capital follows a semicolon here.
    hints:
      - Can both halves stand alone?
      - Then check the capital.
    why: A semicolon joins the clauses, followed by lowercase.
  - id: a2
    type: clickable_text
    ask: Choose the word that a semicolon should follow.
    pick: The emperor collected {*clocks} his subjects had no time to spare.
    hints:
      - Find the second subject.
      - It is “his subjects.”
    why: The first clause ends at “clocks.”
exercises:
  - id: e1
    type: text_drag_drop_small
    ask: Place the marks.
    fill: When the drums stopped{*,} the dancers froze{*;} nobody in the square breathed.
    wrong:
      '?': Nothing is being asked.
    hint: One clause is dependent.
    why: A comma follows the opening clause, and a semicolon joins the independent ones.
  - id: e2
    type: selection
    ask: Which sentence uses a semicolon correctly?
    right: The map was accurate; the coast had moved.
    wrong:
      The map was accurate; although the coast had moved.: The second half is dependent.
      The map being accurate; the coast had moved.: The first half has no full verb.
      The map was accurate; showing every inlet.: The second half is a phrase.
    hint: Replace the mark with a period.
    why: Only one pair makes two sentences.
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
    hint: Look for full clauses on both sides.
    why: A dependent clause or phrase takes a comma.
  - id: e4
    type: dynamic_selection
    ask: Which ending can follow the semicolon?
    text: The translation took thirty years; ___.
    right: the original had taken three
    wrong:
      far longer than the original: This has no verb.
      which nobody had expected at first: This is dependent.
      a lifetime of patient work: This is a noun phrase.
    hint: Which could be a sentence?
    why: “The original had taken three” is independent.
  - id: e5
    type: pairing
    ask: Match the clauses that belong together.
    pairs:
      The well was poisoned;: we drank rainwater.
      The judge was his uncle;: the verdict surprised no one.
      Her first novel sold millions;: her second sold dozens.
    hint: A semicolon implies a close link.
    why: Each second clause gives a result of, or contrast with, its first.
  - id: e6
    type: markdown_clickable_text
    ask: Choose the sentence that misuses a semicolon.
    pick: '{Salt was precious; caravans carried it far.} {*The miners cut it in slabs; each as heavy as a child.} {Camels bore the load; men walked.} {Some never arrived; the desert kept them.}'
    wrong:
      Salt: Both halves can stand alone.
      Camels: Both halves can stand alone.
      Some: Both halves can stand alone.
    hint: Look for a missing verb.
    why: “Each as heavy as a child” is not a clause.
  - id: e7
    type: selection
    ask: Which list is punctuated clearly and correctly?
    right: I thanked Ines, the director; Bao, the designer; and Olu, the lead.
    wrong:
      I thanked Ines; the director, Bao; the designer, and Olu; the lead.: The marks part names from roles.
      I thanked; Ines, the director; Bao, the designer; and Olu, the lead.: No mark belongs after the verb.
      I thanked Ines, the director; Bao, the designer, and Olu, the lead.: The separators are inconsistent.
    hint: There are three people.
    why: Semicolons divide the items, and commas work inside them.
  - id: e8
    type: clickable_text
    ask: Choose the word that a semicolon should follow.
    pick: What the king feared was {*laughter} what he got was silence.
    hint: Each half begins with a noun clause.
    why: The first sentence is complete at “laughter.”
  - id: e9
    type: dynamic_selection
    ask: Which choice punctuates the sentence correctly?
    text: Because the messenger who carried the pardon had stopped to ___ prisoner spent another night in chains.
    right: rest, the
    wrong:
      rest; the: The opening is dependent.
      rest. The: This strands the “because” clause.
      'rest: the': A colon needs a full clause before it.
    hint: Look at the first word.
    why: Even a long dependent clause takes a comma.
  - id: e10
    type: multi_selection
    ask: Choose the three correct sentences.
    right:
      - Listen closely; the tale is short.
      - He had one rule; he broke it daily.
      - To leave was hard; to stay was harder.
    wrong:
      He had one rule; never to lend books.: The second half is a phrase.
      If you listen closely; you will hear it.: The first half is dependent.
    hint: Commands and infinitive subjects can make full clauses.
    why: Three sentences have independent clauses on both sides.
  - id: e11
    type: selection
    ask: Which pair is best suited to a semicolon?
    right: The father built the fortune; the son spent it.
    wrong:
      The father built the fortune; Lisbon is hilly.: The ideas are unrelated.
      The father built the fortune; and also a house.: The second part is not a clause.
      The father built; the fortune that the son spent.: This splits verb from object.
    hint: Consider both grammar and sense.
    why: The balanced clauses form one contrast.
  - id: e12
    type: text_drag_drop_small
    ask: Place the marks.
    fill: The troupe played in Lima, Peru{*;} Quito{*,} Ecuador; and Cali, Colombia.
    wrong:
      .: The list has not ended.
    hint: Separate whole items with the stronger mark.
    why: A semicolon ends the first item, and a comma divides city from country.
  - id: e13
    type: selection
    ask: What does the semicolon invite the reader to infer?
    text: The minister praised the new bridge; he took the ferry home.
    right: He does not trust what he praised.
    wrong:
      He had missed the bridge’s opening.: Nothing says so.
      He praised the ferry as well.: He praises just one thing.
      He spoke after reaching home.: The order suggests otherwise.
    hint: Why set these facts side by side?
    why: The unstated link exposes the gap between words and conduct.
  - id: e14
    type: selection
    ask: Which revision keeps the meaning and is correct?
    text: The villagers stayed, for they had nowhere else to go.
    right: The villagers stayed; they had nowhere else to go.
    wrong:
      The villagers stayed; having nowhere else to go.: A phrase follows the mark.
      The villagers stayed; because they had nowhere to go.: A dependent clause follows.
      The villagers stayed; otherwise, they had nowhere to go.: The reason has become a condition.
    hint: The mark can replace the conjunction.
    why: Two independent clauses remain, with the cause implied.
allow: [Sfax]
