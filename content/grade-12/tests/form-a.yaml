language:
  - id: a-l1
    skill: g12-agreement-case
    type: dynamic_selection
    ask: Which choice completes the sentence?
    text: The prize goes to ___ the jury decides has earned it.
    right: whoever
    wrong:
      whomever: The clause needs a subject.
      whom: It cannot be the subject.
      whomsoever: It is an object form.
    why: “Whoever” is the subject of “has earned.”
  - id: a-l2
    skill: g12-idiomatic-usage
    type: dynamic_selection
    ask: Which choice completes the sentence?
    text: The ruling is not easily reconciled ___ earlier decisions.
    right: with
    wrong:
      from: Not idiomatic.
      against: Not used for doctrines.
      among: It does not link two sides.
    why: One thing is reconciled with another.
  - id: a-l3
    skill: g12-mixed-constructions
    type: dynamic_selection
    ask: Which choice completes the sentence?
    text: The reason the treaty failed is ___ no one could enforce it.
    right: that
    wrong:
      why: It repeats “reason.”
      due to: It cannot take a clause.
      when: A reason is not a time.
    why: A that-clause names the reason.
  - id: a-l4
    skill: g12-inversion-ellipsis
    type: dynamic_selection
    ask: Which choice completes the sentence?
    text: Not until the ice melted ___ the wreck.
    right: did divers reach
    wrong:
      divers reached: Inversion is required.
      divers did reach: The order is not inverted.
      reached divers: An auxiliary must invert.
    why: A fronted “not until” inverts the main clause.
  - id: a-l5
    skill: g12-secondary-meanings
    type: vocabulary_selection
    ask: What does the bold word mean here?
    text: The editor **entertained** the proposal for a week before rejecting it.
    right: considered
    wrong:
      ridiculed: The word carries no mockery.
      publicized: Nothing suggests an audience.
      postponed: The week was spent on the proposal, not in putting it off.
    why: To entertain an idea is to give it consideration.
  - id: a-l6
    skill: g12-morphology
    type: vocabulary_selection
    ask: What does the bold word mean here?
    text: The committee found the argument **meretricious**.
    right: showy but worthless
    wrong:
      deserving of praise: That is “meritorious.”
      precise but dull: That suggests “meticulous.”
      openly hostile: Not its meaning.
    why: It means falsely attractive.
  - id: a-l7
    skill: g12-advanced-hyphens
    type: dynamic_selection
    ask: Which choice completes the sentence?
    text: We compared ___ novels.
    right: eighteenth- and nineteenth-century
    wrong:
      eighteenth and nineteenth-century: A suspended hyphen is missing.
      eighteenth-and-nineteenth century: The wrong words are joined.
      eighteenth-, and nineteenth century: The second compound is open.
    why: The first hyphen holds the place of “century.”
  - id: a-l8
    skill: g12-academic-terms
    type: dynamic_selection
    ask: Which choice completes the sentence?
    text: The rule is ___, enforced by custom though written in no statute.
    right: de facto
    wrong:
      de jure: That means by law.
      a priori: That means before experience.
      pro rata: That means in proportion.
    why: De facto means in practice.
  - id: a-l9
    skill: g12-tone-words
    type: vocabulary_selection
    ask: Which word best names the tone?
    text: How brave of the board to oppose the scheme, now that it has failed.
    right: sardonic
    wrong:
      wistful: There is no longing.
      deferential: The praise is false.
      diffident: It is not timid.
    why: The praise is scornful mockery.
  - id: a-l10
    skill: g12-ambiguity
    type: selection
    ask: Which can only mean that some, but not all, passed?
    right: Some passed, though others did not.
    wrong:
      All of the candidates did not pass.: It may mean none passed.
      Every candidate did not pass.: It may mean none passed.
      Not one of the candidates failed.: All passed.
    why: It states both groups.
  - id: a-l11
    skill: g12-qualify-claims
    type: selection
    ask: In one survey, gardeners reported less stress. Which claim fits?
    right: Gardening was associated with lower reported stress.
    wrong:
      Gardening somewhat reduced the respondents’ stress.: This asserts cause.
      Low stress led the respondents to take up gardening.: This asserts reverse cause.
      Gardening is unrelated to how stressed people feel.: A link appeared.
    why: A survey shows association.
  - id: a-l12
    skill: g12-punctuation-meaning
    type: dynamic_selection
    ask: Which choice completes the sentence?
    text: The reef, once thought ___ had merely been dormant.
    right: dead (a survey had found no growth),
    wrong:
      dead, (a survey had found no growth): The comma belongs after the parenthesis.
      dead (a survey had found no growth): The supplement is unclosed.
      dead (a survey had found no growth);: It cuts subject from verb.
    why: The closing comma follows the parenthesis.
