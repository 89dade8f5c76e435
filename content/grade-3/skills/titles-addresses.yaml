id: g3-titles-addresses
name: Write titles and addresses
strand: language
chapter: Sentences and Marks
order: 19
standards: [L.3.2.a, L.3.2.b]
demo:
- tell: In a title, capitalize the first word, the last word and every important word.
  show: '***The Secret of the Blue Door***'
- tell: Small words such as *a*, *the*, *and*, *of*, *in* and *to* stay lowercase in the middle.
  show: a trip to the moon
  reveal:
    How do you write this as a title?: A Trip to the Moon
- tell: In an address, put a comma between the city and the state. In a sentence, put one after the street, too.
  show: I live at 42 Elm Street, Dayton, Ohio.
  reveal:
    Does a comma go after 42?: No. The number and the street stay together.
assisted:
- id: a1
  type: selection
  ask: Which title is written correctly?
  right: Frogs in the Bathtub
  wrong:
    Frogs In The Bathtub: Small words in the middle stay lowercase.
    Frogs in the bathtub: The last word needs a capital.
  hints: [Check the first and last words., Now check the small words between them.]
  why: “Frogs” and “Bathtub” get capitals, but “in” and “the” do not.
- id: a2
  type: clickable_text
  ask: Choose the word that needs a comma after it.
  pick: My aunt lives in {*Tampa} Florida.
  hints: [Find the city and the state., The comma goes between them.]
  why: 'Tampa is the city and Florida is the state, so a comma goes between them: “Tampa, Florida.”'
exercises:
- id: e1
  type: clickable_text
  ask: Choose the word in this title that needs a capital.
  pick: The Boy and the {*whale}
  hint: Look for an important word.
  why: “Whale” needs a capital. It is an important word, and it is the last word of the title.
- id: e2
  type: selection
  ask: Which is written correctly?
  right: Boise, Idaho
  wrong:
    Boise Idaho: A mark is missing between the city and the state.
    Boise Idaho,: This comma comes after the state, so it does not separate the two names.
  hint: Separate the city from the state.
  why: “Boise, Idaho” is correct, because a comma goes between the city and the state.
- id: e3
  type: clickable_text
  ask: Choose the two words in this title that need capitals.
  pick: '{*a} Night at the {*circus}'
  hint: Check both ends of the title.
  why: “A” and “Circus” need capitals, because the first and last words of a title always get them.
- id: e4
  type: clickable_text
  ask: Choose the word that needs a comma after it.
  pick: We drove to Santa {*Fe} New Mexico.
  hint: The city and the state each have two words.
  why: The city is Santa Fe, so write “Santa Fe, New Mexico.”
- id: e5
  type: text_drag_and_sort
  ask: Would each word get a capital in the middle of a title?
  groups:
    Capital: [dragon, runs, red]
    No capital: [of, and, the]
  hint: Nouns, verbs and adjectives are important words.
  why: “Dragon,” “runs” and “red” are important words, so they get capitals. Small words like “of,” “and” and “the” stay lowercase in the middle.
- id: e6
  type: fill_in_the_blank
  ask: Choose the correct end for the title.
  fill: How to {*Bake a Pie|bake a Pie|Bake A Pie}
  wrong:
    bake a Pie: “Bake” is a verb, and a verb is an important word in a title.
    Bake A Pie: The small word “a” stays lowercase in the middle of a title.
  hint: Decide which of the three words are important.
  why: “Bake” and “Pie” get capitals, but “a” does not.
- id: e7
  type: ordering
  ask: Put the lines in order for an envelope.
  order:
  - Ms. Rita Gomez
  - 85 Cedar Lane
  - Salem, OR 97301
  hint: Go from the person to the biggest place.
  why: The name comes first, then the street, and then the city, state and ZIP code.
- id: e8
  type: selection
  ask: Which last line of an address is correct?
  right: Austin, TX 78701
  wrong:
    Austin TX, 78701: No comma goes before the ZIP code.
    Austin, TX, 78701: The first comma is right, but none goes before the ZIP code.
  hint: Find the city, the state and the ZIP code. Which of them does a comma separate?
  why: “Austin, TX 78701” is correct. A comma goes between the city and the state, but not before the ZIP code.
- id: e9
  type: clickable_text
  ask: Choose the word in this title that should not have a capital.
  pick: The Queen {*Of} Maple Street
  hint: Look for a small word in the middle.
  why: “Of” stays lowercase. “The” keeps its capital because it is first.
- id: e10
  type: clickable_text
  ask: Choose the two words that need commas after them.
  pick: Send the box to 19 Hill {*Road} {*Macon} Georgia.
  hint: Find where the street ends and where the city ends.
  why: 'One comma follows the street, and one follows the city: “19 Hill Road, Macon, Georgia.”'
- id: e11
  type: fill_in_the_blank
  ask: Type the title **rain on the roof** with the correct capitals.
  fill: My poem is called “{=Rain on the Roof}.”
  capitals: true
  hint: Two of the four words need capitals.
  why: Write **Rain on the Roof**. The first and last words get capitals, and the small words in the middle do not.
- id: e12
  type: selection
  ask: Which sentence is written correctly?
  right: We moved to 7 Bay Avenue, Mobile, Alabama.
  wrong:
    We moved to 7, Bay Avenue, Mobile, Alabama.: No comma follows the house number.
    We moved to 7 Bay Avenue Mobile, Alabama.: The street runs into the city with no comma between them.
  hint: Find the street, the city and the state. Check what separates each from the next.
  why: Commas separate the street, the city and the state.
- id: e13
  type: selection
  ask: Which title is written correctly?
  right: My Cat Is a Spy
  wrong:
    My Cat is a Spy: A verb is important, even a short one.
    My Cat Is A Spy: The small word “a” stays lowercase in the middle of a title.
  hint: One of the short words is a verb.
  why: “Is” is a verb, so it gets a capital. “A” does not.
- id: e14
  type: markdown_clickable_text
  ask: Choose the sentence with a mistake.
  pick: '{I just read *Lost in the Desert*.} {The author grew up in Reno, Nevada.} {*Her next book is *The last Camel*.} {I mailed a note to 6 Oak Court, Provo, Utah.}'
  wrong:
    I just: This title is right. Only the small middle words are lowercase.
    The author: This is right, with a comma between the city and the state.
    I mailed: This is right, with commas after the street and the city.
  hint: Check each comma and each word of the titles.
  why: “Last” is an important word, so it needs a capital.
