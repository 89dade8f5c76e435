id: g6-compare-sources
name: Compare memoir, biography and data
strand: reading
chapter: Forms and Sources
order: 30
standards:
  - RI.6.9
  - RI.6.7
demo:
  - tell: A **memoir** gives personal memories. A **biography** gives a researched account of someone else’s life. **Data** shows amounts and patterns.
  - tell: Two sources can present one event differently.
    show: |
      Memoir: My knees shook as the ferry docked.
      Biography: Sato arrived in 1952 with 300 other passengers.
    reveal:
      Which would you use to learn how arriving felt?: The memoir tells the feeling, while the biography gives the facts.
  - tell: Combine sources to learn what neither shows alone.
    show: |
      Diary: Our street seems empty now.
      Table: The town shrank from 900 people to 400.
    reveal:
      What can you conclude?: The writer’s street was part of a townwide decline.
assisted:
  - id: a1
    passage:
      - g6-maathai
      - g6-seedlings
    type: selection
    ask: Which detail appears in both texts?
    right: Foresters had doubts.
    wrong:
      Tea replaced forests.: Only the biography tells this.
      Maathai studied abroad.: Only the biography tells this.
      Old pots held seedlings.: Both mention cans, but only the biography mentions pots.
    hints:
      - Find each detail in one text.
      - Then search the other.
    why: The biography says that foresters doubted the women, and in the memoir one expects the mother to fail.
  - id: a2
    figure: sleep
    type: selection
    ask: Which sleep range is the most common?
    right: 8 to under 9 hours
    wrong:
      under 8 hours: That bar shows only 26.
      9 to under 10 hours: That bar is the second longest.
      10 hours or more: That bar is the shortest.
    hints:
      - Each bar counts students.
      - Find the longest bar and read its label.
    why: The bar for 8 to under 9 hours shows 52 students, the most of any.
