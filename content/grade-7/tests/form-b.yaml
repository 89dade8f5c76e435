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
    ask: At first, how do Lenka and her father view the buyers?
    right: She sees greed, while he sees kindness.
    wrong:
      She sees pity, while he sees a profit.: She does not think that they feel sorry.
      She sees friends, while he sees strangers.: He calls them neighbors.
      She sees carelessness, while he sees skill.: Neither comments on skill.
    why: She calls them vultures, but he knows that they are overpaying in order to help.
  - id: b-r2
    skill: g7-structure-stance
    type: selection
    passage: g7-illusions
    ask: Why does the author open with instructions?
    right: Readers can find that knowledge does not undo an illusion.
    wrong:
      Readers can learn a trick for making an illusion vanish.: The illusion “refuses to leave.”
      Readers can see why rulers are sometimes unreliable.: The ruler gives the truth.
      Readers can compare their eyesight with the students’.: No comparison is made.
    why: The exercise gives readers the “uncomfortable experience” that the author recommends.
  - id: b-r3
    skill: g7-setting-character
    type: selection
    passage: g7-auction
    ask: How does the setting lead to Lenka’s discovery?
    right: The bare barn makes a faint sound noticeable.
    wrong:
      The crowded tent lets her overhear a neighbor.: She does not go to the tent.
      The rain uncovers a message on the workbench.: There is no message.
      The open pasture lets her see into the house.: She finds him elsewhere.
    why: The emptied barn magnifies her father’s breathing.
  - id: b-r4
    skill: g7-evaluate-argument
    type: selection
    passage: g7-illusions
    ask: Which claim has the least sufficient evidence?
    right: Studying illusions improves how people treat others.
    wrong:
      Studying illusions encourages careful measurement.: Six classes were compared.
      Surroundings affect how light a color appears.: Readers can verify the example of the squares.
      An illusion can persist after it is measured.: Readers can test this directly.
    why: One student’s remark cannot show what would happen “in every household.”
  - id: b-r5
    skill: g7-evidence
    type: selection
    passage: g7-auction
    ask: What does Lenka realize about the last six months?
    right: Her father has been acting cheerful for her sake.
    wrong:
      Her father has been arranging to keep the barn.: Nothing is being kept.
      Her father has been asking neighbors for money.: The neighbors help without any request being shown.
      Her father has been too busy to notice her grief.: He reacts whenever she enters.
    why: He practices his whistle in private, and each tune began as she entered a room.
  - id: b-r6
    skill: g7-evaluate-argument
    type: selection
    passage: g7-illusions
    ask: Why does the lottery strengthen the author’s evidence?
    right: It kept the author from picking the most careful classes.
    wrong:
      It gave students a prize for checking their measurements.: No prize was offered.
      It ensured that all six classes studied the illusions.: Only three did.
      It brought in students from several different schools.: All were the author’s own classes.
    why: Choosing by chance makes it less likely that the groups differed from the start.
  - id: b-r7
    skill: g7-theme
    type: selection
    passage: g7-auction
    ask: Which theme does Lenka’s last action complete?
    right: Love can mean being brave for another person.
    wrong:
      Fresh starts are easier than people expect.: Her throat still aches.
      Possessions lose their meaning once sold.: She still cares how the drawer is handled.
      Honest anger is healthier than false cheer.: She chooses to set her anger aside.
    why: Knowing that he is watching, she whistles for him as he has done for her.
  - id: b-r8
    skill: g7-central-ideas
    type: selection
    passage: g7-illusions
    ask: How does the author answer the “more serious objection”?
    right: Detecting an error shows that truth can be reached.
    wrong:
      The senses fail too rarely for errors to matter.: The author thinks that the errors matter greatly.
      Crowded schedules can spare a single week.: That concerns the earlier objection.
      Students soon forget their doubts after the lesson.: The author wants the doubt to last.
    why: The ruler that exposes the illusion also proves that we can find out what is true.
