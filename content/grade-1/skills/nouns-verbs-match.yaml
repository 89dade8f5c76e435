id: g1-nouns-verbs-match
name: Match nouns and verbs
strand: language
chapter: Words with Jobs
order: 19
standards: [L.1.1.c]
demo:
  - tell: A **verb** tells what someone does. When one animal or person does it, the verb ends in S.
    show: One rabbit **hops**.
    picture: <rabbit>
  - tell: When more than one does it, the verb has no S. The words **I** and **you** take no S, either.
    show: |
      Two rabbits **hop**.
      I **hop**, too!
    picture: <rabbit> <rabbit>
  - tell: Use **is** and **has** for one. Use **are** and **have** for more.
    show: The rabbit **is** fast.
    reveal:
      What do you say for two rabbits?: The rabbits **are** fast.
assisted:
  - id: a1
    type: dynamic_selection
    ask: Which word fits?
    text: The duck ___.
    picture: <duck>
    right: swims
    wrong:
      swim: That goes with more than one duck.
      swimming: That needs a helper word, like “is.”
    hints:
      - How many ducks are there?
      - With just one, the verb ends in S.
    why: There is just one duck, so the verb ends in S. The duck **swims**.
  - id: a2
    type: dynamic_selection
    ask: Which word fits?
    text: The eggs ___ white.
    picture: <egg> <egg> <egg>
    right: are
    wrong:
      is: That goes with just one egg.
      am: That goes only with “I.”
    hints:
      - Count the eggs.
      - You need the word for more than one.
    why: There is more than one, so the eggs **are** white.
exercises:
  - id: e1
    type: dynamic_selection
    ask: Which word fits?
    text: The dogs ___ at the mail truck.
    picture: <dog> <dog>
    right: bark
    wrong:
      barks: That goes with just one dog.
      barking: That needs a helper word, like “are.”
    hint: Is there one dog, or more?
    why: There is more than one dog, so the verb has no S. The dogs **bark**.
  - id: e2
    type: dynamic_selection
    ask: Which word fits?
    text: The sun ___ hot.
    picture: <sun>
    right: is
    wrong:
      are: “Are” goes with more than one, but there is just one sun.
      be: “The sun be” is not how we write it.
    hint: How many suns are in our sky?
    why: There is one sun, so it **is** hot.
  - id: e3
    type: selection
    ask: Which sentence is right?
    right: She sings.
    wrong:
      She sing.: “She” is one person, so the verb needs an ending.
      They sings.: “They” is more than one, so the verb has no S.
    hint: Ask how many people sing in each one.
    why: “She” is one person, so the verb ends in S. We say, “**She sings**.”
  - id: e4
    type: text_drag_drop
    ask: Fill the gap.
    picture: <person-biking>
    fill: We {*ride} to school.
    wrong:
      rides: That goes with “he” or “she.”
      riding: “Riding” needs a helper word, like “are.”
    hint: “We” means more than one.
    why: “We” means more than one, so the verb has no S. We **ride**.
  - id: e5
    type: fill_in_the_blank
    ask: Pick the word that fits.
    picture: <spider>
    fill: A spider {*has|have|having} eight legs.
    wrong:
      have: That goes with more than one spider.
      having: “A spider having eight legs” is not a whole sentence.
    hint: “A spider” means just one.
    why: Use **has** for just one. A spider has eight legs.
  - id: e6
    type: dynamic_selection
    ask: Which noun fits?
    text: The ___ rings.
    right: bell
    wrong:
      bells: With more than one, you would say “ring.”
      phones: “Phones” is more than one, so it does not go with “rings.”
    hint: “Rings” ends in S. Does that kind of verb go with one thing, or more?
    why: “Rings” goes with one thing, so it is the **bell**.
  - id: e7
    type: text_drag_drop
    ask: Fill the gap.
    fill: I {*am} six years old.
    picture: <birthday-cake>
    wrong:
      is: That goes with “he” or “she.”
      are: That goes with “we” or “you.”
    hint: Say the sentence with each word. Which one do you use only for yourself?
    why: '**Am** is the verb that goes with “I.” We say, “I am six.”'
  - id: e8
    type: dynamic_selection
    ask: Who fits in the sentence?
    text: ___ climb the hill.
    right: The goats
    wrong:
      The goat: One goat climbs, with an S.
      My goat: That is just one, so it needs “climbs.”
    hint: The verb has no S. Is it for one, or more?
    why: “Climb” goes with more than one, so **the goats** climb.
  - id: e9
    type: text_drag_and_sort
    ask: Which verb goes with each card?
    groups:
      runs: [he, the horse]
      run: [they, the kids]
    hint: Is the card about one, or more than one? The verb for one ends in S.
    why: “He” and “the horse” are just one, so they take **runs**. “They” and “the kids” are more, so they take **run**.
  - id: e10
    type: fill_in_the_blank
    ask: Pick the word that fits.
    fill: Mei and Tom {*like|likes|liking} soup.
    picture: <steaming-bowl:soup>
    wrong:
      likes: That goes with just one person.
      liking: “Liking” cannot be the verb all by itself.
    hint: Count the people. Does a verb for that many end in S?
    why: Mei and Tom are two people, so they **like** soup.
  - id: e11
    type: markdown_clickable_text
    ask: Tap the sentence that needs fixing.
    pick: '{The wind blows.} {*The leaves falls.} {We rake them.}'
    wrong:
      The wind: The wind is one thing, so “blows” is right.
      We rake: “We” is more than one, so “rake” is right.
    hint: Check if each one is about one or more.
    why: There are many leaves, so the verb has no S. It should say, “The leaves **fall**.”
  - id: e12
    type: text_drag_drop
    ask: Fill both gaps.
    picture: <chicken:hen> <baby-chick> <baby-chick>
    fill: The hen {*pecks}. Her chicks {*peck}, too.
    wrong:
      pecking: “Pecking” needs a helper word, like “is” or “are.”
    hint: Which gap is for just one bird?
    why: The hen is one bird, so she **pecks**, with an S. The chicks are more than one, so they **peck**.
  - id: e13
    type: selection
    ask: Which sentence is right?
    right: My feet are cold.
    wrong:
      My hands is cold.: Hands are more than one, so “is” does not fit.
      My nose are cold.: A nose is one thing, so “are” does not fit.
    hint: “Is” goes with one, and “are” goes with more. Check each sentence.
    why: Feet are more than one, so they **are** cold.
  - id: e14
    type: table_with_dropdown
    ask: Pick the verb for each sentence.
    columns: [Sentence, Verb]
    choices: [sleep, sleeps]
    rows:
      The baby ___.: sleeps
      The children ___.: sleep
      You ___.: sleep
    hint: Some nouns mean more than one, even with no S.
    why: The baby is just one, so the baby **sleeps**. “Children” and “you” both take **sleep**, with no S.
