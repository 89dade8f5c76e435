id: g11-dark-romantics
name: Analyze symbol and ambiguity in Dark Romanticism
strand: reading
chapter: An American Literature Emerges
order: 15
standards:
- RL.11-12.1
- RL.11-12.3
demo:
- tell: A symbol gathers meaning from the way characters respond to it.
  show: The judge had the stain painted over yearly, though no guest could see it.
- tell: Dark Romantics often offer a natural and a moral explanation.
  show: Some blamed the damp; others recalled a certain verdict.
- tell: Do not settle what the text leaves open. Ask what is certain.
  show: He kept painting.
  reveal:
    What can we infer?: He feels accused, whether or not the stain exists.
assisted:
- id: a1
  passage: g11-well
  type: selection
  ask: The villagers’ gaze at the steeple suggests that they
  right: are afraid of what they might see
  wrong:
    trust the church more than the legend: They boast of the legend to strangers.
    are watching to see who watches them: They look up, not at one another.
    are giving thanks for their innocence: Their innocence has never been put to the test.
  hints:
  - Where are they not looking?
  - What might they see?
  why: Their perfect record depends on never looking down.
- id: a2
  passage: g11-well
  type: ordering
  ask: Order Gideon’s decline.
  order:
  - He sees no reflection.
  - He tells his first lie.
  - He ends his engagement.
  - He covers the well.
  hints:
  - Begin at dusk.
  - The lid comes late.
  why: Doubt breeds concealment, then isolation.
exercises:
- id: e1
  passage: g11-diary
  type: selection
  ask: The groaning beams most likely represent
  right: guilt over a neighbor’s land
  wrong:
    guilt over setting a fire: Lightning caused both fires.
    dread of a neighbor’s revenge: The groaning begins after he finds the survey, not after any threat.
    grief for a dead father: His father matters here only as the survey’s owner.
  hint: What did he find on May 2?
  why: His wronged neighbor’s gift weighs on him.
- id: e2
  passage: g11-well
  type: selection
  ask: Why does the narrator mention the late hour and the dry summer?
  right: To leave the well’s power in doubt
  wrong:
    To prove that the legend is false: The narrator passes on the explanations without endorsing them.
    To hint that Gideon is being punished: They are offered as natural causes.
    To explain why nobody saw Gideon go: They concern what he saw, not who saw him.
  hint: Notice how the narrator introduces and leaves these details.
  why: Natural explanations are offered “as I received them,” so the marvel is neither confirmed nor denied.
- id: e3
  passage: g11-well
  type: text_drag_and_sort
  ask: Sort the claims.
  groups:
    Established:
    - Gideon lies to the deacon.
    - Gideon pays for a lid.
    Left open:
    - The well has moral power.
    - Gideon dies in despair.
  hint: Which have rival explanations?
  why: His acts are reported; the well and his cry stay ambiguous.
- id: e4
  passage: g11-well
  type: selection
  ask: What is ironic about Gideon’s lie to the deacon?
  right: Looking for a hidden wrong has given him one.
  wrong:
    Shielding the village has turned it against him.: It is he who turns against the village.
    The deacon has told the same lie to him.: The deacon only asks a question.
    His words happen to be entirely true.: He had not been “nowhere.”
  hint: What had he concealed before he looked in the well?
  why: It is “the first falsehood of his life,” so the test produces the guilt that it claims to detect.
- id: e5
  passage: g11-well
  type: selection
  ask: Patience differs from Gideon in drawing from the well
  right: a reason to be kind
  wrong:
    a reason to confess: She confesses no wrong.
    a doubt about the legend: She never says whether it is true.
    an assurance of innocence: She does not say that she saw her face.
  hint: What has she tried since?
  why: Shared frailty makes her gentler.
- id: e6
  passage: g11-diary
  type: selection
  ask: The two fires reveal that Thaxter
  right: reads signs in his own favor
  wrong:
    fears that his own wishes have power: He credits Heaven with the first fire and feels no blame.
    judges himself more harshly than others: He only claims to; he calls his own fire a favor.
    loses faith as soon as he suffers: He takes his loss as proof that he is beloved.
  hint: Compare his explanations.
  why: The same event is Pell’s punishment and his own honor.
