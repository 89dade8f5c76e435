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
    indicative: The indicative states a fact, but this sentence does not say that anyone rinses anything.
    conditional: The conditional gives an imagined result, usually with “would,” and there is none here.
    subjunctive: The subjunctive expresses a wish or follows words such as “insist that,” and neither appears here.
  hints: [Look for the subject., An unstated “you” is being told to act.]
  why: “Rinse” tells an unstated “you” what to do. A verb that gives a command is imperative.
- id: a2
  type: clickable_text
  ask: Choose the subjunctive verb.
  pick: Halima wishes that the semester {*were} over.
  hints: [Find the part that is not true., Look for a verb that seems not to match its subject.]
  why: “Were” is subjunctive. The semester is not really over, so the wish uses “were” even with a singular subject.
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
  hint: Ask whether each speaker is stating, asking, commanding, imagining a result or wishing.
  why: A statement is indicative, a question is interrogative, and a command is imperative. “Would help” is conditional, and the wish with “were” is subjunctive.
- id: e2
  type: selection
  ask: Which sentence is imperative?
  right: Please do not feed the elk.
  wrong:
    You never feed the elk.: This states a fact about what you do, so it is indicative.
    Do you feed the elk?: This asks a question, so it is interrogative.
    I would not feed the elk.: “Would not feed” tells what the speaker would do, so it is conditional.
  hint: An imperative tells someone what to do, and its subject is usually left unstated.
  why: “Please do not feed the elk” is imperative. It is polite, but it still tells an unstated “you” what to do.
- id: e3
  type: vocabulary_selection
  ask: What is the mood of the bold verb?
  text: With a longer runway, the jet **would land** safely.
  right: conditional
  wrong:
    indicative: The indicative states facts, but this landing is only imagined.
    imperative: The imperative gives a command, and nobody is being told to land.
    interrogative: The interrogative asks a question, and this sentence asks nothing.
  hint: Ask whether the landing depends on something.
  why: “Would land” gives the result of an imagined runway, so it is conditional.
- id: e4
  type: unscramble_drag_drop
  ask: Make it interrogative.
  text: The treaty has been signed.
  tiles: Has / the / treaty / been / signed?
  hint: Move just the first helping verb.
  why: Moving the first helping verb before the subject forms the question “Has the treaty been signed?”
- id: e5
  type: clickable_text
  ask: Choose the subjunctive verb.
  pick: The doctor knows he is busy but recommends that he {*rest}.
  hint: Find the action that is urged rather than reported.
  why: “Rest” is subjunctive. It names what the doctor recommends, so it takes the base form with no “s,” even after “he.”
- id: e6
  type: text_drag_and_sort
  ask: Sort by the mood of the bold verb.
  groups:
    Indicative: [They **were** captains., I know that she **leads**.]
    Subjunctive: [I wish I **were** captain., I propose that she **lead**.]
  hint: Ask whether each bold verb reports something real or something only wished for or proposed.
  why: “They were captains” and “she leads” report facts, so they are indicative. “I were” follows a wish and “she lead” follows a proposal, so they are subjunctive.
- id: e7
  type: vocabulary_selection
  ask: What is the mood of this sentence?
  text: I wonder why the tide is so low.
  right: indicative
  wrong:
    interrogative: The speaker is curious, but the sentence has the word order and period of a statement.
    subjunctive: The subjunctive is for wishes and unreal situations, and the tide really is low.
    imperative: The imperative gives a command, and nobody is told to do anything.
  hint: Check the word order and the end mark.
  why: The sentence is indicative. It does not ask a question but states the fact that the speaker wonders.
- id: e8
  type: fill_in_the_blank
  ask: Type one word to make “You are ready” imperative.
  fill: Please {=be} ready by six.
  hint: A command uses the base form of the verb, the one that follows “to.” Which verb is “are” a form of?
  why: A command uses the base form, and the base form of “are” is “be,” as in “Please be ready by six.”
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
  why: “Imagine” gives a command, so it is imperative. “Were” describes something unreal, so it is subjunctive, and “would see” gives the conditional result.
- id: e10
  type: selection
  ask: Which sentence uses the subjunctive?
  right: He acts as though he were the owner.
  wrong:
    He says that they were the owners.: “They were” is the ordinary past tense, reporting a fact.
    He asks whether she is the owner.: “She is” is the ordinary present tense, so it is indicative.
    He knows that you were the owner.: “You were” is the ordinary past tense, and he knows it to be true.
  hint: Look for a verb that seems not to match its subject, in a situation that is not true.
  why: In “as though he were the owner,” the subjunctive “were” shows that he is not really the owner.
- id: e11
  type: markdown_clickable_text
  ask: Choose the sentence in the conditional mood.
  pick: '{Look at this empty lot.} {Why is it still fenced?} {*A garden here would feed twenty families.} {The soil has already been tested.}'
  wrong:
    Look at: This gives a command, so it is imperative.
    Why is: This asks a question, so it is interrogative.
    The soil: This states a fact, so it is indicative.
  hint: Find a result that depends on a change.
  why: “Would feed” is conditional, because it tells what would happen if there were a garden.
- id: e12
  type: multi_selection
  ask: Choose the three sentences with subjunctive verbs.
  right: [It is vital that she be told., Long live the queen!, 'Were I you, I would wait.']
  wrong:
    Were you waiting long?: This is an ordinary question about the past, and “were” is the usual form with “you.”
    It is clear that she was told.: “She was told” reports a fact, so it is indicative.
  hint: Look for a demand, a wish and an unreal condition.
  why: “She be told” states a demand, “Long live” states a wish, and “Were I you” imagines something unreal. All three are subjunctive.
- id: e13
  type: selection
  ask: Which sentence is a demand rather than a claim of fact?
  right: Dad insists that Lev practice daily.
  wrong:
    Dad insists that Lev practices daily.: With the “s,” Dad is claiming that Lev really does practice every day.
    Dad insists that Lev practiced daily.: The past tense shows Dad claiming that Lev really did practice.
    Dad insists that Lev is practicing daily.: “Is practicing” shows Dad claiming that it is already happening.
  hint: “Insist” can mean “say firmly” or “demand.” Recall what form a verb takes after a demand.
  why: “That Lev practice” uses the subjunctive base form, so it tells what Dad requires, not what Lev really does.
- id: e14
  type: selection
  ask: In which sentence is “would” conditional?
  right: Without bees, this orchard would fail.
  wrong:
    Every fall, we would pick apples there.: Here “would” means “used to,” and the apple picking really happened.
    The old tractor would not start that day.: Here “would not” means “refused to,” and the tractor really did fail.
    As a boy, Grandpa would climb the trees.: Here “would” means “used to,” and Grandpa really did climb.
  hint: “Would” can also describe real events in the past. Ask whether each event happened or is only imagined.
  why: “This orchard would fail” is conditional, because it is the imagined result of having no bees.
allow: [Halima]
