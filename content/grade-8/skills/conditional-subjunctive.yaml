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
    is: “Is” treats a closer moon as a real possibility, which does not fit “would be higher.”
    would be: “Would” belongs in the result, not in the “if” clause.
    will be: “Will be” predicts a real future, but this is only imagined.
  hints: ['Is the moon really closer, or is the speaker only imagining it?', An unreal present needs the subjunctive.]
  why: “Were” is right. The moon is not really closer, and formal writing uses the subjunctive “were” for a condition that is not true.
- id: a2
  type: fill_in_the_blank
  ask: Type the subjunctive form of “submit.”
  fill: The rules require that each artist {=submit} one sketch.
  hints: [“Require that” introduces a demand., 'After a demand, use the form that would follow “to,” whatever the subject is.']
  why: After “require that,” the subjunctive uses the base form with every subject, so it is “submit,” with no “s.”
exercises:
- id: e1
  type: fill_in_the_blank
  ask: Type the subjunctive form of “be.”
  fill: I wish the library {=were} open right now.
  hint: The library is really closed. Use the form of “be” that marks something unreal, even with a singular subject.
  why: A wish about the present takes “were” in formal writing.
- id: e2
  type: dynamic_selection
  ask: Complete the result.
  text: If I owned a telescope, I ___ Saturn tonight.
  right: would observe
  wrong:
    will observe: “Will” treats the result as real, but the speaker owns no telescope.
    observed: “Observed” reports something that already happened, but this is only imagined.
    had observed: “Had observed” points to the past, which does not fit an imagined result tonight.
  hint: The speaker does not own a telescope. Which helping verb shows that a result is only imagined?
  why: “Would observe” is right. “If I owned” sets up an unreal condition, and its result takes “would.”
- id: e3
  type: dynamic_selection
  ask: Choose the formal verb.
  text: It is essential that the vaccine ___ cold.
  right: be kept
  wrong:
    was kept: “Was kept” reports what happened, but the sentence says what must happen.
    were kept: “Were” marks a wish or an unreal situation, and this is a real requirement.
    being kept: “Being kept” is not a complete verb, so the clause is left unfinished.
  hint: “It is essential that” works like a demand. Recall which verb form follows a demand.
  why: “Be kept” is right. After a requirement such as “it is essential that,” the subjunctive uses the base form “be.”
- id: e4
  type: pairing
  ask: Match each condition with its result.
  pairs:
    If it snows tomorrow,: we will ski then.
    If it were snowing now,: we would be skiing.
    If it had snowed last May,: we would have skied that month.
  hint: Decide whether each is possible, unreal now or unreal in the past.
  why: “If it snows” is a real possibility, so it takes “will.” “If it were snowing” is unreal now and takes “would,” while “If it had snowed” is an unreal past and takes “would have.”
- id: e5
  type: dynamic_selection
  ask: Choose the formal verb.
  text: If Renzo ___ the label, he would have noticed the warning.
  right: had read
  wrong:
    would have read: “Would have” belongs in the result, not in the “if” clause.
    has read: “Has read” leaves open whether he did, but “would have noticed” shows that he did not.
    reads: “Reads” is present tense, but his chance to read it is in the past.
  hint: He did not read it, and the moment has passed.
  why: “Had read” is right. An unreal past uses “had” in the condition and “would have” in the result.
- id: e6
  type: clickable_text
  ask: Choose the verb that must change in formal writing.
  pick: The chair moves that the meeting {*ends} before the storm arrives.
  hint: In a meeting, “moves” means “proposes.” Which verb names the thing proposed, and what form should follow a proposal?
  why: A proposal takes the subjunctive, so “ends” should be “end.”
- id: e7
  type: text_drag_drop
  ask: Complete the unreal past.
  fill: If the dam {*had} held, the valley {*would have} stayed dry.
  wrong:
    would of: “Would of” only sounds like the right words, since “of” is not a verb.
    will have: “Will have” points to a real future, but this sentence imagines a different past.
  hint: The dam did not hold. Recall which helper goes in the “if” clause of an unreal past and which goes in its result.
  why: 'An unreal past takes “had” in the condition and “would have” in the result: “If the dam had held, the valley would have stayed dry.”'
