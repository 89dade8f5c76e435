id: g8-dramatic-irony
name: Recognize dramatic irony and suspense
strand: reading
chapter: Reading Between the Lines
order: 9
standards: [RL.8.6]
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
  ask: What does the audience know when Grandmother criticizes the cakes?
  right: The baker can hear her.
  wrong:
    Nadia has baked this one.: Basil is the family’s baker.
    The cake is under her seat.: The cake is in the closet.
    The baker has given up baking.: He has just made an enormous cake.
  hints: [Reread the stage direction before she enters., Work out who is in the closet.]
  why: Basil is hiding in the closet, so her private remark is comically public.
- id: a2
  type: selection
  passage: g8-wax
  ask: Why is “It’s never run better!” ironic?
  right: Readers know that a part is overheating.
  wrong:
    Readers know that the battery is nearly flat.: The reading on the laptop is not about the battery.
    Readers know that a wing is already cracked.: The wings are sound until the crash.
    Readers know that a gust is doing the lifting.: There is no wind.
  hints: [Find what Wren cannot see., Read about the laptop behind her.]
  why: We have seen the temperature turn red, but Wren has not.
exercises:
- id: e1
  type: selection
  passage: g8-look-back
  ask: What do readers know that Orrin does not as he climbs the stairs?
  right: Edie is a few steps behind him.
  wrong:
    Edie is already waiting onstage.: She has not gone ahead of him.
    Edie has slipped out to go home.: That is only what he comes to fear.
    Edie has overheard his doubts.: He has not spoken them aloud.
  hint: Ask why he hears nothing.
  why: She has removed her squeaky shoes, so he mistakes silence for absence.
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
  ask: Icarus thinks that the trickle on his wrist is a sign of what?
  right: His own effort
  wrong:
    The damp of the clouds: He does not think of the clouds’ moisture.
    A strap rubbing his skin: He feels no pain.
    Spray from the sea below: He is far above the spray.
  hint: Separate what he supposes from what you know.
  why: He takes melting wax for sweat and feels strong just as his wings fail.
- id: e4
  type: table_with_dropdown
  passage: g8-surprise
  ask: Which hidden listener is affected by each remark?
  columns: [Remark, Hidden hearer]
  choices: [Basil, Farid]
  rows:
    “feeding those to the pigeons”: Basil
    “thinks that I’m made of iron”: Farid
    “would have baked one”: Basil
  hint: Watch the stage direction that follows each speech.
  why: The cake remarks wound Basil, and the remark about iron reaches Farid behind the sofa.
- id: e5
  type: selection
  passage: g8-icarus
  ask: What is the effect of the words that Daedalus calls out during the flight?
  right: Sorrow, because he praises a son who is gone
  wrong:
    Dread, because his praise urges his son higher: Icarus is too far away to hear.
    Pity, because he scolds a son who is obeying: He is not scolding, and Icarus is not obeying.
    Suspense, because his warning is nearly heard: He calls no warning.
  hint: Notice what he is calling to.
  why: He praises “empty air,” and we grieve for what he is about to learn.
- id: e6
  type: selection
  passage: g8-wax
  ask: How does the detail about the alarm build suspense?
  right: We know that it will not be heard.
  wrong:
    We know that it is set to ring too late.: Its timing is not the trouble.
    We know that it will bring her mother back.: It cannot summon anyone.
    We know that she takes it for another test.: She hears no beeps during the flight.
  hint: Find what Wren did to the alarm, and why.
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
    Dramatic irony: [We see the ladder removed before the roofer steps back., We know the beggar is the queen whom the guard mocks.]
    Surprise for everyone: [We and the detective learn the thief’s name together., A storm startles both us and the sailors.]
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
  ask: Why is “I shall never need to scold you again” especially ironic?
  right: It will come true in a way he does not intend.
  wrong:
    It is itself the scolding that drives his son away.: Icarus has already gone, and the words are kind.
    It repeats a promise that King Minos once broke.: Minos makes no such promise.
    It comes just as his son has resolved to obey.: Icarus never decides to turn back.
  hint: Ask whether the words turn out to be false.
  why: He imagines a happy future, but we know that he will have no son to scold.
