language:
  - id: a-l1
    skill: g4-confused-words
    type: fill_in_the_blank
    ask: Choose the word that completes the sentence.
    fill: The campers rolled up {*their|there|they’re} sleeping bags.
    wrong:
      there: That names a place.
      they’re: That means “they are.”
    why: The bags belong to the campers, so use **their**.
  - id: a-l2
    skill: g4-progressive-tenses
    type: dynamic_selection
    ask: Which verb completes the sentence?
    text: We ___ dinner when the power failed.
    right: were cooking
    wrong:
      are cooking: That is happening now.
      will be cooking: That is in the future.
      was cooking: “Was” does not go with “we.”
    why: “Were cooking” shows a past action in progress.
  - id: a-l3
    skill: g4-complete-sentences
    type: selection
    ask: Which is a complete sentence, written correctly?
    right: The ice cracked loudly.
    wrong:
      When the ice on the pond cracked.: This thought is unfinished.
      The ice cracked we jumped back.: Two sentences run together.
      The thin ice near the shore.: There is no verb.
    why: It has a subject, a verb and one finished thought.
  - id: a-l4
    skill: g4-relative-pronouns
    type: fill_in_the_blank
    ask: Choose the word that completes the sentence.
    fill: I wrote to the author {*whose|who|which|who’s} book we read.
    wrong:
      who: It does not show owning.
      which: It is for things.
      who’s: It means “who is.”
    why: The book is the author’s, so use **whose**.
  - id: a-l5
    skill: g4-synonyms-antonyms
    type: selection
    ask: Which word is an antonym of **scarce**?
    right: plentiful
    wrong:
      rare: That is a synonym.
      frightened: That means “scared.”
      expensive: That is about price.
    why: Scarce means hard to find, and plentiful is the opposite.
  - id: a-l6
    skill: g4-adjective-order
    type: dynamic_selection
    ask: Which words are in the usual order?
    text: Grandpa keeps buttons in a ___ box.
    right: small green metal
    wrong:
      green small metal: Size goes before color.
      metal small green: Material goes last.
      small metal green: Color goes before material.
    why: The order is size, color, material.
  - id: a-l7
    skill: g4-idioms-proverbs
    type: selection
    text: The news of the move came **out of the blue**.
    ask: What do the bold words mean?
    right: without warning
    wrong:
      with great sadness: “Blue” does not mean sad here.
      from far away: The idiom is not about distance.
      a little too late: It is not about lateness.
    why: “Out of the blue” means unexpectedly.
  - id: a-l8
    skill: g4-capitalization
    type: clickable_text
    ask: Choose the word that needs a capital letter.
    pick: Last winter my uncle studied {*italian} at the library.
    why: Names of languages, like Italian, are capitalized.
  - id: a-l9
    skill: g4-prepositional-phrases
    type: selection
    text: The tired hikers rested beneath a pine and ate lunch.
    ask: Which is the prepositional phrase?
    right: beneath a pine
    wrong:
      The tired hikers: That is the subject.
      and ate lunch: “And” is a conjunction.
      hikers rested: That is a noun and a verb.
    why: It begins with the preposition “beneath.”
  - id: a-l10
    skill: g4-roots-affixes
    type: selection
    ask: What does the root shared by **spectator** and **inspect** mean?
    right: look
    wrong:
      carry: That is “port.”
      write: That is “graph.”
      hear: That is “aud.”
    why: A spectator looks on, and to inspect is to look closely.
  - id: a-l11
    skill: g4-compound-commas
    type: selection
    ask: Which sentence uses a comma correctly?
    right: Jin knocked, but nobody came.
    wrong:
      Jin knocked but, nobody answered.: The comma goes before “but.”
      Jin knocked, nobody came.: A joining word is missing.
      Jin, knocked but nobody came.: The comma splits subject and verb.
    why: A comma goes before the conjunction that joins two sentences.
  - id: a-l12
    skill: g4-quotations
    type: selection
    ask: Which sentence is punctuated correctly?
    right: “After lunch,” said Mia, “we can swim.”
    wrong:
      “After lunch, said Mia, we can swim.”: “Said Mia” is not spoken.
      “After lunch,” said Mia, we can go swimming.: The second part needs marks.
      “After lunch” said Mia “we can swim.”: Commas are missing.
    why: Both spoken parts have marks, and commas set off the speaker.
reading:
  - id: a-r1
    skill: g4-story-inferences
    type: selection
    passage: g4-the-understudy
    ask: How does Andre feel when Priya is given the solo?
    right: let down
    wrong:
      relieved: He had wanted it for months.
      proud of her: He cannot look at her.
      confused: He understands what happened.
    why: He wanted the solo and congratulates her “to his shoes.”
  - id: a-r2
    skill: g4-charts-diagrams
    type: selection
    passage: g4-sea-otters
    ask: What does **dense** mean in the passage?
    right: closely packed
    wrong:
      coated with oil: Oil is not mentioned.
      dark in color: Color is not mentioned.
      long and loose: Loose hair would let water in.
    why: The hairs are “packed so tightly” that water stays out.
  - id: a-r3
    skill: g4-story-inferences
    type: selection
    passage: g4-the-understudy
    ask: Why does Andre wait before taking out the bottle?
    right: He is tempted to get the solo himself.
    wrong:
      He is unsure how to fix a valve.: He fixes it at once.
      He needs the last drops himself.: No shortage is mentioned.
      He is afraid of being late onstage.: Waiting would make him later.
    why: If he keeps the oil secret, the solo is his.
  - id: a-r4
    skill: g4-text-structure
    type: selection
    passage: g4-sea-otters
    ask: How is the third paragraph organized?
    right: cause and effect
    wrong:
      problem and solution: That paragraph has no solution.
      likenesses and differences: Nothing is compared there.
      steps to follow: It gives no directions.
    why: Hunting led to more urchins, which led to less kelp.
  - id: a-r5
    skill: g4-main-idea
    type: selection
    passage: g4-sea-otters
    ask: What is the main idea?
    right: Otters keep kelp forests alive.
    wrong:
      Otters have unusual ways to stay warm.: That is one paragraph.
      Kelp gives otters a place to hide.: The passage does not say so.
      A treaty ended the fur trade.: The treaty is one detail.
    why: By eating urchins, otters protect the whole forest.
  - id: a-r6
    skill: g4-theme-summary
    type: selection
    passage: g4-the-understudy
    ask: What is a theme of the story?
    right: Doing right can feel better than starring.
    wrong:
      Secret practice will earn you the spotlight.: Andre never gets the solo.
      Stage fright fades once you begin.: Nobody has stage fright.
      Family members give the best advice.: No relative gives advice.
    why: Andre gives up his chance and has “never sounded better.”
  - id: a-r7
    skill: g4-reasons-evidence
    type: selection
    passage: g4-sea-otters
    ask: Which is the best evidence that kelp depends on otters?
    right: the differences between islands
    wrong:
      the height that kelp can reach: Height says nothing about otters.
      the animals living in kelp: That shows who needs kelp.
      the date of the treaty: A date proves no link.
    why: Only the islands with otters had thick kelp.
  - id: a-r8
    skill: g4-story-inferences
    type: selection
    passage: g4-the-understudy
    ask: What does the daisy most likely show?
    right: Priya is grateful to Andre.
    wrong:
      Ms. Liang is sorry about her choice.: She had no daisies.
      Andre’s family enjoyed the concert.: His family is not mentioned.
      Andre will play the next solo.: Nothing is promised.
    why: The daisies were brought for Priya, and she shares one as thanks.
allow: [italian]
