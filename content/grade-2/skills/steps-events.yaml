id: g2-steps-events
name: Follow steps and events
strand: reading
chapter: Fact Finders
order: 16
standards:
  - RI.2.3
demo:
  - tell: Some texts tell steps in order. Look for **first**, **next** and **last**.
    show: First, dig a hole. Next, drop in a seed. Last, cover it.
  - tell: Dates show order, too.
    show: The school opened in 1990. It got a gym in 1995.
  - tell: One step often makes the next one possible.
    show: Dig a hole. Drop in a seed.
    reveal:
      Why dig first?: The seed needs a place to go.
assisted:
  - id: a1
    passage: g2-crayons
    type: selection
    ask: What happens first?
    right: Wax is melted.
    wrong:
      Color is added.: That comes after.
      Wax is poured.: That is on page 2.
    hints:
      - Look at page 1.
      - Find the word “first.”
    why: First, the wax is heated until it melts.
  - id: a2
    passage: g2-guide-dogs
    type: ordering
    ask: Put the steps in order.
    order:
      - It lives with a family.
      - It works with a trainer.
      - It meets its partner.
    hints:
      - Use the headings.
      - Start with the puppy.
    why: The dog grows up, trains and then works.
exercises:
  - id: e1
    passage: g2-wright-brothers
    type: selection
    ask: What did the brothers test first?
    right: a kite
    wrong:
      a glider: That was a year later.
      an engine: That came last.
    hint: Find the earliest year.
    why: They tested a kite in 1899.
  - id: e2
    type: ordering
    ask: Put the steps in order.
    order:
      - Wet your hands.
      - Rub soap into bubbles.
      - Rinse off the bubbles.
      - Dry your hands.
    hint: You need bubbles before you rinse.
    why: Wet, rub, rinse and dry.
  - id: e3
    passage: g2-crayons
    type: selection
    ask: What happens just before boxing?
    right: Crayons are wrapped.
    wrong:
      Crayons are checked.: A step comes after that.
      Crayons are cooled.: That is much earlier.
    hint: Read back from “Last.”
    why: They are wrapped and then boxed.
  - id: e4
    passage: g2-snow
    type: ordering
    ask: Put the events in order.
    order:
      - A drop freezes on dust.
      - Arms grow on the crystal.
      - The heavy flake falls.
    hint: Read paragraphs 1 and 2.
    why: It freezes, grows and falls.
  - id: e5
    passage: g2-desert-night
    type: selection
    ask: What happens when the sun comes up?
    right: The animals go underground.
    wrong:
      The animals look for water.: The text does not say so.
      The animals start to hunt.: That is at night.
    hint: Read the end.
    why: They slip into burrows.
  - id: e6
    type: clickable_text
    ask: Tap the word that signals the final step.
    pick: Spread the jam, and {*last}, cut the bread.
    hint: Look for an order word.
    why: “Last” marks the final step.
  - id: e7
    passage: g2-crayons
    type: selection
    ask: Why does water flow around the mold?
    right: to harden the wax
    wrong:
      to wash the tray clean: Nothing is washed.
      to thin the color: It is not mixed in.
    hint: Is the water hot or cold?
    why: Cold water turns the wax hard.
  - id: e8
    passage: g2-snow
    type: selection
    ask: Why should you chill the paper first?
    right: so flakes will last
    wrong:
      so flakes will stick: Sticking is not named.
      so it will stay flat: Its shape is not named.
    hint: Read the last paragraph.
    why: Flakes do not melt on cold paper.
  - id: e9
    passage: g2-wright-brothers
    type: ordering
    ask: Put the events in order.
    order:
      - They try a glider.
      - They test small wings.
      - Orville flies the plane.
      - Wilbur flies almost a minute.
    hint: Follow the paragraphs.
    why: Gliders led to wing tests, and then to the flights.
  - id: e10
    passage: g2-crayons
    type: selection
    ask: Which step do broken crayons go back to?
    right: melting
    wrong:
      wrapping: Only good ones get paper.
      packing: They are not boxed.
    hint: Find “Broken ones.”
    why: They are melted again.
  - id: e11
    passage: g2-guide-dogs
    type: selection
    ask: Why does a puppy ride buses?
    right: to get used to noise
    wrong:
      to get to its trainer: The trainer comes later.
      to learn the way home: That is not in the text.
    hint: Find the word “so.”
    why: After the rides, noise will not scare it.
  - id: e12
    type: selection
    ask: Which step is missing?
    text: |-
      1. Get an envelope.
      2. ___
      3. Seal it shut.
    right: Slip the letter inside.
    wrong:
      Drop it in the mailbox.: It is not sealed yet.
      Wait for an answer.: It is not sent yet.
    hint: What can’t you do after sealing?
    why: The letter goes in before you seal it.
  - id: e13
    passage: g2-wright-brothers
    type: selection
    ask: What led them to test small wings?
    right: Their gliders rose poorly.
    wrong:
      Their engine was too heavy.: The engine came later.
      Their kite was torn.: No kite tore.
    hint: Read just before “So.”
    why: The gliders did not lift well.
  - id: e14
    passage: g2-snow
    type: selection
    ask: How are growing and falling linked?
    right: Growing makes a flake heavy enough to fall.
    wrong:
      Growing makes a flake warm enough to fall.: It stays frozen.
      Growing makes a flake smooth enough to fall.: It sprouts arms.
    hint: Find the word “falls.”
    why: It falls when it has grown heavy.
