id: g7-sentence-relationships
name: Choose a structure that shows the logic
strand: language
chapter: Phrases and Clauses
order: 5
standards:
  - L.7.1.b
demo:
  - tell: Sentence structure shows how ideas relate. A **compound** sentence gives two ideas equal weight.
    show: The ladder was short, **and** the wall was high.
  - tell: A **complex** sentence stresses the main clause and puts the other idea in the background.
    show: '**Although** the wall was high, **we got over it**.'
  - tell: Choose the connector for its logic.
    show: |-
      **cause:** because, since, so
      **contrast:** although, whereas, yet
      **condition:** if, unless
      **purpose:** so that
  - tell: Swapping the clauses changes the emphasis.
    show: Although we got over it, the wall was high.
    reveal:
      What is stressed now?: The height of the wall is stressed, because it is in the main clause.
assisted:
  - id: a1
    type: dynamic_selection
    ask: Choose the word that shows the logic.
    text: ___ ostriches have wings, they cannot fly.
    right: Although
    wrong:
      Because: Having wings is not the reason that ostriches cannot fly.
      Unless: The wings are a fact, not a condition.
      Until: The sentence is not about time.
    hints:
      - Think about what wings lead you to expect.
      - The second clause goes against that expectation.
    why: We expect a bird with wings to fly, and **although** signals that the main clause goes against that expectation.
  - id: a2
    type: selection
    ask: Which sentence shows the cause correctly?
    text: The road flooded. The buses ran late.
    right: Because the road flooded, the buses ran late.
    wrong:
      Because the buses ran late, the road flooded.: Late buses cannot cause a flood.
      The road flooded, yet the buses ran late.: “Yet” signals a surprise, but late buses are just what a flood would cause.
      The road flooded so that the buses could run late.: “So that” gives a purpose, as though the road meant to delay the buses.
    hints:
      - Decide which event produced the other.
      - The connector should introduce that event.
    why: The flood is the cause, so it belongs in the “because” clause.
