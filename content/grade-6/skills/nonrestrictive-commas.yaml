id: g6-nonrestrictive-commas
name: Set off extra information with commas
strand: language
chapter: Sentence Craft
order: 12
standards:
  - L.6.2.a
demo:
  - tell: '**Nonrestrictive** information is extra. Set it off with commas on both sides.'
    show: Mount Fuji**,** which is a volcano**,** last erupted in 1707.
  - tell: '**Restrictive** information tells which one you mean. It takes no commas.'
    show: Players **who miss practice** will sit out.
  - tell: To decide, remove the words and see whether you still know who is meant.
    show: My only aunt a dentist lives in Reno.
    reveal:
      Does “a dentist” need commas?: Yes, because “my only aunt” already identifies her.
assisted:
  - id: a1
    type: selection
    ask: Which sentence is punctuated correctly?
    right: Lima, the capital of Peru, is on the coast.
    wrong:
      Lima the capital of Peru, is on the coast.: The extra phrase has a comma after it but none before it.
      Lima, the capital of Peru is on the coast.: The extra phrase has a comma before it but none to show where it ends.
      Lima, the capital, of Peru is on the coast.: The second comma comes too soon.
    hints:
      - Find the words that rename Lima.
      - They need a mark on each side.
    why: Two commas enclose the extra phrase “the capital of Peru.”
  - id: a2
    type: clickable_text
    ask: Choose the word that needs a comma after it.
    pick: Mr. Osei, who coaches our {*team} once ran a marathon.
    hints:
      - The first comma opens an extra clause.
      - Find where the main sentence resumes.
    why: “Who coaches our team” is extra information, so it needs a closing comma after **team**.
