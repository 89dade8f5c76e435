id: g1-capitals
name: Capitalize names, days and months
strand: language
chapter: Super Sentences
order: 29
standards: [L.1.2.a]
demo:
  - tell: A person’s name starts with a **capital** letter. First names and last names both do.
    show: '**R**osa **D**iaz'
    picture: <girl>
  - tell: Days and months start with capitals, too.
    show: '**M**onday, **A**pril'
    picture: <calendar>
  - tell: Plain words like “friend” and “week” do not need one.
    show: My friend sam comes on friday.
    reveal:
      Which two words need capitals?: '**Sam** and **Friday**.'
assisted:
  - id: a1
    type: clickable_text
    ask: Tap the word that needs a capital.
    pick: I {play} with {*emma}.
    wrong:
      play: That is an action, not a name.
    hints:
      - Names need capitals.
      - Who do I play with?
    why: '**Emma** is a name, so it starts with a capital.'
  - id: a2
    type: text_drag_drop_small
    ask: Finish the name of the day.
    say: Sunday
    fill: We rest on {*S}unday.
    wrong:
      s: That letter is small. A day cannot start with a small letter.
      Z: That capital makes the wrong sound.
    hints:
      - Days start with capitals.
      - Find the big letter that says [[s]].
    why: '**Sunday** is the name of a day, so it starts with a capital S.'
exercises:
  - id: e1
    type: selection
    ask: Which name is written the right way?
    picture: <boy>
    right: Diego
    wrong:
      diego: A name cannot start with a small letter.
      dieGo: The capital does not belong in the middle of this name.
    hint: Where does the capital go in a name? Check each one.
    why: A name starts with a capital, and the other letters are small. So we write **Diego**.
  - id: e2
    type: text_drag_drop_small
    ask: Finish the name.
    say: Her name is Hana.
    fill: Her name is {*H}ana.
    wrong:
      h: A name does not start with a small letter.
      N: That capital makes the wrong sound.
    hint: Hana starts with [[hh]]. Does a name start with a big letter or a small one?
    why: '**Hana** is a name, so it needs a capital H.'
  - id: e3
    type: clickable_text
    ask: Tap the word that needs a capital.
    pick: We have {art} on {*tuesday}.
    picture: <artist-palette>
    wrong:
      art: That is not a name, a day or a month.
    hint: Listen for a day of the week.
    why: '**Tuesday** is a day, so it needs a capital.'
  - id: e4
    type: selection
    ask: Which word always needs a capital?
    right: january
    wrong:
      snowflake: “Snowflake” is a plain word for any snowflake.
      mitten: “Mitten” is a plain word for any mitten.
    hint: Names, days and months need capitals. Which word is one of those?
    why: '**January** is the name of a month, so it always starts with a capital.'
  - id: e5
    type: dynamic_selection
    ask: Which one is written the right way?
    text: My birthday is in ___.
    picture: <birthday-cake>
    right: October
    wrong:
      october: A month cannot start with a small letter.
      OCtober: That has one capital too many.
    hint: How many capitals does a month need?
    why: '**October** has one capital, at the start.'
  - id: e6
    type: clickable_text
    ask: Tap the word that needs a capital.
    pick: The {pool} {opens} in {*july}.
    wrong:
      pool: “Pool” could be any pool. It is not a special name.
      opens: “Opens” is an action, not a name.
    hint: Listen for a month.
    why: '**July** is a month, so it needs a capital.'
  - id: e7
    type: selection
    ask: Which name is written the right way?
    right: Nina Patel
    wrong:
      Nina patel: The last name needs a capital, too.
      nina Patel: The first name needs a capital, too.
    hint: Check both parts of the name.
    why: In **Nina Patel**, both names start with capitals.
  - id: e8
    type: text_drag_and_sort
    ask: Does the word need a capital? Sort the cards.
    groups:
      Needs a capital: [thursday, kevin]
      No capital: [morning, boy]
    hint: Look for a name and a day.
    why: '**Thursday** is a day and **Kevin** is a name, so they need capitals. “Morning” and “boy” are plain words.'
  - id: e9
    type: clickable_text
    ask: Tap the word that should not have a capital.
    pick: '{On} {Friday}, {Ali} ate {*Soup}.'
    wrong:
      'On': The first word of a sentence needs its capital.
      Friday: A day needs its capital.
      Ali: A name needs its capital.
    hint: Which one is just a plain thing?
    why: The word **soup** is not a name, a day or a month, so it starts with a small letter.
  - id: e10
    type: fill_in_the_blank
    ask: Pick the name that is written the right way.
    fill: Our teacher is {*Mr. Wong|mr. Wong|Mr. wong}.
    wrong:
      mr. Wong: “Mr.” is part of his name, too.
      Mr. wong: His last name needs a capital.
    hint: Check the start of each part.
    why: Both parts of **Mr. Wong** start with capitals.
  - id: e11
    type: multi_selection
    ask: Tap the three words that need capitals.
    right: [saturday, december, olivia]
    wrong:
      weekend: That is not the name of one day.
      sister: That is not her own name.
    hint: Find a day, a month and a name.
    why: '**Saturday** is a day, **December** is a month, and **Olivia** is a name. They all need capitals.'
  - id: e12
    type: selection
    ask: Which sentence is written the right way?
    right: I saw Leo on Monday.
    wrong:
      I saw leo on Monday.: The boy’s name needs a capital.
      I saw Leo on monday.: The day needs a capital.
    hint: Check the name and the day.
    why: In “I saw **Leo** on **Monday**,” the name and the day both start with capitals.
  - id: e13
    type: fill_in_the_blank
    ask: Type the name “ben” the right way.
    fill: My cousin is {=Ben}.
    capitals: true
    hint: A name starts with a big letter. Keep the other letters small.
    why: '**Ben** is a name, so it starts with a capital B.'
  - id: e14
    type: clickable_text
    ask: Tap the two words that need capitals.
    pick: My {friend} {*lucy} will {move} in {*november}.
    wrong:
      friend: “Friend” could be any friend. It is not a name.
      move: “Move” is an action, not a name.
    hint: Find who, and find when.
    why: '**Lucy** is a name, and **November** is a month, so both need capitals.'
allow: [Diaz, friday, emma, Hana, tuesday, january, july, thursday, kevin, saturday, december, olivia, lucy, november]
