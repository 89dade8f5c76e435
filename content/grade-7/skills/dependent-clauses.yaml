id: g7-dependent-clauses
name: Explain what a dependent clause does
strand: language
chapter: Phrases and Clauses
order: 3
standards:
  - L.7.1.a
demo:
  - tell: An **adjective clause** follows a noun and describes it. It often starts with *who, which* or *that*.
    show: The comet **that Halley studied** will return.
  - tell: An **adverb clause** tells *when, why* or *under what condition*. It can usually move.
    show: '**When it nears the sun**, it grows a tail.'
  - tell: A **noun clause** is a subject or an object. You can replace it with *something* or *someone*.
    show: |-
      Halley predicted **that it would return**.
      Halley predicted **something**.
  - tell: The first word does not settle the job, so test the whole clause.
    show: Nobody knows **when it formed**.
    reveal:
      What kind of clause is this?: “Nobody knows something” works, so it is a noun clause.
assisted:
  - id: a1
    type: selection
    ask: What does the bold clause do?
    text: The nurse **who set my wrist** told terrible jokes.
    right: It describes a noun.
    wrong:
      It gives a reason.: It does not explain why jokes were told.
      It acts as an object.: The object of “told” is “jokes.”
      It states a condition.: Nothing depends on an “if.”
    hints:
      - Find the word directly before the clause.
      - Ask whether the clause answers “Which one?” or “Why?”
    why: The clause tells which nurse, so it is an adjective clause.
  - id: a2
    type: markdown_clickable_text
    ask: Choose the adverb clause.
    pick: '{The bread} {that we baked} collapsed {*because we forgot the timer}.'
    wrong:
      The bread: This has no verb.
      that we: This tells which bread.
    hints:
      - An adverb clause tells more about an action.
      - Find the group that could move to the front.
    why: “Because we forgot the timer” tells why the bread collapsed.
