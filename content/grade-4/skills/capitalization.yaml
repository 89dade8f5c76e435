id: g4-capitalization
name: Use capital letters correctly
strand: language
chapter: The Editor’s Desk
order: 20
standards: [L.4.2.a]
demo:
  - tell: Capitalize the names of particular people, places, groups, events and languages.
    show: The **Maple Chess Club** meets on **Fridays** and speaks **Spanish**.
  - tell: Capitalize a title when it is part of a name. Leave it small when it is not.
    show: I saw **Doctor Shah**. She is my **doctor**.
  - tell: Capitalize a family word when you use it as a name. After *my* or *our*, it is not a name.
    show: I asked mom to call my aunt.
    reveal:
      Which word needs a capital?: It is **Mom**, because it is used as her name.
assisted:
  - id: a1
    type: clickable_text
    ask: Choose the word that needs a capital letter.
    pick: My neighbor is teaching me a song in {*korean}.
    hints:
      - Look for a particular name.
      - Languages are named with capitals.
    why: “Korean” names a language.
  - id: a2
    type: dynamic_selection
    ask: Which choice is capitalized correctly?
    text: We paddled across ___.
    right: Lake Tahoe
    wrong:
      lake Tahoe: The first word is part of the name.
      Lake tahoe: The second word is part of the name.
    hints:
      - This is one particular place.
      - How many words are in its name?
    why: Both words of the name get capitals.
exercises:
  - id: e1
    type: clickable_text
    ask: Choose the word that needs a capital letter.
    pick: The leaves turn gold each fall in {*october}.
    wrong:
      fall: Seasons do not get capitals.
    hint: Seasons and months follow different rules.
    why: Months are capitalized.
  - id: e2
    type: text_drag_and_sort
    ask: Which need capitals?
    groups:
      Needs capitals: [pacific ocean, labor day, brazil]
      Stays small: [river, holiday, country]
    hint: Is it one particular thing?
    why: Pacific Ocean, Labor Day and Brazil are names.
  - id: e3
    type: fill_in_the_blank
    ask: Choose the correct forms.
    fill: My {*dad|Dad} drove us to see {*Grandma|grandma} Lee.
    wrong:
      Dad: After “my,” it is not a name.
      grandma: Here it is part of her name.
    hint: Look at the word next to each one.
    why: “My dad” is not a name, but “Grandma Lee” is.
  - id: e4
    type: selection
    ask: Which address is correct?
    right: 42 Willow Road, Dayton, Ohio
    wrong:
      42 Willow road, Dayton, Ohio: “Road” is part of the street name.
      42 Willow Road, dayton, Ohio: A city needs a capital.
    hint: Check the street, city and state.
    why: Every word in these place names is capitalized.
  - id: e5
    type: clickable_text
    ask: Choose the word that should not have a capital.
    pick: Every {*Summer} we visit Uncle Joe in Maine.
    hint: Which capitalized word is neither a name nor first?
    why: Seasons are not capitalized.
  - id: e6
    type: fill_in_the_blank
    ask: Type **mayor** the way it should appear.
    fill: The ribbon was cut by {=Mayor} Grant.
    capitals: true
    hint: See what comes right after the blank.
    why: A title right before a name gets a capital.
  - id: e7
    type: selection
    ask: Which book title is correct?
    right: The Secret of the Old Mill Pond
    wrong:
      The secret of the old mill pond: Important words need capitals.
      the Secret of the Old Mill Pond: The first word always needs one.
    hint: Check the first word and the important words.
    why: Capitalize the first, last and important words.
  - id: e8
    type: clickable_text
    ask: Choose both words that need capitals.
    pick: Our class read about a nurse in the {*civil} {*war}.
    hint: Find the name of an event in history.
    why: “Civil War” names a particular event.
  - id: e9
    type: table_with_dropdown
    ask: Is each sentence capitalized correctly?
    columns: [Sentence, Answer]
    choices: [correct, incorrect]
    rows:
      I like math and English.: correct
      We ate mexican food.: incorrect
      Our Coach is tall.: incorrect
      Thanks for the ride, Mom.: correct
    hint: Look for missing capitals and extra ones.
    why: “Mexican” comes from a country’s name, and “our coach” is not a name.
  - id: e10
    type: dynamic_selection
    ask: Which choice is correct?
    text: Jada joined the ___.
    right: Riverside Garden Club
    wrong:
      Riverside garden Club: The middle word is part of the name.
      riverside Garden Club: The name starts with this first word.
    hint: The whole thing is a group’s name.
    why: Each main word of an organization’s name is capitalized.
  - id: e11
    type: markdown_clickable_text
    ask: Choose the sentence with a mistake.
    pick: '{We flew to Egypt in March.} {*A guide took us down the Nile river.} {She spoke Arabic and French.}'
    wrong:
      We flew: The country and month are right.
      She spoke: Both languages are right.
    hint: Check that each name is capitalized all the way through.
    why: The name is “Nile River.”
  - id: e12
    type: selection
    ask: Which letter opening and closing are correct?
    right: Dear Aunt Bea, … Your friend,
    wrong:
      Dear aunt Bea, … Your friend,: “Aunt” is part of her name.
      Dear Aunt Bea, … Your Friend,: A closing has just one capital.
    hint: Names get capitals. So does the first word of each part.
    why: “Aunt Bea” is a name, and only the first word of a closing is capitalized.
  - id: e13
    type: multi_selection
    ask: Choose the three correct sentences.
    right: [Walk north for two blocks., Mars is a cold planet., We met Judge Alvarez.]
    wrong:
      My Uncle plays the banjo.: “My uncle” is not a name.
      The fourth of July is on Monday.: The holiday’s name is missing a capital.
    hint: Give a reason for every capital.
    why: Directions stay small, while planets and titles with names get capitals.
  - id: e14
    type: clickable_text
    ask: Choose the three words that need capitals.
    pick: On {*tuesday}, my cousin and {*captain} Ross toured a {*japanese} ship.
    hint: Check days, titles and words made from place names.
    why: Write Tuesday, Captain Ross and Japanese.
allow: [korean, october, brazil, mexican, Jada, tuesday, japanese]
