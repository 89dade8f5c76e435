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
    She forgets grammar when tired.: Nothing says that she is tired, and a home dialect is not forgotten grammar.
    She is lying to her family.: A change of style does not make what she says untrue.
    She dislikes her home.: Her relaxed speech suggests that she is at ease at home.
  text: At the bank Inez said, “I should like to inquire.” At home she said, “They ain’t budging.”
  hints:
  - Notice where Inez is, and who is listening, each time she speaks.
  - She handles both styles with ease. Ask what decides which one she uses.
  why: Inez adapts her speech to her audience, using formal English at the bank and her home dialect with her family. This is called code-switching.
- id: a2
  type: pairing
  ask: Match each regional form to its sense.
  pairs:
    fixing to: about to
    might could: may be able to
    reckon: suppose
  hints:
  - Try the meanings in “I’m fixing to leave,” “I might could help” and “I reckon so.”
  - One form concerns the near future, one a possibility and one an opinion.
  why: “Fixing to” means “about to,” and “reckon” means “suppose.” “Might could” joins possibility with ability, so it means “may be able to.”
exercises:
- id: e1
  type: selection
  ask: What does “She be working nights” mean?
  right: She usually works nights.
  wrong:
    She is working only tonight.: A single night is one occasion, not a habit.
    She once worked nights.: This puts the work in the past, but nothing in the sentence says that it has ended.
    She ought to work nights.: “Be” tells what she does, not what she has a duty to do.
  text: In African American English, “be” can mark habit.
  hint: The note says that “be” marks habit. Ask what that tells you about when she works.
  why: Habitual “be” marks something that happens regularly, so the sentence means that she usually works nights.
- id: e2
  type: clickable_text
  ask: Choose the word that breaks this narrator’s plain voice.
  pick: We et our beans, banked the fire and {*subsequently} turned in.
  hint: Imagine the line spoken beside a campfire. Which word sounds as if it came from an official report?
  why: “Subsequently” is formal and bookish. A narrator who says “et” and “turned in” would simply say “then.”
- id: e3
  type: selection
  ask: The replies create a voice that is
  right: dry and sparing
  wrong:
    anxious and evasive: “Not yet” is a relaxed joke, and a nervous speaker would be unlikely to make it.
    warm and talkative: A talkative speaker would offer more than two words at a time.
    formal and learned: “Been worse” is a casual fragment, with no formal grammar or learned words.
  text: “Good farm?” “Been worse.” “Lived here all your life?” “Not yet.”
  hint: Notice how long the replies are, and how “Not yet” treats the question.
  why: The voice is dry and sparing. Each reply is two words long, and “Not yet” is a joke told with a straight face.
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
  hint: Ask whether each example gives a thing a different name or puts familiar words together in a different way.
  why: “Poke” and “bubbler” are regional names for things, so they are vocabulary. “Needs washed” and “might could” combine ordinary verbs in regional patterns, so they are grammar.
- id: e5
  type: selection
  ask: The spelling
  right: marks one man as inferior
  wrong:
    records a real sound difference: The text says that the two men’s words sound alike.
    shows a change of tense: “Wuz” and “was” are the same past-tense verb.
    treats the two evenly: Only the farmhand’s word is respelled, so the two are treated differently.
  text: An author spells a farmhand’s “was” as “wuz” but a banker’s as “was,” though they sound alike.
  hint: Say “wuz” and “was” aloud. Then ask what impression the spelling gives of the man who uses it.
  why: The spelling marks the farmhand as inferior. Both men say the same sound, so “wuz” only makes one look uneducated, a device called eye dialect.
- id: e6
  type: dynamic_selection
  ask: Keep the voice consistent.
  right: when I’m downwind of one.
  wrong:
    upon olfactory inspection.: “Olfactory” is a scientific term that this plain speaker would not use.
    whensoever it draweth nigh.: These words sound centuries older than the rest of the line.
    per established criteria.: This is the language of an office memo, not of casual talk.
  text: I never had much schooling, but I know a skunk ___
  hint: Read each ending in the voice of someone who says “I never had much schooling.”
  why: “When I’m downwind of one” keeps the speaker’s everyday words and wry humor.
