id: g8-idea-development
name: Analyze how paragraphs develop an idea
strand: reading
chapter: Weighing Arguments
order: 15
standards: [RI.8.2, RI.8.3, RI.8.5, RI.8.10]
demo:
- tell: Each sentence has a job. It may state an idea, illustrate it, limit it or turn to a new one.
- tell: Ask what the paragraph would lose without a sentence.
  show: Deserts are defined by dryness, not heat. Antarctica is one. Its interior gets less moisture than much of the Sahara.
  reveal:
    What does the second sentence do?: It gives a surprising example that sharpens the definition.
- tell: Writers also connect ideas by comparing them or by sorting them into categories. Ask how each move serves the **central idea**.
assisted:
- id: a1
  type: selection
  passage: g8-triangle
  ask: What is the job of “Nearly every route to safety had failed”?
  right: It states a point that examples then support.
  wrong:
    It sums up the examples that came before it.: The examples follow it.
    It offers a view that the author then rejects.: The author agrees with it.
    It turns from the fire to the later reforms.: The reforms come much later.
  hints: [Read the rest of its paragraph., 'Ask what the door, the fire escape and the ladders share.']
  why: The door, fire escape and ladders each illustrate this opening claim.
- id: a2
  type: selection
  passage: g8-memory
  ask: What is the central idea?
  right: Remembering rebuilds events and can alter them.
  wrong:
    Witnesses often lie when they are under pressure.: The author separates error from lying.
    Childhood memories are the first ones to fade.: Fading is not discussed.
    Photographs help people to recall the truth.: The photographs here mislead.
  hints: [Compare the first and last paragraphs., Find the idea that all three studies support.]
  why: Each study shows a memory being reshaped as it is recalled.
exercises:
- id: e1
  type: text_drag_and_sort
  passage: g8-railroad
  ask: Sort the evidence into the author’s two categories.
  groups:
    How employers saw the workers: [Payrolls, Company papers]
    How the workers lived: [Rice bowls, Game pieces]
  hint: Reread the paragraph about historians.
  why: Written records give the company’s view, while camp objects reveal daily life.
- id: e2
  type: selection
  passage: g8-triangle
  ask: On what basis does the author divide the new laws?
  right: By what they regulated
  wrong:
    By when they were passed: No separate dates are given.
    By who proposed them: No sponsors are named.
    By how well they were enforced: Enforcement is not discussed.
  hint: Find the words “two kinds.”
  why: Some laws dealt with buildings and others with people.
- id: e3
  type: ordering
  passage: g8-memory
  ask: Order the steps by which the author develops the idea.
  order: [A common belief is challenged., A single detail is altered., A whole event is planted., An objection is tested., The findings are put to use.]
  hint: Give each paragraph a short label.
  why: The text moves from a claim through increasingly strong studies to their use by police.
- id: e4
  type: selection
  passage: g8-railroad
  ask: What is the role of “The events of June 1867 suggest otherwise”?
  right: It turns from a belief to evidence against it.
  wrong:
    It concedes that the earlier evidence was weak.: The author withdraws nothing.
    It introduces the worst of the accidents.: What follows is no accident.
    It corrects a date in the company’s records.: No date is disputed.
  hint: Ask what “otherwise” refers to.
  why: It links the image of obedient workers to the strike that disproves it.
- id: e5
  type: selection
  passage: g8-triangle
  ask: Which statement best expresses the central idea?
  right: An avoidable tragedy produced lasting protections.
  wrong:
    A famous trial brought careless owners to justice.: The owners were found not guilty.
    A citywide strike made the garment factories safe.: The fire came after the strike.
    A poorly built tower changed American architecture.: The building was barely damaged.
  hint: The idea must cover both pages.
  why: The first page shows that the deaths were preventable, and the second traces the reforms.
- id: e6
  type: selection
  passage: g8-memory
  ask: Why does the author mention what “a liar” knows?
  right: To distinguish error from deceit
  wrong:
    To question the volunteers’ honesty: The sentence defends their honesty.
    To criticize the researchers’ trick: The study’s ethics are not discussed.
    To explain how police detect lies: Lie detection never comes up.
  hint: Compare what a liar knows with what the volunteers believed.
  why: The contrast refines the idea of a false memory, which is sincerely believed.
