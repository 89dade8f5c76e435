id: g8-dialogue-incident
name: Analyze dialogue and turning points
strand: reading
chapter: Reading Between the Lines
order: 7
standards: [RL.8.3]
demo:
- tell: A line or an incident can **reveal character**, **propel the action** or **provoke a decision**.
- tell: Compare the situation just before a line with the situation just after it.
  show: Lise was packing to leave. “I’ll manage the harvest somehow,” her uncle said, hiding his bandaged hand. She unpacked.
  reveal:
    What changes?: Lise decides to stay.
- tell: The line reveals the uncle’s pride, and it provokes the opposite of what it seems to invite.
assisted:
- id: a1
  type: selection
  passage: g8-mars-vote
  ask: Which incident sets Ilse’s change of mind in motion?
  right: Reading a stamp on a panel
  wrong:
    Hearing the doctor’s speech: Afterward she avoids the doctor’s eyes and has not changed sides.
    Seeing that the vote is tied: The tie raises the stakes of a doubt she already has.
    Finding her father in the garage: She has voted by then.
  hints: [Find where she still plans to follow her father., Notice what makes her ask a question.]
  why: The stamp leads her to learn that Hellas once took the same risk for Arcadia.
- id: a2
  type: selection
  passage: g8-look-back
  ask: How does Edie’s “one condition” move the plot forward?
  right: It sets a test that Orrin may fail.
  wrong:
    It starts a quarrel over the song.: Orrin agrees immediately.
    It explains why her voice cracked.: The cause is never given.
    It forces Orrin to find a new partner.: He never seeks another singer.
  hints: [Reread what she asks of him., Connect that request with the seventh measure.]
  why: The rule against turning around creates the test on which the concert depends.
exercises:
- id: e1
  type: selection
  passage: g8-wax
  ask: What provokes Wren to push the lever forward?
  right: The sight of a bird above the ridge
  wrong:
    A sudden gust from the valley: The gust is an excuse she invents.
    A warning on the laptop screen: Nobody is watching the laptop.
    A sharp remark about her poor flying: Her mother does not criticize her flying.
  hint: Read the sentence before she acts.
  why: The hawk rises higher than her mother has flown, and Wren wants to do the same.
- id: e2
  type: ordering
  passage: g8-yearbook
  ask: Order the steps that lead to Odalys’s decision.
  order: [She hears a case for printing the picture., She learns of Emmett’s relief., She recalls a failure of her own., She searches the other frames.]
  hint: Trace how each moment prompts the next.
  why: Baptiste argues, Emmett’s relief stirs her memory, and that memory sends her searching.
- id: e3
  type: selection
  passage: g8-icarus
  ask: What does “Minos has forgotten to guard the sky” reveal about Daedalus?
  right: He treats captivity as a puzzle.
  wrong:
    He hopes that the king will relent.: He is looking for an exit, not a pardon.
    He fears an attack from above.: The sky is an opportunity to him.
    He has lost track of reality.: His idea actually works.
  hint: Consider what he does for the following year.
  why: He studies the prison for its one weakness, as an inventor studies a puzzle.
- id: e4
  type: selection
  passage: g8-surprise
  ask: What brings Farid out of hiding?
  right: Hearing that she feels unneeded
  wrong:
    Hearing the signal from Nadia: Nadia gives no signal.
    Having his fingers sat upon: She misses them by an inch.
    Hearing her insult the cake: That remark affects Basil.
  hint: Notice which of her words he repeats.
  why: His “I need you to turn up” answers her fear that nobody will need her.
- id: e5
  type: pairing
  passage: g8-mars-vote
  ask: Match each line with what it does.
  pairs:
    “sympathy won’t be drinkable”: It argues for caution.
    “Hellas has twelve days”: It makes the need urgent.
    “It was their only one”: It exposes a debt.
    “I’ll need somebody who notices things”: It offers respect.
  hint: Find who says each line and what is at stake then.
  why: The father urges caution, the doctor sets a deadline, and he then admits a debt and honors Ilse.
- id: e6
  type: selection
  passage: g8-wax
  ask: What does the question “How high did it go?” reveal about Wren’s mother?
  right: She shares some of Wren’s excitement.
  wrong:
    She suspects that Wren is still lying.: She has accepted the confession.
    She is deciding on a fair punishment.: No punishment follows.
    She needs a figure for the entry form.: They will miss the fair.
  hint: Connect the question with what she does that evening.
  why: Even beside the wreck she wants to know what it achieved, and soon she invites Wren to design.
