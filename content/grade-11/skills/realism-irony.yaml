id: g11-realism-irony
name: Read irony in American realism
strand: reading
chapter: An American Literature Emerges
order: 17
standards:
  - RL.11-12.6
demo:
  - tell: Irony is a gap between what is said and what is meant.
    show: He was so generous that he gave advice to every beggar.
  - tell: Set the praise beside the facts.
    show: 'Praise: generous. Fact: he gave no money.'
  - tell: Then ask who sees the gap.
    show: “I always admired him for it.”
    reveal:
      Does this narrator see it?: No. The author signals to us over a naive narrator’s head.
assisted:
  - id: a1
    passage: g11-steamboat
    type: selection
    ask: “I suppose to look it up” implies that the Colonel
    right: is about to learn what fear is
    wrong:
      has less schooling than he claims: The joke concerns his courage, not his vocabulary.
      gets his brave sayings from books: No source for his boast is suggested.
      must consult the rules before acting: He acts at once, by leaving.
    hints:
      - What had he boasted?
      - When does he leave?
    why: His boast about fear collapses at the first shock.
  - id: a2
    passage: g11-steamboat
    type: pairing
    ask: Match the wording to the fact.
    pairs:
      Testing the yawl: Deserting the passengers
      Knowing no better: Acting bravely
      Being exact in dealings: Being stingy
      Steadiness: Cowardly silence
    hints:
      - Ignore praise and blame.
      - Ask what happened.
    why: Each label reverses the moral truth.
