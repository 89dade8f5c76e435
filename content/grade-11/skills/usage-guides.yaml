id: g11-usage-guides
name: Settle a question with a usage note
strand: language
chapter: Usage and Conventions
order: 10
standards:
- L.11-12.1.b
demo:
- tell: A usage note reports how a form is received.
  show: '**irregardless**: widespread in speech; nonstandard.'
- tell: Apply its conditions to your sentence and audience.
  show: '**less**: used with amounts, including time and distance.'
- tell: Do not make the note stricter than it is.
  show: The trip is ___ than five miles.
  reveal:
    Less or fewer?: Less; five miles is a distance.
assisted:
- id: a1
  type: selection
  ask: Which choice follows the note?
  right: They flouted the curfew by staying out.
  wrong:
    They flaunted the curfew by leaving.: They did not display it.
    She flouted her new ring.: She did not defy it.
    He flouted his medals proudly.: Medals are shown.
  text: '**Note:** To *flout* is to defy; to *flaunt* is to display.'
  hints:
  - Substitute each definition.
  - Which makes sense?
  why: Staying out defies a curfew.
- id: a2
  type: selection
  ask: The use is
  right: accepted but not by all
  wrong:
    wrong in formal prose: It is called standard.
    free of controversy: Some object.
    rapidly disappearing: No decline is reported.
  text: '**Note:** *Hopefully* meaning “it is hoped” is standard, though a few readers object.'
  hints:
  - Read both clauses.
  - Keep the qualification.
  why: It is standard with a few objectors.
exercises:
- id: e1
  type: selection
  ask: Which choice follows the note?
  right: From her tone I inferred a threat.
  wrong:
    From her tone I implied she was angry.: A listener concludes.
    Her letter infers that I lied.: A letter suggests.
    What are you inferring by that hint?: A hinter sends.
  text: '**Note:** Speakers *imply*; listeners *infer*.'
  hint: Who receives the hint?
  why: The listener infers.
- id: e2
  type: selection
  ask: Which choice follows the note?
  right: The trilogy comprises three novels.
  wrong:
    Three novels comprise the trilogy.: The parts come first.
    The trilogy is comprised of novels.: That is the disputed passive.
    Each novel comprises the trilogy.: A part cannot contain the whole.
  text: '**Note:** Traditionally the whole *comprises* the parts.'
  hint: Substitute “includes.”
  why: The trilogy is the whole.
- id: e3
  type: table_with_dropdown
  ask: Apply the note.
  columns:
  - Person
  - Word
  choices:
  - disinterested
  - uninterested
  rows:
    An arbitrator with no stake: disinterested
    A yawning juror: uninterested
    A fair, attentive referee: disinterested
  text: '**Note:** Formal prose keeps *disinterested* for “impartial” and *uninterested* for “bored.”'
  hint: Fairness or boredom?
  why: Only the juror lacks attention.
- id: e4
  type: clickable_text
  ask: Choose the word misused.
  pick: Years of planning brought a {*fortuitous} result, exactly as intended.
  text: '**Note:** In careful use, *fortuitous* means accidental, not lucky.'
  hint: Was anything accidental?
  why: A planned result is not fortuitous.
- id: e5
  type: selection
  ask: What should a contract say?
  right: “paid every two weeks”
  wrong:
    “paid biweekly”: That has two readings.
    “paid strictly biweekly”: Emphasis settles nothing.
    “paid on a biweekly basis”: The ambiguity remains.
  text: '**Note:** *Biweekly* can mean twice a week or every two weeks.'
  hint: A contract needs one reading.
  why: Rewording removes the ambiguity.
- id: e6
  type: selection
  ask: Which says that profits will grow beyond twice their size?
  right: We expect profits to more than double.
  wrong:
    We more than expect profits to double.: That intensifies expecting.
    We expect more profits than to double.: That is garbled.
    More than we expect profits to double.: That is a fragment.
  text: '**Note:** Split infinitives are acceptable, especially when moving the adverb changes the sense.'
  hint: What should “more than” modify?
  why: Only the split keeps the meaning.
- id: e7
  type: text_drag_and_sort
  ask: Sort the phrases.
  groups:
    historic:
    - a ___ first moon landing
    - today’s ___ peace accord
    historical:
    - a routine ___ footnote
    - a ___ novel set in 1700
  text: '**Note:** *Historic* means momentous; *historical* means concerning the past.'
  hint: Important, or merely past?
  why: Events that make history are historic.
- id: e8
  type: selection
  ask: What follows?
  right: Resistance has eased but remains common.
  wrong:
    Most panelists now approve.: The share is under half.
    The noun is declining.: It was not surveyed.
    The public rejects the verb.: Only a panel was asked.
  text: '**Note:** In our panel, approval of *impact* as a verb rose from 20% to 45%.'
  hint: Check both trend and level.
  why: Approval rose without reaching a majority.
- id: e9
  type: selection
  ask: An editor changes “none were” to “none was.” The change is
  right: optional
  wrong:
    required: Both forms are allowed.
    ungrammatical: The singular is allowed.
    a change in tense: Both are past.
  text: '**Note:** *None* may be singular or plural. The ban on the plural has no historical basis.'
  hint: What does “may” permit?
  why: Either form is correct.
- id: e10
  type: selection
  ask: Which begs the question?
  right: He is honest, for he says so and would not lie.
  wrong:
    He is rich, which makes us ask how.: That raises a question.
    He is honest, for audits cleared him.: That offers evidence.
    He changed the subject.: That evades a question.
  text: '**Note:** In logic, to *beg the question* is to assume what one claims to prove.'
  hint: Look for a circle.
  why: The reason assumes his honesty.
- id: e11
  type: selection
  ask: Which satisfies both?
  right: the enormity of the massacre
  wrong:
    the enormity of the canyon: A objects.
    the enormity of her kindness: A objects.
    the enormity of the galaxy: Only B allows it.
  text: '**Guide A:** Reserve *enormity* for great evil. **Guide B:** It may also mean great size.'
  hint: Meet the stricter guide.
  why: Both accept the sense of great evil.
- id: e12
  type: selection
  ask: Which context signals the newer sense?
  right: Nonplussed, she calmly kept eating.
  wrong:
    Nonplussed, he groped for words.: He is baffled.
    The riddle left us nonplussed.: Riddles baffle.
    She stared, nonplussed and stammering.: She is confused.
  text: '**Note:** *Nonplussed* traditionally means baffled; many now use it for unbothered.'
  hint: Look for composure.
  why: Calm eating signals being unbothered.
- id: e13
  type: selection
  ask: Which choice follows the note?
  right: Give it to whoever asks.
  wrong:
    Give it to whomever asks.: The pronoun does the asking.
    Whomever calls will be hired.: The pronoun does the calling.
    Hire whomever you think is best.: It is the subject of “is.”
  text: '**Note:** Use *whoever* for the subject of its own clause, even after a preposition; otherwise use *whomever*.'
  hint: Look inside the clause.
  why: “Whoever” is the subject of “asks.”
- id: e14
  type: selection
  ask: How do the notes differ?
  right: A judges; B reports.
  wrong:
    A reports; B judges.: “Vulgar” is a verdict.
    A permits; B forbids.: A condemns.
    A predicts; B recalls.: Neither looks ahead.
  text: '**Guide A (1926):** This use is a vulgar error. **Guide B (2020):** It appears in most edited journals.'
  hint: Which could be checked by counting?
  why: A prescribes, while B describes practice.
allow: [irregardless]
