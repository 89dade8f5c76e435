id: g10-gothic-victorian
name: Analyze time and suspense in Victorian fiction
strand: reading
chapter: Romantics to Moderns
order: 16
standards:
  - RL.9-10.5
demo:
  - tell: Victorian writers control what we know and when. A **frame** encloses one story in another, a **flashback** supplies the past, and **foreshadowing** hints at what is coming.
  - tell: Notice when a narrator knows more than he tells.
    show: I signed the lease that afternoon. It was the last time my hand was steady.
    reveal:
      What does the second sentence do?: It promises trouble while withholding its nature.
  - tell: Notice **pace**. Years may pass in a clause, and seconds may fill a paragraph.
    show: Six quiet months went by. Then, one night, the handle turned. It stopped. It turned again.
  - tell: 'Name the device, then its effect: the summary hurries us to the crisis, and the **short sentences hold us there**.'
assisted:
  - id: a1
    passage: g10-moor-house
    type: selection
    ask: Why does the opening paragraph describe the uncle’s character?
    right: To make his account harder for readers to dismiss
    wrong:
      To warn that his account may be colored by fancy: He is called the least imaginative of men.
      To explain why he missed what readers will notice: He observes closely.
      To show how greatly one night was to alter his career: He goes on practicing as before.
    hints:
      - What will the reader “wish to believe”?
      - What kind of story is he about to tell?
    why: An unimaginative witness is hard to dismiss.
  - id: a2
    passage: g10-counting-house
    type: selection
    ask: What does the first sentence achieve?
    right: It announces a danger before explaining its cause.
    wrong:
      It names a wrongdoing before identifying the culprit.: No wrongdoing is yet named.
      It gives the outcome before showing how it came about.: Wick is not ruined after all.
      It tells readers of a threat that the hero cannot see.: Wick is alarmed at once.
    hints:
      - What does Wick understand?
      - Do we yet know why?
    why: We learn that Wick expects ruin, but must wait for the reason.
