id: g7-central-ideas
name: Trace how central ideas interact
strand: reading
chapter: Explaining and Arguing
order: 15
standards:
  - RI.7.2
  - RI.7.3
  - RI.7.10
demo:
  - tell: A longer text often has **two or more central ideas**. Find each by grouping details.
    show: Cheap bicycles let workers live farther from factories. As riders multiplied, they demanded smooth roads. Those roads later helped cars push bicycles aside.
  - tell: State each idea as a sentence.
    show: |-
      1. Bicycles changed where people could live.
      2. Cyclists brought about better roads.
  - tell: Now trace how people, events and ideas **affect one another**.
    show: more riders → better roads → more cars
    reveal:
      What is surprising about this chain?: The cyclists’ success helped the machine that replaced theirs.
  - tell: A good summary includes the ideas and the link between them, with no opinion.
    show: Bicycles spread widely and led to better roads, which in turn favored cars.
assisted:
  - id: a1
    type: selection
    passage: g7-endurance
    ask: One central idea is that the leaders guarded the men’s spirits. How does the passage link that idea to survival?
    right: Men without hope grow careless.
    wrong:
      Men without hope turn on one another.: The passage mentions complainers but no fights.
      Men without hope stop obeying orders.: The passage never suggests that the men might rebel.
      Men without hope fall ill sooner.: The banjo is called medicine, but only for the mind.
    hints:
      - Reread the start of the second paragraph.
      - Find the reason that Shackleton feared despair.
    why: The passage says that “a hopeless crew soon becomes a careless one.” That is why meals, duties and music mattered nearly as much as warmth.
  - id: a2
    type: selection
    passage: g7-great-stink
    ask: According to the passage, what helped to make the river dirtier?
    right: Farmers stopped buying the city’s waste.
    wrong:
      Factories multiplied along its banks.: The passage does not mention factories.
      Flush toilets became popular.: The passage does not mention flush toilets.
      Slaughterhouses emptied into the drains.: The passage does not mention slaughterhouses.
    hints:
      - Reread the first paragraph.
      - Look for a change that comes just before the river is named.
    why: Farmers switched to imported fertilizer, and more sewage ended up in the Thames.
