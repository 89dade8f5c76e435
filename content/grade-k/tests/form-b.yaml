language:
- id: b-l1
  skill: gk-capital-letters
  type: selection
  ask: Listen, and find that capital letter.
  say: The letter G.
  silent: [options]
  right: G
  wrong:
    J: That is the letter J.
    D: That is the letter D.
  why: The letter **G** is a curve with a little shelf.
- id: b-l2
  skill: gk-nouns-verbs
  type: selection
  ask: Which word is an action?
  right: <person-juggling:juggle>
  wrong:
    <tent>: Tent names a thing.
    <zebra>: Zebra names an animal.
  why: '**Juggle** is something you do.'
- id: b-l3
  skill: gk-lowercase-letters
  type: selection
  ask: Find the little partner for this big letter.
  text: '**E**'
  silent: [text, options]
  right: e
  wrong:
    f: That is little f.
    c: That is little c.
  why: Big E goes with little **e**.
- id: b-l4
  skill: gk-rhymes
  type: selection
  ask: Tap the picture that rhymes with **jeep**.
  right: <ewe:sheep>
  wrong:
    <jar>: Jeep and jar just start the same.
    <ship>: Jeep, ship. The middles are different.
  why: Jeep and **sheep** rhyme.
- id: b-l5
  skill: gk-question-words
  type: selection
  text: After lunch, Aunt Bea swims in the lake.
  ask: '**Where** does she swim?'
  right: in the lake
  wrong:
    after lunch: That tells when.
    Aunt Bea: That tells who.
  why: '**In the lake** tells the place.'
- id: b-l6
  skill: gk-words-spaces
  type: selection
  ask: How many words are here?
  text: Snow is cold.
  right: <keycap-3:three>
  wrong:
    <keycap-2:two>: Little words count, too.
    <keycap-4:four>: The dot is not a word.
  why: Snow, is, cold. That is **three** words.
- id: b-l7
  skill: gk-last-middle-sounds
  type: selection
  ask: Which one ends with [[d]]?
  right: <bird>
  wrong:
    <duck>: Duck ends with [[k]].
    <goose>: Goose ends with [[s]].
  why: '**Bird** ends with [[d]].'
- id: b-l8
  skill: gk-consonant-sounds
  type: selection
  ask: Tap the letter that starts this fruit’s name.
  say: lemon
  picture: <lemon>
  silent: [options]
  right: l
  wrong:
    r: That letter says [[r]].
    m: That letter says [[m]].
  why: The letter **l** says [[l]].
- id: b-l9
  skill: gk-capitals-end-marks
  type: selection
  ask: Which mark goes at the end?
  text: What is your name
  silent: [options]
  right: '?'
  wrong:
    '.': A period is for telling.
    ',': A comma cannot end a sentence.
  why: It asks, so it needs a **question mark**.
- id: b-l10
  skill: gk-sight-words
  type: selection
  ask: Which word did you hear?
  say: find. Can you find it? find.
  silent: [options]
  right: find
  wrong:
    funny: That says funny.
    for: That says for.
  why: '**Find** starts with f and ends with d.'
- id: b-l11
  skill: gk-vowel-sounds
  type: selection
  ask: Which vowel is in the middle of the word you hear?
  say: jet
  picture: <airplane:jet>
  silent: [options]
  right: e
  wrong:
    i: That vowel says [[ih]].
    a: That vowel says [[ae]].
  why: The letter **e** says [[eh]] in jet.
- id: b-l12
  skill: gk-build-words
  type: selection
  ask: Listen. Tap the way to spell it.
  say: lip
  silent: [options]
  right: lip
  wrong:
    lap: That says lap.
    lid: That says lid.
  why: '[[l]], [[ih]], [[p]] spells **lip**.'
reading:
- id: b-r1
  skill: gk-characters-settings
  passage: gk-loose-tooth
  type: selection
  ask: Where is Nia when her tooth comes out?
  right: <school>
  wrong:
    <house:home>: She goes there after.
    <playground-slide:the park>: The story has no park.
  why: Nia is at **school**.
- id: b-r2
  skill: gk-retell
  passage: gk-loose-tooth
  type: selection
  ask: What does Nia bite first?
  right: <carrot>
  wrong:
    <ear-of-corn:corn>: She bites that second.
    <red-apple:apple>: She has no apple.
  why: She bites a **carrot** first.
- id: b-r3
  skill: gk-story-details
  passage: gk-loose-tooth
  type: selection
  ask: What makes the tooth come out?
  right: <grinning-squinting-face> a laugh
  wrong:
    <ear-of-corn> a big bite: The tooth stays in after each bite.
    <sneezing-face> a sneeze: Nia does not sneeze in this story.
  why: She **laughs**, and out it pops.
- id: b-r4
  skill: gk-new-words
  passage: gk-loose-tooth
  type: vocabulary_selection
  ask: The tooth is **wobbly**. What does that mean?
  right: loose
  wrong:
    broken: The tooth is not cracked.
    sore: The story does not say it hurts.
  why: It moves back and forth, so it is **loose**.
- id: b-r5
  skill: gk-topic-details
  passage: gk-camels
  type: selection
  ask: What does this book say camels eat?
  right: <leaf-fluttering-in-wind:leaves>
  wrong:
    <seedling:grass>: This book does not tell about grass.
    <sheaf-of-rice:grain>: This book does not tell about grain.
  why: The book says they pull off **leaves** to eat.
- id: b-r6
  skill: gk-topic-details
  passage: gk-camels
  type: selection
  ask: What does the camel in this book carry?
  right: <salt>
  wrong:
    <wood>: The book does not tell about wood.
    <tent:a tent>: The book does not tell about a tent.
  why: This camel carries **salt**.
- id: b-r7
  skill: gk-how-why
  passage: gk-camels
  type: selection
  ask: Why does the camel in this book kneel down?
  right: to take a rest
  wrong:
    to get a drink: The book does not tell about drinking.
    to let a rider on: The book does not tell about a rider.
  why: It kneels down, so it can **rest**.
- id: b-r8
  skill: gk-topic-details
  passage: gk-camels
  type: selection
  ask: What does most of this book tell about?
  right: a camel’s body
  wrong:
    a camel’s food: Just one part tells about food.
    a camel’s home: Just the first part tells where camels live.
  why: Feet, lashes, hump, lips and back are parts of **a camel’s body**.
