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
      cargoes;: A semicolon joins two full clauses, and “salt, gold, and books” is only a list.
      cargoes,: With a comma, “cargoes” looks like the first item in the list.
      cargoes.: A period leaves “salt, gold, and books” stranded as a fragment.
    hints:
      - Could “The caravan carried three cargoes” stand alone as a sentence?
      - The words after the blank name those three cargoes. Which mark announces what is coming?
    why: A colon belongs after “cargoes,” because a complete clause is announcing a list.
  - id: a2
    type: clickable_text
    ask: Choose the word that a colon should follow.
    pick: The old sailor feared only one {*thing} a calm sea.
    hints:
      - Read from the start, and stop where the words make a complete sentence.
      - The words that are left over should tell exactly what he feared.
    why: The colon goes after “thing.” “The old sailor feared only one thing” is a complete clause, and “a calm sea” is what it announces.
exercises:
  - id: e1
    type: selection
    ask: Which sentence uses a colon correctly?
    right: 'Two roles remain: the nurse and the ghost.'
    wrong:
      'The remaining roles are: the nurse and the ghost.': “The remaining roles are” is unfinished, so the colon cuts the verb off from the words it needs.
      'We need actors for: the nurse and the ghost.': The colon separates the preposition “for” from its objects.
      'Two roles: remain the nurse and the ghost.': The colon separates the subject, “Two roles,” from its verb.
    hint: Read each sentence only as far as the colon. Could you put a period there?
    why: “Two roles remain” is a complete clause, so a colon can follow it to announce the two roles.
  - id: e2
    type: dynamic_selection
    ask: Which choice is punctuated correctly?
    text: The festival features arts such ___ puppetry and dance.
    right: as
    wrong:
      'as:': A colon needs a complete clause before it, and a clause cannot end with “such as.”
      as;: A semicolon needs a full clause on each side, and “puppetry and dance” is not one.
      as,: A comma here cuts “such as” off from its examples.
    hint: Could the sentence end at the blank?
    why: No mark is needed. “Such as” leads straight into its examples, and the clause is not complete without them.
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
    hint: Read each one only as far as the gap, and ask whether it could end there with a period.
    why: “She had one aim” and “Bring the following” are complete, so they take a colon. “Her one aim was” and “The kit consists of” are unfinished, so they take no mark.
  - id: e4
    type: text_drag_drop_small
    ask: Place the marks.
    fill: The inscription gives a warning{*:} “Turn back.” Our guide muttered{*,} “Good advice.”
    wrong:
      ;: A semicolon does not introduce a quotation.
    hint: Look at the words before each quotation. Do they make a full statement, or just tell who spoke?
    why: “The inscription gives a warning” is a full clause, so it takes a colon. “Our guide muttered” is only a speech tag, so it takes a comma.
  - id: e5
    type: dynamic_selection
    ask: Which choice is punctuated correctly?
    text: The narrator describes the city ___ “a beehive with no queen.”
    right: as
    wrong:
      'as:': A colon needs a complete clause before it, and “The narrator describes the city as” is unfinished.
      as,: A comma follows a tag such as “she said,” but this quotation blends into the sentence.
      as;: A semicolon needs a full clause on each side, and neither side is one.
    hint: Imagine the sentence without its quotation marks, and punctuate it as you would then.
    why: No mark follows “as.” The quotation finishes the sentence’s own grammar, so it runs straight on.
  - id: e6
    type: markdown_clickable_text
    ask: Choose the sentence that misuses a colon.
    pick: '{Ink needs two ingredients: soot and glue.} {*The best soot comes from: pine and oil.} {The work demands one virtue: patience.} {The reason is simple: the sticks dry slowly.}'
    wrong:
      Ink: “Ink needs two ingredients” is a complete clause, so it can announce a list.
      The work: “The work demands one virtue” is complete, and a colon can announce a single word.
      The reason: “The reason is simple” is complete, and a colon may introduce an explanation.
    hint: Read each sentence up to its colon, and listen for one that is left hanging.
    why: “The best soot comes from” is not a complete clause. A colon should never separate a preposition from its objects.
  - id: e7
    type: pairing
    ask: Match each opening with what it announces.
    pairs:
      'The verdict was a single word:': “Exile.”
      'Three cities claimed the poet:': Smyrna, Chios, and Athens.
      'The plan had a flaw:': nobody could swim.
    hint: 'Ask what each opening promises: how many things, and of what kind?'
    why: The single word is “Exile,” the three cities are Smyrna, Chios, and Athens, and the flaw is that nobody could swim. What follows a colon delivers what the opening promised.
  - id: e8
    type: selection
    ask: Which sentence introduces the quotation correctly?
    right: 'The widow states her terms: “Bring him home.”'
    wrong:
      The widow states her terms, “Bring him home.”: A comma suits a short tag such as “she says,” but this lead-in is a full sentence.
      'The widow states that: “Bring him home.”': “The widow states that” is unfinished, so it cannot come before a colon.
      The widow states her terms; “Bring him home.”: A semicolon links two equal statements; it does not introduce a quotation.
    hint: Decide whether the words before each quotation could stand alone, and then check that the mark suits them.
    why: “The widow states her terms” is a complete clause, so a colon introduces the quotation that gives those terms.
  - id: e9
    type: dynamic_selection
    ask: Which opening can precede the colon?
    text: '___: a mirror, a sword, and a jewel.'
    right: The legend names three treasures
    wrong:
      The treasures in the legend include: “Include” still needs its objects, so the clause is unfinished at the colon.
      The legend’s three treasures are: “Are” leaves the clause hanging, and a colon cannot split a verb from the words that complete it.
      The legend tells of: A colon cannot separate the preposition “of” from its objects.
    hint: Try ending each opening with a period, and listen for whether it sounds finished.
    why: “The legend names three treasures” can stand alone as a sentence, and only a complete clause can come before a colon.
  - id: e10
    type: clickable_text
    ask: Choose the word that a colon should follow.
    pick: What the invaders found inside the vault astonished {*them} shelf after shelf of seeds.
    hint: The subject runs from “What” to “vault.” Find its verb, and read on until the thought is complete.
    why: The colon follows “them.” The clause is complete there, and “shelf after shelf of seeds” reveals what the invaders found.
  - id: e11
    type: multi_selection
    ask: Choose the three correct sentences.
    right:
      - 'The rules are as follows: bow, sit, and wait.'
      - 'He knew why she had come: the debt was due.'
      - 'One voice objected: the cook’s.'
    wrong:
      'The guests, including: the mayor, objected.': “Including” leads straight into its object, so no colon should follow it.
      'Because of one thing: the debt.': “Because of one thing” has no subject or verb, so it cannot come before a colon.
    hint: Cover each colon and everything after it. Is what remains a sentence?
    why: “The rules are as follows,” “He knew why she had come,” and “One voice objected” are complete clauses, so each can take a colon.
  - id: e12
    type: selection
    ask: Which sentence uses a colon to put the most stress on the culprit?
    right: 'The trail led to one man: the judge.'
    wrong:
      'The judge: the trail led to that man.': This names the judge first, so the colon has nothing left to reveal.
      'The trail led to: one man, the judge.': The colon wrongly separates “to” from its object.
      'The trail led to the judge: he was one man.': The judge is named before the colon, and “he was one man” reveals nothing.
    hint: A colon makes readers wait for something. Check what each sentence makes them wait for, and whether its opening is complete.
    why: “The trail led to one man” is a complete clause that makes us ask who, and the colon saves “the judge” for the very end.
  - id: e13
    type: text_drag_drop_small
    ask: Place the marks.
    fill: The brothers had different gifts{*:} strength, speed, and wit. The eldest boasted{*;} however, the youngest won.
    wrong:
      ',': A comma would make “gifts” look like part of the list, and it cannot join two full clauses.
    hint: Look at what follows each gap. Is it a list or a complete clause?
    why: A colon after “gifts” announces the list. A semicolon after “boasted” joins two complete clauses linked by “however.”
  - id: e14
    type: selection
    ask: Why does a colon suit this sentence?
    text: 'The siege ended for a humble reason: the attackers had run out of shoes.'
    right: The second clause supplies what the first promises.
    wrong:
      The second clause contradicts what the first claims.: The two clauses agree, since running out of shoes would end a siege.
      The second clause quotes one of the attackers.: There are no quotation marks, and no attacker is speaking.
      The second clause cannot stand on its own.: “The attackers had run out of shoes” has a subject and verb and could stand alone.
    hint: Stop reading after “a humble reason.” What question do you have at that point?
    why: The first clause promises “a humble reason,” and the second supplies it. A colon signals that an explanation is coming.
allow: [Chios]
