id: g6-pronoun-shifts
name: Fix shifts in person and number
strand: language
chapter: Pronouns Under Control
order: 3
standards:
  - L.6.1.c
demo:
  - tell: Pronouns have **person** (I, you, they) and **number** (singular or plural). Keep both steady when you mean the same people or things.
  - tell: A careless “you” is the most common shift in person.
    show: When **we** hike, **you** get thirsty.
    reveal:
      How do you fix it?: Write “When we hike, **we** get thirsty.”
  - tell: For number, find the **antecedent**, the noun that the pronoun stands for.
    show: |
      Wrong: **Cacti** store water in **its** stems.
      Right: **Cacti** store water in **their** stems.
assisted:
  - id: a1
    type: fill_in_the_blank
    ask: Choose the pronoun that avoids a shift.
    fill: I like swimming because it helps {*me|you|us|them} relax.
    wrong:
      you: This shifts to second person.
      us: This shifts to the plural.
      them: This shifts to third person.
    hints:
      - Find the first pronoun.
      - Keep the same person and number.
    why: The sentence begins with “I,” so it continues with **me**.
  - id: a2
    type: fill_in_the_blank
    ask: Choose the pronoun that avoids a shift.
    fill: Volcanoes may seem harmless until {*they erupt|it erupts|you erupt|we erupt}.
    wrong:
      it erupts: The antecedent is plural.
      you erupt: The reader is not a volcano.
      we erupt: This shifts to first person.
    hints:
      - Find the antecedent.
      - Decide whether it is singular or plural.
    why: The plural “Volcanoes” takes **they**.
exercises:
  - id: e1
    type: fill_in_the_blank
    ask: Choose the pronoun that avoids a shift.
    fill: Runners should warm up before {*they|you|we|I} race.
    wrong:
      you: This shifts to second person.
      we: This suddenly includes the writer.
      I: This shifts both person and number.
    hint: The sentence talks about runners rather than to them.
    why: “Runners” is third person plural, so **they** fits.
  - id: e2
    type: clickable_text
    ask: Choose the pronoun that shifts.
    pick: '{We} packed {our} coats because {*you} knew that the cabin would chill {us}.'
    wrong:
      We: This sets the point of view.
      our: This matches the subject.
      us: This names the same people as the subject.
    hint: Decide who knew about the cold.
    why: The packers are the ones who knew, so “you” should be **we**.
  - id: e3
    type: dynamic_selection
    ask: Which pronoun avoids a shift?
    text: If you want to improve, ___ must practice daily.
    right: you
    wrong:
      one: This shifts to third person.
      they: This brings in other people.
      we: This shifts to first person.
    hint: Notice whom the first clause addresses.
    why: The sentence starts in second person and should stay with **you**.
  - id: e4
    type: text_drag_and_sort
    ask: Sort the sentences.
    groups:
      Consistent:
        - Owls turn their heads.
        - When I read, I lose track of time.
      Shifts:
        - An owl hunts, and these have soft wings.
        - When I jog, your legs ache.
    hint: Compare each later pronoun with what came first.
    why: “These” shifts from one owl, and “your” shifts from “I.”
  - id: e5
    type: fill_in_the_blank
    ask: Choose the pronoun that avoids a shift.
    fill: The box of old letters had lost {*its|their|your|our} lid.
    wrong:
      their: The lid does not belong to the letters.
      your: This shifts to second person.
      our: This shifts to first person.
    hint: Ask what has a lid.
    why: The antecedent is the singular “box,” so **its** fits.
  - id: e6
    type: markdown_clickable_text
    ask: Choose the sentence with a pronoun shift.
    pick: '{Divers check their tanks before a trip.} {They always travel with partners.} {*They rise slowly so that you avoid injury.} {Afterward, they record their depth.}'
    wrong:
      Divers check: “Their” matches “Divers.”
      They always: “They” matches “Divers.”
      Afterward: Both pronouns match “Divers.”
    hint: Watch for a sudden turn toward the reader.
    why: The divers are the ones avoiding injury, so “you” should be **they**.
  - id: e7
    type: table_with_dropdown
    ask: Identify the problem in each sentence.
    columns:
      - Sentence
      - Problem
    choices:
      - no shift
      - shift in number
      - shift in person
    rows:
      I love camp because you can swim.: shift in person
      Batteries fail when it gets old.: shift in number
      Geese call as they fly.: no shift
    hint: Match each pronoun with its antecedent.
    why: “I” shifts to “you,” “Batteries” shifts to “it,” and “Geese” agrees with “they.”
  - id: e8
    type: text_drag_drop
    ask: Complete the sentence without a shift.
    fill: My sister and I brought {*our} cameras, but the twins forgot {*theirs}.
    wrong:
      your: No one is being addressed.
      its: Both antecedents are plural people.
    hint: Replace each subject with one pronoun.
    why: “My sister and I” takes **our**, and “the twins” takes **theirs**.
  - id: e9
    type: selection
    ask: Which revision fixes the shift?
    text: When people travel, you learn patience.
    right: When people travel, they learn patience.
    wrong:
      When you travel, people will learn patience.: The traveler and learner still differ.
      When people travel, one learns patience.: This shifts in number.
      When we travel, you learn patience.: This shifts in person.
    hint: The travelers and learners must match.
    why: '**They** matches “people” in person and number.'
  - id: e10
    type: clickable_text
    ask: Choose the pronoun that shifts.
    pick: '{I} collect fossils and label {*it} so that {my} friends can study {them}.'
    wrong:
      I: This sets the point of view.
      my: This matches “I.”
      them: This matches “fossils.”
    hint: Check each pronoun that stands for the collection.
    why: “Fossils” is plural, so “it” should be **them**.
  - id: e11
    type: multi_selection
    ask: Choose the three sentences without a faulty shift.
    right:
      - I called because you asked me to.
      - Bees defend their hive.
      - We rest when we tire.
    wrong:
      Bees sting when it is threatened.: “It” does not match “Bees.”
      When we climb, you lose our breath.: “You” does not match “we” and “our.”
    hint: A change is fine if a different person is really meant.
    why: Two sentences stay consistent, and “I called because you asked” involves two real people.
  - id: e12
    type: dynamic_selection
    ask: Which pronoun avoids a shift?
    text: The library and the museum have extended ___ hours.
    right: their
    wrong:
      its: Two places are named.
      it’s: This means “it is.”
      your: This shifts to second person.
    hint: Count the subjects.
    why: Two nouns joined by “and” take the plural **their**.
  - id: e13
    type: fill_in_the_blank
    ask: Choose the pronoun that avoids a shift.
    fill: Those of us who ride the bus must show {*our|your|its|my} passes.
    wrong:
      your: The writer is one of the riders.
      its: The passes do not belong to the bus.
      my: This shifts to the singular.
    hint: Notice who is included in the group.
    why: “Those of us” is first person plural, so **our** fits.
  - id: e14
    type: selection
    ask: Which sentence is consistent throughout?
    right: Actors learn their lines so that they can relax.
    wrong:
      Actors learn their lines so that you can recall them.: This shifts to second person.
      Actors learn their lines by repeating it aloud.: “It” does not match “lines.”
      Actors learn our lines so that they can relax.: “Our” shifts to first person.
    hint: Check every pronoun, including those for things.
    why: “Their” and “they” both match “Actors.”
