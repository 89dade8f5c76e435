id: g10-early-epic-romance
name: Trace theme in Old English epic and romance
strand: reading
chapter: From Beowulf to Shakespeare
order: 6
standards:
  - RL.9-10.2
  - RL.9-10.1
demo:
  - tell: Epic tests a hero’s strength, romance tests his conscience, and a pilgrim’s tale often exposes its teller. In each, a **theme** is a claim that the events build and then complicate.
  - tell: Start with the value that the story appears to praise.
    show: A thane vows never to retreat, and the hall cheers him.
  - tell: Next, find what that value costs.
    show: He holds the bridge until nightfall. Behind him, the village he might have warned is burned.
    reveal:
      What has the ending added?: Keeping the vow served his fame and failed his people.
  - tell: State the theme so that it covers both the praise and the cost.
    show: |-
      Too simple: Courage is admirable.
      Better: **Courage pursued for reputation can betray those it should protect.**
assisted:
  - id: a1
    passage: g10-mead-hall
    type: selection
    ask: What does Wiglaf’s observation about the shields suggest?
    right: The warriors live on their fathers’ fame.
    wrong:
      The warriors have let their weapons decay.: The shields are dented by battle, not rusted by neglect.
      The warriors have been fighting one another.: None of the marks was made in their lifetime.
      The warriors have no identity but the king’s.: The shields are not said to bear the king’s sign.
    hints:
      - Think about how a shield gets dented.
      - Who must have been holding these shields at the time?
    why: The dents are older than the owners, who are proud of battles that an earlier generation fought.
  - id: a2
    passage: g10-green-sash
    type: selection
    ask: What does the Green Knight see as Gawain’s motive for keeping the sash?
    right: A wish to make the contest even
    wrong:
      A simple love of being alive: He rules out fear and does not mention a love of life.
      A fear of flinching in public: He says that Gawain did not act from fear.
      A reluctance to expose the lady: He does not mention the lady.
    hints:
      - Reread the Green Knight’s speech.
      - Which motives does he rule out?
    why: He says that he had magic, and Gawain thought that he “should have some too.”
