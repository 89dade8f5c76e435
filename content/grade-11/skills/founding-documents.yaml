id: g11-founding-documents
name: Analyze the founding documents
strand: reading
chapter: Founding Voices
order: 6
standards:
- RI.11-12.9
- RI.11-12.4
demo:
- tell: A founding document is an argument. Separate premise, evidence and conclusion.
  show: Taxes require consent. We gave none. This tax is void.
- tell: Key words may carry older senses, so test them in context.
  show: The law shall be **suffered** to lapse.
  reveal:
    What does it mean?: Allowed; a law feels no pain.
- tell: Then ask what the wording achieves. Arguing from consent makes even a tiny tax a wrong.
  show: Not “too high,” but “void.”
assisted:
- id: a1
  passage: g11-declaration
  type: selection
  ask: Why are the truths compared to axioms?
  right: They are assumed, not proved.
  wrong:
    They are exact, not vague.: Precision is not at issue.
    They are old, not original.: Their age goes unmentioned.
    They are few, not many.: Their number is not at issue.
  hints:
  - Reread paragraph 2.
  - What does Jefferson not offer?
  why: Like axioms, they stand unproved before the argument begins.
- id: a2
  passage: g11-declaration
  type: ordering
  ask: Order the Declaration’s reasoning.
  order:
  - Destructive governments may be replaced.
  - Slight causes, however, are not enough.
  - This king’s abuses form a pattern.
  - The tie must therefore be cut.
  hints:
  - Start with the principle.
  - A concession precedes the evidence.
  why: Principle and concession lead to evidence, then conclusion.
exercises:
- id: e1
  passage: g11-declaration
  type: vocabulary_selection
  ask: In 1776, a “candid” world was one that was
  right: impartial
  wrong:
    blunt: That is the modern sense.
    innocent: Guilt is not at issue.
    powerful: The word describes an attitude.
  hint: See paragraph 4.
  why: The word then meant fair-minded, or impartial.
- id: e2
  passage: g11-declaration
  type: selection
  ask: Why is Parliament never named?
  right: Naming it would concede its past authority.
  wrong:
    Its members included useful friends.: No allies there are mentioned.
    Its laws had mostly been repealed.: No repeal is mentioned.
    Foreign readers knew little about it.: The reason concerns the colonists’ theory.
  hint: Which tie did the colonists acknowledge?
  why: To break from Parliament would admit a former dependence.
- id: e3
  passage: g11-federalists
  type: pairing
  ask: Match each writer to his position.
  pairs:
    Hamilton: Exceptions imply powers.
    Brutus: The list is already begun.
    Madison: Majorities ignore paper limits.
    Jefferson: Judges could enforce the text.
  hint: Track one writer at a time.
  why: Hamilton fears implication, Brutus finds inconsistency, Madison doubts paper and Jefferson trusts judges.
- id: e4
  passage: g11-federalists
  type: selection
  ask: The image of parchment barriers suggests that written rights are
  right: easily overridden
  wrong:
    quickly outdated: Madison’s worry is not age.
    hard to interpret: Clarity is not his worry.
    too easily amended: The legislatures did not bother to amend.
  hint: What had Madison watched?
  why: Determined majorities simply overrode them.
- id: e5
  passage: g11-inaugural
  type: selection
  ask: Why does calling the offense “American” matter?
  right: It makes the North share the guilt.
  wrong:
    It denies that the South ever left.: The legality of secession is not discussed.
    It warns Europe not to interfere.: Europe is never mentioned.
    It shifts blame onto the founders.: The founders are not accused.
  hint: Notice the mills and banks.
  why: The adjective implicates both sections.
- id: e6
  passage: g11-inaugural
  type: vocabulary_selection
  ask: As used in paragraph 3, “discharged” means
  right: paid
  wrong:
    dismissed: Nobody is released from duty.
    fired: No weapon is meant.
    forgiven: The punishment continues instead.
  hint: What is being discharged?
  why: The war may last until the debt is paid.