reading:
  - id: a-r1
    skill: g12-dense-ideas
    passage: g12-commons
    type: selection
    ask: The writer attributes the influence of Hardin’s parable chiefly to
    right: its usefulness to opposing camps
    wrong:
      the rigor of its central reasoning: The reasoning is said to be nothing new.
      its fit with the fears of its time: Other alarms of the same decade were forgotten.
      the vividness of its main image: The image was already old, and is not credited with the success.
    why: Advocates of private property and of state control could both enlist it.
  - id: a-r2
    skill: g12-ambiguity-evidence
    passage: g12-accompanist
    type: selection
    ask: Bellandi’s statements to interviewers are best understood as
    right: an attempt to provoke her accompanist
    wrong:
      an honest mistake about her own powers: She tells her pupil that her top notes are gone.
      a kindness to her accompanist’s pride: She is impatient with his silence, not protective of it.
      a strategy for keeping her audience: The listener she cares about is in the room.
    why: She makes each boast worse, in his presence, and waits for him to contradict her.
  - id: a-r3
    skill: g12-dense-ideas
    passage: g12-commons
    type: selection
    ask: On the writer’s account, small fines work chiefly by
    right: making users willing to report one another
    wrong:
      assuring users that everyone is being watched: The writer does not discuss reassurance.
      warning users that harsher penalties will follow: The effect is located somewhere other than in the offender.
      letting users make amends without resentment: The offender’s feelings are not the explanation given.
    why: A witness stays silent if speaking would ruin a neighbor, but speaks when the cost is slight.
  - id: a-r4
    skill: g12-unreliable-narrator
    passage: g12-accompanist
    type: selection
    ask: The comparison in the second paragraph suggests that Lindqvist regards his service as
    right: the repayment of a debt
    wrong:
      the exercise of a secret power: The figure at the bank is shrinking; he is not amassing anything.
      the practice of a fine art: The comparison says nothing about skill or beauty.
      the penance for an old betrayal: He has done her no wrong.
    why: Each recital reduces “a certain large figure,” which recalls the bill that she paid.
  - id: a-r5
    skill: g12-rhetorical-design
    passage: g12-commons
    type: selection
    ask: The writer uses the nationalized forests to show that
    right: cooperation is easier to destroy than to restore
    wrong:
      a theory can manufacture its own evidence: Nobody is said to cite the forests as proof.
      distant officials overlook what residents know: The paragraph is not about knowledge of the forests.
      a law is worth little without guards to enforce it: No shortage of guards is mentioned.
    why: What was signed away in an afternoon took years to recover.
  - id: a-r6
    skill: g12-interacting-themes
    passage: g12-accompanist
    type: selection
    ask: Lindqvist’s second sensation in the corridor is best described as
    right: envy
    wrong:
      gratitude: His closing question is a protest, not thanks.
      remorse: He does not reproach himself for anything.
      relief: His own dread is undiminished.
    why: She accepts decline lightly while he lies awake, and he asks why she should have been given that too.
  - id: a-r7
    skill: g12-assumptions
    passage: g12-commons
    type: selection
    ask: The writer’s reservation about the village evidence most resembles an objection to judging
    right: a gym by the health of those who choose to join
    wrong:
      old builders by the houses that are still standing: The writer’s worry is not that failures have vanished; Ostrom documented some.
      a ship by the behavior of a model in a tank: The writer raises no problem of scale.
      a nation’s diet by the records of its palaces: The writer does not say that the records favor the powerful.
    why: 'The supposed effect may have come first: trusting people adopt rules, as healthy people join gyms.'
  - id: a-r8
    skill: g12-ambiguity-evidence
    passage: g12-accompanist
    type: selection
    ask: Bellandi’s last words most plausibly serve to
    right: release him from a sense of obligation
    wrong:
      remind him which of them is in command: She makes little of her claim on him.
      pay a long-delayed tribute to his talent: She says nothing about how well he plays.
      forgive him for an injury he once did her: The surgeon recalls her generosity, not an offense of his.
    why: She tells him that he long ago made up for the surgeon’s bill.
allow: [unruled]
