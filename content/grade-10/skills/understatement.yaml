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
      The room needs airing.: That takes “a little damp” literally, but the water has reached the piano keys.
      The flood is going down.: No change is described.
      The piano has escaped harm.: The piano stands in water.
    hints:
      - Compare her words with the facts.
      - How deep is the water?
    why: Water up to the piano keys means that the room is badly flooded. “A little damp” is an understatement, saying far less than the facts deserve.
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
    why: 'Each place or tool names the people who use it: actors work on a stage, judges sit on a bench, journalists print with a press, and preachers speak from a pulpit.'
  - id: e2
    type: selection
    ask: Which sentence uses litotes?
    right: The champion was no stranger to pain.
    wrong:
      The champion did not fight on Monday.: This negative means just what it says; it does not hint at something stronger.
      The champion had fists of granite.: Calling fists granite is a metaphor, and nothing is denied.
      The champion could flatten a mountain.: This is hyperbole, which says more than the truth instead of less.
    hint: Look for a denial that strongly affirms.
    why: 'Litotes makes a point by denying the opposite: “no stranger to pain” means very familiar with it.'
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
    hint: Ask whether each says less than the truth, says more than the truth, or names a thing by something linked to it.
    why: “Brisk” and “fairly bright” say too little, while “a century” and “a million times” say too much. “The palace” and “Milton” stand for the royal household and the poet’s works.
  - id: e4
    text: Of the sixty who rowed out against the raiders, two returned. That was not a merry evening in the hall.
    type: selection
    ask: What does the line convey?
    right: Grief so great that restraint conveys it best
    wrong:
      Mild annoyance that a feast has been spoiled: Fifty-eight people have been lost, which is far beyond an annoyance.
      Scorn for the two who ran from battle: The lines do not say that the two ran, and no one blames them.
      Doubt about what really happened: The facts are definite.
    hint: Weigh the loss against the wording.
    why: “Not a merry evening” says far less than fifty-eight deaths deserve, and that restraint leaves us to imagine the depth of the grief.
  - id: e5
    type: markdown_clickable_text
    ask: Choose the understatement.
    pick: '{The fire destroyed the east wing.} {The flames were a hundred dragons.} {The family stood on the lawn in blankets.} {*“This may delay breakfast,” said the butler.}'
    wrong:
      The fire: This reports the damage at its true size.
      The flames: This metaphor makes the fire seem greater, not smaller.
      The family: This is a literal description that plays nothing down.
    hint: Look for words that make the fire seem much less serious than it is.
    why: The butler reduces a disaster to a scheduling problem.
  - id: e6
    text: In that county, the plow has always paid for the coronet.
    type: selection
    ask: What does the sentence mean?
    right: Farm workers have supported the nobility.
    wrong:
      Nobles have invested in better farm tools.: In the sentence the plow does the paying, so the money does not come from the nobles.
      Nobles have worked in their own fields.: The sentence names two separate groups, and one of them pays for the other.
      Harvests have been celebrated with crowns.: This takes the coronet as a real crown, but it stands for the people who wear one.
    hint: Replace each object with the people who use it.
    why: The plow stands for farm workers and the coronet, a small crown, for nobles. The labor of one group has supported the other.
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
    why: Calling workers “hands” reduces whole people to the part that does his work, which is all that he misses.
  - id: e8
    text: Having lost his fortune, his house and his ship in one week, he described the week as ___.
    type: dynamic_selection
    ask: Which ending is an understatement?
    right: somewhat disappointing
    wrong:
      utterly ruinous: He really is ruined, so these words match the facts.
      the end of the world: This exaggerates, making the week even worse than it was.
      a pack of wolves: This metaphor makes the week sound savage instead of playing it down.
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
      The street was a river of umbrellas.: The umbrellas look like a river, and a figure based on likeness is a metaphor.
      The kettle is made of copper.: This is about the actual kettle, so the word stands for nothing else.
    hint: In each sentence, ask whether the subject really stands for something inside it or connected with it.
    why: The kettle means its water, the street the government, and the hall its audience.
  - id: e10
    text: The author’s acquaintance with the facts is not intimate.
    type: selection
    ask: What is the reviewer implying?
    right: The author is badly informed.
    wrong:
      The author is admirably objective.: Not knowing the facts well is a fault, and it is different from being unbiased.
      The author avoids private matters.: “Intimate” here describes how well he knows the facts, not how private they are.
      The author knows nearly everything.: This takes the mild wording at face value, but litotes means more than it says.
    hint: An intimate acquaintance is a close one. What might a polite reviewer mean by denying it?
    why: '“Not intimate” is litotes: a polite way of saying that the author hardly knows the facts at all.'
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
      To mock him for asking a silly question: No question is mentioned, and her words are gentle rather than scornful.
      To boast of her unusual stamina: A boast would stress the thirty hours, and she hides them.
      To admit that the work was easy: Thirty hours without sleep is not easy, and “busy” does not say that it was.
    hint: Think about who is listening and how the whole truth would make him feel.
    why: She makes thirty exhausting hours sound ordinary in order to shield her small son from worry.
  - id: e13
    type: selection
    ask: Why is “the crown” metonymy rather than metaphor in “The crown raised taxes”?
    right: A crown is associated with a monarch but does not resemble one.
    wrong:
      A crown resembles a monarch in being splendid and costly.: Resemblance would make it metaphor.
      A crown is a smaller thing than a monarch.: Size does not define the figure.
      A crown really is able to raise taxes.: The statement is not literal.
    hint: Does a monarch look like a crown, or is there some other connection between them?
    why: A crown is something a monarch wears, not something a monarch resembles. Metonymy works by association, and metaphor by likeness.
  - id: e14
    text: When the guns opened fire, Whitehall was not entirely delighted. (Whitehall is a street of government offices.)
    type: selection
    ask: Which analysis is accurate?
    right: A place stands for officials, and a denial conveys their dismay.
    wrong:
      A place stands for officials, and a denial conveys their mild pleasure.: Gunfire would not please officials even mildly; the wording means more than it says.
      A street is compared to a gun, and its anger is exaggerated.: The guns are real, and nothing is compared to them.
      A street is described literally, and its damage is minimized.: Streets do not feel delight.
    hint: Ask who is meant by “Whitehall,” and then how they would really feel about gunfire.
    why: “Whitehall” is metonymy for the officials who work there, and “not entirely delighted” is litotes for their dismay.
allow: [metonymy, Metonymy, metonym, metonymies]
