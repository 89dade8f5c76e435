id: g10-word-families
name: Tell apart words in one family
strand: language
chapter: The Story of English
order: 20
standards:
  - L.9-10.4.b
demo:
  - tell: Words from one root can divide its meaning between them. The **suffix** often tells which share each word took.
  - tell: Compare a pair.
    show: |-
      **contemptible**: deserving contempt
      **contemptuous**: full of contempt
  - tell: Ask who feels or receives the quality.
    show: The duke gave the beggar a ___ glance.
    reveal:
      Which fits if the duke feels scorn?: “Contemptuous” fits, though his behavior may be contemptible.
  - tell: Some pairs must be learned together.
    show: |-
      **economic** policy, an **economical** stove
      a **sensible** plan, **sensitive** skin
assisted:
  - id: a1
    text: The new boiler is so ___ that our fuel bill has halved.
    type: vocabulary_selection
    ask: Which word fits?
    right: economical
    wrong:
      economic: This means relating to the economy.
      economics: This names a subject.
      economized: This is a verb form.
    hints:
      - The boiler avoids waste.
      - You need an adjective meaning thrifty.
    why: “Economical” means using little.
  - id: a2
    type: text_drag_drop
    ask: Complete the sentence.
    fill: Elinor is {*sensible} enough to keep a budget, while Marianne is so {*sensitive} that a dead leaf makes her weep.
    wrong:
      sensory: This means relating to the senses.
    hints:
      - One sister has good judgment.
      - The other feels things keenly.
    why: “Sensible” means practical; “sensitive” means easily affected.
exercises:
  - id: e1
    type: fill_in_the_blank
    ask: Choose the word.
    fill: Darcy and Bingley returned to their {*respective|respectful|respecting|respectably} homes.
    wrong:
      respectful: Homes cannot show respect.
      respecting: This means concerning.
      respectably: This is an adverb.
    hint: Each went to his own.
    why: “Respective” means belonging separately to each.
  - id: e2
    type: pairing
    ask: Match each word with its meaning.
    pairs:
      imaginary: existing only in the mind
      imaginative: good at inventing
      imaginable: possible to conceive
      imagery: pictures made with words
    hint: Use the suffixes.
    why: The endings distinguish unreal, creative, conceivable and a body of images.
  - id: e3
    text: The ___ apprentice worked from dawn until midnight.
    type: vocabulary_selection
    ask: Which word fits?
    right: industrious
    wrong:
      industrial: This concerns factories.
      industrialized: This describes a developed region.
      industrially: This is an adverb.
    hint: The sentence praises a habit.
    why: “Industrious” means hardworking.
  - id: e4
    type: clickable_text
    ask: Choose the word that is the wrong member of its family.
    pick: After a {*momentous} pause, lasting barely a second and noticed by no one, the speaker continued.
    hint: Which word claims too much importance?
    why: A brief pause is “momentary”; “momentous” means very important.
  - id: e5
    type: text_drag_drop_small
    ask: Add the suffixes.
    fill: Her exhaust{*ive} index omits nothing, but compiling it was exhaust{*ing} work that left her ill.
    wrong:
      ible: This would mean able to be used up.
    hint: One word means thorough and one means tiring.
    why: An exhaustive index is complete; exhausting work is tiring.
  - id: e6
    type: text_drag_and_sort
    ask: Sort the words by their usual attitude.
    groups:
      Approving:
        - childlike
        - authoritative
        - masterly
      Disapproving:
        - childish
        - authoritarian
        - simplistic
    hint: Would you like to have it said of your work or character?
    why: Related words can praise innocence or expertise, or blame immaturity or domination.
  - id: e7
    text: One ___ bystander kept ordering everyone about, though nobody had asked him to help.
    type: vocabulary_selection
    ask: Which word fits?
    right: officious
    wrong:
      official: He has no authority.
      officiating: He is conducting no ceremony.
      officially: This is an adverb.
    hint: The word should mean meddlesome.
    why: “Officious” describes someone who pushes unwanted direction on others.
  - id: e8
    type: text_drag_drop
    ask: Complete the sentence.
    fill: The tale was so {*incredible} that even the most trusting listeners looked {*incredulous}.
    wrong:
      creditable: This means deserving praise.
    hint: Stories are believed; people do the believing.
    why: An incredible story makes its hearers incredulous.
  - id: e9
    type: fill_in_the_blank
    ask: Type the adjective in the family of “decide” that means settling a matter.
    fill: Trafalgar was a {=decisive|deciding} battle.
    hint: The final consonant of the root may change.
    why: A decisive battle settles the outcome.
  - id: e10
    type: selection
    ask: Which sentence uses its bold word correctly?
    right: The **judicial** system needs more courts.
    wrong:
      A **judicial** pinch of salt improves it.: Seasoning has nothing to do with courts.
      The **judicious** branch interprets laws.: The branch is named for courts, not wisdom.
      She made a **judiciary** choice of words.: This word refers to judges.
    hint: Separate courts from good sense.
    why: “Judicial” concerns courts; “judicious” means wise.
  - id: e11
    type: markdown_clickable_text
    ask: Choose the sentence with the wrong family member.
    pick: '{The food at the inn was tolerable.} {The landlord was tolerant of noise.} {*He was also considerable, bringing us blankets unasked.} {We left a considerable tip.}'
    wrong:
      The food: “Tolerable” means bearable.
      The landlord: “Tolerant” means willing to bear.
      We left: The tip was large.
    hint: Which sentence means “thoughtful”?
    why: A thoughtful host is “considerate.”
  - id: e12
    type: table_with_dropdown
    ask: Choose the word for each phrase.
    columns:
      - Phrase
      - Word
    choices:
      - comprehensive
      - comprehensible
      - comprehension
    rows:
      a survey that covers everything is ___: comprehensive
      a lecture that can be followed is ___: comprehensible
      a puzzle beyond my ___: comprehension
    hint: The root can mean include or understand.
    why: “Comprehensive” is inclusive, “comprehensible” is understandable, and “comprehension” is the noun.
  - id: e13
    text: The broken vase was a ___ loss, though the boy who caused it was not sorry at all.
    type: vocabulary_selection
    ask: Which word fits?
    right: regrettable
    wrong:
      regretful: A loss cannot feel sorrow.
      regretting: A loss cannot perform this action.
      regretfully: This is an adverb.
    hint: Does the loss feel regret or deserve it?
    why: “Regrettable” means deserving regret.
  - id: e14
    text: The captain’s rule was legal, but few of the crew thought it legitimate.
    type: selection
    ask: What distinction does the sentence draw?
    right: It satisfied the law but was not accepted as rightful.
    wrong:
      It was written down but was difficult to read.: That would concern legibility.
      It was fair in spirit but broke the law.: It is said to be legal.
      It was lawful but seldom enforced.: Enforcement is not mentioned.
    hint: Both words come from “law,” but one reaches further.
    why: “Legitimate” can add the sense of being justified and accepted.
allow: [Bingley]
