name: Scientific Inquiry
order: 4
words:
  - word: hypothesis
    pos: noun
    means: a possible explanation that can be tested
    examples:
      - The results supported her hypothesis.
      - My hypothesis is that salt slows freezing.
    cloze: Before experimenting, write your hypothesis, a guess that you can test.
    avoid:
      - theory
  - word: variable
    pos: noun
    means: something that can change in an experiment
    examples:
      - Light was the variable we tested.
      - Control every other variable.
    cloze: In a fair test, you change just one variable and keep the rest the same.
    avoid:
      - factor
  - word: data
    pos: noun
    means: facts and numbers collected for study
    examples:
      - The data came from a survey.
      - Satellites gather weather data.
    cloze: We entered all our data, hundreds of measurements, into a table.
  - word: specimen
    pos: noun
    means: a sample kept for study
    examples:
      - The museum has a rare beetle specimen.
      - Label each rock specimen.
    cloze: The scientist placed the specimen, a single moth wing, under the lens.
  - word: procedure
    pos: noun
    means: a set of steps for doing something
    examples:
      - Follow the fire drill procedure.
      - The procedure takes ten minutes.
    cloze: The lab sheet lists each numbered step of the procedure in order.
    avoid:
      - technique
      - strategy
      - policy
  - word: theory
    pos: noun
    means: a broad explanation backed by much evidence
    examples:
      - Germ theory explains how diseases spread.
      - Many tests support the theory.
    cloze: Einstein’s famous theory explains gravity and has passed a century of tests.
  - word: factor
    pos: noun
    means: one of the causes of a result
    examples:
      - Luck was a factor in our win.
      - Price is the deciding factor.
    cloze: Ice was just one factor among several that contributed to the crash.
  - word: calculate
    pos: verb
    means: to work out using math
    examples:
      - Can you calculate the total cost?
      - Pilots calculate how much fuel they need.
    cloze: Multiply length by width to calculate the area.
    avoid:
      - verify
      - evaluate
  - word: verify
    pos: verb
    means: to make sure that something is true
    examples:
      - Reporters verify facts before printing.
      - Please verify your address.
    cloze: Check a second source to verify that the claim is true.
  - word: modify
    pos: verb
    means: to change slightly
    examples:
      - We can modify the design.
      - Coaches modify drills for beginners.
    cloze: Keep the recipe, but modify it a little by using less sugar.
    avoid:
      - adjust
  - word: simulate
    pos: verb
    means: to imitate real conditions
    examples:
      - Computers can simulate storms.
      - Drills simulate real emergencies.
    cloze: The training machine shakes and tilts to simulate the feel of real flight.
    avoid:
      - dramatize
  - word: evaluate
    pos: verb
    means: to judge how good something is
    examples:
      - Judges evaluate each dive.
      - We must evaluate both plans.
    cloze: Teachers use a scoring guide to evaluate the quality of each project.
  - word: monitor
    pos: verb
    means: to keep watch on over time
    examples:
      - Nurses monitor his pulse.
      - Cameras monitor the nest.
    cloze: Scientists monitor the volcano day and night, watching for any change.
  - word: consistent
    pos: adjective
    means: staying the same each time
    examples:
      - Her scores are consistent from week to week.
      - Puppies need consistent rules.
    cloze: All five trials gave the same answer, so the results were consistent.
    avoid:
      - stable
      - valid
  - word: valid
    pos: adjective
    means: based on sound reasons, or legally acceptable
    examples:
      - You raise a valid point.
      - The pass is valid for a year.
    cloze: This ticket has expired and is no longer valid.
  - word: microscopic
    pos: adjective
    means: too small to see with the eyes alone
    examples:
      - Pond water holds microscopic life.
      - The crack was microscopic.
    cloze: Bacteria are microscopic, so you need a powerful lens to see them.
  - word: stable
    pos: adjective
    means: steady and unlikely to change or fall
    examples:
      - The patient is stable now.
      - A wide base keeps a tower stable.
    cloze: The ladder wobbled until we made it stable on level ground.
    avoid:
      - durable
  - word: thermal
    pos: adjective
    means: having to do with heat
    examples:
      - Wear thermal socks in the snow.
      - Steam rose from the thermal springs.
    cloze: Heat is also known as thermal energy.
  - word: initial
    pos: adjective
    means: happening at the beginning
    examples:
      - My initial guess was wrong.
      - The initial step is the hardest.
    cloze: Her initial reaction was fear, but after that first moment she laughed.
  - word: consequently
    pos: adverb
    means: as a result
    examples:
      - It snowed; consequently, school closed.
      - He trained hard and consequently improved.
    cloze: The bridge washed out; consequently, we had to take the ferry.
additional:
  - word: apparatus
    pos: noun
    means: equipment for a particular task
    examples:
      - Divers carry breathing apparatus.
      - We set up the lab apparatus.
  - word: generate
    pos: verb
    means: to produce
    examples:
      - Windmills generate electricity.
      - Questions generate new ideas.
