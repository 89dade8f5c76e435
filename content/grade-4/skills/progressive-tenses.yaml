id: g4-progressive-tenses
name: Use progressive verb tenses
strand: language
chapter: Verbs and Tricky Words
order: 10
standards: [L.4.1.b]
demo:
  - tell: A **progressive** verb shows an action that keeps going. It has a form of *be* and a verb ending in *-ing*.
    show: Tess **is painting** the fence.
    picture: <paintbrush>
  - tell: The helping verb tells the time.
    show: |
      Past → **was** or **were** painting
      Present → **am**, **is** or **are** painting
      Future → **will be** painting
  - tell: Find the time clue. Then match the helper to the subject.
    show: The twins ___ painting when it began to rain.
    reveal:
      Which helper fits?: “Began” is past and “twins” is plural, so use **were**.
assisted:
  - id: a1
    type: dynamic_selection
    ask: Which verb completes the sentence?
    text: Hush! The baby ___ right now.
    right: is napping
    wrong:
      was napping: That is in the past.
      are napping: There is just one baby.
    hints:
      - “Right now” means the present.
      - Match the helper to one baby.
    why: “Is napping” is present progressive for one subject.
  - id: a2
    type: clickable_text
    ask: Choose the two words of the progressive verb.
    pick: The crickets {*were} {*chirping} all evening.
    hints:
      - Find the action word that ends in -ing.
      - Its helper is right before it.
    why: “Were chirping” is past progressive.
exercises:
  - id: e1
    type: fill_in_the_blank
    ask: Choose the helping verb.
    fill: I {*am|is|are} learning to whistle.
    wrong:
      is: That goes with he, she or it.
      are: That goes with you, we or they.
    hint: The subject is “I.”
    why: “I” takes **am** in the present.
  - id: e2
    type: selection
    picture: <person-juggling>
    ask: Which sentence has a progressive verb?
    right: Sam is juggling.
    wrong:
      Sam juggles well.: It has no helper or -ing verb.
      Sam juggled.: That is simple past.
    hint: Look for a two-word verb.
    why: “Is juggling” has a form of “be” and an -ing verb.
  - id: e3
    type: text_drag_and_sort
    ask: Sort the progressive verbs.
    groups:
      Past: [was digging, were waving]
      Present: [are baking, is humming]
      Future: [will be flying, will be resting]
    hint: The helper tells the time.
    why: Was and were are past, is and are are present, and “will be” is future.
  - id: e4
    type: dynamic_selection
    ask: Which verb completes the sentence?
    text: At this time tomorrow, we ___ to Ohio.
    right: will be driving
    wrong:
      were driving: Tomorrow is not in the past.
      will driving: A helper is missing.
    hint: Use the time clue.
    why: “Will be driving” shows an ongoing future action.
  - id: e5
    type: fill_in_the_blank
    ask: Type the form of **swim** that fits.
    fill: The ducks are {=swimming} in a line.
    wrong:
      swiming: Check the consonant before the ending.
    hint: “Swim” has a short vowel and one final consonant.
    why: Double the m and add -ing.
  - id: e6
    type: unscramble_drag_drop
    ask: Build a statement with a future progressive verb.
    tiles: Our choir / will / be / singing / two songs.
    hint: Both helpers come before the action.
    why: The verb is “will be singing.”
  - id: e7
    type: fill_in_the_blank
    ask: Choose the verb.
    fill: Yusuf {*was skating|is skating|were skating} when his lace broke.
    wrong:
      is skating: “Broke” shows the past.
      were skating: Yusuf is one person.
    hint: Check both the time and the subject.
    why: One person in the past takes “was skating.”
  - id: e8
    type: text_drag_drop
    ask: Put a helper in each gap.
    fill: An hour ago the clouds {*were} gathering, and now rain {*is} falling.
    wrong:
      was: Check for a plural subject and for the word “now.”
      am: That goes only with “I.”
    hint: Each half has its own time clue.
    why: Past and plural takes “were.” Present and singular takes “is.”
  - id: e9
    type: selection
    say: The mechanics were checking the brakes.
    ask: Listen. Which tense do you hear?
    right: past progressive
    wrong:
      present progressive: That would use “are.”
      future progressive: That would use “will be.”
    hint: Listen for the word before “checking.”
    why: “Were checking” is past progressive.
  - id: e10
    type: fill_in_the_blank
    ask: Type the past progressive form of the bold verb. Use two words.
    text: She **wrote** a letter.
    fill: She {=was writing} a letter.
    hint: Start from “write,” and drop its silent e.
    why: The past progressive is “was writing.”
  - id: e11
    type: table_with_dropdown
    ask: Choose the helper for each blank.
    columns: [Sentence, Helper]
    choices: [was, are, will be]
    rows:
      Listen! The wolves ___ howling right now.: are
      I ___ dreaming when you woke me.: was
      Next fall, he ___ starting college.: will be
    hint: Find when each action happens.
    why: “Right now” is present, “woke” is past, and “next fall” is future.
  - id: e12
    type: markdown_clickable_text
    ask: Choose the sentence with a verb mistake.
    pick: '{Last night we were setting up the tent.} {Mom was holding the poles.} {*My brothers was hunting for the stakes.}'
    wrong:
      Last night: “We were” is correct.
      Mom was: One person takes “was.”
    hint: Match each helper to its subject.
    why: “Brothers” is plural, so it needs “were hunting.”
  - id: e13
    type: multi_selection
    ask: Choose the three sentences with progressive verbs.
    right: [The ice is melting., You were snoring., I will be waiting.]
    wrong:
      The ceiling is high.: “Ceiling” is a noun.
      Bowling looks fun.: No form of “be” helps the -ing word.
    hint: An -ing word alone is not enough.
    why: “Is melting,” “were snoring” and “will be waiting” each pair “be” with an -ing verb.
  - id: e14
    type: selection
    ask: Which sentence shows that the bath had already begun before the call?
    right: I was washing the dog when Pat called.
    wrong:
      I washed the dog after Pat called.: Here the call comes first.
      I will be washing the dog if Pat calls.: Nothing has happened yet.
    hint: Find an action that gets interrupted.
    why: “Was washing” shows an action already in progress.
allow: [Yusuf]
