id: g7-evaluate-argument
name: Judge whether evidence is enough
strand: reading
chapter: Explaining and Arguing
order: 17
standards:
  - RI.7.8
demo:
  - tell: Evidence must be **relevant**, meaning that it bears on the claim, and **sufficient**, meaning that there is enough of it.
    show: '**Claim:** Our town wants a night market.'
  - tell: Test relevance first.
    show: |-
      “Night markets are centuries old.”
      This may be true, but it says nothing about what our town wants.
  - tell: Then test sufficiency. Ask how many cases there are and how they were chosen.
    show: “Both of my best friends want one.”
    reveal:
      Is this enough?: No. It is relevant, but two friends cannot represent a town.
  - tell: Strong evidence matches the size of the claim. Check also for other explanations.
    show: “Of 500 residents chosen at random, 390 want one.”
assisted:
  - id: a1
    type: selection
    passage: g7-skate-park
    ask: Which claim rests on just one person’s behavior?
    right: The park would help downtown businesses.
    wrong:
      The park would reduce traffic collisions.: Records from several towns support this.
      The park would not disturb the neighbors.: Meter readings support this.
      The park could be partly funded by the state.: This rests on the terms of a grant.
    hints:
      - Find the evidence that follows each claim.
      - Look for a relative of one of the members.
    why: One cousin’s lunches cannot show that “crowds of customers” would come.
  - id: a2
    type: selection
    passage: g7-later-bell
    ask: Why is the Seattle evidence about sleep fairly trustworthy?
    right: Sleep was measured by devices.
    wrong:
      Students in many states took part.: The study involved two schools.
      Parents confirmed students’ reports.: Parents are not mentioned in the study.
      The study continued for ten years.: No such length is given.
    hints:
      - Reread the third paragraph.
      - Find what the researchers chose not to trust.
    why: Wrist monitors recorded sleep more reliably than memory could.
