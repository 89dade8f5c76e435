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
    ask: According to the writer, what changed Johnson’s mind?
    right: The variety that he found in actual usage
    wrong:
      The complaints of his overworked assistants: They only copy quotations.
      The hostile reviews of his first edition: He changed before publication.
      The speech of children in poor schools: That belongs to the writer’s own point.
    why: His quotations “refused to stand in line.”
  - id: b-r2
    skill: g10-soliloquy
    passage: g10-armorer
    type: selection
    ask: What does Maud recognize in “How readily does heaven take my side”?
    right: She has been passing off her own wish as divine justice.
    wrong:
      She has been granted a sign that her cause is righteous.: She admits that she speaks for heaven.
      She has neglected her prayers since her father died.: Her prayers are not at issue.
      She will be pardoned if she is caught.: She expects not to be caught.
    why: She notices that she is speaking “for both of us.”
  - id: b-r3
    skill: g10-liberty-arguments
    passage: g10-dictionary
    type: selection
    ask: What is the flaw in the guardian’s argument?
    right: It leaps from one small change to total collapse.
    wrong:
      It attacks the character of those who disagree.: It attacks no person.
      It assumes that a popular usage must be correct.: It opposes the new usage.
      It relies on an outdated authority.: It cites no authority.
    why: Moving from one word to grunting is a slippery slope.
  - id: b-r4
    skill: g10-soliloquy
    passage: g10-armorer
    type: selection
    ask: Why does Maud call Perkin “a judge”?
    right: His innocent honesty condemns what she is planning.
    wrong:
      His sly hints show that he has discovered her scheme.: He is speaking only of buckles.
      His skill at the forge has come to exceed hers.: He has just spoiled a day’s work.
      His family has ties to the sheriff.: No such ties appear.
    why: Without knowing it, he holds her to her father’s rule about hidden flaws.
  - id: b-r5
    skill: g10-satire-rhetoric
    passage: g10-dictionary
    type: selection
    ask: What does the comparison with driving show?
    right: A rule can be necessary without being a moral truth.
    wrong:
      A rule should be dropped when other nations reject it.: The rule is still taught strictly.
      Errors in language are as dangerous as errors on a road.: Danger is not the point.
      Rules are best learned through daily practice.: Teaching methods are not compared.
    why: Keeping left is a useful convention, not a commandment.
  - id: b-r6
    skill: g10-soliloquy
    passage: g10-armorer
    type: selection
    ask: Why does Maud choose the sound rivet?
    right: She will not let Ranulf cost her father his good name too.
    wrong:
      She has found it in herself to forgive Ranulf for the eviction.: She says, “I hate him.”
      She fears that the mark would identify her as the culprit.: She believes no one would know.
      She hopes that Ranulf will give back the house.: She asks for no reward.
    why: The honest mark is the one possession that Ranulf did not take.
  - id: b-r7
    skill: g10-criticism
    passage: g10-dictionary
    type: selection
    ask: How does the last paragraph refine the portrait of Johnson?
    right: He kept his preferences but let evidence overrule his ambition.
    wrong:
      He lost his preferences once he had seen all of the evidence.: He still labeled words as low.
      He admitted his failure privately but hid it from his purchasers.: He put it at the front.
      He came to regret the years he had spent.: No regret is reported.
    why: He remained opinionated yet was willing “to be corrected.”
  - id: b-r8
    skill: g10-soliloquy
    passage: g10-armorer
    type: selection
    ask: What is the force of Maud’s final line?
    right: It sends Ranulf to discover a death that he caused.
    wrong:
      It warns Ranulf that his steward is plotting against him.: “He” is her father.
      It asks Ranulf to find her father a lodging.: Her father is dead.
      It hints that the helmet is going to fail.: The helmet is sound.
    why: Her father “sleeps” in his grave, so her revenge will be to make Ranulf know it.
