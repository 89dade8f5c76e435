id: g3-parts-of-speech
name: Tell what job a word does
strand: language
chapter: Parts of Speech
order: 1
standards: [L.3.1.a]
demo:
- tell: Every word has a job. A **noun** names a person, place or thing. A **verb** tells the action.
  show: The **rooster** **crowed**.
- tell: An **adjective** describes a noun. An **adverb** tells how, when or where an action happens.
  show: The **proud** rooster crowed **loudly**.
- tell: A **pronoun** takes the place of a noun.
  show: '**He** woke the whole farm.'
- tell: The same word can do different jobs. Always check the sentence.
  show: I **water** the plants with cold **water**.
  reveal:
    Which “water” is a verb?: The first one. It tells what I do.
assisted:
- id: a1
  type: clickable_text
  ask: Choose the verb.
  pick: The little seal {*dives} under the ice.
  hints: [A verb tells an action., Ask what the seal does.]
  why: “Dives” tells what the seal does.
- id: a2
  type: selection
  text: Mina closed the door **softly**.
  ask: What job does the bold word do?
  right: It tells how she closed it.
  wrong:
    It tells what kind of door it is.: The door is not soft.
    It names a thing.: You cannot point to a “softly.”
  hints: [Find the action first., Does the bold word go with the action or with the door?]
  why: “Softly” is an adverb that tells how Mina closed the door.
exercises:
- id: e1
  type: clickable_text
  ask: Choose the two nouns.
  pick: A {*spider} crawled into my {*boot}.
  hint: Find an animal and a thing.
  why: “Spider” and “boot” are naming words.
- id: e2
  type: clickable_text
  ask: Choose the adjective.
  pick: We ate {*crunchy} pickles yesterday.
  hint: Which word tells what kind?
  why: “Crunchy” describes the noun “pickles.”
- id: e3
  type: clickable_text
  ask: Choose the pronoun.
  pick: Carlos found a shell and washed {*it}.
  hint: Which word stands in for a noun?
  why: “It” takes the place of “shell.”
- id: e4
  type: clickable_text
  ask: Choose the adverb.
  pick: The old man waited {*patiently} for the train.
  hint: How did he wait?
  why: “Patiently” tells how he waited.
- id: e5
  type: text_drag_and_sort
  ask: Sort the words.
  groups:
    Nouns: [teacher, kitchen]
    Verbs: [eat, bring]
    Adjectives: [tiny, fluffy]
  hint: Does the word name, tell an action, or describe?
  why: “Teacher” and “kitchen” name, “eat” and “bring” are actions, and “tiny” and “fluffy” describe.
- id: e6
  type: dynamic_selection
  ask: Complete the sentence with an adverb.
  text: The skater turned ___.
  right: gracefully
  wrong:
    graceful: This adjective would describe a noun.
    gracefulness: This noun names a quality.
  hint: You need a word that tells how she turned.
  why: “Gracefully” tells how the action was done.
- id: e7
  type: pairing
  text: They quickly built tall towers.
  ask: Match each word with its part of speech.
  pairs: {They: pronoun, quickly: adverb, built: verb, tall: adjective, towers: noun}
  hint: Start with the action. Then ask who did it, and how.
  why: “They” stands for people, “quickly” tells how, “built” is the action, and “tall” describes the noun “towers.”
- id: e8
  type: selection
  text: A **rusty** key hung by the gate.
  ask: What job does the bold word do?
  right: It describes the key.
  wrong:
    It tells how the key hung.: That would be an adverb’s job.
    It describes the gate.: Look at the noun right after it.
  hint: Ask, “What is rusty?”
  why: “Rusty” is an adjective that tells about the key.
- id: e9
  type: clickable_text
  ask: Choose the noun that “They” stands for.
  pick: The {*geese} landed on the {pond} near our {barn}. They were tired.
  wrong:
    pond: A pond cannot be tired.
    barn: There is just one barn, and “they” means more.
  hint: Who was tired?
  why: The pronoun “They” takes the place of “geese.”
- id: e10
  type: fill_in_the_blank
  ask: Choose the part of speech.
  text: Our cousins will arrive **soon**.
  fill: “Soon” is {*an adverb|an adjective|a verb}.
  wrong:
    an adjective: It does not describe the cousins.
    a verb: The action is “arrive.”
  hint: What question does “soon” answer?
  why: “Soon” tells when they will arrive, so it is an adverb.
- id: e11
  type: selection
  ask: In which sentence is **paint** a verb?
  right: We paint on Fridays.
  wrong:
    The paint is still wet.: Here it names a thing.
    I spilled the paint.: The action here is “spilled.”
  hint: Find where “paint” is something people do.
  why: In “We paint on Fridays,” it tells the action.
- id: e12
  type: table_with_dropdown
  ask: What is **light** in each sentence?
  columns: [Sentence, Part of speech]
  choices: [noun, verb, adjective]
  rows:
    Turn off the **light**.: noun
    I packed a **light** bag.: adjective
    Dad will **light** the candles.: verb
  hint: Does it name, describe, or tell an action?
  why: “The light” names a thing, “light bag” describes, and “will light” is an action.
- id: e13
  type: multi_selection
  ask: Choose the three sentences with a bold adverb.
  right: [We played **outside**., Tia sang **sweetly**., He **never** shouts.]
  wrong:
    What a **friendly** dog!: It ends in -ly, but it describes a noun.
    The **loud** bell rang twice.: This describes the bell.
  hint: Adverbs tell how, when or where. Not all end in -ly.
  why: “Outside” tells where, “sweetly” tells how, and “never” tells when.
- id: e14
  type: clickable_text
  ask: Choose the word that is used as an adverb.
  pick: The {hard} {test} made us {think} {*fast}.
  wrong:
    hard: This describes the test.
    test: This names a thing.
    think: This is an action.
  hint: Find a word that tells how an action is done.
  why: “Fast” tells how we had to think.
allow: [Mina]
