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
  right: He is saving it as a surprise.
  wrong:
    He is ashamed of its shape.: He hides it while it is still round, and he is grinning.
    He is afraid it will get broken.: He never worries that it will break.
    He wants to keep it for himself.: He has made it for someone else.
  why: He grins and plans to keep it out of sight until Aunt Mari’s birthday.
- id: a-r2
  skill: g3-text-features
  type: selection
  passage: g3-leafcutter-ants
  ask: What do you learn from the sidebar?
  right: how fresh air gets into a nest
  wrong:
    how a carrier is protected: The article does not tell about guards.
    how a new nest is started: The article does not tell how a nest begins.
    how ants find their way home: The article does not tell how ants find the way.
  why: “Down Below” tells how openings let stale air out and fresh air in.
- id: a-r3
  skill: g3-cause-sequence
  type: selection
  passage: g3-leafcutter-ants
  ask: Which step does the article tell about right after the leaves reach the nest?
  right: chewing them to paste
  wrong:
    licking them clean: The article does not tell of licking.
    snipping them smaller: Leaves are cut only before the trip to the nest.
    passing them to other ants: The article does not tell of passing leaves along.
  why: At the nest, smaller ants chew the pieces into a wet paste.
- id: a-r4
  skill: g3-words-pictures-mood
  type: selection
  passage: g3-the-lopsided-bowl
  ask: What is the mood in the kitchen on Saturday morning?
  right: rushed
  wrong:
    gloomy: Nobody is sad or slow.
    playful: Nobody has time for jokes or games.
    peaceful: Doors bang, and Aunt Mari dashes about.
  why: Aunt Mari dashes about and calls out that only ten minutes are left.
- id: a-r5
  skill: g3-cause-sequence
  type: selection
  passage: g3-leafcutter-ants
  ask: According to the article, what can cause the ants to stop gathering leaves?
  right: a heavy rain
  wrong:
    a very hot day: The article does not tell about heat.
    a strong wind: The article does not tell about wind.
    a harmful plant: The article does not tell about harmful plants.
  why: In a downpour, the ants drop their loads and run home.
- id: a-r6
  skill: g3-character-traits
  type: selection
  passage: g3-the-lopsided-bowl
  ask: Why does Kenji stop chewing?
  right: He sees that his aunt is hurt.
  wrong:
    He thinks of a use for something.: He gets his idea later, after he brings the ice.
    He fears his secret is out.: She knows nothing about the bowl.
    He remembers a broken promise.: He has broken no promise.
  why: Hot tea splashes her thumb, and he sees it turning red.
- id: a-r7
  skill: g3-main-idea
  type: selection
  passage: g3-leafcutter-ants
  ask: What is the main idea?
  right: The ants and their crop need each other.
  wrong:
    The ants share out work by size.: Size is only a small detail.
    The ants face many dangers.: Bad weather and mold are only details.
    The ants change their forest.: The article does not tell how the forest changes.
  why: The ants cannot do without the fungus, and it cannot do without them.
- id: a-r8
  skill: g3-central-message
  type: selection
  passage: g3-the-lopsided-bowl
  ask: What is the message of the story?
  right: A mistake may turn out to be useful.
  wrong:
    It is best to tell how you feel.: Kenji does not talk about his feelings.
    Even experts were once beginners.: There is no expert in the story.
    Time together is the best gift.: Aunt Mari is pleased by the bowl, not by a visit.
  why: The side that Kenji squashed by accident makes a perfect spout.
allow: [ponys, ponyes, teached, driping, dripeing, drippeing, difficulter, Hana, Ravi]
