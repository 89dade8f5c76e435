id: g3-possessives
name: Use singular and plural possessives
strand: language
chapter: Sentences and Marks
order: 21
standards: [L.3.2.d]
demo:
- tell: A **possessive** shows who owns something. For one owner, add an apostrophe and s.
  show: the bone of one dog → the **dog’s** bone
- tell: For a plural that ends in s, add just an apostrophe.
  show: the bones of two dogs → the **dogs’** bones
- tell: If a plural does not end in s, add an apostrophe and s.
  show: the coats of the men → the **men’s** coats
- tell: Write the owner first. Then add the mark.
  show: the hive of the bees
  reveal:
    What is the possessive?: The owners are “bees,” so write the **bees’** hive.
assisted:
- id: a1
  type: dynamic_selection
  ask: Which word completes the sentence?
  text: One ___ tail was stuck in the fence.
  right: kitten’s
  wrong:
    kittens: With no apostrophe, this means more than one kitten and shows no owning.
    kittens’: An apostrophe after the s shows more than one owner, but the sentence says “one.”
  hints: [Does the tail belong to someone?, How many owners are there?]
  why: 'One kitten owns the tail, so add an apostrophe and s: **kitten’s**.'
- id: a2
  type: fill_in_the_blank
  ask: Choose the possessive.
  fill: Both {*girls’|girl’s|girls} bikes are blue.
  wrong:
    girl’s: This shows one owner, but “both” means two.
    girls: With no apostrophe, this does not show that the bikes are theirs.
  hints: [“Both” means two owners., Write the plural first. Does it already end in s?]
  why: 'Two girls own the bikes. The plural “girls” already ends in s, so add just an apostrophe: **girls’**.'
exercises:
- id: e1
  type: clickable_text
  ask: Choose the word that shows owning.
  pick: The pilots found {*Nora’s} bags.
  hint: Whose bags are they?
  why: “Nora’s” shows that the bags belong to Nora.
- id: e2
  type: selection
  ask: Which means “the hat that belongs to the chef”?
  right: the chef’s hat
  wrong:
    the chefs hat: With no apostrophe, “chefs” just means more than one chef.
    the chef hat’s: The mark belongs on the owner, and the hat owns nothing.
  hint: Decide who the owner is.
  why: 'The chef is the one owner, so add an apostrophe and s: **the chef’s hat**.'
- id: e3
  type: fill_in_the_blank
  ask: Type the possessive of **Omar**.
  fill: I borrowed {=Omar’s|Omar's} ruler.
  hint: Omar is one owner. What two things do you add to a name to show owning?
  why: The ruler belongs to one person, so add an apostrophe and s to write **Omar’s**.
- id: e4
  type: text_drag_and_sort
  ask: How many owners are there?
  groups:
    One: [the bird’s eggs, my aunt’s keys]
    More than one: [the birds’ tree, my aunts’ house]
  hint: Read the letters before the apostrophe.
  why: The letters before the apostrophe name the owner. “Bird” and “aunt” are one, and “birds” and “aunts” are more than one.
- id: e5
  type: clickable_text
  ask: Choose the word that needs an apostrophe.
  pick: The {players} shook their {*captains} hand between {games}.
  wrong:
    players: “Players” just means more than one player. No word after it names something they own.
    games: This just means more than one game.
  hint: Find the word that tells whose.
  why: The hand belongs to the captain, so write **captain’s**.
- id: e6
  type: dynamic_selection
  ask: Which word completes the sentence?
  text: The three ___ stalls need fresh hay.
  right: horses’
  wrong:
    horse’s: This shows one owner, but there are three horses.
    horses: With no apostrophe, this does not show that the stalls are theirs.
  hint: Count the owners and write that word first. Does it already end in s?
  why: 'Three horses have the stalls. “Horses” already ends in s, so add just an apostrophe: **horses’**.'
- id: e7
  type: text_drag_drop
  ask: Put each word where it belongs.
  fill: Two {*clowns} hid the tallest {*clown’s} shoes.
  wrong:
    clowns’: This shows several owners, but the shoes belong to just the tallest one.
  hint: Just one gap shows owning.
  why: “Clowns” is a plain plural. “Clown’s” shows that one clown owns the shoes.
- id: e8
  type: dynamic_selection
  ask: Which word completes the sentence?
  text: The ___ section of the library is upstairs.
  right: children’s
  wrong:
    childrens: An s with no apostrophe does not show owning.
    childs’: “Child” is irregular, so its plural is not made by adding s.
  hint: Does the plural of “child” end in s?
  why: 'The plural “children” does not end in s, so add an apostrophe and s: **children’s**.'
- id: e9
  type: selection
  text: My brothers’ room is a mess.
  ask: What does the apostrophe tell you?
  right: Two or more brothers share the room.
  wrong:
    One brother has the room.: One owner would be written “brother’s,” with the mark before the s.
    One brother has two rooms.: The apostrophe does not count rooms.
  hint: Is the mark before or after the s?
  why: The word before the apostrophe is the plural “brothers,” so two or more brothers share the room.
- id: e10
  type: table_with_dropdown
  ask: Choose the word for each blank.
  columns: [Sentence, Word]
  choices: [foxes, fox’s, foxes’]
  rows:
    We saw four ___.: foxes
    A ___ tail is bushy.: fox’s
    All the ___ ears perked up.: foxes’
  hint: Ask whether there is owning, and then how many owners.
  why: “Four foxes” is a plain plural. One owner is “a fox’s tail,” and many owners are “the foxes’ ears.”
- id: e11
  type: fill_in_the_blank
  ask: Choose the possessive.
  fill: The two {*babies’|baby’s|babys’} cribs stand side by side.
  wrong:
    baby’s: This shows one owner, but there are two babies.
    babys’: The y in “baby” has to change when you make it plural.
  hint: Make the plural before you add the mark.
  why: The plural is “babies,” so write **babies’**.
- id: e12
  type: fill_in_the_blank
  ask: Type the possessive of **mice**.
  fill: We found the {=mice’s|mice's} nest.
  hint: Does this plural end in s? That tells you what to add.
  why: '“Mice” is a plural that does not end in s, so add an apostrophe and s: **mice’s**.'
- id: e13
  type: markdown_clickable_text
  ask: Choose the sentence with a mistake.
  pick: '{Mr. Park’s garden is huge.} {*He grows carrot’s and beets.} {His two daughters’ job is to weed.}'
  wrong:
    Mr. Park’s: One man owns the garden, so this is right.
    His two: Two daughters have the job, so this is right.
  hint: Each apostrophe here should show an owner.
  why: The carrots own nothing, so write **carrots**.
- id: e14
  type: multi_selection
  ask: Choose the three that are written correctly.
  right: [the geese’s pond, one boy’s boots, many teachers’ cars]
  wrong:
    six duck’s feathers: “Duck’s” shows one owner, but there are six ducks.
    the peoples’s choice: “People” is already plural, so it needs no s before the apostrophe.
  hint: Cover the apostrophe and what follows. Is the owner spelled right?
  why: “Geese” and “boy” do not end in s, so they add ’s. The plural “teachers” already does, so it adds just an apostrophe.
allow: [Childs]
