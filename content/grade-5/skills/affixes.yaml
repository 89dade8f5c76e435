id: g5-affixes
name: Read long words by their affixes
strand: language
chapter: Word Lab
order: 19
standards: [RF.5.3.a, L.5.4.b]
demo:
  - tell: A **prefix** at the front changes a word’s meaning.
    show: |
      **inter-** between · **trans-** across · **sub-** under
      **in-, im-, ir-** not
  - tell: A **suffix** at the end often changes its job.
    show: '**-ity** the state of being · **-ize** to make'
  - tell: To read a long word, peel off the affixes and find the base.
    show: irregularity
    reveal:
      What are its parts?: Ir + regular + ity, the state of not being regular.
assisted:
  - id: a1
    type: vocabulary_selection
    ask: Where does a **transatlantic** flight go?
    right: across the Atlantic
    wrong:
      around the Atlantic: The prefix does not mean around.
      toward the Atlantic: The prefix does not mean toward.
    hints:
      - Cover the ocean’s name to find the prefix.
      - Think of what “transport” does with goods.
    why: “Trans-” means across.
  - id: a2
    type: text_drag_drop_small
    ask: Add the prefix that means “not.”
    fill: The long wait made us {*im}patient.
    wrong:
      ir: This form comes before r.
      sub: This means under.
    hints:
      - The prefix for “not” changes to suit the next letter.
      - Think of the opposite of “possible.”
    why: Before p, use “im-” to make **impatient**.
exercises:
  - id: e1
    type: pairing
    ask: Match each word with its meaning.
    pairs:
      subsoil: earth under the top layer
      interstate: between states
      inactive: not moving
    hint: Start with each prefix.
    why: “Sub-” is under, “inter-” is between, and “in-” is not.
  - id: e2
    type: text_drag_drop_small
    ask: Add the prefix.
    fill: The temperature fell to minus ten, our first {*sub}zero night.
    wrong:
      inter: This means between.
      trans: This means across.
    hint: Where is minus ten compared with zero?
    why: “Subzero” means under zero.
  - id: e3
    type: vocabulary_selection
    ask: What does **modernize** mean?
    right: to bring up to date
    wrong:
      not up to date: There is no prefix meaning not.
      in a new way: That describes how, but “-ize” makes a verb.
    hint: The suffix names an action.
    why: “-ize” means to make, so to modernize is to make modern.
  - id: e4
    type: text_drag_and_sort
    ask: Which prefix makes each word’s opposite?
    groups:
      in-: [complete, visible]
      im-: [polite, mature]
      ir-: [regular, responsible]
    hint: Look at the first letter of each word.
    why: Use “im-” before m or p, “ir-” before r, and “in-” for these others.
  - id: e5
    type: selection
    ask: Which split shows the prefix, base and suffix of **insecurity**?
    right: in + secure + ity
    wrong:
      ins + cure + ity: “Ins” is not a prefix.
      in + sec + urity: “Sec” is not the base word.
    hint: The base means safe.
    why: Insecurity is the state of not being secure.
  - id: e6
    type: dynamic_selection
    ask: Which word fits?
    text: The ___ of the new game surprised its inventor.
    right: popularity
    wrong:
      popularize: This is an action.
      popular: This describes a noun.
    hint: After “the,” you need a noun.
    why: “-ity” makes a noun, the state of being popular.
  - id: e7
    type: clickable_text
    ask: Choose the word in which **in** means “not.”
    pick: The {insect} chart {inside} the book was {*inaccurate}.
    wrong:
      insect: It does not mean “not sect.”
      inside: Here “in” means within.
    hint: Remove “in” and see if you get the opposite.
    why: “Inaccurate” means not accurate.
  - id: e8
    type: fill_in_the_blank
    ask: Add a suffix to **equal**. Type the word that means “the state of being equal.”
    fill: The marchers demanded {=equality}.
    hint: Use the ending of “reality.”
    why: Equal + ity makes **equality**.
  - id: e9
    type: vocabulary_selection
    ask: What does **irreplaceable** mean?
    right: not able to be swapped for another
    wrong:
      able to be put back again: This ignores the first prefix.
      not put in the right place: This ignores “re-” and “-able.”
    hint: Split it into ir + replace + able.
    why: Something irreplaceable cannot be replaced.
  - id: e10
    type: selection
    ask: Listen. Which word do you hear?
    say: immobility
    silent: [options]
    right: immobility
    wrong:
      immobilize: Listen to the ending again.
      immortality: Check the base in the middle.
    hint: Read each word one chunk at a time.
    why: The parts are im + mobile + ity.
  - id: e11
    type: text_drag_drop_small
    ask: Add the affixes.
    fill: Gardeners {*trans}plant seedlings from pots to beds and then fertil{*ize} them.
    wrong:
      ity: This makes a noun.
      ir: This means not.
    hint: They move the plants across, and then make the soil fertile.
    why: “Transplant” means plant in another place, and “fertilize” means make fertile.
  - id: e12
    type: vocabulary_selection
    ask: “Stellar” means having to do with stars. Where is **interstellar** dust?
    right: in the space between stars
    wrong:
      deep inside a star: The prefix does not mean inside.
      on a star’s surface: The prefix does not mean on.
    hint: Think of “international.”
    why: “Inter-” means between.
  - id: e13
    type: vocabulary_selection
    ask: “Terra” means ground. Which is **subterranean**?
    right: a mole’s tunnel
    wrong:
      a hawk’s nest: This is high above the ground.
      a deer’s trail: This is on the surface.
    hint: Use the first three letters.
    why: “Subterranean” means under the ground.
  - id: e14
    type: fill_in_the_blank
    ask: Add a prefix and a suffix to **possible**. Type the noun for something that cannot be done.
    fill: Being in two places at once is an {=impossibility}.
    hint: The ending changes the way “able” does in “ability.”
    why: Im + possible + ity makes **impossibility**.
