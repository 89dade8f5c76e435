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
      economic: “Economic” means relating to the economy, as in “economic policy.”
      economics: “Economics” is a noun, the name of a subject of study.
      economized: “Economized” is a verb form that tells what someone did, not what a boiler is like.
    hints:
      - The boiler avoids waste.
      - You need an adjective meaning thrifty.
    why: “Economical” means using little, and a boiler that halves the fuel bill uses little fuel.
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
      respecting: “Respecting” means concerning or showing respect, and neither describes a home.
      respectably: “Respectably” is an adverb, so it cannot describe the noun “homes.”
    hint: Each went to his own.
    why: “Respective” means belonging separately to each, so each man returned to his own home.
  - id: e2
    type: pairing
    ask: Match each word with its meaning.
    pairs:
      imaginary: existing only in the mind
      imaginative: good at inventing
      imaginable: possible to conceive
      imagery: pictures made with words
    hint: Put each word in a phrase you know, such as “an imaginary friend,” and ask what it means there.
    why: An imaginary thing is unreal, an imaginative person invents well, and an imaginable thing can be conceived. “Imagery” is the noun for pictures made with words.
  - id: e3
    text: The ___ apprentice worked from dawn until midnight.
    type: vocabulary_selection
    ask: Which word fits?
    right: industrious
    wrong:
      industrial: “Industrial” means having to do with factories; it does not describe a person’s effort.
      industrialized: This describes a developed region.
      industrially: “Industrially” is an adverb, so it cannot describe the noun “apprentice.”
    hint: The sentence praises a habit.
    why: “Industrious” means hardworking, which describes someone who works from dawn until midnight.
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
    why: “Childlike” praises innocence, while “authoritative” and “masterly” praise skill. “Childish” means immature, “authoritarian” means domineering, and “simplistic” means too simple.
  - id: e7
    text: One ___ bystander kept ordering everyone about, though nobody had asked him to help.
    type: vocabulary_selection
    ask: Which word fits?
    right: officious
    wrong:
      official: “Official” means having real authority, and nobody gave this bystander any.
      officiating: “Officiating” means conducting a ceremony or a game, which a bystander is not doing.
      officially: “Officially” is an adverb, so it cannot describe the noun “bystander.”
    hint: The word should mean meddlesome.
    why: “Officious” describes someone who pushes unwanted direction on others.
  - id: e8
    type: text_drag_drop
    ask: Complete the sentence.
    fill: The tale was so {*incredible} that even the most trusting listeners looked {*incredulous}.
    wrong:
      creditable: This means deserving praise.
    hint: Stories are believed; people do the believing.
    why: A tale that is hard to believe is “incredible,” and listeners who do not believe it are “incredulous.”
  - id: e9
    type: fill_in_the_blank
    ask: Type the adjective in the family of “decide” that means settling a matter.
    fill: Trafalgar was a {=decisive|deciding} battle.
    hint: The final consonant of the root may change.
    why: “Decisive” means settling a matter. The d at the end of the root becomes s, as it does in “decision.”
  - id: e10
    type: selection
    ask: Which sentence uses its bold word correctly?
    right: The **judicial** system needs more courts.
    wrong:
      A **judicial** pinch of salt improves it.: Seasoning has nothing to do with courts.
      The **judicious** branch interprets laws.: “Judicious” means showing good sense, but this branch is named for its courts.
      She made a **judiciary** choice of words.: “Judiciary” refers to a country’s judges, not to a wise choice.
    hint: Decide whether each sentence is about courts or about good sense, and see whether its bold word matches.
    why: “Judicial” means having to do with courts, so “the judicial system” is correct. A wise choice or a well-judged pinch of salt is “judicious.”
  - id: e11
    type: markdown_clickable_text
    ask: Choose the sentence with the wrong family member.
    pick: '{The food at the inn was tolerable.} {The landlord was tolerant of noise.} {*He was also considerable, bringing us blankets unasked.} {We left a considerable tip.}'
    wrong:
      The food: “Tolerable” means bearable.
      The landlord: “Tolerant” means willing to bear.
      We left: “Considerable” means fairly large, which makes sense for a tip.
    hint: Define the long adjective in each sentence, and check that it suits what it describes.
    why: “Considerable” means large. A landlord who brings blankets unasked is thoughtful, or “considerate.”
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
      regretful: “Regretful” means feeling sorry, and a loss has no feelings.
      regretting: A loss cannot perform this action.
      regretfully: “Regretfully” is an adverb, so it cannot describe the noun “loss.”
    hint: Does the loss feel regret or deserve it?
    why: “Regrettable” means deserving regret, so it can describe the loss even if nobody feels sorry.
  - id: e14
    text: The captain’s rule was legal, but few of the crew thought it legitimate.
    type: selection
    ask: What distinction does the sentence draw?
    right: It satisfied the law but was not accepted as rightful.
    wrong:
      It was written down but was difficult to read.: “Legible” means easy to read, and it is a different word from “legitimate.”
      It was fair in spirit but broke the law.: It is said to be legal.
      It was lawful but seldom enforced.: Enforcement is not mentioned.
    hint: Both words come from “law,” but one reaches further.
    why: “Legal” means allowed by law, while “legitimate” can mean accepted as rightful. The captain’s rule was the first but not the second.
allow: [Bingley]
