id: g9-noun-relative-clauses
name: Build with noun and relative clauses
strand: language
chapter: Building Sentences
order: 3
standards:
  - L.9-10.1.b
demo:
  - tell: A **noun clause** fills a noun’s place. A **relative clause** describes a noun.
    show: |-
      Noun: **What the oracle said** puzzled him.
      Relative: The answer **that she gave** puzzled him.
  - tell: In formal prose, choose *who* or *whom* by its job inside its own clause. Ignore interruptions like “we think.”
    show: the envoy ___ we think betrayed us
    reveal:
      Who or whom?: Who, because it is the subject of “betrayed.”
  - tell: A preposition can lead the clause. Turn the clause around to find it.
    show: |-
      The poem depends **on** an image.
      the image **on which** the poem depends
assisted:
  - id: a1
    type: markdown_clickable_text
    ask: Choose the noun clause.
    pick: '{After the trial}, {*why the witness lied} remained {a mystery} {to the town}.'
    wrong:
      After: This phrase has no verb.
      to the: This phrase has no verb.
      a mystery: This is a noun without a verb.
    hints:
      - A clause has a subject and verb.
      - Ask what remained a mystery.
    why: “Why the witness lied” is the subject.
  - id: a2
    type: dynamic_selection
    ask: Which choice is correct in formal prose?
    text: The scholar to ___ the letters were sent never replied.
    right: whom
    wrong:
      who: A preposition needs an object form.
      which: A scholar is a person.
      whose: No owned noun follows directly.
    hints:
      - Notice “to.”
      - Would you say “to he” or “to him”?
    why: “Whom” is the object of “to.”
exercises:
  - id: e1
    type: dynamic_selection
    ask: Which choice is correct in formal prose?
    text: They entered a city ___ walls had never been breached.
    right: whose
    wrong:
      which: This shows no possession.
      who’s: This means “who is.”
      that its: This doubles the pronoun.
    hint: The walls belong to the city.
    why: “Whose” serves for things as well as people.
  - id: e2
    type: text_drag_and_sort
    ask: Sort the bold clauses.
    groups:
      Noun clause:
        - She knew **that he had fled**.
        - '**Whoever wins** will rule.'
      Relative clause:
        - The horse **that he rode** was gray.
        - I met the monk **who found it**.
    hint: Does the clause describe a noun before it?
    why: Relative clauses describe; noun clauses act as subject or object.
  - id: e3
    type: fill_in_the_blank
    ask: Choose the formal wording.
    fill: This is the principle {*on which|in which|to which|which} the whole argument rests.
    wrong:
      in which: Arguments do not rest “in” a support.
      to which: “Rests to” is not English.
      which: “Rests” needs a preposition.
    hint: Turn the clause around.
    why: The argument rests **on** the principle.
  - id: e4
    type: text_drag_drop
    ask: Complete the sentence.
    fill: '{*What} the queen wanted was a minister {*whom} she could trust.'
    wrong:
      Whether: This leaves “wanted” without an object.
      whose: Nothing is owned.
    hint: The first gap means “the thing that.”
    why: “What” opens a noun clause, and “whom” is the object of “trust.”
  - id: e5
    type: dynamic_selection
    ask: Which choice is correct in formal prose?
    text: The historian asked ___.
    right: why the colony had failed
    wrong:
      why had the colony failed: An indirect question uses statement order.
      why did the colony fail: This is direct-question order.
      that why the colony failed: Two connectors compete.
    hint: The question is reported, not quoted.
    why: In a noun clause, the subject precedes the verb.
  - id: e6
    type: selection
    ask: Which sentence says that only some of the scrolls survived?
    right: The scrolls that were stored in jars survived.
    wrong:
      The scrolls, which were stored in jars, survived.: The commas make it true of all.
      The scrolls, stored in jars, survived.: The phrase is extra information about all.
      Stored in jars, the scrolls survived.: This describes the whole set.
    hint: Which wording picks out a subgroup?
    why: A restrictive clause limits the noun.
  - id: e7
    type: table_with_dropdown
    ask: Give the job of each noun clause.
    columns:
      - Sentence
      - Job
    choices:
      - Subject
      - Direct object
      - Object of a preposition
    rows:
      '**That he lied** is certain.': Subject
      Nobody knows **where she went**.: Direct object
      They argued about **who should lead**.: Object of a preposition
    hint: Replace each clause with “something.”
    why: Something is certain; nobody knows something; they argued about something.
  - id: e8
    type: dynamic_selection
    ask: Which choice is correct in formal prose?
    text: She had six advisers, none of ___ dared to object.
    right: whom
    wrong:
      them: This creates a comma splice.
      who: “Of” requires an object.
      those: This makes a second independent clause.
    hint: The second half must be dependent.
    why: “Whom” follows “of” and links the clauses.
  - id: e9
    type: unscramble_drag_drop
    ask: Build a formal sentence that begins with “Exile.”
    tiles: Exile / is the theme / to / which / the poet returns.
    hint: Put the preposition before its pronoun.
    why: “To which the poet returns” describes “theme.”
  - id: e10
    type: selection
    ask: Which sentence is correct?
    right: It is a ritual in which everyone takes part.
    wrong:
      It is a ritual in which everyone takes part in.: The preposition is doubled.
      It is a ritual in which everyone enjoys.: “Enjoys” takes no preposition.
      It is a ritual which everyone takes part.: A preposition is missing.
    hint: Restate each clause as a sentence.
    why: Everyone takes part **in** the ritual, so one “in” is needed.
  - id: e11
    type: dynamic_selection
    ask: Which choice is correct in formal prose?
    text: The prince, ___ everyone believed had drowned, walked into the hall.
    right: who
    wrong:
      whom: “Had drowned” needs a subject.
      which: The prince is a person.
      whoever: A specific person is named.
    hint: Remove “everyone believed.”
    why: “Who” is the subject of “had drowned.”
  - id: e12
    type: dynamic_selection
    ask: Which choice is correct in formal prose?
    text: The throne will pass to ___ solves the riddle.
    right: whoever
    wrong:
      whomever: The whole clause, not the pronoun, is the object of “to.”
      whom: An object form cannot be the subject of “solves.”
      whose: No noun follows.
    hint: Find the pronoun’s job inside its clause.
    why: “Whoever” is the subject of “solves.”
  - id: e13
    type: multi_selection
    ask: Choose the three sentences that use “whom” correctly.
    right:
      - The guide whom we hired vanished.
      - I know whom she suspects.
      - The aunt with whom he lived was strict.
    wrong:
      The guide whom led us vanished.: “Led” needs a subject.
      I know whom is guilty.: “Is” needs a subject.
    hint: Try “him” inside each clause.
    why: 'We hired him, she suspects him, and he lived with her: all are objects.'
  - id: e14
    type: selection
    ask: Which version uses a noun clause as its subject?
    right: That the poem survived at all is remarkable.
    wrong:
      The poem that survived is remarkable.: The clause describes “poem.”
      The poem’s survival is remarkable.: The subject has no verb in it.
      Because it survived, the poem is remarkable.: The clause tells why.
    hint: Ask what “is remarkable” in each.
    why: The whole “that” clause names the remarkable fact.
