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
    The form looks enjoyable.: This takes his cheerful words literally, but nobody enjoys a forty-page form.
    The form weighs very little.: “Light reading” means easy reading, so he is not talking about weight.
    The form is printed faintly.: Nothing suggests that the ink is pale.
  hints: [Picture forty pages of questions., Ask whether his cheerful words match what he has been handed.]
  why: Dov means that the form will be a chore. “Light reading” is easy and fun, so he is saying the opposite of what he thinks.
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
    “We should have used stakes.”: The speaker means exactly this, so there is no irony.
    “It is as flat as a pancake.”: This is a simile that describes the tent as it really is.
    “This will take years to fix.”: This exaggerates the trouble, but it does not say the opposite of what is meant.
  hint: Find words that oppose the facts.
  why: “Another triumph of engineering” calls a failure a success. Saying the opposite of what you mean is verbal irony.
- id: e2
  type: clickable_text
  ask: Choose the word that makes the pun.
  pick: The archaeologist’s career lay in {*ruins}.
  hint: Think about where such a person works.
  why: “Ruins” is the pun. A career in ruins is wrecked, and ruins are also the ancient sites where an archaeologist works.
- id: e3
  type: text_drag_and_sort
  ask: Sort the remarks.
  groups:
    Verbal irony: ['“Graceful,” she said as I tripped.', '“So roomy,” he said in the packed bus.']
    Pun: [The electrician’s bill was shocking., A broken pencil is pointless.]
    Literal: ['“That step is loose,” she said as I tripped.', The electrician’s bill was high.]
  hint: Ask whether each remark means the opposite of what it says, uses a word with two meanings or simply means what it says.
  why: “Graceful” and “So roomy” say the opposite of the facts, so they are ironic. “Shocking” and “pointless” each have two meanings, and the other two remarks are literal.
- id: e4
  type: selection
  ask: Which two meanings does the pun use?
  text: The judge, a former editor, loved a short sentence.
  right: a punishment and a group of words
  wrong:
    a lack of height and a lack of cash: “Short” can mean these things, but neither has to do with judging or editing.
    a legal opinion and a book review: No word in the joke means a book review.
    a strong affection and a tennis score: “Love” is a tennis score, but nothing here is about tennis.
  hint: Find a word that a judge and an editor would both use at work, and ask what it means to each.
  why: The pun is on “sentence.” To a judge it is a punishment, and to an editor it is a group of words.
- id: e5
  type: selection
  ask: A goat has eaten Lotte’s entire project. Which remark is understatement?
  right: “That is slightly inconvenient.”
  wrong:
    “My whole life is over.”: This makes the problem sound bigger than it is, which is exaggeration.
    “That goat is a shredder.”: This is a metaphor for the goat, and it does not make the problem sound small.
    “I will have to start all over again.”: This states the problem at its true size.
  hint: Understatement makes something big sound small. Measure each remark against losing a whole project.
  why: “That is slightly inconvenient” is understatement, because it treats a disaster as a tiny bother.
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
    Our room: This is a plain fact, and the writer means just what it says.
    The heater: This is a direct complaint, with no hidden meaning.
    We left: This simply reports what the guests did.
  hint: Find a complaint dressed as praise.
  why: “Thoughtfully spared us the burden of towels” pretends to thank the staff, but it really complains that there were no towels.
- id: e8
  type: dynamic_selection
  ask: Which word makes a pun?
  text: The two surgeons’ jokes left everyone in ___.
  right: stitches
  wrong:
    hysterics: “In hysterics” means laughing hard, but it has nothing to do with surgery.
    bandages: “In bandages” suits surgeons, but it has nothing to do with laughing.
    giggles: “Giggles” suits the jokes, but it has no second meaning for surgeons.
  hint: The word must suit both surgery and laughter.
  why: “In stitches” means laughing hard and also being sewn up.
- id: e9
  type: selection
  ask: In which situation is “You really shouldn’t have rushed” ironic?
  right: A friend strolls in two hours late.
  wrong:
    A friend arrives early and breathless.: This friend really did rush, so the words would be sincere.
    A friend slips while running for a bus.: This friend fell because of rushing, so the words would be real advice.
    A friend makes errors by hurrying.: This friend really did hurry, so the words would be a plain criticism.
  hint: Irony needs facts that contradict the words.
  why: A friend who strolls in two hours late has clearly not rushed, so the remark means the opposite of what it says.
- id: e10
  type: selection
  ask: What is the purpose of this irony?
  text: Seeing her son’s perfect score, Mrs. Iqbal sighed, “I suppose we’ll have to keep you.”
  right: to show pride by teasing
  wrong:
    to hint that he should do better: The score is perfect, so he could not do better.
    to suggest that he cheated: She says nothing that questions how he got the score.
    to hide real disappointment: A perfect score gives her nothing to be disappointed about.
  hint: How would a mother really feel about a perfect score? Compare that with her sigh.
  why: She is showing pride by teasing. She pretends to be barely satisfied because he knows how pleased she really is.
- id: e11
  type: multi_selection
  ask: Choose the three puns.
  right: [The calendar’s days are numbered., The drummer’s new kit is a status cymbal., The fishing report had a catch.]
  wrong:
    The calendar hung like a flag.: This is a simile, and none of its words has a second meaning.
    The drummer woke the whole planet.: This is an exaggeration, with no play on words.
  hint: Look for a word that has two meanings at once or that sounds like another word.
  why: “Numbered” means both marked with numbers and nearly over, and a “catch” is both fish and a hidden problem. “Cymbal” sounds like “symbol.”
- id: e12
  type: selection
  ask: Why is this not verbal irony?
  text: Not having seen the forecast, Anil said, “It will be a perfect day.” Then it poured.
  right: He believed what he said.
  wrong:
    He exaggerated too little.: Verbal irony does not depend on exaggeration.
    He used no double meaning.: A double meaning makes a pun, but irony does not need one.
    He was speaking about weather.: People can be ironic about the weather or any other topic.
  hint: Notice what Anil knew when he spoke. What did he mean by his words?
  why: Anil believed what he said and simply turned out to be wrong. In verbal irony, the speaker says the opposite on purpose.
- id: e13
  type: selection
  ask: What is the writer’s real position?
  text: By all means, close the library. Children can always read the backs of cereal boxes.
  right: The library cannot be replaced.
  wrong:
    Children read too little at home.: The writer is mocking the plan to close the library, not criticizing children.
    The library costs more than it gives.: This takes “close the library” literally, but the next sentence shows that it is not meant.
    Any kind of reading is equally good.: Nobody seriously thinks that cereal boxes are as good as books.
  hint: Ask whether the suggested substitute is serious.
  why: The writer believes that the library cannot be replaced. Offering cereal boxes is so ridiculous that it shows how much would be lost.
- id: e14
  type: selection
  ask: What does the critic imply?
  text: The novel is hard to put down, provided that you can find a reason to pick it up.
  right: It is not worth starting.
  wrong:
    It improves after a slow opening.: The critic says nothing about the opening or about the book getting better.
    It is too heavy to hold for long.: “Hard to put down” is a saying about exciting books, not about weight.
    It is gripping but hard to obtain.: The critic cannot find a reason to read it, which is different from not finding a copy.
  hint: See how the second half undoes a familiar compliment.
  why: The critic implies that the novel is not worth starting. “Hard to put down” sounds like praise until we hear that there is no reason to pick it up.
allow: [Lotte, Anil]
