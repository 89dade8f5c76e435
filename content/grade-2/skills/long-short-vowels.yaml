id: g2-long-short-vowels
name: Read long and short vowels
strand: language
chapter: Vowel Power
order: 1
standards:
  - RF.2.3.a
  - RF.2.3.e
demo:
  - tell: A short vowel often sits between consonants. A silent e makes it say its name.
    show: hop → hope
  - tell: The letters **igh**, **ind** and **old** often have long vowels, too.
    show: night, kind, cold
  - tell: The team **ea** has two common sounds. Try both.
    show: leaf, head
    reveal:
      Which has short e?: Head.
assisted:
  - id: a1
    silent:
      - options
    type: selection
    ask: Which word has a long a?
    right: plane
    wrong:
      plan: It has no silent e.
      plant: Its a is short.
    hints:
      - Long a says its name.
      - Look for silent e.
    why: The e makes the a in plane long.
  - id: a2
    silent:
      - options
    type: selection
    ask: Which word has a short o?
    right: rock
    wrong:
      rope: Silent e makes it long.
      road: Oa makes long o.
    hints:
      - Think of the o in hot.
      - Look for just one vowel.
    why: Rock has short o.
exercises:
  - id: e1
    silent:
      - options
    picture: <kite>
    type: selection
    ask: Which word names the picture?
    right: kite
    wrong:
      kit: That has short i.
      knit: That starts with the n sound.
    hint: The vowel says its name.
    why: Kite has long i and silent e.
  - id: e2
    silent:
      - options
    type: selection
    ask: Which word has a long i?
    right: bright
    wrong:
      brick: Its i is short.
      bring: Its i does not say its name.
    hint: Some letters are silent.
    why: Igh spells long i in bright.
  - id: e3
    silent:
      - options
    type: fill_in_the_blank
    ask: Choose the word that fits.
    fill: Drop an ice {*cube|cub} in my cup.
    wrong:
      cub: That is a baby bear.
    hint: You need a long vowel.
    why: Cube has long u.
  - id: e4
    silent:
      - options
    type: text_drag_and_sort
    ask: Sort by vowel sound.
    groups:
      Short:
        - sock
        - lamp
        - drum
      Long:
        - stone
        - rain
        - five
    hint: Does the vowel say its name?
    why: Stone, rain and five have long vowels.
  - id: e5
    silent:
      - options
    type: clickable_text
    ask: Tap the word with a long o.
    pick: The dog got {*cold} in the fog.
    hint: Say each o word.
    why: The o in cold says its name.
  - id: e6
    type: text_drag_drop_small
    ask: Finish the word.
    fill: Turn on the l{*igh}t.
    wrong:
      i: That spells lit.
      ee: That makes long e.
    hint: You need long i.
    why: Light uses igh.
  - id: e7
    silent:
      - options
    type: selection
    ask: Which word has a short e?
    right: bread
    wrong:
      bead: This ea is long.
      beach: Here ea says e’s name.
    hint: Listen for the e in bed.
    why: Ea is short in bread.
  - id: e8
    silent:
      - options
    type: fill_in_the_blank
    ask: Choose the word that fits.
    fill: Fix the rip with {*tape|tap}.
    wrong:
      tap: That has short a.
    hint: It is sticky and has a long vowel.
    why: Silent e makes tape.
  - id: e9
    silent:
      - options
    type: pairing
    ask: Match words with the same vowel sound.
    pairs:
      high: dime
      gold: boat
      head: pet
      team: feet
    hint: Listen. Do not just look.
    why: The pairs have long i, long o, short e and long e.
  - id: e10
    silent:
      - options
    type: clickable_text
    ask: Tap the word with a long i.
    pick: Did Kim {*find} his ring?
    hint: Try the letter’s name in each word.
    why: The i in find is long.
  - id: e11
    silent:
      - options
    type: text_drag_and_sort
    ask: Sort by the sound of ea.
    groups:
      Like e in me:
        - seat
        - dream
        - clean
      Like e in met:
        - thread
        - sweat
        - deaf
    hint: Try both sounds.
    why: Thread, sweat and deaf have short e.
  - id: e12
    silent:
      - options
    type: multi_selection
    ask: Choose three words with long vowels.
    right:
      - child
      - most
      - sigh
    wrong:
      chill: Its i is short.
      moss: Its o is short.
    hint: Not every long vowel needs an e.
    why: Child, most and sigh have long vowels.
  - id: e13
    silent:
      - options
    type: selection
    ask: Which word has a short vowel, even with a silent e?
    right: give
    wrong:
      hive: Its i is long.
      drive: Its i says its name.
    hint: One does not rhyme.
    why: Give has short i.
  - id: e14
    silent:
      - options
    type: selection
    ask: Which pair has the same vowel sound?
    right: blind, fight
    wrong:
      mint, kind: One is short and one is long.
      told, top: Only one has long o.
    hint: Say both words slowly.
    why: Blind and fight have long i.
