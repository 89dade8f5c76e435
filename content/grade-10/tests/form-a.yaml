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
    right: To suggest that the attraction lay in something besides the drink
    wrong:
      To show how polluted the city’s water had become by then: Water is not discussed.
      To explain why the king considered the houses unhealthy: He objected to their talk.
      To show that the first houses served the poor: The flavor says nothing about rank.
    why: An unpleasant drink cannot explain the boom, so conversation must.
  - id: a-r2
    skill: g10-gothic-victorian
    passage: g10-london-errand
    type: selection
    ask: What does the second paragraph supply?
    right: The past promise that gives the errand its weight
    wrong:
      The old quarrel that ended a secret engagement: They were only acquaintances.
      The wartime news that she has tried to forget: She has avoided any news.
      The reason that she left her husband: She has not left him.
    why: The flashback shows that the umbrella was to be returned when he came home.
  - id: a-r3
    skill: g10-criticism
    passage: g10-coffeehouses
    type: selection
    ask: What does “still has coffee on its breath” mean?
    right: Columns retain the manner of spoken exchange.
    wrong:
      Columns continue to spread doubtful rumors.: This paragraph concerns style.
      Columns are written in too great a hurry.: Haste is not discussed.
      Columns remain dependent on their advertisers.: Advertising belongs to another point.
    why: The brief, companionable style came from coffeehouse talk.
  - id: a-r4
    skill: g10-narrator-society
    passage: g10-london-errand
    type: selection
    ask: What does “more convenient, being only two miles farther away” reveal?
    right: She disguises her avoidance as practicality.
    wrong:
      She has moved to a wealthier part of the city.: No move is mentioned.
      She takes long walks to escape her home.: The change concerns one library.
      She has been misled about the distance.: She knows the distance.
    why: The illogical excuse hides her fear of learning whether he died.
  - id: a-r5
    skill: g10-satire-rhetoric
    passage: g10-coffeehouses
    type: selection
    ask: What is the effect of “might possess the penny without possessing the afternoon”?
    right: It shows that a low price did not remove every barrier.
    wrong:
      It blames workers for wasting both money and time.: The laborer is not blamed.
      It shows that prices rose in the busiest hours.: The price does not change.
      It suggests that poorer customers were made to leave early.: No such rule is described.
    why: The balanced phrase identifies leisure as a hidden cost.
  - id: a-r6
    skill: g10-narrator-society
    passage: g10-london-errand
    type: selection
    ask: What does the shift to the flower seller accomplish?
    right: It shows one mourner misreading another across a class divide.
    wrong:
      It confirms that the young man was killed along with her own sons.: She knows nothing of him.
      It shows a stranger quietly sharing the lady’s sorrow.: She feels scorn.
      It reveals who is sitting behind the desk.: That stays unknown.
    why: She sees only an idle rich woman, while we know the dread behind the retreat.
  - id: a-r7
    skill: g10-liberty-arguments
    passage: g10-coffeehouses
    type: selection
    ask: How does the conclusion respond to the evidence of exclusion?
    right: It separates a principle from its imperfect practice.
    wrong:
      It argues that the exclusions have been exaggerated.: The writer accepts them.
      It claims that private clubs corrected the injustice.: The clubs excluded more people.
      It abandons the claim that the houses mattered.: It insists that something was lost.
    why: The ideal of judging opinions on merit could be used even by those shut out.
  - id: a-r8
    skill: g10-gothic-victorian
    passage: g10-london-errand
    type: selection
    ask: Why does the story end with advice about roses?
    right: She has retreated into the fiction that keeps him alive.
    wrong:
      She has recognized him and begun to plan a friendly visit.: She leaves before seeing the face.
      She has accepted his death and is thinking of his grave.: She imagines him gardening.
      She has resolved to take more interest in her home.: The garden is his, and imaginary.
    why: By refusing to look, she preserves the life she invented for him.
allow: [Cumbria, Osei]
