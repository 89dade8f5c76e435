id: g8-voice-mood-shifts
name: Fix shifts in voice and mood
strand: language
chapter: Voice and Mood
order: 13
standards: [L.8.1.d]
demo:
- tell: A needless **shift in voice** moves from active to passive while the same person is still acting.
  show: Jun peeled the apples, and ~~the crust was rolled by him~~ he rolled the crust.
- tell: A **shift in mood** slides from one mood to another, often from a command to a statement.
  show: Save your file, and then you should log out.
  reveal:
    How can it be fixed?: Make both verbs commands, as in “Save your file, and then log out.”
- tell: A change of voice is fine when it keeps one subject in focus.
  show: Jun entered the contest and was named the winner.
assisted:
- id: a1
  type: dynamic_selection
  ask: Which ending avoids a shift?
  text: The mechanic drained the oil and ___.
  right: replaced the filter
  wrong:
    the filter was replaced: This shifts to the passive, although the mechanic is still the one working.
    replace the filter: “Replace” sounds like a command, so it does not match the statement “drained.”
    a filter was put in: This shifts to the passive and drops the mechanic as the subject.
  hints: [“Drained” is active., Keep the mechanic as the doer.]
  why: “Replaced the filter” matches “drained the oil.” Both are active statements with the mechanic as their subject.
- id: a2
  type: markdown_clickable_text
  ask: Choose the step that shifts mood.
  pick: '{Fold the paper.} {Crease the edge.} {*You will need to open it again.} {Cut along the line.}'
  wrong:
    Fold the: “Fold” is a command, and it sets the pattern for the steps.
    Crease the: “Crease” is a command, just like “Fold.”
    Cut along: “Cut” is a command, so it matches the first step.
  hints: [Name the mood of the first step., Find the step with a stated subject.]
  why: “You will need to open it again” is a statement among commands. “Open it again” would match the other steps.
exercises:
- id: e1
  type: fill_in_the_blank
  ask: Type one word to fix the shift.
  text: Greta wrote the song, and it was sung by her.
  fill: Greta wrote the song and {=sang} it.
  hint: Match the voice and tense of “wrote.”
  why: “Sang” is active and in the simple past, like “wrote,” so Greta stays the subject of both verbs.
- id: e2
  type: dynamic_selection
  ask: Which ending avoids a shift?
  text: Check your mirrors, signal, and ___.
  right: merge when the lane is clear
  wrong:
    you should then merge: Adding “you should” turns the last command into a statement.
    merging is done next: This shifts from commands to a passive statement.
    you would merge slowly: “You would merge” shifts from commands to the conditional.
  hint: Name the mood of “Check” and “signal,” and keep it for the third step.
  why: “Merge when the lane is clear” is a command, like “Check” and “signal,” so the mood stays imperative.
- id: e3
  type: text_drag_and_sort
  ask: Sort the sentences.
  groups:
    Shift in voice: ['We dug a pit, and a fire was lit by us.', 'Ada aimed, and the arrow was released.']
    Shift in mood: ['Sit down, and you must be quiet.', 'Stir well, and then you add salt.']
    No shift: [Ada aimed and fired., Sit down and listen.]
  hint: Compare the two verbs in each sentence. Does one turn passive, does a command turn into a statement, or do they match?
  why: “Was lit” and “was released” shift to the passive voice. “You must be” and “you add” shift from commands to statements, and in the other two sentences the verbs match.
- id: e4
  type: selection
  ask: Which revision fixes the shift?
  text: As we rounded the bend, a moose was seen.
  right: As we rounded the bend, we saw a moose.
  wrong:
    As the bend was rounded, we saw a moose.: Now the first half is passive and the second is active, so there is still a shift.
    As we rounded the bend, a moose was noticed.: “Was noticed” is just as passive as “was seen.”
    Rounding the bend, a moose was seen by us.: This is still passive, and now the moose seems to be rounding the bend.
  hint: The same people do both things. Check whether they are the subject of both verbs.
  why: “We rounded” and “we saw” keep one subject and one voice.
- id: e5
  type: clickable_text
  ask: Choose the verb that breaks the subjunctive pattern.
  pick: The coach demands that Piet arrive early, stretch fully and {*runs} two laps.
  hint: The coach demands three actions. Read each right after “demands that Piet,” and compare their forms.
  why: “Runs” should be “run.” All three verbs follow “demands that,” so all need the subjunctive base form.
- id: e6
  type: dynamic_selection
  ask: Which verb avoids a shift?
  text: If I were mayor, I would fix the roads and ___ the parks.
  right: would expand
  wrong:
    will expand: “Will” makes a real promise, but the speaker is not the mayor.
    am expanding: “Am expanding” says that the work is really happening now.
    have expanded: “Have expanded” says that the work is already done.
  hint: Both actions depend on “If I were mayor.” Look at how the first one shows that it is imagined.
  why: “Would expand” matches “would fix,” so both imagined results stay in the conditional mood.
