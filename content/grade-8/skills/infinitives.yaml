id: g8-infinitives
name: Use infinitives and tell verbals apart
strand: language
chapter: Verbals
order: 3
standards: [L.8.1.a]
demo:
- tell: An **infinitive** is *to* plus a base verb. *To* plus a noun is a prepositional phrase.
  show: We drove **to Tulsa** (preposition) **to compete** (infinitive).
- tell: An infinitive can be a noun, an adjective or an adverb.
  show: |
    I hope **to win**. (noun: hope what?)
    She is the one **to beat**. (adjective: which one?)
    We train **to improve**. (adverb: why?)
- tell: If “in order to” fits, the infinitive is an adverb of purpose.
  show: Bram whispered to avoid an echo.
  reveal:
    What is its job?: He whispered in order to avoid an echo, so it is an **adverb**.
assisted:
- id: a1
  type: markdown_clickable_text
  ask: Choose the infinitive.
  pick: Esme went {to court} {*to object} {to plans} for a road {to town}.
  wrong:
    to court: Here “court” is the place where she went, so this is a prepositional phrase.
    to plans: “Plans” is a noun here, so “to” is a preposition.
    to town: “Town” is a noun, so this phrase only tells where the road goes.
  hints: [Look at the word after each “to.”, Find the one that names her action.]
  why: “Object” is a verb here, so “to object” is the infinitive.
- id: a2
  type: selection
  ask: How does the infinitive work?
  text: The mayor has a speech **to deliver**.
  right: as an adjective
  wrong:
    as a direct object: The direct object is “a speech,” the thing that the mayor has.
    as an adverb: “Has a speech in order to deliver” makes no sense, so it does not tell why.
    as the main verb: The main verb is “has,” and an infinitive cannot do that job.
  hints: [Look at the word before it., Ask whether it tells what kind of speech.]
  why: “To deliver” tells what kind of speech she has. It describes a noun, so it works as an adjective.
exercises:
- id: e1
  type: selection
  ask: Which sentence contains an infinitive?
  right: The jury refused to hurry.
  wrong:
    The jury returned to court.: “Court” is a noun here, so “to court” is a prepositional phrase telling where.
    The jury listened to experts.: “Experts” is a noun, so “to” is a preposition.
    The jury objected to waiting.: “Waiting” is a gerund, but an infinitive uses the base verb with no ending.
  hint: Look for a base verb after “to.”
  why: “To hurry” is the infinitive, because it joins “to” with a base verb.
- id: e2
  type: dynamic_selection
  ask: Complete the sentence.
  text: The climbers managed ___ the hut by dusk.
  right: to reach
  wrong:
    reach: “Managed reach” is missing a word to link the two verbs.
    reached: “Managed reached” puts two main verbs side by side.
    to reaching: This mixes the “to” of an infinitive with the “-ing” of a gerund.
  hint: Finish “I managed . . .” with something that you did, and notice the form that you use.
  why: “Managed” takes the infinitive “to reach” as its object.
- id: e3
  type: pairing
  ask: Match each bold word or phrase with its name.
  pairs:
    I like **carving**.: gerund
    It is a **carved** mask.: participle
    I learned **to carve**.: infinitive
    I **carved** it.: main verb
  hint: Ask whether each bold part acts as a noun, describes a noun, begins with “to” or tells what the subject did.
  why: “Carving” acts as a noun, so it is a gerund, and “to carve” is an infinitive. “Carved” is a participle when it describes the mask and the main verb in “I carved it.”
- id: e4
  type: selection
  ask: How does the infinitive work?
  text: '**To forgive** takes strength.'
  right: as the subject
  wrong:
    as an adjective: An adjective describes a noun, and “To forgive” describes nothing here.
    as an adverb: “In order to forgive takes strength” does not work, so it is not telling why.
    as an object: The object is “strength,” which comes after the verb.
  hint: Ask what takes strength.
  why: “To forgive” acts as a noun and is the subject of “takes.”
- id: e5
  type: text_drag_and_sort
  ask: Sort by the infinitive’s job.
  groups:
    Noun: [They agreed to pay., His dream is to act.]
    Adjective: [We need a place to stay., She made a promise to return.]
    Adverb: [He paused to think., I called to apologize.]
  hint: Ask whether it answers “what,” “what kind” or “why.”
  why: “To pay” and “to act” tell what, so they are nouns. “To stay” and “to return” describe a place and a promise, while “to think” and “to apologize” tell why, as adverbs do.
- id: e6
  type: clickable_text
  ask: Choose the word that the infinitive phrase modifies.
  pick: The new recruits were {*eager} to prove themselves.
  hint: Try “to prove themselves” right after each of the other words. Which one does it explain?
  why: “To prove themselves” tells in what way the recruits were eager, so it works as an adverb modifying the adjective “eager.”
