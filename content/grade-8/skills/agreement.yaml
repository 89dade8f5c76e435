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
    take: “Take” agrees with “dogs,” but it is the training that needs patience.
    have taken: “Have taken” needs a plural subject, and training is a single activity.
    are taking: “Are taking” is plural, as if the dogs were the subject.
  hints: ['Ask what requires patience: the dogs, or an activity?', One activity counts as one thing.]
  why: The subject is the gerund phrase “Training guide dogs.” One activity is singular, so the verb is “takes.”
- id: a2
  type: clickable_text
  ask: Choose the simple subject.
  pick: Beneath the floorboards lies a rusty {*key}.
  hints: [A noun in a phrase that begins with a word such as “beneath” cannot be the subject., 'Find the verb, “lies,” and ask what is lying there.']
  why: The key lies there, so “key” is the subject although it comes last.
exercises:
- id: e1
  type: fill_in_the_blank
  ask: Type “is” or “are.”
  fill: There {=are} several flaws in this theory.
  hint: “There” is never the subject. Look after the blank for what exists, and ask whether it is one or many.
  why: The subject is the plural “flaws,” so the verb is “are.”
- id: e2
  type: dynamic_selection
  ask: Choose the verb.
  text: Each of the telescopes ___ its own dome.
  right: has
  wrong:
    have: “Have” agrees with “telescopes,” but that word is inside a prepositional phrase and is not the subject.
    are given: “Are given” is plural, so it does not agree with “Each.”
    need: “Need” is the plural form, but the sentence takes the telescopes one at a time.
  hint: Cover “of the telescopes,” and read what is left with each verb.
  why: The subject is “Each,” which means each one and is singular, so the verb is “has.”
- id: e3
  type: clickable_text
  ask: Choose the noun that decides the verb’s number.
  pick: Either the twins or their {*cousin} feeds the horses.
  hint: “Feeds” is singular. When “or” joins two subjects, think about which of them the verb follows.
  why: With “or,” the verb agrees with the nearer subject. That is the singular “cousin,” so the verb is “feeds.”
- id: e4
  type: dynamic_selection
  ask: Choose the verb.
  text: Along the canal ___ six narrow houses.
  right: stand
  wrong:
    stands: “Stands” agrees with “canal,” but “along the canal” only tells where.
    is standing: “Is standing” is singular, but more than one thing is standing there.
    has stood: “Has stood” is singular, and “canal” is not the subject.
  hint: The subject comes after the verb here. Turn the sentence around so that it ends with “along the canal.”
  why: Turned around, the sentence says “Six narrow houses stand along the canal.” The plural subject takes “stand.”
- id: e5
  type: text_drag_and_sort
  ask: Sort the subjects by the verb that they take.
  groups:
    is: [Memorizing dates, To count the votes, The box of fossils]
    are: [Memorized dates, Hiking and rowing, The fossils in the box]
  hint: Find the main word in each subject. Does it name one thing or activity, or more than one?
  why: Memorizing, counting and a box are each one thing, so they take “is.” Dates, fossils and two activities joined by “and” are plural, so they take “are.”
- id: e6
  type: dynamic_selection
  ask: Choose the verb.
  text: The senator, together with her aides, ___ the flooded town.
  right: is touring
  wrong:
    are touring: “Are” would suit subjects joined by “and,” but “together with” does not make a subject plural.
    tour: “Tour” is the plural form, and “aides” is not the subject.
    have toured: “Have toured” is plural, but the aides are not part of the subject.
  hint: Ignore the words between the commas.
  why: The subject is just “senator,” so “is touring” agrees.
- id: e7
  type: text_drag_drop
  ask: Place the verbs.
  fill: Neither the oven nor the burners {*work}, and neither the lights nor the fan {*works}.
  wrong:
    working: “Working” needs a helping verb, so it cannot fill either gap alone.
  hint: With “neither . . . nor,” the verb agrees with the nearer subject. Check the noun just before each gap.
  why: Each verb agrees with the subject nearer to it. The plural “burners” takes “work,” and the singular “fan” takes “works.”
- id: e8
  type: selection
  ask: Which sentence is correct?
  right: Here are the results of the survey.
  wrong:
    Here is the results of the survey.: The subject “results” is plural, so “is” does not agree with it.
    Here are a summary of the results.: The subject is the singular “summary,” so “are” does not agree with it.
    Here comes the survey’s results.: “Comes” is singular, but the subject is “results,” not “survey’s.”
  hint: “Here” is never the subject. Find the subject after each verb, and turn the sentence around.
  why: “Here are the results” is correct. The subject is the plural “results,” so it takes “are.”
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
  hint: “Half” takes its number from the noun after “of.” For the other two, ask whether you would call the subject “it” or “they.”
  why: Half of one harvest is singular, but half of many crates is plural. “News” is singular despite its “s,” and “pliers” is plural although it names one tool.
- id: e10
  type: markdown_clickable_text
  ask: Choose the sentence with an agreement error.
  pick: '{Keeping bees is demanding.} {*Inside each hive lives thousands of workers.} {Every one of them has a task.} {Neither rain nor cold stops the keeper.}'
  wrong:
    Keeping bees: “Keeping bees” is one activity, so “is” agrees with it.
    Every one: The subject is “one,” not “them,” so “has” is right.
    Neither rain: With “nor,” the verb agrees with the nearer subject, “cold,” so “stops” is right.
  hint: Watch for a subject that follows its verb.
  why: The subject “thousands” is plural, so the verb should be “live.”
- id: e11
  type: fill_in_the_blank
  ask: Type “has” or “have.”
  fill: The number of applicants {=has} doubled.
  hint: Ask what exactly has grown to twice its size.
  why: “Has” is right. What doubled is “the number,” a single figure, and “of applicants” only describes it.
- id: e12
  type: multi_selection
  ask: Choose the three correct sentences.
  right: [Economics interests my sister., Ten miles is a long walk., Attached are two receipts.]
  wrong:
    Solving riddles keep me alert.: “Solving riddles” is one activity, so the plural “keep” does not agree with it.
    Where is the keys to the shed?: The subject is the plural “keys,” so “is” does not agree with it.
  hint: Find each subject, even if it follows the verb. Remember that some subjects end in “s” but name one thing.
  why: “Economics” is one subject of study and “ten miles” is one distance, so both are singular. “Two receipts” is plural, so it takes “are.”
- id: e13
  type: selection
  ask: Which sentence says that the act of visiting is tiring?
  right: Visiting relatives is exhausting.
  wrong:
    Visiting relatives are exhausting.: The plural “are” makes “relatives” the subject, so it is the people who are tiring.
    Relatives who visit are exhausting.: The subject is “relatives,” so this says that the people are tiring.
    Visiting relatives are exhausted.: This says that the relatives feel tired, not that visiting is tiring.
  hint: An activity is singular, and relatives are plural. Let each verb show you which is the subject.
  why: In “Visiting relatives is exhausting,” the singular “is” shows that the subject is the activity of visiting.
- id: e14
  type: text_drag_drop
  ask: Place the verbs.
  fill: The list of songs that {*were} requested {*was} taped to the piano.
  wrong:
    being: “Being” cannot work as a verb without a helper.
  hint: Decide what was requested and what was taped.
  why: The songs “were” requested, so that verb is plural. The list “was” taped, so that verb is singular.