exercises:
  - id: e1
    passage: g10-moor-house
    type: ordering
    ask: Put the events in the order in which they happened.
    order:
      - A will causes a quarrel.
      - A lamp is put out.
      - A doctor is caught in the snow.
      - A wet floor is noticed.
      - A manuscript is found.
    hint: The first thing told is not the first to happen.
    why: The quarrel precedes the visit by twenty years; the manuscript is found after the doctor’s death.
  - id: e2
    passage: g10-counting-house
    type: ordering
    ask: Put the events in the order in which they happened.
    order:
      - A boy guards a bedstead.
      - A false entry is written.
      - A clerk starts skipping dinners.
      - An inspection is announced.
      - Extra coins are heard.
    hint: There is a memory inside the flashback.
    why: Wick’s childhood prompts the October entry, which leads to his fasting and the December inspection.
  - id: e3
    passage: g10-moor-house
    type: markdown_clickable_text
    ask: Choose the words that foreshadow by using hindsight.
    pick: |-
      {Being overtaken by snow upon the moor}
      {*Had I known then what I knew by morning}
      {The table was laid for two}
      {I left at daybreak}
    wrong:
      Being overtaken: This sets the scene as it happened.
      The table: This is odd, but uses no later knowledge.
      I left: This simply reports an event.
    hint: Where does the writer know more than he did as a guest?
    why: The doctor hints at later knowledge without sharing it.
  - id: e4
    passage: g10-moor-house
    type: selection
    ask: Which earlier detail does Miss Thorne’s story explain?
    right: The holes in the door
    wrong:
      The stitching in the bag: She knows nothing of the manuscript.
      The doctor’s late arrival: Her story concerns another traveler.
      The stopping of the snow: Her story has no bearing on that night’s weather.
    hint: What did she do after Edmund left?
    why: She once fastened the door against her brother and has since removed the bolt.
  - id: e5
    passage: g10-counting-house
    type: selection
    ask: Why is the flashback placed just after Grindle turns to January?
    right: It lets us know what he is going to find.
    wrong:
      It lets us see what once made him so hard.: The memories are Wick’s.
      It lets us know that he already suspects his clerk.: It tells us nothing of his thoughts.
      It lets us relax, knowing that the money is back.: Four shillings are still missing.
    hint: How does it change the page turning that follows?
    why: Once we know where the false entry lies, each month adds suspense.
  - id: e6
    passage: g10-moor-house
    type: selection
    ask: What is the effect of “The clock ticked. A coal shifted”?
    right: It draws out a few seconds of anxious listening.
    wrong:
      It fills the pause after a question goes unanswered.: No question has been asked.
      It marks the hours of a long, sleepless watch.: Only moments pass.
      It supplies a natural cause for a sound just heard.: The knocking is still to come.
    hint: She has just lifted one finger.
    why: Tiny sounds in short sentences stretch the silence before the knock.
  - id: e7
    passage: g10-counting-house
    type: pairing
    ask: Match each part of the story with its handling of time.
    pairs:
      The description of the office: Pauses the action
      The widow’s visit: Returns to the past
      The finger moving down the column: Stretches a few seconds
      The two families in February: Leaps ahead
    hint: Measure each against the evening of the inspection.
    why: The story pauses, looks back, slows at the crisis and finally jumps forward.
  - id: e8
    passage: g10-counting-house
    type: selection
    ask: What does the “small additional clinking” let readers guess?
    right: Grindle is putting in some money of his own.
    wrong:
      Grindle is taking money in order to test Wick.: The total goes up.
      The widow has quietly repaid what she owed.: The box was still short that morning, and she has not returned.
      Wick has put back more than he realized.: Wick knows the total “to a farthing.”
    hint: Compare the morning’s total with the evening’s.
    why: A box four shillings short comes out ninepence over, so Grindle has added money.
  - id: e9
    passage: g10-moor-house
    type: selection
    ask: Why does the doctor mention the state of the snow at daybreak?
    right: It shows that no one had walked to the house.
    wrong:
      It shows that any footprints would have been covered.: The snow had stopped before the knocking.
      It shows that his hostess had gone out in the night.: That would have left tracks.
      It shows that a thaw could explain what he saw indoors.: He reports no thaw.
    hint: What was he “careful to verify”?
    why: With no footprints outside, the water under Edmund’s chair becomes uncanny.
  - id: e10
    passage: g10-counting-house
    type: selection
    ask: What is the effect of “He trimmed the candle”?
    right: It puts off an expected discovery.
    wrong:
      It shows that he has lost interest in the ledger.: He goes straight on.
      It hints that his heart is softening.: He has not yet found anything to pity.
      It shows how many hours have passed.: The inspection has only just begun.
    hint: Which month are we waiting for?
    why: A trivial action at the worst moment prolongs the suspense.
  - id: e11
    passage: g10-moor-house
    type: selection
    ask: What is gained by interrupting Miss Thorne before she says what the shepherds found?
    right: A sound seems to finish her story for her.
    wrong:
      Her own share of the blame stays hidden until later.: She has already confessed it.
      The doctor is left to finish the story with his own guess.: He talks only of frost and timber.
      The reader begins to suspect that she invented the story.: Nothing casts doubt on her confession.
    hint: What was the last thing she said about Edmund?
    why: She has just described his knocking when a knock comes, so past and present merge.
  - id: e12
    text: Of the four of us who dined at the rectory that night, three were to be alive at Easter. I remember that we all had second helpings.
    type: selection
    ask: How does this opening create suspense?
    right: It reveals that a death is coming but not whose.
    wrong:
      It reveals who will die but conceals the method.: No victim is identified.
      It hides the fact that any danger lies ahead.: The danger is stated at once.
      It establishes that the dinner was poisoned.: All ate, and no cause is given.
    hint: Separate what is told from what is withheld.
    why: Knowing that one diner will die makes an ordinary meal ominous.
  - id: e13
    passage: g10-counting-house
    type: selection
    ask: How does the final paragraph alter the ending?
    right: It shows that a kindness led to no wider change.
    wrong:
      It shows that a kindness had a selfish motive.: The pity is real.
      It shows that a kindness was repaid years later.: No repayment is described.
      It shows that a kindness was never recognized.: Wick understands it, and the paragraph is about others.
    hint: What happens in February?
    why: The leap forward shows that Grindle pities only what is near him.
  - id: e14
    passage: g10-moor-house
    parts:
      - type: selection
        ask: What does the closing frame do?
        right: It offers a natural cause but hints that the doctor doubted it.
        wrong:
          It removes a natural cause but shows that the doctor clung to it.: It supplies one, the leaking roof.
          It confirms the doctor’s facts but hints that he misjudged his hostess.: It says nothing of her character.
          It defends the doctor’s honesty but hints that his memory failed.: His memory is never questioned.
      - type: selection
        ask: Which detail best reveals the doctor’s private belief?
        right: The state of his own doors
        wrong:
          The societies that he joined: This is his public face.
          The treatment that he prescribed: This is a routine response.
          The length of his later career: This reveals no belief about that night.
    hint: Weigh the two facts in the last sentence.
    why: The leak could explain the water, yet the doctor copied Miss Thorne’s unbolted door.
