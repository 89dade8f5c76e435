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
    without a break: The suffix for “without” is -less, and this word ends in -able.
    one who breaks: The suffix for “one who” is -er, and this word ends in -able.
  hints: [Split it into break + able., Think about what a washable shirt is.]
  why: The suffix -able means “can be,” so something breakable can be broken.
- id: a2
  type: text_drag_drop_small
  ask: Add the suffix that fits.
  fill: Thin ice is danger{*ous}.
  wrong:
    ment: The suffix -ment makes a noun, and you need a word that describes the ice.
    able: The suffix -able means “can be,” and it does not join with “danger.”
  hints: [You need a describing word., It should mean “full of danger.”]
  why: The suffix -ous means “full of,” so **dangerous** means full of danger.
exercises:
- id: e1
  type: clickable_text
  ask: Choose the word with a suffix.
  pick: The cat loves the {*softness} of my quilt.
  hint: Look for a short word with a part added on.
  why: “Softness” is the root “soft” plus the suffix -ness. It means being soft.
- id: e2
  type: vocabulary_selection
  ask: What is a **cloudless** sky?
  right: one with no clouds
  wrong:
    one with fewer clouds: As a suffix, -less does not mean “fewer.”
    one full of clouds: A sky full of clouds is “cloudy,” which has a different suffix.
  hint: Think about a sleeveless shirt. What does the suffix tell you about its sleeves?
  why: The suffix -less means “without,” so a cloudless sky has no clouds.
- id: e3
  type: selection
  ask: Which word ends with the sound “shun”?
  right: direction
  wrong:
    directing: This ends with the sound in “ring.”
    director: This ends with the sound in “her.”
  hint: Read the last syllable of each word aloud.
  why: “Direction” ends in the suffix -tion, which sounds like “shun.”
- id: e4
  type: text_drag_drop_small
  ask: Add the suffix that fits.
  fill: The class buzzed with excite{*ment}.
  wrong:
    ness: The suffix -ness joins describing words like “sad,” and “excite” is a verb.
    ous: The suffix -ous makes a describing word, and you need a noun.
  hint: It is the same suffix that turns “enjoy” into a noun.
  why: The suffix -ment turns “excite” into **excitement**, a noun that names the feeling.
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
    collector: A collector is a person who collects, and the rocks are not inside a person.
  hint: You need a word for the result of collecting.
  why: A **collection** is a group of things that someone has collected. The suffix -tion names the result.
- id: e7
  type: vocabulary_selection
  ask: What is **mountainous** land like?
  right: full of mountains
  wrong:
    far from any mountains: The suffix -ous does not tell how far away something is.
    without mountains: The suffix for “without” is -less, and this word ends in -ous.
  hint: Think about what “joyous” means.
  why: The suffix -ous means “full of,” so mountainous land is full of mountains.
- id: e8
  type: fill_in_the_blank
  ask: Add a suffix to **sick** to make a noun.
  fill: Washing your hands helps stop the spread of {=sickness}.
  hint: Use the same suffix that turns “dark” and “kind” into nouns.
  why: The suffix -ness makes a noun, so **sickness** means being sick.
- id: e9
  type: text_drag_and_sort
  ask: Use the suffixes to sort the words.
  groups:
    Nouns: [movement, sadness, protection]
    Adjectives: [famous, readable, endless]
  hint: Which ones could describe a book?
  why: The suffixes -ment, -ness and -tion make nouns. The suffixes -ous, -able and -less make adjectives.
- id: e10
  type: text_drag_drop
  ask: Put each word where it belongs.
  fill: The picnic was {*enjoyable}, and not even ants could spoil our {*enjoyment}.
  wrong:
    enjoys: “Enjoys” is a verb, and neither gap needs an action.
  hint: One gap needs a describing word. The other needs a noun.
  why: “Enjoyable” describes the picnic. “Enjoyment” names the feeling.
- id: e11
  type: vocabulary_spelling
  ask: Type the word that you hear.
  word: action
  say: Action. The movie was full of action. Action.
  hint: The “shun” sound is not spelled with sh.
  why: The word is the root “act” plus -ion. The letters tion spell the “shun” sound in **action**.
- id: e12
  type: selection
  ask: In which word is **able** a suffix?
  right: foldable
  wrong:
    timetable: “Timetable” is “time” plus “table.” It does not mean that something can be done.
    cable: Take away “able” and only the letter c is left, which is not a root word.
  hint: The word should mean “can be” something.
  why: “Foldable” means can be folded.
- id: e13
  type: dynamic_selection
  ask: Which word completes the sentence?
  text: His ___ led to a spilled can of paint.
  right: carelessness
  wrong:
    carefulness: Being full of care would prevent a spill.
    carelessly: “Carelessly” tells how something is done, but a noun must follow “His.”
  hint: You need two suffixes, for “without” and “being.”
  why: Care + less + ness makes **carelessness**, or being without care. That is what leads to a spill.
- id: e14
  type: vocabulary_selection
  ask: What does **unbeatable** mean?
  right: cannot be beaten
  wrong:
    can be beaten again: Un- does not mean “again.”
    not able to beat others: The suffix -able tells what can be done to it, not what it can do to others.
    easy to beat: This leaves out the prefix un-, which turns the meaning around.
  hint: Work out “beatable” first.
  why: “Beatable” means can be beaten, and un- adds “not.”
allow: [ness, ment, foldable, Foldable]
