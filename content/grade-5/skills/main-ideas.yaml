id: g5-main-ideas
name: Find two or more main ideas
strand: reading
chapter: Ideas and Evidence
order: 15
standards: [ RI.5.2, RI.5.10 ]
demo:
  - tell: A text can have more than one **main idea**. Watch for the place where it turns to something new.
    show: An octopus can change color. It can squeeze into cracks. It is also a thinker. It opens jars and solves mazes.
  - tell: Group the details that belong together. Then say what each group shows.
    reveal:
      Changing color and squeezing into cracks?: An octopus is good at hiding.
      Opening jars and solving mazes?: An octopus is intelligent.
  - tell: A good **summary** holds every main idea and leaves out small details and your own opinions.
    show: An octopus is both a skilled hider and a problem solver.
assisted:
  - id: a1
    type: selection
    passage: g5-life-in-orbit
    ask: Choose the two main ideas.
    right: [ Floating changes daily routines., Floating affects the body. ]
    wrong:
      Tortillas are used instead of bread.: This is one small example.
      Astronauts train for many years.: Training is not discussed.
    hints:
      - What do lunch, sleep and washing have in common?
      - Now see what begins with “Floating also.”
    why: The first half covers daily habits, and the second covers the body.
  - id: a2
    type: text_drag_and_sort
    passage: g5-wolves-return
    ask: Put each detail under the idea it supports.
    groups:
      Wolves changed the park: [ Willows grew tall., Beavers built ponds. ]
      Wolves affected people: [ Towns earned money., Ranchers lost animals. ]
    hints:
      - Find the paragraph where the topic turns.
      - Ask who or what each detail is about.
    why: Willows and beavers are part of the park. Towns and ranchers are about people.
