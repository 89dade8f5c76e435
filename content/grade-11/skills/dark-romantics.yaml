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
  right: fear to test themselves
  wrong:
    pray for a wetter season: Drought is a separate detail.
    have forgotten the legend: They boast of it.
    distrust their deacon: Nothing suggests that.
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
  right: a burdened conscience
  wrong:
    Pell’s hidden malice: Pell has no design.
    a coming third storm: No storm follows from them.
    his wife’s resentment: She hears nothing.
  hint: What did he find on May 2?
  why: His wronged neighbor’s gift weighs on him.
- id: e2
  passage: g11-well
  type: selection
  ask: Why mention the late hour and dry summer?
  right: To leave the marvel in doubt
  wrong:
    To disprove the village legend: The narrator endorses neither.
    To show that Gideon planned badly: His planning is not judged.
    To foreshadow a failed harvest: None follows.
  hint: How does the narrator offer them?
  why: Natural causes remain possible but unconfirmed.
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
  ask: What is ironic about Gideon’s lie?
  right: The test produces the guilt it claims to detect.
  wrong:
    The deacon has already seen him leaning over the well.: We are not told so.
    It is the same lie Patience tells.: She admits looking.
    It restores his good name.: His name was never lost.
  hint: Had he concealed anything before?
  why: Only after looking does he have something to hide.
- id: e5
  passage: g11-well
  type: selection
  ask: Patience differs from Gideon in drawing from the well
  right: compassion
  wrong:
    certainty: She claims none about guilt.
    suspicion: That is his response.
    indifference: It changed her conduct.
  hint: What has she tried since?
  why: Shared frailty makes her gentler.
- id: e6
  passage: g11-diary
  type: selection
  ask: The two fires reveal that Thaxter
  right: reads signs in his own favor
  wrong:
    doubts Heaven from the start: He begins confident.
    suspects Pell of arson: Lightning causes both.
    fears his wife’s learning: She only asks a question.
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
  ask: “Blameless and unvisited” suggests that his virtue is
  right: barren
  wrong:
    pretended: He does no known wrong.
    envied: No one admires it.
    rewarded: Solitude is no prize here.
  hint: Weigh the second adjective.
  why: His purity costs him all fellowship.
- id: e9
  passage: g11-diary
  type: selection
  ask: Pell’s reason for never producing his copy shows
  right: trust in Thaxter’s conscience
  wrong:
    doubt about the faded ink: Only Thaxter pleads the ink.
    fear of the magistrate: He shows no fear.
    a wish to shame Thaxter publicly: He keeps it private.
  hint: What did he expect?
  why: He waited for Thaxter to come forward.
- id: e10
  passage: g11-prairie
  type: selection
  ask: Like the well, the notch gains power because it
  right: admits more than one meaning
  wrong:
    is believed to be cursed: No curse appears.
    is hidden from the family: He cuts it openly.
    records a public disgrace: The moment is private.
  hint: What does Signe finally ask?
  why: She can no longer be sure what it marked.
- id: e11
  passage: g11-diary
  type: selection
  ask: The last sentence marks a change toward
  right: humility
  wrong:
    despair: He is uncertain, not hopeless.
    unbelief: He denies no doctrine.
    resentment: He blames no one.
  hint: Compare the first entry.
  why: The man who read Heaven easily now admits ignorance.
- id: e12
  passage: g11-well
  type: selection
  ask: Why might a face be “the most dreadful thing”?
  right: His long estrangement would have been needless.
  wrong:
    His crime would finally be exposed.: A reflection signals innocence.
    His neighbors would be proved guilty.: It would say nothing against them.
    His age would come as a shock.: Vanity is not his flaw.
  hint: What does a reflection mean here?
  why: He would have wasted forty years on a mistake.
- id: e13
  passage:
  - g11-well
  - g11-diary
  type: selection
  ask: Gideon and Thaxter both misread
  right: generosity as something sinister
  wrong:
    bad weather as a divine favor: Only Thaxter does.
    a woman’s silence as guilt: Both women speak.
    old documents as forgeries: Neither does.
  hint: Recall the widow and the beams.
  why: One sees hush money, the other a design.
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
