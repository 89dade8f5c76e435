id: g6-references
name: Pick the right dictionary sense
strand: language
chapter: Word Knowledge
order: 20
standards:
  - L.6.4.c
demo:
  - tell: A dictionary entry gives pronunciation, part of speech, and numbered senses.
    show: |
      **object** (OB-jekt) *n.* 1. a thing 2. a goal
      **object** (ub-JEKT) *v.* to disagree
  - tell: Decide the part of speech first, and then test each sense.
    show: The **object** of the game is to score.
    reveal:
      Which sense fits?: It is a noun meaning a goal, so sense 2 fits.
  - tell: A **thesaurus** lists synonyms. A **glossary** defines the terms used in one book.
assisted:
  - id: a1
    type: selection
    ask: Which sense is used?
    text: |
      **yield** *v.* 1. to produce 2. to give way 3. to bend *n.* 4. an amount produced
      Drivers must **yield** to people walking.
    right: sense 2
    wrong:
      sense 1: Sense 1 means to produce, and the drivers are not making anything.
      sense 3: The drivers do not bend.
      sense 4: Sense 4 is a noun, but after “must” the word is a verb.
    hints:
      - Decide the part of speech.
      - Put each meaning into the sentence.
    why: Drivers must give way, which is sense 2.
  - id: a2
    type: selection
    ask: Which sense is used?
    text: |
      **grave** *n.* 1. a burial place *adj.* 2. dangerous 3. solemn in manner 4. low in pitch
      The leak put the ship in a **grave** situation.
    right: sense 2
    wrong:
      sense 1: Sense 1 is a noun, but here “grave” is an adjective describing “situation.”
      sense 3: Sense 3 describes how a person acts, and a situation has no manner.
      sense 4: Sense 4 describes a sound, and the sentence is not about one.
    hints:
      - Notice the noun that it describes.
      - Think about what a leak means for a ship.
    why: The situation is dangerous, which is sense 2.
