id: g1-commas
name: Use commas in dates and lists
strand: language
chapter: Super Sentences
order: 30
standards: [L.1.2.c]
demo:
  - tell: A **comma** is a dot with a little tail. It keeps things apart.
    show: red, white, and blue
  - tell: In a list of three things, put a comma after the first thing and after the second.
    show: I see a cat, a dog, and a pig.
    picture: <cat> <dog> <pig>
  - tell: In a date, put a comma between the day number and the year.
    show: May 4, 2025
    picture: <calendar>
    reveal:
      What comes just before the comma?: The day number, 4.
assisted:
  - id: a1
    type: text_drag_drop_small
    ask: Add the mark that keeps the things in a list apart.
    picture: <egg> <glass-of-milk> <bread>
    fill: We need eggs{*,} milk, and bread.
    wrong:
      '.': A period would stop the sentence too soon.
      '?': A question mark is for asking. This sentence does not ask.
    hints:
      - This is a list of three foods.
      - Look at the mark after “milk.”
    why: Eggs, milk, and bread make a list. A **comma** keeps “eggs” apart from “milk.”
  - id: a2
    type: selection
    ask: Which date is written the right way?
    right: June 8, 2024
    wrong:
      June, 8 2024: No comma goes between the month and the day.
      June 8 2024,: A comma at the end keeps nothing apart.
    hints:
      - Find the two numbers.
      - The comma keeps the numbers apart.
    why: The comma goes between the day, **8**, and the year.
exercises:
  - id: e1
    type: selection
    ask: Which one has a comma in it?
    right: cats, dogs
    wrong:
      cats and dogs: That has only words and spaces.
      Cats nap.: That dot is a period. It has no tail.
    hint: Look for a dot with a little tail.
    why: In “**cats, dogs**,” the dot with a tail is a comma.
  - id: e2
    type: text_drag_drop_small
    ask: Add the missing mark to the date.
    picture: <calendar>
    fill: March 3{*,} 2026
    wrong:
      '.': A period does not go in this date.
      '!': That mark shows a big feeling.
    hint: Which mark keeps the day apart from the year?
    why: A **comma** goes between the day and the year.
  - id: e3
    type: selection
    ask: How many things are in this list?
    text: I packed socks, shirts, and books.
    right: '3'
    wrong:
      '2': That is how many commas there are.
      '4': “And” is not a thing to pack.
    hint: Count what goes in the bag.
    why: Socks, shirts, and books are **three** things. The commas keep them apart.
  - id: e4
    type: clickable_text
    ask: Tap the word that needs a comma after it.
    picture: <lion> <tiger> <zebra>
    pick: We {saw} {*lions} tigers, {and} zebras.
    wrong:
      saw: The list has not started yet.
      and: No comma goes after “and.”
    hint: Find the first animal in the list.
    why: A comma goes after **lions**, to keep it apart from “tigers” in the list.
  - id: e5
    type: clickable_text
    ask: Tap the part that needs a comma after it.
    pick: '{April} {*12} {2023}'
    wrong:
      April: The month and the day stay together.
      '2023': Nothing comes after the year here.
    hint: The comma keeps the two numbers apart. Which part tells the day?
    why: The comma goes after the day, **12**.
  - id: e6
    type: selection
    ask: Which list is written the right way?
    right: hop, skip, and jump
    wrong:
      hop, skip, and, jump: No comma goes after “and.”
      hop skip, and jump: The first two actions run together.
    hint: Check after each of the first two actions.
    why: In “**hop, skip, and jump**,” a comma comes after the first action and after the second.
  - id: e7
    type: dynamic_selection
    ask: Which date is written the right way?
    text: My sister was born on ___.
    picture: <baby>
    right: July 9, 2022
    wrong:
      July, 9, 2022: No comma goes between the month and the day.
      July 9 2022: The two numbers run together.
    hint: This kind of date needs just one comma.
    why: In **July 9, 2022**, one comma keeps the day apart from the year.
  - id: e8
    type: unscramble_drag_drop
    ask: Build the date. Start with the month.
    tiles: August / 20, / 2025
    hint: The year goes last.
    why: We write **August 20, 2025**. The month is first, then the day and a comma, then the year.
  - id: e9
    type: clickable_text
    ask: Tap the word that needs a comma after it.
    pick: '{*Ana} Raj, {and} {Tess} ran. All three got wet.'
    wrong:
      and: No comma goes after “and.”
      Tess: She is the last one in the list.
    hint: There are three children. Keep their names apart.
    why: A comma goes after **Ana**, the first name in the list.
  - id: e10
    type: text_drag_and_sort
    ask: Is the comma in the right place? Sort the dates.
    groups:
      Right:
        - May 1, 2020
        - October 31, 2024
      Needs fixing:
        - March, 6 2021
        - January 15 20,25
    hint: Look between the day and the year.
    why: '**May 1, 2020** and **October 31, 2024** are right. The comma belongs right after the day number.'
  - id: e11
    type: selection
    ask: Which sentence needs commas?
    right: I like peas corn and rice.
    wrong:
      I like apples and plums.: Two things do not need a comma.
      I like hot soup.: That names just one food.
    hint: Count the foods in each one.
    why: '**Peas, corn, and rice** make a list of three, so they need commas.'
  - id: e12
    type: unscramble_drag_drop
    ask: Build the sentence.
    tiles: The flag is / red, / white, / and blue.
    also:
      - The flag is / white, / red, / and blue.
    hint: The word “and” comes before the last color.
    why: Commas follow the first two colors, and “and blue” ends the list.
  - id: e13
    type: markdown_clickable_text
    ask: Tap the line that is missing a comma.
    pick: |
      {*February 2 2026}

      {We went to the farm.}

      {We fed ducks, hens, and goats.}
    wrong:
      We went: That line has no list and no date.
      We fed: That list has both of its commas.
    hint: Check the date, and then the list.
    why: The date needs a comma between the day and the year. It should be **February 2, 2026**.
  - id: e14
    type: selection
    ask: Which sentence is written the right way?
    right: Bring a pen, paper, and glue.
    wrong:
      Bring, a pen, paper, and glue.: No comma goes before the list starts.
      Bring a pen paper and, glue.: A comma never goes after “and” in a list.
    hint: Find the three things to bring.
    why: The list is “**a pen, paper, and glue**.” Commas go after the first thing and the second thing.
