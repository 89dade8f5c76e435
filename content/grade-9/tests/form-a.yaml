language:
  - id: a-l1
    skill: g9-parallel-lists
    type: dynamic_selection
    ask: Which choice keeps the list parallel?
    text: The regent was known for rewarding spies, distrusting friends, and ___.
    right: ignoring advice
    wrong:
      he ignored advice: This is a clause.
      to ignore advice: This is an infinitive.
      advice was ignored: This adds a subject.
    why: All three items are gerund phrases.
  - id: a-l2
    skill: g9-semicolons
    type: dynamic_selection
    ask: Which choice is punctuated correctly?
    text: The elder sister inherited the ___ younger inherited the debts.
    right: vineyard; the
    wrong:
      vineyard, the: This is a splice.
      vineyard the: The clauses are fused.
      vineyard; while the: The second clause becomes dependent.
    why: A semicolon joins two independent clauses.
  - id: a-l3
    skill: g9-spelling
    type: fill_in_the_blank
    ask: Choose the correct spelling.
    fill: Such a flood is a rare {*occurrence|occurence|occurrance|ocurrence}.
    wrong:
      occurence: A doubled consonant is missing.
      ocurrence: A doubled consonant is missing.
      occurrance: The ending is wrong.
    why: '**Occurrence** has two c’s, two r’s, and “-ence.”'
  - id: a-l4
    skill: g9-word-forms
    type: dynamic_selection
    ask: Which form fits?
    text: The sermon is a thinly veiled ___ of the court.
    right: denunciation
    wrong:
      denounce: This is a verb.
      denounced: This is a verb form.
      denunciatory: This is an adjective.
    why: The adjective “veiled” needs a noun.
  - id: a-l5
    skill: g9-euphemism-oxymoron
    type: markdown_clickable_text
    ask: Choose the oxymoron.
    pick: The {weary hosts} kept up a {*hostile courtesy} through the {endless dinner} and the {stiff farewells}.
    wrong:
      weary: These words are not opposites.
      endless: These words are not opposites.
      stiff: These words are not opposites.
    why: “Hostile” contradicts “courtesy.”
  - id: a-l6
    skill: g9-citations
    type: dynamic_selection
    ask: Which citation follows MLA style?
    text: One critic calls the saga “a family quarrel with ships” ___.
    right: (Eklund 27)
    wrong:
      (Eklund, 27): No comma is used.
      (Eklund p. 27): No label is used.
      '(Eklund: 27)': No colon is used.
    why: MLA gives the name and page with only a space.
  - id: a-l7
    skill: g9-context-clues
    type: vocabulary_selection
    ask: What does the bold word mean?
    text: Usually **loquacious**, the barber astonished us by finishing the haircut without a word.
    right: talkative
    wrong:
      careless: Skill is not contrasted.
      leisurely: Speed is not contrasted.
      irritable: Mood is not contrasted.
    why: His silence is surprising, so he usually talks a lot.
  - id: a-l8
    skill: g9-conjunctive-adverbs
    type: dynamic_selection
    ask: Which choice is punctuated correctly?
    text: The verdict was ___ the crowd refused to leave.
    right: final; nevertheless,
    wrong:
      final, nevertheless,: This is a splice.
      final nevertheless,: The boundary is unmarked.
      final, nevertheless;: The marks are reversed.
    why: A semicolon precedes the conjunctive adverb, and a comma follows.
  - id: a-l9
    skill: g9-colons
    type: selection
    ask: Which sentence uses a colon correctly?
    right: 'The hermit owned two things: a bowl and a flute.'
    wrong:
      'The hermit owned only: a bowl and a wooden flute.': The clause is incomplete.
      'The hermit’s goods were: a bowl and a flute.': The colon follows a linking verb.
      'The hermit lived with: a bowl and a flute.': The colon follows a preposition.
    why: A complete clause must precede the colon.
  - id: a-l10
    skill: g9-phrase-types
    type: dynamic_selection
    ask: Which ending fits the opening phrase?
    text: Buried for centuries under ash, ___.
    right: the murals kept their color
    wrong:
      diggers uncovered the murals: The diggers were not buried.
      the murals’ finder was amazed: The subject is “finder.”
      nobody had seen the murals: The subject is “nobody.”
    why: The phrase must describe the subject, “murals.”
  - id: a-l11
    skill: g9-literary-present
    type: dynamic_selection
    ask: Which verb suits a literary essay?
    text: In chapter 9, the countess finally admits that she ___ the will years earlier.
    right: forged
    wrong:
      forges: The act lies in her past.
      is forging: The act is finished.
      will forge: “Earlier” rules out the future.
    why: An act dated before the story’s present takes the past tense.
  - id: a-l12
    skill: g9-noun-relative-clauses
    type: dynamic_selection
    ask: Which word is correct in formal prose?
    text: They appointed a judge ___ both sides agreed was impartial.
    right: who
    wrong:
      whom: “Was” needs a subject.
      whomever: This is an object form.
      which: A judge is a person.
    why: “Who” is the subject of “was impartial.”
