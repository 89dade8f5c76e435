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
    unmerited: This means undeserved, but the sentence does not say whether she earned her fame.
    enduring: This means long-lasting, but she was forgotten within a year.
    notorious: This means known for something bad, and no disgrace is mentioned.
  text: 'The fame was ___: within a year, no one recalled her name.'
  hints:
  - The words after the colon explain the missing word.
  - Ask how long the fame lasted, and predict a plain word before you choose.
  why: “Ephemeral” means short-lived, which describes fame that is gone within a year.
- id: a2
  type: dynamic_selection
  ask: Which word completes the text most logically and precisely?
  right: harmonious
  wrong:
    combative: This means eager to fight, which agrees with the quarrels instead of contrasting with them.
    prolific: This means producing a great deal, which has nothing to do with getting along.
    reclusive: This means avoiding other people, and recluses can still quarrel with each other.
  text: Although the brothers seemed ___, their letters reveal constant quarrels.
  hints:
  - “Although” tells you that how the brothers seemed differs from what the letters reveal.
  - Predict a plain word for the opposite of “constant quarrels.”
  why: “Harmonious” means getting along well, which gives the contrast with “constant quarrels” that “Although” requires.
exercises:
- id: e1
  type: dynamic_selection
  ask: Which word completes the text most logically and precisely?
  right: mitigate
  wrong:
    precipitate: To precipitate is to bring something on, and a dam is not built to cause damage.
    chronicle: To chronicle is to record events, which a dam cannot do.
    compound: To compound is to make worse, but “but it should” promises a benefit.
  text: The new dam will not end floods, but it should ___ their worst effects.
  hint: Ask what a dam could still do about the effects of floods if it cannot end them.
  why: To mitigate is to make less severe. The dam cannot end floods, but it can lessen the harm they do.
- id: e2
  type: vocabulary_selection
  ask: What does the bold word mean?
  right: limited
  wrong:
    certified: That sense fits someone who qualifies for a profession, but praise is not given a certificate.
    earned: The senator is giving the praise, not winning it.
    repeated: What she adds is a criticism, not the same praise again.
  text: The senator **qualified** her praise, adding that the plan was costly.
  hint: Ask what adding “the plan was costly” does to her praise.
  why: To qualify a statement is to limit it. By mentioning the cost, the senator made her praise less than complete.
- id: e3
  type: dynamic_selection
  ask: Which word completes the text most logically and precisely?
  right: ubiquitous
  wrong:
    obsolete: This means out of date, which describes pay telephones now and not as they once were.
    scarce: This means hard to find, so it leaves no contrast between then and now.
    cumbersome: This means bulky and awkward, but the contrast is about how common they are.
  text: Once ___, pay telephones are now hard to find.
  hint: “Once” and “now” set up a contrast. Predict the opposite of “hard to find.”
  why: “Ubiquitous” means found everywhere, which contrasts with being hard to find now.
- id: e4
  type: clickable_text
  ask: Choose the word that best signals the meaning of “parsimonious.”
  pick: The parsimonious heir, tall and learned, was as {*stingy} with words as with coins.
  hint: Try each describing word in place of “parsimonious,” and see which one the rest of the sentence supports.
  why: “Stingy” restates “parsimonious,” which means very unwilling to spend. “Tall” and “learned” describe unrelated traits.
- id: e5
  type: dynamic_selection
  ask: Which word completes the text most logically and precisely?
  right: ambivalent
  wrong:
    apathetic: This means not caring, but admiring and deploring are both strong reactions.
    effusive: This means gushing with praise, but the critic deplores the style.
    evasive: This means avoiding a clear answer, but the critic states both views plainly.
  text: The critic was ___, admiring the book’s ambition while deploring its style.
  hint: Look at “admiring” and “deploring.” The missing word must account for both.
  why: “Ambivalent” means having mixed feelings, and the critic admires one thing about the book while deploring another.
- id: e6
  type: dynamic_selection
  ask: Which word completes the text most logically and precisely?
  right: belie
  wrong:
    corroborate: To corroborate is to confirm, but cheerful letters do not confirm misery.
    exacerbate: To exacerbate is to make worse, and nothing suggests that the letters deepened his misery.
    enumerate: To enumerate is to list, and cheerful letters would not list his miseries.
  text: His cheerful letters ___ the misery recorded in his diary.
  hint: Compare the mood of the letters with that of the diary. What impression would the letters alone give?
  why: To belie something is to give a false impression of it. The cheerful letters hide the misery that the diary records.
