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
      you: The sentence starts with “I,” and “you” suddenly turns to the reader.
      us: The sentence is about one person, and “us” shifts to more than one.
      them: “Them” points to other people, but the speaker is the one who swims.
    hints:
      - Find the first pronoun.
      - Keep the same person and number.
    why: The sentence begins with “I,” so it continues with **me**.
  - id: a2
    type: fill_in_the_blank
    ask: Choose the pronoun that avoids a shift.
    fill: Volcanoes may seem harmless until {*they erupt|it erupts|you erupt|we erupt}.
    wrong:
      it erupts: “It” means one thing, but “Volcanoes” is plural.
      you erupt: The reader is not a volcano.
      we erupt: “We” would mean that the writer and the reader erupt.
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
      you: “You” turns to the reader, but the runners are the ones who race.
      we: This suddenly includes the writer.
      I: “I” means one writer, but the sentence is about many runners.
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
      one: The sentence begins by speaking to the reader, and “one” shifts to third person.
      they: This brings in other people.
      we: “We” adds the writer, who was not in the first half of the sentence.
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
    why: “An owl” is singular but “these” is plural, and “I” changes to “your” for the same jogger. “Owls … their” and “I … I” stay consistent.
  - id: e5
    type: fill_in_the_blank
    ask: Choose the pronoun that avoids a shift.
    fill: The box of old letters had lost {*its|their|your|our} lid.
    wrong:
      their: The lid does not belong to the letters.
      your: “Your” would mean that the lid belongs to the reader.
      our: “Our” points to the writer and others, who are not in the sentence.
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
    why: Going from “I” to “you” is a shift in person. Going from the plural “Batteries” to “it” is a shift in number, while “Geese” and “they” match.
  - id: e8
    type: text_drag_drop
    ask: Complete the sentence without a shift.
    fill: My sister and I brought {*our} cameras, but the twins forgot {*theirs}.
    wrong:
      your: No one is being addressed.
      its: “Its” is for one thing, but each owner here is a pair of people.
    hint: Replace each subject with one pronoun.
    why: “My sister and I” takes **our**, and “the twins” takes **theirs**.
  - id: e9
    type: selection
    ask: Which revision fixes the shift?
    text: When people travel, you learn patience.
    right: When people travel, they learn patience.
    wrong:
      When you travel, people will learn patience.: The traveler and learner still differ.
      When people travel, one learns patience.: “People” is plural, but “one” is singular, so the number shifts.
      When we travel, you learn patience.: The travelers are “we” but the learners are “you,” so the person still shifts.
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
      its: “Its” is for one thing, but two places are named.
      it’s: “It’s” means “it is,” so it cannot show whose hours they are.
      your: “Your” turns to the reader, but the hours belong to the library and the museum.
    hint: Count the subjects.
    why: Two nouns joined by “and” take the plural **their**.
  - id: e13
    type: fill_in_the_blank
    ask: Choose the pronoun that avoids a shift.
    fill: Those of us who ride the bus must show {*our|your|its|my} passes.
    wrong:
      your: The writer is one of the riders.
      its: The passes do not belong to the bus.
      my: “My” means one person, but “Those of us” names a group.
    hint: Notice who is included in the group.
    why: “Those of us” is first person plural, so **our** fits.
  - id: e14
    type: selection
    ask: Which sentence is consistent throughout?
    right: Actors learn their lines so that they can relax.
    wrong:
      Actors learn their lines so that you can recall them.: The actors learn the lines, but “you” suddenly has the reader recalling them.
      Actors learn their lines by repeating it aloud.: “It” is singular, so it does not match the plural “lines.”
      Actors learn our lines so that they can relax.: “Our” shifts to first person, though the lines belong to the actors.
    hint: Check every pronoun, including those for things.
    why: “Their” and “they” both match “Actors.”
