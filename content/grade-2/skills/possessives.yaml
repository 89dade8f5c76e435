id: g2-possessives
name: Show who owns it
strand: language
chapter: Write It Right
order: 21
standards:
  - L.2.2.c
demo:
  - tell: Add an apostrophe and s to show who owns something.
    show: the **dog’s** bone
  - tell: A plain s just means more than one.
    show: two **dogs**
  - tell: Ask whether something belongs to the noun.
    show: The (girls, girl’s) hat fell.
    reveal:
      Which fits?: Girl’s. The hat is hers.
assisted:
  - id: a1
    type: fill_in_the_blank
    ask: Choose the word that fits.
    fill: This is {*Ben’s|Bens|Ben} bike.
    wrong:
      Bens: It needs an apostrophe.
      Ben: That shows no owning.
    hints:
      - Who owns the bike?
      - Add a mark and a letter.
    why: Ben’s shows the bike is his.
  - id: a2
    type: fill_in_the_blank
    ask: Choose the word that fits.
    fill: Three {*frogs|frog’s} sat on a log.
    wrong:
      frog’s: Nothing belongs to a frog.
    hints:
      - Look at “three.”
      - Do they own anything?
    why: Frogs means more than one.
exercises:
  - id: e1
    type: clickable_text
    ask: Tap the word that names the owner.
    pick: The {*farmer’s} boots are muddy.
    hint: Whose boots?
    why: Farmer’s shows owning.
  - id: e2
    type: selection
    ask: Which means “the nest of the bird”?
    right: the bird’s nest
    wrong:
      the birds nest: It needs an apostrophe.
      the nest’s bird: The nest is not the owner.
    hint: The owner gets the mark.
    why: The bird owns the nest.
  - id: e3
    type: clickable_text
    ask: Tap what Rosa owns.
    pick: Rosa’s {*kite} sailed over the trees.
    hint: Look after her name.
    why: The kite is Rosa’s.
  - id: e4
    type: text_drag_drop_small
    ask: Show that the mane belongs to the lion.
    fill: the lion{*’s} mane
    wrong:
      s: That means more than one.
      es: That shows no owning.
    hint: You need a mark.
    why: Lion’s shows owning.
  - id: e5
    type: text_drag_and_sort
    ask: Sort the cards.
    groups:
      Shows an owner:
        - the cat’s dish
        - a king’s robe
      More than one:
        - six cats
        - two kings
    hint: Look for apostrophes.
    why: Cat’s and king’s show owning.
  - id: e6
    type: dynamic_selection
    ask: Choose the word that fits.
    text: The ___ rattle fell.
    right: baby’s
    wrong:
      babies: That shows no owner.
      babys: A mark is missing.
    hint: One baby owns it.
    why: Baby’s shows the rattle is the baby’s.
  - id: e7
    type: clickable_text
    ask: Tap the word that needs an apostrophe.
    pick: My {*dads} socks have holes.
    hint: Who owns something?
    why: The socks are my dad’s.
  - id: e8
    type: fill_in_the_blank
    ask: Type **Mia** so it shows owning.
    fill: I held {=Mia’s} hand.
    hint: Add two things to her name.
    why: Mia’s shows whose hand.
  - id: e9
    type: clickable_text
    ask: Tap the word that should not have an apostrophe.
    pick: Sam’s sister sells {*apple’s}.
    hint: Which owns nothing?
    why: Apples just means more than one.
  - id: e10
    type: text_drag_drop
    ask: Fill the gaps.
    fill: Two {*horses} ran by. One {*horse’s} tail was white.
    wrong:
      horse: That is neither plural nor owning.
    hint: Which gap comes before something owned?
    why: Horses is plural, and horse’s owns the tail.
  - id: e11
    type: selection
    ask: Which sentence is right?
    right: The clown’s shoes squeak.
    wrong:
      The clowns shoe’s squeak.: The mark is on the wrong word.
      The clowns shoes squeak.: The owner needs a mark.
    hint: Find the owner.
    why: The clown owns the shoes.
  - id: e12
    type: selection
    ask: What does **the truck’s wheels** mean?
    right: the wheels of one truck
    wrong:
      the wheels of two trucks: The mark comes before the s.
      the truck is wheels: That makes no sense.
    hint: Look before the apostrophe.
    why: One truck has the wheels.
  - id: e13
    type: multi_selection
    ask: Choose three that are right.
    right:
      - a snail’s shell
      - four pencils
      - Omar’s lunch
    wrong:
      ten finger’s: Nothing is owned.
      a rats tail: The owner needs a mark.
    hint: Is something owned?
    why: Owners get apostrophes, and plain plurals do not.
  - id: e14
    type: selection
    ask: Which one shows owning?
    right: Nia’s coat is warm.
    wrong:
      Nia’s running late.: That means Nia is.
      Nia’s my best pal.: That also means Nia is.
    hint: Try “Nia is” in each.
    why: The coat belongs to Nia.
