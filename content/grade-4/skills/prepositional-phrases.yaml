id: g4-prepositional-phrases
name: Use prepositional phrases
strand: language
chapter: Sentence Builders
order: 3
standards: [L.4.1.e]
demo:
  - tell: A **preposition** is a word like *under*, *during*, *with* or *across*. It links a noun to the rest of the sentence.
    show: The mouse hid **under** the piano.
    picture: <mouse>
  - tell: A **prepositional phrase** starts with the preposition and ends with a noun or pronoun, called its **object**.
    show: The mouse hid **under the piano**.
  - tell: These phrases tell where, when, how or which one.
    show: The mouse squeaked during my lesson.
    reveal:
      What is the phrase, and what does it tell?: “During my lesson” tells when.
assisted:
  - id: a1
    type: clickable_text
    ask: Choose the preposition.
    pick: A lizard darted {*behind} the flowerpot.
    hints:
      - Find the words that tell where the lizard went.
      - The preposition is the first of them.
    why: “Behind” begins the phrase “behind the flowerpot.”
  - id: a2
    type: selection
    text: Our team stretches before every game.
    ask: Which is the prepositional phrase?
    right: before every game
    wrong:
      Our team stretches: That is the subject and verb.
      every game: The first word of the phrase is missing.
    hints:
      - When does the team stretch?
      - Include both the preposition and its object.
    why: It starts with “before” and ends with the object “game.”
exercises:
  - id: e1
    type: fill_in_the_blank
    picture: <locomotive>
    ask: Choose the preposition that makes sense.
    fill: The train roared {*through|among|during} the tunnel.
    wrong:
      among: That needs several things.
      during: A tunnel is not a time.
    hint: It goes in one end and out the other.
    why: “Through the tunnel” tells the train’s path.
  - id: e2
    type: clickable_text
    ask: Choose the preposition.
    pick: Nadia quietly set her violin {*beside} the chair.
    hint: Which word links the chair to the action?
    why: “Beside the chair” tells where she set it.
  - id: e3
    type: text_drag_and_sort
    ask: What does each phrase tell?
    groups:
      Where: [below the deck, inside my boot, near the exit]
      When: [until noon, after the storm, since Monday]
    hint: Try each one as an answer to “Where?”
    why: Deck, boot and exit give places. The other phrases give times.
  - id: e4
    type: dynamic_selection
    ask: Which choice is a prepositional phrase?
    text: The geese flew ___.
    right: over the barn
    wrong:
      very gracefully: Those are adverbs.
      and honked: “And” is a conjunction.
    hint: Look for one that ends with a noun.
    why: “Over” is a preposition, and “barn” is its object.
  - id: e5
    type: unscramble_drag_drop
    ask: Build a sentence that ends with a prepositional phrase.
    tiles: Sunlight / poured / into / the / kitchen.
    hint: Put the subject and verb first.
    why: “Into the kitchen” tells where sunlight poured.
  - id: e6
    type: clickable_text
    ask: Choose the object of the preposition.
    pick: Diego tossed his cap onto the top {*shelf}.
    wrong:
      cap: That noun comes before the preposition.
    hint: Find the preposition and ask “what?”
    why: “Shelf” ends the phrase “onto the top shelf.”
  - id: e7
    type: text_drag_drop
    ask: Put a preposition in each gap.
    fill: The bridge stretches {*across} the river and connects our town {*with} the city.
    wrong:
      until: That tells about time.
    hint: Picture the bridge and what it links.
    why: It stretches “across the river” and connects one place “with” another.
  - id: e8
    type: markdown_clickable_text
    ask: Choose the prepositional phrase.
    pick: '{The girl} {*in the yellow raincoat} {is feeding} {the hungry ducks}.'
    wrong:
      The girl: That names the subject.
      is feeding: That is the verb.
      the hungry: It has no preposition.
    hint: Which words tell which girl?
    why: “In the yellow raincoat” starts with a preposition.
  - id: e9
    type: pairing
    ask: Match each bold phrase with the question it answers.
    pairs:
      We left **at dawn**.: When?
      We hiked **along a creek**.: Where?
      We climbed **with care**.: How?
      The trail **on the left** was steep.: Which one?
    hint: Ask each question about the sentence.
    why: Dawn is a time, the creek a place, care a manner, and “on the left” picks a trail.
  - id: e10
    type: selection
    ask: Which sentence has no prepositional phrase?
    right: The tall waiter dropped our plates.
    wrong:
      The waiter with a beard dropped plates.: Look at the words after “waiter.”
      A plate of noodles fell.: “Of” is a preposition.
    hint: Small words can be prepositions too.
    why: “The tall waiter dropped our plates” has no preposition.
  - id: e11
    type: clickable_text
    ask: Choose both prepositions.
    pick: '{*During} the night, snow drifted {*against} our door.'
    hint: One phrase tells when, and one tells where.
    why: The phrases are “during the night” and “against our door.”
  - id: e12
    type: multi_selection
    ask: Choose the three prepositional phrases.
    right: [without a sound, toward them, between two rocks]
    wrong:
      but she stayed: “But” joins sentences here.
      ran away quickly: This starts with a verb.
    hint: An object can be a noun or a pronoun.
    why: “Without,” “toward” and “between” are prepositions with objects.
  - id: e13
    type: selection
    ask: The dog has spots. Which sentence makes that clear?
    right: The dog with spots chased a ball.
    wrong:
      The dog chased a ball with spots.: Now the ball seems spotted.
      The dog chased a girl with spots on her hat.: Now the hat is spotted.
    hint: A phrase belongs next to the noun it describes.
    why: “With spots” comes right after “dog.”
  - id: e14
    type: selection
    ask: In which sentence does **down** begin a prepositional phrase?
    right: We slid down the hill.
    wrong:
      Please sit down and rest.: No object follows it.
      The tower fell down yesterday.: “Yesterday” tells when and is not an object.
    hint: Ask “down what?”
    why: In “down the hill,” the preposition has an object.
