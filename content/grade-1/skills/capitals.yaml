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
      s: That letter is small.
      Z: That capital makes the wrong sound.
    hints:
      - Days start with capitals.
      - Find the big letter that says [[s]].
    why: '**Sunday** starts with a capital S.'
exercises:
  - id: e1
    type: selection
    ask: Which name is written the right way?
    picture: <boy>
    right: Diego
    wrong:
      diego: The first letter is small.
      dieGo: The capital is in the middle.
    hint: Look at the first letter.
    why: '**Diego** starts with a capital D.'
  - id: e2
    type: text_drag_drop_small
    ask: Finish the name.
    say: Her name is Hana.
    fill: Her name is {*H}ana.
    wrong:
      h: A name does not start with a small letter.
      N: That capital makes the wrong sound.
    hint: Pick the right sound and the right size.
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
      snowflake: That is a plain thing.
      mitten: That is not a special name.
    hint: Which one is on a calendar?
    why: '**January** is a month.'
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
      pool: That is a plain place word.
      opens: That is an action.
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
    why: '**Thursday** is a day, and **Kevin** is a name.'
  - id: e9
    type: clickable_text
    ask: Tap the word that should not have a capital.
    pick: '{On} {Friday}, {Ali} ate {*Soup}.'
    wrong:
      'On': The first word of a sentence needs its capital.
      Friday: A day needs its capital.
      Ali: A name needs its capital.
    hint: Which one is just a plain thing?
    why: The word **soup** is not a name, a day or a month.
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
    why: Write **Saturday**, **December** and **Olivia**.
  - id: e12
    type: selection
    ask: Which sentence is written the right way?
    right: I saw Leo on Monday.
    wrong:
      I saw leo on Monday.: The boy’s name needs a capital.
      I saw Leo on monday.: The day needs a capital.
    hint: Check the name and the day.
    why: '**Leo** and **Monday** both need capitals.'
  - id: e13
    type: fill_in_the_blank
    ask: Type the name “ben” the right way.
    fill: My cousin is {=Ben}.
    capitals: true
    hint: Change only the first letter.
    why: '**Ben** starts with a capital B.'
  - id: e14
    type: clickable_text
    ask: Tap the two words that need capitals.
    pick: My {friend} {*lucy} will {move} in {*november}.
    wrong:
      friend: That is not her own name.
      move: That is an action.
    hint: Find who, and find when.
    why: '**Lucy** is a name, and **November** is a month.'
allow: [Diaz, friday, emma, Hana, tuesday, january, july, thursday, kevin, saturday, december, olivia, lucy, november]
