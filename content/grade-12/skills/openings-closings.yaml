id: g12-openings-closings
name: Revise openings and conclusions for an audience
strand: language
chapter: Writing for College
order: 26
standards:
  - L.11-12.3
demo:
  - tell: An opening gives a particular reader a reason to continue.
    show: "Weak: Since the dawn of time, people have needed water."
  - tell: State the problem, claim or request.
    show: Our town loses a fifth of its water before it reaches a tap.
  - tell: A conclusion says what follows, without inflating or merely repeating.
    show: Before we buy a reservoir, we should fix the pipes.
    reveal:
      Why does it work?: It turns the finding into a decision.
assisted:
  - id: a1
    type: selection
    ask: Which best opens a memo to a director who must choose today?
    right: I recommend the Elm Street lease, which saves $40,000.
    wrong:
      I began by listing the vacant offices in the district.: This narrates process.
      Choosing an office involves a number of trade-offs.: This is generic.
      Both leases have features that merit consideration.: This withholds advice.
    hints:
      - What does the reader need?
      - Put the decision first.
    why: It gives the recommendation and its reason.
  - id: a2
    type: selection
    ask: Which opening makes an arguable claim about a novel?
    right: The narrator’s tact is a form of cowardice.
    wrong:
      The narrator recalls one summer in Maine.: This is summary.
      The narrator is the subject of this essay.: This announces a topic.
      The narrator speaks in the first person.: This is a fact.
    hints:
      - Could a good reader disagree?
      - Look for an interpretation.
    why: It needs evidence and invites dispute.
