id: g7-sentence-types
name: Identify four sentence structures
strand: language
chapter: Phrases and Clauses
order: 4
standards:
  - L.7.1.b
demo:
  - tell: Count clauses to name a structure. A **simple** sentence has one independent clause. A **compound** sentence has two or more.
    show: |-
      **Simple:** The volcano rumbled and smoked.
      **Compound:** The volcano rumbled, and the town emptied.
  - tell: A **complex** sentence has one independent clause and at least one dependent clause.
    show: '**When the volcano rumbled**, the town emptied.'
  - tell: A **compound-complex** sentence has at least two independent clauses and a dependent clause.
    show: '**When the volcano rumbled**, the town emptied, but one baker stayed.'
  - tell: Phrases do not count, however many there are.
    show: After the eruption, the baker and his cat crawled out of the cellar.
    reveal:
      Which structure is this?: It is simple. Two subjects share one verb in a single clause.
assisted:
  - id: a1
    type: selection
    ask: Identify the structure.
    text: The power failed, so we played cards.
    right: compound
    wrong:
      simple: A simple sentence has one clause, but “power failed” and “we played” make two.
      complex: A complex sentence needs a dependent clause, but both of these can stand alone.
      compound-complex: A compound-complex sentence needs at least three clauses, and this has two.
    hints:
      - Find each subject and its verb.
      - Cover “so,” and see whether each side can stand alone.
    why: Two independent clauses joined by “so” make a compound sentence.
  - id: a2
    type: selection
    ask: Identify the structure.
    text: Because the ice was thin, the rangers closed the lake.
    right: complex
    wrong:
      simple: A simple sentence has one clause, but “ice was” and “rangers closed” make two.
      compound: A compound sentence needs two independent clauses, but “Because the ice was thin” cannot stand alone.
      compound-complex: A compound-complex sentence needs two independent clauses, and this has one.
    hints:
      - Count the clauses.
      - Say the words before the comma by themselves.
    why: One dependent clause and one independent clause make a complex sentence.
