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
    right: He hopes that his own family will gain.
    wrong:
      He fears that his own son will be harmed.: That fear urges him to send it.
      He cannot betray an old comrade.: He mocks this reason as merely sounding handsome.
      He dreads plunging the country into war.: He never mentions this.
    hints:
      - Find where he orders himself to say “the other thing.”
      - What are the “two seeds”?
    why: Exposing Macbeth might destroy the future promised to Banquo’s descendants.
  - id: a2
    passage: g10-regents-seal
    type: selection
    ask: What does Isaude admit that she fears?
    right: Finding that no one has any use for her
    wrong:
      Seeing her life’s work undone: She treats her doubts about Edric as excuses.
      Being hated by the boy she raised: She knows that he trusts her.
      Having grown to love power for its own sake: She says that the truth is “smaller stuff.”
    hints:
      - Find “The truth is smaller stuff.”
      - What happens in her dream?
    why: She dreams that “no one knocks,” meaning that no one needs her.
exercises:
  - id: e1
    passage: g10-regents-seal
    type: selection
    ask: What really motivates Corvin?
    right: He wants to keep anyone from checking his spending.
    wrong:
      He wants to govern through a weaker ruler.: He shows no wish to govern.
      He wants revenge for a slight from the prince.: No slight is mentioned.
      He wants the fleet kept strong against invasion.: His worry is about being questioned.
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
    right: He expects to profit from another’s crime.
    wrong:
      He expects to be blamed for another’s crime.: The apples are something that he wants.
      He collects evidence without seeming to search.: The “harvest” is the prophecy’s reward, not proof.
      He has sunk to begging favors from a former equal.: He asks Macbeth for nothing.
    hint: The words follow “I did no murder.”
    why: He pictures himself passively collecting the benefits of Macbeth’s deed.
  - id: e4
    passage: g10-banquo
    type: selection
    ask: How does Fleance’s question about the sentry function?
    right: It condemns his father without intending to.
    wrong:
      It lets his father know that the secret is out.: He is asking about a lesson.
      It foreshadows a warning that he himself will fail to give.: The silent watcher is someone else.
      It repeats a test that the king has planted.: The saying is his father’s own.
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
    right: He does not want the boy to know that he is in danger.
    wrong:
      He does not want the king’s spies to understand.: No listener is suggested.
      He does not want to admit the danger to himself.: His aside admits it plainly.
      He does not want the boy to know of his plan to flee.: He has no such plan.
    hint: Read the aside about the woodsman.
    why: He sees that Macbeth may kill the boy, and disguises the precaution.
  - id: e7
    passage: g10-regents-seal
    type: selection
    ask: What is the point of the Fool’s story?
    right: Too much care can leave a person helpless.
    wrong:
      Those who give most are seldom thanked.: The man would give thanks if he could kneel.
      Those who carry others forget how to rest.: The harm falls on the child.
      A servant may come to rule through kindness.: The story is about what the child never learned.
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
        right: Edric’s willingness to accept her verdict
        wrong:
          Edric’s proof that he can be firm with enemies: He has not even called the guard.
          Her shame at seeing herself in the Fool’s tale: She answers the tale with a threat.
          Her discovery that Corvin has been using her: Corvin’s motive was plain from the start.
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
    right: It turns against the woman who makes it.
    wrong:
      It is confirmed by his faith in Corvin.: He knows what Corvin is planning.
      It is disproved by the spies that he has set.: No spies are mentioned.
      It gives way to a charge that he is too rash.: That charge comes first.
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
    right: He is still unable to commit himself either way.
    wrong:
      He has at last put his son before his ambition.: That would mean sending the letter.
      He has silenced his conscience for good.: He cannot bring himself to burn it.
      He means to use what he knows as a threat.: He plans only to smile and watch.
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
    right: Each sees through a flattering excuse, but only one of them goes on to act against the selfish wish that has been uncovered.
    wrong:
      Each gives up a cherished ambition for a young person’s sake, but only one of them does so in time for the sacrifice to matter.: Banquo gives up nothing.
      Each is blind to a selfish motive until a young person names it, but only one of them is humble enough to accept the rebuke.: Both name their motives before the young person enters.
      Each is tempted by an adviser to betray a rightful heir, but only one of them recognizes what that adviser stands to gain.: Banquo has no adviser.
    hint: Compare what happens to the two documents.
    why: Both reach self-knowledge, but Isaude tears her paper while Banquo hides his.
