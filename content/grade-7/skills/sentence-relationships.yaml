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
      Because: Wings are not the cause of being flightless.
      Unless: The wings are a fact, not a condition.
      Until: The sentence is not about time.
    hints:
      - Think about what wings lead you to expect.
      - The second clause goes against that expectation.
    why: '**Although** signals that the main clause is surprising.'
  - id: a2
    type: selection
    ask: Which sentence shows the cause correctly?
    text: The road flooded. The buses ran late.
    right: Because the road flooded, the buses ran late.
    wrong:
      Because the buses ran late, the road flooded.: Late buses cannot cause a flood.
      The road flooded, yet the buses ran late.: “Yet” signals a surprise.
      The road flooded so that the buses could run late.: A flood has no purpose.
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
      so: Backing up does not cause the loss.
      nor: “Nor” must follow a negative clause.
      yet: The ideas are not in surprising contrast.
    hint: The second clause tells what happens otherwise.
    why: '**Or** presents losing the files as the alternative to backing them up.'
  - id: e2
    type: dynamic_selection
    ask: Choose the word that shows the logic.
    text: The seedlings will die ___ someone waters them.
    right: unless
    wrong:
      because: Watering is what would save them.
      whenever: This makes water the cause of death.
      so that: Dying has no purpose here.
    hint: Watering is the one thing that would prevent the result.
    why: '**Unless** means “if not” and states the condition.'
  - id: e3
    type: dynamic_selection
    ask: Choose the word that shows the logic.
    text: Frogs have moist skin, ___ toads tend to be dry.
    right: whereas
    wrong:
      because: One animal’s skin does not cause the other’s.
      provided that: Neither fact is a condition.
      so that: Neither fact is a goal.
    hint: The sentence sets two animals side by side.
    why: '**Whereas** shows a direct contrast.'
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
      unless: Neither clause states an exception.
    hint: One clause gives a drawback, and another gives a reason.
    why: '**Although** admits the drawback, and **because** explains the trust.'
  - id: e6
    type: selection
    ask: Which sentence puts the most emphasis on the victory?
    right: Although Dara was injured, she won.
    wrong:
      Although Dara won, she was injured.: The victory is in the background clause.
      Dara won, and she was injured.: The two ideas have equal weight.
      Dara, who won, was badly injured.: The victory is only an added detail.
    hint: The stressed idea belongs in the only independent clause.
    why: “She won” is the main clause, while the injury is subordinate.
  - id: e7
    type: selection
    ask: Which sentence gives the two ideas equal weight?
    right: Ravi wrote the words, and Elin composed the tune.
    wrong:
      After Ravi wrote the words, Elin composed the tune.: Ravi’s work becomes background.
      Ravi wrote the words for a tune that Elin composed.: Elin’s work becomes a detail.
      Using Ravi’s words, Elin composed the tune.: Ravi’s work shrinks to a phrase.
    hint: Look for two clauses that could each stand alone.
    why: The compound sentence gives each person an independent clause.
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
    why: Cold nights are the reason for blankets, so the sentence needs “because.”
  - id: e10
    type: selection
    ask: Which sentence best combines all three ideas?
    text: The oven broke. We could not bake. The party was still a success.
    right: Because the oven broke, we could not bake, but the party succeeded.
    wrong:
      Although the oven broke, we could not bake, so the party succeeded.: Both connectors misstate the logic.
      The oven broke because we could not bake, but the party succeeded.: This reverses cause and effect.
      The oven broke, and we could not bake, and the party succeeded.: This hides both relationships.
    hint: You need one cause and one contrast.
    why: “Because” marks the cause, and “but” marks the surprise.
  - id: e11
    type: selection
    ask: Which sentence means the same as this one?
    text: You may borrow the camera provided that you return it tonight.
    right: You may borrow it if you return it tonight.
    wrong:
      You may borrow it unless you return it tonight.: This reverses the condition.
      You may borrow it, since you returned it tonight.: This treats the return as already done.
      You may borrow it even if you keep it tonight.: This removes the requirement.
    hint: Decide what the borrower is required to do.
    why: “Provided that” sets a condition, as “if” does.
  - id: e12
    type: selection
    ask: You are arguing against a new stadium. Which sentence best serves your purpose?
    right: While it would create jobs, it would drain the budget.
    wrong:
      While it would drain the budget, it would create jobs.: This stresses the benefit.
      It would drain the budget, but it would also create jobs.: This leaves the benefit as the last word.
      It would create jobs, however much it drained the budget.: This brushes the cost aside.
    hint: Place your opponent’s point in the dependent clause.
    why: The sentence concedes the jobs and saves the main clause for the cost.
  - id: e13
    type: selection
    ask: Which revision makes it clear that “since” means a cause?
    text: Since the factory closed, the river has been cleaner.
    right: The factory closed, so the river is cleaner.
    wrong:
      Ever since the factory closed, the river has been cleaner.: This selects the meaning of time.
      The factory closed, and later the river was cleaner.: This gives only a sequence.
      The river is cleaner, though the factory closed.: This creates a contrast.
    hint: “Since” can mean either “after” or “because.”
    why: “So” states that the closing produced the cleaner river.
  - id: e14
    type: selection
    ask: Which sentence makes the discovery the main event and the digging its background?
    right: While the crew was digging a well, it struck a buried statue.
    wrong:
      The crew, which struck a buried statue, was digging a well.: The discovery is tucked into a dependent clause.
      The crew was digging a well, and it struck a buried statue.: The two events have equal rank.
      Before it struck a buried statue, the crew was digging a well.: The digging occupies the main clause.
    hint: Identify the independent clause in each version.
    why: “While” subordinates the digging and leaves the statue in the main clause.
allow: [Dara, Ravi, Elin]
