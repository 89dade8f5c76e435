language:
  - id: b-l1
    skill: g4-confused-words
    type: fill_in_the_blank
    ask: Choose the word that completes the sentence.
    fill: This backpack is {*too|to|two} heavy for me.
    wrong:
      to: That shows direction.
      two: That is a number.
    why: “Too” means more than enough.
  - id: b-l2
    skill: g4-modal-verbs
    type: dynamic_selection
    ask: Which word shows that this is required?
    text: Visitors ___ sign in at the office.
    right: must
    wrong:
      might: That shows a chance.
      could: That shows a choice.
      may: That gives permission.
    why: “Must” shows a requirement.
  - id: b-l3
    skill: g4-complete-sentences
    type: selection
    ask: Which is a run-on?
    right: The bell rang we hurried in.
    wrong:
      When the bell rang, we hurried in.: “When” joins the ideas.
      The bell rang, so we hurried in.: A comma and “so” join them.
      We hurried in at the bell.: This is one thought.
    why: Two sentences meet with nothing to join them.
  - id: b-l4
    skill: g4-relative-adverbs
    type: fill_in_the_blank
    ask: Choose the word that completes the sentence.
    fill: This is the pool {*where|which|when|why} I learned to float.
    wrong:
      which: It would need “in” before it.
      when: A pool is not a time.
      why: A pool is not a reason.
    why: A pool is a place, so use **where**.
  - id: b-l5
    skill: g4-context-clues
    type: selection
    text: Dad is so **frugal** that he reuses tea bags and waits for sales.
    ask: What does **frugal** mean?
    right: careful with money
    wrong:
      fond of hot drinks: That does not explain the sales.
      slow to get ready: That does not explain the tea bags.
      quick to forget things: He does these on purpose.
    why: Both examples are ways to save money.
  - id: b-l6
    skill: g4-adjective-order
    type: dynamic_selection
    ask: Which words are in the usual order?
    text: We found ___ coins in the drawer.
    right: five old silver
    wrong:
      old five silver: Number goes first.
      five silver old: Age goes before material.
      silver old five: Material goes last.
    why: The order is number, age, material.
  - id: b-l7
    skill: g4-similes-metaphors
    type: selection
    text: By noon, the attic was an oven.
    ask: What does the metaphor mean?
    right: It was very hot.
    wrong:
      It smelled like bread.: Nothing is being baked.
      It was used for cooking.: A metaphor is not literal.
      It was very dusty.: Ovens are not known for dust.
    why: The attic and an oven share great heat.
  - id: b-l8
    skill: g4-capitalization
    type: clickable_text
    ask: Choose the word that needs a capital letter.
    pick: My cousin and her teacher met {*senator} Diaz at the museum.
    why: A title right before a name is capitalized.
  - id: b-l9
    skill: g4-progressive-tenses
    type: selection
    ask: Which sentence uses the future progressive tense?
    right: I will be packing.
    wrong:
      I will pack later tonight.: That is simple future.
      I was packing.: That is past progressive.
      I am packing now.: That is present progressive.
    why: It uses “will be” and an -ing verb.
  - id: b-l10
    skill: g4-formal-informal
    type: selection
    ask: Which sentence best fits a science report?
    right: The magnet lifted nine nails.
    wrong:
      The magnet grabbed a bunch of stuff.: This is casual and vague.
      That magnet was super cool.: This is slang.
      Wow, look at that magnet go!: This sounds like chat.
    why: It is exact and has no slang.
  - id: b-l11
    skill: g4-compound-commas
    type: selection
    ask: Which sentence needs a comma?
    right: Lu washed the pots and Ben dried them.
    wrong:
      Lu washed the pots and dried them with a rag.: One subject does both actions.
      Lu and Ben washed the pots.: “And” joins two names.
      Lu washed the pots and pans.: “And” joins two nouns.
    why: A comma goes before “and” when it joins two complete sentences.
  - id: b-l12
    skill: g4-quotations
    type: selection
    ask: Which sentence is written correctly?
    right: Raj asked, “Is it my turn?”
    wrong:
      Raj asked, “is it my turn?”: The quotation needs a capital.
      Raj asked, “Is it my turn”?: The question mark belongs inside.
      “Raj asked, Is it my turn yet?”: “Raj asked” is not spoken.
    why: The quotation starts with a capital, and its question mark is inside.
