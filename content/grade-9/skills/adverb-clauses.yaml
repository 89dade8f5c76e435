id: g9-adverb-clauses
name: Subordinate the less important idea
strand: language
chapter: Building Sentences
order: 4
standards:
  - L.9-10.1.b
demo:
  - tell: 'The main clause gets the emphasis. An **adverb clause** supplies background: time, cause, condition, or contrast.'
    show: '**Although the city fell**, its library survived.'
  - tell: Swap the clauses and you change the point.
    show: '**Although its library survived**, the city fell.'
    reveal:
      Which version suits an essay about defeat?: This one, since the fall is in the main clause.
  - tell: Choose the exact link. Put a comma after an opening adverb clause, and do not add a second conjunction.
    show: '*whereas* contrasts · *unless* makes an exception · *provided that* sets a condition · *lest* means “for fear that”'
assisted:
  - id: a1
    type: dynamic_selection
    ask: Which word shows the logical relationship?
    text: ___ the poet was blind, his descriptions are intensely visual.
    right: Although
    wrong:
      Because: Blindness would not predict this.
      Unless: No exception is stated.
      Whenever: This is not a repeated event.
    hints:
      - Is the second fact expected?
      - You need a word of concession.
    why: “Although” marks the surprise.
  - id: a2
    type: selection
    ask: Which sentence emphasizes the play’s success?
    right: Though critics sneered, the play ran for years.
    wrong:
      Though the play ran for years, critics sneered.: The sneering is the main clause.
      Critics sneered, and the play ran for years.: The ideas are equal.
      While the play was running, critics sneered.: The run is just background.
    hints:
      - Find each main clause.
      - The key idea must stand alone.
    why: The long run is in the independent clause.
exercises:
  - id: e1
    type: markdown_clickable_text
    ask: Choose the adverb clause.
    pick: '{The caravan}, {which carried salt}, traveled {by night} {*until it reached the wells}.'
    wrong:
      The caravan: This is the subject.
      which: This clause describes a noun.
      by night: This has no verb.
    hint: Find a clause that tells how long.
    why: The “until” clause modifies “traveled.”
  - id: e2
    type: pairing
    ask: Match each clause with its relationship.
    pairs:
      so that no one would hear: Purpose
      provided that you return: Condition
      even though she knew: Concession
      as soon as it ended: Time
    hint: Focus on the opening words.
    why: The conjunctions signal aim, requirement, contrast, and sequence.
  - id: e3
    type: fill_in_the_blank
    ask: Choose the logical conjunction.
    fill: The language will die out {*unless|because|once|provided that} children begin learning it again.
    wrong:
      because: Learning would not kill it.
      once: This makes revival the start of its death.
      provided that: This makes learning a condition of dying.
    hint: Learning is the one way to prevent the loss.
    why: “Unless” introduces the exception.
  - id: e4
    type: dynamic_selection
    ask: Which word shows the logical relationship?
    text: Comedy often ends in a wedding, ___ tragedy often ends in a funeral.
    right: whereas
    wrong:
      so that: One is not the other’s purpose.
      as if: Nothing is imagined.
      in case: No precaution is taken.
    hint: Two facts are set side by side.
    why: “Whereas” marks a balanced contrast.
  - id: e5
    type: text_drag_drop
    ask: Complete the sentence.
    fill: '{*Because} the ink had faded, the archivist used a special lamp {*so that} she could read it.'
    wrong:
      Unless: The fading is a fact.
      even though: Reading is her goal, not an obstacle.
    hint: One clause gives a cause, the other an aim.
    why: “Because” explains and “so that” states purpose.
  - id: e6
    type: selection
    ask: Which sentence is correctly built?
    right: Although he was warned, he sailed.
    wrong:
      Although he was warned, but he sailed.: Two conjunctions leave no main clause.
      Although, he was warned, he sailed.: No comma follows the conjunction.
      Although he was warned; he sailed.: A semicolon cannot follow a dependent clause.
    hint: Count conjunctions and check the mark.
    why: One conjunction and one comma are enough.
  - id: e7
    type: text_drag_and_sort
    ask: Sort by the idea emphasized.
    groups:
      The cost:
        - Though it worked, the cure ruined them.
        - They lost the farm, even if the child recovered.
      The benefit:
        - Though it ruined them, the cure worked.
        - The child recovered, even if they lost the farm.
    hint: Cover the dependent clause.
    why: The main clause carries the emphasis wherever it stands.
  - id: e8
    type: dynamic_selection
    ask: Which word shows the logical relationship?
    text: The conspirators spoke in whispers ___ the guards overhear them.
    right: lest
    wrong:
      unless: This reverses their caution.
      so that: They do not want to be heard.
      whereas: No contrast is drawn.
    hint: They are trying to prevent something.
    why: “Lest” means “for fear that.”
  - id: e9
    type: selection
    ask: Which sentence best opens a paragraph defending a translation?
    right: While it loses the rhyme, this version keeps the wit.
    wrong:
      While it keeps the wit, this version loses the rhyme.: This stresses the loss.
      This version loses the rhyme, and it also keeps the wit.: This gives no priority.
      Because it keeps the wit, this version loses the rhyme.: This explains the fault.
    hint: Concede the weakness in the dependent clause.
    why: The strength belongs in the main clause.
  - id: e10
    type: unscramble_drag_drop
    ask: Build a sentence that begins with the dependent clause.
    tiles: Even though / her books were banned, / students / copied them / by hand.
    hint: The obstacle comes first.
    why: The ban is subordinated, so the copying is emphasized.
  - id: e11
    type: markdown_clickable_text
    ask: Choose the sentence that buries its main event in a dependent clause.
    pick: '{When the market opened, the square filled.} {*A vendor was stacking figs when the volcano destroyed the town.} {Although some escaped, most did not.} {After the ash cooled, looters arrived.}'
    wrong:
      When the: The opening is only background.
      Although: The larger fact is in the main clause.
      After the: The cooling is only a time marker.
    hint: Where is something trivial given the main clause?
    why: The figs get the main clause, while the disaster is subordinated.
  - id: e12
    type: selection
    ask: Which revision makes the meaning unmistakably causal?
    text: Since the king left, the court has been quiet.
    right: The court has been quiet because the king left.
    wrong:
      The court has been quiet since the king left it.: “Since” may still mean time.
      Ever since the king left, the court has been quiet.: This marks time.
      The king left, and the court has been quiet.: This leaves the link unstated.
    hint: “Since” has two senses.
    why: “Because” can signal only cause.
  - id: e13
    type: multi_selection
    ask: Choose the three sentences that contain adverb clauses.
    right:
      - He bowed as though he meant it.
      - Wherever she went, crowds gathered.
      - Stay until the tide turns.
    wrong:
      Despite the heavy rain, they marched.: The opening has no verb.
      After the long feast, everyone slept.: Here “after” is a preposition.
    hint: A clause needs its own subject and verb.
    why: “He meant,” “she went,” and “the tide turns” follow conjunctions.
  - id: e14
    type: selection
    ask: Which version subordinates the two background facts and stresses the discovery?
    text: The well was dry. The farmers dug deeper. They found a buried army.
    right: When the farmers dug deeper because the well was dry, they found a buried army.
    wrong:
      The well was dry, so the farmers dug deeper, and then they found a buried army.: All three clauses are equal.
      Before they found a buried army, the farmers dug deeper because the well was dry.: The discovery is subordinated.
      The well was dry until the farmers, who found a buried army, dug deeper.: The dryness gets the main clause.
    hint: Just one clause should be independent.
    why: “They found a buried army” stands alone at the climax.
