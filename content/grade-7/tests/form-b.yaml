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
    right: She sees scavengers, while he sees helpers.
    wrong:
      She sees helpers, while he sees bargain hunters.: He is the one who defends the buyers.
      She sees pity, while he sees a fair trade.: She feels preyed on, and he knows that they overpay.
      She sees intruders, while he sees the farm’s future.: He speaks of why they came, not of what the farm will become.
    why: She calls them vultures, but he knows that they are overpaying in order to help.
  - id: b-r2
    skill: g7-structure-stance
    type: selection
    passage: g7-illusions
    ask: Why does the author open with instructions?
    right: Readers will find that knowing better does not help.
    wrong:
      Readers will find that measuring corrects their sight.: The lines still look unequal after they are measured.
      Readers will find that people see one drawing differently.: No two viewers are compared.
      Readers will find that shadows can mislead them.: Shadows come up later, in another example.
    why: The exercise gives readers the “uncomfortable experience” that the author recommends.
  - id: b-r3
    skill: g7-setting-character
    type: selection
    passage: g7-auction
    ask: How does the setting lead to Lenka’s discovery?
    right: An empty building makes a faint sound carry.
    wrong:
      A shower drives her and her father to the same tent.: The crowd goes to the tent, but she does not.
      A worn post reminds her of his years of labor.: The post is described only after she has found him.
      An open field lets her watch him from afar.: In the pasture she sees only his cheerful act.
    why: The emptied barn magnifies her father’s breathing.
  - id: b-r4
    skill: g7-evaluate-argument
    type: selection
    passage: g7-illusions
    ask: Which claim does the author support with the least evidence?
    right: Studying illusions makes people kinder.
    wrong:
      Studying illusions makes people more careful.: Six classes were compared.
      Illusions outlast the proof that they are false.: Readers can test this directly.
      Illusions come from the brain’s guesses.: The example of the gray squares supports this.
    why: One student’s remark cannot show what would happen “in every household.”
  - id: b-r5
    skill: g7-evidence
    type: selection
    passage: g7-auction
    ask: What does Lenka realize about the last six months?
    right: Her father’s good mood has been put on for her own benefit.
    wrong:
      Her father has been longing for an easier life.: That is what she believed before she entered the barn.
      Her own anger has been adding to her father’s grief.: She thinks back over his behavior, not her own.
      Her father’s friends have been paying his debts.: The neighbors help only by bidding at the auction.
    why: He practices his whistle in private, and each tune began as she entered a room.
  - id: b-r6
    skill: g7-evaluate-argument
    type: selection
    passage: g7-illusions
    ask: Which feature of the author’s classroom trial strengthens it as evidence?
    right: Chance alone decided which classes would receive the lesson.
    wrong:
      The students did not know that they were being studied.: The author never says what the students knew.
      Each class was observed before and after the lesson.: Only later experiments are reported.
      A second teacher counted the results.: No other observer is mentioned.
    why: The classes were chosen by lottery, which makes it less likely that the groups differed from the start.
  - id: b-r7
    skill: g7-theme
    type: selection
    passage: g7-auction
    ask: Which theme does Lenka’s last action complete?
    right: Love can mean hiding one’s own pain.
    wrong:
      Grief grows lighter once it is spoken aloud.: Neither she nor her father speaks of their grief.
      Growing up means seeing a parent’s faults.: What she discovers and copies is a kindness.
      Forgiveness begins with an apology.: Nobody apologizes.
    why: Knowing that he is watching, she whistles for him as he has done for her.
  - id: b-r8
    skill: g7-central-ideas
    type: selection
    passage: g7-illusions
    ask: How does the author answer the “more serious objection”?
    right: The error was caught, so errors can be overcome.
    wrong:
      The senses usually work, so they can be trusted.: The author says that guesses usually serve us, but not in reply to this objection.
      Science never offers certainty, so doubt is healthy.: The reply is that truth can be reached.
      The lesson takes one week, so little is lost.: Time belongs to the earlier objection.
    why: The ruler that exposes the illusion also proves that we can find out what is true.
