id: g8-idea-development
name: Analyze how paragraphs develop an idea
strand: reading
chapter: Weighing Arguments
order: 15
standards: [ RI.8.2, RI.8.3, RI.8.5, RI.8.10 ]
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
    ask: What claim do the details in the second paragraph support?
    right: Survival depended on a worker’s floor.
    wrong:
      Help from outside arrived too late.: The ladders were too short, but the paragraph does not say that they came late.
      Panic cost more lives than the flames did.: The paragraph says nothing about panic.
      The city had outgrown its protections.: The paragraph does not discuss the city’s growth.
    hints:
      - Read the paragraph’s first sentence.
      - Notice how the examples are organized.
    why: Most people on the eighth and tenth floors escaped, while nearly all of the victims worked on the ninth.
  - id: a2
    type: selection
    passage: g8-memory
    ask: What does the fifth paragraph add to the central idea?
    right: A practical change that it has brought about
    wrong:
      A real case in which it ruined someone’s life: The paragraph mentions courts but describes no particular case.
      A kind of memory to which it does not apply: The limits of the idea come in the last paragraph.
      A reasonable objection that it has survived: The critics are answered in the fourth paragraph.
    hints:
      - The central idea is that remembering can reshape a memory. Count down to the fifth paragraph.
      - Look at what follows the word “therefore.”
    why: The paragraph shows the idea being put to use. Because memories can be reshaped, many police departments now run lineups differently.
