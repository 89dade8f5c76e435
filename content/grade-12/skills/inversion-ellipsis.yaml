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
      a verdict has rested on: This keeps ordinary word order, which cannot follow an opening “Seldom.”
      has rested a verdict on: Only the helping verb moves before the subject, but here “rested” has moved too.
      did a verdict rested on: “Did” must be followed by a base form, not by “rested.”
    hints:
      - “Seldom” is negative in force.
      - Use question order.
    why: 'An opening negative such as “Seldom” takes question order, so “has” comes before the subject: “has a verdict rested on.”'
  - id: a2
    type: selection
    ask: Which words are understood at the comma?
    text: Publicly the senator courted the unions; privately, their opponents.
    right: the senator courted
    wrong:
      the unions courted: The unions are the object in the first clause, not the ones who court.
      the senator opposed: Omitted words must repeat earlier ones, and “opposed” never appears.
      their opponents courted: The opponents take the place of “the unions,” so they are the object.
    hints:
      - Find the one complete clause.
      - The second part repeats its pattern.
    why: The comma stands for “the senator courted.” The subject and verb carry over, and only the object changes.
exercises:
  - id: e1
    type: dynamic_selection
    ask: Which choice completes the sentence in formal English?
    text: No sooner had the ink dried ___ both sides rearmed.
    right: than
    wrong:
      when: “When” pairs with “hardly” or “scarcely,” not with a comparative.
      then: “Then” tells time and cannot complete a comparison.
      that: “That” completes “so,” as in “so fast that,” but not “sooner.”
    hint: “Sooner” is a comparative, like “earlier.” What word completes a comparison?
    why: “Sooner” is a comparative, so the pattern is “no sooner … than.”
  - id: e2
    type: dynamic_selection
    ask: Which choice completes the sentence in formal English?
    text: ___ the loan be refused, the firm will close.
    right: Should
    wrong:
      Would: “Would” here begins a question, not a condition.
      Were: “Were” would need “to be refused,” and it does not suit “will close.”
      Had: “Had” would need “been refused,” and it describes the past.
    hint: The opening must mean “if the loan is refused” and fit the base form “be.”
    why: “Should the loan be refused” is a formal way to say “if the loan is refused,” a condition that is still open.
  - id: e3
    type: dynamic_selection
    ask: Which choice completes the sentence in formal English?
    text: Only when the archives were opened ___ the scale of the fraud.
    right: did historians grasp
    wrong:
      historians grasped: After an opening “Only when” clause, the main clause cannot keep ordinary order.
      historians did grasp: This adds emphasis, but the subject still comes before the helping verb.
      had historians grasp: “Had” must be followed by a participle, not by “grasp.”
    hint: Find the main clause, and recall what an opening “Only” does to its word order.
    why: 'An opening “Only when” clause gives the main clause question order: “did historians grasp.”'
  - id: e4
    type: unscramble_drag_drop
    ask: Build the sentence that begins with “So.”
    tiles: So / faint was / the signal / that / nobody / trusted it.
    hint: Start from “The signal was so faint,” and think about what must move when “so” comes first.
    why: The sentence is “So faint was the signal that nobody trusted it.” Moving “so faint” to the front puts the verb before its subject.
  - id: e5
    type: dynamic_selection
    ask: Which choice completes the sentence in formal English?
    text: The witness did not recant, nor ___ to.
    right: was she asked
    wrong:
      she was asked: Ordinary word order cannot follow “nor” at the start of a clause.
      wasn’t she asked: “Nor” is already negative, so “wasn’t” doubles the negative.
      asked she was: This moves the participle forward, but it is the helping verb that should move.
    hint: Think of the word order in “nor do I.”
    why: A clause beginning with “nor” takes question order, so it is “nor was she asked to.”
  - id: e6
    type: selection
    ask: Which is a chiasmus?
    right: She made a home of exile and an exile of home.
    wrong:
      She made a home of exile and a friend of grief.: The two halves are parallel, but no terms change places.
      She made no home, no friend and no complaint.: This repeats “no” in a series without reversing anything.
      She left as a child and returned as a stranger.: The halves contrast, but they follow the same order.
    hint: 'A chiasmus repeats two terms in reverse order: A B, then B A.'
    why: “A home of exile and an exile of home” is a chiasmus because “home” and “exile” trade places.
  - id: e7
    type: dynamic_selection
    ask: Which choice completes the sentence in formal English?
    text: The council never has ___ such a plan.
    right: approved and never will approve
    wrong:
      and never will approve: This makes both helping verbs share “approve,” which produces “has approve.”
      approve and never will approve: “Has” needs a past participle, not the base form “approve.”
      approved and never will approved: “Will” needs a base form, not “approved.”
    hint: Read “has” and “will” separately, each with the verb form that it is given.
    why: “Has” needs “approved” and “will” needs “approve.” Since the forms differ, neither can be left out.
  - id: e8
    type: dynamic_selection
    ask: Which choice completes the sentence in formal English?
    text: Not only ___ the data, but she also destroyed the originals.
    right: did she alter
    wrong:
      she altered: Ordinary word order cannot follow “Not only” at the start of a clause.
      altered she: In modern English, a helping verb moves before the subject, not the main verb.
      she did alter: This adds a helping verb but leaves it after the subject.
    hint: Recall what an opening negative such as “Never” does to word order.
    why: 'A clause that opens with “Not only” takes question order: “Not only did she alter the data.”'
  - id: e9
    type: selection
    ask: Which sentence rightly has no inversion?
    right: Not long afterward, the dam failed.
    wrong:
      Not until dawn the dam failed.: “Not until dawn” limits the whole clause, so it needs “did the dam fail.”
      Under no circumstances the gates may open.: This negative governs the whole clause, so it needs “may the gates open.”
      At no point the engineers were told.: This negative governs the whole clause, so it needs “were the engineers told.”
    hint: Does the negative govern the clause or one word?
    why: “Not long afterward” simply means soon. The negative affects only “long,” so the clause keeps its ordinary order.
  - id: e10
    type: dynamic_selection
    ask: Which choice completes the sentence in formal English?
    text: ___ for one clerk’s diary, the episode would have been forgotten.
    right: Had it not been
    wrong:
      Hadn’t it been: A condition without “if” cannot be contracted. This reads as a question.
      Had not it be: “Had” needs a past participle, and “not” is on the wrong side of the subject.
      It had not been: In ordinary order this is a statement, so the sentence becomes a comma splice.
    hint: Start from “If it had not been,” drop “if,” and move only one word.
    why: “Had it not been” means “if it had not been.” Only “had” moves forward, and “not” stays after the subject.
  - id: e11
    type: dynamic_selection
    ask: Which choice completes the sentence in formal English?
    text: Beneath the layers of varnish ___ two earlier portraits, both still intact today.
    right: lie
    wrong:
      lies: “Lies” is singular, but “varnish” is not the subject.
      lays: “Lays” is singular and means puts something down.
      is lying: “Is” is singular, but there are two portraits.
    hint: The subject follows the verb. Put it first, and try each choice again.
    why: The subject is the plural “two earlier portraits,” and they rest beneath the varnish, so the verb is “lie.”
  - id: e12
    type: selection
    ask: What does the sentence mean?
    text: Try as she might, she could not place the accent.
    right: However hard she tried, she failed.
    wrong:
      Had she tried, she might have succeeded.: This says that she never tried, but she did.
      Because she tried so hard, she failed.: She failed in spite of her effort, not because of it.
      She failed, though she hardly tried.: “Try as she might” describes great effort, not little.
    hint: Compare “Strange as it seems, the story is true.” How does the opening relate to the main clause?
    why: “Try as she might” is a concession meaning “however hard she tried.” She made the effort and still failed.
  - id: e13
    type: selection
    ask: Which ellipsis is faulty?
    right: The owner has always denied the charge, and at the inquiry he will again be.
    wrong:
      The pilot was praised; the owner, fined; and the inspector, quietly dismissed.: “Was” can be restored unchanged before “fined” and “dismissed.”
      Although badly shaken, the pilot gave the inspectors a full account that night.: “Although the pilot was badly shaken” is easily restored from the main clause.
      The owner promised to testify at the inquiry, but in the end he chose not to.: “Testify” can be restored after “chose not to” in just the form already used.
    hint: Restore the omitted words in each sentence. Do they appear earlier in exactly that form?
    why: “Will again be” needs “denying,” a form that the sentence never supplies.
  - id: e14
    type: selection
    ask: Which version best withholds the discovery until the end?
    right: At the bottom of the trunk lay the missing will.
    wrong:
      The missing will lay at the bottom of the trunk.: This names the will first, so nothing is held back.
      There the missing will lay, deep in the trunk.: This reveals the will early and ends on its location.
      It was the missing will that lay in the trunk.: This spotlights the will near the start and ends on the trunk.
    hint: Decide what the discovery is, and see where each version names it.
    why: “At the bottom of the trunk lay the missing will” puts the subject after its verb, saving the discovery for the last words.
allow: [Chiasmus, chiasmus]
