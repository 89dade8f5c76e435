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
  why: “Debating” is the gerund, because it names an activity and acts as the subject. “Teaching” is part of the verb “is teaching.”
- id: a2
  type: selection
  ask: What is the job of the bold phrase?
  text: The council postponed **repairing the dam**.
  right: direct object
  wrong:
    subject: The subject is “the council,” which does the postponing.
    predicate noun: A predicate noun renames the subject, and the council is not the same thing as repairing a dam.
    object of a preposition: There is no preposition, such as “for” or “about,” before the phrase.
  hints: [Find the main verb., Ask what the council postponed.]
  why: The phrase receives the action of “postponed,” so it is the direct object.
exercises:
- id: e1
  type: clickable_text
  ask: Choose the gerund.
  pick: The exhausting climb made {*breathing} difficult.
  hint: Two words end in “-ing.” Which one could you replace with “it”?
  why: “Breathing” is the gerund, because it acts as a noun, naming what became difficult. “Exhausting” only describes the climb.
- id: e2
  type: dynamic_selection
  ask: Complete the sentence.
  text: The suspect denied ___ the signature.
  right: forging
  wrong:
    to forge: We can refuse to do something, but “deny” is not followed by “to” and a verb.
    forge: The plain verb “forge” cannot act as a noun, so it cannot be the thing denied.
    forges: “Forges” would be a second main verb with no subject of its own.
  hint: “Denied” needs a form that can act as a noun.
  why: The gerund phrase “forging the signature” is the object of “denied.”
- id: e3
  type: selection
  ask: Which sentence contains a gerund?
  right: Good welding takes years of practice.
  wrong:
    Zofia is welding the frame today.: “Is welding” is the verb, telling what she is doing.
    The man welding the gate is my uncle.: “Welding the gate” describes the man, so it works as an adjective.
    They were welding until midnight.: “Were welding” is the verb, telling what they were doing.
  hint: A gerund acts as a noun. Try replacing “welding” with the noun “work” in each sentence.
  why: In “Good welding takes years of practice,” “welding” names an activity and is the subject, so it is a gerund.
- id: e4
  type: selection
  ask: What is the job of the bold phrase?
  text: Hugo left without **signing the form**.
  right: object of a preposition
  wrong:
    direct object: A direct object would tell what Hugo left, and he did not leave “signing the form.”
    subject of the sentence: The subject is Hugo, who does the leaving.
    predicate noun: A predicate noun follows a linking verb such as “is,” and “left” is an action.
  hint: Look at the word just before the phrase.
  why: “Without” is a preposition, and “signing the form” tells without what, so the phrase is the object of the preposition.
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
  why: “Attacking” and “defending” are gerunds, because they name the activities being compared. “Reigning” only describes the champion.
- id: e7
  type: pairing
  ask: Match each sentence with its gerund’s job.
  pairs:
    Haggling embarrasses me.: subject
    I avoid haggling.: direct object
    I am bad at haggling.: object of a preposition
    My weakness is haggling.: predicate noun
  hint: Find the main verb in each sentence. Does “haggling” come before it, receive its action, rename the subject or follow a preposition?
  why: “Haggling” is the subject of “embarrasses,” the direct object of “avoid” and the object of the preposition “at.” After “is,” it renames “weakness,” so it is a predicate noun.
- id: e8
  type: selection
  ask: What is the complete gerund phrase?
  text: Translating old letters for the museum pays surprisingly well.
  right: Translating old letters for the museum
  wrong:
    Translating old letters: This leaves out “for the museum,” which also tells about the translating.
    old letters for the museum: This leaves out the gerund, “Translating,” which begins the phrase.
    the museum pays surprisingly well: This runs into the main verb, “pays,” which is outside the phrase.
  hint: Find all of the words that “it” could replace.
  why: “Translating old letters for the museum” is the whole phrase. It names one activity, and you could replace all of it with “it.”
- id: e9
  type: fill_in_the_blank
  ask: Type the correct form of “meet.”
  fill: We look forward to {=meeting} the new director.
  hint: Here “to” is a preposition, as in “look forward to it.”
  why: In “look forward to,” the word “to” is a preposition, so it needs a noun form after it, the gerund “meeting.”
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
    to answer questions: “To answer” is an infinitive, so it does not match “greeting” and “selling.”
    you answer questions: This is a clause with its own subject, unlike the other two items.
    answers to questions: “Answers” is an ordinary noun, so it does not match “greeting” and “selling.”
  hint: Look at how the first two duties begin, and keep the same form.
  why: All three objects should be gerund phrases, so “answering questions” fits.
- id: e12
  type: multi_selection
  ask: Choose the three sentences with gerunds.
  right: [Whispering is forbidden., He apologized for interrupting., They considered resigning.]
  wrong:
    The ceiling is leaking.: “Ceiling” is a plain noun, and “is leaking” is the verb.
    Shivering, we waited outside.: “Shivering” describes “we,” so it works as an adjective, not as a noun.
  hint: A gerund must come from a verb and act as a noun.
  why: “Whispering” is a subject, “interrupting” is the object of “for,” and “resigning” is the object of “considered.” Each is a verb form used as a noun.
- id: e13
  type: selection
  ask: Which sentence stresses that the humming, rather than the person, is the annoyance?
  right: I dislike Ravi’s humming.
  wrong:
    I dislike Ravi, who is humming.: The object of “dislike” is Ravi himself, and the clause only adds what he is doing.
    Humming, I dislike Ravi.: The opening word describes “I,” so now the speaker is the one humming.
    I dislike the humming Ravi.: “Humming” only describes Ravi here, and he is still the one disliked.
  hint: In each sentence, ask exactly what is disliked. Is it a person or a sound?
  why: In “I dislike Ravi’s humming,” the gerund “humming” is the direct object, and “Ravi’s” only tells whose it is.
- id: e14
  type: selection
  ask: What is the job of the bold phrase?
  text: After the audition, the hardest part was **waiting for the call**.
  right: predicate noun
  wrong:
    part of the main verb: “Was waiting” looks like a verb, but a “part” cannot wait for a call.
    direct object: “Was” is a linking verb, so it has no action for an object to receive.
    object of a preposition: The preposition “after” already has its object, “the audition.”
  hint: Try swapping the words on either side of “was.”
  why: The phrase renames “the hardest part,” so it is a predicate noun.
allow: [Imre, Ravi]
