id: g5-connect-ideas
name: Connect ideas and compare structures
strand: reading
chapter: Ideas and Evidence
order: 16
standards: [ RI.5.3, RI.5.5, RI.5.4 ]
demo:
  - tell: Writers connect ideas by **time order**, **cause and effect**, **comparison**, or **problem and solution**. The pattern is the text’s structure.
  - tell: These two texts share a topic. Their signal words reveal different structures.
    show: |
      A: The river rose on Monday. **By Friday** it had covered the road.
      B: The river flooded **because** warm rain melted the snow.
    reveal:
      How do they differ?: A tells **when**, in time order. B tells **why**, with cause and effect.
  - tell: Connections explain hard words too.
    show: The soil was **saturated**, so no more water could soak in.
    reveal:
      What does “saturated” mean?: The effect tells you. It means completely soaked.
assisted:
  - id: a1
    type: ordering
    passage: g5-wolves-return
    ask: Order this chain of causes and effects.
    order: [ Wolves are wiped out., Elk multiply., Willows are chewed down., Beavers become rare. ]
    hints:
      - Start with what hunters did.
      - Ask what each change led to in paragraph 2.
    why: Without wolves there were more elk, which ate the willows that beavers needed.
  - id: a2
    type: selection
    passage: g5-marie-tharp
    ask: How is this text mainly organized?
    right: as events in time order
    wrong:
      as two careers compared: Heezen appears only as part of Tharp’s story.
      as one cause with a list of effects: The text moves from year to year.
    hints:
      - Look at the numbers on each page.
      - What do 1948, 1952 and 1977 tell you?
    why: The dates follow Tharp’s career from its start to her great map.
