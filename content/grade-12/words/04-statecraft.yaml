name: Statecraft
order: 4
words:
  - word: hegemony
    pos: noun
    means: the dominance of one power over others
    examples:
      - Rome won hegemony over the sea.
      - Rivals challenged its hegemony.
    cloze: Athens held hegemony over the weaker states, which followed its lead.
  - word: demagogue
    pos: noun
    means: a leader who wins power by stirring prejudice
    examples:
      - The demagogue blamed outsiders.
      - Fear is useful to a demagogue.
    cloze: The demagogue whipped the mob into a fury with lies.
  - word: oligarchy
    pos: noun
    means: rule by a small group
    examples:
      - The republic became an oligarchy.
      - An oligarchy of merchants ran Venice.
    cloze: With five rich families holding all power, the state was a narrow oligarchy.
  - word: constituency
    pos: noun
    means: the voters whom an official represents
    examples:
      - Her constituency is rural.
      - He wrote to his constituency.
    cloze: The senator flew home to hear from her constituency, the people who elected her.
  - word: sanction
    pos: noun
    means: a penalty for breaking a rule
    examples:
      - The league imposed a sanction.
      - Each sanction hurt trade.
    cloze: As punishment for the invasion, the harshest sanction was an oil embargo.
  - word: coalition
    pos: noun
    means: an alliance formed for a shared aim
    examples:
      - A coalition of unions backed it.
      - The coalition soon split.
    cloze: Lacking a majority, three parties joined in a governing coalition.
    avoid:
      - oligarchy
  - word: nepotism
    pos: noun
    means: favoring relatives with jobs
    examples:
      - Nepotism filled the firm with cousins.
      - The law forbids nepotism.
    cloze: Appointing his unqualified nephew was blatant nepotism.
  - word: abdicate
    pos: verb
    means: to give up a throne or duty
    examples:
      - The emperor refused to abdicate.
      - Parents cannot abdicate their role.
    cloze: The king chose to abdicate and pass the crown to his brother.
  - word: promulgate
    pos: verb
    means: to announce officially
    examples:
      - Agencies promulgate rules.
      - They will promulgate the new code.
    cloze: Heralds were sent to promulgate the decree in every square.
    avoid:
      - expound
  - word: annex
    pos: verb
    means: to take over and add territory
    examples:
      - The city may annex the suburb.
      - Empires annex their neighbors.
    cloze: The empire moved to annex the province and redraw its own borders around it.
    sounds: ax n eh1 k s
  - word: foment
    pos: verb
    means: to stir up trouble
    examples:
      - Rumors foment unrest.
      - They plotted to foment a strike.
    cloze: Agitators were sent to foment rebellion among the contented troops.
    avoid:
      - precipitate
  - word: abrogate
    pos: verb
    means: to cancel a law or agreement formally
    examples:
      - Congress may abrogate the pact.
      - No decree can abrogate that right.
    cloze: Parliament voted to abrogate the treaty, making it void.
    avoid:
      - repudiate
      - supersede
  - word: conciliate
    pos: verb
    means: to win over from hostility
    examples:
      - She tried to conciliate her rivals.
      - Gifts failed to conciliate them.
    cloze: He offered cabinet posts to conciliate his enemies and gain their goodwill.
    avoid:
      - mollify
      - assuage
  - word: draconian
    pos: adjective
    means: extremely harsh
    examples:
      - The cuts were draconian.
      - They repealed the draconian code.
    cloze: Ten years in prison for littering is a truly draconian penalty.
    avoid:
      - onerous
      - exorbitant
  - word: incumbent
    pos: adjective
    means: currently holding an office
    examples:
      - The incumbent mayor lost.
      - Incumbent senators raise more money.
    cloze: The challenger faces the incumbent governor, who seeks a second term.
  - word: bellicose
    pos: adjective
    means: eager to fight
    examples:
      - His bellicose speech alarmed allies.
      - The nation grew bellicose.
    cloze: The bellicose general urged war at every meeting.
  - word: expedient
    pos: adjective
    means: convenient though perhaps not right
    examples:
      - Silence was expedient.
      - They chose the expedient course.
    cloze: Dropping his principles was politically expedient, since it won quick votes.
  - word: reactionary
    pos: adjective
    means: wanting to undo social change
    examples:
      - A reactionary faction opposed the vote.
      - His views grew reactionary.
    cloze: The reactionary nobles sought to reverse every reform and restore the old order.
  - word: intransigent
    pos: adjective
    means: refusing to compromise
    examples:
      - Both sides were intransigent.
      - An intransigent owner blocked the deal.
    cloze: Talks failed because the intransigent union would not yield an inch.
    avoid:
      - dogmatic
      - inexorable
      - bellicose
  - word: bipartisan
    pos: adjective
    means: supported by two political parties
    examples:
      - The bill had bipartisan backing.
      - A bipartisan panel met.
    cloze: Democrats and Republicans wrote it together in a rare bipartisan effort.
additional:
  - word: amnesty
    pos: noun
    means: an official pardon for a group
    examples:
      - The rebels received amnesty.
      - The library declared an amnesty on fines.
  - word: depose
    pos: verb
    means: to remove from power
    examples:
      - The army plotted to depose him.
      - Nobles could depose a king.
