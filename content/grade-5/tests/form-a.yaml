language:
  - id: a-l1
    skill: g5-correlative-conjunctions
    type: fill_in_the_blank
    ask: Choose the word that completes the sentence.
    fill: Neither the remote {*nor|or|and} its batteries could be found.
    wrong:
      or: “Or” pairs with “either.”
      and: “And” pairs with “both.”
    why: “Neither” pairs with **nor**.
  - id: a-l2
    skill: g5-connecting-words
    type: clickable_text
    ask: Choose the preposition.
    pick: Oh, the marble rolled {*beneath} the stove and vanished!
    why: “Beneath” relates the rolling to the stove.
  - id: a-l3
    skill: g5-address-commas
    type: selection
    ask: Which sentence is punctuated correctly?
    right: You fed the fish, didn’t you?
    wrong:
      You fed the fish didn’t, you?: The comma splits the tag question.
      You fed, the fish didn’t you?: The comma splits the verb from its object.
    why: A comma goes before the tag question.
  - id: a-l4
    skill: g5-introductory-commas
    type: clickable_text
    ask: Choose the word that needs a comma after it.
    pick: As soon as the paint {*dried} we hung the sign above the door.
    why: The introduction ends at “dried.”
  - id: a-l5
    skill: g5-spelling
    type: selection
    ask: Which word is misspelled?
    right: terrable
    wrong:
      washable: This is spelled correctly.
      possible: This is spelled correctly.
      breakable: This is spelled correctly.
    why: The correct spelling is **terrible**.
  - id: a-l6
    skill: g5-perfect-tenses
    type: dynamic_selection
    ask: Which verb completes the sentence?
    text: By the time we reached the dock, the ferry ___.
    right: had left
    wrong:
      has left: This connects to the present, but the story is past.
      will have left: This looks to the future.
    why: The ferry left before another past event, so use **had left**.
  - id: a-l7
    skill: g5-transitions
    type: fill_in_the_blank
    ask: Choose the best signal word.
    fill: The cabin was tiny. {*Nevertheless|Therefore|Similarly}, all nine of us fit inside.
    wrong:
      Therefore: Being tiny does not cause nine people to fit.
      Similarly: The ideas are not alike.
    why: “Nevertheless” signals a surprise.
  - id: a-l8
    skill: g5-roots
    type: vocabulary_selection
    ask: Use the root. What happens when a pipe **ruptures**?
    right: It bursts.
    wrong:
      It heats up.: Heat is “therm.”
      It is built.: Build is “struct.”
    why: The root “rupt” means break.
  - id: a-l9
    skill: g5-tense-shifts
    type: clickable_text
    ask: Choose the verb that shifts tense by mistake.
    pick: Last night Gus {rinsed} the rice, {chopped} an onion, and {*heats} the pan.
    wrong:
      rinsed: This matches “last night.”
      chopped: This is past, as it should be.
    why: “Heats” should be “heated.”
  - id: a-l10
    skill: g5-context-clues
    type: vocabulary_selection
    ask: What does **frugal** mean?
    text: Unlike her brother, who spends every cent, Wen is **frugal**.
    right: careful with money
    wrong:
      generous with gifts: The contrast is with spending.
      quick to anger: Nothing is said about temper.
    why: She is the opposite of someone who spends everything.
  - id: a-l11
    skill: g5-idioms-adages
    type: selection
    ask: Rosa mends a tiny rip before it can spread. Which saying fits?
    right: A stitch in time saves nine.
    wrong:
      Too many cooks spoil the broth.: She works alone.
      Haste makes waste.: Her quick action does no harm.
    why: Fixing a small problem early prevents a big one.
  - id: a-l12
    skill: g5-combine-sentences
    type: selection
    ask: Which sentence combines these and keeps the meaning?
    text: My uncle is a pilot. My uncle fears spiders.
    right: My uncle, a pilot, fears spiders.
    wrong:
      My uncle and a pilot fear spiders.: This makes two people.
      My uncle is a pilot, fears spiders.: A joining word is missing.
    why: “A pilot” renames the uncle.
