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
    right: She tells her sister the time.
    wrong:
      She signals the listener’s moods.: She watches the sky, not the king.
      She gathers new plots by day.: She is never shown collecting stories.
      She keeps track of the characters.: She says that she could never remember who was who.
    why: She watches the stars and signals how much of the night remains.
  - id: a-r2
    skill: g9-argument
    passage: g9-subtitles
    type: selection
    ask: How does the writer answer the objection about access?
    right: By proposing a preview of each script
    wrong:
      By proposing a second soundtrack: The writer says that the club cannot afford a second soundtrack.
      By proposing that formats alternate: The writer wants every film subtitled.
      By proposing a change to the display: The writer says that the size of the lettering cannot be changed.
    why: Members could read the dialogue, or hear it read, during the week before a screening.
  - id: a-r3
    skill: g9-world-tales-theme
    passage: g9-scheherazade
    type: selection
    ask: What does Scheherazade’s remark about the kitchen mean?
    right: She is reminding him of his boyhood.
    wrong:
      She is winning over his household.: No servant is being won over; the cook is long dead.
      She is making herself a daily need.: The remark concerns his past, not a present habit.
      She is letting him underrate her.: She makes no effort to seem less clever.
    why: As a child he heard tales in the kitchen, and she is leading him back to that time.
  - id: a-r4
    skill: g9-rhetoric
    passage: g9-subtitles
    type: selection
    ask: What does the writer use the example of Spain to show?
    right: That dubbing can become a habit
    wrong:
      That dubbing can conceal changes: The writer does not discuss altered dialogue.
      That dubbing can make voices alike: The example says nothing about how the voices sound.
      That dubbing can sideline languages: The example does not mention the fate of other languages.
    why: Dubbing was once required there, and audiences kept choosing it long after the rule ended.
  - id: a-r5
    skill: g9-world-tales-theme
    passage: g9-scheherazade
    type: selection
    ask: Why is the king’s speech a turning point?
    right: He doubts that he was ever betrayed.
    wrong:
      He admits that he has been afraid.: He says nothing about fear.
      He imagines the grief he has caused.: He speaks only of his first queen, not of the mourners.
      He reveals that he knows the scheme.: He shows no awareness of the sisters’ plan.
    why: He realizes that he, like the fisherman, condemned his wife on uncertain evidence.
  - id: a-r6
    skill: g9-argument
    passage: g9-subtitles
    type: selection
    ask: How does the writer treat the evidence about English scores?
    right: As surprising but convincing
    wrong:
      As suggestive but inconclusive: The writer finds the evidence strong enough to settle the matter.
      As sound but beside the point: The writer counts learning as a reason to switch.
      As popular but misleading: The writer ends by accepting the evidence.
    why: The writer expected another explanation but was persuaded by the research.
  - id: a-r7
    skill: g9-transformed-sources
    passage: g9-scheherazade
    type: selection
    ask: How does the ending revise the traditional account?
    right: It denies that the king was ever forgiven.
    wrong:
      It gives the sister the credit for the plan.: Dunyazad claims only a supporting part.
      It has the storytelling continue by choice.: The tales stop as soon as the danger ends.
      It says that the best tale went unrecorded.: No missing tale is mentioned.
    why: The chronicles say that Scheherazade pardoned him, but Dunyazad says that she never did.
  - id: a-r8
    skill: g9-rhetoric
    passage: g9-subtitles
    type: selection
    ask: How does the last paragraph try to move club members?
    right: By appealing to their loyalty
    wrong:
      By appealing to their pride: It does not flatter members or challenge their abilities.
      By appealing to their curiosity: It promises no new discoveries.
      By appealing to their fairness: It does not speak of equal treatment or taking turns.
    why: It asks members to stand by the club and the founder who stood by them.
allow: [Eklund]
