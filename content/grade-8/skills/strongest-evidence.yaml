id: g8-strongest-evidence
name: Choose the strongest evidence
strand: reading
chapter: Reading Between the Lines
order: 6
standards: [RL.8.1, RI.8.1]
demo:
- tell: Several details may relate to a claim. The **strongest** is the hardest to explain in any other way.
  show: 'Claim: Joss is nervous about his speech.'
- tell: Test each detail by looking for another explanation.
  show: Joss skips lunch. Joss’s note cards rattle in his hand.
  reveal:
    Which detail has an easy second explanation?: He might skip lunch because he is busy.
- tell: The rattling cards support both parts of the claim, the feeling and its cause, so they are stronger evidence.
assisted:
- id: a1
  type: selection
  passage: g8-yearbook
  ask: Which detail best shows that Odalys has a selfish reason to print the first photograph?
  right: What she has been rehearsing
  wrong:
    What she recalls about a recital: That memory pushes her toward mercy.
    What she says about the crowd: She says it in favor of the second picture.
    What she does with the monitor: Hiding it shows unease, not hope of gain.
  hints: [A selfish reason involves something she would gain., Reread the end of the first paragraph.]
  why: The speech is for a photography prize, so she hopes to profit from the picture.
- id: a2
  type: selection
  passage: g8-triangle
  ask: Which detail best suggests that a timely warning could have saved lives?
  right: What happened on the tenth floor
  wrong:
    What happened on the fire escape: It buckled, warning or no warning.
    What happened at the sixth floor: The ladders stopped there, which has no link to a warning.
    What happened at the owners’ trial: The trial concerned the locked door.
  hints: [Find where a warning is mentioned., Compare those who received it with those who did not.]
  why: Tenth-floor workers were warned by telephone and escaped, while the ninth floor got no call.
exercises:
- id: e1
  type: selection
  passage: g8-mars-vote
  ask: Which detail best shows that Ilse’s vote breaks a habit?
  right: How she behaves at dinner
  wrong:
    How she looks at the doctor: She avoids the doctor’s eyes only on this occasion.
    How she carries the washer: That shows the vote’s weight, not her usual ways.
    How she voted the year before: This is her first vote.
  hint: Look for something she has done many times.
  why: She backs her father “in every argument at dinner,” so opposing him is new.
- id: e2
  type: selection
  passage: g8-icarus
  ask: Which detail best suggests that Icarus is not absorbing the warning?
  right: Where he looks
  wrong:
    How he nods: He nods earnestly, which suggests attention.
    What he answers: He gives no spoken answer.
    When he leaps: They leap together at sunrise.
  hint: Reread the sentence just after the warning.
  why: He looks past his father at the clouds, so his mind is already on height.
- id: e3
  type: selection
  passage: g8-railroad
  ask: Which detail best shows that the company changed its opinion of Chinese workers?
  right: Where it went to find more recruits
  wrong:
    How it answered the strikers’ demands: It cut off their food.
    Whom it invited into the photograph: Chinese workers are hard to find there.
    What it wrote about them in its papers: No praise from those papers is reported.
  hint: Find the boss’s doubt, and then the action least consistent with it.
  why: Recruiting thousands from China shows that reluctance had turned to eagerness.
- id: e4
  type: markdown_clickable_text
  passage: g8-wax
  ask: Choose the detail that best shows Wren has been denied credit for her work.
  pick: '{Her mother hands her the controls.} {*The entry form calls her an assistant.} {Her mother goes for the spare battery.} {Her mother sets a limit on power.}'
  wrong:
    Her mother hands: This shows some trust in her.
    Her mother goes: This errand only leaves Wren alone.
    Her mother sets: The limit protects the airplane.
  hint: Credit is public recognition of what someone did.
  why: Wren sanded every rib, yet the form lists her only as an assistant.
- id: e5
  type: selection
  passage: g8-memory
  ask: Which fact is essential to the claim that some students’ memories were false?
  right: What the film lacked
  wrong:
    How long the students waited: A delay alone does not make a memory false.
    Which verb the students heard: The verb explains the error but does not prove that it was one.
    What the families confirmed: Families were consulted in a later study.
  hint: To call a memory false, you must know what really happened.
  why: Because there was no glass, anyone who recalled it must have been mistaken.
- id: e6
  type: pairing
  passage: g8-surprise
  ask: Match each inference with its strongest evidence.
  pairs:
    Grandmother feels forgotten.: She remarks on the lack of calls.
    Grandmother dreads retirement.: She avoids the depot.
    Basil’s pride is hurt.: A noise comes from the closet.
    Farid wants to comfort her.: A failure is confessed.
  hint: Find each action in the script, and read the line before it.
  why: The missing calls hurt her, the depot marks an ending, Basil groans at an insult, and Farid confesses so that she will feel needed.
