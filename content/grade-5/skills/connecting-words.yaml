id: g5-connecting-words
name: Use conjunctions, prepositions and interjections
strand: language
chapter: Verbs in Time
order: 4
standards: [L.5.1.a]
demo:
  - tell: A **conjunction** joins words or ideas. A **preposition** links a noun to the sentence, often telling where or when.
    show: We ran **and** hid **behind** the shed.
  - tell: An **interjection** shows a burst of feeling. The sentence works without it.
    show: '**Yikes**, that was close!'
  - tell: Some words can do two jobs. Look at what follows.
    show: |
      We left **after** lunch.
      We left **after** we ate.
    reveal:
      Which is the conjunction?: The second. It joins a subject and verb, “we ate.” The first is a preposition.
assisted:
  - id: a1
    type: clickable_text
    ask: Choose the preposition.
    pick: A lizard darted {*across} the hot path.
    hints:
      - Ask where the lizard darted.
      - Which word links “darted” to “path”?
    why: “Across” tells where by linking the action to “path.”
  - id: a2
    type: pairing
    ask: Match each word in the sentence with its job.
    text: Oops, I tripped and fell into the pool.
    pairs:
      Oops: shows feeling
      and: joins two actions
      into: tells where
    hints:
      - Which word could be dropped?
      - Look at what comes after each of the others.
    why: “Oops” is an interjection, “and” is a conjunction, and “into” is a preposition.
exercises:
  - id: e1
    type: clickable_text
    ask: Choose the interjection.
    pick: '{*Phew}, we reached the station just in time.'
    hint: Find the word that only shows a feeling.
    why: “Phew” shows relief.
  - id: e2
    type: clickable_text
    ask: Choose the conjunction.
    pick: The soup in this pot smells good, {*but} it needs salt.
    hint: Find where two complete ideas meet.
    why: “But” joins two contrasting ideas.
  - id: e3
    type: text_drag_and_sort
    ask: Sort the words.
    groups:
      Conjunction: [although, or]
      Preposition: [among, toward]
      Interjection: [hooray, ugh]
    hint: Try each word in a sentence.
    why: “Although” and “or” join, “among” and “toward” place things, and “hooray” and “ugh” show feeling.
  - id: e4
    type: dynamic_selection
    ask: Which interjection shows pain?
    text: ___! That cactus is sharp.
    right: Ouch
    wrong:
      Aha: This shows discovery.
      Bravo: This shows praise.
    hint: What would you say if you were poked?
    why: “Ouch” expresses sudden pain.
  - id: e5
    type: selection
    ask: What does **during** do in this sentence?
    text: My phone rang during the concert.
    right: tells when
    wrong:
      tells why: The concert did not cause the ringing.
      shows surprise: It is not a feeling word.
    hint: What question does “during the concert” answer?
    why: The preposition “during” begins a phrase about time.
  - id: e6
    type: fill_in_the_blank
    ask: Choose the conjunction that makes sense.
    fill: The bread will burn {*unless|because|so} you take it out now.
    wrong:
      because: Taking it out does not cause burning.
      so: This does not set a condition.
    hint: You need a word that means “if you do not.”
    why: “Unless” gives the one condition that stops the burning.
  - id: e7
    type: selection
    ask: What does **or** join?
    text: Hana will draw a map or build a model for her project.
    right: two possible actions
    wrong:
      two complete sentences: “Build a model” has no subject of its own.
      a cause and its effect: One does not lead to the other.
    hint: Look at the words on each side.
    why: “Or” offers a choice between drawing and building.
  - id: e8
    type: clickable_text
    ask: Choose both prepositions.
    pick: The jar {*of} buttons fell and rolled {*under} the couch.
    hint: Each one comes shortly before a noun.
    why: “Of” links “buttons” to “jar,” and “under” tells where it rolled.
  - id: e9
    type: text_drag_drop
    ask: Put each word where it belongs.
    fill: '{*Wow}, the fox leaped {*over} the wall {*when} it saw us!'
    wrong:
      during: This cannot come before “it saw us” or tell where.
    hint: You need a feeling, a direction and a joining word.
    why: “Wow” shows feeling, “over” tells where, and “when” joins two ideas.
  - id: e10
    type: selection
    ask: What does the bold phrase tell?
    text: The girl **with the tuba** missed the bus.
    right: which girl it was
    wrong:
      why she was late: The sentence gives no reason.
      where she was going: A tuba is not a place.
    hint: Which word does the phrase sit beside?
    why: The prepositional phrase describes “girl.”
  - id: e11
    type: selection
    ask: In which sentence is **well** an interjection?
    right: Well, I never expected that!
    wrong:
      The well ran dry in July!: Here it names a thing.
      You played that song so well!: Here it tells how.
    hint: An exclamation point is not enough. Try removing the word.
    why: In “Well, I never expected that,” it only shows surprise.
  - id: e12
    type: table_with_dropdown
    ask: What is the bold word in each sentence?
    columns: [Sentence, Part of speech]
    choices: [conjunction, preposition]
    rows:
      Stretch **before** the race.: preposition
      Stretch **before** you run.: conjunction
      Wait **until** the light changes.: conjunction
      Wait **until** noon.: preposition
    hint: Is the word followed by a subject and verb?
    why: “You run” and “the light changes” follow conjunctions. “The race” and “noon” follow prepositions.
  - id: e13
    type: selection
    ask: What does **yet** do here?
    text: The ant is tiny, yet it can drag a beetle.
    right: joins ideas that contrast
    wrong:
      tells when something happens: It can mean that elsewhere, but not here.
      introduces a result: Being tiny does not cause strength.
    hint: Which other conjunction could replace it?
    why: Like “but,” “yet” joins two ideas that seem to clash.
  - id: e14
    type: multi_selection
    ask: Choose the three sentences in which the bold word is a conjunction.
    right: [I smiled **since** I knew the secret., Hum **while** you work., We stayed in **because** it rained.]
    wrong:
      I have been up **since** dawn.: Only a noun follows it.
      Rest for a **while**.: Here it is a noun.
    hint: Look for a subject and verb on both sides, counting an understood “you.”
    why: In these three, the bold word joins two ideas that each have a verb.
allow: [Hana]
