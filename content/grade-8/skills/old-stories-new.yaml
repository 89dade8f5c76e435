id: g8-old-stories-new
name: Trace old myths in new stories
strand: reading
chapter: Craft and Connections
order: 30
standards: [ RL.8.9 ]
demo:
  - tell: Modern writers borrow plots, character types and themes from old stories. What they **change** often carries their message.
  - tell: First match the parts.
    show: |
      Old: Everything Midas touches turns to gold, even his daughter.
      New: A father turns every family moment into a video for profit, until his daughter will only pose.
    reveal:
      What replaces the golden touch?: The camera does.
  - tell: Then interpret the change. The old warning about greed becomes a warning about treating people as material.
assisted:
  - id: a1
    type: selection
    passage: [ g8-icarus, g8-wax ]
    ask: What takes the place of the wax in the modern story?
    right: The glue
    wrong:
      The battery: The battery does not give way.
      The goggles: These only let Wren see.
      The alarm: This is a warning device.
    hints: [ Recall how the wax fails., Find something else that heat softens. ]
    why: Both the wax and the glue hold an invention together until they melt.
  - id: a2
    type: selection
    passage: g8-look-back
    text: In a Greek myth, the musician Orpheus may lead Eurydice out of the underworld if he does not look back. He looks and loses her forever.
    ask: Which place in the story corresponds to the underworld?
    right: A bedroom
    wrong:
      A concert hall: This is where he hopes to bring her.
      A subway platform: This is where they used to be happy.
      A dressing room: She has already agreed to come by then.
    hints: [ The underworld is where the lost person stays., Find where Edie spends the winter. ]
    why: Edie withdraws to a basement bedroom, and Orrin descends to bring her back.
