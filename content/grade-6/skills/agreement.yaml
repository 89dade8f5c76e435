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
      are: “Are” matches “supplies,” but a noun in an “of” phrase is not the subject.
      were: “Were” needs a plural subject, and “supplies” only tells what kind of list it is.
      have been: “Have been” needs a plural subject, but only one thing is on the counter.
    hints:
      - Cover “of supplies.”
      - Match the verb to what remains.
    why: The subject is “list,” not “supplies.” One list is singular, so it takes **is**.
  - id: a2
    type: fill_in_the_blank
    ask: Choose the verb that agrees in formal writing.
    fill: The paintings in the hallway {*need|needs|has needed|is needing} new frames.
    wrong:
      needs: “Needs” matches “hallway,” but the hallway is not getting new frames.
      has needed: “Has” goes with one thing, and more than one thing needs a frame.
      is needing: “Is” goes with a singular subject, and “hallway” is not the subject.
    hints:
      - Cover the phrase beginning with “in.”
      - Ask what requires frames.
    why: The subject is the plural “paintings,” so the verb is **need**. “In the hallway” only tells where they are.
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
      have: “Have” matches “lockers,” but a noun after “of” is not the subject.
      are given: “Are” is plural, but the sentence takes the lockers one at a time.
      were given: “Were” is plural, so it does not agree with “Each.”
    hint: The subject comes before “of.”
    why: The subject is “Each,” which means each one. It is singular, so it takes **has**.
  - id: e3
    type: dynamic_selection
    ask: Which verb agrees in formal writing?
    text: Both of the bridges over the river ___ closed.
    right: are
    wrong:
      is: “Is” matches “river,” but the river is not what is closed.
      was: “Was” goes with one thing, and two things are closed.
      has been: “Has” is singular, so it does not agree with “Both.”
    hint: Cover “of the bridges” and “over the river.” Does the word that is left mean one or more than one?
    why: The subject is “Both,” which means two. It is plural, so it takes **are**.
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
      perform: “Perform” needs a plural subject, and “along with” does not add to the subject.
      are performing: “Are” matches “students,” but they are not part of the subject.
      have performed: “Have” is plural, but the subject is just one person.
    hint: Ignore the words between the commas.
    why: “Along with her students” does not change the subject. The singular “violinist” takes **performs**.
  - id: e6
    type: markdown_clickable_text
    ask: Choose the sentence with an agreement error.
    pick: '{The tunnels under the city are old.} {*A map of the passages hang in the museum.} {Several of the entrances remain open.} {One of them leads to the harbor.}'
    wrong:
      The tunnels: The subject is the plural “tunnels,” so “are” is correct.
      Several of: “Several” is plural, so “remain” is correct.
      One of: The subject is “One,” not “them,” so “leads” is correct.
    hint: Reduce each sentence to subject and verb.
    why: The subject of “hang” is the singular “map,” not “passages,” so the verb should be **hangs**.
  - id: e7
    type: dynamic_selection
    ask: Which verb agrees in formal writing?
    text: Neither the manager nor the clerks ___ the code.
    right: know
    wrong:
      knows: “Knows” matches “manager,” but with “nor” the nearer subject decides.
      has known: “Has” is singular, and the subject next to the verb is plural.
      does know: “Does” is singular, so it does not agree with “clerks.”
    hint: With “neither … nor,” look at the subject that is closer to the verb.
    why: With “nor,” the verb agrees with the nearer subject, so the plural “clerks” takes **know**.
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
    hint: Find each subject, even if it follows the verb. Notice whether two subjects are joined by “and” or by “or.”
    why: “Results” and “Rain and wind” are plural, while “Everyone” and the nearer “Mo” are singular.
  - id: e9
    type: text_drag_drop
    ask: Complete the sentence.
    fill: The cost of the tickets {*has} risen, but the lines at the gate {*have} not shortened.
    wrong:
      having: “Having risen” is not a complete verb, so it cannot finish either clause.
      is: “Is” does not make the form that tells what has happened so far.
    hint: Cover “of the tickets” and “at the gate,” and match a verb to each subject that is left.
    why: The singular “cost” takes **has**, and the plural “lines” takes **have**.
  - id: e10
    type: selection
    ask: Which sentence is correct?
    right: One of my cousins lives abroad.
    wrong:
      One of my cousins live abroad.: The subject is the singular “One,” not “cousins,” so “live” does not agree.
      Both of my cousins lives abroad.: “Both” means two people, so the singular “lives” does not agree.
      My aunt and cousin lives abroad.: Two subjects joined by “and” are plural, so “lives” does not agree.
    hint: Cover any “of” phrase, and ask whether the subject is one person or more.
    why: The singular “One” agrees with “lives.”
  - id: e11
    type: fill_in_the_blank
    ask: Choose the verb that agrees in formal writing.
    fill: Behind the stacks of newspapers {*sits|sit|are sitting|have sat} an antique clock.
    wrong:
      sit: “Sit” matches “stacks,” but “Behind the stacks” only tells where.
      are sitting: “Are” is plural, but the newspapers are not what is sitting there.
      have sat: “Have” is plural, and only one thing is behind the stacks.
    hint: Look after the verb for the subject.
    why: The subject, “clock,” comes after the verb. It is singular, so **sits** agrees.
  - id: e12
    type: multi_selection
    ask: Choose the three correct sentences.
    right:
      - Few of the seeds have sprouted.
      - The price of eggs varies.
      - There are two exits.
    wrong:
      Each of the rooms are empty.: The subject is the singular “Each,” not “rooms,” so “are” does not agree.
      The roots of the oak is deep.: The subject is the plural “roots,” not “oak,” so “is” does not agree.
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
    why: It is the scientist, not the glaciers, who believes. The singular subject needs **believes** in place of “believe.”
  - id: e14
    type: dynamic_selection
    ask: Which verb agrees in formal writing?
    text: The collection of coins that my grandparents left us ___ worth very little.
    right: is
    wrong:
      are: “Are” matches “coins” or “grandparents,” but neither is the subject.
      were: “Were” needs a plural subject, and “coins” is only part of an “of” phrase.
      have been: “Have” is plural, but the subject names one group of things.
    hint: Cover “of coins that my grandparents left us,” and read what remains.
    why: The subject is the singular “collection,” so **is** agrees.
