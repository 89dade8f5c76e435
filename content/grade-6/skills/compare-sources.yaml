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
    right: Seedlings grew in tin cans.
    wrong:
      A goat destroyed seedlings.: Only the memoir tells this.
      A tower was planned.: Only the biography tells this.
      Foresters had doubts.: Only the biography tells this.
    hints:
      - Find each detail in one text.
      - Then search the other.
    why: Both texts describe tin cans used as pots.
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
    why: The biography supplies career facts, and the memoir supplies personal experience.
  - id: e2
    passage:
      - g6-maathai
      - g6-seedlings
    type: selection
    ask: How does the memoir mainly present Maathai?
    right: as a down-to-earth listener
    wrong:
      as a patient teacher: She asks rather than instructs.
      as a fearless protester: Protests appear only in the biography.
      as a distant legend: She kneels in the narrator’s own village.
    hint: Look at what she does in the village.
    why: She kneels in the dirt and asks a question.
  - id: e3
    passage: g6-homework
    figure: sleep
    type: selection
    ask: Which number in the essay comes from adding the first two bars?
    right: the students who sleep too little
    wrong:
      the students who blame homework: The chart gives no reasons.
      the students who were surveyed: That takes all four bars.
      the students who finish their math: The chart does not cover math.
    hint: Add the bars, and find that total in the essay.
    why: The bars total 78, the number who sleep under nine hours.
  - id: e4
    passage:
      - g6-maathai
      - g6-seedlings
    type: selection
    ask: Which fact in the biography explains the man’s visit in the memoir?
    right: Payment depended on survival.
    wrong:
      Foresters doubted the women.: He comes to pay, not to test her skill.
      Officials opposed the movement.: He brings money rather than trouble.
      Growers gathered local seeds.: He does not collect seeds.
    hint: Notice what he counts.
    why: The movement paid for living seedlings, so someone had to count them.
  - id: e5
    passage: g6-seedlings
    figure: seedlings
    type: selection
    ask: How does the family’s loss compare with the village data?
    right: Its cause was the second most common.
    wrong:
      Its cause was the most common.: Compare the two longest bars.
      Its cause was the least common.: Disease did not kill their trees.
      Its cause is missing from the chart.: One bar does cover it.
    hint: Find what destroyed their trees.
    why: A goat ate them, and animals rank second to drying out.
  - id: e6
    type: pairing
    ask: Match each question with the best source.
    pairs:
      How did exile feel to the poet?: her memoir
      How did historians judge her life?: a biography
      How did her sales change yearly?: a line graph
      Which route did she travel?: a map
    hint: Consider what each source does best.
    why: Memoirs give feelings, biographies assess lives, graphs show trends, and maps show routes.
  - id: e7
    passage: g6-homework
    figure: sleep
    type: selection
    ask: Which claim in the essay can the chart NOT confirm?
    right: Homework is why students lose sleep.
    wrong:
      Most students sleep under nine hours.: The first two bars confirm this.
      The survey included 120 students.: The four bars total 120.
      Some students get enough sleep.: The last two bars confirm this.
    hint: Ask what the chart measures.
    why: The chart shows amounts of sleep but no causes.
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
      Maathai was jailed.: The memoir omits this.
      Thorn fences protected trees.: The biography omits this.
    hint: Each point needs evidence in both.
    why: Both mention long walks, lost streams, and women telling Maathai their troubles.
  - id: e9
    passage: g6-maathai
    figure: seedlings
    type: selection
    ask: Which detail in the biography addresses the chart’s largest problem?
    right: Growers had a reason to keep watering.
    wrong:
      Growers gathered their seeds locally.: Gathering seeds does not tend seedlings.
      The first trees stood in Nairobi.: That location solves nothing here.
      The movement opposed a tower.: The tower is not on the chart.
    hint: Identify the longest bar first.
    why: Drying out killed the most seedlings, and the payment rule encouraged watering.
  - id: e10
    passage:
      - g6-homework
      - g6-keep-homework
    type: selection
    ask: On what do the two authors agree?
    right: Assignments should be chosen for their quality.
    wrong:
      Teachers should compare their schedules.: Only the student proposes that.
      Students need a quiet place to work.: Only the teacher discusses that.
      Students need more time for sleep.: Only the student discusses sleep.
    hint: Compare the math example with the teacher’s ending.
    why: One praises carefully chosen problems, and the other rejects pointless worksheets.
  - id: e11
    passage:
      - g6-maathai
      - g6-seedlings
    type: selection
    ask: Why would the biography be better for a timeline?
    right: It dates events across her life.
    wrong:
      It draws on her own diaries.: No diaries are mentioned.
      It tells events in order, while the memoir runs backward.: The memoir also moves forward in time.
      It covers the years that followed her death.: It stops in the year she died.
    hint: Recall what the memoir admits at the end.
    why: The biography gives years, while the memoir is unsure of its one date.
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
        ask: How do the texts measure the movement’s success?
        right: One uses its size, and one uses a family’s life.
        wrong:
          One uses its profits, and one uses its fame.: Neither reports profits.
          One calls it a triumph, and one calls it a failure.: Both see success.
          One uses new laws, and one uses rainfall.: Neither measures these.
      - type: selection
        ask: Which pair of details shows this?
        right: forty million trees and twenty trees
        wrong:
          a scholarship and a gown: These concern Maathai herself.
          sixty stories and sixty seedlings: The tower was not her project.
          tea crops and a thorn fence: Neither is a result.
    hint: Compare the final paragraphs.
    why: The biography counts millions, while the memoir speaks for the twenty that shade one family.
  - id: e14
    passage:
      - g6-maathai
      - g6-seedlings
    type: selection
    ask: What do the texts show together that the biography alone does not?
    right: A small payment could bring dignity.
    wrong:
      A payment rule could keep trees alive.: The biography shows that by itself.
      Payments could set neighbors against each other.: Nobody quarrels over money.
      Payments mattered less than the firewood did.: Neither text weighs one against the other.
    hint: Look at the mother’s walk home.
    why: The biography states the rule, and the memoir shows what earning meant to one woman.
allow: [Sato, townwide]
