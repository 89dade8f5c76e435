id: g6-central-idea
name: Trace how a central idea is built
strand: reading
chapter: Ideas and Claims
order: 15
standards:
  - RI.6.2
  - RI.6.3
  - RI.6.10
demo:
  - tell: A **central idea** is the point that a whole text develops. Authors introduce it, illustrate it, and elaborate on it.
  - tell: An **example** is one case of an idea. An **anecdote** is a brief story that illustrates it.
    show: Accidents can lead to inventions. One engineer noticed burrs clinging to his dog and went on to design a fastener.
    reveal:
      What does the anecdote do?: It shows one chance event becoming an invention.
  - tell: Test your answer against every paragraph.
    show: |
      Too narrow: Burrs cling to fur.
      Too broad: Inventions matter.
      Central: Chance can inspire an observant inventor.
assisted:
  - id: a1
    passage: g6-pompeii
    type: selection
    ask: What is the central idea?
    right: Pompeii is a rare record of how ordinary people lived.
    wrong:
      Pompeii shows how fast a disaster can strike.: The eruption is only background.
      Pompeii is being ruined by its own fame.: Damage comes up in just one paragraph.
      Pompeii reveals how Rome’s rulers lived.: The evidence is not about rulers.
    hints:
      - Reread the end of the first paragraph.
      - Ask what lunch, walls, and roots have in common.
    why: The examples all show how the town preserves ordinary life.
  - id: a2
    passage: g6-crows
    type: selection
    ask: How does the author lead into the mask experiment?
    right: with a warning to the reader
    wrong:
      with a question for the reader: The first paragraph asks no question.
      with a common belief: The opening reports nothing that people commonly think.
      with a personal memory: The author tells no story from his or her own life.
    hints:
      - Reread the first sentence.
      - Ask what that sentence does.
    why: The opening cautions readers never to offend a crow.
