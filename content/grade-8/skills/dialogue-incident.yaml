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
  right: Reading some words on a wall
  wrong:
    Hearing a voice on the radio: No message arrives from Hellas.
    Seeing her father’s ballot: She sees it after her doubts have begun.
    Watching a doctor grip a chair: She still means to follow her father then.
  hints: [Find where she still plans to follow her father., Notice what makes her ask a question.]
  why: The stamp leads her to learn that Hellas once took the same risk for Arcadia.
- id: a2
  type: selection
  passage: g8-look-back
  ask: How does Edie’s “one condition” move the plot forward?
  right: It sets a test that Orrin may fail.
  wrong:
    It gives Orrin a secret to keep from the family.: She asks for no secrecy.
    It sets a deadline that Edie may miss.: The condition concerns what Orrin does onstage.
    It forces Orrin to give up his own solo.: He is still to play the introduction.
  hints: [Reread what she asks of him., Connect that request with the seventh measure.]
  why: The rule against turning around creates the test on which the concert depends.
exercises:
- id: e1
  type: selection
  passage: g8-wax
  ask: What provokes Wren to push the lever forward?
  right: The sight of a bird above the ridge
  wrong:
    A remark about being an assistant: That word is on a form; nobody says it.
    The fear of losing the sunlight: She is not worried about power or time.
    The sound of her mother returning: Her mother is still away at the truck.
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
    He blames himself for serving the king.: The remark expresses no guilt.
    He pities a ruler who is growing old.: He has spotted an opening, not an illness.
    He hides despair behind idle jokes.: He means it, and he spends a year acting on it.
  hint: Consider what he does for the following year.
  why: He studies the prison for its one weakness, as an inventor studies a puzzle.
- id: e4
  type: selection
  passage: g8-surprise
  ask: What brings Farid out of hiding?
  right: Hearing her admit a fear
  wrong:
    Hearing her praise his courage: She does not praise him.
    Hearing her guess the secret: She has no idea that anyone is hiding.
    Hearing her threaten to leave: She sits down and stays.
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
    She is testing whether Wren will lie again.: She has already accepted the confession.
    She is frightened by what might have happened.: Wren was safe on the ground throughout.
    She is hurt that Wren has outdone her.: That evening she invites Wren to design.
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
    His talent makes her feel unneeded.: She does not mention his playing.
    His silence has felt to her like blame.: Her complaint is too much attention.
    His praise sets a standard she fears.: He has been checking on her, not praising her.
  hint: Ask why “making sure” would be exhausting.
  why: Constant checking tells Edie that nobody believes in her, so he resolves not to turn.
- id: e9
  type: selection
  passage: g8-wax
  ask: Which incident leads Wren to abandon her prepared excuse?
  right: Seeing how her mother holds a fragment
  wrong:
    Hearing her mother take the blame: Her mother mentions the glue only after the confession.
    Realizing that the camera recorded it all: No recording is mentioned.
    Hearing her mother ask if she is hurt: Her mother asks no such thing.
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
  right: She knows what she did just before lending it.
  wrong:
    She lent it in order to get a closer picture.: She already had the picture by then.
    She knows that it appears in the photograph.: He was not yet wearing it.
    She is being thanked for another’s kindness.: She really did lend it.
  hint: Her speech to the audience explains her reaction.
  why: He trusts her for her kindness, but she knows that the photograph came first.
- id: e12
  type: selection
  passage: g8-icarus
  ask: Why is the warm current a turning point?
  right: It shows Icarus that he need not follow.
  wrong:
    It sweeps Icarus upward against his will.: He is delighted and keeps climbing.
    It convinces Icarus that his father has lied.: He never questions the warning; he forgets it.
    It forces Daedalus to choose whom to save.: Daedalus notices nothing.
  hint: Read what he discovers when it lifts him.
  why: He finds that he can go where his father has not, and he stops following.
- id: e13
  type: selection
  passage: g8-yearbook
  ask: What is Odalys doing when she says “it happened in front of six hundred people too”?
  right: Borrowing Baptiste’s reasoning for her own side
  wrong:
    Admitting that the harm is already beyond repair: She is acting to prevent further harm.
    Excusing herself for having taken the picture: She is speaking of the second picture.
    Comparing Emmett’s failure with her own recital: The recital stays in her thoughts.
  hint: Find where those words first appear.
  why: She echoes his reasoning to show that the kinder picture is equally true.
- id: e14
  type: selection
  passage: g8-mars-vote
  ask: What do the father’s last words and actions reveal together?
  right: He can honor a choice he disputes.
  wrong:
    He is too proud to say that she was right.: He states his view plainly, and it has not changed.
    He hoped all along to be outvoted.: He still thinks that the numbers are against her.
    He wants her to see what her vote will cost.: He invites her as a compliment, not as a lesson.
  hint: Weigh his first sentence against what his hands are doing.
  why: He still disagrees, yet he loads the filter and invites her along.
allow: [Lise]
