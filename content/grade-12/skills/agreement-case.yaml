id: g12-agreement-case
name: Resolve hard agreement and case
strand: language
chapter: Mastering the Sentence
order: 5
standards:
  - L.11-12.1
  - L.11-12.1.b
demo:
  - tell: A pronoun takes its case from its own clause.
    show: Give it to [**whoever** asks].
  - tell: Ignore insertions such as “we think.”
    show: the woman **who** [we think] wrote it
  - tell: For agreement, find the true subject, wherever it stands.
    show: Attached to the forms ___ a receipt.
    reveal:
      Is or are?: Is. The subject is “a receipt.”
assisted:
  - id: a1
    type: dynamic_selection
    ask: Which choice is correct in formal English?
    text: The archive is open to ___ applies in writing.
    right: whoever
    wrong:
      whomever: The clause needs a subject.
      whom: It is an object form.
      whomsoever: It is an object form.
    hints:
      - Bracket the clause after “to.”
      - What is the subject of “applies”?
    why: The pronoun is the subject of its clause.
  - id: a2
    type: dynamic_selection
    ask: Which choice is correct in formal English?
    text: The accuracy of the forecasts that the agencies issue ___ improved.
    right: has
    wrong:
      have: The subject is singular.
      having: A finite verb is needed.
      are: It does not agree.
    hints:
      - Strip out the modifiers.
      - What has improved?
    why: The subject is “accuracy.”
exercises:
  - id: e1
    type: dynamic_selection
    ask: Which choice is correct in formal English?
    text: The dispute is between the dean and ___.
    right: me
    wrong:
      I: A preposition takes the object case.
      myself: No earlier “I” licenses it.
      mine: It shows possession.
    hint: “Between” is a preposition.
    why: Both of its objects take the object case.
  - id: e2
    type: dynamic_selection
    ask: Which choice is correct in formal English?
    text: The director, along with both of her deputies, ___ resigning.
    right: is
    wrong:
      are: “Along with” does not add subjects.
      were: It is plural.
      have been: It is plural.
    hint: Remove the phrase between commas.
    why: “Director” is singular.
  - id: e3
    type: dynamic_selection
    ask: Which choice is correct in formal English?
    text: They hired the engineer ___ everyone said was unemployable.
    right: who
    wrong:
      whom: “Was” needs a subject.
      whomever: An antecedent is present.
      of whom: “Was” would lack a subject.
    hint: Drop “everyone said.”
    why: “Who” is the subject of “was.”
  - id: e4
    type: fill_in_the_blank
    ask: Choose the formal forms.
    fill: Neither the owners nor the tenant {*is|are|were|have been} liable, and the cost falls on {*us|we|ourselves|ours} taxpayers.
    wrong:
      are: The nearer subject is singular.
      were: It is plural.
      have been: It is plural.
      we: It follows a preposition.
      ourselves: It has no antecedent.
      ours: It is possessive.
    hint: Check the nearer subject, then drop “taxpayers.”
    why: “Tenant” takes “is,” and “on” takes “us.”
  - id: e5
    type: dynamic_selection
    ask: Which choice is correct in formal English?
    text: Whether the tests measure what they claim to ___ unclear.
    right: remains
    wrong:
      remain: The whole clause is the subject.
      are remaining: It is plural.
      remaining: It is not finite.
    hint: What is unclear?
    why: A clause as subject is singular.
  - id: e6
    type: dynamic_selection
    ask: Which choice is correct in formal English?
    text: We will support ___ the members elect.
    right: whomever
    wrong:
      whomever that: “That” is redundant.
      he whom: “Support” needs an object form.
      whosever: It is possessive.
    hint: The clause already has a subject.
    why: The pronoun is the object of “elect.”
  - id: e7
    type: dynamic_selection
    ask: Which choice is correct in formal English?
    text: The number of appeals ___ fallen, though a number of them remain open.
    right: has
    wrong:
      have: “The number” is one figure.
      are: It is plural.
      were: It is plural.
    hint: Contrast “the number” with “a number.”
    why: “The number” takes a singular verb.
  - id: e8
    type: dynamic_selection
    ask: Which choice is correct in formal English?
    text: At the center of both disputes ___ the criteria for admission.
    right: stand
    wrong:
      stands: “Criteria” is plural.
      has stood: It is singular.
      is: It is singular.
    hint: The subject follows.
    why: The plural “criteria” takes “stand.”
  - id: e9
    type: table_with_dropdown
    ask: Choose the formal pronoun.
    columns:
      - Sentence
      - Pronoun
    choices:
      - who
      - whom
    rows:
      a man ___ we believe to be honest: whom
      a man ___ we believe is honest: who
      the question of ___ should pay: who
    hint: A finite verb needs a subject.
    why: “Is” and “should pay” need subjects; “believe” takes an object before “to be.”
  - id: e10
    type: dynamic_selection
    ask: Which choice is correct in formal English?
    text: She is the only one of the judges who ___ ever dissented.
    right: has
    wrong:
      have: Only one judge dissented.
      are: It cannot form this tense.
      having: It is not finite.
    hint: How many dissented?
    why: “Who” refers to “the only one.”
  - id: e11
    type: dynamic_selection
    ask: Which choice is correct in formal English?
    text: Let ___ who have seen the evidence decide.
    right: those of us
    wrong:
      we: “Let” takes an object.
      they: “Let” takes an object.
      he: It fails in case and number.
    hint: Skip the who-clause.
    why: The phrase is the object of “let.”
  - id: e12
    type: dynamic_selection
    ask: Which choice is correct in formal English?
    text: Many a promising theory, for all its defenders’ efforts, ___ been abandoned.
    right: has
    wrong:
      have: The noun after “many a” is singular.
      were: It cannot precede “been.”
      are: It cannot precede “been.”
    hint: Go by form rather than sense.
    why: “Many a theory” is singular.
  - id: e13
    type: dynamic_selection
    ask: Which choice is correct in formal English?
    text: The board praised two interns, Dalia and ___, for the discovery.
    right: him
    wrong:
      he: The appositive renames an object.
      himself: It does not refer to the subject.
      his: It is possessive.
    hint: Replace “two interns” with the pronoun.
    why: An appositive shares its noun’s case.
  - id: e14
    type: dynamic_selection
    ask: Which choice is correct in formal English?
    text: It is the delays, not the cost, that ___ the voters.
    right: anger
    wrong:
      angers: The antecedent is plural.
      has angered: It is singular.
      is angering: It is singular.
    hint: Ignore the negated phrase.
    why: “That” refers to “delays.”
allow: [Dalia]
