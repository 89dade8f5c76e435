language:
- id: a-l1
  skill: g11-verb-sequence
  type: dynamic_selection
  ask: Which choice conforms to Standard English?
  right: had lain
  wrong:
    had laid: “Laid” needs an object.
    have lain: The endpoint is past.
    lying: The clause needs a finite verb.
  text: By the time the archive opened, the letters ___ in an attic for a century.
  why: Earlier past action takes “had,” and the participle of “lie” is “lain.”
- id: a-l2
  skill: g11-spelling
  type: dynamic_selection
  ask: Which choice conforms to Standard English?
  right: elicit
  wrong:
    illicit: That means unlawful.
    elude: That means escape.
    allude: That means refer.
  text: The lawyer’s questions failed to ___ a single admission.
  why: To elicit is to draw out.
- id: a-l3
  skill: g11-transitions
  type: dynamic_selection
  ask: Choose the logical transition.
  right: Nevertheless
  wrong:
    Accordingly: This is no result.
    Likewise: The ideas contrast.
    Specifically: This is no detail.
  text: The novel sold poorly. ___, its influence on other writers was immense.
  why: Influence contrasts with poor sales.
- id: a-l4
  skill: g11-hyphens
  type: dynamic_selection
  ask: Which choice conforms to Standard English?
  right: two-hundred-year-old
  wrong:
    two hundred-year old: The unit is broken.
    two-hundred-years-old: The unit stays singular.
    two-hundred year-old: A link is missing.
  text: The museum bought a ___ loom.
  why: The whole modifier is hyphenated.
- id: a-l5
  skill: g11-words-in-context
  type: vocabulary_selection
  ask: Choose the most logical word.
  right: uncontroversial
  wrong:
    consequential: Debate suggests they were.
    ambiguous: That would invite debate.
    provisional: That does not oppose debate.
  text: Far from being ___, the treaty’s terms were fiercely debated for decades.
  why: “Far from” requires the opposite of debated.
- id: a-l6
  skill: g11-clause-boundaries
  type: dynamic_selection
  ask: Which choice conforms to Standard English?
  right: 'result: a'
  wrong:
    result; a: A fragment follows.
    result a: A break is needed.
    result. A: That leaves a fragment.
  text: The strike had one lasting ___ shorter working day.
  why: A colon introduces the explanation.
- id: a-l7
  skill: g11-word-patterns
  type: dynamic_selection
  ask: Which choice conforms to Standard English?
  right: irreconcilable
  wrong:
    reconciliatory: That means peacemaking.
    reconcilable: That reverses the logic.
    reconciliation: That is a noun.
  text: The two accounts are ___; both cannot be true.
  why: They cannot be made to agree.
- id: a-l8
  skill: g11-nuance
  type: vocabulary_selection
  ask: Which word for caution implies disapproval?
  right: timidity
  wrong:
    prudence: That praises judgment.
    discretion: That praises tact.
    vigilance: That praises alertness.
  why: Timidity is caution from lack of courage.
- id: a-l9
  skill: g11-modifiers
  type: dynamic_selection
  ask: Which choice conforms to Standard English?
  right: the novel now attracts scholars.
  wrong:
    scholars now study the novel.: Scholars were not dismissed.
    the novel’s readership is growing.: The readership was not dismissed.
    there is new interest in the novel.: Nothing is modified.
  text: Long dismissed as sentimental, ___
  why: The novel is what was dismissed.
- id: a-l10
  skill: g11-paradox-hyperbole
  type: selection
  ask: “The more maps he owned, the less he saw of the country.” This suggests that
  right: descriptions can displace experience
  wrong:
    old maps are unreliable: Accuracy is not at issue.
    collecting is expensive: Cost is absent.
    travel weakens memory: He is not said to forget.
  why: Aids to seeing have replaced seeing.
- id: a-l11
  skill: g11-complex-syntax
  type: selection
  ask: What overcame the senator?
  right: Flattery
  wrong:
    Intimidation: No threat moved him.
    Indifference: It is not mentioned.
    Criticism: It is not mentioned.
  text: What the senator, whom no threat had moved, could not withstand was praise.
  why: He could not withstand praise.