exercises:
  - id: e1
    type: fill_in_the_blank
    ask: Choose the connector.
    fill: Back up your files, {*or|so|nor|yet} you may lose them.
    wrong:
      so: “So” would mean that backing up your files makes you lose them.
      nor: “Nor” must follow a negative clause.
      yet: “Yet” would mean that backing up does not help, which undoes the advice.
    hint: The second clause tells what happens otherwise.
    why: '**Or** presents losing the files as the alternative to backing them up.'
  - id: e2
    type: dynamic_selection
    ask: Choose the word that shows the logic.
    text: The seedlings will die ___ someone waters them.
    right: unless
    wrong:
      because: “Because” would make watering the reason that the seedlings die.
      whenever: “Whenever” would mean that they die each time they are watered.
      so that: “So that” would mean that they die on purpose to get watered.
    hint: Watering is the one thing that would prevent the result.
    why: '**Unless** means “if not,” and the seedlings will die if someone does not water them.'
  - id: e3
    type: dynamic_selection
    ask: Choose the word that shows the logic.
    text: Frogs have moist skin, ___ toads tend to be dry.
    right: whereas
    wrong:
      because: One animal’s skin does not cause the other’s.
      provided that: “Provided that” means “if,” but a frog’s skin does not depend on toads.
      so that: “So that” would mean that frogs stay moist in order to keep toads dry.
    hint: The sentence sets two animals side by side.
    why: Moist and dry are opposites, and **whereas** shows a contrast between two facts.
  - id: e4
    type: pairing
    ask: Match each beginning with its logical ending.
    pairs:
      She whispered because: the baby was asleep.
      She whispered so that: the baby would stay asleep.
      She whispered, yet: the baby woke anyway.
    hint: Look for a reason, a goal and a surprise.
    why: “Because” gives the existing reason, “so that” gives the aim, and “yet” gives the unexpected result.
  - id: e5
    type: text_drag_drop
    ask: Put a connector in each gap.
    fill: '{*Although} the map was old, we trusted it {*because} we had no other.'
    wrong:
      unless: “Unless” means “if not,” but both the map’s age and the lack of another are facts.
    hint: One clause gives a drawback, and another gives a reason.
    why: '**Although** admits the drawback, and **because** explains the trust.'
  - id: e6
    type: selection
    ask: Which sentence puts the most emphasis on the victory?
    right: Although Dara was injured, she won.
    wrong:
      Although Dara won, she was injured.: “Although” pushes the victory into the background and stresses the injury.
      Dara won, and she was injured.: “And” gives the victory and the injury equal weight.
      Dara, who won, was badly injured.: The victory is only an added detail.
    hint: The stressed idea belongs in the only independent clause.
    why: In “Although Dara was injured, she won,” the victory is the main clause, so it gets the emphasis.
  - id: e7
    type: selection
    ask: Which sentence gives the two ideas equal weight?
    right: Ravi wrote the words, and Elin composed the tune.
    wrong:
      After Ravi wrote the words, Elin composed the tune.: “After” makes Ravi’s clause dependent, so his work becomes background.
      Ravi wrote the words for a tune that Elin composed.: Elin appears only in a dependent clause, so her work becomes a detail.
      Using Ravi’s words, Elin composed the tune.: Ravi’s work shrinks to a phrase.
    hint: Look for two clauses that could each stand alone.
    why: “Ravi wrote the words, and Elin composed the tune” gives each idea its own independent clause, so they have equal weight.
  - id: e8
    type: unscramble_drag_drop
    ask: Build a sentence that shows purpose.
    tiles: We left early / so that / we could get / good seats.
    hint: Put the action first and the goal after the connector.
    why: In “We left early so that we could get good seats,” the dependent clause states the goal.
  - id: e9
    type: markdown_clickable_text
    ask: Choose the sentence whose connector is illogical.
    pick: '{Deserts cool quickly after the sun sets.} {*Although the nights are cold, travelers pack blankets.} {They also carry water, since wells are rare.} {If a storm rises, they seek shelter.}'
    wrong:
      Deserts: “After” correctly shows time.
      They also: “Since” correctly gives a reason.
      If a: “If” correctly states a condition.
    hint: Find a connector that signals surprise where there is none.
    why: “Although” signals a surprise, but cold nights are the reason for packing blankets. That sentence needs “because.”
  - id: e10
    type: selection
    ask: Which sentence best combines all three ideas?
    text: The oven broke. We could not bake. The party was still a success.
    right: Because the oven broke, we could not bake, but the party succeeded.
    wrong:
      Although the oven broke, we could not bake, so the party succeeded.: “Although” makes not baking a surprise, and “so” makes it the cause of the success.
      The oven broke because we could not bake, but the party succeeded.: This says that not baking made the oven break, which is backward.
      The oven broke, and we could not bake, and the party succeeded.: Using “and” twice hides how the three ideas are related.
    hint: You need one cause and one contrast.
    why: “Because” shows that the broken oven stopped the baking, and “but” shows that the party’s success was a surprise.
  - id: e11
    type: selection
    ask: Which sentence means the same as this one?
    text: You may borrow the camera provided that you return it tonight.
    right: You may borrow it if you return it tonight.
    wrong:
      You may borrow it unless you return it tonight.: “Unless” means “if not,” so this lends the camera only to someone who keeps it.
      You may borrow it, since you returned it tonight.: This treats the return as already done.
      You may borrow it even if you keep it tonight.: “Even if” lets you keep the camera, but the original requires its return.
    hint: Decide what the borrower is required to do.
    why: “Provided that” sets a condition, as “if” does.
  - id: e12
    type: selection
    ask: You are arguing against a new stadium. Which sentence best serves your purpose?
    right: While it would create jobs, it would drain the budget.
    wrong:
      While it would drain the budget, it would create jobs.: The jobs are in the main clause, so this stresses the stadium’s benefit.
      It would drain the budget, but it would also create jobs.: This leaves the benefit as the last word.
      It would create jobs, however much it drained the budget.: This brushes the cost aside.
    hint: Place your opponent’s point in the dependent clause.
    why: “While it would create jobs” admits the benefit in a dependent clause, and the main clause stresses your point about the budget.
  - id: e13
    type: selection
    ask: Which revision makes it clear that “since” means a cause?
    text: Since the factory closed, the river has been cleaner.
    right: The factory closed, so the river is cleaner.
    wrong:
      Ever since the factory closed, the river has been cleaner.: “Ever since” tells when the river got cleaner, not why.
      The factory closed, and later the river was cleaner.: “And later” gives the order of events but no cause.
      The river is cleaner, though the factory closed.: “Though” makes the cleaner river a surprise instead of a result.
    hint: “Since” can mean either “after” or “because.”
    why: “So” states that the closing produced the cleaner river.
  - id: e14
    type: selection
    ask: Which sentence makes the discovery the main event and the digging its background?
    right: While the crew was digging a well, it struck a buried statue.
    wrong:
      The crew, which struck a buried statue, was digging a well.: The discovery is tucked into a dependent clause.
      The crew was digging a well, and it struck a buried statue.: “And” gives the digging and the discovery equal weight.
      Before it struck a buried statue, the crew was digging a well.: The digging is in the main clause, so it becomes the main event.
    hint: Identify the independent clause in each version.
    why: “While the crew was digging” puts the digging in a dependent clause and saves the main clause for the statue.
allow: [Dara, Ravi, Elin]
