id: g9-rhetoric
name: Analyze ethos, pathos and logos
strand: reading
chapter: Ideas Across Borders
order: 28
standards:
  - RI.9-10.6
  - RI.9-10.4
demo:
  - tell: '**Ethos** gives reasons to trust the speaker. **Pathos** stirs feeling. **Logos** reasons from evidence and consequences.'
    show: |-
      Ethos: I have farmed here forty years.
      Pathos: Picture your child at a dry well.
      Logos: A canal costs less than one failed harvest.
  - tell: Naming the appeal is only a start. Ask why it suits this audience.
    show: 'To a suspicious council: “This canal will flood my own best field, and still I ask for it.”'
    reveal:
      Why does this work?: Arguing against her own interest shows that she is sincere.
  - tell: Word choice carries a point of view too.
    show: Her opponent says “postponement.” She says “another year of thirst.”
    reveal:
      What does her wording do?: It replaces an abstraction with its human cost.
assisted:
  - id: a1
    passage: g9-mytilene
    type: selection
    ask: Why does the speaker mention his brother?
    right: To show that he has no bias toward the rebels
    wrong:
      To demand payment for his family: He asks for no money.
      To blame Cleon for a failed siege: He does not assign that blame.
      To explain how he learned that the town surrendered: The brother is not a source.
    hints:
      - Read the next sentence.
      - Who would be expected to want revenge?
    why: A man with cause to hate is credible when he urges mercy.
  - id: a2
    passage: g9-mytilene
    type: selection
    ask: What does “examine that like shopkeepers” announce?
    right: An argument from costs and benefits
    wrong:
      An attack on greedy merchants: He includes himself.
      A plea for the town’s bakers: That comes later.
      A proposal to sell the captured ships: He proposes no sale.
    hints:
      - How does a shopkeeper decide?
      - Notice “wages,” “pay,” and “tribute.”
    why: He will show that the killing is unprofitable.
