id: g9-colons
name: Introduce lists and quotations with colons
strand: language
chapter: Marks That Connect
order: 12
standards:
  - L.9-10.2.b
demo:
  - tell: 'A **colon** announces something: a list, an explanation, or a quotation. What comes before it must be a complete clause.'
    show: The exile packed three things**:** bread, ink, and a key.
  - tell: Never put a colon between a verb or preposition and its object.
    show: 'The exile packed: bread, ink, and a key.'
    reveal:
      What is wrong?: The colon cuts “packed” off from its objects. Delete it.
  - tell: Introduce a quotation with a colon after a full clause, a comma after a tag, and nothing when it blends in.
    show: |-
      Her reply was brief: “Never.”
      She replied, “Never.”
      She called the offer “an insult.”
assisted:
  - id: a1
    type: dynamic_selection
    ask: Which choice is punctuated correctly?
    text: The caravan carried three ___ salt, gold, and books.
    right: 'cargoes:'
    wrong:
      cargoes;: A semicolon cannot introduce a list.
      cargoes,: This makes “cargoes” look like an item.
      cargoes.: This strands the list.
    hints:
      - Is the opening complete?
      - It promises a list.
    why: A colon delivers what “three cargoes” announces.
  - id: a2
    type: clickable_text
    ask: Choose the word that a colon should follow.
    pick: The old sailor feared only one {*thing} a calm sea.
    hints:
      - Find the end of the full clause.
      - The remaining words name his fear.
    why: The colon after “thing” announces “a calm sea.”
exercises:
  - id: e1
    type: selection
    ask: Which sentence uses a colon correctly?
    right: 'Two roles remain: the nurse and the ghost.'
    wrong:
      'The remaining roles are: the nurse and the ghost.': The colon follows a linking verb.
      'We need actors for: the nurse and the ghost.': The colon follows a preposition.
      'Two roles: remain the nurse and the ghost.': The colon splits subject and verb.
    hint: Stop at each colon.
    why: “Two roles remain” is complete.
  - id: e2
    type: dynamic_selection
    ask: Which choice is punctuated correctly?
    text: The festival features arts such ___ puppetry and dance.
    right: as
    wrong:
      'as:': “Such as” leads straight into its examples.
      as;: No clause follows.
      as,: A comma cuts off the examples.
    hint: Could the sentence end at the blank?
    why: No mark follows “such as.”
  - id: e3
    type: text_drag_and_sort
    ask: Does the gap need a colon?
    groups:
      Colon:
        - She had one aim ___ revenge.
        - Bring the following ___ rope and oil.
      No mark:
        - Her one aim was ___ revenge.
        - The kit consists of ___ rope and oil.
    hint: Read up to the gap.
    why: Only a complete clause earns a colon.
  - id: e4
    type: text_drag_drop_small
    ask: Place the marks.
    fill: The inscription gives a warning{*:} “Turn back.” Our guide muttered{*,} “Good advice.”
    wrong:
      ;: A semicolon does not introduce a quotation.
    hint: One introduction is a clause, the other a tag.
    why: The full clause takes a colon, and “muttered” takes a comma.
  - id: e5
    type: dynamic_selection
    ask: Which choice is punctuated correctly?
    text: The narrator describes the city ___ “a beehive with no queen.”
    right: as
    wrong:
      'as:': The clause is incomplete.
      as,: A blended quotation needs no comma.
      as;: No second clause follows.
    hint: Read it without the quotation marks.
    why: The quotation completes the grammar, so no mark is needed.
  - id: e6
    type: markdown_clickable_text
    ask: Choose the sentence that misuses a colon.
    pick: '{Ink needs two ingredients: soot and glue.} {*The best soot comes from: pine and oil.} {The work demands one virtue: patience.} {The reason is simple: the sticks dry slowly.}'
    wrong:
      Ink: A full clause announces what follows.
      The work: A full clause announces what follows.
      The reason: A colon may introduce an explanation.
    hint: Check the word before each colon.
    why: A colon cannot separate “from” and its objects.
  - id: e7
    type: pairing
    ask: Match each opening with what it announces.
    pairs:
      'The verdict was a single word:': “Exile.”
      'Three cities claimed the poet:': Smyrna, Chios, and Athens.
      'The plan had a flaw:': nobody could swim.
    hint: Each opening makes a promise.
    why: The colons deliver a word, a list, and an explanation.
  - id: e8
    type: selection
    ask: Which sentence introduces the quotation correctly?
    right: 'The widow states her terms: “Bring him home.”'
    wrong:
      The widow states her terms, “Bring him home.”: A full clause needs more than a comma.
      'The widow states that: “Bring him home.”': “That” leaves the clause unfinished.
      The widow states her terms; “Bring him home.”: A semicolon does not announce.
    hint: Is the lead-in a tag or a sentence?
    why: A complete lead-in takes a colon.
  - id: e9
    type: dynamic_selection
    ask: Which opening can precede the colon?
    text: '___: a mirror, a sword, and a jewel.'
    right: The legend names three treasures
    wrong:
      The treasures in the legend include: The verb needs its objects.
      The legend’s three treasures are: The verb needs its complement.
      The legend tells of: The preposition needs its objects.
    hint: Try ending each with a period.
    why: Only one opening is a sentence.
  - id: e10
    type: clickable_text
    ask: Choose the word that a colon should follow.
    pick: What the invaders found inside the vault astonished {*them} shelf after shelf of seeds.
    hint: The subject is a long noun clause.
    why: The clause ends with “astonished them,” and the surprise follows.
  - id: e11
    type: multi_selection
    ask: Choose the three correct sentences.
    right:
      - 'The rules are as follows: bow, sit, and wait.'
      - 'He knew why she had come: the debt was due.'
      - 'One voice objected: the cook’s.'
    wrong:
      'The guests, including: the mayor, objected.': “Including” takes no colon.
      'Because of one thing: the debt.': There is no main clause.
    hint: Test each lead-in.
    why: Three lead-ins are complete and announce what follows.
  - id: e12
    type: selection
    ask: Which sentence uses a colon to put the most stress on the culprit?
    right: 'The trail led to one man: the judge.'
    wrong:
      'The judge: the trail led to that man.': The culprit is given away first.
      'The trail led to: one man, the judge.': The colon follows a preposition.
      'The trail led to the judge: he was one man.': The colon announces nothing new.
    hint: A colon creates a pause before a reveal.
    why: The name lands last, after a complete clause.
  - id: e13
    type: text_drag_drop_small
    ask: Place the marks.
    fill: The brothers had different gifts{*:} strength, speed, and wit. The eldest boasted{*;} however, the youngest won.
    wrong:
      ',': A comma is too weak for either gap.
    hint: One gap announces and the other joins.
    why: A colon opens the list, and a semicolon precedes “however.”
  - id: e14
    type: selection
    ask: Why does a colon suit this sentence?
    text: 'The siege ended for a humble reason: the attackers had run out of shoes.'
    right: The second clause supplies what the first promises.
    wrong:
      The second clause contradicts what the first claims.: The two agree.
      The second clause quotes one of the attackers.: Nobody is quoted.
      The second clause cannot stand on its own.: It is independent.
    hint: Notice “a humble reason.”
    why: The colon introduces that reason.
allow: [Chios]
