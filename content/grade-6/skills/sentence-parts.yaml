id: g6-sentence-parts
name: Find subjects, objects and complements
strand: language
chapter: Sentence Craft
order: 10
standards:
  - L.6.1
  - L.6.3.a
demo:
  - tell: The **subject** acts. A **direct object** receives the action, and an **indirect object** tells to or for whom.
    show: Lila (subject) handed me (indirect object) the wrench (direct object).
  - tell: After a linking verb such as “is,” “became,” or “seems,” a **subject complement** renames or describes the subject.
    show: Lila became a **mechanic**.
  - tell: Find the verb first, and then question it.
    show: The club sent the mayor a letter.
    reveal:
      Sent what, and to whom?: “Letter” is the direct object, and “mayor” is the indirect object.
assisted:
  - id: a1
    type: clickable_text
    ask: Choose the direct object.
    pick: The storm flattened our {*fence} during the night.
    hints:
      - Find the verb.
      - Ask, “Flattened what?”
    why: The storm flattened what? The **fence** receives the action, so it is the direct object.
  - id: a2
    type: clickable_text
    ask: Choose the simple subject.
    pick: A {*crate} of ripe mangoes tumbled off the truck.
    hints:
      - Find the verb.
      - Ignore the phrase that begins with “of.”
    why: The **crate** tumbled, and “of ripe mangoes” only describes it.
exercises:
  - id: e1
    type: clickable_text
    ask: Choose the indirect object.
    pick: The librarian offered {*Idris} a summer job.
    hint: Ask who received the thing offered.
    why: The job is the thing offered, and **Idris** is the one it was offered to, so he is the indirect object.
  - id: e2
    type: clickable_text
    ask: Choose the subject complement.
    pick: After the rain, the trail became {*slippery}.
    hint: Find the word that describes the subject.
    why: '**Slippery** follows a linking verb and describes “trail.”'
  - id: e3
    type: pairing
    ask: Match each word with its job.
    text: Grandma taught Felix chess.
    pairs:
      Grandma: subject
      taught: verb
      Felix: indirect object
      chess: direct object
    hint: Ask what was taught and to whom.
    why: “Grandma” is the subject, and “taught” is the verb. “Chess” tells what was taught (direct object), and “Felix” tells to whom (indirect object).
  - id: e4
    type: vocabulary_selection
    ask: What is the bold word’s job?
    text: My neighbor is a **pilot**.
    right: subject complement
    wrong:
      direct object: A direct object receives an action, but “is” shows no action.
      indirect object: An indirect object receives something, and nothing is given to anyone here.
      object of a preposition: There is no preposition, such as “to” or “with,” before “pilot.”
    hint: Decide whether the two nouns name one person.
    why: “Pilot” renames “neighbor” after the linking verb “is,” so it is a subject complement.
  - id: e5
    type: text_drag_and_sort
    ask: Sort by the bold word’s job.
    groups:
      Direct object:
        - She grew **tomatoes**.
        - He tasted the **sauce**.
      Subject complement:
        - She grew **restless**.
        - It tasted **bitter**.
    hint: Try replacing the verb with “was.”
    why: “Restless” and “bitter” describe their subjects, so they are subject complements. “Tomatoes” and “sauce” receive actions, so they are direct objects.
  - id: e6
    type: vocabulary_selection
    ask: What is the bold word’s job?
    text: We mailed a package to our **cousin**.
    right: object of a preposition
    wrong:
      direct object of the verb: The direct object is the thing mailed, and that is the package.
      simple subject: The subject does the mailing, and that is “We.”
      subject complement: “Mailed” is not a linking verb.
    hint: Look at the words just before it.
    why: “To” is a preposition, and “cousin” completes the phrase “to our cousin,” so it is the object of a preposition.
  - id: e7
    type: clickable_text
    ask: Choose the simple subject.
    pick: Beneath the floorboards lay a rusty {*key}.
    hint: Find the verb, and ask who or what did that. The subject does not always come first.
    why: The **key** is what lay there, so it is the subject. “Beneath the floorboards” only tells where.
  - id: e8
    type: selection
    ask: Which sentence has an indirect object?
    right: Mom knitted Arlo a scarf.
    wrong:
      Mom knitted a scarf for hours.: “For hours” tells how long.
      Mom is an expert knitter.: “Knitter” renames Mom, so it is a subject complement.
      Mom knitted Arlo’s scarf.: “Arlo’s” only shows ownership.
    hint: Look for a receiver between the verb and its object.
    why: “Arlo” tells for whom she knitted the scarf.
  - id: e9
    type: table_with_dropdown
    ask: Name each bold word’s job.
    columns:
      - Sentence
      - Job
    choices:
      - direct object
      - indirect object
      - subject
      - subject complement
    rows:
      The **judge** frowned.: subject
      We thanked the **judge**.: direct object
      She became a **judge**.: subject complement
      Show the **judge** your ticket.: indirect object
    hint: Find each verb. Does the judge do the action, receive it, have something shown to her, or rename the subject?
    why: The judge who frowned is the subject, and the judge we thanked is the direct object. “Became a judge” is a subject complement, and the judge who is shown the ticket is the indirect object.
  - id: e10
    type: unscramble_drag_drop
    ask: Build a sentence in which “the goalie” is the indirect object.
    tiles: The coach / tossed / the goalie / a towel.
    hint: An indirect object comes before the thing received.
    why: “The goalie” stands between the verb and the direct object, “a towel.”
  - id: e11
    type: multi_selection
    ask: Choose the three sentences with subject complements.
    right:
      - The crowd remained calm.
      - Her idea sounds risky.
      - Owls are predators.
    wrong:
      The guard sounded the alarm.: “Alarm” receives an action.
      The crowd waited calmly.: “Calmly” tells how the crowd waited, so it describes the verb instead of the subject.
    hint: A complement describes or renames the subject.
    why: “Calm,” “risky,” and “predators” all follow linking verbs.
  - id: e12
    type: clickable_text
    ask: Choose the direct object.
    pick: Which {*song} did the band play for the graduates?
    hint: Turn the question into a statement.
    why: The band did play which **song**, so “song” receives the action.
  - id: e13
    type: clickable_text
    ask: Choose the simple subject.
    pick: There are several {*reasons} for the delay.
    hint: Find the verb “are,” and ask what there are. The subject can follow its verb.
    why: “There” only opens the sentence, and **reasons** is the subject.
  - id: e14
    type: selection
    ask: Which pattern does the sentence follow?
    text: After dinner, the oldest of the guests told us a riddle.
    right: subject, verb, indirect object, direct object
    wrong:
      subject, verb, direct object, subject complement: “Told” is not a linking verb.
      subject, verb, direct object, indirect object: This order would make “us” the thing that was told.
      direct object, subject, verb, indirect object: “After dinner” only tells when, so “dinner” is not a direct object.
    hint: Cross out the prepositional phrases first.
    why: “Oldest” is the subject and “told” is the verb. “Us” tells to whom (indirect object), and “riddle” tells what (direct object).
allow: [Idris, Arlo]
