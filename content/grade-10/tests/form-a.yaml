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
    right: To suggest that customers were really coming for something else
    wrong:
      To suggest how quickly a nation’s tastes can be changed: The writer never says that people came to like the flavor.
      To suggest that new things are first met with suspicion: The comparison concerns taste, and the houses spread fast.
      To suggest why the drink could be sold so cheaply: The penny bought admission; quality is not linked to price.
    why: An unpleasant drink cannot explain the boom, so conversation must.
  - id: a-r2
    skill: g10-gothic-victorian
    passage: g10-london-errand
    type: selection
    ask: What does the second paragraph supply?
    right: The parting that left her with something still to do
    wrong:
      The quarrel that left her something to regret: Her only protest is a polite one about a loan.
      The secret that she has kept from her husband: Nothing is said to be hidden from him.
      The news that she has spent years trying to forget: She has taken care to receive no news.
    why: The flashback shows that the umbrella was to be returned when he came home.
  - id: a-r3
    skill: g10-criticism
    passage: g10-coffeehouses
    type: selection
    ask: What does “still has coffee on its breath” mean?
    right: Columns still sound like one side of a conversation.
    wrong:
      Columns still mix reliable news with gossip.: Rumor comes up later; this paragraph is about style.
      Columns still address a small circle of insiders.: Exclusion belongs to the next paragraph.
      Columns still make those in power uneasy.: The king’s unease is not linked to the essays.
    why: The brief, companionable style came from coffeehouse talk.
  - id: a-r4
    skill: g10-narrator-society
    passage: g10-london-errand
    type: selection
    ask: What does Mrs. Averill’s change of library reveal?
    right: She is afraid of learning a fact.
    wrong:
      She is afraid of causing gossip.: No one is said to have noticed the acquaintance.
      She is ashamed of breaking a promise.: She was to return only when he was back, and she does not know that he is.
      She is determined to be a loyal wife.: The move is paired with the casualty lists, not with her marriage.
    why: She avoids the library as she avoids the casualty lists, for fear of learning whether he died.
  - id: a-r5
    skill: g10-satire-rhetoric
    passage: g10-coffeehouses
    type: selection
    ask: What point does the writer make with the example of the laborer?
    right: A low price did not remove every barrier.
    wrong:
      A shared table did not silence every snob.: Nobody is shown snubbing him; he lacks the time to come.
      A free newspaper was useless to those who could not read.: His schooling is never mentioned.
      A single penny could buy a poor man an education.: The example shows who was left out.
    why: He might have the penny but not the afternoon, so leisure was a hidden cost.
  - id: a-r6
    skill: g10-narrator-society
    passage: g10-london-errand
    type: selection
    ask: What does the shift to the flower seller accomplish?
    right: It shows one sufferer passing a mistaken judgment on another.
    wrong:
      It shows a stranger seeing what the lady hides from herself.: The seller sees only an idle woman changing her mind.
      It shows two classes briefly united by a common grief.: The seller feels no bond with her.
      It shows how soon the city has forgotten its dead.: The seller’s own two sons are recalled.
    why: She sees only an idle rich woman, while we know the dread behind the retreat.
  - id: a-r7
    skill: g10-liberty-arguments
    passage: g10-coffeehouses
    type: selection
    ask: How does the conclusion respond to the evidence of exclusion?
    right: It values an ideal above the way it was practiced.
    wrong:
      It argues that an age must be judged by its own standards.: The writer never excuses the period.
      It argues that the excluded built meeting places of their own.: They are left a principle, not other rooms.
      It treats the barriers as the price of good conversation.: Selected company is presented as a loss.
    why: The ideal of judging opinions on merit could be used even by those shut out.
  - id: a-r8
    skill: g10-gothic-victorian
    passage: g10-london-errand
    type: selection
    ask: Why does the story end with advice about roses?
    right: She has gone back to a life that she made up.
    wrong:
      She has at last found a way to say goodbye.: She still plans for him and means to come again.
      She has chosen her marriage over a daydream.: The roses are his, not her husband’s.
      She has begun to hope after years of mourning.: She has never allowed herself to mourn.
    why: By refusing to look, she preserves the life she invented for him.
allow: [Cumbria, Osei]
