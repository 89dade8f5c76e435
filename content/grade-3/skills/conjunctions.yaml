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
    but: “But” shows a surprise, and drinking when thirsty is no surprise.
    or: “Or” gives a choice, but both of these things happened.
  hints: [Read the two thoughts., The second is the result of the first.]
  why: Drinking water is the result of being thirsty, and “so” introduces a result.
- id: a2
  type: selection
  ask: Which is a compound sentence?
  right: Al sang, and Bo danced.
  wrong:
    Al and Bo sang a funny song.: Here “and” joins two names, not two sentences.
    Al sang and danced.: Here “and” joins two actions. “Danced” is not a sentence by itself.
  hints: [Cover the word “and.”, Is there a whole sentence on each side?]
  why: “Al sang, and Bo danced” is compound, because each half could stand alone as a sentence.
exercises:
- id: e1
  type: clickable_text
  ask: Choose the conjunction.
  pick: The sun set, {*and} the crickets began to chirp.
  hint: Find the word that joins two thoughts.
  why: “And” is the conjunction. It joins “The sun set” to “the crickets began to chirp.”
- id: e2
  type: fill_in_the_blank
  ask: Choose the conjunction that fits best.
  fill: Ostriches have wings, {*but|so|or} they cannot fly.
  wrong:
    so: “So” shows a result, and having wings is not why they cannot fly.
    or: “Or” gives a choice, but both parts are true.
  hint: Is the second part what you would expect?
  why: You would expect a bird with wings to fly. “But” shows that the second part is a surprise.
- id: e3
  type: dynamic_selection
  ask: Which conjunction fits best?
  text: Should we walk, ___ should we take the bus?
  right: or
  wrong:
    so: “So” shows a result, and taking the bus is not a result of walking.
    because: “Because” gives a reason, and the bus is not a reason to walk.
  hint: We can do just one of these two things. Which word shows that?
  why: The question offers two ways to go, and “or” gives a choice.
- id: e4
  type: fill_in_the_blank
  ask: Choose the conjunction that fits best.
  fill: The plant drooped {*because|although|unless} nobody watered it.
  wrong:
    although: “Although” shows a surprise, and drooping without water is no surprise.
    unless: “Unless” means “except if,” which makes no sense about a plant that already drooped.
  hint: Think about how the two parts are connected. What does no water do to a plant?
  why: Getting no water is why the plant drooped, and “because” gives a reason.
- id: e5
  type: pairing
  ask: Match the parts to make sensible sentences.
  pairs:
    Stir the batter: until the lumps are gone.
    Wear a helmet: when you ride your bike.
    Take an umbrella: because it may rain.
  hint: Read each whole sentence to yourself.
  why: You stir until the lumps are gone, wear a helmet when you ride, and take an umbrella because it may rain. The conjunctions tell how long, when and why.
- id: e6
  type: unscramble_drag_drop
  ask: Build a compound sentence.
  tiles: My tire / was flat, / so / I walked / home.
  hint: Decide which thing caused the other. Put the cause first and the joining word in the middle.
  why: The sentence is “My tire was flat, so I walked home.” The word “so” joins the cause to its result.
- id: e7
  type: text_drag_drop
  ask: Put the conjunctions in the gaps.
  fill: Wash your hands {*before} you eat. Clear your plate {*after} you finish.
  wrong:
    unless: “Unless” means “except if.” These gaps need words that tell when.
  hint: Think about when you do each thing.
  why: Washing comes **before** a meal, and clearing comes **after**.
- id: e8
  type: markdown_clickable_text
  ask: Choose the part that cannot stand alone.
  pick: '{*When the bell rang}, {the children ran outside}.'
  wrong:
    the children: “The children ran outside” is a complete thought, so it could be a sentence by itself.
  hint: Which part leaves you waiting for more?
  why: “When the bell rang” cannot stand alone. The word “when” leaves you waiting to hear what happened.
- id: e9
  type: selection
  text: The library was closed. We went to the park.
  ask: Which is the best way to join these?
  right: The library was closed, so we went to the park.
  wrong:
    The library was closed, we went to the park.: A comma alone cannot join two sentences. They need a conjunction, too.
    The library was closed because we went to the park.: This says that our trip to the park made the library close.
  hint: Decide which thing caused the other.
  why: The closed library is why we went to the park. A comma and “so” join that cause to its result.
- id: e10
  type: dynamic_selection
  ask: Which conjunction fits best?
  text: ___ Pia was tired, she kept on running.
  right: Although
  wrong:
    Because: “Because” gives a reason, but being tired is a reason to stop, not to keep running.
    Unless: “Unless” means “except if,” but Pia really was tired.
  hint: What would you expect a tired runner to do? Does Pia do that?
  why: You would expect a tired runner to stop. “Although” shows that Pia does something surprising.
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
  why: “Ducks and geese swam by” is one thought, so it is simple. “But” joins two thoughts in a compound sentence, and “when he scored” makes a complex one.
- id: e12
  type: unscramble_drag_drop
  ask: Build a complex sentence.
  tiles: If / it snows, / we / will build / a fort.
  hint: Begin with the part that cannot stand alone.
  why: The sentence is “If it snows, we will build a fort.” It is complex because “If it snows” cannot stand alone.
- id: e13
  type: selection
  ask: Which is a complete sentence?
  right: Dogs pant when they are hot.
  wrong:
    Because the dogs were hot and tired.: This gives a reason but never tells what happened.
    When dogs pant.: The word “when” leaves you waiting to hear what happens.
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
  why: “Unless an adult is here” means “except if an adult is here.” So if no adult is here, you cannot swim.