exercises:
  - id: e1
    type: text_drag_and_sort
    passage: g8-railroad
    ask: Sort the evidence into the author’s two categories.
    groups:
      How employers saw the workers: [ Payrolls, Company papers ]
      How the workers lived: [ Rice bowls, Game pieces ]
    hint: Reread the paragraph about historians.
    why: Payrolls and company papers were written by the employers, so they show the company’s view. Rice bowls and game pieces came from the camps and show how the workers lived.
  - id: e2
    type: selection
    passage: g8-triangle
    ask: What job does the last sentence of the first paragraph do?
    right: It sets up a contrast.
    wrong:
      It names the cause of the deaths.: The locked door and the missing warning come in the next paragraph.
      It looks ahead to the reforms.: No laws are mentioned until the second page.
      It ranks the fire among other disasters.: No other disaster is mentioned.
    hint: Read that sentence together with the one before it.
    why: The building was “barely damaged,” although 146 workers died. The contrast suggests that property had been better protected than people.
  - id: e3
    type: ordering
    passage: g8-memory
    ask: Order the steps by which the author develops the idea.
    order: [ A common belief is challenged., A single detail is altered., A whole event is planted., An objection is tested., The findings are put to use. ]
    hint: Give each paragraph a short label.
    why: The author challenges the camera idea, describes the broken glass and then the invented mall story, answers critics with the balloon study and ends with police lineups.
  - id: e4
    type: selection
    passage: g8-railroad
    ask: Which belief does the author use the events of June 1867 to challenge?
    right: That the workers were too divided to cooperate
    wrong:
      That the workers were too timid to complain: The strike took courage, but the author raises no doubt about their courage.
      That the workers were unaware of others’ pay: They knew what white workers earned, but the author never suggests otherwise.
      That the workers were content with their hours: They wanted shorter shifts, but the author reports no belief that they were content.
    hint: Read the sentence just before the date.
    why: The author says that one might suppose the men “could never act as one.” Three thousand of them stopping work together shows that they could.
  - id: e5
    type: selection
    passage: g8-triangle
    ask: Which statement best expresses the central idea?
    right: A needless tragedy led to reform once lawmakers had toured workplaces.
    wrong:
      A needless tragedy led to reform once survivors had told their stories.: The passage describes no testimony from survivors.
      A needless tragedy led to reform once a verdict had angered voters.: The commission was formed before the verdict, and voters are not mentioned.
      A needless tragedy led to reform once unions had joined forces.: The only strike described came before the fire, and attention to it faded.
    hint: The idea must cover both pages. Check what happens just before the laws are passed.
    why: The first page shows that the deaths were preventable. The second shows Perkins taking lawmakers “to see for themselves,” and the new laws follow.
  - id: e6
    type: selection
    passage: g8-memory
    ask: What job does the question that opens the third paragraph do?
    right: It moves on to a bigger claim.
    wrong:
      It voices a critic’s objection.: The critics do not speak until the fourth paragraph.
      It asks readers to test their own memories.: The question is about what researchers could do, not about the reader’s past.
      It turns from the laboratory to real life.: Another study follows, and the courts come later.
    hint: Compare what was changed in the study before the question with what is changed in the study after it.
    why: The first study altered one detail. The question asks whether “an entire event” could be planted, which takes the idea a step further.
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
    why: Eris shows why astronomers needed a line, and Ceres is an earlier case of the same change. The snowplow pictures clearing an orbit, and the moons show that being interesting is not the test.
  - id: e8
    type: markdown_clickable_text
    ask: Choose the sentence that limits the paragraph’s main claim.
    pick: '{Street trees cool a city.} {Their leaves shade the pavement and release moisture.} {*The benefit, though, seldom reaches far beyond the planted block.} {On that block, a summer afternoon can feel entirely different.}'
    wrong:
      Street trees: This is the main claim itself, not a limit on it.
      Their leaves: This supports the claim by explaining how the cooling works.
      On that: This stresses how strong the benefit is instead of limiting it.
    hint: A limit tells where a claim stops being true.
    why: The sentence about the planted block narrows the claim from a city to a small area.
  - id: e9
    type: selection
    passage: g8-railroad
    ask: What does the last paragraph add to the idea introduced in the first?
    right: A new picture can make people curious about other gaps in the record.
    wrong:
      A new picture can never fully make up for an old wrong.: The author does not dwell on what the new picture fails to do.
      A new picture can give descendants pride in their families’ work.: Descendants pose for it, but the paragraph does not say how they felt.
      A new picture can take an old one’s place in the public’s memory.: The author imagines the two side by side, so neither replaces the other.
    hint: Reread the final sentence, and notice whom it is about.
    why: The first photograph pushed evidence out of sight. Seen beside the new one, it makes people wonder who else was “just outside the frame.”
  - id: e10
    type: selection
    passage: g8-triangle
    ask: Why does the author include the 1909 strike?
    right: To show that public attention fades
    wrong:
      To show that the workers were brave: The author does not dwell on the strikers’ courage.
      To show that the owners were stubborn: The author does not give the owners’ response.
      To show that private deals were too weak: The author mentions no agreements.
    hint: Notice what happens after the strike begins.
    why: The city watched for a few weeks, “but then the headlines moved on.”
  - id: e11
    type: selection
    passage: g8-pluto-planet
    ask: What job does the third paragraph do in the argument?
    right: It questions how the rule was made.
    wrong:
      It tests the rule on an imagined case.: The imagined moving of Earth is in the second paragraph.
      It offers a rule to replace the old one.: The new definition comes in the fourth paragraph.
      It grants a point to the rule’s defenders.: The author does that in the fifth paragraph.
    hint: Read the paragraph’s first sentence, and ask what its numbers are meant to show.
    why: The paragraph turns from what the rule says to its “doubtful beginning,” a late vote in which few members took part.
  - id: e12
    type: multi_selection
    passage: g8-memory
    ask: Choose the three statements that belong in a brief, objective summary.
    right: [ Wording can change what people recall., Whole events can be falsely remembered., Police have revised their procedures. ]
    wrong:
      One study had twenty-four volunteers.: The number of volunteers is accurate, but it is too small a detail for a brief summary.
      Faking photographs was an unfair trick.: “Unfair” is an opinion, and an objective summary leaves opinions out.
    hint: Leave out both small details and judgments.
    why: Wording can change memories, whole events can be planted, and police have responded. These are the article’s main points, with no small details or opinions.
  - id: e13
    type: selection
    passage: g8-memory
    ask: How does the final paragraph refine the central idea?
    right: It says that the broad outline often lasts.
    wrong:
      It says that early accounts are best.: The final paragraph does not compare early and late accounts.
      It says that outside checks are needed.: The final paragraph does not call for a second source.
      It says that flexibility has its uses.: The final paragraph names no benefit of changing memories.
    hint: Find the reason that memory is not worthless.
    why: It limits the warning by saying that an event’s “general shape” often survives.
  - id: e14
    type: selection
    passage: g8-railroad
    ask: What does the comparison for the historians’ task emphasize?
    right: The pieces are widely scattered.
    wrong:
      One side’s voice is missing.: The comparison does not involve two speakers.
      The work is extremely slow.: The comparison does not mention time.
      The evidence is easily damaged.: The pages are not described as fragile.
    hint: Picture what has happened to the object in the comparison.
    why: Pages “blown across three states” suggest evidence spread far apart.