reading:
  - id: a-r1
    skill: g5-compare-characters
    type: selection
    passage: g5-the-egg-route
    ask: How does Mrs. Petrov differ from the Garcias?
    right: She talks more than they do.
    wrong:
      She talks less than they do.: The Garcias are the ones who say nothing.
      She pays later than they do.: Everyone pays on the spot.
      She orders more than they do.: Both take a dozen eggs.
    why: The Garcias only wave, but she chatters for twenty minutes.
  - id: a-r2
    skill: g5-connect-ideas
    type: selection
    passage: g5-sequoyah
    ask: According to the text, which difficulty did Sequoyah face while he worked?
    right: His first plan failed.
    wrong:
      His papers were burned.: The text tells of no fire.
      His neighbors mocked him.: The text tells of doubts about the finished system, not of mocking while he worked.
      His farm was neglected.: The text does not mention his farm.
    why: A sign for every word was too much to memorize, so he abandoned that plan.
  - id: a-r3
    skill: g5-quote-evidence
    type: selection
    passage: g5-the-egg-route
    ask: Which quotation gives Nadia’s strongest evidence of what Mrs. Petrov really wants?
    right: “the calendar by the door”
    wrong:
      “the photograph on the shelf”: It shows only a lighthouse.
      “the notebook on the table”: It holds only crossword answers.
      “the box under the window”: It holds only potatoes.
    why: The calendar is empty except for Nadia’s visits, so Mrs. Petrov wants company.
  - id: a-r4
    skill: g5-connect-ideas
    type: selection
    passage: g5-sequoyah
    ask: Why does the author mention English?
    right: To show where some of his shapes came from
    wrong:
      To show where Sequoyah got his idea: The text does not say what gave him the idea.
      To show how easy his system was to learn: The text does not compare learning the two systems.
      To show who could read the newspaper: No newspaper is mentioned.
    why: He borrowed some shapes from English letters and gave them new sounds.
  - id: a-r5
    skill: g5-narrator
    type: selection
    passage: g5-the-egg-route
    ask: How does Nadia’s point of view shape the first paragraph?
    right: It makes Mrs. Petrov seem mysterious.
    wrong:
      It makes Mrs. Petrov seem distrustful.: Nadia never suggests that she feels suspected of anything.
      It makes Mrs. Petrov seem helpless.: Nadia shows her as quick and capable.
      It makes Mrs. Petrov seem grand.: Nadia describes nothing rich or stately.
    why: Nadia dwells on closed curtains and odd questions, and wonders what she is hiding.
  - id: a-r6
    skill: g5-main-ideas
    type: selection
    passage: g5-sequoyah
    ask: Choose the two main ideas.
    right:
    - Sequoyah had to win over doubters.
    - Sequoyah has been widely honored.
    wrong:
      His writing linked distant people.: The text does not tell of messages between distant people.
      His writing is still in use today.: The text tells of monuments today, not of who uses the writing.
    why: The text tells how he convinced doubters and then how he has been honored.
  - id: a-r7
    skill: g5-theme
    type: selection
    passage: g5-the-egg-route
    ask: Which is a theme of the story?
    right: Honesty can begin a friendship.
    wrong:
      People need to feel useful.: Mrs. Petrov does not look for a way to be useful.
      Small things can keep the past alive.: Nobody in the story is holding on to the past.
      It is never too late to learn.: Nobody takes up a new skill.
    why: Nadia admits her spying, Mrs. Petrov admits her reason, and they become friends.
  - id: a-r8
    skill: g5-reasons-evidence
    type: selection
    passage: g5-sequoyah
    ask: How does the author support the point that the invention spread quickly?
    right: By telling what a witness reported
    wrong:
      By telling how long learning took: The text does not say how long learning took.
      By giving the date of a newspaper: No newspaper is mentioned.
      By describing how friends taught friends: The text does not describe who taught whom.
    why: A missionary reported in 1824 that the writing was catching on across the nation.
allow: [terrable]
