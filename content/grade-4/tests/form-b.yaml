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
    right: a child who is moving
    wrong:
      a child going on vacation: Mom has taken a job there.
      a worker on the boat: The deckhand is “she.”
      an outside narrator: The narrator says “I.”
    why: The narrator says “I” and is moving for Mom’s job.
  - id: b-r2
    skill: g4-main-idea
    type: selection
    passage: g4-lights-out
    ask: What does the author mainly want?
    right: darker towers in spring and fall
    wrong:
      dimmer streetlights all through the year: Streetlights would stay on.
      safer glass in new buildings: New glass is not suggested.
      shorter hours at the library: The library is only an example.
    why: The author asks to darken tall buildings while birds migrate.
  - id: b-r3
    skill: g4-story-inferences
    type: selection
    passage: g4-the-night-ferry
    ask: Why does the narrator sit facing away at first?
    right: to show dislike for the move
    wrong:
      to keep from feeling seasick: Sickness is not mentioned.
      to watch for Mom and the cocoa: The narrator is not watching for her.
      to stay out of the wind: No wind is mentioned.
    why: The narrator has “decided not to like the island.”
  - id: b-r4
    skill: g4-text-structure
    type: selection
    passage: g4-lights-out
    ask: Why do the birds circle the towers?
    right: The glow upsets their steering.
    wrong:
      The lamps attract insects.: Insects are not mentioned.
      The buildings give off heat.: Warmth is not mentioned.
      The roofs are places to rest.: Circling wears them out.
    why: They steer partly by stars, and bright towers confuse them.
  - id: b-r5
    skill: g4-reasons-evidence
    type: selection
    passage: g4-lights-out
    ask: Why does the author mention the library?
    right: to show that the plan cuts costs
    wrong:
      to show that the plan saves birds: The Chicago study does that.
      to name a place where birds crash: No crashes there are given.
      to prove that darkness is safe: Safety comes later.
    why: Its bill fell by nine hundred dollars.
  - id: b-r6
    skill: g4-story-inferences
    type: selection
    passage: g4-the-night-ferry
    ask: What do the goggles show?
    right: The narrator hopes to join the other kids.
    wrong:
      The narrator has a gift for the deckhand.: They are not given away.
      The narrator is bothered by the spray.: No spray is mentioned.
      The narrator is afraid of deep water.: Searching shows eagerness.
    why: After hearing that kids swim in the harbor, the narrator gets ready to.
  - id: b-r7
    skill: g4-reasons-evidence
    type: selection
    passage: g4-lights-out
    ask: How does the author answer people who worry about safety?
    right: by noting which lights would stay on
    wrong:
      by giving numbers about crime: No such numbers appear.
      by quoting an airplane pilot: Nobody is quoted.
      by asking for more night guards: Guards are not mentioned.
    why: Streetlights and warning lights would remain lit.
  - id: b-r8
    skill: g4-theme-summary
    type: selection
    passage: g4-the-night-ferry
    ask: What is a theme of the story?
    right: Wonder can open a closed mind.
    wrong:
      Old friends are the truest friends.: No old friends appear.
      Wild creatures should be left alone.: Nobody warns against touching them.
      Hard work makes a trip go faster.: The narrator does no work.
    why: The glowing water changes the narrator’s mind about the island.
allow: [Diaz]