exercises:
  - id: e1
    type: clickable_text
    ask: Choose the noun that the adjective clause describes.
    pick: My uncle restored a {*canoe} that had been rotting in a barn.
    wrong:
      barn: The barn is inside the clause.
    hint: Ask what had been rotting.
    why: “That had been rotting in a barn” describes the **canoe**.
  - id: e2
    type: selection
    ask: What does the bold clause express?
    text: '**Unless the wind drops**, the race will be postponed.'
    right: a condition
    wrong:
      a place: No location is given.
      a comparison: Nothing is being compared.
      a purpose: The wind has no goal.
    hint: Try rewording the clause with “if … not.”
    why: The adverb clause states the condition on which the race depends.
  - id: e3
    type: markdown_clickable_text
    ask: Choose the noun clause.
    pick: '{After the alarm rang}, the guard {who was on duty} explained {*what had happened}.'
    wrong:
      After: This tells when he explained.
      who was: This tells which guard.
    hint: Find the clause that “something” could replace.
    why: “What had happened” is the object of “explained.”
  - id: e4
    type: table_with_dropdown
    ask: Identify each bold clause.
    columns:
      - Sentence
      - Kind
    choices:
      - adjective
      - adverb
      - noun
    rows:
      I hope **that you win**.: noun
      The prize **that you won** is here.: adjective
      We will cheer **if you win**.: adverb
    hint: Try the “something” test, and then try moving each clause.
    why: The clauses name what I hope, describe the prize, and give a condition for cheering.
  - id: e5
    type: dynamic_selection
    ask: Complete the sentence with an adjective clause.
    text: We interviewed a pilot ___.
    right: whose plane runs on batteries
    wrong:
      while her plane was recharging: This tells when we interviewed.
      with a battery-powered plane: This has no verb, so it is a phrase.
      because we admired her: This tells why we interviewed.
    hint: You need a subject and verb that describe the pilot.
    why: “Whose plane runs on batteries” is a clause that tells what kind of pilot.
  - id: e6
    type: pairing
    ask: Match each adverb clause with what it expresses.
    pairs:
      although it was raining: Contrast
      so that we could see: Purpose
      as soon as the bell rang: Time
      provided that you agree: Condition
    hint: The opening words signal the relationship.
    why: “Although” contrasts, “so that” gives a purpose, “as soon as” gives a time, and “provided that” means “if.”
  - id: e7
    type: selection
    ask: What is the job of the bold clause?
    text: '**What the diver found** astonished the museum.'
    right: It is the subject.
    wrong:
      It is the object.: The museum receives the action.
      It describes a noun.: No noun comes before it.
      It modifies the verb.: The sentence would collapse without it.
    hint: Ask who or what did the astonishing.
    why: The whole noun clause is the subject of “astonished.”
  - id: e8
    type: unscramble_drag_drop
    ask: Build a sentence in which an adjective clause describes the detective.
    tiles: The detective / who solved / the case / has retired.
    hint: Put the clause directly after the noun that it describes.
    why: In “The detective who solved the case has retired,” the clause tells which detective.
  - id: e9
    type: multi_selection
    ask: Choose the three sentences with noun clauses.
    right:
      - Tell me why you left.
      - Whoever broke it should pay.
      - She believes that ghosts exist.
    wrong:
      She read a book that scared her.: This clause describes “book.”
      Wherever he goes, the dog follows.: This clause tells where the dog follows.
    hint: Replace each clause with “something” or “someone.”
    why: Those three clauses serve as objects or a subject, as nouns do.
  - id: e10
    type: selection
    ask: In which sentence is “when the dam broke” an adjective clause?
    right: I recall the night when the dam broke.
    wrong:
      We were asleep when the dam broke.: Here it tells when we were asleep.
      Nobody recorded when the dam broke.: Here it is the object of “recorded.”
      When the dam broke, the sirens wailed.: Here it tells when the sirens wailed.
    hint: Look for a noun that the clause identifies.
    why: The clause tells which night, so it works as an adjective.
  - id: e11
    type: clickable_text
    ask: Choose the verb that the adverb clause modifies.
    pick: The man who repairs our bikes {*whistles} whenever he finds a puncture.
    wrong:
      repairs: This verb is inside the clause that identifies the man.
      finds: This verb is inside the adverb clause itself.
    hint: Ask what happens each time a puncture is found.
    why: “Whenever he finds a puncture” tells when he **whistles**.
  - id: e12
    type: selection
    ask: What is the job of the bold clause?
    text: Give the extra ticket to **whoever asks first**.
    right: It is the object of a preposition.
    wrong:
      It is the subject of the sentence.: The subject of a command is an unstated “you.”
      It describes the extra ticket.: It does not tell which ticket.
      It tells when to give the ticket.: It names a person rather than a time.
    hint: Replace the clause with “someone,” and look at the word before it.
    why: The noun clause is the object of “to.”
  - id: e13
    type: selection
    ask: What do the commas tell you?
    text: The runners, who had trained all winter, finished easily.
    right: All of the runners had trained.
    wrong:
      Just some of the runners had trained.: That meaning would need no commas.
      The runners finished during the winter.: Winter is when they trained.
      The runners who trained beat the others.: No second group is implied.
    hint: Commas mark a clause as extra information that does not narrow the noun.
    why: The clause adds a fact about the entire group instead of picking out some runners.
  - id: e14
    type: selection
    ask: Which kinds of dependent clause appear, in order?
    text: Although she was nervous, the witness who saw the crash described what she remembered.
    right: adverb, adjective, noun
    wrong:
      adverb, noun, adjective: Check whether the middle clause describes a word.
      adjective, adverb, noun: The first clause follows no noun.
      noun, adjective, adverb: The first clause is neither a subject nor an object.
    hint: Bracket the three clauses, and test each one separately.
    why: The first shows contrast, the second describes “witness,” and the third is the object of “described.”
