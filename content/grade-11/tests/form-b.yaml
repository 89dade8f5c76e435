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
  right: the side that lost the last election
  wrong:
    generations that are not yet born: The author speaks of living people.
    states with small populations: Small states appear only in the reformers’ complaint.
    believers in unpopular faiths: Religious minorities are not discussed.
  why: Losers are assured another fair chance.
- id: b-r2
  passage: g11-elevator
  skill: g11-modernist-structure
  type: selection
  ask: As the elevator rises, Sloane’s thoughts move from
  right: expecting a reward to foreseeing a dismissal
  wrong:
    fearing a dismissal to hoping for a reward: He begins by assuming the vice presidency.
    resenting an old rival to forgiving him: Dunphy did him no wrong.
    planning to resign to deciding to stay: Leaving is never his own plan.
  why: He starts with the vice presidency and ends by imagining free weekday mornings, like Dunphy’s.
- id: b-r3
  passage: g11-amendment
  skill: g11-constitutional-reasoning
  type: selection
  ask: The author cites Alabama’s charter to show that easy amendment
  right: blurs the line between basic and ordinary law
  wrong:
    lets election winners rewrite the next election’s rules: That danger is raised earlier; the example is about bingo.
    shifts power from the state to its counties: The county provisions show triviality, not a shift of power.
    leaves judges with too little to interpret: Judges come up in the next paragraph.
  why: Where everything can be made fundamental, citizens forget that anything is.
- id: b-r4
  skill: g11-modernist-structure
  passage: g11-elevator
  type: selection
  ask: “About four pages” suggests that Carmody
  right: is doing to Sloane what Sloane did to another
  wrong:
    has uncovered what Sloane once did to another: He is typing something new, not reading an old report.
    is writing the farewell that Sloane will be given: The length recalls a confidential opinion, not a speech.
    has been doing work for which Sloane takes credit: He hides the pages from Sloane.
  why: The length matches Sloane’s report on Dunphy.
- id: b-r5
  passage: g11-amendment
  skill: g11-constitutional-reasoning
  type: selection
  ask: How does the author answer the “strongest reply”?
  right: By granting it, but noting that rulings can be undone
  wrong:
    By granting it, but noting that judges follow the voters: The author never claims that they do.
    By disputing it, since judges seldom change the law: The author concedes “that this happens.”
    By disputing it, since the states have avoided the problem: The states illustrate easy amendment, a different point.
  why: The author concedes that judges make revisions, but a decision can be abandoned, as the one of 1896 was.
- id: b-r6
  passage: g11-elevator
  skill: g11-modernist-structure
  type: selection
  ask: That Sloane has never smoked the cigar suggests that he
  right: feels that he did not deserve the gift
  wrong:
    is saving it to mark his promotion: “The right occasion” is his excuse; the cigar turns his thoughts to Dunphy.
    looks down on the man who bought it: He thinks of paying the man a visit.
    wants a keepsake of a loyal friendship: He knows that he was not loyal.
  why: Dunphy bought it in thanks for a loyalty that Sloane had secretly betrayed.
- id: b-r7
  skill: g11-constitutional-reasoning
  passage: g11-amendment
  type: selection
  ask: Which finding would most weaken the last paragraph?
  right: The amendments of 1913–1920 passed without broad public support.
  wrong:
    The amendments of 1913–1920 followed decades of failed attempts.: That fits the author’s account of long organizing.
    The amendments of 1913–1920 took most legal scholars by surprise.: The author says that scholars had given up on the process.
    The amendments of 1913–1920 were later read narrowly by judges.: The paragraph concerns how they were adopted, not how they were applied.
  why: The author claims that they passed because reformers had persuaded the country.
- id: b-r8
  skill: g11-modernist-structure
  passage: g11-elevator
  type: selection
  ask: The remark about the drafty office reveals that Sloane
  right: has a habit he once counted against a colleague
  wrong:
    has noticed his colleagues turning cold toward him: Carmody has been especially pleasant all week.
    is rehearsing an excuse for his recent absences: No absences are mentioned.
    is already imagining the comforts of a better office: By this floor he is defending himself, not dreaming.
  why: He excuses in himself the sweater he held against Dunphy.
allow: [redated, unsmoked]
