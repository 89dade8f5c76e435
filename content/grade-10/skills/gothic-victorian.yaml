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
    ask: What does the opening paragraph stress about the uncle in order to make his account credible?
    right: He was very hard to frighten.
    wrong:
      He was incapable of fancy.: The paragraph says nothing of his imagination.
      He was an exact observer.: Sleeping through a riot shows no gift for observation.
      He was painfully truthful.: His honesty is not discussed.
    hints:
      - Find the story told about the uncle.
      - What explanation is it meant to rule out?
    why: A man who slept through cholera and a riot cannot easily be accused of “nerves.”
  - id: a2
    passage: g10-counting-house
    type: selection
    ask: How does the first sentence create tension?
    right: It reveals a danger that Wick has not noticed.
    wrong:
      It shows a hope about to be disappointed.: The sentence mentions nothing that Wick is hoping for.
      It shows Wick betraying himself by a slip.: Wick says nothing and makes no mistake here.
      It shows an escape being narrowly missed.: Wick makes no attempt to leave.
    hints:
      - Notice what each man is doing, and in what manner.
      - Compare what readers know with what Wick knows.
    why: We see Grindle take down a ledger that “could ruin” Wick, who goes on “peacefully mending a pen.”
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
    why: The quarrel and the lamp come twenty years before the doctor is caught in the snow. He notices the wet floor the next morning, and his manuscript is found after his death.
  - id: e2
    passage: g10-counting-house
    type: ordering
    ask: Put the events in the order in which they happened.
    order:
      - A boy guards a bedstead.
      - A false entry is written.
      - A clerk starts skipping dinners.
      - A ledger is taken down.
      - Extra coins are heard.
    hint: There is a memory inside the flashback.
    why: The memory of the boy prompts the October entry, which leads to his fasting and the December inspection.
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
      Being overtaken: This reports the snowstorm as it happened, with no hint of what he learned later.
      The table: The table is odd, but he could see it at the time, so no hindsight is needed.
      I left: This reports his departure and hints at nothing to come.
    hint: Where does the writer know more than he did as a guest?
    why: “Had I known then what I knew by morning” looks back with later knowledge, warning us that something is coming without saying what.
  - id: e4
    passage: g10-moor-house
    type: selection
    ask: Which earlier detail does Miss Thorne’s story explain?
    right: The stopped clock
    wrong:
      The single glove: Her story mentions no injury to her hand.
      The empty birdcage: No bird figures in her story.
      The stitched lining: She knows nothing of the doctor’s manuscript.
    hint: Ask how long she meant to leave Edmund outside, and what went wrong.
    why: She slept through the chime that should have saved her brother, and has vowed that “it shall not strike again.”
  - id: e5
    passage: g10-counting-house
    type: selection
    ask: Besides explaining the entry, what does the flashback suggest about Wick’s motive?
    right: He was atoning for an earlier cruelty.
    wrong:
      He was reliving a hardship of his own.: The boy in the rain was someone else.
      He was repaying an old kindness.: Nobody in the flashback has done him a favor.
      He was settling a grudge against the firm.: He goes hungry to repay the firm.
    hint: Notice Wick’s own part in the scene with the bedstead.
    why: He once laughed at an evicted boy, and that laugh “had kept him awake for years.”
  - id: e6
    passage: g10-moor-house
    type: selection
    ask: What do the short sentences just before the three touches on the door contribute?
    right: A sense that something is approaching
    wrong:
      A sense that time has stopped: The sounds follow one another and move the action forward.
      A false sense that all is well: The sounds increase the alarm.
      A sense that the past is repeating: Her story included no such series of sounds.
    hint: Notice the order of the places named.
    why: The sounds move from the far gate to the path to the step, so each short sentence brings something closer.
  - id: e7
    passage: g10-counting-house
    type: pairing
    ask: Match each part of the story with its handling of time.
    pairs:
      The description of the office: Pauses the action
      The widow’s visit: Returns to the past
      The finger moving down the column: Stretches a few seconds
      The two families in February: Leaps ahead
    hint: For each part, ask whether the story’s clock stops, slows down, runs backward or jumps forward.
    why: The action stops while the office is described, and the widow’s visit goes back to October. The moving finger draws out a few seconds, and February lies weeks ahead.
  - id: e8
    passage: g10-counting-house
    type: selection
    ask: Taken with an earlier detail, what does the “small additional clinking” let readers guess?
    right: Grindle is parting with his tobacco money.
    wrong:
      Grindle is parting with his cab fare.: Nothing earlier tells us how he travels home.
      Grindle is parting with his church offering.: Nothing earlier tells us that he gives to a church.
      Grindle is parting with his supper money.: The only meals mentioned are Wick’s.
    hint: Work out how much the box has gained since morning, and look for that sum earlier in the story.
    why: A box that was four shillings short comes out ninepence over. The difference is exactly the “four shillings and ninepence” that Grindle was carrying for tobacco.
  - id: e9
    passage: g10-moor-house
    type: selection
    ask: How does the doctor’s inspection outside at daybreak deepen the mystery?
    right: It suggests that someone came and never left.
    wrong:
      It shows that no one had come to the house.: The snow is marked all the way to the door.
      It rules out his own account of the sound.: He never tests the timber, and frost could still have made the sound.
      It suggests that someone left but never came.: The marks run toward the house.
    hint: Count the lines in the snow and note their direction.
    why: One line of hollows leads “from the moor to the door,” and none leads away.
  - id: e10
    passage: g10-counting-house
    type: selection
    ask: What does the interruption between August and October add, besides delay?
    right: A reminder of the punishment in store
    wrong:
      A false hope that the inspection is over: Grindle only pauses and does not close the book.
      A hint that Grindle already knows: The noise in the street tells us nothing of what Grindle knows.
      A chance to confess that Wick lets pass: Wick is not invited to speak and does not consider it.
    hint: Ask what the passing vehicle would mean to Wick.
    why: The van taking another clerk “to the cells” shows what Wick may face.
  - id: e11
    passage: g10-moor-house
    type: selection
    ask: What is gained by breaking off Miss Thorne’s story where it stops?
    right: Readers must guess her brother’s last message.
    wrong:
      Readers must guess what became of the body.: The shepherds evidently found him.
      Readers must guess whether she heard him.: She had to be told of his knocking, which implies that she slept.
      Readers must guess who was in the right.: She is no longer talking about the will.
    hint: Ask what exactly she was about to describe.
    why: She stops before revealing what he had “penciled on his cuff” beneath her name.
  - id: e12
    text: Of the four of us who dined at the rectory that night, three were to be alive at Easter. I remember that we all had second helpings.
    type: selection
    ask: How does this opening create suspense?
    right: It reveals that a death is coming but not whose.
    wrong:
      It reveals who will die but conceals the method.: We learn that one of the four will die, but not which one.
      It hides the fact that any danger lies ahead.: The danger is stated at once.
      It establishes that the dinner was poisoned.: All ate, and no cause is given.
    hint: Four people dine and three will live. What does that tell you, and what does it leave out?
    why: We learn that one diner will die but not who, so even second helpings begin to seem ominous.
  - id: e13
    passage: g10-counting-house
    type: selection
    ask: How does the leap ahead in the final paragraph alter the ending?
    right: It shows Grindle recovering what he spent.
    wrong:
      It shows Grindle as harsh as ever to others.: The paragraph shows no harsh dealing with anyone outside the office.
      It shows Grindle regretting his soft moment.: He has no cause for regret, and would do the same again.
      It shows Grindle winning undeserved fame.: Nobody praises him or hears of the dinners.
    hint: Ask what comes of feeding the clerk.
    why: By hiring out his clerk, Grindle has “every penny back.”
  - id: e14
    passage: g10-moor-house
    parts:
      - type: selection
        ask: What does the closing frame do?
        right: It offers a natural cause but hints that the doctor doubted it.
        wrong:
          It removes a natural cause but shows that the doctor clung to it.: 'The frame adds a natural cause instead of removing one: the roof leaked.'
          It confirms the doctor’s facts but hints that he misjudged his hostess.: It says nothing of her character.
          It defends the doctor’s honesty but hints that his memory failed.: His memory is never questioned.
      - type: selection
        ask: Which detail best reveals the doctor’s private belief?
        right: The state of his own doors
        wrong:
          The societies that he joined: Joining scientific societies shows his public face, not what he privately believed.
          The treatment that he prescribed: A change of air is routine advice that any doctor might give.
          The length of his later career: This reveals no belief about that night.
    hint: Weigh the two facts in the last sentence.
    why: The leak could explain the water, yet the doctor copied Miss Thorne’s unbolted door.
