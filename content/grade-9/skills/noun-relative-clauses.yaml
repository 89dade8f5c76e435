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
      After: “After the trial” has no verb, so it is a phrase, not a clause.
      to the: “To the town” is a prepositional phrase, with no subject or verb.
      a mystery: “A mystery” is a noun, but a clause also needs a verb.
    hints:
      - A clause has a subject and a verb of its own.
      - A noun clause fills a noun’s place, so you could replace it with “something.”
    why: “Why the witness lied” is the noun clause. It has its own subject and verb, and it acts as the subject of “remained.”
  - id: a2
    type: dynamic_selection
    ask: Which choice is correct in formal prose?
    text: The scholar to ___ the letters were sent never replied.
    right: whom
    wrong:
      who: “Who” is a subject form, but the word after “to” is an object.
      which: “Which” refers to things, and a scholar is a person.
      whose: “Whose” shows ownership, and it cannot come before “the letters.”
    hints:
      - 'Turn the clause around: “The letters were sent to ___.”'
      - Would you say “to he” or “to him”? Choose the pronoun that does the same job.
    why: “Whom” is right because it is the object of the preposition “to,” just as “him” is in “sent to him.”
exercises:
  - id: e1
    type: dynamic_selection
    ask: Which choice is correct in formal prose?
    text: They entered a city ___ walls had never been breached.
    right: whose
    wrong:
      which: “Which walls” does not show that the walls belong to the city.
      who’s: “Who’s” means “who is,” and “a city who is walls” makes no sense.
      that its: “That” and “its” both stand for the city, and the clause has room for only one pronoun.
    hint: Ask how the walls are related to the city, and find one word that shows it.
    why: “Whose” shows that the walls belong to the city. It is the possessive form for things as well as people.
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
    hint: Does the bold clause describe a noun just before it, or could you replace it with “something” or “someone”?
    why: “That he had fled” and “Whoever wins” fill a noun’s place, as object and subject. “That he rode” and “who found it” describe the horse and the monk, so they are relative clauses.
  - id: e3
    type: fill_in_the_blank
    ask: Choose the formal wording.
    fill: This is the principle {*on which|in which|to which|which} the whole argument rests.
    wrong:
      in which: Turned around, this says “the argument rests in the principle,” but the principle is its support, not its container.
      to which: Turned around, this says “the argument rests to the principle,” which makes no sense.
      which: Turned around, this says “the argument rests the principle,” which is missing a word.
    hint: Turn the clause around, “The argument rests ___ the principle,” and listen for what it needs.
    why: An argument rests **on** a principle, so the formal wording is “the principle on which the argument rests.”
  - id: e4
    type: text_drag_drop
    ask: Complete the sentence.
    fill: '{*What} the queen wanted was a minister {*whom} she could trust.'
    wrong:
      Whether: “Whether” raises a yes-or-no question and leaves “wanted” without an object.
      whose: “Whose” shows ownership, and nothing here belongs to the minister.
    hint: The first gap means “the thing that.” For the second, try “she could trust he” and “she could trust him.”
    why: “What the queen wanted” is a noun clause that serves as the subject. “Whom” stands for the minister and is the object of “trust.”
  - id: e5
    type: dynamic_selection
    ask: Which choice is correct in formal prose?
    text: The historian asked ___.
    right: why the colony had failed
    wrong:
      why had the colony failed: Putting “had” before the subject is the word order of a direct question, and this one is reported.
      why did the colony fail: “Why did the colony fail” is a direct question, which would need quotation marks and a question mark.
      that why the colony failed: “That” and “why” both try to open the clause, and it needs only one of them.
    hint: The sentence reports a question instead of quoting it. Should its words be in question order or statement order?
    why: “Why the colony had failed” is right. A reported question is a noun clause, so its subject comes before its verb.
  - id: e6
    type: selection
    ask: Which sentence says that only some of the scrolls survived?
    right: The scrolls that were stored in jars survived.
    wrong:
      The scrolls, which were stored in jars, survived.: The commas make the clause extra information, so all the scrolls were in jars and all survived.
      The scrolls, stored in jars, survived.: Set off by commas, “stored in jars” describes all the scrolls.
      Stored in jars, the scrolls survived.: An opening phrase describes the whole subject, so all the scrolls survived.
    hint: Notice the commas. Do the words about jars pick out certain scrolls, or add a fact about all of them?
    why: Without commas, “that were stored in jars” limits which scrolls are meant. It implies that the others did not survive.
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
    hint: Replace each bold clause with “something,” and ask what job that word does in the sentence.
    why: “That he lied” is the subject of “is,” “where she went” is the direct object of “knows,” and “who should lead” is the object of the preposition “about.”
  - id: e8
    type: dynamic_selection
    ask: Which choice is correct in formal prose?
    text: She had six advisers, none of ___ dared to object.
    right: whom
    wrong:
      them: “None of them dared to object” is a full sentence, so a comma cannot attach it.
      who: “Who” is a subject form, but the word after “of” is an object.
      those: “None of those dared to object” could stand alone, so this makes a comma splice.
    hint: Only a comma joins the halves, so the second must not be able to stand alone. Then check which form follows “of.”
    why: “Whom” is the object form needed after “of,” and it makes the clause dependent, so a comma is enough.
  - id: e9
    type: unscramble_drag_drop
    ask: Build a formal sentence that begins with “Exile.”
    tiles: Exile / is the theme / to / which / the poet returns.
    hint: Think of “The poet returns to the theme.” In formal style, a preposition moves to the front of its clause.
    why: In “Exile is the theme to which the poet returns,” the preposition “to” leads the relative clause that describes “theme.”
  - id: e10
    type: selection
    ask: Which sentence is correct?
    right: It is a ritual in which everyone takes part.
    wrong:
      It is a ritual in which everyone takes part in.: “In” appears twice, but “takes part” needs it only once.
      It is a ritual in which everyone enjoys.: We enjoy a ritual; we do not “enjoy in” one.
      It is a ritual which everyone takes part.: Turned around, this says “everyone takes part the ritual,” which is missing a word.
    hint: Turn each clause into a sentence that starts with “Everyone” and includes “the ritual.” Is any word missing or left over?
    why: Everyone takes part **in** the ritual, so one “in” is needed.
  - id: e11
    type: dynamic_selection
    ask: Which choice is correct in formal prose?
    text: The prince, ___ everyone believed had drowned, walked into the hall.
    right: who
    wrong:
      whom: “Whom” is an object form, and “everyone believed him had drowned” makes no sense.
      which: “Which” refers to things, and the prince is a person.
      whoever: “Whoever” means “anyone who,” but the sentence is about one particular prince.
    hint: Remove the interruption “everyone believed,” and see what job the missing word does.
    why: “Who” is the subject of “had drowned.” The words “everyone believed” only interrupt the clause.
  - id: e12
    type: dynamic_selection
    ask: Which choice is correct in formal prose?
    text: The throne will pass to ___ solves the riddle.
    right: whoever
    wrong:
      whomever: The object of “to” is the whole clause, and inside that clause an object form cannot be the subject of “solves.”
      whom: “Whom” is an object form, so it cannot be the subject of “solves.”
      whose: “Whose” shows ownership and would need a noun after it.
    hint: Ignore “to,” and look only at “___ solves the riddle.” Would “he” or “him” fit there?
    why: “Whoever” is the subject of “solves.” A pronoun’s form depends on its job inside its own clause, even after “to.”
  - id: e13
    type: multi_selection
    ask: Choose the three sentences that use “whom” correctly.
    right:
      - The guide whom we hired vanished.
      - I know whom she suspects.
      - The aunt with whom he lived was strict.
    wrong:
      The guide whom led us vanished.: We say “he led us,” not “him led us,” so this clause needs a subject form.
      I know whom is guilty.: We say “he is guilty,” not “him is guilty,” so this clause needs a subject form.
    hint: Turn each “whom” clause into a sentence of its own. “Whom” is right only where “him” or “her” would fit.
    why: '“Whom” is right where it is an object: we hired him, she suspects him, and he lived with her.'
  - id: e14
    type: selection
    ask: Which version uses a noun clause as its subject?
    right: That the poem survived at all is remarkable.
    wrong:
      The poem that survived is remarkable.: “That survived” is a relative clause describing the subject, “poem.”
      The poem’s survival is remarkable.: “The poem’s survival” has no verb in it, so it is a phrase, not a clause.
      Because it survived, the poem is remarkable.: “Because it survived” is an adverb clause that tells why, and the subject is “the poem.”
    hint: In each version, ask what “is remarkable.” Does that subject have its own subject and verb inside it?
    why: “That the poem survived at all” is a noun clause, and the whole clause is the subject of “is remarkable.”
