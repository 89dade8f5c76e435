id: g9-sentence-boundaries
name: Repair sentence boundaries in a paragraph
strand: language
chapter: Building Sentences
order: 5
standards:
  - L.9-10.1
  - L.9-10.2
demo:
  - tell: Length does not make a sentence. A **fragment** may be long and still lack an independent clause.
    show: The bell, which had hung in the tower since the city was founded.
    reveal:
      What is missing?: A verb for “bell.” “Had hung” belongs to the “which” clause.
  - tell: A **comma splice** joins two sentences with only a comma. A **fused sentence** uses nothing. Pronouns and words like *then* often disguise the break.
    show: The bell cracked, it was never rung again.
  - tell: Repair by separating, coordinating, or subordinating.
    show: |-
      The bell cracked. It was never rung again.
      The bell cracked, and it was never rung again.
      After the bell cracked, it was never rung again.
assisted:
  - id: a1
    type: markdown_clickable_text
    ask: Choose the fragment.
    pick: '{Timbuktu was a center of learning.} {Families there collected manuscripts.} {*Many of which were hidden in chests for generations.} {Thousands survive.}'
    wrong:
      Timbuktu: This has an independent subject and verb.
      Families: This has an independent subject and verb.
      Thousands: This has an independent subject and verb.
    hints:
      - Read each alone.
      - Watch for a relative pronoun.
    why: “Many of which” makes the clause dependent.
  - id: a2
    type: dynamic_selection
    ask: Which choice avoids fragments and run-ons?
    text: The actors wore ___ could be recognized from the highest seats.
    right: masks. These
    wrong:
      masks, these: This is a splice.
      masks these: This fuses two sentences.
      masks. Which: This leaves a fragment.
    hints:
      - Find two subjects.
      - Two complete thoughts need a period or conjunction.
    why: A period separates the independent clauses.
