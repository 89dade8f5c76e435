id: g10-soliloquy
name: Analyze motive in Shakespearean drama
strand: reading
chapter: From Beowulf to Shakespeare
order: 7
standards:
  - RL.9-10.3
demo:
  - tell: In a **soliloquy**, a character thinks aloud alone; in an **aside**, others on stage do not hear. Both let us compare a stated reason with a real one.
  - tell: First, note the respectable reason.
    show: |-
      I keep my brother from the court for love;
      The city air is poison to his chest.
  - tell: Then watch for a turn, such as *yet*, *besides* or a question.
    show: Besides, the queen laughs longer at his jokes.
    reveal:
      What slips out?: He is jealous of his brother’s favor.
  - tell: Finally, test the motive against action. If he keeps his brother away even after the court moves to the country, **jealousy** explains more than love does.
assisted:
  - id: a1
    passage: g10-banquo
    type: selection
    ask: What is Banquo’s deepest reason for holding back the letter?
    right: He fears that he will be accused as well.
    wrong:
      He hopes that his own family will gain.: The witches promised him heirs, but he never counts on that promise here.
      He enjoys having a king in his power.: The letter could topple Macbeth, but it gives Banquo no pleasure.
      He dreads plunging the country into war.: He never weighs what would happen to the country.
    hints:
      - Find where he orders himself to say “the other thing.”
      - Who is the “second length of rope” for?
    why: He expects the prince to suspect him too, and to hang him beside Macbeth.
  - id: a2
    passage: g10-regents-seal
    type: selection
    ask: What does Isaude admit that she fears?
    right: Having time at last to grieve
    wrong:
      Finding that no one needs her: She values her work for what it keeps away, not for being needed.
      Being forgotten by the people: She says nothing about being remembered.
      Being outshone by her nephew: She never compares his future fame with hers.
    hints:
      - Find “The truth is smaller stuff.”
      - Why is she thankful to have been busy?
    why: Since burying her child she has been, “thank God, too busy” to weep.
