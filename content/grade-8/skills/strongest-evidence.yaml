id: g8-strongest-evidence
name: Choose the strongest evidence
strand: reading
chapter: Reading Between the Lines
order: 6
standards: [ RL.8.1, RI.8.1 ]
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
    ask: Besides her imagined speech, which detail best shows that Odalys has a selfish reason to print the first photograph?
    right: A rival whom she wants to beat
    wrong:
      A form that she has filled out: The only form in the story is Emmett’s.
      A space that she has cleared: She has cleared no place for a trophy.
      A purchase that she has planned: She plans to buy nothing.
    hints:
      - Reread the first paragraph.
      - Ask what winning would mean to Odalys.
    why: She hopes that Maya will “come second” this year.
  - id: a2
    type: selection
    passage: g8-triangle
    ask: Which detail best suggests that a timely warning could have saved lives?
    right: What happened on the tenth floor
    wrong:
      What happened on the fire escape: It buckled, warning or no warning.
      What happened at the sixth floor: The ladders stopped there, which has no link to a warning.
      What happened at the owners’ trial: The trial concerned the locked door.
    hints: [ Find where a warning is mentioned., Compare those who received it with those who did not. ]
    why: Tenth-floor workers were warned by telephone and escaped, while the ninth floor got no call.
exercises:
  - id: e1
    type: selection
    passage: g8-mars-vote
    ask: Which detail best shows that Ilse’s vote breaks a habit?
    right: What her teacher once wrote
    wrong:
      How she behaves at dinner: No dinner is described.
      What her classmates call her: Her classmates do not appear.
      How she behaves in the workshop: The garage scene comes after the vote and shows no earlier habit.
    hint: Find why Ilse expected to vote with her father.
    why: A school report called her his “faithful echo,” so opposing him is new.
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
    right: What its president reported
    wrong:
      Where it sought more recruits: The passage does not say where it recruited.
      Which jobs it trusted them with: The passage describes no promotion to new jobs.
      Whom it chose to lay the last rails: The passage does not say who laid the last rails.
    hint: Look at what follows the trial of the first crew.
    why: After the early doubts, its president told the government that the workers were essential.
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
    right: What she does with her music
    wrong:
      What she does with her breath: Her breathing is not described.
      What she does with her gum: She has no gum.
      What she does with the microphone: No microphone is mentioned.
    hint: Look at what Edie does during the introduction.
    why: She opens music that has been shut since November and finds the first word.
  - id: e8
    type: text_drag_and_sort
    passage: g8-triangle
    ask: Sort the details by the claim that each supports.
    groups:
      The disaster was preventable: [ A door was locked., The dangers were no secret. ]
      The disaster led to change: [ Sprinklers were required., Children’s hours were limited. ]
      Perkins trusted direct experience: [ Lawmakers crawled through an opening., Lawmakers visited a cannery at dawn. ]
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
    right: [ He is slow to answer her., He examines his hands., He leaves it out of his speech. ]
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
    ask: A reader says that Odalys gave up honesty to be kind. Which detail in her caption most weakens this claim?
    right: It gives the team’s slow time.
    wrong:
      It gives the team’s last place.: The picture shows him finishing last, but the caption is not said to give a place.
      It mentions the dropped baton.: The caption is not said to mention the baton.
      It mentions the lead that was lost.: The story mentions no lead.
    hint: Find what the caption reports.
    why: The caption gives “the clock’s verdict, the team’s worst of the season.”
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
allow: [ Joss ]
