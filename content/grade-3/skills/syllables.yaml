id: g3-syllables
name: Break long words into syllables
strand: language
chapter: Word Workshop
order: 10
standards: [RF.3.3.c, L.3.2.f]
demo:
- tell: A **syllable** is a word part with one vowel sound. When two consonants stand between vowels, try splitting them.
  show: nap / kin
- tell: A **closed** syllable ends in a consonant, and its vowel is usually short. An **open** syllable ends in a vowel, which is usually long.
  show: |
    closed: **rob** / in
    open: **ro** / bot
- tell: At the end of a word, a consonant plus **le** makes its own syllable. Count back three letters.
  show: cradle
  reveal:
    Where does it split?: It splits as **cra / dle**. The first part is open, so the a is long.
assisted:
- id: a1
  type: selection
  ask: Where does **basket** split into syllables?
  right: bas / ket
  wrong:
    ba / sket: This leaves the first syllable open, which would make the a long.
    baske / t: The last part has no vowel, and every syllable needs one.
  hints: [Find the two vowels., Split the consonants between them.]
  why: 'Two consonants stand between the vowels, so split them: bas / ket.'
- id: a2
  type: selection
  ask: Which word begins with an open syllable?
  right: tiger
  wrong:
    timber: The first syllable of “timber” ends in m, so it is closed.
    tickle: The first syllable of “tickle” is closed, so its i is short.
  hints: [An open syllable has a long vowel., Listen for an i that says its name.]
  why: In ti / ger, the first syllable ends in a long i.
exercises:
- id: e1
  type: selection
  ask: How many syllables are in **fantastic**?
  right: three
  wrong:
    two: That is too few. Say the word slowly, and listen for every vowel sound.
    four: That is too many. Clap only for vowel sounds, not for consonants.
  hint: Clap once for each vowel sound.
  why: Fan / tas / tic has three vowel sounds, so it has three syllables.
- id: e2
  type: pairing
  ask: Match the syllables to make four words.
  pairs: {pump: kin, trum: pet, cac: tus, wal: rus}
  hint: Say each first part, and try the endings.
  why: The words are pumpkin, trumpet, cactus and walrus.
- id: e3
  type: selection
  ask: Where does **candle** split into syllables?
  right: can / dle
  wrong:
    cand / le: The le needs a consonant with it.
    ca / ndle: This leaves the first syllable open, which would make the a long.
  hint: Count back three letters from the end.
  why: The d joins le, which gives can / dle.
- id: e4
  type: text_drag_and_sort
  ask: Sort the words by how many syllables they have.
  groups:
    Two: [pilot, mistake]
    Three: [volcano, hospital]
    Four: [caterpillar, helicopter]
  hint: Count vowel sounds. A silent e does not count.
  why: The words split as pi-lot, mis-take, vol-ca-no, hos-pi-tal, cat-er-pil-lar and hel-i-cop-ter.
- id: e5
  type: text_drag_drop_small
  ask: Add the missing syllable to name the picture.
  picture: <umbrella>
  fill: um{*brel}la
  wrong:
    bral: This has a short a, but the middle of the word has a different vowel.
    bel: This leaves out a sound that comes right after the b.
  hint: Say the word slowly, and listen to the middle.
  why: Um / brel / la spells **umbrella**.
- id: e6
  type: text_drag_and_sort
  ask: Is the first syllable open or closed?
  groups:
    Open: [music, paper, zero]
    Closed: [muffin, panda, lemon]
  hint: Listen for a long or a short first vowel.
  why: Music, paper and zero start with open syllables, which end in a long vowel. Muffin, panda and lemon start with closed ones, which end in a consonant.
- id: e7
  type: selection
  ask: Which split shows how to say **cabin**?
  right: cab / in
  wrong:
    ca / bin: An open syllable would sound like “cay.”
    cabi / n: The last part has no vowel, and every syllable needs one.
  hint: Is the a long or short?
  why: 'The a is short, so the b must close the first syllable: cab / in.'
- id: e8
  type: clickable_text
  ask: Choose the word that ends in a consonant-le syllable.
  pick: The pale whale blew one big {*bubble}.
  hint: Three words end in le. In which one does a consonant come just before the l?
  why: Bub / ble ends in b plus le. “Pale” and “whale” have one syllable each.
- id: e9
  type: ordering
  ask: Put the syllables in order to make a word that means “facts.”
  order: [in, for, ma, tion]
  hint: One part is a suffix, so it goes last. Say the others in different orders until you hear a word.
  why: In / for / ma / tion spells **information**.
- id: e10
  type: dynamic_selection
  ask: Which word completes the sentence?
  text: We ate rice and beans for ___.
  right: supper
  wrong:
    super: With one p, the first syllable is open and the u is long.
    suppre: The last syllable has its letters switched.
  hint: The first vowel is short, so the syllable must be closed.
  why: In sup / per, the first p closes the syllable.
- id: e11
  type: vocabulary_spelling
  ask: Type the word that you hear.
  word: maple
  say: Maple. Syrup comes from a maple tree. Maple.
  hint: It has an open syllable and then a consonant-le syllable.
  why: Ma / ple has a long a, so it needs just one p.
- id: e12
  type: selection
  ask: Here is a made-up word, **fobble**. Which word would it rhyme with?
  right: wobble
  wrong:
    noble: “Noble” has an open first syllable, so its o is long.
    double: “Double” has a short u sound, as in “bubble.”
  hint: Split the made-up word. Is its first syllable open or closed?
  why: Fob / ble begins with a closed syllable and a short o, like “wobble.”
- id: e13
  type: selection
  ask: Which shows the syllables in **remember**?
  right: re / mem / ber
  wrong:
    reme / mb / er: The middle part has no vowel, and every syllable needs one.
    re / me / mber: This leaves the middle syllable open, which would make its e long.
  hint: Each part needs one vowel sound.
  why: The word splits as re / mem / ber. Each part has one vowel sound, and the closed “mem” keeps its e short.
- id: e14
  type: vocabulary_spelling
  ask: Type the word that you hear.
  word: example
  say: Example. Show me one example. Example.
  hint: Spell one syllable at a time. There are three.
  why: Ex / am / ple ends in a consonant plus le.
allow: [trum, brel, tion, fobble]
