id: g6-academic-words
name: Use academic words accurately
strand: language
chapter: Tone and Style
order: 26
standards:
  - L.6.6
demo:
  - tell: '**Academic words** appear in every subject and name exact kinds of thinking.'
    show: |
      analyze = examine the parts
      evaluate = judge the worth
      indicate = show
  - tell: Others name pieces of an explanation.
    show: |
      factor = one cause
      consequence = a result
      criteria = standards for judging
  - tell: Choose by the exact job that the word must do.
    show: Weather was one ___ in the delay.
    reveal:
      Is it “factor” or “consequence”?: Weather helped cause the delay, so it was a **factor**.
assisted:
  - id: a1
    type: dynamic_selection
    ask: Which word fits best?
    text: The tracks ___ that a deer passed by.
    right: indicate
    wrong:
      analyze: Tracks cannot examine anything.
      evaluate: Tracks cannot judge.
      assume: Tracks cannot suppose.
    hints:
      - Tracks are evidence.
      - Ask what evidence does.
    why: '**Indicate** means to show or point to.'
  - id: a2
    type: dynamic_selection
    ask: Which word fits best?
    text: Cost was one ___ that led us to choose the train.
    right: factor
    wrong:
      outcome: An outcome comes afterward.
      method: Cost is not a way of doing something.
      summary: Cost is not a retelling.
    hints:
      - Ask whether cost came before or after the choice.
      - Find the word for one cause.
    why: A **factor** helps produce a result.
exercises:
  - id: e1
    type: pairing
    ask: Match each direction with its task.
    pairs:
      summarize: give the main points
      contrast: show differences
      justify: give good reasons
      predict: say what will happen
    hint: Imagine each word on a test.
    why: Each verb asks for a different kind of thinking.
  - id: e2
    type: fill_in_the_blank
    ask: Choose the most accurate word.
    fill: We lacked time to count, so we had to {*estimate|verify|define|illustrate} the crowd’s size.
    wrong:
      verify: That requires careful checking.
      define: That gives a word’s meaning.
      illustrate: That gives a picture or example.
    hint: They could not be exact.
    why: To **estimate** is to make a reasonable guess at an amount.
  - id: e3
    type: vocabulary_selection
    ask: What does the bold word mean?
    text: Is there **sufficient** evidence to convict?
    right: enough
    wrong:
      recent: The word is not about time.
      secret: The word is not about hiding.
      scientific: The word is not about type.
    hint: Think of “insufficient funds.”
    why: '**Sufficient** means as much as is needed.'
  - id: e4
    type: text_drag_and_sort
    ask: Sort the words.
    groups:
      About causes:
        - source
        - origin
        - motive
      About results:
        - outcome
        - consequence
        - effect
    hint: Ask whether each comes before or after an event.
    why: Sources, origins, and motives come first, while the others follow.
  - id: e5
    type: dynamic_selection
    ask: Which word fits best?
    text: 'The judges used three ___: originality, skill, and neatness.'
    right: criteria
    wrong:
      theories: These are not explanations.
      sequences: These are not orders of events.
      conclusions: These are not final decisions.
    hint: The list tells what the judges looked for.
    why: '**Criteria** are standards for judging.'
  - id: e6
    type: text_drag_drop
    ask: Complete the sentence.
    fill: A speaker may {*imply} something without saying it, and a listener may {*infer} it from clues.
    wrong:
      quote: Quoting repeats exact words.
      define: Defining states a meaning openly.
    hint: One person hints, and the other concludes.
    why: Speakers **imply**, and listeners **infer**.
  - id: e7
    type: selection
    ask: Which student is **evaluating**?
    right: Ren decides which source is more reliable.
    wrong:
      Ida copies a sentence from a source.: That is quoting.
      Cal lists his sources in alphabetical order.: That is organizing.
      Zia retells a source in her own words.: That is paraphrasing.
    hint: Look for “value” inside the word.
    why: Judging reliability is evaluating.
  - id: e8
    type: clickable_text
    ask: Choose the word that is used incorrectly.
    pick: The {data} {indicate} that sleep has a {significant} {*affect} on memory.
    wrong:
      data: This correctly means collected facts.
      indicate: This correctly means show.
      significant: This correctly means important.
    hint: One word should be a noun.
    why: The noun for a result is **effect**.
  - id: e9
    type: fill_in_the_blank
    ask: Choose the most accurate word.
    fill: 'The two accounts {*contradict|reinforce|resemble|clarify} each other: one says noon, and the other says midnight.'
    wrong:
      reinforce: They do not agree.
      resemble: They are not alike.
      clarify: They create confusion.
    hint: Ask whether both could be true.
    why: Accounts that cannot both be true **contradict** each other.
  - id: e10
    type: multi_selection
    ask: Choose the three sentences that use the bold word correctly.
    right:
      - Please **cite** your source.
      - Her view is **biased** by loyalty.
      - We will **analyze** the results.
    wrong:
      The graph **assumes** me.: To assume is to suppose something.
      He ran very **relevant**.: “Relevant” means related to a topic.
    hint: Replace each with its definition.
    why: Sources are cited, views can be biased, and results are analyzed.
  - id: e11
    type: table_with_dropdown
    ask: Name what each sentence does.
    columns:
      - Sentence
      - Action
    choices:
      - compares
      - defines
      - predicts
    rows:
      Bats and birds both fly.: compares
      A mammal is an animal that makes milk.: defines
      Bats will leave by October.: predicts
    hint: Ask what each sentence gives the reader.
    why: One gives a likeness, one a meaning, and one a forecast.
  - id: e12
    type: dynamic_selection
    ask: Which word fits best?
    text: The first trial failed, but ___ trials, run the next week, succeeded.
    right: subsequent
    wrong:
      previous: These would come earlier.
      initial: These would come first.
      simultaneous: These would happen together.
    hint: Notice when the trials took place.
    why: '**Subsequent** means coming afterward.'
  - id: e13
    type: selection
    ask: What does this direction ask you to do?
    text: Distinguish between weather and climate.
    right: Explain how they differ.
    wrong:
      Explain which matters more.: That is ranking.
      Explain how one causes the other.: That is tracing a cause.
      Give an example of each.: Examples alone do not draw the line.
    hint: Think of the word “distinct.”
    why: To distinguish is to tell things apart.
  - id: e14
    type: text_drag_drop
    ask: Complete the sentence.
    fill: One experiment cannot {*establish} that the rule is true, so our conclusion is still {*tentative}.
    wrong:
      definitive: This means final, which one experiment cannot be.
      speculate: An experiment cannot wonder.
    hint: The writer is being cautious.
    why: To **establish** is to prove, and a **tentative** conclusion may change.
