id: g8-dramatic-irony
name: Recognize dramatic irony and suspense
strand: reading
chapter: Reading Between the Lines
order: 9
standards: [ RL.8.6 ]
demo:
  - tell: '**Dramatic irony** occurs when the audience knows something that a character does not.'
  - tell: Ask what you know and what the character believes.
    show: “I hear the new principal is a bore,” Cal told the woman beside him. She tucked her new office key into her pocket.
    reveal:
      What has Cal missed?: He is talking to the principal.
  - tell: This gap creates **humor** because the stakes are low. When danger is near, a gap creates **suspense**, and when it is too late, it creates **sorrow**.
assisted:
  - id: a1
    type: selection
    passage: g8-surprise
    ask: Grandmother praises Nadia for something. What does the audience know that makes the praise funny?
    right: Nadia has not really been tidying.
    wrong:
      Nadia is not really being honest.: Grandmother does not praise her honesty.
      Nadia is not really feeling calm.: Grandmother does not praise her calmness.
      Nadia has not really been studying.: Grandmother does not praise her schoolwork.
    hints:
      - Find Grandmother’s compliment.
      - Compare it with what happened before she entered.
    why: Grandmother admires the cleaning, but we know that everything was “put away” to hide a party.
  - id: a2
    type: selection
    passage: g8-wax
    ask: Which of Wren’s beliefs during the climb do readers know to be false?
    right: That the alarm would warn her
    wrong:
      That the air is cooling the motor: She says nothing about cool air.
      That her mother is still far away: She says nothing about where her mother is.
      That the camera is recording it: The camera really is recording.
    hints:
      - Reread what Wren shouts.
      - Compare it with what the narrator has just revealed.
    why: She expects a beep, but readers know that she muted the alarm and forgot.
