language:
  - id: a-l1
    skill: g10-parallel-pairs
    text: The critic objected not to the play’s length but ___.
    type: dynamic_selection
    ask: Which words keep the sentence parallel?
    right: to its ending
    wrong:
      that it ended badly: A clause does not match a phrase.
      disliked its ending: A verb does not match a phrase.
      how it ended: This drops the pattern begun by “to.”
    why: “To its ending” matches “to the play’s length.”
  - id: a-l2
    skill: g10-word-families
    text: A ___ editor cuts only what the story can spare.
    type: vocabulary_selection
    ask: Which word fits?
    right: judicious
    wrong:
      judicial: This means relating to courts.
      judgmental: This means quick to condemn.
      prejudicial: This means harmful or biasing.
    why: “Judicious” means showing good judgment.
  - id: a-l3
    skill: g10-logical-comparisons
    text: The rainfall of Cumbria is heavier than ___.
    type: dynamic_selection
    ask: Which words make the comparison logical?
    right: that of Kent
    wrong:
      Kent: This compares rainfall with a county.
      those of Kent: “Rainfall” is singular.
      Kent is: This weighs the county itself.
    why: “That of Kent” compares rainfall with rainfall.
  - id: a-l4
    skill: g10-critical-verbs
    text: Though hostile to the novel, Osei ___ that its opening is superb.
    type: vocabulary_selection
    ask: Which verb fits?
    right: concedes
    wrong:
      refutes: This means disproves.
      alleges: This suggests an unproved charge.
      disputes: This would not contrast with hostility.
    why: To concede is to admit a point against one’s position.
  - id: a-l5
    skill: g10-absolute-phrases
    text: ___, the jurors filed back into court.
    type: dynamic_selection
    ask: Which words form an absolute phrase?
    right: Their verdict reached
    wrong:
      Reaching their verdict: This has no subject of its own.
      Their verdict was reached: This is a complete clause.
      After their verdict: This is a prepositional phrase.
    why: A noun plus a participle makes an absolute phrase.
  - id: a-l6
    skill: g10-understatement
    type: selection
    ask: Which sentence uses metonymy?
    right: The bench showed the thief no mercy.
    wrong:
      The bench was as hard as a tombstone.: This is a simile.
      The bench groaned and begged for rest.: This is personification.
      The bench was a mile long.: This is hyperbole.
    why: “The bench” stands for the judges who sit on it.
  - id: a-l7
    skill: g10-colon-dash
    text: The will imposed one ___ the heir should never marry.
    type: dynamic_selection
    ask: Which choice is punctuated correctly?
    right: 'condition: that'
    wrong:
      condition; that: A semicolon needs a complete clause after it.
      'condition that:': The colon splits a clause from its opening word.
      condition, that;: The semicolon cuts the clause apart.
    why: A colon after a complete clause introduces the promised condition.
  - id: a-l8
    skill: g10-older-english
    text: The soup is well enough, but it doth want salt.
    type: vocabulary_selection
    ask: What does “want” mean here?
    right: lack
    wrong:
      waste: Nothing is being used up.
      hide: No flavor is concealed.
      spoil: The soup does not damage salt.
    why: In older English, “want” often means lack.
  - id: a-l9
    skill: g10-agreement
    text: Among the papers left in the poet’s desk ___ a bundle of unsent letters.
    type: dynamic_selection
    ask: Which verb fits?
    right: was
    wrong:
      were: The subject is not “papers” or “letters.”
      have been: This verb is plural.
      are: This verb is plural.
    why: The delayed subject, “bundle,” is singular.
  - id: a-l10
    skill: g10-modifier-placement
    type: selection
    ask: Which sentence has no dangling modifier?
    right: While still a child, Ada designed a flying machine.
    wrong:
      While still a child, Ada’s designs included wings.: The designs were not a child.
      While still a child, flight fascinated Ada.: Flight was not a child.
      While still a child, a machine was designed by Ada.: The machine was not a child.
    why: The subject, Ada, is the one who was a child.
  - id: a-l11
    skill: g10-nominalizations
    text: The crew’s refusal caused a delay in the sailing.
    type: selection
    ask: Which revision puts both actions into verbs and keeps the meaning?
    right: The crew refused, so the ship sailed late.
    wrong:
      The ship sailed late, so the crew refused.: This reverses cause and effect.
      The crew’s refusal made the ship sail late.: “Refusal” is still a noun.
      The crew refused, causing a sailing delay.: “Delay” is still a noun.
    why: “Refused” and “sailed” carry the actions in the right relation.
  - id: a-l12
    skill: g10-complex-series
    type: selection
    ask: Which list is punctuated correctly?
    right: Ian, a poet; Bea, a nurse; and Al, a cook
    wrong:
      Ian; a poet, Bea; a nurse, and Al; a cook: The marks are reversed.
      Ian, a poet; Bea, a nurse, and Al, a cook: The last boundary needs a stronger mark.
      Ian, a poet, Bea; a nurse; and Al, a cook: Bea is cut off from her description.
    why: Semicolons separate items that contain commas.
