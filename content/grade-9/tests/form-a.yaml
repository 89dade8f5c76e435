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
    right: She signals the king’s reactions.
    wrong:
      She supplies forgotten endings.: She offers no plots.
      She distracts the executioner.: He sleeps outside.
      She records the tales each day.: Others write the chronicles.
    why: Her coughs and bracelets tell her sister how he is responding.
  - id: a-r2
    skill: g9-argument
    passage: g9-subtitles
    type: selection
    ask: How does the writer answer the objection about access?
    right: By offering a remedy and naming another excluded group
    wrong:
      By showing that few viewers are affected: No numbers are given.
      By arguing that reading improves with practice: That is not claimed.
      By proposing to alternate the two formats each month: The proposal involves headphones.
    why: The writer proposes headphones and points to deaf students.
  - id: a-r3
    skill: g9-world-tales-theme
    passage: g9-scheherazade
    type: selection
    ask: What does “going in by the kitchen” mean?
    right: Reaching his conscience indirectly
    wrong:
      Winning over his servants first: The house is a metaphor.
      Tempting him with tales of feasts: The tales concern hasty kings.
      Preparing a secret route of escape: She is going in, not out.
    why: Stories of other kings get past his defenses.
  - id: a-r4
    skill: g9-rhetoric
    passage: g9-subtitles
    type: selection
    ask: Why is a subtitle said to lie “in the presence of a witness”?
    right: The original speech remains audible.
    wrong:
      A censor must approve each line.: Censors are linked with dubbing.
      The actor’s face reveals the truth.: Dubbing also keeps the face.
      Printed words can be reread later.: The check is by ear.
    why: Anyone who knows the language can hear a mismatch.
  - id: a-r5
    skill: g9-world-tales-theme
    passage: g9-scheherazade
    type: selection
    ask: Why is the king’s remark about the bowls a turning point?
    right: He imagines the grief that he has caused.
    wrong:
      He reveals that he knew the tale already.: He is inventing.
      He remembers his own lonely childhood.: He thinks of the brides’ fathers.
      He offers to repay the sisters’ family.: He offers nothing.
    why: One father’s loss leads him to think of all his victims’ fathers.
  - id: a-r6
    skill: g9-argument
    passage: g9-subtitles
    type: selection
    ask: How does the writer treat the evidence about English scores?
    right: As suggestive but open to other explanations
    wrong:
      As the firmest support for the proposal: The writer will not lean on it.
      As a myth spread by subtitling countries: The fact is accepted.
      As valid for adults but not for school students: Age is not discussed.
    why: The writer notes other differences among the countries.
  - id: a-r7
    skill: g9-transformed-sources
    passage: g9-scheherazade
    type: selection
    ask: What does the last sentence suggest?
    right: Scheherazade may have planned her silence.
    wrong:
      Scheherazade was too frightened to wash.: The water was for strained eyes.
      Dunyazad has stopped caring for her sister.: She watches her closely.
      The chronicles were right about that night.: Dunyazad knows they simplify.
    why: She shows no sign of strain, hinting that she left the gap for him.
  - id: a-r8
    skill: g9-rhetoric
    passage: g9-subtitles
    type: selection
    ask: What does the last paragraph do with the complaint about foreignness?
    right: It recasts the discomfort as the benefit.
    wrong:
      It denies that viewers notice any strain.: The writer says, “They do.”
      It blames the feeling on poor translation.: Quality is not discussed.
      It promises that the feeling soon fades.: No such promise is made.
    why: Working to keep up is presented as the most useful lesson.
allow: [Eklund]
