id: g8-conditional-subjunctive
name: Form the conditional and subjunctive
strand: language
chapter: Voice and Mood
order: 12
standards: [L.8.1.c]
demo:
- tell: In formal writing, an unreal present uses *were* or a past form, and its result uses *would*.
  show: If she **were** here, she **would know**.
- tell: An unreal past uses *had* in the condition and *would have* in the result.
  show: If she **had come**, she **would have known**.
- tell: After a demand or a recommendation, use the base verb with every subject.
  show: The editor asks that each writer ___ brief.
  reveal:
    Which form of “be” fits?: The base form fits, so we ask that each writer **be** brief.
assisted:
- id: a1
  type: dynamic_selection
  ask: Choose the formal verb.
  text: If the moon ___ closer, our tides would be higher.
  right: were
  wrong:
    is: This treats the idea as a real possibility.
    would be: “Would” belongs in the result.
    will be: This predicts a real future.
  hints: [The moon is not really closer., An unreal present needs the subjunctive.]
  why: “Were” marks a condition that is contrary to fact.
- id: a2
  type: fill_in_the_blank
  ask: Type the subjunctive form of “submit.”
  fill: The rules require that each artist {=submit} one sketch.
  hints: [“Require that” introduces a demand., Use the verb with no ending.]
  why: A demand takes the base form, “submit.”
exercises:
- id: e1
  type: fill_in_the_blank
  ask: Type the subjunctive form of “be.”
  fill: I wish the library {=were} open right now.
  hint: The library is actually closed.
  why: A wish about the present takes “were” in formal writing.
- id: e2
  type: dynamic_selection
  ask: Complete the result.
  text: If I owned a telescope, I ___ Saturn tonight.
  right: would observe
  wrong:
    will observe: This treats the telescope as real.
    observed: This reports a past fact.
    had observed: This form belongs in a condition.
  hint: The speaker owns no telescope.
  why: An unreal condition takes a result with “would.”
- id: e3
  type: dynamic_selection
  ask: Choose the formal verb.
  text: It is essential that the vaccine ___ cold.
  right: be kept
  wrong:
    was kept: This reports the past.
    were kept: This form is for unreal situations.
    being kept: This is not a complete verb.
  hint: “Essential that” states a requirement.
  why: A requirement takes the base form, as in “be kept.”
- id: e4
  type: pairing
  ask: Match each condition with its result.
  pairs:
    If it snows tomorrow,: we will ski then.
    If it were snowing now,: we would be skiing.
    If it had snowed last May,: we would have skied that month.
  hint: Decide whether each is possible, unreal now or unreal in the past.
  why: A real possibility takes “will,” an unreal present “would,” and an unreal past “would have.”
- id: e5
  type: dynamic_selection
  ask: Choose the formal verb.
  text: If Renzo ___ the label, he would have noticed the warning.
  right: had read
  wrong:
    would have read: This form belongs only in the result.
    has read: This leaves the matter open.
    reads: This is present tense.
  hint: He did not read it, and the moment has passed.
  why: An unreal past condition takes “had read.”
- id: e6
  type: clickable_text
  ask: Choose the verb that must change in formal writing.
  pick: The chair moves that the meeting {*ends} before the storm arrives.
  hint: To move something in a meeting is to propose it.
  why: A proposal takes the subjunctive, so “ends” should be “end.”
- id: e7
  type: text_drag_drop
  ask: Complete the unreal past.
  fill: If the dam {*had} held, the valley {*would have} stayed dry.
  wrong:
    would of: “Of” is not a verb.
    will have: This points to the future.
  hint: The condition and the result take different helpers.
  why: “Had” marks the condition, and “would have” marks the result.
- id: e8
  type: selection
  ask: What does this sentence tell you?
  text: Had Talia not called, we would have left.
  right: She called, and we stayed.
  wrong:
    She called, and we left.: “Would have left” describes what did not happen.
    She did not call, and we left.: This takes the unreal situation as real.
    She did not call, and we stayed.: The condition is contrary to fact.
  hint: Reverse both halves to find the facts.
  why: Both halves are unreal, so she did call and we did not leave.
- id: e9
  type: dynamic_selection
  ask: Choose the formal negative.
  text: The vet advised that the horse ___ for a month.
  right: not race
  wrong:
    not races: The subjunctive takes no “s.”
    not to race: An infinitive cannot follow “that the horse.”
    don’t race: The subjunctive uses no “do.”
  hint: The subjunctive needs no helping verb.
  why: The negative subjunctive is “not” and the base form.
- id: e10
  type: unscramble_drag_drop
  ask: Express “If it were cheaper” without “if.”
  tiles: Were / it / cheaper, / more people / would / ride.
  hint: Put the subjunctive verb before its subject.
  why: “Were it cheaper” is a formal way to state an unreal condition.
- id: e11
  type: table_with_dropdown
  ask: Choose each formal verb.
  columns: [Sentence, Verb]
  choices: [was, were, be]
  rows:
    If I ___ a whale, I would dive.: were
    If I ___ rude yesterday, I am sorry.: was
    They ask that I ___ present.: be
  hint: Not every “if” introduces something untrue.
  why: Being a whale is unreal, the rudeness may really have occurred, and a request takes the base form.
- id: e12
  type: markdown_clickable_text
  ask: Choose the sentence with an error.
  pick: '{I request that the pool stay open.} {If it were closed, we would have nowhere to train.} {*If we would have known, we would have written sooner.} {I urge that a vote be held.}'
  wrong:
    I request: “Stay” is a correct subjunctive.
    If it: “Were” and “would” pair correctly.
    I urge: “Be held” is a correct subjunctive.
  hint: Check which half of each sentence holds “would.”
  why: The condition should read “If we had known.”
- id: e13
  type: dynamic_selection
  ask: Complete the wish.
  text: Now that the tickets are gone, I wish I ___ one last week.
  right: had bought
  wrong:
    have bought: This states a fact.
    would buy: This looks ahead.
    were buying: This concerns the present.
  hint: The regret is about the past.
  why: A wish about the past takes “had” and a past participle.
- id: e14
  type: selection
  ask: Which sentence correctly links an unreal past with a present result?
  right: If I had slept, I would be alert now.
  wrong:
    If I had slept, I will be alert now.: “Will” treats the result as real.
    If I would sleep, I had been alert now.: The helpers are reversed.
    If I have slept, I would be alert now.: “Have slept” is not unreal.
  hint: Each half must show its own time.
  why: “Had slept” is the unreal past, and “would be” is its result now.
allow: [Renzo, Talia]
