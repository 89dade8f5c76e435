id: g8-word-relationships
name: Separate closely related academic words
strand: language
chapter: Shades of Meaning
order: 26
standards: [L.8.5.b, L.8.6]
demo:
- tell: Related words are easiest to learn side by side. Some name two ends of one exchange.
  show: A speaker **implies**, and a listener **infers**.
- tell: Others differ in strength or in what they claim.
  show: To **deny** is to say it is false. To **refute** is to prove it false.
- tell: Name the difference, and then look for it in the sentence. A **correlation** is a shared pattern, while a **cause** produces a result.
  show: Sales of mittens and soup rise together.
  reveal:
    Which is it?: It is a correlation, since cold weather causes both.
assisted:
- id: a1
  type: dynamic_selection
  ask: Choose the most exact word.
  text: Without saying so, the letter seemed to ___ that I was to blame.
  right: imply
  wrong:
    infer: A reader does this, not a letter.
    declare: This would be saying so openly.
    deduce: A letter cannot reason.
  hints: [The letter sends the message., It does so indirectly.]
  why: To imply is to suggest without stating.
- id: a2
  type: text_drag_drop
  ask: Place the words.
  fill: Anyone can {*deny} a charge with a word, but it takes proof to {*refute} it.
  wrong:
    confirm: This means to show that it is true.
  hints: [Both gaps oppose the charge., Only one requires evidence.]
  why: Denying is saying no, while refuting is disproving.
exercises:
- id: e1
  type: text_drag_drop
  ask: Place the words.
  fill: Her family chose to {*emigrate} from Peru and {*immigrate} to Canada.
  wrong:
    evict: This means to force a tenant out.
  hint: The prefixes mean out and in.
  why: People emigrate from one country and immigrate to another.
- id: e2
  type: dynamic_selection
  ask: Choose the most exact word.
  text: Before running any tests, she proposed a ___ to be checked.
  right: hypothesis
  wrong:
    conclusion: This comes after testing.
    proof: This would need no checking.
    finding: This is a result.
  hint: The idea has not yet been tested.
  why: A hypothesis is a proposed explanation awaiting tests.
- id: e3
  type: pairing
  ask: Match each verb with its action.
  pairs:
    quote: repeat the exact words
    paraphrase: restate fully in new words
    summarize: give only the main points
    cite: name the source
  hint: Consider what happens to the wording and the length.
  why: Quoting copies, paraphrasing rewords, summarizing shortens, and citing credits.
- id: e4
  type: dynamic_selection
  ask: Choose the most exact word.
  text: Children with bigger feet read better, but this is only a ___, since age explains both.
  right: correlation
  wrong:
    cause: Feet do not produce reading skill.
    consequence: Neither results from the other.
    motive: Nobody’s purpose is involved.
  hint: The two things merely vary together.
  why: A correlation is a link that need not be causal.
- id: e5
  type: ordering
  ask: Order from least to most certain.
  order: [inconceivable, improbable, probable, inevitable]
  hint: Start with what cannot even be imagined.
  why: The scale runs from unthinkable through unlikely and likely to unavoidable.
- id: e6
  type: text_drag_and_sort
  ask: Sort the statements.
  groups:
    Explicit request: [Close the window., Please lend me a pen.]
    Implicit request: [It is awfully cold by this window., I seem to have no pen.]
  hint: Decide whether the request is stated or only suggested.
  why: Explicit meaning is spelled out, while implicit meaning must be inferred.
- id: e7
  type: text_drag_drop
  ask: Place the words.
  fill: A fair referee is {*disinterested}, favoring neither side; a bored one is {*uninterested}.
  wrong:
    interesting: This describes something that holds attention.
  hint: One word means having nothing to gain.
  why: “Disinterested” means impartial, and “uninterested” means not caring.
- id: e8
  type: selection
  ask: Which person is skeptical rather than cynical?
  right: one who asks for evidence before believing
  wrong:
    one who assumes every kindness is selfish: This distrusts motives, which is cynical.
    one who accepts whatever is advertised: This is gullible.
    one who does not care what is true: This is indifferent.
  hint: One attitude questions claims, and the other suspects people.
  why: A skeptic doubts but can be convinced by proof.
- id: e9
  type: selection
  ask: Complete the analogy.
  text: Symptom is to disease as ___.
  right: clue is to crime
  wrong:
    cure is to illness: A cure ends the problem.
    spark is to fire: A spark is a cause.
    doctor is to patient: A doctor is not a sign.
  hint: A symptom is evidence of something hidden.
  why: A clue points to a crime as a symptom points to a disease.
- id: e10
  type: table_with_dropdown
  ask: Classify each observation.
  columns: [Observation, Kind]
  choices: [quantitative, qualitative]
  rows:
    The liquid smelled sour.: qualitative
    The liquid lost nine grams.: quantitative
    Twelve seeds sprouted.: quantitative
    The leaves felt waxy.: qualitative
  hint: Compare “quantity” with “quality.”
  why: Quantitative data give amounts, while qualitative data describe characteristics.
- id: e11
  type: clickable_text
  ask: Choose the word that has been confused with its partner.
  pick: From the data, readers can {*imply} that the policy failed.
  hint: Ask who sends a meaning and who receives it.
  why: Readers draw conclusions, so the word should be “infer.”
- id: e12
  type: text_drag_drop
  ask: Place the words.
  fill: The rule is {*ambiguous}, having two meanings, and I am {*ambivalent}, having two feelings about it.
  wrong:
    ambitious: This means eager to succeed.
  hint: One word describes wording, and the other describes a person.
  why: Unclear language is ambiguous, and a torn person is ambivalent.
- id: e13
  type: selection
  ask: A scale always reads exactly 2.000 grams too high. How is it best described?
  right: consistent but not accurate
  wrong:
    accurate but not consistent: It never gives the true weight.
    accurate and consistent: Its readings are wrong.
    random and approximate: Its error never varies.
  hint: Separate agreeing with itself from agreeing with the truth.
  why: It repeats its results, but those results are wrong.
- id: e14
  type: selection
  ask: A fire cannot burn without oxygen, but oxygen alone starts no fire. What is oxygen?
  right: necessary but not sufficient
  wrong:
    sufficient but not necessary: Oxygen is not enough by itself.
    necessary and sufficient: Fuel and heat are needed too.
    relevant but optional: A fire cannot do without it.
  hint: One word means required, and another means enough.
  why: Oxygen is required, yet it is not enough.