exercises:
  - id: e1
    type: clickable_text
    ask: Choose the word that needs a comma after it.
    pick: The Nile, which flows {*north} empties into the Mediterranean Sea.
    hint: The first comma opens some extra information. Find where it ends and the main sentence starts again.
    why: The clause “which flows north” needs a closing comma.
  - id: e2
    type: markdown_clickable_text
    ask: Choose the words that should be set off with commas.
    pick: '{Marie Curie} {*a pioneer in science} {won two Nobel Prizes} {for her research}.'
    wrong:
      Marie Curie: The sentence needs its subject.
      won two: This holds the main verb.
      for her: This completes the main idea without interrupting.
    hint: Look for a phrase that renames someone.
    why: “A pioneer in science” is extra information about a person already named.
  - id: e3
    type: text_drag_and_sort
    ask: Does the bold part need commas?
    groups:
      Needs commas:
        - Mars **which is red** has two moons.
        - My mother **who is tall** reached it.
      No commas:
        - Anyone **who is late** must wait.
        - The key **that I lost** was brass.
    hint: Ask whether the bold words tell which one.
    why: We already know which Mars and which mother, so those details are extra and need commas. “Who is late” and “that I lost” tell which person and which key, so they take none.
  - id: e4
    type: selection
    ask: Which sentence is punctuated correctly?
    right: The bus that goes downtown is full.
    wrong:
      The bus, that goes downtown, is full.: The clause tells which bus, so it is not extra.
      The bus that goes downtown, is full.: A lone comma splits subject and verb.
      The bus, that goes downtown is full.: The comma cuts off needed words.
    hint: Decide whether the clause identifies the bus.
    why: “That goes downtown” tells which bus is meant. Needed information like this takes no commas.
  - id: e5
    type: clickable_text
    ask: Choose the two words that need commas after them.
    pick: My oldest {*brother} an excellent {*cook} made the dumplings.
    hint: Find the phrase that could be lifted out.
    why: Commas after **brother** and **cook** enclose the extra phrase.
  - id: e6
    type: fill_in_the_blank
    ask: Choose the correctly punctuated words.
    fill: We finally reached {*Denver, where|Denver where,|Denver; where|Denver. Where} my cousins live.
    wrong:
      Denver where,: The comma belongs before the extra clause.
      Denver; where: A semicolon needs a full sentence after it.
      Denver. Where: This leaves a fragment.
    hint: The city is already identified by name.
    why: The name “Denver” already tells which city, so “where my cousins live” is extra. A comma goes before it.
  - id: e7
    type: markdown_clickable_text
    ask: Choose the sentence with a comma error.
    pick: '{Our town, which is tiny, has one store.} {Its owner, Mrs. Vance, knows everybody.} {*Customers, who forget their wallets, may pay later, but the rest pay at once.} {The bread that she bakes sells quickly.}'
    wrong:
      Our town: The extra clause is enclosed correctly.
      Its owner: The name is extra and is enclosed.
      The bread: The needed clause has no commas.
    hint: Look for needed words treated as extra.
    why: “Who forget their wallets” tells which customers, so it takes no commas.
  - id: e8
    type: unscramble_drag_drop
    ask: Build the sentence, beginning with the animal.
    tiles: The okapi, / a relative / of the giraffe, / lives / in rain forests.
    hint: Let the commas enclose the renaming phrase.
    why: “A relative of the giraffe” sits between commas, right after the noun it renames.
  - id: e9
    type: selection
    ask: What does this sentence tell you?
    text: The hikers, who were tired, turned back.
    right: All of the hikers were tired.
    wrong:
      Only the tired hikers turned back.: To mean only the tired ones, the sentence would have to leave out the commas.
      Some hikers kept going.: The sentence covers the whole group.
      The hikers tired after turning back.: No such order is given.
    hint: Commas mean that the clause does not narrow the group.
    why: The commas make “who were tired” an extra fact about the whole group, so all of the hikers were tired.
  - id: e10
    type: multi_selection
    ask: Choose the three correctly punctuated sentences.
    right:
      - Ava, my lab partner, is absent.
      - Dogs that bite need training.
      - I admire Saturn, which has rings.
    wrong:
      People, who litter, should be fined.: The clause is needed to tell which people.
      Ben, our drummer is sick of rehearsing.: The phrase renaming Ben lacks its closing comma.
    hint: Decide whether each description is extra or needed.
    why: “My lab partner” and “which has rings” are extra, so commas set them off. “That bite” tells which dogs, so it takes none.
  - id: e11
    type: table_with_dropdown
    ask: Decide how many commas each sentence needs.
    columns:
      - Sentence
      - Commas
    choices:
      - none
      - one
      - two
    rows:
      I thanked Dr. Wu who smiled.: one
      Dr. Wu who smiled thanked me.: two
      Everyone who smiled got a photo.: none
    hint: Check whether the clause is extra and where it falls.
    why: An extra clause takes one comma at the end and two in the middle, while a needed clause takes none.
  - id: e12
    type: selection
    ask: Jada has three brothers, and one plays drums. Which sentence tells which one moved?
    right: Her brother who plays drums moved.
    wrong:
      Her brother, who plays drums, moved.: The commas suggest that she has just one.
      Her brother, who plays drums moved.: A lone comma cuts off needed words.
      Her brothers, who play drums, moved.: This says that all three play and moved.
    hint: The clause must pick out one of three.
    why: With no commas, “who plays drums” is needed information that picks out one of Jada’s three brothers.
  - id: e13
    type: clickable_text
    ask: Choose the two words that need commas after them.
    pick: The Golden Gate {*Bridge} which opened in {*1937} carries commuters who work in the city.
    hint: Only one of the two clauses is extra.
    why: “Which opened in 1937” is extra, so commas go after **Bridge** and **1937**. “Who work in the city” tells which commuters, so it takes none.
  - id: e14
    type: selection
    ask: Why does this sentence have no commas?
    text: The poet Langston Hughes once worked on a ship.
    right: The name tells which poet is meant.
    wrong:
      The name is only two words long.: Length does not decide the matter.
      The name could be removed with no loss.: Without it, we could not identify him.
      Names are never set off by commas.: Names that are extra do take commas.
    hint: Read the sentence without the name. Do you still know who worked on a ship?
    why: There are many poets, so the name is needed to tell which one. Needed information takes no commas.
allow: [Osei, Jada, Langston]
