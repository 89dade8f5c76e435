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
    ask: What do the unscratched shields suggest?
    right: The warriors have had no need to fight.
    wrong:
      The warriors care more for display than for duty.: Nothing shows them polishing or parading their gear.
      The warriors have run from earlier battles.: There have been no battles for them to flee.
      The warriors have been richly rewarded by their king.: The shields are not described as gifts.
    hints:
      - Read the sentence after the shields appear.
      - Who deals with every danger?
    why: Beowulf handles every threat himself, so his men have never had to fight.
  - id: a2
    passage: g10-green-sash
    type: selection
    ask: Why does Gawain accept the sash after refusing the ring?
    right: He wants above all to come home alive.
    wrong:
      He thinks so plain a gift can do no harm.: He hides it, so he knows that it matters.
      He cannot bear to be discourteous twice.: He refused the ring “without difficulty.”
      He wants something to give his host.: He keeps it from his host.
    hints:
      - What does the lady say about the sash?
      - Compare the Green Knight’s explanation.
    why: The sash promises survival, and Gawain is “fond of living.”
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
    ask: Which fault do the Chandler and his miller share?
    right: Giving less than buyers pay for
    wrong:
      Making a show of their prayers: Only the Chandler does this.
      Preying chiefly on widows: Only the miller does this.
      Underpaying those who serve them: The miller has no servant in the tale.
    hint: Compare the candles with the flour.
    why: Hollow candles and a thumb on the scale are both short measure.
  - id: e3
    passage: g10-mead-hall
    type: selection
    ask: Why does Beowulf refuse Wiglaf’s request?
    right: He cannot bear to put his men in danger.
    wrong:
      He cannot bear to let his men see him weak.: His fingers are swollen, but he gives another reason.
      He knows that his men would fail him.: He voices no doubt of them.
      He wants his men alive to rule after him.: He has no answer when asked about the future.
    hint: Consider the word “spending.”
    why: He has kept them from harm since the cradle and will not “begin spending them now.”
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
    ask: What does the Cook’s confession add to the story?
    right: It shows that a dishonest man’s words can still do honest work.
    wrong:
      It shows that one confession can shame others into following.: Nobody else confesses.
      It shows that repentance can be another kind of performance.: The Cook really returns the money.
      It shows that the pilgrims are quick to judge a servant.: Nobody condemns the Cook.
    hint: Who is changed by the tale, and who is not?
    why: The tale reforms the Cook even though its teller remains a cheat.
  - id: e6
    passage: g10-mead-hall
    type: selection
    ask: Which detail makes the same point as Wiglaf’s addition to the funeral song?
    right: The roof beam that the king raised
    wrong:
      The buckle that the king struggles with: This shows age, not its effect on others.
      The sword that fails the king: This is a mishap in battle.
      The treasure that the king asks to see: This shows his hope of providing for them.
    hint: Find what Wiglaf says after “And put in.” What does it imply about the people?
    why: No one else can repair the beam. Like the oak, it shows a people left helpless by one man’s strength.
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
    right: He finds it hard to live with a pardon.
    wrong:
      He finds it hard to be laughed at.: The laughter comes later, and it is affectionate.
      He dreads confessing to his king.: He confesses readily at Camelot.
      He resents having been tricked.: He blames only himself.
    hint: Read what he had and had not prepared for.
    why: He was ready to “die perfect” but not to live forgiven.
  - id: e9
    passage: g10-mead-hall
    type: selection
    ask: Why is Beowulf’s dying thanksgiving ironic?
    right: His gift is of no use to those he leaves.
    wrong:
      His gift goes to the men who least deserve it.: All of it is buried.
      His gift was the cause of the dragon’s anger.: This retelling gives no cause for the attack.
      His gift was won by another man’s hand.: The kinsmen kill the dragon together.
    hint: Why is the gold buried?
    why: He thinks gold will provide for the Geats, but it cannot “stand watch.”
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
    ask: How does the narrator’s closing puzzlement affect the theme?
    right: It leaves readers to see a justice that he misses.
    wrong:
      It leaves readers to doubt that virtue is ever rewarded.: The puzzle concerns a cheat’s fall.
      It shows him beginning to doubt a man he admired.: He still calls the man holy.
      It warns readers against judging their fellow sinners.: The story invites us to judge the Chandler.
    hint: Why was it dark when the Chandler fell?
    why: The hollow candles cause the fall, so readers draw the moral that the narrator misses.
  - id: e12
    passage:
      - g10-mead-hall
      - g10-green-sash
    type: selection
    ask: What do Beowulf and Gawain have in common in these retellings?
    right: Each is asked a question that exposes a flaw in his conduct.
    wrong:
      Each breaks a promise in order to protect his name.: Beowulf breaks no promise.
      Each learns to accept help that he once scorned.: Gawain scorns no offer of help.
      Each ends by teaching a younger man what failure taught him.: Beowulf dies without drawing any lesson.
    hint: Reread what is said to each hero, and how he responds.
    why: Wiglaf questions Beowulf’s protectiveness, and the giant finds pride in Gawain’s remorse.
  - id: e13
    text: Three knights sought a well that healed the worthiest comer. Two fought at its rim for the right to drink first. The third, thinking himself unfit, went to fetch water for their wounds, and noticed only later that his own had closed.
    type: selection
    ask: Which theme fits this tale?
    right: Worth may appear in those who do not claim it.
    wrong:
      Patience wins the prizes that force cannot win.: The third knight is not waiting for a prize.
      Rivalry drives people to their greatest deeds.: The rivals achieve only wounds.
      Self-doubt keeps the deserving from their reward.: The doubter is healed.
    hint: Why does the third knight touch the water?
    why: He is healed while serving others and believing himself unfit.
  - id: e14
    passage:
      - g10-green-sash
      - g10-chandler
    type: collapsible_selection
    ask: Which comparison of the two stories is best supported?
    right: Both men hide something under a virtuous surface, but one judges himself too harshly, while the other never judges himself at all.
    wrong:
      Both men hide something under a virtuous surface, but one is exposed by a stranger, while the other comes forward of his own accord.: The Chandler never confesses.
      Both men are shamed before their companions, but one is restored by their laughter, while the other is cast out by their anger.: The pilgrims do not cast the Chandler out.
      Both men receive a mercy that they have not earned, but one learns to pass it on, while the other resents the person who showed it.: No resentment of the Laundress is shown.
    hint: Check both halves of each comparison against the endings.
    why: Gawain judges himself too harshly; the Chandler never judges himself at all.
allow: [retellings]
