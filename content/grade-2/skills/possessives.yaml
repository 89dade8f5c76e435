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
      Bens: An s alone does not show owning. It needs an apostrophe.
      Ben: The name alone does not show that the bike is his.
    hints:
      - Who owns the bike?
      - An owner’s name needs a mark and a letter added.
    why: The bike belongs to Ben. We add an apostrophe and s to make “Ben’s.”
  - id: a2
    type: fill_in_the_blank
    ask: Choose the word that fits.
    fill: Three {*frogs|frog’s} sat on a log.
    wrong:
      frog’s: This shows that a frog owns something. Nothing is owned here.
    hints:
      - Look at “three.”
      - Do they own anything?
    why: “Frogs” just means more than one. They own nothing here, so there is no apostrophe.
exercises:
  - id: e1
    type: clickable_text
    ask: Tap the word that names the owner.
    pick: The {*farmer’s} boots are muddy.
    hint: Ask yourself who the boots belong to.
    why: “Farmer’s” names the owner. The apostrophe and s show that the boots belong to the farmer.
  - id: e2
    type: selection
    ask: Which means “the nest of the bird”?
    right: the bird’s nest
    wrong:
      the birds nest: With no apostrophe, “birds” just means more than one bird.
      the nest’s bird: This says the nest owns the bird. That is backward.
    hint: Decide who the owner is. That word gets an apostrophe and s.
    why: The bird is the owner, so we write “the bird’s nest.”
  - id: e3
    type: clickable_text
    ask: Tap what Rosa owns.
    pick: Rosa’s {*kite} sailed over the trees.
    hint: The thing that is owned comes just after the owner’s name.
    why: Rosa owns the kite. “Rosa’s kite” means the kite that belongs to Rosa.
  - id: e4
    type: text_drag_drop_small
    ask: Show that the mane belongs to the lion.
    fill: the lion{*’s} mane
    wrong:
      s: A plain s means more than one lion. It does not show owning.
      es: The ending es does not show owning.
    hint: Which ending shows owning, and not just more than one?
    why: The mane belongs to the lion, so we add an apostrophe and s.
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
    hint: Read each card. Does something belong to someone, or are you counting?
    why: “Cat’s” and “king’s” have an apostrophe and s, so they show an owner. “Cats” and “kings” just mean more than one.
  - id: e6
    type: dynamic_selection
    ask: Choose the word that fits.
    text: The ___ rattle fell.
    right: baby’s
    wrong:
      babies: “Babies” means more than one baby. It does not show an owner.
      babys: An s alone does not show owning. It needs an apostrophe.
    hint: The rattle belongs to one baby. How do we show an owner?
    why: One baby owns the rattle. We add an apostrophe and s to make “baby’s.”
  - id: e7
    type: clickable_text
    ask: Tap the word that needs an apostrophe.
    pick: My {*dads} socks have holes.
    hint: Three words end in s. Which one names an owner?
    why: The socks belong to my dad, so we write “dad’s.” Socks and holes just mean more than one.
  - id: e8
    type: fill_in_the_blank
    ask: Type **Mia** so it shows owning.
    fill: I held {=Mia’s} hand.
    hint: The hand belongs to Mia. Add a mark and a letter to her name.
    why: We write “Mia’s hand.” The apostrophe and s show that the hand is hers.
  - id: e9
    type: clickable_text
    ask: Tap the word that should not have an apostrophe.
    pick: Sam’s sister sells {*apple’s}.
    hint: Two words have an apostrophe. Does each one own something?
    why: The apples own nothing. The word just means more than one, so we write “apples.”
  - id: e10
    type: text_drag_drop
    ask: Fill the gaps.
    fill: Two {*horses} ran by. One {*horse’s} tail was white.
    wrong:
      horse: “Horse” means just one, and it does not show owning.
    hint: Which gap comes before something owned?
    why: “Two horses” just means more than one. “One horse’s tail” needs an apostrophe, because the tail belongs to the horse.
  - id: e11
    type: selection
    ask: Which sentence is right?
    right: The clown’s shoes squeak.
    wrong:
      The clowns shoe’s squeak.: The shoes do not own anything, so they get no apostrophe.
      The clowns shoes squeak.: This has no apostrophe to show who owns the shoes.
    hint: Who owns the shoes? Only the owner gets an apostrophe.
    why: The clown owns the shoes, so we write “clown’s.” The word “shoes” just means more than one.
  - id: e12
    type: selection
    ask: What does **the truck’s wheels** mean?
    right: the wheels of one truck
    wrong:
      the wheels of two trucks: The word before the apostrophe is not “trucks.”
      the truck is wheels: Here the ’s does not mean “is.” A truck cannot be wheels.
    hint: The word before the apostrophe names the owner. Read just that part.
    why: The word before the apostrophe is “truck.” So the wheels belong to one truck.
  - id: e13
    type: multi_selection
    ask: Choose three that are right.
    right:
      - a snail’s shell
      - four pencils
      - Omar’s lunch
    wrong:
      ten finger’s: The fingers own nothing here, so they need no apostrophe.
      a rats tail: The tail belongs to the rat, so an apostrophe is missing.
    hint: Check each one. If something is owned, the owner needs an apostrophe.
    why: “Snail’s” and “Omar’s” name owners, so they have apostrophes. “Four pencils” just means more than one.
  - id: e14
    type: selection
    ask: Which one shows owning?
    right: Nia’s coat is warm.
    wrong:
      Nia’s running late.: This means “Nia is running late.” Nothing is owned.
      Nia’s my best pal.: This means “Nia is my best pal.” The ’s stands for “is.”
    hint: Try “Nia is” in each sentence. If it fits, nothing is owned.
    why: “Nia’s coat” shows owning, because the coat belongs to Nia.
