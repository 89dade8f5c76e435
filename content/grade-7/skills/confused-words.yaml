id: g7-confused-words
name: Use affect, effect and other near twins
strand: language
chapter: The Right Word
order: 25
standards:
  - L.7.2.b
  - L.7.6
demo:
  - tell: Near twins often differ in part of speech. **Affect** is usually a verb meaning “influence.” **Effect** is usually a noun meaning “result.”
    show: Noise **affects** sleep. Its **effect** is serious.
  - tell: '**Principal** means “main” or “head of a school.” A **principle** is a rule. You **cite** a source, but a **site** is a place.'
    show: The **principal** reason is a matter of **principle**.
  - tell: Here are more pairs to separate by meaning.
    show: |-
      **complement** complete · **compliment** praise
      **precede** go before · **proceed** go on
      **elicit** draw out · **illicit** illegal
  - tell: Substitute the definition to test your choice.
    show: Will the delay ___ us?
    reveal:
      Is it “affect” or “effect”?: “Will the delay influence us?” works, so it is “affect.”
assisted:
  - id: a1
    type: fill_in_the_blank
    ask: Choose the correct word.
    fill: Altitude can {*affect|effect|affects|effects} how a cake rises.
    wrong:
      effect: “Effect” usually names a result, but this sentence needs a verb meaning “influence.”
      affects: A verb after “can” takes no -s.
      effects: “Effects” usually means “results,” which cannot follow “can.”
    hints:
      - Decide which part of speech follows “can.”
      - Try substituting “influence” and “result.”
    why: Altitude can influence a cake, so the verb is **affect**.
  - id: a2
    type: dynamic_selection
    ask: Choose the correct word.
    text: Workers found fossils at the building ___.
    right: site
    wrong:
      cite: “Cite” is a verb meaning “quote,” so it cannot name a place.
      sight: A sight is something seen, not a place where people work.
      sleight: “Sleight” means skill at tricks, as in “sleight of hand.”
    hints:
      - The missing word names a location.
      - Think about how you would spell the word for a place on the internet.
    why: A **site** is a place, so a building site is the place where something is being built.
