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
  ask: Why do the passengers choose the Colonel for the medal?
  right: He was the one whom they could see.
  wrong:
    He was the one who told the story first.: The narrator points to what they saw, not what they heard.
    He was the one who brought real help.: The boat was already safe when he returned.
    He was the one who led their meeting.: The story does not say who led it.
  hint: Where was each man at daybreak?
  why: Reed was “underneath,” while everybody saw the Colonel in the bow against the sunrise.
- id: e2
  passage: g11-steamboat
  type: selection
  ask: “Nor was Reed forgotten” is ironic because he is
  right: charged for what he used
  wrong:
    thanked under the wrong name: No one thanks him at all.
    blamed for the wreck: The snag is not laid to him.
    scolded for his language: The ladies overlook his expressions.
  hint: Finish the sentence.
  why: We expect a reward and get a charge.
- id: e3
  passage: g11-diary
  type: selection
  ask: The March 19 entry is ironic because Thaxter
  right: shows the very fault that he says he lacks
  wrong:
    blames a neighbor for a fault of his own: No neighbor is blamed in this entry.
    confesses a small fault to hide a large one: He confesses almost nothing.
    prays for a thing that he does not want: He makes no request.
  hint: How does he feel about the result of his search?
  why: He is “gratified” to find so little pride and boasts that nobody is humbler.
- id: e4
  passage: g11-steamboat
  type: selection
  ask: What does the reader understand about the narrator’s “sickness” that he does not?
  right: It was his sense of justice protesting.
  wrong:
    It was his fear of losing a promotion.: He hears of the promotion’s cause only later.
    It was his shame at having fled the wreck.: It was the Colonel who fled.
    It was his envy of another man’s courage.: He does not recognize Reed’s courage.
  hint: What is he writing when he feels it?
  why: It comes as he bills Reed and nearly makes him speak up, yet he calls it a temptation.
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
  right: A wish that the Colonel would drown
  wrong:
    A claim that the medal should be his: Reed makes no claim to it.
    A hint that the medal is a cheap one: He hopes that it is heavy, for a different reason.
    A plea for help with his failing health: He coughs, but he asks for nothing.
  hint: Put together the two things that Reed hopes.
  why: A heavy medal worn on the water would sink its wearer.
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
  ask: In saying the law “discovered” her incompetence, the speaker
  right: mocks a rule that changed her status overnight
  wrong:
    mocks an inquiry that pried into her household: No one investigated her.
    admits how long she had evaded the rule: While she was single, the rule did not apply.
    recalls how late she learned of her rights: It is the law, not she, that makes the discovery.
  hint: What changed that morning?
  why: The law pretends to find what it invents.
- id: e10
  passage: g11-harlem
  type: selection
  ask: The description of Lucian’s allowance satirizes
  right: a patron who pays for her own idea of naturalness
  wrong:
    a patron who expects masterpieces at a servant’s wage: The amount is never given.
    a poet who scorns the money that he lives on: He takes the check without scorn, and the phrase concerns its purpose.
    a committee that treats art as respectable evidence: The committee pays him nothing.
  hint: What is he paid to be?
  why: His patron pays for her own idea of naturalness.
- id: e11
  passage: g11-steamboat
  type: selection
  ask: Which detail quietly suggests that Reed paid a lasting price for his deed?
  right: His cough on the levee
  wrong:
    His language in the hold: That only offended the ladies.
    His bill for the mattress: That was a single charge.
    His absence from the meeting: That cost him the credit on one morning.
  hint: Look for something that is still true years afterward.
  why: Years after fifty minutes in water to his chin, he is “coughing a good deal.”
- id: e12
  passage: g11-steamboat
  type: selection
  ask: The narrator’s remark about his upbringing suggests that it taught him to
  right: keep quiet about a wrong
  wrong:
    look down on a coward: He admires the Colonel.
    own up to a mistake: He admits none.
    be kind to an inferior: He bills Reed and says nothing.
  hint: What “temptation” does he fight down?
  why: He credits being “carefully brought up” for not speaking to the captain.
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
