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
    passage: g12-commons
    skill: g12-dense-ideas
    type: selection
    ask: According to the writer, what gives Hardin’s parable its force?
    right: Each herder is right about his own interest.
    wrong:
      Each herder is blind to the coming damage.: Every one of them may foresee it.
      Each herder is wrong about his neighbors.: He reasons “correctly” about what they will do.
      Each herder is breaking a rule that he made.: Hardin’s pasture has no rules.
    why: 'It has “no fools”: ruin follows from choices that are individually sound.'
  - id: a-r2
    passage: g12-accompanist
    skill: g12-ambiguity-evidence
    type: selection
    ask: From what he overhears, Lindqvist realizes that Bellandi
    right: has been aware of a service he thought secret
    wrong:
      has been rehearsing a pupil to take his place: The girl is singing a scale, not training as an accompanist.
      has been hiding an affliction that will end her career: Her “affliction” is a lifelong ability to name notes.
      has been dreading the applause she seems to crave: She says nothing about audiences or applause.
    why: She cannot hear a note without identifying it, so she has known of every lowered key.
  - id: a-r3
    passage: g12-commons
    skill: g12-dense-ideas
    type: selection
    ask: On the writer’s account, the small fines worked chiefly by
    right: assuring users that others were being watched
    wrong:
      warning users that harsher penalties would follow: The penalties “began” low, but the writer’s explanation is not fear.
      shaming offenders in front of their neighbors: Public disgrace is not mentioned.
      letting offenders return without resentment: Their goodwill is not the reason given.
    why: The offender learns that he was noticed and that others will be too, so nobody is showing restraint alone.
  - id: a-r4
    passage: g12-accompanist
    skill: g12-unreliable-narrator
    type: selection
    ask: The comparison to a man who “owns the building” suggests that Lindqvist
    right: enjoys a private sense of superiority
    wrong:
      feels shut out of a success he made possible: He suffered formerly; the comparison describes his later serenity.
      worries about damage that others overlook: The owner in the comparison is serene, not watchful.
      is quietly preparing to withdraw his support: He has grown fond of the arrangement and keeps it up.
    why: His secret lets him feel that her triumphs are his property.
  - id: a-r5
    passage: g12-commons
    skill: g12-rhetorical-design
    type: selection
    ask: The writer uses the nationalized forests to show that the theory
    right: helped to cause the damage that seemed to prove it
    wrong:
      held true for large resources but not for small ones: Scale comes up later, with the atmosphere.
      gave officials an excuse for seizing valuable land: They intended to rescue the forests.
      was sound but too costly for governments to apply: Guards were lacking, but the diagnosis is called mistaken.
    why: Acting on the theory destroyed local rules, and the devastation was then cited as confirmation.
  - id: a-r6
    passage: g12-accompanist
    skill: g12-interacting-themes
    type: selection
    ask: Lindqvist feels “burgled” because he has lost
    right: the belief that he knew something she did not
    wrong:
      the belief that she had never needed his help: He has always thought that she needed it.
      the hope that she would thank him in public: He had stopped suffering over the applause.
      the hope that his own weakness had gone unseen: He sees this too, but what he had treasured like property was his “masterpiece.”
    why: His secret kindness let him feel like the owner of the building. Her perfect pitch means that it was never a secret.
  - id: a-r7
    passage: g12-commons
    skill: g12-assumptions
    type: selection
    ask: The “difficulty in learning from ancient institutions” most resembles judging
    right: old builders’ skill by the houses still standing
    wrong:
      a nation’s diet by the records of its palaces: That sample is skewed by rank, not by what lasted.
      an old law’s merit by the standards of today: The writer does not warn against applying modern values.
      a custom’s origin by the purpose it now serves: The writer’s worry is about which cases remain, not how they began.
    why: Failures have vanished from the sample.
  - id: a-r8
    passage: g12-accompanist
    skill: g12-ambiguity-evidence
    type: selection
    ask: Her last words, after he closes the score, most plausibly
    right: invite him to go on pretending with her
    wrong:
      release him from a promise he has outgrown: He has made no promise; nothing was ever said between them.
      spare him the knowledge that she has found him out: He already knows, and has just put the score aside in front of her.
      concede aloud, at last, what age has taken from her: Her words admit to no change at all.
    why: He drops the prop, and she answers with a knowing untruth.
allow: [unruled]