exercises:
  - id: e1
    passage: g6-tardigrades
    type: selection
    ask: What is the central idea?
    right: Tardigrades survive by shutting down.
    wrong:
      Tardigrades survive by repairing damage fast.: The text never describes repair.
      Tardigrades owe their fame to false reports.: Headlines exaggerate, but the talent is real.
      Tardigrades are changing how drugs are made.: Medicine is one future hope at the end.
    hint: Connect the title with the animal’s “real talent.”
    why: The text explains how becoming a tun lets the animal wait out danger.
  - id: e2
    passage: g6-timbuktu
    type: selection
    ask: Which idea runs through the entire text?
    right: Local people have kept the books safe.
    wrong:
      Each rescue has cost the books their home.: Earlier owners hid them right in the city.
      Climate has harmed the books more than war.: Mold comes up only at the end.
      The books have drawn scholars from afar.: Only the opening touches on scholars.
    hint: Ask who acts in each period.
    why: Families, volunteers, and workers each protect the manuscripts in turn.
  - id: e3
    passage: g6-pompeii
    type: pairing
    ask: Match each piece of evidence with what it reveals.
    pairs:
      sunken jars: what people ate
      misspellings: how people spoke
      plaster shapes: what people grew
      a collapsed building: why exposure is risky
    hint: Find the conclusion that follows each example.
    why: The jars held food, the errors echo speech, the casts show vines, and the collapse shows damage.
  - id: e4
    passage: g6-maathai
    type: selection
    ask: Which idea does the author illustrate with the broken pots and tin cans?
    right: The method was cheap to copy.
    wrong:
      The experts could learn from the women.: The foresters are not shown learning anything.
      The work fit into home life.: The author does not link the cans to household routines.
      The movement had few donors at first.: The author does not discuss donors.
    hint: Read the sentence that follows the pots and cans.
    why: With such equipment, any village could begin for almost nothing.
  - id: e5
    passage: g6-vaccine
    type: selection
    ask: How does the author first elaborate on “The vaccine would travel inside people”?
    right: by explaining where the word comes from
    wrong:
      by answering a likely question: The author raises no reader’s question there.
      by comparing it to a relay race: The author mentions no race.
      by contrasting it with shots today: The author does not describe modern shots.
    hint: Read the very next sentence.
    why: The author traces the name to the Latin word for cow.
  - id: e6
    passage: g6-crows
    type: multi_selection
    ask: Which three details support the idea that crows are intelligent?
    right:
      - They recognize a particular face.
      - They shape twigs into hooks.
      - They choose objects that sink.
    wrong:
      They time nut drops to passing cars.: Testing did not support this.
      They wear bands on their legs.: The researchers did that.
    hint: Use only abilities that the text confirms.
    why: Recognizing faces, making tools, and choosing useful objects were all observed.
  - id: e7
    passage: g6-maathai
    type: selection
    ask: What does the author use the Uhuru Park episode to show about Maathai?
    right: She knew how to seek allies abroad.
    wrong:
      She cared about city people too.: The episode stresses her tactic rather than the park’s users.
      She could turn insults to her use.: The episode shows her making no use of an insult.
      She relied on the help of friends.: The episode mentions no personal friends.
    hint: Notice what she did when officials would not listen.
    why: She wrote to influential people from other countries, and foreign investors withdrew.
  - id: e8
    passage: g6-tardigrades
    type: ordering
    ask: Order the steps by which the author develops the idea.
    order:
      - The author corrects a popular belief.
      - The author explains how a tun forms.
      - The author reports tests of its limits.
      - The author suggests a use for people.
    hint: Give each paragraph a short label.
    why: The text moves from myth to explanation, then to experiments and medicine.
  - id: e9
    passage: g6-timbuktu
    type: selection
    ask: Why does the author mention “nephews, drivers, and shopkeepers”?
    right: to explain how they knew the routes
    wrong:
      to explain why they drew little notice: The author does not say that their jobs hid them.
      to stress how much they had to lose: The author does not describe what they might lose.
      to show that they owned the books: The author does not say that the couriers were the owners.
    hint: Read the sentence after the list.
    why: Their errands and deliveries had taught them every road and river bend.
  - id: e10
    passage: g6-pompeii
    type: selection
    ask: Which idea does the author draw from the vineyard example?
    right: Simple tools can solve big puzzles.
    wrong:
      Great finds are often made by luck.: Jashemski filled and studied the hollows on purpose.
      Town and farm life were mixed.: The author draws no lesson about town and country.
      Careless digging can erase clues.: No clue is destroyed in this example.
    hint: Read the author’s comment after the discovery.
    why: The author stresses that the breakthrough took little more than a bucket and wire.
  - id: e11
    passage: g6-keep-homework
    type: selection
    ask: What does the laundromat anecdote illustrate about students with no quiet place?
    right: They often care for siblings too.
    wrong:
      They often hide the problem.: The student is not said to keep a secret.
      They can be mistaken for lazy.: Nobody in the anecdote calls the student lazy.
      They know best what would help.: The student does not propose the remedy.
    hint: Notice everything the student is doing there.
    why: The student minds two brothers, an example of a “second job.”
  - id: e12
    passage: g6-vaccine
    parts:
      - type: selection
        ask: Which best states the central idea?
        right: A lifesaving voyage had a human cost.
        wrong:
          A risky voyage ended in costly failure.: The vaccine arrived safely.
          A nurse discovered a vaccine.: Zendal cared for the boys.
          A king put profit before health.: The vaccine was free.
      - type: selection
        ask: Which detail best supports your answer to Part A?
        right: The boys could not refuse.
        wrong:
          The ship left in November.: The date supports no larger point.
          Dried cowpox lost its power.: This only explains the puzzle.
          Blisters took nine days.: This only explains the method.
    hint: Include the final paragraph in your thinking.
    why: The voyage protected many people by using children who had no choice.
  - id: e13
    passage: g6-maathai
    type: collapsible_selection
    ask: Which is the best summary?
    right: Seeing that cleared forests harmed rural families, Maathai organized women to plant trees. Despite opposition, her movement grew and earned world honor.
    wrong:
      Seeing that city growth threatened Nairobi’s parks, Maathai led protests against a tower. Her victory there inspired rural women to start planting trees.: The planting began years before the tower protest.
      Seeing that wars had ruined Kenya’s farmland, Maathai urged rival villages to plant trees together. The peace that followed earned her world honor.: Clearing forests, not war, had harmed the land.
      Seeing that rural women had no income, Maathai had foresters train them to raise trees for sale. Despite early losses, her movement spread across Kenya.: The foresters doubted the women, and no trees are sold.
    hint: Look for problem, action, and result.
    why: The best summary reports the problem, her response, and its outcome accurately.
  - id: e14
    passage: g6-crows
    type: selection
    ask: What point does the author draw from the walnut example?
    right: Good stories spread faster than facts.
    wrong:
      Counting beats casual watching.: The author draws no lesson about ways of observing.
      One study cannot settle a question.: The author accepts the study as a correction.
      We see ourselves in animals.: The author does not compare these crows with people.
    hint: Read how the walnut paragraph ends.
    why: The charming tale races ahead while the correction limps behind.
allow: [ Tardigrades ]