exercises:
  - id: e1
    type: text_drag_drop
    ask: Fill each gap.
    fill: Our {*principal} believes in the {*principle} that everyone deserves a second chance.
    wrong:
      principally: This is an adverb, and both gaps need nouns.
    hint: One gap names a person, and the other names a belief.
    why: The **principal** leads the school, and a **principle** is a guiding rule.
  - id: e2
    type: clickable_text
    ask: Choose the word that is used incorrectly.
    pick: Everyone {*accept} Noel took the counselor’s advice.
    wrong:
      advice: “Advice” is the right spelling for the noun, the thing that a counselor gives.
    hint: Ask whether Noel took the advice, and check that each word says what is meant.
    why: The sentence needs **except**, since “accept” means “receive.”
  - id: e3
    type: table_with_dropdown
    ask: Choose the word for each blank.
    columns:
      - Sentence
      - Word
    choices:
      - affect
      - effect
    rows:
      The medicine had no ___.: effect
      Tides ___ the ferry schedule.: affect
      The rule takes ___ in May.: effect
    hint: Decide whether each blank needs a noun or a verb.
    why: '**Effect** is the noun, as in “no effect” and “takes effect.” **Affect** is the verb meaning “influence,” which is what tides do to the schedule.'
  - id: e4
    type: fill_in_the_blank
    ask: Choose the correct words.
    fill: I {*advise|advice|advises|advices} you to follow her {*advice|advise|advises|advices}.
    wrong:
      advice: This spelling is the noun, so it cannot follow “I.”
      advise: This spelling is the verb, so it cannot follow “her.”
      advises: This verb form needs a subject such as “she.”
      advices: The noun has no plural in this sense, and it is never a verb.
    hint: Decide which gap needs a verb and which needs a noun. The verb has a z sound.
    why: '**Advise** is the action, and **advice** is the thing given.'
  - id: e5
    type: dynamic_selection
    ask: Choose the correct word.
    text: The tart berries ___ the sweet custard perfectly.
    right: complement
    wrong:
      compliment: To compliment is to praise, and berries cannot praise anything.
      implement: To implement is to put a plan into action, which berries cannot do.
      complements: A plural subject needs a verb without -s.
    hint: The two flavors complete each other.
    why: To **complement** something is to complete or balance it.
  - id: e6
    type: pairing
    ask: Match each word with its meaning.
    pairs:
      stationary: not moving
      stationery: writing paper
      conscience: a sense of right and wrong
      conscious: awake and aware
    hint: Link the er in one word with “letter,” and notice which words are adjectives.
    why: Stationery is for letters, stationary things stand still, a conscience judges, and a conscious person is awake.
  - id: e7
    type: text_drag_drop
    ask: Fill each gap.
    fill: A safety talk will {*precede} the tour; afterward, we will {*proceed} to the mine.
    wrong:
      exceed: To exceed is to go beyond a limit, and no limit is mentioned.
    hint: Use the prefixes meaning “before” and “forward.”
    why: The talk comes before, or **precedes**, the tour, and then we go on, or **proceed**.
  - id: e8
    type: markdown_clickable_text
    ask: Choose the sentence with an error.
    pick: '{The council met to discuss the flood.} {Its effects were still visible.} {*One member sighted a study from 2019.} {The principal cause was a blocked drain.}'
    wrong:
      The council: “Council” is correct, since it names a group that meets to govern.
      Its effects: “Effects” is correct, since it is a noun meaning “results.”
      The principal: “Principal” is correct, since it means “main.”
    hint: Each sentence has a word with a sound-alike twin. Define each one as it is spelled.
    why: The member **cited** a study; “sighted” means “saw.”
  - id: e9
    type: multi_selection
    ask: Choose the three correct sentences.
    right:
      - The loose bolt made us lose time.
      - Her lawyer gave her wise counsel.
      - The medal is made of a rare metal.
    wrong:
      Now a museum, the building was formally a bank.: “Formally” means “in a formal way,” but this sentence needs a word meaning “previously.”
      My personnel opinion is different.: “Personnel” means “staff,” so it cannot describe one’s own opinion.
    hint: Find the word in each sentence that looks like another word, and check its meaning.
    why: A loose bolt is not tight, and to lose time is to waste it. Counsel is advice, and a medal is an award that can be made of metal.
  - id: e10
    type: dynamic_selection
    ask: Choose the correct word.
    text: The comedian could not ___ a single laugh.
    right: elicit
    wrong:
      illicit: “Illicit” is an adjective meaning “illegal,” but the gap needs a verb.
      elude: To elude is to escape, and a comedian does not try to escape laughs.
      allude: To allude is to refer to something indirectly, which does not produce a laugh.
    hint: You need a verb meaning “draw out.”
    why: To **elicit** a laugh is to draw it from an audience.
  - id: e11
    type: clickable_text
    ask: Choose both words that are used incorrectly.
    pick: The poem’s {*illusion} to a Greek myth has a powerful {*affect} on readers who recognize it.
    wrong:
      recognize: “Recognize” is correct, since readers can know a myth when they see it.
    hint: Check the two nouns that have near twins.
    why: A reference to a myth is an **allusion**, not an illusion, which is a false image. The noun for a result is **effect**, not affect.
  - id: e12
    type: dynamic_selection
    ask: Choose the correct word.
    text: Black clouds warned that a storm was ___.
    right: imminent
    wrong:
      eminent: “Eminent” means “famous and respected,” which does not describe a storm.
      emigrant: An emigrant is a person who leaves a country.
      eminence: This is a noun meaning “high rank.”
    hint: The word should mean “about to happen.”
    why: '**Imminent** means “about to happen,” which is what black clouds tell you about a storm.'
  - id: e13
    type: selection
    ask: Which sentence is correct?
    right: The principal effect was to ensure fairness.
    wrong:
      The principle effect was to ensure fairness.: “Principle” is a noun meaning “rule,” so it cannot describe the next word.
      The principal affect was to ensure fairness.: “Affect” is usually a verb, but this sentence needs a noun meaning “result.”
      The principle affect was to ensure fairness.: “Principle” cannot mean “main,” and “affect” cannot mean “result.”
    hint: Test the adjective and the noun that follows it in each version.
    why: The adjective “principal” means main, and the noun “effect” means result.
  - id: e14
    type: selection
    ask: Here “effect” is a verb. What does the sentence mean?
    text: The protesters hoped to **effect** a change in the law.
    right: They hoped to bring a change about.
    wrong:
      They hoped to influence a change already begun.: That meaning belongs to “affect.”
      They hoped to delay a change for a while.: The verb does not mean “postpone.”
      They hoped to study a change’s results.: The verb does not mean “examine.”
    hint: Connect the verb with the idea of producing a result.
    why: As a verb, **effect** means “cause to happen,” so the protesters hoped to bring a change about.
