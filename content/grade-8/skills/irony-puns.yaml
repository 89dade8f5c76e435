id: g8-irony-puns
name: Interpret verbal irony and puns
strand: language
chapter: Shades of Meaning
order: 25
standards: [L.8.5.a]
demo:
- tell: In **verbal irony**, the words clash with the situation, and the speaker expects you to notice. **Understatement** is a kind that makes something big sound small.
  show: “Lovely weather,” she said in the hail. “A bit damp,” he said of the flood.
- tell: A **pun** uses two meanings of a word, or two words that sound alike, at once.
  show: The elevator business has its ups and downs.
- tell: To interpret either one, find what is said and what else is meant.
  show: “Don’t strain yourself,” Mom said as I carried in one lemon.
  reveal:
    What does she mean?: She means that I should be carrying much more.
assisted:
- id: a1
  type: selection
  ask: What does Dov mean?
  text: Handed a forty-page form, Dov said, “Oh, good, some light reading.”
  right: The form will be a chore.
  wrong:
    The form looks enjoyable.: This takes him literally.
    The form weighs very little.: Forty pages is a lot.
    The form is printed faintly.: Nothing suggests pale ink.
  hints: [Picture forty pages of questions., Reverse his cheerful words.]
  why: He calls it light to stress how heavy a task it is.
- id: a2
  type: clickable_text
  ask: Choose the word that makes the pun.
  pick: The banker quit because she lost {*interest}.
  hints: [Think of banking terms., Find one that also names a feeling.]
  why: “Interest” means both curiosity and money earned on savings.
exercises:
- id: e1
  type: selection
  ask: The tent has collapsed. Which remark is verbal irony?
  right: “Another triumph of engineering.”
  wrong:
    “We should have used stakes.”: This is sincere.
    “It is as flat as a pancake.”: This is a simile.
    “This will take years to fix.”: This exaggerates in the same direction.
  hint: Find words that oppose the facts.
  why: Calling a failure a triumph says the reverse of what is meant.
- id: e2
  type: clickable_text
  ask: Choose the word that makes the pun.
  pick: The archaeologist’s career lay in {*ruins}.
  hint: Think about where such a person works.
  why: “Ruins” means both wreckage and ancient sites.
- id: e3
  type: text_drag_and_sort
  ask: Sort the remarks.
  groups:
    Verbal irony: ['“Graceful,” she said as I tripped.', '“So roomy,” he said in the packed bus.']
    Pun: [The electrician’s bill was shocking., A broken pencil is pointless.]
    Literal: ['“That step is loose,” she said as I tripped.', The electrician’s bill was high.]
  hint: Look for opposite meanings, double meanings or neither.
  why: Irony reverses, puns double, and literal remarks mean what they say.
- id: e4
  type: selection
  ask: Which two meanings does the pun use?
  text: The judge, a former editor, loved a short sentence.
  right: a punishment and a group of words
  wrong:
    a lack of height and a lack of cash: Neither fits the two jobs.
    a legal opinion and a book review: The key word means neither.
    a strong affection and a tennis score: “Loved” has just one sense here.
  hint: Find a word used in both professions.
  why: Judges hand down sentences, and editors trim them.
- id: e5
  type: selection
  ask: A goat has eaten Lotte’s entire project. Which remark is understatement?
  right: “That is slightly inconvenient.”
  wrong:
    “My whole life is over.”: This overstates.
    “That goat is a shredder.”: This is a metaphor.
    “I will have to start all over again.”: This is plainly true.
  hint: Look for a reaction that is too small.
  why: “Slightly inconvenient” deliberately shrinks a disaster.
- id: e6
  type: pairing
  ask: Match each worker with the punning review.
  pairs:
    The miner: “My job is beneath me.”
    The baker: “I knead the work.”
    The astronomer: “Things are looking up.”
    The tailor: “It is only sew-sew.”
  hint: Take each review literally, or listen to its sound.
  why: Miners work below, bakers knead, astronomers look up, and tailors sew.
- id: e7
  type: markdown_clickable_text
  ask: Choose the ironic sentence.
  pick: '{Our room faced a brick wall.} {The heater clanked all night.} {*The staff thoughtfully spared us the burden of towels.} {We left a day early.}'
  wrong:
    Our room: This is a plain fact.
    The heater: This is a direct complaint.
    We left: This reports what happened.
  hint: Find a complaint dressed as praise.
  why: The writer pretends that missing towels were a kindness.
- id: e8
  type: dynamic_selection
  ask: Which word makes a pun?
  text: The two surgeons’ jokes left everyone in ___.
  right: stitches
  wrong:
    hysterics: This suggests only laughter.
    bandages: This suggests only medicine.
    giggles: This has no surgical sense.
  hint: The word must suit both surgery and laughter.
  why: “In stitches” means laughing hard and also being sewn up.
- id: e9
  type: selection
  ask: In which situation is “You really shouldn’t have rushed” ironic?
  right: A friend strolls in two hours late.
  wrong:
    A friend arrives early and breathless.: It would be sincere here.
    A friend slips while running for a bus.: It would be real advice.
    A friend makes errors by hurrying.: It would be a literal criticism.
  hint: Irony needs facts that contradict the words.
  why: The late friend plainly did not rush.
- id: e10
  type: selection
  ask: What is the purpose of this irony?
  text: Seeing her son’s perfect score, Mrs. Iqbal sighed, “I suppose we’ll have to keep you.”
  right: to show pride by teasing
  wrong:
    to hint that he should do better: The score is perfect.
    to suggest that he cheated: She voices no suspicion.
    to hide real disappointment: She has no cause for any.
  hint: Irony is not always unkind.
  why: Her pretended reluctance is an affectionate way to praise him.
- id: e11
  type: multi_selection
  ask: Choose the three puns.
  right: [The calendar’s days are numbered., The drummer’s new kit is a status cymbal., The fishing report had a catch.]
  wrong:
    The calendar hung like a flag.: This is a simile.
    The drummer woke the whole planet.: This is exaggeration.
  hint: Each pun can be read in two ways.
  why: “Numbered” and “catch” have double meanings, and “cymbal” sounds like “symbol.”
- id: e12
  type: selection
  ask: Why is this not verbal irony?
  text: Not having seen the forecast, Anil said, “It will be a perfect day.” Then it poured.
  right: He believed what he said.
  wrong:
    He exaggerated too little.: The size of the claim is not the issue.
    He used no double meaning.: That is the test for a pun.
    He was speaking about weather.: Any topic can be treated ironically.
  hint: Consider what the speaker intended.
  why: Verbal irony is deliberate, and Anil was simply wrong.
- id: e13
  type: selection
  ask: What is the writer’s real position?
  text: By all means, close the library. Children can always read the backs of cereal boxes.
  right: The library cannot be replaced.
  wrong:
    Children read too little at home.: The target is the closure, not the children.
    The library costs more than it gives.: This takes the opening literally.
    Any kind of reading is equally good.: The substitute is meant to be absurd.
  hint: Ask whether the suggested substitute is serious.
  why: The absurd alternative shows how much would be lost.
- id: e14
  type: selection
  ask: What does the critic imply?
  text: The novel is hard to put down, provided that you can find a reason to pick it up.
  right: It is not worth starting.
  wrong:
    It improves after a slow opening.: The critic never describes the opening.
    It is too heavy to hold for long.: Weight is not the complaint.
    It is gripping but hard to obtain.: A reason is lacking, not a copy.
  hint: See how the second half undoes a familiar compliment.
  why: The critic twists stock praise into a claim that nobody would want to begin.
allow: [Lotte, Anil]
