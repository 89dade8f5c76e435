id: g7-phrases-clauses
name: Tell phrases from clauses
strand: language
chapter: Phrases and Clauses
order: 1
standards:
  - L.7.1.a
demo:
  - tell: A **clause** has a subject and its own verb. A **phrase** works as a unit but lacks that pair.
    show: |-
      **Phrase:** after the eclipse
      **Clause:** after the eclipse ended
  - tell: Length does not decide it. An -ing word or a *to* verb alone does not make a clause.
    show: |-
      **Phrase:** waiting on the roof with a borrowed telescope
      **Clause:** we waited
  - tell: An **independent** clause can stand alone. A **dependent** clause starts with a word such as *because, when* or *who*, and it cannot.
    show: '**When the sky darkened**, the birds fell silent.'
  - tell: Test a group by looking for the verb and then for its subject.
    show: The birds stayed silent **until sunrise**.
    reveal:
      Is the bold group a clause?: No. It has no verb, so it is a phrase.
assisted:
  - id: a1
    type: selection
    ask: Which group of words is a clause?
    right: before the curtain rose
    wrong:
      before the final scene: “Scene” is a noun, but no verb goes with it, so this is a phrase.
      behind the heavy curtain: This names a place but has no verb, so it is a phrase.
      rising above the stage: An -ing word with no subject does not make a clause.
    hints:
      - Look for a word that could be a main verb.
      - Then check that the group says who or what performs it.
    why: “Before the curtain rose” has the subject “curtain” and the verb “rose.”
  - id: a2
    type: markdown_clickable_text
    ask: Choose the dependent clause.
    pick: '{During the night}, {the pipes burst} {*because the furnace failed}.'
    wrong:
      During: This has no verb, so it is a phrase.
      the pipes: This could stand alone as a sentence.
    hints:
      - Two of the groups have a subject and a verb.
      - Try saying each of those as a complete sentence.
    why: “Because the furnace failed” has a subject and verb but cannot stand alone.
