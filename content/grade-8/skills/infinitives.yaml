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
    to court: Here “court” is a place.
    to plans: “Plans” is a noun.
    to town: “Town” is a noun.
  hints: [Look at the word after each “to.”, Find the one that names her action.]
  why: “Object” is a verb here, so “to object” is the infinitive.
- id: a2
  type: selection
  ask: How does the infinitive work?
  text: The mayor has a speech **to deliver**.
  right: as an adjective
  wrong:
    as a direct object: What she has is a speech.
    as an adverb: It does not tell why she has it.
    as the main verb: The main verb is “has.”
  hints: [Look at the word before it., Ask whether it tells what kind of speech.]
  why: It describes the noun “speech,” so it is an adjective.
exercises:
- id: e1
  type: selection
  ask: Which sentence contains an infinitive?
  right: The jury refused to hurry.
  wrong:
    The jury returned to court.: “Court” is a noun here.
    The jury listened to experts.: “Experts” is a noun.
    The jury objected to waiting.: “Waiting” is a gerund.
  hint: Look for a base verb after “to.”
  why: “To hurry” joins “to” with a base verb.
- id: e2
  type: dynamic_selection
  ask: Complete the sentence.
  text: The climbers managed ___ the hut by dusk.
  right: to reach
  wrong:
    reach: A bare verb cannot follow “managed.”
    reached: This adds a second main verb.
    to reaching: This mixes two kinds of verbal.
  hint: Think of how you would finish “I managed.”
  why: “Managed” takes the infinitive “to reach” as its object.
- id: e3
  type: pairing
  ask: Match each bold word or phrase with its name.
  pairs:
    I like **carving**.: gerund
    It is a **carved** mask.: participle
    I learned **to carve**.: infinitive
    I **carved** it.: main verb
  hint: Consider both form and job.
  why: The gerund is a noun, the participle describes, the infinitive has “to,” and the main verb tells what I did.
- id: e4
  type: selection
  ask: How does the infinitive work?
  text: '**To forgive** takes strength.'
  right: as the subject
  wrong:
    as an adjective: It describes no noun.
    as an adverb: “In order to” does not fit.
    as an object: The object is “strength.”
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
  why: Nouns name the agreement and dream, adjectives describe the place and promise, and adverbs give purposes.
- id: e6
  type: clickable_text
  ask: Choose the word that the infinitive phrase modifies.
  pick: The new recruits were {*eager} to prove themselves.
  hint: An adverb can modify an adjective.
  why: “To prove themselves” completes the adjective “eager.”
- id: e7
  type: selection
  ask: What is the complete infinitive phrase?
  text: To protect the nests from foxes, volunteers built a fence.
  right: To protect the nests from foxes
  wrong:
    To protect the nests: This omits a modifier.
    volunteers built a fence: This is the main clause.
    the nests from foxes: This omits the infinitive.
  hint: Include everything that explains the purpose.
  why: The phrase includes the infinitive, its object and the modifier “from foxes.”
- id: e8
  type: text_drag_drop
  ask: Place the verbals.
  fill: Odile avoids {*flying}, so she has decided {*to sail}.
  wrong:
    flown: A past participle cannot be an object.
  hint: Each verb accepts only one kind of verbal.
  why: “Avoid” takes a gerund, while “decide” takes an infinitive.
- id: e9
  type: table_with_dropdown
  ask: Identify each verbal in “Hoping to qualify, Idris began training.”
  columns: [Verbal, Kind]
  choices: [gerund, participle, infinitive]
  rows:
    Hoping: participle
    to qualify: infinitive
    training: gerund
  hint: The two “-ing” words have different jobs.
  why: “Hoping” describes Idris, “to qualify” is an infinitive, and “training” is the object of “began.”
- id: e10
  type: selection
  ask: Which sentence means that Pilar paused so that she could read?
  right: Pilar stopped to read the sign.
  wrong:
    Pilar stopped reading the sign.: This means that she quit reading.
    Pilar, having read the sign, stopped.: The reading comes first here.
    Reading the sign stopped Pilar.: The reading causes the pause here.
  hint: Look for a verbal that expresses purpose.
  why: The infinitive “to read” tells why she stopped.
- id: e11
  type: dynamic_selection
  ask: Which ending is parallel?
  text: The club aims to map the cave, to count its bats and ___.
  right: to publish the results
  wrong:
    publishing the results: A gerund breaks the pattern.
    it will publish results: A clause breaks the pattern.
    publication of results: A noun breaks the pattern.
  hint: Match the first two aims in form.
  why: “To publish” is a third infinitive in a list of infinitives.
- id: e12
  type: multi_selection
  ask: Choose the three sentences whose infinitives act as adverbs.
  right: ['To save time, we took the tunnel.', The code is hard to crack., She stood to get a better view.]
  wrong:
    To save time is our goal.: The phrase is the subject.
    He offered to crack the code.: The phrase is a direct object.
  hint: Adverbs modify verbs or adjectives.
  why: Two of them tell why, and “to crack” modifies the adjective “hard.”
- id: e13
  type: selection
  ask: Which sentence says that Joaquin has a memory of the action?
  right: He remembers locking the gate.
  wrong:
    He remembers to lock the gate.: This means that he does not neglect the task.
    Locking the gate, he remembers.: This does not say what he recalls.
    He locks the gate to remember.: This gives a purpose.
  hint: One verbal looks back at an event and another looks ahead to a duty.
  why: After “remember,” a gerund names something already done.
- id: e14
  type: selection
  ask: Which verbals appear, in order?
  text: Determined to win, she practiced by racing her brother.
  right: participle, infinitive, gerund
  wrong:
    gerund, infinitive, participle: A gerund must end in “-ing.”
    participle, infinitive, participle: The object of “by” acts as a noun.
    infinitive, participle, gerund: The first verbal has no “to” before it.
  hint: Set aside the main verb, “practiced.”
  why: “Determined” describes her, “to win” is an infinitive, and “racing” is the object of “by.”
allow: [Bram, Esme, Odile, Idris, Pilar]
