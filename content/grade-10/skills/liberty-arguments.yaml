id: g10-liberty-arguments
name: Find fallacies and compare cases for liberty
strand: reading
chapter: The British Essay
order: 30
standards:
  - RI.9-10.8
  - RI.9-10.9
  - RI.9-10.7
demo:
  - tell: To weigh an argument, separate the **claim** from the **reason**, and ask whether the reason is relevant and sufficient.
  - tell: Learn the common failures.
    show: |-
      **Personal attack:** faults the speaker
      **False dilemma:** allows only two choices
      **Slippery slope:** predicts disaster without the steps
      **Bandwagon:** treats popularity as proof
      **Circular reasoning:** assumes its conclusion
  - tell: Try one.
    show: Either the king may tax as he pleases, or we shall have no government at all.
    reveal:
      What is left out?: Taxation by consent is a third choice, so this is a false dilemma.
  - tell: 'When comparing documents, ask where each finds the **source** of liberty: in custom, in a ruler’s grant or in human nature. In a cartoon, ask what each object stands for.'
assisted:
  - id: a1
    passage: g10-liberty
    type: selection
    ask: According to the passage, what is the deepest disagreement between Burke and Paine?
    right: Whether government is a blessing or a burden
    wrong:
      Whether crowds or kings are the greater danger: The passage does not have either man weigh these two dangers.
      Whether property is a guard or a threat to liberty: Neither man’s view of property is given.
      Whether human nature can or cannot be improved: The passage gives neither man’s view of improving people.
    hints:
      - Reread paragraph 3.
      - What lies “beneath” the quarrel over charters?
    why: Burke reveres government as “a wise contrivance,” while Paine thinks it “a necessary evil.”
  - id: a2
    passage: g10-liberty
    type: selection
    ask: What is wrong with the first handbill’s opening sentence?
    right: It attacks a man instead of his ideas.
    wrong:
      It distorts the view that it opposes.: It does not describe his view at all.
      It relies on an irrelevant authority.: It cites no authority.
      It assumes what it sets out to prove.: Its reason is irrelevant, but it does not repeat the conclusion.
    hints:
      - Find the reason that the sentence gives.
      - Does that reason concern any argument?
    why: Paine’s former trade has no bearing on whether his politics are sound.
