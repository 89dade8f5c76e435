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
    ask: Which delay sets the catastrophe in motion within this scene?
    right: Stopping to hold a funeral
    wrong:
      Stopping to proclaim the pardon: Creon tells the Chorus his decision but orders no proclamation.
      Stopping to consult the prophet: The prophet has already spoken, and Creon does not go back to him.
      Stopping to search for Haemon: Creon thinks that his son is sulking and does not look for him.
    hints:
      - Read Creon’s second speech.
      - What does he say must come first?
    why: Creon stops to bury the brother “with full ceremony,” and the funeral uses up the hour that might have saved two lives.
  - id: a2
    passage: g9-black-sail
    type: selection
    ask: The audience knows that Theseus is cursing himself. Which fate does he unknowingly call down on his own head?
    right: A life without friends
    wrong:
      A life without sleep: His curse says nothing about nights or rest.
      A life without a homeland: He does not threaten the culprit with exile.
      A life without children: His curse does not mention heirs.
    hints:
      - Reread the speech that includes “Hear me, Athens!”
      - Ask what the two parts of the punishment have in common.
    why: He dooms the culprit to “eat alone” with nobody to confide in, and the culprit is himself.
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
    hint: Ask what makes Theseus start asking questions, and what each answer leads him to do next.
    why: The quiet welcome leads to news of the death, and Theseus curses the culprit. He then orders the Pilot to speak and learns that the culprit is himself.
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
      “The horses: This is a plain report with no second meaning.
      “First we: The burial happens just as Creon intends.
      “I wish: The Guard already knows the worst, so he means exactly what he says.
    hint: Which line could describe two very different events?
    why: By “lying under one roof,” Creon means that the two will be married, but they end up lying dead in the same cave.
  - id: e4
    passage: g9-antigone
    type: selection
    ask: Which stage effect foreshadows the disaster as Creon leaves?
    right: A thread breaks.
    wrong:
      A lamp goes out.: No lamp is burning in the scene.
      A drum falls silent.: It is the birds that go quiet, and no drum is heard.
      A shadow lengthens.: The stage directions mention no change in the light.
    hint: Read the stage direction that follows Creon’s promise.
    why: The thread of the wedding cloak snaps just after he promises that all will be well.
  - id: e5
    passage: g9-antigone
    type: selection
    ask: Which hope does the Chorus raise just before the Guard’s return, so that his news falls harder?
    right: That the dead will be at peace
    wrong:
      That an heir will soon be born: The song mentions no children to come.
      That the king will rule more gently: The song says nothing about how Creon will govern.
      That the fields will bear again: The farmers do not sing of crops or harvests.
    hint: Ask who the “poor ghost” is.
    why: The Chorus expects the buried brother and the city’s ancestors to rest, just before two more deaths are reported.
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
    why: The Herald reports the death, and Theseus’s vow is ironic because he curses himself. The hound song warns of the truth, which he recognizes on turning toward the ship.
  - id: e8
    passage: g9-antigone
    type: selection
    ask: The Guard saves one detail for the end of his report. What painful thing does it imply?
    right: Haemon had expected his father to come.
    wrong:
      Haemon had died only moments earlier.: Nothing in the report tells when he died.
      Haemon had never got to speak to Antigone.: The report does not say whether he found her alive.
      Haemon had been planning to flee with her.: The Guard finds no provisions or other signs of a journey.
    hint: Connect the detail with the way the next character enters.
    why: Haemon cleared the path for “a man with a bad knee,” and Creon limps, so the son was waiting for him.
  - id: e9
    passage: g9-odysseus
    type: selection
    ask: Like a tragedian, the narrator delays a disaster that we expect. How does he build tension before the shout?
    right: By measuring how near they are to safety
    wrong:
      By recalling an omen that they ignored: No sign or prophecy comes before the shout.
      By picturing the families waiting at home: The crew’s families never enter the scene.
      By describing a sudden calm on the sea: He says nothing about the wind or the waves.
    hint: Study the paragraph in which the captain stands at the rail.
    why: They need fifty strokes, and he counts as far as forty-seven before the captain gives way.
  - id: e10
    passage: g9-black-sail
    type: selection
    ask: What does Theseus’s last speech show about him after his recognition?
    right: He means to conceal the truth.
    wrong:
      He welcomes his own punishment.: His last speech does not return to the curse.
      He feels unfit to take the throne.: He gives orders and does not refuse the title of king.
      He wants to reward the Pilot.: The Pilot receives only a task.
    hint: Ask why he mentions the path, and why the task must wait.
    why: He offers a false story of an accident and has the evidence burned in the dark.
  - id: e11
    passage: g9-antigone
    parts:
      - type: selection
        ask: What does Creon finally recognize as his deeper flaw?
        right: His need to be admired
        wrong:
          His refusal to yield: He says that he used to think his fault was stubbornness, but he now sees another.
          His fear of disorder: Creon never mentions a fear of disorder.
          His coldness to his son: His last speech is about how he repented, not how he treated Haemon.
      - type: selection
        ask: Which earlier words show that flaw?
        right: “where the citizens can watch me”
        wrong:
          “Then rejoice, farmers”: These words only announce that he has taken the farmers’ advice.
          “The dead man has waited three days”: This states a fact about the dead man and reveals nothing about Creon.
          “He is sulking”: This shows him misreading his son, which is not the flaw that he names.
    hint: Consider what his repentance “had to have.”
    why: Creon sees that even his repentance “had to have an audience.” That need to be admired made him hold the funeral first, “where the citizens can watch me.”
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
    right: It feared punishment.
    wrong:
      It enjoyed its own wit.: The Chorus takes no pride in its comparison.
      It hoped for rewards.: The Chorus mentions no gift or favor.
      It relied on others to speak.: The Chorus does not say that it was waiting for anyone.
    hint: Ask why the Chorus mentions “other caves.”
    why: The farmers saw Antigone sealed up after speaking plainly, and they knew that the same could happen to them.
  - id: e14
    passage:
      - g9-antigone
      - g9-black-sail
    type: selection
    ask: How do the two choruses stand toward the disaster at the end?
    right: One accepts some blame; the other agrees to keep silent.
    wrong:
      One accepts some blame; the other offers its comfort.: The mothers speak to each other and do not console the prince.
      One accuses the gods; the other agrees to keep silent.: Neither chorus mentions the gods.
      One accuses the gods; the other offers its comfort.: No god is accused, and nobody consoles either king.
    hint: Compare the bier with what the mothers say they noticed.
    why: The farmers take up “their corner of the bier,” while the mothers resolve to say that they never saw the sail.