reading:
  - id: a-r1
    skill: g10-criticism
    passage: g10-coffeehouses
    type: selection
    ask: Why does the writer mention the comparison to soot?
    right: To show how completely people’s tastes can change
    wrong:
      To show that customers came for something else: The writer says that later customers craved the drink itself.
      To show how far the drink’s enemies would go: The comparison came from customers, not opponents.
      To show how crudely the drink was first made: The recipe hardly improved, yet the verdict did.
    why: The next generation praised much the same drink for its fragrance.
  - id: a-r2
    skill: g10-gothic-victorian
    passage: g10-london-errand
    type: selection
    ask: What does the flashback in the second paragraph reveal?
    right: A lie that Mrs. Averill told
    wrong:
      A promise that Mrs. Averill broke: She promises nothing on the steps.
      A gift that Mrs. Averill refused: She takes both the poems and the umbrella.
      A slight that Mrs. Averill suffered: The young man treats her with great respect.
    why: She claimed to have sat up over poems that she had put under a fern.
  - id: a-r3
    skill: g10-criticism
    passage: g10-coffeehouses
    type: selection
    ask: What does the writer mean by saying that the newspaper column “still has coffee on its breath”?
    right: It still makes those in power uneasy.
    wrong:
      It still sounds like one side of a conversation.: The paragraph is not about the style of the writing.
      It still mixes reliable news with gossip.: The paragraph does not question the writers’ accuracy.
      It still addresses a small circle of insiders.: The size of the audience is not discussed.
    why: Officials open the paper with the expression of the king who tried to close the coffeehouses.
  - id: a-r4
    skill: g10-narrator-society
    passage: g10-london-errand
    type: selection
    ask: Mrs. Averill’s change of library shows that she is afraid of
    right: receiving warm thanks
    wrong:
      hearing bad news: She knows that he is in excellent health and spirits.
      causing local gossip: Nobody else could guess who was meant by the dedication.
      falling deeply in love: Her feeling is embarrassment; she shows no longing for him.
    why: He longs to tell her what he owes her, and she cannot endure “that shining face.”
  - id: a-r5
    skill: g10-satire-rhetoric
    passage: g10-coffeehouses
    type: selection
    ask: What point does the writer make with the example of the laborer?
    right: An open door did not guarantee a hearing.
    wrong:
      A low price was of little use without leisure.: This laborer has a free afternoon.
      A free newspaper did not help those who could not read.: This laborer can follow the newspaper.
      A seat at the table could take the place of a school.: He arrives with schooling and is not shown gaining any.
    why: He may sit down, but the gentlemen ignore what he says.
  - id: a-r6
    skill: g10-narrator-society
    passage: g10-london-errand
    type: selection
    ask: What does the shift to the flower seller reveal about Mrs. Averill?
    right: She has made the same attempt before.
    wrong:
      She is envied by those who are poorer.: The seller notices the hats but shows no wish for them.
      She is pitied by those who pass her.: The seller does not trouble to wonder about her.
      She has been seen from inside the building.: The seller notices nobody inside.
    why: The seller can tell the time by her and remembers last month’s hat.
  - id: a-r7
    skill: g10-liberty-arguments
    passage: g10-coffeehouses
    type: selection
    ask: How does the conclusion respond to the coffeehouses’ shortcomings?
    right: It turns to the meeting places that others created.
    wrong:
      It values their ideal above their actual practice.: The writer says that mourning the ideal misdirects our attention.
      It judges them by the standards of their own age.: The writer declines to excuse the age.
      It finds the same faults in our own institutions.: The conclusion stays in the eighteenth century.
    why: Tradesmen and women set up debates and societies of their own.
  - id: a-r8
    skill: g10-gothic-victorian
    passage: g10-london-errand
    type: selection
    ask: What does the ending suggest about Mrs. Averill?
    right: She is falling back into an old fault.
    wrong:
      She is retreating into a private daydream.: She imagines no other life; she answers the woman before her.
      She is beginning to see herself clearly.: She does not notice what she is doing.
      She is finding comfort in ordinary things.: She does not even look at the flowers.
    why: She praises roses that she has not looked at, just as she praised the poems.
allow: [Cumbria, Osei]
