language:
  - id: b-l1
    skill: g10-parallel-pairs
    text: Translating a poem is often harder than ___.
    type: dynamic_selection
    ask: Which words keep the sentence parallel?
    right: writing one
    wrong:
      to write one: An infinitive does not match “translating.”
      if you write one: A clause does not match “translating.”
      one is written: A clause does not match “translating.”
    why: The compared activities should both be gerunds.
  - id: b-l2
    skill: g10-word-families
    text: The ___ investor believed every word of the swindler’s story.
    type: vocabulary_selection
    ask: Which word fits?
    right: credulous
    wrong:
      credible: This means believable.
      creditable: This means deserving praise.
      incredulous: This means unwilling to believe.
    why: “Credulous” means too ready to believe.
  - id: b-l3
    skill: g10-logical-comparisons
    text: Ben Nevis, in Scotland, is higher than ___ in Britain.
    type: dynamic_selection
    ask: Which words make the comparison logical?
    right: any other mountain
    wrong:
      any mountain: This includes Ben Nevis itself.
      that of any mountain: “That” has no noun to replace.
      all the mountains: This includes Ben Nevis itself.
    why: “Other” keeps the mountain from being compared with itself.
  - id: b-l4
    skill: g10-critical-verbs
    text: Having called the poem flawless, Ruiz ___ her praise by adding “at least in its first half.”
    type: vocabulary_selection
    ask: Which verb fits?
    right: qualifies
    wrong:
      reiterates: She does not simply repeat it.
      substantiates: She gives no evidence.
      amplifies: She does not enlarge it.
    why: To qualify a claim is to limit it.
  - id: b-l5
    skill: g10-absolute-phrases
    text: The mare stood at the gate, ___.
    type: dynamic_selection
    ask: Which words complete the sentence correctly?
    right: her flanks steaming
    wrong:
      her flanks were steaming: This creates a comma splice.
      her flanks steam: This creates a comma splice.
      and her flanks steaming on: “And” calls for a full verb.
    why: A noun plus a participle forms an absolute phrase that a comma can attach.
  - id: b-l6
    skill: g10-understatement
    type: selection
    ask: Which remark about a brilliant surgeon uses litotes?
    right: She is not without skill.
    wrong:
      She has a thousand hands.: This is hyperbole.
      She does not work weekends.: This is a literal negative.
      She is a tailor of hearts.: This is a metaphor.
    why: Litotes affirms something by denying its opposite.
  - id: b-l7
    skill: g10-spelling
    text: We compared ___ diaries.
    type: dynamic_selection
    ask: Which form shows that each wrote separately?
    right: Pepys’s and Evelyn’s
    wrong:
      Pepys and Evelyn’s: One possessive shows joint ownership.
      Pepys’s and Evelyn: The second owner is unmarked.
      Pepys and Evelyn: Neither name is possessive.
    why: Separate owners each take a possessive.
  - id: b-l8
    skill: g10-older-english
    text: Unbar the gate, and suffer the poor man to enter.
    type: vocabulary_selection
    ask: What does “suffer” mean here?
    right: allow
    wrong:
      injure: Opening the gate is a kindness.
      forbid: The gate is being opened.
      pity: One cannot pity someone “to enter.”
    why: In older English, “suffer” can mean allow.
  - id: b-l9
    skill: g10-agreement
    text: The number of manuscripts that survive from those centuries ___ small.
    type: dynamic_selection
    ask: Which verb fits?
    right: is
    wrong:
      are: The subject is not “manuscripts.”
      were: This verb is plural.
      remain: This verb is plural.
    why: “The number” is singular.
  - id: b-l10
    skill: g10-modifier-placement
    type: selection
    ask: Which sentence says that the jury heard no other witness?
    right: The jury heard only the maid on Monday.
    wrong:
      Only the jury heard the maid on Monday.: This limits the listeners.
      The only jury heard the maid on Monday.: This limits the juries.
      The jury heard the maid on Monday only.: This limits the day.
    why: “Only” directly before “the maid” limits the witnesses.
  - id: b-l11
    skill: g10-register-nuance
    text: The clerk made a long, ___ apology.
    type: vocabulary_selection
    ask: Which word suggests that the apology was too eager to please?
    right: groveling
    wrong:
      courteous: This approves of it.
      contrite: This suggests real regret.
      grudging: This suggests reluctance.
    why: “Groveling” implies humbling oneself excessively.
  - id: b-l12
    skill: g10-complex-series
    text: When the play closed, the actors, unpaid, went ___ the manager, however, went abroad.
    type: dynamic_selection
    ask: Which choice is punctuated correctly?
    right: home;
    wrong:
      home,: This creates a comma splice.
      home: This fuses two clauses.
      home; and,: The comma after “and” is stray.
    why: A semicolon marks the boundary between the independent clauses.
