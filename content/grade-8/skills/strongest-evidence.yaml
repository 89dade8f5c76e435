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
    why: She hopes that this year Maya will “come second.” Wanting to beat a rival is a reason that serves only Odalys.
  - id: a2
    type: selection
    passage: g8-triangle
    ask: Which detail best supports the inference that the commission looked beyond the clothing industry?
    right: What lawmakers saw early one morning
    wrong:
      What lawmakers found beyond a small opening: The passage does not say what kind of factory had that fire escape.
      What lawmakers heard from injured workers: The passage reports no interviews with workers.
      What lawmakers required in every building: Rules about sprinklers and exits could have come from the Triangle fire alone.
    hints:
      - Reread the paragraph about Frances Perkins’s tours.
      - Look for a workplace whose product you can tell from its name.
    why: The lawmakers arrived at a cannery at dawn. A cannery packs food, so their work had clearly spread beyond garment factories.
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
    right: What he says
    wrong:
      Where he looks: He meets his father’s eyes, which suggests attention.
      How he nods: He nods earnestly, which suggests that he agrees.
      How he stands: He stands still, as a good listener would.
    hint: Reread what comes just after the warning, and find the one detail that does not fit the others.
    why: He has just been told not to fly high, yet he asks, “How high do eagles go?” His mind is already on height.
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
    ask: Which detail is the strongest evidence that a memory of a whole event can be planted?
    right: What some people recalled about a ride
    wrong:
      What some people recalled about a shopping trip: As critics pointed out, those volunteers might really have been lost as children.
      What some people recalled about an accident: Those students really saw the film, and only one detail was altered.
      What some people recalled about a crime: The passage discusses witnesses but reports no planted memory of a crime.
    hint: To call a memory false, you must know what really happened.
    why: Families confirmed that the balloon ride had never occurred, so the adults who recalled it could not have been remembering a real event.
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
    why: The locked door and the known dangers show that the deaths could have been prevented. The new laws show change, and the visits show Perkins making lawmakers see for themselves.
  - id: e9
    type: selection
    passage: g8-phones-away
    ask: Which detail best supports the inference that students talked to one another more during the trial?
    right: A question that a colleague asked
    wrong:
      A count that the office kept: Fewer referrals show less disruption, not more conversation.
      A change that the library saw: More borrowing suggests more reading, not more talk.
      A remark that a parent made: Parents raise a worry about emergencies but report nothing about talking.
    hint: Find the part of the school where students are free to talk.
    why: The cafeteria grew so noisy with conversation that a colleague asked whether something was wrong. The surprise shows how great the change was.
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
    ask: Which detail best shows that the father’s grief has had a lasting effect on the speaker?
    right: What he says at home
    wrong:
      What he does with his hat: He does that while the boy is still flying, before there is any grief.
      What he does with the feathers: He sees the feathers but does nothing with them.
      Where he rowed last week: That trip is a response to the boy’s daring, not to the father’s sorrow.
    hint: Find the stanza about the father, and read to its end.
    why: Having heard the father calling, he tells his own sons that no height is worth it, and he “always will.”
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
    passage: g8-yearbook
    ask: Which detail best shows that Odalys has doubts about the photograph even before Emmett arrives?
    right: A pain that she feels
    wrong:
      A memory that she cannot shake: She remembers the recital only after Emmett speaks.
      A search that she makes: She goes through the other frames after he has left.
      An objection that she raises: She agrees with Baptiste and raises no objection.
    hint: The evidence must come before the knock at the door.
    why: She agrees with Baptiste, yet “her stomach hurt.” Her body is objecting before she has admitted any doubt.
  - id: e14
    passage: g8-wax
    parts:
      - type: selection
        ask: What does Wren’s mother come to believe?
        right: She shares the blame for the crash.
        wrong:
          She should have stayed to watch the flight.: She never mentions her trip to the truck.
          She has cared too much about winning.: They miss the fair, but she says nothing about prizes.
          She set the limits lower than they needed to be.: The controller overheats, just as she said it would.
      - type: selection
        ask: Which detail most strongly supports that answer?
        right: What she says about her materials
        wrong:
          What she asks about the flight: Her question about height shows curiosity, not regret.
          What she does with the camera: She digs it out before Wren has confessed, and it shows no change in her.
          What she asks about the sanding: This shows that she notices Wren’s work, which is a different realization.
    hint: Study what she says right after her long silence.
    why: By calling the glue “a shortcut,” she admits that her own design helped cause the crash.
allow: [ Joss ]
