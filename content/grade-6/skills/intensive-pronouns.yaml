id: g6-intensive-pronouns
name: Use intensive pronouns
strand: language
chapter: Pronouns Under Control
order: 2
standards:
  - L.6.1.b
demo:
  - tell: An **intensive pronoun** ends in -self or -selves and adds emphasis.
    show: The mayor **herself** answered the phone.
  - tell: Remove the pronoun to test it. A **reflexive** pronoun is an object, so the sentence needs it.
    show: |
      A. Ty built the shelf **himself**.
      B. Ty blamed **himself**.
    reveal:
      Which is intensive?: A is intensive, because “Ty built the shelf” is complete.
  - tell: A -self pronoun must point back to someone. It is not a polite form of “I” or “me.”
    show: |
      Wrong: Call Dana or myself.
      Right: Call Dana or **me**.
assisted:
  - id: a1
    type: fill_in_the_blank
    ask: Choose the correct intensive pronoun.
    fill: The astronauts {*themselves|theirselves|ourselves|itself} chose the name.
    wrong:
      theirselves: This form is not standard English.
      ourselves: “Ourselves” goes with “we,” but the speaker is not one of the astronauts.
      itself: “Itself” is for one thing, and the astronauts are several people.
    hints:
      - Find the noun being emphasized.
      - Match its person and number.
    why: The plural “astronauts” takes **themselves**.
  - id: a2
    type: clickable_text
    ask: Choose the word that the intensive pronoun emphasizes.
    pick: The {*author} of the {novel} signed my {copy} for {Ben} herself.
    wrong:
      novel: A novel would be “itself.”
      copy: A copy would be “itself.”
      Ben: Ben only receives the book.
    hints:
      - Find the -self word.
      - Ask who personally did the action.
    why: “Herself” stresses that the **author** did the signing.
