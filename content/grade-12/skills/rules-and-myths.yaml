id: g12-rules-and-myths
name: Tell rules from style preferences
strand: language
chapter: The Copy Desk
order: 10
standards:
  - L.11-12.1.a
  - L.11-12.1.b
demo:
  - tell: Some supposed rules are only preferences. Edited English splits infinitives, ends on prepositions and opens with “But.”
    show: We expect costs **to more than double**.
  - tell: Real errors break the grammar that careful writers share.
    show: The results **was** clear.
  - tell: Read a usage note for its evidence and its advice, which may differ.
    show: Long established, though some readers object.
    reveal:
      Does this call the usage wrong?: No. It warns about an audience.
assisted:
  - id: a1
    type: selection
    ask: Which contains a real error in standard English?
    right: The list of donors were lost.
    wrong:
      But the donors were not told.: An opening conjunction is standard.
      It is a list we depend on.: A final preposition is standard.
      We hope to fully restore it.: A split infinitive is standard.
    hints:
      - Three break only classroom taboos.
      - Check subjects and verbs.
    why: “List” requires “was.”
  - id: a2
    type: selection
    ask: What does the note advise?
    text: "**Hopefully**, meaning “it is hoped,” is standard, though a few readers still bristle."
    right: It is correct but may distract.
    wrong:
      It is wrong but widely tolerated.: The note says “standard.”
      It is correct only in speech.: No such limit appears.
      It is passing out of use.: No decline is reported.
    hints:
      - Separate status from reaction.
      - Read each clause.
    why: The note accepts the usage and flags an audience risk.
exercises:
  - id: e1
    type: text_drag_and_sort
    ask: Sort the sentences.
    groups:
      Standard:
        - Because it rained, we left.
        - Whom did you vote for?
      Error:
        - It rained, we left.
        - She should of voted.
    hint: Ignore taboos about first and last words.
    why: The comma splice and “should of” are real faults.
  - id: e2
    type: selection
    ask: Which contains a real error in standard English?
    right: Having read the file, the verdict seemed unjust.
    wrong:
      None of the jurors were willing to discuss the verdict.: Plural “none” is established.
      It was a verdict whose logic escaped us.: “Whose” may refer to things.
      And the verdict was never appealed.: An opening “And” is standard.
    hint: Check who does each action.
    why: The opening phrase dangles.
  - id: e3
    type: selection
    ask: Why should the split in “to more than triple” stay?
    right: Moving the words wrecks the sense.
    wrong:
      The phrase contains no infinitive.: “To triple” is one.
      Splitting is required with numbers.: No such rule exists.
      The phrase is too informal to matter.: It is formal enough.
    hint: Try unsplitting it.
    why: No other position expresses the meaning naturally.
  - id: e4
    type: selection
    ask: On what do the notes agree?
    text: |-
      A: Keep “data” plural; scientists expect it.

      B: Singular “data” now prevails in general prose, though journals often resist.
    right: Scientific readers often favor the plural.
    wrong:
      The singular is a mistake in general prose.: B accepts it.
      The Latin origin should settle the matter.: Neither cites Latin.
      The plural will soon vanish from journals.: Neither predicts this.
    hint: Find the audience that both mention.
    why: Both report a scientific preference.
  - id: e5
    type: selection
    ask: Which is the best evidence that a construction is standard?
    right: It is common in carefully edited prose.
    wrong:
      It has a close counterpart in Latin.: Latin does not govern English.
      It can be defended by strict logic.: Idiom often defies logic.
      It appeared once in a famous poem.: One use proves little.
    hint: Standards rest on practice.
    why: Sustained edited use establishes a form.
  - id: e6
    type: selection
    ask: Which results from overcorrection?
    right: They invited my partner and I.
    wrong:
      They invited my partner and me.: This is correct.
      Me and him got invited.: This is casual, not overcareful.
      My partner and I were invited.: This is correct.
    hint: Look for a rule applied where it does not belong.
    why: Fear of “and me” puts a subject form in object position.
  - id: e7
    type: selection
    ask: What flaw does this reasoning have?
    text: “Decimate” once meant to kill a tenth, so it cannot mean to devastate.
    right: It treats origin as fixing meaning.
    wrong:
      It confuses two similar spellings.: One word is involved.
      It relies on a mistaken history.: The history is sound.
      It values speech above writing.: Neither is mentioned.
    hint: Can meanings change?
    why: Present use, not etymology, determines sense.
  - id: e8
    type: selection
    ask: Your journal’s guide requires the serial comma. What follows?
    right: Use it there as a matter of house style.
    wrong:
      Writers who omit it are ungrammatical.: A guide binds only its publication.
      Omit it wherever the meaning is clear.: That ignores the requirement.
      Add it to quotations that lack one.: Quotations keep their form.
    hint: How far does a guide’s authority extend?
    why: A local convention binds without being a law of English.
  - id: e9
    type: selection
    ask: How do the notes differ?
    text: |-
      A: Avoid “begs the question” for “raises the question”; it is an error.

      B: Avoid it altogether; half your readers will mistake either sense.
    right: One appeals to correctness, the other to effect.
    wrong:
      One bans the phrase, while the other welcomes it.: Both discourage it.
      One describes speech, and the other writing.: No medium is named.
      One prefers the new sense, the other the old.: Neither prefers the new.
    hint: Compare reasons.
    why: A judges the usage; B predicts confusion.
  - id: e10
    type: multi_selection
    ask: Choose the three that are preferences rather than grammatical rules.
    right:
      - Avoid the passive voice.
      - Do not open with “However.”
      - Avoid contractions.
    wrong:
      Use a participle after perfect “have.”: “Have went” is nonstandard.
      Make “this” agree with its noun.: “This books” is ungrammatical.
    hint: Which do expert writers freely break?
    why: Voice, openers and contractions are matters of style.
  - id: e11
    type: selection
    ask: What can be inferred?
    text: A usage panel’s approval of a construction rose from 30 to 75 percent in forty years.
    right: Expert opinion of it has shifted.
    wrong:
      It was coined about forty years ago.: It may be far older.
      Most of the public now uses it.: Only a panel was polled.
      The earlier panel misread the rule.: Change is not error.
    hint: What was measured?
    why: The figures record judgments, not origin or frequency.
  - id: e12
    type: selection
    ask: Which “correction” changes the meaning?
    text: They agreed to quietly drop the suit.
    right: They quietly agreed to drop the suit.
    wrong:
      They agreed to drop the suit, and to do it quietly.: The dropping stays quiet.
      They agreed that the suit would be quietly dropped.: The dropping stays quiet.
      They agreed on quietly dropping the suit.: The dropping stays quiet.
    hint: What is done quietly?
    why: The adverb has moved to the agreement.
  - id: e13
    type: selection
    ask: Which finding would most undercut the note?
    text: Singular “they” is a recent lapse, unknown to good writers.
    right: Major authors used it centuries ago.
    wrong:
      Some style guides still discourage it.: That does not date it.
      It has become more frequent lately.: That fits the note.
      Many other languages have no such form.: That is irrelevant.
    hint: The note makes two factual claims.
    why: Early literary use refutes both.
  - id: e14
    type: selection
    ask: Which usage would this note condemn?
    text: “Less” is idiomatic with amounts of time, money and distance, even when plural. With separately counted things, formal prose prefers “fewer.”
    right: less applicants than before
    wrong:
      less than ten miles away: This is distance.
      less than forty dollars each: This is money.
      less than three weeks ago: This is time.
    hint: Which is not a measured amount?
    why: Applicants are counted individually.
allow: [unsplitting, overcorrection]
