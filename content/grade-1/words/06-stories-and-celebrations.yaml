name: Stories and Celebrations
order: 6
words:
  - word: violin
    pos: noun
    means: a wooden thing with strings that you play with a bow
    examples:
      - Mei plays a song on her violin.
      - A violin has four strings.
    cloze: Tuck the violin under your chin and play it with a bow.
    picture: <violin>
  - word: castle
    pos: noun
    means: a big stone home with towers
    examples:
      - The queen lives in a castle.
      - The castle has thick walls and a tall gate.
    cloze: The king lived in his stone castle with ten tall towers.
    picture: <castle>
  - word: crown
    pos: noun
    means: a gold hat for a king or queen
    examples:
      - The crown is covered with jewels.
      - I made a paper crown for the play.
    cloze: The queen wore her gold crown on her head.
    picture: <crown>
  - word: dragon
    pos: noun
    means: a made-up animal that breathes fire
    examples:
      - The dragon in the story slept on a pile of gold.
      - A green dragon flew over the town.
    cloze: In the fairy tale, the dragon flapped its wings and breathed fire.
    picture: <dragon>
  - word: robot
    pos: noun
    means: a machine that can do jobs by itself
    examples:
      - The robot swept the floor.
      - My toy robot walks and blinks.
    cloze: “Beep, beep,” said the metal robot as it walked and waved its arms.
    picture: <robot>
  - word: gift
    pos: noun
    means: a present
    examples:
      - I made a gift for Dad.
      - The gift has a big red bow.
    cloze: I tore the wrapping paper off my birthday gift to see what was inside.
    picture: <wrapped-gift>
    avoid: [ring, scarf, robot, guitar, camera]
  - word: candle
    pos: noun
    means: a stick of wax that burns to make light
    examples:
      - We lit a candle when the lights went out.
      - The candle has a small yellow flame.
    cloze: Hot wax dripped down the burning candle.
    picture: <candle>
  - word: guitar
    pos: noun
    means: a thing with six strings that you strum to make music
    examples:
      - Dad sings and plays the guitar.
      - One string on the guitar broke.
    cloze: The singer strummed the six strings of her guitar.
    picture: <guitar>
  - word: trumpet
    pos: noun
    means: a shiny horn that you blow to make music
    examples:
      - The trumpet is the loudest horn in our band.
      - Luis plays the trumpet in the parade.
    cloze: Blow into the shiny brass trumpet to play a tune.
    picture: <trumpet>
  - word: ring
    pos: noun
    means: a small band that you wear on a finger
    examples:
      - Grandma’s ring has a blue stone.
      - The ring is too big for my thumb.
    cloze: Mom wears her gold wedding ring on one finger.
    picture: <ring>
  - word: glove
    pos: noun
    means: a cover for your hand with a place for each finger
    examples:
      - I lost a glove in the snow.
      - This glove keeps my hand warm.
    cloze: Each of my five fingers has its own warm spot in my glove.
    picture: <gloves>
  - word: scarf
    pos: noun
    means: a long cloth that you wear around your neck
    examples:
      - Grandpa knit me a red scarf.
      - My scarf flaps in the cold wind.
    cloze: Wrap this long wool scarf around your neck.
    picture: <scarf>
  - word: boot
    pos: noun
    means: a tall, strong shoe
    examples:
      - My boot got stuck in the mud.
      - I have snow inside one boot.
    cloze: I pulled one rubber boot onto each foot to splash in puddles.
    picture: <hiking-boot>
  - word: dance
    pos: verb
    means: to move your body to music
    examples:
      - We dance at the party.
      - I like to dance to fast songs.
    cloze: When the music plays, we tap our feet, twirl, and dance.
    picture: <woman-dancing>
  - word: laugh
    pos: verb
    means: to make a happy sound when something is funny
    examples:
      - The clown made us laugh.
      - I laugh when you tickle me.
    cloze: “Ha, ha, ha!” we laugh when we hear a funny joke.
    picture: <face-with-tears-of-joy>
  - word: share
    pos: verb
    means: to let someone have some of what is yours
    examples:
      - I share my crayons with Sam.
      - The twins share a room.
    cloze: Let’s share this cookie so we each get half.
  - word: brave
    pos: adjective
    means: ready to do a hard or scary thing
    examples:
      - The brave girl jumped into the pool.
      - I was brave when I got my shot.
    cloze: The brave firefighter was a hero who ran right into the smoke.
  - word: scared
    pos: adjective
    means: afraid
    examples:
      - My dog is scared of thunder.
      - I felt scared in the dark.
    cloze: Tim shook and screamed because he was scared of the big bee.
    picture: <fearful-face>
  - word: sleepy
    pos: adjective
    means: ready for bed
    examples:
      - The sleepy baby rubbed her eyes.
      - I get sleepy after my bedtime story.
    cloze: I yawn and my eyes start to close when I am sleepy.
    picture: <yawning-face>
  - word: around
    pos: preposition
    means: in a circle on all sides of
    examples:
      - We sat around the campfire.
      - A fence goes around the yard.
    cloze: The moon moves in a big circle around the Earth.
additional:
  - word: party
    pos: noun
    means: a time when people get together for fun
    examples:
      - We had cake at my party.
      - Ten friends came to the party.
    picture: <party-popper>
  - word: whisper
    pos: verb
    means: to talk very softly
    examples:
      - We whisper in the library.
      - Whisper the secret in my ear.
  - word: proud
    pos: adjective
    means: happy about something done well
    examples:
      - I am proud that I can read.
      - Mom was proud of my drawing.
