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
      those of Yorkshire: “Climate” is singular.
      Yorkshire is: This still compares with the county.
    hints:
      - What is milder?
      - Compare it with another of the same kind.
    why: “That” stands for “the climate.”
  - id: a2
    type: fill_in_the_blank
    ask: Complete the comparison.
    fill: Our goalkeeper is taller than {*anyone else|anyone|everyone|any player} on our team.
    wrong:
      anyone: This includes the goalkeeper.
      everyone: This includes the goalkeeper.
      any player: The goalkeeper is a player too.
    hints:
      - Is the goalkeeper on the team?
      - No one is taller than herself.
    why: “Else” removes the goalkeeper from the group.
exercises:
  - id: e1
    type: fill_in_the_blank
    ask: Complete the comparison.
    fill: The wings of an albatross are longer than {*those of|that of|this of|them of} a gull.
    wrong:
      that of: “Wings” is plural.
      this of: This is singular and not idiomatic.
      them of: “Them” cannot take this phrase.
    hint: Which noun is being replaced?
    why: “Those” replaces the plural “wings.”
  - id: e2
    text: A surgeon’s training lasts longer than ___.
    type: dynamic_selection
    ask: Which words make the comparison logical?
    right: a pilot’s
    wrong:
      a pilot: This compares training with a person.
      a pilot does: This asks how long a pilot lasts.
      those of a pilot: “Training” is singular.
    hint: A noun may be understood after a possessive.
    why: “A pilot’s” means a pilot’s training.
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
    hint: Check for like things and for membership in the group.
    why: Voices and grains need their counterparts, and oak is itself a wood.
  - id: e5
    type: selection
    ask: Which sentence can mean only that Dara is the more trusting of the two friends?
    right: Dara trusts the guide more than Finn does.
    wrong:
      Dara trusts the guide more than Finn.: Finn could be trusting or trusted.
      Dara trusts the guide more than she does Finn.: Here Finn is the one trusted.
      The guide trusts Dara more than Finn.: Here the guide does the trusting.
    hint: Make Finn the subject of a verb.
    why: “Than Finn does” compares two people’s trust.
  - id: e6
    text: Unlike the sonnets of Shakespeare, ___.
    type: dynamic_selection
    ask: Which ending fits logically?
    right: those of Petrarch divide into eight lines and six
    wrong:
      Petrarch divides his into eight lines and six: Sonnets are contrasted with a poet.
      that of Petrarch has an eight-line opening: The pronoun should be plural.
      Petrarch’s habit was to turn at line nine: Sonnets are contrasted with a habit.
    hint: “Unlike” also makes a comparison.
    why: The subject must be other sonnets.
  - id: e7
    type: fill_in_the_blank
    ask: Complete both patterns.
    fill: The sequel is {*as good as|as good|so good|good as}, if not better than, the original.
    wrong:
      as good: This leaves “as good the original.”
      so good: This cannot connect with “the original.”
      good as: The first “as” is missing.
    hint: Skip the words between the commas.
    why: The sentence must read “as good as the original.”
  - id: e8
    type: markdown_clickable_text
    ask: Choose the illogical comparison.
    pick: '{Canals were cheaper to use than roads.} {A barge’s load was greater than a wagon’s.} {*But the speed of a train was far greater than a barge.} {Soon railways carried more freight than canals did.}'
    wrong:
      Canals were: Two kinds of route are compared.
      A barge’s: Two loads are compared.
      Soon railways: Two carriers are compared.
    hint: Name the two things in each sentence.
    why: Speed is compared with a barge instead of with “that of a barge.”
  - id: e9
    type: fill_in_the_blank
    ask: Complete the comparison.
    fill: Of the two endings that Dickens wrote, the first is the {*bleaker|bleakest|most bleak|more bleaker}.
    wrong:
      bleakest: Formal usage keeps this for three or more.
      most bleak: This is a superlative.
      more bleaker: This doubles the comparative.
    hint: How many endings are there?
    why: Two things take the comparative.
  - id: e10
    text: The Nile is longer than any river in Europe.
    type: selection
    ask: Why is “other” unnecessary here?
    right: The Nile is not a member of the group named.
    wrong:
      The word “river” is in the singular.: Singular nouns often need “other.”
      The Nile is named by a proper noun.: Proper nouns can belong to the group.
      The sentence compares lengths.: The quality compared makes no difference.
    hint: Where is the Nile?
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
      It is the oldest of any other inn in the whole of Wales.: A superlative must include it in the group.
      It is as old, if not older than, any inn in Wales.: “As old” is left unfinished.
    hint: Read each without its “if not” phrase.
    why: “One of the oldest inns” is completed before the further claim is added.
  - id: e14
    text: The acoustics of this hall are better than any hall in our city, where it stands.
    type: selection
    ask: Which revision repairs both faults?
    right: This hall’s acoustics are better than those of any other hall in our city.
    wrong:
      This hall’s acoustics are better than those of any hall in our city.: The hall is still compared with itself.
      This hall’s acoustics are better than any other hall in our city.: Acoustics are still compared with halls.
      This hall’s acoustics are better than that of any other concert hall in our city.: “Acoustics” is plural here.
    hint: Check both the kind of thing and the group.
    why: “Those of” matches the things compared, and “other” excludes this hall.
allow: [Dara]