exercises:
  - id: e1
    passage: g9-mytilene
    type: text_drag_and_sort
    ask: Sort the details by their main appeal.
    groups:
      Ethos:
        - Nineteen summers at the oar
        - Admitting his own vote
      Pathos:
        - Flour on a man’s arms
        - A forgotten cloak
      Logos:
        - Longer sieges in future
        - Lost tribute
    hint: Does each build trust, stir pity, or predict results?
    why: His record earns trust, the baker stirs pity, and the costs appeal to reason.
  - id: e2
    passage: g9-mytilene
    type: selection
    ask: What does “I have swum home” imply?
    right: Stubborn leaders cause wrecks.
    wrong:
      He once deserted his ship.: The pilots are at fault.
      Sailors must rely on themselves.: The subject is changing one’s mind.
      He is stronger than Cleon.: He is not boasting of strength.
    hint: Why would a rower have to swim?
    why: The dry joke refutes the claim that firmness is strength.
  - id: e3
    passage: g9-rumi
    type: selection
    ask: Why does the writer mention twelve years of Persian?
    right: It shows expertise and a debt to the books criticized.
    wrong:
      It proves that the language is too hard for most poets to learn.: Difficulty is not the point.
      It advertises a new translation.: None is offered.
      It excuses an earlier mistake.: No mistake is confessed.
    hint: What prompted the study?
    why: The detail makes the writer seem both qualified and fair.
  - id: e4
    passage: g9-mytilene
    type: selection
    ask: Why does the speaker call Cleon’s phrase “clean”?
    right: It hides the bloodshed it refers to.
    wrong:
      It states the law with precision.: He goes on to say what it really means.
      It is free of personal insults.: Manners are not his concern.
      It offers the city a fresh start.: He opposes the decree.
    hint: Consider what would need washing.
    why: “Necessary correction” disguises a massacre.
  - id: e5
    passage: g9-mytilene
    type: markdown_clickable_text
    ask: Choose the words that appeal to the audience’s civic pride.
    pick: |-
      {“I am no orator.”}
      {“His daughter will run after him.”}
      {*“We did not stand at Marathon for this.”}
      {“Give me barley cakes.”}
    wrong:
      “I am: This is modesty.
      “His daughter: This stirs pity.
      “Give me: This is practical.
    hint: Look for a shared achievement.
    why: Recalling Marathon makes the decree seem unworthy of Athens.
  - id: e6
    passage: g9-mytilene
    type: selection
    ask: Why does the speaker offer to put the ringleaders on trial?
    right: To reassure those who fear that mercy means no justice
    wrong:
      To delay the vote until tempers cool: He wants a vote now.
      To hint that Cleon aided the revolt: He makes no such charge.
      To admit that the common people share the leaders’ guilt: He separates the two.
    hint: Which listeners remain unconvinced?
    why: The concession lets angry voters support him.
  - id: e7
    passage: g9-rumi
    type: selection
    ask: What attitude does “dining with a mirror” convey?
    right: Scorn for readers’ meeting only themselves
    wrong:
      Delight at finding a kindred spirit abroad: The sentence follows a rebuke.
      Pity for a poet who lived alone: The diners are “we.”
      Respect for a perfectly exact copy: The guest has been altered.
    hint: What has been done to the guest?
    why: A poet remade in our image shows us nothing new.
  - id: e8
    passage: g9-sundiata
    type: selection
    ask: How does the griot establish his authority?
    right: He cites a line of tellers before him.
    wrong:
      He claims descent from the hero.: He claims only his father’s teaching.
      He says he witnessed the events.: They are centuries old.
      He displays a relic of the iron bow.: He shows no object.
    hint: Read his opening.
    why: Inheritance from father and grandfather is his ethos.
  - id: e9
    passage: g9-antigone
    type: selection
    ask: Why does the Chorus add, “We mention this only as farmers”?
    right: To soften advice that might anger a king
    wrong:
      To claim expert knowledge of the law: Farming gives no legal standing.
      To request help after the winter flood: The flood is a comparison.
      To show indifference to the girl’s fate: They are urging him to bend.
    hint: Whom do the olive trees stand for?
    why: The modest pose makes criticism safe.
  - id: e10
    type: pairing
    ask: Match each line with its device.
    pairs:
      Shall we starve to spare a granary?: Rhetorical question
      We ask for bread; we ask for rest; we ask for law.: Repeated opening
      They built in years what you burned in hours.: Antithesis
      This tax is our Trojan horse.: Allusion
    hint: Look at form as well as meaning.
    why: The lines ask, repeat, balance opposites, and recall a legend.
  - id: e11
    passage: g9-two-charters
    type: selection
    ask: What does Account 2’s phrase “wriggle out of” imply?
    right: Governments will try to evade their promises.
    wrong:
      Delegates wished to leave the long meetings.: The phrase concerns language.
      Prisoners will look for ways to escape.: The wriggling is by the powerful.
      Translators tend to weaken legal texts.: Translation is not discussed.
    hint: Read the sentence before it.
    why: The undignified verb conveys distrust of leaders’ vague ideals.
  - id: e12
    passage: g9-mytilene
    type: selection
    ask: Why does he describe one baker instead of giving a death toll?
    right: A single life is harder to treat as an abstraction.
    wrong:
      The number of victims is actually small.: All the town’s men are condemned.
      The baker is a friend who can vouch for him.: The man is an imagined example.
      Athens depends on the town for its bread.: Bread supply is not argued.
    hint: What phrase is he translating?
    why: Homely details force voters to see what “correction” means.
  - id: e13
    passage: g9-mytilene
    type: selection
    ask: What does the final sentence accomplish?
    right: It turns mercy into a challenge he can meet at the oar.
    wrong:
      It threatens to sail whatever the assembly says.: He asks for their vote.
      It concedes that the cause is probably lost.: He sounds confident.
      It asks for time to investigate the facts.: He urges speed.
    hint: What does “that” refer to?
    why: He offers to disprove, by rowing, that mercy is slow.
  - id: e14
    passage:
      - g9-mytilene
      - g9-rumi
    type: selection
    ask: Which move do both speakers make to win trust?
    right: Admitting a past tie to what they now oppose
    wrong:
      Quoting a respected religious authority: Neither quotes one.
      Claiming to lack any feelings on the matter: Both are personally involved.
      Declining to mention the opposing case: Both answer it.
    hint: Find where each speaks of himself or herself.
    why: One voted for the decree; the other first loved a loose version.
