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
    it: “It” stands for one thing, but there is more than one sock.
    him: “Him” stands for a boy or a man, not for socks.
  hints: [Find what was hung up., Is that noun one thing or more?]
  why: “Socks” is plural, so use **them**.
- id: a2
  type: clickable_text
  ask: Choose the noun that “it” stands for.
  pick: The {boys} found a {*wallet} under the {swings} and turned it in.
  wrong:
    boys: “It” cannot stand for people.
    swings: “Swings” is plural, and “it” stands for one thing.
  hints: [“It” stands for one thing., What did they turn in?]
  why: “It” stands for the one **wallet**.
exercises:
- id: e1
  type: fill_in_the_blank
  ask: Choose the pronoun.
  fill: The clock stopped because {*it|they|we} needed a battery.
  wrong:
    they: “They” stands for more than one, but there is just one clock.
    we: “We” stands for people, and it was the clock that needed a battery.
  hint: What needed a battery?
  why: The clock is one thing, so the pronoun that stands for it is **it**.
- id: e2
  type: pairing
  ask: Match each subject with its pronoun.
  pairs: {my uncle: he, the queen: she, the lamp: it, you and I: we, the pencils: they}
  hint: Think about who or what, and how many.
  why: An uncle is “he,” a queen is “she,” and one lamp is “it.” “You and I” are “we,” and several pencils are “they.”
- id: e3
  type: dynamic_selection
  ask: Which pronoun completes the sentence?
  text: The cookies smell good. ___ are almost done.
  right: They
  wrong:
    It: “It” stands for one thing, but “cookies” is plural.
    Them: “Them” is plural, but it cannot be the subject. We do not say “them are.”
  hint: Point back to the noun in the first sentence.
  why: “They” stands for the plural “cookies.”
- id: e4
  type: text_drag_and_sort
  ask: Which pronoun could stand for each one?
  groups:
    it: [a tooth, the bus, a glass]
    they: [my teeth, the mice, the glasses]
  hint: Think about how many, not about the last letter.
  why: A tooth, the bus and a glass are single things, so each is “it.” Teeth, mice and glasses are plural, so they are “they.”
- id: e5
  type: dynamic_selection
  ask: Which word shows that the fort belongs to both children?
  text: Nia and I are proud of ___ fort.
  right: our
  wrong:
    their: “Their” leaves out the speaker, who owns the fort too.
    her: “Her” would mean that the fort belongs only to Nia.
  hint: The speaker is one of the owners.
  why: “Nia and I” is a group that includes the speaker, so use **our**.
- id: e6
  type: clickable_text
  ask: Choose the noun that “them” stands for.
  pick: '{Grandma} took the {*muffins} from the {oven} and set them on a {rack}.'
  wrong:
    Grandma: Grandma is one person, and she is the one doing the setting.
    oven: This is one thing, and it stays put.
    rack: The rack is one thing, and it is where they were set.
  hint: “Them” stands for more than one. What did Grandma set down?
  why: “Them” stands for the **muffins**, the only plural noun in the sentence.
- id: e7
  type: fill_in_the_blank
  ask: Choose the word that stands for the beavers.
  fill: The beavers are fixing {*their|its|his} dam.
  wrong:
    its: “Its” stands for one animal, but several beavers own the dam.
    his: “His” stands for one male, but “beavers” is plural.
  hint: Count the builders, not the dams.
  why: “Beavers” is plural, so use **their**.
- id: e8
  type: text_drag_drop
  ask: Put the pronouns in the gaps.
  fill: I borrowed two books and a puzzle. I read {*them} first, and then I put {*it} together.
  wrong:
    they: “They” is for the subject of a sentence. We do not say “I read they.”
  hint: What do you read, and what do you put together?
  why: “Them” stands for the books, and “it” stands for the puzzle.
- id: e9
  type: fill_in_the_blank
  ask: Type one pronoun to replace the bold words.
  text: Coach waved to **Luis and me**.
  fill: Coach waved to {=us}.
  hint: The group includes the speaker. Which one word for that group can follow “to”?
  why: “Luis and me” is a group that includes the speaker. After “to,” that group is **us**.
- id: e10
  type: selection
  ask: In which sentence does the pronoun match its noun?
  right: Pick the peas and rinse them.
  wrong:
    Find your shoes and put it on.: “Shoes” is plural, but “it” stands for one thing.
    Fold the towel and put them away.: There is one towel, but “them” stands for more than one.
  hint: Count the things in each sentence.
  why: “Pick the peas and rinse them” is right, because “peas” and “them” are both plural.
- id: e11
  type: dynamic_selection
  ask: Which word completes the sentence?
  text: That old house has lost ___ shutters.
  right: its
  wrong:
    their: “Their” is for several owners. There are many shutters, but only one house.
    it’s: “It’s” means “it is,” and “lost it is shutters” makes no sense.
  hint: Match the owner, not the things owned.
  why: The owner is one house, so use **its**, with no apostrophe.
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
  why: The geese are plural, so they are **they**. One box is **it**, and “Jo and I” are **we**.
- id: e13
  type: markdown_clickable_text
  ask: Choose the sentence with a pronoun that does not match.
  pick: '{Dad bought seeds and gave them to me.} {I dug a hole and filled it with water.} {*Soon the sprouts showed its leaves.}'
  wrong:
    Dad bought: This is right, because “them” and “seeds” are both plural.
    I dug: This is right, because “it” stands for one hole.
  hint: Draw a line in your mind from each pronoun to its noun.
  why: “Sprouts” is plural, so it should be “**their** leaves.”
- id: e14
  type: selection
  text: Ms. Bell handed the boys a map. **They** unfolded **it** for **her**.
  ask: What does the second sentence mean?
  right: The boys unfolded the map for Ms. Bell.
  wrong:
    Ms. Bell unfolded the map for the boys.: “Her” cannot stand for the boys.
    The boys unfolded the maps for Ms. Bell.: “It” stands for one thing, so there is only one map.
  hint: Swap each bold word for its noun.
  why: “They” is the boys, “it” is the map, and “her” is Ms. Bell.