exercises:
  - id: e1
    type: pairing
    ask: Match each need with a reference.
    pairs:
      a livelier word for “walk”: thesaurus
      how to pronounce “quay”: dictionary
      what “cell” means in your textbook: glossary
      which page mentions cells: index
    hint: Think about what each one lists.
    why: A thesaurus gives synonyms, a dictionary gives sounds, a glossary defines a book’s terms, and an index gives pages.
  - id: e2
    type: vocabulary_selection
    ask: What part of speech is the bold word?
    text: The crew will **harbor** no grudges.
    right: verb
    wrong:
      noun: “Harbor” is a noun when it names a place for ships, but it names no place here.
      adjective: An adjective describes a noun, and “harbor” is not describing “crew” or “grudges.”
      adverb: An adverb tells how, when, or where, and “harbor” tells none of these.
    hint: Notice the word before it. What kind of word usually follows “will”?
    why: '“Harbor” is a verb here. It follows “will” and tells what the crew will do: hold no grudges.'
  - id: e3
    type: text_drag_and_sort
    ask: Sort by how the bold word is stressed.
    groups:
      REK-urd (noun):
        - She broke the **record**.
        - Keep a **record** of it.
      rih-KORD (verb):
        - Please **record** the show.
        - We **record** our results.
    hint: Decide whether each names a thing or an action.
    why: The noun stresses the first syllable, and the verb stresses the second.
  - id: e4
    type: selection
    ask: Which sense is used?
    text: |
      **reserve** *v.* 1. to book ahead *n.* 2. a backup supply 3. protected land 4. quietness of manner
      Her natural **reserve** made her hard to know.
    right: sense 4
    wrong:
      sense 1: Sense 1 is a verb, but after “Her natural” the word is a noun.
      sense 2: A supply would not hide her personality.
      sense 3: “Natural” does not refer to land here.
    hint: Ask what makes a person hard to know.
    why: Her quiet manner is meant, so sense 4 fits.
  - id: e5
    type: selection
    ask: Which word is on a page with the guide words **precise** and **prefer**?
    right: predict
    wrong:
      precede: 'The fifth letter decides: e comes before i, so “precede” is on an earlier page.'
      prefix: 'The fifth letter decides: i comes after e, so “prefix” is on a later page.'
      preach: 'The fourth letter decides: a comes before c, so “preach” is on an earlier page.'
    hint: The word must come between the guide words in alphabetical order. Compare from the fourth letter onward.
    why: All the words begin with the same three letters. In the fourth place, the d of “predict” falls between the c of “precise” and the f of “prefer.”
  - id: e6
    type: table_with_dropdown
    ask: Choose the sense used.
    text: '**draft** *n.* 1. a current of air 2. an early version *v.* 3. to select for a team'
    columns:
      - Sentence
      - Sense
    choices:
      - sense 1
      - sense 2
      - sense 3
    rows:
      Revise your draft.: sense 2
      A draft chilled us.: sense 1
      They may draft a pitcher.: sense 3
    hint: Substitute each definition.
    why: You revise an early version (sense 2), a current of air chills you (sense 1), and a team selects a pitcher (sense 3).
  - id: e7
    type: dynamic_selection
    ask: Which thesaurus entry best replaces “strong”?
    text: |
      **strong:** muscular, convincing, sturdy, pungent
      The lawyer made a ___ argument.
    right: convincing
    wrong:
      muscular: This usually describes bodies.
      sturdy: This usually describes objects.
      pungent: This usually describes smells.
    hint: Ask what makes an argument strong. Is it the same thing that makes an arm, a table, or a smell strong?
    why: An argument is strong when it is **convincing**.
  - id: e8
    type: selection
    ask: Which sentence uses “refuse” as REF-yoos, a noun meaning trash?
    right: Refuse littered the beach.
    wrong:
      Refuse any ride from strangers.: Here “Refuse” is a verb that tells you to say no.
      They refuse to take out trash.: The sentence mentions trash, but “refuse” is the verb that tells what they do.
      Did the mule refuse to move?: Here “refuse” is a verb that tells what the mule did.
    hint: Try substituting “trash.”
    why: “Trash littered the beach” works, so the word is the noun.
  - id: e9
    type: multi_selection
    ask: Choose the three sentences that use **conduct** (KON-dukt), a noun meaning behavior.
    right:
      - His conduct was polite.
      - We signed a code of conduct.
      - Good conduct earns rewards.
    wrong:
      Metals conduct heat.: Here “conduct” is a verb that means to carry heat.
      She will conduct the band.: Here “conduct” is a verb that means to lead musicians.
    hint: Substitute “behavior” in each.
    why: The noun can be replaced by “behavior,” while the verbs cannot.
  - id: e10
    type: selection
    ask: What does this entry tell you?
    text: '**minute** (my-NOOT) *adj.* tiny [from Latin *minutus*, made small]'
    right: The stress falls on the second syllable.
    wrong:
      The word entered English from Greek.: The brackets tell where the word came from, and they name Latin.
      The word names a unit of time in this sense.: The entry defines this word as “tiny,” not as sixty seconds.
      The word rhymes with “in it.”: The respelling “my-NOOT” does not sound like “in it.”
    hint: Check each choice against the entry. In the respelling, capital letters show stress.
    why: “NOOT” is capitalized, so the second syllable is stressed.
  - id: e11
    passage: g6-counter
    type: selection
    ask: Which sense of “charge” is used near the end?
    right: a rush forward to attack
    wrong:
      a price asked for a service: No fee is discussed at the window.
      a claim that someone broke a law: The clerk has made a mistake, but nobody mentions a crime.
      a duty to look after someone: Linh could not gallop along beside a duty.
    hint: Look at what Linh does in the same sentence.
    why: Linh “galloped along beside her,” so she pictures her mother charging like a rider into battle.
  - id: e12
    passage: g6-keep-homework
    type: selection
    ask: Which sense of “mark” does the author use?
    right: a lasting effect
    wrong:
      a grade on schoolwork: Scores come in the next sentence, but this one is about remembering.
      a target to aim at: Nobody is aiming for anything in that sentence.
      a written symbol: Nothing is being written or printed in that sentence.
    hint: Notice what the mark is contrasted with.
    why: Words that are not practiced evaporate, but review has an effect that stays for years.
  - id: e13
    type: selection
    ask: Which sense is used?
    text: |
      **temper** *n.* 1. a mood 2. a tendency to anger *v.* 3. to harden metal 4. to make less harsh
      The judge chose to **temper** justice with mercy.
    right: sense 4
    wrong:
      sense 1: Sense 1 is a noun, but “chose to temper” uses a verb.
      sense 2: Sense 2 is a noun, and the judge is not angry.
      sense 3: Sense 3 is a verb, but justice is not a metal to be hardened.
    hint: Ask what mercy does to a punishment.
    why: “Temper” is a verb here, and mercy makes justice less harsh, so sense 4 fits.
  - id: e14
    parts:
      - type: selection
        ask: What part of speech is “check” here?
        text: The new dam should check the flooding.
        right: verb
        wrong:
          noun: A noun names a thing, and “check” does not name one here.
          adjective: An adjective describes a noun, and “check” is not describing the dam or the flooding.
          adverb: An adverb tells how, when, or where, and “check” tells none of these.
      - type: selection
        ask: Which sense fits?
        right: to hold back
        wrong:
          to inspect: A dam cannot examine things.
          to mark as done: A dam makes no marks.
          to leave for safekeeping: Floods are not luggage.
    hint: Think about what a dam does.
    why: After “should,” it is a verb, and a dam holds water back.
allow: [jekt, JEKT, KORD, yoos, dukt, NOOT, minutus]
