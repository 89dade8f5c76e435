language:
  - id: b-l1
    skill: g7-confused-words
    type: fill_in_the_blank
    ask: Choose the correct word.
    fill: Remember to {*cite|site|sight|sighted} every source in your report.
    wrong:
      site: A site is a place.
      sight: To sight is to see.
      sighted: This means “saw.”
    why: To **cite** a source is to name it.
  - id: b-l2
    skill: g7-spelling
    type: vocabulary_selection
    ask: Which word is spelled correctly?
    right: embarrass
    wrong:
      embarass: The r must be doubled.
      embarras: The s must be doubled.
      emmbarrass: The m is single.
    why: '**Embarrass** has two r’s and two s’s.'
  - id: b-l3
    skill: g7-phrase-functions
    type: selection
    ask: What does the bold phrase do?
    text: The cabin **beyond the ridge** has no electricity.
    right: It describes a noun.
    wrong:
      It modifies a verb.: It does not tell about “has.”
      It renames a noun.: It is not another name for the cabin.
      It acts as the subject.: The cabin is the subject.
    why: The phrase tells which cabin, so it works as an adjective.
  - id: b-l4
    skill: g7-sentence-relationships
    type: dynamic_selection
    ask: Choose the word that shows the logic.
    text: ___ the recipe looks simple, it takes years to master.
    right: Although
    wrong:
      Because: Looking simple does not cause difficulty.
      Unless: No exception is being stated.
      Whenever: The ideas are not linked by time.
    why: '**Although** shows that the second idea is unexpected.'
  - id: b-l5
    skill: g7-roots
    type: vocabulary_selection
    ask: Use the root to decide what a “bellicose” speech is.
    right: warlike
    wrong:
      beautiful: The Latin root here does not mean “beauty.”
      lengthy: The root is not about length.
      musical: The root is unrelated to ringing bells.
    why: The root bell means “war.”
  - id: b-l6
    skill: g7-connotation
    type: dynamic_selection
    ask: Which word makes the description approving?
    text: The captain remained ___ throughout the debate.
    right: resolute
    wrong:
      obstinate: This suggests unreasonable refusal.
      pigheaded: This is an insult.
      inflexible: This suggests a fault.
    why: '**Resolute** presents firmness as a strength.'
  - id: b-l7
    skill: g7-analogies
    type: dynamic_selection
    ask: Complete the analogy.
    text: '*Scarce* is to *abundant* as *rigid* is to ___.'
    right: flexible
    wrong:
      stiff: This is a synonym.
      sturdy: This is not an opposite.
      plentiful: This belongs with the first pair.
    why: Both pairs are antonyms.
  - id: b-l8
    skill: g7-comma-splices
    type: selection
    ask: Which sentence is a comma splice?
    right: It was late, however, we kept working.
    wrong:
      Although it was late, we kept working.: The first clause is dependent.
      It was late, but we kept on working.: A conjunction joins the clauses.
      It was late; nevertheless, we kept working.: A semicolon joins the clauses.
    why: A comma and “however” cannot join two independent clauses.
  - id: b-l9
    skill: g7-coordinate-adjectives
    type: selection
    ask: Which phrase is punctuated correctly?
    right: a tense, exhausting match
    wrong:
      a tense, soccer match: “Soccer match” is a unit.
      a tense, exhausting, match: No comma belongs before the noun.
      several, tense matches: A quantity word takes no comma.
    why: The two adjectives are coordinate, so one comma separates them.
  - id: b-l10
    skill: g7-context-clues
    type: selection
    ask: What does “tenuous” mean here?
    text: The link between the crimes was tenuous; one new fact could snap it.
    right: flimsy
    wrong:
      obvious: An obvious link would survive a new fact.
      alarming: The clue is about strength.
      complicated: The clue does not suggest many parts.
    why: Something that is easily snapped is weak or flimsy.
  - id: b-l11
    skill: g7-misplaced-modifiers
    type: selection
    ask: Which sentence places its modifier correctly?
    right: I served soup in mugs to the guests.
    wrong:
      I served soup to the guests in mugs.: This puts the guests in mugs.
      In mugs, the guests were served soup.: This attaches the phrase to the guests.
      I served the guests in mugs some soup.: The phrase follows the wrong noun.
    why: “In mugs” belongs beside “soup.”
  - id: b-l12
    skill: g7-dependent-clauses
    type: selection
    ask: How does the bold clause function?
    text: '**Whoever finishes first** may choose the music.'
    right: as a noun
    wrong:
      as an adjective: It describes no noun.
      as an adverb: It does not tell when or why.
      as a main clause: It cannot stand alone.
    why: The clause is the subject of “may choose,” so it acts as a noun.
