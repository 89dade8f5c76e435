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
    ask: What does the author mainly want the district to do about tablets?
    right: buy models that can be fixed
    wrong:
      train students to fix them: The technicians can already do the work.
      hire a local shop to fix them: No outside repair shop is proposed.
      give out cases that protect them: The only case mentioned is the sealed one.
    why: Every reason supports purchasing only equipment that can be opened and repaired.
  - id: b-r2
    skill: g6-evidence
    passage: g6-bread
    type: selection
    ask: What do the items in the locker suggest about the father?
    right: He hopes to open his own shop.
    wrong:
      He treasures events that he missed.: Nothing there comes from a family event.
      He misses the town where he grew up.: The advertisements are for places to rent now.
      He once hoped to become an artist.: The one sketch goes with the circled rents.
    why: He is comparing rents for storefronts and picturing the family name on one.
  - id: b-r3
    skill: g6-word-choice-tone
    passage: g6-bread
    type: selection
    ask: What does the narrator suggest by calling the bakery a ship?
    right: It is loud and unsteady.
    wrong:
      It is narrow and crowded.: Its size is not described.
      It is cut off from the world.: The details are not about being alone.
      It is run by strict rules.: No orders or rules are described.
    why: The machines roar, and the floor shakes like a deck in rough water.
  - id: b-r4
    skill: g6-claims
    passage: g6-repair
    type: selection
    ask: Which claim does the author make without giving evidence?
    right: Families are unhappy with the system.
    wrong:
      Many discarded tablets had small faults.: District figures support this.
      Students wait a long time for tablets.: Office records support this.
      Little electronic trash gets recycled.: A United Nations report supports this.
    why: The author offers only “of course” for the claim about families.
  - id: b-r5
    skill: g6-purpose-structure
    passage: g6-repair
    type: selection
    ask: Why does the author mention Alder School?
    right: to suggest a possible partner
    wrong:
      to answer a worry about safety: Safety is never raised.
      to show that the plan has saved money: Alder has not tried the plan.
      to warn of a mistake to avoid: Alder has done nothing wrong.
    why: Together, the district and Alder could place an order that is large enough.
  - id: b-r6
    skill: g6-plot-character
    passage: g6-bread
    type: selection
    ask: How do the narrator’s feelings change?
    right: from worry to relief
    wrong:
      from resentment to tenderness: The narrator is never angry with the father.
      from boredom to fascination: The narrator arrives tense, not bored.
      from envy to sympathy: The narrator wants nothing that another person has.
    why: The narrator fears that the father will lose his job, until the owner’s praise undoes the “knot.”
  - id: b-r7
    skill: g6-narrator
    passage: g6-bread
    type: selection
    ask: Which of the narrator’s claims does the author lead readers to doubt?
    right: having no appetite
    wrong:
      staying awake all night: Nothing hints at a nap.
      shaping the rolls well: The owner puts them in the window.
      taking accurate notes: The owner finds no errors.
    why: The missing buns and sticky pencil show that the narrator has been eating.
  - id: b-r8
    skill: g6-theme
    passage: g6-bread
    type: selection
    ask: Which theme does the story develop?
    right: Mistakes are part of mastering a skill.
    wrong:
      Unseen work holds a community together.: The town’s need for the work is not the focus.
      Working side by side makes talking easier.: The two have no heart-to-heart talk.
      A promise is worth keeping at any cost.: Nobody makes a promise.
    why: Each ruined loaf teaches the father something, and that is how he became the best baker there.
