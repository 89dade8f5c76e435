id: g4-compound-commas
name: Use commas in compound sentences
strand: language
chapter: Sentence Builders
order: 2
standards: [L.4.2.c]
demo:
  - tell: A **compound sentence** joins two complete sentences with *and*, *but*, *or* or *so*. Put a comma **before** the joining word.
    show: Zoe threw the stick, **but** the dog just yawned.
  - tell: Test it. Cover the joining word. Can each side stand alone?
    show: Zoe threw the stick. The dog just yawned.
  - tell: If one side cannot stand alone, leave the comma out.
    show: Zoe sighed and fetched it herself.
    reveal:
      Why is there no comma?: “Fetched it herself” has no subject, so it is not a sentence.
assisted:
  - id: a1
    type: clickable_text
    ask: Choose the word that needs a comma after it.
    pick: The sky turned {*dark} and the wind began to howl.
    wrong:
      and: The comma does not follow the joining word.
    hints:
      - Find the joining word.
      - The comma goes just before it.
    why: The first sentence ends at “dark,” so the comma goes there.
  - id: a2
    type: selection
    text: Malik peeled the apples and sliced them.
    ask: Does this sentence need a comma?
    right: No, it needs none.
    wrong:
      Yes, after “apples.”: “Sliced them” is not a full sentence.
      Yes, after “and.”: A comma does not follow the joining word.
    hints:
      - Cover the word “and.”
      - Does the second side have its own subject?
    why: One subject does two things, so no comma is needed.
exercises:
  - id: e1
    type: selection
    ask: Which sentence is written correctly?
    right: I like peas, but Tom hates them.
    wrong:
      I like peas but, Tom hates them.: The comma is on the wrong side of “but.”
      I like, peas but Tom hates them.: The comma splits a thought.
    hint: Where does the first complete thought end?
    why: The comma goes after “peas” and before “but.”
  - id: e2
    type: clickable_text
    ask: Choose the word that needs a comma after it.
    pick: My bike had a flat {*tire} so I walked to practice.
    hint: Find the last word of the first thought.
    why: The comma goes after “tire,” before “so.”
  - id: e3
    type: dynamic_selection
    ask: Which choice completes the sentence correctly?
    text: You can ride with ___ you can take the bus.
    right: us, or
    wrong:
      us or,: The comma is too late.
      us,: A comma alone cannot join sentences.
      us, or,: One comma is enough.
    hint: You need one comma and one joining word.
    why: Write the comma first and then “or.”
  - id: e4
    type: unscramble_drag_drop
    ask: Build a compound sentence.
    tiles: The jar / was stuck, / so / Grandma / opened it.
    hint: The joining word follows the comma.
    why: “The jar was stuck, so Grandma opened it” joins two full thoughts.
  - id: e5
    type: text_drag_drop_small
    ask: Put a mark in each gap.
    fill: The puppy chewed my shoe{*,} but I forgave her{*.}
    wrong:
      '?': Nothing is being asked.
    hint: One gap is between the thoughts, and one ends the sentence.
    why: A comma comes before “but,” and a period ends the statement.
  - id: e6
    type: selection
    ask: Which is a compound sentence?
    right: Ana sang, and Leo clapped.
    wrong:
      Ana and Leo sang and clapped along.: The same subjects share both verbs.
      After the song, Leo clapped.: “After the song” cannot stand alone.
    hint: Look for two parts that could each stand alone.
    why: “Ana sang” and “Leo clapped” are both sentences.
  - id: e7
    type: text_drag_and_sort
    ask: Which sentences need a comma?
    groups:
      Needs a comma: [The cat leaped but the moth got away., We ran out of milk so I drank water.]
      No comma: [The cat leaped but missed the moth., We ran out of milk and eggs.]
    hint: Look for a new subject after the joining word.
    why: Only “the moth got away” and “I drank water” could stand alone.
  - id: e8
    type: text_drag_drop
    ask: Put in the joining words that make sense.
    fill: I studied hard, {*but} I still missed five words. I want to improve, {*so} I will make flash cards.
    wrong:
      or: Neither sentence offers a choice.
    hint: One gap leads to a surprise, and one leads to a result.
    why: “But” shows the surprise, and “so” shows the result.
  - id: e9
    type: clickable_text
    ask: Choose the word that needs a comma after it.
    pick: Imani and Joel made {*posters} and their father hung them up.
    wrong:
      Imani: That “and” joins two names.
    hint: Which “and” joins two whole sentences?
    why: “Imani and Joel made posters” is the first sentence.
  - id: e10
    type: dynamic_selection
    ask: Which ending goes with the comma?
    text: The goalie dived, and ___.
    right: the crowd roared
    wrong:
      caught the ball in midair: This has no subject.
      rolled over: This cannot stand alone.
    hint: The comma promises a second complete sentence.
    why: “The crowd roared” has its own subject and verb.
  - id: e11
    type: markdown_clickable_text
    ask: Choose the sentence with a comma that does not belong.
    pick: '{We planted seeds, and the rain watered them.} {*The vines grew, and climbed the fence.} {One pumpkin rotted, but the rest were fine.}'
    wrong:
      We planted: Both sides are sentences.
      One pumpkin: “The rest were fine” can stand alone.
    hint: Read only what follows each joining word.
    why: “Climbed the fence” has no subject, so no comma is needed.
  - id: e12
    type: selection
    text: Penguins cannot fly. They swim very well.
    ask: Which joins the sentences correctly?
    right: Penguins cannot fly, but they swim very well.
    wrong:
      Penguins cannot fly, they swim very well.: It lacks a joining word.
      Penguins cannot fly, but, they swim very well.: It has an extra comma.
    hint: Count the commas and joining words.
    why: One comma and “but” join the contrasting facts.
  - id: e13
    type: multi_selection
    ask: Choose the three sentences that are punctuated correctly.
    right:
      - The door creaked, so I froze.
      - I listened and heard nothing.
      - It was dark, but I had a light.
    wrong:
      My brother, and I crept upstairs.: “And” joins only two people.
      We looked in but, the room was empty.: The comma follows the joining word.
    hint: Some correct sentences have no comma.
    why: The two compound sentences have commas before “so” and “but,” and “I listened and heard nothing” needs none.
  - id: e14
    type: clickable_text
    ask: Choose the one word that needs a comma after it.
    pick: The bus was crowded and very {*slow} but nobody whined or argued.
    hint: Skip joining words that link only single words.
    why: The second sentence begins with “nobody,” so the comma goes before “but.”
allow: [Malik, Imani]
