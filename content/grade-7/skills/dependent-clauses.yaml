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
      It acts as an object.: An object would tell what the nurse told, and “jokes” does that.
      It states a condition.: A condition would begin with a word such as “if” or “unless.”
    hints:
      - Find the word directly before the clause.
      - Ask whether the clause answers “Which one?” or “Why?”
    why: “Who set my wrist” tells which nurse, so it describes a noun, as an adjective does.
  - id: a2
    type: markdown_clickable_text
    ask: Choose the adverb clause.
    pick: '{The bread} {that we baked} collapsed {*because we forgot the timer}.'
    wrong:
      The bread: “The bread” has no verb, so it is not a clause.
      that we: “That we baked” tells which bread, so it works as an adjective.
    hints:
      - An adverb clause tells more about an action.
      - Find the group that could move to the front.
    why: “Because we forgot the timer” tells why the bread collapsed, so it is an adverb clause.
exercises:
  - id: e1
    type: clickable_text
    ask: Choose the noun that the adjective clause describes.
    pick: My uncle restored a {*canoe} that had been rotting in a barn.
    wrong:
      barn: “Barn” is inside the clause, so it is not what the clause describes.
    hint: Ask what had been rotting.
    why: “That had been rotting in a barn” describes the **canoe**.
  - id: e2
    type: selection
    ask: What does the bold clause express?
    text: '**Unless the wind drops**, the race will be postponed.'
    right: a condition
    wrong:
      a place: The clause does not tell where the race will be.
      a comparison: Nothing is being compared.
      a purpose: A purpose tells what someone is trying to do, and the wind has no goal.
    hint: Try rewording the clause with “if … not.”
    why: “Unless the wind drops” means “if the wind does not drop,” so it states a condition.
  - id: e3
    type: markdown_clickable_text
    ask: Choose the noun clause.
    pick: '{After the alarm rang}, the guard {who was on duty} explained {*what had happened}.'
    wrong:
      After: This tells when the guard explained, so it works as an adverb.
      who was: This tells which guard, so it works as an adjective.
    hint: Find the clause that “something” could replace.
    why: “What had happened” names the thing that the guard explained. It is an object, so it is a noun clause.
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
    hint: A noun clause can be replaced by “something.” If that fails, ask whether the clause tells about a noun or a verb.
    why: “That you win” names what I hope, so it is a noun clause. “That you won” describes the prize as an adjective, and “if you win” modifies “will cheer” as an adverb.
  - id: e5
    type: dynamic_selection
    ask: Complete the sentence with an adjective clause.
    text: We interviewed a pilot ___.
    right: whose plane runs on batteries
    wrong:
      while her plane was recharging: This tells when we interviewed her, so it is an adverb clause.
      with a battery-powered plane: This has no verb, so it is a phrase.
      because we admired her: This tells why we interviewed her, so it is an adverb clause.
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
      It is the object.: The object is “the museum,” which receives the action.
      It describes a noun.: There is no noun before the clause for it to describe.
      It modifies the verb.: A modifier can be removed, but “astonished the museum” is not a sentence.
    hint: Ask who or what did the astonishing.
    why: “What the diver found” names the thing that astonished the museum, so it is the subject.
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
      She read a book that scared her.: “That scared her” tells which book, so it is an adjective clause.
      Wherever he goes, the dog follows.: “Wherever he goes” tells where the dog follows, so it is an adverb clause.
    hint: Replace each clause with “something” or “someone.”
    why: “Why you left” and “that ghosts exist” are objects, and “Whoever broke it” is a subject. Those are jobs that nouns do.
  - id: e10
    type: selection
    ask: In which sentence is “when the dam broke” an adjective clause?
    right: I recall the night when the dam broke.
    wrong:
      We were asleep when the dam broke.: Here the clause tells when we were asleep, so it works as an adverb.
      Nobody recorded when the dam broke.: Here the clause names what nobody recorded, so it works as a noun.
      When the dam broke, the sirens wailed.: Here the clause tells when the sirens wailed, so it works as an adverb.
    hint: Look for a noun that the clause identifies.
    why: In “the night when the dam broke,” the clause tells which night, so it works as an adjective.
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
    why: “Whoever asks first” names a person and follows “to,” so it is the object of that preposition.
  - id: e13
    type: selection
    ask: What do the commas tell you?
    text: The runners, who had trained all winter, finished easily.
    right: All of the runners had trained.
    wrong:
      Just some of the runners had trained.: The clause would pick out only some runners if it had no commas.
      The runners finished during the winter.: Winter is when they trained.
      The runners who trained beat the others.: The sentence mentions no other runners for them to beat.
    hint: Commas mark a clause as extra information that does not narrow the noun.
    why: The commas make “who had trained all winter” an extra fact about the whole group, so all of the runners had trained.
  - id: e14
    type: selection
    ask: Which kinds of dependent clause appear, in order?
    text: Although she was nervous, the witness who saw the crash described what she remembered.
    right: adverb, adjective, noun
    wrong:
      adverb, noun, adjective: “Who saw the crash” is not a subject or an object, so it is not a noun clause.
      adjective, adverb, noun: “Although she was nervous” does not tell which one or what kind, so it is not an adjective clause.
      noun, adjective, adverb: “Although she was nervous” is neither a subject nor an object, so it is not a noun clause.
    hint: Bracket the three clauses, and test each one separately.
    why: “Although she was nervous” is an adverb clause of contrast. “Who saw the crash” is an adjective clause describing the witness, and “what she remembered” is a noun clause, the object of “described.”