- id: e7
  type: pairing
  passage: g8-pluto-right
  ask: Match each detail with its job.
  pairs:
    Eris: It shows why a line had to be drawn.
    Ceres: It supplies a historical parallel.
    The snowplow: It makes a technical rule visible.
    Fascinating moons: They show that interest is not the test.
  hint: Read the first sentence of each detail’s paragraph.
  why: Eris forced a choice, Ceres came before, the plow explains clearing, and the moons answer an objection.
- id: e8
  type: markdown_clickable_text
  ask: Choose the sentence that limits the paragraph’s main claim.
  pick: '{Street trees cool a city.} {Their leaves shade the pavement and release moisture.} {*The benefit, though, seldom reaches far beyond the planted block.} {On that block, a summer afternoon can feel entirely different.}'
  wrong:
    Street trees: This is the claim itself.
    Their leaves: This explains how the cooling works.
    On that: This stresses the benefit.
  hint: A limit tells where a claim stops being true.
  why: The sentence about the planted block narrows the claim from a city to a small area.
- id: e9
  type: selection
  passage: g8-railroad
  ask: How does the last paragraph connect with the first?
  right: It shows an omission being answered.
  wrong:
    It reveals that the first picture was a fake.: The picture was real but incomplete.
    It names the men in the original crowd.: Those men are not identified.
    It shows the railroad falling out of use.: The line’s fate is not discussed.
  hint: Compare who appears in each picture.
  why: The new photograph includes descendants of the people left out of the old one.
- id: e10
  type: selection
  passage: g8-triangle
  ask: Why does the author include the 1909 strike?
  right: To show that earlier warnings went unheeded
  wrong:
    To suggest that strikers may have set the fire: No such suspicion appears.
    To explain how Perkins began her career: Perkins is not in that paragraph.
    To show that the owners had made reforms: They refused the union.
  hint: Read the sentence that opens that paragraph.
  why: The strike supports the statement that the dangers “had been no secret.”
- id: e11
  type: selection
  passage: g8-pluto-planet
  ask: What does “Move Earth far enough out” contribute to its paragraph?
  right: An imagined case that exposes a flaw
  wrong:
    A prediction about Earth’s future orbit: Nobody expects Earth to move.
    A measurement made by a spacecraft: Nothing here was measured.
    An exception that the rule already allows: The rule makes no exception.
  hint: Ask what would change about Earth and what would not.
  why: The same Earth would lose its title, which shows that the rule depends on location.
- id: e12
  type: multi_selection
  passage: g8-memory
  ask: Choose the three statements that belong in a brief, objective summary.
  right: [Wording can change what people recall., Whole events can be falsely remembered., Police have revised their procedures.]
  wrong:
    One study had twenty-four volunteers.: This is accurate but minor.
    Faking photographs was an unfair trick.: This is an opinion.
  hint: Leave out both small details and judgments.
  why: The two main findings and their practical result carry the central idea.
- id: e13
  type: selection
  passage: g8-memory
  ask: How does the final paragraph refine the central idea?
  right: It guards against an exaggerated conclusion.
  wrong:
    It casts doubt on the studies described earlier.: The studies are accepted.
    It calls for keeping witnesses out of court.: It calls memory real evidence.
    It presents one more surprising experiment.: No new study appears.
  hint: Notice the words “None of this means.”
  why: It stops readers from deciding that a changeable memory is a worthless one.
- id: e14
  type: selection
  passage: g8-railroad
  ask: In the telephone comparison, what is the side that cannot be heard?
  right: The workers’ own words
  wrong:
    The company’s accounts: These papers survive.
    The photographer’s opinion: The paragraph is not about him.
    The descendants’ memories: Descendants appear only later.
  hint: Find what researchers have failed to discover.
  why: Almost nothing written by the workers has been found, so their half is silent.