- id: e7
  passage: g11-diary
  type: pairing
  ask: Match each detail to what it reveals.
  pairs:
    Enjoying his humility: Pride
    Looking elsewhere for the survey: Willful ignorance
    Watching Pell for a design: Suspicion
    Handing over the survey: Repentance
  hint: Ask what each act betrays.
  why: His acts expose faults before he finally makes amends.
- id: e8
  passage: g11-well
  type: selection
  ask: The account of Gideon’s last forty years suggests that his virtue is
  right: real but barren
  wrong:
    admired but false: The narrator calls him blameless, and no admirers come.
    harsh but useful: He is not shown doing anyone good.
    late but sincere: He had never been tempted, even when young.
  hint: Weigh the two adjectives that describe those years.
  why: His purity costs him all fellowship.
- id: e9
  passage: g11-diary
  type: selection
  ask: Pell’s reason for never producing his copy shows
  right: faith that Thaxter would come forward
  wrong:
    a belief that land is not worth a quarrel: He has kept up the dispute for six years.
    a wish to keep a hold over Thaxter: He never uses the copy, and he refuses payment.
    a scruple against going to law: He gives a reason about Thaxter, not about courts.
  hint: What did he expect?
  why: He waited for Thaxter to come forward.
- id: e10
  passage: g11-prairie
  type: selection
  ask: The notch in the table gains power as a symbol because Signe
  right: can no longer be sure what it marked
  wrong:
    can no longer find it among the others: She is not looking for it.
    has learned that it recorded a debt: She learns that he could read, not what he meant.
    has kept its true cause from her father: He cut it himself, and he understood the letter.
  hint: What does Signe finally ask?
  why: Once she knows that he understood the letter, the notch could mean several things.
- id: e11
  passage: g11-diary
  type: selection
  ask: The diary’s last sentence shows that Thaxter has become
  right: less sure that he can read Heaven’s meaning
  wrong:
    less sure that Heaven has any meaning: He doubts his own knowledge, not his faith.
    more afraid that Heaven will punish him again: He reads no threat into the rain.
    more certain that Heaven has forgiven him: He claims no certainty.
  hint: Compare it with the end of the first entry.
  why: The man who found Heaven’s hand “plain” now admits that he does not know.
- id: e12
  passage: g11-well
  type: selection
  ask: The narrator thinks that a face would be “the most dreadful thing” because it would mean that Gideon
  right: had shut people out for nothing
  wrong:
    had been guilty all along: By the legend, guilt shows as no reflection.
    had been lied to by Patience: She never said whether she saw a face.
    had grown old without noticing: The dread concerns the legend, not his age.
  hint: What does the legend say about those who see a reflection?
  why: A face would undo the evidence on which he built forty lonely years.
- id: e13
  passage:
  - g11-well
  - g11-diary
  type: selection
  ask: Gideon and Thaxter make the same mistake when each
  right: takes a neighbor’s kindness for a cover
  wrong:
    takes his own misfortune for a blessing: Only Thaxter does so, with his barn.
    takes a woman’s answer for an evasion: Only Gideon does so, with Patience.
    takes himself for a secret criminal: Only Gideon does; Thaxter thinks well of himself.
  hint: Compare the widow with Pell.
  why: Gideon sees hush money in the widow’s charities, and Thaxter watches Pell for a hidden design.
- id: e14
  passage: g11-well
  parts:
  - type: selection
    ask: The tale chiefly warns against
    right: letting suspicion destroy sympathy
    wrong:
      confiding in those we love: His confession is not the harm.
      abandoning old village customs: Custom is not defended.
      leaving crimes unpunished: No crime is found.
  - type: selection
    ask: Which detail best supports this?
    right: He hears disguise in children’s laughter.
    wrong:
      He goes to the well at dusk.: That precedes his suspicion.
      The sexton hears horror.: That is another’s guess.
      The villagers boast to strangers of their well.: That shows pride.
  hint: What ruins his life?
  why: He comes to see guilt even in innocence.