exercises:
  - id: e1
    type: table_with_dropdown
    ask: Diagnose each item.
    columns:
      - Item
      - Diagnosis
    choices:
      - Sentence
      - Fragment
      - Splice
    rows:
      Night fell.: Sentence
      The reason being that the roads were closed.: Fragment
      The roads closed, nobody left.: Splice
    hint: Count independent clauses.
    why: The items have one, none, and two.
  - id: e2
    type: markdown_clickable_text
    ask: Choose the comma splice.
    pick: '{When the tide fell, a causeway appeared.} {*The pilgrims hurried across, they had only an hour.} {One, an old man, lagged.} {He arrived wet, but he arrived.}'
    wrong:
      When: The first clause is dependent.
      One: The commas enclose an appositive.
      He arrived: “But” joins the clauses.
    hint: Test both sides of each comma.
    why: “They had only an hour” is a second sentence.
  - id: e3
    type: dynamic_selection
    ask: Which choice avoids fragments and run-ons?
    text: The astronomer, having checked her figures against records from three observatories, ___ the eclipse.
    right: predicted
    wrong:
      predicting: The subject still lacks a main verb.
      who predicted: This adds another dependent clause.
      and predicted: There is no earlier main verb to join.
    hint: Skip the words between commas.
    why: “The astronomer predicted” is the core.
  - id: e4
    type: clickable_text
    ask: Choose the word that should begin a new sentence.
    pick: The library burned for three days {*nobody} knows how many books were lost.
    hint: Find where the first thought is complete.
    why: “Nobody knows” starts a second independent clause.
  - id: e5
    type: dynamic_selection
    ask: Which choice avoids fragments and run-ons?
    text: The envoy read the ___ he tore it in half.
    right: treaty, and then
    wrong:
      treaty, then: “Then” is not a conjunction.
      treaty then: The clauses are fused.
      treaty, after that: A transition cannot mend a splice.
    hint: “He tore” has its own subject.
    why: A comma plus “and” joins the clauses.
  - id: e6
    type: text_drag_and_sort
    ask: Sort the items.
    groups:
      Complete:
        - What he wanted was unclear.
        - Consider the evidence.
      Fragment:
        - What he wanted more than any crown.
        - Considering all the evidence that we found.
    hint: A command has an understood subject.
    why: The fragments never reach a main verb.
  - id: e7
    type: selection
    ask: Which revision repairs the error?
    text: She refused the prize. A decision that baffled her publisher.
    right: She refused the prize, a decision that baffled her publisher.
    wrong:
      She refused the prize; a decision that baffled her publisher.: A semicolon needs a full clause after it.
      She refused the prize, this decision baffled her publisher.: This is a splice.
      She refused the prize. A decision baffling to her publisher.: The fragment remains.
    hint: The second part is a noun with a modifier.
    why: A comma attaches it as an appositive.
  - id: e8
    type: markdown_clickable_text
    ask: Choose the fragment.
    pick: '{The expedition failed.} {That much is certain.} {*Although its leader, who kept a diary until the final week, insisted that rescue was near.} {None came.}'
    wrong:
      The expedition: Short as it is, it has a subject and verb.
      None: Short as it is, it has a subject and verb.
      That much: “That much” is a subject here.
    hint: Do not trust length.
    why: “Although” makes the whole long clause dependent.
  - id: e9
    type: fill_in_the_blank
    ask: Choose the word that avoids a splice.
    fill: The harvest was poor, {*yet|however|nevertheless|still} the tax was doubled.
    wrong:
      however: This adverb cannot join clauses with just a comma.
      nevertheless: This adverb cannot join clauses with just a comma.
      still: This adverb cannot join clauses with just a comma.
    hint: You need a true conjunction.
    why: “Yet” is a coordinating conjunction.
  - id: e10
    type: multi_selection
    ask: Choose the three correct sentences.
    right:
      - Its engine dead, the ferry drifted.
      - The engine died, so the ferry drifted.
      - The ferry drifted, its engine having died.
    wrong:
      Its engine was dead, the ferry drifted.: Both halves are independent.
      The ferry drifting because its engine died.: There is no main verb.
    hint: A phrase without a full verb may attach by a comma.
    why: Two use absolute phrases, and one uses a conjunction.
  - id: e11
    type: dynamic_selection
    ask: Which choice avoids fragments and run-ons?
    text: He wrote ninety plays, most of ___ are lost.
    right: which
    wrong:
      them: This makes a splice.
      these: This starts an independent clause.
      whom: Plays are not people.
    hint: Only a comma is available.
    why: “Which” makes the second clause dependent.
  - id: e12
    type: collapsible_selection
    ask: Which version has no boundary errors?
    right: The tomb had been robbed twice. Because the thieves were in a hurry, they missed the inner room, which held the real treasure.
    wrong:
      ? The tomb had been robbed twice. Because the thieves were in a hurry. They missed the inner room, which held the real treasure.
      : The “because” clause is stranded.
      ? The tomb had been robbed twice, the thieves were in a hurry. They missed the inner room, which held all of the real treasure.
      : The first sentence is a splice.
      ? The tomb had been robbed twice. Because the thieves were in a hurry, they missed the inner room. Which held the real treasure.
      : The “which” clause is stranded.
    hint: Check each period and comma in turn.
    why: Both dependent clauses attach to “they missed the inner room.”
  - id: e13
    type: selection
    ask: What is wrong with this item?
    text: The belief that comets, which appear without warning, foretell the deaths of kings.
    right: “Belief” has no verb.
    wrong:
      “Comets” has no verb.: It has “foretell.”
      “Which” has no verb.: It has “appear.”
      Two sentences are spliced.: There is not even one.
    hint: Pair each subject with a verb.
    why: Both verbs are in dependent clauses, leaving “belief” stranded.
  - id: e14
    type: markdown_clickable_text
    ask: Choose the two items that need repair.
    pick: '{Paper traveled west slowly.} {*It reached Baghdad by the late eighth century, there it transformed scholarship.} {Books became cheaper.} {*Allowing even modest households to own a few.} {What followed was a flood of writing.}'
    wrong:
      Paper: This is one complete clause.
      Books: This is one complete clause.
      What: A noun clause serves as its subject.
    hint: One has too many clauses and one too few.
    why: The Baghdad sentence is a splice, and “Allowing” opens a fragment.
