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
      The battery: The battery holds nothing together, and it does not melt.
      The goggles: The goggles only let Wren see what the airplane sees.
      The alarm: The alarm is meant to warn her, which is not what the wax does.
    hints: [ Recall how the wax fails., Find something else that heat softens. ]
    why: Both the wax and the glue hold an invention together until they melt.
  - id: a2
    type: selection
    passage: g8-look-back
    ask: What takes the place of the snakebite in the story?
    text: In a Greek myth, Eurydice is bitten by a snake and goes down to the underworld. The musician Orpheus may lead her out if he does not look back. He looks and loses her forever.
    right: A bad moment at a contest
    wrong:
      A long illness in the winter: Edie stays in her room all winter, but she is not sick.
      A careless remark by her brother: Orrin says nothing hurtful before she withdraws.
      A hard fall on the stairs: Stairs appear several times, but Edie never falls.
    hints:
      - The snakebite is what sends Eurydice below.
      - Find what happens just before Edie goes down to the basement.
    why: Edie’s voice cracks at a competition, and somebody laughs. That wound sends her down to the basement, the story’s underworld.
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
    why: The fence and half power are Wren’s middle air, and the streambed, like the sea, is where the flight ends. The sliding bead is the first sign of melting, and Dr. Solano is the inventor parent.
  - id: e2
    type: selection
    passage:
      - g8-icarus
      - g8-wax
    ask: Which circumstance of Icarus’s climb does the modern story keep?
    right: The parent cannot see the child.
    wrong:
      The child is showing off for a stranger.: A fisherman sees Icarus set out, but neither child climbs to impress a stranger.
      The child has forgotten the warning.: Wren forgets that she muted an alarm, but neither is said to forget the parent’s rule.
      The parent has just praised the child.: Both parents give warnings, not praise.
    hint: Find the moment when each one begins to climb, and check what is true in both.
    why: A cloud hides Icarus, and Wren’s mother has gone to the truck. Each child tests the limit in a first moment out of sight.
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
    ask: What does this detail become in the modern story?
    text: In the myth, Orpheus plays so beautifully that trees and stones move to his music.
    right: A tall tale that people tell
    wrong:
      A crowd that lets its trains go by: Trains come and go, but no listeners are shown waiting.
      A tune that quiets a barking dog: The puppy is mentioned only because of its gates.
      A prize that a judge awards: Orrin is never said to win anything.
    hint: Look for something that should not be able to move.
    why: People say that Orrin’s fiddle “could make parking meters sway.” The myth’s magic becomes a city exaggeration, which hints at whose story is being retold.
  - id: e7
    type: selection
    passage:
      - g8-icarus
      - g8-fisherman
    ask: The fisherman appears in both texts. What does the poem give him that makes the myth new?
    right: Children, so that he knows a parent’s fear
    wrong:
      A chance at a rescue, so that he shares the guilt: He sees only the end and never says that he could have helped.
      A saved feather, so that he has proof of his tale: He sees feathers on the sea but keeps none.
      A talk with the father, so that he learns the cause: He hears the father calling, but they never speak.
    hint: Look for something in the fisherman’s life that the myth’s one sentence about him leaves out.
    why: In the myth he only drops his net. In the poem he has sons to warn, so he feels both the father’s loss and the boy’s glory.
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
    why: The intern outwits like a trickster, and the boxer guides like a mentor. The receptionist guards a doorway with a test, and the overlooked son is an unlikely hero.
  - id: e9
    type: selection
    passage: g8-mars-vote
    ask: Which detail of Hellas’s old gift is echoed when Arcadia repays it?
    text: In many folktales, a good deed returns to the one who did it, in a scene that echoes the first.
    right: The length of the journey
    wrong:
      The closeness of the vote: The story never says how Hellas reached its decision.
      The lack of any spare: Hellas gave its only panel, but Arcadia’s filter is a spare.
      The danger of the weather: There is a storm now, but none is mentioned in the old story.
    hint: Compare what Ilse’s father whispers in the assembly with what he says in the garage.
    why: The people of Hellas “drove three days” to bring the panel, and now Ilse and her father face “a three-day drive.” The deed comes back along the same road.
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
      A keepsake from their childhood: The story mentions nothing that he carries except his fiddle.
    hint: Notice what has changed in the subway scene.
    why: He has rewritten the introduction “in a lower, easier key,” so his second try is not a mere repeat.
  - id: e13
    type: selection
    passage:
      - g8-wax
      - g8-fisherman
    ask: Which change to the myth do both works make?
    right: They leave out the prison and the escape.
    wrong:
      They give the parent a share of the blame.: Dr. Solano admits a fault, but the poem only pities the father.
      They let the young flier explain the climb.: Wren explains herself, but the boy in the poem never speaks.
      They show the flight through a stranger’s eyes.: The poem does, but the story stays with Wren and her mother.
    hint: Test each change against both works. One match is not enough.
    why: Neither work mentions a king or a captivity. With no escape at stake, both can focus on whether flying high was worth the fall.
  - id: e14
    type: selection
    passage:
      - g8-icarus
      - g8-look-back
    ask: Daedalus and Orrin each lead someone they love. What finally makes each one turn around?
    right: Daedalus feels a touch; Orrin imagines a mishap.
    wrong:
      Daedalus hears a cry; Orrin hears only silence.: Orrin does hear nothing, but no cry ever reaches Daedalus.
      Daedalus nears the shore; Orrin reaches his last note.: Daedalus is still over the sea, and Orrin has a measure left to play.
      Daedalus notices a silence; Orrin notices a sound.: Daedalus takes the silence for pouting, and Orrin hears nothing at the concert.
    hint: Find the moment when each one turns, and read what comes just before it.
    why: Daedalus turns only when a feather lands on him, while Orrin turns because of a fear that he has invented. The modern story changes too little watching into too much.
