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
  right: fled in fright
  wrong:
    was poorly educated: The joke is not about schooling.
    went for the charts: No charts appear.
    disliked being contradicted: No one contradicts him.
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
  ask: Why does the Colonel get the medal?
  right: He was conspicuous.
  wrong:
    He bribed the captain.: No bribe occurs.
    Reed declined it.: Reed is never offered it.
    He paid for repairs.: He pays nothing.
  hint: Who could be seen?
  why: The passengers reward the man they saw.
- id: e2
  passage: g11-steamboat
  type: selection
  ask: “Nor was Reed forgotten” is ironic because he is
  right: billed
  wrong:
    dismissed: He is not fired.
    misnamed: His name is not mistaken.
    arrested: No arrest occurs.
  hint: Finish the sentence.
  why: We expect a reward and get a charge.
- id: e3
  passage: g11-diary
  type: selection
  ask: The March 19 entry shows Thaxter
  right: proud of his humility
  wrong:
    ashamed of his idleness: He feels gratified.
    anxious about his neighbors: He feels superior.
    weary of his faith: He is zealous.
  hint: With whom does he compare himself?
  why: He boasts of thinking meanly of himself.
- id: e4
  passage: g11-steamboat
  type: selection
  ask: The narrator’s “sickness” is really
  right: conscience
  wrong:
    envy of Reed: He does not covet Reed’s lot.
    fear of the river: The danger is past.
    ambition: That is served by ignoring it.
  hint: What does it nearly make him do?
  why: He almost protests an injustice.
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
  ask: Reed’s remark about the medal is
  right: a veiled wish that the Colonel sink
  wrong:
    a modest refusal of credit: That resembles the narrator’s error.
    a hint that he wants its value in cash: He asks for nothing.
    a sincere wish for safe travel: Consider the weight.
  hint: Combine “heavy” and “water.”
  why: His courtesy hides a curse.
- id: e7
  passage: g11-diary
  type: selection
  ask: “He concealed it with great cunning” is ironic because Pell
  right: has no scheme
  wrong:
    is a clumsy liar: He tells no lie.
    has already confessed: He has nothing to confess.
    is himself being cheated of beams: He gives them freely.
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
  right: mocks an arbitrary rule
  wrong:
    admits a hidden weakness: Her ability is unchanged.
    recalls a court hearing: None occurred.
    praises legal thoroughness: She is not sincere.
  hint: What changed that morning?
  why: The law pretends to find what it invents.
- id: e10
  passage: g11-harlem
  type: selection
  ask: An allowance “to be spontaneous” satirizes
  right: patronage that scripts its artist
  wrong:
    poets who refuse to revise: Lucian is accomplished.
    committees that fear scandal: That is uptown.
    the low price of poems: The sum is not given.
  hint: Can spontaneity be ordered?
  why: His patron pays for her own idea of naturalness.
- id: e11
  passage: g11-steamboat
  type: selection
  ask: Reed’s cough quietly suggests
  right: a lasting cost of his deed
  wrong:
    an attempt to hide laughter: He coughs a good deal.
    a bid for charity: He seeks none.
    embarrassment at praise: He receives none.
  hint: Where did he spend fifty minutes?
  why: The narrator overlooks the harm Reed may have suffered.
- id: e12
  passage: g11-steamboat
  type: selection
  ask: “Carefully brought up” implies that respectability
  right: trains people to ignore wrong
  wrong:
    depends mainly on wealth: His wealth is not mentioned.
    protects the young from error: He errs because of it.
    is impossible on the river: It thrives there.
  hint: What does he call a temptation?
  why: His upbringing treats decency as something to resist.
- id: e13
  passage:
  - g11-steamboat
  - g11-seneca
  type: selection
  ask: Unlike the clerk, the Seneca Falls speaker
  right: intends her ironies
  wrong:
    avoids personal experience: She cites her marriage.
    spares respectable people: She teases gentlemen.
    relies on invented statistics: She uses none.
  hint: Who is in on the joke?
  why: She controls the gap that he fails to see.
- id: e14
  passage:
  - g11-steamboat
  - g11-diary
  type: selection
  ask: How do the narrators’ endings differ?
  right: Only Thaxter’s certainty is shaken.
  wrong:
    Only the clerk makes amends.: He does nothing for Reed.
    Only Thaxter is promoted.: That is the clerk.
    Only the clerk grasps his victim’s meaning.: He misreads Reed.
  hint: Compare the last sentences.
  why: Thaxter admits ignorance; the clerk stays complacent.
