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
    ask: Which historical fact gives the narrator his job?
    right: Window hangings were soaked in a chemical.
    wrong:
      Lime was dumped along the riverbanks.: Neither text describes this.
      Water was carried to the tunnel crews.: He does this later, unpaid, and the history omits it.
      Roads were dug up for tunnels.: This comes later and is not his paid work.
    hints:
      - Read the story’s first paragraph.
      - Look for the same task in the history.
    why: Workers really soaked Parliament’s curtains in chloride of lime, and the author gives that task to the boy.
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
    why: The history supplies science and engineering, the story invents individuals, and both include the events in Parliament.
  - id: e3
    type: selection
    passage:
      - g7-great-stink
      - g7-curtain-boy
    ask: Which point from the history do Sir Edmund’s three speeches reflect?
    right: Sewers were thought too costly.
    wrong:
      Snow’s idea was widely doubted.: His speeches were not about the cause of cholera.
      Flush toilets were newly popular.: Neither text discusses flush toilets.
      Lawmakers knew little of poor districts.: He may know little of Lambeth, but the speeches do not show that.
    hint: Find what the speeches were against.
    why: He spoke against the cost of sewers, and real plans were shelved as too expensive.
  - id: e4
    type: selection
    passage:
      - g7-endurance
      - g7-two-pounds
    ask: How do the texts differ in explaining why the banjo was kept?
    right: The history gives Shackleton’s reason; the story shows the effect.
    wrong:
      The history shows the effect; the story gives Shackleton’s reason.: In the story he gives an order but no reason.
      The history credits Hussey’s pleading; the story credits Shackleton.: Hussey pleads in neither text.
      The history treats it as a risk; the story treats it as a rescue.: The history finds no fault with the choice.
    hint: Find the order about the banjo in each text, and see what follows it.
    why: The history names the purpose, while the storm scene shows the medicine working.
  - id: e5
    type: selection
    passage:
      - g7-great-stink
      - g7-curtain-boy
    ask: Which of Sir Edmund’s words or acts reflects a scientific error described in the history?
    right: What he says about the air
    wrong:
      What he says about the river water: He says nothing about water.
      What he asks about the boy’s family: That question rests on no theory.
      What he orders done to the curtains: He gives no such order.
    hint: Recall what most experts then believed about disease.
    why: He calls the air “poison,” and most experts then wrongly believed that foul air caused cholera.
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
    ask: Which detail in the story gains a darker meaning once you have read about John Snow?
    right: The way the family filled its kettle
    wrong:
      The way the lime burned the boy’s hands: Snow’s theory was not about chemicals.
      The way the boy had stopped noticing the smell: Snow did not think that the smell caused disease.
      The way the family shared a street pump: The story mentions no pump.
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
          It jumps between the ice and Tom’s old age.: Tom’s later life is never shown.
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
    ask: How does this fictional scene alter the history?
    text: Private Yazzie crouched in the sand of Iwo Jima, thumbing through his codebook for the word for *bombs*. “Eggs,” he whispered, and thought of his mother’s hens.
    right: It changes how a code talker would find a word.
    wrong:
      It changes the word that stood for bombs.: Bombs really were called eggs.
      It changes where code talkers served.: Code talkers did serve at Iwo Jima.
      It changes where the terms came from.: The terms did come from the natural world.
    hint: Separate what is merely added from what contradicts the passage.
    why: No codebook could be carried into battle, so that detail changes the record.
  - id: e11
    type: selection
    passage: g7-code-talkers
    ask: Which historical fact does this fictional scene dramatize?
    text: “What did you do over there?” his daughter asked in 1955. Mr. Begay turned his cup around twice. “I carried a radio,” he said.
    right: The men were not yet allowed to explain their work.
    wrong:
      The men were taught at home never to boast.: The passage mentions no such teaching.
      The men found their memories of battle too painful to share.: The passage gives a different cause for their silence.
      The men were often given ordinary duties.: The passage describes only their work with the code.
    hint: Compare the date in the scene with the dates in the passage.
    why: The code was secret until 1968, so his modest answer hides what he did.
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
    ask: Why might the author leave Snow and Bazalgette out of the story?
    right: Its narrator would have had no dealings with them.
    wrong:
      Its narrator distrusts educated men too much to credit them.: He gives no opinion of doctors or engineers.
      Its events end before any digging has begun.: Workmen dig up the lane at the end.
      Its invented lawmaker makes their discoveries.: Sir Edmund discovers nothing.
    hint: Consider who is telling the story.
    why: The author trades the famous figures for the viewpoint of people whom the history mentions only briefly.
  - id: e14
    type: selection
    passage:
      - g7-endurance
      - g7-two-pounds
    ask: Which statement could a student responsibly put in a factual report?
    right: The banjo weighed six times one man’s allowance.
    wrong:
      The banjo player knew just six songs.: Only a character in the story says this.
      The men were given until supper to sort their belongings.: Only the story sets this deadline.
      The banjo was played during a storm on the floe.: Only the story describes that night.
    hint: A report needs support from the informational text.
    why: The history confirms both the two-pound limit and the twelve-pound banjo.
allow: [ Yazzie, Begay , Crean, McNish]