reading:
  - id: b-r1
    skill: g10-criticism
    passage: g10-dictionary
    type: selection
    ask: According to the writer, what chiefly changed Johnson’s mind?
    right: The results of similar efforts abroad
    wrong:
      The examples that he collected from books: The writer says that he could have dismissed these as error.
      The speech that he heard in the streets: The writer says that he could have dismissed this as error.
      The changes that he saw in his own lifetime: The change that the writer stresses took place in another language.
    why: Even official academies had failed to stop their languages from changing.
  - id: b-r2
    skill: g10-soliloquy
    passage: g10-armorer
    type: selection
    ask: What does Maud recognize at the end of her first speech?
    right: She is partly angry at her own neglect.
    wrong:
      She has been passing off revenge as justice.: She never claims that the deed would be just.
      She is more afraid of discovery than of sin.: She does not speak of being caught.
      She has come to depend on having a purpose.: She does not think about life after the combat.
    why: She put off going to her father, and would blame her own head if she had no other.
  - id: b-r3
    skill: g10-liberty-arguments
    passage: g10-dictionary
    type: selection
    ask: What is the flaw in the argument of the guardian whom the writer describes?
    right: It assumes that only two positions are possible.
    wrong:
      It assumes that one step must lead to many.: He predicts no chain of consequences.
      It assumes that a popular opinion must be true.: He never says that others agree.
      It assumes that an older custom must be better.: He does not appeal to the age of the rules.
    why: One can care about clarity without defending every rule.
  - id: b-r4
    skill: g10-soliloquy
    passage: g10-armorer
    type: selection
    ask: Why does Maud call Perkin “a judge”?
    right: He has guessed her plan and is testing her.
    wrong:
      He has shamed her without meaning to do so.: His remarks about the lead and the blacking are deliberate.
      He has weighed both sides of her quarrel.: He says nothing about the quarrel.
      He has passed a harsh verdict on her enemy.: He offers no opinion of Ranulf.
    why: He lists the evidence, questions her and waits to see which rivet she picks.
  - id: b-r5
    skill: g10-satire-rhetoric
    passage: g10-dictionary
    type: selection
    ask: What does the comparison with driving show?
    right: A rule can take hold without being imposed.
    wrong:
      A rule can be useful without being sacred.: The example is about where the rule came from, not how it is revered.
      A rule can outlive the reason for making it.: Doing what other drivers do is still convenient.
      A rule can free people by limiting their choices.: The writer does not discuss freedom.
    why: Drivers kept left by habit before Parliament required it.
  - id: b-r6
    skill: g10-soliloquy
    passage: g10-armorer
    type: selection
    ask: What finally decides Maud’s choice of rivet?
    right: Concern for an innocent person
    wrong:
      Pride in her family’s reputation: She says that their name “could bear one blot.”
      Duty toward a watching pupil: She says that the boy could find someone else to copy.
      Trust in the justice of heaven: She would not trust heaven “with a bag of nails.”
    why: She cannot bear to have Ranulf’s daughter told of a father’s death.
  - id: b-r7
    skill: g10-criticism
    passage: g10-dictionary
    type: selection
    ask: What does the last paragraph add to the portrait of Johnson?
    right: His loneliness
    wrong:
      His stubbornness: That belongs to the familiar picture, which the paragraph sets aside.
      His playfulness: The preface’s closing words are not a joke.
      His generosity: He is not shown giving or forgiving anything.
    why: Most of the people he had hoped to please were dead.
  - id: b-r8
    skill: g10-soliloquy
    passage: g10-armorer
    type: selection
    ask: What is the force of Maud’s final speech?
    right: It warns Ranulf against his own servant.
    wrong:
      It tells Ranulf whose daughter she is.: She does not mention her father to him.
      It leaves Ranulf doubting his armor.: She shows him that it withstands a sledge.
      It offers Ranulf a way to make amends.: She asks nothing of him.
    why: The man who keeps his keys has been asking about lead, the means of spoiling a helmet.