exercises:
  - id: e1
    type: selection
    ask: Which opening identifies a gap in research?
    right: Studies of sleep abound, but few include night workers.
    wrong:
      Sleep has been studied by many researchers for decades.: Nothing is missing.
      Night workers are a vital part of the modern economy.: This gives importance only.
      This paper reports on a study of sleep in night workers.: This gives the topic only.
    hint: What is not yet known?
    why: It sets existing work against an omission.
  - id: e2
    type: ordering
    ask: Order this introduction.
    order:
      - Historians have long blamed the fire on arson.
      - That view rests on a single confession.
      - Newly found records show that the confession was coerced.
      - The fire’s cause must therefore be reconsidered.
    hint: Move from consensus to claim.
    why: It gives the view, its basis, the flaw and the result.
  - id: e3
    type: selection
    ask: Which best opens an article on anesthesia for general readers?
    right: Surgeons were once prized above all for their speed.
    wrong:
      Volatile agents modulate several ligand-gated channels.: This is for specialists.
      Anesthesia is defined as an induced loss of sensation.: This gives no reason to read on.
      Medicine has changed a great deal over the centuries.: This is generic.
    hint: Seek something concrete and puzzling.
    why: It makes the reader ask why.
  - id: e4
    type: selection
    ask: Which best closes a report on a promising twelve-person pilot?
    right: The results justify a larger, controlled trial.
    wrong:
      The results justify adoption across the state.: This overreaches.
      So small a study can tell us nothing of value.: This discards the work.
      Funding for parking also deserves attention.: This is a new topic.
    hint: Match the step to the evidence.
    why: It proposes a proportionate next step.
  - id: e5
    type: markdown_clickable_text
    ask: Choose the sentence to cut from this conclusion.
    pick: "{The ferry costs less than the bridge.} {It can be running by May.} {*The harbor’s name also has a curious history.} {The council should approve it.}"
    wrong:
      The ferry: This is a main reason.
      It can: This is a main reason.
      The council: This is the request.
    hint: Which does not serve the decision?
    why: The name is a new, irrelevant topic.
  - id: e6
    type: selection
    ask: An essay opens with a grandmother’s unlabeled seed jars and argues for recording local knowledge. Which ending returns to the image and advances it?
    right: I have the jars still; this spring I am writing labels.
    wrong:
      My grandmother, as I have said, kept her seeds in jars.: It only repeats.
      Local knowledge should, in conclusion, be recorded.: The image is absent.
      Glass remains an excellent material for storing seeds.: It loses the point.
    hint: The image should come back changed.
    why: Labeling enacts the thesis.
  - id: e7
    type: selection
    ask: Which best opens a case for a tax to readers who oppose it?
    right: You have paid for promises before, so this tax expires unless it delivers.
    wrong:
      Anyone who cares about children will see the need for this tax.: It insults doubters.
      Opposition to this tax stems mostly from a lack of information.: It condescends.
      As we all agree, this tax is the natural next step for our town.: It presumes agreement.
    hint: Begin from their concern.
    why: It respects the objection and answers it.
  - id: e8
    type: selection
    ask: Which best opens a cover letter for a data post?
    right: At the county clinic, I cut billing errors by a third.
    wrong:
      I am a passionate, driven and detail-oriented person.: It offers no evidence.
      This position would be a great help to my own career.: It ignores the reader’s needs.
      Data is transforming the way the world does business.: It says nothing of the writer.
    hint: What can the employer use?
    why: A relevant result shows ability.
  - id: e9
    type: selection
    ask: Which best opens a notice of the company’s own mistake?
    right: We charged you twice and have refunded the extra payment.
    wrong:
      It appears that certain duplicate charges may have occurred.: It evades responsibility.
      Customers have always been at the heart of our business.: It delays the news.
      Billing systems are complex, and errors are hard to avoid.: It starts with excuses.
    hint: Give fault and remedy.
    why: It says who did what and how it was fixed.
  - id: e10
    type: selection
    ask: An essay shows that maps omitted Native towns. Which ending states an implication?
    right: A blank on a map may record a decision, not an absence.
    wrong:
      Many maps, then, omitted a number of Native towns.: This restates.
      No map of any period can therefore be trusted.: This inflates.
      Mapmakers also struggled to calculate longitude.: This digresses.
    hint: What should readers now see differently?
    why: It draws a general but limited lesson.
  - id: e11
    type: dynamic_selection
    ask: Which choice completes a conclusion that admits a limit and keeps its claim?
    text: Our records cover only one port. ___
    right: Within it, however, the pattern is unmistakable.
    wrong:
      Our findings should therefore be disregarded.: This surrenders.
      Other ports were doubtless much the same.: This denies the limit.
      That port was founded by fishermen in 1710.: This digresses.
    hint: Keep what was earned.
    why: It asserts the finding within its scope.
  - id: e12
    type: selection
    ask: A paper finds that fines increased lateness, then explains why. Which opening promises that paper?
    right: Why would a penalty encourage what it punishes?
    wrong:
      How large must a penalty be to feel unfair?: That concerns fairness.
      Who should receive the money raised by fines?: That concerns revenue.
      When did schools first begin to fine parents?: That concerns history.
    hint: The body must answer the question.
    why: It poses the paradox that the paper resolves.
  - id: e13
    type: selection
    ask: Which best ends a request to a busy professor?
    right: Could you tell me by May 3 whether you can write the letter?
    wrong:
      I look forward to hearing any thoughts at some point.: No action is named.
      Thank you in advance for agreeing to write the letter.: It presumes consent.
      I apologize again for having taken up so much time.: It loses the request.
    hint: Make replying easy.
    why: It names an action and date while allowing refusal.
  - id: e14
    type: selection
    ask: A draft begins by calling zoos indefensible but ends by defending some. What best repairs it, if the evidence supports the ending?
    right: Recast the opening to distinguish among zoos.
    wrong:
      Cut the evidence that favors certain zoos.: That suppresses support.
      Repeat the opening claim in the last line.: That deepens the conflict.
      Replace the opening with a striking statistic.: That leaves no thesis.
    hint: Which part reflects what the writer learned?
    why: The thesis should match the argument actually made.
