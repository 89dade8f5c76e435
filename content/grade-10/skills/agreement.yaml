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
      have: “Have” is plural, but “letters” and “trunks” sit inside describing phrases and are not the subject.
      are having: This is plural and does not fit “changed.”
      were having: This is plural and does not fit “changed.”
    hints:
      - Skip the words between commas.
      - Skip “of the letters” too, and try each verb with the noun that remains.
    why: 'The subject is the singular “discovery,” so the verb is “has”: the discovery has changed her reputation.'
  - id: a2
    type: clickable_text
    ask: Choose the word that the verb “hang” agrees with.
    pick: Above the great {staircase} of the {house} hang three {*portraits} of the {founder}.
    wrong:
      staircase: “Staircase” is the object of “above”; it tells where something hangs.
      house: “House” is the object of “of,” and a preposition’s object cannot be the subject.
      founder: “Founder” belongs to the phrase “of the founder,” so it is not the subject.
    hints:
      - This sentence is inverted, so the subject need not come before the verb.
      - What does the hanging?
    why: The portraits are what hang, so “portraits” is the subject even though it follows the verb.
exercises:
  - id: e1
    text: The captain, together with his officers, ___ dining ashore.
    type: dynamic_selection
    ask: Which verb fits?
    right: is
    wrong:
      are: “Together with” does not make a plural subject.
      were: “Were” is plural, but the officers are in an aside and are not part of the subject.
      have been: “Have been” needs a plural subject, and “together with” does not add subjects as “and” does.
    hint: Read the sentence without the words between the commas.
    why: “Together with his officers” is only an aside. The subject is “captain” alone, so the verb is “is.”
  - id: e2
    text: Neither the actors nor the director ___ the ending.
    type: dynamic_selection
    ask: Which verb fits?
    right: likes
    wrong:
      like: The nearer subject is singular.
      have liked: “Have liked” fits “actors,” but with “nor” the nearer subject decides.
      are liking: “Are” is plural, and “nor” does not add the two subjects together.
    hint: With “neither … nor,” look at the subject closer to the verb.
    why: With “nor,” the verb agrees with the nearer subject, so the singular “director” takes “likes.”
  - id: e3
    type: text_drag_drop
    ask: Complete the sentence.
    fill: A number of pages {*are} missing, but the number of errors {*is} small.
    wrong:
      be: This is not a complete verb here.
    hint: One phrase means “several”; the other names a figure.
    why: “A number of pages” means several pages and takes “are.” “The number” names one figure and takes “is.”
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
    hint: Is the sentence about separate years or about one stretch of time?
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
    why: The subject of “reveals” is the plural “poems,” far back in the sentence, so the verb should be “reveal.”
  - id: e7
    text: Tess is the only one of the workers who ___ to complain.
    type: dynamic_selection
    ask: Which verb fits?
    right: dares
    wrong:
      dare: “Dare” is plural and would mean that several workers complain.
      have dared: “Have dared” fits “workers,” but the workers as a group do not complain.
      are daring: “Are” is plural, yet the sentence says that Tess is alone in complaining.
    hint: Decide which word “who” stands for. How many people complain?
    why: “Who” stands for “the only one,” which is singular, so the verb is “dares.”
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
      Hard Times: A title names one book, so “is” is correct even after “Times.”
      Facts are: “Facts” is plural, so “are” agrees with it.
      Neither of: The subject is the singular “neither,” so “thrives” is correct.
    hint: Look for a subject after its verb.
    why: In “At the center of its many plots stand a school,” the subject is the singular “school,” so the verb should be “stands.”
  - id: e10
    text: Whether the witnesses were bribed by the owners ___ unknown.
    type: dynamic_selection
    ask: Which verb fits?
    right: remains
    wrong:
      remain: “Remain” is plural, but the subject is one whole clause, naming one question.
      are: “Are” matches “owners,” which is only the object of “by.”
      have been: “Witnesses” already has its verb, “were bribed,” and is not the main subject.
    hint: Ask what is unknown. Could you replace those words with “it” or with “they”?
    why: The whole clause beginning with “Whether” is the subject. A clause counts as singular, so the verb is “remains.”
  - id: e11
    type: selection
    ask: Which sentence is correct?
    right: The chief obstacle to the plans is the costs of labor.
    wrong:
      The chief obstacle to the plans are the costs of labor.: The verb must match the subject, not what follows.
      The costs of labor is the chief obstacle to the plans.: The subject here is the plural “costs,” which does not agree with “is.”
      The chief obstacles to the plan is cost and time.: The subject here is the plural “obstacles,” which does not agree with “is.”
    hint: A linking verb agrees with its subject.
    why: A linking verb agrees with its subject, so “the chief obstacle” takes “is” even though the plural “costs” follows.
  - id: e12
    type: multi_selection
    ask: Choose the three correct sentences.
    right:
      - Many a sailor has feared that reef.
      - Here lie the poet and her sister.
      - Economics was his worst subject.
    wrong:
      Here lies the bones of a king.: The subject, “bones,” follows the verb and is plural, so “lies” does not agree.
      Each of the reefs have a name.: The subject is the singular “each,” not “reefs,” so “have” does not agree.
    hint: Identify the subject before judging the sound.
    why: “Many a sailor” and “economics” are singular; “the poet and her sister” is plural.
  - id: e13
    type: text_drag_drop
    ask: Complete the sentence.
    fill: The collection of ballads, which {*were} sung in taverns long before they were gathered, {*was} printed in 1765.
    wrong:
      being: This is not a complete verb.
    hint: What was sung, and what was printed?
    why: The ballads were sung, so “which” takes “were.” The main subject is the singular “collection,” which takes “was.”
  - id: e14
    text: We met the daughter of the musicians who lives in Leeds.
    type: selection
    ask: What does the verb tell you?
    right: The daughter is the one living in Leeds.
    wrong:
      The musicians are the ones living in Leeds.: “Musicians” is plural, so that meaning would need “who live.”
      The whole family is living in Leeds.: “Lives” is singular, so it cannot cover the daughter and the musicians together.
      The meeting took place in Leeds.: “In Leeds” tells where someone lives, not where the meeting was.
    hint: Which noun can agree with “lives”?
    why: “Lives” is singular, so “who” must stand for “daughter.” She is the one living in Leeds.
