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
  ask: The author credits the power of the essays chiefly to their
  right: reliance on a child’s viewpoint
  wrong:
    reversal of a familiar plot: The author gives design less of the credit.
    echoes of a biblical story: The author gives allusion less of the credit.
    portrait of a dignified home: Her home is not described.
  why: She refuses to know more than she knew at eight, so readers share her confusion.
- id: a-r2
  skill: g11-realism-irony
  passage: g11-benefactress
  type: selection
  ask: What most likely became of the rest of Mrs. Novak’s cups?
  right: She gave them to her neighbors.
  wrong:
    She pawned them to pay her bills.: They are still in the building, and the grocer is unpaid.
    She hid them before the visit.: They are in plain view through open doors.
    She broke them one by one.: That is Mrs. Thorne’s mistaken conclusion.
  why: The same pattern appears at a sick child’s bedside and among a bride’s presents.
- id: a-r3
  skill: g11-reform-rhetoric
  passage: g11-zitkala
  type: selection
  ask: The author uses the hair-cutting episode chiefly to show
  right: how routine the injury had become
  wrong:
    how early her defiance began: That is the usual reading, which the author sets aside.
    how little her customs were understood: The meaning of hair to her people is not discussed.
    how completely she was cut off from help: The author stresses that many children shared the experience.
  why: Her worst day was “an ordinary morning’s work” for the staff.
- id: a-r4
  skill: g11-realism-irony
  passage: g11-benefactress
  type: selection
  ask: The story’s first sentence implies that the Society
  right: spends freely on its own comforts
  wrong:
    hoards the money that it collects: The sentence lists things that the money is spent on.
    favors applicants who flatter it: The sentence mentions no favored applicants.
    serves to advertise its members: The expenses listed are private ones, not publicity.
  why: The poor get only what is left after luncheons, stationery and a carpet.
- id: a-r5
  skill: g11-reform-rhetoric
  passage: g11-zitkala
  type: selection
  ask: The author treats the criticism that Zitkala-Ša received as
  right: an accidental confession of motive
  wrong:
    an unwilling tribute to her skill: Her English is mentioned, but the author draws a different lesson.
    a deliberate distraction from the facts: The author sees a blunder, not a tactic.
    a painful echo of her own doubts: No doubts of hers are reported.
  why: By complaining, the critics showed that they had expected payment for their “free gift.”
- id: a-r6
  skill: g11-realism-irony
  passage: g11-benefactress
  type: selection
  ask: Why does Mrs. Thorne really propose to return?
  right: She wants to avoid a relative.
  wrong:
    She wants to have a listener.: She finds the hour tedious and confides nothing.
    She wants to obtain the cup.: She thinks the pattern ugly.
    She wants to outshine a rival.: Nobody competes with her in charity.
  why: The hours she chooses match those of her mother-in-law’s weekly inspection.
- id: a-r7
  skill: g11-reform-rhetoric
  passage: g11-zitkala
  type: selection
  ask: The author describes Zitkala-Ša’s later career in order to suggest that she
  right: adopted the tactics of her opponents
  wrong:
    lost faith in what literature could do: She went on publishing, and no disappointment is mentioned.
    recovered a heritage she had thought lost: The stories are only listed; the paragraph dwells on campaigning.
    anticipated reforms that came much later: No later reforms are mentioned.
  why: She used the clubs, pamphlets and platforms that had served the schools’ promoters.
- id: a-r8
  skill: g11-realism-irony
  passage: g11-benefactress
  type: selection
  ask: The ending shows that Mrs. Novak regards her visitor as someone to be
  right: used
  wrong:
    pitied: She says nothing of Mrs. Thorne’s troubles.
    resented: She reports getting nothing without any bitterness.
    feared: She calmly plans to tell her where the carriage should wait.
  why: She plans to display the carriage where it will win her more credit.
