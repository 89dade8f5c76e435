name: Reading and Writing
order: 9
words:
  - word: summary
    pos: noun
    means: a short telling of the most important parts
    examples:
      - Write a summary of the chapter.
      - Her summary of the movie took one minute.
    cloze: Retell the whole book in a three-sentence summary.
  - word: theme
    pos: noun
    means: the big message of a story
    examples:
      - The theme is that kindness pays.
      - Both tales share a theme about greed.
    cloze: The fable’s theme, or lesson about life, is that honesty is best.
  - word: detail
    pos: noun
    means: one small fact or part
    examples:
      - She remembered every detail of the trip.
      - Add a detail about how the room smelled.
    cloze: The color of his shoelaces is just one tiny detail in the story.
  - word: opinion
    pos: noun
    means: what someone thinks or believes
    examples:
      - In my opinion, fall is the best season.
      - We each have an opinion about the movie.
    cloze: “Cats are better than dogs” is not a fact but just your opinion.
  - word: legend
    pos: noun
    means: an old story that may be partly true
    examples:
      - We read the legend of King Arthur.
      - A legend says a monster lives in the lake.
    cloze: The tale of Robin Hood is a famous legend passed down for centuries.
  - word: narrator
    pos: noun
    means: the one who tells a story
    examples:
      - The narrator of this book is a horse.
      - A narrator explained what happened between scenes.
    cloze: The story is told by a young narrator who calls herself “I.”
  - word: stanza
    pos: noun
    means: a group of lines in a poem
    examples:
      - Each stanza has four lines.
      - Read the second stanza aloud.
    cloze: The poet left a blank line after each rhyming stanza.
  - word: revise
    pos: verb
    means: to change writing to make it better
    examples:
      - I will revise my story to add a stronger ending.
      - Authors revise their work many times.
    cloze: Your first draft is a good start, but revise it to make the weak parts clearer.
    avoid: [organize, develop, adapt]
  - word: publish
    pos: verb
    means: to print and share writing with many readers
    examples:
      - We publish a class newspaper.
      - She hopes to publish her poems.
    cloze: The company will publish his book and send copies to stores.
    avoid: [produce]
  - word: contrast
    pos: verb
    means: to show how things are different
    examples:
      - Contrast summer with winter.
      - The report will contrast frogs and toads.
    cloze: First tell how the two cities are alike, and then contrast them by listing differences.
    sounds: k ah n t r ae s t
  - word: define
    pos: verb
    means: to tell what a word means
    examples:
      - Can you define “mammal”?
      - Glossaries define hard words.
    cloze: A dictionary’s job is to define each word by giving its meaning.
  - word: inform
    pos: verb
    means: to give someone facts or news
    examples:
      - Signs inform drivers about road work.
      - Please inform me if plans change.
    cloze: The school will call to inform parents that the bus is late.
  - word: quote
    pos: verb
    means: to repeat someone’s exact words
    examples:
      - Reporters quote the people they talk to.
      - I like to quote my favorite poem.
    cloze: When you quote an author, copy the words exactly and put marks around them.
  - word: organize
    pos: verb
    means: to put in a neat order
    examples:
      - I organize my books by size.
      - Organize your notes before you write.
    cloze: Use labeled folders to organize that messy pile of papers by subject.
  - word: accurate
    pos: adjective
    means: correct, with no mistakes
    examples:
      - This clock is always accurate.
      - An accurate map shows every street.
    cloze: Check each number twice to be sure your total is accurate and free of errors.
  - word: fictional
    pos: adjective
    means: made up for a story
    examples:
      - The book is set in a fictional town.
      - Talking rabbits are fictional.
    cloze: That hero never really lived, because she is a purely fictional character.
  - word: formal
    pos: adjective
    means: serious and proper
    examples:
      - He wore a suit to the formal dinner.
      - Use formal words in a letter to the mayor.
    cloze: Slang is fine with friends, but a business letter calls for formal language.
  - word: vivid
    pos: adjective
    means: very bright, or giving a clear picture in the mind
    examples:
      - The parrot has vivid red feathers.
      - I had a vivid dream about flying.
    cloze: My memory of that day is so vivid that I can still see every color.
    avoid: [accurate]
  - word: main
    pos: adjective
    means: most important
    examples:
      - The main road runs through town.
      - My main reason for going is to see you.
    cloze: The story has many people in it, but the main character matters most.
  - word: entirely
    pos: adverb
    means: completely
    examples:
      - The castle is made entirely of sand.
      - I entirely forgot your birthday.
    cloze: The lake was entirely frozen, with not one patch of open water.
additional:
  - word: source
    pos: noun
    means: where something comes from
    examples:
      - The sun is a source of light.
      - List each source you used for facts.
  - word: personal
    pos: adjective
    means: belonging to one person, or private
    examples:
      - A diary is personal.
      - Keep personal items in your locker.