reading:
  - id: a-r1
    skill: g9-cultural-perspective
    passage: g9-scheherazade
    type: selection
    ask: How does Dunyazad contribute to the storytelling?
    right: She signals how the listener is responding.
    wrong:
      She gathers new plots in the palace by day.: She is never shown collecting stories.
      She asks the questions that the king will not.: Her one request is for a story.
      She reminds her sister where a tale broke off.: It is the king whom she watches, not the tale.
    why: Her coughs and bracelets tell her sister how he is responding.
  - id: a-r2
    skill: g9-argument
    passage: g9-subtitles
    type: selection
    ask: How does the writer answer the objection about access?
    right: By offering a remedy and naming others who are left out
    wrong:
      By arguing that the difficulty fades quickly with practice: The writer makes no such promise.
      By proposing that the two formats take turns: The proposal is a second soundtrack, not a rotation.
      By granting the harm but judging it to be worth the gain: The writer tries to remove the harm.
    why: The writer proposes headphones and points to deaf students.
  - id: a-r3
    skill: g9-world-tales-theme
    passage: g9-scheherazade
    type: selection
    ask: What does “going in by the kitchen” mean?
    right: Reaching his conscience without putting him on his guard
    wrong:
      Winning his household before winning him: The “guards” are in his mind; no servants are involved.
      Making him depend on her as he does on food: She is answering a question about telling him the truth.
      Acting humbly so that he will underrate her wit: The image concerns how a message gets in, not how she appears.
    why: Stories of other kings get past his defenses.
  - id: a-r4
    skill: g9-rhetoric
    passage: g9-subtitles
    type: selection
    ask: According to the writer, why is a false subtitle easier to catch than false dubbing?
    right: The actors’ own words can still be heard.
    wrong:
      The actors’ faces will contradict the words.: Dubbing keeps the faces too.
      Printed words can be paused and studied.: The writer says nothing about rereading.
      Printed words leave a record of who changed them.: The “witness” is the soundtrack, not a record.
    why: Anyone who knows the language can hear a mismatch.
  - id: a-r5
    skill: g9-world-tales-theme
    passage: g9-scheherazade
    type: selection
    ask: Why is the king’s remark about the bowls a turning point?
    right: He begins to picture the grief that he has caused.
    wrong:
      He begins to speak of the betrayal that he suffered.: He speaks of the brides’ fathers, not his own injury.
      He admits that he has seen through the tales all along.: He had thought the kings in them fools.
      He admits that he would miss the teller.: The empty place is at a father’s table.
    why: One father’s loss leads him to think of all his victims’ fathers.
  - id: a-r6
    skill: g9-argument
    passage: g9-subtitles
    type: selection
    ask: How does the writer treat the evidence about English scores?
    right: As suggestive but far from conclusive
    wrong:
      As sound but beside the point for a film club: The writer counts learning as a possible benefit.
      As strong enough to win over doubters: The writer would “not lean heavily” on it.
      As a popular belief that research has overturned: The writer accepts the scores themselves.
    why: The writer notes other differences among the countries.
  - id: a-r7
    skill: g9-transformed-sources
    passage: g9-scheherazade
    type: selection
    ask: What does the last sentence suggest?
    right: Scheherazade may have broken off her tale on purpose.
    wrong:
      Scheherazade may have come to love the king.: Nothing points to her feelings for him.
      Scheherazade had been too frightened to weep.: The detail answers a doubt about whether the jar was empty.
      Scheherazade no longer needs her sister.: What she did not need was the water.
    why: She shows no sign of strain, hinting that she left the gap for him.
  - id: a-r8
    skill: g9-rhetoric
    passage: g9-subtitles
    type: selection
    ask: What does the last paragraph do with the complaint about foreignness?
    right: It accepts the point and calls it a benefit.
    wrong:
      It answers that human feelings are the same everywhere.: It insists that the film is foreign.
      It answers that dubbed voices sound stranger still.: It says that they sound all too familiar.
      It accepts the point but says that the feeling fades.: It asks viewers to value the effort, not outgrow it.
    why: Working to keep up is presented as the most useful lesson.
allow: [Eklund]