exercises:
  - id: e1
    type: selection
    passage: g5-inca-roads
    ask: What is the main idea of page 1?
    right: The Inca needed roads to keep their rulers informed.
    wrong:
      The Inca needed roads to move their armies quickly.: Page 1 says nothing about soldiers.
      The Inca needed roads to share food among regions.: A failed harvest is one example on the page, but no food is moved.
    hint: Why does the author mention both a harvest and a flood?
    why: Both are things that rulers had to know about, and the roads were built to bring them such news.
  - id: e2
    type: markdown_clickable_text
    ask: Choose the sentence where the second main idea begins.
    pick: '{Bamboo grows astonishingly fast.} {Some kinds add two feet in a day.} {*The plant is also very useful.} {People turn it into floors, flutes and fishing poles.}'
    wrong:
      Bamboo grows: This is the first main idea.
      Some kinds: This detail is still about speed.
      People turn: This supports an idea that was already introduced.
    hint: Where does the text stop discussing speed?
    why: “Also very useful” turns from growth to uses.
  - id: e3
    type: selection
    passage: g5-marie-tharp
    ask: Besides the rule about ships, which detail in the text supports the idea that Tharp faced unfair treatment?
    right: Her idea was mocked because she was a woman.
    wrong:
      Her name was left off important reports.: The text does not say whose names were on any reports.
      She was hired only to be a helper to men.: The text does not say what job she was hired to do.
    hint: Reread how her discovery was first received.
    why: Heezen brushed off her idea as “girl talk.”
  - id: e4
    type: selection
    passage: g5-roller-coasters
    ask: Choose the two main ideas.
    right: [ Coasters run on stored energy., Coasters are designed for safety. ]
    wrong:
      Coasters have three sets of wheels.: This detail supports a larger idea.
      Coasters are growing more popular.: Popularity is never discussed.
    hint: Each main idea should cover a paragraph or more.
    why: Two paragraphs explain energy, and another explains how riders are protected.
  - id: e5
    type: pairing
    passage: g5-life-in-orbit
    ask: Match each paragraph with a heading.
    pairs:
      Paragraph 2: Everyday Puzzles
      Paragraph 3: Every Drop Counts
      Paragraph 4: A Different Body
      Paragraph 5: Staying Strong
    hint: Sum up each paragraph in a word first.
    why: The paragraphs cover routines, water, body changes and exercise, in that order.
  - id: e6
    type: selection
    passage: g5-inca-roads
    ask: Which idea does the author support with both the runners and the storehouses?
    right: The roads depended on village workers.
    wrong:
      The roads were kept for official business.: Page 3 does not say who was allowed to use the roads.
      The roads were run with careful records.: Page 3 does not describe anyone counting or recording things.
    hint: Ask what the two details on page 3 have in common.
    why: Villagers served as runners and also filled the storehouses.
  - id: e7
    type: text_drag_and_sort
    passage: g5-marie-tharp
    ask: Sort the statements.
    groups:
      Main idea: [ Tharp overcame barriers., Tharp’s maps changed science. ]
      Detail: [ Tharp drew six side views., Tharp began work in 1948. ]
    hint: A main idea needs several sentences to prove it.
    why: Her struggle and her impact run through the text. The number and date are single facts.
  - id: e8
    type: selection
    passage: g5-wolves-return
    ask: Which detail in the text supports the idea that the park’s changes have several causes?
    right: A harsh winter killed many elk.
    wrong:
      Dry years left the elk less grass.: The text never mentions a lack of rain.
      People set beavers free nearby.: The only animals released in the text are wolves.
    hint: Reread the paragraph about cautious scientists.
    why: Many elk starved in deep snow, so wolves were not the only cause.
  - id: e9
    type: markdown_clickable_text
    passage: g5-roller-coasters
    ask: Choose the sentence that does not belong in a summary.
    pick: '{Coasters turn stored energy into speed.} {Friction slowly drains that energy.} {*Steel coasters are the most fun to ride.} {Careful design keeps riders safe.}'
    wrong:
      Coasters turn: This is a main idea.
      Friction slowly: This sums up paragraph 2.
      Careful design: This sums up paragraph 3.
    hint: A summary reports the author’s ideas, not the reader’s.
    why: “Most fun” is an opinion that the author never gives.
  - id: e10
    type: multi_selection
    passage: g5-life-in-orbit
    ask: Choose three details that support the idea that orbit changes the body.
    right: [ Bones get thinner., Faces become puffy., Spines grow longer. ]
    wrong:
      Crumbs drift around.: This is about food.
      Beds hang on the wall.: This is about sleeping arrangements.
    hint: Use paragraph 4.
    why: Bones, faces and spines all change when people float.
  - id: e11
    type: selection
    text: Salt once kept meat from spoiling through the winter, and it cured fish for long voyages. Getting it was hard. Miners hacked it from deep tunnels, and caravans hauled it for weeks across the Sahara.
    ask: Which title covers both main ideas?
    right: Badly Needed, Hard to Get
    wrong:
      Deep Tunnels, Wide Deserts: This covers just the second half.
      Salted Meat, Salted Fish: This covers just the first half.
    hint: Split the text at its shortest sentence.
    why: The text explains why salt was needed and why it was hard to obtain.
  - id: e12
    type: fill_in_the_blank
    passage: g5-protect-the-wild
    ask: Complete the two main ideas.
    fill: Zoos have {*serious limits|too few visitors}, and animals gain more from {*guarded habitats|larger cages}.
    wrong:
      too few visitors: The author does not discuss attendance.
      larger cages: The author wants money to go to wild places first.
    hint: Group paragraphs 2 and 3, and then read paragraph 4.
    why: The author shows what zoos cannot do, and then shows that protecting land works.
  - id: e13
    type: collapsible_selection
    passage: g5-inca-roads
    ask: Which is the best summary?
    right: The Inca built roads suited to difficult land. The roads united their empire, but they later helped invaders conquer it.
    wrong:
      The Inca built roads suited to difficult land. The roads united their empire, but they later crumbled for lack of repairs.: The text never describes the roads falling into ruin.
      The Inca built roads suited to difficult land. The roads united their empire, but they were later buried by modern highways.: The “fine highways” on page 4 are the Inca’s own, and no modern roads appear.
    hint: Check each summary against pages 2, 3 and 4.
    why: The best summary tells how the roads were built, what they did and how they backfired.
  - id: e14
    passage: g5-marie-tharp
    parts:
      - type: selection
        ask: What is the main idea of page 3?
        right: New evidence overcame doubt about her idea.
        wrong:
          A famous supporter overcame doubt about her idea.: Nobody famous steps in to change Heezen’s mind.
          A clearer explanation overcame doubt about her idea.: Heezen changes his mind because of what he sees, not what he is told.
      - type: selection
        ask: Which detail supports it best?
        right: Two maps matched.
        wrong:
          Six side views were drawn.: She drew these before anyone had doubted her.
          Meetings were held.: These came after Heezen had already changed his mind.
    hint: What changes Heezen’s mind?
    why: The earthquake map matched her valley, and that evidence persuaded Heezen.
