name: Research and Inquiry
order: 8
words:
  - word: citation
    pos: noun
    means: a note that names a source
    examples:
      - Each quotation needs a citation.
      - The citation led me to the book.
    cloze: After the quotation, add a citation in parentheses with the author and page.
  - word: plagiarism
    pos: noun
    means: passing off another’s work as one’s own
    examples:
      - Plagiarism ended his career.
      - Credit sources to avoid plagiarism.
    cloze: Copying an essay and signing your own name to it is plagiarism.
  - word: methodology
    pos: noun
    means: the set of procedures used in a study
    examples:
      - Critics questioned her methodology.
      - The two studies share a methodology.
    cloze: The section on methodology explains step by step how the data were gathered.
  - word: synopsis
    pos: noun
    means: a brief summary
    examples:
      - Read the synopsis before the opera.
      - She sent a synopsis of her novel.
    cloze: The one-paragraph synopsis sums up the whole plot from start to finish.
  - word: correlation
    pos: noun
    means: a pattern in which two things vary together
    examples:
      - Correlation does not prove cause.
      - We found no correlation with age.
    cloze: 'There is a strong correlation between height and shoe size: as one rises, so does the other.'
  - word: statistic
    pos: noun
    means: a fact given as a number from data
    examples:
      - One statistic stood out.
      - That statistic comes from the census.
    cloze: The most startling statistic was that 62 percent had never voted.
  - word: bibliography
    pos: noun
    means: a list of the sources used in a work
    examples:
      - The bibliography runs ten pages.
      - Check the bibliography for more books.
    cloze: All forty sources are listed alphabetically in the bibliography at the back.
  - word: synthesize
    pos: verb
    means: to combine parts into a new whole
    examples:
      - Good essays synthesize several views.
      - She synthesized decades of research.
    cloze: Do not just list the three theories; synthesize them, blending them into one.
    avoid:
      - compile
  - word: compile
    pos: verb
    means: to gather into one list or book
    examples:
      - Editors compile the index last.
      - He compiled a book of riddles.
    cloze: It took years to compile the dictionary, collecting entries from thousands of slips.
    avoid:
      - synthesize
  - word: formulate
    pos: verb
    means: to work out carefully
    examples:
      - First formulate a question.
      - They formulated a new policy.
    cloze: The team met to formulate a plan, working out each detail from scratch.
    avoid:
      - articulate
      - compile
  - word: attribute
    pos: verb
    means: to name as the cause or maker
    examples:
      - Scholars attribute the poem to Sappho.
      - He attributed his luck to a charm.
    cloze: Experts attribute the unsigned painting to Goya, believing it to be his work.
    sounds: ax t r ih1 b y uw t
  - word: derive
    pos: verb
    means: to get or come from a source
    examples:
      - We derive pleasure from stories.
      - The custom derived from a harvest rite.
    cloze: Many English words derive from Latin roots.
  - word: validate
    pos: verb
    means: to show to be sound or correct
    examples:
      - New data validate the theory.
      - A second test validated the result.
    cloze: Other labs repeated the experiment to validate the finding and confirm its accuracy.
    avoid:
      - affirm
      - scrutinize
  - word: empirical
    pos: adjective
    means: based on observation or experiment
    examples:
      - The claim lacks empirical support.
      - Chemistry is an empirical science.
    cloze: Theory is not enough; we need empirical evidence from observation and experiment.
    avoid:
      - tangible
      - systematic
  - word: preliminary
    pos: adjective
    means: coming before the main part
    examples:
      - She made a preliminary sketch.
      - Preliminary results look good.
    cloze: Runners must pass a preliminary round before the main race.
    avoid:
      - tentative
  - word: scholarly
    pos: adjective
    means: showing serious academic study
    examples:
      - He wrote a scholarly biography.
      - The edition has scholarly notes.
    cloze: Written by professors and full of footnotes, the journal is highly scholarly.
  - word: systematic
    pos: adjective
    means: done by an orderly plan
    examples:
      - We need a systematic approach.
      - Her filing is systematic.
    cloze: They made a systematic search, following a grid square by square.
    avoid:
      - meticulous
  - word: tangible
    pos: adjective
    means: real enough to touch
    examples:
      - The ring was tangible proof.
      - The talks brought tangible gains.
    cloze: 'Unlike a memory, a medal is tangible: you can hold it in your hand.'
  - word: prevalent
    pos: adjective
    means: common in a place or time
    examples:
      - The belief was prevalent in Rome.
      - Colds are prevalent in winter.
    cloze: The disease was so prevalent that nearly every household had a case.
    avoid:
      - universal
  - word: inconclusive
    pos: adjective
    means: not settling a question
    examples:
      - The battle was inconclusive.
      - The evidence remains inconclusive.
    cloze: The final tests were inconclusive, proving neither guilt nor innocence.
    avoid:
      - tentative
      - erroneous
additional:
  - word: parameter
    pos: noun
    means: a limit that defines a task
    examples:
      - Cost is one parameter of the design.
      - We changed a single parameter.
  - word: scrutinize
    pos: verb
    means: to examine very closely
    examples:
      - Experts scrutinize the signature.
      - She scrutinized every clause.
