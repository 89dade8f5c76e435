id: g8-dialogue-incident
name: Analyze dialogue and turning points
strand: reading
chapter: Reading Between the Lines
order: 7
standards: [ RL.8.3 ]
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
    ask: Which incident leads Ilse to notice the lettering?
    right: She picks up something dropped.
    wrong:
      She follows someone’s glance.: Nobody else is looking at the wall.
      She avoids someone’s gaze.: She is not trying to escape anyone’s eyes.
      She moves aside for someone.: Dr. Nakamura stands up, but nobody makes Ilse move.
    hints:
      - Find the moment when Ilse first looks closely at the wall.
      - Notice what has brought her face so near it.
    why: She bends for her pencil and comes face to face with the panel. That small accident leads to the question that changes her vote.
  - id: a2
    type: selection
    passage: g8-look-back
    ask: What does Edie’s explanation of her “one condition” reveal?
    right: She fears looking childish in public.
    wrong:
      She fears catching his nervousness.: She does not say that his nerves will spread.
      She fears laughing at his expression.: She says nothing about laughing.
      She fears taking an offer to quit.: She does not expect him to offer a way out.
    hints:
      - Reread the end of Edie’s demand.
      - Ask whose opinion concerns her.
    why: She worries that the audience will think she is “a baby who needs minding.”
