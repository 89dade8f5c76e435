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
    right: She takes up more of Nadia’s time.
    wrong:
      She pays Nadia more than she owes.: The story never says that she pays extra.
      She hardly says a word to Nadia.: She asks about every hen.
    why: The Garcias just wave, but she keeps Nadia for twenty minutes.
  - id: a-r2
    skill: g5-connect-ideas
    type: selection
    passage: g5-sequoyah
    ask: Why did Sequoyah turn to syllables?
    right: His first system had too many signs.
    wrong:
      His first system was lost in a fire.: The text tells of no fire.
      English letters did not fit his language.: The text does not say that he tried English letters.
    why: A sign for each word was more than anyone could memorize.
  - id: a-r3
    skill: g5-quote-evidence
    type: selection
    passage: g5-the-egg-route
    ask: Which quotation best shows that Mrs. Petrov has few visitors?
    right: “nothing written on it except my name”
    wrong:
      “the top one was still full”: This shows that she does not need the eggs.
      “made me come in and sit down”: She might do that even if she had many guests.
    why: Nadia’s visit is the only event on her calendar.
  - id: a-r4
    skill: g5-connect-ideas
    type: selection
    passage: g5-sequoyah
    ask: Why does the author mention children learning English?
    right: To show how quickly Cherokee could be read
    wrong:
      To show what Sequoyah feared would be lost: The text mentions no such fear.
      To show where Sequoyah first got his idea: He got it from watching people send words on paper.
    why: Years for English are contrasted with weeks for Cherokee.
  - id: a-r5
    skill: g5-narrator
    type: selection
    passage: g5-the-egg-route
    ask: How does Nadia’s point of view shape the first paragraph?
    right: It makes a friendly customer seem distrustful.
    wrong:
      It makes a forgetful customer seem rude.: Mrs. Petrov remembers every visit.
      It makes a poor customer seem stingy.: Nothing shows that she is short of money.
    why: Nadia assumes the questions are about cheating, but they are a way to keep her there.
  - id: a-r6
    skill: g5-main-ideas
    type: selection
    passage: g5-sequoyah
    ask: Choose the two main ideas.
    right: [Sequoyah persisted in creating a way to write., His system quickly changed Cherokee life.]
    wrong:
      Sequoyah’s daughter read words aloud in a test.: This is a detail.
      His work with silver made him widely known.: The text does not say so.
    why: The text covers his long effort and then its effects.
  - id: a-r7
    skill: g5-theme
    type: selection
    passage: g5-the-egg-route
    ask: Which is a theme of the story?
    right: Annoying habits can hide a need for company.
    wrong:
      Trust must be earned a little at a time.: Mrs. Petrov never really distrusts Nadia.
      A gift means most when it is kept secret.: Nobody gives a secret gift.
    why: Once Nadia understands Mrs. Petrov, her annoyance turns to kindness.
  - id: a-r8
    skill: g5-reasons-evidence
    type: selection
    passage: g5-sequoyah
    ask: Which detail best supports the point that the invention spread with remarkable speed?
    right: What the Cherokee Nation had by 1828
    wrong:
      What Ayoka did in front of the doubters: The test shows that the system worked, not how fast it spread.
      What can be seen in Oklahoma today: This shows that it lasted, not how fast it spread.
    why: He finished around 1821, and by 1828 there were enough readers for a newspaper.
allow: [terrable]