exercises:
  - id: e1
    type: pairing
    ask: Match each argument with its fallacy.
    pairs:
      Pardon one printer, and soon every law will fall.: Slippery slope
      The whole town signed, so the petition is just.: Bandwagon
      The law is fair because it is not unfair.: Circular reasoning
      Back the war or confess you hate England.: False dilemma
    hint: 'Ask what each speaker offers in place of evidence: a crowd, a chain of disasters, only two choices or the claim itself.'
    why: One pardon toppling every law is a slippery slope, and “the whole town signed” is a bandwagon appeal. “Fair because not unfair” is circular, and “back the war or hate England” is a false dilemma.
  - id: e2
    passage: g10-liberty
    type: text_drag_and_sort
    ask: Sort the ideas by thinker.
    groups:
      Burke:
        - Centuries know more than individuals.
        - Liberty is held for descendants.
        - Demolition invites military rule.
      Paine:
        - The dead cannot bind the living.
        - What is granted can be withdrawn.
    hint: Reread paragraphs 2 and 3, and ask whether each idea trusts the past or disputes its authority.
    why: Burke stresses accumulated wisdom, while Paine denies that old grants create rights.
  - id: e3
    passage: g10-liberty
    type: selection
    ask: Which two errors does the second handbill commit?
    right: A false cause and a hasty generalization
    wrong:
      A false dilemma and an appeal to popularity: It neither forces a choice between two courses nor counts supporters.
      A false cause and an appeal to popularity: It never claims that many people agree.
      A false dilemma and a hasty generalization: The either-or choice belongs to the first handbill.
    hint: Test each of its sentences separately.
    why: It blames a speech for what merely followed it, then condemns all judges from two cases.
  - id: e4
    passage: g10-liberty
    type: selection
    ask: What does the writer use the Declaration of Independence to show?
    right: Claims of rights can reach further than their authors intend.
    wrong:
      Natural and inherited rights can be claimed together.: The passage quotes no appeal to inherited rights from the Declaration.
      People turn to natural rights when older appeals have failed.: The passage describes no earlier appeal that was refused.
      Rights on paper mean little until they are defended by force.: The people described use words, and no fighting is mentioned.
    hint: Compare those who signed it with those who quoted it.
    why: Its language was “hard to fence in,” for men who held slaves signed it and Black petitioners used it to demand freedom.
  - id: e5
    passage: g10-liberty
    figure: liberty-cartoon
    type: selection
    ask: The saw in the drawing suggests moderate reform. What do Liberty’s words in the passage add to its meaning?
    right: Reform is of little use without education.
    wrong:
      Reform is dangerous for those who begin it.: She mentions no threat or punishment.
      Reform costs more than the poor can pay.: The saw is already hers, and she names no price.
      Reform tends to arrive when it is too late.: She does not say that the time for using the saw has passed.
    hint: Ask what keeps her from cutting the dead branches for firewood.
    why: She owns the tool that could warm her and spare the tree, but nobody has taught her “which end to hold.”
  - id: e6
    passage: g10-liberty
    figure: liberty-cartoon
    type: selection
    ask: The drawing shows two men at odds. What do their words in the passage add?
    right: They have inherited their quarrel without examining it.
    wrong:
      They are performing their quarrel for an audience.: They speak only to each other and appeal to no onlookers.
      They are safe from the hardship that they debate.: Neither man says anything about his own comfort.
      They both make a living from keeping up their quarrel.: Neither man mentions anything that he gains.
    hint: Read the words printed under the cartoon, and ask what reason each man has for standing firm.
    why: Each stands firm because his grandfather did, and “whatever it was about” shows that the reasons have been forgotten.
  - id: e7
    type: markdown_clickable_text
    ask: Choose the sentence that is irrelevant to the claim.
    pick: '{No one should be jailed without a hearing.} {Accusers are sometimes mistaken.} {A hearing lets their evidence be tested.} {*The minister who disagrees is known to cheat at cards.}'
    wrong:
      No one: This is the claim itself, so it cannot be irrelevant.
      Accusers are: Mistaken accusers are a reason why hearings are needed.
      A hearing: Testing the evidence is how a hearing protects people, so this supports the claim.
    hint: Which sentence says nothing about imprisonment or proof?
    why: Cheating at cards has no bearing on whether prisoners deserve hearings. The sentence attacks the minister instead of his argument.
  - id: e8
    passage: g10-proposal
    type: selection
    ask: Why does the speaker’s case against the rival reforms fail?
    right: He admits that they would achieve their aim.
    wrong:
      He judges them by one failed trial.: He cites no trial.
      He attacks the motives of their authors.: He says nothing of their motives.
      He objects to a cost lower than his own.: He never objects to what they cost.
    hint: Read the paragraph about “other projectors.”
    why: He labels them fantastical, yet concedes that they would work.
  - id: e9
    passage: g10-liberty
    type: selection
    ask: What would the first handbill’s second sentence need in order to be sound?
    right: Proof that no third choice is available
    wrong:
      Proof that one step would lead to the next: It offers alternatives, not a chain of steps.
      More than one example to support its rule: It does not generalize from an example.
      Proof that the things compared are alike: It makes no comparison.
    hint: Look at how the sentence is built around “or else.”
    why: It assumes that the only choices are changing nothing and mob rule.
  - id: e10
    passage: g10-liberty
    type: selection
    ask: Why does the writer call the cartoon unfair?
    right: It hides a cause on which the thinkers agreed.
    wrong:
      It makes each thinker more extreme than he was.: The writer’s complaint does not concern how far either man would go.
      It ignores what each paid for his convictions.: The writer mentions no price paid by either man.
      It blames the thinkers for their followers’ faults.: The writer’s reason concerns the thinkers’ own record.
    hint: Find what “nobody would guess” from the cartoon.
    why: It shows only a fight, although both men had spoken up for the American colonists.
  - id: e11
    passage: g10-liberty
    type: selection
    ask: What caution does the writer attach to using Napoleon’s rise as evidence?
    right: Some of the revolution’s gains outlasted it.
    wrong:
      One correct forecast does not prove a theory.: The writer does not discuss how many forecasts a theory needs.
      Something else may have caused the outcome.: The writer offers no other cause.
      Other revolutions have ended differently.: The writer does not compare the outcomes of revolutions.
    hint: Read what Burke’s admirers “should remember.”
    why: The feudal dues abolished by the revolution “never returned.”
  - id: e12
    text: Riots declined in the year after the newspapers were censored. Censorship, therefore, keeps the peace.
    type: selection
    ask: Which evidence would best repair this argument?
    right: Riots continued in similar towns that had no censorship.
    wrong:
      Bread became much cheaper in the year of the censorship.: Cheaper bread could have calmed the riots by itself, which weakens the argument.
      Most magistrates warmly approved of the censorship.: The magistrates’ approval does not show that censorship had any effect.
      Riots were already declining before the censorship.: If riots were falling already, censorship may have had nothing to do with it.
    hint: How could other causes be ruled out?
    why: A comparison with uncensored towns helps to show cause rather than mere sequence.
  - id: e13
    passage: g10-liberty
    type: selection
    ask: What weakness does the writer find in Burke’s comparison of a constitution to a house?
    right: It overlooks how easily the comfortable can delay reform.
    wrong:
      It overlooks how many people are left outside the law.: The objection concerns people who are already inside the house.
      It overlooks how often the first principles are unsound.: The writer does not question the house’s foundations.
      It overlooks how much of the past was built by force.: The writer does not say how the house was built.
    hint: Find the writer’s comment on the comparison in paragraph 2, and put its images into political terms.
    why: Those in “the dry rooms” are the people whom the system already suits, and they can put off its repair year after year.
  - id: e14
    passage: g10-liberty
    parts:
      - type: selection
        ask: What is the writer’s final judgment?
        right: Paine had the nobler aim, but Burke had the sounder argument.
        wrong:
          Burke was right about France, but Paine was right about America.: The verdict is not divided by country.
          Burke had the wiser temper, but Paine had the stronger logic.: The writer finds a gap in Paine’s reasoning.
          Paine suited his own century, but Burke is better suited to ours.: The writer does not assign the men to different ages.
      - type: selection
        ask: Which words best support your answer?
        right: “he never shows what will hold it up”
        wrong:
          “the dead have no authority over the living”: This reports a view without judging it.
          “spoken up alike for the American colonists”: This names something that the men shared and ranks neither.
          “would end up obeying a general”: This is one prediction, not the writer’s verdict.
    hint: Read the last two sentences.
    why: The writer would like Paine to be right, but finds that only Burke explains what sustains liberty.
