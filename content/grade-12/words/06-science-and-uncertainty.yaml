name: Science and Uncertainty
order: 6
words:
  - word: entropy
    pos: noun
    means: the measure of disorder in a system
    examples:
      - Melting increases entropy.
      - My desk tends toward entropy.
    cloze: The second law of thermodynamics says that entropy, or disorder, tends to rise.
  - word: equilibrium
    pos: noun
    means: a state of balance between forces
    examples:
      - The market reached equilibrium.
      - A shove upset his equilibrium.
    cloze: When opposing forces cancel exactly, the system rests in equilibrium.
    avoid:
      - equanimity
  - word: causality
    pos: noun
    means: the link between an event and what produces it
    examples:
      - Experiments test causality.
      - Time travel would upset causality.
    cloze: Correlation does not establish causality, since neither thing may produce the other.
  - word: aberration
    pos: noun
    means: a departure from what is normal
    examples:
      - The warm week was an aberration.
      - They dismissed the reading as an aberration.
    cloze: Her one bad grade was a freak aberration in a perfect record.
  - word: prognosis
    pos: noun
    means: a forecast of how an illness will go
    examples:
      - The prognosis is good.
      - Early care improves the prognosis.
    cloze: The doctor’s prognosis was full recovery within a year.
  - word: trajectory
    pos: noun
    means: the path of something moving
    examples:
      - Wind bent the ball’s trajectory.
      - Her career took a new trajectory.
    cloze: Engineers plotted the rocket’s curved trajectory.
  - word: attrition
    pos: noun
    means: gradual loss or wearing down
    examples:
      - It was a war of attrition.
      - Attrition thinned the class.
    cloze: The staff shrank by attrition as retirees went unreplaced.
  - word: mitigate
    pos: verb
    means: to make less harmful
    examples:
      - Trees mitigate the heat.
      - Insurance can mitigate a loss.
    cloze: Levees cannot prevent floods but can mitigate the damage.
    avoid:
      - attenuate
      - ameliorate
      - assuage
      - abate
      - circumscribe
  - word: proliferate
    pos: verb
    means: to multiply quickly
    examples:
      - Rumors proliferate online.
      - Weeds proliferate after rain.
    cloze: In warm broth, bacteria proliferate, doubling in number hourly.
    avoid:
      - burgeon
  - word: quantify
    pos: verb
    means: to express as a number
    examples:
      - Can we quantify the risk?
      - They quantify each loss.
    cloze: Pain is hard to quantify, though nurses ask for a number from one to ten.
    avoid:
      - calibrate
  - word: calibrate
    pos: verb
    means: to adjust an instrument for accuracy
    examples:
      - We calibrate the sensors daily.
      - Pilots calibrate the compass.
    cloze: Use a known weight to calibrate the scale so that it reads true.
  - word: coalesce
    pos: verb
    means: to come together into one
    examples:
      - Factions coalesce around a leader.
      - Her ideas began to coalesce.
    cloze: Tiny droplets coalesce into a single large drop.
  - word: attenuate
    pos: verb
    means: to weaken in force
    examples:
      - Distance will attenuate the sound.
      - Labs attenuate viruses for vaccines.
    cloze: Thick walls attenuate the radio signal until it is faint.
    avoid:
      - mitigate
      - enervate
      - abate
  - word: latent
    pos: adjective
    means: present but not yet showing
    examples:
      - The virus can stay latent.
      - Travel woke a latent curiosity.
    cloze: A teacher uncovered his latent talent, hidden until then.
    avoid:
      - quiescent
      - nascent
  - word: ubiquitous
    pos: adjective
    means: found everywhere
    examples:
      - Plastic is ubiquitous.
      - The ubiquitous tune followed us.
    cloze: Phones are now ubiquitous, seen in every hand on every street.
  - word: innocuous
    pos: adjective
    means: harmless
    examples:
      - It was an innocuous remark.
      - The rash is innocuous.
    cloze: The snake looks deadly but is quite innocuous.
  - word: deleterious
    pos: adjective
    means: causing harm
    examples:
      - Smoke has deleterious effects.
      - The mutation is deleterious.
    cloze: Lack of sleep is deleterious to health, damaging heart and brain.
  - word: quiescent
    pos: adjective
    means: quiet and inactive for a time
    examples:
      - The disease is quiescent.
      - The once restless province lay quiescent.
    cloze: Between eruptions the volcano is quiescent.
    avoid:
      - latent
  - word: discrete
    pos: adjective
    means: separate and distinct
    examples:
      - The job has three discrete stages.
      - Light comes in discrete packets.
    cloze: Stairs rise in discrete steps, whereas a ramp is continuous.
  - word: sporadic
    pos: adjective
    means: happening at irregular times
    examples:
      - We had sporadic rain.
      - His visits were sporadic.
    cloze: "Her attendance was sporadic: twice one week, then not for a month."
additional:
  - word: taxonomy
    pos: noun
    means: a system of classification
    examples:
      - Genetics revised bird taxonomy.
      - She devised a taxonomy of errors.
  - word: disseminate
    pos: verb
    means: to spread widely
    examples:
      - Journals disseminate findings.
      - They disseminate advice by radio.
allow: [unreplaced]
