id: g8-agreement
name: Make verbs agree with tricky subjects
strand: language
chapter: Verbals
order: 5
standards: [L.8.1]
demo:
- tell: A single gerund or infinitive phrase is singular, even when it ends in a plural noun. Phrases such as “along with” do not change a subject’s number.
  show: Collecting **stamps is** costly. The coach, along with her players, **is** here.
- tell: With *or* and *nor*, match the nearer subject.
  show: Neither the cook nor the **waiters know**.
- tell: When the verb comes first, turn the sentence around.
  show: Behind the curtains ___ a piano.
  reveal:
    Is it “stand” or “stands”?: A piano **stands** behind the curtains.
assisted:
- id: a1
  type: fill_in_the_blank
  ask: Choose the verb.
  fill: Training guide dogs {*takes|take|have taken|are taking} patience.
  wrong:
    take: “Dogs” is not the subject.
    have taken: This needs a plural subject.
    are taking: The dogs are not doing this.
  hints: [Ask what requires patience., One activity counts as one thing.]
  why: The gerund phrase is singular, so “takes” agrees.
- id: a2
  type: clickable_text
  ask: Choose the simple subject.
  pick: Beneath the floorboards lies a rusty {*key}.
  hints: [A subject cannot be the object of a preposition., Ask what lies there.]
  why: The key lies there, so “key” is the subject although it comes last.
exercises:
- id: e1
  type: fill_in_the_blank
  ask: Type “is” or “are.”
  fill: There {=are} several flaws in this theory.
  hint: “There” is not the subject.
  why: The subject is the plural “flaws,” so the verb is “are.”
- id: e2
  type: dynamic_selection
  ask: Choose the verb.
  text: Each of the telescopes ___ its own dome.
  right: has
  wrong:
    have: “Telescopes” is inside a prepositional phrase.
    are given: This verb is plural.
    need: This verb is plural.
  hint: Cover the phrase that begins with “of.”
  why: “Each” is singular, so it takes “has.”
- id: e3
  type: clickable_text
  ask: Choose the noun that decides the verb’s number.
  pick: Either the twins or their {*cousin} feeds the horses.
  hint: Recall the rule for subjects joined by “or.”
  why: The nearer subject, “cousin,” makes the verb singular.
- id: e4
  type: dynamic_selection
  ask: Choose the verb.
  text: Along the canal ___ six narrow houses.
  right: stand
  wrong:
    stands: “Canal” is not the subject.
    is standing: This verb is singular.
    has stood: This verb is singular.
  hint: Turn the sentence around.
  why: Six houses “stand,” so the verb is plural.
- id: e5
  type: text_drag_and_sort
  ask: Sort the subjects by the verb that they take.
  groups:
    is: [Memorizing dates, To count the votes, The box of fossils]
    are: [Memorized dates, Hiking and rowing, The fossils in the box]
  hint: Find the core of each subject.
  why: One activity or one box is singular, but dates, fossils and two activities are plural.
- id: e6
  type: dynamic_selection
  ask: Choose the verb.
  text: The senator, together with her aides, ___ the flooded town.
  right: is touring
  wrong:
    are touring: “Together with” does not work like “and.”
    tour: This verb is plural.
    have toured: The aides are not part of the subject.
  hint: Ignore the words between the commas.
  why: The subject is just “senator,” so “is touring” agrees.
- id: e7
  type: text_drag_drop
  ask: Place the verbs.
  fill: Neither the oven nor the burners {*work}, and neither the lights nor the fan {*works}.
  wrong:
    working: This cannot be a main verb alone.
  hint: Check the noun nearest each gap.
  why: “Burners” takes “work,” and “fan” takes “works.”
- id: e8
  type: selection
  ask: Which sentence is correct?
  right: Here are the results of the survey.
  wrong:
    Here is the results of the survey.: “Results” is plural.
    Here are a summary of the results.: “Summary” is singular.
    Here comes the survey’s results.: “Results” needs a plural verb.
  hint: Find the subject after each verb.
  why: The plural “results” agrees with “are.”
- id: e9
  type: table_with_dropdown
  ask: Choose each verb.
  columns: [Sentence, Verb]
  choices: [was, were]
  rows:
    Half of the harvest ___ lost.: was
    Half of the crates ___ lost.: were
    The news about the crates ___ bad.: was
    The pliers in the truck ___ rusty.: were
  hint: A fraction takes its number from the noun after “of.”
  why: “Harvest” and “news” are singular, while “crates” and “pliers” are plural.
- id: e10
  type: markdown_clickable_text
  ask: Choose the sentence with an agreement error.
  pick: '{Keeping bees is demanding.} {*Inside each hive lives thousands of workers.} {Every one of them has a task.} {Neither rain nor cold stops the keeper.}'
  wrong:
    Keeping bees: A gerund subject is singular.
    Every one: “One” is singular.
    Neither rain: “Cold” is singular.
  hint: Watch for a subject that follows its verb.
  why: The subject “thousands” is plural, so the verb should be “live.”
- id: e11
  type: fill_in_the_blank
  ask: Type “has” or “have.”
  fill: The number of applicants {=has} doubled.
  hint: Ask what exactly has grown to twice its size.
  why: “The number” is one figure, so it takes “has.”
- id: e12
  type: multi_selection
  ask: Choose the three correct sentences.
  right: [Economics interests my sister., Ten miles is a long walk., Attached are two receipts.]
  wrong:
    Solving riddles keep me alert.: The gerund subject is singular.
    Where is the keys to the shed?: “Keys” is plural.
  hint: Some subjects look plural but name one thing.
  why: “Economics” and a distance are singular, and “receipts” is plural.
- id: e13
  type: selection
  ask: Which sentence says that the act of visiting is tiring?
  right: Visiting relatives is exhausting.
  wrong:
    Visiting relatives are exhausting.: The plural verb makes the people tiring.
    Relatives who visit are exhausting.: The subject is the people.
    Visiting relatives are exhausted.: Here the people feel tired.
  hint: The verb reveals whether “visiting” is a gerund.
  why: The singular “is” shows that the subject is the activity.
- id: e14
  type: text_drag_drop
  ask: Place the verbs.
  fill: The list of songs that {*were} requested {*was} taped to the piano.
  wrong:
    being: This is not a complete verb.
  hint: Decide what was requested and what was taped.
  why: The songs “were” requested, but the list “was” taped.