- id: e7
  passage: g11-declaration
  type: selection
  ask: How does Jefferson’s concession complicate his task?
  right: He must show repeated abuse.
  wrong:
    He must excuse earlier riots.: Riots are not mentioned.
    He must propose a new government.: No such duty follows.
    He must prove his first principle.: That stays unproved.
  hint: Find the word “burden.”
  why: If slight causes are not enough, he needs a pattern.
- id: e8
  passage: g11-inaugural
  type: selection
  ask: What does Lincoln’s grammar imply about the outbreak of war?
  right: It exceeded anyone’s control.
  wrong:
    It was plotted by a few leaders.: No plotters are his subject.
    It was his own responsibility.: He nearly vanishes from the speech.
    It could easily have been delayed.: The weather image suggests otherwise.
  hint: Consider the simile in paragraph 2.
  why: The war arrives like weather, beyond management.
- id: e9
  passage: g11-federalists
  type: text_drag_and_sort
  ask: Sort Madison’s reasons.
  groups:
    Political tactics:
    - Keeping a campaign pledge
    - Preventing another convention
    Political theory:
    - Shaping public conviction
    - Dividing power among rivals
  hint: Which reasons would hold in any year?
  why: The pledge and convention were immediate pressures; the others are general principles.
- id: e10
  passage: g11-federalists
  type: selection
  ask: Which rule most resembles the danger Hamilton feared?
  right: “No parking Sundays” implies parking on other days.
  wrong:
    “Keep out” tempts people to come in.: That is defiance, not inference.
    “Drive slowly” means different speeds to different people.: That is vagueness.
    “No littering” goes unenforced.: That is Madison’s worry.
  hint: Reread why a list is dangerous.
  why: An exception suggests that a general permission exists.
- id: e11
  passage: g11-douglass
  type: selection
  ask: Unlike Garrison, Douglass treats the Constitution as
  right: a tool he can use
  wrong:
    a bargain to reject: That is Garrison’s view.
    a draft to be replaced: He relies on its present words.
    a relic to be revered: His interest is practical.
  hint: See the last paragraph.
  why: Read plainly, it is an instrument of freedom.
- id: e12
  passage: g11-inaugural
  type: selection
  ask: How is Lincoln’s severity related to his charity?
  right: Shared guilt removes the right to revenge.
  wrong:
    Harsh terms must come before any pardon.: He sets no terms.
    His temperament overcomes his logic.: The author rejects that reading.
    Each is aimed at a different section.: Both sections are judged.
  hint: Which is premise, and which conclusion?
  why: The guilty are poorly placed to demand vengeance.
- id: e13
  passage:
  - g11-declaration
  - g11-seneca
  type: selection
  ask: How does the speaker’s remark about King George illustrate the essay’s ending?
  right: She turns the Revolution’s logic on its heirs.
  wrong:
    She revives a forgotten charge against Parliament.: Her target is American.
    She faults the founders for rebelling.: She approves of their reply.
    She seeks sympathy from abroad.: Her audience is local.
  hint: Who later used the founders’ argument?
  why: An excluded group reuses the founding case against those in power.
- id: e14
  passage: g11-federalists
  parts:
  - type: selection
    ask: The “warning against itself” cautions readers not to
    right: treat the list as complete
    wrong:
      trust judges with the list: Judges are not its subject.
      add new rights to the list: It leaves room for others.
      apply the list to states: That issue never arises.
  - type: selection
    ask: Whose concern does that warning preserve?
    right: The Federalists’
    wrong:
      Jefferson’s: He urged a written guarantee.
      Brutus’s: He attacked the theory.
      Virginia voters’: They wanted amendments.
  hint: Compare paragraphs 2 and 5.
  why: The Ninth Amendment answers the Federalist fear that omitted rights would be lost.
