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
    The cake has been dropped.: Basil still has it at the end.
    Nadia did the baking.: The cakes are not Nadia’s.
    The party is canceled.: The family is still hiding for it.
  hints: [Reread the stage direction before she enters., Work out who is in the closet.]
  why: Basil is hiding in the closet, so her private remark is comically public.
- id: a2
  type: selection
  passage: g8-wax
  ask: Why is “It’s never run better!” ironic?
  right: Readers know the controller is overheating.
  wrong:
    Readers know the battery is nearly empty.: The battery’s level is never given.
    Readers know that Wren is being sarcastic.: She means every word.
    Readers know her mother is secretly steering.: Her mother has gone to the truck.
  hints: [Find what Wren cannot see., Read about the laptop behind her.]
  why: We have seen the temperature turn red, but Wren has not.
exercises:
- id: e1
  type: selection
  passage: g8-look-back
  ask: What do readers know that Orrin does not as he climbs the stairs?
  right: Edie is following in her socks.
  wrong:
    Edie is waiting in the audience.: She is much nearer than that.
    Edie has lost her voice again.: Her voice is never tested.
    Edie has chosen another song.: No other song is mentioned.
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
  right: His own growing strength
  wrong:
    Spray from the sea below: He is far above the spray.
    A strap cutting his skin: He feels no pain.
    The softening of the wax: Only readers realize this.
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
  ask: What is the effect of “You are doing beautifully”?
  right: Sorrow, because the son is no longer there
  wrong:
    Humor, because the son is flying clumsily: Nothing here is played for laughs.
    Relief, because the danger has now passed: The disaster is under way.
    Anger, because the father is telling a lie: He believes what he says.
  hint: Notice what he is calling to.
  why: He praises “empty air,” and we grieve for what he is about to learn.
- id: e6
  type: selection
  passage: g8-wax
  ask: How does the detail of the muted alarm build suspense?
  right: It removes Wren’s chance of being warned.
  wrong:
    It suggests that someone wants her to fail.: Wren muted it herself.
    It hides the danger from the reader.: The reader is shown the danger.
    It proves that the laptop has stopped working.: The display is still changing.
  hint: Imagine the scene with the sound on.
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
  right: His grandfather may see the painful moment.
  wrong:
    His grandfather secretly attended the relay.: The grandfather could not travel.
    His grandfather will get the book for free.: Price is never discussed.
    His grandfather has already seen the picture.: It has not been printed.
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
  right: It moves from comic to tender.
  wrong:
    It moves from tender to frightening.: Nobody is ever in danger.
    It moves from puzzling to obvious.: We know of them from the start.
    It moves from comic to cruel.: Overhearing leads to a kindness.
  hint: Compare what Basil overhears with what Farid overhears.
  why: An overheard insult makes us laugh, and then an overheard fear moves us.
- id: e11
  type: selection
  passage: g8-yearbook-stage
  ask: Which staging choice keeps the dramatic irony in view?
  right: Emmett stands beneath the image.
  wrong:
    The clock ticks as the scene opens.: Ticking adds pressure but hides nothing.
    The lights narrow around Odalys.: Emmett has left by then.
    The scene finishes in a blackout.: This hides something from us instead.
  hint: Look for something we can see and a character cannot.
  why: We see the huge photograph over Emmett’s head while he says that none exists.
- id: e12
  type: selection
  passage: g8-look-back
  ask: What would be lost if readers knew only what Orrin knows at the concert?
  right: The dread of watching a needless mistake
  wrong:
    The sense of how worried he is becoming: His thoughts would still show this.
    The knowledge that he has made a promise: He knows of his own promise.
    The shock of learning that she was there: That shock would be gained, not lost.
  hint: Consider how you felt between the fifth and seventh measures.
  why: Knowing that Edie is ready, we dread a glance that we know is unnecessary.
- id: e13
  type: selection
  passage: g8-yearbook-stage
  ask: How does the ending reverse the audience’s position?
  right: Odalys now knows more than we do.
  wrong:
    Emmett now knows more than Odalys.: He never learns of the picture.
    We now know more than Baptiste.: We are told nothing that settles the choice.
    We now learn that she was lying.: No lie is exposed.
  hint: Ask who knows what the click has sent.
  why: We knew more than Emmett, but the blackout leaves us ignorant of her choice.
- id: e14
  type: selection
  passage: g8-icarus
  ask: Why is “I shall never need to scold you again” especially ironic?
  right: It will come true in a way he does not intend.
  wrong:
    It is a promise he has broken many times.: No earlier promise is mentioned.
    It is the remark that tempts Icarus upward.: Icarus has already climbed.
    It is the opposite of what he privately believes.: He speaks sincerely.
  hint: Ask whether the words turn out to be false.
  why: He imagines a happy future, but we know that he will have no son to scold.
