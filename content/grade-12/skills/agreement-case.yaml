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
      whomever: “To” takes the whole clause as its object. Inside that clause, “applies” still needs a subject.
      whom: “Whom” is an object form, so it cannot be the subject of “applies.”
      whomsoever: “Whomsoever” sounds formal, but it is an object form and leaves “applies” without a subject.
    hints:
      - Bracket the clause after “to.”
      - What is the subject of “applies”?
    why: “Whoever” is the subject of “applies.” A pronoun takes its case from its job in its own clause, not from the preposition before it.
  - id: a2
    type: dynamic_selection
    ask: Which choice is correct in formal English?
    text: The accuracy of the forecasts that the agencies issue ___ improved.
    right: has
    wrong:
      have: “Have” agrees with “forecasts” or “agencies,” but neither is the subject.
      having: “Having” cannot be a main verb, so the sentence would be a fragment.
      are: “Are” is plural, and the plural nouns here are only inside modifiers.
    hints:
      - Strip out the modifiers.
      - What has improved?
    why: The subject is the singular “accuracy,” so the verb is “has.” The nouns between them do not affect agreement.
exercises:
  - id: e1
    type: dynamic_selection
    ask: Which choice is correct in formal English?
    text: The dispute is between the dean and ___.
    right: me
    wrong:
      I: “I” is a subject form, but this pronoun is an object of “between.”
      myself: “Myself” must refer back to an “I” in the sentence, and there is none.
      mine: “Mine” means something that I own, but the dispute is between two people.
    hint: Try “between us” and “between we,” and then use the same case for one person.
    why: “Me” is right because both objects of the preposition “between” take the object case.
  - id: e2
    type: dynamic_selection
    ask: Which choice is correct in formal English?
    text: The director, along with both of her deputies, ___ resigning.
    right: is
    wrong:
      are: “Along with” does not add to the subject as “and” would, so a plural verb does not fit.
      were: “Were” agrees with “deputies,” which is only part of an interrupting phrase.
      have been: “Have been” is plural, but the deputies are not part of the subject.
    hint: Remove the phrase between commas.
    why: The subject is the singular “director,” so the verb is “is.” A phrase beginning with “along with” does not make a subject plural.
  - id: e3
    type: dynamic_selection
    ask: Which choice is correct in formal English?
    text: They hired the engineer ___ everyone said was unemployable.
    right: who
    wrong:
      whom: The pronoun is not the object of “said.” It must be the subject of “was.”
      whomever: “Whomever” means anyone at all, but the clause describes one particular engineer.
      of whom: After “of,” the pronoun is an object, which leaves “was” without a subject.
    hint: Drop “everyone said,” and see what job the pronoun does in what remains.
    why: “Who” is the subject of “was unemployable.” The words “everyone said” merely interrupt the clause.
  - id: e4
    type: fill_in_the_blank
    ask: Choose the formal forms.
    fill: Neither the owners nor the tenant {*is|are|were|have been} liable, and the cost falls on {*us|we|ourselves|ours} taxpayers.
    wrong:
      are: After “neither … nor,” the verb agrees with the nearer subject, and “tenant” is singular.
      were: “Were” agrees with “owners,” the subject farther from the verb.
      have been: “Have been” is plural, but the nearer subject is one tenant.
      we: “We” is a subject form, and nobody says “falls on we.”
      ourselves: “Ourselves” must refer back to a “we,” and there is none.
      ours: “Ours” shows ownership and cannot stand before a noun.
    hint: Check the nearer subject, then drop “taxpayers.”
    why: The verb agrees with the nearer subject, “tenant,” so it is “is.” The preposition “on” takes the object form “us.”
  - id: e5
    type: dynamic_selection
    ask: Which choice is correct in formal English?
    text: Whether the tests measure what they claim to ___ unclear.
    right: remains
    wrong:
      remain: “Remain” agrees with “tests,” but it is not the tests that are unclear.
      are remaining: “Are” is plural, though only one question is unclear.
      remaining: “Remaining” cannot be a main verb on its own.
    hint: Find everything that is said to be unclear. Would you replace it with “it” or “they”?
    why: The whole “whether” clause is the subject, and a clause counts as singular, so the verb is “remains.”
  - id: e6
    type: dynamic_selection
    ask: Which choice is correct in formal English?
    text: We will support ___ the members elect.
    right: whomever
    wrong:
      whomever that: The pronoun already links the clause, so “that” has no job to do.
      he whom: “He” is a subject form, and nobody says “support he.”
      whosever: This form is possessive, but nothing is owned here.
    hint: Look inside the clause. Does “elect” lack a subject or an object?
    why: “Whomever” is the object of “elect,” as in “the members elect him.” The clause already has a subject.
  - id: e7
    type: dynamic_selection
    ask: Which choice is correct in formal English?
    text: The number of appeals ___ fallen, though a number of them remain open.
    right: has
    wrong:
      have: “Have” agrees with “appeals,” but what has fallen is a single figure.
      are: “Are” is plural, and “are fallen” is not how modern English forms this tense.
      were: “Were” is plural, and “were fallen” is not how modern English forms this tense.
    hint: One of the two “number” phrases names a figure, and the other means several. Which is the subject here?
    why: “The number” is one figure, so it takes “has.” “A number of them” means several and takes a plural verb.
  - id: e8
    type: dynamic_selection
    ask: Which choice is correct in formal English?
    text: At the center of both disputes ___ the criteria for admission.
    right: stand
    wrong:
      stands: “Stands” is singular, but “criteria” is the plural of “criterion.”
      has stood: “Has” agrees with “center,” which is the object of a preposition rather than the subject.
      is: “Is” would suit one criterion, but the sentence names more than one.
    hint: The subject follows the verb. Put it first, and decide whether it is singular or plural.
    why: The subject is the plural “criteria,” so the verb is “stand,” even though it comes first.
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
    hint: Restate each clause with “he” or “him,” and see which one fits.
    why: “He is honest” and “he should pay” need subjects, so they take “who.” “We believe him to be honest” needs an object, so it takes “whom.”
  - id: e10
    type: dynamic_selection
    ask: Which choice is correct in formal English?
    text: She is the only one of the judges who ___ ever dissented.
    right: has
    wrong:
      have: “Have” would mean that several judges dissented, but she is the only one.
      are: “Are” is plural and cannot form this tense with “dissented.”
      having: “Having” cannot be the verb of a clause on its own.
    hint: Ask how many people dissented, and so which word “who” stands for.
    why: “Who” refers to “the only one,” not to “judges,” so it takes the singular “has.”
  - id: e11
    type: dynamic_selection
    ask: Which choice is correct in formal English?
    text: Let ___ who have seen the evidence decide.
    right: those of us
    wrong:
      we: “We” is a subject form, and nobody says “let we decide.”
      they: “They” is a subject form, but “let” needs an object.
      he: “He” is a subject form, and it does not agree with the plural “have.”
    hint: Skip the who-clause, and read each choice between “Let” and “decide.”
    why: “Those of us” can be the object of “let,” and it is plural, as “who have seen” requires.
  - id: e12
    type: dynamic_selection
    ask: Which choice is correct in formal English?
    text: Many a promising theory, for all its defenders’ efforts, ___ been abandoned.
    right: has
    wrong:
      have: “Have” follows the plural sense, but the verb must agree with the noun “theory.”
      were: “Were” cannot combine with “been” to form a tense.
      are: “Are” is plural and cannot combine with “been.”
    hint: Skip the phrase between commas, and look at the form of the noun after “many a.”
    why: “Many a” takes a singular noun and a singular verb, so many a theory “has” been abandoned.
  - id: e13
    type: dynamic_selection
    ask: Which choice is correct in formal English?
    text: The board praised two interns, Dalia and ___, for the discovery.
    right: him
    wrong:
      he: The pronoun renames the object of “praised,” and nobody says “praised he.”
      himself: “Himself” would have to refer to the subject, which is the board.
      his: “His” shows ownership, but the sentence needs a person.
    hint: Replace “two interns” with the pronoun.
    why: “Him” is right because “Dalia and him” renames “two interns,” the object of “praised.”
  - id: e14
    type: dynamic_selection
    ask: Which choice is correct in formal English?
    text: It is the delays, not the cost, that ___ the voters.
    right: anger
    wrong:
      angers: “Angers” agrees with “cost,” the thing that is ruled out.
      has angered: “Has” is singular, but “that” does not refer to “it” or to “cost.”
      is angering: “Is” is singular, and what upsets the voters is plural.
    hint: Drop “not the cost,” and ask which noun “that” stands for.
    why: “That” refers to the plural “delays,” so the verb is “anger.”
allow: [Dalia]