- id: e7
  type: markdown_clickable_text
  ask: Choose the sentence with a needless shift in voice.
  pick: '{Our class surveyed the creek.} {We netted insects and counted them.} {*We measured the depth, and the temperature was taken by us.} {Then we graphed the results.}'
  wrong:
    Our class: This sentence has only one verb, and it is active.
    We netted: “Netted” and “counted” are both active, with “we” as their subject.
    Then we: “We graphed” is active, like the sentences before it.
  hint: Find where the doers stop being the subject.
  why: “The temperature was taken by us” shifts to the passive although the same people are acting. It should read “and took the temperature.”
- id: e8
  type: unscramble_drag_drop
  ask: Rebuild it without the shift.
  text: The jury heard the case, and a verdict was reached.
  tiles: The jury / heard / the case / and reached / a verdict.
  hint: Give both verbs the same subject.
  why: In “The jury heard the case and reached a verdict,” both verbs are active and share one subject.
- id: e9
  type: text_drag_drop
  ask: Keep the formal request consistent.
  fill: We ask that each guest {*be} prompt and {*bring} a chair.
  wrong:
    is: “Is” states a fact, but a request needs the subjunctive.
    brings: The “s” makes this a statement of fact instead of a request.
  hint: Both verbs follow “ask that.” Recall which form a verb takes after a request.
  why: After “ask that,” both verbs take the subjunctive base form, so each guest should “be” prompt and “bring” a chair.
- id: e10
  type: selection
  ask: Which change of voice is justified?
  right: The runner collapsed and was carried off the track.
  wrong:
    The runner knelt, and her laces were tied by her.: She does both things, so the passive is needless.
    The runner won, and a bow was taken by her.: She takes the bow herself, so there is no reason to make “a bow” the subject.
    The runner stretched, and water was drunk by her.: She does the drinking herself, so there is no reason to make “water” the subject.
  hint: Look for a passive that keeps the same subject.
  why: In “collapsed and was carried,” other people do the carrying, and the passive keeps the runner as the subject of both verbs.
- id: e11
  type: fill_in_the_blank
  ask: Type one word to fix the shift in formal writing.
  text: If the hall were larger and the rent is lower, we would move.
  fill: If the hall were larger and the rent {=were} lower, we would move.
  hint: Both conditions are imagined, so their verbs should be in the same mood. Look at the one about the hall.
  why: The rent is not really lower, so the second condition needs the subjunctive “were,” just as the first does.
- id: e12
  type: multi_selection
  ask: Choose the three sentences without a faulty shift.
  right: [The walls were scraped and painted., Read the contract before you sign it., 'If I could draw, I would make comics.']
  wrong:
    If I were free, I will join you.: “If I were” sets up an unreal condition, but “will” treats the result as real.
    Lock up, and the lights should be dimmed.: This starts as a command and shifts to a passive statement.
  hint: Verbs joined by “and” should match, and a result should fit its “if.” A clause that only tells when may have its own mood.
  why: “Scraped and painted” are both passive, and “could” fits “would.” “Before you sign it” only tells when to follow the command, so it is not a shift.
- id: e13
  type: selection
  ask: What shifts in this sentence?
  text: Sand the board, and then the paint is applied.
  right: both the voice and the mood
  wrong:
    the voice but not the mood: The mood does change, since “Sand” is a command and “is applied” is a statement.
    the mood but not the voice: The voice does change, since the paint receives the action instead of doing it.
    the tense but nothing else: The sentence does not move to a different time, so tense is not the problem.
  hint: Ask two questions about each verb. Is it active or passive, and is it a command or a statement?
  why: “Sand” is an active command, but “is applied” is a passive statement, so both the voice and the mood shift.
- id: e14
  type: collapsible_selection
  ask: Which set of directions is consistent?
  right: Clear a circle of bare ground, and ring it with stones. Stack the kindling loosely, and keep a bucket of water nearby.
  wrong:
    Clear a circle of bare ground, and ring it with stones. The kindling is stacked loosely, and keep some water nearby.: “The kindling is stacked” shifts from commands to a passive statement.
    Clear a circle of bare ground, and you ring it with stones. Stack the kindling loosely, and keep some water nearby.: “You ring it” adds a subject and turns a command into a statement.
    Clear a circle of bare ground, and ring it with stones. Stack the kindling loosely, and you would keep water nearby.: “You would keep” shifts from commands to the conditional.
  hint: Each version has four steps. Check whether every step is worded the same way as the first.
  why: “Clear,” “ring,” “stack” and “keep” are all active commands.
allow: [Piet]
