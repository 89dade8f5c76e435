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
    right: The warriors have never been tested.
    wrong:
      The warriors take pride in their gear.: No one is shown caring for the shields.
      The king has lately rearmed his men.: Nothing says the shields are new.
      The smiths of the Geats are unrivaled.: The shields have taken no blows to withstand.
    hints:
      - Read the sentence after the shields appear.
      - Who deals with every danger?
    why: Beowulf handles every threat himself, so his men have never had to fight.
  - id: a2
    passage: g10-green-sash
    type: selection
    ask: Why does Gawain accept the sash after refusing the ring?
    right: His fear of dying is stronger than any greed.
    wrong:
      He has fallen in love with the lady of the castle.: The story shows no such attachment.
      He thinks a plain gift is too small to count.: His nervous talk shows he knows it counts.
      He means to present it to his host.: He hides it under his shirt.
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
      Refusing to pay their servants: The miller has no servant in the tale.
      Lending money to poor widows: Neither man lends anything.
      Praying in order to be admired: The miller is never shown praying.
    hint: Compare the candles with the flour.
    why: Hollow candles and a thumb on the scale are both short measure.
  - id: e3
    passage: g10-mead-hall
    type: selection
    ask: Why does Beowulf refuse Wiglaf’s request?
    right: He is unwilling to risk men he has always shielded.
    wrong:
      He suspects that the men are plotting to desert him.: He voices no doubt of their loyalty.
      He has sworn an oath to fight the dragon unaided.: The only oaths are sworn by the warriors.
      He wants them left behind to guard the hall.: He mentions no other duty for them.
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
    right: It shows that a hypocrite’s tale can still do good.
    wrong:
      It shows that the pilgrims have seen through the teller.: They go on to rely on his candles.
      It shames the teller into admitting his own fraud.: The teller responds by taking an extra penny.
      It reveals who has been stealing the bread.: The Cook confesses to something else.
    hint: Who is changed by the tale, and who is not?
    why: The tale reforms the Cook even though its teller remains a cheat.
  - id: e6
    passage: g10-mead-hall
    type: selection
    ask: Which detail makes the same point as “nothing grows tall beneath an oak”?
    right: No one else can repair the roof beam.
    wrong:
      The sword fails at the dragon’s barrow.: A weapon’s failure says nothing about followers.
      The singer repeats the song of Grendel.: The song recalls strength without showing its cost.
      The king struggles to fasten his mail.: This shows age, not its effect on others.
    hint: The saying is about what great protection does to the protected.
    why: The beam, like the oak, shows a people left helpless by one man’s strength.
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
    right: He finds mercy harder to bear than death.
    wrong:
      He suspects that the pardon is another trick.: He never doubts the knight’s sincerity.
      He dreads the punishment waiting at Camelot.: He volunteers his story and chooses his own penalty.
      He feels cheated of a fair fight.: He came to receive a blow, not to fight.
    hint: Read what he had and had not prepared for.
    why: He was ready to “die perfect” but not to live forgiven.
  - id: e9
    passage: g10-mead-hall
    type: selection
    ask: Why is Beowulf’s dying thanksgiving ironic?
    right: His gift cannot supply the protection his people need.
    wrong:
      His companions have already carried off the treasure.: The ten are hiding in the forest.
      The hoard turns out to be rusted and nearly worthless.: It is valuable enough to attract enemies.
      The dragon is still alive as he speaks.: The kinsmen have killed it.
    hint: Why is the gold buried?
    why: He thinks gold will provide for the Geats, but it cannot “stand watch.”
  - id: e10
    passage: g10-green-sash
    parts:
      - type: selection
        ask: Which theme does the whole story develop?
        right: Accepting one’s own failure can teach mercy.
        wrong:
          Public confession restores a ruined reputation.: His reputation is never ruined.
          A small lie leads steadily to greater ones.: He tells no further lies.
          Courtly manners conceal a lack of real courage.: He does face the ax.
      - type: selection
        ask: Which detail best supports that theme?
        right: He makes room on the bench.
        wrong:
          He talks more than usual at dinner.: This shows guilt before he has learned anything.
          He rides north through the sleet.: This comes before his failure.
          He turns down a ruby ring.: This is a test he passes.
    hint: Compare “the former Gawain” with “this one.”
    why: Remembering his scar, Gawain listens to a guilty squire whom he would once have dismissed.
  - id: e11
    passage: g10-chandler
    type: selection
    ask: How does the narrator’s closing puzzlement affect the theme?
    right: It leaves readers to see justice where he sees bad luck.
    wrong:
      It suggests that suffering falls on good and bad people alike.: The sufferer has caused his own accident.
      It shows that he has come to value the Laundress.: His thoughts remain with the “holy” man.
      It hints that scholars would defend the Chandler.: The scholars are only his excuse for not judging.
    hint: Why was it dark when the Chandler fell?
    why: The hollow candles cause the fall, so readers draw the moral that the narrator misses.
  - id: e12
    passage:
      - g10-mead-hall
      - g10-green-sash
    type: selection
    ask: What do Beowulf and Gawain have in common in these retellings?
    right: Each is asked a question that exposes a flaw within his virtue.
    wrong:
      Each conceals a bodily weakness in order to keep his high rank.: Gawain conceals a gift, and rank is not at stake.
      Each changes his conduct after a younger man’s warning.: Beowulf does not change his plan.
      Each is deserted by those who had praised him.: Gawain’s court embraces him.
    hint: Look at what Wiglaf and the giant say to the heroes.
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
    right: Both men hide something under a virtuous surface, but one is overwhelmed by a single lapse, while the other weeps at a moral without applying it.
    wrong:
      ? Both men hide something under a virtuous surface, but one is exposed by a friend’s betrayal, while the other comes forward to confess of his own accord.
      : The Cook confesses; the Chandler does not.
      ? Both men cheat for the sake of profit, but one is pardoned by the person he has cheated, while the other is driven out by his fellow travelers.
      : Gawain does not act for profit.
      ? Both men are humbled by a woman’s example, but one resents the lesson for the rest of his life, while the other repays her with gratitude.
      : Neither reaction occurs.
    hint: Compare how well each man knows himself.
    why: Gawain judges himself too harshly; the Chandler never judges himself at all.
allow: [retellings]
