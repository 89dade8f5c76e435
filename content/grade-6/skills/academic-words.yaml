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
      analyze: To analyze is to study something closely, and tracks cannot study anything.
      evaluate: To evaluate is to judge, and tracks cannot make a judgment.
      assume: To assume is to suppose, which only someone with a mind can do.
    hints:
      - The tracks are a clue left on the ground.
      - Ask what a clue does for the person who finds it.
    why: '**Indicate** means to show or point to, and the tracks show that a deer passed by.'
  - id: a2
    type: dynamic_selection
    ask: Which word fits best?
    text: Cost was one ___ that led us to choose the train.
    right: factor
    wrong:
      outcome: An outcome is a result, but the cost came before the choice.
      method: A method is a way of doing something, and cost is a reason instead.
      summary: A summary is a short retelling, and cost does not retell anything.
    hints:
      - Ask whether cost came before or after the choice.
      - Find the word for one cause.
    why: A **factor** is one of the things that lead to a result, and cost helped lead to the choice.
exercises:
  - id: e1
    type: pairing
    ask: Match each direction with its task.
    pairs:
      summarize: give the main points
      contrast: show differences
      justify: give good reasons
      predict: say what will happen
    hint: Imagine each word on a test, as in “Contrast frogs and toads.” What would you write?
    why: To summarize is to give the main points, and to contrast is to show differences. To justify is to give good reasons, and to predict is to say what will happen.
  - id: e2
    type: fill_in_the_blank
    ask: Choose the most accurate word.
    fill: We lacked time to count, so we had to {*estimate|verify|define|illustrate} the crowd’s size.
    wrong:
      verify: To verify is to check that something is exactly right, and there was no time for that.
      define: To define is to give a word’s meaning, not to find a number.
      illustrate: To illustrate is to give a picture or an example, which would not tell the size.
    hint: With no time to count, what can you still do to get a rough number?
    why: To **estimate** is to make a reasonable guess at an amount.
  - id: e3
    type: vocabulary_selection
    ask: What does the bold word mean?
    text: Is there **sufficient** evidence to convict?
    right: enough
    wrong:
      recent: “Recent” tells when evidence was found, but “sufficient” is not about time.
      secret: “Secret” means hidden, and hidden evidence would not help a jury.
      scientific: “Scientific” sounds a little like “sufficient,” but it names a kind of evidence.
    hint: Think of “We had sufficient food, so nobody went hungry.” Try each choice there.
    why: '**Sufficient** means enough, so the question asks whether there is as much evidence as is needed.'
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
    why: A source, an origin, and a motive tell where something came from or why it was done. An outcome, a consequence, and an effect tell what happened because of it.
  - id: e5
    type: dynamic_selection
    ask: Which word fits best?
    text: 'The judges used three ___: originality, skill, and neatness.'
    right: criteria
    wrong:
      theories: Theories explain why things happen, and neatness does not explain anything.
      sequences: Sequences are things in a set order, and these three could come in any order.
      conclusions: Conclusions are what judges reach at the end, not what they look for.
    hint: The list tells what the judges looked for.
    why: '**Criteria** are standards for judging, such as originality, skill, and neatness.'
  - id: e6
    type: text_drag_drop
    ask: Complete the sentence.
    fill: A speaker may {*imply} something without saying it, and a listener may {*infer} it from clues.
    wrong:
      quote: Quoting repeats exact words.
      define: Defining states a meaning openly.
    hint: One person hints, and the other concludes.
    why: To **imply** is to hint at something, and to **infer** is to work it out from clues.
  - id: e7
    type: selection
    ask: Which student is **evaluating**?
    right: Ren decides which source is more reliable.
    wrong:
      Ida copies a sentence from a source.: Copying a sentence is quoting, and Ida makes no judgment about it.
      Cal lists his sources in alphabetical order.: Putting sources in order is organizing, and it does not tell which are good.
      Zia retells a source in her own words.: Retelling in your own words is paraphrasing, not judging.
    hint: Look for “value” inside the word.
    why: To evaluate is to judge how good something is, and Ren is judging which source can be trusted more.
  - id: e8
    type: clickable_text
    ask: Choose the word that is used incorrectly.
    pick: The {data} {indicate} that sleep has a {significant} {*affect} on memory.
    wrong:
      data: “Data” means collected facts, so it is used correctly.
      indicate: “Indicate” means show, which is just what data can do.
      significant: “Significant” means important, and it makes sense here.
    hint: One of these words is often mixed up with another that sounds almost the same.
    why: “Affect” is usually a verb. The sentence needs the noun **effect**, which means a result.
  - id: e9
    type: fill_in_the_blank
    ask: Choose the most accurate word.
    fill: 'The two accounts {*contradict|reinforce|resemble|clarify} each other: one says noon, and the other says midnight.'
    wrong:
      reinforce: To reinforce is to support, but noon and midnight do not support each other.
      resemble: To resemble is to be alike, and these accounts give very different times.
      clarify: To clarify is to make clear, but two different times only confuse things.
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
      The graph **assumes** me.: To assume is to suppose that something is true, and a graph cannot suppose a person.
      He ran very **relevant**.: “Relevant” means related to a topic, so it cannot tell how someone ran.
    hint: Replace each with its definition.
    why: You cite a source by naming it, a biased view leans to one side, and you analyze results by studying them closely.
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
    hint: Ask whether each sentence tells what a word means, how two things are alike, or what will happen.
    why: “Both fly” compares two animals, “A mammal is …” defines a word, and “will leave” predicts the future.
  - id: e12
    type: dynamic_selection
    ask: Which word fits best?
    text: The first trial failed, but ___ trials, run the next week, succeeded.
    right: subsequent
    wrong:
      previous: “Previous” means earlier, but these trials came a week later.
      initial: “Initial” means first, and the first trial is the one that failed.
      simultaneous: “Simultaneous” means at the same time, but a week went by.
    hint: Notice when the trials took place.
    why: '**Subsequent** means coming afterward, and these trials were run the next week.'
  - id: e13
    type: selection
    ask: What does this direction ask you to do?
    text: Distinguish between weather and climate.
    right: Explain how they differ.
    wrong:
      Explain which matters more.: That would be ranking the two, and the direction does not ask which is more important.
      Explain how one causes the other.: That would be tracing a cause, and “distinguish” is not about causes.
      Give an example of each.: Examples might help, but listing them would not finish the job.
    hint: Think about what it means when nobody can distinguish between two twins.
    why: To distinguish is to tell things apart, so you should explain how weather and climate differ.
  - id: e14
    type: text_drag_drop
    ask: Complete the sentence.
    fill: One experiment cannot {*establish} that the rule is true, so our conclusion is still {*tentative}.
    wrong:
      definitive: “Definitive” means final, but one experiment cannot settle the question.
      speculate: To speculate is to wonder or guess, which an experiment cannot do.
    hint: Ask what a single experiment is too little to do, and how sure that leaves the writer.
    why: To **establish** is to prove, and a **tentative** conclusion may change.