exercises:
  - id: e1
    type: fill_in_the_blank
    ask: Choose the correct intensive pronoun.
    fill: The engine {*itself|himself|themselves|its self} weighs a ton.
    wrong:
      himself: An engine is not a person.
      themselves: There is only one engine.
      its self: The pronoun is written as one word.
    hint: Decide what is being emphasized.
    why: The pronoun emphasizes “engine,” which is one thing, so it is **itself**, written as one word.
  - id: e2
    type: fill_in_the_blank
    ask: Choose the correct intensive pronoun.
    fill: My uncle laid every brick {*himself|hisself|itself|myself}.
    wrong:
      hisself: This form is not standard English.
      itself: The emphasis belongs on the worker.
      myself: The speaker laid no bricks.
    hint: Ask who did the work without help.
    why: '**Himself** is the standard form that emphasizes “uncle.”'
  - id: e3
    type: text_drag_and_sort
    ask: Sort the sentences by the kind of pronoun.
    groups:
      Intensive:
        - I myself saw it.
        - She drew it herself.
      Reflexive:
        - I taught myself.
        - She introduced herself.
    hint: Try deleting each -self word.
    why: The intensive pronouns can be removed, while the reflexive ones are needed objects.
  - id: e4
    type: selection
    ask: Which sentence has an intensive pronoun?
    right: The chef himself served us.
    wrong:
      The chef burned himself.: The pronoun tells who was burned.
      The chef muttered to himself.: The pronoun is the object of “to.”
      The chef poured himself tea.: The pronoun tells who received the tea.
    hint: Find the pronoun that only adds emphasis.
    why: “The chef served us” means the same without “himself,” so that pronoun only adds emphasis and is intensive.
  - id: e5
    type: dynamic_selection
    ask: Which word is correct in formal writing?
    text: Lucia and ___ will collect the forms.
    right: I
    wrong:
      myself: “Myself” must point back to an earlier “I,” so it cannot be the subject.
      me: “Me” is an object form, and you would not say “Me will collect the forms.”
      ourselves: There is no “we” to emphasize.
    hint: Cover “Lucia and.”
    why: The subject needs **I**, since a -self word cannot replace it.
  - id: e6
    type: pairing
    ask: Match each subject with its intensive pronoun.
    pairs:
      Kenji and I: ourselves
      you and Kenji: yourselves
      Kenji and his sister: themselves
      Kenji’s bicycle: itself
    hint: Replace each subject with one ordinary pronoun.
    why: “Kenji and I” means “we” (ourselves), and “you and Kenji” means “you” (yourselves). “Kenji and his sister” means “they” (themselves), and the bicycle is “it” (itself).
  - id: e7
    type: fill_in_the_blank
    ask: Choose the correct intensive pronoun.
    fill: Campers, you must pitch the tents {*yourselves|yourself|themselves|ourselves}.
    wrong:
      yourself: More than one camper is addressed.
      themselves: “Themselves” is for people being talked about, but the speaker is talking to the campers.
      ourselves: The speaker is not included.
    hint: Count the people being addressed.
    why: “You” means several campers here, so the pronoun is the plural **yourselves**.
  - id: e8
    type: markdown_clickable_text
    ask: Choose the sentence that misuses a -self pronoun.
    pick: '{We painted the set ourselves.} {The principal herself came to watch.} {*She congratulated Omar and myself.} {We were proud of ourselves.}'
    wrong:
      We painted: This correctly emphasizes “We.”
      The principal: This correctly emphasizes “principal.”
      We were: This correctly reflects “We.”
    hint: Each -self word needs a match in its sentence.
    why: “Myself” must point back to “I,” but the subject is “She.” The sentence should say “Omar and **me**.”
  - id: e9
    type: table_with_dropdown
    ask: Identify each bold pronoun.
    columns:
      - Sentence
      - Use
    choices:
      - incorrect
      - intensive
      - reflexive
    rows:
      The lock **itself** was sound.: intensive
      The oven cleans **itself**.: reflexive
      Ali and **myself** left.: incorrect
    hint: Try removing the bold word, and look for an earlier word that it points back to.
    why: “The lock itself” only adds emphasis, so it is intensive. “Cleans itself” needs its object, so it is reflexive, and “Ali and myself” should be “Ali and I.”
  - id: e10
    type: selection
    ask: What does the pronoun stress?
    text: The queen herself opened the door.
    right: It was she rather than a servant.
    wrong:
      She opened it with difficulty.: The pronoun says nothing about effort.
      She opened it for her own benefit.: That would be “for herself.”
      She was the one who owned the door.: The pronoun does not show ownership.
    hint: Ask who would normally do this.
    why: A servant would usually open the door, so “herself” stresses the surprise that the queen did it.
  - id: e11
    type: multi_selection
    ask: Choose the three sentences with intensive pronouns.
    right:
      - You said so yourself.
      - We ourselves were unsure.
      - The test itself was brief.
    wrong:
      They prepared themselves.: “Themselves” tells who was prepared, so it is reflexive.
      I bought myself a ticket.: “Myself” tells who got the ticket, so it is reflexive.
    hint: Delete each pronoun and check the meaning.
    why: “You said so,” “We were unsure,” and “The test was brief” mean the same without their -self words, so those pronouns are intensive.
  - id: e12
    type: selection
    ask: Which sentence stresses that Nia met the actual senator, not an aide?
    right: Nia met the senator himself.
    wrong:
      Nia herself met the senator.: “Herself” emphasizes Nia, stressing that she was the one who went.
      Nia met the senator by herself.: This means that she went alone.
      Nia introduced herself to the senator.: This pronoun is an object that refers to Nia.
    hint: The pronoun must point only to the senator.
    why: “The senator himself” puts the emphasis on whom she met.
  - id: e13
    type: text_drag_drop
    ask: Complete the sentence.
    fill: Although I {*myself} dislike heights, the guide persuaded Lena and {*me} to climb.
    wrong:
      mine: Nothing here is owned.
      I: A subject form fits neither gap.
    hint: One gap adds emphasis, and one is an object.
    why: '**Myself** emphasizes “I,” and **me** is an object of “persuaded.”'
  - id: e14
    type: selection
    ask: Why is the bold word intensive?
    text: The twins, who taught themselves to sew, made the costumes **themselves**.
    right: It can be dropped without harming the sentence.
    wrong:
      It receives the action of the verb “made.”: The costumes receive that action.
      It comes at the very end of the sentence.: Position does not decide the kind.
      It shows that the costumes belong to the twins.: It shows no ownership.
    hint: Compare it with the first “themselves.”
    why: “Made the costumes” is complete, so the last word only adds emphasis.
allow: [Kenji]