exercises:
  - id: e1
    passage:
      - g6-maathai
      - g6-seedlings
    type: text_drag_and_sort
    ask: Sort the information by source.
    groups:
      Biography:
        - Maathai’s education
        - the movement’s starting year
      Memoir:
        - the pain of carrying wood
        - how one payment was spent
    hint: Ask whether each is public record or private memory.
    why: The biography gives facts of record, such as Maathai’s education and the year 1977. Only the memoir tells how the firewood strap felt and what the mother bought.
  - id: e2
    passage:
      - g6-maathai
      - g6-seedlings
    type: selection
    ask: Which side of Maathai does the memoir show that the biography does not?
    right: her sharp memory for people
    wrong:
      her playful sense of humor: She makes no joke in the memoir.
      her strict standards for work: She does not inspect or correct anyone’s work in the memoir.
      her great physical strength: She kneels in the dirt but does no heavy work.
    hint: Look at what she does during her visit to the village.
    why: By noon she knows the name of every woman and baby there. The biography keeps to her public life and has no such detail.
  - id: e3
    passage: g6-homework
    figure: sleep
    type: selection
    ask: Which part of the chart gives a number that the author uses as evidence?
    right: the first two bars together
    wrong:
      the first bar by itself: The number 26 does not appear in the essay.
      the last two bars together: Those total 42, which does not appear in the essay.
      the second bar by itself: The number 52 does not appear in the essay.
    hint: Work out each amount, and look for it in the essay.
    why: The first two bars total 78, the number who sleep under nine hours.
  - id: e4
    passage:
      - g6-maathai
      - g6-seedlings
    type: selection
    ask: Which fact in the biography best explains the uncle’s warning in the memoir?
    right: The country’s streams were drying up.
    wrong:
      Only living seedlings earned money.: His warning is not about payment or losing trees.
      Land was wanted for tea and coffee.: His warning is not about where the trees would be planted.
      Maathai’s work made powerful enemies.: His warning is not about getting into trouble with anyone.
    hint: Work out what the uncle’s image means, and ask what he fears will run short.
    why: “More mouths at the water jar” means that the trees would drink what the family needed. The biography explains why there was so little water to spare.
  - id: e5
    passage: g6-seedlings
    figure: seedlings
    type: selection
    ask: How does the family’s second loss of trees compare with the village data?
    right: Its cause was the third most common.
    wrong:
      Its cause was the most common.: Their trees did not die of thirst.
      Its cause was the least common.: Disease did not kill their trees.
      Its cause is missing from the chart.: One bar does cover it.
    hint: Find what happens after the fence is built, and match it to a bar.
    why: Ten trees were washed away in a cloudburst, and that bar is the third longest.
  - id: e6
    type: pairing
    ask: Match each question with the best source.
    pairs:
      How did exile feel to the poet?: her memoir
      How did historians judge her life?: a biography
      How did her sales change yearly?: a line graph
      Which route did she travel?: a map
    hint: Ask whether each question is about feelings, other people’s judgments, changing numbers, or places.
    why: A memoir tells how something felt, and a biography tells how others judge a life. A line graph shows change over time, and a map shows a route.
  - id: e7
    passage: g6-homework
    figure: sleep
    type: selection
    ask: Which claim does the essay make that the chart can NOT confirm?
    right: Students sleep longer on weekends.
    wrong:
      Students sleep less than they did last year.: The essay does not compare this year’s sleep with last year’s.
      Students on teams sleep least of all.: The essay makes no claim about athletes.
      Students mostly sleep under nine hours.: The first two bars confirm this.
    hint: Find which claims are in the essay, and then ask what the chart measures.
    why: The author says that students sleep longer on weekends, but the chart does not separate the days.
  - id: e8
    passage:
      - g6-maathai
      - g6-seedlings
    type: multi_selection
    ask: Which three points do both texts support?
    right:
      - Firewood was far away.
      - Water sources had dried up.
      - Maathai listened to rural women.
    wrong:
      Maathai was jailed.: Only the biography says that she was jailed.
      Thorn fences protected trees.: Only the memoir mentions the thorn fence.
    hint: Each point needs evidence in both.
    why: Both mention long walks, lost streams, and women telling Maathai their troubles.
  - id: e9
    passage: g6-maathai
    figure: seedlings
    type: selection
    ask: According to the biography, which loss on the chart did the payment rule encourage growers to prevent?
    right: the loss of 20 seedlings
    wrong:
      the loss of 80 seedlings: That bar is for drying out, and the biography does not mention watering.
      the loss of 45 seedlings: That bar is for animals, which the biography never mentions.
      the loss of 10 seedlings: That bar is for disease, which the biography never mentions.
    hint: Find what the rule gave growers a reason to do, and match it to a bar.
    why: Growers shielded young trees from rushing rainwater, and the chart shows 20 washed away.
  - id: e10
    passage:
      - g6-homework
      - g6-keep-homework
    type: selection
    ask: On what do the two authors agree?
    right: Parents should not be doing the assignments.
    wrong:
      Weekends should be kept free of assignments.: The student mentions weekend sleep, but neither asks for this.
      Teachers should comment on all assignments.: Neither author discusses feedback.
      Reading should not count as an assignment.: Neither author treats reading separately.
    hint: Compare the student’s third paragraph with the teacher’s ending.
    why: The student objects to parents finishing projects, and the teacher would drop projects that parents build.
  - id: e11
    passage:
      - g6-maathai
      - g6-seedlings
    type: selection
    ask: Which question could you answer from the biography but not from the memoir?
    right: What subject did Maathai study?
    wrong:
      How did Maathai’s parents earn a living?: Neither text mentions her parents.
      How many children did Maathai have?: Neither text mentions her children.
      At which university did Maathai teach?: The memoir calls her Professor, but neither text names a university.
    hint: Search the biography for each fact.
    why: The biography says that she studied biology, a fact that lies outside the narrator’s memories.
  - id: e12
    passage:
      - g6-homework
      - g6-keep-homework
    type: selection
    ask: How does the authors’ evidence differ?
    right: Only the student reports a survey.
    wrong:
      Only the student points to research.: The teacher cites memory experiments.
      Only the teacher gives classroom results.: The student reports Ms. Okoro’s results.
      Only the teacher mentions doctors’ advice.: It is the student who mentions doctors.
    hint: List each author’s firsthand evidence.
    why: The student surveyed 120 sixth graders, while the teacher’s firsthand evidence comes from watching her own classes.
  - id: e13
    passage:
      - g6-maathai
      - g6-seedlings
    parts:
      - type: selection
        ask: What do the final paragraphs of the two texts have in common?
        right: Both give a number of trees.
        wrong:
          Both tell of Maathai’s death.: Only the biography mentions her death.
          Both mention an honor that she won.: Only the biography mentions her prize.
          Both look ahead to future planting.: Neither one says what will be planted next.
      - type: selection
        ask: How does the memoir’s narrator treat the kind of success that the biography reports?
        right: She accepts it but cannot vouch for it.
        wrong:
          She is proud to have added to it.: She takes no credit for the movement’s success.
          She thinks that it came at too high a price.: She does not weigh the success against its cost.
          She wishes that her mother had shared in it.: Her mother is not mentioned in the last paragraph.
    hint: Read the two final paragraphs side by side.
    why: The biography counts forty million trees. The narrator supposes that the millions are real, but she “can speak for only the twenty” that she knows firsthand.
  - id: e14
    passage:
      - g6-maathai
      - g6-seedlings
    type: selection
    ask: The biography explains the payments. What does the memoir add about their effect?
    right: They could make a woman bolder.
    wrong:
      They could bring neighbors together.: The only neighbor is the goat’s owner, and he has no part in the payment.
      They could silence a doubting husband.: The doubters are an uncle and a forester, and neither is shown changing his mind.
      They could keep a family from leaving.: Nobody in the memoir plans to leave the village.
    hint: Look at what the mother does after she is paid.
    why: After earning her first money, the mother walks differently and stands up to speak at a village meeting.
allow: [Sato, townwide]
