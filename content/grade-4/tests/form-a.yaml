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
    ask: How does Andre feel when he congratulates Priya?
    right: let down
    wrong:
      nervous for her: He is thinking of what he wanted.
      proud of her: He cannot look at her.
      relieved: He had wanted the solo for months.
    why: He wanted the solo and congratulates her “to his shoes.”
  - id: a-r2
    skill: g4-charts-diagrams
    type: selection
    passage: g4-sea-otters
    ask: Which words from the passage help most to explain **dense**?
    right: packed so tightly
    wrong:
      a thick layer: These words describe the fat of whales and seals.
      stay warm: These words tell what fat does for whales and seals.
      a great deal: These words tell how much food otters burn.
    why: Dense fur has hairs “packed so tightly” that water stays out.
  - id: a-r3
    skill: g4-story-inferences
    type: selection
    passage: g4-the-understudy
    ask: Why does Andre wait before taking out the bottle?
    right: He is tempted to let the problem go unsolved.
    wrong:
      He is afraid of making the problem worse.: He fixes it at once, with no worry.
      He is hoping that Priya will ask him for it.: Nobody knows that he has it.
      He is worried that he will be blamed.: Nothing links him to the stuck valve.
    why: If he keeps the oil secret, the solo is his.
  - id: a-r4
    skill: g4-text-structure
    type: selection
    passage: g4-sea-otters
    ask: How is the paragraph that begins “In the 1700s” organized?
    right: one change causing another
    wrong:
      a problem followed by its solution: That paragraph has no solution.
      two places being compared: Islands are compared in the next paragraph.
      an opinion followed by reasons: It reports events and gives no opinion.
    why: Hunting led to more urchins, which led to less kelp.
  - id: a-r5
    skill: g4-main-idea
    type: selection
    passage: g4-sea-otters
    ask: What is the main idea?
    right: Kelp forests need otters in order to survive.
    wrong:
      Otters need kelp forests in order to survive.: The passage shows what happens to kelp without otters.
      Otters have special ways to live in cold water.: Just one paragraph is about staying warm.
      People have worked hard to bring otters back.: Just one sentence tells about protecting them.
    why: By eating urchins, otters protect the whole forest.
  - id: a-r6
    skill: g4-theme-summary
    type: selection
    passage: g4-the-understudy
    ask: What is a theme of the story?
    right: Doing right can feel better than starring.
    wrong:
      Hard practice is rewarded in the end.: His practice never wins him the solo.
      A true friend tells you the hard truth.: Nobody has to hear a hard truth.
      Being brave means asking for help.: The story follows the one who gives help.
    why: Andre gives up his chance and has “never sounded better.”
  - id: a-r7
    skill: g4-reasons-evidence
    type: selection
    passage: g4-sea-otters
    ask: Which evidence best supports the author’s point that kelp depends on otters?
    right: what scientists saw around different islands
    wrong:
      what happens when otters dive among the plants: The passage does not describe otters diving.
      how many kinds of animals shelter in the forest: That shows who needs kelp.
      how tall the plants grew after the treaty: The height is given with no link to the treaty.
    why: Only the islands with otters had thick kelp.
  - id: a-r8
    skill: g4-story-inferences
    type: selection
    passage: g4-the-understudy
    ask: What does the daisy most likely show?
    right: Priya is thanking Andre.
    wrong:
      Priya is saying sorry to Andre.: She has done him no wrong.
      Ms. Liang admired Andre’s playing.: She had no daisies.
      Andre’s family is proud of him.: His family is not mentioned.
    why: The daisies were brought for Priya, and she shares one as thanks.
allow: [italian]
