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
      Trees cool streets, but B disputes this.: B is about rents and does not dispute the cooling.
      High rents lead cities to plant more trees.: B says that trees raise rents, not that rents lead to trees.
      Trees do tenants more harm than good.: Neither source weighs the cost against the benefit.
    hints:
      - Can both be true?
      - Join benefit and cost.
    why: “Trees bring relief that tenants may pay for” joins A’s benefit to B’s cost without claiming which is greater.
  - id: a2
    type: selection
    ask: Which sentence best synthesizes the sources?
    text: |-
      A: Homework aids teenagers.

      B: It does little for young children.
    right: Its value appears to depend on age.
    wrong:
      Its value is sharply disputed.: The sources describe different groups, so they do not disagree.
      It harms children but aids teenagers.: Doing little for children is not the same as harming them.
      It helps more as its amount grows.: Neither source mentions the amount of homework.
    hints:
      - Compare the people whom each source describes.
      - Look for one difference that would let both findings be true.
    why: Homework helps older students and does little for younger ones, so its value appears to depend on age.
exercises:
  - id: e1
    type: dynamic_selection
    ask: Which choice states the relation?
    text: Ito blames the famine on drought and Roy on hoarding; they agree on the event but differ on its ___.
    right: cause
    wrong:
      severity: Neither writer says how bad the famine was.
      remedy: Neither writer proposes a way to end famine.
      duration: Neither writer says how long the famine lasted.
    hint: Ask what question “drought” and “hoarding” both answer.
    why: Drought and hoarding are rival explanations, so the writers differ on the famine’s cause.
  - id: e2
    type: pairing
    ask: Match each finding with its relation to “The drug lowers blood pressure.”
    pairs:
      A second trial saw the same drop.: corroborates
      It works only in older patients.: limits
      It relaxes artery walls.: explains
      A larger trial saw no drop.: challenges
    hint: Ask of each finding whether it tells if the drug works, for whom it works or how it works.
    why: The same result corroborates the claim, and no drop challenges it. Working only in older patients limits it, and relaxing the arteries explains it.
  - id: e3
    type: selection
    ask: Which sentence best synthesizes the sources?
    text: |-
      A: The number of farms fell.

      B: Total farmland held steady.
    right: The average farm grew larger.
    wrong:
      Much farmland was abandoned.: B says that the total amount of farmland did not fall.
      Farms became more productive.: Neither source says how much the farms produced.
      One source must have miscounted.: Farms and acres are different measures, so both counts can be right.
    hint: Imagine 1,000 acres shared by ten farms, and then by five.
    why: The same amount of land was divided among fewer farms, so the average farm grew larger.
  - id: e4
    type: selection
    ask: Which sentence best synthesizes the sources?
    text: Eze opposes the dam because of its cost. Lind opposes it because of the salmon.
    right: They reach one verdict on different grounds.
    wrong:
      They reach different verdicts on the same grounds.: Both oppose the dam, so their verdicts are not different.
      They agree that the salmon are too costly to save.: Neither says anything about the cost of saving salmon.
      They would both accept a less expensive dam.: A cheaper dam would not answer Lind’s worry about salmon.
    hint: Compare their conclusions first, and then their reasons.
    why: Both oppose the dam, one for its cost and one for the salmon, so they reach one verdict on different grounds.
  - id: e5
    type: selection
    ask: Which sentence best synthesizes the sources?
    text: |-
      A: Students rate fluent lectures highest.

      B: They score best after effortful practice.
    right: What students prefer may not teach them most.
    wrong:
      Students learn most from what they rate highest.: Students rate lectures highest but score best after something else.
      Students rate practice low because they score badly.: B says that students score best after practice.
      Fluent lectures leave students knowing nothing new.: Practice teaching more does not mean that lectures teach nothing.
    hint: Ask what each source measures, and whether the same method comes out ahead.
    why: Students like lectures best but score best after practice, so what they prefer may not teach them most.
  - id: e6
    type: selection
    ask: Which sentence best synthesizes the sources?
    text: |-
      A: Factory wages rose after 1840.

      B: Workers’ average height fell in those years.
    right: Higher pay may not have meant better health.
    wrong:
      Higher pay was the cause of poorer health.: Two changes at the same time do not show that one caused the other.
      The height records disprove the wage records.: Wages and height are different measures, so both records can be right.
      Living standards rose by every available measure.: Height is one measure of living standards, and it fell.
    hint: Ask what a population’s average height says about how it lives.
    why: Wages rose while height, a sign of nutrition, fell. Higher pay may therefore not have meant better health.
  - id: e7
    type: selection
    ask: Which sentence best synthesizes the sources?
    text: Three newspapers report the bribe. All cite the same anonymous letter.
    right: The reports amount to a single unverified source.
    wrong:
      Three independent reports confirm the bribe.: Reports that all rely on one letter are not independent.
      The reports show that the letter was forged.: An anonymous letter is unverified, but that does not make it forged.
      The newspapers disagree about the letter’s author.: No disagreement among the newspapers is mentioned.
    hint: Trace each report back to where its information came from.
    why: All three reports repeat one anonymous letter, so they amount to a single unverified source.
  - id: e8
    type: dynamic_selection
    ask: Which choice states the relation?
    text: Whereas Pak treats the strike as a cause of the reform, Sorel, who dates the reform earlier, treats the strike as its ___.
    right: consequence
    wrong:
      precondition: A precondition comes before the event, but Sorel puts the reform first.
      catalyst: A catalyst helps cause something, which is Pak’s view.
      inspiration: A strike could not inspire a reform that had already happened.
    hint: Put the strike and the reform in the order that Sorel gives them.
    why: Sorel dates the reform before the strike, so the strike is its consequence rather than its cause.
  - id: e9
    type: selection
    ask: Which sentence best synthesizes the sources?
    text: |-
      A: Each new engine uses less fuel.

      B: Total fuel use rose as engines multiplied.
    right: Growth in use outweighed gains in efficiency.
    wrong:
      The new engines proved less efficient than claimed.: B does not challenge the claim that each engine uses less.
      Gains in efficiency outweighed growth in use.: If efficiency had won out, total fuel use would have fallen.
      Fuel use would have fallen with the old engines.: Neither source says what would have happened with the old engines.
    hint: One source describes each engine, and the other describes all of them. Which effect was larger?
    why: Total fuel use rose although each engine used less, so growth in use outweighed the gains in efficiency.
  - id: e10
    type: selection
    ask: Which sentence best synthesizes the sources?
    text: |-
      A: Preschool’s test gains fade by age ten.

      B: Its pupils graduate at higher rates.
    right: Tests may miss some of its lasting benefits.
    wrong:
      Its benefits have disappeared by age ten.: This ignores B, which finds a benefit years after age ten.
      Its test gains return during high school.: B reports graduation rates, not later test scores.
      Fading test gains help pupils to graduate.: Nothing suggests that the fading itself helps anyone graduate.
    hint: Compare what each source measures, and at what age.
    why: Pupils graduate more often even after their test gains fade, so tests may miss some lasting benefits.
  - id: e11
    type: selection
    ask: Which sentence best synthesizes the sources?
    text: |-
      Amin: The poem is great because it is sincere.

      Birk: It is insincere and therefore minor.
    right: They share a standard but apply it differently.
    wrong:
      They share a verdict but defend it differently.: One calls the poem great and the other minor, so their verdicts differ.
      They disagree about whether sincerity matters.: Both treat sincerity as the thing that decides a poem’s rank.
      They agree on its sincerity but not on its rank.: One calls the poem sincere and the other insincere.
    hint: Look at “because” and “therefore.” What does each critic assume about good poems?
    why: Both judge poems by sincerity, so they share a standard. They differ on whether this poem meets it.
  - id: e12
    type: selection
    ask: Which sentence best synthesizes the sources?
    text: |-
      A (a lab study): The filter removes 99 percent of germs.

      B (a field study): Illness did not fall; few families used it.
    right: An effective device did little where it went unused.
    wrong:
      Field evidence shows that the lab result was mistaken.: The field study did not test whether the filter removes germs.
      Families gave up the filter because it failed them.: B does not say why few families used the filter.
      Germs were evidently not the cause of the illness.: An unused filter removes no germs, so germs could still be the cause.
    hint: Separate what the filter can do from what families did with it.
    why: The filter works, but few families used it, so an effective device did little to reduce illness.
  - id: e13
    type: selection
    ask: Which sentence best synthesizes the sources?
    text: |-
      A: Bilingual children know fewer words in each language.

      B: Across both, they know as many as their peers.
    right: The apparent deficit depends on how words are counted.
    wrong:
      The children catch up with peers as they grow older.: Neither source follows the children as they age.
      The children know twice as many words as their peers.: B says that they know as many words as their peers, not twice as many.
      The second study found larger vocabularies in each language.: B adds the languages together and does not report on each.
    hint: Compare “in each language” with “across both.”
    why: The gap appears when one language is counted and vanishes when both are, so it depends on how words are counted.
  - id: e14
    type: selection
    ask: Which sentence best synthesizes the sources?
    text: |-
      Kerr: The king was popular; petitions praise him.

      Lowe: Petitions without praise were not accepted.
    right: Lowe undermines Kerr’s evidence without disproving the claim.
    wrong:
      Lowe disproves Kerr’s claim by showing that the king was hated.: Lowe gives no evidence that anyone hated the king.
      Lowe supports Kerr by confirming that the praise was widespread.: Praise that was required gives Kerr no support.
      Lowe accepts Kerr’s inference but doubts the petitions are real.: Lowe accepts that the petitions are real and questions what they show.
    hint: Ask what the petitions would look like if the king were popular, and if he were not.
    why: Required praise cannot show popularity, so Lowe undermines Kerr’s evidence. The king might still have been popular.
allow: [Sorel, Amin, Birk, Nonuse]
