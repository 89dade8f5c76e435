id: g10-understatement
name: Interpret understatement and metonymy
strand: language
chapter: The Story of English
order: 21
standards:
  - L.9-10.5.a
demo:
  - tell: '**Understatement** says less than the facts deserve, and lets the reader supply the rest. **Litotes** does so by denying the opposite.'
    show: The dragon was **no small** nuisance.
  - tell: Measure the gap between words and facts.
    show: Pulled from the wreck, the pilot said, “I’ve had smoother landings.”
    reveal:
      What does the gap show?: It shows composure and dry humor.
  - tell: '**Metonymy** names a thing by something associated with it.'
    show: '**The Crown** will prosecute. (the state)'
  - tell: Ask why that association was chosen.
    show: The village was ruled by **the rod**. (This stresses punishment.)
assisted:
  - id: a1
    text: With water up to the piano keys, Aunt Vi remarked that the parlor was a little damp.
    type: selection
    ask: What does the speaker mean?
    right: The room is badly flooded.
    wrong:
      The room needs airing.: The water has reached the keys.
      The flood is going down.: No change is described.
      The piano has escaped harm.: The piano stands in water.
    hints:
      - Compare her words with the facts.
      - How deep is the water?
    why: “A little damp” understates a flood.
  - id: a2
    type: clickable_text
    ask: Choose the word used as metonymy.
    pick: After ten years as a soldier, he gave up the {*sword} and bought a farm.
    hints:
      - One object stands for a way of life.
      - What did he really give up?
    why: “The sword” stands for military service.