- id: e7
  type: selection
  ask: What is the complete infinitive phrase?
  text: To protect the nests from foxes, volunteers built a fence.
  right: To protect the nests from foxes
  wrong:
    To protect the nests: This leaves out “from foxes,” which also tells about the protecting.
    volunteers built a fence: This is the main clause, and it has no infinitive in it.
    the nests from foxes: This leaves out the infinitive itself.
  hint: Start at the infinitive, and keep going until the words no longer tell about that action.
  why: “To protect the nests from foxes” is the whole phrase. It holds the infinitive, its object and the words that modify it.
- id: e8
  type: text_drag_drop
  ask: Place the verbals.
  fill: Odile avoids {*flying}, so she has decided {*to sail}.
  wrong:
    flown: “Flown” is a past participle, which cannot act as a noun after either verb.
  hint: Try each tile after “avoids” and after “decided.” Each of those verbs accepts only one kind of verbal.
  why: “Avoid” takes a gerund, so she avoids “flying.” “Decide” takes an infinitive, so she has decided “to sail.”
- id: e9
  type: table_with_dropdown
  ask: Identify each verbal in “Hoping to qualify, Idris began training.”
  columns: [Verbal, Kind]
  choices: [gerund, participle, infinitive]
  rows:
    Hoping: participle
    to qualify: infinitive
    training: gerund
  hint: For each “-ing” word, ask whether it describes Idris or names something that you could replace with “it.”
  why: “Hoping” describes Idris, “to qualify” is an infinitive, and “training” is the object of “began.”
- id: e10
  type: selection
  ask: Which sentence means that Pilar paused so that she could read?
  right: Pilar stopped to read the sign.
  wrong:
    Pilar stopped reading the sign.: This means that she had been reading and then quit.
    Pilar, having read the sign, stopped.: Here she reads first and stops afterward, so reading is not her reason for stopping.
    Reading the sign stopped Pilar.: Here she is already reading, and that is what makes her stop.
  hint: The reading is her purpose. Try adding “in order” to each sentence, and see where it fits.
  why: “Pilar stopped to read the sign” means that she stopped in order to read it. The infinitive gives her purpose.
- id: e11
  type: dynamic_selection
  ask: Which ending is parallel?
  text: The club aims to map the cave, to count its bats and ___.
  right: to publish the results
  wrong:
    publishing the results: “Publishing” is a gerund, so it does not match the first two aims.
    it will publish results: This is a clause with its own subject, unlike the first two aims.
    publication of results: “Publication” is an ordinary noun, so it does not match the first two aims.
  hint: Match the first two aims in form.
  why: “To publish the results” is an infinitive phrase, so it matches “to map” and “to count.”
- id: e12
  type: multi_selection
  ask: Choose the three sentences whose infinitives act as adverbs.
  right: ['To save time, we took the tunnel.', The code is hard to crack., She stood to get a better view.]
  wrong:
    To save time is our goal.: Here “To save time” is the subject of “is,” so it acts as a noun.
    He offered to crack the code.: “To crack the code” is what he offered, so it acts as a noun.
  hint: An adverb tells why or explains an adjective. If you can replace the phrase with “something,” it is a noun instead.
  why: “To save time” tells why we took the tunnel, and “to get a better view” tells why she stood. “To crack” modifies the adjective “hard.”
- id: e13
  type: selection
  ask: Which sentence says that Joaquin has a memory of the action?
  right: He remembers locking the gate.
  wrong:
    He remembers to lock the gate.: This means that he does not forget to do it, not that he recalls doing it.
    Locking the gate, he remembers.: This says that he remembers something while locking up, but not what he remembers.
    He locks the gate to remember.: This says that he locks the gate in order to remember something.
  hint: One verbal looks back at an event and another looks ahead to a duty.
  why: “He remembers locking the gate” looks back on something already done. After “remember,” a gerund names a memory, while an infinitive names a task.
- id: e14
  type: selection
  ask: Which verbals appear, in order?
  text: Determined to win, she practiced by racing her brother.
  right: participle, infinitive, gerund
  wrong:
    gerund, infinitive, participle: “Determined” cannot be a gerund, because a gerund always ends in “-ing.”
    participle, infinitive, participle: “Racing” follows the preposition “by,” so it acts as a noun and is not a participle.
    infinitive, participle, gerund: “Determined” has no “to” before it, so it is not an infinitive.
  hint: Set aside the main verb, “practiced.” Then ask what job “Determined,” “to win” and “racing” each do.
  why: “Determined” describes her, so it is a participle, and “to win” is an infinitive. “Racing” is the object of “by,” so it is a gerund.
allow: [Bram, Esme, Odile, Idris, Pilar]
