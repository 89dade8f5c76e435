id: g7-fiction-history
name: Compare fiction with history
strand: reading
chapter: Form and Version
order: 29
standards:
  - RL.7.9
demo:
  - tell: Historical fiction mixes the record with invention. Begin with what the history says.
    show: '**History:** In 1903, the Wright brothers made four flights in one day. Five local people watched.'
  - tell: Then see what the story **keeps**, **adds** or **changes**.
    show: '**Story:** I held my cap and prayed as the machine made its one flight of the day.'
  - tell: Adding fills a gap in the record. Changing contradicts the record.
    show: The prayer is added. “One flight” is changed.
    reveal:
      Why might an author reduce four flights to one?: A single flight puts all the suspense into one moment.
  - tell: Always ask what the choice accomplishes.
    show: History tells what happened. The invented witness suggests how it felt.
assisted:
  - id: a1
    type: selection
    passage:
      - g7-endurance
      - g7-two-pounds
    ask: Which detail appears in both texts?
    right: The leader discards his gold.
    wrong:
      A sailor hides a telescope.: This appears only in the story.
      A tug breaks through the ice.: This appears only in the history.
      The men draw for sleeping bags.: The story does not mention the drawing.
    hints:
      - Find each detail in the history first.
      - Then check whether Tom witnesses it.
    why: Both texts describe Shackleton dropping gold coins on the snow.
  - id: a2
    type: selection
    passage:
      - g7-great-stink
      - g7-curtain-boy
    ask: Which historical fact gives the narrator his job?
    right: Curtains were treated to fight the smell.
    wrong:
      Cement was tested batch by batch.: The boy does not work for the engineer.
      Polluted wells were closed by doctors.: Neither text describes this.
      Windows were sealed against the heat.: Neither text mentions sealing windows.
    hints:
      - Read the story’s first paragraph.
      - Find the same chemical in the history.
    why: Workers really soaked Parliament’s curtains in chloride of lime, and the author gives that task to the boy.
