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
    right: He hopes his own prophecy will come true.
    wrong:
      He doubts that his evidence would be believed.: He raises lack of proof, then mocks his excuses.
      He cannot betray an old comrade in arms.: He says this merely sounds handsome.
      He fears the messenger will be caught.: No such danger is mentioned.
    hints:
      - Find where he orders himself to say “the other thing.”
      - What are the “two seeds”?
    why: Exposing Macbeth might destroy the future promised to Banquo’s descendants.
  - id: a2
    passage: g10-regents-seal
    type: selection
    ask: What does Isaude admit that she fears?
    right: Being no longer needed
    wrong:
      Being punished for her rule: The accounts worry someone else.
      Seeing the kingdom starve: She concedes that no one starved.
      Losing her nephew’s affection: She is sure of his trust.
    hints:
      - Find “The truth is smaller stuff.”
      - What happens in her dream?
    why: She dreams that “no one knocks,” meaning that no one needs her.
exercises:
  - id: e1
    passage: g10-regents-seal
    type: selection
    ask: What really motivates Corvin?
    right: He wants to escape an audit.
    wrong:
      He wants the crown for himself.: He proposes keeping Isaude in power.
      He is worried by the prince’s health.: The illness is something doctors will be told to swear.
      He wants a larger fleet built.: His concern is money already spent.
    hint: Read what follows “Although.”
    why: Edric means to “read the books” and ask about Corvin’s spending.
  - id: e2
    passage: g10-banquo
    type: ordering
    ask: Order the stages of Banquo’s thought.
    order:
      - He recognizes the letter’s power.
      - He offers honorable excuses.
      - He confesses self-interest.
      - He sees a threat to his son.
      - He postpones the decision.
    hint: Divide the scene at Fleance’s entrance.
    why: He moves from excuses to confession, is alarmed for Fleance, and still delays.
  - id: e3
    passage: g10-banquo
    type: selection
    ask: What does Banquo mean by “I but stand downhill / And hold my apron where the apples roll”?
    right: He profits from a crime that he did not commit.
    wrong:
      He gathers evidence as it happens to come to him.: The lines concern gain, not proof.
      He has been pushed to a lower place at court.: “Downhill” is a convenient position here.
      He is trying to limit the harm done.: He catches the apples for himself.
    hint: The words follow “I did no murder.”
    why: He pictures himself passively collecting the benefits of Macbeth’s deed.
  - id: e4
    passage: g10-banquo
    type: selection
    ask: How does Fleance’s question about the sentry function?
    right: It innocently condemns his father’s silence.
    wrong:
      It slyly signals that he has read the sealed letter.: He is asking for a school exercise.
      It passes on a coded threat from the king.: The saying is Banquo’s own.
      It reveals his eagerness to go to war.: He asks about a rule, not about fighting.
    hint: Who in the scene has seen “fire”?
    why: Without knowing it, Fleance describes Banquo, who sees a crime and does not shout.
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
    ask: Why does Banquo say the mail is “for the cold”?
    right: He wants to protect Fleance without alarming him.
    wrong:
      He wants to toughen Fleance for a soldier’s hard life.: The aside points to a more urgent concern.
      He plans to attack the king during the ride.: He plans only to watch and wait.
      He is too distracted to notice what he says.: The order follows logically from his aside.
    hint: Read the aside about the woodsman.
    why: He sees that Macbeth may kill the boy, and disguises the precaution.
  - id: e7
    passage: g10-regents-seal
    type: selection
    ask: What is the point of the Fool’s story?
    right: Too much care can leave a person helpless.
    wrong:
      Children seldom thank those who raise them.: The man would kneel if he could.
      A servant may come to rule a household.: The nurse’s rank is not the joke.
      Some people are born too frail for power.: His weakness was caused, not inborn.
    hint: Why can the man not find his knees?
    why: The carried child never learns to walk, as Edric may never learn to rule.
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
      I found: This recalls her achievement.
      A boy: This voices resentment without examining it.
      He is: This is one of the objections.
    hint: Look for her judgment of her own reasoning.
    why: She admits that the wish to rule comes first and the faults are found to suit it.
  - id: e9
    passage: g10-regents-seal
    parts:
      - type: selection
        ask: What finally moves Isaude to yield?
        right: Edric’s refusal to defend himself against her
        wrong:
          Edric’s threat to reveal the plot to the guards: He makes no threat.
          Her discovery that Corvin has been dishonest: She hears Corvin’s worry at the start and keeps his paper.
          Her fear of the Fool’s public mockery: She answers the Fool with a threat.
      - type: selection
        ask: Which words best support your answer?
        right: “Had he brought soldiers, I had held the gate.”
        wrong:
          “Begin with Corvin’s books. Look under ships.”: This follows her decision without explaining it.
          “Leave me the paper. I will think on it.”: Here she is still tempted.
          “Until dawn, madam. After that you must ask permission.”: She has not yielded at this point.
    hint: An aside usually tells the truth.
    why: She could have resisted force, but she has no defense against his trust.
  - id: e10
    passage: g10-regents-seal
    type: selection
    ask: What happens to Isaude’s charge that Edric is “too trusting”?
    right: It turns into an accusation against herself.
    wrong:
      It is confirmed by his faith in Corvin.: He means to check Corvin’s books.
      It is dropped when the Fool interrupts.: She finishes the thought before the Fool speaks.
      It persuades her to summon the doctors.: She never summons them.
    hint: What is her “proof”?
    why: His trust in his aunt is a fault only because she is thinking of betraying it.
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
    why: She repeats the pardon in order to humiliate him.
  - id: e12
    passage: g10-banquo
    type: selection
    ask: What does the final stage direction show?
    right: He will neither use the truth nor give it up.
    wrong:
      He has resolved to hand the letter to the king.: He plans only to smile and watch.
      He is checking that the seal is still unbroken.: The movement toward the flame is a temptation.
      He has chosen his son’s safety over ambition.: That choice would mean sending it.
    hint: What two things could he do with the letter?
    why: He neither sends nor burns it, acting out his indecision.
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
    why: The pen and light are excuses; the condemned man was her teacher.
  - id: e14
    passage:
      - g10-banquo
      - g10-regents-seal
    type: collapsible_selection
    ask: Which comparison of the two main characters is most accurate?
    right: Each sees through a flattering excuse when alone, but only one of them goes on to act against the selfish wish that has been uncovered.
    wrong:
      ? Each is deceived by a flattering excuse when alone, but only one of them is brought to see the truth by a younger member of the family.
      : Both detect their own excuses before the young people enter.
      ? Each is tempted to commit a violent crime, but only one of them is held back by the fear of being discovered and publicly disgraced.
      : Neither contemplates violence.
      ? Each gives up a cherished ambition for a child’s sake, but only one of them is thanked for the sacrifice before the scene comes to a close.
      : Banquo gives up nothing.
    hint: Compare what happens to the two documents.
    why: Both reach self-knowledge, but Isaude tears her paper while Banquo hides his.
