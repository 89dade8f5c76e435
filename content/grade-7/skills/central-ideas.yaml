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
    ask: Which is a central idea of the passage?
    right: The men’s spirits were guarded as a matter of survival.
    wrong:
      The men were saved by supplies that had been wisely chosen.: The passage says little about supplies.
      The men survived because decisions were made by vote.: Shackleton and Wild gave the orders.
      The men’s ordeal could not have been foreseen.: Whalers had warned about the ice.
    hints:
      - A central idea explains many details.
      - Ask what the meals, the tent and the banjo have in common.
    why: Details throughout the passage show leaders fighting despair as seriously as cold.
  - id: a2
    type: selection
    passage: g7-great-stink
    ask: How did the flush toilet affect London?
    right: It made the river dirtier.
    wrong:
      It made household wells run dry.: The passage mentions no shortage of water.
      It made rich districts safer than poor ones.: The passage credits it with no benefit.
      It made cellars flood.: The passage mentions no flooding.
    hints:
      - Reread the first paragraph.
      - Follow the water from the house to its destination.
    why: Toilets washed sewage into the Thames, from which many families drank.
exercises:
  - id: e1
    type: selection
    passage: g7-coral
    ask: According to the passage, how did an accident change reef restoration?
    right: It showed that breaking coral can speed up its growth.
    wrong:
      It showed that some corals can withstand heat.: The heat wave, not the accident, pointed to survivors.
      It showed that fragments grow well when hung.: No accident is linked to the frames.
      It showed that corals can live on land in tanks.: The coral was in a tank already.
    hint: Find the paragraph about David Vaughan.
    why: His broken coral grew unusually fast, so laboratories now cut corals deliberately.
  - id: e2
    type: selection
    passage: g7-code-talkers
    ask: How did the recruits’ upbringing affect the code’s success?
    right: Listening to stories had trained their memories.
    wrong:
      Boarding school had made them quick at spelling English.: The passage credits the schools with nothing.
      Herding had accustomed them to long, hard days.: Herding is not mentioned.
      Ceremonies had taught them to guard secrets.: The passage links prayers to a different skill.
    hint: Consider what could not be carried into battle.
    why: They had learned long stories and prayers by ear, which helped them hold every term in memory.
  - id: e3
    type: selection
    passage: g7-code-talkers
    ask: Choose the two central ideas.
    right:
      - Navajo Marines built a remarkably effective code.
      - A language once suppressed came to be valued.
    wrong:
      A submarine was known as an iron fish.: This is one supporting detail.
      Better machines eventually replaced the code.: The passage does not say this.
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
    why: Delay left the river foul, heat alarmed Parliament, sewers followed, and the 1866 outbreak supported Snow.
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
    passage: g7-great-stink
    ask: How did the miasma theory influence events?
    right: It frightened lawmakers into paying for sewers.
    wrong:
      It led lawmakers to rely on chemicals and reject sewers.: The chemicals failed, and the bill passed.
      It led engineers to put the tunnels in the wrong place.: The passage finds no fault with the tunnels.
      It drove wealthy families out of the city.: The passage reports no such flight.
    hint: Ask why the members thought that the smell was dangerous.
    why: Believing that bad air could kill, they built sewers that happened to clean the water.
  - id: e7
    type: selection
    passage: g7-coral
    ask: How did the summer of 2023 affect scientists’ thinking?
    right: They turned toward breeding from the survivors.
    wrong:
      They turned toward planting in deeper, cooler water.: Deeper sites are not mentioned.
      They turned toward giving corals hardier algae.: The passage describes no work on algae.
      They turned toward slower boulder corals.: That work came before 2023.
    hint: Read the beginning of the last paragraph.
    why: After the losses, many turned to breeding survivors for heat tolerance.
  - id: e8
    passage: g7-code-talkers
    parts:
      - type: selection
        ask: How did the code’s success affect the men who used it?
        right: It delayed their recognition for decades.
        wrong:
          It made them special targets for the enemy.: The passage does not say this.
          It kept them in the Marines until 1968.: They came home; something else lasted until 1968.
          It won them medals as soon as the war ended.: The medals came in 2001.
      - type: selection
        ask: Which fact explains that effect?
        right: The code was kept secret.
        wrong:
          The code was very fast.: Speed alone does not explain what happened at home.
          The code used animal names.: The vocabulary did not affect their later lives.
          The code was learned by ear.: This explains how they mastered it.
    hint: Follow the word “Consequently” back to its cause.
    why: The code was too valuable to reveal, so honors came only when most of its inventors had died.
  - id: e9
    type: collapsible_selection
    passage: g7-coral
    ask: Which is the best objective summary?
    right: Scientists can regrow coral, but ocean heat can undo their work. They are now breeding hardier corals, which may preserve reefs for a time.
    wrong:
      Scientists can regrow coral, but storms and pollution can undo their work. They are now moving nurseries to safer water, which may save some reefs.: The passage blames heat, and it describes a different response.
      Scientists can regrow coral, but ocean heat can undo their work. They are now shifting their effort from restoration to slowing ocean warming.: The scientists have not turned away from restoration.
      Scientists can regrow coral, but ocean heat can undo their work. They are now wisely breeding hardier corals, and deserve support.: “Wisely” and “deserve” are judgments.
    hint: A summary must match the passage and leave out opinions.
    why: The best summary links the two central ideas, restoration and its limits, without judging them.
  - id: e10
    type: selection
    passage: g7-endurance
    ask: How does Wild’s behavior relate to Shackleton’s?
    right: Wild carried on his habit of keeping hope alive.
    wrong:
      Wild balanced his optimism with blunt warnings.: Wild kept saying that rescue might come that day.
      Wild eased rules that the men had come to resent.: No rules are said to be eased.
      Wild copied his way of housing complainers.: Only Shackleton is said to do this.
    hint: Compare the second paragraph with life on Elephant Island.
    why: Like Shackleton, Wild used duties and music to hold off despair.
  - id: e11
    type: selection
    passage: g7-later-bell
    ask: Which two ideas does the author connect?
    right: Body clocks cannot be changed, but timetables can.
    wrong:
      Lost sleep harms health, and poor health harms attendance.: The author does not discuss illness.
      Later bells cost money, but failed classes cost more.: The author gives no costs.
      Teenagers need more sleep than younger children.: The author does not compare the amounts.
    hint: The last two sentences bring the ideas together.
    why: Since the body clock is “not open to negotiation,” the author argues that the schedule must change.
  - id: e12
    type: selection
    passage: g7-keep-bell
    ask: According to the author, how could helping older students affect younger ones?
    right: They could be left with nobody at home to watch over them.
    wrong:
      They could have their own school day shortened.: The author never mentions a shorter day.
      They could have to ride with much older students.: The author never suggests mixing the groups.
      They could lose their classroom breakfast.: Classroom breakfast is part of the author’s own plan.
    hint: Reread the paragraph about the afternoon.
    why: If older children are dismissed last, they cannot look after younger siblings.
  - id: e13
    type: selection
    passage: g7-great-stink
    ask: Why is the 1866 outbreak important to both central ideas, the building of sewers and the cause of cholera?
    right: It was worst where the tunnels had not yet reached.
    wrong:
      It was worst where the tunnels emptied into the river.: The passage explains the district’s suffering differently.
      It ended as soon as Snow had a pump shut off.: Snow had died eight years earlier.
      It came after the smell had disappeared.: The passage does not discuss the smell in 1866.
    hint: Notice exactly where the disease struck hardest.
    why: The unconnected district suffered most, and its polluted water was identified as the cause.
  - id: e14
    type: selection
    passage: g7-code-talkers
    ask: How does the last paragraph develop an idea from the first?
    right: Something once punished is now encouraged.
    wrong:
      Something once denied has now brought an apology.: No apology is reported.
      Something once widely spoken has now nearly vanished.: The passage does not say how many speakers remain.
      Something once only spoken is now written.: The last paragraph does not discuss writing.
    hint: Look for an institution that appears at both ends.
    why: Schools once punished Navajo speech, and teachers now use the code talkers to encourage it.
allow: [summarizer]
