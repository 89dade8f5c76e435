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
    ask: The villagers’ behavior at the well suggests that they are most afraid of
    right: learning their own guilt
    wrong:
      learning a loved one’s guilt: The old matter is each person’s own.
      being exposed to their neighbors: They look away even when nobody is watching.
      finding the legend false: They act as though the legend were true.
    hints:
      - Reread the end of the first paragraph.
      - Notice who is present when they look away.
    why: Even when alone they look away, each preferring to think some old matter innocent.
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
    ask: Thaxter’s guilt makes the groaning beams seem to him like
    right: witnesses at a trial
    wrong:
      creditors at a door: The beams do not seem to demand payment.
      mourners at a burial: Nothing in the entry suggests a funeral.
      laborers under a load: He imagines the beams talking, not toiling.
    hint: Look at how the beams seem to speak.
    why: Each beam speaks as though sworn before the magistrate.
  - id: e2
    passage: g11-well
    type: selection
    ask: The narrator’s comment on the late hour and the dry summer suggests that these explanations
    right: come from people with a motive
    wrong:
      comfort him without convincing him: He takes no comfort from either account.
      can no longer be tested: He does not complain that the evidence is lost.
      matter less than Gideon’s belief: His comment does not concern what Gideon believed.
    hint: Consider where the narrator heard each account.
    why: His sources are Gideon’s heirs and an innkeeper who profits by the village’s good name.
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
    ask: Unlike Gideon, Patience drew from the well a reason to
    right: be gentle with others
    wrong:
      forgive her own faults: She speaks of no fault of her own.
      lean on other people: She does not speak of seeking help.
      leave some questions alone: She does not advise him to stop asking.
    hint: Reread her second answer.
    why: Seeing that anybody might fall, she has tried to be gentler with people.
  - id: e6
    passage: g11-diary
    type: selection
    ask: Thaxter’s response to his wife’s question suggests that he protects his beliefs by
    right: declaring the matter a mystery
    wrong:
      citing learned authorities: He names no book or minister in his answer.
      finding fault with the doubter: He does not criticize his wife.
      retreating into busy work: He answers her and goes to bed, not to work.
    hint: Reread the end of the April 11 entry.
    why: Heaven wrote a “plain hand” before, but under questioning its ways become “sealed.”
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
    ask: The account of Gideon’s last forty years suggests that he covered the well in order to
    right: spare the young his ordeal
    wrong:
      stop himself from looking: He can lift it whenever he pleases.
      rebuke the village’s boasting: He makes no protest against the village’s pride.
      keep its verdict on him secret: The well shows only the person who looks, and any adult could raise the lid.
    hint: Ask who can and cannot lift the lid.
    why: He makes the lid too heavy for any schoolchild.
  - id: e9
    passage: g11-diary
    type: selection
    ask: Pell’s reason for never producing his copy shows his
    right: faith in Thaxter’s conscience
    wrong:
      loyalty to Thaxter’s father: The only father whom Pell mentions is his own.
      concern for Thaxter’s children: No children enter the conversation.
      distaste for Thaxter’s lawsuits: Pell makes no complaint about going to law.
    hint: Ask what Pell expected to happen.
    why: Pell thought Thaxter “too honest” to leave the survey lost forever.
  - id: e10
    passage: g11-prairie
    type: selection
    ask: By the end, Signe suspects that the notch in the table marked her father’s
    right: pride in her kindness
    wrong:
      sorrow at her lost childhood: She links the notches with glad events.
      promise to keep her secret: She imagines no vow.
      debt for her comfort: She does not think of the notches as a record of what he owed.
    hint: Reread her questions about why he cut it.
    why: He cut notches for what made him stand taller, perhaps including a child who tried to spare him.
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
