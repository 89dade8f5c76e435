id: g9-greek-tragedy
name: Analyze structure and tension in Greek tragedy
strand: reading
chapter: Epic, Myth and Tragedy
order: 8
standards:
  - RL.9-10.5
demo:
  - tell: 'Greek audiences knew the myths, so tension came from **dramatic irony**: they understood what a speaker did not. The **chorus** watched and commented.'
    show: |-
      KING: I will banish whoever has angered the gods.
      (We know that he has.)
  - tell: In a **reversal**, an action produces the opposite of its aim. In a **recognition**, ignorance gives way to knowledge. Deaths happen offstage and are reported.
    show: A queen sinks an enemy ship to protect her son. A messenger brings her a ring from the wreck.
  - tell: Ask why each piece comes where it does.
    show: 'QUEEN: This ring . . . I put it on his hand myself.'
    reveal:
      Is this line the reversal or the recognition?: Recognition. The reversal was that her protection killed him.
assisted:
  - id: a1
    passage: g9-antigone
    type: selection
    ask: Which decision sets the catastrophe in motion within this scene?
    right: Holding the funeral before anything else
    wrong:
      Sending the Guard to the cave alone: The Guard goes with the others.
      Keeping his change of heart a secret: He announces it.
      Forbidding his son to marry: He now expects the wedding.
    hints:
      - Read Creon’s second speech.
      - What does he say can wait?
    why: The ceremony uses up the hour that might have saved lives.
  - id: a2
    passage: g9-black-sail
    type: selection
    ask: Why is Theseus’s vow to find the liar ironic?
    right: He is himself the cause that he is seeking.
    wrong:
      The man he accuses is the one who tried to help.: He suspects the Pilot of knowing something, but the vow names no one.
      The man he is seeking is already dead.: The one responsible is alive and onstage.
      He has been telling lies of his own about Crete.: He is never said to lie.
    hints:
      - Read the introduction.
      - Why did Aegeus believe what he did?
    why: His own black sail deceived Aegeus.
