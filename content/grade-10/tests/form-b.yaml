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
    right: The examples that he collected from authors
    wrong:
      The speech that he heard in the streets: His evidence came from books.
      The failure of the academies abroad: The essay mentions no academies.
      The changes that he saw while he worked: The essay credits the variety in his sources, not changes during those years.
    why: His quotations “refused to stand in line.”
  - id: b-r2
    skill: g10-soliloquy
    passage: g10-armorer
    type: selection
    ask: What does Maud recognize in “How readily does heaven take my side”?
    right: She has been passing off a wish of her own as justice.
    wrong:
      She has been given a chance that will not come again.: That is her earlier thought; the next line undercuts it.
      She has had no help from heaven when it mattered.: She is questioning herself, not blaming heaven.
      She has been tempted by something posing as heaven.: She says that she herself is doing the speaking.
    why: She notices that she is speaking “for both of us.”
  - id: b-r3
    skill: g10-liberty-arguments
    passage: g10-dictionary
    type: selection
    ask: What is the flaw in the guardian’s argument?
    right: It assumes that one step must lead to many.
    wrong:
      It assumes that a popular opinion must be true.: He predicts a future; he never says that others agree.
      It assumes the very point that it sets out to prove.: His conclusion goes far beyond his premise.
      It assumes that great writers never disagreed.: He cites no writers.
    why: Moving from one word to grunting is a slippery slope.
  - id: b-r4
    skill: g10-soliloquy
    passage: g10-armorer
    type: selection
    ask: Why does Maud call Perkin “a judge”?
    right: He has put her to shame without meaning to do so.
    wrong:
      He has guessed her secret and is testing her.: He is speaking only of his buckles.
      He has weighed both sides more fairly than she has.: He knows nothing of the dispute in her mind.
      He has found fault with a piece of her work.: The flawed work is his own.
    why: Without knowing it, he holds her to her father’s rule about hidden flaws.
  - id: b-r5
    skill: g10-satire-rhetoric
    passage: g10-dictionary
    type: selection
    ask: What does the comparison with driving show?
    right: A rule can be strictly enforced without being sacred.
    wrong:
      A rule can grow from habit without being imposed.: Drivers are instructed, and strictly.
      A rule can outlive the reason for which it was made.: The rule’s history is not discussed.
      A rule can free people by making choices for them.: The point concerns how we regard those with other rules.
    why: Keeping left is a useful convention, not a commandment.
  - id: b-r6
    skill: g10-soliloquy
    passage: g10-armorer
    type: selection
    ask: Why does Maud choose the sound rivet?
    right: She wants to protect her father’s reputation.
    wrong:
      She wants her apprentice to have a better example.: He stirs her conscience, but her deciding speech is not about him.
      She wants heaven alone to decide the combat.: She has stopped appealing to heaven.
      She wants to be free of her hatred at last.: She says, “I hate him. Let that stand.”
    why: The honest mark is the one possession that Ranulf did not take.
  - id: b-r7
    skill: g10-criticism
    passage: g10-dictionary
    type: selection
    ask: How does the last paragraph refine the portrait of Johnson?
    right: He held on to his biases even while admitting defeat.
    wrong:
      He came to delight in the changes that he had once feared.: He still saw change as a decline.
      He gave way in public while privately denying the facts.: Nothing suggests that his admission was insincere.
      He fixed the language more firmly than he ever realized.: The paragraph makes no claim about his influence.
    why: He remained opinionated yet was willing “to be corrected.”
  - id: b-r8
    skill: g10-soliloquy
    passage: g10-armorer
    type: selection
    ask: What is the force of Maud’s final line?
    right: It sends Ranulf away to learn that a man has died.
    wrong:
      It leaves Ranulf unsure whether to trust his armor.: She has just assured him that it is sound.
      It turns Ranulf’s suspicion on his own servant.: The one who “sleeps” is her father.
      It offers Ranulf a way to put matters right.: It is too late to house her father.
    why: Her father “sleeps” in his grave, so her revenge will be to make Ranulf know it.
