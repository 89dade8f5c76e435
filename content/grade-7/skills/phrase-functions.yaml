id: g7-phrase-functions
name: Explain what a phrase does
strand: language
chapter: Phrases and Clauses
order: 2
standards:
  - L.7.1.a
demo:
  - tell: A phrase does the job of a single word. An **adjective phrase** tells *which one* or *what kind* about a noun.
    show: The drawer **with the broken handle** sticks.
  - tell: An **adverb phrase** tells *when, where, how* or *why*, usually about a verb.
    show: The drawer sticks **in humid weather**.
  - tell: An **appositive** renames the noun beside it. A phrase can also act as a **noun** by being a subject or object.
    show: |-
      Oak, **a dense wood**, swells.
      **Sanding the edges** helps.
  - tell: To find the job, ask what question the phrase answers.
    show: I waxed the drawer **to stop the squeak**.
    reveal:
      What does this phrase do?: It tells why I waxed, so it works as an adverb.
assisted:
  - id: a1
    type: selection
    ask: What does the bold phrase tell?
    text: The violinist **in the green jacket** missed her cue.
    right: which violinist is meant
    wrong:
      where the cue was missed: The jacket is not the location of the mistake.
      why the cue was missed: The jacket is not given as the reason for the mistake.
      how the violinist played: The phrase does not describe an action.
    hints:
      - Find the word just before the phrase.
      - Ask what you would not know if the phrase were removed.
    why: “In the green jacket” tells which violinist is meant, so it works as an adjective.
  - id: a2
    type: markdown_clickable_text
    ask: Choose the appositive.
    pick: '{In 1911}, Marie Curie, {*a pioneering chemist}, won {a second Nobel Prize}.'
    wrong:
      In 1911: “In 1911” tells when she won and does not rename anyone.
      a second: This names what she won, so it is the object of the verb.
    hints:
      - An appositive is another name for a noun.
      - Find the words that mean the same person as the subject.
    why: “A pioneering chemist” sits beside “Marie Curie” and renames her, so it is the appositive.
