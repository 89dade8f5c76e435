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
      Because: “Because” would make his blindness the cause of the visual detail, which is the opposite of what we expect.
      Unless: “Unless” sets up an exception, but his blindness is simply a fact.
      Whenever: “Whenever” suggests that he was blind only from time to time.
    hints:
      - Would you expect a blind poet’s descriptions to be intensely visual?
      - Look for a word that admits one fact and prepares you for a surprise.
    why: '“Although” fits because the second fact is true in spite of the first: we would not expect such visual writing from a blind poet.'
  - id: a2
    type: selection
    ask: Which sentence emphasizes the play’s success?
    right: Though critics sneered, the play ran for years.
    wrong:
      Though the play ran for years, critics sneered.: Here the main clause is “critics sneered,” so the sneering gets the emphasis.
      Critics sneered, and the play ran for years.: “And” gives the two ideas equal weight, so neither stands out.
      While the play was running, critics sneered.: “While” turns the play’s run into background for the sneering.
    hints:
      - In each sentence, find the clause that could stand alone.
      - That clause gets the emphasis. Check whether it tells of the success or the sneering.
    why: “Though critics sneered” pushes the sneering into the background, leaving “the play ran for years” as the main clause, where the emphasis falls.
exercises:
  - id: e1
    type: markdown_clickable_text
    ask: Choose the adverb clause.
    pick: '{The caravan}, {which carried salt}, traveled {by night} {*until it reached the wells}.'
    wrong:
      The caravan: “The caravan” is the subject of the sentence, and it has no verb inside it.
      which: “Which carried salt” is a clause, but it describes the noun “caravan,” as an adjective would.
      by night: “By night” tells when, but it is only a phrase, with no subject or verb.
    hint: Look for words that have their own subject and verb and that tell more about “traveled.”
    why: “Until it reached the wells” is the adverb clause. It has a subject and verb, “it reached,” and tells how long the caravan traveled.
  - id: e2
    type: pairing
    ask: Match each clause with its relationship.
    pairs:
      so that no one would hear: Purpose
      provided that you return: Condition
      even though she knew: Concession
      as soon as it ended: Time
    hint: Put a main clause such as “She left” before each one. Does it then tell when, for what aim, on what terms, or in spite of what?
    why: “So that” gives a purpose, “provided that” sets a condition, “even though” concedes an obstacle, and “as soon as” marks a time.
  - id: e3
    type: fill_in_the_blank
    ask: Choose the logical conjunction.
    fill: The language will die out {*unless|because|once|provided that} children begin learning it again.
    wrong:
      because: “Because” says that children’s learning would cause the language to die.
      once: “Once” says that the language will die as soon as children start learning it.
      provided that: “Provided that” means “only if,” so the language would need learners in order to die.
    hint: Would new learners kill a language or save it? Read the sentence with each word, and keep the one that agrees.
    why: “Unless” means “except if.” The language will die out except if children begin learning it again.
  - id: e4
    type: dynamic_selection
    ask: Which word shows the logical relationship?
    text: Comedy often ends in a wedding, ___ tragedy often ends in a funeral.
    right: whereas
    wrong:
      so that: “So that” gives a purpose, but comedies do not end in weddings in order to affect tragedies.
      as if: “As if” introduces something imagined, but both halves state facts.
      in case: “In case” introduces a danger to guard against, and nobody here is taking a precaution.
    hint: Compare a wedding with a funeral. How are the two halves of the sentence related?
    why: “Whereas” sets two facts side by side to show how they differ, as the endings of comedy and tragedy do.
  - id: e5
    type: text_drag_drop
    ask: Complete the sentence.
    fill: '{*Because} the ink had faded, the archivist used a special lamp {*so that} she could read it.'
    wrong:
      Unless: “Unless” sets up an exception, but the ink really had faded.
      even though: “Even though” introduces an obstacle, and neither clause gives her a reason not to use the lamp.
    hint: Ask what made her need the lamp, and then what she hoped to do with it.
    why: “Because” introduces the cause, the faded ink, and “so that” introduces her purpose, reading it.
  - id: e6
    type: selection
    ask: Which sentence is correctly built?
    right: Although he was warned, he sailed.
    wrong:
      Although he was warned, but he sailed.: “Although” and “but” both mark the contrast, and one link between two clauses is enough.
      Although, he was warned, he sailed.: The comma after “Although” cuts the conjunction off from the clause that it begins.
      Although he was warned; he sailed.: A semicolon needs a full sentence on each side, and “Although he was warned” cannot stand alone.
    hint: Count the conjunctions in each sentence, and then check where the opening clause ends and what mark is there.
    why: “Although he was warned, he sailed” is correct. An opening adverb clause takes one conjunction at its start and one comma at its end.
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
    hint: Cover the clause that begins with “though” or “even if.” Is what remains good news or bad?
    why: The main clause gets the emphasis, whether it comes first or last. “The cure ruined them” and “They lost the farm” stress the cost; “the cure worked” and “The child recovered” stress the benefit.
  - id: e8
    type: dynamic_selection
    ask: Which word shows the logical relationship?
    text: The conspirators spoke in whispers ___ the guards overhear them.
    right: lest
    wrong:
      unless: “Unless” would mean that they stop whispering if the guards can hear.
      so that: “So that” would mean that they whisper in order to be overheard.
      whereas: “Whereas” contrasts two facts, but the guards’ overhearing is only a possibility.
    hint: Ask how the conspirators feel about being overheard, and test each word against that feeling.
    why: “Lest” means “for fear that.” The conspirators whisper for fear that the guards will overhear them.
  - id: e9
    type: selection
    ask: Which sentence best opens a paragraph defending a translation?
    right: While it loses the rhyme, this version keeps the wit.
    wrong:
      While it keeps the wit, this version loses the rhyme.: The main clause here is about losing the rhyme, so the sentence sounds like an attack.
      This version loses the rhyme, and it also keeps the wit.: “And” gives the fault and the merit equal weight, so the sentence takes no side.
      Because it keeps the wit, this version loses the rhyme.: This explains why the rhyme is lost, but the loss is still its main point.
    hint: Decide which fact a defender would want readers to remember, and see which clause holds it.
    why: '“While it loses the rhyme” admits the weakness in a dependent clause, so the main clause can stress the strength: the version keeps the wit.'
  - id: e10
    type: unscramble_drag_drop
    ask: Build a sentence that begins with the dependent clause.
    tiles: Even though / her books were banned, / students / copied them / by hand.
    hint: Start with the conjunction and the obstacle that it introduces. After the comma, tell who did what.
    why: “Even though her books were banned” is the dependent clause. The main clause, “students copied them by hand,” follows it and gets the emphasis.
  - id: e11
    type: markdown_clickable_text
    ask: Choose the sentence that buries its main event in a dependent clause.
    pick: '{When the market opened, the square filled.} {*A vendor was stacking figs when the volcano destroyed the town.} {Although some escaped, most did not.} {After the ash cooled, looters arrived.}'
    wrong:
      When the: The market’s opening is only background, so it belongs in the dependent clause.
      Although: The larger fact, that most did not escape, is already in the main clause.
      After the: The cooling of the ash only tells when, and the real event is in the main clause.
    hint: In each sentence, pick the event that matters more. Does it come after a word such as “when,” “although,” or “after”?
    why: The sentence about the vendor gives its main clause to stacking figs and tucks the destruction of the town into a “when” clause.
  - id: e12
    type: selection
    ask: Which revision makes the meaning unmistakably causal?
    text: Since the king left, the court has been quiet.
    right: The court has been quiet because the king left.
    wrong:
      The court has been quiet since the king left it.: “Since” can still mean either “because” or “from the time that.”
      Ever since the king left, the court has been quiet.: “Ever since” tells when the quiet began, not what caused it.
      The king left, and the court has been quiet.: “And” puts the facts side by side and leaves the reader to guess the link.
    hint: “Since” can tell when or why. Check whether each revision could still be read as telling only when.
    why: “Because” can only give a cause, so “The court has been quiet because the king left” cannot be mistaken for a statement about time.
  - id: e13
    type: multi_selection
    ask: Choose the three sentences that contain adverb clauses.
    right:
      - He bowed as though he meant it.
      - Wherever she went, crowds gathered.
      - Stay until the tide turns.
    wrong:
      Despite the heavy rain, they marched.: “Despite the heavy rain” has no verb, so it is a phrase, not a clause.
      After the long feast, everyone slept.: “After the long feast” has no verb. Here “after” is a preposition that begins a phrase.
    hint: Find the words that tell how, where, when, or in spite of what. Do they have a subject and verb of their own?
    why: “As though he meant it,” “wherever she went,” and “until the tide turns” are adverb clauses, since each has a conjunction, a subject, and a verb.
  - id: e14
    type: selection
    ask: Which version subordinates the two background facts and stresses the discovery?
    text: The well was dry. The farmers dug deeper. They found a buried army.
    right: When the farmers dug deeper because the well was dry, they found a buried army.
    wrong:
      The well was dry, so the farmers dug deeper, and then they found a buried army.: “So” and “and” join three main clauses, so the discovery weighs no more than the dry well.
      Before they found a buried army, the farmers dug deeper because the well was dry.: “Before” puts the discovery in a dependent clause and stresses the digging.
      The well was dry until the farmers, who found a buried army, dug deeper.: The dry well gets the main clause, and the discovery is tucked into a “who” clause.
    hint: In each version, cross out the dependent clauses and see which fact is left standing.
    why: “When” and “because” turn the digging and the dry well into background, leaving “they found a buried army” as the only main clause.
