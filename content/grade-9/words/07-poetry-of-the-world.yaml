name: Poetry of the World
order: 7
words:
  - word: sonnet
    pos: noun
    means: a poem of fourteen lines
    examples:
      - Petrarch perfected the sonnet.
      - The sonnet turns at line nine.
    cloze: With fourteen rhymed lines, the poem is a classic sonnet.
  - word: haiku
    pos: noun
    means: a very short Japanese form of poem
    examples:
      - The haiku captures one moment.
      - She wrote a haiku about frost.
    cloze: In three lines and seventeen syllables, the Japanese haiku sketches a season.
  - word: ode
    pos: noun
    means: a poem of praise addressed to its subject
    examples:
      - He wrote an ode to autumn.
      - The ode honors a champion.
    cloze: Pindar’s stately victory ode addresses the winner in stanza after stanza of praise.
    avoid:
      - homage
  - word: couplet
    pos: noun
    means: a pair of lines of verse
    examples:
      - The scene ends with a couplet.
      - Each couplet holds one thought.
    cloze: Two rhyming lines in a row form a couplet.
  - word: cadence
    pos: noun
    means: the rise and fall of sound in speech
    examples:
      - Her voice had a gentle cadence.
      - The lines have the cadence of a march.
    cloze: The baby was lulled by the rising and falling cadence of his voice.
  - word: hyperbole
    pos: noun
    means: exaggeration used for effect
    examples:
      - Love poems are full of hyperbole.
      - Calling it a miracle is hyperbole.
    cloze: “I have told you a million times” is an example of hyperbole.
  - word: ballad
    pos: noun
    means: a song or songlike poem that tells a story
    examples:
      - The ballad tells of a shipwreck.
      - We joined in the ballad’s refrain.
    cloze: Strumming her guitar, she sang an old folk ballad about an outlaw.
    avoid:
      - ode
      - epic
  - word: muse
    pos: verb
    means: to think in a slow, dreamy way
    examples:
      - Poets muse on the passing years.
      - She mused about other lives.
    cloze: He likes to gaze at the fire and muse on what the distant future may hold.
    avoid:
      - reminisce
  - word: meander
    pos: verb
    means: to follow a winding course
    examples:
      - Streams meander through the meadow.
      - We meandered among the stalls.
    cloze: Rivers meander across the plain in wide, lazy loops.
  - word: wane
    pos: verb
    means: to grow smaller or weaker
    examples:
      - His power began to wane.
      - Daylight waned early.
    cloze: After it is full, the moon starts to wane, growing thinner each night.
    avoid:
      - languish
      - degenerate
  - word: shimmer
    pos: verb
    means: to shine with a soft, trembling light
    examples:
      - Silk robes shimmer as they move.
      - The road shimmered in the heat.
    cloze: Moonlight makes the rippling lake shimmer like silver.
  - word: permeate
    pos: verb
    means: to spread through every part of
    examples:
      - Sadness and regret permeate the poem.
      - Damp permeated the walls.
    cloze: The smell of smoke will permeate the house, seeping into every room.
  - word: immerse
    pos: verb
    means: to put completely into a liquid or activity
    examples:
      - Immerse the cloth in the dye.
      - She immersed herself in study.
    cloze: To learn Arabic, immerse yourself in it, as a diver sinks into the sea.
  - word: languish
    pos: verb
    means: to grow weak while neglected or confined
    examples:
      - Plants languish without light.
      - He languished in exile.
    cloze: Forgotten by all, the prisoner was left to languish in a cell for years.
    avoid:
      - wane
      - degenerate
  - word: lyrical
    pos: adjective
    means: expressing feeling in a songlike way
    examples:
      - The novel has lyrical passages.
      - She gave a lyrical account of spring.
    cloze: His prose is so lyrical that it seems to be poetry meant for singing.
    avoid:
      - eloquent
  - word: tranquil
    pos: adjective
    means: calm and peaceful
    examples:
      - The garden was tranquil at dawn.
      - They led a tranquil life.
    cloze: Not a ripple or a sound disturbed the tranquil pond.
  - word: fleeting
    pos: adjective
    means: lasting a very short time
    examples:
      - Youth is fleeting.
      - A fleeting smile crossed her face.
    cloze: We caught only a fleeting glimpse of the fox, gone in half a second.
    avoid:
      - transient
  - word: luminous
    pos: adjective
    means: giving off light
    examples:
      - The luminous moon rose.
      - The clock has luminous hands.
    cloze: The luminous jellyfish glowed in the black water.
  - word: pensive
    pos: adjective
    means: deep in serious thought
    examples:
      - The letter left him pensive.
      - She sat in pensive silence.
    cloze: Chin in hand, he grew pensive as he turned the problem over in his mind.
    avoid:
      - wistful
  - word: wistful
    pos: adjective
    means: gently sad with longing
    examples:
      - She spoke in a wistful tone.
      - The tune is sweet and wistful.
    cloze: With a wistful sigh, he longed for the summers that would never return.
    avoid:
      - pensive
      - forlorn
      - woeful
additional:
  - word: assonance
    pos: noun
    means: the repeating of vowel sounds
    examples:
      - “Slow road home” uses assonance.
      - Assonance softens the line.
  - word: lush
    pos: adjective
    means: growing thick and rich
    examples:
      - Lush ferns lined the path.
      - Rain keeps the valley lush.
allow: [songlike]
