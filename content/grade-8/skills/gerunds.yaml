id: g8-gerunds
name: Use gerunds
strand: language
chapter: Verbals
order: 1
standards: [L.8.1.a]
demo:
- tell: A **verbal** is a verb form doing another job. A **gerund** ends in *-ing* and does the job of a noun.
  show: '**Sketching** calms me. I enjoy **sketching**. I relax by **sketching**.'
- tell: A gerund can be a subject, a direct object, the object of a preposition or a **predicate noun**, which renames the subject.
  show: My hobby is **sketching**.
- tell: To test an *-ing* phrase, replace it with “it” or “something.”
  show: Sketching strangers is making me bolder.
  reveal:
    Which word is the gerund?: “It is making me bolder” works, so **Sketching** is the gerund. “Is making” is the verb.
assisted:
- id: a1
  type: clickable_text
  ask: Choose the gerund.
  pick: '{*Debating} is teaching Imre to be patient.'
  hints: [Two words end in “-ing.”, One belongs to the verb and the other names an activity.]
  why: “Debating” is the subject, while “is teaching” is the verb.
- id: a2
  type: selection
  ask: What is the job of the bold phrase?
  text: The council postponed **repairing the dam**.
  right: direct object
  wrong:
    subject: The council performs the action.
    predicate noun: The phrase does not rename the council.
    object of a preposition: No preposition precedes it.
  hints: [Find the main verb., Ask what the council postponed.]
  why: The phrase receives the action of “postponed,” so it is the direct object.
exercises:
- id: e1
  type: clickable_text
  ask: Choose the gerund.
  pick: The exhausting climb made {*breathing} difficult.
  hint: One “-ing” word merely describes a noun.
  why: “Breathing” names what became difficult, so it acts as a noun.
- id: e2
  type: dynamic_selection
  ask: Complete the sentence.
  text: The suspect denied ___ the signature.
  right: forging
  wrong:
    to forge: “Deny” does not take an infinitive.
    forge: A base verb cannot be an object.
    forges: This would be a second main verb.
  hint: “Denied” needs a form that can act as a noun.
  why: The gerund phrase “forging the signature” is the object of “denied.”
- id: e3
  type: selection
  ask: Which sentence contains a gerund?
  right: Good welding takes years of practice.
  wrong:
    Zofia is welding the frame today.: Here it is part of the verb.
    The man welding the gate is my uncle.: Here it describes the man.
    They were welding until midnight.: “Were welding” is the verb.
  hint: Try replacing the “-ing” word with “work.”
  why: In “Good welding takes years,” the word is the subject.
- id: e4
  type: selection
  ask: What is the job of the bold phrase?
  text: Hugo left without **signing the form**.
  right: object of a preposition
  wrong:
    direct object: The phrase is not what he left.
    subject of the sentence: Hugo performs the action.
    predicate noun: There is no linking verb.
  hint: Look at the word just before the phrase.
  why: The phrase completes the preposition “without.”
- id: e5
  type: text_drag_and_sort
  ask: Sort the sentences by the “-ing” word.
  groups:
    Gerund: [Her specialty is negotiating., We dread moving.]
    Part of the verb: [Her lawyer is negotiating., We have been moving.]
  hint: Ask whether the subject is performing the action.
  why: A lawyer can negotiate, but a specialty cannot. “Negotiating” names the specialty, and “moving” names what we dread.
- id: e6
  type: clickable_text
  ask: Choose both gerunds.
  pick: The reigning champion prefers {*attacking} to {*defending}.
  hint: Find the two activities being compared.
  why: “Attacking” and “defending” name activities, while “reigning” describes the champion.
- id: e7
  type: pairing
  ask: Match each sentence with its gerund’s job.
  pairs:
    Haggling embarrasses me.: subject
    I avoid haggling.: direct object
    I am bad at haggling.: object of a preposition
    My weakness is haggling.: predicate noun
  hint: Locate each main verb first.
  why: The gerund does the embarrassing, receives “avoid,” follows “at” and renames “weakness.”
- id: e8
  type: selection
  ask: What is the complete gerund phrase?
  text: Translating old letters for the museum pays surprisingly well.
  right: Translating old letters for the museum
  wrong:
    Translating old letters: This omits a modifier of the activity.
    old letters for the museum: This omits the gerund itself.
    the museum pays surprisingly well: This includes the main verb.
  hint: Find all of the words that “it” could replace.
  why: Everything before “pays” names one activity and forms the subject.
- id: e9
  type: fill_in_the_blank
  ask: Type the correct form of “meet.”
  fill: We look forward to {=meeting} the new director.
  hint: Here “to” is a preposition, as in “look forward to it.”
  why: A preposition takes a gerund, so the form is “meeting.”
- id: e10
  type: unscramble_drag_drop
  ask: Build a sentence whose subject is a gerund phrase.
  tiles: Ignoring / a small leak / can ruin / an entire ceiling.
  hint: Begin with the activity that causes the damage.
  why: “Ignoring a small leak” is the subject of “can ruin.”
- id: e11
  type: dynamic_selection
  ask: Which ending keeps the list parallel?
  text: The job involves greeting visitors, selling tickets and ___.
  right: answering questions
  wrong:
    to answer questions: An infinitive breaks the pattern.
    you answer questions: A clause breaks the pattern.
    answers to questions: A plain noun breaks the pattern.
  hint: Name the form of the first two items.
  why: All three objects should be gerund phrases, so “answering questions” fits.
- id: e12
  type: multi_selection
  ask: Choose the three sentences with gerunds.
  right: [Whispering is forbidden., He apologized for interrupting., They considered resigning.]
  wrong:
    The ceiling is leaking.: “Ceiling” is a plain noun, and “is leaking” is the verb.
    Shivering, we waited outside.: “Shivering” describes “we.”
  hint: A gerund must come from a verb and act as a noun.
  why: “Whispering” is a subject, and “interrupting” and “resigning” are objects.
- id: e13
  type: selection
  ask: Which sentence stresses that the humming, rather than the person, is the annoyance?
  right: I dislike Ravi’s humming.
  wrong:
    I dislike Ravi, who is humming.: The object is Ravi himself.
    Humming, I dislike Ravi.: Now the speaker hums.
    I dislike the humming Ravi.: “Humming” only describes the person disliked.
  hint: Find the direct object of each sentence.
  why: The possessive “Ravi’s” makes the gerund “humming” the object.
- id: e14
  type: selection
  ask: What is the job of the bold phrase?
  text: After the audition, the hardest part was **waiting for the call**.
  right: predicate noun
  wrong:
    part of the main verb: A “part” cannot wait for a call.
    direct object: A linking verb takes no object.
    object of a preposition: “After” already has “the audition.”
  hint: Try swapping the words on either side of “was.”
  why: The phrase renames “the hardest part,” so it is a predicate noun.
allow: [Imre, Ravi]
