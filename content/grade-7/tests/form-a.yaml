language:
  - id: a-l1
    skill: g7-confused-words
    type: fill_in_the_blank
    ask: Choose the correct word.
    fill: The drought had a lasting {*effect|affect|effects|affects} on food prices.
    wrong:
      affect: The sentence needs a noun meaning “result.”
      effects: A plural cannot follow “a.”
      affects: This is a verb.
    why: The noun **effect** means “result.”
  - id: a-l2
    skill: g7-spelling
    type: vocabulary_selection
    ask: Which word is spelled correctly?
    right: occurrence
    wrong:
      occurence: The r must be doubled.
      ocurrence: The c must be doubled.
      occurrance: The ending is not -ance.
    why: '**Occurrence** has two c’s, two r’s and the ending -ence.'
  - id: a-l3
    skill: g7-phrases-clauses
    type: selection
    ask: Which group of words is a clause?
    right: until the glue dries
    wrong:
      after the long delay: This has no verb.
      drying in the sun: This has no subject.
      to repair the frame: This has no subject.
    why: It has a subject, “glue,” and a verb, “dries.”
  - id: a-l4
    skill: g7-transitions
    type: dynamic_selection
    ask: Choose the most logical transition.
    text: The bridge failed its inspection. ___, traffic was sent through the tunnel.
    right: Consequently
    wrong:
      Nevertheless: The ideas do not conflict.
      Likewise: The ideas are not parallel cases.
      For instance: The second idea is not an example.
    why: The detour is a result of the failed inspection.
  - id: a-l5
    skill: g7-roots
    type: vocabulary_selection
    ask: Use the root to decide what “retract” means.
    right: to pull back
    wrong:
      to throw back: “Throw” is ject.
      to call again: “Call” is voc.
      to send again: “Send” is mit.
    why: Re- means “back,” and tract means “pull.”
  - id: a-l6
    skill: g7-connotation
    type: dynamic_selection
    ask: Which word makes the description disapproving?
    text: Our new neighbor is very ___.
    right: nosy
    wrong:
      curious: This is neutral.
      inquiring: This suggests an active mind.
      attentive: This is praise.
    why: '**Nosy** suggests an unwelcome interest in other people’s business.'
  - id: a-l7
    skill: g7-analogies
    type: dynamic_selection
    ask: Complete the analogy.
    text: '*Damp* is to *drenched* as *annoyed* is to ___.'
    right: enraged
    wrong:
      bothered: This is no stronger than “annoyed.”
      soothed: This is an opposite.
      puzzled: This is a different feeling.
    why: Each second word is an extreme form of the first.
  - id: a-l8
    skill: g7-wordiness
    type: selection
    ask: Which sentence has no redundant words?
    right: The two companies merged last spring.
    wrong:
      The two companies merged together.: “Merged” already means “came together.”
      The companies reverted back to paper.: “Reverted” already includes “back.”
      Both firms made advance plans beforehand.: “Beforehand” repeats “advance.”
    why: Each word in the sentence about last spring adds information.
  - id: a-l9
    skill: g7-coordinate-adjectives
    type: selection
    ask: Which phrase needs a comma between its adjectives?
    right: a rude selfish remark
    wrong:
      a red brick wall: You would not say “red and brick wall.”
      three tall pines: A number is not coordinate with an adjective.
      an old tennis racket: “Tennis racket” is a unit.
    why: “Rude” and “selfish” can be reversed or joined by “and.”
  - id: a-l10
    skill: g7-allusions
    type: selection
    ask: What does the allusion mean?
    text: Free throws are our team’s Achilles’ heel.
    right: They are its one serious weakness.
    wrong:
      They are its secret advantage.: The heel did not help Achilles.
      They are its most tiring exercise.: The allusion is not about effort.
      They are its oldest tradition.: The allusion is not about age.
    why: Achilles could be wounded only in the heel.
  - id: a-l11
    skill: g7-sentence-types
    type: selection
    ask: Identify the sentence structure.
    text: When the tide fell, the boats tilted, and the gulls landed.
    right: compound-complex
    wrong:
      compound: This overlooks the dependent clause.
      complex: This overlooks one independent clause.
      simple: There is more than one clause.
    why: It has one dependent clause and two independent clauses.
  - id: a-l12
    skill: g7-dangling-modifiers
    type: selection
    ask: Which sentence has no dangling modifier?
    right: Opening the oven, I smelled smoke.
    wrong:
      Opening the oven, smoke poured out.: Smoke did not open the oven.
      Opening the oven, my glasses fogged.: Glasses did not open the oven.
      Opening the oven, there was smoke.: Nobody is named to open the oven.
    why: The subject “I” performs the opening action.