exercises:
  - id: e1
    type: selection
    ask: What does the bold phrase tell?
    text: Salmon swim upstream **to lay their eggs**.
    right: why they swim
    wrong:
      where they swim: “Upstream” tells where they swim, but the bold words name no place.
      which salmon swim: The phrase does not pick out certain salmon.
      how fast they swim: The phrase says nothing about speed.
    hint: Try putting “in order” before the phrase.
    why: “To lay their eggs” tells why the salmon swim, so it works as an adverb.
  - id: e2
    type: clickable_text
    ask: Choose the word that the phrase “of ancient coins” modifies.
    pick: A farmer uncovered a {*jar} of ancient coins yesterday.
    wrong:
      uncovered: The phrase does not tell how or when the farmer dug.
    hint: Ask which word the phrase makes more specific.
    why: The phrase tells what kind of **jar** was found.
  - id: e3
    type: markdown_clickable_text
    ask: Choose the phrase that works as an adverb.
    pick: The owner {of the bakery}, {a former sailor}, rises {*before dawn}.
    wrong:
      of the: “Of the bakery” tells which owner, so it works as an adjective.
      a former: “A former sailor” renames the owner, so it is an appositive.
    hint: Look for the phrase that tells about the verb.
    why: “Before dawn” tells when the owner rises. It modifies the verb, so it works as an adverb.
  - id: e4
    type: table_with_dropdown
    ask: Identify the job of each bold phrase.
    columns:
      - Sentence
      - Job
    choices:
      - adjective
      - adverb
      - appositive
    rows:
      The path **along the cliff** is closed.: adjective
      We crept **along the cliff**.: adverb
      The cliff, **a wall of chalk**, is crumbling.: appositive
    hint: The same words can do different jobs, so check what each phrase tells about.
    why: “Along the cliff” is an adjective when it tells which path and an adverb when it tells where we crept. “A wall of chalk” renames the cliff, so it is an appositive.
  - id: e5
    type: dynamic_selection
    ask: Complete the sentence with an appositive.
    text: The axolotl, ___, can regrow its limbs.
    right: a Mexican salamander
    wrong:
      with remarkable speed: This tells how the limbs regrow instead of renaming the animal.
      living in cool lakes: This describes the animal without renaming it.
      after a serious injury: This tells when the limbs regrow instead of renaming the animal.
    hint: You need a noun phrase that could replace the subject.
    why: “A Mexican salamander” is another name for the axolotl.
  - id: e6
    type: clickable_text
    ask: Choose the word that the phrase “without a sound” modifies.
    pick: Without a sound, the hungry owl {*dropped} from its branch.
    wrong:
      owl: The phrase tells how something was done, not which owl.
    hint: Try moving the phrase to the end of the sentence.
    why: The phrase tells how the owl **dropped**.
  - id: e7
    type: pairing
    ask: Match each bold phrase with the question that it answers.
    pairs:
      She spoke **with confidence**.: How?
      She spoke **after the mayor**.: When?
      She spoke **to win votes**.: Why?
      The woman **holding notes** spoke.: Which one?
    hint: Turn each sentence into a question that the bold words answer.
    why: “With confidence” tells how, “after the mayor” tells when, and “to win votes” tells why. “Holding notes” tells which woman.
  - id: e8
    type: selection
    ask: What is the job of the bold phrase?
    text: '**Learning a language** takes patience.'
    right: It is the subject.
    wrong:
      It describes “patience.”: It does not tell what kind of patience.
      It modifies “takes.”: The phrase does not tell how or when, and without it the sentence would be incomplete.
      It is an appositive.: No noun beside it is being renamed.
    hint: Try replacing the phrase with “it.”
    why: The phrase names what takes patience, so it acts as a noun and is the subject.
  - id: e9
    type: multi_selection
    ask: Choose the three sentences whose bold phrases work as adjectives.
    right:
      - The letter **from Lisbon** was torn.
      - Cars **parked here** will be towed.
      - I need a place **to study**.
    wrong:
      We sailed **from Lisbon** in May.: This phrase tells about the verb “sailed,” so it works as an adverb.
      I stayed home **to study**.: This phrase tells why I stayed, so it works as an adverb.
    hint: Check whether each phrase tells about a noun or a verb.
    why: The phrases that tell which letter, which cars and what kind of place all describe nouns, so they work as adjectives.
  - id: e10
    type: selection
    ask: Which sentence combines these by using an appositive?
    text: Nairobi is Kenya’s capital. It borders a national park.
    right: Nairobi, Kenya’s capital, borders a national park.
    wrong:
      Nairobi is Kenya’s capital and borders a national park.: This joins two verbs with “and,” so no phrase sits beside “Nairobi” to rename it.
      Nairobi, which is Kenya’s capital, borders a national park.: “Which is Kenya’s capital” has a verb, so it is a clause rather than an appositive.
      Bordering a national park, Nairobi is Kenya’s capital.: The opening phrase describes rather than renames.
    hint: Look for two names side by side with no verb between them.
    why: “Kenya’s capital” sits beside “Nairobi” and renames it.
  - id: e11
    type: markdown_clickable_text
    ask: Choose both phrases that modify the verb “rehearsed.”
    pick: '{*On Fridays}, the band {from next door} rehearsed songs {about the sea} {*with great enthusiasm}.'
    wrong:
      from next: “From next door” tells which band, so it modifies a noun.
      about the: “About the sea” tells what kind of songs, so it modifies a noun.
    hint: Say “rehearsed” directly before each phrase, and test the meaning.
    why: “On Fridays” tells when and “with great enthusiasm” tells how they rehearsed.
  - id: e12
    type: selection
    ask: In which sentence does “skating on the pond” work as an adjective?
    right: The girl skating on the pond waved.
    wrong:
      Skating on the pond is forbidden.: Here the phrase names what is forbidden, so it acts as a noun.
      We enjoy skating on the pond.: Here the phrase names what we enjoy, so it acts as a noun.
      Her hobby, skating on the pond, is free.: Here the phrase renames “hobby,” so it is an appositive.
    hint: Find where the phrase answers “Which one?”
    why: In “The girl skating on the pond waved,” the phrase tells which girl, so it works as an adjective.
  - id: e13
    type: selection
    ask: If the bold phrase works as an adjective, what does the sentence mean?
    text: Omar watched the man **with the binoculars**.
    right: The man had the binoculars.
    wrong:
      Omar used the binoculars.: Then the phrase would tell how Omar watched, which is an adverb’s job.
      The two shared the binoculars.: Neither reading suggests sharing.
      Omar was looking for binoculars.: The object of “watched” is the man.
    hint: An adjective phrase must attach to a noun next to it.
    why: 'As an adjective, the phrase tells which man: the one who had binoculars.'
  - id: e14
    type: selection
    ask: What does the bold phrase modify?
    text: The key to the cabinet **in the hall** hangs in the kitchen.
    right: cabinet
    wrong:
      key: The key hangs in the kitchen, so it cannot be in the hall.
      hangs: “In the kitchen” already tells where the key hangs.
      kitchen: The kitchen is not in the hall.
    hint: A phrase can modify a noun inside another phrase.
    why: “In the hall” tells which **cabinet**, since the key itself is in the kitchen.
