id: g2-two-syllables
name: Read two-syllable words with long vowels
strand: language
chapter: Vowel Power
order: 5
standards:
  - RF.2.3.c
demo:
  - tell: Each syllable has one vowel sound. Read one part at a time.
    show: rain · bow
  - tell: A syllable that ends in a vowel is often long.
    show: ti · ger
  - tell: Silent e and vowel teams work in long words, too.
    show: rep · tile
    reveal:
      Which part has a long vowel?: Tile.
assisted:
  - id: a1
    silent:
      - options
    picture: <robot>
    type: selection
    ask: Which word names the picture?
    right: robot
    wrong:
      robin: That is a bird.
      rabbit: That has short a.
    hints:
      - Clap the parts.
      - The first vowel is long.
    why: Ro and bot make robot.
  - id: a2
    silent:
      - options
    type: selection
    ask: Which word has two syllables?
    right: paper
    wrong:
      paint: Ai makes one sound.
      place: The e is silent.
    hints:
      - Clap each word.
      - Count sounds, not letters.
    why: Pa and per are two syllables.
exercises:
  - id: e1
    silent:
      - options
    picture: <spider>
    type: selection
    ask: Which word names the picture?
    right: spider
    wrong:
      spinner: That has short i.
      splinter: That is a bit of wood.
    hint: Read the first part.
    why: Spi and der make spider.
  - id: e2
    picture: <zebra>
    type: text_drag_drop_small
    ask: Add the first syllable.
    fill: '{*ze}bra'
    wrong:
      zo: That has long o.
      za: That has an a.
    hint: Listen for long e.
    why: Ze and bra make zebra.
  - id: e3
    silent:
      - options
    type: pairing
    ask: Match the parts to make words.
    pairs:
      mu: sic
      ba: by
      tu: lip
      pi: lot
    hint: Say the first part with a long vowel.
    why: They make music, baby, tulip and pilot.
  - id: e4
    silent:
      - options
    type: fill_in_the_blank
    ask: Choose the word that fits.
    fill: We eat {*dinner|diner} at six.
    wrong:
      diner: That has long i and is a place.
    hint: Two n’s keep the vowel short.
    why: Dinner is a meal.
  - id: e5
    silent:
      - options
    type: clickable_text
    ask: Tap the word with two syllables.
    pick: Please keep the gate {*open}.
    hint: Clap each word.
    why: O and pen make open.
  - id: e6
    silent:
      - options
    type: text_drag_and_sort
    ask: Sort by the first vowel sound.
    groups:
      Long:
        - baker
        - silent
        - pony
      Short:
        - basket
        - kitten
        - pocket
    hint: Does it say its name?
    why: Baker, silent and pony start with long vowels.
  - id: e7
    type: selection
    ask: Where does **moment** split?
    right: mo · ment
    wrong:
      mom · ent: That makes the o short.
      mome · nt: The last part needs a vowel.
    hint: The o is long.
    why: Mo ends in a vowel, so it is long.
  - id: e8
    type: text_drag_drop_small
    ask: Add the last syllable.
    fill: I fixed my spelling mis{*take}.
    wrong:
      tack: That has short a.
      tike: That has long i.
    hint: It rhymes with lake.
    why: Mis and take make mistake.
  - id: e9
    silent:
      - options
    type: selection
    ask: Which word has a long vowel in its second syllable?
    right: explode
    wrong:
      seven: Neither vowel is long.
      napkin: Both are short.
    hint: Look for silent e.
    why: Plode has long o.
  - id: e10
    silent:
      - options
    type: fill_in_the_blank
    ask: Choose the word that fits.
    fill: I am {*hoping|hopping} for a sunny day.
    wrong:
      hopping: That means jumping.
    hint: You need long o.
    why: Hoping means wishing.
  - id: e11
    type: vocabulary_unscrambling
    ask: Build the word.
    say: table. Set the table. table.
    word: table
    hint: The first part ends in long a.
    why: Ta and ble make table.
  - id: e12
    silent:
      - options
    type: multi_selection
    ask: Choose three words with long e in the first syllable.
    right:
      - fever
      - season
      - needle
    wrong:
      lemon: Its e is short.
      pencil: Pen has short e.
    hint: Read just the first part.
    why: Fe, sea and nee have long e.
  - id: e13
    silent:
      - options
    type: selection
    ask: Which word has two long vowel sounds?
    right: rainbow
    wrong:
      sunshine: Sun is short.
      peanut: Nut is short.
    hint: Check both parts.
    why: Rain has long a, and bow has long o.
  - id: e14
    silent:
      - options
    type: selection
    ask: Try both sounds. Which word has a short first vowel?
    right: cabin
    wrong:
      bacon: Its a says its name.
      lady: Its a is long.
    hint: Which sound makes a real word?
    why: Cabin splits as cab and in.
allow: [ment, Plode]
