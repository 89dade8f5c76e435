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
  right: She has been rehearsing a speech.
  wrong:
    She has one space left to fill.: Any photograph could fill the space.
    She faces a five o’clock deadline.: A deadline explains hurry, not personal gain.
    She agrees with her assistant.: His argument is about duty, not reward.
  hints: [A selfish reason involves something she would gain., Reread the end of the first paragraph.]
  why: The speech is for a photography prize, so she hopes to profit from the picture.
- id: a2
  type: selection
  passage: g8-triangle
  ask: Which detail best suggests that a timely warning could have saved lives?
  right: Tenth-floor workers got away.
  wrong:
    The ladders were too short.: This concerns rescue equipment, not warning.
    The fire began in a scrap bin.: The fire’s source says nothing about who was told.
    The building was barely damaged.: This concerns the structure, not the people.
  hints: [Find where a warning is mentioned., Compare those who received it with those who did not.]
  why: Tenth-floor workers were warned by telephone and escaped, while the ninth floor got no call.
exercises:
- id: e1
  type: selection
  passage: g8-mars-vote
  ask: Which detail best shows that Ilse’s vote breaks a habit?
  right: She usually sides with her father.
  wrong:
    She has only just turned fifteen.: Her age explains why she may vote, not how she behaves.
    She avoids the doctor’s eyes.: One uneasy moment is not a habit.
    She waits for a lecture that night.: This shows what she fears afterward.
  hint: Look for something she has done many times.
  why: She backs her father “in every argument at dinner,” so opposing him is new.
- id: e2
  type: selection
  passage: g8-icarus
  ask: Which detail best suggests that Icarus is not absorbing the warning?
  right: He gazes at the clouds.
  wrong:
    He nods earnestly.: Alone, a nod would suggest attention.
    He measures the feathers.: He does this before the warning.
    He follows for an hour.: This suggests that he did listen.
  hint: Reread the sentence just after the warning.
  why: He looks past his father at the clouds, so his mind is already on height.
- id: e3
  type: selection
  passage: g8-railroad
  ask: Which detail best shows that the company changed its opinion of Chinese workers?
  right: It sent overseas for thousands more.
  wrong:
    It agreed to try a crew of fifty.: A small trial shows that doubt remained.
    It kept crews working around the clock.: This shows haste, not a new opinion.
    It lost other recruits to the mines.: This explains why it needed workers at all.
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
  ask: Which fact is essential to the claim that the students’ memories were false?
  right: The film showed no broken glass.
  wrong:
    The students waited for a week.: A memory can still be accurate after a week.
    The groups heard different verbs.: This is a possible cause, not proof of error.
    The film showed a car accident.: An accident could well involve broken glass.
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
  right: She lifts her chin and draws a deep breath.
  wrong:
    She opens her bedroom door in March.: Opening a door is far from performing.
    She names a condition for her brother.: A condition could be a way to back out.
    She puts her shoes on after the concert.: By then the chance has passed.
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
  right: What it did and did not count
  wrong:
    Where it chose to dig a tunnel: The mountains determined the route.
    When it began hiring in China: The timing reflects a labor shortage.
    How slowly its crews advanced: The granite explains the pace.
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
  right: The wording of her caption
  wrong:
    The hiding of her monitor: Concealing the screen would support the claim.
    The memory of her recital: This explains her kindness.
    The blur in her photograph: This affects quality, not truthfulness.
  hint: Check what readers of the yearbook will be told.
  why: The caption reports eighth place out of eight, so the loss is not hidden.
- id: e13
  type: selection
  passage: g8-celeste
  ask: Which detail in Account 2 best suggests that the people left deliberately, expecting to steer somewhere?
  right: The instruments were gone.
  wrong:
    The sails were found torn.: Weather could tear the sails of an empty ship.
    The valuables were untouched.: This counts against robbery but shows no plan.
    The hold contained water.: This is a possible motive, not a preparation.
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
