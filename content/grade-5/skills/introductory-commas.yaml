id: g5-introductory-commas
name: Use commas after introductions
strand: language
chapter: Punctuation Pros
order: 11
standards: [L.5.2.b]
demo:
  - tell: An **introduction** is a word or group of words before the main part of a sentence. A comma shows where it ends.
    show: |
      **Luckily,** the ladder held.
      **At the top of the hill,** we rested.
  - tell: Find the part that can stand alone. The comma goes just before it.
    show: While we were eating the dog escaped.
    reveal:
      Where does the comma go?: After **eating**. Without it, we seem to be eating the dog!
  - tell: When the main part comes first, you usually need no comma.
    show: The dog escaped while we were eating.
assisted:
  - id: a1
    type: clickable_text
    ask: Choose the word that needs a comma after it.
    pick: When the timer {*beeps} take the muffins out.
    hints:
      - Find the command that can stand alone.
      - The words before it tell when.
    why: The introduction is “When the timer beeps.”
  - id: a2
    type: selection
    ask: Which sentence is punctuated correctly?
    right: After a long and bumpy ride, we arrived.
    wrong:
      After, a long and bumpy ride we arrived.: The introduction is not over yet.
      After a long and bumpy ride we, arrived.: This splits the subject from its verb.
    hints:
      - Who did what?
      - Everything before that is the introduction.
    why: The comma comes just before the main part, “we arrived.”
exercises:
  - id: e1
    type: clickable_text
    ask: Choose the word that needs a comma after it.
    pick: '{*Unfortunately} the pool is closed for repairs.'
    hint: Which word could you lift off?
    why: “Unfortunately” introduces the sentence.
  - id: e2
    type: clickable_text
    ask: Choose the word that needs a comma after it.
    pick: If you see a {*jellyfish} do not touch it.
    hint: Where does the warning begin?
    why: The introduction is “If you see a jellyfish.”
  - id: e3
    type: dynamic_selection
    ask: Which choice completes the sentence?
    text: Because the ___ took a detour.
    right: bridge was closed, we
    wrong:
      bridge, was closed we: This splits “bridge” from its verb.
      bridge was closed we,: This splits “we” from its verb.
    hint: Find where the reason ends.
    why: The comma follows the whole reason, “Because the bridge was closed.”
  - id: e4
    type: unscramble_drag_drop
    ask: Build a sentence that starts with an introduction.
    tiles: Although / the water / was cold, / Tariq / dived in.
    hint: The tile with the comma ends the introduction.
    why: “Although the water was cold” introduces the main part.
  - id: e5
    type: text_drag_and_sort
    ask: Which sentences need a comma?
    groups:
      Needs a comma: [Once the glue dries you can paint., As the sun set the frogs began.]
      Needs none: [You can paint once the glue dries., The frogs began as the sun set.]
    hint: Does the main part come first or second?
    why: A comma is needed when the introduction comes before the main part.
  - id: e6
    type: clickable_text
    ask: Choose the word that needs a comma after it.
    pick: In the back of the bottom {*drawer} Elena found a silver dollar.
    hint: This introduction has two phrases.
    why: Both phrases tell where, and they end at “drawer.”
  - id: e7
    type: selection
    ask: Which sentence is punctuated correctly?
    right: Hoping for a treat, the seal clapped.
    wrong:
      Hoping, for a treat the seal clapped.: This breaks up the opening phrase.
      Hoping for a treat the seal, clapped.: This splits the subject from its verb.
    hint: Find the subject.
    why: “Hoping for a treat” introduces “the seal clapped.”
  - id: e8
    type: markdown_clickable_text
    ask: Choose the sentence that is missing a comma.
    pick: '{The tide was going out.} {*While Dad dug for clams I explored the rocks.} {A crab waved its claw when I came close.}'
    wrong:
      The tide: There is no introduction.
      A crab: The main part comes first.
    hint: Look at how each sentence opens.
    why: A comma belongs after “While Dad dug for clams.”
  - id: e9
    type: fill_in_the_blank
    ask: Type the word that needs a comma after it.
    text: To open the lid press both buttons.
    fill: The comma goes after {=lid|lid,}.
    hint: Separate the purpose from the command.
    why: “To open the lid” is the introduction.
  - id: e10
    type: selection
    ask: Which sentence should have no comma?
    right: The boy in the yellow raincoat, waved.
    wrong:
      Before he climbed on the bus, he waved.: This opens with words that tell when.
      Grinning from ear to ear, he waved.: This opens with a describing phrase.
    hint: A long subject is not an introduction.
    why: “The boy in the yellow raincoat” is the subject, so no comma follows it.
  - id: e11
    type: clickable_text
    ask: Choose the word that needs a comma after it to prevent a mix-up.
    pick: While Grandpa was {*painting} the cat slept on the porch.
    hint: Was anyone putting paint on a pet?
    why: The comma after “painting” shows that “the cat” starts the main part.
  - id: e12
    type: selection
    ask: Which correctly moves the bold words to the front?
    text: The crowd cheered **as the rocket rose**.
    right: As the rocket rose, the crowd cheered.
    wrong:
      As, the rocket rose the crowd cheered.: The comma comes too early.
      As the rocket rose. The crowd cheered.: A period leaves a fragment.
    hint: The moved words become an introduction.
    why: A comma joins the introduction to the main part.
  - id: e13
    type: multi_selection
    ask: Choose the three sentences that are punctuated correctly.
    right:
      - Meanwhile, the dough was rising.
      - Until the fog lifts, no planes can land.
      - For example, bats are mammals.
    wrong:
      Since, it was late we went home.: The comma comes before the introduction ends.
      Whenever I sneeze my, parrot laughs.: The comma comes after the main part begins.
    hint: The words after the comma should stand alone, with nothing left over.
    why: In each correct sentence, the comma falls exactly where the introduction ends.
  - id: e14
    type: clickable_text
    ask: Choose the word that needs a comma after it.
    pick: By the time the last runner who had entered the race {*finished} the judges had gone home.
    hint: Read backward from the end until you have a full sentence.
    why: The main part is “the judges had gone home,” so the comma follows “finished.”
allow: [Tariq]