exercises:
  - id: e1
    type: pairing
    passage: [ g8-icarus, g8-wax ]
    ask: Match each part of the myth with its modern counterpart.
    pairs:
      The middle air: The fence and half power
      The sea: The streambed
      The trickle on the wrist: The sliding bead
      Daedalus: Dr. Solano
    hint: Match by role in the plot.
    why: Each story has an inventor, a safe range, a first sign of melting and a crash site.
  - id: e2
    type: selection
    passage: [ g8-icarus, g8-wax ]
    ask: Which motive do Icarus and Wren share?
    right: To go beyond a parent
    wrong:
      To win a parent’s praise: Neither acts while a parent is watching.
      To reach a parent in danger: Neither parent needs rescuing.
      To prove a parent’s work safe: Neither is testing the design.
    hint: Notice what tempts each to climb.
    why: Each wants to reach a place that the parent has not reached first.
  - id: e3
    type: selection
    passage: g8-look-back
    text: To reach the underworld, Orpheus had to pass Cerberus, a guard dog with three heads.
    ask: What takes the place of Cerberus in the story?
    right: Three creaking gates
    wrong:
      Three growling pets: The story mentions only one puppy, which does not block him.
      Three protective aunts: No aunts appear.
      Three stern signs: No signs are posted.
    hint: Find what Orrin must get past on his way down.
    why: Three gates left from a puppy’s training block the way down, as the three-headed dog does.
  - id: e4
    type: text_drag_and_sort
    passage: [ g8-icarus, g8-wax ]
    ask: Sort the elements of the modern story.
    groups:
      Kept from the myth: [ A parent gives a warning., Heat ruins an invention. ]
      New: [ The child confesses., The parent offers a partnership. ]
    hint: Check whether each event happens to Icarus.
    why: The warning and the melting are old, but everything after the crash is new.
  - id: e5
    type: selection
    passage: [ g8-icarus, g8-wax ]
    ask: Unlike Icarus, Wren survives. What does this let her admit?
    right: That she half wanted a crash
    wrong:
      That she wanted to be first: Her confession does not mention being first.
      That she wanted to be noticed: Her confession does not ask for attention.
      That she doubted the warning: She never says that the warning seemed wrong.
    hint: Reread Wren’s confession.
    why: She confesses that part of her “hoped it would smash.”
  - id: e6
    type: selection
    passage: g8-look-back
    text: In the myth, the ruler of the dead forbids Orpheus to look back and gives no reason.
    ask: How does the story change the rule?
    right: The one being rescued sets it.
    wrong:
      The rescuer sets it for himself.: Orrin only agrees to it.
      A parent sets it out of worry.: No parent appears.
      It is never spoken, only sensed.: It is stated plainly.
    hint: Find who names the condition.
    why: Edie makes the rule and explains it, so it becomes a request for trust.
  - id: e7
    type: selection
    passage: [ g8-icarus, g8-fisherman ]
    ask: How does the poem make the myth new?
    right: A bystander becomes the one who is changed.
    wrong:
      The father becomes the one who is blamed.: The speaker pities the father.
      The sea becomes the teller of the tale.: A man in a boat tells it.
      The fall becomes something nobody notices.: The speaker saw it, and classes visit the spot.
    hint: Find the poem’s speaker in the story.
    why: A man who gets one sentence in the myth now has his life unsettled by the flight.
  - id: e8
    type: table_with_dropdown
    ask: Choose the traditional character type that each modern figure follows.
    columns: [ Modern figure, Type ]
    choices: [ trickster, mentor, threshold guardian, unlikely hero ]
    rows:
      An intern fools a greedy boss into firing himself.: trickster
      A retired boxer gives a beginner advice and her gloves.: mentor
      A receptionist admits only those who answer correctly.: threshold guardian
      An overlooked youngest son saves the farm.: unlikely hero
    hint: Look at what each one does for the plot.
    why: Tricksters outwit, mentors equip, guardians test, and unlikely heroes exceed expectations.
  - id: e9
    type: selection
    passage: g8-mars-vote
    text: In many folktales, a traveler who gives away his last loaf is later saved by the creature he fed.
    ask: Who plays the part of the generous traveler?
    right: The people of Hellas
    wrong:
      The founders of Arcadia: They only designed the voting.
      The supply ship’s crew: They are too distant to act.
      The station’s old doctor: She argues but gives up nothing.
    hint: Ask who gave first and needs help now.
    why: Hellas gave up its only panel, and that gift now saves it.
  - id: e10
    type: selection
    passage: [ g8-icarus, g8-wax ]
    ask: Daedalus puts his wings in a temple. What does Dr. Solano do with the remains of her invention?
    right: She gives them to her child.
    wrong:
      She saves them to use again.: The label shows that she is not keeping them.
      She displays them as a reminder.: The pieces are boxed, not displayed.
      She leaves them where they fell.: The pieces come back to the workbench.
    hint: Look at what is on the workbench.
    why: She leaves Wren a box of wreckage labeled “Yours now,” handing on what Daedalus puts away.
  - id: e11
    type: ordering
    passage: g8-look-back
    ask: The story follows a myth’s pattern and adds a stage. Order the stages.
    order: [ A loved one first withdraws., The hero descends., A condition is set., The condition is broken., The hero tries again. ]
    hint: Match each stage with a scene.
    why: Edie withdraws, Orrin goes down, promises, looks and finally returns to the subway.
  - id: e12
    type: selection
    passage: g8-look-back
    text: Orpheus gets one chance, and his loss is permanent.
    ask: Orrin gets a second chance. What does the ending suggest that he has brought to it?
    right: A new arrangement of the song
    wrong:
      A written apology: He carries no note.
      A friend’s advice: No friend advises him.
      A week of practice at waiting: The story shows no practice before that Saturday.
    hint: Notice what has changed in the subway scene.
    why: He has rewritten the introduction “in a lower, easier key,” so his second try is not a mere repeat.
  - id: e13
    type: selection
    passage: [ g8-wax, g8-fisherman ]
    ask: How do both works challenge the myth’s usual moral?
    right: They find worth in the height reached.
    wrong:
      They put all the fault on the inventor.: Wren confesses, and the poem pities the father.
      They show that flying low is as deadly.: Nobody comes to harm by flying low.
      They let the flier succeed on a second try.: Neither shows a second flight.
    hint: Compare the mother’s first question with the poem’s last words.
    why: “How high did it go?” and “he flew” both honor the attempt.
  - id: e14
    type: selection
    passage: [ g8-icarus, g8-look-back ]
    ask: Daedalus and Orrin each lead someone they love. How do their errors contrast?
    right: One checks too late, and the other too soon.
    wrong:
      One says too little, and the other too much.: Daedalus gives a full warning, and Orrin errs with a glance.
      One acts from pride, and the other from envy.: Both act from love.
      One breaks his word, and the other keeps it too well.: Orrin breaks a promise, but Daedalus is bound by none.
    hint: Find the moment when each turns around.
    why: Daedalus turns after his son has fallen, while Orrin turns just before Edie can sing.