- id: e7
  type: selection
  ask: The last word signals
  right: renewed closeness
  wrong:
    failure to understand: “Sí” is a fitting answer, so she has clearly understood.
    mockery of an elder: Nothing in the line is scornful; she simply agrees.
    fear of punishment: The grandmother makes no threat, and “mija” is a term of affection.
  text: “Eat, mija,” my grandmother said, and I, who had answered in English all week, said, “Sí.”
  hint: Compare the language the narrator has used all week with the one she uses now. Whose language is it?
  why: After a week of English, the narrator answers in her grandmother’s Spanish. Sharing the language signals renewed closeness.
- id: e8
  type: selection
  ask: The dialect is associated with
  right: practical wisdom
  wrong:
    comic ignorance: Her remark is funny, but the flood shows that she was not the ignorant one.
    timid deference: She brushes the professor’s authorities aside, which is hardly timid.
    nostalgia: She is preparing for what is coming, not longing for the past.
  text: The professor cited six authorities. “Creek don’t read,” said Mrs. Tull, and moved her hens uphill. It flooded that night.
  hint: Compare what the professor relies on with what Mrs. Tull does, and see what happens that night.
  why: The dialect is linked with practical wisdom. Mrs. Tull knows the creek better than the professor’s books do, and the flood proves her right.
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
  hint: 'Ask how each speaker regards the rain: with suspicion, with reverence or with wild exaggeration.'
  why: The detective’s cynical simile treats rain as an enemy with a grudge, and the Puritan credits it to Providence. The tall-tale teller exaggerates until catfish need umbrellas.
- id: e10
  type: selection
  ask: “I didn’t tell nobody” means that the speaker
  right: told no one
  wrong:
    told someone: This makes the negatives cancel, but the note says that they reinforce each other.
    told everyone: Neither “didn’t” nor “nobody” suggests that the news was spread around.
    cannot recall: The speaker sounds certain and says nothing about forgetting.
  text: In many dialects, two negatives reinforce each other.
  hint: The note says that the negatives reinforce each other. Ask what that does to “didn’t tell.”
  why: In this dialect, “didn’t” and “nobody” work together as one strong denial, so the speaker told no one.
- id: e11
  type: selection
  ask: What does the language reveal?
  right: His folksiness is a performance.
  wrong:
    His childhood speech is returning.: Nothing suggests that he spoke this way as a child in the mansion.
    He is uneasy in crowds.: Dropping g’s is a casual style, not a sign of nerves.
    He has rural roots.: All we know of his roots is a mansion, and a native accent would not appear only at fairs.
  text: The candidate, raised in a mansion, dropped his g’s only at county fairs.
  hint: Set his upbringing beside the word “only.” Why would his speech change in just that setting?
  why: His folksiness is a performance. He did not grow up with the accent, and he uses it only where it may win votes.
- id: e12
  type: selection
  ask: What is chiefly lost?
  right: The speaker’s blunt presence
  wrong:
    The basic fact: “Lacked adequate food” still tells us that they were hungry.
    The past setting: “Was” and “lacked” are both in the past tense.
    The plural subject: Both versions have “we” as the subject.
  text: An editor changes “We was hungry, and that’s the whole of it” to “We lacked adequate food.”
  hint: Check each choice against the edited sentence, and see whether it is still there.
  why: The speaker’s blunt presence is lost. The edit reports the same hunger, but we no longer hear a particular person telling it.
- id: e13
  type: selection
  ask: The second sentence
  right: slips into the character’s idiom
  wrong:
    gives the author’s own verdict: The author is exposing the snobbery about the porch, not sharing it.
    quotes the newcomers: The newcomers are “they” in this sentence, and they never speak.
    addresses the reader directly: The sentence has no “you” and takes no notice of a reader.
  text: Miss Dade watched the newcomers. Well, they needn’t think she’d be calling on them, not with that porch.
  hint: Read “Well, they needn’t think …” aloud, and ask whose tone of voice you hear.
  why: The sentence slips into the character’s idiom. It stays in the third person, but “Well” and “not with that porch” are Miss Dade’s own way of talking.
- id: e14
  type: selection
  ask: The change most likely enacts
  right: a return to her community
  wrong:
    a decline in her intelligence: A dialect has rules of its own and is no measure of intelligence.
    a growing distance from home: Her speech is moving toward her town’s, not away from it.
    a turn to objectivity: Giving up formal English makes her sound more involved, not more detached.
  text: A novel’s narrator begins in formal English and gradually adopts her town’s speech.
  hint: Ask what it says about a person when she begins to talk like the people around her.
  why: The change enacts a return to her community. As she takes on the town’s speech, the distance between her and its people closes.
allow: [bubbler, mija, Dade]
