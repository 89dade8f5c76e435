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
    ask: On what do Burke and Paine chiefly disagree?
    right: Where rights get their authority
    wrong:
      Whether liberty is worth having: Both value it.
      Whether juries should be abolished: Neither proposes that.
      Who should succeed the French king: No successor is debated.
    hints:
      - Reread paragraphs 2 and 3.
      - Compare “inheritance” with “because they are human.”
    why: Burke grounds rights in history, and Paine in human nature.
  - id: a2
    passage: g10-liberty
    type: selection
    ask: What is wrong with the first handbill’s opening sentence?
    right: It attacks a man instead of his ideas.
    wrong:
      It offers just two possible choices.: It offers no alternatives.
      It treats a popular view as a true one.: It cites no supporters.
      It predicts a chain of disasters.: That is the next sentence.
    hints:
      - Find the remark about Paine’s trade.
      - Is it relevant to his politics?
    why: Making corsets has no bearing on whether his arguments are sound.
exercises:
  - id: e1
    type: pairing
    ask: Match each argument with its fallacy.
    pairs:
      Pardon one printer, and soon every law will fall.: Slippery slope
      The whole town signed, so the petition is just.: Bandwagon
      The law is fair because it is not unfair.: Circular reasoning
      Back the war or confess you hate England.: False dilemma
    hint: Ask what stands in for evidence.
    why: They rely on fear, numbers, repetition and a forced choice.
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
    hint: One trusts the past; one disputes its authority.
    why: Burke stresses accumulated wisdom, while Paine denies that old grants create rights.
  - id: e3
    passage: g10-liberty
    type: selection
    ask: Which two errors does the second handbill commit?
    right: A false dilemma and an appeal to popularity
    wrong:
      A personal attack and an appeal to popularity: It insults no opponent.
      A false dilemma and an appeal to tradition: It rejects tradition.
      A slippery slope and a personal attack: These belong to the other handbill.
    hint: Take its sentences one at a time.
    why: It allows only abolition or slavery, then cites ten thousand readers as proof.
  - id: e4
    passage: g10-liberty
    type: selection
    ask: How does the Declaration use “both languages”?
    right: It claims natural rights and also cites inherited ones.
    wrong:
      It addresses the king and also appeals to the French.: The “languages” are kinds of argument.
      It demands independence and also offers a compromise.: No compromise is mentioned.
      It praises charters and also rejects juries.: It protests the denial of juries.
    hint: Compare its opening with its grievances.
    why: It opens with rights no government bestows, then invokes English liberties.
  - id: e5
    passage: g10-liberty
    figure: liberty-cartoon
    type: selection
    ask: What does the unused saw represent?
    right: Moderate reform that both sides overlook
    wrong:
      Violent revolution that both sides dread: The fire represents that.
      Ordinary labor that both sides despise: Its purpose matters more than its user.
      Royal power that both sides covet: Neither man wants the saw.
    hint: What could it do with the dead branches?
    why: Pruning would warm Liberty and preserve the tree.
  - id: e6
    passage: g10-liberty
    figure: liberty-cartoon
    type: selection
    ask: What does the cartoon suggest that the account of Burke and Paine does not?
    right: The disputants have lost sight of the one they claim to serve.
    wrong:
      The disputants disagree about the value of an old constitution.: The account says this too.
      The disputants have secretly agreed to share power.: They remain opposed.
      The disputants are winning equal public support.: No public is shown.
    hint: Where are the men looking?
    why: Neither looks at shivering Liberty, so the quarrel has displaced its purpose.
  - id: e7
    type: markdown_clickable_text
    ask: Choose the sentence that is irrelevant to the claim.
    pick: '{No one should be jailed without a hearing.} {Accusers are sometimes mistaken.} {A hearing lets their evidence be tested.} {*The minister who disagrees is known to cheat at cards.}'
    wrong:
      No one: This is the claim.
      Accusers are: This explains the need for a check.
      A hearing: This explains how the check works.
    hint: Which sentence says nothing about imprisonment or proof?
    why: The minister’s card playing is a personal attack.
  - id: e8
    passage: g10-proposal
    type: selection
    ask: Why does the speaker’s case against the rival reforms fail?
    right: He dismisses them while granting that they are effective.
    wrong:
      He rejects them on the evidence of a single failed attempt.: He cites no attempt.
      He claims that they would lead to revolution.: He predicts no upheaval.
      He assumes that they are the same plan.: He lists them separately.
    hint: Read the paragraph about “other projectors.”
    why: He labels them fantastical, yet concedes that they would work.
  - id: e9
    passage: g10-liberty
    type: selection
    ask: What would the first handbill’s second sentence need in order to be sound?
    right: Evidence for the steps between a wider vote and disorder
    wrong:
      A list of respected people who share the writer’s fear: Supporters would not prove the prediction.
      A more vivid account of the damage a mob can do: Vividness is not evidence.
      Further details about Paine’s early career: These would be irrelevant.
    hint: Look at the gap between “one more” and “no house.”
    why: It is a slippery slope until the links in the chain are shown.
  - id: e10
    passage: g10-liberty
    type: selection
    ask: Why does the writer call the cartoon unfair?
    right: It gives each thinker a more extreme position than he held.
    wrong:
      It makes one thinker ridiculous and the other heroic.: Both figures are mocked.
      It gives each thinker the opinions of his opponent.: The sides are not reversed.
      It blames the thinkers for the two handbills.: The handbills are not pictured.
    hint: Read what follows “since” in the last paragraph.
    why: Burke allowed reform and Paine showed restraint, unlike the two caricatures.
  - id: e11
    passage: g10-liberty
    type: selection
    ask: What can Napoleon’s rise reasonably be used to show?
    right: That one of Burke’s predictions proved accurate
    wrong:
      That revolutions are bound to end in military rule: One case cannot establish a law.
      That Paine’s theory of rights was mistaken: An outcome does not settle where rights come from.
      That Burke’s book helped to cause a coup: Coming earlier is not causing.
    hint: Choose the conclusion no larger than the evidence.
    why: It confirms a particular forecast without proving a whole philosophy.
  - id: e12
    text: Riots declined in the year after the newspapers were censored. Censorship, therefore, keeps the peace.
    type: selection
    ask: Which evidence would best repair this argument?
    right: Riots continued in similar towns that had no censorship.
    wrong:
      Bread became much cheaper in the year of the censorship.: This offers a rival cause.
      Most magistrates warmly approved of the censorship.: Approval does not show an effect.
      Riots were already declining before the censorship.: This weakens the link.
    hint: How could other causes be ruled out?
    why: A comparison with uncensored towns helps to show cause rather than mere sequence.
  - id: e13
    passage: g10-liberty
    type: selection
    ask: Which fact in the passage poses the greatest difficulty for a view of liberty as purely inherited?
    right: Most peasants were outside the charter’s promise.
    wrong:
      The charter dealt with such matters as fish traps.: Minor clauses do not undermine major ones.
      The French demolished their old constitution.: Burke uses this in his favor.
      Paine opposed the execution of a king.: This concerns Paine’s conduct.
    hint: What could a person with no inheritance appeal to?
    why: Those excluded at the start needed some ground other than inheritance for their claim.
  - id: e14
    passage: g10-liberty
    parts:
      - type: selection
        ask: What is the writer’s final judgment?
        right: Each theory accounts for something that the other neglects.
        wrong:
          Each theory has been discredited by its careless followers.: The leaders are distinguished from their followers.
          Burke’s theory is sounder because it is more cautious.: Neither is declared the winner.
          The theories differ in wording but not in substance.: Their difference is treated as real.
      - type: selection
        ask: Which words best support your answer?
        right: “Each had identified a genuine danger.”
        wrong:
          “Magna Carta began as a failure.”: This judges neither theory.
          “The followers were frequently less scrupulous”: This concerns other people.
          “Napoleon seized power nine years later.”: This supports just one side.
    hint: Read the last two sentences.
    why: Burke explains liberty’s survival, and Paine its extension.