- id: a-l12
  skill: g11-clause-boundaries
  type: dynamic_selection
  ask: Which choice conforms to Standard English?
  right: volume; the second,
  wrong:
    volume, the second,: That is a splice.
    volume; the second: “However” needs two commas.
    volume the second,: The clauses are fused.
  text: Critics admired the first ___ however, baffled them.
  why: A semicolon divides the clauses, and commas enclose “however.”
reading:
- id: a-r1
  skill: g11-reform-rhetoric
  passage: g11-zitkala
  type: selection
  ask: How do the essays treat the familiar school story?
  right: They follow its steps but reverse its judgments.
  wrong:
    They accept its judgments but count its costs.: 'She rejects its judgments: the school is what seems barbarous.'
    They begin where it usually comes to an end.: She starts at home and gives the expected stages.
    They tell it through the mother left behind.: The experience described is the child’s own.
  why: Home is civilized and school barbarous.
- id: a-r2
  skill: g11-realism-irony
  passage: g11-benefactress
  type: selection
  ask: What became of the rest of Mrs. Novak’s cups?
  right: She raised money on them.
  wrong:
    She broke them one by one.: That is Mrs. Thorne’s mistaken conclusion.
    She hid them before the visit.: They are on view in a window at the corner.
    She gave them to poorer neighbors.: A set of eleven stands in a shop window.
  why: Eleven stand in the pawnshop.
- id: a-r3
  skill: g11-reform-rhetoric
  passage: g11-zitkala
  type: selection
  ask: The Genesis parallel casts the missionaries as
  right: the serpent offering the fruit
  wrong:
    the angel barring the way home: The essay links them with the apples, not with guarding a gate.
    Adam giving names to the creatures: No renaming is described.
    the maker forbidding the tree: They promise the fruit; they do not forbid it.
  why: They are the tempters.
- id: a-r4
  skill: g11-realism-irony
  passage: g11-benefactress
  type: selection
  ask: The story’s first sentence implies that the Society
  right: gives away almost nothing
  wrong:
    spends most of its funds on itself: Scarcely any money leaves the treasury for any purpose.
    helps only those who flatter it: The sentence mentions no favored applicants.
    is easily fooled by a sad story: Its methods have all but ended mistakes.
  why: Money leaves neither by mistake nor on purpose.
- id: a-r5
  passage: g11-zitkala
  skill: g11-reform-rhetoric
  type: selection
  ask: Why was it awkward for the schools’ defenders to attack her?
  right: They had held up graduates like her as proof of success.
  wrong:
    They had made the same criticisms among themselves.: No private doubts are reported.
    They had broken the promises that drew her to school.: The apples enticed her, but that is not the difficulty named.
    They had relied on the same magazine for support.: Nothing links them to the magazine.
  why: They could not easily dismiss a witness whose competence they had certified.
- id: a-r6
  skill: g11-realism-irony
  passage: g11-benefactress
  type: selection
  ask: Why does Mrs. Thorne really propose to return on Tuesdays?
  right: She wants someone to listen to her.
  wrong:
    She wants to make up for her report.: She regrets the result but never thinks her report wrong.
    She wants to be seen doing good.: What lightened her was a private hour of talk.
    She wants to catch the widow in a lie.: “Observation” is only her excuse.
  why: The lonely visitor has been comforted.
- id: a-r7
  passage: g11-zitkala
  skill: g11-reform-rhetoric
  type: selection
  ask: The author mentions telegraph wires in order to suggest that
  right: her image of loss may also hold a purpose
  wrong:
    her homeland had been changed by settlers: The wires are used to interpret her image, not the land.
    her fame had spread across the country: No report of her fame is meant.
    her ties to her mother were never cut: The essay says that she could not simply return.
  why: A bare pole can carry messages, as she did for four decades.
- id: a-r8
  skill: g11-realism-irony
  passage: g11-benefactress
  type: selection
  ask: Unwrapping the cup shows that Mrs. Novak
  right: will go without for her visitor’s sake
  wrong:
    is too proud to let her poverty be seen: She told her visitor plainly that the other cups were gone.
    cannot give up her last link to her mother: She was ready to part with it until she thought of her guest.
    has begun to hope that help will come: She pities Mrs. Thorne and expects nothing from her.
  why: She gives up its price for her lonely guest.
