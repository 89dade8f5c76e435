language:
- id: a-l1
  skill: g3-nouns
  type: dynamic_selection
  ask: Which word completes the sentence?
  text: Three ___ trotted across the field.
  right: ponies
  wrong:
    ponys: A y after a consonant must change.
    pony’s: An apostrophe shows owning.
    ponyes: The y cannot stay before -es.
  why: Change y to i and add -es to make **ponies**.
- id: a-l2
  skill: g3-verb-tenses
  type: fill_in_the_blank
  ask: Choose the correct verb.
  fill: Last week, my uncle {*taught|teached|teaches|will teach} me to whistle.
  wrong:
    teached: This verb does not take -ed.
    teaches: This is present tense.
    will teach: This is future tense.
  why: The past tense of “teach” is **taught**.
- id: a-l3
  skill: g3-parts-of-speech
  type: clickable_text
  ask: Choose the adverb.
  pick: The tired hikers {*slowly} climbed the steep hill.
  why: “Slowly” tells how they climbed.
- id: a-l4
  skill: g3-prefixes-roots
  type: vocabulary_selection
  ask: What does **miscount** mean?
  right: count wrongly
  wrong:
    count again: That would be “recount.”
    count ahead of time: That meaning needs pre-.
    stop counting: Mis- does not mean “stop.”
  why: Mis- means “wrongly.”
- id: a-l5
  skill: g3-adding-endings
  type: dynamic_selection
  ask: Which spelling is correct?
  text: Water was ___ from the roof.
  right: dripping
  wrong:
    driping: The last consonant must be doubled.
    dripeing: “Drip” has no e.
    drippeing: No e comes before -ing here.
  why: Double the p in “drip” before -ing.
- id: a-l6
  skill: g3-conjunctions
  type: dynamic_selection
  ask: Which word best completes the sentence?
  text: Hana wore her boots ___ the path was muddy.
  right: because
  wrong:
    although: Boots in mud are no surprise.
    or: There is no choice here.
    so: Her boots did not cause the mud.
  why: “Because” gives her reason.
- id: a-l7
  skill: g3-comparing
  type: fill_in_the_blank
  ask: Choose the correct words.
  fill: This puzzle is {*more difficult|difficulter|most difficult|more difficulter} than that one.
  wrong:
    difficulter: Long adjectives do not take -er.
    most difficult: “Most” does not go with “than.”
    more difficulter: Do not use both “more” and -er.
  why: Use “more” with a long adjective to compare two things.
- id: a-l8
  skill: g3-nonliteral
  type: selection
  text: The test was so easy that Jo **sailed through** it.
  ask: What do the bold words mean?
  right: did it with no trouble
  wrong:
    skipped the hardest parts: Nothing was hard for her.
    did it on a boat: The words are not literal.
    daydreamed during it: Nothing shows that her mind wandered.
  why: To sail through something is to do it easily.
- id: a-l9
  skill: g3-agreement
  type: fill_in_the_blank
  ask: Choose the correct verb.
  fill: My brother and his friend {*walk|walks|is walking} to the pool.
  wrong:
    walks: This goes with one person.
    is walking: “Is” goes with one person.
  why: Two people take the verb **walk**.
- id: a-l10
  skill: g3-dictionary
  type: selection
  ask: Which word is on a dictionary page with the guide words **pearl** and **pepper**?
  right: pencil
  wrong:
    peach: This comes before “pearl.”
    person: This comes after “pepper.”
    parade: This comes before “pearl.”
  why: Pen- comes between pea- and pep-.
- id: a-l11
  skill: g3-dialogue
  type: selection
  ask: Which sentence is written correctly?
  right: Ravi said, “Lunch is ready.”
  wrong:
    Ravi said “Lunch is ready.”: A comma is missing.
    “Ravi said, Lunch is ready.”: “Ravi said” is not spoken.
    Ravi said, “lunch is ready.”: The spoken sentence needs a capital.
  why: A comma follows “said,” and the marks surround the spoken words.