reading:
  - id: b-r1
    skill: g4-point-of-view
    type: selection
    passage: g4-the-night-ferry
    ask: Who tells the story?
    right: a child moving to the island
    wrong:
      a child visiting the island: They have brought everything they own.
      a child coming home to the island: The narrator has never seen the island.
      a child leaving the island: The ferry is heading toward the island.
    why: The narrator says “I” and is going to live where Mom has a new job.
  - id: b-r2
    skill: g4-main-idea
    type: selection
    passage: g4-lights-out
    ask: What does the author mainly want?
    right: alerts that tell when to darken buildings
    wrong:
      a law to darken tall buildings: The author says that no law is needed.
      a prize for owners who darken buildings: The author suggests no prize.
      timers to darken the city’s own buildings: The author does not mention timers.
    why: The author asks the city to send a message before the busiest nights.
  - id: b-r3
    skill: g4-story-inferences
    type: selection
    passage: g4-the-night-ferry
    ask: Why does the narrator sit alone at first?
    right: to avoid meeting strangers
    wrong:
      to sulk after a quarrel: There has been no quarrel.
      to hide feeling seasick: The narrator likes the rocking of the boat.
      to keep a secret safe: The narrator has nothing to hide.
    why: The cabin is full of unknown people who might ask questions, so the narrator stays outside.
  - id: b-r4
    skill: g4-text-structure
    type: selection
    passage: g4-lights-out
    ask: How is the second paragraph organized?
    right: causes and their effects
    wrong:
      a comparison of two things: It does not compare two things.
      one night’s events in order: It does not follow one particular night.
      a question and its answer: It asks no question.
    why: Lights confuse birds, so they circle, and as a result they tire or crash.
  - id: b-r5
    skill: g4-reasons-evidence
    type: selection
    passage: g4-lights-out
    ask: Why does the author mention the library?
    right: to show that lights harm birds here
    wrong:
      to show that going dark cuts costs: No bill or cost is mentioned.
      to show that going dark saves birds: The library has not gone dark.
      to show that going dark is popular: Nobody’s opinion of the library is given.
    why: Volunteers found forty injured birds under its lit windows in the author’s own city.
  - id: b-r6
    skill: g4-story-inferences
    type: selection
    passage: g4-the-night-ferry
    ask: What does the narrator’s search through the bag show?
    right: a wish to remember the night
    wrong:
      a wish to repay a kindness: The narrator gives the deckhand nothing.
      a wish to make up with Mom: The narrator and Mom have not quarreled.
      a wish to join in the work: The narrator does none of the boat’s work.
    why: The narrator digs out a notebook to record the date and what happened, to keep for years.
  - id: b-r7
    skill: g4-reasons-evidence
    type: selection
    passage: g4-lights-out
    ask: How does the author answer people who worry about safety?
    right: by noting which lights would stay on
    wrong:
      by quoting a police officer: No officer is quoted.
      by telling about another city: No other city is named.
      by suggesting a short trial: The author suggests no trial.
    why: Streetlights and warning lights would remain lit.
  - id: b-r8
    skill: g4-theme-summary
    type: selection
    passage: g4-the-night-ferry
    ask: What is a theme of the story?
    right: Troubles shrink when you talk of them.
    wrong:
      First impressions of people can be wrong.: The narrator does not misjudge anyone.
      Wonders hide in ordinary things.: Talking, not anything the narrator sees, makes the change.
      Good things come to those who wait.: The narrator feels better by acting, not by waiting.
    why: After the narrator says the worry aloud, it feels much smaller.
allow: [Diaz]
