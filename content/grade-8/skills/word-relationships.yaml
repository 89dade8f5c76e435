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
    infer: To infer is to draw a conclusion, which the reader does, not the letter.
    declare: To declare is to say something openly, which clashes with “without saying so.”
    deduce: To deduce is to reason something out, and a letter cannot reason.
  hints: ['Is the letter sending the message or working it out?', Use “without saying so” to decide how openly the message is sent.]
  why: “Imply” means to suggest without saying directly. A letter implies, and its reader infers.
- id: a2
  type: text_drag_drop
  ask: Place the words.
  fill: Anyone can {*deny} a charge with a word, but it takes proof to {*refute} it.
  wrong:
    confirm: To confirm a charge is to show that it is true, but both gaps are about opposing it.
  hints: [Both gaps oppose the charge., Only one requires evidence.]
  why: To deny a charge is only to say that it is false. To refute it is to prove that it is false.
exercises:
- id: e1
  type: text_drag_drop
  ask: Place the words.
  fill: Her family chose to {*emigrate} from Peru and {*immigrate} to Canada.
  wrong:
    evict: To evict is to force a tenant out of a home, not to move between countries.
  hint: One prefix means out and the other means in. Match them with “from” and “to.”
  why: To emigrate is to move out of a country, and to immigrate is to move into one, so the family emigrated from Peru and immigrated to Canada.
- id: e2
  type: dynamic_selection
  ask: Choose the most exact word.
  text: Before running any tests, she proposed a ___ to be checked.
  right: hypothesis
  wrong:
    conclusion: A conclusion is reached after the tests, not before them.
    proof: A proof has already settled the question, so it would not need checking.
    finding: A finding is something that tests reveal, and she has not run any yet.
  hint: Notice “before running any tests.” At what stage of an experiment does each word belong?
  why: A hypothesis is a possible explanation that has not been tested yet.
- id: e3
  type: pairing
  ask: Match each verb with its action.
  pairs:
    quote: repeat the exact words
    paraphrase: restate fully in new words
    summarize: give only the main points
    cite: name the source
  hint: Consider what happens to the wording and the length.
  why: To quote is to repeat exact words, and to paraphrase is to restate them in your own. To summarize is to give only the main points, and to cite is to name the source.
- id: e4
  type: dynamic_selection
  ask: Choose the most exact word.
  text: Children with bigger feet read better, but this is only a ___, since age explains both.
  right: correlation
  wrong:
    cause: Big feet do not make anyone a better reader.
    consequence: A consequence is a result, but neither thing results from the other.
    motive: A motive is a person’s reason for acting, and nobody is choosing anything here.
  hint: Feet and reading both grow with age. Does either one produce the other?
  why: A correlation is a pattern in which two things change together, even if neither causes the other.
- id: e5
  type: ordering
  ask: Order from least likely to most likely.
  order: [inconceivable, improbable, probable, inevitable]
  hint: Use each word to describe tomorrow’s rain, and ask how good the chance of rain would be.
  why: “Inconceivable” means too unlikely to imagine, “improbable” means unlikely, “probable” means likely, and “inevitable” means sure to happen.
- id: e6
  type: text_drag_and_sort
  ask: Sort the statements.
  groups:
    Explicit request: [Close the window., Please lend me a pen.]
    Implicit request: [It is awfully cold by this window., I seem to have no pen.]
  hint: Decide whether the request is stated or only suggested.
  why: “Close the window” and “Please lend me a pen” are explicit, because they say what is wanted. The remarks about being cold and having no pen only hint, so they are implicit.
- id: e7
  type: text_drag_drop
  ask: Place the words.
  fill: A fair referee is {*disinterested}, favoring neither side; a bored one is {*uninterested}.
  wrong:
    interesting: “Interesting” describes something that holds attention, not someone who is fair or bored.
  hint: Two of the words look alike. One means having nothing to gain from either side, and the other means not caring.
  why: “Disinterested” means impartial, and “uninterested” means not caring.
- id: e8
  type: selection
  ask: Which person is skeptical rather than cynical?
  right: one who asks for evidence before believing
  wrong:
    one who assumes every kindness is selfish: Assuming the worst about people’s motives is being cynical.
    one who accepts whatever is advertised: Believing everything is being gullible, the opposite of having doubts.
    one who does not care what is true: Not caring about the truth is being indifferent, not doubtful.
  hint: Both words involve doubt. Think about which kind of doubter could still be convinced.
  why: A skeptical person asks for evidence and can be convinced by it. A cynical person assumes the worst no matter what.
- id: e9
  type: selection
  ask: Complete the analogy.
  text: Symptom is to disease as ___.
  right: clue is to crime
  wrong:
    cure is to illness: A cure ends an illness, but a symptom does not end a disease.
    spark is to fire: A spark causes a fire, but a symptom does not cause a disease.
    doctor is to patient: A doctor treats a patient, but a symptom does not treat a disease.
  hint: Make a short sentence that tells how a symptom relates to a disease, and try each pair in it.
  why: A symptom is a sign that points to a disease, just as a clue is a sign that points to a crime.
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
  hint: Compare “quantity” with “quality,” and ask whether each observation tells how much or what something is like.
  why: Nine grams and twelve seeds are amounts, so they are quantitative. A sour smell and a waxy feel are descriptions, so they are qualitative.
- id: e11
  type: clickable_text
  ask: Choose the word that has been confused with its partner.
  pick: From the data, readers can {*imply} that the policy failed.
  hint: Are the readers sending a message or working one out? Check that the sentence’s words fit that role.
  why: “Imply” should be “infer.” Data may imply something, but readers infer it when they draw a conclusion.
- id: e12
  type: text_drag_drop
  ask: Place the words.
  fill: The rule is {*ambiguous}, having two meanings, and I am {*ambivalent}, having two feelings about it.
  wrong:
    ambitious: “Ambitious” means eager to succeed, which has nothing to do with two meanings or two feelings.
  hint: One word describes wording, and the other describes a person.
  why: “Ambiguous” describes wording that has more than one meaning. “Ambivalent” describes a person with mixed feelings.
- id: e13
  type: selection
  ask: A scale always reads exactly 2.000 grams too high. How is it best described?
  right: consistent but not accurate
  wrong:
    accurate but not consistent: An accurate scale gives the true weight, and this one never does.
    accurate and consistent: Its readings are always two grams off, so it cannot be called accurate.
    random and approximate: Its error is exactly the same every time, so it is not random.
  hint: Ask two separate questions. Does the scale behave the same way every time, and does it give the true weight?
  why: The scale is consistent because its error never changes, but it is not accurate because its readings are wrong.
- id: e14
  type: selection
  ask: A fire cannot burn without oxygen, but oxygen alone starts no fire. What is oxygen?
  right: necessary but not sufficient
  wrong:
    sufficient but not necessary: “Sufficient” means enough, but oxygen alone starts no fire.
    necessary and sufficient: Oxygen is not enough by itself, since a fire also needs fuel and heat.
    relevant but optional: A fire cannot burn without oxygen, so it is not optional.
  hint: Ask two separate questions. Is oxygen required for a fire, and is it enough to start one?
  why: Oxygen is necessary because a fire cannot burn without it, but it is not sufficient because it is not enough alone.
