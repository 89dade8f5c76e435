id: g7-misplaced-modifiers
name: Fix misplaced modifiers
strand: language
chapter: Clear Sentences
order: 10
standards:
  - L.7.1.c
demo:
  - tell: A modifier attaches itself to the nearest likely word. If it is **misplaced**, it describes the wrong thing.
    show: I returned the jacket to the store **with the torn sleeve**.
  - tell: Ask what the modifier should describe, and move it there.
    show: I returned the jacket **with the torn sleeve** to the store.
  - tell: Limiting words such as *only, almost* and *nearly* go directly before what they limit.
    show: |-
      She **almost** read fifty pages.
      She read **almost** fifty pages.
    reveal:
      Which sentence says that she did some reading?: The second does. The first says that she came close to reading but did not.
  - tell: Avoid placing a modifier where it could point in two directions.
    show: |-
      **Unclear:** People who swim **often** sleep well.
      **Clear:** People who **often** swim sleep well.
assisted:
  - id: a1
    type: selection
    ask: Which sentence places its modifier correctly?
    right: The clerk with a sprained ankle carried the box upstairs.
    wrong:
      The clerk carried the box with a sprained ankle upstairs.: The phrase follows “box,” so the box seems to have a sprained ankle.
      The box with a sprained ankle was carried up by the clerk.: The words are reordered, but the box still has the sprained ankle.
      The clerk carried the box to a shelf with a sprained ankle.: The phrase follows “shelf,” so the shelf seems to have a sprained ankle.
    hints:
      - Decide who has the injury.
      - The phrase should sit directly beside that noun.
    why: “With a sprained ankle” follows “clerk,” the word that it describes.
  - id: a2
    type: markdown_clickable_text
    ask: Choose the misplaced modifier.
    pick: '{Last week}, we bought a piano {from a neighbor} {*with carved legs}.'
    wrong:
      Last week: “Last week” clearly tells when we bought the piano.
      from a: “From a neighbor” clearly tells where the piano came from.
    hints:
      - Picture the sentence exactly as written.
      - Find the phrase that seems to describe the wrong noun.
    why: “With carved legs” follows “neighbor,” so the neighbor seems to have them. It belongs after “piano.”