exercises:
  - id: e1
    passage: g10-mead-hall
    type: ordering
    ask: Order these moments as they develop the theme.
    order:
      - Loud oaths are sworn.
      - A king’s frailty is tactfully ignored.
      - A question about the future goes unanswered.
      - Gold is put into the ground.
      - Training begins.
    hint: Follow Wiglaf from the feast to the last morning.
    why: The oaths, the buckle and the question expose a weakness; after the burial, Wiglaf sets about curing it.
  - id: e2
    passage: g10-chandler
    type: selection
    ask: Which fault does the miller in the Chandler’s tale display?
    right: Collecting the same debt twice
    wrong:
      Giving short measure: That is the Chandler’s own trick with his candles.
      Passing off bad goods as fine: The tale says nothing about the quality of the flour.
      Profiting from a shortage: No shortage occurs in the tale.
    hint: Use the angel’s punishment as a clue.
    why: 'The miller collects the same debt twice: widows who paid at harvest “paid again at Christmas.”'
  - id: e3
    passage: g10-mead-hall
    type: selection
    ask: What does Beowulf’s refusal of Wiglaf’s request reveal?
    right: He wants to feel young once more.
    wrong:
      He cannot bear to risk his men.: He mentions their safety but says, “that is not my reason.”
      He does not want his weakness seen.: He struggles with his buckle but shows no worry about witnesses.
      He blames himself for the danger.: He takes no blame for the dragon.
    hint: Separate the reason that he sets aside from the one that he gives.
    why: He asks for “one more morning of being that boy” who gripped Grendel.
  - id: e4
    passage: g10-green-sash
    type: pairing
    ask: Match each detail with what it represents.
    pairs:
      The star: Virtue that permits no lapse
      The two halted strokes: Bargains honestly kept
      The nick: A small penalty for concealment
      The courtiers’ sashes: Penance mistaken for style
    hint: Find where each detail is explained or copied.
    why: The star is unbroken perfection, the strokes answer the three evenings, and the court turns shame into fashion.
  - id: e5
    passage: g10-chandler
    type: selection
    ask: What does the Cook’s response to the tale add to the story?
    right: People apply a moral to everyone else.
    wrong:
      Repentance may last only a moment.: The Cook is moved, but he never repents at all.
      A bad man’s words can do real good.: The pilgrims only feel “improved,” and nobody mends his ways.
      A sermon can teach the sin it attacks.: The Cook was cheating long before he heard the tale.
    hint: Compare what the Cook has been doing with what he says.
    why: The Cook waters the soup, yet he thinks that a tale about cheating is meant for the Reeve.
  - id: e6
    passage: g10-mead-hall
    type: selection
    ask: Which detail makes the same point as Wiglaf’s addition to the funeral song?
    right: The game board in the hall
    wrong:
      The buckle of the mail coat: The buckle shows only that the king has grown old.
      The sword in the last fight: Its failure is a mishap in battle.
      The treasure in the barrow: The treasure shows his hope of providing for his people.
    hint: Find what Wiglaf says after “And put in.” Then look at how each object is used.
    why: The king plays “both sides” because he has no companion, like the roof that spends the night by itself.
  - id: e7
    passage: g10-chandler
    type: text_drag_and_sort
    ask: Sort the details by the side of the story’s contrast that they support.
    groups:
      Show without substance:
        - Prayers heard a field away
        - A gray cloak
        - Candles sold to churches
      Substance without show:
        - A stump of tallow
        - Delays on the road
        - A bandaged hand
    hint: Ask whether each thing is better or worse than it first seems.
    why: The Chandler’s prayers, cloak and candles deceive; the Laundress’s delays, nursing and tallow do real good.
  - id: e8
    passage: g10-green-sash
    type: selection
    ask: What does “Gawain would have preferred the ax” reveal?
    right: He is ashamed of having wronged a friend.
    wrong:
      He resents having been tricked by a disguise.: He makes no complaint about the disguise and accuses only himself.
      He dreads telling the tale at home.: He freely confesses everything at Camelot.
      He feels that the praise is mockery.: He never doubts that the giant is sincere.
    hint: Read the sentence that follows.
    why: What hurts is that he lied to a host who had fed him and “called him brother.”
  - id: e9
    passage: g10-mead-hall
    type: selection
    ask: Why is Beowulf’s dying thanksgiving ironic?
    right: The gold will only draw enemies.
    wrong:
      The gold sets his people quarreling.: Nobody quarrels over the treasure.
      The hoard turns out to be worthless.: The gold is valuable enough to tempt others.
      His people are too ashamed to use it.: They bury it for a practical reason, not from shame.
    hint: Find why the treasure is buried.
    why: He thinks that he has provided for his people, but the gold “would only attract the Swedes.”
  - id: e10
    passage: g10-green-sash
    parts:
      - type: selection
        ask: Which theme does the whole story develop?
        right: Knowing one’s own weakness can make one gentler.
        wrong:
          Fear of death can undo the strongest principles.: That explains one scene, not the change that follows.
          A society can turn even shame into an ornament.: That fits only the courtiers’ fashion.
          Honest confession can restore a lost reputation.: His reputation is never lost.
      - type: selection
        ask: Which detail best supports that theme?
        right: He moves over on the bench.
        wrong:
          He hides the silk beneath his shirt.: This is the lapse, not what comes of it.
          The courtiers order green sashes.: This shows that they miss the point.
          He displays his scar at Camelot.: At this point he is still only condemning himself.
    hint: Compare “the former Gawain” with “this one.”
    why: Remembering his scar, Gawain listens to a guilty squire whom he would once have dismissed.
  - id: e11
    passage: g10-chandler
    type: selection
    ask: How does the narrator’s closing explanation show that he has missed the story’s moral?
    right: He treats a punishment as a mark of holiness.
    wrong:
      He treats a punishment as mere chance.: He thinks that heaven chose the victim on purpose.
      He credits a rescue to the wrong person.: He says plainly that the Laundress found the Chandler.
      He puts the blame on an innocent person.: He blames nobody for the disaster.
    hint: Compare the last sentence with the real reason that the forest went dark.
    why: The Chandler’s own hollow candles land him in the ditch, yet the narrator sees a sign of heaven’s love.
  - id: e12
    passage:
      - g10-mead-hall
      - g10-green-sash
    type: selection
    ask: Each hero is asked a question that exposes a flaw. How do they respond?
    right: Beowulf makes a joke; Gawain broods in private.
    wrong:
      Beowulf loses his temper; Gawain broods in private.: Beowulf shows no anger at Wiglaf.
      Beowulf makes a joke; Gawain blames someone else.: Gawain accuses nobody but himself.
      Beowulf loses his temper; Gawain blames someone else.: Beowulf shows no anger, and Gawain accuses only himself.
    hint: Find Wiglaf’s question and the giant’s, and read what follows each.
    why: Beowulf laughs about the dragon’s widow, while Gawain considers the question all the way south. Neither answers it.
  - id: e13
    text: Three knights sought a well that healed the worthiest comer. Two fought at its rim for the right to drink first. The third, thinking himself unfit, went to fetch water for their wounds, and noticed only later that his own had closed.
    type: selection
    ask: Which theme fits this tale?
    right: Worth may appear in those who do not claim it.
    wrong:
      Patience wins the prizes that force cannot win.: The third knight is not waiting for a prize.
      Rivalry drives people to their greatest deeds.: The rivals achieve only wounds.
      Self-doubt keeps the deserving from their reward.: The doubter is healed.
    hint: Notice what the third knight thinks of himself, and why he touches the water.
    why: The well heals the worthiest, and it heals the one knight who thought himself unfit and served the others. His worth appears because he does not claim it.
  - id: e14
    passage:
      - g10-green-sash
      - g10-chandler
    type: collapsible_selection
    ask: Which comparison of the two stories is best supported?
    right: Both men are treated generously after a fall, but Gawain dwells on his disgrace, while the Chandler denies that he was ever in trouble.
    wrong:
      Both men are treated generously after a fall, but Gawain dwells on his disgrace, while the Chandler credits his rescue to his own prayers.: He prays in the ditch, but he never says that his prayers saved him.
      Both men are treated generously after a fall, but Gawain dwells on his disgrace, while the Chandler finds a way to profit from his mishap.: He sells his candles before the storm and gains nothing afterward.
      Both men are treated generously after a fall, but Gawain dwells on his disgrace, while the Chandler finds fault with the help he is given.: It is the narrator who remarks on the smell of the tallow.
    hint: Compare what Gawain says at Camelot with what the Chandler says after the ditch.
    why: Gawain displays his scar and vows to wear “a badge of disgrace,” while the Chandler claims that he entered the ditch “for privacy.”
allow: [ retellings ]
