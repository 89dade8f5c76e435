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
    ask: How is page 2 mainly organized?
    right: as a comparison of two methods
    wrong:
      as a series of steps in time order: The page does not follow one job from its first step to its last.
      as one cause with a list of effects: The page does not trace several results back to one event.
    hints:
      - Look for signal words on page 2.
      - What do “while” and “but” connect?
    why: The page goes back and forth between measuring with a line and measuring with a ping.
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
    ask: What does “strains” mean in the last paragraph?
    right: pulls tight
    wrong:
      injures by overuse: The word tells what happens to cords, and nobody gets hurt.
      passes through a filter: Nothing is being poured or cleaned on the treadmill.
    hint: What effect does each bounce have?
    why: A bounce leaves no slack in the cords, so it pulls them tight.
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
    ask: According to the text, how did Heezen help with Tharp’s work, besides bringing soundings?
    right: He spoke about it to other scientists.
    wrong:
      He gathered records from other ships.: The text does not say that he collected the work of other crews.
      He found the money to keep it going.: The text never says who paid for the work.
    hint: Find what Heezen did once he changed his mind.
    why: After he was persuaded, he presented the discovery at scientific meetings.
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
      Their soft feet spared the paving.: The text never mentions their feet or wear on the road.
    hint: Find the sentence that names llamas.
    why: Steps were no obstacle because llamas, unlike carts, could climb them.
  - id: e8
    type: vocabulary_selection
    passage: g5-wolves-return
    ask: What does “range” mean in the last paragraph?
    right: open land for grazing
    wrong:
      a long row of mountains: The sentence tells about grass and cattle, not peaks.
      the distance an animal travels: Here the word names a place where cattle are kept, not a distance.
    hint: What happens there, according to the rest of the sentence?
    why: Ranchers turn cattle loose there to eat the grass, so the range is grazing land.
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
    ask: How are page 4 of the Tharp text and paragraph 3 of the space text organized?
    right: The page follows time order; the paragraph compares.
    wrong:
      The page follows time order; the paragraph solves a problem.: The paragraph keeps switching between you and the astronauts, rather than building to one fix.
      The page compares; the paragraph solves a problem.: The page has one simile, but it does not weigh two subjects side by side.
      The page compares, and so does the paragraph.: One simile about a baseball does not organize the whole page.
    hint: Look for signal words and numbers in each part.
    why: Page 4 moves from 1968 to 1977, while paragraph 3 compares water at home with water in orbit.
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
    right: Two kinds of a thing are compared.
    wrong:
      A question is asked and then answered.: Neither author asks the reader a question.
      A false belief is stated and then corrected.: Neither author describes something that people wrongly believe.
    hint: Reread page 2 of the road text and the end of the coaster text.
    why: One text compares coastal and mountain roads, and the other compares wooden and steel coasters.
  - id: e13
    type: selection
    passage: g5-wolves-return
    ask: According to the text, how do taller willows help songbirds?
    right: They hide the birds from hawks.
    wrong:
      They give the birds places to nest.: The text does not mention nests.
      They draw insects for the birds to eat.: The text does not mention insects.
    hint: Find the sentence about songbirds.
    why: Thick leaves give small birds cover from hunting hawks.
  - id: e14
    passage: g5-inca-roads
    parts:
      - type: vocabulary_selection
        ask: What does “checked” mean on the last page?
        right: held back
        wrong:
          looked over: A burned bridge cannot inspect anyone.
          marked off: Nobody is keeping a list of the horsemen.
      - type: selection
        ask: How is the last page related to page 3?
        right: It shows a strength becoming a weakness.
        wrong:
          It gives another way the roads helped the rulers.: The word “Yet” signals a turn.
          It tells why the roads were built.: The reason is on page 1.
    hint: What would a burned bridge do to a rider? Who else could travel quickly on good roads?
    why: Burned bridges held the invaders back only briefly. The same roads that moved Inca runners quickly also sped up the invasion.
