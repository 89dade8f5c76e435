id: g10-logical-comparisons
name: Make comparisons logical and complete
strand: language
chapter: Sentence Architecture
order: 4
standards:
  - L.9-10.1
  - L.9-10.1.a
demo:
  - tell: A comparison must join **like things**, and must include enough words to have one meaning.
  - tell: Name the two things being compared.
    show: The novels of Eliot are longer than Austen.
    reveal:
      What is wrong?: Novels are being compared with a person.
  - tell: Repair it with a possessive, **that of** (singular) or **those of** (plural).
    show: The novels of Eliot are longer than **those of Austen**.
  - tell: Use **other** or **else** within a group, and finish each pattern.
    show: |-
      London is larger than any **other** British city.
      It is as old **as**, or older than, its rivals.
assisted:
  - id: a1
    text: The climate of Cornwall is milder than ___.
    type: dynamic_selection
    ask: Which words make the comparison logical?
    right: that of Yorkshire
    wrong:
      Yorkshire: This compares a climate with a county.
      those of Yorkshire: “Those” is plural, but the noun it must stand for, “climate,” is singular.
      Yorkshire is: Adding “is” still compares a climate with a county.
    hints:
      - What is milder?
      - Compare it with another of the same kind.
    why: In “that of Yorkshire,” “that” stands for “the climate,” so one climate is compared with another.
  - id: a2
    type: fill_in_the_blank
    ask: Complete the comparison.
    fill: Our goalkeeper is taller than {*anyone else|anyone|everyone|any player} on our team.
    wrong:
      anyone: “Anyone on our team” includes the goalkeeper, who cannot be taller than herself.
      everyone: The goalkeeper is part of “everyone,” so she would be compared with herself.
      any player: The goalkeeper is a player too, so she has not been left out of the group.
    hints:
      - Is the goalkeeper on the team?
      - No one is taller than herself.
    why: “Anyone else” removes the goalkeeper from the group, so she is compared only with her teammates.