exercises:
  - id: e1
    type: selection
    passage: g7-keep-bell
    ask: Which claim has the weakest support?
    right: Sports would probably collapse.
    wrong:
      More buses would be expensive.: The finance office supplies a figure.
      Many families rely on older children.: A large survey supports this.
      Each bus is needed for two trips.: The writer has planned these routes for years.
    hint: Count the sources behind each claim.
    why: One coach who “might resign” is far too little evidence for a collapse.
  - id: e2
    type: selection
    passage: g7-skate-park
    ask: What makes the safety argument stronger than a single story would be?
    right: It cites declines in two other towns.
    wrong:
      It quotes doctors from two hospitals.: No doctors are quoted.
      It compares skating with other sports.: Injury rates in other sports are not given.
      It includes a survey of local drivers.: No drivers were surveyed.
    hint: Look for a result that happened more than once.
    why: Fairview and Alder Falls both saw fewer collisions, which suggests a pattern.
  - id: e3
    type: text_drag_and_sort
    passage: g7-skate-park
    ask: Judge the support that the petition gives for each claim.
    groups:
      Supported by records or measurements:
        - Skaters are at risk now.
        - The noise would be slight.
      Not adequately supported:
        - Skaters are friendly.
        - Shops would gain crowds.
    hint: Check whether numbers follow the claim.
    why: Police records and meter readings back two claims; the others rest on “everyone knows” and a cousin.
  - id: e4
    type: selection
    passage: g7-later-bell
    ask: What is wrong with the evidence that families would be more peaceful?
    right: It involves one boy on a day without school.
    wrong:
      It comes from a survey that few families answered.: No survey is offered for this claim.
      It was collected before the schedule changed.: The timing of its collection is not the flaw.
      It concerns children much younger than Linden’s.: The boy’s age is not given.
    hint: Consider both the number of cases and what else is different about them.
    why: One son is too small a sample, and Saturday itself may explain his mood.
  - id: e5
    type: selection
    passage: g7-keep-bell
    ask: Why is the child care survey reasonably strong evidence?
    right: Most of the affected families responded.
    wrong:
      It was repeated over sixteen years.: Sixteen years is the length of the writer’s career.
      Most respondents opposed a later bell.: The survey result concerns who watches children.
      It was checked by the finance office.: That office estimated the bus cost.
    hint: Compare the two numbers in that sentence.
    why: With 480 of 600 families answering, the survey represents the group well.
  - id: e6
    passage: g7-skate-park
    parts:
      - type: selection
        ask: Which reply fails to give real evidence against an objection?
        right: The reply about troublemakers
        wrong:
          The reply about noise near houses: This reply uses readings and distances.
          The reply about a passing fad: The sport’s age and Olympic status are relevant facts.
          The reply about the cost of building: The petition points to a grant and to repair bills.
      - type: selection
        ask: What is the flaw?
        right: It treats an opinion as common knowledge.
        wrong:
          It relies on figures that are out of date.: That reply contains no dated figures.
          It quotes an expert from the wrong field.: No expert is quoted.
          It misstates what the opponent has said.: Nothing suggests that the opponent is misquoted.
    hint: Look for a place where the writers simply announce that they are right.
    why: “Everyone knows” asserts that skaters are friendly without showing it.
  - id: e7
    type: selection
    passage: g7-skate-park
    ask: Which new fact would most weaken the evidence from Fairview about safety?
    right: Fairview lowered its speed limits the year its park opened.
    wrong:
      Fairview spent more on its park than Millbrook plans to spend.: Cost does not explain the change in collisions.
      Fairview’s park is busiest on weekend afternoons.: Busy hours do not challenge the decline.
      Fairview’s skaters asked for a larger park last year.: This shows that the park is popular.
    hint: Look for another possible cause of the same result.
    why: Slower traffic, rather than the park, could explain why collisions fell.
  - id: e8
    type: selection
    passage: g7-later-bell
    ask: Why does the author compare the same classes at different hours?
    right: It helps rule out the subject as the cause of failure.
    wrong:
      It shows that students prefer afternoon teachers.: Preferences were not recorded.
      It proves that eating lunch improves memory.: The author is arguing about sleep.
      It increases the number of schools in the study.: The records come from one school.
    hint: Imagine that first period held only the hardest courses.
    why: When the course is the same, its difficulty cannot explain the difference.
  - id: e9
    type: selection
    passage: g7-keep-bell
    ask: Which objection to the Seattle study best challenges whether it applies to Linden?
    right: Linden’s students have long rural journeys.
    wrong:
      The gain in sleep was smaller than the delay.: This concerns the size of the benefit, wherever it occurs.
      Seattle’s students reported their own sleep.: The author does not claim this.
      Linden has already tried a similar schedule.: No earlier trial is described.
    hint: Look for a difference between the two places.
    why: Results from city schools may not carry over to a district with hour-long rides.
  - id: e10
    type: multi_selection
    passage: g7-later-bell
    ask: Choose the three kinds of support that the author actually uses.
    right:
      - A medical group’s recommendation
      - A study from another district
      - Local records of failed classes
    wrong:
      A poll of the school’s teachers: Teachers are never polled.
      An estimate of transportation costs: The author gives no cost figure.
    hint: Match each option to a particular sentence.
    why: The author cites pediatricians, the Seattle study and Linden’s own records.
  - id: e11
    type: selection
    passage: g7-later-bell
    ask: Where does the argument most need additional evidence?
    right: It says that the practical problems are easily solved.
    wrong:
      It says that teenagers become sleepy later at night.: The explanation of melatonin supports this.
      It says that a later bell can increase sleep.: The Seattle study supports this.
      It says that early classes go badly at Linden.: School records support this.
    hint: Find a claim that is backed only by figures of speech.
    why: The author calls the problems “wrinkles” but offers no plan or cost.
  - id: e12
    type: selection
    passage: g7-keep-bell
    ask: What does the author fail to show about the proposed remedy?
    right: It would give students a meaningful amount of sleep.
    wrong:
      It could be carried out with the present buses.: The author explains how stops could be combined.
      It would be smaller than the reformers’ change.: Twenty minutes is plainly more modest.
      It would be reviewed after a period of testing.: The author proposes measuring results after a year.
    hint: Apply the author’s own point about Seattle to the new plan.
    why: If fifty-five minutes yielded thirty-four, twenty might yield very little, and no evidence says otherwise.
  - id: e13
    type: selection
    passage: g7-skate-park
    ask: A reader says, “Repair savings will repay the town’s share within five years.” Do the petition’s figures support this?
    right: No, because five years of savings fall well short.
    wrong:
      No, because the petition gives no cost for repairs.: An annual repair cost is given.
      Yes, because the grant covers most of the price.: The grant covers only half.
      Yes, because repairs cost more than the town’s share.: Compare the two amounts again.
    hint: Work out the town’s share, and compare it with five years of repairs.
    why: The town would pay $90,000, but five years would save at most $35,000.
  - id: e14
    type: selection
    passage: g7-coral
    ask: What do the events of 2023, as described, give sufficient reason to conclude?
    right: Transplanted coral can be killed by extreme heat.
    wrong:
      Transplanted coral is weaker than wild coral.: The passage makes no comparison with wild coral.
      The offspring of survivors will tolerate heat.: Scientists only hope so.
      Corals grow better on land than in the ocean.: The tanks were an emergency shelter.
    hint: Choose the conclusion that goes no further than the reported facts.
    why: The deaths show that heat can kill transplants; the other claims would need further study.
