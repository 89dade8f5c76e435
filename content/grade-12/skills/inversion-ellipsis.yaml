id: g12-inversion-ellipsis
name: Use inversion and ellipsis for effect
strand: language
chapter: Mastering the Sentence
order: 1
standards:
  - L.11-12.3.a
demo:
  - tell: A fronted negative or limiting phrase puts the auxiliary before the subject of the main clause.
    show: Only after the vote **did she speak**.
  - tell: Inversion can replace “if.” Ellipsis omits words that the reader can recover exactly.
    show: |-
      **Had he asked**, I would have gone.

      Some chose exile; others, silence.
  - tell: "Chiasmus reverses a pair of terms: A B, B A."
    show: We shaped the river, and the river shaped us.
    reveal:
      What does the reversal stress?: That the influence ran both ways.
assisted:
  - id: a1
    type: dynamic_selection
    ask: Which choice completes the sentence in formal English?
    text: Seldom ___ so little evidence.
    right: has a verdict rested on
    wrong:
      a verdict has rested on: The fronted negative requires inversion.
      has rested a verdict on: Only the auxiliary moves.
      did a verdict rested on: “Did” takes the base form.
    hints:
      - “Seldom” is negative in force.
      - Use question order.
    why: The auxiliary “has” precedes the subject.
  - id: a2
    type: selection
    ask: Which words are understood at the comma?
    text: Publicly the senator courted the unions; privately, their opponents.
    right: the senator courted
    wrong:
      the unions courted: The subject does not change.
      the senator opposed: That verb never appeared.
      their opponents courted: The opponents are an object.
    hints:
      - Find the one complete clause.
      - The second part repeats its pattern.
    why: Subject and verb carry over to the new object.
exercises:
  - id: e1
    type: dynamic_selection
    ask: Which choice completes the sentence in formal English?
    text: No sooner had the ink dried ___ both sides rearmed.
    right: than
    wrong:
      when: That pairs with “hardly.”
      then: That is an adverb of time.
      that: That pairs with “so.”
    hint: “Sooner” is a comparative.
    why: The comparative takes “than.”
  - id: e2
    type: dynamic_selection
    ask: Which choice completes the sentence in formal English?
    text: ___ the loan be refused, the firm will close.
    right: Should
    wrong:
      Would: It cannot open this condition.
      Were: It would need “to be.”
      Had: It would need “been.”
    hint: The condition is still open.
    why: “Should” replaces “if” before a base verb.
  - id: e3
    type: dynamic_selection
    ask: Which choice completes the sentence in formal English?
    text: Only when the archives were opened ___ the scale of the fraud.
    right: did historians grasp
    wrong:
      historians grasped: The main clause must invert.
      historians did grasp: Emphasis is not inversion.
      had historians grasp: “Had” needs a participle.
    hint: Find the main clause.
    why: Inversion falls in the main clause after “only when.”
  - id: e4
    type: unscramble_drag_drop
    ask: Build the sentence that begins with “So.”
    tiles: So / faint was / the signal / that / nobody / trusted it.
    hint: The adjective comes before its verb.
    why: Fronting “so faint” inverts subject and verb.
  - id: e5
    type: dynamic_selection
    ask: Which choice completes the sentence in formal English?
    text: The witness did not recant, nor ___ to.
    right: was she asked
    wrong:
      she was asked: “Nor” requires inversion.
      wasn’t she asked: This doubles the negative.
      asked she was: The participle is misplaced.
    hint: “Nor” opens a clause here.
    why: The auxiliary follows “nor” directly.
  - id: e6
    type: selection
    ask: Which is a chiasmus?
    right: She made a home of exile and an exile of home.
    wrong:
      She made a home of exile and a friend of grief.: This is plain parallelism.
      She made no home, no friend and no complaint.: This is a series.
      She left as a child and returned as a stranger.: No terms reverse.
    hint: Look for A B, B A.
    why: “Home” and “exile” trade places.
  - id: e7
    type: dynamic_selection
    ask: Which choice completes the sentence in formal English?
    text: The council never has ___ such a plan.
    right: approved and never will approve
    wrong:
      and never will approve: “Has approve” results.
      approve and never will approve: “Has” needs a participle.
      approved and never will approved: “Will” needs a base form.
    hint: Test each auxiliary separately.
    why: The two auxiliaries require different forms.
  - id: e8
    type: dynamic_selection
    ask: Which choice completes the sentence in formal English?
    text: Not only ___ the data, but she also destroyed the originals.
    right: did she alter
    wrong:
      she altered: A fronted “not only” inverts.
      altered she: An auxiliary is needed.
      she did alter: The order is unchanged.
    hint: Two full clauses are being joined.
    why: The first clause inverts after “not only.”
  - id: e9
    type: selection
    ask: Which sentence rightly has no inversion?
    right: Not long afterward, the dam failed.
    wrong:
      Not until dawn the dam failed.: This phrase limits the whole clause.
      Under no circumstances the gates may open.: This negates the whole clause.
      At no point the engineers were told.: This negates the whole clause.
    hint: Does the negative govern the clause or one word?
    why: “Not long” simply means soon; the clause is positive.
  - id: e10
    type: dynamic_selection
    ask: Which choice completes the sentence in formal English?
    text: ___ for one clerk’s diary, the episode would have been forgotten.
    right: Had it not been
    wrong:
      Hadn’t it been: Conditional inversion does not contract.
      Had not it be: The participle is missing.
      It had not been: This splices two clauses.
    hint: Keep the negative as a full word.
    why: In an inverted condition, “not” follows the subject.
  - id: e11
    type: dynamic_selection
    ask: Which choice completes the sentence in formal English?
    text: Beneath the layers of varnish ___ two earlier portraits, both still intact today.
    right: lie
    wrong:
      lies: The subject is plural.
      lays: That verb takes an object.
      is lying: The subject is plural.
    hint: The subject follows the verb.
    why: “Two earlier portraits” takes “lie.”
  - id: e12
    type: selection
    ask: What does the sentence mean?
    text: Try as she might, she could not place the accent.
    right: However hard she tried, she failed.
    wrong:
      Had she tried, she might have succeeded.: She did try.
      Because she tried so hard, she failed.: No cause is stated.
      She failed, though she hardly tried.: Her effort was great.
    hint: Is the opening a condition or a concession?
    why: The fronted verb makes a concession.
  - id: e13
    type: selection
    ask: Which ellipsis is faulty?
    right: The owner has always denied the charge, and at the inquiry he will again be.
    wrong:
      The pilot was praised; the owner, fined; and the inspector, quietly dismissed.: “Was” works the same way throughout.
      Although badly shaken, the pilot gave the inspectors a full account that night.: “The pilot was” is recoverable.
      The owner promised to testify at the inquiry, but in the end he chose not to.: “Testify” is recoverable.
    hint: Restore the omitted words exactly.
    why: “Will again be” needs “denying,” a form that the sentence never supplies.
  - id: e14
    type: selection
    ask: Which version best withholds the discovery until the end?
    right: At the bottom of the trunk lay the missing will.
    wrong:
      The missing will lay at the bottom of the trunk.: It reveals the will first.
      There the missing will lay, deep in the trunk.: It ends on the location.
      It was the missing will that lay in the trunk.: It stresses the will early.
    hint: What occupies the last position?
    why: Inversion moves the subject to the close.
allow: [Chiasmus, chiasmus]
