id: g6-agreement
name: Keep agreement across interrupting phrases
strand: language
chapter: Sentence Craft
order: 11
standards:
  - L.6.1.e
demo:
  - tell: A verb agrees with its subject, even when other words come between them.
    show: The **bag** of marbles **is** heavy.
  - tell: “Each” and “one” are singular, while “both” and “several” are plural. Subjects joined by “and” are plural. With “or” or “nor,” match the nearer subject.
    show: Neither the cat nor the **dogs are** hungry.
  - tell: Phrases such as “along with” do not change the subject.
    show: The captain, along with her sailors, ___ ashore.
    reveal:
      Is it “row” or “rows”?: The subject is “captain,” so use **rows**.
assisted:
  - id: a1
    type: fill_in_the_blank
    ask: Choose the verb that agrees in formal writing.
    fill: The list of supplies {*is|are|were|have been} on the counter.
    wrong:
      are: This matches “supplies,” which is not the subject.
      were: This needs a plural subject.
      have been: “Have” needs a plural here.
    hints:
      - Cover “of supplies.”
      - Match the verb to what remains.
    why: The singular “list” takes **is**.
  - id: a2
    type: fill_in_the_blank
    ask: Choose the verb that agrees in formal writing.
    fill: The paintings in the hallway {*need|needs|has needed|is needing} new frames.
    wrong:
      needs: This matches “hallway.”
      has needed: “Has” is singular.
      is needing: “Is” is singular.
    hints:
      - Cover the phrase beginning with “in.”
      - Ask what requires frames.
    why: The plural “paintings” takes **need**.
exercises:
  - id: e1
    type: clickable_text
    ask: Choose the word that the verb must agree with.
    pick: The {*smell} of roasted peanuts fills the stadium.
    hint: Ask what does the filling.
    why: '**Smell** is the subject, so the verb is singular.'
  - id: e2
    type: fill_in_the_blank
    ask: Choose the verb that agrees in formal writing.
    fill: Each of the lockers {*has|have|are given|were given} a number.
    wrong:
      have: This matches “lockers.”
      are given: “Are” is plural.
      were given: “Were” is plural.
    hint: The subject comes before “of.”
    why: “Each” is singular and takes **has**.
  - id: e3
    type: dynamic_selection
    ask: Which verb agrees in formal writing?
    text: Both of the bridges over the river ___ closed.
    right: are
    wrong:
      is: This matches “river.”
      was: This is singular.
      has been: “Has” is singular.
    hint: Skip both prepositional phrases.
    why: “Both” is plural and takes **are**.
  - id: e4
    type: text_drag_and_sort
    ask: Sort the subjects by the verb they take.
    groups:
      was:
        - one of the players
        - the owner of the horses
      were:
        - the keys to the shed
        - the coach and her assistant
    hint: Find the main word or words of each subject.
    why: “One” and “owner” are singular, while “keys” and the pair joined by “and” are plural.
  - id: e5
    type: fill_in_the_blank
    ask: Choose the verb that agrees in formal writing.
    fill: The violinist, along with her students, {*performs|perform|are performing|have performed} tonight.
    wrong:
      perform: “Along with” does not make a plural.
      are performing: This matches “students.”
      have performed: “Have” is plural.
    hint: Ignore the words between the commas.
    why: The singular “violinist” takes **performs**.
  - id: e6
    type: markdown_clickable_text
    ask: Choose the sentence with an agreement error.
    pick: '{The tunnels under the city are old.} {*A map of the passages hang in the museum.} {Several of the entrances remain open.} {One of them leads to the harbor.}'
    wrong:
      The tunnels: “Tunnels are” agrees.
      Several of: “Several remain” agrees.
      One of: “One leads” agrees.
    hint: Reduce each sentence to subject and verb.
    why: The singular “map” needs **hangs**.
  - id: e7
    type: dynamic_selection
    ask: Which verb agrees in formal writing?
    text: Neither the manager nor the clerks ___ the code.
    right: know
    wrong:
      knows: This matches the farther subject.
      has known: “Has” is singular.
      does know: “Does” is singular.
    hint: With “nor,” position matters.
    why: The nearer subject, “clerks,” takes **know**.
  - id: e8
    type: table_with_dropdown
    ask: Choose the verb for each sentence.
    columns:
      - Sentence
      - Verb
    choices:
      - are
      - is
    rows:
      Here ___ the results.: are
      Everyone in the stands ___ cheering.: is
      Rain and wind ___ expected.: are
      Either the twins or Mo ___ next.: is
    hint: Find the subject wherever it stands.
    why: “Results” and “Rain and wind” are plural, while “Everyone” and the nearer “Mo” are singular.
  - id: e9
    type: text_drag_drop
    ask: Complete the sentence.
    fill: The cost of the tickets {*has} risen, but the lines at the gate {*have} not shortened.
    wrong:
      having: This cannot be a main helping verb.
      is: This does not form the tense that either clause needs.
    hint: Each clause has its own subject.
    why: “Cost” takes **has**, and “lines” takes **have**.
  - id: e10
    type: selection
    ask: Which sentence is correct?
    right: One of my cousins lives abroad.
    wrong:
      One of my cousins live abroad.: The subject is “One.”
      Both of my cousins lives abroad.: “Both” is plural.
      My aunt and cousin lives abroad.: “And” makes the subject plural.
    hint: Cover any “of” phrase.
    why: The singular “One” agrees with “lives.”
  - id: e11
    type: fill_in_the_blank
    ask: Choose the verb that agrees in formal writing.
    fill: Behind the stacks of newspapers {*sits|sit|are sitting|have sat} an antique clock.
    wrong:
      sit: This matches “stacks.”
      are sitting: “Are” is plural.
      have sat: “Have” is plural.
    hint: Look after the verb for the subject.
    why: The subject is “clock,” so **sits** agrees.
  - id: e12
    type: multi_selection
    ask: Choose the three correct sentences.
    right:
      - Few of the seeds have sprouted.
      - The price of eggs varies.
      - There are two exits.
    wrong:
      Each of the rooms are empty.: “Each” is singular.
      The roots of the oak is deep.: “Roots” is plural.
    hint: Pair each verb with its true subject.
    why: “Few have,” “price varies,” and “exits are” all agree.
  - id: e13
    type: clickable_text
    ask: Choose the verb that does not agree.
    pick: The scientist who {studies} these glaciers {*believe} that they {are} shrinking and {need} attention.
    wrong:
      studies: This agrees with “scientist.”
      are: This agrees with “they.”
      need: This also agrees with “they.”
    hint: Skip the “who” clause to find the main verb.
    why: The singular “scientist” needs **believes**.
  - id: e14
    type: dynamic_selection
    ask: Which verb agrees in formal writing?
    text: The collection of coins that my grandparents left us ___ worth very little.
    right: is
    wrong:
      are: This matches a noun in the interrupting words.
      were: This needs a plural subject.
      have been: “Have” is plural.
    hint: Strip away everything that describes the subject.
    why: The subject is the singular “collection,” so **is** agrees.
