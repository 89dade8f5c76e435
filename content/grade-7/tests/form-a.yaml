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
    right: It leaves each with half of the knowledge they need.
    wrong:
      It makes the map on Callum’s screen stop working.: The dot still glows.
      It forces them to wait until the tide has gone out.: They keep moving.
      It hides the stakes that mark Yara’s usual route.: She steers by a tower.
    why: Yara can judge the ground and Callum knows the direction, so they must cooperate.
  - id: a-r2
    skill: g7-central-ideas
    type: selection
    passage: g7-rosetta
    ask: According to the passage, why did the solution take so long?
    right: Scholars misunderstood what the signs stood for.
    wrong:
      The Greek section was too damaged to translate.: Scholars could read the Greek.
      The rivals refused to read each other’s work.: Champollion read Young’s work.
      The three scripts carried different messages.: They carried one decree.
    why: The assumption that each picture meant an idea “stood in the way.”
  - id: a-r3
    skill: g7-contrasting-views
    type: selection
    passage: g7-mudflat
    ask: At first, how does Callum view Yara’s way of crossing?
    right: He thinks that she is putting on a show.
    wrong:
      He thinks that she is hunting for clams.: He does not suppose that she is working.
      He thinks that she has lost her way.: He finds the route silly but deliberate.
      He thinks that she is taking a risk.: He objects to wasted time.
    why: He considers it “a performance” for a city visitor.
  - id: a-r4
    skill: g7-evidence
    type: selection
    passage: g7-rosetta
    ask: Why was the name Ramses stronger evidence than the name Ptolemy?
    right: It showed that native names were spelled by sound.
    wrong:
      It appeared in all three scripts on the stone.: It came from a temple.
      It was the first name found inside an oval ring.: Young had already studied such names.
      It proved that each picture expressed a whole idea.: It helped overturn that theory.
    why: Young linked sound signs to foreign names, but Ramses was “thoroughly Egyptian.”
  - id: a-r5
    skill: g7-evidence
    type: selection
    passage: g7-mudflat
    ask: What does “never been contradicted by a floor” suggest about Callum?
    right: He takes solid ground for granted.
    wrong:
      He is clumsy even when indoors.: The remark is about confidence.
      He refuses to admit his mistakes.: The remark concerns the way he walks.
      He is nervous about getting dirty.: He shows no caution.
    why: He has lived where the ground always holds, and he soon steps straight into a channel.
  - id: a-r6
    skill: g7-structure-stance
    type: selection
    passage: g7-rosetta
    ask: What does “he stopped on the threshold” convey?
    right: Young began a discovery but did not follow it through.
    wrong:
      Young kept his discovery hidden from a dangerous rival.: His work was available to read.
      Young politely allowed a younger scholar to go first.: A belief stopped him, not courtesy.
      Young was refused entry to an important temple.: The doorway is a metaphor.
    why: He found sound signs but did not see how widely they were used.
  - id: a-r7
    skill: g7-theme
    type: selection
    passage: g7-mudflat
    ask: How does the final sentence develop the theme?
    right: Each cousin now respects the other’s kind of knowledge.
    wrong:
      Each cousin is preparing to manage without any advice.: Their actions follow from cooperation, not rejection.
      Callum has changed, but Yara remains as she was.: Yara now studies the map.
      Both cousins have lost their trust in technology.: Yara has gained an interest in it.
    why: He seeks a stick and she studies the map, so each adopts the tool once dismissed.
  - id: a-r8
    skill: g7-structure-stance
    type: selection
    passage: g7-rosetta
    ask: How does the author’s position differ from those of both men’s supporters?
    right: The author finds Champollion indebted but original.
    wrong:
      The author finds the two men’s achievements equal.: One “traveled far beyond” the other.
      The author finds Young careless but more honest.: Young is not called careless.
      The author finds the evidence too thin to judge.: The author does reach a judgment.
    why: Champollion owed Young credit, yet he went far beyond him, so he is neither lone genius nor thief.
