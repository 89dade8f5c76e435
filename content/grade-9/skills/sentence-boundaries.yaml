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
      Timbuktu: “Timbuktu was” gives this a subject and verb, and it stands alone.
      Families: “Families collected” gives this a subject and verb, and it stands alone.
      Thousands: “Thousands survive” is short, but it has a subject and a verb.
    hints:
      - Read each item by itself, as if the others were not there.
      - Watch for a word such as “who” or “which” that makes a clause lean on another.
    why: “Many of which were hidden” is a fragment, because “which” makes the clause depend on the sentence before it.
  - id: a2
    type: dynamic_selection
    ask: Which choice avoids fragments and run-ons?
    text: The actors wore ___ could be recognized from the highest seats.
    right: masks. These
    wrong:
      masks, these: A comma alone cannot join two complete sentences.
      masks these: With no mark, the two sentences run together.
      masks. Which: A clause beginning with this “which” cannot stand alone, so it is a fragment.
    hints:
      - Try each choice, and find the subject of “wore” and of “could be recognized.”
      - Check that each part can stand alone and that the mark between them is strong enough.
    why: “The actors wore masks” and “These could be recognized” are both complete, so a period correctly separates them.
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
    hint: Count the clauses in each item that could stand alone. A sentence needs one, and a comma cannot join two.
    why: “Night fell” is a complete sentence. “The reason being” has no main verb, so it is a fragment, and “The roads closed, nobody left” splices two sentences with a comma.
  - id: e2
    type: markdown_clickable_text
    ask: Choose the comma splice.
    pick: '{When the tide fell, a causeway appeared.} {*The pilgrims hurried across, they had only an hour.} {One, an old man, lagged.} {He arrived wet, but he arrived.}'
    wrong:
      When: “When the tide fell” is dependent, so a comma is the right mark after it.
      One: These commas set off “an old man,” a phrase that renames “One.”
      He arrived: These two clauses are properly joined by a comma and “but.”
    hint: Look for a comma that has a complete sentence on each side and no conjunction.
    why: “The pilgrims hurried across” and “they had only an hour” are both sentences, and a comma alone cannot join them.
  - id: e3
    type: dynamic_selection
    ask: Which choice avoids fragments and run-ons?
    text: The astronomer, having checked her figures against records from three observatories, ___ the eclipse.
    right: predicted
    wrong:
      predicting: “Predicting” cannot be a main verb on its own, so the sentence is still a fragment.
      who predicted: “Who” starts a dependent clause and leaves “astronomer” without a verb.
      and predicted: “And” needs an earlier main verb to join, and “having checked” is not one.
    hint: Skip the words between the commas, and read what is left with each choice.
    why: “Predicted” gives the subject its main verb. The core of the sentence is “The astronomer predicted the eclipse.”
  - id: e4
    type: clickable_text
    ask: Choose the word that should begin a new sentence.
    pick: The library burned for three days {*nobody} knows how many books were lost.
    hint: Find where the first thought is complete and a new subject with its own verb begins.
    why: A new sentence begins at “nobody.” “The library burned for three days” is complete, and “nobody knows” has its own subject and verb.
  - id: e5
    type: dynamic_selection
    ask: Which choice avoids fragments and run-ons?
    text: The envoy read the ___ he tore it in half.
    right: treaty, and then
    wrong:
      treaty, then: “Then” is an adverb, not a conjunction, so this is a comma splice.
      treaty then: With no mark or conjunction, the two sentences run together.
      treaty, after that: “After that” is only a transition, so a comma is still joining two sentences alone.
    hint: Both halves are complete sentences. Check each choice for a word that is really able to join them.
    why: A comma plus the conjunction “and” can join two complete clauses. “Then” cannot do that job alone.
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
    hint: Look for a main verb in each item. Remember that a command has the understood subject “you.”
    why: “Was” completes “What he wanted was unclear,” and “Consider the evidence” is a command. The other two are fragments because they never reach a main verb.
  - id: e7
    type: selection
    ask: Which revision repairs the error?
    text: She refused the prize. A decision that baffled her publisher.
    right: She refused the prize, a decision that baffled her publisher.
    wrong:
      She refused the prize; a decision that baffled her publisher.: A semicolon needs a full clause after it.
      She refused the prize, this decision baffled her publisher.: Both halves are now full sentences, and a comma alone cannot join them.
      She refused the prize. A decision baffling to her publisher.: “A decision baffling to her publisher” still has no main verb.
    hint: Decide whether the second part of each revision can stand alone, and check that the mark before it agrees.
    why: “A decision that baffled her publisher” is a noun phrase, not a sentence, so a comma attaches it to the clause that it sums up.
  - id: e8
    type: markdown_clickable_text
    ask: Choose the fragment.
    pick: '{The expedition failed.} {That much is certain.} {*Although its leader, who kept a diary until the final week, insisted that rescue was near.} {None came.}'
    wrong:
      The expedition: This is short, but “expedition failed” is a subject and a verb.
      None: “None” is the subject and “came” is the verb, so this is complete.
      That much: “That much” is the subject of “is,” so this can stand alone.
    hint: Length proves nothing. Read each item alone, and ask whether it leaves you waiting for more.
    why: The item beginning “Although” is a fragment. That word makes the whole clause dependent, and no main clause follows.
  - id: e9
    type: fill_in_the_blank
    ask: Choose the word that avoids a splice.
    fill: The harvest was poor, {*yet|however|nevertheless|still} the tax was doubled.
    wrong:
      however: “However” is an adverb, so it would need a semicolon before it.
      nevertheless: “Nevertheless” shows contrast, but it cannot join clauses after only a comma.
      still: “Still” is an adverb here, so the comma is left to join two sentences alone.
    hint: Only a conjunction can join two sentences after a comma. Adverbs can move around in a clause, so try moving each word to the end.
    why: “Yet” is a coordinating conjunction, like “but,” so it can join two complete clauses after a comma.
  - id: e10
    type: multi_selection
    ask: Choose the three correct sentences.
    right:
      - Its engine dead, the ferry drifted.
      - The engine died, so the ferry drifted.
      - The ferry drifted, its engine having died.
    wrong:
      Its engine was dead, the ferry drifted.: With “was,” both halves are full sentences, and a comma alone cannot join them.
      The ferry drifting because its engine died.: “Drifting” is not a complete verb, so this is a fragment.
    hint: Count the complete clauses in each. There must be at least one, and two need more than a comma between them.
    why: “Its engine dead” and “its engine having died” are phrases, so a comma can attach them. In the third correct sentence, “so” joins two clauses.
  - id: e11
    type: dynamic_selection
    ask: Which choice avoids fragments and run-ons?
    text: He wrote ninety plays, most of ___ are lost.
    right: which
    wrong:
      them: “Most of them are lost” is a full sentence, so this makes a comma splice.
      these: “Most of these are lost” could stand alone, so a comma cannot attach it.
      whom: “Whom” refers to people, and plays are things.
    hint: Only a comma joins the halves, so the second must not be able to stand alone. Test it with each word.
    why: “Most of which are lost” is a dependent clause, so a comma is enough to attach it.
  - id: e12
    type: collapsible_selection
    ask: Which version has no boundary errors?
    right: The tomb had been robbed twice. Because the thieves were in a hurry, they missed the inner room, which held the real treasure.
    wrong:
      ? The tomb had been robbed twice. Because the thieves were in a hurry. They missed the inner room, which held the real treasure.
      : “Because the thieves were in a hurry” is left alone as a fragment.
      ? The tomb had been robbed twice, the thieves were in a hurry. They missed the inner room, which held all of the real treasure.
      : The first sentence joins two complete clauses with only a comma.
      ? The tomb had been robbed twice. Because the thieves were in a hurry, they missed the inner room. Which held the real treasure.
      : “Which held the real treasure” is left alone as a fragment.
    hint: Stop at every period and ask whether the sentence is complete. Then check that no comma joins two sentences.
    why: In the correct version, the “because” clause and the “which” clause are both attached to a main clause, “they missed the inner room.”
  - id: e13
    type: selection
    ask: What is wrong with this item?
    text: The belief that comets, which appear without warning, foretell the deaths of kings.
    right: “Belief” has no verb.
    wrong:
      “Comets” has no verb.: '“Comets” does have a verb: they “foretell” the deaths of kings.'
      “Which” has no verb.: “Which” does have a verb, “appear.”
      Two sentences are spliced.: A splice needs two complete sentences, and this does not contain even one.
    hint: List the subjects, and pair each with its verb. Is any left over?
    why: “Belief” has no verb, so this is a fragment. “Appear” and “foretell” both belong to dependent clauses.
  - id: e14
    type: markdown_clickable_text
    ask: Choose the two items that need repair.
    pick: '{Paper traveled west slowly.} {*It reached Baghdad by the late eighth century, there it transformed scholarship.} {Books became cheaper.} {*Allowing even modest households to own a few.} {What followed was a flood of writing.}'
    wrong:
      Paper: “Paper traveled” is a subject and verb, and the sentence stands alone.
      Books: “Books became cheaper” is short but complete.
      What: “What followed” is the subject of “was,” so this is complete.
    hint: Count the complete clauses in each item. Watch for none at all, or for two with only a comma between them.
    why: The Baghdad item joins two sentences with only a comma. The item beginning “Allowing” is a fragment, with no subject or main verb.
