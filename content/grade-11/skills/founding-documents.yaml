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
  ask: What does the essay say about Jefferson’s support for his general principle?
  right: He gives none, treating it as a starting point.
  wrong:
    He draws it from the long list of grievances.: The grievances show that the principle applies, not that it is true.
    He borrows it from the traditions of English law.: The document is shaped like a legal argument, but no such source is cited.
    He saves it for the end, after the evidence.: The end holds the conclusion.
  hints:
  - Reread the second paragraph.
  - What does a geometer do with axioms?
  why: By calling the truths self-evident, he places them before the argument begins.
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
  ask: In paragraph 4, a “candid” world is one that is
  right: impartial
  wrong:
    outspoken: The passage sets this modern sense aside.
    well informed: The facts still have to be submitted to it.
    sympathetic: The word promises a fair hearing, not a friendly one.
  hint: See paragraph 4.
  why: The word then meant fair-minded, or impartial.
- id: e2
  passage: g11-declaration
  type: selection
  ask: According to the essay, why is Parliament never named?
  right: Naming it would concede its past authority.
  wrong:
    One villain would stir more anger than hundreds.: The essay gives a legal reason, not an emotional one.
    The colonists still hoped for friends among its members.: No such friends are mentioned.
    Attacking an elected body would weaken their own cause.: The essay does not discuss its being elected.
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
  ask: Madison’s image of parchment barriers suggests that written rights
  right: give way before a determined majority
  wrong:
    give way before an ambitious executive: His experience was of legislatures.
    shrink to the exact words that define them: That is nearer the worry about incomplete lists.
    fade as the memory of oppression fades: He saw them overridden, not forgotten.
  hint: What had Madison watched?
  why: Determined majorities simply overrode them.
- id: e5
  passage: g11-inaugural
  type: selection
  ask: Why does calling the offense “American” matter?
  right: It makes the North share the guilt.
  wrong:
    It denies that the South ever left.: The essay draws no point about secession from the word.
    It claims the enslaved as citizens.: The adjective describes the offense, not its victims.
    It traces the wrong to the founders.: The essay points to mills and banks, not the founders.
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
  ask: Because of his concession, what must Jefferson go on to show?
  right: That the abuses form a pattern
  wrong:
    That Parliament had no authority: The colonists already held this, and Parliament goes unnamed.
    That peaceful appeals were tried: The essay does not tie the concession to appeals.
    That the new nation can survive: That would concern foreign lenders, not the concession.
  hint: What does he grant about prudence?
  why: If slight or passing causes are not enough, he must show “a pattern rather than a blunder.”
- id: e8
  passage: g11-inaugural
  type: selection
  ask: What does Lincoln’s grammar imply about the outbreak of war?
  right: It was beyond anyone’s control.
  wrong:
    It was the act of one side alone.: When he reaches the outbreak, neither side is the subject.
    It was a choice that both sides made.: The war itself, not “both,” is that sentence’s subject.
    It was a burden that he bore alone.: He all but disappears from the address.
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
  ask: Which reader reasons in the way that Hamilton feared?
  right: One who sees “No parking Sundays” and claims the other six days
  wrong:
    One who sees “No parking Sundays” and parks, since nobody checks: That is closer to Madison’s worry about parchment.
    One who sees “No parking Sundays” and asks a judge to enforce it: That is closer to Jefferson’s hope.
    One who sees “No parking Sundays” and comes to believe it right: That is closer to Madison’s later hope.
  hint: Find why Hamilton called a bill of rights dangerous.
  why: '“An exception implies a rule”: a narrow ban suggests a general permission.'
- id: e11
  passage: g11-douglass
  type: selection
  ask: Unlike Garrison, Douglass treats the Constitution as
  right: a weapon that is ready for use
  wrong:
    a flawed text in need of amendment: He finds freedom in its plain words as they stand.
    a bargain that the South broke first: It is Garrison who calls it a bargain.
    a lesser text than the Declaration: The essay reports no such ranking.
  hint: See the last paragraph.
  why: Read plainly, it is an instrument of freedom.
- id: e12
  passage: g11-inaugural
  type: selection
  ask: According to the essay, how is Lincoln’s severity related to his charity?
  right: The severity supplies the reason for the charity.
  wrong:
    The severity sets the conditions for the charity.: No terms are set for the South to meet.
    The severity is for the South, the charity for the North.: The offense is called American.
    The severity is his policy, the charity his temperament.: The essay denies that the charity is mere temperament.
  hint: Reread the fourth paragraph.
  why: 'The severity is the premise: people who share a guilt are poorly placed to demand revenge.'
- id: e13
  passage:
  - g11-declaration
  - g11-seneca
  type: selection
  ask: How does the speaker’s remark about King George illustrate the essay’s ending?
  right: She uses the founders’ case against their heirs.
  wrong:
    She shows that grievances outlast principles.: The essay says that the grievances faded.
    She faults the founders for what they left out.: She cites the grandfathers with approval.
    She addresses her case to a watching world.: She is speaking to friends in the room.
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
