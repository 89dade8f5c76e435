id: g1-two-syllables
name: Read two-syllable words
strand: language
chapter: Bigger Words
order: 10
standards: [RF.1.3.d, RF.1.3.e]
demo:
  - tell: A **syllable** is one beat of a word. Every syllable has a vowel sound. This word has two.
    show: n**a**pk**i**n
  - tell: Find the two vowels. Split the word between the letters in the middle.
    show: nap · kin
  - tell: Read each part. Then push the parts together.
    show: rab · bit
    reveal:
      What is the word?: Rabbit!
assisted:
  - id: a1
    type: selection
    ask: Read the word. Tap its picture.
    text: magnet
    silent: [text]
    right: <magnet>
    wrong:
      <mango>: “Mango” ends with O.
      <world-map:map>: “Map” has just one beat.
    hints:
      - Split it between the G and the N.
      - Read the first three letters. Then read the last three, and push the parts together.
    why: “Mag” and “net” make **magnet**.
  - id: a2
    type: selection
    ask: Read the word. How many syllables does it have?
    text: sunset
    silent: [text]
    right: '2'
    wrong:
      '1': There is more than one vowel sound.
      '3': Three beats would need three vowel sounds. Count the vowels again.
    hints:
      - Each syllable has one vowel sound.
      - Look for the U. Is there another vowel?
    why: “Sun-set” has two vowel sounds, so it has **two** syllables.
exercises:
  - id: e1
    type: selection
    ask: Read the word. Tap its picture.
    text: cactus
    silent: [text]
    right: <cactus>
    wrong:
      <camel>: “Camel” has an M in it.
      <castle>: “Castle” has an L in it.
    hint: Read the first three letters, and then the last three.
    why: Split the word between C and T. [[k ae k]] and [[t ah s]] make **cactus**.
  - id: e2
    type: selection
    ask: Read the word. Tap its picture.
    text: basket
    silent: [text]
    right: <basket>
    wrong:
      <bucket>: “Bucket” has U as its first vowel.
      <bathtub>: “Bathtub” ends with B.
    hint: Split it between the S and the K.
    why: Split the word between S and K. [[b ae s]] and [[k ih t]] make **basket**.
  - id: e3
    type: text_drag_drop_small
    ask: Add the last part.
    say: laptop
    picture: <laptop>
    silent: [options]
    fill: lap{*top}
    wrong:
      tip: That part says “tip.” It has [[ih]] in the middle.
      pot: That part says “pot.” Its sounds are in the wrong order.
    hint: Clap the word. Listen to the second clap.
    why: “Lap” and “top” make **laptop**.
  - id: e4
    type: selection
    ask: Read the words. Which one has two syllables?
    silent: [options]
    right: picnic
    wrong:
      stretch: That word is long, but it has just one vowel.
      pick: That word has just one vowel.
    hint: Count the vowels, not all the letters.
    why: '**Picnic** has two vowel sounds, so it has two syllables.'
  - id: e5
    type: selection
    ask: Which word names the picture?
    picture: <rocket>
    silent: [options]
    right: rocket
    wrong:
      racket: That says “racket.” Its first part is “rack.”
      pocket: That says “pocket.” It starts with [[p]].
    hint: The last parts are the same. Read the first parts.
    why: '**Rocket** starts with “rock.”'
  - id: e6
    type: text_drag_drop_small
    ask: Add the first part.
    say: trumpet
    picture: <trumpet>
    silent: [options]
    fill: '{*trum}pet'
    wrong:
      trim: That part has the sound [[ih]].
      tum: That part is missing [[r]].
    hint: Say just the first beat of the word. Listen for all four of its sounds.
    why: The first beat is [[t r ah m]]. Add “pet,” and you have **trumpet**.
  - id: e7
    type: selection
    ask: Where do you split this word?
    text: muffin
    silent: [text, options]
    right: muf · fin
    wrong:
      m · uffin: The first part has no vowel.
      muffi · n: The last part has no vowel.
    hint: Each part needs a vowel.
    why: Split **muffin** between the two middle letters. Then each part has a vowel.
  - id: e8
    type: pairing
    ask: Read each word. Match it to its picture.
    silent: [options]
    pairs:
      <cupcake>: cupcake
      <pancakes>: pancakes
      <popcorn>: popcorn
    hint: Read the first three letters of each word.
    why: The words are **cup**cake, **pan**cakes and **pop**corn.
  - id: e9
    type: clickable_text
    ask: Read. Tap the word with two syllables.
    silent: [options]
    pick: The black {*kitten} drinks milk.
    wrong:
      black: “Black” has just one vowel.
      drinks: “Drinks” is long, but it has one vowel.
    hint: Look for two vowels in one word.
    why: '**Kitten** has two vowel sounds, so it has two syllables.'
  - id: e10
    type: dynamic_selection
    ask: Read. Which word fits?
    text: An ant is an ___.
    silent: [text, options]
    right: insect
    wrong:
      inside: That says “inside.” It tells where something is.
      invent: That says “invent.” It means to make something new.
    hint: The first parts are all the same. Read each second part.
    why: “In” and “sect” make **insect**. An ant is an insect.
  - id: e11
    type: text_drag_and_sort
    ask: Read each word. Sort by the number of syllables.
    silent: [options]
    groups:
      <keycap-1:one syllable>: [stamp, crunch]
      <keycap-2:two syllables>: [until, helmet]
    hint: Point to the vowels in each word.
    why: “Stamp” and “crunch” have one vowel. “Helmet” and “until” have two.
  - id: e12
    type: text_drag_drop_small
    ask: Build the word from two parts.
    say: dentist
    picture: <tooth>
    silent: [options]
    fill: '{*den}{*tist}'
    wrong:
      dan: That part has the sound [[ae]].
      list: That part starts with [[l]].
    hint: Clap the word. Find the part for the first clap, and then for the second.
    why: '[[d eh n]] and [[t ih s t]] make **dentist**.'
  - id: e13
    type: selection
    ask: Read the word. How many syllables does it have?
    text: snake
    silent: [text]
    right: '1'
    wrong:
      '2': The E is silent, so it does not make a beat.
      '3': Count the vowel sounds that you hear.
    hint: Read the word out loud. Count only the vowels that you can hear.
    why: “Snake” has one vowel sound, so it has **one** syllable.
  - id: e14
    type: selection
    ask: Read the words. Which one has two syllables?
    silent: [options]
    right: reptile
    wrong:
      stripes: The E in “stripes” is silent, so it has one beat.
      street: The double E makes just one sound.
    hint: A vowel team is one sound. A silent E is no sound.
    why: '**Reptile** has two vowel sounds, [[eh]] and [[ay]].'
allow: [trum, tum, muf, uffin, muffi, tist, dan]
