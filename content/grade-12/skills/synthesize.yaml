id: g12-synthesize
name: Synthesize sources in one sentence
strand: language
chapter: Writing for College
order: 25
standards:
  - L.11-12.3
  - L.11-12.3.a
demo:
  - tell: A synthesis states how sources relate.
    show: |-
      A: Remote work raises output.

      B: It slows the training of new staff.
  - tell: Check whether they conflict or measure different things.
    show: output now; skill later
  - tell: Write one claim that keeps both limits.
    show: Remote work may raise output at the expense of training.
    reveal:
      Why not “the sources disagree”?: Both findings can be true.
assisted:
  - id: a1
    type: selection
    ask: Which sentence best synthesizes the sources?
    text: |-
      A: Street trees cool neighborhoods.

      B: They raise nearby rents.
    right: Trees bring relief that tenants may pay for.
    wrong:
      Trees cool streets, but B disputes this.: B does not.
      High rents lead cities to plant more trees.: The cause is reversed.
      Trees do tenants more harm than good.: Neither weighs them.
    hints:
      - Can both be true?
      - Join benefit and cost.
    why: It links the two effects without ranking them.
  - id: a2
    type: selection
    ask: Which sentence best synthesizes the sources?
    text: |-
      A: Homework aids teenagers.

      B: It does little for young children.
    right: Its value appears to depend on age.
    wrong:
      Its value is sharply disputed.: They studied different groups.
      It harms children but aids teenagers.: No harm was found.
      It helps more as its amount grows.: Amount was not studied.
    hints:
      - Compare the subjects.
      - One variable reconciles them.
    why: Age accounts for both findings.
