id: g4-synonyms-antonyms
name: Use synonyms and antonyms
strand: language
chapter: Word Detectives
order: 26
standards: [L.4.5.c]
demo:
  - tell: '**Synonyms** have nearly the same meaning. **Antonyms** are opposites.'
    show: |
      **ancient** and **old** are synonyms.
      **ancient** and **modern** are antonyms.
  - tell: Synonyms are seldom exact twins. One may be stronger.
    show: cool → cold → freezing
  - tell: A word with two meanings has two sets of opposites. Check the sentence first.
    show: This suitcase is **light**.
    reveal:
      Is the antonym “dark” or “heavy”?: Heavy, because the sentence is about weight.
assisted:
  - id: a1
    type: selection
    text: The **weary** travelers fell into bed.
    ask: Which is a synonym of **weary**?
    right: tired
    wrong:
      lively: That is an opposite.
      careful: That means “wary.”
    hints:
      - A synonym means about the same.
      - Why would someone fall into bed?
    why: “Weary” and “tired” mean the same.
  - id: a2
    type: clickable_text
    ask: Choose the antonym of “shallow.”
    pick: The creek is shallow here but {*deep} near the wide bend.
    hints:
      - An antonym is an opposite.
      - “But” signals that the opposite is coming.
    why: “Deep” is the opposite of “shallow.”
exercises:
  - id: e1
    type: pairing
    ask: Match the synonyms.
    pairs:
      purchase: buy
      reply: answer
      vanish: disappear
      mend: repair
    hint: Use one word in a sentence, then swap in another.
    why: Each pair names the same action.
  - id: e2
    type: selection
    ask: Which is an antonym of **victory**?
    picture: <trophy>
    right: defeat
    wrong:
      triumph: That is a synonym.
      contest: That is related but not opposite.
    hint: What does the other team get?
    why: Victory is winning, and defeat is losing.
  - id: e3
    type: text_drag_and_sort
    ask: Sort the words by how they relate to **calm**.
    groups:
      Synonyms: [peaceful, relaxed, still]
      Antonyms: [frantic, stormy, nervous]
    hint: Picture a calm lake or a calm person.
    why: Peaceful, relaxed and still match calm. The rest are its opposites.
  - id: e4
    type: dynamic_selection
    ask: Which word means the same as “fragile”?
    text: Be careful with that ___ vase.
    right: delicate
    wrong:
      sturdy: That is an opposite.
      valuable: A cheap thing can be fragile too.
    hint: Why do boxes say FRAGILE?
    why: Both words mean easily broken.
  - id: e5
    type: clickable_text
    ask: Choose the two antonyms.
    pick: The {*generous} baker shared, while her {*selfish} brother hid the warm rolls.
    hint: Compare the two people.
    why: “Generous” and “selfish” are opposites.
  - id: e6
    type: pairing
    ask: Match the antonyms.
    pairs:
      arrive: depart
      accept: refuse
      shrink: grow
      praise: scold
    hint: Think of undoing each action.
    why: Each pair names opposite actions.
  - id: e7
    type: ordering
    ask: Order the words from weakest to strongest.
    order: [annoyed, angry, furious]
    hint: Which is for a buzzing fly, and which for a ruined project?
    why: Annoyed is mild, and furious is extreme.
  - id: e8
    type: text_drag_drop_small
    ask: Add prefixes to make antonyms.
    fill: The {*im}patient customer was also {*dis}honest.
    wrong:
      non: That prefix fits neither word.
    hint: Say each word with each prefix.
    why: The antonyms are “impatient” and “dishonest.”
  - id: e9
    type: table_with_dropdown
    ask: How are the words related?
    columns: [Pair, Relationship]
    choices: [synonyms, antonyms]
    rows:
      temporary, permanent: antonyms
      error, mistake: synonyms
      ordinary, unusual: antonyms
      brief, short: synonyms
    hint: Could one replace the other?
    why: Error and mistake match, as do brief and short. The other pairs are opposites.
  - id: e10
    type: selection
    text: The knife is too **dull** to slice a tomato.
    ask: Which is an antonym of **dull** as it is used here?
    right: sharp
    wrong:
      exciting: That is the opposite of a dull story.
      shiny: That is the opposite of a dull color.
    hint: What does a knife need to be?
    why: A dull blade is the opposite of a sharp one.
  - id: e11
    type: multi_selection
    ask: Choose three synonyms of **enormous**.
    right: [immense, gigantic, vast]
    wrong:
      miniature: That is an opposite.
      numerous: That means many, not big.
    hint: Think only about size.
    why: Immense, gigantic and vast all mean very large.
  - id: e12
    type: fill_in_the_blank
    ask: Complete the comparison.
    fill: Timid is to bold as foolish is to {*sensible|silly|funny}.
    wrong:
      silly: That is a synonym of foolish.
      funny: That is not its opposite.
    hint: How are the first two words related?
    why: Both pairs are antonyms.
  - id: e13
    type: dynamic_selection
    ask: Which synonym of “smell” makes this a compliment?
    text: Mmm, what is that ___ coming from your kitchen?
    right: aroma
    wrong:
      stench: That is a terrible smell.
      stink: That would insult the cook.
    hint: Synonyms can carry different feelings.
    why: An aroma is a pleasant smell.
  - id: e14
    parts:
      - type: selection
        ask: “The judge made a **fair** choice.” Which is a synonym of “fair” here?
        right: just
        wrong:
          sunny: That fits fair weather.
          pale: That fits fair hair.
      - type: selection
        ask: Which is an antonym of that same meaning?
        right: one-sided
        wrong:
          cloudy: That is about weather.
          dark: That is about color.
    hint: Think about what we want from a judge.
    why: A fair choice is just, and a one-sided choice is the opposite.