exercises:
  - id: e1
    type: selection
    passage: g7-coral
    ask: According to the passage, what did Vaughan’s accident lead to?
    right: He put off his plans to retire.
    wrong:
      Laboratories began growing more kinds of coral.: Laboratories changed how they cut coral, but no added kinds are mentioned.
      Workers began taking less coral from the wild.: The passage does not discuss collecting wild coral.
      He began training teams from other countries.: The passage mentions no teams from abroad.
    hint: Read to the end of the third paragraph.
    why: He had planned to end his career soon but “stayed on for years.”
  - id: e2
    type: selection
    passage: g7-code-talkers
    ask: According to the passage, how did the recruits’ upbringing help them?
    right: Desert life had taught them to need little.
    wrong:
      Herding had built their endurance.: The passage does not mention herding.
      Hearing stories had trained their memories.: They memorized terms, but the passage does not credit stories for this.
      Interpreting for elders had made them quick.: They were quick, but the passage mentions no interpreting for elders.
    hint: Find where the author mentions how the men were raised.
    why: Growing up in dry country taught many to manage on scant food and water.
  - id: e3
    type: selection
    passage: g7-code-talkers
    ask: Choose the two central ideas.
    right:
      - Navajo Marines built a remarkably effective code.
      - A language once suppressed came to be valued.
    wrong:
      Navajo Marines won their comrades’ lasting friendship.: The passage never describes friendships with other Marines.
      A people’s bond with the land gave them courage.: The land supplies some code words and habits, but the passage does not trace courage to it.
    hint: Look for ideas that run through several paragraphs.
    why: The middle explains the code’s success, while the opening and ending trace the changing regard for the language.
  - id: e4
    type: ordering
    passage: g7-great-stink
    ask: Order the links in this chain.
    order:
      - Sewer plans are set aside.
      - Hot weather lowers the river.
      - Lawmakers fear for themselves.
      - Tunnels divert most of the waste.
      - An outbreak points to water as the cause.
    hint: Use the dates, and ask what made each step possible.
    why: Sewer plans were shelved, so the hot summer left the river stinking and lawmakers afraid. They then paid for tunnels, and the outbreak of 1866 pointed to water as the cause.
  - id: e5
    type: text_drag_and_sort
    passage: g7-endurance
    ask: Sort the details by the idea that they develop.
    groups:
      Leaders kept hope alive:
        - Wild’s order to pack
        - The Saturday gatherings
      Rescue took skill and persistence:
        - Worsley’s four sightings
        - The three failed attempts
    hint: Find each detail, and decide whether it concerns waiting well or getting help.
    why: Packing and concerts sustained the waiting men, while navigation and repeated attempts brought the rescue.
  - id: e6
    type: selection
    passage: g7-keep-bell
    ask: The author wants both rested students and low costs. Which change is meant to bring those two goals together?
    right: Making fewer stops on each route
    wrong:
      Putting all ages on the same trip: The author describes two trips but never proposes merging them.
      Trimming the time between classes: The author proposes no change to the breaks between classes.
      Sending the younger children first: The author raises this idea only to reject it.
    hint: Find the author’s own remedy, and see what would make it possible.
    why: “Combining stops” would help to delay the bell twenty minutes “without buying a single bus.”
  - id: e7
    type: selection
    passage: g7-coral
    ask: According to the passage, how did the summer of 2023 change scientists’ plans?
    right: They began to favor deeper nurseries.
    wrong:
      They began to breed from the survivors.: Scientists were “already” doing this before the disaster.
      They began to keep more reserves on land.: The tanks on land were an emergency rescue, not a new plan.
      They began to seek corals from warmer seas.: The passage mentions no search in other seas.
    hint: Separate what was already happening from what was new.
    why: Sites farther down, in cooler water, fared better and “gained favor.”
  - id: e8
    passage: g7-code-talkers
    parts:
      - type: selection
        ask: Which effect of the code’s long secrecy does the author point out?
        right: The men could not use their record to find work.
        wrong:
          The men could not hold reunions with one another.: The passage says nothing about reunions.
          The men were passed over for higher ranks.: The passage does not discuss ranks or promotions.
          The men were doubted when they finally spoke.: The passage does not say that anyone disbelieved them.
      - type: selection
        ask: How does the author show what the delay in honoring them cost?
        right: By counting the men who were left
        wrong:
          By giving the age of one veteran: No veteran’s age is given.
          By quoting a member of one family: The passage quotes nobody.
          By naming the wars that came between: The passage names no later war.
    hint: Start at the word “Consequently,” and read the next two sentences.
    why: Secrecy meant that the veterans looked for jobs without mentioning their finest accomplishment. When the medals came, only five of the original twenty-nine were alive.
  - id: e9
    type: collapsible_selection
    passage: g7-coral
    ask: Which is the most accurate objective summary?
    right: Florida scientists repair reefs with coral grown from fragments, though heat has killed much of it. Critics say that the work covers too little ground, but it may give reefs time.
    wrong:
      Florida scientists repair reefs with coral grown from fragments, though disease has killed much of it. Critics say that the work disturbs wild reefs, but it may give them time.: The passage tells of no disease, and the critics do not say that the work does harm.
      Florida scientists repair reefs with coral grown from eggs, though heat has killed much of it. Critics say that the work disturbs wild reefs, but it may give them time.: The planted coral does not start as eggs, and the critics do not say that the work does harm.
      Florida scientists repair reefs with coral grown from eggs, though disease has killed much of it. Critics say that the work covers too little ground, but it may give reefs time.: The planted coral does not start as eggs, and the passage tells of no disease.
    hint: Check the method, the setback and the criticism in each summary against the passage.
    why: The passage tells how divers grow fragments, how the heat of 2023 killed many, and how critics find the projects too small. The best summary links those ideas and adds no opinion.
  - id: e10
    type: selection
    passage: g7-endurance
    ask: According to the passage, how did Wild follow Shackleton’s example?
    right: He gave every man a job.
    wrong:
      He shared out comforts by chance.: Only Shackleton is shown holding a drawing.
      He kept meals to a routine.: Strict mealtimes are mentioned only under Shackleton.
      He calmed gloomy men in person.: Wild is not shown taking gloomy men aside.
    hint: Compare the two men’s ways of running a camp.
    why: Shackleton “gave everyone duties,” and Wild let nobody sit idle.
  - id: e11
    type: selection
    passage: g7-later-bell
    ask: Which idea does the author develop by comparing the schedule to a textbook?
    right: Bother is no reason to put up with harm.
    wrong:
      What was right once can go out of date.: The author does not say that the textbook is old or was ever good.
      Schools already change when science does.: The textbook in the comparison is not said to contain wrong science.
      One plan cannot suit learners of every age.: The comparison does not involve different ages.
    hint: Find the textbook in the last paragraph, and ask why someone might be tempted to keep it.
    why: Nobody would keep a harmful textbook just because replacing it was “a nuisance.” In the same way, the bother of changing the schedule is no reason to keep a harmful one.
  - id: e12
    type: selection
    passage: g7-keep-bell
    ask: According to the author, how could swapping the bus trips affect younger children?
    right: They would ride before the roads were cleared.
    wrong:
      They would wait for their buses in the dark.: The author mentions January but says nothing about darkness.
      They would miss breakfast at home.: Breakfast comes up only in the author’s own remedy.
      They would be worn out by afternoon lessons.: The author does not discuss young children’s afternoon lessons.
    hint: Reread the end of the second paragraph.
    why: If the youngest children took the first trip, they would be on the road “before the snowplows have finished.”
  - id: e13
    type: selection
    passage: g7-great-stink
    ask: Besides the cost, what does the passage suggest allowed the problem to go on for so long?
    right: Nobody was clearly in charge.
    wrong:
      Engineers doubted that tunnels would work.: The passage reports no doubts among engineers.
      A war took up the government’s attention.: The passage mentions no war.
      People trusted the tide to clean the river.: The passage does not mention the tide.
    hint: Find what happened to the early plans for sewers, and read the whole sentence.
    why: “Rival offices quarreled over who had the final say.” With nobody clearly in charge, the plans stayed on the shelf while the river grew worse.
  - id: e14
    type: selection
    passage: g7-code-talkers
    ask: How does the last paragraph develop the first paragraph’s idea about the language?
    right: It shows veterans teaching the language.
    wrong:
      It shows the language being used on the radio.: Radio messages belong to the middle of the passage.
      It shows that the language is still at risk.: The ending does not say that the language is in danger.
      It shows schools now welcoming the language.: The ending says nothing about the rules of today’s schools.
    hint: Compare the first sentence with the last.
    why: Men once punished for speaking Navajo went on to give children lessons in it.
allow: [ summarizer ]
