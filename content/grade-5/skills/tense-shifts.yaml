id: g5-tense-shifts
name: Fix shifts in tense
strand: language
chapter: Verbs in Time
order: 3
standards: [L.5.1.d]
demo:
  - tell: When events happen at the same time, keep one tense. A needless **shift** jolts the reader.
    show: Ben opened the box and ~~finds~~ **found** a compass.
  - tell: Find the time of the story. Then check each verb against it.
    show: Yesterday we hiked, swam and roast corn.
    reveal:
      Which verb shifts?: “Roast” should be **roasted**.
  - tell: A change of tense is right when the time really changes.
    show: I **was** four feet tall last year, but now I **am** taller.
assisted:
  - id: a1
    type: clickable_text
    ask: Choose the verb that shifts by mistake.
    pick: The pitcher {nodded}, {leaned} back, and {*throws} the ball.
    wrong:
      nodded: This matches another past verb.
      leaned: This matches the verb before it.
    hints:
      - Name the tense of each verb.
      - Two agree, and one does not.
    why: “Throws” should be **threw** to match the past.
  - id: a2
    type: dynamic_selection
    ask: Which verb keeps the tense steady?
    text: Every morning Gran feeds the hens and ___ the eggs.
    right: gathers
    wrong:
      gathered: This slips into the past.
      had gathered: This jumps to an earlier past.
    hints:
      - Look at “feeds.”
      - Both chores happen every morning.
    why: “Gathers” matches the present tense of “feeds.”
exercises:
  - id: e1
    type: fill_in_the_blank
    ask: Choose the verb that keeps the tense steady.
    fill: The elevator shook and then {*stopped|stops|will stop}.
    wrong:
      stops: This jumps to the present.
      will stop: This jumps to the future.
    hint: When did it shake?
    why: “Shook” is past, so use **stopped**.
  - id: e2
    type: clickable_text
    ask: Choose the verb that shifts by mistake.
    pick: A heron {stands} in the reeds, {watches} the water, and {*speared} a fish.
    wrong:
      stands: This sets the present tense.
      watches: This matches “stands.”
    hint: Compare the endings.
    why: “Speared” should be **spears**.
  - id: e3
    type: selection
    ask: Which sentence keeps a steady tense?
    right: Ty slipped, but he caught the railing.
    wrong:
      Ty slips, but he caught the rail.: This goes from present to past.
      Ty slipped, but he catches the railing.: This goes from past to present.
    hint: Both actions happen in one moment.
    why: “Slipped” and “caught” are both past.
  - id: e4
    type: fill_in_the_blank
    ask: The verb **brings** is a shift. Type the form that fixes it.
    fill: The waiter took our order and {=brought} us water.
    hint: Match “took.” This verb does not add -ed.
    why: The past tense of “bring” is **brought**.
  - id: e5
    type: markdown_clickable_text
    ask: Choose the sentence that shifts tense.
    pick: '{We crept into the cave.} {Water dripped from the ceiling.} {*Suddenly a bat swoops past my ear.} {I dropped the flashlight.}'
    wrong:
      We crept: This sets the story in the past.
      Water dripped: This stays in the past.
      I dropped: This stays in the past.
    hint: Writers often slip at the most exciting moment.
    why: “Swoops” should be **swooped**.
  - id: e6
    type: dynamic_selection
    ask: Which verb fits?
    text: Next Saturday we will tour the lighthouse, and then we ___ on the beach.
    right: will eat
    wrong:
      ate: Next Saturday has not come.
      have eaten: This says the meal is over.
    hint: Both plans are for the same day.
    why: Both events are in the future, so use **will eat**.
  - id: e7
    type: text_drag_and_sort
    ask: Is the change of tense correct or a mistake?
    groups:
      Correct: [I was sick Monday but feel fine today., She is nine and will be ten in May.]
      Mistake: [He sat down and opens his lunch., They run outside and built a fort.]
    hint: Look for words showing that the time really changes.
    why: “Today” and “in May” mark real changes. The other actions happen together.
  - id: e8
    type: text_drag_drop
    ask: Fill the gaps without shifting tense.
    fill: The wind rose. It {*tore} the sail and {*sank} our little raft.
    wrong:
      tears: This is present.
      sinks: This does not match “rose.”
    hint: The first sentence sets the time.
    why: “Tore” and “sank” match the past tense of “rose.”
  - id: e9
    type: selection
    ask: Which change fixes the shift?
    text: Last week Mei entered a contest and wins a telescope.
    right: Change “wins” to “won.”
    wrong:
      Change “entered” to “enters.”: That would clash with “last week.”
      Change “wins” to “will win.”: That makes a new shift.
    hint: The opening words decide the tense.
    why: “Last week” needs the past for both verbs.
  - id: e10
    type: clickable_text
    ask: Choose the one word that shifts tense.
    pick: I asked the driver for directions, and she {*says} that the museum was closed.
    hint: Check who does each action, and when.
    why: “Says” should be **said** to match “asked” and “was.”
  - id: e11
    type: fill_in_the_blank
    ask: The verb **hid** is a shift. Type the form that fixes it.
    fill: Whenever thunder rumbles, our beagle whines and {=hides} in the tub.
    hint: Match “whines.”
    why: The habit is told in the present, so use **hides**.
  - id: e12
    type: fill_in_the_blank
    ask: Choose the verbs that fit the time clues.
    fill: Long ago this building {*was|is} a mill, but these days it {*holds|held} a library.
    wrong:
      is: This clashes with “long ago.”
      held: This clashes with “these days.”
    hint: Here the time really changes.
    why: “Long ago” takes **was**, and “these days” takes **holds**.
  - id: e13
    type: clickable_text
    ask: Choose the two verbs that shift by mistake.
    pick: Last night the curtain {rose}. I {*forget} my line, so Raj {whispered} it. Nobody {noticed}, and the play {*goes} on.
    wrong:
      rose: This is the past of “rise.”
      whispered: This is past.
      noticed: This fits “last night.”
    hint: Test each verb with “last night.”
    why: They should be **forgot** and **went**.
  - id: e14
    type: selection
    ask: Which sentence changes tense for a good reason?
    right: Dad planted the oak that now shades our porch.
    wrong:
      Dad planted the oak and then waters it well.: Both jobs were done at one time.
      Dad digs the hole before he planted the young oak.: The digging cannot be later than the planting.
    hint: Find two actions that are years apart.
    why: The planting was in the past, but the shading happens now.
