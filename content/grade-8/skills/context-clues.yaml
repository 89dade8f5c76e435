id: g8-context-clues
name: Work out unfamiliar senses of familiar words
strand: language
chapter: Shades of Meaning
order: 23
standards: [L.8.4.a, L.8.4.c, L.8.4.d]
demo:
- tell: When a familiar word makes no sense, suspect a second meaning. First find its part of speech.
  show: The captain would **brook** no argument.
- tell: Next, substitute a guess that suits the context.
  show: The captain would brook no argument, so we obeyed in silence.
  reveal:
    Which verb could replace it?: “Allow” or “tolerate” would explain the silence.
- tell: Finally, verify your guess against a dictionary entry.
  show: '**brook** 1. *n.* a small stream 2. *v.* to put up with'
assisted:
- id: a1
  type: vocabulary_selection
  ask: What does the bold word mean here?
  text: Our spirits began to **flag** after the ninth mile, and we slowed to a shuffle.
  right: weaken
  wrong:
    signal: “Flag” can mean to signal, but nobody here is trying to get attention.
    flutter: A cloth flag flutters, but that would not explain why they slowed down.
    revive: If their spirits revived, they would speed up instead of slowing.
  hints: [“Began to” shows that the word is a verb. Try a simple verb of your own in its place., Notice what happens to their pace.]
  why: Here “flag” means weaken. After nine miles their spirits sink, and they slow to a shuffle.
- id: a2
  type: clickable_text
  ask: Choose the word that is a clue by contrast to “novel.”
  pick: Her method was novel, whereas mine was {*traditional}.
  hints: [“Whereas” signals an opposite., Find how the other method is described.]
  why: “Whereas” sets her method against a “traditional” one, so “novel” must mean the opposite, new.
exercises:
- id: e1
  type: vocabulary_selection
  ask: What does the bold word mean here?
  text: He still **harbors** a grudge, though he hides it well.
  right: keeps within
  wrong:
    ties up: Boats are tied up in a harbor, but a grudge is a feeling.
    shows off: He hides the grudge well, so he is not showing it off.
    lets go of: “Still” shows that the grudge has not gone away.
  hint: “Still” and “hides” both tell you about the grudge. Find the meaning that agrees with both.
  why: Here “harbors” means keeps within. He holds on to the grudge and keeps it out of sight.
- id: e2
  type: vocabulary_selection
  ask: What does the bold word mean here?
  text: Firebreaks **checked** the blaze before it reached the town.
  right: halted
  wrong:
    inspected: A firebreak is a cleared strip of land, so it cannot inspect anything.
    marked: Marking a fire would not keep it from the town.
    confirmed: To confirm is to prove true, and nothing is being proved here.
  hint: Notice “before it reached the town,” and think about what a firebreak is for.
  why: Here “checked” means halted. The firebreaks stopped the blaze before it could reach the town.
- id: e3
  type: pairing
  ask: Match each use of “bear” with its sense.
  pairs:
    The beams bear the roof.: support
    I cannot bear the noise.: endure
    The trees bear plums.: produce
    Bear left at the fork.: turn
  hint: Put each sense in place of “bear,” and keep the one that makes sense in that sentence.
  why: Beams support a roof, a person endures noise, trees produce plums, and a traveler turns left at a fork.
- id: e4
  type: selection
  ask: Which sense fits “The union will champion the new law”?
  text: '**champion** 1. *n.* a winner 2. *n.* a defender 3. *v.* to support publicly 4. *adj.* first-rate'
  right: sense 3
  wrong:
    sense 1: “A winner” is a noun, but the word after “will” must name an action.
    sense 2: The idea of defending is close, but this sense is a noun, and “will” needs an action.
    sense 4: “First-rate” is an adjective, but “champion” is not describing anything here.
  hint: Decide what part of speech must follow “will,” and then check the labels in the entry.
  why: Sense 3 fits. After “will,” the word is a verb, and the union will publicly support the law.
- id: e5
  type: vocabulary_selection
  ask: What does the bold word mean here?
  text: The coach gave only **qualified** praise, adding a “but” to every compliment.
  right: limited
  wrong:
    expert: A qualified person may be an expert, but the clue here is about the praise, not the coach’s training.
    official: Nothing in the sentence suggests a formal or official statement.
    wholehearted: Each “but” takes some of the praise back, so it is not wholehearted.
  hint: Consider what “but” does to a compliment.
  why: Here “qualified” means limited. Adding a “but” to every compliment keeps the praise from being complete.
- id: e6
  type: text_drag_and_sort
  ask: Sort by the sense of “reservation.”
  groups:
    A doubt: [I agreed despite one reservation., She trusts him without reservation.]
    A booking: [Our reservation is for eight., The inn lost my reservation.]
  hint: Try both “doubt” and “booking” in each sentence, and keep the one that makes sense.
  why: You can agree despite a doubt or trust someone without any doubt. A table for eight and a room at an inn are bookings.
