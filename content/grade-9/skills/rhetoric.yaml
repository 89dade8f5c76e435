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
    right: To show that he has no reason to favor the rebels
    wrong:
      To show what another war would cost Athenian families: The next sentence is about his right to hate.
      To excuse the vote that he cast the day before: He offers no excuse for it.
      To claim that the dead would have wanted mercy: He does not speak for his brother.
    hints:
      - Read the next sentence.
      - Who would be expected to want revenge?
    why: A man with cause to hate is credible when he urges mercy.
  - id: a2
    passage: g9-mytilene
    type: selection
    ask: What does “examine that like shopkeepers” announce?
    right: An argument about what Athens will gain or lose
    wrong:
      An attack on Cleon’s greed: Cleon is not accused of profiting.
      A plea for the town’s tradespeople: The baker comes later, in a different appeal.
      A check for false weights in the evidence: He weighs results; he alleges no fraud.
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
    right: Leaders who refuse to change course cause wrecks.
    wrong:
      Ordinary men can survive without leaders.: The remark answers a claim about changing one’s mind.
      It is no disgrace to retreat from a lost battle.: He describes bad steering, not retreat.
      He has suffered more for Athens than Cleon has.: The point is about the pilots.
    hint: Why would a rower have to swim?
    why: The dry joke refutes the claim that firmness is strength.
  - id: e3
    passage: g9-rumi
    type: selection
    ask: Why does the writer mention twelve years of Persian?
    right: To admit a debt to the books being criticized
    wrong:
      To show how hard the original is to understand: Its difficulty is not the point.
      To show how long it took to discover the deception: The years are offered as a good result of the paperback.
      To prepare readers for a new translation: The writer offers none.
    hint: What prompted the study?
    why: A loose version led to those years of study, so the writer seems both qualified and fair.
  - id: e4
    passage: g9-mytilene
    type: selection
    ask: Why does the speaker call Cleon’s phrase “clean”?
    right: It keeps the killing out of sight.
    wrong:
      It makes a tangled problem seem simple to solve.: The next words are about washing, which suggests blood.
      It treats the rebels as a stain to be removed.: It is the phrase that will need washing.
      It has been polished by much rehearsal.: He is not discussing Cleon’s delivery.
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
    right: To reassure those who want the guilty punished
    wrong:
      To gain time for the city’s anger to cool: He wants a vote at once.
      To bring out the truth about why the town rebelled: He shows no interest in the causes.
      To save the leaders by a less direct route: He does not ask for their pardon.
    hint: Which listeners remain unconvinced?
    why: The concession lets angry voters support him.
  - id: e7
    passage: g9-rumi
    type: selection
    ask: What attitude does “dining with a mirror” convey?
    right: Scorn for hosts who meet only themselves
    wrong:
      Pity for a guest who is left to eat alone: It is “we” who are dining.
      Unease at a poet who exposes our faults: The altered poet never challenges us.
      Wonder at finding ourselves in a stranger: The likeness is something that we imposed.
    hint: What has been done to the guest?
    why: A poet remade in our image shows us nothing new.
  - id: e8
    passage: g9-sundiata
    type: selection
    ask: How does the griot establish his authority?
    right: He cites the tellers who came before him.
    wrong:
      He claims descent from the hero’s own griot.: He goes back only to his grandfather.
      He insists that he has never changed a word.: He says that each teller cuts the story to fit.
      He points to a tree that still stands.: He points to no tree.
    hint: Read his opening.
    why: Inheritance from father and grandfather is his ethos.
  - id: e9
    passage: g9-antigone
    type: selection
    ask: Why does the Chorus add, “We mention this only as farmers”?
    right: To soften advice that might otherwise give offense
    wrong:
      To set practical wisdom above a prophet’s: They do not mention the prophet.
      To remind the king who feeds his city: They make no claim on him.
      To excuse their ignorance of the law: They understand the matter and only pose as simple.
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
      The delegates were trying to avoid a final vote.: The phrase concerns what the wording would prevent.
      Exact wording can trap the nations that mean well.: The account favors exact wording.
      Wrongdoers will escape unless there is a court.: The remedy sought was firmer language.
    hint: Read the sentence before it.
    why: The undignified verb conveys distrust of leaders’ vague ideals.
  - id: e12
    passage: g9-mytilene
    type: selection
    ask: Why does he describe one baker instead of giving a death toll?
    right: One life is harder to treat as an abstraction.
    wrong:
      The voters would not believe the true number.: He never suggests that they doubt it.
      The man once showed kindness to Athenian sailors.: The baker is imagined, and no kindness is mentioned.
      The town’s workers are worth more to Athens alive.: Profit was the previous paragraph’s argument.
    hint: What phrase is he translating?
    why: Homely details force voters to see what “correction” means.
  - id: e13
    passage: g9-mytilene
    type: selection
    ask: What does the final sentence accomplish?
    right: It turns a saying into a challenge that he will take up.
    wrong:
      It shifts the guilt for any delay onto the voters.: He urges speed but assigns no guilt.
      It warns that he will sail whatever they may decide.: He asks for their vote.
      It admits that the attempt is worth making even if it fails.: He expects to succeed.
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
      Admitting that they are not experts on the subject: The essayist has studied Persian for twelve years.
      Praising the good faith of all their opponents: Each is sharp with the other side.
      Describing a loss suffered by their own families: Only the rower does this.
    hint: Find where each speaks of himself or herself.
    why: One voted for the decree; the other first loved a loose version.
