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
    the filter was replaced: This turns passive.
    replace the filter: This turns into a command.
    a filter was put in: This loses the mechanic as subject.
  hints: [“Drained” is active., Keep the mechanic as the doer.]
  why: “Drained” and “replaced” are both active statements.
- id: a2
  type: markdown_clickable_text
  ask: Choose the step that shifts mood.
  pick: '{Fold the paper.} {Crease the edge.} {*You will need to open it again.} {Cut along the line.}'
  wrong:
    Fold the: This command sets the pattern.
    Crease the: This is a matching command.
    Cut along: This is also a command.
  hints: [Name the mood of the first step., Find the step with a stated subject.]
  why: “You will need” is a statement among commands.
exercises:
- id: e1
  type: fill_in_the_blank
  ask: Type one word to fix the shift.
  text: Greta wrote the song, and it was sung by her.
  fill: Greta wrote the song and {=sang} it.
  hint: Match the voice and tense of “wrote.”
  why: “Sang” is the active simple past.
- id: e2
  type: dynamic_selection
  ask: Which ending avoids a shift?
  text: Check your mirrors, signal, and ___.
  right: merge when the lane is clear
  wrong:
    you should then merge: This becomes a statement.
    merging is done next: This becomes a passive statement.
    you would merge slowly: This becomes conditional.
  hint: The first two verbs give orders.
  why: “Merge” is a third imperative.
- id: e3
  type: text_drag_and_sort
  ask: Sort the sentences.
  groups:
    Shift in voice: ['We dug a pit, and a fire was lit by us.', 'Ada aimed, and the arrow was released.']
    Shift in mood: ['Sit down, and you must be quiet.', 'Stir well, and then you add salt.']
    No shift: [Ada aimed and fired., Sit down and listen.]
  hint: Compare the two verbs in each sentence.
  why: Voice shifts turn passive, and these mood shifts turn commands into statements.
- id: e4
  type: selection
  ask: Which revision fixes the shift?
  text: As we rounded the bend, a moose was seen.
  right: As we rounded the bend, we saw a moose.
  wrong:
    As the bend was rounded, we saw a moose.: This only moves the shift.
    As we rounded the bend, a moose was noticed.: The second verb is still passive.
    Rounding the bend, a moose was seen by us.: Now the phrase dangles.
  hint: The same people do both things.
  why: “We rounded” and “we saw” keep one subject and one voice.
- id: e5
  type: clickable_text
  ask: Choose the verb that breaks the subjunctive pattern.
  pick: The coach demands that Piet arrive early, stretch fully and {*runs} two laps.
  hint: All three actions belong to one demand.
  why: “Runs” should be “run” to match “arrive” and “stretch.”
- id: e6
  type: dynamic_selection
  ask: Which verb avoids a shift?
  text: If I were mayor, I would fix the roads and ___ the parks.
  right: would expand
  wrong:
    will expand: This becomes a real promise.
    am expanding: This becomes a present fact.
    have expanded: This claims that it is done.
  hint: Both results are imaginary.
  why: “Would expand” stays in the conditional.
- id: e7
  type: markdown_clickable_text
  ask: Choose the sentence with a needless shift in voice.
  pick: '{Our class surveyed the creek.} {We netted insects and counted them.} {*We measured the depth, and the temperature was taken by us.} {Then we graphed the results.}'
  wrong:
    Our class: This has one active verb.
    We netted: Both verbs are active.
    Then we: This continues in the active voice.
  hint: Find where the doers stop being the subject.
  why: The sentence should continue “and took the temperature.”
- id: e8
  type: unscramble_drag_drop
  ask: Rebuild it without the shift.
  text: The jury heard the case, and a verdict was reached.
  tiles: The jury / heard / the case / and reached / a verdict.
  hint: Give both verbs the same subject.
  why: “Heard” and “reached” are both active.
- id: e9
  type: text_drag_drop
  ask: Keep the formal request consistent.
  fill: We ask that each guest {*be} prompt and {*bring} a chair.
  wrong:
    is: This shifts to the indicative.
    brings: The “s” shifts to the indicative.
  hint: Both verbs depend on “ask that.”
  why: “Be” and “bring” are both subjunctive base forms.
- id: e10
  type: selection
  ask: Which change of voice is justified?
  right: The runner collapsed and was carried off the track.
  wrong:
    The runner knelt, and her laces were tied by her.: She does both things, so the passive is needless.
    The runner won, and a bow was taken by her.: The passive pulls focus from her.
    The runner stretched, and water was drunk by her.: The subject changes for no reason.
  hint: Look for a passive that keeps the same subject.
  why: “Was carried” keeps the runner in focus when others act on her.
- id: e11
  type: fill_in_the_blank
  ask: Type one word to fix the shift in formal writing.
  text: If the hall were larger and the rent is lower, we would move.
  fill: If the hall were larger and the rent {=were} lower, we would move.
  hint: Both conditions are unreal.
  why: The second condition needs the subjunctive “were” as well.
- id: e12
  type: multi_selection
  ask: Choose the three sentences without a faulty shift.
  right: [The walls were scraped and painted., Read the contract before you sign it., 'If I could draw, I would make comics.']
  wrong:
    If I were free, I will join you.: An unreal condition is given a real result.
    Lock up, and the lights should be dimmed.: A command becomes a passive statement.
  hint: A dependent clause may have its own mood.
  why: The correct sentences pair two passives, a command with a time clause, and an unreal condition with “would.”
- id: e13
  type: selection
  ask: What shifts in this sentence?
  text: Sand the board, and then the paint is applied.
  right: both the voice and the mood
  wrong:
    the voice but not the mood: Only the first clause commands.
    the mood but not the voice: The paint does not act.
    the tense but nothing else: Time is not the problem.
  hint: Label each verb in two ways.
  why: An active command becomes a passive statement.
- id: e14
  type: collapsible_selection
  ask: Which set of directions is consistent?
  right: Clear a circle of bare ground, and ring it with stones. Stack the kindling loosely, and keep a bucket of water nearby.
  wrong:
    Clear a circle of bare ground, and ring it with stones. The kindling is stacked loosely, and keep some water nearby.: One step becomes a passive statement.
    Clear a circle of bare ground, and you ring it with stones. Stack the kindling loosely, and keep some water nearby.: One step gains a subject and becomes a statement.
    Clear a circle of bare ground, and ring it with stones. Stack the kindling loosely, and you would keep water nearby.: One step becomes conditional.
  hint: Check all four verbs in each version.
  why: “Clear,” “ring,” “stack” and “keep” are all active commands.
allow: [Piet]
