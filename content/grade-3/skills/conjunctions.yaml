id: g3-conjunctions
name: Build compound and complex sentences
strand: language
chapter: Sentences and Marks
order: 18
standards: [L.3.1.h, L.3.1.i]
demo:
- tell: A **simple sentence** has one complete thought. A **compound sentence** joins two with a comma and *and*, *but*, *or* or *so*.
  show: I called Jin**, but** he was out.
- tell: These joining words are **conjunctions**. Each has its own meaning.
  show: '**And** adds. **But** shows a surprise. **Or** gives a choice. **So** gives a result.'
- tell: A **complex sentence** has a part that cannot stand alone. That part starts with a word like *because*, *when*, *if*, *until* or *although*.
  show: We went inside ___ it began to hail.
  reveal:
    Is it “because” or “although”?: The hail is the reason, so use **because**.
assisted:
- id: a1
  type: dynamic_selection
  ask: Which conjunction fits best?
  text: I was thirsty, ___ I drank some water.
  right: so
  wrong:
    but: Drinking when thirsty is no surprise.
    or: There is no choice here.
  hints: [Read the two thoughts., The second is the result of the first.]
  why: “So” introduces a result.
- id: a2
  type: selection
  ask: Which is a compound sentence?
  right: Al sang, and Bo danced.
  wrong:
    Al and Bo sang a funny song.: “And” joins just two names.
    Al sang and danced.: “Danced” is not a complete thought.
  hints: [Cover the word “and.”, Is there a whole sentence on each side?]
  why: “Al sang” and “Bo danced” can each stand alone.
exercises:
- id: e1
  type: clickable_text
  ask: Choose the conjunction.
  pick: The sun set, {*and} the crickets began to chirp.
  hint: Find the word that joins two thoughts.
  why: “And” joins the two sentences.
- id: e2
  type: fill_in_the_blank
  ask: Choose the conjunction that fits best.
  fill: Ostriches have wings, {*but|so|or} they cannot fly.
  wrong:
    so: Having wings is not the reason.
    or: There is no choice here.
  hint: Is the second part what you would expect?
  why: “But” shows a surprise.
- id: e3
  type: dynamic_selection
  ask: Which conjunction fits best?
  text: Should we walk, ___ should we take the bus?
  right: or
  wrong:
    so: One is not a result of the other.
    because: One is not a reason for the other.
  hint: You can do just one of these.
  why: “Or” gives a choice.
- id: e4
  type: fill_in_the_blank
  ask: Choose the conjunction that fits best.
  fill: The plant drooped {*because|although|unless} nobody watered it.
  wrong:
    although: Drooping without water is no surprise.
    unless: This means “except if.”
  hint: The second part tells why.
  why: “Because” gives the reason.
- id: e5
  type: pairing
  ask: Match the parts to make sensible sentences.
  pairs:
    Stir the batter: until the lumps are gone.
    Wear a helmet: when you ride your bike.
    Take an umbrella: because it may rain.
  hint: Read each whole sentence to yourself.
  why: “Until” tells how long, “when” tells the time, and “because” tells why.
- id: e6
  type: unscramble_drag_drop
  ask: Build a compound sentence.
  tiles: My tire / was flat, / so / I walked / home.
  hint: Put the cause first.
  why: “So” joins the flat tire to its result.
- id: e7
  type: text_drag_drop
  ask: Put the conjunctions in the gaps.
  fill: Wash your hands {*before} you eat. Clear your plate {*after} you finish.
  wrong:
    unless: This means “except if.”
  hint: Think about when you do each thing.
  why: Washing comes **before** a meal, and clearing comes **after**.
- id: e8
  type: markdown_clickable_text
  ask: Choose the part that cannot stand alone.
  pick: '{*When the bell rang}, {the children ran outside}.'
  wrong:
    the children: This is a complete thought.
  hint: Which part leaves you waiting for more?
  why: “When the bell rang” needs the rest of the sentence.
- id: e9
  type: selection
  text: The library was closed. We went to the park.
  ask: Which is the best way to join these?
  right: The library was closed, so we went to the park.
  wrong:
    The library was closed, we went to the park.: A comma alone cannot join them.
    The library was closed because we went to the park.: Our trip did not close the library.
  hint: Decide which thing caused the other.
  why: A comma and “so” join the cause to its result.
- id: e10
  type: dynamic_selection
  ask: Which conjunction fits best?
  text: ___ Pia was tired, she kept on running.
  right: Although
  wrong:
    Because: Being tired is a reason to stop.
    Unless: This means “except if.”
  hint: She does the opposite of what you would expect.
  why: “Although” shows a surprise.
- id: e11
  type: table_with_dropdown
  ask: What kind is each sentence?
  columns: [Sentence, Kind]
  choices: [simple, compound, complex]
  rows:
    Ducks and geese swam by.: simple
    I waved, but she did not see me.: compound
    We cheered when he scored.: complex
  hint: Count the thoughts, and then check the joining word.
  why: One thought is simple. Two joined by “but” are compound. A “when” part makes it complex.
- id: e12
  type: unscramble_drag_drop
  ask: Build a complex sentence.
  tiles: If / it snows, / we / will build / a fort.
  hint: Begin with the part that cannot stand alone.
  why: “If it snows” tells what must happen first.
- id: e13
  type: selection
  ask: Which is a complete sentence?
  right: Dogs pant when they are hot.
  wrong:
    Because the dogs were hot and tired.: This leaves you asking what happened.
    When dogs pant.: This part cannot stand alone.
  hint: Look for a part that could stand by itself.
  why: “Dogs pant” is a complete thought, and the “when” part adds to it.
- id: e14
  type: selection
  text: You cannot swim unless an adult is here.
  ask: Which sentence means the same thing?
  right: If no adult is here, you cannot swim.
  wrong:
    You cannot swim because an adult is here.: This makes the adult the reason for not swimming.
    When an adult is here, you cannot swim.: This turns the rule backward.
  hint: “Unless” means “except if.”
  why: Both say that swimming needs an adult.
