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
      But the donors were not told.: Beginning a sentence with “But” is standard English.
      It is a list we depend on.: Ending a sentence with a preposition is standard English.
      We hope to fully restore it.: Splitting an infinitive, as in “to fully restore,” is standard English.
    hints:
      - Three break only classroom taboos.
      - Check subjects and verbs.
    why: The subject “list” is singular, so “were lost” should be “was lost.” The other sentences break only classroom myths.
  - id: a2
    type: selection
    ask: What does the note advise?
    text: "**Hopefully**, meaning “it is hoped,” is standard, though a few readers still bristle."
    right: It is correct but may distract.
    wrong:
      It is wrong but widely tolerated.: The note calls the usage “standard,” so it does not consider it wrong.
      It is correct only in speech.: The note draws no line between speech and writing.
      It is passing out of use.: The note reports no decline in the word’s use.
    hints:
      - Separate the note’s verdict on the word from what it says about readers.
      - Put “standard” and “bristle” into your own words.
    why: “Standard” means that the usage is correct, and “a few readers still bristle” warns that it may distract.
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
    why: “It rained, we left” is a comma splice, and “should of” is a mistake for “should have.” Opening with “Because” and ending with “for” are both standard.
  - id: e2
    type: selection
    ask: Which contains a real error in standard English?
    right: Having read the file, the verdict seemed unjust.
    wrong:
      None of the jurors were willing to discuss the verdict.: “None” has long been used with plural verbs in standard English.
      It was a verdict whose logic escaped us.: “Whose” may refer to things as well as to people.
      And the verdict was never appealed.: Beginning a sentence with “And” is standard English.
    hint: Check who does each action.
    why: “Having read the file, the verdict …” says that the verdict did the reading. A dangling modifier is a real error.
  - id: e3
    type: selection
    ask: Why should the split in “to more than triple” stay?
    right: Moving the words wrecks the sense.
    wrong:
      The phrase contains no infinitive.: “To triple” is an infinitive, and “more than” does split it.
      Splitting is required with numbers.: No rule requires a split, with numbers or anywhere else.
      The phrase is too informal to matter.: The phrase is at home in formal reports.
    hint: Try putting “more than” somewhere else in “We expect sales to more than triple.”
    why: “More than to triple” and “to triple more than” lose the meaning, so the words must stay where they are.
  - id: e4
    type: selection
    ask: On what do the notes agree?
    text: |-
      A: Keep “data” plural; scientists expect it.

      B: Singular “data” now prevails in general prose, though journals often resist.
    right: Scientific readers often favor the plural.
    wrong:
      The singular is a mistake in general prose.: Note B says that the singular prevails in general prose.
      The Latin origin should settle the matter.: Neither note mentions the word’s Latin origin.
      The plural will soon vanish from journals.: Neither note predicts what journals will do.
    hint: Find the audience that both mention.
    why: A says that scientists expect the plural, and B says that journals resist the singular. Both report that scientific readers favor the plural.
  - id: e5
    type: selection
    ask: Which is the best evidence that a construction is standard?
    right: It is common in carefully edited prose.
    wrong:
      It has a close counterpart in Latin.: Latin is a different language, and its rules do not govern English.
      It can be defended by strict logic.: Many standard idioms are illogical, and many logical forms are not standard.
      It appeared once in a famous poem.: One use proves little, especially since poets bend rules on purpose.
    hint: Ask how the editors of a dictionary would find out what is accepted today.
    why: Standard English is what careful writers and editors regularly use, so being common in edited prose is the best evidence.
  - id: e6
    type: selection
    ask: Which results from overcorrection?
    right: They invited my partner and I.
    wrong:
      They invited my partner and me.: “Me” is correct as an object of “invited.”
      Me and him got invited.: This error comes from casual speech, not from trying too hard.
      My partner and I were invited.: “I” is correct as part of the subject.
    hint: Look for a rule applied where it does not belong.
    why: “They invited my partner and I” avoids “and me” even where it is right. Without the partner, nobody would say “They invited I.”
  - id: e7
    type: selection
    ask: What flaw does this reasoning have?
    text: “Decimate” once meant to kill a tenth, so it cannot mean to devastate.
    right: It treats origin as fixing meaning.
    wrong:
      It confuses two similar spellings.: Only one word, with one spelling, is being discussed.
      It relies on a mistaken history.: The history is sound, since the word did once mean that.
      It values speech above writing.: The argument mentions neither speech nor writing.
    hint: Try the same reasoning on “nice,” which once meant foolish.
    why: The argument treats a word’s origin as fixing its meaning, but meanings change and are set by present use.
  - id: e8
    type: selection
    ask: Your journal’s guide requires the serial comma. What follows?
    right: Use it there as a matter of house style.
    wrong:
      Writers who omit it are ungrammatical.: A guide governs its own publication and does not decide what is grammatical.
      Omit it wherever the meaning is clear.: The guide requires the comma whether or not the meaning is clear.
      Add it to quotations that lack one.: Quotations keep their original punctuation.
    hint: How far does a guide’s authority extend?
    why: The serial comma is a matter of house style. You should use it in that journal, though other writers may correctly omit it.
  - id: e9
    type: selection
    ask: How do the notes differ?
    text: |-
      A: Avoid “begs the question” for “raises the question”; it is an error.

      B: Avoid it altogether; half your readers will mistake either sense.
    right: One appeals to correctness, the other to effect.
    wrong:
      One bans the phrase, while the other welcomes it.: Both notes say “avoid,” so neither welcomes the phrase.
      One describes speech, and the other writing.: Neither note distinguishes speech from writing.
      One prefers the new sense, the other the old.: B advises against both senses, so neither note prefers the new one.
    hint: Compare the reason that each note gives after its semicolon.
    why: A calls the usage an error, which appeals to correctness. B warns that readers will be confused, which appeals to effect.
  - id: e10
    type: multi_selection
    ask: Choose the three that are preferences rather than grammatical rules.
    right:
      - Avoid the passive voice.
      - Do not open with “However.”
      - Avoid contractions.
    wrong:
      Use a participle after perfect “have.”: This is a real rule, since breaking it produces errors such as “have went.”
      Make “this” agree with its noun.: This is a real rule, since breaking it produces errors such as “this books.”
    hint: Write a sentence that breaks each rule, and ask whether it is still standard English.
    why: Passives, contractions and an opening “However” are all grammatical, so avoiding them is only a preference.
  - id: e11
    type: selection
    ask: What can be inferred?
    text: A usage panel’s approval of a construction rose from 30 to 75 percent in forty years.
    right: Expert opinion of it has shifted.
    wrong:
      It was coined about forty years ago.: The polling began forty years ago, but the construction may be far older.
      Most of the public now uses it.: Only a panel was asked, so the figures do not describe the public.
      The earlier panel misread the rule.: A change of opinion does not show that the earlier judges were mistaken.
    hint: Ask who was polled and what they were asked.
    why: The figures record a panel’s approval, so they show only that expert opinion has shifted.
  - id: e12
    type: selection
    ask: Which “correction” changes the meaning?
    text: They agreed to quietly drop the suit.
    right: They quietly agreed to drop the suit.
    wrong:
      They agreed to drop the suit, and to do it quietly.: “Do it quietly” still describes dropping the suit.
      They agreed that the suit would be quietly dropped.: “Quietly dropped” keeps the adverb with the dropping.
      They agreed on quietly dropping the suit.: “Quietly dropping” keeps the original meaning.
    hint: Find what is done quietly in the original, and then in each version.
    why: In “They quietly agreed,” it is the agreement that is quiet. In the original, it was the dropping of the suit.
  - id: e13
    type: selection
    ask: Which finding would most undercut the note?
    text: Singular “they” is a recent lapse, unknown to good writers.
    right: Major authors used it centuries ago.
    wrong:
      Some style guides still discourage it.: Disapproval by some guides would support the note rather than undercut it.
      It has become more frequent lately.: A recent rise is consistent with calling the usage recent.
      Many other languages have no such form.: Other languages show nothing about the history of English.
    hint: The note makes two factual claims, one about when and one about who. Look for evidence against them.
    why: Use by major authors centuries ago shows that singular “they” is neither recent nor unknown to good writers.
  - id: e14
    type: selection
    ask: Which usage would this note condemn?
    text: “Less” is idiomatic with amounts of time, money and distance, even when plural. With separately counted things, formal prose prefers “fewer.”
    right: less applicants than before
    wrong:
      less than ten miles away: Ten miles is a distance, and the note allows “less” with distances.
      less than forty dollars each: Forty dollars is an amount of money, which the note allows.
      less than three weeks ago: Three weeks is an amount of time, which the note allows.
    hint: Check each phrase against the three kinds of amount that the note allows.
    why: Applicants are counted one by one, so the note would call for “fewer applicants.”
allow: [unsplitting, overcorrection]
