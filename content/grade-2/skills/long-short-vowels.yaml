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
      plan: This word has no silent e, so its a is short.
      plant: The a in this word is short, as in “cat.”
    hints:
      - Long a says its name.
      - Look for silent e.
    why: “Plane” has a long a. The silent e makes the a say its name.
  - id: a2
    silent:
      - options
    type: selection
    ask: Which word has a short o?
    right: rock
    wrong:
      rope: The silent e makes this o say its name.
      road: The team oa makes a long o, as in “boat.”
    hints:
      - Think of the o in hot.
      - Look for just one vowel.
    why: “Rock” has a short o, as in “hot.” Its o is alone between consonants.
exercises:
  - id: e1
    silent:
      - options
    picture: <kite>
    type: selection
    ask: Which word names the picture?
    right: kite
    wrong:
      kit: This word has a short i, as in “sit.”
      knit: This word starts with the n sound, and its i is short.
    hint: Say the picture’s name. Its vowel is long. What can make a vowel long?
    why: The picture shows a kite. The silent e makes the i say its name.
  - id: e2
    silent:
      - options
    type: selection
    ask: Which word has a long i?
    right: bright
    wrong:
      brick: The i in this word is short, as in “sick.”
      bring: This word rhymes with “sing.” Its i does not say its name.
    hint: Long i says its name. Look for a letter team that spells that sound.
    why: “Bright” has a long i. The letters igh spell that sound.
  - id: e3
    silent:
      - options
    type: fill_in_the_blank
    ask: Choose the word that fits.
    fill: Drop an ice {*cube|cub} in my cup.
    wrong:
      cub: This word has a short u. It names a baby bear.
    hint: The word you need has a long u. What can make a vowel long?
    why: We say “ice cube.” The silent e makes the u say its name.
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
    why: Stone, rain and five have long vowels, which say their names. Sock, lamp and drum have short vowels.
  - id: e5
    silent:
      - options
    type: clickable_text
    ask: Tap the word with a long o.
    pick: The dog got {*cold} in the fog.
    hint: Read each word that has an o. Listen for the o that says its name.
    why: “Cold” has a long o. The o in the letters old often says its name.
  - id: e6
    type: text_drag_drop_small
    ask: Finish the word.
    fill: Turn on the l{*igh}t.
    wrong:
      i: That spells “lit,” which has a short i.
      ee: The team ee makes a long e, as in “feet.”
    hint: The word needs a long i. Try each tile and read what you made.
    why: The word is “light.” The letters igh spell its long i.
  - id: e7
    silent:
      - options
    type: selection
    ask: Which word has a short e?
    right: bread
    wrong:
      bead: This word rhymes with “seed,” so its e is long.
      beach: This word rhymes with “teach,” so its e is long.
    hint: The team ea has two sounds. Try the e in “bed” in each word.
    why: “Bread” has a short e. Its ea sounds like the e in “bed.”
  - id: e8
    silent:
      - options
    type: fill_in_the_blank
    ask: Choose the word that fits.
    fill: Fix the rip with {*tape|tap}.
    wrong:
      tap: This word has a short a. It means a light knock.
    hint: It is sticky and has a long vowel.
    why: Tape can fix a rip. The silent e makes the a say its name.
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
    hint: Read each word out loud. The same sound can have different spellings.
    why: High and dime have long i, and gold and boat have long o. Head and pet have short e, and team and feet have long e.
  - id: e10
    silent:
      - options
    type: clickable_text
    ask: Tap the word with a long i.
    pick: Did Kim {*find} his ring?
    hint: Try a long i in each word. Which one is still a real word that fits?
    why: “Find” has a long i. The i in the letters ind often says its name.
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
    hint: Read each word with a long e, then a short e. Which way makes a real word?
    why: Seat, dream and clean have the long e in “me.” Thread, sweat and deaf have the short e in “met.”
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
      chill: This word rhymes with “hill,” so its i is short.
      moss: This word rhymes with “toss,” so its o is short.
    hint: Not every long vowel needs an e. Listen for vowels that say their names.
    why: Child and sigh have a long i, and most has a long o. Each vowel says its name.
  - id: e13
    silent:
      - options
    type: selection
    ask: Which word has a short vowel, even with a silent e?
    right: give
    wrong:
      hive: This word rhymes with “five,” so its i is long.
      drive: The silent e makes this i say its name.
    hint: Read all three out loud. Listen for an i that does not say its name.
    why: “Give” breaks the silent e rule. Its i is short, as in “it.”
  - id: e14
    silent:
      - options
    type: selection
    ask: Which pair has the same vowel sound?
    right: blind, fight
    wrong:
      mint, kind: The first word has a short i, but the second has a long i.
      told, top: The first word has a long o, but the second has a short o.
    hint: Read both words slowly. Listen to the vowel in each one.
    why: “Blind” and “fight” both have a long i, though they spell it in different ways.
