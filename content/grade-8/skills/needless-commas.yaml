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
  hints: [Find the complete subject and its verb., 'A comma may follow an opening phrase, but a lone comma should never split a subject from its verb.']
  why: The comma after “summit” cuts the subject off from “closes.”
- id: a2
  type: selection
  ask: Which sentence is correct?
  right: Zara tuned the harp and began to play.
  wrong:
    Zara tuned the harp and, began to play.: The comma cuts “and” off from the verb that it joins.
    Zara tuned, the harp and began to play.: The comma separates the verb “tuned” from its object, “the harp.”
    Zara, tuned the harp and began to play.: The comma separates the subject, “Zara,” from her verb.
  hints: ['Find the subject, and count the things that she does.', 'Try to name a job for each comma. Does it split words that belong together?']
  why: “Zara tuned the harp and began to play” has one subject with two verbs, so it needs no comma at all.
exercises:
- id: e1
  type: clickable_text
  ask: Choose the word before the needless comma.
  pick: For the trip, we {*packed}, rope, maps and lanterns.
  hint: Name the job of each comma. Does it follow an opening phrase, separate items in a list or do neither?
  why: The comma after “packed” separates the verb from its objects.
- id: e2
  type: clickable_text
  ask: Choose the word before the needless comma.
  pick: '{*Although}, the hall was cold, nobody left.'
  hint: Find where the opening clause begins and ends. It needs a comma at only one of those places.
  why: The comma after “Although” is needless, because it cuts the conjunction off from its own clause. The one after “cold” correctly ends that clause.
- id: e3
  type: selection
  ask: Which sentence is correct?
  right: Some birds, such as kiwis, cannot fly.
  wrong:
    Some birds, such as, kiwis, cannot fly.: The comma after “such as” cuts those words off from their example.
    Some birds such as kiwis, cannot fly.: The lone comma after “kiwis” separates the subject from its verb.
    Some birds such as, kiwis cannot fly.: This comma falls in the middle of “such as kiwis,” which belongs together.
  hint: “Such as kiwis” is one piece of extra information. Check where the commas fall around it or inside it.
  why: One pair of commas encloses the whole phrase “such as kiwis.”
- id: e4
  type: text_drag_and_sort
  ask: Sort the sentences.
  groups:
    Keep the comma: ['I knocked, but nobody came.', 'To be safe, we left.']
    Remove the comma: ['I knocked, and waited.', 'To leave now, would be rude.']
  hint: Check whether a complete clause follows the comma.
  why: Keep the comma that joins two clauses with “but” and the one after the opening “To be safe.” “Knocked and waited” share a subject, and “To leave now” is a subject, so those commas must go.
- id: e5
  type: selection
  ask: Why is this comma wrong?
  text: The geologist explained, that the rock was volcanic.
  right: It splits a verb from its object.
  wrong:
    It splits a subject from its verb.: The subject and verb, “geologist explained,” have no comma between them.
    It joins two independent clauses.: “That the rock was volcanic” cannot stand alone, so it is not an independent clause.
    It separates two equal adjectives.: The words beside the comma are “explained” and “that,” and neither is an adjective.
  hint: Ask what the geologist explained.
  why: “That the rock was volcanic” is what the geologist explained, so the comma splits the verb from its object.
- id: e6
  type: clickable_text
  ask: Choose the word before the needless comma.
  pick: It was a long, dull, {*confusing}, lecture.
  hint: A comma between adjectives stands for “and.” Try saying “and” in place of each comma.
  why: The comma after “confusing” is needless. Commas go between adjectives, but never between the last adjective and its noun.
- id: e7
  type: selection
  ask: Only the speeding drivers were fined. Which sentence says so correctly?
  right: Drivers who sped were fined.
  wrong:
    Drivers, who sped, were fined.: The commas make “who sped” extra information, so this says that all the drivers sped.
    Drivers who sped, were fined.: The lone comma separates the subject from its verb, “were fined.”
    Drivers, who sped were fined.: The comma cuts “who sped” off from the noun that it identifies.
  hint: Commas go around words that could be removed. Without “who sped,” would you know which drivers were fined?
  why: “Drivers who sped were fined” is correct. “Who sped” tells which drivers, so it is essential and takes no commas.
