id: g1-compare-texts
name: Compare two stories or fact books
strand: reading
chapter: Listen and Compare
order: 25
standards: [RL.1.9, RI.1.9]
demo:
  - tell: Here are two tiny stories. Listen to both.
    show: |
      Cat went to the lake. She fished.
      Dog went to the lake. He swam.
    picture: <cat> <dog>
  - tell: '**Alike** means the same in both. Check that it is true in each story.'
    show: |
      Cat went **to the lake**.
      Dog went **to the lake**.
    reveal:
      How are they alike?: Both went to the lake.
  - tell: '**Different** means not the same. It is true in just one story.'
    show: |
      She **fished**.
      He **swam**.
    reveal:
      How are they different?: Cat fished, but Dog swam.
assisted:
  - id: a1
    type: selection
    ask: What do both children eat?
    text: |
      Ali eats an egg and a pear.
      Bea eats a pear and some bread.
    right: <pear>
    wrong:
      <egg>: Only Ali eats that.
      <bread>: Only Bea eats that.
    hints:
      - Listen to Ali’s foods, and then to Bea’s.
      - Which food do you hear two times?
    why: Ali and Bea both eat a **pear**.
  - id: a2
    type: selection
    passage: [g1-tadpoles, g1-penguin-parents]
    ask: What do both texts tell about?
    right: a mother
    wrong:
      a father: Only the penguin text tells about a father.
      a tail: Only the frog text tells about a tail.
    hints:
      - Listen to the start of each text.
      - Who lays the eggs in each one?
    why: Both texts tell about **a mother** who lays eggs.
