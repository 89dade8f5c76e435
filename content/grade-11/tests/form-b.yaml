language:
- id: b-l1
  skill: g11-verb-sequence
  type: dynamic_selection
  ask: Which choice conforms to Standard English?
  right: having read
  wrong:
    had read: That adds a second main verb.
    has read: That adds a finite verb.
    reads: That collides with “sent.”
  text: The editor, ___ the proofs twice, sent them to the printer.
  why: A perfect participle marks the earlier act.
- id: b-l2
  skill: g11-spelling
  type: dynamic_selection
  ask: Which choice conforms to Standard English?
  right: discrete
  wrong:
    discreet: That means tactful.
    discretion: That is a noun.
    discreetly: That is an adverb.
  text: The survey divides the coast into five ___ zones.
  why: Discrete means separate.
- id: b-l3
  skill: g11-transitions
  type: dynamic_selection
  ask: Choose the logical transition.
  right: That is
  wrong:
    Even so: There is no contrast.
    By contrast: The ideas agree.
    Meanwhile: Time is not the link.
  text: The law was a dead letter. ___, no one enforced it.
  why: The second sentence restates the first.
- id: b-l4
  skill: g11-hyphens
  type: dynamic_selection
  ask: Which choice conforms to Standard English?
  right: highly regarded book-length
  wrong:
    highly-regarded book-length: An -ly adverb takes no hyphen.
    highly regarded book length: The second compound needs linking.
    highly-regarded book length: The hyphen is misplaced.
  text: She wrote a ___ study.
  why: Only “book-length” needs a hyphen.
- id: b-l5
  skill: g11-words-in-context
  type: vocabulary_selection
  ask: Choose the most logical word.
  right: corroborate
  wrong:
    contradict: That repeats “refute.”
    undermine: That offers no contrast.
    discredit: That repeats “refute.”
  text: The diary does not refute the legend, but neither does it ___ it.
  why: The contrast requires a word for confirm.
- id: b-l6
  skill: g11-clause-boundaries
  type: dynamic_selection
  ask: Which choice conforms to Standard English?
  right: notice was
  wrong:
    notice, was: No comma splits subject and verb.
    notice; was: Neither side stands alone.
    'notice: was': No full clause precedes.
  text: What the surveyors failed to ___ that the river had moved.
  why: Nothing separates a subject from its verb.
- id: b-l7
  skill: g11-word-patterns
  type: dynamic_selection
  ask: Which choice conforms to Standard English?
  right: credulous
  wrong:
    credible: That means believable.
    creditable: That means praiseworthy.
    credence: That is a noun.
  text: Only a ___ buyer would believe so wild a claim.
  why: Credulous means too ready to believe.
- id: b-l8
  skill: g11-nuance
  type: vocabulary_selection
  ask: Which verb implies overlooking a wrong one should oppose?
  right: condone
  wrong:
    exonerate: That clears of blame.
    commend: That praises openly.
    reprove: That scolds.
  why: To condone is to let a wrong pass.
- id: b-l9
  skill: g11-modifiers
  type: dynamic_selection
  ask: Which choice conforms to Standard English?
  right: the scholar redated the poem.
  wrong:
    the poem was given a new date.: Poems do not compare.
    the scholar’s view changed.: A view does not compare.
    a new date seemed likely.: A date does not compare.
  text: After comparing both drafts, ___
  why: The scholar did the comparing.
- id: b-l10
  skill: g11-paradox-hyperbole
  type: selection
  ask: “Her silence was the loudest speech of the night.” Her silence
  right: conveyed a forceful message
  wrong:
    went largely unnoticed: It was “loudest.”
    followed a long address: It was the speech.
    resulted from the noise: No noise is described.
  why: Saying nothing communicated most.
- id: b-l11
  skill: g11-complex-syntax
  type: selection
  ask: Who did the honoring?
  right: The nation
  wrong:
    The town: It scorned.
    The man: He is the object.
    Town and nation: They differ.
  text: Him whom the town had scorned the nation honored.
  why: The object comes first; “the nation” is the subject.
- id: b-l12
  skill: g11-clause-boundaries
  type: dynamic_selection
  ask: Which choice conforms to Standard English?
  right: 1924; its
  wrong:
    1924, its: That is a splice.
    1924 its: The clauses are fused.
    1924, and, its: No comma follows “and.”
  text: The mill closed in ___ workers, most of them weavers, moved south.
  why: A semicolon joins independent clauses.
