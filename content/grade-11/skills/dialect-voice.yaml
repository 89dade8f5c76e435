id: g11-dialect-voice
name: Analyze dialect and voice in American writing
strand: language
chapter: Revising for Purpose
order: 27
standards:
- L.11-12.1.a
- L.11-12.3
demo:
- tell: A dialect is a variety with its own consistent rules.
  show: Southern **y’all** marks a plural that standard “you” leaves unclear.
- tell: Writers use grammar, vocabulary and rhythm to place a voice.
  show: “I reckon it’ll keep till morning.”
- tell: A shift in voice is evidence.
  show: “The motion is denied. And don’t y’all try it again.”
  reveal:
    What changes?: The judge moves from official to personal authority.
assisted:
- id: a1
  type: selection
  ask: What does the language reveal?
  right: She adapts her speech to her audience.
  wrong:
    She forgets grammar when tired.: The shift follows setting.
    She is lying to her family.: Nothing is false.
    She dislikes her home.: She is at ease there.
  text: At the bank Inez said, “I should like to inquire.” At home she said, “They ain’t budging.”
  hints:
  - Compare the settings.
  - She commands both styles.
  why: She switches codes by situation.
- id: a2
  type: pairing
  ask: Match each regional form to its sense.
  pairs:
    fixing to: about to
    might could: may be able to
    reckon: suppose
  hints:
  - Try each in a sentence.
  - One concerns the near future.
  why: They mark intention, possibility and opinion.
exercises:
- id: e1
  type: selection
  ask: What does “She be working nights” mean?
  right: She usually works nights.
  wrong:
    She is working only tonight.: That is one occasion.
    She once worked nights.: That is past.
    She ought to work nights.: No duty is meant.
  text: In African American English, “be” can mark habit.
  hint: Apply the rule.
  why: Habitual “be” marks a recurring action.
- id: e2
  type: clickable_text
  ask: Choose the word that breaks this narrator’s plain voice.
  pick: We et our beans, banked the fire and {*subsequently} turned in.
  hint: Which belongs in a report?
  why: “Subsequently” is bookish.
- id: e3
  type: selection
  ask: The replies create a voice that is
  right: dry and sparing
  wrong:
    anxious and evasive: The wit is relaxed.
    warm and talkative: They are clipped.
    formal and learned: They are fragments.
  text: “Good farm?” “Been worse.” “Lived here all your life?” “Not yet.”
  hint: Count the words.
  why: Brevity and understatement make the humor.
- id: e4
  type: text_drag_and_sort
  ask: What does each feature involve?
  groups:
    Vocabulary:
    - “poke” for bag
    - “bubbler” for fountain
    Grammar:
    - “The car needs washed.”
    - “I might could go.”
  hint: Word choice or structure?
  why: The first pair renames things; the second builds verbs differently.
- id: e5
  type: selection
  ask: The spelling
  right: marks one man as inferior
  wrong:
    records a real sound difference: They sound alike.
    shows a change of tense: The tense is the same.
    treats the two evenly: Only one is respelled.
  text: An author spells a farmhand’s “was” as “wuz” but a banker’s as “was,” though they sound alike.
  hint: What does the ear gain?
  why: Such eye dialect signals status, not sound.
- id: e6
  type: dynamic_selection
  ask: Keep the voice consistent.
  right: when I’m downwind of one.
  wrong:
    upon olfactory inspection.: That is technical.
    whensoever it draweth nigh.: That is archaic.
    per established criteria.: That is bureaucratic.
  text: I never had much schooling, but I know a skunk ___
  hint: Keep it plain and wry.
  why: The homely image suits the speaker.
- id: e7
  type: selection
  ask: The last word signals
  right: renewed closeness
  wrong:
    failure to understand: She answers aptly.
    mockery of an elder: Nothing is scornful.
    fear of punishment: No threat appears.
  text: “Eat, mija,” my grandmother said, and I, who had answered in English all week, said, “Sí.”
  hint: What has changed?
  why: Sharing the language is a gesture of belonging.
- id: e8
  type: selection
  ask: The dialect is associated with
  right: practical wisdom
  wrong:
    comic ignorance: She is right.
    timid deference: She contradicts him.
    nostalgia: She looks ahead.
  text: The professor cited six authorities. “Creek don’t read,” said Mrs. Tull, and moved her hens uphill. It flooded that night.
  hint: Who proves right?
  why: Plain speech defeats learned error.
- id: e9
  type: table_with_dropdown
  ask: Identify each voice.
  columns:
  - Line
  - Voice
  choices:
  - Hard-boiled detective
  - Puritan diarist
  - Tall-tale teller
  rows:
    The rain came down like it had a grudge and my address.: Hard-boiled detective
    It pleased Providence to send rain.: Puritan diarist
    Rained so hard the catfish carried umbrellas.: Tall-tale teller
  hint: Listen for attitude.
  why: Cynical simile, piety and exaggeration mark the three.
- id: e10
  type: selection
  ask: “I didn’t tell nobody” means that the speaker
  right: told no one
  wrong:
    told someone: That cancels the negatives.
    told everyone: That reverses it.
    cannot recall: No doubt is expressed.
  text: In many dialects, two negatives reinforce each other.
  hint: Use the dialect’s rule.
  why: The negatives agree in a single denial.
- id: e11
  type: selection
  ask: What does the language reveal?
  right: His folksiness is a performance.
  wrong:
    His childhood speech is returning.: Nothing suggests he spoke so.
    He is uneasy in crowds.: No nerves appear.
    He has rural roots.: The detail suggests otherwise.
  text: The candidate, raised in a mansion, dropped his g’s only at county fairs.
  hint: Notice “only.”
  why: He adopts the accent for advantage.
- id: e12
  type: selection
  ask: What is chiefly lost?
  right: The speaker’s blunt presence
  wrong:
    The basic fact: Hunger remains.
    The past setting: Both are past.
    The plural subject: “We” remains.
  text: An editor changes “We was hungry, and that’s the whole of it” to “We lacked adequate food.”
  hint: Compare fact and feeling.
  why: The information survives, but the person does not.
- id: e13
  type: selection
  ask: The second sentence
  right: slips into the character’s idiom
  wrong:
    gives the author’s own verdict: The snobbery is hers.
    quotes the newcomers: They do not speak.
    addresses the reader directly: No “you” appears.
  text: Miss Dade watched the newcomers. Well, they needn’t think she’d be calling on them, not with that porch.
  hint: Who would say “needn’t think”?
  why: Third-person narration borrows her voice.
- id: e14
  type: selection
  ask: The change most likely enacts
  right: a return to her community
  wrong:
    a decline in her intelligence: Dialect does not measure that.
    a growing distance from home: She moves toward it.
    a turn to objectivity: She grows more involved.
  text: A novel’s narrator begins in formal English and gradually adopts her town’s speech.
  hint: Whose voice does she join?
  why: The style closes the gap between her and the town.
allow: [bubbler, mija, Dade]