exercises:
  - id: e1
    type: selection
    ask: What do both animals ride?
    text: |
      Fox rides a bus, and then a boat.
      Mole rides a train, and then a bus.
    right: <bus>
    wrong:
      <sailboat:boat>: Only Fox rides that.
      <locomotive:train>: Only Mole rides that.
    hint: Listen for a ride that is in both stories.
    why: Fox and Mole both ride a **bus**.
  - id: e2
    type: selection
    ask: Which fact is in both books?
    text: |
      Book 1 says, “Bats fly at night. They hang upside down.”
      Book 2 says, “Bats have fur. They fly when it is dark.”
    picture: <bat>
    right: Bats fly at night.
    wrong:
      Bats hang upside down.: Only Book 1 tells that.
      Bats have fur.: Only Book 2 tells that.
    hint: Two books can tell the same fact in different words.
    why: Both books tell that **bats fly at night**. “When it is dark” means the same as “at night.”
  - id: e3
    type: selection
    ask: What does only Book 2 tell?
    text: |
      Book 1 says, “The moon is made of rock. It goes around Earth.”
      Book 2 says, “The moon is made of rock. People have walked on it.”
    picture: <full-moon>
    right: People went there.
    wrong:
      It is made of rock.: Both books tell that.
      It goes around Earth.: Only Book 1 tells that.
    hint: Listen for something new in Book 2.
    why: Only Book 2 tells that **people have walked on the moon**.
  - id: e4
    type: selection
    passage: [g1-wiggly-tooth, g1-wash-day]
    ask: How are Mina and Theo alike?
    right: Both are with family.
    wrong:
      Both hear a joke.: Only Mina hears a joke.
      Both have a snack.: Theo does not eat anything.
    hint: Check each choice in Mina’s story, and then in Theo’s.
    why: Mina is with Grandpa and Theo is with Dad, so **both are with family**.
  - id: e5
    type: selection
    passage: [g1-stuck-kite, g1-june-swims]
    ask: How are Omar and June alike?
    right: Both get mad.
    wrong:
      Both get scared.: Only June is afraid.
      Both get tired.: The stories do not say that they are tired.
    hint: Listen for the word “felt” in each story.
    why: '**Both get mad.** Omar’s things get stuck, and water goes up June’s nose.'
  - id: e6
    type: text_drag_and_sort
    ask: Who does it? Sort the cards.
    text: |
      Ken sleds and drinks cocoa.
      Uma skates and drinks cocoa.
    groups:
      Only Ken: [sleds]
      Both: [drinks cocoa]
      Only Uma: [skates]
    hint: What do you hear in both lines?
    why: Ken sleds and Uma skates. Both drink cocoa.
  - id: e7
    type: selection
    passage: [g1-rain-song, g1-old-boots]
    ask: How do both poems end?
    right: with fun outside
    wrong:
      with a rest inside: Only the cat stays in, and she is in just one poem.
      with a big hug: No one hugs in these poems.
    hint: Listen to the last two lines of each poem.
    why: Both end **with fun outside**. The grandpa is soaked and glad, and the boots are happy in the muck.
  - id: e8
    type: dynamic_selection
    passage: [g1-tadpoles, g1-penguin-parents]
    ask: How are the babies different?
    text: The tadpole eats plants, but this chick eats ___.
    right: squid
    wrong:
      fish: Many penguins eat fish, but this mother brings a different food.
      shrimp: The text does not name shrimp.
    hint: Go to the part called Time to Eat. What does the mother penguin bring?
    why: The mother brings **squid** for the chick.
  - id: e9
    type: selection
    passage: [g1-dragon-hiccups, g1-wash-day]
    ask: What happens to both Dot and Theo?
    right: They get a hug.
    wrong:
      They get a treat.: No one gives Dot or Theo a treat.
      They get a visitor.: Only Dot has someone come to her home.
    hint: Listen to what happens after each one helps.
    why: Both **get a hug**. Fox hugs Dot, and Dad hugs Theo.
  - id: e10
    type: text_drag_and_sort
    passage: [g1-pip-gets-out, g1-stuck-kite]
    ask: Is it Pip or Omar? Sort the cards.
    groups:
      Pip: [feels lonely, falls asleep]
      Omar: [gets a wet foot, throws things]
    hint: Listen to one story at a time.
    why: Pip gets lonely and sleeps. Omar throws things and has a wet sock.
  - id: e11
    type: table_with_dropdown
    ask: Which book tells each fact?
    text: |
      Book 1 says, “Ants have six legs. They dig tunnels.”
      Book 2 says, “Ants are strong. They have six legs.”
    columns: [Fact, Book]
    choices: [Book 1, Book 2, both]
    rows:
      Ants are strong.: Book 2
      Ants have six legs.: both
      Ants dig tunnels.: Book 1
    hint: Check each fact in both books before you choose.
    why: Tunnels are in Book 1, being strong is in Book 2, and six legs are in both.
  - id: e12
    type: selection
    passage: [g1-how-mail-travels, g1-big-machines]
    ask: How are these two texts alike?
    right: Both tell steps in order.
    wrong:
      Both have headings.: The mail text has no headings.
      Both start with a question.: Only the mail text starts that way.
    hint: Listen to the first word of each part. Which words are in both texts?
    why: Both use “first,” “next” and “last” to tell **steps in order**.
  - id: e13
    type: selection
    passage: [g1-big-melon, g1-stuck-kite]
    ask: How are Goat and Omar alike?
    right: Both say no.
    wrong:
      Both say sorry.: Only Goat says that.
      Both say please.: Only Omar says that.
    hint: Listen to what Goat says to Hen, and what Omar says to Mrs. Lee.
    why: Goat and Omar **both say no**. Goat says it to Hen, and Omar says it to Mrs. Lee.
  - id: e14
    passage: [g1-june-swims, g1-dragon-hiccups]
    parts:
      - type: selection
        ask: How are June and Dot alike?
        right: Both smile in the end.
        wrong:
          Both make a mess.: Neither story ends with a mess.
          Both have a coach.: Dot has no coach.
      - type: selection
        ask: How are they different?
        right: Only Dot has a cave.
        wrong:
          Only June helps someone.: Dot helps Fox, too.
          Only Dot is cold.: June finds the water chilly.
    hint: Check each choice in both stories.
    why: Both **smile** in the end. Dot hides in a **cave**, but June stays at the pool.