- id: e7
  type: markdown_clickable_text
  passage: g8-yearbook-stage
  ask: Choose the line that exposes Odalys’s private ambition.
  pick: '{“I happened to be standing there with a camera.”} {*“I’ve heard you practicing your acceptance speech”} {“It was an old jacket.”} {“They’re both true.”}'
  wrong:
    “I happened: Here she plays down her role.
    “It was: Here she shrinks from being thanked.
    “They’re both: This concerns the pictures, not her hopes.
  hint: One character can reveal another’s secret.
  why: Baptiste’s remark about the speech reveals how much she wants the prize.
- id: e8
  type: selection
  passage: g8-look-back
  ask: What does Edie’s reply on the stairs make Orrin understand?
  right: His concern feels to her like doubt.
  wrong:
    His playing has drowned her out.: She never complains about the music.
    She had never meant to go onstage.: She followed him there.
    She blames him for the competition.: She speaks of the months since then.
  hint: Ask why “making sure” would be exhausting.
  why: Constant checking tells Edie that nobody believes in her, so he resolves not to turn.
- id: e9
  type: selection
  passage: g8-wax
  ask: Which incident leads Wren to abandon her prepared excuse?
  right: Seeing how her mother holds a splinter
  wrong:
    Seeing the red reading on the laptop: She is never shown reading it.
    Hearing her mother mention the glue: That admission follows hers.
    Learning that they will miss the fair: That comes after she speaks.
  hint: Look between the prepared speech and the spoken one.
  why: Her mother’s tenderness toward the broken wing makes lying impossible.
- id: e10
  type: table_with_dropdown
  passage: g8-surprise
  ask: Choose the purpose of each of Nadia’s lines.
  columns: [Line, Purpose]
  choices: [to fake ignorance, to explain a sound, to block a discovery, to test a reaction]
  rows:
    “Was today something special?”: to fake ignorance
    “That’s the plumbing”: to explain a sound
    “You look so distinguished in it.”: to block a discovery
    “Suppose people had only been pretending”: to test a reaction
  hint: Read what happens just before each line.
  why: Nadia pretends to forget, covers Basil’s groan, keeps the closet shut and finally tries out the truth.
- id: e11
  type: selection
  passage: g8-yearbook-stage
  ask: Why does Emmett’s mention of the jacket trouble Odalys?
  right: She took the picture before she helped.
  wrong:
    She lent it in order to get a closer picture.: Check the sequence in her speech.
    She had forgotten the event entirely.: She has thought of it since April.
    She knows it was really Baptiste’s.: Nothing suggests that it was his.
  hint: Her speech to the audience explains her reaction.
  why: He trusts her for her kindness, but she knows that the photograph came first.
- id: e12
  type: selection
  passage: g8-icarus
  ask: Why is the warm current a turning point?
  right: It gives Icarus a taste of independence.
  wrong:
    It carries Icarus off against his will.: He chooses to keep climbing.
    It makes Daedalus alter their course.: Daedalus notices nothing.
    It reminds Icarus of his father’s advice.: He stops obeying at this point.
  hint: Read what he discovers when it lifts him.
  why: He finds that he can go where his father has not, and he stops following.
- id: e13
  type: selection
  passage: g8-yearbook
  ask: What is Odalys doing when she says “it happened in front of six hundred people too”?
  right: Turning Baptiste’s argument to her own use
  wrong:
    Admitting that Baptiste has defeated her: She is rejecting his choice.
    Predicting that the new picture will win: She has just agreed that it will not.
    Warning Baptiste that others took pictures: No other pictures are mentioned.
  hint: Find where those words first appear.
  why: She echoes his reasoning to show that the kinder picture is equally true.
- id: e14
  type: selection
  passage: g8-mars-vote
  ask: What do the father’s last words and actions reveal together?
  right: He can honor a choice he disputes.
  wrong:
    He now thinks his figures were wrong.: He says the numbers are still against her.
    He means to teach her a hard lesson.: The invitation contains a compliment.
    He secretly voted the way she did.: His washer lay in the KEEP can.
  hint: Weigh his first sentence against what his hands are doing.
  why: He still disagrees, yet he loads the filter and invites her along.
allow: [Lise]
