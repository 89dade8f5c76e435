name: Reading Closely
order: 2
words:
  - word: inference
    pos: noun
    means: a conclusion drawn from clues
    examples:
      - Her wet coat led to my inference that it was raining.
      - Support each inference with details.
    cloze: The author never says that he is poor, but readers can draw that inference from clues.
    avoid:
      - hypothesis
      - theory
  - word: context
    pos: noun
    means: the words or events around something that help explain it
    examples:
      - The context showed which meaning fit.
      - Out of context, the joke seemed rude.
    cloze: To understand a new word, study its context, the sentences on either side.
  - word: excerpt
    pos: noun
    means: a short part taken from a longer work
    examples:
      - We read an excerpt from her diary.
      - The excerpt made me want the whole book.
    cloze: The magazine printed a two-page excerpt from the long novel.
    avoid:
      - dialogue
      - climax
      - simile
      - metaphor
  - word: dialogue
    pos: noun
    means: the words characters say to one another
    examples:
      - The actors learned their dialogue.
      - Good dialogue sounds like real talk.
    cloze: Put quotation marks around the dialogue whenever two characters talk.
  - word: metaphor
    pos: noun
    means: a comparison that says one thing is another
    examples:
      - “Life is a road” is a metaphor.
      - Her metaphor turned the moon into a coin.
    cloze: “Time is a thief” compares without using “like,” so it is a true metaphor.
    avoid:
      - simile
  - word: simile
    pos: noun
    means: a comparison using “like” or “as”
    examples:
      - “Quiet as snow” is a simile.
      - His simile said the lake was like glass.
    cloze: Because it compares using “as,” the phrase “brave as a lion” is a familiar simile.
  - word: climax
    pos: noun
    means: the most exciting point of a story
    examples:
      - The duel is the play’s climax.
      - After the climax, the story winds down.
    cloze: The suspense builds until the plot reaches its peak, the climax.
  - word: analyze
    pos: verb
    means: to study the parts of something closely
    examples:
      - We will analyze the poem line by line.
      - Chemists analyze water for pollution.
    cloze: Break the speech into parts and analyze how each one works.
    avoid:
      - evaluate
      - interpret
      - monitor
      - diagnose
  - word: cite
    pos: verb
    means: to name as a source or as proof
    examples:
      - Always cite the books you used.
      - Lawyers cite earlier cases.
    cloze: Give the author and page number when you cite a source.
    avoid:
      - paraphrase
  - word: interpret
    pos: verb
    means: to explain what something means
    examples:
      - Readers interpret the ending differently.
      - Can you interpret this strange dream?
    cloze: I took her silence to mean yes, but you may interpret it another way.
    avoid:
      - evaluate
  - word: convey
    pos: verb
    means: to make an idea or feeling known
    examples:
      - Music can convey sorrow.
      - His frown seemed to convey doubt.
    cloze: Please convey my thanks to your parents when you see them.
    avoid:
      - portray
      - indicate
  - word: paraphrase
    pos: verb
    means: to restate in different words
    examples:
      - Please paraphrase the rule in simple terms.
      - I paraphrase a passage to check that I understand it.
    cloze: Instead of copying the sentence, paraphrase it in your own words.
    avoid:
      - interpret
  - word: portray
    pos: verb
    means: to show or describe in a certain way
    examples:
      - The paintings portray village life.
      - Films often portray wolves as cruel.
    cloze: Her novels portray the king as a fool, though he was really wise.
    avoid:
      - dramatize
  - word: literal
    pos: adjective
    means: using the plain, exact meaning of words
    examples:
      - A literal reading misses the joke.
      - He took my remark in its literal sense.
    cloze: The literal meaning of “cold feet” is simply that your toes are chilly.
    avoid:
      - explicit
      - figurative
  - word: figurative
    pos: adjective
    means: using words in an imaginative way rather than an exact one
    examples:
      - Poets love figurative language.
      - “A heart of stone” is figurative.
    cloze: Similes and metaphors are kinds of figurative language.
  - word: central
    pos: adjective
    means: main, or in the middle
    examples:
      - Courage is the book’s central theme.
      - The hotel has a central location.
    cloze: All the details point to one central idea at the heart of the essay.
    avoid:
      - significant
      - crucial
      - relevant
  - word: relevant
    pos: adjective
    means: connected to the matter being discussed
    examples:
      - Include only relevant facts.
      - Her question was relevant to our topic.
    cloze: Cut the sentence about your cat, since it is not relevant to a report on Mars.
    avoid:
      - significant
      - valid
      - crucial
  - word: explicit
    pos: adjective
    means: stated clearly and fully
    examples:
      - She gave explicit directions.
      - The warning was explicit, leaving no doubt.
    cloze: The rule was not merely hinted at; it was explicit, spelled out word for word.
    avoid:
      - graphic
  - word: significant
    pos: adjective
    means: large or important enough to matter
    examples:
      - The vaccine was a significant discovery.
      - Prices rose by a significant amount.
    cloze: A penny makes no difference, but a thousand dollars is significant enough to matter.
    avoid:
      - crucial
      - adequate
      - formidable
  - word: primarily
    pos: adverb
    means: mostly
    examples:
      - Owls hunt primarily at night.
      - The book is primarily about friendship.
    cloze: Pandas eat a few other foods, but they live primarily on bamboo.
    avoid:
      - virtually
additional:
  - word: narrative
    pos: noun
    means: a story or account of events
    examples:
      - Her narrative begins at sea.
      - He wrote a narrative about his first job.
  - word: indicate
    pos: verb
    means: to show or point out
    examples:
      - Dark clouds indicate rain.
      - Arrows indicate the way out.