exercises:
  - id: e1
    type: pairing
    passage: g5-inca-roads
    ask: Match each problem with the Inca solution.
    pairs:
      blowing sand: low walls
      wet ground: piled earth
      steep slopes: stairs
      canyons: grass cables
    hint: Reread page 2.
    why: Walls blocked sand, earth raised the road, stairs climbed slopes, and cables crossed canyons.
  - id: e2
    type: selection
    passage: g5-life-in-orbit
    ask: Which effect does the text link to fluid shifting toward the head?
    right: Eyesight can blur.
    wrong:
      Food can taste dull.: The text does not say that taste changes.
      Legs can look thin.: The text links leg changes to having little work to do.
    hint: Read on after the word “fluid.”
    why: The fluid can press on the eyes until words look fuzzy.
  - id: e3
    type: vocabulary_selection
    passage: g5-life-in-orbit
    ask: What does “reclaims” mean in paragraph 3?
    right: gets back for use
    wrong:
      measures with care: The machines do more than measure.
      sends back to Earth: The crew drinks the water again.
    hint: The next sentence explains the process.
    why: The station collects used water and makes it drinkable again.
  - id: e4
    type: table_with_dropdown
    passage: g5-roller-coasters
    ask: Choose the structure of each part.
    columns: [ Part, Structure ]
    choices: [ cause and effect, problem and solution, comparison ]
    rows:
      Why friction makes the train lose energy: cause and effect
      How painful loops were fixed: problem and solution
      Wooden and steel coasters: comparison
    hint: Find “therefore,” “solved” and “in contrast.”
    why: Friction has an effect, the loop was a problem to solve, and the two kinds are compared.
  - id: e5
    type: selection
    passage: g5-marie-tharp
    ask: Besides bringing soundings, how did Heezen help with Tharp’s work?
    right: He gathered records from other ships.
    wrong:
      He spoke about it to other scientists.: The text does not describe him giving talks.
      He found money to pay for it.: The text never says who paid for the work.
    hint: Reread the start of page 2.
    why: He collected soundings that other crews had made.
  - id: e6
    type: fill_in_the_blank
    passage: g5-marie-tharp
    ask: Complete the explanation.
    fill: A sounding measures {*depth|temperature|loudness}. An echo that returns quickly means the water is {*shallow|deep}.
    wrong:
      temperature: Heat is never measured in the text.
      loudness: Sound is the tool, not the thing measured.
      deep: A long trip takes more time.
    hint: Turn the rule on page 2 around.
    why: Soundings measure depth, and a quick echo has had only a short way to go.
  - id: e7
    type: selection
    passage: g5-inca-roads
    ask: According to the text, how were llamas connected to the roads?
    right: Their climbing let builders use steps.
    wrong:
      Their loads filled the storehouses.: The text does not say that llamas carried the stored food.
      Their wool clothed the road workers.: The text never mentions wool.
    hint: Find the sentence that names llamas.
    why: Steps were no obstacle because llamas, unlike carts, could climb them.
  - id: e8
    type: vocabulary_selection
    passage: g5-wolves-return
    ask: What does “browsed” mean in paragraph 2?
    right: fed
    wrong:
      searched: The willows ended up as stubs, so the elk did more than look.
      trampled: The elk used their teeth, not their hooves.
    hint: What effect did the elk have on the willows?
    why: The elk chewed the willows down, so “browsed” means fed.
  - id: e9
    type: ordering
    passage: g5-roller-coasters
    ask: Order the steps of a ride.
    order: [ A chain pulls the cars., The chain releases them., Stored energy becomes speed., Speed carries them up a second hill. ]
    hint: Follow the energy through paragraph 1.
    why: The chain stores energy, the drop turns it into speed, and the speed is spent on the next hill.
  - id: e10
    type: selection
    passage: [ g5-marie-tharp, g5-life-in-orbit ]
    ask: How do the structures of these texts differ?
    right: Tharp’s follows time order; the space text explains effects.
    wrong:
      Tharp’s explains effects; the space text follows one day.: The space text does not go from morning to night.
      Tharp’s compares two people; the space text follows one trip.: No single trip is described.
    hint: One text uses dates. What does the other keep explaining?
    why: Tharp’s life is told in time order, while the space text explains the effects of floating.
  - id: e11
    type: text_drag_and_sort
    ask: Sort these short texts by structure.
    groups:
      Comparison:
        - Frogs have moist skin, but toads have dry skin.
        - Like bees, wasps can sting.
      Problem and solution:
        - Crows stole the corn, so we put up nets.
        - To stop the leaks, workers sealed the roof.
    hint: Is something being fixed, or are two things side by side?
    why: The animal sentences compare. The nets and sealing each solve a problem.
  - id: e12
    type: selection
    passage: [ g5-inca-roads, g5-roller-coasters ]
    ask: Which structure appears in both texts?
    right: A problem is followed by its solution.
    wrong:
      Two main kinds of a thing are compared.: Only the coaster text compares two kinds.
      A story is told from its end to its start.: Neither text runs backward.
    hint: Think about the canyons and the early loops.
    why: Both use problem and solution, with bridges in one and teardrop loops in the other.
  - id: e13
    type: selection
    passage: g5-wolves-return
    ask: According to the text, how did taller willows help songbirds?
    right: They hid the birds from hawks.
    wrong:
      They gave the birds places to nest.: The text does not mention nests.
      They drew insects for the birds to eat.: The text does not mention insects.
    hint: Find the sentence about songbirds.
    why: The leaves gave songbirds cover from hunting hawks.
  - id: e14
    passage: g5-inca-roads
    parts:
      - type: vocabulary_selection
        ask: What does “hastened” mean on the last page?
        right: sped up
        wrong:
          prevented: The Inca were defeated.
          put off: The highways did not delay anyone.
      - type: selection
        ask: How is the last page related to page 3?
        right: It shows a strength becoming a weakness.
        wrong:
          It gives another way the roads helped the rulers.: The word “Yet” signals a turn.
          It tells why the roads were built.: The reason is on page 1.
    hint: Who else could travel quickly on good roads?
    why: The same roads that moved Inca runners quickly also sped up the invasion.
