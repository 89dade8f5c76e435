id: g2-vowel-teams
name: Read oi, oy, ou, ow, oo and aw
strand: language
chapter: Vowel Power
order: 2
standards:
  - RF.2.3.b
  - RF.2.3.e
demo:
  - tell: Two letters can team up for one sound. **Oi** and **oy** say [[oy]].
    show: coin, toy
  - tell: '**Ou** and **ow** can say [[aw]]. **Aw** says [[ao]].'
    show: loud, cow, saw
  - tell: '**Oo** and **ow** each have two sounds. Try both.'
    show: |-
      moon, book
      cow, snow
    reveal:
      Does “grow” rhyme with cow or snow?: Snow.
assisted:
  - id: a1
    silent:
      - options
    picture: <cloud>
    type: selection
    ask: Which word names the picture?
    right: cloud
    wrong:
      clod: This word has no vowel team. Its o is short, as in “hot.”
      clown: The middle sound is right, but this word ends with [[n]].
    hints:
      - Say the picture’s name.
      - Listen to the middle and end.
    why: The picture shows a cloud. The team ou says [[aw]], and the word ends in d.
  - id: a2
    silent:
      - options
    type: selection
    ask: Which word has the vowel sound in **toy**?
    right: point
    wrong:
      paint: The team ai makes a long a, as in “rain.”
      pond: This word has no vowel team. Its o is short.
    hints:
      - Two teams make this sound.
      - Both start with o.
    why: “Point” has the sound in “toy.” The teams oi and oy both say [[oy]].
exercises:
  - id: e1
    picture: <spoon>
    type: text_drag_drop_small
    ask: Finish the word.
    fill: sp{*oo}n
    wrong:
      oi: The team oi says [[oy]], as in “coin.”
      aw: The team aw says [[ao]], as in “saw.”
    hint: Say the picture’s name. Which team makes its middle sound?
    why: The word is “spoon.” The team oo says [[uw]], as in “moon.”
  - id: e2
    silent:
      - options
    picture: <crown>
    type: selection
    ask: Which word names the picture?
    right: crown
    wrong:
      crow: This word has a long o and no n. It names a bird.
      crawl: The team aw says [[ao]]. This word tells how a baby moves.
    hint: Say the picture’s name. Listen to its middle sound and its last sound.
    why: The picture shows a crown. Its ow says [[aw]], and it ends in n.
  - id: e3
    silent:
      - options
    type: fill_in_the_blank
    ask: Choose the word that fits.
    fill: I sip milk with a {*straw|stew|stool}.
    wrong:
      stew: This word rhymes with “new.” It names a thick soup.
      stool: This word rhymes with “pool.” It names a seat.
    hint: Sound out each vowel team. Which word names something you sip with?
    why: You sip with a straw. Its team aw says [[ao]], as in “saw.”
  - id: e4
    silent:
      - options
    type: clickable_text
    ask: Tap the word with the vowel sound in **cow**.
    pick: A {*mouse} took my food.
    hint: Read each word and listen for [[aw]]. It may be spelled with a different team.
    why: “Mouse” has the sound in “cow.” The teams ou and ow can both say [[aw]].
  - id: e5
    silent:
      - options
    type: pairing
    ask: Match the rhymes.
    pairs:
      boil: soil
      paw: draw
      town: brown
      hook: cook
    hint: Find the vowel team in each word. Look for another word that ends the same way.
    why: Boil rhymes with soil, and paw with draw. Town rhymes with brown, and hook with cook.
  - id: e6
    type: text_drag_drop_small
    ask: Finish the word.
    fill: I y{*aw}n when I am sleepy.
    wrong:
      oy: The team oy says [[oy]], as in “boy.” That makes no word here.
      oo: The team oo says [[uw]], as in “zoo.” That makes no word here.
    hint: What does your mouth do when you are sleepy? Try each team in the word.
    why: The word is “yawn.” The team aw says [[ao]], as in “saw.”
  - id: e7
    silent:
      - options
    type: text_drag_and_sort
    ask: Sort by the sound of oo.
    groups:
      Like moon:
        - pool
        - tooth
        - broom
      Like book:
        - foot
        - wood
        - stood
    hint: Read each word with [[uw]], then with [[uh]]. Which way makes a real word?
    why: Pool, tooth and broom have [[uw]], like “moon.” Foot, wood and stood have [[uh]], like “book.”
  - id: e8
    silent:
      - options
    type: fill_in_the_blank
    ask: Choose the word that fits.
    fill: The drums made a lot of {*noise|nose|news}.
    wrong:
      nose: This word has a long o. It names a part of your face.
      news: This word rhymes with “shoes.” It means a report of what happened.
    hint: What do drums make? That word has the sound in “boy.”
    why: Drums make noise. The team oi says [[oy]].
  - id: e9
    picture: <owl>
    type: vocabulary_unscrambling
    ask: Build the word.
    say: owl
    word: owl
    hint: The first sound is [[aw]], as in “cow.” Which two letters spell it?
    why: The word is “owl.” The team ow says [[aw]], and the l comes last.
  - id: e10
    silent:
      - options
    type: text_drag_and_sort
    ask: Sort by the sound of ow.
    groups:
      Like cow:
        - frown
        - howl
        - crowd
      Like snow:
        - blow
        - slow
        - throw
    hint: Read each word with [[aw]], then with a long o. Which way makes a real word?
    why: Frown, howl and crowd have [[aw]], like “cow.” Blow, slow and throw have a long o, like “snow.”
  - id: e11
    silent:
      - options
    type: selection
    ask: Which word does not rhyme with the others?
    right: good
    wrong:
      food: This word has the oo in “moon,” and so does one of the others.
      mood: This word rhymes with one of the others. Both have [[uw]].
    hint: The team oo has two sounds. Read all three words and listen for the odd one.
    why: “Good” has the oo in “book.” Food and mood have the oo in “moon.”
  - id: e12
    silent:
      - options
    type: multi_selection
    ask: Choose three words with the vowel sound in **out**.
    right:
      - round
      - down
      - shout
    wrong:
      soup: This word has ou, but it says [[uw]], as in “moon.”
      low: This word has ow, but it makes a long o.
    hint: Read each word and listen for [[aw]]. Two teams can spell it.
    why: Round, down and shout all have [[aw]], like “out.” It can be spelled ou or ow.
  - id: e13
    silent:
      - options
    type: clickable_text
    ask: Tap the word where ow says long o.
    pick: How did the brown cow {*grow} so big?
    hint: Four words have ow. Read each one and listen for o’s name.
    why: The ow in “grow” says long o. In how, brown and cow, it says [[aw]].
  - id: e14
    silent:
      - options
    type: selection
    ask: Which pair has the same vowel sound?
    right: voice, joy
    wrong:
      foot, boot: The first oo sounds like “book,” but the second sounds like “moon.”
      now, show: The first ow sounds like “cow,” but the second is a long o.
    hint: Read each pair out loud. Different letters can sound alike.
    why: “Voice” and “joy” have the same vowel sound. The teams oi and oy both say [[oy]].