- id: a-l12
  skill: g3-possessives
  type: dynamic_selection
  ask: Which word completes the sentence?
  text: All four ___ helmets were red.
  right: riders’
  wrong:
    rider’s: This shows one owner.
    riders: This shows no owning.
    riders’s: A plural ending in s takes no extra s.
  why: Add just an apostrophe to the plural “riders.”
reading:
- id: a-r1
  skill: g3-character-traits
  type: selection
  passage: g3-the-lopsided-bowl
  ask: Why does Kenji put the bowl in his closet?
  right: He is ashamed of how it looks.
  wrong:
    He is saving it as a surprise.: The birthday is that night, and he leaves it hidden.
    He is afraid it will get broken.: He is not trying to keep it safe.
    He is upset that a friend laughed at it.: No one laughs at it.
  why: His bowl droops while the others look perfect, so he hides it.
- id: a-r2
  skill: g3-text-features
  type: selection
  passage: g3-leafcutter-ants
  ask: What do you learn from the sidebar?
  right: how a carrier is protected
  wrong:
    how the garden is kept clean: That is in the main article.
    how leaves are cut: That is under “Growing Dinner.”
    how ants find their way home: The article does not tell this.
  why: “Free Ride” tells of a tiny ant that guards the carrier.
- id: a-r3
  skill: g3-cause-sequence
  type: selection
  passage: g3-leafcutter-ants
  ask: What happens right after the leaves reach the nest?
  right: They are chewed up.
  wrong:
    They are licked clean.: The passage does not tell of licking.
    They are spread in a garden.: Something else happens to them first.
    They are left to dry.: The passage does not tell of drying.
  why: Smaller ants chew the pieces into a wet paste.
- id: a-r4
  skill: g3-words-pictures-mood
  type: selection
  passage: g3-the-lopsided-bowl
  ask: Why is Kenji’s face “on fire”?
  right: He feels bad about giving only a card.
  wrong:
    He is angry that someone bent his bowl.: No one bent it.
    He is shy about being praised.: No one is praising him yet.
    He feels bad about spilling batter.: Aunt Mari spills the batter, and that is later.
  why: He is blushing because he has no gift to give.
- id: a-r5
  skill: g3-cause-sequence
  type: selection
  passage: g3-leafcutter-ants
  ask: Why do some ants stay out of the garden?
  right: They work with the trash.
  wrong:
    They are too large to fit inside.: Size is not the reason given.
    They carry mold in from the leaves.: The article does not say where mold comes from.
    They must guard the door.: No door guards are mentioned.
  why: Trash workers might bring in germs.
- id: a-r6
  skill: g3-character-traits
  type: selection
  passage: g3-the-lopsided-bowl
  ask: Why does Kenji stop chewing?
  right: He sees a use for something he hid.
  wrong:
    He thinks his aunt has found his secret.: She knows nothing about the bowl.
    He remembers that he forgot a birthday.: He did not forget it.
    He thinks he will be blamed for a mess.: His aunt made the mess.
  why: Her wish for a spout makes him think of his drooping bowl.
- id: a-r7
  skill: g3-main-idea
  type: selection
  passage: g3-leafcutter-ants
  ask: What is the main idea?
  right: The ants work together to grow food.
  wrong:
    The ants help to keep the forest healthy.: The passage does not tell how they help the forest.
    The ants are very strong for their size.: The passage is not about their strength.
    The ants build huge nests.: The nest is just one detail.
  why: Each section tells how the ants raise their crop.
- id: a-r8
  skill: g3-central-message
  type: selection
  passage: g3-the-lopsided-bowl
  ask: What is the message of the story?
  right: A mistake may turn out to be useful.
  wrong:
    A gift made by hand is always best.: His aunt likes the bowl because it pours well.
    Practice will make your work better.: Kenji does not make a second bowl.
    Secrets are hard to keep for long.: Nobody finds the bowl. Kenji chooses to bring it.
  why: The droop that Kenji hated makes a perfect spout.
allow: [ponys, ponyes, teached, driping, dripeing, drippeing, difficulter, Hana, Ravi]