exercises:
  - id: e1
    type: selection
    ask: Which group of words is a phrase?
    right: across the frozen harbor
    wrong:
      the harbor froze solid: “Harbor” is a subject and “froze” is its verb, so this is a clause.
      if the harbor freezes over: “Harbor freezes” is a subject and verb, so this is a clause.
      where the ships anchor: “Ships anchor” is a subject and verb, so this is a clause.
    hint: A word that looks like a verb may only be describing a noun.
    why: In “across the frozen harbor,” “frozen” is an adjective, so there is no subject-verb pair.
  - id: e2
    type: clickable_text
    ask: Choose the verb of the dependent clause.
    pick: Although the critics {*sneered}, audiences adored the film.
    wrong:
      adored: This verb belongs to the clause that can stand alone.
    hint: First find the clause that would sound unfinished by itself.
    why: The dependent clause is “Although the critics sneered,” and its verb is **sneered**.
  - id: e3
    type: text_drag_and_sort
    ask: Sort the groups of words.
    groups:
      Phrase:
        - since last autumn
        - to settle the argument
        - hidden under the floor
      Clause:
        - since she moved
        - nobody objected
        - while it lasts
    hint: Ignore the first word, and search for a subject with a verb.
    why: “She moved,” “nobody objected” and “it lasts” are subject-verb pairs; the other groups have none.
  - id: e4
    type: markdown_clickable_text
    ask: Choose the independent clause.
    pick: '{Hoping for a bargain}, {*Renata waited} {until the market was closing}.'
    wrong:
      Hoping: “Hoping for a bargain” has no subject, so it is a phrase.
      until: This has a subject and verb, but it cannot stand alone.
    hint: The number of words does not matter; completeness does.
    why: “Renata waited” is a complete thought with a subject and verb.
  - id: e5
    type: table_with_dropdown
    ask: Identify each group.
    columns:
      - Words
      - Kind
    choices:
      - phrase
      - dependent clause
      - independent clause
    rows:
      unless you disagree: dependent clause
      the jury disagreed: independent clause
      despite our disagreement: phrase
    hint: Check for a verb first, and then ask whether the group can stand alone.
    why: “Despite our disagreement” has no verb, so it is a phrase. “The jury disagreed” can stand alone, so it is independent, while “unless you disagree” cannot, so it is dependent.
  - id: e6
    type: dynamic_selection
    ask: Complete the sentence with a clause.
    text: The hikers turned back ___.
    right: when the trail vanished
    wrong:
      at the washed-out bridge: “Washed-out” describes the bridge; it is not a verb here.
      to avoid the lightning: A “to” verb has no subject of its own here.
      fearing an avalanche: This -ing group has no subject of its own.
    hint: The added words need their own subject.
    why: “When the trail vanished” has its own subject, “trail,” and verb, “vanished,” so it is a clause.
  - id: e7
    type: clickable_text
    ask: Choose the subject of the dependent clause.
    pick: The mural that the {*students} painted covers an entire wall.
    wrong:
      mural: This is the subject of “covers,” in the main clause.
    hint: Find the clause that tells which mural, and ask who acts in it.
    why: In “that the students painted,” the subject is **students**.
  - id: e8
    type: selection
    ask: What is the bold group?
    text: '**Exhausted by three days of rowing against the current**, the crew slept.'
    right: a phrase, because it has no subject-verb pair
    wrong:
      a phrase, because it comes before a comma: Clauses can come before commas too.
      a dependent clause, because it cannot stand alone: Phrases cannot stand alone either.
      an independent clause, because it names an action: An independent clause could stand alone as a sentence, and these words cannot.
    hint: Ask whether the bold words themselves name anyone who acts.
    why: Although it is long, the group has no subject with a verb, so it is a phrase.
  - id: e9
    type: multi_selection
    ask: Choose the three sentences that contain a dependent clause.
    right:
      - We left after the speeches ended.
      - The vet who treated him has retired.
      - Call me if the package arrives.
    wrong:
      We left after the closing speeches.: “After the closing speeches” has no verb, so it is a phrase.
      The vet treating him has retired.: “Treating him” has no subject of its own, so it is a phrase.
    hint: Count the subject-verb pairs in each sentence.
    why: “After the speeches ended,” “who treated him” and “if the package arrives” each have a subject and verb but cannot stand alone.
  - id: e10
    type: selection
    ask: Which revision turns the bold clause into a phrase and keeps the meaning?
    text: '**Because the fog was thick**, the flight was delayed.'
    right: Because of the thick fog
    wrong:
      Since the fog was so thick: “Fog was” is a subject and verb, so this is still a clause.
      In spite of the thick fog: This is a phrase, but “in spite of” no longer makes the fog the cause.
      As the fog thickened: “Fog thickened” is a subject and verb, so this is still a clause.
    hint: Remove the verb without losing the idea of a cause.
    why: “Because of the thick fog” gives the same cause with no verb.
  - id: e11
    type: markdown_clickable_text
    ask: Choose both phrases.
    pick: '{*To calm his nerves}, {Jonah hummed} {while he waited} {*outside the office}.'
    wrong:
      Jonah: “Jonah hummed” has a subject and a verb, so it is a clause.
      while: “He waited” is a subject and verb, so this is a clause.
    hint: Rule out every group in which someone is named as doing something.
    why: “To calm his nerves” and “outside the office” have no subject with a verb, so they are phrases.
  - id: e12
    type: selection
    ask: How many clauses does the sentence contain?
    text: After lunch, the geologist who led our tour cracked a rock and showed us the crystals.
    right: two
    wrong:
      one: A second subject-verb pair is tucked inside the sentence.
      three: Two verbs that share one subject form a single clause.
      four: The opening group has no verb, and two verbs share a subject.
    hint: Count subjects with their verbs, not verbs alone.
    why: There are two clauses. One is “who led our tour,” and in the other, “cracked” and “showed” share the subject “geologist.”
  - id: e13
    type: selection
    ask: Which sentence contains a dependent clause with its opening word left out?
    right: The song you wrote is catchy.
    wrong:
      The song on the radio is catchy.: “On the radio” has no verb, so it is a phrase.
      The song playing now is catchy.: “Playing now” has no subject of its own, so it is a phrase.
      The song is catchy but long.: “Song is” is the only subject and verb, so there is no second clause.
    hint: Try inserting “that” after “song” without adding any other word.
    why: “You wrote” is a clause, short for “that you wrote.”
  - id: e14
    type: selection
    ask: Why is this a fragment?
    text: The inventor, who had spent years testing engines in a shed behind her house.
    right: “The inventor” has no verb of its own.
    wrong:
      “Who had spent years” has no subject.: “Who” is the subject of that clause.
      It is made up entirely of phrases.: “Who had spent years” has a subject and verb, so the words are not all phrases.
      It joins two independent clauses.: No part of it can stand alone, so it has no independent clause.
    hint: Cover the words from “who” onward, and read what remains.
    why: “Had spent” belongs to the “who” clause, so “The inventor” never gets a verb of its own.
allow: [Renata]
