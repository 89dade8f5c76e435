name: A New Nation
order: 1
words:
  - word: revolution
    pos: noun
    means: a fight by a people to replace their government
    examples:
      - The revolution ended the rule of the king.
      - Hungry farmers joined the revolution against their rulers.
    cloze: The people rose up, threw out the emperor, and won their revolution.
    avoid: [conflict]
  - word: constitution
    pos: noun
    means: the written plan of a country’s basic laws
    examples:
      - The constitution says how leaders are chosen.
      - Free speech is protected by our constitution.
    cloze: The new country wrote a set of highest laws, called its constitution.
    avoid: [treaty]
  - word: delegate
    pos: noun
    means: a person sent to speak and vote for a group
    examples:
      - Each state sent a delegate to the meeting.
      - Our delegate told the council what the class wanted.
    cloze: The town chose Ms. Ward as its delegate to vote for it at the state meeting.
    sounds: d eh l ah g ah t
  - word: militia
    pos: noun
    means: a group of citizens trained to fight in an emergency
    examples:
      - The village militia drilled on the green.
      - Members of the militia left their farms to fight.
    cloze: Farmers and shopkeepers grabbed their muskets and marched as the local militia.
  - word: treaty
    pos: noun
    means: a signed agreement between nations
    examples:
      - The treaty ended eight years of war.
      - Both countries kept the promises in the treaty.
    cloze: Leaders of the two nations signed the peace treaty.
    avoid: [compromise]
  - word: tyrant
    pos: noun
    means: a cruel and unfair ruler
    examples:
      - The tyrant jailed anyone who complained.
      - People cheered when the tyrant lost his throne.
    cloze: The cruel king was such a bully that history remembers him as the worst tyrant of all.
  - word: ally
    pos: noun
    means: a person or country that joins your side
    examples:
      - France became an ally of the Americans.
      - I found an ally who backed my plan.
    cloze: Spain fought on our side in the war as our ally.
    avoid: [companion]
    sounds: ae l ay
  - word: rebel
    pos: verb
    means: to fight against those in charge
    examples:
      - The sailors may rebel against their harsh captain.
      - High taxes led the towns to rebel.
    cloze: The angry peasants planned to rebel against the king and seize his castle.
    avoid: [oppose]
    sounds: r ih b eh l
  - word: boycott
    pos: verb
    means: to refuse to buy or use something as a protest
    examples:
      - Families agreed to boycott British tea.
      - Riders will boycott the buses until the rule changes.
    cloze: Shoppers plan to boycott the store, buying nothing there until it pays fair wages.
    avoid: [oppose]
  - word: surrender
    pos: verb
    means: to give up and admit defeat
    examples:
      - The trapped army had to surrender.
      - The pirates would not surrender without a fight.
    cloze: The beaten soldiers waved a white flag to surrender.
  - word: unite
    pos: verb
    means: to join together as one
    examples:
      - The two clubs will unite under one name.
      - Danger helped unite the quarreling towns.
    cloze: The thirteen colonies decided to unite into a single country.
    avoid: [cooperate]
  - word: repeal
    pos: verb
    means: to cancel a law
    examples:
      - Voters asked the state to repeal the tax.
      - The council may repeal its ban on skateboards.
    cloze: Congress voted to repeal the old law, wiping it off the books.
    avoid: [oppose]
  - word: debate
    pos: verb
    means: to discuss the different sides of a question
    examples:
      - We will debate whether recess should be longer.
      - The senators debate each bill before voting.
    cloze: Two teams will debate the question, one speaking for it and one against.
  - word: proclaim
    pos: verb
    means: to announce to everyone
    examples:
      - The mayor will proclaim a holiday.
      - Bells rang to proclaim the end of the war.
    cloze: The royal messenger stood in the square to proclaim the news in a booming voice.
    avoid: [advertise, dictate]
  - word: colonial
    pos: adjective
    means: having to do with a land ruled by a distant country
    examples:
      - In colonial days, Virginia belonged to Britain.
      - The colonial governor took orders from overseas.
    cloze: During the colonial period, the thirteen settlements were ruled by Britain.
    avoid: [historic]
  - word: federal
    pos: adjective
    means: having to do with the central government of a nation
    examples:
      - Federal laws apply in every state.
      - The federal government prints our money.
    cloze: States run their own parks, but the national ones are run by the federal government.
  - word: historic
    pos: adjective
    means: important in the story of the past
    examples:
      - The moon landing was a historic event.
      - We toured the historic hall where the nation began.
    cloze: The first airplane flight was so historic that textbooks still mark the date.
    avoid: [colonial, unique]
  - word: defiant
    pos: adjective
    means: boldly refusing to obey
    examples:
      - The defiant child would not leave the swing.
      - A defiant crowd ignored the order to go home.
    cloze: “I won’t, and you can’t make me!” said the defiant prisoner.
    avoid: [hostile, arrogant]
  - word: victorious
    pos: adjective
    means: having won
    examples:
      - The victorious team lifted the cup.
      - She came home victorious from the spelling bee.
    cloze: The losers left quietly while the victorious players collected their gold medals.
  - word: eventually
    pos: adverb
    means: in the end, after a long time
    examples:
      - The rain eventually stopped.
      - Keep practicing, and you will eventually get it.
    cloze: It took eleven years and many failures, but the bridge was eventually finished.
additional:
  - word: monarch
    pos: noun
    means: a king or queen
    examples:
      - The monarch wore a heavy crown.
      - Her son will be the next monarch.
  - word: unjust
    pos: adjective
    means: not fair
    examples:
      - It is unjust to punish everyone for one mistake.
      - They marched against the unjust law.
