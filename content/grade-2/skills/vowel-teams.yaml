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
      clod: That has short o.
      clown: Check the last sound.
    hints:
      - Say the picture’s name.
      - Listen to the middle and end.
    why: Cloud has ou and ends in d.
  - id: a2
    silent:
      - options
    type: selection
    ask: Which word has the vowel sound in **toy**?
    right: point
    wrong:
      paint: That has long a.
      pond: That has short o.
    hints:
      - Two teams make this sound.
      - Both start with o.
    why: Oi in point sounds like oy.
exercises:
  - id: e1
    picture: <spoon>
    type: text_drag_drop_small
    ask: Finish the word.
    fill: sp{*oo}n
    wrong:
      oi: That is the sound in coin.
      aw: That is the sound in saw.
    hint: It rhymes with moon.
    why: Spoon has oo.
  - id: e2
    silent:
      - options
    picture: <crown>
    type: selection
    ask: Which word names the picture?
    right: crown
    wrong:
      crow: That is a bird.
      crawl: That has aw.
    hint: It rhymes with town.
    why: Crown has ow and ends in n.
  - id: e3
    silent:
      - options
    type: fill_in_the_blank
    ask: Choose the word that fits.
    fill: I sip milk with a {*straw|stew|stool}.
    wrong:
      stew: That is a meal.
      stool: That is a seat.
    hint: Read each vowel team.
    why: You sip with a straw.
  - id: e4
    silent:
      - options
    type: clickable_text
    ask: Tap the word with the vowel sound in **cow**.
    pick: A {*mouse} took my food.
    hint: It may use a different team.
    why: Ou in mouse sounds like ow in cow.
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
    hint: Read the endings.
    why: Each pair shares a vowel team and ending.
  - id: e6
    type: text_drag_drop_small
    ask: Finish the word.
    fill: I y{*aw}n when I am sleepy.
    wrong:
      oy: That is the sound in boy.
      oo: That is the sound in zoo.
    hint: It rhymes with lawn.
    why: Yawn has aw.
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
    hint: Try both sounds.
    why: Foot, wood and stood sound like book.
  - id: e8
    silent:
      - options
    type: fill_in_the_blank
    ask: Choose the word that fits.
    fill: The drums made a lot of {*noise|nose|news}.
    wrong:
      nose: That is on your face.
      news: That tells what happened.
    hint: Listen for the sound in boy.
    why: Noise has oi.
  - id: e9
    picture: <owl>
    type: vocabulary_unscrambling
    ask: Build the word.
    say: owl
    word: owl
    hint: The team comes first.
    why: Owl starts with ow.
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
    hint: Which sound makes a real word?
    why: Blow, slow and throw have long o.
  - id: e11
    silent:
      - options
    type: selection
    ask: Which word does not rhyme with the others?
    right: good
    wrong:
      food: It rhymes with mood.
      mood: It rhymes with food.
    hint: Say all three.
    why: Good has the oo in book.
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
      soup: It sounds like moon.
      low: It has long o.
    hint: Trust your ears.
    why: Round, down and shout share a sound.
  - id: e13
    silent:
      - options
    type: clickable_text
    ask: Tap the word where ow says long o.
    pick: How did the brown cow {*grow} so big?
    hint: Try each ow word.
    why: Grow has long o.
  - id: e14
    silent:
      - options
    type: selection
    ask: Which pair has the same vowel sound?
    right: voice, joy
    wrong:
      foot, boot: These oo sounds differ.
      now, show: These ow sounds differ.
    hint: Different letters can sound alike.
    why: Oi and oy make one sound.
