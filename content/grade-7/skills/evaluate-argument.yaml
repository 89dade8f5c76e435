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
    right: The park would bring shoppers downtown.
    wrong:
      The park would be quiet enough for neighbors.: This rests on readings from five afternoons.
      The park would keep skaters out of traffic.: This rests on records from other towns.
      The park would save on repairs.: This rests on the town’s spending.
    hints:
      - Find the evidence that follows each claim.
      - Look for a relative of one of the members.
    why: One cousin’s lunches cannot show that “crowds of customers” would come.
  - id: a2
    type: selection
    passage: g7-later-bell
    ask: Why is the Seattle evidence about sleep fairly trustworthy?
    right: It did not depend on what students remembered.
    wrong:
      It did not depend on just one or two schools.: Only two schools took part.
      It was compared with a city that made no change.: No second city is mentioned.
      It was gathered over several years.: The author does not say how long it took.
    hints:
      - Reread the third paragraph.
      - Find how the researchers got their numbers.
    why: Wrist monitors recorded sleep more reliably than memory could.
exercises:
  - id: e1
    type: selection
    passage: g7-keep-bell
    ask: Which claim has the weakest support?
    right: A later bell would ruin the sports program.
    wrong:
      A later bell would cost as much as twelve teachers.: The finance office supplied this figure.
      A later bell would upset many families’ child care.: A large survey supports this.
      A later bell would require more buses.: The author explains the two-trip system.
    hint: Count the sources behind each claim.
    why: One coach who “might resign” is far too little evidence for a collapse.
  - id: e2
    type: selection
    passage: g7-skate-park
    ask: What makes the safety argument stronger than a single story would be?
    right: It reports the same result in two towns.
    wrong:
      It reports hospital records from three years.: The records come from the police.
      It compares towns with and without parks over ten years.: No figures cover ten years.
      It compares skating with other sports.: Other sports are not part of the safety argument.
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
    right: It comes from a single household.
    wrong:
      It comes from the author’s own children.: The boy is a neighbor’s son.
      It comes from parents who already wanted the change.: The neighbor’s view of the change is not given.
      It comes from a city unlike Linden.: It does not come from Seattle.
    hint: Consider both the number of cases and what else is different about them.
    why: One son is too small a sample, and Saturday itself may explain his mood.
  - id: e5
    type: selection
    passage: g7-keep-bell
    ask: Why is the child care survey reasonably strong evidence?
    right: It reached most of the families concerned.
    wrong:
      It chose its families by lottery.: No lottery is mentioned.
      It was run by an office with no stake in the result.: The author does not say who ran it.
      It gave the same result in two different years.: Only one survey is reported.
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
    ask: Which new fact would most weaken the petition’s first reason?
    right: Fairview lowered its speed limits the year its park opened.
    wrong:
      Fairview’s shops lost customers the year its park opened.: Customers belong to the second reason.
      Fairview’s park was measured for noise on its quietest days.: Noise is an objection that the writers answer later.
      Fairview still pays to repair its benches and ledges.: Repairs belong to the second reason.
    hint: Identify the first reason, and look for another possible cause of the result that it cites.
    why: Slower traffic, rather than the park, could explain why collisions fell.
  - id: e8
    type: selection
    passage: g7-later-bell
    ask: Which other explanation do Linden’s records, as reported, help to rule out?
    right: First-period subjects are more difficult.
    wrong:
      First-period teachers are stricter.: The author does not say that the teachers were the same.
      First-period students skip breakfast.: The records say nothing about breakfast.
      First-period classes are larger.: Class sizes are not reported.
    hint: Find what stays the same in the author’s comparison.
    why: When the course is the same, its difficulty cannot explain the difference.
  - id: e9
    type: selection
    passage: g7-keep-bell
    ask: Which of the author’s objections challenges whether the Seattle study applies to Linden?
    right: Linden’s students have long rural rides.
    wrong:
      Linden’s students are several years younger.: The author makes no point about their ages.
      Linden’s families have lower incomes.: The author does not compare incomes.
      Linden’s bell already rings later.: The author makes no such claim.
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
    right: The claim that the obstacles can be handled
    wrong:
      The claim that students would not stay up later: The Seattle study supports this.
      The claim that early classes hurt grades at Linden: School records support this.
      The claim that teenagers are not just lazy: The account of melatonin supports this.
    hint: Find a claim that is backed only by figures of speech.
    why: The author calls the problems “wrinkles” but offers no plan or cost.
  - id: e12
    type: selection
    passage: g7-keep-bell
    ask: What does the author fail to show about the proposed remedy?
    right: It would add a useful amount to students’ sleep.
    wrong:
      It could be managed with the present buses.: The author explains how, by combining stops.
      It would be judged by its results.: The author proposes measuring them after a year.
      It would leave time for breakfast.: Breakfast would be served in classrooms.
    hint: Apply the author’s own point about Seattle to the new plan.
    why: If fifty-five minutes yielded thirty-four, twenty might yield very little, and no evidence says otherwise.
  - id: e13
    type: selection
    passage: g7-skate-park
    ask: A reader says, “Repair savings will repay the town’s share within five years.” Do the petition’s figures support this?
    right: No, they would cover less than half of that share.
    wrong:
      No, they would fall just short of it.: Multiply the yearly repairs by five, and compare again.
      Yes, once the state grant is counted.: Even with the grant, the town pays $90,000.
      Yes, even without the grant.: Without it, the town would pay $180,000.
    hint: Work out the town’s share, and compare it with five years of repairs.
    why: The town would pay $90,000, but five years would save at most $35,000.
  - id: e14
    type: selection
    passage: g7-coral
    ask: What do the events of 2023, as described, give sufficient reason to conclude?
    right: Heat can kill transplanted staghorn coral.
    wrong:
      Heat harms staghorn more than boulder coral.: The passage gives no results for boulder coral in 2023.
      Some corals pass heat tolerance to their young.: Scientists only hope that this is so.
      Most corals moved to tanks can recover.: The passage does not say how those corals fared.
    hint: Choose the conclusion that goes no further than the reported facts.
    why: The deaths show that heat can kill transplants; the other claims would need further study.
