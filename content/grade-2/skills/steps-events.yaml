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
    ask: What happens just before the wax is poured?
    right: The color is checked.
    wrong:
      Lumps are taken out.: The text does not tell about lumps.
      The heat is checked.: The text does not say they check the heat.
    hints:
      - Find “poured” on page 2.
      - Now read the end of page 1.
    why: Workers check the color, and then the wax is poured.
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
    why: First the puppy lives with a family, and next it works with a trainer. At last, it meets its partner.
exercises:
  - id: e1
    passage: g2-wright-brothers
    type: selection
    ask: What does the text say the brothers did first?
    right: watched birds fly
    wrong:
      played with a flying toy: The text does not say they played with a toy.
      read books on flying: The text does not tell about books.
    hint: Find the word “First” in paragraph 1.
    why: Paragraph 1 says that first they watched birds, to learn how wings work.
  - id: e2
    type: ordering
    ask: Put the steps in order.
    order:
      - Wet your hands.
      - Rub soap into bubbles.
      - Rinse off the bubbles.
      - Dry your hands.
    hint: Think about washing your hands. What must happen before you can rinse?
    why: Wet your hands so the soap will bubble. Then rinse off the bubbles, and dry your hands last.
  - id: e3
    passage: g2-crayons
    type: selection
    ask: What happens just before boxing?
    right: Crayons are counted.
    wrong:
      Crayons are sorted.: The text does not tell about sorting.
      Crayons are wrapped.: One more step comes after wrapping.
    hint: Read the last sentence.
    why: They are counted and then put into boxes.
  - id: e4
    passage: g2-snow
    type: ordering
    ask: Put the events in order.
    order:
      - A drop freezes on dust.
      - Arms grow on the crystal.
      - The heavy flake falls.
    hint: Read paragraphs 2 and 3.
    why: First a drop freezes on dust, and next it grows arms. When the flake gets heavy, it falls.
  - id: e5
    passage: g2-desert-night
    type: selection
    ask: What does the text say a kangaroo rat may do after it goes home?
    right: curl up to sleep
    wrong:
      plug its door: The text does not tell about a door.
      clean its fur: The text does not tell about fur.
    hint: Read the last sentence.
    why: The rat curls up to sleep in its burrow.
  - id: e6
    type: clickable_text
    ask: Tap the word that signals the final step.
    pick: Spread the jam, and {*last}, cut the bread.
    hint: Look for a word that tells when to do a step.
    why: The word “last” tells you that cutting the bread is the final step.
  - id: e7
    passage: g2-crayons
    type: selection
    ask: What does the text say the paper is for?
    right: to show the color name
    wrong:
      to keep hands clean: Paper may do that, but the text does not tell about hands.
      to make crayons stronger: Paper may do that, but the text gives a different reason.
    hint: Find “paper” on page 3.
    why: The paper tells the name of the color.
  - id: e8
    passage: g2-snow
    type: selection
    ask: What does the text say to do before you catch a flake?
    right: put on a dark mitten
    wrong:
      chill some paper: The text does not tell about paper.
      find a hand lens: The text does not tell about a lens.
    hint: Read the last paragraph.
    why: You put on a dark mitten and then catch a flake.
  - id: e9
    passage: g2-wright-brothers
    type: ordering
    ask: Put the events in order.
    order:
      - They try a glider.
      - They test small wings.
      - Orville flies the plane.
      - Wilbur flies almost a minute.
    hint: Find each event in the text. Words like “later” show the order.
    why: Their glider did not lift well, so they tested small wings. Then Orville flew the plane, and Wilbur flew later.
  - id: e10
    passage: g2-crayons
    type: selection
    ask: What happens just after the wax turns hard?
    right: The top is scraped.
    wrong:
      The crayons are pushed out.: One more step comes before that.
      The water is let out.: The text does not tell where the water goes.
    hint: Find “turn hard” on page 2. Read the next sentence.
    why: The wax turns hard, and then a blade scrapes the top clean.
  - id: e11
    passage: g2-guide-dogs
    type: selection
    ask: Why does a puppy ride buses?
    right: to learn to lie still
    wrong:
      to get used to noise: The text does not tell about noise.
      to get used to crowds: The text does not tell about crowds.
    hint: Find “buses” in the first part.
    why: It practices staying down on the floor.
  - id: e12
    type: selection
    ask: Which step is missing?
    text: |-
      1. Get an envelope.
      2. ___
      3. Seal it shut.
    right: Slip the letter inside.
    wrong:
      Drop it in the mailbox.: You cannot mail the envelope before you seal it.
      Wait for an answer.: No answer can come until the letter is sent.
    hint: What can’t you do after sealing?
    why: The letter must go inside before you seal the envelope. After that, it is too late.
  - id: e13
    passage: g2-wright-brothers
    type: selection
    ask: What led them to test small wings?
    right: Their gliders rose poorly.
    wrong:
      Their gliders were hard to steer.: The text does not say the gliders were hard to steer.
      Their big wings cost too much.: The text does not tell about cost.
    hint: Find the small wings in paragraph 3. Read the sentence just before.
    why: Their first gliders did not lift well, so they tested small wings to find a better shape.
  - id: e14
    passage: g2-snow
    type: selection
    ask: What does the text say happens just after a flake’s arms sprout?
    right: It gets blown around.
    wrong:
      It falls from the cloud.: Something else happens before it falls.
      It sticks to other flakes.: The text does not tell about flakes joining.
    hint: Find the arms in paragraph 3. Read the next sentence.
    why: The arms sprout, and then wind tosses the flake around.
