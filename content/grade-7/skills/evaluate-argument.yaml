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
    right: The park would attract new families.
    wrong:
      The park would bring customers downtown.: The petition gives no example at all for this claim.
      The park would draw children from screens.: The petition does not mention screens.
      The park would be kept clean by its users.: The petition does not discuss cleaning.
    hints:
      - Reread the paragraph about cost.
      - Find the claim that follows from a relative’s choice.
    why: The claim about new families rests only on one skater’s uncle, who moved to Fairview for its park. One person is too few to show what families would do.
  - id: a2
    type: selection
    passage: g7-later-bell
    ask: Which reason for trusting the Seattle sleep figures does the author give?
    right: Both groups were tested in the same season.
    wrong:
      Devices measured the students’ sleep.: The author does not say how sleep was measured.
      Both groups took the same course.: Biology grades are mentioned as a result, not as a reason to trust the figures.
      Other scientists reviewed the study.: The author mentions no review.
    hints:
      - Reread the third paragraph.
      - Find what the researchers kept the same.
    why: Both sets of figures came from spring, so the time of year cannot explain the gain.
exercises:
  - id: e1
    type: selection
    passage: g7-keep-bell
    ask: Which claim rests on the weakest support?
    right: Clubs would lose their members.
    wrong:
      Sports would collapse.: The author makes no prediction about sports.
      Bus drivers would quit.: The author does not say that drivers would leave.
      Farms would lose their helpers.: Some children feed animals, but the author does not predict that they would stop.
    hint: Find a broad prediction based on very little.
    why: The claim that clubs would empty rests on one chess player who “might” quit. One uncertain student cannot speak for every club.
  - id: e2
    type: selection
    passage: g7-skate-park
    ask: What strengthens the petition’s evidence from Fairview about collisions?
    right: A town with no park saw no change.
    wrong:
      A second town had the same result.: Collisions did not fall in the other town.
      Hospital records agree with it.: The petition cites no hospital records.
      Skating grew there as collisions fell.: The petition does not say how many people skated.
    hint: Compare Fairview with the other town named.
    why: Alder Falls built nothing and saw no drop, which suggests that the park made the difference.
  - id: e3
    type: text_drag_and_sort
    passage: g7-skate-park
    ask: Judge the support that the petition gives for each claim.
    groups:
      Supported by records or measurements:
        - Skaters are at risk now.
        - The noise would be slight.
      Not adequately supported:
        - Skaters cause no trouble.
        - Shops would gain crowds.
    hint: Check whether numbers follow the claim.
    why: Police records show the risk to skaters, and meter readings show the noise. The claim about trouble rests only on a jab at the councilor, and the one about customers rests on the word “certainly.”
  - id: e4
    type: selection
    passage: g7-later-bell
    ask: What is wrong with the evidence that families would be more peaceful?
    right: It comes from an unnamed website.
    wrong:
      It comes from a single household.: The claim concerns thousands of households.
      It comes from students who want the change.: The author does not say that students supplied it.
      It comes from a company that sells mattresses.: No company is mentioned.
    hint: Ask where the author got this information.
    why: The author read it “somewhere online,” so readers cannot check it.
  - id: e5
    type: selection
    passage: g7-keep-bell
    ask: Why is the child care survey reasonably strong evidence?
    right: It gave the same result in two years.
    wrong:
      It reached most of the families concerned.: The author does not say how many families answered.
      It was run by a neutral group.: The author does not say who ran it.
      It chose its families at random.: The author does not say how families were chosen.
    hint: Notice what the author actually tells us about the survey.
    why: The previous spring’s survey found the same thing, so the result is unlikely to be a fluke.
  - id: e6
    passage: g7-skate-park
    parts:
      - type: selection
        ask: What evidence do the writers offer against the charge that skating is a fad?
        right: Its place in a major competition
        wrong:
          Its many decades of history: The petition does not say how old the sport is.
          The growing number of skaters: The petition counts signers, but it never counts skaters from year to year.
          The crowds at a nearby park: Fairview’s park comes up in other paragraphs, not in this reply.
      - type: selection
        ask: What is the flaw in their reply about troublemakers?
        right: It criticizes a person instead of a claim.
        wrong:
          It treats an opinion as common knowledge.: The reply does not say that other people agree.
          It judges a whole group by one example.: The reply gives no example of any skater.
          It misstates what the opponent has said.: Nothing suggests that the councilor is misquoted.
    hint: The councilor makes two charges. Find the sentence that answers each, and ask whether it gives a fact.
    why: A place in the Olympics is a fact that suggests the sport will last. Calling the councilor “out of touch” only attacks a person and shows nothing about how skaters behave.
  - id: e7
    type: selection
    passage: g7-skate-park
    ask: Which new fact would most weaken the petition’s second reason?
    right: Skating does about $2,000 of damage a year.
    wrong:
      The state grant pays no more than $100,000.: The petition counts on only half of $180,000, which is under that limit.
      The park would take about $175,000 to build.: That is a little less than the petition’s own figure.
      The state takes no applications after June.: The petition already plans on applying by May.
    hint: Compare each new fact with the matching figure in the petition. Which comparison makes the park a worse bargain?
    why: The petition says that repairs cost about $7,000 a year. If the damage is only $2,000, a park would save the town far less.
  - id: e8
    type: selection
    passage: g7-later-bell
    ask: Which other explanation do Linden’s records, as reported, help to rule out?
    right: First-period classes are more crowded.
    wrong:
      First-period subjects are harder.: The author does not say that the subjects were alike.
      First-period teachers grade more strictly.: The author does not say who graded the classes.
      First-period students often skip breakfast.: The records say nothing about what students ate.
    hint: Find what was alike about the early and late classes.
    why: The classes compared were the same size, so crowding cannot explain the gap.
  - id: e9
    type: selection
    passage: g7-keep-bell
    ask: Which difference does the author use to question whether the Seattle study applies to Linden?
    right: Linden’s students have morning chores.
    wrong:
      Linden’s students have longer rides.: The author plans the routes but never says how long the rides are.
      Linden’s students are younger.: The author mentions high schools but builds no argument on age.
      Linden’s students have no public transit.: The author does not discuss public transit.
    hint: Reread the end of the fourth paragraph.
    why: Many Linden children get up at five to feed animals, so a later bell might give them no extra sleep.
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
    ask: Which claim in the last paragraph needs additional evidence?
    right: That coaches would adjust easily
    wrong:
      That new routes would cost little: The author mentions redrawing routes but makes no claim about the price.
      That employers would be flexible: The author makes no claim about employers.
      That nearby districts would follow: The author makes no claim about nearby districts.
    hint: Look for a confident prediction with nothing behind it.
    why: The author says that coaches would adapt in a week but offers no support.
  - id: e12
    type: selection
    passage: g7-keep-bell
    ask: Which claim about the proposed remedy does the author make without evidence?
    right: It would please teachers.
    wrong:
      It would reduce lateness.: The author makes no claim about lateness.
      It would save fuel.: The author mentions combining stops but claims no saving of fuel.
      It would improve behavior on buses.: The author makes no claim about behavior.
    hint: Reread the last paragraph.
    why: The author says that teachers “would love it” but has nothing to show this.
  - id: e13
    type: selection
    passage: g7-skate-park
    ask: A reader says, “If the park ended the damage, thirty years of saved repairs would cover the cost of building it.” Do the petition’s figures support this?
    right: Yes, even without the grant.
    wrong:
      Yes, but only with the grant.: Compare thirty years of repairs with the full price, before any grant.
      No, they would fall just short even with the grant.: With the grant, the town pays only $90,000. Multiply the yearly repairs again.
      No, they would cover less than half of the town’s share.: That would be true after five years, but the reader says thirty.
    hint: Work out thirty years of repairs, and compare the total with the price of the park.
    why: Thirty years at $7,000 comes to $210,000, which is more than the full price of $180,000.
  - id: e14
    type: selection
    passage: g7-coral
    ask: A careful reader wants evidence that can be checked. Which claim does the author support with a measured figure?
    right: Breaking a coral can speed its growth.
    wrong:
      Staghorn coral grows well on frames.: The author says that the pieces grow “quickly” but gives no rate.
      The sea was unusually hot in 2023.: The author says that records were broken but gives no temperature.
      Restoring a reef costs a great deal.: Critics call the work too expensive, but no price is given.
    hint: Find each claim, and ask whether the author backs it with a number or only with a description.
    why: Laboratories that cut corals report growth “twenty-five times as fast as usual.” Anyone could test that figure, while “quickly” and “too expensive” are too vague to check.