exercises:
  - id: e1
    type: selection
    passage: g8-wax
    ask: What provokes Wren to push the lever forward?
    right: The sight of a soaring bird
    wrong:
      The memory of a classmate’s joke: She recalls no joke.
      The sound of her mother’s boasting: Her mother does not boast.
      The approach of a bank of clouds: No clouds are described.
    hint: Find what happens just before she moves the lever.
    why: She sees a hawk rising beyond the ridge and immediately pushes the lever.
  - id: e2
    type: ordering
    passage: g8-yearbook
    ask: Order the steps that lead to Odalys’s decision.
    order: [ She hears a case for printing the picture., She learns of Emmett’s relief., She recalls a failure of her own., She searches the other frames. ]
    hint: Trace how each moment prompts the next.
    why: Baptiste argues, Emmett’s relief stirs her memory, and that memory sends her searching.
  - id: e3
    type: selection
    passage: g8-icarus
    ask: What does Daedalus’s speech about the sky reveal about him?
    right: He blames himself for their capture.
    wrong:
      He wants to humiliate the king.: He notes the king’s oversight but says nothing about shaming him.
      He is anxious about his son’s health.: He speaks of what he owes Icarus, not of any sickness or weakness.
      He is homesick for his own country.: He wants a way out but never mentions home.
    hint: Read both parts of the speech, and notice what he admits in the second.
    why: “It was my pride that brought us to this room” shows that he feels responsible. He sees the escape as a debt to his son.
  - id: e4
    type: selection
    passage: g8-surprise
    ask: Which of Grandmother’s remarks finally provokes Farid to give himself up?
    right: A plan to sleep until noon
    wrong:
      A plan to move away: She never speaks of leaving town.
      A plan to sell her car: She never speaks of selling a car.
      A plan to give away her clock: She never mentions a clock.
    hint: Read what Grandmother says just before Farid stands.
    why: When she plans to “stay in bed through lunchtime” unnoticed, he gives her a reason to get up.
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
    why: The father’s line about sympathy urges caution, and the doctor’s twelve days make the need urgent. Later he admits what Arcadia owes Hellas and shows respect by inviting Ilse along.
  - id: e6
    type: selection
    passage: g8-wax
    ask: What does the mother’s last question reveal about her?
    right: She is aware of Wren’s hard work.
    wrong:
      She is curious about the view.: She asks nothing about what Wren saw.
      She is proud of the machine’s speed.: She asks nothing about speed.
      She is worried that Wren fears her.: Her question does not concern fear.
    hint: Consider what she is studying as she asks.
    why: Asking how many evenings the smooth ribs took shows that she recognizes Wren’s labor.
  - id: e7
    type: markdown_clickable_text
    passage: g8-yearbook-stage
    ask: Choose the line that exposes Odalys’s private ambition.
    pick: '{“I happened to be standing there with a camera.”} {*“I’ve heard you practicing your acceptance speech”} {“It was an old jacket.”} {“They’re both true.”}'
    wrong:
      “I happened: Here she plays down her role.
      “It was: Here she shrinks from being thanked.
      “They’re both: This concerns the pictures, not her hopes.
    hint: Her ambition is what she hopes to win. Remember that one character can give away another’s secret.
    why: Baptiste’s remark about the speech reveals how much she wants the prize.
  - id: e8
    type: selection
    passage: g8-look-back
    ask: What does Edie’s reply on the stairs make Orrin understand?
    right: His concern has made her feel frail.
    wrong:
      His concern has made her feel guilty.: She does not blame herself for his worry.
      His concern was really for himself.: She accepts that he meant it for her sake.
      His concern spoiled a hopeful moment.: Her reply concerns four months, not one moment.
    hint: Notice what Edie compares herself to.
    why: Months of checking have made her feel “like a hospital patient.”
  - id: e9
    type: selection
    passage: g8-wax
    ask: Which incident leads Wren to abandon her prepared excuse?
    right: Her mother finds the camera.
    wrong:
      Her mother cradles a fragment.: Her mother studies a rib only after the confession.
      Her mother checks her for injuries.: Wren has been safe on the ground.
      Her mother praises her flying.: Her mother offers no praise for the flight.
    hint: Find what happens just before Wren speaks.
    why: Wren confesses once her mother digs out the camera, which has recorded what really happened.
  - id: e10
    type: table_with_dropdown
    passage: g8-surprise
    ask: Choose the purpose of each of Nadia’s lines.
    columns: [ Line, Purpose ]
    choices: [ to fake ignorance, to explain a sound, to block a discovery, to test a reaction ]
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
    ask: What does Odalys’s last line reveal about her?
    right: She feels that she was not prepared for her role.
    wrong:
      She wishes that someone else would choose for her.: She wishes for an earlier warning, but she never tries to hand over the choice.
      She no longer trusts her own motives.: She questions her motives in the spotlight, but her last line is about the job.
      She expects to regret either decision.: Her last line looks back to when she applied, not ahead to how she will feel.
    hint: Read her reply to “They’re both true,” and notice what she wishes.
    why: She wishes that somebody had warned her when she applied. She had not known that an editor must choose between truths.
  - id: e12
    type: selection
    passage: g8-icarus
    ask: Which incident leads Icarus to stop following?
    right: A cloud hides him.
    wrong:
      A current lifts him.: No current carries him upward.
      A gull passes him.: The gulls appear only at the tower.
      A shout reaches him.: He hears no shout before he climbs.
    hint: Find what ends the hour of obedience.
    why: A cloud slides between them, and he leaves the course once he is unseen.
  - id: e13
    type: selection
    passage: g8-yearbook
    ask: What does Baptiste’s remark about the second photograph do in the story?
    right: It points out what the choice will cost her.
    wrong:
      It accuses her of hiding the truth.: He worries about that earlier, before the second picture is found.
      It shows that he has come over to her side.: His remark finds fault with the picture.
      It warns her that Emmett may resent being pitied.: He says nothing about Emmett’s feelings.
    hint: Find his last line, and connect it with the first paragraph.
    why: “That one won’t win anything” reminds her of the prize. Her answer shows that she gives it up knowingly.
  - id: e14
    type: selection
    passage: g8-mars-vote
    ask: What do the father’s words that night reveal about his view of the vote?
    right: He no longer knows who was right.
    wrong:
      He thinks it unwise but binding.: He no longer claims that the result is a mistake.
      He is relieved to have lost.: He expresses no relief.
      He wishes he had changed sides.: He does not say that his own vote was wrong.
    hint: Reread what he says in the garage.
    why: He was certain that morning, but now he “couldn’t say which of us chose well.”
allow: [ Lise ]
