id: g7-transitions
name: Link sentences with logical transitions
strand: language
chapter: The Right Word
order: 27
standards:
  - L.7.3
  - L.7.6
demo:
  - tell: A **transition** tells how a sentence relates to the one before it.
    show: |-
      **result:** consequently, therefore
      **contrast:** however, nevertheless
      **similarity:** likewise
      **addition:** moreover
  - tell: Read both sentences without a transition, and name the link.
    show: Bamboo is light. ___, it is strong enough for scaffolding.
  - tell: Choose a word that states that link.
    show: Light things are expected to be weak.
    reveal:
      Which transition fits?: “Nevertheless” fits, because the strength is unexpected.
  - tell: Some transitions do more specialized jobs.
    show: |-
      **admittedly:** grants a point
      **otherwise:** if not
      **in other words:** restates
      **instead:** replaces
assisted:
  - id: a1
    type: dynamic_selection
    ask: Choose the most logical transition.
    text: A frost killed the blossoms. ___, the orchard produced few peaches.
    right: Consequently
    wrong:
      Nevertheless: “Nevertheless” signals a surprise, but a poor crop is expected after a frost.
      Likewise: “Likewise” introduces a similar case, but these events are not two of a kind.
      Previously: “Previously” means earlier, but peaches come after blossoms.
    hints:
      - Ask how the second event relates to the first.
      - Try joining them with “so.”
    why: The small crop is a result, so **consequently** fits.
  - id: a2
    type: selection
    ask: What does the bold transition signal?
    text: Bats navigate by echoes. **Likewise**, dolphins use sound to find their way.
    right: a similarity
    wrong:
      a result: Bats do not cause what dolphins do.
      an exception: Dolphins follow the same pattern.
      a sequence: The sentences do not say that one thing happens after the other.
    hints:
      - Compare what the two animals do.
      - Notice the shorter word inside the transition.
    why: Bats and dolphins both find their way by sound, and **likewise** signals that similarity.