reading:
  - id: a-r1
    skill: g7-setting-character
    type: selection
    passage: g7-mudflat
    ask: How does the fog change the cousins’ situation?
    right: Each is left with half of what they need to know.
    wrong:
      Callum’s device fails, so Yara’s memory must guide them.: His screen keeps working, and she loses her direction.
      Yara’s skill becomes useless, so Callum must walk in front.: She can still test the ground, and he steps where she steps.
      Each blames the other for the late start.: Neither cousin blames the other.
    why: Yara can judge the ground and Callum knows the direction, so they must cooperate.
  - id: a-r2
    skill: g7-central-ideas
    type: selection
    passage: g7-rosetta
    ask: According to the passage, why did the solution take so long?
    right: Scholars held on to a mistaken theory about the signs.
    wrong:
      Scholars had only a broken copy of the text.: The slab was broken, but the author blames something else.
      Scholars in rival nations hid their findings.: Champollion had read Young’s work.
      Scholars knew no related language.: Coptic had survived and could be studied.
    why: The assumption that each picture meant an idea “stood in the way.”
  - id: a-r3
    skill: g7-contrasting-views
    type: selection
    passage: g7-mudflat
    ask: At first, how does Callum view Yara’s way of crossing?
    right: He thinks that she is showing off for him.
    wrong:
      He thinks that she is too timid to go straight.: He does not put her route down to fear.
      He thinks that she is clinging to a family custom.: He thinks that her behavior has to do with his visit.
      He thinks that she is lost.: He never doubts that she knows the way.
    why: He considers it “a performance” for a city visitor.
  - id: a-r4
    skill: g7-evidence
    type: selection
    passage: g7-rosetta
    ask: Why was the name Ramses stronger evidence than the name Ptolemy?
    right: It belonged to a ruler who was not a foreigner.
    wrong:
      It shared signs with a known name.: The passage mentions no shared signs.
      It could be checked against the Greek.: It came from a temple, not from the stone.
      It used no picture signs.: It began with a picture of the sun.
    why: Young linked sound signs to foreign names, but Ramses was “thoroughly Egyptian.”
  - id: a-r5
    skill: g7-evidence
    type: selection
    passage: g7-mudflat
    ask: What does Yara conclude from the way that Callum walks?
    right: He takes solid ground for granted.
    wrong:
      He is afraid of spoiling his boots.: She sees too much confidence, not fussiness.
      He is used to winning arguments.: “Contradicted” is a figure of speech about what is underfoot.
      He is already growing tired.: She notices no sign of tiredness.
    why: He walks as if he “had never been contradicted by a floor,” because he has lived where the ground always holds.
  - id: a-r6
    skill: g7-structure-stance
    type: selection
    passage: g7-rosetta
    ask: What does the author’s image of a door convey about Young?
    right: He did not follow his own discovery far enough.
    wrong:
      He generously cleared the way for a younger man.: The image is about where he stopped, not about generosity.
      He was shut out of the credit that he deserved.: Credit is discussed later, without this image.
      He came upon the answer by accident.: He found his clue through study.
    why: He found sound signs but did not see how widely they were used.
  - id: a-r7
    skill: g7-theme
    type: selection
    passage: g7-mudflat
    ask: How does the final sentence develop the theme?
    right: Each cousin privately takes up the other’s method.
    wrong:
      The visitor adopts local ways, while his guide keeps to her own.: Yara is doing something new as well.
      Each cousin openly admits to having been afraid.: Nothing is said aloud that evening.
      The cousins work together to correct the map.: They act separately, and nobody corrects the map.
    why: He seeks a stick and she studies the map, so each adopts the tool once dismissed.
  - id: a-r8
    skill: g7-structure-stance
    type: selection
    passage: g7-rosetta
    ask: How does the author’s position differ from those of both men’s supporters?
    right: Champollion borrowed, but he achieved much more.
    wrong:
      Champollion and Young deserve equal shares of the credit.: The author says that one traveled far beyond the other.
      Champollion and Young reached one answer independently.: One had read the other’s work.
      Champollion was luckier, but Young saw further.: Young “stopped on the threshold.”
    why: Champollion owed Young credit, yet he went far beyond him, so he is neither lone genius nor thief.
