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
    ask: Why does the opening stress that the uncle lacked imagination?
    right: To make his strange account more believable
    wrong:
      To explain why his medical practice failed: He practiced for thirty more years.
      To warn that he overlooked the key evidence: He observes closely.
      To excuse the dullness of his writing: The narrator expects it to astonish.
    hints:
      - What will the reader “wish to believe”?
      - Which witness is least likely to invent a ghost?
    why: An unimaginative witness is hard to dismiss.
  - id: a2
    passage: g10-counting-house
    type: selection
    ask: What does the first sentence achieve?
    right: It announces a danger before explaining its cause.
    wrong:
      It reveals a crime before identifying its victim.: No crime is yet named.
      It gives the outcome that the story later confirms.: Wick is not ruined after all.
      It creates a calm that is later broken.: Wick is alarmed at once.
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
    right: The four holes in the door
    wrong:
      The stitching in the medical bag: She knows nothing of the manuscript.
      The doctor’s presence on the moor: Her story concerns another traveler.
      The leak in the roof: This appears only at the end.
    hint: What did she do after Edmund left?
    why: She once fastened the door against her brother and has since removed the bolt.
  - id: e5
    passage: g10-counting-house
    type: selection
    ask: Why is the flashback placed just after Grindle turns to January?
    right: It tells us what awaits him as he nears October.
    wrong:
      It shows us what he remembers about the widow’s visit.: The memories are Wick’s.
      It assures us that the money has been replaced.: Four shillings are still missing.
      It explains why the firm is losing money.: The firm’s profits are not discussed.
    hint: How does it change the page turning that follows?
    why: Once we know where the false entry lies, each month adds suspense.
  - id: e6
    passage: g10-moor-house
    type: selection
    ask: What is the effect of “The clock ticked. A coal shifted”?
    right: It slows time so that we listen with the characters.
    wrong:
      It skips several hours so that we arrive at the dawn.: Only moments pass.
      It restores comfort after the danger has ended.: The knocking is still to come.
      It shows the doctor drifting into a dream.: He is alert enough to lecture.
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
    right: Grindle is secretly making up the shortage.
    wrong:
      Grindle is slipping coins into his own pocket.: The total goes up.
      Wick has miscounted the money all along.: Wick knows it “to a farthing.”
      Wick has hidden his savings in the box.: Wick believes the box is short.
    hint: Compare the morning’s total with the evening’s.
    why: A box four shillings short comes out ninepence over, so Grindle has added money.
  - id: e9
    passage: g10-moor-house
    type: selection
    ask: Why does the doctor report the smooth snow before the wet floor?
    right: It rules out a living visitor before suggesting that something came in.
    wrong:
      It shows that a thaw had begun before he rose from his bed.: The snow lies undisturbed.
      It establishes that his own boots had brought in the water.: He was kept from that chair.
      It proves that Miss Thorne had gone out in the night.: That would have left tracks.
    hint: What was he “careful to verify”?
    why: With no footprints outside, the water under Edmund’s chair becomes uncanny.
  - id: e10
    passage: g10-counting-house
    type: selection
    ask: Why is “He trimmed the candle” placed between August and October?
    right: It delays the discovery that we are dreading.
    wrong:
      It signals that the night is nearly over.: The inspection began before six.
      It shows that he has given up the search.: He goes straight on.
      It gives Wick a chance to alter the page.: Wick does nothing.
    hint: Which month are we waiting for?
    why: A trivial action at the worst moment prolongs the suspense.
  - id: e11
    passage: g10-moor-house
    type: selection
    ask: What is gained by interrupting Miss Thorne before she says what the shepherds found?
    right: The knocking seems to finish her story for her.
    wrong:
      The doctor is given time to examine her claims.: He has no pause for inquiry.
      Her own part in the tragedy remains a secret.: She has already confessed it.
      The shepherds come under suspicion.: They merely found something.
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
    right: It limits a kindness that looked like a conversion.
    wrong:
      It exposes a kindness as a trap laid for the clerk.: No harm comes to Wick.
      It shows a kindness spreading through the whole city.: London gets none of it.
      It reveals that a kindness was only imagined.: The pity is real.
    hint: What happens in February?
    why: The leap forward shows that Grindle pities only what is near him.
  - id: e14
    passage: g10-moor-house
    parts:
      - type: selection
        ask: What does the closing frame do?
        right: It offers a natural cause but hints that the doctor believed otherwise.
        wrong:
          It offers a natural cause and shows that the doctor came to accept it fully.: His own house suggests lasting unease.
          It proves that Miss Thorne had staged the entire visit.: No trick is discovered.
          It shows that the manuscript was written as fiction.: It was hidden like a secret.
      - type: selection
        ask: Which detail best reveals the doctor’s private belief?
        right: His doors had no bolts.
        wrong:
          He joined scientific societies.: This is his public face.
          He prescribed a change of air.: This is a routine response.
          He kept on practicing.: This reveals no belief about that night.
    hint: Weigh the two facts in the last sentence.
    why: The leak could explain the water, yet the doctor copied Miss Thorne’s unbolted door.
