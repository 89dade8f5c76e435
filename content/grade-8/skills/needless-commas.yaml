id: g8-needless-commas
name: Remove needless commas
strand: language
chapter: Punctuation and Polish
order: 20
standards: [L.8.2, L.8.2.a]
demo:
- tell: A comma needs a reason. Never put a lone comma between a subject and its verb, or between a verb and its object.
  show: Learning to weld takes time. She said that it was worthwhile.
- tell: Do not split two verbs that share a subject, and do not fence off words that tell which one.
  show: The student who won bowed and left.
- tell: Test each comma by naming its job.
  show: After the storm, the men who fish here, mended their nets.
  reveal:
    Which comma has no job?: The one after “here” separates the subject from its verb.
assisted:
- id: a1
  type: clickable_text
  ask: Choose the word before the needless comma.
  pick: In winter, the road to the {*summit}, closes early.
  hints: [Find the subject and its verb., No lone comma should separate them.]
  why: The comma after “summit” cuts the subject off from “closes.”
- id: a2
  type: selection
  ask: Which sentence is correct?
  right: Zara tuned the harp and began to play.
  wrong:
    Zara tuned the harp and, began to play.: No comma belongs after “and.”
    Zara tuned, the harp and began to play.: This splits a verb from its object.
    Zara, tuned the harp and began to play.: This splits the subject from its verb.
  hints: [Count the subjects., Two verbs sharing one subject need no comma.]
  why: The sentence has one subject and two verbs, so it needs no comma.
exercises:
- id: e1
  type: clickable_text
  ask: Choose the word before the needless comma.
  pick: For the trip, we {*packed}, rope, maps and lanterns.
  hint: Commas go between items, not before a list.
  why: The comma after “packed” separates the verb from its objects.
- id: e2
  type: clickable_text
  ask: Choose the word before the needless comma.
  pick: '{*Although}, the hall was cold, nobody left.'
  hint: A conjunction belongs with its clause.
  why: “Although” introduces its clause and takes no comma after it.
- id: e3
  type: selection
  ask: Which sentence is correct?
  right: Some birds, such as kiwis, cannot fly.
  wrong:
    Some birds, such as, kiwis, cannot fly.: No comma follows “such as.”
    Some birds such as kiwis, cannot fly.: A lone comma splits subject and verb.
    Some birds such as, kiwis cannot fly.: The comma splits the phrase.
  hint: Treat the example as a single unit.
  why: One pair of commas encloses the whole phrase “such as kiwis.”
- id: e4
  type: text_drag_and_sort
  ask: Sort the sentences.
  groups:
    Keep the comma: ['I knocked, but nobody came.', 'To be safe, we left.']
    Remove the comma: ['I knocked, and waited.', 'To leave now, would be rude.']
  hint: Check whether a complete clause follows the comma.
  why: Commas join full clauses and follow introductions, but do not split paired verbs or a subject from its verb.
- id: e5
  type: selection
  ask: Why is this comma wrong?
  text: The geologist explained, that the rock was volcanic.
  right: It splits a verb from its object.
  wrong:
    It splits a subject from its verb.: “Geologist explained” is unbroken.
    It joins two independent clauses.: The “that” clause is dependent.
    It separates two equal adjectives.: There is only one adjective.
  hint: Ask what the geologist explained.
  why: The “that” clause is the object of “explained.”
- id: e6
  type: clickable_text
  ask: Choose the word before the needless comma.
  pick: It was a long, dull, {*confusing}, lecture.
  hint: Check what comes after each comma.
  why: No comma goes between the last adjective and its noun.
- id: e7
  type: selection
  ask: Only the careless drivers were fined. Which sentence says so correctly?
  right: Drivers who sped were fined.
  wrong:
    Drivers, who sped, were fined.: This says that all of them sped.
    Drivers who sped, were fined.: This splits the subject from its verb.
    Drivers, who sped were fined.: This cuts off an essential clause.
  hint: The clause tells which drivers.
  why: An essential clause takes no commas.
- id: e8
  type: markdown_clickable_text
  ask: Choose the sentence with a needless comma.
  pick: '{Last year, we started a radio show.} {*Finding guests with good stories, was difficult.} {Our first guest, a beekeeper, brought samples.} {She talked, and we chewed.}'
  wrong:
    Last year: This comma follows an introduction.
    Our first: These commas enclose extra information.
    She talked: This comma joins two clauses.
  hint: A long subject is still a subject.
  why: The gerund phrase is the subject of “was” and must not be cut off.
- id: e9
  type: pairing
  ask: Match each error with what it wrongly separates.
  pairs:
    The tallest crane, collapsed.: a subject and its verb
    We ordered, six pizzas.: a verb and its object
    He hid under, the stairs.: a preposition and its object
    She is older, than I am.: two halves of a comparison
  hint: Name the words on each side of the comma.
  why: Each comma divides two parts that depend on one another.
- id: e10
  type: clickable_text
  ask: Choose both words that come before needless commas.
  pick: Before the flight, {*anyone}, who has a large {*bag}, must check it.
  hint: Ask whether the rule applies to everyone.
  why: “Who has a large bag” tells which people, so neither comma around it belongs.
- id: e11
  type: selection
  ask: Which sentence is correct?
  right: The fog was so thick that, by noon, we had stopped.
  wrong:
    The fog was so thick, that by noon we had stopped.: “So thick that” should not be split.
    The fog was, so thick that by noon we had stopped.: This splits the verb from its complement.
    The fog was so thick that by noon we, had stopped.: This splits a subject from its verb.
  hint: Commas are safe when they enclose a removable phrase.
  why: The paired commas enclose “by noon” without breaking the main structure.
- id: e12
  type: multi_selection
  ask: Choose the three sentences with no needless comma.
  right: ['If it rains, the match will move.', 'My only brother, Emil, skates.', 'We met in June 2019, and we still write.']
  wrong:
    Both the cast, and the crew bowed.: Two joined subjects take no comma.
    She wore a bright, red, scarf.: No comma precedes the noun.
  hint: Name a job for every comma.
  why: The correct commas follow an opening clause, enclose an extra name and join two clauses.
- id: e13
  type: selection
  ask: Nils has three sisters. Which sentence is correct?
  right: His sister Freya is a pilot.
  wrong:
    His sister, Freya, is a pilot.: The commas imply that he has only one.
    His sister Freya, is a pilot.: This splits the subject from its verb.
    His sister, Freya is a pilot.: This leaves one unpaired comma.
  hint: Ask whether the name is needed to tell which sister.
  why: The name is essential, so it takes no commas.
- id: e14
  type: clickable_text
  ask: Choose the word before the one needless comma.
  pick: When the vote ended, what surprised the {*reporters}, was that Dana, the youngest candidate, had won.
  hint: A whole clause can be the subject.
  why: “What surprised the reporters” is the subject of “was,” so no comma follows it.
allow: [Nils]
