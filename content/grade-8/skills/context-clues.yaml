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
    signal: Nobody is being alerted.
    flutter: Spirits are not cloth here.
    revive: They would not slow down if so.
  hints: [The word is a verb here., Notice what happens to their pace.]
  why: Slowing to a shuffle shows that their spirits weakened.
- id: a2
  type: clickable_text
  ask: Choose the word that is a clue by contrast to “novel.”
  pick: Her method was novel, whereas mine was {*traditional}.
  hints: [“Whereas” signals an opposite., Find how the other method is described.]
  why: “Traditional” is the opposite, so “novel” means new.
exercises:
- id: e1
  type: vocabulary_selection
  ask: What does the bold word mean here?
  text: He still **harbors** a grudge, though he hides it well.
  right: keeps within
  wrong:
    ties up: No boat is involved.
    shows off: He conceals it.
    lets go of: “Still” shows that it remains.
  hint: Use “still” and “hides.”
  why: To harbor a feeling is to keep it inside.
- id: e2
  type: vocabulary_selection
  ask: What does the bold word mean here?
  text: Firebreaks **checked** the blaze before it reached the town.
  right: halted
  wrong:
    inspected: A firebreak cannot examine anything.
    marked: A mark would not save the town.
    confirmed: Nothing is being proved.
  hint: Think about what a firebreak is for.
  why: The blaze never reached town, so it was halted.
- id: e3
  type: pairing
  ask: Match each use of “bear” with its sense.
  pairs:
    The beams bear the roof.: support
    I cannot bear the noise.: endure
    The trees bear plums.: produce
    Bear left at the fork.: turn
  hint: Substitute each meaning.
  why: Beams support, people endure, trees produce, and travelers turn.
- id: e4
  type: selection
  ask: Which sense fits “The union will champion the new law”?
  text: '**champion** 1. *n.* a winner 2. *n.* a defender 3. *v.* to support publicly 4. *adj.* first-rate'
  right: sense 3
  wrong:
    sense 1: A noun cannot follow “will” here.
    sense 2: The idea is close, but this is a noun.
    sense 4: The word describes nothing here.
  hint: Decide the part of speech first.
  why: After “will,” the word is a verb meaning to support.
- id: e5
  type: vocabulary_selection
  ask: What does the bold word mean here?
  text: The coach gave only **qualified** praise, adding a “but” to every compliment.
  right: limited
  wrong:
    expert: The clue concerns her words, not her training.
    official: Nothing formal is described.
    wholehearted: Each “but” takes something back.
  hint: Consider what “but” does to a compliment.
  why: Praise with reservations is limited.
- id: e6
  type: text_drag_and_sort
  ask: Sort by the sense of “reservation.”
  groups:
    A doubt: [I agreed despite one reservation., She trusts him without reservation.]
    A booking: [Our reservation is for eight., The inn lost my reservation.]
  hint: Try “misgiving” in each sentence.
  why: Agreement and trust involve doubts, while tables and rooms involve bookings.
- id: e7
  type: vocabulary_selection
  ask: What does the bold word mean here?
  text: The first chapter sparkles, but the rest is **pedestrian**.
  right: unimaginative
  wrong:
    fast-moving: “But” calls for a fault.
    about walking: The contrast is one of quality.
    confusing: The opposite of sparkling is not unclear.
  hint: Find the opposite of “sparkles.”
  why: Pedestrian writing is dull and ordinary.
- id: e8
  type: clickable_text
  ask: Choose the word that means “to soften or moderate” here.
  pick: A wise judge will {*temper} a harsh sentence with mercy.
  hint: Find what mercy does to harshness.
  why: As a verb, “temper” means to make less severe.
- id: e9
  type: selection
  ask: Which sentence uses “currency” as this one does?
  text: The rumor gained currency until the whole school believed it.
  right: That theory has lost currency among doctors.
  wrong:
    The airport will exchange your currency.: This means money.
    Their currency is printed on plastic.: This means banknotes.
    Salt once served as a form of currency.: This means a way to pay.
  hint: Define the word in the model first.
  why: In both sentences, “currency” means general acceptance.
- id: e10
  type: selection
  ask: Which sense fits “The plain report was wanting in detail”?
  text: '**want** 1. *v.* to desire 2. *v.* to be lacking 3. *v.* to seek for arrest 4. *n.* poverty'
  right: sense 2
  wrong:
    sense 1: A report has no desires.
    sense 3: Nobody is being hunted.
    sense 4: The word is not a noun here.
  hint: Test each definition in the sentence.
  why: A report wanting in detail is lacking in it.
- id: e11
  type: text_drag_drop
  ask: Use each familiar word in a less familiar sense.
  fill: She will {*field} questions, {*marshal} her facts in order and {*weather} the storm of criticism.
  wrong:
    pocket: This means to take for oneself.
  hint: Think of catching, arranging and surviving.
  why: One fields questions, marshals facts and weathers a storm.
- id: e12
  type: selection
  ask: A student guesses that “economy” means “wealth.” Which words disprove the guess?
  text: The famous poet writes with great economy, never wasting a syllable, and sells many books.
  right: never wasting a syllable
  wrong:
    the famous poet: Fame could go with wealth.
    sells many books: This might support the guess.
    writes with great: These words fit either meaning.
  hint: Find the phrase that restates the word.
  why: The restatement shows that “economy” means sparing use.
- id: e13
  type: vocabulary_selection
  ask: What does the bold word mean here?
  text: Born in Ohio, he **affected** a French accent to impress the guests.
  right: put on falsely
  wrong:
    had an influence on: He did not change how others speak.
    grew fond of: Fondness would impress nobody.
    was born with: His birthplace suggests otherwise.
  hint: Combine his birthplace with his motive.
  why: He pretended to have the accent, which is one sense of “affect.”
- id: e14
  type: table_with_dropdown
  ask: “Sanction” has opposite senses. Choose each one.
  columns: [Sentence, Sense]
  choices: [approve, penalize]
  rows:
    The league sanctioned the race, so its records count.: approve
    The league sanctioned the team for cheating.: penalize
    I cannot sanction so risky a plan; find another.: approve
  hint: Use the reason or result given in each sentence.
  why: Races and plans are approved, while cheaters are penalized.
