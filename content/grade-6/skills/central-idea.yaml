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
    ask: How does the author introduce the topic?
    right: by recounting an experiment
    wrong:
      by questioning an old insult: The insult comes at the end.
      by picturing a backyard scene: The fence appears only at the end.
      by testing a popular story: The walnut story comes later.
    hints:
      - Look only at the first paragraph.
      - Notice who acts and why.
    why: The text opens with the story of the mask experiment.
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
    ask: Which idea do the broken pots and tin cans illustrate?
    right: Women without training could raise trees.
    wrong:
      The movement refused outside money.: The text does not say where its money came from.
      Reusing trash also helped the land.: Litter is not among the problems named.
      Officials held back needed supplies.: The foresters doubted, but supplies are not mentioned.
    hint: Read the doubt that comes just before.
    why: The homemade nurseries disprove the foresters’ doubts.
  - id: e5
    passage: g6-vaccine
    type: selection
    ask: How does the author elaborate on “The vaccine would travel inside people”?
    right: by giving the steps in order
    wrong:
      by following one boy’s story: No single boy is followed.
      by quoting the doctor’s diary: No diary is quoted.
      by explaining how the body fights germs: The body’s defenses are not explained.
    hint: Notice how the third paragraph begins.
    why: The next paragraph follows the vaccine from one pair of boys to another.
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
    ask: What does the Uhuru Park episode show about Maathai?
    right: She would stand up to powerful people.
    wrong:
      She could turn enemies into allies.: The officials stayed hostile.
      She knew when to compromise.: She gave no ground.
      She could draw enormous crowds.: No crowds are described.
    hint: Read that paragraph’s first sentence.
    why: She opposed the tower despite ridicule and eviction.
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
    right: to stress how ordinary the rescuers were
    wrong:
      to show how widely the secret had leaked: These people were in on the plan.
      to show who had inherited the books: They are named for a job they did.
      to list the disguises that rescuers wore: These were their real roles.
    hint: Notice whom they are contrasted with.
    why: The list supports the idea that ordinary citizens saved the books.
  - id: e10
    passage: g6-pompeii
    type: selection
    ask: Which idea does the vineyard example illustrate?
    right: Faint traces can overturn a belief.
    wrong:
      Townspeople grew most of their own food.: One plot cannot show that.
      Digging destroys some of what it finds.: Nothing is harmed in this example.
      Land changed its use as the town grew.: The plot did not change; opinion about it did.
    hint: Compare what was believed with what was found.
    why: Mere hollows proved that the supposed market was a vineyard.
  - id: e11
    passage: g6-keep-homework
    type: selection
    ask: What does the laundromat anecdote illustrate?
    right: Some students lack a place to study.
    wrong:
      Determined students need no special help.: She goes on to call for help.
      Short tasks can fit into a busy day.: The story is not about time.
      Chores leave some students no free time.: The criticism she is granting is not about chores.
    hint: Read the criticism just before it.
    why: The anecdote puts a face on the point that some children have no quiet place.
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
    ask: How does the walnut example refine the central idea?
    right: It shows that clever-looking acts may mislead.
    wrong:
      It shows that crows adapt their skills to cities.: The study found no special city skill.
      It shows that crows can plan several steps ahead.: The birds did not time their drops.
      It shows that wild crows outdo those in laboratories.: The two groups are not compared.
    hint: Read the first sentence of that paragraph.
    why: One famous story failed a test, so the author credits only proven abilities.
allow: [Tardigrades]
