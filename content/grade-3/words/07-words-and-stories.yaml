name: Words and Stories
order: 7
words:
- word: author
  pos: noun
  means: a person who writes books or stories
  examples: [The author signed my book., Who is the author of this mystery?]
  cloze: My favorite author has written twelve novels about dragons.
  avoid: [poet]
- word: chapter
  pos: noun
  means: one of the main parts of a book
  examples: [Dad reads us one chapter each night., The last chapter solves the mystery.]
  cloze: The book has ten parts, and the first chapter is twenty pages long.
- word: fable
  pos: noun
  means: a short story, often about animals, that teaches a lesson
  examples: [The fable teaches us not to be greedy., We read a fable about a fox and a crow.]
  cloze: The tale of the tortoise and the hare is a famous fable with a moral.
- word: title
  pos: noun
  means: the name of a book, song or movie
  examples: [I thought of a funny title for my story., What is the title of that song?]
  cloze: The book’s title is printed in big letters on its cover.
- word: paragraph
  pos: noun
  means: a group of sentences about one idea
  examples: [Write a paragraph about your pet., Each paragraph starts on a new line.]
  cloze: Indent the first line, and write four or five sentences in your paragraph.
  avoid: [chapter]
- word: poet
  pos: noun
  means: a person who writes verses
  examples: [The poet read her lines about the sea., A poet chooses each word with care.]
  cloze: The poet searched for a rhyme to end his stanza.
- word: riddle
  pos: noun
  means: a tricky question with a clever answer
  examples: [Nobody could solve the troll’s riddle., I know a riddle about a clock.]
  cloze: “What has teeth but cannot bite?” is my favorite riddle.
- word: describe
  pos: verb
  means: to tell what something is like
  examples: [Describe the taste of a lemon., Can you describe your lost coat?]
  cloze: Use size and color words to describe your dog to me.
- word: imagine
  pos: verb
  means: to make a picture in your mind
  examples: [Imagine living on the moon., I like to imagine that my bed is a boat.]
  cloze: Close your eyes and imagine that you have wings.
- word: reply
  pos: verb
  means: to answer
  examples: [I called her name but she did not reply., Please reply by Friday.]
  cloze: Grandma sent me a letter, and I will reply to it today.
- word: exclaim
  pos: verb
  means: to say something suddenly and with strong feeling
  examples: [People exclaim with delight at fireworks., I heard him exclaim that he had won.]
  cloze: “Wow!” the children exclaim loudly when the whale leaps.
- word: mumble
  pos: verb
  means: to speak in a low, unclear way
  examples: [I sometimes mumble in my sleep., Shy speakers may mumble.]
  cloze: Speak up, because no one can understand you when you mumble.
- word: retell
  pos: verb
  means: to give a story again in your own words
  examples: [Grandpa loves to retell old legends., We used puppets to retell the tale.]
  cloze: After you hear the story, retell it to a partner from beginning to end.
  avoid: [describe]
- word: suggest
  pos: verb
  means: to offer an idea
  examples: [Can you suggest a good book?, The waiter may suggest the soup.]
  cloze: If you want my advice, I suggest that you bring a coat.
- word: humorous
  pos: adjective
  means: funny
  examples: [She drew a humorous cartoon., His humorous speech made us giggle.]
  cloze: The story was so humorous that we laughed at every joke.
- word: brief
  pos: adjective
  means: lasting only a short time
  examples: [We took a brief rest., The brief shower was over in a minute.]
  cloze: The speech was so brief that it ended in twenty seconds.
- word: dull
  pos: adjective
  means: not interesting
  examples: [It was a dull day with nothing to do., A circus is never dull.]
  cloze: The movie was so dull that we yawned with boredom.
  avoid: [plain]
- word: mysterious
  pos: adjective
  means: strange and hard to explain
  examples: [A mysterious light glowed in the woods., Who left this mysterious note?]
  cloze: Nobody could explain the mysterious tapping in the empty attic.
  avoid: [curious]
- word: favorite
  pos: adjective
  means: liked more than all the others
  examples: [Green is my favorite color., She wore her favorite boots again.]
  cloze: I like all fruit, but my favorite kind is mango.
- word: finally
  pos: adverb
  means: at last
  examples: [The rain finally stopped., I finally finished the giant puzzle.]
  cloze: After nine long hours in the car, we finally arrived and hugged Grandma.
additional:
- word: moral
  pos: noun
  means: the lesson of a story
  examples: [The moral is to tell the truth., Most fables end with a moral.]
- word: familiar
  pos: adjective
  means: easy to know because you have seen or heard it before
  examples: [I hummed along to the familiar tune., It was good to see a familiar face.]
