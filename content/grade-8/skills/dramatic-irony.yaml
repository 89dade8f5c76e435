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
      “my grandfather: We have no reason to doubt this.
      “He couldn’t: Nothing contradicts this.
      “People have: Emmett would know this better than we do.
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
    ask: How does the detail about the alarm build suspense?
    right: We know that it will not be heard.
    wrong:
      We know that it is set to ring too late.: Its timing is not the trouble.
      We know that it will bring her mother back.: It cannot summon anyone.
      We know that she takes it for another test.: She hears no beeps during the flight.
    hint: Find what Wren did to the alarm.
    why: We see trouble growing and know that nothing will alert her.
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
    why: The promise foreshadows, the shoes open a gap in knowledge, the count adds tension, and the squeak brings hope.
  - id: e8
    type: selection
    passage: g8-yearbook-stage
    ask: What does “He’ll feel as if he had been there” mean to the audience but not to Emmett?
    right: His grandfather may see an all too vivid picture.
    wrong:
      His grandfather will be given a flattering fiction.: Both pictures are true.
      His grandfather really did watch from the stands.: He could not travel to any meet.
      His grandfather has written a tribute for the book.: He has only asked for a copy.
    hint: Notice what Baptiste is hiding as he speaks.
    why: Emmett hears a pleasant promise, but we know how vivid the photograph is.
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
    ask: How does the effect of the hidden listeners change?
    right: From comic to tender, then back to comic
    wrong:
      From tender to comic, then to cruel: The first thing overheard is an insult to the cakes.
      From tense to awkward, then to bitter: Farid’s response brings comfort, not bitterness.
      From sad to hopeful, then back to sad: The scene opens and closes with jokes.
    hint: Compare what Basil overhears, what Farid overhears and how the scene ends.
    why: An overheard insult makes us laugh, an overheard fear moves us, and Basil’s exit brings back the laughter.
  - id: e11
    type: selection
    passage: g8-yearbook-stage
    ask: Which staging choice does most to create dramatic irony?
    right: Where Emmett stands
    wrong:
      When the clock stops: That marks a private speech after Emmett has left.
      How the lights narrow: That isolates Odalys but hides nothing from her.
      When the knock comes: A knock surprises the audience too.
    hint: Look for something we can see and a character cannot.
    why: We see the huge photograph over Emmett’s head while he says that none exists.
  - id: e12
    type: selection
    passage: g8-look-back
    ask: What would be lost if readers knew only what Orrin knows at the concert?
    right: The dread of watching a needless mistake
    wrong:
      The relief of seeing him keep his word: He breaks his promise at the concert.
      The suspicion that she is testing him unfairly: We see her sincerely preparing to sing.
      The pity of knowing that she has already left: She is directly behind him.
    hint: Consider how you felt between the fifth and seventh measures.
    why: Knowing that Edie is ready, we dread a glance that we know is unnecessary.
  - id: e13
    type: selection
    passage: g8-yearbook-stage
    ask: How does the ending reverse the audience’s position?
    right: Odalys now knows more than we do.
    wrong:
      Emmett now knows more than we do.: He has left without learning anything.
      We now know more than Baptiste does.: We learn nothing that he does not.
      We now know more than Odalys does.: She knows which key she pressed.
    hint: Ask who knows what the click has sent.
    why: We knew more than Emmett, but the blackout leaves us ignorant of her choice.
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