exercises:
  - id: e1
    type: selection
    passage: g8-look-back
    ask: What do readers know about Edie’s silence on the stairs that Orrin does not?
    right: She is copying an old habit.
    wrong:
      She is sparing her sore feet.: The shoes squeak, but they are not said to hurt.
      She is trying not to distract him.: Her reason has nothing to do with Orrin.
      She is afraid of tripping.: She shows no fear of falling.
    hint: Find why Edie removes her shoes.
    why: She is in her socks because she always sang that way when she was small, but Orrin hears only silence.
  - id: e2
    type: markdown_clickable_text
    passage: g8-yearbook
    ask: Choose the remark that readers know is mistaken.
    pick: '{“my grandfather wants a copy”} {“He couldn’t travel to any of the meets.”} {*“I don’t think anyone even got a picture”} {“People have finally stopped bringing it up”}'
    wrong:
      “my grandfather: Readers have no reason to doubt that his grandfather wants a copy.
      “He couldn’t: Nothing in the story suggests that his grandfather did go to the meets.
      “People have: Emmett would know this better than we do, and nothing contradicts it.
    hint: Recall what is inches from his hand.
    why: Emmett believes that no picture exists while one fills the monitor beside him.
  - id: e3
    type: selection
    passage: g8-icarus
    ask: Readers know that the wax is melting. What does Icarus think the trickle is?
    right: Blood from a strap
    wrong:
      Sweat from his effort: He does not connect the trickle with effort.
      Spray from the sea: Spray appears only in his father’s warning.
      Mist from a cloud: He does not connect the trickle with the cloud.
    hint: Find what Icarus supposes.
    why: He thinks that a strap has cut him and laughs at the “wound,” while readers know the real danger.
  - id: e4
    type: table_with_dropdown
    passage: g8-surprise
    ask: Which hidden listener is affected by each remark?
    columns: [ Remark, Hidden hearer ]
    choices: [ Basil, Farid ]
    rows:
      “feeding those to the pigeons”: Basil
      “thinks that I’m made of iron”: Farid
      “would have baked one”: Basil
    hint: Watch the stage direction that follows each speech.
    why: The cake remarks wound Basil, and the remark about iron reaches Farid behind the sofa.
  - id: e5
    type: selection
    passage: g8-icarus
    ask: Which mistaken belief makes Daedalus’s words in flight painful to read?
    right: That Icarus is sulking about the rules
    wrong:
      That Icarus is too tired to answer: He says nothing about tiredness.
      That Icarus is too frightened to speak: He does not try to calm any fear.
      That Icarus is admiring the view: He says nothing about the scenery.
    hint: Consider how Daedalus explains the silence behind him.
    why: He tells the boy to “pout about my rules,” while readers know that nobody is there.
  - id: e6
    type: selection
    passage: g8-wax
    ask: Which sign of danger builds suspense because readers see it and Wren does not?
    right: A change of color
    wrong:
      A thread of smoke: Nothing is said to smoke.
      A crack in a wing: A rib is found broken only after the crash.
      A flicker in the picture: Her view through the goggles stays clear.
    hint: Find what is happening “where nobody was looking.”
    why: The temperature reading on the laptop goes from green to yellow to red. We watch the trouble grow while Wren enjoys the view.
  - id: e7
    type: pairing
    passage: g8-look-back
    ask: Match each moment with what it gives the reader.
    pairs:
      Orrin finds the promise easy.: A hint that he is overconfident
      Edie slips off her shoes.: Knowledge that Orrin lacks
      The measures are counted.: A countdown to a decision
      A shoe squeaks in the subway.: A sign of hope
    hint: Recall what you expected at each point.
    why: His easy promise shows that he is too confident, and only we know about the shoes. Counting the measures builds toward his glance, and the squeak suggests that Edie has come.
  - id: e8
    type: selection
    passage: g8-yearbook-stage
    ask: What does Baptiste do during Emmett’s visit that adds to the dramatic irony?
    right: He promises that the book will seem lifelike.
    wrong:
      He starts to mention the prize and stops himself.: He speaks of the prize only before Emmett knocks.
      He praises Odalys for her kindness.: It is Emmett who speaks of her kindness.
      He claims that he missed the race.: It is Emmett’s grandfather who missed the meets.
    hint: Find Baptiste’s only line to Emmett, and notice what he is hiding as he says it.
    why: Baptiste says that the grandfather will “feel as if he had been there.” Emmett hears a pleasant promise, but we know how painfully vivid the photograph is.
  - id: e9
    type: text_drag_and_sort
    ask: Sort the situations.
    groups:
      Dramatic irony: [ We see the ladder removed before the roofer steps back., We know the beggar is the queen whom the guard mocks. ]
      Surprise for everyone: [ We and the detective learn the thief’s name together., A storm startles both us and the sailors. ]
    hint: Ask whether the audience learns the truth first.
    why: Dramatic irony requires us to know before a character does, as with the ladder and the queen.
  - id: e10
    type: selection
    passage: g8-surprise
    ask: While Grandmother believes that she and Nadia are alone, how does the audience know that her confession has moved Farid?
    right: He lowers something that he is holding.
    wrong:
      He lets out a small, unhappy noise.: That noise comes earlier, from Basil in the closet.
      He reaches toward her and then stops.: His fingers are near her only because of where she sits.
      He trades a look with his sister.: The script gives the two no such look.
    hint: Read the stage direction that follows her longest speech.
    why: Farid “slowly lowers his party horn.” We see what she cannot, and the hiding that was funny a moment ago becomes tender.
  - id: e11
    type: selection
    passage: g8-yearbook-stage
    ask: How does the staging let the audience see what Emmett cannot?
    right: The picture fills the wall above him.
    wrong:
      The monitor is turned toward the seats.: Odalys turns the monitor away, but we are not said to see its screen.
      Baptiste holds a print behind his back.: Baptiste blocks the monitor and holds nothing.
      The picture flashes on whenever he turns away.: The picture stays in view for his whole visit.
    hint: Reread the stage direction for Emmett’s entrance.
    why: He stands directly beneath the huge photograph, facing us. We see it over his head while he says that nobody got a picture.
  - id: e12
    type: selection
    passage: g8-look-back
    ask: Which belief of Orrin’s builds suspense at the concert because readers know it to be false?
    right: That Edie has collapsed
    wrong:
      That Edie has gone home: He fears that something has happened to her, not that she has chosen to leave.
      That Edie has lost her music: He gives no thought to her music.
      That Edie has frozen in the wings: He does not think that she got as far as the stage.
    hint: Follow Orrin’s thoughts from the third measure to the seventh.
    why: He is certain that she has fainted, while we see her ready to sing. That gap makes us dread a glance that we know is needless.
  - id: e13
    type: selection
    passage: g8-yearbook-stage
    ask: By the end of the play, what does the audience know that Baptiste has not been told?
    right: The order in which Odalys did two things
    wrong:
      The prize that Odalys hopes to win: Baptiste is the one who tells us about the prize.
      The picture that Odalys finally sends: The blackout hides her choice from the audience.
      The reason that Emmett dropped the baton: Nobody in the play explains why he dropped it.
    hint: Find the one speech that is meant only for us.
    why: Odalys tells only the audience that she took the picture before she lent the jacket. We understand her guilt, while Baptiste sees only delay.
  - id: e14
    type: selection
    passage: g8-icarus
    ask: Which of Daedalus’s promises will come true in a way that he does not intend?
    right: That no one will jail the boy again
    wrong:
      That the scolding will end: He never promises to stop scolding.
      That the boy will be famous: He never promises fame.
      That the boy will soon rest: He never promises a rest.
    hint: Reread what Daedalus calls out in flight.
    why: He means that Icarus will be free, but it is death that ensures nobody will lock him up.
