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
    right: finding the legend false
    wrong:
      learning a loved one’s guilt: Each villager is thinking about his own reflection, not about anyone else’s.
      being exposed to their neighbors: They look away even when nobody is watching.
      learning their own guilt: Each already knows “perfectly well” what he has concealed.
    hints:
      - Reread the end of the first paragraph.
      - By the legend, a guilty person has no reflection. What would it prove if he saw one anyway?
    why: Each villager knows that he is guilty and dreads being “reflected in spite of it.” That would show that the well, the proof of the village’s virtue, has no power.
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
      - Begin with what happens at dusk, on his first visit to the well.
      - Follow him from the deacon to Patience to his last forty years.
    why: Gideon sees no reflection and lies to the deacon the next morning. His suspicion then ends his engagement, and he covers the well in the lonely years that follow.
exercises:
  - id: e1
    passage: g11-diary
    type: selection
    ask: Thaxter’s guilt makes the groaning beams seem to him like
    right: mourners at a burial
    wrong:
      creditors at a door: The beams are a gift that he has not repaid, but they do not seem to demand anything.
      witnesses at a trial: The beams give no evidence, and he pictures no court.
      laborers under a load: Their groaning sounds to him like feeling, not like effort.
    hint: In the May 9 entry, ask where Thaxter imagines himself to be lying.
    why: The beams stand over him and “lament,” as though he lay in his “box,” or coffin. His guilt makes him feel that the honest man he once was has died.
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
    why: The narrator had one account from Gideon’s heirs and the other from an innkeeper who profits by the village’s good name. Both sources have a motive to explain the blank water away.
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
    hint: For each claim, ask whether the narrator states it as fact or offers rival accounts.
    why: The narrator states as fact that Gideon lies and pays for the lid. The well’s power and the meaning of his last cry each get rival explanations, so they are left open.
  - id: e4
    passage: g11-well
    type: selection
    ask: The story suggests that Gideon lies to the deacon in order to
    right: protect the deacon’s faith in others
    wrong:
      keep his own good name in the village: His reputation is not what he thinks of as he answers.
      learn whether the deacon is lying too: He begins to study his neighbors afterward, but he sets no trap here.
      stop himself from believing what he saw: He already believes it and has been searching his memory for the crime.
    hint: Look at what Gideon remembers just before he answers, and at the comparison used.
    why: The old man has leaned on the village’s goodness “as upon a staff,” and Gideon will not knock it away. Ironically, this kindness gives him his first wrong to conceal.
  - id: e5
    passage: g11-well
    type: selection
    ask: Unlike Gideon, Patience drew from the well a reason to
    right: leave some questions alone
    wrong:
      forgive her own faults: She speaks of no fault of her own.
      lean on other people: She does not speak of seeking anyone’s help.
      be gentle with others: She may be gentle, but her answer does not concern how to treat people.
    hint: Reread her second answer, and ask what the bottom of the well stands for.
    why: Patience can drink the water “without knowing what lies at the bottom.” She accepts a mystery that Gideon cannot stop probing.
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
    why: Heaven wrote a “plain hand” when Pell’s barn burned, but its ways become “sealed” once his wife asks a hard question. He escapes by declaring the matter a mystery.
  - id: e7
    passage: g11-diary
    type: pairing
    ask: Match each detail to what it reveals.
    pairs:
      Enjoying his humility: Pride
      Looking elsewhere for the survey: Willful ignorance
      Watching Pell for a design: Suspicion
      Handing over the survey: Repentance
    hint: Find each act in the diary, and judge it for yourself instead of trusting Thaxter’s account.
    why: Enjoying his humility is pride, avoiding the survey is willful ignorance, and watching a generous neighbor is suspicion. Handing over the survey is repentance, since it gives up his claim.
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
    why: The lid is “too heavy for any schoolchild,” though Gideon can lift it. That suggests that he means to spare the young the ordeal that ruined him.
  - id: e9
    passage: g11-diary
    type: selection
    ask: Pell’s reason for never producing his copy shows his
    right: faith in Thaxter’s conscience
    wrong:
      loyalty to Thaxter’s father: The only father whom Pell mentions is his own.
      concern for Thaxter’s children: No children enter the conversation.
      distaste for Thaxter’s lawsuits: Pell makes no complaint about going to law.
    hint: Reread Pell’s answer in the May 20 entry, and ask what he expected to happen.
    why: Pell thought Thaxter “too honest” to leave the survey lost forever, so he was trusting Thaxter’s conscience.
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
    why: Her father cut notches for “whatever made him stand taller.” Signe suspects that this one marked his pride in a child who had tried to spare him.
  - id: e11
    passage: g11-diary
    type: selection
    ask: The last mention of the beams suggests that, after the visit to Pell, Thaxter’s conscience
    right: troubles him more than it did before
    wrong:
      has at last been set at rest: He still hears the beams, although he has handed over the survey.
      is quieter but will never be silent: Compare where he heard the sound on May 9 with where he hears it now.
      has become a companion that he values: He takes no comfort in the sound and wishes that he had been struck instead.
    hint: The beams stand for his guilt. Compare May 9 with May 20.
    why: The sound that kept to the barn now follows him to bed. Pell’s trust is harder to bear than a blow would have been.
  - id: e12
    passage: g11-well
    type: selection
    ask: The narrator thinks that a face would be “the most dreadful thing” because it would mean that Gideon
    right: had misread the water the first time
    wrong:
      had become the sinner he was hunting: By the legend, guilt shows as no reflection at all.
      had been forgiven but never forgave: The legend says nothing about pardon, only about concealment.
      had grown old without ever noticing: The dread concerns the test that he once made, not the look of his face.
    hint: Compare the light at his first look with the light at his last.
    why: A face at noon would suggest that only the dusk had hidden it before. He would have spent forty lonely years on a mistake.
  - id: e13
    passage:
      - g11-well
      - g11-diary
    type: selection
    ask: Gideon and Thaxter each mistake a neighbor’s kindness for a way of
    right: prying into secrets
    wrong:
      buying silence: Neither man thinks that the giver is paying to keep something quiet.
      winning public praise: It is Thaxter himself who wants an audience, and neither giver is accused of that.
      shaming the receiver: Thaxter is later pained by Pell’s goodness, but neither man suspects an intended insult.
    hint: Compare what Gideon thinks of the widow with what Thaxter thinks of Pell on April 13.
    why: Gideon thinks that the widow wants to look into cupboards, and Thaxter thinks that Pell has come to learn about his papers. Each, preoccupied with hidden guilt, takes a giver for a spy.
  - id: e14
    passage: g11-well
    parts:
      - type: selection
        ask: The tale chiefly warns against
        right: looking for guilt everywhere
        wrong:
          hiding one’s guilt from loved ones: Gideon confides everything to Patience, and it does not save him.
          telling even the kindest of lies: His one lie is an irony, but it is not what ruins his life.
          preferring a legend to the truth: The villagers do so and live contentedly enough.
      - type: selection
        ask: Which detail best supports this?
        right: What he makes of his pupils’ laughter
        wrong:
          What he tells the deacon: That shows a moment of kindness, before his habit has formed.
          What the sexton makes of his cry: That is another person’s guess, and the sexton’s wife disputes it.
          What the villagers tell strangers: That shows their pride, not the cause of his ruin.
    hint: Ask what changes in Gideon after his first look, and what it costs him.
    why: He hears “disguise” even in children’s laughter, and his suspicion leaves him “unvisited” for forty years.