exercises:
  - id: e1
    type: selection
    ask: Which sentence is simple?
    right: Bats and swallows hunt insects at dusk.
    wrong:
      Bats hunt, and swallows sleep.: This has two independent clauses, so it is compound.
      Bats hunt while swallows sleep.: “While swallows sleep” is a second clause, and a simple sentence has only one.
      Bats that hunt insects rely on echoes to steer.: “That hunt insects” is a second clause.
    hint: Two subjects may share a single verb.
    why: “Bats and swallows hunt insects at dusk” is simple. Its two subjects share one verb, so there is only one clause.
  - id: e2
    type: fill_in_the_blank
    ask: Identify the structure.
    fill: “The tailor who made this coat lives in Accra” is a {*complex|simple|compound|compound-complex} sentence.
    wrong:
      simple: A second clause is tucked into the middle.
      compound: A compound sentence needs two clauses that can stand alone, and this has one.
      compound-complex: A compound-complex sentence needs two independent clauses, and this has one.
    hint: Look between the subject and “lives.”
    why: “Who made this coat” is dependent, so the sentence is complex.
  - id: e3
    type: markdown_clickable_text
    ask: Choose the clause that makes this sentence compound-complex rather than compound.
    pick: '{The crowd roared}, and {the goalie wept} {*when the whistle blew}.'
    wrong:
      The crowd: Compound sentences have independent clauses like this one.
      the goalie: “The goalie wept” can stand alone, so it would fit in a plain compound sentence.
    hint: Find the kind of clause that a compound sentence lacks.
    why: “When the whistle blew” adds a dependent clause to two independent ones.
  - id: e4
    type: pairing
    ask: Match each sentence with its structure.
    pairs:
      I knocked and waited.: Simple
      I knocked, but nobody came.: Compound
      I knocked until somebody came.: Complex
      I knocked until it hurt, but nobody came.: Compound-complex
    hint: Count the independent clauses and then the dependent ones.
    why: “I knocked and waited” has one clause, so it is simple. Adding a clause with “but” makes it compound, adding one with “until” makes it complex, and adding both makes it compound-complex.
  - id: e5
    type: dynamic_selection
    ask: Choose the ending that makes the sentence compound.
    text: The museum was closed, ___.
    right: so we explored the harbor
    wrong:
      although it was only noon: “Although” begins a dependent clause, which would make the sentence complex.
      much to our disappointment: This phrase has no subject or verb, so the sentence would stay simple.
      which spoiled our plans: This clause cannot stand alone, so the sentence would be complex.
    hint: You need a second clause of equal rank.
    why: “We explored the harbor” can stand alone, so joining it with “so” makes two independent clauses, a compound sentence.
  - id: e6
    type: selection
    ask: Identify the structure.
    text: After weeks of practice in an empty garage, the drummer walked onstage and dazzled everyone.
    right: simple
    wrong:
      compound: The words after “and” have no subject of their own.
      complex: The opening words have no verb, so they are phrases rather than a dependent clause.
      compound-complex: The sentence is long, but it does not have the three clauses that this structure needs.
    hint: Count subjects that have verbs.
    why: The subject “drummer” has two verbs, “walked” and “dazzled.” That is still one clause, so the sentence is simple.
  - id: e7
    type: selection
    ask: Identify the structure.
    text: Some seeds sprout in days; others wait for decades.
    right: compound
    wrong:
      simple: “Seeds sprout” and “others wait” are two clauses, and a simple sentence has one.
      complex: No word makes either clause dependent.
      compound-complex: This structure needs a dependent clause, and the sentence has none.
    hint: Test the words on each side of the semicolon.
    why: A semicolon joins two independent clauses, so the sentence is compound.
  - id: e8
    type: text_drag_and_sort
    ask: Sort the sentences.
    groups:
      Complex:
        - If you cook, I will clean.
        - The soup that you made is salty.
      Compound-complex:
        - If you cook, I will clean, and Jo will dry.
        - The soup that you made is salty, but I like it.
    hint: Remove each dependent clause, and count what is left.
    why: “If you cook” and “that you made” are dependent. With one independent clause, the sentence is complex, and with two it is compound-complex.
  - id: e9
    type: selection
    ask: Which sentence is compound-complex?
    right: I ran, but the bus that I needed had left.
    wrong:
      I ran to the corner, but the bus had already left.: This has two independent clauses but no dependent one, so it is compound.
      Although I ran, the bus that I needed had left.: This has only one independent clause, so it is complex.
      I ran and shouted but missed the bus anyway.: All three verbs share the subject “I,” so this is simple.
    hint: Look for two clauses that can stand alone and one that cannot.
    why: “I ran” and “the bus had left” are independent, and “that I needed” is dependent.
  - id: e10
    type: multi_selection
    ask: Choose the three complex sentences.
    right:
      - Whoever wins will face the champion.
      - She smiled as she signed the card.
      - We know that the bridge is unsafe.
    wrong:
      She smiled after signing the card.: “After signing the card” is a phrase, so this sentence is simple.
      The bridge is unsafe, yet people use it.: Both clauses can stand alone, so this sentence is compound.
    hint: Look for a dependent clause in each sentence. Remember that one may act as a subject or an object.
    why: “Whoever wins,” “as she signed the card” and “that the bridge is unsafe” are dependent clauses, so their sentences are complex.
  - id: e11
    type: selection
    ask: Which change makes the sentence compound-complex?
    text: The archer aimed, and the crowd hushed.
    right: Add “who was leading” after “archer.”
    wrong:
      Add “with great care” after “aimed.”: A phrase does not change the structure.
      Replace “, and” with a semicolon.: A semicolon adds no dependent clause, so the sentence would stay compound.
      Replace “, and” with “while.”: Only one independent clause would remain.
    hint: Keep both independent clauses, and supply what is missing.
    why: “Who was leading” adds a dependent clause to the two independent ones.
  - id: e12
    type: selection
    ask: Identify the structure.
    text: When the rain stopped, the workers who had been waiting climbed the scaffold and began painting.
    right: complex
    wrong:
      simple: A simple sentence has one clause, but “When the rain stopped” is already a second.
      compound: A compound sentence has no dependent clauses, but “When the rain stopped” is one.
      compound-complex: “And” joins two verbs here, not two clauses.
    hint: Check whether a new subject follows “and.”
    why: “When the rain stopped” and “who had been waiting” are dependent. “The workers climbed and began” is the only independent clause, so the sentence is complex.
  - id: e13
    type: selection
    ask: Identify the structure.
    text: Take the map I drew, or you will get lost.
    right: compound-complex
    wrong:
      compound: A short clause is hiding after “map.”
      complex: A command counts as an independent clause, so there is more than one here.
      simple: “You will get lost” is a clause of its own, so there is more than one.
    hint: Both “you” and “that” can be left unstated.
    why: “Take the map” and “you will get lost” are independent, and “I drew” is dependent, so the sentence is compound-complex.
  - id: e14
    type: selection
    ask: A student calls this compound because it has two clauses. What is the error?
    text: The cactus survives because its stem stores water.
    right: One of the two clauses is dependent.
    wrong:
      The sentence has only one real clause.: “Stem stores” is a second subject-verb pair.
      A compound sentence needs three clauses.: Two clauses can make a compound sentence, as in “I called, and she came.”
      Both of the clauses are dependent.: “The cactus survives” can stand alone.
    hint: The kind of clause matters as much as the number.
    why: “Because its stem stores water” cannot stand alone, so the sentence is complex.
