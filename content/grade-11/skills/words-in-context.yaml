id: g11-words-in-context
name: Choose the most logical word in context
strand: language
chapter: Precision in Words
order: 18
standards:
- L.11-12.4.a
- L.11-12.4.d
demo:
- tell: Find the clue that defines the blank.
  show: 'Her prose is ___: it wastes no word.'
- tell: Predict a plain word, noting any contrast signal.
  show: 'Prediction: “brief.” Match: **economical**.'
- tell: Test the choice in the whole sentence.
  show: Though he seemed ___, he noticed everything.
  reveal:
    Vigilant or oblivious?: Oblivious; “though” demands a contrast.
assisted:
- id: a1
  type: dynamic_selection
  ask: Which word completes the text most logically and precisely?
  right: ephemeral
  wrong:
    unmerited: Merit is not discussed.
    enduring: It vanished.
    notorious: Disgrace is not implied.
  text: 'The fame was ___: within a year, no one recalled her name.'
  hints:
  - The colon explains.
  - How long did it last?
  why: “Ephemeral” means short-lived.
- id: a2
  type: dynamic_selection
  ask: Which word completes the text most logically and precisely?
  right: harmonious
  wrong:
    combative: That gives no contrast.
    prolific: Output is irrelevant.
    reclusive: That does not oppose quarrels.
  text: Although the brothers seemed ___, their letters reveal constant quarrels.
  hints:
  - Notice “although.”
  - Oppose quarreling.
  why: Seeming harmony contrasts with conflict.
exercises:
- id: e1
  type: dynamic_selection
  ask: Which word completes the text most logically and precisely?
  right: mitigate
  wrong:
    precipitate: That means cause.
    chronicle: Dams do not record.
    compound: That means worsen.
  text: The new dam will not end floods, but it should ___ their worst effects.
  hint: Predict “lessen.”
  why: To mitigate is to make less severe.
- id: e2
  type: vocabulary_selection
  ask: What does the bold word mean?
  right: limited
  wrong:
    certified: No credential is given.
    earned: She gives the praise.
    repeated: She adds a reservation.
  text: The senator **qualified** her praise, adding that the plan was costly.
  hint: What does the addition do?
  why: She restricts her approval.
- id: e3
  type: dynamic_selection
  ask: Which word completes the text most logically and precisely?
  right: ubiquitous
  wrong:
    obsolete: That describes them now.
    scarce: That offers no contrast.
    cumbersome: Size is not the contrast.
  text: Once ___, pay telephones are now hard to find.
  hint: Oppose “hard to find.”
  why: “Ubiquitous” means found everywhere.
- id: e4
  type: clickable_text
  ask: Choose the word that best signals the meaning of “parsimonious.”
  pick: The parsimonious heir, tall and learned, was as {*stingy} with words as with coins.
  hint: Find a restatement.
  why: “Stingy” restates it.
- id: e5
  type: dynamic_selection
  ask: Which word completes the text most logically and precisely?
  right: ambivalent
  wrong:
    apathetic: She has strong views.
    effusive: She also objects.
    evasive: She states both views.
  text: The critic was ___, admiring the book’s ambition while deploring its style.
  hint: Count her feelings.
  why: Ambivalence is mixed feeling.
- id: e6
  type: dynamic_selection
  ask: Which word completes the text most logically and precisely?
  right: belie
  wrong:
    corroborate: They conflict with it.
    exacerbate: Nothing is worsened.
    enumerate: They list no misery.
  text: His cheerful letters ___ the misery recorded in his diary.
  hint: Do the sources agree?
  why: To belie is to give a false impression of.
- id: e7
  type: pairing
  ask: Match each use of “check” to its sense.
  pairs:
    check the epidemic: restrain
    check the total: verify
    check your coat: deposit
  hint: Let the object decide.
  why: Each object selects a different sense.
- id: e8
  type: dynamic_selection
  ask: Which word completes the text most logically and precisely?
  right: elastic
  wrong:
    precise: Precise claims can be refuted.
    fragile: It cannot be broken.
    novel: Newness gives no immunity.
  text: 'The theory’s appeal is also its weakness: it is so ___ that no evidence could contradict it.'
  hint: What fits every result?
  why: An elastic theory stretches to cover anything.
- id: e9
  type: vocabulary_selection
  ask: What does the bold word mean?
  right: captivates
  wrong:
    accuses: No charge is made.
    delays: The effect is on attention.
    confuses: Confusion is not implied.
  text: The novel **arrests** the reader on its first page.
  hint: What is seized?
  why: It seizes attention.
- id: e10
  type: dynamic_selection
  ask: Which word completes the text most logically and precisely?
  right: perfunctory
  wrong:
    exhaustive: He examined nothing.
    clandestine: It was not secret.
    contentious: Nobody argued.
  text: The inspection was ___; the official signed without leaving his car.
  hint: How much effort was made?
  why: “Perfunctory” means done as a mere formality.
- id: e11
  type: dynamic_selection
  ask: Which word completes the text most logically and precisely?
  right: preclude
  wrong:
    establish: That leaves “merely” with no contrast.
    suggest: “Merely” needs a stronger denial first.
    confirm: That leaves no contrast.
  text: The find does not ___ an earlier settlement; it merely fails to prove one.
  hint: What is stronger than not proving?
  why: To preclude is to rule out.
- id: e12
  type: dynamic_selection
  ask: Which word completes the text most logically and precisely?
  right: doctrinaire
  wrong:
    pragmatic: She was exactly that.
    receptive: She was open to facts.
    scrupulous: She was careful.
  text: Hardly ___, the reformer revised her views whenever the facts required.
  hint: “Hardly” negates the blank.
  why: A doctrinaire person clings to theory.
- id: e13
  type: dynamic_selection
  ask: Which word completes the text most logically and precisely?
  right: paucity
  wrong:
    profusion: Plenty would reduce guessing.
    veracity: Truthfulness would help.
    legibility: That would help.
  text: The ___ of records from the period forces historians to rely on guesswork.
  hint: Why must they guess?
  why: Paucity is scarcity.
- id: e14
  type: dynamic_selection
  ask: Which word completes the text most logically and precisely?
  right: disingenuous
  wrong:
    contrite: The regret is only professed.
    impetuous: It was crafted.
    superfluous: Need is not discussed.
  text: 'The apology was ___: while professing regret, it was crafted to shift the blame.'
  hint: Compare surface and purpose.
  why: “Disingenuous” means falsely sincere.
