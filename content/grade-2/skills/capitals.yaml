id: g2-capitals
name: Capitalize holidays and places
strand: language
chapter: Write It Right
order: 19
standards:
  - L.2.2.a
demo:
  - tell: Names of holidays start with capitals.
    show: Thanksgiving, Labor Day
  - tell: So do names of places and products. Each main word gets one.
    show: Lake Erie, Fizzy Moon Pops
  - tell: Plain nouns do not need capitals.
    show: a city called boston
    reveal:
      Which word needs one?: Boston.
assisted:
  - id: a1
    type: clickable_text
    ask: Tap the word that needs a capital.
    pick: My cousin lives in {*florida}.
    hints:
      - Look for a place.
      - It is a state.
    why: Florida names a state.
  - id: a2
    type: clickable_text
    ask: Tap the word that needs a capital.
    pick: We carve pumpkins for {*halloween}.
    hints:
      - Look for a special day.
      - It is in October.
    why: Halloween is a holiday.
exercises:
  - id: e1
    type: clickable_text
    ask: Tap the word that needs a capital.
    pick: The plane landed in {*japan} at night.
    hint: Find a country.
    why: Japan names a country.
  - id: e2
    type: fill_in_the_blank
    ask: Choose the right way to write it.
    fill: We plant trees on {*Earth Day|Earth day|earth day}.
    wrong:
      Earth day: Both words are in the name.
      earth day: A holiday needs capitals.
    hint: It names a holiday.
    why: Both words in Earth Day get capitals.
  - id: e3
    type: selection
    ask: Which is written right?
    right: Maple Street
    wrong:
      Maple street: Street is part of the name.
      maple Street: The first word needs one, too.
    hint: Count the words in the name.
    why: Both words get capitals.
  - id: e4
    type: text_drag_and_sort
    ask: Which need capitals?
    groups:
      Needs a capital:
        - mexico
        - hanukkah
        - chicago
      No capital:
        - country
        - holiday
        - city
    hint: Is it one special name?
    why: Mexico, Hanukkah and Chicago are names.
  - id: e5
    type: fill_in_the_blank
    ask: Choose the right way to write it.
    fill: We swam in a {*lake|Lake} near camp.
    wrong:
      Lake: No special lake is named.
    hint: Is it a name?
    why: A plain noun needs no capital.
  - id: e6
    type: clickable_text
    ask: Tap the word that should not have a capital.
    pick: We saw a {*River} in Ohio.
    hint: Which is not a name?
    why: River is a plain noun here.
  - id: e7
    type: fill_in_the_blank
    ask: Choose the right way to write the product name.
    fill: I eat {*Crunchy Moons|crunchy moons|Crunchy moons} cereal.
    wrong:
      crunchy moons: Product names need capitals.
      Crunchy moons: The name has two words.
    hint: It is the name on the box.
    why: Each word of the name gets a capital.
  - id: e8
    type: clickable_text
    ask: Tap two words that need capitals.
    pick: Whales swim in the {*pacific} {*ocean}.
    hint: The name has two words.
    why: Pacific Ocean names one place.
  - id: e9
    type: multi_selection
    ask: Choose three that are written right.
    right:
      - New York
      - Flag Day
      - South America
    wrong:
      Grand canyon: Both words need capitals.
      memorial Day: The first word needs one.
    hint: Check every word.
    why: Each word in those names has a capital.
  - id: e10
    type: selection
    ask: Which sentence is right?
    right: We lit lamps for Diwali.
    wrong:
      We lit Lamps for Diwali.: Lamps is a plain noun.
      We lit lamps for diwali.: A holiday needs a capital.
    hint: Find the holiday.
    why: Diwali is the only name.
  - id: e11
    type: markdown_clickable_text
    ask: Tap the sentence with a mistake.
    pick: '{We went to Utah.} {*Then we drove to denver.} {The mountains were tall.}'
    wrong:
      We went: Utah has its capital.
      The mountains: No name is given here.
    hint: Check each place name.
    why: Denver names a city.
  - id: e12
    type: clickable_text
    ask: Tap two words that need capitals.
    pick: I made a card for {*mother’s} {*day}.
    hint: Find the holiday.
    why: Mother’s Day is a holiday.
  - id: e13
    type: selection
    ask: Which is written right?
    right: Fourth of July
    wrong:
      Fourth Of July: The little word needs none.
      fourth of July: The first word needs one.
    hint: Only main words get capitals.
    why: Fourth and July are the main words.
  - id: e14
    type: selection
    ask: Which sentence is right?
    right: Our town is near Lake Huron.
    wrong:
      Our Town is near Lake Huron.: Town is not a name.
      Our town is near lake Huron.: Lake is part of the name.
    hint: Which words are in the name?
    why: Lake Huron is a name, but town is not.
allow: [boston, florida, halloween, mexico, hanukkah, chicago, denver]