exercises:
  - id: e1
    type: dynamic_selection
    ask: Choose the most logical transition.
    text: Some plants trap animals. ___, the sundew catches gnats on sticky hairs.
    right: For instance
    wrong:
      In contrast: “In contrast” signals a difference, but the sundew does trap animals.
      Meanwhile: “Meanwhile” means at the same time, and these sentences are not about time.
      Even so: “Even so” signals a surprise, but the first sentence leads us to expect this.
    hint: The second sentence is narrower than the first.
    why: The sundew is an example, so **for instance** fits.
  - id: e2
    type: text_drag_and_sort
    ask: Sort the transitions.
    groups:
      Result:
        - thus
        - accordingly
      Contrast:
        - nonetheless
        - conversely
      Addition:
        - furthermore
        - moreover
    hint: Try replacing each with “so,” “but” or “also.”
    why: Thus and accordingly mean “so,” nonetheless and conversely mean “but,” and the others mean “also.”
  - id: e3
    type: fill_in_the_blank
    ask: Choose the most logical transition.
    fill: Keep the clay covered. {*Otherwise|Therefore|Similarly|Moreover}, it will dry out.
    wrong:
      Therefore: “Therefore” would mean that covering the clay makes it dry out.
      Similarly: “Similarly” compares two like things, and nothing is compared here.
      Moreover: “Moreover” adds another point of the same kind, but this is a warning.
    hint: The second sentence tells what happens if you ignore the first.
    why: '**Otherwise** means “if not,” and the clay will dry out if you do not keep it covered.'
  - id: e4
    type: dynamic_selection
    ask: Choose the most logical transition.
    text: The crew did not repair the old pier. ___, they built a new one.
    right: Instead
    wrong:
      Likewise: “Likewise” signals a similarity, but the crew did one thing and not the other.
      For example: Building is not an example of not repairing.
      In short: The second sentence is not a summary.
    hint: One action takes the place of another.
    why: The crew built a new pier in place of repairing the old one, and **instead** introduces a replacement.
  - id: e5
    type: text_drag_drop
    ask: Fill each gap.
    fill: Solar panels cut power bills. {*Moreover}, they produce no smoke. {*However}, they generate nothing at night.
    wrong:
      For example: Neither sentence illustrates the one before it.
    hint: Decide whether each new point is an advantage or a drawback.
    why: '**Moreover** adds a second benefit, and **however** turns to a drawback.'
  - id: e6
    type: ordering
    ask: Use the transitions to order the paragraph.
    order:
      - Our town once dumped its leaves in a landfill.
      - Eventually, that landfill ran out of room.
      - As a result, the town began composting the leaves.
      - Today, gardeners line up for that compost.
    hint: Each transition depends on something already stated.
    why: The old habit leads to a problem, the problem leads to a solution, and “Today” gives the outcome.
  - id: e7
    type: markdown_clickable_text
    ask: Choose the transition that is illogical.
    pick: Sloths move slowly. {In fact}, algae grow on their fur. {*Nevertheless}, the green tint helps hide them. {As a result}, eagles may overlook them. {In short}, slowness can be a defense.
    wrong:
      In fact: This properly introduces a striking detail.
      As a result: Being overlooked does result from hiding.
      In short: This properly introduces a summary.
    hint: Find a signal of contrast between ideas that agree.
    why: “Nevertheless” signals a contrast, but a green tint that hides the sloth follows naturally from the algae.
  - id: e8
    type: dynamic_selection
    ask: Choose the sentence that logically follows.
    text: The hike was steep and muddy. Nevertheless, ___.
    right: everyone reached the top
    wrong:
      several people turned back: Turning back is what you would expect on a hard hike, so it is no contrast.
      our boots became filthy: Filthy boots are what you would expect from mud, so they are no contrast.
      it was also very rocky: This adds another difficulty instead of contrasting with the first two.
    hint: The transition promises something unexpected.
    why: “Nevertheless” means “in spite of that,” and everyone reached the top in spite of the steep, muddy trail.
  - id: e9
    type: pairing
    ask: Match each transition with the sentence that should follow “The phone is expensive.”
    pairs:
      For example,: the basic model costs $900.
      Therefore,: few students can afford it.
      On the other hand,: it lasts for many years.
    hint: Look for an illustration, a result and a balancing point.
    why: The $900 price is an example of being expensive, and few students affording it is a result. Lasting for years is a point on the other side.
  - id: e10
    type: dynamic_selection
    ask: Choose the most logical transition.
    text: Uniforms are a good idea. ___, they limit self-expression. But that loss is small beside the benefits.
    right: Admittedly
    wrong:
      Furthermore: “Furthermore” would add another benefit, but limiting self-expression is a drawback.
      Consequently: Being a good idea does not cause the limit.
      Specifically: “Specifically” would explain why uniforms are good, but this names a drawback.
    hint: The writer briefly grants an opposing point.
    why: '**Admittedly** grants a point to the other side, and the next sentence answers that point.'
  - id: e11
    type: dynamic_selection
    ask: Choose the most logical transition.
    text: The species is endemic to Madagascar. ___, it lives there and nowhere else.
    right: In other words
    wrong:
      In addition: “In addition” promises a new fact, but the second sentence adds none.
      By comparison: “By comparison” needs two things to compare, and there is only one species.
      Even so: “Even so” signals a conflict, but the two sentences agree.
    hint: The second sentence explains a technical term.
    why: “Endemic” means living in one place only, so the second sentence restates the first. **In other words** signals that.
  - id: e12
    type: selection
    ask: How does the meaning differ between the versions?
    text: |-
      **A:** Ros joined the team. Subsequently, it won.
      **B:** Ros joined the team. Consequently, it won.
    right: Only B gives Ros credit for the win.
    wrong:
      Only A gives Ros credit for the win.: “Subsequently” means merely “afterward.”
      Only B places the win after she joined.: Both put the win later.
      Only A treats the win as a surprise.: Neither word signals surprise.
    hint: One word shows time, and the other shows cause.
    why: “Consequently” means “as a result,” so only B gives Ros credit. “Subsequently” means only “afterward.”
  - id: e13
    type: dynamic_selection
    ask: Choose the most logical transition.
    text: The critics did not find the film dull. ___, they called it the most gripping of the year.
    right: On the contrary
    wrong:
      On the other hand: This would introduce a balancing point, but the sentences agree.
      Nevertheless: Their praise is not in spite of the first sentence.
      In the meantime: No second period of time is involved.
    hint: The second sentence says that the opposite of “dull” is true.
    why: The first sentence denies that the film was dull, and **on the contrary** introduces the opposite, that it was gripping.
  - id: e14
    type: selection
    ask: Which pair of transitions completes the paragraph?
    text: Salt melts ice. ___, cities spread it on winter roads. The runoff, ___, can poison streams.
    right: Accordingly; however
    wrong:
      However; accordingly: Spreading salt does not conflict with its melting ice.
      Accordingly; likewise: Poisoning streams is not a similar benefit.
      Similarly; therefore: “Similarly” signals a comparison, but spreading salt is not being compared with anything.
    hint: Name each relationship before you look at the pairs.
    why: '**Accordingly** shows that cities spread salt because it melts ice. **However** then turns from that benefit to a drawback.'
allow: [sundew, unaffordable]
