id: g5-multiple-sources
name: Combine and compare several sources
strand: reading
chapter: Across Texts
order: 30
standards: [RI.5.6, RI.5.7, RI.5.9]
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
    passage: [g5-zoos-save-species, g5-protect-the-wild]
    ask: On what do the authors agree?
    right: Zoos once saved a rare bird.
    wrong:
      Zoos once saved a rare ape.: No zoo bred the mountain gorillas.
      Zoos teach their visitors to care.: The second author doubts this.
    hints:
      - Find an example that appears in both texts.
      - Read the opening of “Save the Home First.”
    why: Both give zoos credit for rescuing the condor.
  - id: a2
    type: selection
    passage: g5-roller-coasters
    ask: Use the text and the diagram. Where does the train move fastest?
    right: Point B
    wrong:
      Point A: Here the energy is stored but not yet turned into speed.
      Point C: The train has spent speed climbing here.
      Point D: This is the top of a hill.
    hints:
      - Find “fastest” in paragraph 1.
      - Now compare the heights in the diagram.
    why: The text says the train is fastest at the lowest point, and the diagram shows that is B.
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
    ask: Which bar shows the herd just before wolves were released?
    right: the bar for 1994
    wrong:
      the bar for 2004: The packs were already growing by then.
      the bar for 2013: Wolves had been back for many years.
    hint: Find the release date in the text.
    why: Wolves arrived in 1995, so the 1994 count came just before.
  - id: e3
    type: table_with_dropdown
    passage: [g5-wolves-return, g5-a-ranchers-letter]
    ask: Where can you find each fact?
    columns: [Fact, Source]
    choices: [Article, Letter, Both]
    rows:
      Where the released wolves came from: Article
      What a range rider does: Letter
      That wolf watchers bring in money: Both
    hint: Skim each text for a key word.
    why: The article names Canada, the letter describes the rider, and both mention wolf watchers.
  - id: e4
    type: selection
    passage: [g5-wolves-return, g5-a-ranchers-letter]
    ask: How do the points of view differ?
    right: The article weighs causes; the letter asks for a fee.
    wrong:
      The article praises wolves; the letter wants them gone.: The rancher hopes that wolves and ranchers can both stay.
      The article asks for a law; the letter tells a memory.: The article asks for nothing.
    hint: Which writer asks the reader for something?
    why: The article explains effects, while the rancher argues for a fee.
  - id: e5
    type: selection
    passage: g5-wolves-return
    figure: elk
    ask: What does the graph show that the text does not?
    right: The herd grew again in later years.
    wrong:
      The herd fell by more than half.: The text says this too.
      The herd was largest before wolves died out.: The graph does not go back that far.
    hint: Look at the last two bars.
    why: Only the graph shows the rise from about 4,000 to 8,000.
  - id: e6
    type: text_drag_and_sort
    passage: [g5-zoos-save-species, g5-protect-the-wild]
    ask: Which author would say each thing?
    groups:
      A Lifeboat for Wildlife: [Animals in zoos help researchers., A ticket is money well spent.]
      Save the Home First: [Some animals need room to roam., Release often ends badly.]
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
    passage: [g5-wolves-return, g5-a-ranchers-letter]
    ask: The article says states pay for confirmed losses. What does the letter add?
    right: Some losses leave too little evidence.
    wrong:
      Some payments take years to arrive.: She does not complain about delay.
      Some calves are worth more than is paid.: She complains about how many were paid for, not the price of each.
    hint: What happened with five of the calves?
    why: Five of her seven losses could not be confirmed, so they went unpaid.
  - id: e9
    type: fill_in_the_blank
    passage: [g5-zoos-save-species, g5-protect-the-wild]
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
    ask: A designer adds a hill after Point D. By the text and diagram, which height could the train climb?
    right: 35 feet
    wrong:
      125 feet: That is higher than the first hill.
      150 feet: The train never had that much energy.
    hint: Find the rule in paragraph 2 and the height of Point A.
    why: Later hills must be lower than the first, which is 120 feet.
  - id: e11
    type: selection
    passage: [g5-zoos-save-species, g5-protect-the-wild]
    ask: How do the authors view the condor rescue?
    right: One sees proof; the other sees a rare case.
    wrong:
      One credits zoos; the other credits rangers.: Both give zoos the credit for the condor.
      One calls it finished; the other calls it a failure.: The second author calls it a wonderful story.
    hint: Find the word “exception.”
    why: The first uses it to prove that zoos save species, while the second calls it an exception.
  - id: e12
    type: selection
    passage: [g5-marie-tharp, g5-inca-roads]
    ask: Which report could use facts from both texts?
    right: Big Achievements with Simple Tools
    wrong:
      Great Ideas That Were Laughed At: Nobody is said to have laughed at the Inca roads.
      How Earthquakes Shape Our Plans: The Inca text does not mention earthquakes.
    hint: Think about hand-drawn maps and grass bridges.
    why: Tharp mapped an ocean by hand, and the Inca crossed canyons with grass.
  - id: e13
    type: multi_selection
    passage: [g5-wolves-return, g5-a-ranchers-letter]
    ask: Choose three statements that both sources support.
    right: [Some willows have returned., Wolves sometimes kill livestock., Nearby towns benefit from wolves.]
    wrong:
      Worried cattle gain less weight in summer.: Only the letter says so.
      Cougars help reduce the elk.: Only the article says so.
    hint: Find each statement twice.
    why: Both mention willows, livestock losses and money from visitors.
  - id: e14
    type: collapsible_selection
    passage: [g5-zoos-save-species, g5-protect-the-wild]
    ask: Which note accurately combines both sources?
    right: Zoos can rebuild a species that is nearly gone, but animals that are set free need a safe habitat in order to survive there.
    wrong:
      Zoos can rebuild a species that is nearly gone, as they did by breeding mountain gorillas and returning them to guarded forests.: No zoo bred those gorillas.
      Zoos pay for rangers and replant forests, and their keepers use puppets so that chicks do not grow attached to people.: All of this comes from one source.
    hint: Check that the note is true and that it draws on each text.
    why: The rescue comes from the first text, and the need for safe habitat comes from the second.