reading:
  - id: b-r1
    skill: g7-contrasting-views
    type: selection
    passage: g7-auction
    ask: At first, how does Lenka’s view of the buyers differ from her father’s?
    right: She finds them stingy; he finds them poor.
    wrong:
      She finds them nosy; he finds them careful.: She objects to their bids, not to their looking.
      She finds them pitying; he finds them kind.: She sees no sympathy in them.
      She finds them rude; he finds them uneasy.: Neither speaks of their manners or their discomfort.
    why: She says that they will not part with a dollar, and he answers that they have none to spare.
  - id: b-r2
    skill: g7-structure-stance
    type: selection
    passage: g7-illusions
    ask: What does the author use the opening example to show?
    right: That an illusion can outlast being explained
    wrong:
      That an illusion can divide its viewers: No two viewers are compared.
      That an illusion can make people curious: The opening says nothing about wanting to learn more.
      That an illusion can go unnoticed for years: The illusion is pointed out at once.
    why: Even after readers measure the lines and learn the trick, “the illusion refuses to leave.”
  - id: b-r3
    skill: g7-setting-character
    type: selection
    passage: g7-auction
    ask: How does the weather lead to Lenka’s discovery?
    right: Heat makes someone remove a coat.
    wrong:
      Rain sends her into a building.: No rain falls.
      Wind pulls the cover off something.: The air is still.
      Frost preserves a line of footprints.: The day is hot.
    why: The heat makes her father take off his coat, and she finds the papers in its pocket.
  - id: b-r4
    skill: g7-evaluate-argument
    type: selection
    passage: g7-illusions
    ask: Which benefit does the author claim on the basis of weak evidence?
    right: Students ask more questions.
    wrong:
      Students become kinder.: The author makes no claim about kindness.
      Students draw better.: An art teacher’s scores support this claim.
      Students remember more.: Test results support this claim.
    why: The author offers only one student’s behavior on one day.
  - id: b-r5
    skill: g7-evidence
    type: selection
    passage: g7-auction
    ask: What does Lenka realize about her father?
    right: He has been dreading the move.
    wrong:
      He has long wanted another career.: His letters show that he wants to stay on the farm.
      He has been planning a gift for her.: The papers mention no gift.
      He has been hiding an injury.: Nothing suggests that he is hurt.
    why: Despite his whistling, he has written five times to put off the date and admits that he cannot sleep.
  - id: b-r6
    skill: g7-evaluate-argument
    type: selection
    passage: g7-illusions
    ask: Which feature of the author’s classroom trial strengthens it as evidence?
    right: The trial was repeated a year later.
    wrong:
      The classes were chosen by chance.: The author picked the classes by their place in the schedule.
      The scoring was done by an outsider.: The author graded the tests.
      The students were unaware of the trial.: The students were told about the trial.
    why: The author tried again the next fall and got nearly the same result.
  - id: b-r7
    skill: g7-theme
    type: selection
    passage: g7-auction
    ask: Which theme does Lenka’s last action complete?
    right: Some feelings must be spoken aloud.
    wrong:
      Letting go can be a way of giving.: She gives nothing away, and she ignores the sale.
      A small keepsake can hold a whole home.: She keeps nothing from the farm.
      Growing up means taking on a burden.: She takes over none of his duties.
    why: After months of pretending, she says what she feels, and he is at last able to answer.
  - id: b-r8
    skill: g7-central-ideas
    type: selection
    passage: g7-illusions
    ask: How does the author answer the last objection?
    right: By quoting a fellow teacher
    wrong:
      By describing a former student: The student appears earlier, in support of another claim.
      By drawing a comparison to sports: No sport is mentioned.
      By offering to change the plan: The author leaves the plan as it is.
    why: The author replies in the words of Ms. Ortiz, who teaches chemistry.
