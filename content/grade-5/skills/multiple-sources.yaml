id: g5-multiple-sources
name: Combine and compare several sources
strand: reading
chapter: Across Texts
order: 30
standards: [ RI.5.6, RI.5.7, RI.5.9 ]
demo:
  - tell: Two sources on one topic may have different points of view. Notice who is speaking.
    show: |
      **Mayor:** The new dam will supply power to 900 homes.
      **Fisher:** The new dam will block the salmon.
  - tell: Find where they agree and where they differ.
    reveal:
      What do they agree on?: The dam will bring a big change.
      How do they differ?: The mayor sees a gain. The fisher sees a loss.
  - tell: Combine sources to say more than either one does. For a quick fact, go to the source most likely to hold it, such as a chart.
    show: The dam will provide power, **but** it may harm salmon.
assisted:
  - id: a1
    type: selection
    passage: [ g5-zoos-save-species, g5-protect-the-wild ]
    ask: On what do the authors agree?
    right: Rangers need better pay.
    wrong:
      Children should learn about wildlife.: Neither author writes about children.
      Zoos have improved over time.: Neither author says that zoos are better than they used to be.
    hints:
      - The idea must appear in both texts.
      - Look at the people each author mentions.
    why: One says rangers earn far too little, and the other says they deserve higher wages.
  - id: a2
    type: selection
    passage: g5-roller-coasters
    ask: Use the text and the diagram. Where are riders photographed?
    right: Point D
    wrong:
      Point A: This is the tallest hill on the ride.
      Point B: This is a dip, not the top of a hill.
      Point C: This is a hilltop, but another one is lower.
    hints:
      - Find the camera in paragraph 2.
      - Now compare the heights in the diagram.
    why: The text puts the camera on the lowest hilltop, and the diagram shows that this is D, at 50 feet.
