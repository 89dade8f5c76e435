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
      - Which word is the name of a state?
    why: Florida is the name of a state. Names of places start with a capital.
  - id: a2
    type: clickable_text
    ask: Tap the word that needs a capital.
    pick: We carve pumpkins for {*halloween}.
    hints:
      - Look for a special day.
      - It is in October.
    why: Halloween is the name of a holiday, so it starts with a capital H.
exercises:
  - id: e1
    type: clickable_text
    ask: Tap the word that needs a capital.
    pick: The plane landed in {*japan} at night.
    hint: Look for the name of one special place.
    why: Japan is the name of a country, so it starts with a capital J.
  - id: e2
    type: fill_in_the_blank
    ask: Choose the right way to write it.
    fill: We plant trees on {*Earth Day|Earth day|earth day}.
    wrong:
      Earth day: The word “day” is part of the holiday’s name, too.
      earth day: This is the name of a holiday. It cannot be all small letters.
    hint: This is a holiday. How many words are in its name?
    why: Earth Day is a holiday. Each main word in its name gets a capital.
  - id: e3
    type: selection
    ask: Which is written right?
    right: Maple Street
    wrong:
      Maple street: The word “street” is part of the name, too.
      maple Street: The first word of a name cannot start with a small letter.
    hint: This names one street. Which words are part of its name?
    why: Maple Street is the name of one street, so both words get capitals.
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
    hint: Does the word name one special place or day? Or could it be any one?
    why: Mexico, Hanukkah and Chicago are special names, so they need capitals. Country, holiday and city could mean any one.
  - id: e5
    type: fill_in_the_blank
    ask: Choose the right way to write it.
    fill: We swam in a {*lake|Lake} near camp.
    wrong:
      Lake: A capital is for a name. This sentence does not name the lake.
    hint: Does the sentence tell the name of this lake?
    why: “A lake” could be any lake. It is not a name, so it starts with a small l.
  - id: e6
    type: clickable_text
    ask: Tap the word that should not have a capital.
    pick: We saw a {*River} in Ohio.
    hint: Look at each capital after the first word. Does it start a special name?
    why: “A river” could be any river. It is not a name, so it needs a small r.
  - id: e7
    type: fill_in_the_blank
    ask: Choose the right way to write the product name.
    fill: I eat {*Crunchy Moons|crunchy moons|Crunchy moons} cereal.
    wrong:
      crunchy moons: The name of a product cannot be all small letters.
      Crunchy moons: The word “moons” is part of the name, too.
    hint: This is the name on the box. How many words are in the name?
    why: Crunchy Moons is the name of a product, so both words get capitals.
  - id: e8
    type: clickable_text
    ask: Tap two words that need capitals.
    pick: Whales swim in the {*pacific} {*ocean}.
    hint: Where do the whales swim? Find the whole name of that place.
    why: Pacific Ocean is the name of one place, so both words get capitals.
  - id: e9
    type: multi_selection
    ask: Choose three that are written right.
    right:
      - New York
      - Flag Day
      - South America
    wrong:
      Grand canyon: The word “canyon” is part of the name, so it needs a capital.
      memorial Day: The word “memorial” starts a holiday’s name, so it needs a capital.
    hint: Each name has two words. Check the first letter of both.
    why: New York, Flag Day and South America are right. Each word in the name starts with a capital.
  - id: e10
    type: selection
    ask: Which sentence is right?
    right: We lit lamps for Diwali.
    wrong:
      We lit Lamps for Diwali.: “Lamps” is not a special name, so it needs no capital.
      We lit lamps for diwali.: This sentence starts a holiday’s name with a small letter.
    hint: Which word names a holiday? Which is just a plain noun?
    why: Diwali is a holiday, so it gets a capital. “Lamps” is a plain noun, so it does not.
  - id: e11
    type: markdown_clickable_text
    ask: Tap the sentence with a mistake.
    pick: '{We went to Utah.} {*Then we drove to denver.} {The mountains were tall.}'
    wrong:
      We went: Utah is a state, and it already has its capital.
      The mountains: “Mountains” is not a special name, so the small m is right.
    hint: Find each place name. Look at its first letter.
    why: Denver is the name of a city, so it needs a capital D.
  - id: e12
    type: clickable_text
    ask: Tap two words that need capitals.
    pick: I made a card for {*mother’s} {*day}.
    hint: Find the holiday. Look for every word in its name.
    why: Mother’s Day is the name of a holiday, so both words get capitals.
  - id: e13
    type: selection
    ask: Which is written right?
    right: Fourth of July
    wrong:
      Fourth Of July: A little word like “of” does not get a capital in a name.
      fourth of July: The first word of a holiday’s name needs a capital.
    hint: Only the main words of a name get capitals. Which words are those?
    why: In Fourth of July, the two main words get capitals. The little word “of” does not.
  - id: e14
    type: selection
    ask: Which sentence is right?
    right: Our town is near Lake Huron.
    wrong:
      Our Town is near Lake Huron.: “Town” is not a special name, so it needs no capital.
      Our town is near lake Huron.: Here “lake” is part of a name, so it needs a capital.
    hint: Which words are in the name?
    why: Lake Huron is a name, so both words get capitals. “Town” is a plain noun, so it does not.
allow: [boston, florida, halloween, mexico, hanukkah, chicago, denver]
