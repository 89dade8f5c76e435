language:
  - id: b-l1
    skill: g6-pronoun-shifts
    type: fill_in_the_blank
    ask: Choose the pronoun that avoids a shift.
    fill: Gardeners wear gloves to protect {*their|your|our|its} hands.
    wrong:
      your: This shifts to second person.
      our: This shifts to first person.
      its: This shifts in number.
    why: “Gardeners” takes **their**.
  - id: b-l2
    skill: g6-consistent-tone
    type: dynamic_selection
    ask: Which choice keeps the formal style?
    text: The committee found the proposal ___.
    right: impractical
    wrong:
      kind of nuts: This is slang.
      way too iffy: This is casual.
      a total dud: This is casual too.
    why: '**Impractical** suits a formal report.'
  - id: b-l3
    skill: g6-figures-of-speech
    type: selection
    ask: Which sentence uses hyperbole?
    right: His snoring woke three counties.
    wrong:
      His snoring woke both his brothers.: This could be true.
      His snoring was like a purr.: This is a simile.
      His snoring stopped at dawn.: This is literal.
    why: Waking three counties is an impossible exaggeration.
  - id: b-l4
    skill: g6-pronoun-case
    type: dynamic_selection
    ask: Which pronoun is correct in formal writing?
    text: Last summer, ___ and her cousin built a canoe.
    right: she
    wrong:
      her: This cannot be a subject.
      herself: This cannot stand as a subject.
      hers: This shows ownership.
    why: '**She** is part of the subject.'
  - id: b-l5
    skill: g6-word-relationships
    type: dynamic_selection
    ask: Complete the analogy.
    text: Drought is to famine as collision is to ___.
    right: damage
    wrong:
      vehicle: A vehicle is involved but is not a result.
      speeding: This is a cause.
      highway: This is a place.
    why: A collision causes **damage**, as a drought causes famine.
  - id: b-l6
    skill: g6-spelling
    type: fill_in_the_blank
    ask: Choose the correct spelling.
    fill: Rubber boots offer {*resistance|resistence|resistanse|rezistance} to water.
    wrong:
      resistence: The ending has the wrong vowel.
      resistanse: The ending needs a c.
      rezistance: The base is “resist.”
    why: “Resistant” leads to **resistance**.
  - id: b-l7
    skill: g6-roots
    type: vocabulary_selection
    ask: Use the root to define “malodorous.”
    right: smelling bad
    wrong:
      smelling sweet: Good is “bene.”
      having no smell: The root does not mean without.
      smelling familiar: The root is not about memory.
    why: “Mal” means bad.
  - id: b-l8
    skill: g6-parentheses-dashes
    type: selection
    ask: Which sentence is punctuated correctly?
    right: The eggs—all twelve—were cracked.
    wrong:
      The eggs—all twelve, were cracked.: The marks do not match.
      The eggs—all twelve were—cracked.: The verb is trapped inside.
      The eggs (all twelve—were cracked.: The parenthesis never closes.
    why: Matching dashes enclose the aside.
  - id: b-l9
    skill: g6-agreement
    type: fill_in_the_blank
    ask: Choose the verb that agrees in formal writing.
    fill: Each of these engines {*burns|burn|are burning|have burned} diesel.
    wrong:
      burn: This matches “engines.”
      are burning: This is plural.
      have burned: This is plural too.
    why: “Each” is singular and takes **burns**.
  - id: b-l10
    skill: g6-academic-words
    type: dynamic_selection
    ask: Which word fits best?
    text: One ___ of the strike was that no buses ran.
    right: consequence
    wrong:
      motive: A motive comes beforehand.
      criterion: This is a standard for judging.
      assumption: This is something supposed.
    why: A **consequence** is a result.
  - id: b-l11
    skill: g6-intensive-pronouns
    type: selection
    ask: Which sentence has an intensive pronoun?
    right: The owner herself greeted us.
    wrong:
      The owner excused herself.: The pronoun is an object.
      The owner made herself a snack.: The pronoun tells who received it.
      The owner spoke about herself.: The pronoun follows a preposition.
    why: That “herself” adds only emphasis and can be removed.
  - id: b-l12
    skill: g6-sentence-variety
    type: selection
    ask: Which best combines the sentences?
    text: Ida heard thunder. She left the pool.
    right: Hearing thunder, Ida left the pool.
    wrong:
      Ida heard thunder, she left the pool.: This is a comma splice.
      Leaving the pool, thunder was heard.: This makes the thunder leave.
      Ida, hearing thunder and leaving.: This is a fragment.
    why: The opening phrase joins the ideas correctly.
reading:
  - id: b-r1
    skill: g6-central-idea
    passage: g6-repair
    type: selection
    ask: What is the author’s central claim?
    right: The district should buy fixable devices.
    wrong:
      The district should use fewer tablets.: Their number is not challenged.
      Students should pay for broken screens.: No fines are proposed.
      The district should recycle more trash.: Recycling is a supporting detail.
    why: Every reason supports buying devices that can be repaired.
  - id: b-r2
    skill: g6-evidence
    passage: g6-bread
    type: selection
    ask: What do the items in the locker suggest?
    right: The father treasures events he missed.
    wrong:
      The father secretly attended the concert.: He heard a recording.
      The father once studied music.: The program is his child’s.
      The father plans to change jobs.: Nothing suggests leaving.
    why: The worn program and photograph show how much he cares.
  - id: b-r3
    skill: g6-word-choice-tone
    passage: g6-bread
    type: selection
    ask: What does “understanding is a thin blanket” mean?
    right: Knowing the reason gives little comfort.
    wrong:
      The family cannot afford much heat.: The blanket is figurative.
      The father’s excuse is hard to believe.: The narrator accepts the reason.
      The narrator has trouble sleeping.: The line concerns feelings.
    why: The narrator knows why he is absent but still feels hurt.
  - id: b-r4
    skill: g6-claims
    passage: g6-repair
    type: selection
    ask: Which claim is unsupported?
    right: Makers are indifferent to the planet.
    wrong:
      Many discarded tablets had small faults.: District figures support this.
      Students can do repairs safely.: Alder’s record supports this.
      Repairable models stay in use longer.: Five years is compared with three.
    why: The author offers only “obviously” for the claim about manufacturers.
  - id: b-r5
    skill: g6-purpose-structure
    passage: g6-repair
    type: selection
    ask: Why does the author first mention Alder School?
    right: to answer a worry about safety
    wrong:
      to show where the trash is sent: Alder receives no trash.
      to name a cheaper supplier: Alder sells nothing.
      to criticize a rival’s methods: Alder is a model.
    why: Its injury-free repair desk answers the parents’ concern.
  - id: b-r6
    skill: g6-plot-character
    passage: g6-bread
    type: selection
    ask: What does the last scene show about the narrator?
    right: Resentment has become protectiveness.
    wrong:
      Pride has become embarrassment.: The narrator is not ashamed.
      Curiosity has become boredom.: The narrator wants more paper.
      Trust has become fear of his temper.: The father shows no anger.
    why: The narrator now guards the sleep that once caused hurt.
  - id: b-r7
    skill: g6-narrator
    passage: g6-bread
    type: selection
    ask: What does “considerably longer than it takes to find an apron” reveal?
    right: The narrator is moved but will not say so.
    wrong:
      The narrator is avoiding the hot ovens.: Heat is not the issue.
      The narrator is lost in the building.: The locker has been found.
      The narrator is upset about the squeak.: The remark shows the father’s loyalty.
    why: The narrator hints at strong feeling by reporting only the delay.
  - id: b-r8
    skill: g6-theme
    passage: g6-bread
    type: selection
    ask: Which theme does the story develop?
    right: Love can be present where we do not see it.
    wrong:
      Success at work requires giving up family.: He stays devoted to his family.
      Children should learn a parent’s trade.: The narrator only observes.
      Honest criticism helps more than praise.: He denies the squeak.
    why: The narrator discovers devotion that had been out of sight.
