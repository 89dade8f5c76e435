name: Citizens and Government
order: 7
words:
  - word: democracy
    pos: noun
    means: government by the people through voting
    examples:
      - Free elections are vital to democracy.
      - In a democracy, citizens have a say.
    cloze: Athens practiced direct democracy, in which citizens voted on each law themselves.
    avoid:
      - republic
  - word: republic
    pos: noun
    means: a country led by elected leaders rather than a king
    examples:
      - France is a republic.
      - The new republic chose a president.
    cloze: After removing its king, Rome became a self-governing republic run by elected officials.
  - word: assembly
    pos: noun
    means: a group gathered for a purpose
    examples:
      - The assembly debated the law.
      - An assembly of elders met.
    cloze: The whole school gathered in the gym for the morning assembly.
  - word: candidate
    pos: noun
    means: a person seeking an office or job
    examples:
      - Each candidate gave a speech.
      - She is a candidate for judge.
    cloze: Voters asked the candidate why she was running for mayor.
  - word: campaign
    pos: noun
    means: a series of planned actions toward a goal
    examples:
      - We began a campaign against litter.
      - His campaign for governor failed.
    cloze: Posters, speeches, and rallies were all part of her election campaign.
    avoid:
      - strategy
  - word: authority
    pos: noun
    means: the power to give orders
    examples:
      - The captain has authority over the crew.
      - Who gave you the authority to decide?
    cloze: Only the referee has the authority to stop the game.
    avoid:
      - privilege
  - word: majority
    pos: noun
    means: more than half
    examples:
      - The majority voted yes.
      - A majority of us walk to school.
    cloze: With sixteen of the thirty votes, she won a narrow majority.
  - word: enforce
    pos: verb
    means: to make people obey a rule
    examples:
      - Lifeguards enforce pool rules.
      - The ban is hard to enforce.
    cloze: Police enforce the speed limit by giving tickets.
    avoid:
      - regulate
  - word: petition
    pos: verb
    means: to make a formal request
    examples:
      - Parents will petition for a crosswalk.
      - Citizens may petition their leaders.
    cloze: We collected signatures to petition the council for a new park.
  - word: appoint
    pos: verb
    means: to choose someone for a job
    examples:
      - The club will appoint a treasurer.
      - Governors appoint some judges.
    cloze: The mayor will appoint Ms. Diaz to serve as the new fire chief.
  - word: abolish
    pos: verb
    means: to end a law or practice officially
    examples:
      - They voted to abolish the tax.
      - Reformers hoped to abolish child labor.
    cloze: The amendment was written to abolish slavery forever.
    avoid:
      - eliminate
      - veto
  - word: negotiate
    pos: verb
    means: to discuss in order to reach a deal
    examples:
      - The nations met to negotiate peace.
      - Workers negotiate for better pay.
    cloze: Buyer and seller traded offers for an hour to negotiate a price.
    avoid:
      - collaborate
  - word: regulate
    pos: verb
    means: to control by rules or settings
    examples:
      - Laws regulate fishing.
      - Valves regulate the flow of water.
    cloze: Sweating helps the body regulate its temperature, keeping it under control.
    avoid:
      - adjust
      - monitor
      - modify
  - word: veto
    pos: verb
    means: to use one’s power to reject a bill or plan
    examples:
      - The governor may veto the law.
      - Mom can veto our movie choice.
    cloze: The president refused to sign and chose to veto the bill.
  - word: civic
    pos: adjective
    means: having to do with a city or its citizens
    examples:
      - The parade showed civic pride.
      - Local civic leaders planned the park.
    cloze: Voting and serving on a jury are every citizen’s civic duties.
    avoid:
      - municipal
  - word: neutral
    pos: adjective
    means: not taking either side
    examples:
      - A referee must be neutral.
      - The country stayed neutral in the war.
    cloze: I refused to take sides in their quarrel and remained neutral.
  - word: eligible
    pos: adjective
    means: meeting the requirements for something
    examples:
      - Only members are eligible for the prize.
      - Good grades make you eligible to play.
    cloze: At eighteen, citizens become eligible to vote.
  - word: unanimous
    pos: adjective
    means: agreed to by everyone
    examples:
      - The jury’s decision was unanimous.
      - She won unanimous approval.
    cloze: The vote was unanimous, twelve to zero.
  - word: controversial
    pos: adjective
    means: causing much disagreement
    examples:
      - The controversial call angered half the fans.
      - Uniforms are a controversial topic.
    cloze: The plan was so controversial that people argued about it for months.
  - word: officially
    pos: adverb
    means: in a formal way, by those in charge
    examples:
      - The results were officially announced.
      - She is officially a citizen now.
    cloze: Once the mayor cuts the ribbon and signs the papers, the bridge will be officially open.
additional:
  - word: policy
    pos: noun
    means: a rule or plan that guides decisions
    examples:
      - The store has a return policy.
      - School policy forbids gum.
  - word: municipal
    pos: adjective
    means: run by a town or city
    examples:
      - We swim at the municipal pool.
      - The mayor leads the municipal government.
allow: [Diaz]