exercises:
  - id: e1
    type: selection
    passage:
      - g7-endurance
      - g7-two-pounds
    ask: What does the story add to the historical account?
    right: It adds one man’s resentment of an order.
    wrong:
      It adds the weight of the instrument.: Both texts say twelve pounds.
      It adds the name of the musician.: Both texts name Hussey.
      It adds the route taken to reach safety.: The story ends on the ice.
    hint: Look for something that a record of events would not contain.
    why: Tom’s private anger is invented to show how the order might have felt.
  - id: e2
    type: text_drag_and_sort
    passage:
      - g7-great-stink
      - g7-curtain-boy
    ask: Where does each detail appear?
    groups:
      History only:
        - Snow’s theory
        - The length of the tunnels
      Story only:
        - Sam’s death
        - Sir Edmund’s speeches
      Both:
        - The fleeing committee
        - The passing of the bill
    hint: Check every card against both texts.
    why: The history supplies science and engineering, the story invents individuals, and both include the events in Parliament.
  - id: e3
    type: selection
    passage:
      - g7-great-stink
      - g7-curtain-boy
    ask: Which historical point does Sir Edmund represent?
    right: Lawmakers resisted the expense until they suffered.
    wrong:
      Doctors disagreed about the source of the disease.: He is not a doctor.
      Engineers planned for the future growth of the city.: He designs nothing.
      Officials toured poor districts after each outbreak.: The history says that they seldom visited.
    hint: Compare his three speeches with his vote.
    why: He opposes the cost, chokes on the air and votes yes, just as Parliament did.
  - id: e4
    type: selection
    passage:
      - g7-endurance
      - g7-two-pounds
    ask: How do the texts differ in explaining why the banjo was kept?
    right: The history states the reason; the story lets Tom experience it.
    wrong:
      The history omits the reason; the story has Shackleton state it.: Shackleton explains nothing in the story.
      The history credits Hussey; the story credits the other sailors.: Both credit Shackleton.
      The history calls it a mistake; the story calls it a wise choice.: The history does not criticize the choice.
    hint: Find “medicine for the mind,” and look for its equivalent in the story.
    why: The history names the purpose, while the storm scene shows the medicine working.
  - id: e5
    type: selection
    passage:
      - g7-great-stink
      - g7-curtain-boy
    ask: Sir Edmund gasps, “This air is poison.” Which part of the history shows that he may mean it literally?
    right: The explanation of miasma
    wrong:
      The description of flush toilets: This explains how waste reached the river.
      The account of Snow’s argument: Snow blamed something other than air.
      The report of the 1866 outbreak: That came eight years later.
    hint: Recall what most experts then believed about disease.
    why: People believed that foul air caused cholera, so his fear fits his time.
  - id: e6
    type: selection
    passage:
      - g7-endurance
      - g7-two-pounds
    ask: Why might the author have invented Shackleton’s trembling hand?
    right: It suggests the strain behind a famous gesture.
    wrong:
      It confirms the history’s report of his illness.: The history reports no illness.
      It shows that he cared more for gold than for men.: He gives up the gold to lead the men.
      It explains why the coins were dropped by accident.: He drops them deliberately in both texts.
    hint: Compare how confident the act seems in the history.
    why: The history records only the example that he set; the story imagines what it cost him.
  - id: e7
    type: selection
    passage:
      - g7-great-stink
      - g7-curtain-boy
    ask: Which detail in the story gains a darker meaning once you have read about John Snow?
    right: The family fills its kettle from the river.
    wrong:
      The mixture burns the narrator’s knuckles.: Snow’s theory is not about chemicals.
      The members cover their noses with cloth.: This is useless but harmless.
      The mother boasts to the entire street.: Her boasting is unrelated to disease.
    hint: Recall what Snow believed to be the cause of cholera.
    why: Snow blamed dirty water, so the family’s water supply probably explains Sam’s death.
  - id: e8
    passage:
      - g7-endurance
      - g7-two-pounds
    parts:
      - type: selection
        ask: How does the story’s handling of time differ from the history’s?
        right: It dwells on a few days out of about two years.
        wrong:
          It begins with the rescue and then looks backward.: The rescue is never described.
          It moves the weight limit to Elephant Island.: The order is still given beside the ship.
          It squeezes the whole voyage into one night.: Most of the voyage is simply left out.
      - type: selection
        ask: What does that choice accomplish?
        right: It focuses on a single change of heart.
        wrong:
          It emphasizes the skill of the navigator.: The navigator is absent from the story.
          It explains what caused the disaster.: The story does not examine causes.
          It assures readers that everyone lived.: The story never tells the outcome.
    hint: Note where each text starts and stops.
    why: By covering only about four days, the story can follow Tom from anger to understanding.
  - id: e9
    type: selection
    passage:
      - g7-great-stink
      - g7-curtain-boy
    ask: On what point do the historian and the fictional narrator agree?
    right: Self-interest produced a public benefit.
    wrong:
      A conversation changed the course of the vote.: The history has no such conversation, and the narrator doubts it.
      Science finally defeated an old superstition.: The narrator never discusses science.
      The sewers were not worth their enormous cost.: Both value the sewers.
    hint: Compare the two final paragraphs.
    why: Both say, in effect, that Parliament’s nose brought London its drains.
  - id: e10
    type: selection
    passage: g7-code-talkers
    ask: How does this fictional scene alter the history?
    text: Private Yazzie crouched in the sand of Iwo Jima, thumbing through his codebook for the word for *bombs*. “Eggs,” he whispered, and thought of his mother’s hens.
    right: It has him rely on a written list.
    wrong:
      It gives the wrong term for bombs.: The history gives the same term.
      It puts him in the wrong battle.: Code talkers did serve there.
      It has him send a message by radio.: Radios were really used.
    hint: Separate what is merely added from what contradicts the passage.
    why: No codebook could be carried into battle, so that detail changes the record.
  - id: e11
    type: selection
    passage: g7-code-talkers
    ask: Which historical fact does this fictional scene dramatize?
    text: “What did you do over there?” his daughter asked in 1955. Mr. Begay turned his cup around twice. “I carried a radio,” he said.
    right: Veterans were required to keep a secret.
    wrong:
      Veterans had been punished as schoolchildren.: The question is about the war, not school.
      Few veterans had worked on the actual code.: The scene gives no sign that he did not use it.
      Veterans had forgotten the memorized terms.: The passage never says that they forgot.
    hint: Compare the date in the scene with the dates in the passage.
    why: The code was secret until 1968, so his modest answer hides what he did.
  - id: e12
    type: selection
    passage: g7-endurance
    ask: A novelist writes each of these scenes. Which contradicts the historical account?
    right: Wild steers the lifeboat toward South Georgia.
    wrong:
      Worsley dreams of sunshine in the lifeboat.: A dream adds to the record without contradicting it.
      Hussey mends a string on Elephant Island.: He was there with his banjo.
      An officer shivers in a wool sleeping bag.: The officers did get the wool bags.
    hint: Check where each man was at the time.
    why: Wild stayed behind in command of the twenty-two, so he could not have been in the boat.
  - id: e13
    type: selection
    passage:
      - g7-great-stink
      - g7-curtain-boy
    ask: Why might the author leave Snow and Bazalgette out of the story?
    right: The story keeps to what a poor working boy would see.
    wrong:
      The story takes place before either man was born.: Both were adults in the 1850s.
      The story argues that their work made no difference.: The narrator welcomes the drains.
      The story gives their discoveries to Sir Edmund.: Sir Edmund discovers nothing.
    hint: Consider who is telling the story.
    why: The author trades the famous figures for the viewpoint of people whom the history mentions only briefly.
  - id: e14
    type: selection
    passage:
      - g7-endurance
      - g7-two-pounds
    ask: Which statement could a student responsibly put in a factual report?
    right: Each man’s belongings were limited to two pounds.
    wrong:
      Shackleton’s hand shook as he gave up his coins.: Only the fiction says this.
      The men sang on their fourth night on the floe.: This scene comes from the story alone.
      One seaman chose letters over a family heirloom.: That seaman is a fictional narrator.
    hint: A report needs support from the informational text.
    why: Only the weight limit is confirmed by the history.
allow: [Yazzie, Begay]
