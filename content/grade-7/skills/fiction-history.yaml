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
    right: Meals are served at fixed times.
    wrong:
      Officers sleep in wool bags.: The story does not mention sleeping bags.
      Scientists have scrubbed floors.: Neither text describes scrubbing floors.
      Whalers have spoken of bad ice.: Neither text reports what whalers said.
    hints:
      - Check each detail against the history.
      - Then look for it in the story’s opening.
    why: The history mentions strict mealtimes, and Tom’s supper comes at the same minute daily.
  - id: a2
    type: selection
    passage:
      - g7-great-stink
      - g7-curtain-boy
    ask: Both texts mention chloride of lime. What does only the story tell about it?
    right: It had to be hauled upstairs daily.
    wrong:
      It did little to stop the stink.: The history also says that it was used “with little success.”
      It smelled nearly as bad as the river.: Neither text describes the smell of the lime itself.
      It ruined the clothes of those who used it.: The boy’s knuckles suffer, but neither text mentions his clothes.
    hints:
      - Read the story’s first paragraph and the history’s third.
      - Rule out anything that is in both texts, or in neither.
    why: The history says only that workers soaked the curtains. The story imagines one worker’s day, with buckets to haul up the stairs every morning.
exercises:
  - id: e1
    type: selection
    passage:
      - g7-endurance
      - g7-two-pounds
    ask: What does the story add to the historical account?
    right: The cook’s attempt to hide a book
    wrong:
      Hussey’s embarrassment at being favored: The story does not describe Hussey’s feelings.
      A sailor’s plan to return for his things: Tom expects his telescope to lie there forever.
      An officer’s offer to bend the rule: No officer offers Tom an exception.
    hint: Look at how the men respond to the weight limit.
    why: Only the story shows the cook burying a novel in the flour.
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
    why: Only the history gives Snow’s theory and the tunnels’ length, and only the story has the invented Sam and Sir Edmund. Both tell of the fleeing committee and the bill.
  - id: e3
    type: selection
    passage:
      - g7-great-stink
      - g7-curtain-boy
    ask: Both texts tell about the bill for new sewers. What do readers learn only from the history?
    right: How long it took to pass
    wrong:
      How close the vote was: Neither text gives a count of the votes.
      Why sewers had been opposed: The story shows this too, through Sir Edmund’s three speeches.
      Who first proposed it: The history names the engineer, but not the person who proposed the bill.
    hint: Find the bill in each text, and check every choice against both.
    why: The history gives an exact figure, eighteen days. The story says only “that summer,” because its interest is in one man’s vote.
  - id: e4
    type: selection
    passage:
      - g7-endurance
      - g7-two-pounds
    ask: How does the story’s version of the order about the banjo differ from the history’s?
    right: It leaves out Shackleton’s reason.
    wrong:
      It gives Shackleton a more personal reason.: Tom makes an angry guess, but a guess is not Shackleton’s own reason.
      It has Hussey plead to keep the banjo.: Hussey comes forward to give the banjo up.
      It has the men protest to Shackleton.: Tom is furious, but nobody complains aloud about the order.
    hint: Find the order in each text, and compare what you are told at that moment.
    why: The history says that he saw the banjo as “medicine for the mind.” The story gives only the order, so readers discover its purpose along with Tom.
  - id: e5
    type: selection
    passage:
      - g7-great-stink
      - g7-curtain-boy
    ask: Sir Edmund is invented. How does the author fit him into a real event from the history?
    right: He is the last to leave a meeting.
    wrong:
      He gives the order to soak the curtains.: The story never says who gave that order.
      He makes the speech that saves the bill.: He votes for the bill, but his speeches were against the cost.
      He scoffs at a doctor’s warning.: No doctor appears in the story.
    hint: Find where Sir Edmund first appears, and look for the same event in the history.
    why: Members really did flee a committee room with handkerchiefs to their noses. The author adds Sir Edmund at the back of that crowd.
  - id: e6
    type: selection
    passage:
      - g7-endurance
      - g7-two-pounds
    ask: Which detail about Shackleton did the story’s author invent, and why?
    right: Red eyes, to suggest nights spent on watch
    wrong:
      A hoarse voice, to suggest long hours of command: He speaks sharply and shouts, but he is never called hoarse.
      Bare hands, to suggest that he gave away his gloves: The story does not mention gloves.
      A fresh shave, to suggest his self-discipline: The story does not mention shaving.
    hint: Find a detail that is in the story but not in the history.
    why: Only the story says that his eyes were red from guarding the men all night.
  - id: e7
    type: selection
    passage:
      - g7-great-stink
      - g7-curtain-boy
    ask: The history says that many families drank from the Thames. How does the story use that fact?
    right: The narrator mentions it in passing.
    wrong:
      The narrator learns too late what it cost his family.: Readers may link the water to Sam’s death, but the narrator never does.
      The narrator uses it to shame a lawmaker.: He tells Sir Edmund nothing about the water.
      The narrator’s mother suspects it before the experts do.: Her only opinion is about Sir Edmund’s vote.
    hint: Find the kettle in the story, and notice what is said about it afterward.
    why: He says only, “We dipped our kettle in that river.” Readers who know the history see a danger that he never points out.
  - id: e8
    passage:
      - g7-endurance
      - g7-two-pounds
    parts:
      - type: selection
        ask: The history covers about two years. On which stretch does the story dwell?
        right: The first days of camping on the floe
        wrong:
          The long months aboard the trapped ship: The ship is already crushed when the story begins.
          The last days before taking to the boats: The men are only now choosing what to carry from the ship.
          The long wait on Elephant Island: The men in the story have not reached land.
      - type: selection
        ask: What does the story’s close view of that time let readers follow?
        right: One man’s grudge over an order
        wrong:
          One man’s guilt over a lie: Tom plans to cheat, but he tells no lie and gives up the plan.
          One man’s fear of being left behind: Tom never worries that the others will go without him.
          One man’s rivalry with a shipmate: Tom does not compete with anyone.
    hint: Match the story’s opening to a point in the history, and then follow Tom’s feelings.
    why: The story covers about four days just after the ship is crushed. That leaves room to follow Tom’s anger at the order about the banjo until it melts away.
  - id: e9
    type: selection
    passage:
      - g7-great-stink
      - g7-curtain-boy
    ask: On what point about the new sewers do the historian and the fictional narrator agree?
    right: They made a mess of the streets.
    wrong:
      They were built to last.: The narrator does not say how long the drains lasted.
      They took many years to finish.: Neither says how many years the building took.
      They are easy to forget about.: Neither says that people forget the sewers.
    hint: Compare what each text says about the digging.
    why: The history describes roads choked with mud, and the narrator’s lane becomes a swamp.
  - id: e10
    type: selection
    passage: g7-code-talkers
    ask: Three details in this scene rest on the passage. Which one did the writer add?
    text: Private Yazzie knew that the enemy could hear every word. He spelled out the name of the hill, using a whole word for each letter, just as he had in his weeks of training. In twenty seconds he was done.
    right: His weeks of training
    wrong:
      His way of spelling a name: The third paragraph says that some words stood for letters.
      His finishing in seconds: The fourth paragraph says that the men could handle a message in seconds.
      His being overheard by the enemy: The second paragraph says that the enemy could intercept radio messages.
    hint: Try to match each detail with a sentence in the passage.
    why: The passage tells of enemy listeners, words for letters and great speed. It never describes a training course, so the writer has filled that gap.
  - id: e11
    type: selection
    passage: g7-code-talkers
    text: Private Begay lay awake, thinking how far he had come. He had lost his long hair to a teacher’s scissors. He had added two years to his age to enlist. He had studied behind barred windows in California. And this morning an American sentry had stopped him and called him a spy.
    ask: Which detail in this fictional scene is built on a fact in the passage?
    right: The sentry’s challenge
    wrong:
      The false age: The passage does not say how old any recruit was.
      The teacher’s scissors: The passage tells of punishment at school but says nothing about hair.
      The barred windows: The code was secret, but the passage does not describe where it was made or taught.
    hint: A detail can sound historical without being in this passage. Look for a sentence that explains one of them.
    why: The passage says that “their own side sometimes mistook them for the enemy.” The writer turns that general fact into one man’s bad morning.
  - id: e12
    type: selection
    passage: g7-endurance
    ask: A novelist writes each of these scenes. Which contradicts the passage?
    right: Wild bails the boat bound for South Georgia.
    wrong:
      Crean waits on Elephant Island for rescue.: The passage does not say where Crean was, so it cannot settle this.
      Hurley steers the boat bound for South Georgia.: The passage does not say where Hurley was, so it cannot settle this.
      McNish waits on Elephant Island for rescue.: The passage does not say where McNish was, so it cannot settle this.
    hint: Check which men the passage places in each group.
    why: Wild stayed behind in command of the twenty-two, so he could not have been in the boat.
  - id: e13
    type: selection
    passage:
      - g7-great-stink
      - g7-curtain-boy
    ask: Reread the last sentence of the history’s second paragraph. How does the story bring that fact to life?
    right: Nobody comes to ask about a death.
    wrong:
      A lawmaker is amazed to hear what a family drinks.: The boy tells readers about the kettle, but he never tells Sir Edmund.
      A lawmaker promises a visit and never makes it.: Sir Edmund asks questions but promises nothing.
      Nobody with money stays in the city that summer.: The gentlemen in the story are still in London, at work in Parliament.
    hint: Put the history’s sentence in your own words. Then look at what the narrator remembers about Lambeth.
    why: The history says that lawmakers seldom visited poor districts. In the story, “no gentleman had crossed the bridge” to ask about Sam.
  - id: e14
    type: selection
    passage:
      - g7-endurance
      - g7-two-pounds
    ask: A student is writing a factual report. Which detail from the story does the history confirm?
    right: The men sheltered in tents.
    wrong:
      The men called their leader the Boss.: Only the story uses this nickname, so the student would need another source.
      The men loaded their gear on sledges.: Only the story mentions a sledge, so the student would need another source.
      The men sang along with the banjo.: The history says that Hussey played, but it does not mention singing.
    hint: A detail in a story may or may not be true. Look for each one in the informational text.
    why: The history says that Shackleton put likely complainers “in his own tent,” so the story’s tents are backed by a factual source.
allow: [ Yazzie, Begay , Crean, McNish]
