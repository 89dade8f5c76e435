id: g2-reflexive-pronouns
name: Use myself, herself and ourselves
strand: language
chapter: Nouns, Verbs and More
order: 11
standards:
  - L.2.1.c
demo:
  - tell: A **self** word points back to the one who acts.
    show: '**I** dressed **myself**.'
  - tell: Match it to that person. Use **selves** for more than one.
    show: |-
      he → himself, she → herself
      we → ourselves, they → themselves
  - tell: Find who is acting first.
    show: We taught ___ a song.
    reveal:
      What fits?: Ourselves.
assisted:
  - id: a1
    type: dynamic_selection
    ask: Choose the word that fits.
    text: I tied my shoes by ___.
    right: myself
    wrong:
      himself: That goes with he.
      meself: That is not a standard word.
    hints:
      - Who is acting?
      - Match the word “I.”
    why: Myself points back to I.
  - id: a2
    type: dynamic_selection
    ask: Choose the word that fits.
    text: She saw ___ in the mirror.
    right: herself
    wrong:
      yourself: That goes with you.
      itself: That goes with it.
    hints:
      - Who looked?
      - Match “she.”
    why: Herself points back to she.
exercises:
  - id: e1
    type: clickable_text
    ask: Tap the word that points back to **Hugo**.
    pick: Hugo made {*himself} a snack.
    hint: Who gets the snack?
    why: Himself means Hugo.
  - id: e2
    type: dynamic_selection
    ask: Choose the word that fits.
    text: We cleaned the room by ___.
    right: ourselves
    wrong:
      myself: That is for one.
      themselves: That goes with they.
    hint: Match the first word.
    why: Ourselves goes with we.
  - id: e3
    type: pairing
    ask: Match the words.
    pairs:
      I: myself
      you: yourself
      it: itself
      they: themselves
    hint: Say “did it by” between them.
    why: Each self word points back to its partner.
  - id: e4
    type: fill_in_the_blank
    ask: Choose the word.
    fill: The oven turns {*itself|himself|myself} off.
    wrong:
      himself: An oven is not a he.
      myself: That goes with I.
    hint: An oven is a thing.
    why: Itself is for a thing.
  - id: e5
    type: dynamic_selection
    ask: Choose the word that fits.
    text: Did you paint this by ___?
    right: yourself
    wrong:
      herself: That goes with she.
      youself: A letter is missing.
    hint: Who is being asked?
    why: Yourself goes with you.
  - id: e6
    type: text_drag_drop
    ask: Fill the gap.
    fill: The twins hid {*themselves} under a quilt.
    wrong:
      herself: That is for one.
      ourselves: That goes with we.
    hint: The twins are “they.”
    why: Themselves points back to the twins.
  - id: e7
    type: fill_in_the_blank
    ask: Choose the word.
    fill: My uncle taught {*himself|hisself|itself} to knit.
    wrong:
      hisself: That is not a standard word.
      itself: An uncle is not a thing.
    hint: An uncle is “he.”
    why: Himself goes with he.
  - id: e8
    type: clickable_text
    ask: Tap who **herself** points back to.
    pick: The {*queen} poured herself some tea.
    hint: Who gets the tea?
    why: The queen pours her own tea.
  - id: e9
    type: unscramble_drag_drop
    ask: Build a sentence.
    tiles: The cat / licked / itself / clean.
    hint: Start with who acts.
    why: Itself points back to the cat.
  - id: e10
    type: dynamic_selection
    ask: Choose the word that fits.
    text: Zoe and I dried ___ after our swim.
    right: ourselves
    wrong:
      themselves: That leaves me out.
      herself: That is just Zoe.
    hint: “Zoe and I” means we.
    why: We goes with ourselves.
  - id: e11
    type: selection
    ask: Which sentence is right?
    right: They fed themselves.
    wrong:
      They fed theirselves.: That is not a standard word.
      We fed ourself.: We is more than one.
    hint: Check each self word.
    why: Themselves goes with they.
  - id: e12
    type: dynamic_selection
    ask: Choose the word that fits.
    text: Please hand the glue to ___.
    right: me
    wrong:
      myself: I am not the one acting.
      I: I cannot follow “to.”
    hint: Is the same person giving and getting?
    why: Someone else acts, so use me.
  - id: e13
    type: dynamic_selection
    ask: Choose the word that fits.
    text: Boys and girls, help ___ to some fruit!
    right: yourselves
    wrong:
      yourself: That is for one person.
      themselves: You are talking to them.
    hint: How many are you talking to?
    why: Yourselves is for more than one “you.”
  - id: e14
    type: selection
    ask: Which means that Ivan got the paint on his own body?
    right: Ivan splashed himself.
    wrong:
      Ivan splashed him.: That is another boy.
      Ivan splashed them.: Those are other people.
    hint: Which points back to Ivan?
    why: Himself means Ivan.
