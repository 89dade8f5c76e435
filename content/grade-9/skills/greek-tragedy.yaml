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
    right: Holding the funeral first
    wrong:
      Sending the Guard ahead: Nobody is sent ahead.
      Refusing to free the girl: He has just agreed to free her.
      Keeping the queen indoors: She moves freely.
    hints:
      - Read Creon’s second speech.
      - What does he say can wait?
    why: The ceremony uses up the hour that might have saved lives.
  - id: a2
    passage: g9-black-sail
    type: selection
    ask: Why is Theseus’s vow to find the liar ironic?
    right: He is the cause he is hunting.
    wrong:
      His father is actually still alive.: The body has been found.
      The Herald invented the report.: The Herald is truthful.
      The Pilot has already confessed.: The Pilot tries to stay silent.
    hints:
      - Read the introduction.
      - What carried the false news?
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
    ask: What is the function of Eurydice’s first speech?
    right: It hints that Haemon has said farewell.
    wrong:
      It shows that she opposes the wedding.: She is weaving for it.
      It reveals that Haemon has forgiven Creon.: She reports no forgiveness.
      It explains why Antigone was condemned.: She never mentions that.
    hint: Why would the cloak not be needed soon?
    why: The unusual kiss and the cloak foreshadow his death.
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
    ask: How does the passage of time become visible onstage?
    right: Through a moving shadow
    wrong:
      Through the dying torches: Torches are only called for.
      Through the queen’s finished cloth: It remains half woven.
      Through a changing guard: The same Guard returns.
    hint: Link the Guard’s first speech to a stage direction.
    why: When the shadow leaves the step, the chance of rescue has passed.
  - id: e5
    passage: g9-antigone
    type: selection
    ask: Why is the call to dance placed just before the Guard’s return?
    right: It raises hope so that the news falls harder.
    wrong:
      It shows the Chorus mocking the king’s change.: The rejoicing is sincere.
      It hides the truth from the waiting queen.: The Chorus does not yet know it.
      It marks the wedding taking place offstage.: No wedding occurs.
    hint: Compare the moods on either side of the entrance.
    why: False joy sharpens the reversal.
  - id: e6
    passage: g9-black-sail
    type: selection
    ask: How do the Pilot’s first words build tension?
    right: They show that he knows what Theseus does not.
    wrong:
      They suggest that an ambush waits on the road.: The thing to avoid is behind Theseus.
      They reveal that he wants the throne himself.: He shows no ambition.
      They warn that the crowd has turned hostile.: The people wait to honor Theseus.
    hint: What would Theseus see if he looked behind him?
    why: His effort to hide the ship signals a truth about to surface.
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
    right: It implies that the delay made the difference.
    wrong:
      It suggests that Haemon may yet recover.: The Guard says he has died.
      It shows that the cave had been set on fire.: There is no fire.
      It proves that the Guard ran back too slowly.: His return could save no one.
    hint: What does warmth tell about timing?
    why: Haemon had only just died, so going straight there might have saved him.
  - id: e9
    passage: g9-odysseus
    type: selection
    ask: How does this narrator create a tension like that of tragedy?
    right: He lingers on a struggle whose outcome we dread.
    wrong:
      He conceals the captain’s identity until the end.: The introduction names him.
      He alternates between two distant settings.: He follows one group.
      He begins with the curse and works backward.: The curse comes late.
    hint: Study the paragraph beginning “I watched him try.”
    why: He slows the seconds before the fatal shout.
  - id: e10
    passage: g9-black-sail
    type: selection
    ask: Why does Theseus say at the end that the palace is “the finest house in the city”?
    right: He accepts that his earlier curse has fallen on himself.
    wrong:
      He is comforting himself with his inheritance.: He has just removed his garland in grief.
      He is praising what his father had built.: No builder is mentioned.
      He wants to hide his guilt from the Herald.: He has admitted it aloud.
    hint: Find where he used those words before.
    why: He swore the culprit would have no peace even in that house.
  - id: e11
    passage: g9-antigone
    parts:
      - type: selection
        ask: What does Creon finally recognize as his deeper flaw?
        right: His need to be admired
        wrong:
          His fear of the prophet: He does not speak of the prophet.
          His hatred of traitors: He buries the traitor.
          His refusal ever to yield: He says he was mistaken to think that was all.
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
    ask: What does the Pilot’s list of three attempts accomplish?
    right: It traces the forgetting to the hero’s self-absorption.
    wrong:
      It shifts the blame onto a disobedient crew.: The Pilot tried to do his duty.
      It shows that the voyage left no time for rest or repairs.: There was time for rehearsing.
      It proves that Theseus wanted the throne.: He longed to see his father.
    hint: What was Theseus doing each time?
    why: Rehearsing his glory kept him from hearing the reminder.
  - id: e13
    passage: g9-antigone
    type: selection
    ask: How does the last speech change our view of the opening one?
    right: Its tact now looks like cowardice.
    wrong:
      Its warning now looks mistaken.: The warning was sound.
      Its loyalty now looks like treason.: The Chorus plotted nothing.
      Its gloom now looks like comedy.: The ending is grave.
    hint: Both speeches mention olive trees.
    why: The Chorus admits that it hinted when it should have shouted.
  - id: e14
    passage:
      - g9-antigone
      - g9-black-sail
    type: selection
    ask: How do the two choruses stand toward the disaster at the end?
    right: One shares the blame; the other was spared.
    wrong:
      One demands revenge; the other urges mercy.: Neither seeks revenge.
      One denies the news; the other spreads it.: Both accept what happened.
      One deserts its king; the other crowns him.: The farmers stay to carry the bier.
    hint: Compare the bier with the plates.
    why: The farmers confess a part in the deaths; the mothers have their children back.
