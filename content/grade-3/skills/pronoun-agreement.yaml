id: g3-pronoun-agreement
name: Match pronouns to their nouns
strand: language
chapter: Parts of Speech
order: 5
standards: [L.3.1.f]
demo:
- tell: A pronoun stands for a noun. It must match that noun. Use **it** for one thing and **they** or **them** for more.
  show: |
    I peeled the **orange** and ate **it**.
    I peeled the **oranges** and ate **them**.
- tell: Use **we**, **us** and **our** for a group that includes you.
  show: '**Sam and I** packed **our** bags.'
- tell: To choose a pronoun, first point back to its noun.
  show: The trees dropped ___ leaves.
  reveal:
    Which word fits?: It stands for “trees,” which is plural. Use **their**.
assisted:
- id: a1
  type: dynamic_selection
  ask: Which pronoun completes the sentence?
  text: My socks got wet, so I hung ___ up.
  right: them
  wrong:
    it: This stands for one thing.
    him: Socks are not a person.
  hints: [Find what was hung up., Is that noun one thing or more?]
  why: “Socks” is plural, so use **them**.
- id: a2
  type: clickable_text
  ask: Choose the noun that “it” stands for.
  pick: The {boys} found a {*wallet} under the {swings} and turned it in.
  wrong:
    boys: “It” cannot stand for people.
    swings: This noun is plural.
  hints: [“It” stands for one thing., What did they turn in?]
  why: “It” stands for the one **wallet**.
exercises:
- id: e1
  type: fill_in_the_blank
  ask: Choose the pronoun.
  fill: The clock stopped because {*it|they|we} needed a battery.
  wrong:
    they: There is just one clock.
    we: People do not need batteries.
  hint: What needed a battery?
  why: One clock is **it**.
- id: e2
  type: pairing
  ask: Match each subject with its pronoun.
  pairs: {my uncle: he, the queen: she, the lamp: it, you and I: we, the pencils: they}
  hint: Think about who or what, and how many.
  why: Each pronoun matches its noun in number and kind.
- id: e3
  type: dynamic_selection
  ask: Which pronoun completes the sentence?
  text: The cookies smell good. ___ are almost done.
  right: They
  wrong:
    It: This stands for one thing.
    Them: This cannot be the subject.
  hint: Point back to the noun in the first sentence.
  why: “They” stands for the plural “cookies.”
- id: e4
  type: text_drag_and_sort
  ask: Which pronoun could stand for each one?
  groups:
    it: [a tooth, the bus, a glass]
    they: [my teeth, the mice, the glasses]
  hint: Think about how many, not about the last letter.
  why: Tooth, bus and glass are single things. Teeth, mice and glasses are plural.
- id: e5
  type: dynamic_selection
  ask: Which word shows that the fort belongs to both children?
  text: Nia and I are proud of ___ fort.
  right: our
  wrong:
    their: This leaves out the speaker.
    her: This names just one owner.
  hint: The speaker is one of the owners.
  why: “Nia and I” matches **our**.
- id: e6
  type: clickable_text
  ask: Choose the noun that “them” stands for.
  pick: '{Grandma} took the {*muffins} from the {oven} and set them on a {rack}.'
  wrong:
    Grandma: She is the one doing the setting.
    oven: This is one thing, and it stays put.
    rack: This is where they were set.
  hint: Look for a plural.
  why: Grandma set the **muffins** on a rack.
- id: e7
  type: fill_in_the_blank
  ask: Choose the word that stands for the beavers.
  fill: The beavers are fixing {*their|its|his} dam.
  wrong:
    its: This stands for one animal.
    his: This stands for one male.
  hint: Count the builders, not the dams.
  why: “Beavers” is plural, so use **their**.
- id: e8
  type: text_drag_drop
  ask: Put the pronouns in the gaps.
  fill: I borrowed two books and a puzzle. I read {*them} first, and then I put {*it} together.
  wrong:
    they: This form is for the subject of a sentence.
  hint: What do you read, and what do you put together?
  why: “Them” stands for the books, and “it” stands for the puzzle.
- id: e9
  type: fill_in_the_blank
  ask: Type one pronoun to replace the bold words.
  text: Coach waved to **Luis and me**.
  fill: Coach waved to {=us}.
  hint: The group includes the speaker.
  why: “Luis and me” becomes **us**.
- id: e10
  type: selection
  ask: In which sentence does the pronoun match its noun?
  right: Pick the peas and rinse them.
  wrong:
    Find your shoes and put it on.: “Shoes” is plural.
    Fold the towel and put them away.: There is one towel.
  hint: Count the things in each sentence.
  why: The plural “peas” matches “them.”
- id: e11
  type: dynamic_selection
  ask: Which word completes the sentence?
  text: That old house has lost ___ shutters.
  right: its
  wrong:
    their: The owner is just one thing.
    it’s: This means “it is.”
  hint: Match the owner, not the things owned.
  why: One house takes **its**.
- id: e12
  type: table_with_dropdown
  ask: Choose the pronoun for each blank.
  columns: [Sentences, Pronoun]
  choices: [It, They, We]
  rows:
    The geese flew south. ___ honked as they went.: They
    My box of crayons fell. ___ is dented now.: It
    Jo and I are twins. ___ share a birthday.: We
  hint: Find the subject of each first sentence.
  why: Geese are **they**, a box is **it**, and “Jo and I” are **we**.
- id: e13
  type: markdown_clickable_text
  ask: Choose the sentence with a pronoun that does not match.
  pick: '{Dad bought seeds and gave them to me.} {I dug a hole and filled it with water.} {*Soon the sprouts showed its leaves.}'
  wrong:
    Dad bought: “Them” matches “seeds.”
    I dug: “It” matches “hole.”
  hint: Draw a line in your mind from each pronoun to its noun.
  why: “Sprouts” is plural, so it should be “**their** leaves.”
- id: e14
  type: selection
  text: Ms. Bell handed the boys a map. **They** unfolded **it** for **her**.
  ask: What does the second sentence mean?
  right: The boys unfolded the map for Ms. Bell.
  wrong:
    Ms. Bell unfolded the map for the boys.: “Her” cannot stand for the boys.
    The boys unfolded the maps for Ms. Bell.: “It” is one thing.
  hint: Swap each bold word for its noun.
  why: “They” is the boys, “it” is the map, and “her” is Ms. Bell.