- id: e8
  type: selection
  ask: What does this sentence tell you?
  text: Had Talia not called, we would have left.
  right: She called, and we stayed.
  wrong:
    She called, and we left.: “Would have left” describes what did not happen.
    She did not call, and we left.: This takes the unreal situation as real.
    She did not call, and we stayed.: “Had Talia not called” imagines the opposite of what happened, so it does not mean that she failed to call.
  hint: The sentence means “If Talia had not called.” Both halves imagine the opposite of what really happened.
  why: Both halves are unreal, so she did call and we did not leave.
- id: e9
  type: dynamic_selection
  ask: Choose the formal negative.
  text: The vet advised that the horse ___ for a month.
  right: not race
  wrong:
    not races: The subjunctive never adds “s,” even with a singular subject.
    not to race: An infinitive with “to” cannot be the verb of the clause “that the horse . . .”
    don’t race: “Don’t” does not agree with “horse,” and the subjunctive uses no helping verb.
  hint: 'First say what the vet would advise without the negative: “that the horse ___.” Then add only what you need.'
  why: “Not race” is right. Advice takes the subjunctive, and its negative is simply “not” before the base verb.
- id: e10
  type: unscramble_drag_drop
  ask: Express “If it were cheaper” without “if.”
  tiles: Were / it / cheaper, / more people / would / ride.
  hint: Put the subjunctive verb before its subject.
  why: Moving “Were” before “it” takes the place of “if,” giving “Were it cheaper, more people would ride.”
- id: e11
  type: table_with_dropdown
  ask: Choose each formal verb.
  columns: [Sentence, Verb]
  choices: [was, were, be]
  rows:
    If I ___ a whale, I would dive.: were
    If I ___ rude yesterday, I am sorry.: was
    They ask that I ___ present.: be
  hint: For each sentence, ask whether it is impossible, may really have happened or is being requested.
  why: Being a whale is unreal, so it takes “were.” The rudeness may really have happened, so it takes “was,” and a request takes the base form “be.”
- id: e12
  type: markdown_clickable_text
  ask: Choose the sentence with an error.
  pick: '{I request that the pool stay open.} {If it were closed, we would have nowhere to train.} {*If we would have known, we would have written sooner.} {I urge that a vote be held.}'
  wrong:
    I request: A request takes the base form, so “stay” is correct.
    If it: This correctly pairs “were” in the condition with “would” in the result.
    I urge: “Urge that” takes the subjunctive, so “be held” is correct.
  hint: In the sentences with “if,” check whether “would” is in the condition, the result or both.
  why: “If we would have known” should be “If we had known.” “Would have” belongs only in the result.
- id: e13
  type: dynamic_selection
  ask: Complete the wish.
  text: Now that the tickets are gone, I wish I ___ one last week.
  right: had bought
  wrong:
    have bought: “Have bought” says that the purchase really happened, but it did not.
    would buy: “Would buy” looks ahead, which does not fit “last week.”
    were buying: “Were buying” is a wish about right now, not about last week.
  hint: Notice “last week.” A wish about the past takes the same form as an unreal past condition.
  why: “Had bought” is right. A wish about something that did not happen in the past takes “had” and a past participle.
- id: e14
  type: selection
  ask: Which sentence correctly links an unreal past with a present result?
  right: If I had slept, I would be alert now.
  wrong:
    If I had slept, I will be alert now.: “Will” treats the result as real, but the speaker did not sleep.
    If I would sleep, I had been alert now.: This puts “would” in the condition and “had” in the result, which is backward.
    If I have slept, I would be alert now.: “Have slept” leaves open whether the speaker slept, so it is not an unreal past.
  hint: Check each half separately. The condition must be an unreal past, and the result must be imagined for now.
  why: In “If I had slept, I would be alert now,” “had slept” marks an unreal past, and “would be” gives its imagined result in the present.
allow: [Renzo, Talia]
