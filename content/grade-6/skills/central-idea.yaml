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
    right: Pompeii is a rare record of everyday life.
    wrong:
      Pompeii ignored the early signs of an eruption.: Warnings are not discussed.
      Pompeii was known for its banquets.: Banquets are a passing contrast.
      Pompeii’s walls carry messages.: That covers just one paragraph.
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
      by defining intelligence: No definition is given.
      by retelling a legend: The opening event really happened.
      by describing a crow’s brain: That comes near the end.
    hints:
      - Look only at the first paragraph.
      - Notice who acts and why.
    why: The text opens with the story of the mask experiment.
exercises:
  - id: e1
    passage: g6-tardigrades
    type: selection
    ask: What is the central idea?
    right: Tardigrades survive extremes by shutting down.
    wrong:
      Tardigrades are toughest while active.: Active ones are called delicate.
      Tardigrades are well suited to life in space.: They only endured it while dried.
      Tardigrades are easy to find.: That is just the opening.
    hint: Connect the title with the animal’s “real talent.”
    why: The text explains how becoming a tun lets the animal wait out danger.
  - id: e2
    passage: g6-timbuktu
    type: selection
    ask: Which idea runs through the entire text?
    right: Ordinary people have kept the books safe.
    wrong:
      Trade made the city wealthy.: Trade appears only at the start.
      Dry air is best for old paper.: Climate appears only at the end.
      One large library guarded the books for centuries.: The books were scattered among homes.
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
    right: Untrained women could succeed with what they had.
    wrong:
      Litter from the towns was polluting Kenya’s streams.: The containers are tools here.
      Foresters supplied poor equipment.: The foresters supplied nothing.
      Imported seeds needed special care.: The seeds were local.
    hint: Read the doubt that comes just before.
    why: The homemade nurseries disprove the foresters’ doubts.
  - id: e5
    passage: g6-vaccine
    type: selection
    ask: How does the author elaborate on “The vaccine would travel inside people”?
    right: by explaining the process step by step
    wrong:
      by quoting one of the orphans: No child is quoted.
      by comparing two rival voyages: Only one voyage appears.
      by listing the symptoms of smallpox: Symptoms are not listed.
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
    right: She would defy the powerful.
    wrong:
      She preferred cities to farms.: No such preference is given.
      She was skilled at raising money.: She sought nothing from the investors.
      She won officials over quickly.: The officials punished her.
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
    right: to stress that the rescuers were everyday people
    wrong:
      to identify who wrote the books: These people carried the books.
      to show that Haidara lacked support: They were his support.
      to explain why some trunks went missing on the way: No trunks are reported lost.
    hint: Notice whom they are contrasted with.
    why: The list supports the idea that ordinary citizens saved the books.
  - id: e10
    passage: g6-pompeii
    type: selection
    ask: Which idea does the vineyard example illustrate?
    right: Faint traces can overturn a belief.
    wrong:
      Farming was replacing trade.: No such change is described.
      Plaster protects ancient plants.: The roots had already rotted.
      Roman authors described gardens well.: The evidence came from the ground.
    hint: Compare what was believed with what was found.
    why: Mere hollows proved that the supposed market was a vineyard.
  - id: e11
    passage: g6-keep-homework
    type: selection
    ask: What does the laundromat anecdote illustrate?
    right: Some students lack a place to study.
    wrong:
      Some students learn best amid noise.: Her results are not given.
      Some students have paying jobs.: She is not said to work there.
      Some students put off assignments.: She is doing her assignment.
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
      After studying abroad, Maathai was hired by the government to replace tea farms with forests. With its support, she planted millions of trees.: Officials opposed her.
      Maathai was born in 1940 and won a scholarship in 1960. She later planted seven trees in Nairobi, where there were plans for a sixty-story tower.: This omits her main achievement.
      Maathai was the most admirable leader of her time, and the officials who mocked her should be ashamed. More people ought to follow her example.: This gives opinions.
    hint: Look for problem, action, and result.
    why: The best summary reports the problem, her response, and its outcome accurately.
  - id: e14
    passage: g6-crows
    type: selection
    ask: How does the walnut example refine the central idea?
    right: It shows that claims of cleverness need testing.
    wrong:
      It shows that city crows are the cleverest.: No such ranking is made.
      It shows that crows learn by watching drivers.: The birds did not respond to cars.
      It shows that the mask study was mistaken.: The two studies are unrelated.
    hint: Read the first sentence of that paragraph.
    why: One famous story failed a test, so the author credits only proven abilities.
allow: [Tardigrades]