exercises:
  - id: e1
    passage: g9-black-sail
    type: ordering
    ask: Put the stages of the scene in order.
    order:
      - A homecoming is oddly subdued.
      - The hero pronounces a curse.
      - A witness is forced to speak.
      - The hero sees his own guilt.
    hint: Each stage provokes the next.
    why: The news prompts the curse, the inquiry, and then the recognition.
  - id: e2
    passage: g9-antigone
    type: selection
    ask: What does Eurydice’s first speech suggest that Haemon was doing at dawn?
    right: Settling his debts
    wrong:
      Giving away his treasures: The coins were never his own to give.
      Revisiting his childhood: He seeks out no place or person from his early years.
      Making peace with enemies: Neither his mother nor the saddler has quarreled with him.
    hint: Ask what his errands have in common.
    why: He returns borrowed coins and asks who else is waiting to be paid, like someone who expects to die.
  - id: e3
    passage: g9-antigone
    type: markdown_clickable_text
    ask: Choose the line that comes true in a way its speaker does not intend.
    pick: |-
      {“The horses are ready, sir.”}
      {“First we shall bury the brother.”}
      {*“Those two will be lying under one roof.”}
      {“I wish I were a slower runner.”}
    wrong:
      “The horses: This is a plain report.
      “First we: This happens just as he intends.
      “I wish: The Guard knows the worst already.
    hint: Which line could describe two very different events?
    why: Creon means marriage, but the roof is the cave’s.
  - id: e4
    passage: g9-antigone
    type: selection
    ask: Which stage effect shows that Creon’s time has run out?
    right: A shadow moves.
    wrong:
      A lamp goes out.: No lamp is burning in the scene.
      A drum falls silent.: It is the birds that go quiet, and no drum is heard.
      A water clock empties.: No clock of any kind stands on the stage.
    hint: Connect the Guard’s first speech with a stage direction.
    why: The Guard measures the ride by the shadow, which slides off the step as Creon leaves.
  - id: e5
    passage: g9-antigone
    type: selection
    ask: Why is the call to dance placed just before the Guard’s return?
    right: It raises hope so that the news falls harder.
    wrong:
      It shows the citizens hiding the truth from the queen.: They do not yet know it.
      It shows the citizens bitterly mocking their king.: Their joy is sincere.
      It sets a public victory beside a private grief.: No victory has been won; they expect a wedding.
    hint: Compare the moods on either side of the entrance.
    why: False joy sharpens the reversal.
  - id: e6
    passage: g9-black-sail
    type: selection
    ask: How do the Pilot’s first words build tension?
    right: He tries to take the blame himself.
    wrong:
      He casts suspicion on the Herald.: He points to nobody but himself.
      He begs Theseus to unsay the curse.: He never asks for the curse to be withdrawn.
      He asks to leave before any inquiry.: He offers to give his name, not to slip away.
    hint: Read the Pilot’s reply to the curse.
    why: “Let it be me” offers a culprit before anyone is accused, suggesting that he is shielding someone.
  - id: e7
    passage: g9-black-sail
    type: pairing
    ask: Match each moment with its role.
    pairs:
      The vow before Athens: Dramatic irony
      The song of the hound: Choral warning
      The turn toward the ship: Recognition
      The Herald’s first speech: Report of offstage death
    hint: Ask who knows what at each moment.
    why: The Herald reports, Theseus vows blindly, the Chorus foresees, and he finally sees.
  - id: e8
    passage: g9-antigone
    type: selection
    ask: Why is “it was still warm” so devastating?
    right: It implies that a short delay made all the difference to the outcome.
    wrong:
      It gives the queen a moment of false hope.: The Guard has already said that her son is dead.
      It implies that the son died hearing his father approach.: Nothing says what he heard.
      It recalls the last touch between father and son.: No such touch is described.
    hint: What does warmth tell about timing?
    why: Haemon had only just died, so going straight there might have saved him.
  - id: e9
    passage: g9-odysseus
    type: selection
    ask: How does this narrator create a tension like that of tragedy?
    right: He slows down just before a choice that we dread.
    wrong:
      He lets us hear a warning that he himself missed.: He notices the word “alone” particularly.
      He hides his own share of the guilt until the end.: He tried to stop the shout.
      He starts with the curse and works backward.: He tells events in order.
    hint: Study the paragraph beginning “I watched him try.”
    why: He slows the seconds before the fatal shout.
  - id: e10
    passage: g9-black-sail
    type: selection
    ask: Why does Theseus say at the end that the palace is “the finest house in the city”?
    right: He accepts that his own curse has come down on his head.
    wrong:
      He resolves to be worthy of the house that his father built.: He makes no resolution; he is repeating words of his own.
      He is hiding his guilt from the waiting people.: He has just declared it.
      He sees that his home has become another labyrinth.: He makes no such comparison.
    hint: Reread Theseus’s earlier speeches for the same words.
    why: He swore the culprit would have no peace even in that house.
  - id: e11
    passage: g9-antigone
    parts:
      - type: selection
        ask: What does Creon finally recognize as his deeper flaw?
        right: His need to be admired
        wrong:
          His refusal to yield: That is what he used to think.
          His fear of disorder: He never mentions it.
          His coldness to his son: His last speech is about how he repented.
      - type: selection
        ask: Which earlier words show that flaw?
        right: “where the citizens can watch me”
        wrong:
          “Then rejoice, farmers”: This only answers the Chorus.
          “The dead man has waited three days”: This states a fact.
          “He is sulking”: This misreads his son.
    hint: Consider what his repentance “had to have.”
    why: Vanity made him stage his change of heart for an audience.
  - id: e12
    passage: g9-black-sail
    type: selection
    ask: Which flaw does the Pilot’s list of three attempts expose in Theseus?
    right: A weakness for celebration
    wrong:
      A love of his own story: He was not telling his adventures on any of the three occasions.
      An impatience for the throne: He never spoke of becoming king during the voyage.
      A contempt for servants: He put the Pilot off without insulting him.
    hint: Ask what Theseus was doing each time.
    why: A dance, a toast, and one more song kept him from attending to the sail.
  - id: e13
    passage: g9-antigone
    type: selection
    ask: What does the last speech reveal about why the Chorus only hinted?
    right: It enjoyed its own wit.
    wrong:
      It feared punishment.: The Chorus confesses no fear of Creon.
      It hoped for rewards.: The Chorus mentions no gift or favor.
      It pitied the king.: The Chorus was not trying to spare Creon’s feelings.
    hint: Find what the Chorus “could not bear” to do.
    why: Its members admit that they liked their pretty comparison too much to shout.
  - id: e14
    passage:
      - g9-antigone
      - g9-black-sail
    type: selection
    ask: How do the two choruses stand toward the disaster at the end?
    right: One accepts some blame; the other feels its good luck.
    wrong:
      One blames the gods; the other accepts some blame.: The farmers blame themselves, and the mothers did nothing wrong.
      One turns on its ruler; the other promises him loyalty.: Neither does so.
      One mourns its own children; the other draws a moral.: Neither chorus loses a child.
    hint: Compare the bier with the plates.
    why: The farmers confess a part in the deaths; the mothers have their children back.