exercises:
  - id: e1
    passage: g10-regents-seal
    type: selection
    ask: What really motivates Corvin?
    right: Resentment over a public humiliation
    wrong:
      Fear that his spending will be checked: He mentions no money or accounts.
      Hope of a royal marriage for his child: He mentions no child or marriage.
      Jealousy of a rival who may replace him: He names no rival.
    hint: Read what follows “Although.”
    why: 'Corvin resents a public humiliation: the prince imitated his limp, and he “can hear the ladies laughing yet.”'
  - id: e2
    passage: g10-banquo
    type: ordering
    ask: Order the stages of Banquo’s thought.
    order:
      - He recognizes the letter’s power.
      - He offers an honorable excuse.
      - He confesses self-interest.
      - He sees a threat to his son.
      - He postpones the decision.
    hint: Divide the scene at Fleance’s entrance.
    why: He moves from an excuse to confession, is alarmed for Fleance, and still delays.
  - id: e3
    passage: g10-banquo
    type: selection
    ask: What does Banquo’s image for himself, just before Fleance enters, suggest about his part in events?
    right: He is bound to share another man’s ruin.
    wrong:
      He is waiting for a rival to destroy himself.: A climber has nothing to gain if his partner slips.
      He shields a criminal from being seen.: Neither climber hides the other.
      He has been stained by standing too near.: Nothing in the image marks or soils him.
    hint: Picture the two figures, and work out “what comes after.”
    why: Climbers “knotted at the waist” fall together, so Macbeth’s fall would be Banquo’s too.
  - id: e4
    passage: g10-banquo
    type: selection
    ask: How does Fleance’s question about his lesson bear on Banquo?
    right: It implies that a gift can be a means of control.
    wrong:
      It implies that silence is a share in guilt.: The hawk in the rule is keeping no secret.
      It implies that a late warning is worthless.: Nobody in the rule gives a warning.
      It implies that sons pay for fathers’ faults.: The hawk herself bears the cost, not her young.
    hint: Notice what Banquo does as he answers.
    why: The hawk takes the leash with the meat, and Banquo hurries to cover the chain that Macbeth sent him.
  - id: e5
    passage: g10-regents-seal
    type: pairing
    ask: Match each character with a way of influencing events.
    pairs:
      Corvin: Passes off self-interest as patriotism
      The Fool: Criticizes through a parable
      Edric: Submits to another’s judgment
      Isaude: Cross-examines her own excuses
    hint: Review each character’s longest speech.
    why: Corvin invokes England, the Fool tells of a nurse, Edric offers to wait, and Isaude refutes herself.
  - id: e6
    passage: g10-banquo
    type: selection
    ask: What does Banquo’s aside reveal about why he hides his alarm from Fleance?
    right: He wants the boy to stay a child a little longer.
    wrong:
      He dreads being asked how long he has known.: The aside imagines no question from Fleance.
      He thinks that the boy’s face would betray them.: He considers what the boy believes, not how he would look.
      He suspects that someone is listening nearby.: He has said that “none is by to hear.”
    hint: Read the last two lines of the aside.
    why: Fleance still thinks that “the world is made of friends,” and Banquo grants him one more night of it.
  - id: e7
    passage: g10-regents-seal
    type: selection
    ask: What is the point of the Fool’s story?
    right: Holding on too long turns love into hate.
    wrong:
      The young forget those who raised them.: The man has not forgotten his nurse, for he asks about her daily.
      What is borrowed comes to feel like one’s own.: The nurse never claims to own the child.
      The perfect moment never arrives.: The nurse is not waiting for any particular moment.
    hint: Compare the child at four with the man at forty.
    why: The child once adored his nurse, but now he hopes that her cough is serious.
  - id: e8
    passage: g10-regents-seal
    type: markdown_clickable_text
    ask: Choose the line in which Isaude recognizes that her objections are pretexts.
    pick: |-
      {I found this kingdom like a beaten dog}
      {A boy will whistle, and it must be his}
      {He is too rash}
      {*O, I can find a fault for every year / I wish to keep}
    wrong:
      I found: Here she recalls what she achieved; she has not yet made any objection.
      A boy: This voices her resentment without examining it.
      He is: This is one of the objections itself, not her judgment of them.
    hint: A pretext is a false reason. Look for the line in which she judges her own reasoning.
    why: She admits that the wish to rule comes first and the faults are found to suit it.
  - id: e9
    passage: g10-regents-seal
    parts:
      - type: selection
        ask: What finally moves Isaude to yield?
        right: Edric’s willingness to accept her verdict
        wrong:
          Edric’s proof that he can be firm with enemies: He has not even called the guard.
          Her shame at seeing herself in the Fool’s tale: She answers the tale with a threat.
          Her discovery that Corvin has been using her: Corvin’s motive was plain from the start.
      - type: selection
        ask: Which words best support your answer?
        right: “Had he brought soldiers, I had held the gate.”
        wrong:
          “Begin by begging Corvin’s pardon, then.”: This follows her decision without explaining it.
          “Leave me the paper. I will think on it.”: Here she is still tempted.
          “Until dawn, madam. After that you must ask permission.”: She has not yielded at this point.
    hint: Characters tell the truth in asides. Find Isaude’s, and see what has just happened.
    why: Edric offers to accept her verdict, and that disarms her. “Had he brought soldiers, I had held the gate” admits that she could resist force but not trust.
  - id: e10
    passage: g10-regents-seal
    type: selection
    ask: What happens to Isaude’s charge that Edric is “too trusting”?
    right: She realizes that she taught him to be so.
    wrong:
      She recalls that the same was said of her.: She mentions nobody’s opinion of her own youth.
      She admits that his trust has won over an enemy.: No enemy has been won over, least of all Corvin.
      She sees that his faith in Corvin confirms it.: Edric has no faith in Corvin, whose plan he knows.
    hint: Answer the question that she asks in the next line.
    why: He learned trust “at her knee,” so she cannot fairly hold it against him.
  - id: e11
    text: |-
      I have forgiven him. I told him so
      On Monday, and again before the court,
      And shall each day, until he cannot lift
      His eyes to mine for weight of being pardoned.
    type: selection
    ask: What does the speaker reveal without meaning to?
    right: Her forgiveness is a form of revenge.
    wrong:
      Her forgiveness is forced on her by the court.: She chooses the audience herself.
      She fears that he did not hear her.: She repeats it for its effect on him.
      She blames herself for their quarrel.: All the weight is placed on him.
    hint: What result does she look forward to?
    why: She will repeat her pardon until he cannot lift his eyes, so her forgiveness is really a way of taking revenge.
  - id: e12
    passage: g10-banquo
    type: selection
    ask: What does the final stage direction suggest about Banquo?
    right: He is leaving the choice to luck.
    wrong:
      He is ashamed to face himself.: He avoids looking at the letter, but he has already faced his own motives.
      He now expects to be attacked.: He takes no step to defend himself.
      He is still drawn to the crown.: Nothing in the action points to the crown.
    hint: Ask what will now decide where the letter goes.
    why: He lets the wind decide whether the letter reaches the couriers or the moat.
  - id: e13
    text: |-
      I’ll sign his death. The law demands no less.
      Bring me a pen. This pen is badly cut.
      Bring me another. Now the light is poor.
      He taught me how to hold one. Take it hence.
    type: selection
    ask: What shift occurs in this speech?
    right: Petty complaints give way to the cause of her reluctance.
    wrong:
      Private affection gives way to a stern sense of public duty.: The speech ends with the pen sent away.
      Doubts about his guilt give way to certainty.: His guilt is never discussed.
      Anger at a servant gives way to an apology.: She makes no apology.
    hint: Is anything really wrong with the pens?
    why: 'She blames the pen and the light until the real cause slips out: the man she must condemn taught her to write.'
  - id: e14
    passage:
      - g10-banquo
      - g10-regents-seal
    type: collapsible_selection
    ask: Which comparison of the two main characters is most accurate?
    right: Each admits a hidden motive before a young person’s visit, and only one of them then reaches a firm decision.
    wrong:
      Each admits a hidden motive after a young person’s visit, and only one of them then reaches a firm decision.: Neither needs the visitor in order to see the truth.
      Each admits a hidden motive before a young person’s visit, and both of them then put off making a decision.: Isaude hands over the seal at once.
      Each admits a hidden motive after a young person’s visit, and both of them then put off making a decision.: Neither needs the visitor to see the truth, and Isaude does not delay.
    hint: Find each confession, and compare what happens to the two documents.
    why: Both confess before Fleance or Edric enters, but Isaude tears her paper while Banquo leaves his to the wind.