exercises:
  - id: e1
    type: clickable_text
    ask: Choose the noun that the modifier “covered in mustard” is meant to describe.
    pick: The vendor handed a {*pretzel} to the customer covered in mustard.
    wrong:
      customer: The sentence accidentally says this, but it is not the intended meaning.
    hint: Ask what would normally have mustard on it.
    why: The **pretzel** is covered in mustard, so the phrase should follow that word.
  - id: e2
    type: selection
    ask: What does the sentence accidentally suggest?
    text: We saw a moose driving to the campground.
    right: The moose was at the wheel.
    wrong:
      The campground was moving.: “Driving” is not attached to the campground.
      The moose lived at the campground.: The sentence does not say where it lived.
      The travelers never saw the moose.: The sentence says that they did.
    hint: Find the noun closest to “driving.”
    why: The phrase follows “moose,” so the animal seems to be driving.
  - id: e3
    type: unscramble_drag_drop
    ask: Build a sentence in which the modifier is correctly placed.
    tiles: The vase / that had a crack / leaked on / my aunt.
    hint: Decide which noun could be cracked.
    why: In “The vase that had a crack leaked on my aunt,” the clause comes right after “vase,” the noun that it describes.
  - id: e4
    type: selection
    ask: Which revision fixes the sentence?
    text: Dented and rusty, Mr. Ito finally sold the truck.
    right: Mr. Ito finally sold the dented, rusty truck.
    wrong:
      Mr. Ito, dented and rusty, finally sold the truck.: The man is still the one who is dented.
      Finally, dented and rusty, Mr. Ito sold the truck.: The modifier still points to the man.
      Dented and rusty, Mr. Ito’s sale was final.: Now the sale is dented.
    hint: Move the describing words beside the thing in poor condition.
    why: In “the dented, rusty truck,” the adjectives sit right before “truck,” so they cannot describe Mr. Ito.
  - id: e5
    type: selection
    ask: Sana saved $98 toward a $100 goal. Which sentence says so precisely?
    right: Sana saved nearly a hundred dollars.
    wrong:
      Sana nearly saved a hundred dollars.: This can mean that she came close to saving but did not.
      Nearly Sana saved a hundred dollars.: Here “nearly” modifies “Sana,” and a person cannot be nearly Sana.
      Sana saved a hundred nearly dollars.: “Nearly” cannot describe the kind of dollars.
    hint: Put the limiting word just before the thing that fell slightly short.
    why: It is the amount that falls just short, so “nearly” belongs right before “a hundred dollars.”
  - id: e6
    type: pairing
    ask: Match each sentence with its meaning.
    pairs:
      Only Leo washed the van.: Nobody helped him.
      Leo washed only the van.: He skipped the other vehicles.
      Leo washed the only van.: There was just one van.
    hint: Look at the word or words directly after “only.”
    why: “Only” limits what follows it. “Only Leo” means nobody else, “only the van” means no other vehicle, and “the only van” means that there was just one.
  - id: e7
    type: text_drag_and_sort
    ask: Sort the sentences.
    groups:
      Clear:
        - Barking wildly, the dog chased the cyclist.
        - On the bus, I read about whales.
      Misplaced modifier:
        - Barking wildly, the cyclist fled from the dog.
        - She wore a hat on her head made of straw.
    hint: Match each modifier with the noun nearest to it.
    why: “Barking wildly” lands on the cyclist in one sentence, and “made of straw” lands on her head in another. In the clear sentences, each modifier points to the right word.
  - id: e8
    type: markdown_clickable_text
    ask: Choose the sentence with a misplaced modifier.
    pick: '{Our class visited a farm that raises alpacas.} {*The farmer showed blankets to the students woven from the wool.} {Wearing gloves, we filled the feeders.} {An alpaca with long lashes sniffed my sleeve.}'
    wrong:
      Our class: The clause correctly follows “farm.”
      Wearing: “We” are the ones in gloves.
      An alpaca: The phrase correctly follows “alpaca.”
    hint: Check whether any description lands on people instead of things.
    why: “Woven from the wool” follows “students,” so the students seem to be woven. It should follow “blankets.”
  - id: e9
    type: selection
    ask: The announcement was made on Monday; the trip is in June. Which sentence is clear?
    right: On Monday, the coach announced that we would travel.
    wrong:
      The coach announced that we would travel on Monday.: “On Monday” sits beside “travel,” so the trip seems to be on Monday.
      The coach announced that on Monday we would travel.: This puts the trip on Monday.
      The coach announced our travel on Monday to us.: The date still sits beside the travel.
    hint: Keep the date away from the words about traveling.
    why: At the front, “On Monday” can modify only “announced.”
  - id: e10
    type: selection
    ask: Why is this sentence unclear?
    text: Students who practice rarely forget their lines.
    right: “Rarely” could modify either of two verbs.
    wrong:
      “Who practice” could describe the lines.: That clause plainly follows “Students.”
      “Their” could refer to two different groups.: Only one group is named.
      “Forget” could have two different subjects.: Its subject is plainly “Students.”
    hint: Read it twice, pausing in a different place each time.
    why: It could mean “practice rarely” or “rarely forget.”
  - id: e11
    type: multi_selection
    ask: Choose the three sentences with correctly placed modifiers.
    right:
      - The tourist photographed a bear catching salmon.
      - Hidden in the attic, the diary survived the flood.
      - The cake that Ana baked fed twelve guests.
    wrong:
      Hidden in the attic, the flood missed the diary.: The opening phrase is next to “flood,” so the flood seems to be hidden in the attic.
      The cake fed twelve guests that Ana baked.: “That Ana baked” follows “guests,” so Ana seems to have baked the guests.
    hint: Find the noun nearest each modifier, and picture exactly what the sentence says.
    why: The bear catches, the diary is hidden and the cake is baked, just as the word order says.
  - id: e12
    type: selection
    ask: Some tickets sold, and some did not. Which sentence says this without ambiguity?
    right: Not all of the tickets were sold.
    wrong:
      All of the tickets were not sold.: This could mean that none sold.
      The tickets were not sold at all.: This means that none sold.
      The tickets were all not sold.: This suggests that none sold.
    hint: Decide which word “not” needs to limit.
    why: “Not all of the tickets were sold” puts “not” right before “all,” so it cannot be mistaken for saying that none were sold.
  - id: e13
    type: selection
    ask: Which revision fixes the error without creating another?
    text: The ranger described how bears raid tents during her slide show.
    right: During her slide show, the ranger described how bears raid tents.
    wrong:
      The ranger described how, during her slide show, bears raid tents.: The raids still happen during the show.
      The ranger described how bears during her slide show raid tents.: The bears are now attending the show.
      The ranger described how tents are raided during her slide show.: The phrase still follows “raided,” so the raids seem to happen during the show.
    hint: Move the phrase out of the clause about bears.
    why: At the front, “During her slide show” tells when the ranger spoke, not when the bears raid tents.
  - id: e14
    type: selection
    ask: Which revision corrects both misplaced modifiers?
    text: Frozen solid, Inez thawed the fish for her guests in the sink.
    right: In the sink, Inez thawed the frozen fish for her guests.
    wrong:
      Frozen solid, Inez thawed the fish in the sink for her guests.: “Frozen solid” is still next to “Inez,” so she seems to be frozen.
      Inez thawed the frozen fish for her guests in the sink.: The guests still seem to be in the sink.
      Inez thawed the fish in the sink for her guests, frozen solid.: Now the guests seem frozen.
    hint: Check separately what is frozen and what happens in the sink.
    why: “Frozen” now describes the fish, and “in the sink” no longer follows the guests.