exercises:
  - id: e1
    type: dynamic_selection
    ask: Which choice states the relation?
    text: Ito blames the famine on drought and Roy on hoarding; they agree on the event but differ on its ___.
    right: cause
    wrong:
      severity: Neither measures it.
      remedy: Neither proposes one.
      duration: Neither dates it.
    hint: What does “blames” assign?
    why: They offer rival explanations.
  - id: e2
    type: pairing
    ask: Match each finding with its relation to “The drug lowers blood pressure.”
    pairs:
      A second trial saw the same drop.: corroborates
      It works only in older patients.: limits
      It relaxes artery walls.: explains
      A larger trial saw no drop.: challenges
    hint: Ask whether, for whom and how.
    why: The findings repeat, narrow, account for and oppose the claim.
  - id: e3
    type: selection
    ask: Which sentence best synthesizes the sources?
    text: |-
      A: The number of farms fell.

      B: Total farmland held steady.
    right: The average farm grew larger.
    wrong:
      Much farmland was abandoned.: The total held.
      Farms became more productive.: Output is not given.
      One source must have miscounted.: Both can be true.
    hint: Divide one by the other.
    why: The same land among fewer farms means larger farms.
  - id: e4
    type: selection
    ask: Which sentence best synthesizes the sources?
    text: Eze opposes the dam because of its cost. Lind opposes it because of the salmon.
    right: They reach one verdict on different grounds.
    wrong:
      They reach different verdicts on the same grounds.: That is reversed.
      They agree that the salmon are too costly to save.: Neither says so.
      They would both accept a less expensive dam.: Lind might not.
    hint: Separate conclusion from reason.
    why: They share only the conclusion.
  - id: e5
    type: selection
    ask: Which sentence best synthesizes the sources?
    text: |-
      A: Students rate fluent lectures highest.

      B: They score best after effortful practice.
    right: What students prefer may not teach them most.
    wrong:
      Students learn most from what they rate highest.: B suggests otherwise.
      Students rate practice low because they score badly.: They score well.
      Fluent lectures leave students knowing nothing new.: That overstates.
    hint: Compare the measures.
    why: Satisfaction and learning diverge.
  - id: e6
    type: selection
    ask: Which sentence best synthesizes the sources?
    text: |-
      A: Factory wages rose after 1840.

      B: Workers’ average height fell in those years.
    right: Higher pay may not have meant better health.
    wrong:
      Higher pay was the cause of poorer health.: Cause is not shown.
      The height records disprove the wage records.: They measure different things.
      Living standards rose by every available measure.: One fell.
    hint: What does height indicate?
    why: Two measures of welfare point different ways.
  - id: e7
    type: selection
    ask: Which sentence best synthesizes the sources?
    text: Three newspapers report the bribe. All cite the same anonymous letter.
    right: The reports amount to a single unverified source.
    wrong:
      Three independent reports confirm the bribe.: They are not independent.
      The reports show that the letter was forged.: Nothing shows that.
      The newspapers disagree about the letter’s author.: No dispute appears.
    hint: Count origins.
    why: Repetition is not corroboration.
  - id: e8
    type: dynamic_selection
    ask: Which choice states the relation?
    text: Whereas Pak treats the strike as a cause of the reform, Sorel, who dates the reform earlier, treats the strike as its ___.
    right: consequence
    wrong:
      precondition: That also comes first.
      catalyst: That is a cause.
      inspiration: That is a cause.
    hint: Use the dates.
    why: Sorel reverses the direction.
  - id: e9
    type: selection
    ask: Which sentence best synthesizes the sources?
    text: |-
      A: Each new engine uses less fuel.

      B: Total fuel use rose as engines multiplied.
    right: Growth in use outweighed gains in efficiency.
    wrong:
      The new engines proved less efficient than claimed.: A is not challenged.
      Gains in efficiency outweighed growth in use.: The total rose.
      Fuel use would have fallen with the old engines.: That is unknown.
    hint: Separate each from all.
    why: More engines overwhelmed the saving per engine.
  - id: e10
    type: selection
    ask: Which sentence best synthesizes the sources?
    text: |-
      A: Preschool’s test gains fade by age ten.

      B: Its pupils graduate at higher rates.
    right: Tests may miss some of its lasting benefits.
    wrong:
      Its benefits have disappeared by age ten.: This ignores B.
      Its test gains return during high school.: No later scores are given.
      Fading test gains help pupils to graduate.: That invents a cause.
    hint: The outcomes differ.
    why: A benefit may persist in something that tests do not capture.
  - id: e11
    type: selection
    ask: Which sentence best synthesizes the sources?
    text: |-
      Amin: The poem is great because it is sincere.

      Birk: It is insincere and therefore minor.
    right: They share a standard but apply it differently.
    wrong:
      They share a verdict but defend it differently.: Their verdicts differ.
      They disagree about whether sincerity matters.: Both think it does.
      They agree on its sincerity but not on its rank.: They dispute both.
    hint: Find the common premise.
    why: Both judge by sincerity.
  - id: e12
    type: selection
    ask: Which sentence best synthesizes the sources?
    text: |-
      A (a lab study): The filter removes 99 percent of germs.

      B (a field study): Illness did not fall; few families used it.
    right: An effective device did little where it went unused.
    wrong:
      Field evidence shows that the lab result was mistaken.: B did not test that.
      Families gave up the filter because it failed them.: No reason is given.
      Germs were evidently not the cause of the illness.: Nonuse explains the result.
    hint: Separate can from did.
    why: Capacity and adoption are different questions.
  - id: e13
    type: selection
    ask: Which sentence best synthesizes the sources?
    text: |-
      A: Bilingual children know fewer words in each language.

      B: Across both, they know as many as their peers.
    right: The apparent deficit depends on how words are counted.
    wrong:
      The children catch up with peers as they grow older.: Age is not given.
      The children know twice as many words as their peers.: The totals are equal.
      The second study found larger vocabularies in each language.: It combined them.
    hint: Compare “each” with “both.”
    why: The gap vanishes when the languages are combined.
  - id: e14
    type: selection
    ask: Which sentence best synthesizes the sources?
    text: |-
      Kerr: The king was popular; petitions praise him.

      Lowe: Petitions without praise were not accepted.
    right: Lowe undermines Kerr’s evidence without disproving the claim.
    wrong:
      Lowe disproves Kerr’s claim by showing that the king was hated.: Hatred is not shown.
      Lowe supports Kerr by confirming that the praise was widespread.: Required praise proves little.
      Lowe accepts Kerr’s inference but doubts the petitions are real.: Their reality is granted.
    hint: What is required praise worth?
    why: The king may have been popular, but the petitions cannot show it.
allow: [Sorel, Amin, Birk, Nonuse]