exercises:
  - id: e1
    type: pairing
    ask: Match each metonym with what it stands for.
    pairs:
      the stage: the acting profession
      the bench: judges
      the press: journalists
      the pulpit: preachers
    hint: Who works at or with each?
    why: Each place or tool names the people associated with it.
  - id: e2
    type: selection
    ask: Which sentence uses litotes?
    right: The champion was no stranger to pain.
    wrong:
      The champion did not fight on Monday.: This is a literal negative.
      The champion had fists of granite.: This is a metaphor.
      The champion could flatten a mountain.: This is hyperbole.
    hint: Look for a denial that strongly affirms.
    why: “No stranger to pain” means very familiar with it.
  - id: e3
    type: text_drag_and_sort
    ask: Sort the expressions.
    groups:
      Understatement:
        - The Arctic can be brisk.
        - Newton was fairly bright.
      Metonymy:
        - The palace declined to comment.
        - We are reading Milton.
      Hyperbole:
        - This sermon has lasted a century.
        - I have told you a million times.
    hint: Does it shrink, substitute or enlarge?
    why: Understatement shrinks, metonymy substitutes an associate, and hyperbole enlarges.
  - id: e4
    text: Of the sixty who rowed out against the raiders, two returned. That was not a merry evening in the hall.
    type: selection
    ask: What does the line convey?
    right: Grief so great that restraint conveys it best
    wrong:
      Mild annoyance that a feast has been spoiled: Fifty-eight have been lost.
      Scorn for the two who ran from battle: No blame is expressed.
      Doubt about what really happened: The facts are definite.
    hint: Weigh the loss against the wording.
    why: Grim litotes leaves the reader to imagine the mourning.
  - id: e5
    type: markdown_clickable_text
    ask: Choose the understatement.
    pick: '{The fire destroyed the east wing.} {The flames were a hundred dragons.} {The family stood on the lawn in blankets.} {*“This may delay breakfast,” said the butler.}'
    wrong:
      The fire: This is a plain fact.
      The flames: This enlarges through metaphor.
      The family: This is literal.
    hint: Whose response is too small?
    why: The butler reduces a disaster to a scheduling problem.
  - id: e6
    text: In that county, the plow has always paid for the coronet.
    type: selection
    ask: What does the sentence mean?
    right: Farm workers have supported the nobility.
    wrong:
      Nobles have invested in better farm tools.: The payment runs the other way.
      Farmers have been able to buy titles.: The point is ongoing support.
      Harvests have been celebrated with crowns.: The objects are not literal.
    hint: Replace each object with the people who use it.
    why: The plow stands for laborers, and the coronet for aristocrats.
  - id: e7
    text: “I lost four hands at the mill this winter,” said the owner, “and had the trouble of replacing them.”
    type: selection
    ask: Why does the owner’s word matter?
    right: It reduces people to the part of them that he can use.
    wrong:
      It shows how closely he works beside his employees.: He speaks only of his own trouble.
      It honors the fine skill of the workers.: He treats them as replaceable.
      It exaggerates the number who died.: The number is not inflated.
    hint: What does “hands” leave out?
    why: The figure reveals that he sees workers only as labor.
  - id: e8
    text: Having lost his fortune, his house and his ship in one week, he described the week as ___.
    type: dynamic_selection
    ask: Which ending is an understatement?
    right: somewhat disappointing
    wrong:
      utterly ruinous: This fits the facts.
      the end of the world: This overstates.
      a pack of wolves: This is a metaphor.
    hint: Choose words too weak for the events.
    why: “Somewhat disappointing” falls comically short of ruin.
  - id: e9
    type: multi_selection
    ask: Choose the three sentences that use metonymy.
    right:
      - The kettle is boiling.
      - Downing Street denied the report.
      - The whole hall rose to applaud.
    wrong:
      The street was a river of umbrellas.: This rests on resemblance.
      The kettle is made of copper.: This is literal.
    hint: Look for association, not likeness.
    why: The kettle means its water, the street the government, and the hall its audience.
  - id: e10
    text: The author’s acquaintance with the facts is not intimate.
    type: selection
    ask: What is the reviewer implying?
    right: The author is badly informed.
    wrong:
      The author is admirably objective.: Distance from facts is no virtue.
      The author avoids private matters.: “Intimate” describes the knowledge.
      The author knows nearly everything.: The polite denial hides a harsh charge.
    hint: Assume that the politeness is a weapon.
    why: The litotes is a courteous accusation of ignorance.
  - id: e11
    type: text_drag_drop
    ask: Complete the metonymies.
    fill: Leaving soldiering for authorship, she traded the {*rifle} for the {*pen}.
    wrong:
      cradle: This stands for infancy.
      gavel: This stands for judging.
    hint: Find a tool for each career.
    why: The rifle stands for soldiering, and the pen for writing.
  - id: e12
    text: She had worked thirty hours without sleep. “It’s been a busy sort of day,” she told her small son.
    type: selection
    ask: Why does the nurse understate?
    right: To shield him from what she has endured
    wrong:
      To mock him for asking a silly question: Nothing suggests scorn.
      To boast of her unusual stamina: She hides the achievement.
      To admit that the work was easy: Thirty hours is not easy.
    hint: Consider her listener.
    why: Understatement can protect as well as amuse.
  - id: e13
    type: selection
    ask: Why is “the crown” metonymy rather than metaphor in “The crown raised taxes”?
    right: A crown is associated with a monarch but does not resemble one.
    wrong:
      A crown resembles a monarch in being splendid and costly.: Resemblance would make it metaphor.
      A crown is a smaller thing than a monarch.: Size does not define the figure.
      A crown really is able to raise taxes.: The statement is not literal.
    hint: How are the two things connected?
    why: Metonymy depends on association; metaphor depends on likeness.
  - id: e14
    text: When the guns opened fire, Whitehall was not entirely delighted. (Whitehall is a street of government offices.)
    type: selection
    ask: Which analysis is accurate?
    right: A place stands for officials, and a denial conveys their dismay.
    wrong:
      A place stands for officials, and a denial conveys their mild pleasure.: The wording is ironic.
      A street is compared to a gun, and its anger is exaggerated.: There is no comparison.
      A street is described literally, and its damage is minimized.: Streets do not feel delight.
    hint: There are two figures.
    why: “Whitehall” is metonymy, and “not entirely delighted” is litotes.
allow: [metonymy, Metonymy, metonym, metonymies]
