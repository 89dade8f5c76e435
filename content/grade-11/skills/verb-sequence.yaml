id: g11-verb-sequence
name: Control tense sequence and verb form
strand: language
chapter: Syntax and Style
order: 5
standards:
- L.11-12.1
demo:
- tell: Every main clause needs a finite verb. A participle alone will not do.
  show: The bridge, built in 1883, still **stands**.
- tell: Perfect forms mark earlier action.
  show: '**Having lost** the map, she asked the way. She **had lost** it at noon.'
- tell: Find the main verb before choosing.
  show: The author, ___ to be known, used a false name.
  reveal:
    “Refused” or “refusing”?: Refusing, because “used” is already the main verb.
assisted:
- id: a1
  type: fill_in_the_blank
  ask: Choose the verb form that conforms to Standard English.
  fill: The archive, which holds six thousand letters, {*attracts|attracting|to attract|having attracted} scholars from many countries.
  wrong:
    attracting: No main verb remains.
    to attract: An infinitive is not finite.
    having attracted: That leaves a fragment.
  hints:
  - Skip the “which” clause.
  - Is there a main verb?
  why: The subject needs finite “attracts.”
- id: a2
  type: fill_in_the_blank
  ask: Choose the verb form that conforms to Standard English.
  fill: By the time help came, the crew {*had been drifting|has drifted|is drifting|will have drifted} for three days.
  wrong:
    has drifted: The endpoint is past.
    is drifting: That is present.
    will have drifted: That is future.
  hints:
  - Two past times are involved.
  - Which began first?
  why: Past perfect marks the earlier span.
exercises:
- id: e1
  type: fill_in_the_blank
  ask: Choose the verb form that conforms to Standard English.
  fill: '{*Having passed|Passed|Had passed|To pass} the bar exam the previous year, she opened an office.'
  wrong:
    Passed: That makes her the thing passed.
    Had passed: That is a stranded finite verb.
    To pass: That states a purpose.
  hint: The exam came first.
  why: A perfect participle shows completed action.
- id: e2
  type: fill_in_the_blank
  ask: Type the correct form of “come.”
  fill: If the telegram had {=come} sooner, we would have stayed.
  hint: Use the past participle.
  why: “Had” takes “come,” not “came.”
- id: e3
  type: fill_in_the_blank
  ask: Choose the verb form that conforms to Standard English.
  fill: The glacier retreated, {*leaving|left|leaves|had left} a chain of lakes.
  wrong:
    left: A second verb needs “and.”
    leaves: The tense and structure clash.
    had left: It cannot follow a bare comma.
  hint: The clause is already complete.
  why: A participle adds the result.
- id: e4
  type: fill_in_the_blank
  ask: Choose the verb form that conforms to Standard English.
  fill: If the general {*had read|would have read|has read|reads} the note, he would have withdrawn.
  wrong:
    would have read: “Would” belongs in the result.
    has read: The case is unreal and past.
    reads: That is present.
  hint: This never happened.
  why: An unreal past condition takes past perfect.
- id: e5
  type: text_drag_and_sort
  ask: Sort the word groups.
  groups:
    Sentence:
    - The votes were counted.
    - Those counted stood.
    Fragment:
    - The votes having been counted.
    - Those standing to be counted.
  hint: Look for a finite verb.
  why: “Were” and “stood” are finite; participles and infinitives are not.
- id: e6
  type: fill_in_the_blank
  ask: Choose the verb form that conforms to Standard English.
  fill: By next June, the journal {*will have appeared|had appeared|has appeared|appeared} continuously for a century.
  wrong:
    had appeared: The endpoint is future.
    has appeared: That ends now.
    appeared: That is simple past.
  hint: Look ahead, then back.
  why: Future perfect measures up to a future point.
- id: e7
  type: clickable_text
  ask: Choose the finite main verb.
  pick: The songs collected by workers sent south to record them {*fill} nine volumes.
  hint: Skip verbs that only describe.
  why: The core is “The songs fill.”
- id: e8
  type: fill_in_the_blank
  ask: Choose the verb form that conforms to Standard English.
  fill: The bylaws require that each member {*be|being|was|to be} present.
  wrong:
    being: The clause needs a verb.
    was: Past tense is illogical.
    to be: An infinitive cannot follow “that.”
  hint: A requirement takes the subjunctive.
  why: The subjunctive uses the base form.
- id: e9
  type: text_drag_drop
  ask: Choose the verb form that conforms to Standard English.
  fill: Since 1990 the town {*has flooded} twice; before that, it {*had flooded} only once.
  wrong:
    will flood: Neither span is future.
    flooding: That is not finite.
  hint: One span reaches the present.
  why: “Since” takes present perfect; the earlier span takes past perfect.
- id: e10
  type: fill_in_the_blank
  ask: Choose the verb form that conforms to Standard English.
  fill: The poet, who died in 1890, is now thought {*to have written|to write|having written|to be writing} the hymn in her youth.
  wrong:
    to write: That is simultaneous with now.
    having written: “Thought” takes an infinitive.
    to be writing: That is ongoing.
  hint: Writing precedes thinking.
  why: A perfect infinitive marks earlier action.
- id: e11
  type: markdown_clickable_text
  ask: Choose the sentence with a faulty verb.
  pick: '{The mill had closed before we came.} {*Its bell had rang for the last time.} {Having lain idle, the wheel rotted.}'
  wrong:
    The mill: The sequence is sound.
    Having lain: “Lain” is the participle of “lie.”
  hint: Check each participle.
  why: It should be “had rung.”
- id: e12
  type: fill_in_the_blank
  ask: Choose the verb form that conforms to Standard English.
  fill: Researchers {*examining|examine|examined|are examining} the logbooks have found records of forgotten storms.
  wrong:
    examine: That collides with “have found.”
    examined: That adds a second main verb.
    are examining: That is finite too.
  hint: Find the existing main verb.
  why: A participle identifies the researchers.
- id: e13
  type: fill_in_the_blank
  ask: Choose the verb form that conforms to Standard English.
  fill: That the two rivals, each suspecting the other, should have cooperated {*still puzzles|still puzzling|to puzzle|having puzzled} historians.
  wrong:
    still puzzling: No main verb remains.
    to puzzle: That is not finite.
    having puzzled: That leaves a fragment.
  hint: The subject is a clause.
  why: The “that” clause needs a finite verb.
- id: e14
  type: fill_in_the_blank
  ask: Choose the verb form that conforms to Standard English.
  fill: Had the levee been raised in 1920, the district {*would be|had been|will have been|was} dry today.
  wrong:
    had been: That repeats the condition.
    will have been: The case is unreal.
    was: That states a fact.
  hint: Past condition, present result.
  why: An unreal present result takes “would be.”
