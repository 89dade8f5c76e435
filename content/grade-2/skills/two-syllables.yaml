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
      robin: This word has a short o. It names a bird.
      rabbit: This word has a short a. It names an animal that hops.
    hints:
      - Say the picture’s name and clap its parts.
      - The first vowel is long.
    why: The parts ro and bot make “robot.” The first part ends in o, so that o is long.
  - id: a2
    silent:
      - options
    type: selection
    ask: Which word has two syllables?
    right: paper
    wrong:
      paint: The team ai makes one sound, so this word has one syllable.
      place: The e is silent, so this word has one syllable.
    hints:
      - Clap each word.
      - Count the vowel sounds you hear, not the vowels you see.
    why: “Paper” has two vowel sounds, so it has two syllables.
exercises:
  - id: e1
    silent:
      - options
    picture: <spider>
    type: selection
    ask: Which word names the picture?
    right: spider
    wrong:
      spinner: The two n’s keep this i short. The picture’s name has a long i.
      splinter: This word has a short i. It names a sharp bit of wood.
    hint: Say the picture’s name. Is its first vowel long or short?
    why: The picture shows a spider. Its first part ends in i, so that i is long.
  - id: e2
    picture: <zebra>
    type: text_drag_drop_small
    ask: Add the first syllable.
    fill: '{*ze}bra'
    wrong:
      zo: This part has a long o, as in “go.” The picture’s name does not.
      za: The picture’s name has an a at the end, not in its first part.
    hint: Say the picture’s name slowly. Which vowel says its name in the first part?
    why: The word is “zebra.” Its first part, ze, ends in a long e.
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
    hint: Say each first part with a long vowel. Then try each ending after it.
    why: They make music, baby, tulip and pilot.
  - id: e4
    silent:
      - options
    type: fill_in_the_blank
    ask: Choose the word that fits.
    fill: We eat {*dinner|diner} at six.
    wrong:
      diner: With one n, the i is long. This word names a place to eat.
    hint: The word you need has a short i. Two n’s keep a vowel short.
    why: We eat dinner. The two n’s keep its i short.
  - id: e5
    silent:
      - options
    type: clickable_text
    ask: Tap the word with two syllables.
    pick: Please keep the gate {*open}.
    hint: Read each word and clap its beats. A silent e gets no clap.
    why: “Open” has two vowel sounds, so it has two syllables. The other words have one each.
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
    hint: Read just the first part of each word. Does its vowel say its name?
    why: In baker, silent and pony, the first vowel says its name. In basket, kitten and pocket, it is short.
  - id: e7
    type: selection
    ask: Where does **moment** split?
    right: mo · ment
    wrong:
      mom · ent: This split makes the o short, as in “mom.”
      mome · nt: The last part has no vowel, and each syllable needs one.
    hint: The o is long. How does a syllable with a long vowel often end?
    why: It splits into mo and ment. The first part ends in o, so the o is long.
  - id: e8
    type: text_drag_drop_small
    ask: Add the last syllable.
    fill: I fixed my spelling mis{*take}.
    wrong:
      tack: This part has a short a, as in “back.” The word needs a long a.
      tike: This part has a long i, as in “bike.” The word needs a long a.
    hint: Read each tile after “mis.” Which makes a word for something done wrong?
    why: The word is “mistake.” The silent e makes the a in its last part long.
  - id: e9
    silent:
      - options
    type: selection
    ask: Which word has a long vowel in its second syllable?
    right: explode
    wrong:
      seven: Neither e in this word says its name.
      napkin: The second part of this word rhymes with “pin,” so it is short.
    hint: Read just the last part of each word. Does its vowel say its name?
    why: “Explode” has a long o in its second syllable. The silent e makes it long.
  - id: e10
    silent:
      - options
    type: fill_in_the_blank
    ask: Choose the word that fits.
    fill: I am {*hoping|hopping} for a sunny day.
    wrong:
      hopping: The two p’s make this o short. This word means jumping.
    hint: The word you need has a long o. Two p’s keep a vowel short.
    why: “Hoping” means wishing. It has one p, so its o is long.
  - id: e11
    type: vocabulary_unscrambling
    ask: Build the word.
    say: table. Set the table. table.
    word: table
    hint: The first part ends in long a. The last part ends in a silent letter.
    why: The parts ta and ble make “table.” The e at the end is silent.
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
      lemon: The e in this word is short, as in “let.”
      pencil: The first part of this word rhymes with “ten,” so it is short.
    hint: Read just the first part of each word. Does the e say its name?
    why: Fever, season and needle all have a long e in the first part. It can be spelled e, ea or ee.
  - id: e13
    silent:
      - options
    type: selection
    ask: Which word has two long vowel sounds?
    right: rainbow
    wrong:
      sunshine: The first part of this word has a short u, as in “fun.”
      peanut: The last part of this word has a short u, as in “cut.”
    hint: Split each word in two. The vowel must say its name in both parts.
    why: “Rainbow” has two long vowels. “Rain” has a long a, and “bow” has a long o.
  - id: e14
    silent:
      - options
    type: selection
    ask: Try both sounds. Which word has a short first vowel?
    right: cabin
    wrong:
      bacon: This word names a food, and its a says its name.
      lady: This word rhymes with “shady,” so its a is long.
    hint: Read each word with a short a, as in “cat.” Which one is a real word that way?
    why: “Cabin” splits into cab and in. The first part ends in a consonant, so its a is short.
allow: [ment, Plode]