- id: e7
  type: selection
  passage: g8-look-back
  ask: Which detail best shows that Edie really intended to sing?
  right: What she does during the introduction
  wrong:
    What she says to Orrin on the stairs: She explains her frustration, not her readiness.
    What she wears to the spring concert: New shoes do not show that she would go through with it.
    What she does with her door in March: Opening it shows only that she will talk.
  hint: Look for the detail closest to the moment of singing.
  why: Her deep breath onstage shows that she was seconds from beginning.
- id: e8
  type: text_drag_and_sort
  passage: g8-triangle
  ask: Sort the details by the claim that each supports.
  groups:
    The disaster was preventable: [A door was locked., The dangers were no secret.]
    The disaster led to change: [Sprinklers were required., Children’s hours were limited.]
    Perkins trusted direct experience: [Lawmakers crawled through an opening., Lawmakers visited a cannery at dawn.]
  hint: Ask whether each detail is a cause, a method or a result.
  why: The door and known dangers are causes, the visits are Perkins’s method, and the laws are results.
- id: e9
  type: selection
  passage: g8-railroad
  ask: Which detail best supports the inference that the company valued materials above its workers?
  right: What it kept records of
  wrong:
    What it charged for tools: No such charges are mentioned.
    What it stored beneath the snow: The passages in the snow housed workers.
    What it rescued after avalanches: No rescue is described.
  hint: The evidence must set goods and people side by side.
  why: The company tracked its supplies carefully but kept no full count of the dead.
- id: e10
  type: multi_selection
  passage: g8-mars-vote
  ask: Choose the three details that best suggest Ilse’s father is uneasy about Hellas’s past help.
  right: [He is slow to answer her., He examines his hands., He leaves it out of his speech.]
  wrong:
    He is the chief engineer.: His job reveals nothing about his feelings.
    He knows when the ship is due.: This is part of his practical argument.
  hint: Look for signs that he is avoiding something.
  why: His omission, his delay and his lowered eyes all suggest a troubled conscience.
- id: e11
  type: selection
  passage: g8-fisherman
  ask: Which line best shows that the flight has affected the speaker’s behavior years later?
  right: “and rowed until the land was thin and blue”
  wrong:
    “I had a boat to bail, a net to mend”: This describes his chores on that day.
    “and I stood up, and I took off my hat”: This reaction was immediate.
    “I know one bay, the way a dog knows bone”: This describes his usual caution.
  hint: Find the action that happened most recently.
  why: After forty careful years, he has rowed far out, imitating the boy’s daring.
- id: e12
  type: selection
  passage: g8-yearbook
  ask: A reader says that Odalys gave up honesty to be kind. Which detail most weakens this claim?
  right: The caption that she types
  wrong:
    The reason she gives the printer: She only sends the file.
    The answer she gives Emmett: She tells him nothing about the picture.
    The note she adds to his order form: She adds no note.
  hint: Check what readers of the yearbook will be told.
  why: The caption reports eighth place out of eight, so the loss is not hidden.
- id: e13
  type: selection
  passage: g8-celeste
  ask: Which detail in Account 2 best suggests that the people left deliberately, expecting to steer somewhere?
  right: What was missing besides the boat
  wrong:
    What was written last in the log: Account 2 gives only the entry’s date.
    What had been done to a pump: That suggests worry about water, not a planned course.
    What had become of the sails: Torn sails show no plan.
  hint: Ask which detail requires someone to have thought ahead.
  why: Taking navigation instruments suggests an orderly departure with a course in mind.
- id: e14
  passage: g8-wax
  parts:
  - type: selection
    ask: What does Wren’s mother come to believe?
    right: She shares the blame for the crash.
    wrong:
      The weather caused the crash.: Wren admits that there was no wind.
      Wren is too young to design.: The two stools suggest otherwise.
      The airplane can be ready for the fair.: They miss the fair.
  - type: selection
    ask: Which quotation most strongly supports that answer?
    right: “I knew that glue was a shortcut”
    wrong:
      “How high did it go?”: This shows curiosity.
      “Stay above the fence”: This comes before she changes.
      “Any harder, and the controller overheats”: This is a warning, not a realization.
  hint: Study what she says after her long silence.
  why: By calling the glue a shortcut, she admits that her design helped cause the crash.
allow: [Joss]