- id: e7
  type: vocabulary_selection
  ask: What does the bold word mean here?
  text: The first chapter sparkles, but the rest is **pedestrian**.
  right: unimaginative
  wrong:
    fast-moving: “Fast-moving” is praise, but “but” tells you that the rest is worse than the first chapter.
    about walking: A pedestrian is a walker, but the sentence is about how good the writing is, not its topic.
    confusing: “Confusing” is the opposite of clear, not the opposite of sparkling.
  hint: “But” signals a contrast. What would writing be like if it did not sparkle?
  why: Here “pedestrian” means unimaginative. It contrasts the dull later chapters with the sparkling first one.
- id: e8
  type: clickable_text
  ask: Choose the word that means “to soften or moderate” here.
  pick: A wise judge will {*temper} a harsh sentence with mercy.
  hint: You need a verb. Ask what the judge will do to the harsh sentence by using mercy.
  why: “Temper” is usually a noun for a mood, but as a verb it means to soften. Mercy makes a harsh sentence less severe.
- id: e9
  type: selection
  ask: Which sentence uses “currency” as this one does?
  text: The rumor gained currency until the whole school believed it.
  right: That theory has lost currency among doctors.
  wrong:
    The airport will exchange your currency.: Here “currency” means money, which is not what the rumor gained.
    Their currency is printed on plastic.: Here it means paper or plastic money, but a rumor cannot gain that.
    Salt once served as a form of currency.: Here it means something used for paying, which has nothing to do with being believed.
  hint: Use “the whole school believed it” to work out what the rumor gained. Then try that meaning in each sentence.
  why: “Currency” means general acceptance both for the rumor and for the theory. One gained believers, and the other lost them.
- id: e10
  type: selection
  ask: Which sense fits “The plain report was wanting in detail”?
  text: '**want** 1. *v.* to desire 2. *v.* to be lacking 3. *v.* to seek for arrest 4. *n.* poverty'
  right: sense 2
  wrong:
    sense 1: A report is not alive, so it cannot desire anything.
    sense 3: Police may want a suspect, but nobody is being hunted here.
    sense 4: “Poverty” is a noun, and “was poverty in detail” makes no sense.
  hint: Put each definition in place of “wanting,” and remember that the report is called “plain.”
  why: Sense 2 fits. A plain report that is “wanting in detail” is lacking detail.
- id: e11
  type: text_drag_drop
  ask: Use each familiar word in a less familiar sense.
  fill: She will {*field} questions, {*marshal} her facts in order and {*weather} the storm of criticism.
  wrong:
    pocket: To pocket something is to take it for yourself, which fits none of these actions.
  hint: Think of a ballplayer catching hits, an officer lining up troops and a ship surviving rough seas.
  why: To field questions is to deal with them as they come, to marshal facts is to arrange them, and to weather a storm is to survive it.
- id: e12
  type: selection
  ask: A student guesses that “economy” means “wealth.” Which words disprove the guess?
  text: The famous poet writes with great economy, never wasting a syllable, and sells many books.
  right: never wasting a syllable
  wrong:
    the famous poet: A famous poet might well be rich, so this does not disprove the guess.
    sells many books: Selling many books could make a poet wealthy, so this seems to support the guess.
    writes with great: These words only lead up to “economy” and would fit either meaning.
  hint: Look for the words that explain what writing with economy is like.
  why: “Never wasting a syllable” explains the word. Here “economy” means using no more than is needed, not having wealth.
- id: e13
  type: vocabulary_selection
  ask: What does the bold word mean here?
  text: Born in Ohio, he **affected** a French accent to impress the guests.
  right: put on falsely
  wrong:
    had an influence on: One man trying to impress guests does not change how the French speak.
    grew fond of: Merely liking an accent would not impress anyone.
    was born with: He was born in Ohio, so a French accent would not be natural to him.
  hint: Think about where he was born and what he wants from the guests. How did he come by this accent?
  why: Here “affected” means put on falsely. A man from Ohio is faking a French accent in order to impress people.
- id: e14
  type: table_with_dropdown
  ask: “Sanction” has opposite senses. Choose each one.
  columns: [Sentence, Sense]
  choices: [approve, penalize]
  rows:
    The league sanctioned the race, so its records count.: approve
    The league sanctioned the team for cheating.: penalize
    I cannot sanction so risky a plan; find another.: approve
  hint: Use the rest of each sentence. Does it point to something being allowed or to someone being punished?
  why: Records count because the race was approved, and the speaker cannot approve a risky plan. A team that cheats is penalized.
