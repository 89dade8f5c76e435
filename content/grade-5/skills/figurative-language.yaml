id: g5-figurative-language
name: Interpret figurative language
strand: language
chapter: Language with Style
order: 24
standards: [L.5.5.a]
demo:
  - tell: A **simile** compares using *like* or *as*. A **metaphor** says that one thing is another.
    show: |
      The hallway was **like a river**.
      The hallway **was a river**.
  - tell: Sometimes the comparison is only implied. The verbs give it away.
    show: Students **poured** out of the rooms and **flooded** the stairs.
    reveal:
      What are the students compared to?: Rushing water.
  - tell: Ask what the two things share in this situation.
    reveal:
      Are the students wet?: No. Like a flood, they move fast and fill every space.
assisted:
  - id: a1
    type: selection
    ask: What does the metaphor mean?
    text: Tell Nico a phone number once, and he has it forever. His mind is flypaper.
    right: Facts stick in his memory.
    wrong:
      His thoughts buzz around.: The paper holds things still.
      His ideas are annoying.: The first sentence praises him.
    hints:
      - What happens to whatever touches flypaper?
      - Connect that with the phone number.
    why: Like flypaper, his mind holds on to what lands there.
  - id: a2
    type: clickable_text
    ask: Choose the word that compares the coach to a dog.
    pick: The coach {marched} over and {*barked} the {names} of the {starters}.
    wrong:
      marched: This suggests a soldier.
      names: This is meant literally.
      starters: These are just players.
    hints:
      - Check the verbs.
      - Which one is an animal sound?
    why: “Barked” implies a voice as loud and sharp as a dog’s.
exercises:
  - id: e1
    type: text_drag_and_sort
    ask: Sort the comparisons.
    groups:
      Simile: [The lake shone like foil., He was as still as a post.]
      Metaphor: [The moon is a pearl., My legs were noodles.]
    hint: Look for a comparing word.
    why: Similes use “like” or “as,” and metaphors do not.
  - id: e2
    type: selection
    ask: What does the simile show?
    text: At her new school, Bina felt like a puzzle piece in the wrong box.
    right: She felt that she did not belong.
    wrong:
      She found the lessons hard.: The piece is not solving anything.
      She found the rooms small.: The box is wrong, not tight.
    hint: What can that piece never do?
    why: A piece in the wrong box fits nowhere.
  - id: e3
    type: markdown_clickable_text
    ask: Choose the figurative sentence.
    pick: '{We reached the cabin at dusk.} {Snow had been falling for hours.} {*Every fence post wore a tall white hat.} {Dad lit the stove.}'
    wrong:
      We reached: This is literally true.
      Snow had: This is plain fact.
      Dad lit: He really does this.
    hint: Which sentence is not exactly true?
    why: The “hats” are piles of snow.
  - id: e4
    type: dynamic_selection
    ask: Which simile shows that the news spread quickly?
    text: The news moved through town like ___.
    right: fire through dry grass
    wrong:
      honey off a cold spoon: This is slow.
      a cart through mud: This is a struggle.
    hint: Picture the speed of each.
    why: Fire races through dry grass.
  - id: e5
    type: pairing
    ask: Match each metaphor with its meaning.
    pairs:
      Aunt Jo is our anchor.: keeps others steady
      Aunt Jo is a locked safe.: keeps secrets
      Aunt Jo is a whirlwind.: keeps moving
    hint: What does each object do?
    why: An anchor steadies, a safe guards, and a whirlwind never rests.
  - id: e6
    type: selection
    ask: What is the bulldozer compared to?
    text: The bulldozer growled, lowered its head, and bit into the hill.
    right: a hungry beast
    wrong:
      a tired worker: Workers do not bite hills.
      a rising storm: A storm has no head to lower.
    hint: Put the three verbs together.
    why: Growling and biting imply an animal.
  - id: e7
    type: selection
    ask: What happens to Mr. Boyd?
    text: Mr. Boyd was frosty when we asked for our ball. Then my sister admired his roses, and he began to thaw.
    right: He gradually becomes friendlier.
    wrong:
      He warms up in the sunshine.: The cause is a compliment.
      He starts to cry.: Thawing here is not about tears.
    hint: What is a “cold” person like?
    why: His unfriendliness is compared to ice that melts.
  - id: e8
    type: clickable_text
    ask: Choose the two words that compare an idea to a plant.
    pick: The idea {*sprouted} on {Monday}, and by the {weekend} it had {*blossomed} into a {plan}.
    wrong:
      Monday: This only tells when.
      weekend: This is a time.
      plan: This is meant literally.
    hint: Which words belong in a garden?
    why: “Sprouted” and “blossomed” show the idea growing.
  - id: e9
    type: selection
    passage: g5-the-midnight-bell
    ask: At midnight, the narrator uses a simile for Anjali’s curiosity. What does it show?
    right: Her curiosity is pulling her to go and look.
    wrong:
      Her curiosity is growing bigger by the hour.: Nothing in the simile swells or grows.
      Her curiosity is chasing away all her fear.: The simile shows no chase, and she is never said to be afraid.
    hint: Find what her curiosity is compared to. What would that creature want?
    why: Like a puppy that grabs a sleeve to be taken out, her curiosity tugs her toward the porch.
  - id: e10
    type: fill_in_the_blank
    ask: Choose the verb that continues the comparison.
    fill: All afternoon Gil’s anger simmered, and at dinner it finally {*boiled over|took root|set sail}.
    wrong:
      took root: This switches to plants.
      set sail: This switches to ships.
    hint: What kind of thing simmers?
    why: His anger is compared to a pot on a stove.
  - id: e11
    type: selection
    passage: g5-roller-coasters
    ask: What is the “pickpocket” in paragraph 2?
    right: the rubbing of the wheels
    wrong:
      the pushing of the air: The air is named separately, and it does not ride beneath the cars.
      the squeezing of the brakes: The text never mentions brakes.
    hint: Notice where the pickpocket does its stealing.
    why: The coins stand for energy, and a little is lost wherever a wheel rubs on the rail.
  - id: e12
    type: selection
    ask: What does the paragraph suggest about the lie?
    text: It was only a small lie, but it needed feeding every day. Soon it was too big to keep in my room.
    right: It took more and more lies to hide it.
    wrong:
      It was about a secret pet.: The lie itself is the “pet.”
      It became a comfort over time.: It is becoming a problem.
    hint: What would you feed a lie?
    why: The lie is like an animal that grows as new lies are added.
  - id: e13
    type: table_with_dropdown
    ask: What feeling does each image of rain create?
    columns: [Image, Feeling]
    choices: [threatening, soothing, playful]
    rows:
      Rain hammered its fists on the door.: threatening
      Rain hummed a lullaby.: soothing
      Rain played hopscotch on the walk.: playful
    hint: Imagine a person doing each thing.
    why: Fists threaten, lullabies soothe, and hopscotch is a game.
  - id: e14
    text: Lin circled the last muffin, high and silent, waiting for Dad to turn away. Then she swooped.
    parts:
      - type: selection
        ask: What is Lin compared to?
        right: a hawk
        wrong:
          a shark: A shark circles, but not up high.
          a mouse: A mouse does not swoop.
      - type: selection
        ask: What does the comparison show about her?
        right: She is patient and then quick.
        wrong:
          She is timid and easily startled.: A hunter is not timid.
          She is angry with her father.: Her attention is on the muffin.
    hint: Use “circled,” “high” and “swooped.”
    why: Like a hawk, Lin waits for her moment and strikes fast.
allow: [Nico, Bina]
