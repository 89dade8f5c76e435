name: On Stage
order: 8
words:
  - word: audience
    pos: noun
    means: the people who watch or listen to a show
    examples:
      - The audience laughed at every joke.
      - I saw my dad in the audience.
    cloze: The actors bowed, and the audience rose from their seats to clap.
  - word: orchestra
    pos: noun
    means: a large group that plays music together
    examples:
      - She plays cello in the orchestra.
      - The orchestra tuned up before the concert.
    cloze: Violins, flutes and horns all play together in the orchestra.
  - word: rhythm
    pos: noun
    means: a repeating pattern of beats
    examples:
      - Clap along with the rhythm.
      - The train wheels made a steady rhythm.
    cloze: The drummer tapped a steady rhythm to keep the marchers in step.
    avoid: [melody]
  - word: scene
    pos: noun
    means: a part of a play or movie that happens in one place
    examples:
      - The first scene is set in a forest.
      - I have two lines in the last scene.
    cloze: The curtain fell so the crew could change the set for the play’s next scene.
  - word: costume
    pos: noun
    means: clothes worn to play a part
    examples:
      - My lion costume has a long tail.
      - Each dancer wore a silver costume.
    cloze: Grandma sewed the pirate costume that I wore in the school play.
  - word: melody
    pos: noun
    means: the tune of a song
    examples:
      - The flute plays the melody.
      - That melody is stuck in my head.
    cloze: I forgot the words, so I hummed the high and low notes of the melody.
  - word: perform
    pos: verb
    means: to sing, dance or act for others
    examples:
      - The band will perform at noon.
      - Acrobats perform under the big tent.
    cloze: Tonight is the real show, when we perform on stage for a full house.
    avoid: [entertain]
  - word: rehearse
    pos: verb
    means: to practice for a show
    examples:
      - We rehearse the play after school.
      - Singers rehearse for weeks before a concert.
    cloze: The cast must rehearse in the empty theater to get ready for opening night.
    avoid: [perform]
  - word: applaud
    pos: verb
    means: to clap to show that you liked something
    examples:
      - Please applaud when the song ends.
      - Fans applaud every good catch.
    cloze: At the end of the show, people put their hands together to applaud.
  - word: compose
    pos: verb
    means: to write music or a poem
    examples:
      - He likes to compose songs at the piano.
      - I will compose a poem for your birthday.
    cloze: Mozart began to compose music, making up his own pieces, at age five.
  - word: entertain
    pos: verb
    means: to keep people interested and amused
    examples:
      - Puppets entertain the children.
      - I told jokes to entertain my cousins.
    cloze: A clown was hired to entertain the guests so they would not be bored.
  - word: imitate
    pos: verb
    means: to copy how someone acts or sounds
    examples:
      - Parrots imitate voices.
      - Little brothers often imitate big ones.
    cloze: She can imitate a duck so well that you would think it was a real one.
  - word: dramatic
    pos: adjective
    means: sudden, exciting and full of feeling
    examples:
      - The game had a dramatic ending.
      - She made a dramatic leap onto the stage.
    cloze: The last-second rescue was so tense and dramatic that we all gasped.
    avoid: [splendid, vivid]
  - word: graceful
    pos: adjective
    means: moving in a smooth, lovely way
    examples:
      - The graceful swan glided by.
      - He made a graceful dive.
    cloze: The skater was so graceful that each move flowed smoothly into the next.
    avoid: [elegant, splendid]
  - word: splendid
    pos: adjective
    means: wonderful or very grand
    examples:
      - We had a splendid view from the tower.
      - What a splendid idea!
    cloze: “We had a simply splendid time, the best ever!” said the delighted guests.
    avoid: [elegant]
  - word: popular
    pos: adjective
    means: liked by many people
    examples:
      - Soccer is popular around the world.
      - The popular book is always checked out.
    cloze: The ride is so popular that hundreds of fans line up for it.
  - word: comical
    pos: adjective
    means: funny
    examples:
      - The puppy’s sneeze was comical.
      - He made a comical face to cheer me up.
    cloze: The clown’s waddle was so comical that we could not stop laughing.
  - word: elegant
    pos: adjective
    means: fancy in a simple, beautiful way
    examples:
      - She wore an elegant black dress.
      - The hotel has an elegant dining room.
    cloze: With white linen, crystal and a single rose, the table looked tasteful and elegant.
    avoid: [formal]
  - word: seldom
    pos: adverb
    means: not often
    examples:
      - It seldom rains in the desert.
      - I seldom stay up past nine.
    cloze: We seldom see our cousins, perhaps once in five years.
  - word: superbly
    pos: adverb
    means: extremely well
    examples:
      - The team played superbly and won.
      - The meal was superbly cooked.
    cloze: She sang so superbly that every judge gave her a perfect score.
    avoid: [precisely]
additional:
  - word: portrait
    pos: noun
    means: a picture of a person
    examples:
      - A portrait of the queen hangs in the hall.
      - I painted a portrait of my sister.
  - word: display
    pos: verb
    means: to put out for people to see
    examples:
      - Shops display toys in their windows.
      - We will display our art in the hall.
