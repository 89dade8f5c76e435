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
      darker towers on every night of the year: The author asks only for two seasons.
      dimmer streetlights in spring and fall: The author says that streetlights would stay on.
      darker homes on cloudy nights: The author writes about offices, not homes.
    why: The author asks to darken tall buildings while birds migrate.
  - id: b-r3
    skill: g4-story-inferences
    type: selection
    passage: g4-the-night-ferry
    ask: Why does the narrator sit facing away at first?
    right: to show dislike for the move
    wrong:
      to hide tears from the deckhand: There are no tears in the story.
      to wave to friends left on shore: No friends are mentioned.
      to avoid seeing the dark water: The narrator shows no fear of it.
    why: The narrator has “decided not to like the island.”
  - id: b-r4
    skill: g4-text-structure
    type: selection
    passage: g4-lights-out
    ask: Why do the birds circle the towers?
    right: The glow upsets their steering.
    wrong:
      They mistake the glass for open sky.: The author does not say what they see in the glass.
      They chase insects drawn to the lamps.: Insects are not mentioned.
      They are waiting for the sun to rise.: They travel at night.
    why: They steer partly by stars, and bright towers confuse them.
  - id: b-r5
    skill: g4-reasons-evidence
    type: selection
    passage: g4-lights-out
    ask: Why does the author mention the library?
    right: to show that the plan cuts costs
    wrong:
      to show that the plan saves birds: The Chicago building is the evidence for that.
      to show that the plan is easy to follow: The author tells about the library’s bill, not its effort.
      to show that the plan is safe: Safety comes up in the next paragraph.
    why: Its bill fell by nine hundred dollars.
  - id: b-r6
    skill: g4-story-inferences
    type: selection
    passage: g4-the-night-ferry
    ask: What do the goggles show?
    right: The narrator is warming up to the new home.
    wrong:
      The narrator misses swimming with old friends.: No old friends are mentioned.
      The narrator wants a closer look in the bucket.: The narrator has left the bucket for the front of the boat.
      The narrator wants to please Mom.: Mom is away during the search.
    why: After hearing that kids swim in the harbor, the narrator gets ready to.
  - id: b-r7
    skill: g4-reasons-evidence
    type: selection
    passage: g4-lights-out
    ask: How does the author answer people who worry about safety?
    right: by noting which lights would stay on
    wrong:
      by noting what happened in Chicago: That study is about birds, not people’s safety.
      by noting that the plan lasts only weeks: The author does not use this answer.
      by noting that the library has been safe: The library is mentioned for its bill.
    why: Streetlights and warning lights would remain lit.
  - id: b-r8
    skill: g4-theme-summary
    type: selection
    passage: g4-the-night-ferry
    ask: What is a theme of the story?
    right: A small surprise can change your mind.
    wrong:
      Home is wherever your family is.: Mom is not what changes the narrator’s feelings.
      Facing a fear makes you stronger.: The narrator is unwilling, not afraid.
      Old friends stay with you in memory.: No old friends appear.
    why: The glowing water changes the narrator’s mind about the island.
allow: [Diaz]
