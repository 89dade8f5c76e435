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
  why: “Dives” is the verb, because it tells what the seal does.
- id: a2
  type: selection
  text: Mina closed the door **softly**.
  ask: What job does the bold word do?
  right: It tells how she closed it.
  wrong:
    It tells what kind of door it is.: The door is not soft. A word that described the door would be an adjective.
    It names a thing.: A noun names a thing, but you cannot point to a “softly.”
  hints: [Find the action first., Does the bold word go with the action or with the door?]
  why: “Softly” is an adverb that tells how Mina closed the door.
exercises:
- id: e1
  type: clickable_text
  ask: Choose the two nouns.
  pick: A {*spider} crawled into my {*boot}.
  hint: A noun names a person, place, animal or thing. Which words could you draw a picture of?
  why: “Spider” and “boot” are nouns. One names an animal, and the other names a thing.
- id: e2
  type: clickable_text
  ask: Choose the adjective.
  pick: We ate {*crunchy} pickles yesterday.
  hint: Find the thing we ate. Which word tells what kind?
  why: “Crunchy” is the adjective, because it describes the noun “pickles.”
- id: e3
  type: clickable_text
  ask: Choose the pronoun.
  pick: Carlos found a shell and washed {*it}.
  hint: Which word stands in for a noun?
  why: “It” is the pronoun. It takes the place of the noun “shell.”
- id: e4
  type: clickable_text
  ask: Choose the adverb.
  pick: The old man waited {*patiently} for the train.
  hint: Find the action. Which word tells how it was done?
  why: “Patiently” is the adverb, because it tells how the man waited.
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
    graceful: “Graceful” is an adjective. It could describe the skater, but not how she turned.
    gracefulness: “Gracefulness” is a noun. It names something and cannot tell how.
  hint: You need a word that tells how she turned.
  why: “Gracefully” is an adverb. It tells how the skater turned.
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
    It tells how the key hung.: Telling how is an adverb’s job, and a key cannot hang in a “rusty” way.
    It describes the gate.: The sentence does not say what the gate is like. An adjective usually sits just before its noun.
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
    an adjective: An adjective describes a noun, and “soon” does not describe the cousins.
    a verb: A verb tells the action, and the action here is “arrive.”
  hint: What question does “soon” answer?
  why: “Soon” tells when they will arrive, so it is an adverb.
- id: e11
  type: selection
  ask: In which sentence is **paint** a verb?
  right: We paint on Fridays.
  wrong:
    The paint is still wet.: Here “the paint” names a thing, so it is a noun.
    I spilled the paint.: The action here is “spilled.” The paint is the thing that was spilled.
  hint: Find where “paint” is something people do.
  why: In “We paint on Fridays,” painting is what we do, so “paint” is a verb.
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
  why: “The light” names a thing, so it is a noun. In “light bag” it is an adjective that describes, and in “will light” it is a verb.
- id: e13
  type: multi_selection
  ask: Choose the three sentences with a bold adverb.
  right: [We played **outside**., Tia sang **sweetly**., He **never** shouts.]
  wrong:
    What a **friendly** dog!: It ends in -ly, but it describes a noun.
    The **loud** bell rang twice.: “Loud” describes the noun “bell,” so it is an adjective.
  hint: Adverbs tell how, when or where. Not all end in -ly.
  why: “Outside” tells where, “sweetly” tells how, and “never” tells when.
- id: e14
  type: clickable_text
  ask: Choose the word that is used as an adverb.
  pick: The {hard} {test} made us {think} {*fast}.
  wrong:
    hard: Here “hard” describes the noun “test,” so it is an adjective.
    test: “Test” names a thing, so it is a noun.
    think: “Think” is the action itself, so it is a verb.
  hint: Find a word that tells how an action is done.
  why: “Fast” is the adverb, because it tells how we had to think.
allow: [Mina]