- id: e7
  type: pairing
  ask: Match each use of “check” to its sense.
  pairs:
    check the epidemic: restrain
    check the total: verify
    check your coat: deposit
  hint: Ask what a person would want to do to an epidemic, to a total and with a coat at a theater.
  why: To check an epidemic is to restrain it, and to check a total is to verify it. To check a coat is to deposit it for safekeeping.
- id: e8
  type: dynamic_selection
  ask: Which word completes the text most logically and precisely?
  right: elastic
  wrong:
    precise: A precise theory makes exact claims, which are the easiest kind to contradict.
    fragile: A fragile theory would be easily broken by evidence, and this one cannot be.
    novel: This means new, and being new does not protect a theory from evidence.
  text: 'The theory’s appeal is also its weakness: it is so ___ that no evidence could contradict it.'
  hint: Ask what a theory would have to be like to fit every possible result.
  why: An elastic theory stretches to cover any evidence. That makes it appealing, but it also means that it can never be tested.
- id: e9
  type: vocabulary_selection
  ask: What does the bold word mean?
  right: captivates
  wrong:
    accuses: This borrows from the police sense, but a novel does not charge its reader with a crime.
    delays: “Arrest” can mean to halt, but the sentence is not about making the reader late or slow.
    confuses: Nothing in the sentence suggests that the novel is hard to follow.
  text: The novel **arrests** the reader on its first page.
  hint: Police arrest a person by seizing him. Ask what a first page could seize in a reader.
  why: 'Here “arrests” means captivates: the novel seizes the reader’s attention from the first page.'
- id: e10
  type: dynamic_selection
  ask: Which word completes the text most logically and precisely?
  right: perfunctory
  wrong:
    exhaustive: This means thorough, but the official examined nothing.
    clandestine: This means secret, and nothing suggests that the visit was hidden.
    contentious: This means full of argument, and nobody argues.
  text: The inspection was ___; the official signed without leaving his car.
  hint: The words after the semicolon show what the inspection was like. How much effort did the official make?
  why: “Perfunctory” means done with little care, as a mere formality, like signing without leaving the car.
- id: e11
  type: dynamic_selection
  ask: Which word completes the text most logically and precisely?
  right: preclude
  wrong:
    establish: “Does not establish” means the same as “fails to prove,” so “merely” has nothing to contrast with.
    suggest: Not even suggesting a settlement would go further than failing to prove one, so “merely” would not follow.
    confirm: “Does not confirm” just says “fails to prove” again, but “merely” calls for a contrast.
  text: The find does not ___ an earlier settlement; it merely fails to prove one.
  hint: “Merely” shows that failing to prove a settlement is the milder point. What would be a stronger blow to the idea?
  why: To preclude is to rule out. The find does not rule out an earlier settlement; it only fails to prove one.
- id: e12
  type: dynamic_selection
  ask: Which word completes the text most logically and precisely?
  right: doctrinaire
  wrong:
    pragmatic: Following the facts is pragmatic, and “Hardly” would deny that she was.
    receptive: She was open to new facts, so “Hardly receptive” says the opposite of what is meant.
    scrupulous: This means careful and principled, and respecting the facts does not show a lack of care.
  text: Hardly ___, the reformer revised her views whenever the facts required.
  hint: “Hardly” means “not at all,” so the blank must be the opposite of how she behaves.
  why: A doctrinaire person clings to a theory whatever the facts. She revised her views, so she was hardly doctrinaire.
- id: e13
  type: dynamic_selection
  ask: Which word completes the text most logically and precisely?
  right: paucity
  wrong:
    profusion: This means a great abundance, and plenty of records would reduce the need to guess.
    veracity: This means truthfulness, and truthful records would help historians.
    legibility: This means being easy to read, which would not force anyone to guess.
  text: The ___ of records from the period forces historians to rely on guesswork.
  hint: Ask what would have to be true of the records for historians to be left guessing.
  why: “Paucity” means scarcity. With too few records, historians are forced to guess.
- id: e14
  type: dynamic_selection
  ask: Which word completes the text most logically and precisely?
  right: disingenuous
  wrong:
    contrite: This means truly sorry, but the regret is only professed.
    impetuous: This means done on impulse, but the apology was carefully “crafted.”
    superfluous: This means unnecessary, and the sentence does not say whether an apology was needed.
  text: 'The apology was ___: while professing regret, it was crafted to shift the blame.'
  hint: Compare what the apology claimed to do with what it was really designed to do.
  why: “Disingenuous” means only pretending to be sincere, like an apology that professes regret while shifting the blame.