exercises:
  - id: e1
    type: fill_in_the_blank
    ask: Complete the comparison.
    fill: The wings of an albatross are longer than {*those of|that of|this of|them of} a gull.
    wrong:
      that of: “That” is singular, so it cannot stand for “wings.”
      this of: “This” is singular, and English does not use “this of” in comparisons.
      them of: “Them” would mean the albatross’s own wings and cannot be followed by “of a gull.”
    hint: Decide which noun the missing word stands for, and whether it is singular or plural.
    why: “Those” stands for the plural “wings,” so wings are compared with wings.
  - id: e2
    text: A surgeon’s training lasts longer than ___.
    type: dynamic_selection
    ask: Which words make the comparison logical?
    right: a pilot’s
    wrong:
      a pilot: This compares training with a person.
      a pilot does: This asks how long a pilot lasts.
      those of a pilot: “Those” is plural, so it cannot stand for “training.”
    hint: A noun may be understood after a possessive.
    why: “A pilot’s” is short for “a pilot’s training,” so one training is compared with another.
  - id: e3
    type: text_drag_drop
    ask: Complete the comparisons.
    fill: The streets of York are narrower than {*those} of Leeds, and its population is smaller than {*that} of Leeds.
    wrong:
      them: This cannot be followed by “of Leeds.”
      it: This would mean the very same population.
    hint: Check each noun’s number.
    why: “Those” replaces “streets,” and “that” replaces “population.”
  - id: e4
    type: text_drag_and_sort
    ask: Sort the comparisons.
    groups:
      Logical:
        - Her voice is like her aunt’s.
        - Iron is harder than any wood.
        - Oak outlasts most other woods.
      Illogical:
        - Her voice is like her aunt.
        - Oak is harder than any wood.
        - Oak’s grain is coarser than maple.
    hint: Ask whether each sentence compares two things of the same kind, and whether anything is compared with a group that includes it.
    why: A voice cannot be compared with an aunt, or grain with a tree, and oak cannot be harder than “any wood” because it is one. Iron is not a wood, so it needs no “other.”
  - id: e5
    type: selection
    ask: Which sentence can mean only that Dara is the more trusting of the two friends?
    right: Dara trusts the guide more than Finn does.
    wrong:
      Dara trusts the guide more than Finn.: This could also mean that Dara trusts the guide more than she trusts Finn.
      Dara trusts the guide more than she does Finn.: Here Finn is the one trusted.
      The guide trusts Dara more than Finn.: Here the guide does the trusting.
    hint: In each sentence, ask whether Finn is trusting someone, is being trusted, or could be either.
    why: “Than Finn does” makes Finn the subject of a verb, so the sentence can only compare Dara’s trust with Finn’s.
  - id: e6
    text: Unlike the sonnets of Shakespeare, ___.
    type: dynamic_selection
    ask: Which ending fits logically?
    right: those of Petrarch divide into eight lines and six
    wrong:
      Petrarch divides his into eight lines and six: Sonnets are contrasted with a poet.
      that of Petrarch has an eight-line opening: “That” is singular, so it cannot stand for “sonnets.”
      Petrarch’s habit was to turn at line nine: Sonnets are contrasted with a habit.
    hint: “Unlike” makes a comparison too, so the next subject must be the same kind of thing as “sonnets.”
    why: “Those of Petrarch” means Petrarch’s sonnets, so sonnets are contrasted with sonnets.
  - id: e7
    type: fill_in_the_blank
    ask: Complete both patterns.
    fill: The sequel is {*as good as|as good|so good|good as}, if not better than, the original.
    wrong:
      as good: This leaves “as good the original.”
      so good: This cannot connect with “the original.”
      good as: The first “as” is missing.
    hint: Skip the words between the commas.
    why: 'Each comparison must be complete by itself: “as good as the original” and “better than the original.”'
  - id: e8
    type: markdown_clickable_text
    ask: Choose the illogical comparison.
    pick: '{Canals were cheaper to use than roads.} {A barge’s load was greater than a wagon’s.} {*But the speed of a train was far greater than a barge.} {Soon railways carried more freight than canals did.}'
    wrong:
      Canals were: Canals and roads are both routes, so they can be compared.
      A barge’s: “A wagon’s” means a wagon’s load, so two loads are compared.
      Soon railways: “Than canals did” compares what railways carried with what canals carried.
    hint: Name the two things in each sentence.
    why: Speed is compared with a barge instead of with “that of a barge.”
  - id: e9
    type: fill_in_the_blank
    ask: Complete the comparison.
    fill: Of the two endings that Dickens wrote, the first is the {*bleaker|bleakest|most bleak|more bleaker}.
    wrong:
      bleakest: Formal usage keeps this for three or more.
      most bleak: “Most” makes a superlative, which formal writing keeps for three or more things.
      more bleaker: “More” and “-er” do the same job, so using both doubles the comparison.
    hint: How many endings are there?
    why: There are only two endings, so formal usage calls for the comparative, “bleaker.”
  - id: e10
    text: The Nile is longer than any river in Europe.
    type: selection
    ask: Why is “other” unnecessary here?
    right: The Nile is not a member of the group named.
    wrong:
      The word “river” is in the singular.: Singular nouns often need “other.”
      The Nile is named by a proper noun.: Proper nouns can belong to the group.
      The sentence compares lengths.: The quality compared makes no difference.
    hint: “Other” takes a thing out of its own group. Where does the Nile flow?
    why: An African river is already outside the group of European rivers.
  - id: e11
    type: unscramble_drag_drop
    ask: Build a logical comparison.
    tiles: A hare’s ears / are longer / than / those / of a rabbit.
    hint: A pronoun must stand in for the second pair of ears.
    why: “Those of a rabbit” compares ears with ears.
  - id: e12
    type: multi_selection
    ask: Choose the three logical, complete comparisons.
    right:
      - Wages in mills exceeded those on farms.
      - Like her sisters, Anne wrote novels.
      - He fears debt more than his wife does.
    wrong:
      Like her sisters, Anne’s novels sold well.: Sisters are compared with novels.
      Wages in mills exceeded farms.: Wages are compared with farms.
    hint: Identify both sides every time.
    why: The sound sentences compare wages with wages and people with people.
  - id: e13
    type: selection
    ask: Which sentence is complete and logical?
    right: It is one of the oldest inns in Wales, if not the oldest.
    wrong:
      It is one of the oldest, if not the oldest, inn in Wales.: This yields “one of the oldest inn.”
      It is the oldest of any other inn in the whole of Wales.: “Oldest of” puts the inn inside the group, while “other” takes it out.
      It is as old, if not older than, any inn in Wales.: Without the interruption, this reads “as old any inn,” which lacks its second “as.”
    hint: Read each without its “if not” phrase.
    why: “One of the oldest inns” is completed before the further claim is added.
  - id: e14
    text: The acoustics of this hall are better than any hall in our city, where it stands.
    type: selection
    ask: Which revision repairs both faults?
    right: This hall’s acoustics are better than those of any other hall in our city.
    wrong:
      This hall’s acoustics are better than those of any hall in our city.: Without “other,” this hall is still compared with a group that includes it.
      This hall’s acoustics are better than any other hall in our city.: Acoustics are still compared with halls.
      This hall’s acoustics are better than that of any other concert hall in our city.: “That” is singular, so it cannot stand for the plural “acoustics.”
    hint: Check both the kind of thing and the group.
    why: “Those of” matches the things compared, and “other” excludes this hall.
allow: [Dara]
