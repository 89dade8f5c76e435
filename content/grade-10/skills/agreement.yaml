id: g10-agreement
name: Keep agreement in long sentences
strand: language
chapter: Revising the Essay
order: 24
standards:
  - L.9-10.1
demo:
  - tell: In a long sentence, the nearest noun is often not the subject. Strip away interruptions and find the **head word**.
    show: The **cost** of the repairs, along with the fees, **is** huge.
  - tell: A subject may follow its verb.
    show: Behind the stables **stand** two **oaks**.
  - tell: A relative pronoun takes the number of the noun it stands for.
    show: She is the only one of the heirs who ___ honest.
    reveal:
      Is or are?: '“Is”: just one heir is honest.'
  - tell: Amounts treated as a unit are singular. Fractions follow their noun. With *or* and *nor*, the nearer subject decides.
    show: Ten miles **is** far. Half of the pages **are** lost.
assisted:
  - id: a1
    type: fill_in_the_blank
    ask: Choose the verb.
    fill: The discovery of the letters, which had lain for years in two trunks, {*has|have|are having|were having} changed her reputation.
    wrong:
      have: The subject is not “letters” or “trunks.”
      are having: This is plural and does not fit “changed.”
      were having: This is plural and does not fit “changed.”
    hints:
      - Skip the words between commas.
      - Skip the “of” phrase too.
    why: “Discovery” is singular.
  - id: a2
    type: clickable_text
    ask: Choose the word that the verb “hang” agrees with.
    pick: Above the great {staircase} of the {house} hang three {*portraits} of the {founder}.
    wrong:
      staircase: This is the object of “above.”
      house: This is the object of “of.”
      founder: This is the object of “of.”
    hints:
      - The sentence is inverted.
      - What does the hanging?
    why: The delayed subject is “portraits.”
exercises:
  - id: e1
    text: The captain, together with his officers, ___ dining ashore.
    type: dynamic_selection
    ask: Which verb fits?
    right: is
    wrong:
      are: “Together with” does not make a plural subject.
      were: This is plural.
      have been: This is plural.
    hint: Remove the interruption.
    why: The subject is “captain” alone.
  - id: e2
    text: Neither the actors nor the director ___ the ending.
    type: dynamic_selection
    ask: Which verb fits?
    right: likes
    wrong:
      like: The nearer subject is singular.
      have liked: This is plural.
      are liking: This is plural.
    hint: Which subject is closer?
    why: With “nor,” the verb agrees with “director.”
  - id: e3
    type: text_drag_drop
    ask: Complete the sentence.
    fill: A number of pages {*are} missing, but the number of errors {*is} small.
    wrong:
      be: This is not a complete verb here.
    hint: One phrase means “several”; the other names a figure.
    why: “A number of” is plural, and “the number” is singular.
  - id: e4
    type: text_drag_and_sort
    ask: Sort the subjects by the verb that they take.
    groups:
      was lost:
        - two-thirds of the cargo
        - each of the ships
        - the news of the battles
      were lost:
        - two-thirds of the sailors
        - both of the ships
        - the criteria for the award
    hint: Find each head word; for fractions, look after “of.”
    why: “Cargo,” “each” and “news” are singular; “sailors,” “both” and “criteria” are plural.
  - id: e5
    type: fill_in_the_blank
    ask: Type “is” or “are.”
    fill: Twenty years {=is} a long time to wait for an apology.
    hint: Are the years counted separately?
    why: The period is one amount, so it takes “is.”
  - id: e6
    type: clickable_text
    ask: Choose the verb that does not agree.
    pick: The poems that she {wrote} in exile, which few readers {know}, {*reveals} a wit that still {surprises}.
    wrong:
      wrote: This past form fits any subject.
      know: This agrees with “readers.”
      surprises: This agrees with “wit.”
    hint: Pair every verb with its subject.
    why: “Poems” requires “reveal.”
  - id: e7
    text: Tess is the only one of the workers who ___ to complain.
    type: dynamic_selection
    ask: Which verb fits?
    right: dares
    wrong:
      dare: Just one worker does so.
      have dared: This is plural.
      are daring: This is plural.
    hint: How many complain?
    why: “Who” refers to “the only one.”
  - id: e8
    type: table_with_dropdown
    ask: Choose the verb for each sentence.
    columns:
      - Sentence
      - Verb
    choices:
      - has
      - have
    rows:
      There ___ been several complaints.: have
      Every door and window ___ been locked.: has
      Reading old letters ___ become her hobby.: has
      The phenomena ___ been explained.: have
    hint: Watch for delayed subjects, “every,” gerunds and foreign plurals.
    why: “Complaints” and “phenomena” are plural; “every” and “reading” make singular subjects.
  - id: e9
    type: markdown_clickable_text
    ask: Choose the sentence with an agreement error.
    pick: '{*Hard Times* is set in a factory town.} {*At the center of its many plots stand a school.} {Facts are all that its master values.} {Neither of his eldest children thrives.}'
    wrong:
      Hard Times: A title is singular.
      Facts are: “Facts” is plural.
      Neither of: “Neither” is singular.
    hint: Look for a subject after its verb.
    why: “A school” requires “stands.”
  - id: e10
    text: Whether the witnesses were bribed by the owners ___ unknown.
    type: dynamic_selection
    ask: Which verb fits?
    right: remains
    wrong:
      remain: The subject is a whole clause.
      are: “Owners” is not the subject.
      have been: “Witnesses” is not the main subject.
    hint: What is unknown?
    why: A clause used as subject is singular.
  - id: e11
    type: selection
    ask: Which sentence is correct?
    right: The chief obstacle to the plans is the costs of labor.
    wrong:
      The chief obstacle to the plans are the costs of labor.: The verb must match the subject, not what follows.
      The costs of labor is the chief obstacle to the plans.: “Costs” is plural.
      The chief obstacles to the plan is cost and time.: “Obstacles” is plural.
    hint: A linking verb agrees with its subject.
    why: “Obstacle” takes “is,” even before a plural.
  - id: e12
    type: multi_selection
    ask: Choose the three correct sentences.
    right:
      - Many a sailor has feared that reef.
      - Here lie the poet and her sister.
      - Economics was his worst subject.
    wrong:
      Here lies the bones of a king.: “Bones” is plural.
      Each of the reefs have a name.: “Each” is singular.
    hint: Identify the subject before judging the sound.
    why: “Many a sailor” and “economics” are singular; “the poet and her sister” is plural.
  - id: e13
    type: text_drag_drop
    ask: Complete the sentence.
    fill: The collection of ballads, which {*were} sung in taverns long before they were gathered, {*was} printed in 1765.
    wrong:
      being: This is not a complete verb.
    hint: What was sung, and what was printed?
    why: “Which” refers to the ballads, but the main subject is “collection.”
  - id: e14
    text: We met the daughter of the musicians who lives in Leeds.
    type: selection
    ask: What does the verb tell you?
    right: The daughter is the one living in Leeds.
    wrong:
      The musicians are the ones living in Leeds.: That would require “live.”
      The whole family is living in Leeds.: The verb is singular.
      The meeting took place in Leeds.: The phrase belongs to “lives.”
    hint: Which noun can agree with “lives”?
    why: The singular verb ties “who” to “daughter.”
