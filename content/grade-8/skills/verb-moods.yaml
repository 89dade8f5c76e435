id: g8-verb-moods
name: Recognize the five verb moods
strand: language
chapter: Voice and Mood
order: 11
standards: [L.8.1.c]
demo:
- tell: A verb’s **mood** shows how the speaker regards the action. The **indicative** states, the **interrogative** asks, and the **imperative** commands.
  show: You are early. Are you early? Be early.
- tell: The **subjunctive** expresses a wish, a demand or an unreal situation. The **conditional** gives a result that depends on something, usually with *would*.
  show: I wish he **were** here. I insist that he **be** here. He **would help**.
- tell: One sentence can hold two moods.
  show: If I were taller, I would reach it.
  reveal:
    Which is which?: “Were” is subjunctive, and “would reach” is conditional.
assisted:
- id: a1
  type: vocabulary_selection
  ask: What is the mood of the bold verb?
  text: Before leaving the lab, **rinse** every beaker.
  right: imperative
  wrong:
    indicative: The sentence reports nothing.
    conditional: No imagined result appears.
    subjunctive: No “that” clause or wish appears.
  hints: [Look for the subject., An unstated “you” is being told to act.]
  why: The sentence gives a command, so it is imperative.
- id: a2
  type: clickable_text
  ask: Choose the subjunctive verb.
  pick: Halima wishes that the semester {*were} over.
  hints: [Find the part that is not true., Look for a verb that seems not to match its subject.]
  why: “Were” expresses a wish that is contrary to fact.
exercises:
- id: e1
  type: pairing
  ask: Match each sentence with its mood.
  pairs:
    The kiln is hot.: indicative
    Is the kiln hot?: interrogative
    Heat the kiln.: imperative
    A kiln would help.: conditional
    If only it were hot!: subjunctive
  hint: Ask what each speaker is doing.
  why: The speakers state, ask, command, imagine a result and wish.
- id: e2
  type: selection
  ask: Which sentence is imperative?
  right: Please do not feed the elk.
  wrong:
    You never feed the elk.: This has a stated subject and reports a habit.
    Do you feed the elk?: This asks.
    I would not feed the elk.: This imagines.
  hint: A polite command is still a command.
  why: “Do not feed” directs an unstated “you.”
- id: e3
  type: vocabulary_selection
  ask: What is the mood of the bold verb?
  text: With a longer runway, the jet **would land** safely.
  right: conditional
  wrong:
    indicative: The landing is not a fact.
    imperative: Nobody is given an order.
    interrogative: Nothing is asked.
  hint: Ask whether the landing depends on something.
  why: “Would land” gives the result of an imagined runway, so it is conditional.
- id: e4
  type: unscramble_drag_drop
  ask: Make it interrogative.
  text: The treaty has been signed.
  tiles: Has / the / treaty / been / signed?
  hint: Move just the first helping verb.
  why: Putting “Has” before the subject forms a question.
- id: e5
  type: clickable_text
  ask: Choose the subjunctive verb.
  pick: The doctor knows he is busy but recommends that he {*rest}.
  hint: Find the action that is urged rather than reported.
  why: “Rest” has no “s” because it follows a recommendation.
- id: e6
  type: text_drag_and_sort
  ask: Sort by the mood of the bold verb.
  groups:
    Indicative: [They **were** captains., I know that she **leads**.]
    Subjunctive: [I wish I **were** captain., I propose that she **lead**.]
  hint: Decide whether each is presented as real.
  why: Facts take the indicative, while wishes and proposals take the subjunctive.
- id: e7
  type: vocabulary_selection
  ask: What is the mood of this sentence?
  text: I wonder why the tide is so low.
  right: indicative
  wrong:
    interrogative: It reports curiosity without asking directly.
    subjunctive: The tide really is low.
    imperative: It gives no order.
  hint: Check the word order and the end mark.
  why: It states that the speaker wonders, so it is indicative.
- id: e8
  type: fill_in_the_blank
  ask: Type one word to make “You are ready” imperative.
  fill: Please {=be} ready by six.
  hint: A command uses the base form.
  why: The base form of “are” is “be.”
- id: e9
  type: table_with_dropdown
  ask: Label the verbs in “Imagine the view if the fog were gone; we would see Canada.”
  columns: [Verb, Mood]
  choices: [indicative, imperative, conditional, subjunctive]
  rows:
    Imagine: imperative
    were: subjunctive
    would see: conditional
  hint: Separate the command, the unreal situation and its result.
  why: “Imagine” commands, “were” supposes, and “would see” gives the result.
- id: e10
  type: selection
  ask: Which sentence uses the subjunctive?
  right: He acts as though he were the owner.
  wrong:
    He says that they were the owners.: This reports a past fact.
    He asks whether she is the owner.: “Is” is indicative.
    He knows that you were the owner.: “Were” is the ordinary past with “you.”
  hint: Look for a situation known to be untrue.
  why: “He were” signals that he is not really the owner.
- id: e11
  type: markdown_clickable_text
  ask: Choose the sentence in the conditional mood.
  pick: '{Look at this empty lot.} {Why is it still fenced?} {*A garden here would feed twenty families.} {The soil has already been tested.}'
  wrong:
    Look at: This commands.
    Why is: This asks.
    The soil: This states a fact.
  hint: Find a result that depends on a change.
  why: “Would feed” describes the result of an imagined garden.
- id: e12
  type: multi_selection
  ask: Choose the three sentences with subjunctive verbs.
  right: [It is vital that she be told., Long live the queen!, 'Were I you, I would wait.']
  wrong:
    Were you waiting long?: This is a plain question.
    It is clear that she was told.: This reports a fact.
  hint: Look for a demand, a wish and an unreal condition.
  why: “Be told” demands, “live” wishes, and “Were I” supposes.
- id: e13
  type: selection
  ask: Which sentence is a demand rather than a claim of fact?
  right: Dad insists that Lev practice daily.
  wrong:
    Dad insists that Lev practices daily.: The “s” marks a claim of fact.
    Dad insists that Lev practiced daily.: This claims a past fact.
    Dad insists that Lev is practicing daily.: This claims an ongoing fact.
  hint: One letter changes the mood.
  why: The subjunctive “practice” tells what Dad requires.
- id: e14
  type: selection
  ask: In which sentence is “would” conditional?
  right: Without bees, this orchard would fail.
  wrong:
    Every fall, we would pick apples there.: This describes a real past habit.
    The old tractor would not start that day.: This reports a real failure.
    As a boy, Grandpa would climb the trees.: This recalls what he used to do.
  hint: Rule out events that really happened.
  why: The orchard’s failure depends on an imagined loss of bees.
allow: [Halima]