exercises:
  - id: e1
    type: pairing
    ask: Match each question with the quickest source.
    pairs:
      Which countries border Peru?: an atlas
      How do you say “llama”?: a dictionary
      Which page mentions bridges?: an index
      Will it rain in Lima tomorrow?: a weather site
    hint: Think about what each source is made for.
    why: Atlases hold maps, dictionaries give pronunciations, indexes list pages, and weather sites give forecasts.
  - id: e2
    type: selection
    passage: g5-wolves-return
    figure: elk
    ask: The text tells how many wolves the park held in one year. What does the graph show about elk in that year?
    right: They had fallen to about 4,000.
    wrong:
      They had fallen to about 8,000.: That is the bar for 2004, and the text gives no wolf count for that year.
      They had risen to about 8,000.: That is the bar for 2018, and the text gives no wolf count for that year.
    hint: Find the year in paragraph 3, and then find its bar.
    why: The park held about ninety-five wolves in 2013, and the bar for 2013 shows 4,000 elk.
  - id: e3
    type: table_with_dropdown
    passage: [ g5-wolves-return, g5-a-ranchers-letter ]
    ask: Where can you find each fact?
    columns: [ Fact, Source ]
    choices: [ Article, Letter, Both ]
    rows:
      Where the released wolves came from: Article
      What a range rider does: Letter
      That wolf watchers bring in money: Both
    hint: Skim each text for a key word.
    why: The article names Canada, the letter describes the rider, and both mention wolf watchers.
  - id: e4
    type: selection
    passage: [ g5-wolves-return, g5-a-ranchers-letter ]
    ask: How do the two writers’ views of wolf watchers differ?
    right: The article finds them helpful; the letter finds them careless.
    wrong:
      The article finds them patient; the letter finds them noisy.: The letter never complains about noise.
      The article finds them eager; the letter finds them unaware.: The letter complains about something the visitors do, not about what they know.
    hint: Find what the wolf watchers do in each text.
    why: The article says they aid scientists, and the letter says they leave gates open.
  - id: e5
    type: selection
    passage: g5-wolves-return
    figure: elk
    ask: What does the graph show that the text does not?
    right: how small the herd became
    wrong:
      how large the herd once was: The text also says that the herd was once 19,000 strong.
      that the herd grew again: The text also says that the herd began to grow again.
    hint: Check each choice against paragraph 3.
    why: The text says only that the herd shrank sharply. The graph shows that it fell to about 4,000.
  - id: e6
    type: text_drag_and_sort
    passage: [ g5-zoos-save-species, g5-protect-the-wild ]
    ask: Which author would say each thing?
    groups:
      A Lifeboat for Wildlife: [ Animals in zoos help researchers., A ticket is money well spent. ]
      Save the Home First: [ Some animals need room to roam., Release often ends badly. ]
    hint: Recall each author’s main claim.
    why: The first author values research and tickets. The second stresses space and failed releases.
  - id: e7
    type: selection
    text: |
      **Museum hours:** Tuesday to Saturday, 10:00 to 4:00

      | Bus to museum | Runs on | Arrives |
      | --- | --- | --- |
      | Red | Monday | 11:00 |
      | Blue | Friday | 4:30 |
      | Green | Saturday | 1:00 |
    ask: Which bus arrives while the museum is open?
    right: Green
    wrong:
      Red: Check which days the museum opens.
      Blue: Check the closing time.
    hint: Both the day and the time must fit.
    why: Saturday at 1:00 is the only arrival within the museum’s hours.
  - id: e8
    type: selection
    passage: [ g5-wolves-return, g5-a-ranchers-letter ]
    ask: The article says states pay for confirmed losses. What problem does the letter add?
    right: The inspector can come too late.
    wrong:
      Some calves are never found.: The family found all seven calves.
      Bears can spoil the evidence.: The letter does not blame bears.
    hint: Find out why only two calves were paid for.
    why: The inspector often took a week, and by then the tracks were gone.
  - id: e9
    type: fill_in_the_blank
    passage: [ g5-zoos-save-species, g5-protect-the-wild ]
    ask: Combine facts from both texts.
    fill: Condors now number over {*five hundred|six hundred|two hundred fifty}, but they are still threatened by {*lead|a virus|foxes}.
    wrong:
      six hundred: That is the gorilla count today.
      two hundred fifty: That is an old gorilla count.
      a virus: The virus harms elephants.
      foxes: Foxes appear in a study of released animals.
    hint: Each text supplies one answer.
    why: One text gives the count of over five hundred, and the other tells of lead bullets.
  - id: e10
    type: selection
    passage: g5-roller-coasters
    ask: A designer adds a hill after Point D. By the text and diagram, what is the tallest it may be?
    right: 30 feet
    wrong:
      20 feet: A hill this low would work, but the rule allows a taller one.
      40 feet: This is too close to the height of the hill before it.
    hint: Find this ride’s rule in paragraph 2 and the height of Point D.
    why: Point D is 50 feet high, and the next hill must be at least twenty feet lower.
  - id: e11
    type: selection
    passage: [ g5-zoos-save-species, g5-protect-the-wild ]
    ask: How do the authors view the condor rescue?
    right: One calls it brave; the other calls it lucky.
    wrong:
      One calls it quick; the other calls it costly.: Neither author judges the rescue by its speed or its price.
      One calls it clever; the other calls it unfinished.: The first author praises something other than cleverness.
    hint: Find the words each author uses to judge the rescue.
    why: One says it took courage, and the other says it worked only by good fortune.
  - id: e12
    type: selection
    passage: [ g5-marie-tharp, g5-inca-roads ]
    ask: Which report could use facts from both texts?
    right: Great Works That Took Decades
    wrong:
      Great Works That Won Honors: Neither text mentions a prize or an award.
      Great Works and the Wars They Faced: Only the Inca text tells of an invasion.
    hint: Test each title against one text and then the other.
    why: Tharp mapped for twenty-five years, and the Inca built their roads over many decades.
  - id: e13
    type: multi_selection
    passage: [ g5-wolves-return, g5-a-ranchers-letter ]
    ask: Choose three statements that both sources support.
    right: [ Some willows have returned., Wolves sometimes kill livestock., Nearby towns benefit from wolves. ]
    wrong:
      Cattle stay away from a pack’s home.: Only the letter says so.
      Cougars help reduce the elk.: Only the article says so.
    hint: Find each statement twice.
    why: Both mention willows, livestock losses and money from visitors.
  - id: e14
    type: collapsible_selection
    passage: [ g5-zoos-save-species, g5-protect-the-wild ]
    ask: Which note uses only facts from the two sources?
    right: People help rare animals in different ways. Keepers train condors to avoid power lines, and villages near gorillas share in tourist money.
    wrong:
      People help rare animals in different ways. Keepers train condors to avoid power lines, and doctors hike in to treat sick wild gorillas.: Neither source mentions doctors for gorillas.
      People help rare animals in different ways. Keepers feed condor chicks with puppets, and villages near gorillas share in tourist money.: Neither source tells how condor chicks are fed.
      People help rare animals in different ways. Keepers feed condor chicks with puppets, and doctors hike in to treat sick wild gorillas.: Neither source mentions puppets or gorilla doctors.
    hint: Check the condor fact in one text and the gorilla fact in the other.
    why: The pretend power poles come from the first text, and the tourist money comes from the second.