reading:
- id: b-r1
  skill: g11-constitutional-reasoning
  passage: g11-amendment
  type: selection
  ask: According to the author, difficult amendment chiefly protects
  right: people who make long-term plans
  wrong:
    people who lost the last election: The author says that the outvoted have often fared badly anyway.
    people who have yet to be born: The author speaks of living people.
    people who hold unpopular beliefs: The author says that the unpopular have often fared badly anyway.
  why: Those who plant orchards or sign mortgages need rules that will last.
- id: b-r2
  skill: g11-modernist-structure
  passage: g11-elevator
  type: selection
  ask: As the elevator rises, Sloane moves from
  right: intending to resign to deciding to stay
  wrong:
    expecting a promotion to fearing a dismissal: He asked for the meeting himself, and seeks no promotion.
    fearing a dismissal to expecting a promotion: Nobody has summoned or threatened him.
    intending to stay to deciding to resign: His last words are about years of work ahead.
  why: He starts with a letter “effective the first of the month” and ends by returning to Claims.
- id: b-r3
  skill: g11-constitutional-reasoning
  passage: g11-amendment
  type: selection
  ask: The author cites Alabama’s charter to show that easy amendment
  right: wears out the attention of the voters
  wrong:
    blurs the line between basic and ordinary law: The author does not object to the amendments’ subjects.
    rewards the best-organized interests: No interest groups are mentioned.
    creates a need for further amendment: The author never says that one change requires another.
  why: Faced with many questions, citizens guess or leave them blank.
- id: b-r4
  skill: g11-modernist-structure
  passage: g11-elevator
  type: selection
  ask: The details about Carmody suggest that he has been
  right: correcting Sloane’s mistakes
  wrong:
    reporting Sloane’s failings: What goes upstairs makes Sloane look good.
    claiming Sloane’s achievements: The report carries Sloane’s own name.
    preparing Sloane’s farewell: What he types looks like the marine report.
  why: After his late night of typing, Sloane’s faulty report goes upstairs without an error.
- id: b-r5
  skill: g11-constitutional-reasoning
  passage: g11-amendment
  type: selection
  ask: How does the author answer the “strongest reply”?
  right: By noting that courts are bold under any system
  wrong:
    By noting that a court’s rulings can later be undone: No reversed ruling is mentioned.
    By noting that courts tend to follow public opinion: The author never claims that they do.
    By noting that courts seldom make sweeping changes: The author gives an example of a sweeping change.
  why: State courts are bold even though their constitutions are easy to amend.
- id: b-r6
  skill: g11-modernist-structure
  passage: g11-elevator
  type: selection
  ask: That Sloane has never smoked the cigar suggests that he
  right: cannot accept that the giver is gone
  wrong:
    feels that he did not deserve the gift: He has done Dunphy no wrong that troubles him.
    is saving it to mark his own success: He is waiting for a person, not an achievement.
    still holds a grudge against the giver: He thinks of Dunphy as a companion.
  why: Despite the flowers and the service, he is still waiting to smoke it with Dunphy.
- id: b-r7
  skill: g11-constitutional-reasoning
  passage: g11-amendment
  type: selection
  ask: Which finding about the amendments of 1913–1920 would most weaken the last paragraph?
  right: Their supporters were not swayed by earlier local trials.
  wrong:
    Their supporters came mainly from a single party.: The paragraph makes no claim about parties.
    Their wording was not improved by the long debate.: The author values delay for something other than drafting.
    Their adoption did not end disputes over their meaning.: The paragraph does not claim that they settled every dispute.
  why: The author claims that experiments in the states persuaded the nation.
- id: b-r8
  skill: g11-modernist-structure
  passage: g11-elevator
  type: selection
  ask: Sloane’s complaint about the draft is really his way of
  right: explaining away his emotions
  wrong:
    excusing the signs of his age: The trouble comes only from one desk, at one time of day.
    justifying his wish for a better office: He never thinks of another office.
    accounting for his colleagues’ coldness: Nobody is shown treating him coldly.
  why: He blames a draft for the tears that come when he faces Dunphy’s desk.
allow: [redated, unsmoked]
