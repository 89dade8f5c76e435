id: g3-suffixes
name: Read and understand suffixes
strand: language
chapter: Word Workshop
order: 12
standards: [RF.3.3.b, RF.3.3.a, L.3.4.b]
demo:
- tell: A **suffix** goes at the end of a word. These suffixes make describing words.
  show: |
    **-able** means “can be”: washable
    **-ous** means “full of”: joyous
    **-less** means “without”: spotless
- tell: These make nouns. The suffix **-tion** sounds like “shun.”
  show: |
    **-ness** means “being”: darkness
    **-ment** and **-tion** mean “the act or result of”: payment, invention
- tell: Find the root, and then add the meaning of the suffix.
  show: The bridge is **movable**.
  reveal:
    What does it mean?: Move + able means that it can be moved.
assisted:
- id: a1
  type: vocabulary_selection
  ask: What does **breakable** mean?
  right: can be broken
  wrong:
    without a break: That meaning needs -less.
    one who breaks: That meaning needs -er.
  hints: [Split it into break + able., Think about what a washable shirt is.]
  why: The suffix -able means “can be.”
- id: a2
  type: text_drag_drop_small
  ask: Add the suffix that fits.
  fill: Thin ice is danger{*ous}.
  wrong:
    ment: This makes a noun.
    able: This does not join with “danger.”
  hints: [You need a describing word., It should mean “full of danger.”]
  why: “Dangerous” means full of danger.
exercises:
- id: e1
  type: clickable_text
  ask: Choose the word with a suffix.
  pick: The cat loves the {*softness} of my quilt.
  hint: Look for a short word with a part added on.
  why: “Softness” is soft + ness.
- id: e2
  type: vocabulary_selection
  ask: What is a **cloudless** sky?
  right: one with no clouds
  wrong:
    one with fewer clouds: As a suffix, -less does not mean “fewer.”
    one full of clouds: That would be “cloudy.”
  hint: Think about a sleeveless shirt.
  why: The suffix -less means “without.”
- id: e3
  type: selection
  ask: Which word ends with the sound “shun”?
  right: direction
  wrong:
    directing: This ends with the sound in “ring.”
    director: This ends with the sound in “her.”
  hint: Read the last syllable of each word aloud.
  why: The suffix -tion says “shun.”
- id: e4
  type: text_drag_drop_small
  ask: Add the suffix that fits.
  fill: The class buzzed with excite{*ment}.
  wrong:
    ness: This does not join with “excite.”
    ous: This makes a describing word.
  hint: It is the same suffix that turns “enjoy” into a noun.
  why: Excite + ment names the feeling.
- id: e5
  type: pairing
  ask: Match each word with its meaning.
  pairs: {useless: without any use, usable: can be used, user: one who uses}
  hint: The root is the same, so look at the suffixes.
  why: The suffix -less means “without,” -able means “can be,” and -er means “one who.”
- id: e6
  type: dynamic_selection
  ask: Which word completes the sentence?
  text: I have forty rocks in my ___.
  right: collection
  wrong:
    collectable: This describes something that can be collected.
    collector: This is a person.
  hint: You need a word for the result of collecting.
  why: The suffix -tion names the result.
- id: e7
  type: vocabulary_selection
  ask: What is **mountainous** land like?
  right: full of mountains
  wrong:
    far from any mountains: The suffix does not tell distance.
    without mountains: That meaning needs -less.
  hint: Think about what “joyous” means.
  why: The suffix -ous means “full of.”
- id: e8
  type: fill_in_the_blank
  ask: Add a suffix to **sick** to make a noun.
  fill: Washing your hands helps stop the spread of {=sickness}.
  hint: Use the suffix that means “being.”
  why: Sick + ness means being sick.
- id: e9
  type: text_drag_and_sort
  ask: Use the suffixes to sort the words.
  groups:
    Nouns: [movement, sadness, protection]
    Adjectives: [famous, readable, endless]
  hint: Which ones could describe a book?
  why: The suffixes -ment, -ness and -tion make nouns. The others make adjectives.
- id: e10
  type: text_drag_drop
  ask: Put each word where it belongs.
  fill: The picnic was {*enjoyable}, and not even ants could spoil our {*enjoyment}.
  wrong:
    enjoys: This is a verb.
  hint: One gap needs a describing word. The other needs a noun.
  why: “Enjoyable” describes the picnic. “Enjoyment” names the feeling.
- id: e11
  type: vocabulary_spelling
  ask: Type the word that you hear.
  word: action
  say: Action. The movie was full of action. Action.
  hint: The “shun” sound is not spelled with sh.
  why: “Action” ends in -tion.
- id: e12
  type: selection
  ask: In which word is **able** a suffix?
  right: foldable
  wrong:
    timetable: This is “time” plus “table.”
    cable: The letter c is not a root word.
  hint: The word should mean “can be” something.
  why: “Foldable” means can be folded.
- id: e13
  type: dynamic_selection
  ask: Which word completes the sentence?
  text: His ___ led to a spilled can of paint.
  right: carelessness
  wrong:
    carefulness: Being full of care would prevent a spill.
    carelessly: This tells how. You need a noun.
  hint: You need two suffixes, for “without” and “being.”
  why: Care + less + ness means being without care.
- id: e14
  type: vocabulary_selection
  ask: What does **unbeatable** mean?
  right: cannot be beaten
  wrong:
    can be beaten again: Un- does not mean “again.”
    not able to beat others: The suffix tells what can be done to it.
    easy to beat: Do not skip the prefix.
  hint: Work out “beatable” first.
  why: “Beatable” means can be beaten, and un- adds “not.”
allow: [ness, ment, foldable, Foldable]
