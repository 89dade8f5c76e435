id: g4-context-clues
name: Use definition and example clues
strand: language
chapter: Word Detectives
order: 24
standards: [L.4.4.a, L.4.6, RF.4.4.c]
demo:
  - tell: The words around a hard word are its **context**. Sometimes they give a **definition**, often after a comma or *or*.
    show: We crossed the **tundra**, a cold and treeless plain.
  - tell: Sometimes they give **examples**. Ask what the examples have in common.
    show: '**Rodents**, such as mice, squirrels and beavers, are always gnawing.'
  - tell: Sometimes the idea is **restated** in easier words. Make a guess, then try it in the sentence.
    show: I was **famished**. I had never been so hungry.
    reveal:
      What does “famished” mean?: Very hungry.
assisted:
  - id: a1
    type: clickable_text
    ask: Choose the one noun that tells what a “gale” is.
    pick: A gale, or strong {*wind}, tore the sail.
    wrong:
      strong: That describes it. Choose the noun.
    hints:
      - The word “or” can signal a definition.
      - Find the noun between the commas.
    why: A gale is a strong wind.
  - id: a2
    type: selection
    text: The shop sells **garments** such as coats, skirts and shirts.
    ask: What are **garments**?
    right: clothes
    wrong:
      decorations: Coats are not decorations.
      bargains: No prices are given.
    hints:
      - “Such as” introduces examples.
      - What do you do with all three?
    why: Coats, skirts and shirts are all clothes.
exercises:
  - id: e1
    type: selection
    text: The **cobbler**, a person who mends shoes, opened early.
    ask: What is a **cobbler** here?
    right: a shoe repairer
    wrong:
      a baked fruit dessert: That meaning does not fit this sentence.
      a road builder: No roads are mentioned.
    hint: Read between the commas.
    why: The sentence defines it as a person who mends shoes.
  - id: e2
    type: clickable_text
    ask: Choose the word that means about the same as “vacant.”
    pick: The house was vacant, and it stayed {*empty} for years.
    hint: The second half repeats the idea.
    why: “Stayed empty” restates “was vacant.”
  - id: e3
    type: selection
    text: We learned about **dwellings**, including cabins, apartments and houseboats.
    ask: What are **dwellings**?
    right: places to live
    wrong:
      ways to travel: A cabin does not travel.
      things made of logs: That fits only cabins.
    hint: Find what all three share.
    why: All three are homes.
  - id: e4
    type: markdown_clickable_text
    ask: Choose the words that define “nectar.”
    pick: '{Hummingbirds hover} to sip nectar, {*the sweet liquid in flowers}, {many times an hour}.'
    wrong:
      Hummingbirds hover: This tells who sips.
      many times: This tells how often.
    hint: Look right after the word.
    why: The words after the comma tell what nectar is.
  - id: e5
    type: dynamic_selection
    ask: “Ada was **reluctant** to dive. She did not want to leave the ladder.” Which word keeps the meaning?
    text: Ada was ___ to dive.
    right: unwilling
    wrong:
      excited: Then she would leave the ladder.
      forbidden: Nobody is stopping her.
    hint: The second sentence explains the first.
    why: “Did not want to” restates “reluctant.”
  - id: e6
    type: pairing
    text: The **skiff**, a small boat, held our **provisions**, such as bread and beans. We rowed to an **islet**, or tiny island.
    ask: Match each word with its meaning.
    pairs:
      skiff: something to ride in
      provisions: something to eat
      islet: somewhere to land
    hint: Each word has a clue right after it.
    why: A skiff is a boat, provisions are food, and an islet is an island.
  - id: e7
    type: selection
    text: The directions were **concise**. In other words, they said a lot in a few lines.
    ask: What does **concise** mean?
    right: short and clear
    wrong:
      hard to follow: Nothing suggests confusion.
      neatly printed: The clue is not about printing.
    hint: Read what follows “In other words.”
    why: Saying a lot in a few lines is being concise.
  - id: e8
    type: clickable_text
    ask: Choose the three examples that explain “precipitation.”
    pick: Our town gets precipitation all year, from {*snow} and {*sleet} in January to {*rain} in July.
    hint: What does the town get?
    why: Snow, sleet and rain show that precipitation is water falling from clouds.
  - id: e9
    type: table_with_dropdown
    ask: Which kind of clue explains each bold word?
    columns: [Sentence, Clue]
    choices: [definition, examples]
    rows:
      A **fjord** is a narrow arm of the sea.: definition
      He raises **poultry**, like ducks and hens.: examples
      Bring **utensils** such as forks and spoons.: examples
      She is a **botanist**, or plant scientist.: definition
    hint: Does it tell the meaning or list some kinds?
    why: “Is” and “or” give meanings. “Like” and “such as” give examples.
  - id: e10
    type: selection
    text: Our goat is **obstinate**. For instance, she will not budge even when three of us pull.
    ask: What does **obstinate** mean?
    right: stubborn
    wrong:
      friendly: The example shows no friendliness.
      clumsy: She does not trip or bump.
    hint: What does the example show about her?
    why: Refusing to budge is being stubborn.
  - id: e11
    type: fill_in_the_blank
    text: Unlike his **boisterous** cousins, Eli is calm and quiet.
    ask: Choose the meaning.
    fill: Boisterous means {*noisy and lively|shy and gentle|older and taller}.
    wrong:
      shy and gentle: That is too much like Eli.
      older and taller: The clue is about behavior.
    hint: “Unlike” signals an opposite.
    why: The cousins are the opposite of calm and quiet.
  - id: e12
    type: selection
    text: Our family will **conserve** water by fixing leaks and taking shorter showers.
    ask: What does **conserve** mean?
    right: keep from wasting
    wrong:
      make safe for drinking: Shorter showers do not clean water.
      charge money for: No money is mentioned.
    hint: What do both actions do?
    why: Both examples save water.
  - id: e13
    type: selection
    text: The **current** was strong. The moving water pulled our raft along.
    ask: Which sentence uses **current** the same way?
    right: A leaf spun away in the current.
    wrong:
      What is your current address?: Here it means “present.”
      We discuss current events in class.: Here it means “happening now.”
    hint: Find the meaning from the clue first.
    why: In both, a current is moving water.
  - id: e14
    parts:
      - type: selection
        ask: “The flood left **debris** on the beach. We spent hours picking up splintered boards and torn nets.” What is debris?
        right: scattered broken pieces
        wrong:
          pools of dirty water: Pools cannot be picked up.
          useful new supplies: These things are ruined.
      - type: selection
        ask: Which words are the best clue?
        right: splintered boards and torn nets
        wrong:
          on the beach: This tells where.
          We spent hours: This tells how long.
    hint: The clue is in the next sentence.
    why: Splintered boards and torn nets are examples of broken remains.
