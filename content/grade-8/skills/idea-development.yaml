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
  right: It makes a claim that examples then support.
  wrong:
    It sums up the examples that came before it.: The examples come afterward.
    It leads into the story of a daring rescuer.: No rescuer is described.
    It gives the charge that the owners then deny.: The owners appear only in the next paragraph.
  hints: [Read the rest of its paragraph., 'Ask what the door, the fire escape and the ladders share.']
  why: The door, fire escape and ladders each illustrate this opening claim.
- id: a2
  type: selection
  passage: g8-memory
  ask: What is the central idea?
  right: Recalling an event can reshape it.
  wrong:
    Strong emotion makes memories less exact.: None of the studies measures emotion.
    Forgetting is a useful part of memory.: The passage is about false memories, not forgetting.
    Children’s memories are the easiest to alter.: The volunteers were students and adults.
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
    By whom they held responsible: The author does not say who was answerable.
    By whether they prevented or punished: No punishments are described.
    By how widely they applied: All were New York laws.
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
    It turns from a hardship to the reward for it.: The strike brings no reward.
    It turns from the workers’ view to the company’s.: The workers’ own view is almost unrecorded.
    It turns from a reported victory to its real cost.: No victory has been reported.
  hint: Ask what “otherwise” refers to.
  why: It links the image of obedient workers to the strike that disproves it.
- id: e5
  type: selection
  passage: g8-triangle
  ask: Which statement best expresses the central idea?
  right: A disaster that was avoidable led to reforms.
  wrong:
    A disaster showed that existing laws were ignored.: The passage stresses new laws, not old ones.
    A verdict did more for reform than a disaster did.: The commission had been formed before the verdict.
    A strike won the reforms that a disaster could not.: The laws followed the fire, not the strike.
  hint: The idea must cover both pages.
  why: The first page shows that the deaths were preventable, and the second traces the reforms.
- id: e6
  type: selection
  passage: g8-memory
  ask: Why does the author mention what “a liar” knows?
  right: To defend the volunteers’ sincerity
  wrong:
    To admit that researchers used deceit: The remark concerns the volunteers.
    To show how a lie becomes a belief: The volunteers never began by lying.
    To explain why juries can be fooled: Juries come up in a later paragraph.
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
  right: It shows the opening scene staged again.
  wrong:
    It shows the opening scene to be a fake.: The first picture was incomplete, not false.
    It names a worker hidden in the opening scene.: No worker is named.
    It describes the opening scene’s site in ruins.: The site’s condition is not described.
  hint: Compare who appears in each picture.
  why: The new photograph includes descendants of the people left out of the old one.
- id: e10
  type: selection
  passage: g8-triangle
  ask: Why does the author include the 1909 strike?
  right: To show that the risks were already known
  wrong:
    To show where Perkins learned to organize: She is not linked with the strike.
    To explain why the owners locked the door: The reported reason was theft.
    To contrast Triangle’s union with weaker ones: Triangle’s owners refused to recognize a union.
  hint: Read the sentence that opens that paragraph.
  why: The strike supports the statement that the dangers “had been no secret.”
- id: e11
  type: selection
  passage: g8-pluto-planet
  ask: What does “Move Earth far enough out” contribute to its paragraph?
  right: An imagined case against the official rule
  wrong:
    An imagined case in defense of the official rule: The author is attacking that rule.
    A comparison showing how ice replaces rock: The imagined Earth does not change at all.
    A concession that distance affects roundness: Distance affects clearing an orbit, not shape.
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
  right: It heads off an overly gloomy conclusion.
  wrong:
    It extends the findings from courts to classrooms.: Classrooms are not mentioned.
    It suggests that the flaw has a hidden benefit.: No benefit of false memories is claimed.
    It explains how to tell true memories from false.: It offers no such test.
  hint: Notice the words “None of this means.”
  why: It stops readers from deciding that a changeable memory is a worthless one.
- id: e14
  type: selection
  passage: g8-railroad
  ask: In the telephone comparison, what is the side that cannot be heard?
  right: The workers’ own account
  wrong:
    The bosses’ private opinions: Company papers give the employers’ side.
    The replies from families in China: The passage does not mention their letters.
    The local tribes’ view of the line: The passage does not discuss them.
  hint: Find what researchers have failed to discover.
  why: Almost nothing written by the workers has been found, so their half is silent.
