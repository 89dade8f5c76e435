id: g5-series
name: Punctuate a series
strand: language
chapter: Punctuation Pros
order: 10
standards: [L.5.2.a]
demo:
  - tell: A **series** has three or more items. Commas keep the items apart.
    show: We saw otters, seals, and pelicans.
  - tell: An item can be a whole phrase. Find where each one ends.
    show: I made my bed fed the cat and left.
    reveal:
      Where do the commas go?: I made my bed, fed the cat, and left.
  - tell: Put no comma before the first item, after “and,” or between just two items. Some writers leave out the comma before “and.” We will keep it.
    show: I like figs and dates.
assisted:
  - id: a1
    type: clickable_text
    ask: Choose the word that needs a comma after it.
    pick: The recipe calls for brown {*sugar} melted butter, and oats.
    hints:
      - Name the three ingredients.
      - Where does the first one end?
    why: “Brown sugar” is the first item, so a comma follows it.
  - id: a2
    type: selection
    ask: Which sentence is punctuated correctly?
    right: Bring a towel, a hat, and goggles.
    wrong:
      Bring, a towel, a hat, and goggles.: No comma goes before the first item.
      Bring a towel, a hat and, goggles.: No comma goes after “and.”
    hints:
      - Find the three things to bring.
      - Commas belong only between them.
    why: The commas follow “towel” and “hat,” separating the items.
exercises:
  - id: e1
    type: clickable_text
    ask: Choose the word that needs a comma after it.
    pick: Our flag is {*green} white, and gold.
    hint: Count the colors.
    why: A comma separates “green” from “white.”
  - id: e2
    type: selection
    ask: Which sentence is punctuated correctly?
    right: Owls, moths, and raccoons come out at night.
    wrong:
      Owls, moths, and raccoons, come out at night.: No comma follows the last item.
      Owls moths, and raccoons come out at night.: The first two animals run together.
    hint: Check the start and the end of the list.
    why: Commas go between the animals and nowhere else.
  - id: e3
    type: text_drag_and_sort
    ask: Which sentences need commas?
    groups:
      Needs commas: [We sang danced and ate., Pick red blue or gray.]
      Needs none: [We sang songs and ate cake., Pick dark red or light blue.]
    hint: Count items, not words.
    why: Three items need commas, but two items do not.
  - id: e4
    type: clickable_text
    ask: Choose the word that needs a comma after it.
    pick: The puppy ran through the {*kitchen} up the stairs, and into my room.
    hint: The puppy goes three places.
    why: The first phrase is “through the kitchen.”
  - id: e5
    type: dynamic_selection
    ask: Which choice completes the sentence?
    text: You can travel by ___ or by ferry.
    right: bus, by train,
    wrong:
      bus by, train,: The comma splits “by train.”
      bus, by, train: A comma cuts “by” off from its noun.
    hint: Each item begins with “by.”
    why: The items are “by bus,” “by train” and “by ferry.”
  - id: e6
    type: selection
    ask: How many foods are listed?
    text: We served fruit salad, chocolate milk, and cheese sandwiches.
    right: three
    wrong:
      four: Only commas separate items.
      six: Words with no comma between them name one thing.
    hint: Let the commas divide the list.
    why: The three items are fruit salad, chocolate milk and cheese sandwiches.
  - id: e7
    type: clickable_text
    ask: Choose the word followed by a comma that does not belong.
    pick: My chores {*include}, washing {dishes}, folding {towels}, and raking leaves.
    wrong:
      dishes: This comma ends the first chore.
      towels: This comma ends the second chore.
    hint: Where does the list begin?
    why: No comma goes between “include” and the first item.
  - id: e8
    type: unscramble_drag_drop
    ask: Build the sentence so that the actions are in a sensible order.
    tiles: Nia / peeled the banana, / sliced it, / and / ate every piece.
    hint: The joining word comes just before the last action.
    why: Commas follow the first two actions, and “and” introduces the last.
  - id: e9
    type: selection
    ask: Which sentence names exactly four people?
    right: Mary, Ann, Billy Joe, and Tom came.
    wrong:
      Mary Ann, Billy Joe, and Tom came.: This names three.
      Mary, Ann, Billy, Joe, and Tom came.: This names five.
    hint: Two names with no comma between them are one person.
    why: The four are Mary, Ann, Billy Joe and Tom.
  - id: e10
    type: fill_in_the_blank
    ask: Choose the correct punctuation.
    fill: The mechanic checked the {*brakes,|brakes|brakes.} changed {*the oil,|the, oil} and filled the tires.
    wrong:
      brakes: Two actions run together.
      brakes.: The sentence is not over.
      the, oil: This splits a phrase.
    hint: Find the three jobs.
    why: Commas follow “checked the brakes” and “changed the oil.”
  - id: e11
    type: markdown_clickable_text
    ask: Choose the sentence with a comma mistake.
    pick: '{Our garden has beans, peas, and kale.} {*We pull weeds, and spread straw.} {Bees, wasps, and beetles visit daily.}'
    wrong:
      Our garden: Three vegetables are separated correctly.
      Bees: Three insects are separated correctly.
    hint: Count the items in each sentence.
    why: “Pull weeds and spread straw” has just two items, so it needs no comma.
  - id: e12
    type: clickable_text
    ask: Choose the two words that need commas after them.
    pick: A good goalie watches the {*ball} talks to {*teammates} stays low, and never panics.
    hint: Each item starts with something the goalie does.
    why: The first two actions end at “ball” and “teammates.”
  - id: e13
    type: selection
    ask: Which sentence is punctuated correctly?
    right: We had soup, macaroni and cheese, and pie.
    wrong:
      We had soup, macaroni, and cheese and, pie.: No comma follows “and.”
      We had soup macaroni and cheese, and pie.: The first two dishes run together.
    hint: One dish has “and” in its name.
    why: “Macaroni and cheese” is one item, with a comma on each side.
  - id: e14
    type: multi_selection
    ask: Choose the three sentences that are punctuated correctly.
    right:
      - Rain fell, wind howled, and shutters banged.
      - He looked under the bed and behind the door.
      - She can whistle, juggle, or do cartwheels.
    wrong:
      They sell, maps, stamps, and postcards.: A comma comes before the first item.
      Ice, snow, and sleet, closed the road.: A comma follows the last item.
    hint: Every comma must have an item on each side.
    why: Two of these separate three items correctly, and the other has just two items.