exercises:
  - id: e1
    passage: g11-steamboat
    type: selection
    ask: The account of the meeting implies that the passengers choose the Colonel because he
    right: could do them favors
    wrong:
      looked the part of a hero: The account does not mention his appearance.
      told his story first: He is not shown telling the meeting anything.
      made their own panic look respectable: The passengers are not said to have panicked.
    hint: Ask what changes the passengers’ minds.
    why: Their memories change when they learn that his brother awards contracts.
  - id: e2
    passage: g11-steamboat
    type: selection
    ask: “Nor was Reed forgotten” is ironic because the company
    right: bills him for what saved the boat
    wrong:
      punishes him for leaving his post: No one accuses him of leaving his post.
      fines him for his language: His language is overlooked.
      docks him for time spent recovering: The story mentions no time off.
    hint: Read the rest of that sentence.
    why: He is charged for the mattress with which he plugged the hole.
  - id: e3
    passage: g11-diary
    type: selection
    ask: The end of the March 19 entry is ironic because Thaxter
    right: wants an audience for his humility
    wrong:
      ranks his humility above others’: He does not compare himself with anyone.
      expects a reward for his humility: He mentions no payment or blessing in this entry.
      grows angry in defending his humility: Nobody challenges him, and he shows no temper.
    hint: Ask why the shutter is open.
    why: He is sorry that so few people passed by to see him being humble.
  - id: e4
    passage: g11-steamboat
    type: selection
    ask: The narrator’s “sickness” is really his conscience, but he mistakes it for
    right: a beginner’s nervousness
    wrong:
      a passing bodily complaint: He does not blame his health or his supper.
      a temptation to show off: He does not think that speaking up would be vanity.
      a weakness inherited from family: He credits his family with his restraint, not his sickness.
    hint: Find his own explanation of the feeling.
    why: He supposes that all clerks feel it until they learn the work.
  - id: e5
    passage: g11-steamboat
    type: text_drag_and_sort
    ask: Sort the statements.
    groups:
      Reliable fact:
        - Reed stayed fifty minutes.
        - The passengers gave sixty dollars.
      Distorted judgment:
        - The Colonel was conscientious.
        - Reed was properly treated.
    hint: Separate report from appraisal.
    why: The narrator reports accurately and judges badly.
  - id: e6
    passage: g11-steamboat
    type: selection
    ask: What does the narrator miss in Reed’s remark about the medal?
    right: A hint that the Colonel is a fake
    wrong:
      A wish that the Colonel would drown: Reed says nothing about water or harm.
      A jab at the Colonel’s running away: The remark makes no reference to flight.
      A charge against the narrator himself: The remark concerns the medal’s wearer, not the clerk.
    hint: Ask why the medal suits the Colonel.
    why: Like the medal, the Colonel passes for gold only while nobody scratches him.
  - id: e7
    passage: g11-diary
    type: selection
    ask: “He concealed it with great cunning” is ironic because Pell
    right: has nothing to hide
    wrong:
      has stated his price openly: He will hear of no payment.
      is hiding his own losses: Thaxter knows all about the burned barn.
      is copying Thaxter’s methods: His generosity is nothing like Thaxter’s conduct.
    hint: What does Pell do all day?
    why: Thaxter treats lack of evidence as proof of craft.
  - id: e8
    passage: g11-diary
    type: clickable_text
    ask: Choose the adjective that betrays deliberate avoidance.
    pick: I had supposed it lost, having always been {*careful} to look for it elsewhere.
    hint: Which word implies intention?
    why: Being “careful” to look elsewhere means he knew where it was.
  - id: e9
    passage: g11-seneca
    type: selection
    ask: The speaker sharpens her irony about the law’s “discovery” by noting that the law still thinks her fit to
    right: make a binding wedding vow
    wrong:
      answer for a crime: She does not mention criminal law.
      raise future voters: She says nothing about raising children.
      manage as a widow: She does not discuss widows.
    hint: Ask what else happened in the same hour.
    why: On her wedding morning, the law thought her wise enough to promise away her life.
  - id: e10
    passage: g11-harlem
    type: selection
    ask: The description of Lucian’s allowance satirizes
    right: a patron who pays for her own idea of naturalness
    wrong:
      a patron who expects masterpieces at a servant’s wage: The amount is never given.
      a poet who scorns the money that he lives on: The description concerns what the money is for, not how he feels about it.
      a committee that treats art as respectable evidence: The committee pays him nothing.
    hint: What is he paid to be?
    why: His patron pays for her own idea of naturalness.
  - id: e11
    passage: g11-steamboat
    type: selection
    ask: A detail of the meeting on the levee suggests that Reed’s deed cost him
    right: much of his hearing
    wrong:
      the health of his lungs: Reed is not described as coughing or breathless.
      the use of a hand: His hands are not mentioned.
      his place on the boats: The story does not say that he lost his job.
    hint: Notice how the narrator has to ask his question.
    why: People have had to shout to him since his night in the hold.
  - id: e12
    passage: g11-steamboat
    type: selection
    ask: The narrator’s upbringing evidently taught him to put justice second to
    right: personal advancement
    wrong:
      respect for rank: His rule does not concern what is due to superiors.
      pleasant manners: His rule does not concern politeness.
      minding his own business: His rule does not concern privacy.
    hint: Find the rule by which he was raised.
    why: He was brought up never to spoil his prospects.
  - id: e13
    passage:
      - g11-steamboat
      - g11-seneca
    type: selection
    ask: Unlike the clerk, the Seneca Falls speaker
    right: means her ironies to be noticed
    wrong:
      directs her ironies at herself: Her targets are the law and her opponents.
      speaks from personal experience: The clerk was an eyewitness too.
      admits to having kept silent: The clerk admits that he said nothing to the captain.
    hint: Who is in on the joke?
    why: She controls the gap that he fails to see.
  - id: e14
    passage:
      - g11-steamboat
      - g11-diary
    type: selection
    ask: How do the two narrators’ endings differ?
    right: Thaxter loses some certainty; the clerk keeps his.
    wrong:
      The clerk loses some certainty; Thaxter keeps his.: The clerk still treasures a remark that he misreads.
      Thaxter is rebuked openly; the clerk is forgiven.: Pell is gentle, and Reed’s remark is no pardon.
      The clerk makes amends; Thaxter only means to.: It is Thaxter who carries a document to his neighbor.
    hint: Read the last sentence of each.
    why: Thaxter no longer knows what the rain signifies; the clerk remains sure that Reed was properly treated.
