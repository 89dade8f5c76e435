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
    ask: How does Andre feel when Priya gets the solo?
    right: proud of her
    wrong:
      let down: He cheers and spreads the news.
      relieved: Nothing shows that he feared being picked.
      worried for her: He is sure that she will be wonderful.
    why: He taught her to play, and he tells everyone at lunch about her solo.
  - id: a-r2
    skill: g4-charts-diagrams
    type: selection
    passage: g4-sea-otters
    ask: Which kind of clue does the author give to explain the word in bold?
    right: a comparison
    wrong:
      a definition: The author never states the word’s meaning.
      an example: The author does not list things that insulate.
      an opposite: No word with the opposite meaning is given.
    why: The author says that the fur works “like a thick winter coat.”
  - id: a-r3
    skill: g4-story-inferences
    type: selection
    passage: g4-the-understudy
    ask: Why does Andre wait before he answers Priya backstage?
    right: He is afraid of failing.
    wrong:
      He is tempted to be selfish.: He does not want the solo for himself.
      He suspects she is pretending.: He can see that her fear is real.
      He is listening to something else.: No other sound has his attention.
    why: He pictures himself cracking the first note, and his knees shake.
  - id: a-r4
    skill: g4-text-structure
    type: selection
    passage: g4-sea-otters
    ask: How is the third paragraph organized?
    right: causes and their effects
    wrong:
      a problem and its solution: That paragraph offers no solution.
      a comparison of two things: It does not set two things side by side.
      steps in time order: It tells why things happen, not steps to follow or a series of dates.
    why: Oil mats the fur, which lets water in, which chills the otter.
  - id: a-r5
    skill: g4-main-idea
    type: selection
    passage: g4-sea-otters
    ask: What is the main idea?
    right: Otters still need people’s protection.
    wrong:
      Otters keep their habitat healthy.: The passage does not tell how otters help their habitat.
      Otters are well suited to life at sea.: Just one paragraph tells how they stay warm.
      Otters have much to learn as pups.: The passage does not describe pups learning.
    why: The author shows the dangers that otters face and why they still need help.
  - id: a-r6
    skill: g4-theme-summary
    type: selection
    passage: g4-the-understudy
    ask: What is a theme of the story?
    right: Courage grows when it is shared.
    wrong:
      Quiet work matters as much as starring.: Andre ends up at the front, beside Priya.
      It is wise to admit your limits.: Both do what they thought they could not.
      A mistake need not spoil everything.: Nobody makes a mistake in the concert.
    why: Both players are scared, but each grows braver beside the other.
  - id: a-r7
    skill: g4-reasons-evidence
    type: selection
    passage: g4-sea-otters
    ask: How does the author support the point that otters eat a great deal?
    right: by giving the cost of feeding one
    wrong:
      by giving the weight of a day’s food: No weight is given.
      by telling the hours spent feeding: No number of hours is given.
      by telling what a child would have to eat: The author does not compare otters with children.
    why: The author says that an aquarium may spend over ten thousand dollars a year feeding one.
  - id: a-r8
    skill: g4-story-inferences
    type: selection
    passage: g4-the-understudy
    ask: What does the daisy most likely show?
    right: Priya is saying sorry to Andre.
    wrong:
      Priya is thanking Andre.: Her note is about something she did, not about his help.
      Priya is wishing Andre luck.: The concert is already over.
      Priya is saying goodbye to Andre.: She will see him on Monday.
    why: Her note, “You didn’t deserve that,” takes back her sharp words.
allow: [italian]