- id: e8
  type: markdown_clickable_text
  ask: Choose the sentence with a needless comma.
  pick: '{Last year, we started a radio show.} {*Finding guests with good stories, was difficult.} {Our first guest, a beekeeper, brought samples.} {She talked, and we chewed.}'
  wrong:
    Last year: This comma correctly follows the opening phrase “Last year.”
    Our first: This pair of commas correctly encloses the extra information “a beekeeper.”
    She talked: This comma correctly comes before “and” to join two complete clauses.
  hint: Find the whole subject of each sentence, however long it is, and see whether a lone comma follows it.
  why: “Finding guests with good stories” is the subject of “was,” so no comma should come between them.
- id: e9
  type: pairing
  ask: Match each error with what it wrongly separates.
  pairs:
    The tallest crane, collapsed.: a subject and its verb
    We ordered, six pizzas.: a verb and its object
    He hid under, the stairs.: a preposition and its object
    She is older, than I am.: two halves of a comparison
  hint: Look at the word just before each comma and the words just after it, and name the job of each.
  why: The commas split the subject “crane” from its verb, the verb “ordered” from its object, the preposition “under” from its object and “older” from “than I am.”
- id: e10
  type: clickable_text
  ask: Choose both words that come before needless commas.
  pick: Before the flight, {*anyone}, who has a large {*bag}, must check it.
  hint: Words between a pair of commas should be removable. Remove them here, and see whether the rule still makes sense.
  why: The commas after “anyone” and “bag” are needless. “Who has a large bag” tells which people are meant, so it must not be set off.
- id: e11
  type: selection
  ask: Which sentence is correct?
  right: The fog was so thick that, by noon, we had stopped.
  wrong:
    The fog was so thick, that by noon we had stopped.: The comma splits “so thick” from the “that” clause that completes it.
    The fog was, so thick that by noon we had stopped.: The comma separates “was” from the words that describe the fog.
    The fog was so thick that by noon we, had stopped.: The comma separates the subject “we” from its verb.
  hint: A pair of commas may enclose words that could be removed. A lone comma must not split words that belong together.
  why: The commas around “by noon” are correct, because you can remove that phrase and still have “so thick that we had stopped.”
- id: e12
  type: multi_selection
  ask: Choose the three sentences with no needless comma.
  right: ['If it rains, the match will move.', 'My only brother, Emil, skates.', 'We met in June 2019, and we still write.']
  wrong:
    Both the cast, and the crew bowed.: “Both the cast and the crew” is one subject, so no comma belongs inside it.
    She wore a bright, red, scarf.: The comma after “red” separates the last adjective from its noun.
  hint: Name a job for every comma.
  why: The correct commas follow an opening clause, enclose an extra name and join two clauses.
- id: e13
  type: selection
  ask: Nils has three sisters. Which sentence is correct?
  right: His sister Freya is a pilot.
  wrong:
    His sister, Freya, is a pilot.: The commas imply that he has only one.
    His sister Freya, is a pilot.: The lone comma separates the subject from its verb, “is.”
    His sister, Freya is a pilot.: The comma cuts “Freya” off from “sister” and has no partner.
  hint: Ask whether the name is needed to tell which sister.
  why: “His sister Freya” takes no commas, because the name is needed to tell which of the three sisters is meant.
- id: e14
  type: clickable_text
  ask: Choose the word before the one needless comma.
  pick: When the vote ended, what surprised the {*reporters}, was that Dana, the youngest candidate, had won.
  hint: A whole clause can be a subject. Find the subject of “was,” and check every comma’s job.
  why: “What surprised the reporters” is the subject of “was,” so no comma follows it.
allow: [Nils]
