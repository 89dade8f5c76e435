id: g7-evidence
name: Gather several pieces of evidence
strand: reading
chapter: Story Elements at Work
order: 6
standards:
  - RL.7.1
  - RI.7.1
demo:
  - tell: An **inference** is a conclusion that a text supports but never states. One detail suggests it; several details make it convincing.
    show: Rafi said he did not care about the tryout. He checked the gym door at eight, at ten and at noon. His lunch came home uneaten.
  - tell: Make a claim, and look for a first piece of evidence.
    show: |-
      **Claim:** Rafi is anxious about the results.
      **Evidence:** He checks the door three times.
  - tell: Add a second, different detail. Evidence must support the claim, not merely mention the topic.
    show: His lunch came home uneaten.
    reveal:
      Would this detail be enough alone?: No, because he might simply dislike the food. Together with the door, it forms a pattern.
  - tell: Finally, account for anything that points the other way.
    show: Rafi **says** he does not care, but two **actions** outweigh his words.
assisted:
  - id: a1
    type: selection
    passage: g7-violin
    ask: Which detail shows that Anselm feels guilty?
    right: He cannot finish his supper.
    wrong:
      He hides his academy badge.: The story mentions no badge.
      He takes the long way home.: The story does not describe his walk home.
      He avoids his own reflection.: The story mentions no mirror or reflection.
    hints:
      - Look at what he does after leaving the shop.
      - Find an action tied to thoughts of his grandmother.
    why: Thinking of what he has cost her, he pushes his stew away half eaten.
  - id: a2
    type: selection
    passage: g7-lookout
    ask: One wisp stays in place. Which second detail suggests that it is smoke?
    right: It thickens as the sun climbs.
    wrong:
      Its color is slightly different.: The story does not give the wisp’s color.
      Birds are flying away from it.: No birds appear in the scene.
      It rises in small, regular puffs.: The story describes no puffs.
    hints:
      - Reread the morning after the storm.
      - Compare this wisp with the others.
    why: Mist dissolves as the morning warms, but this wisp alone grows denser, as smoke from a growing fire would.
exercises:
  - id: e1
    type: selection
    passage: g7-robotics
    ask: Which detail best shows that Ingrid is devoted to her design?
    right: She worked on it on her birthday.
    wrong:
      She spent her savings on its parts.: The story does not say who paid for the parts.
      She quit the band to work on it.: She gave up weekends, but no band is mentioned.
      She drew it while sick with a fever.: The story mentions no illness.
    hint: Look at what Desmond finds in the notebook.
    why: One of her drawings of the elbow is dated on her birthday. Working even on that day shows how devoted she is.
  - id: e2
    type: selection
    passage: g7-great-stink
    ask: Which inference about the lawmakers does the passage support?
    right: They wanted Londoners to bear the cost.
    wrong:
      Some would rather have left than fixed the river.: Members fled one room, but no plan to move away is mentioned.
      Some were stung by mockery in the press.: The passage does not mention the press.
      They were glad to hand the problem to others.: An engineer took on the task, but nothing shows their relief.
    hint: Look at the terms on which they passed the bill.
    why: The lawmakers made sure that a local tax, rather than the nation’s money, would repay the loans, so they wanted Londoners to bear the cost.
  - id: e3
    type: selection
    passage: g7-clock-tower
    ask: Which detail does Odile use as evidence that Corvin’s sight is failing?
    right: He now asks her to read his letters.
    wrong:
      He greeted a coat on a hook.: She never says that he mistook a coat for a person.
      He lights the lamps at midday.: The only light mentioned is a lantern at night.
      He poured his tea beside the cup.: She mentions no accident with tea.
    hint: Reread what follows “It’s his eyes.”
    why: Right after blaming his eyes, she says that he has her read his letters.
  - id: e4
    type: multi_selection
    passage: g7-endurance
    ask: Choose three details from the passage that show Shackleton guarding his crew’s spirits.
    right:
      - He kept meals on a strict schedule.
      - He shared a tent with likely complainers.
      - He made an exception for an instrument.
    wrong:
      He read aloud to the men each evening.: The passage does not mention any reading.
      He hid bad news from the men.: The passage does not say that he hid anything.
    hint: Check each detail against the paragraphs about despair and weight.
    why: Regular meals, the tent arrangement and the banjo were all defenses against despair.
  - id: e5
    type: selection
    passage: g7-endurance
    ask: Which detail from the passage best supports the inference that the boat might easily have failed to reach South Georgia?
    right: The sky was seldom clear.
    wrong:
      The drinking water was spoiled.: The passage does not mention the boat’s supplies.
      The deck grew heavy with ice.: The ice in the passage traps or blocks ships, and none is said to coat the boat.
      The men were struck by a huge wave.: The passage describes no waves.
    hint: Find the paragraph about the boat journey, and ask what could have gone wrong.
    why: Clouds allowed Worsley “only four sightings of the sun.” With so little to steer by for eight hundred miles, he could easily have missed the island.
  - id: e6
    type: markdown_clickable_text
    passage: g7-two-pounds
    ask: Choose the two quotations that together suggest Shackleton is less calm than he wants to appear.
    pick: |-
      {*“he never glanced down to see where they had gone”}
      {“The Boss had given us until supper”}
      {*“his hand was trembling before he pocketed it”}
      {“Hussey came forward to surrender his banjo”}
    wrong:
      The Boss: A deadline reveals neither a show of calm nor a hidden feeling.
      Hussey came: This describes another man’s action.
    hint: You need one detail for the appearance and one for the feeling beneath it.
    why: He makes a show of ignoring the coins, but his trembling hand betrays him.
  - id: e7
    type: text_drag_and_sort
    passage: g7-robotics
    ask: Sort the evidence by the claim that it supports.
    groups:
      Desmond fears another public failure:
        - He still has dreams about it.
        - He says, “Now add three hundred people.”
      Ingrid values ambitious work:
        - The design has three joints.
        - Eight versions are crossed out.
    hint: Find each detail in the story, and ask whose motive it reveals.
    why: The dreams and the remark about the crowd reveal his fear; the complex, much-revised arm reveals her ambition.
  - id: e8
    type: selection
    passage: g7-code-talkers
    ask: Which claim does the author back up with several different facts?
    right: Navajo would be hard for an enemy to learn.
    wrong:
      The code talkers seldom made mistakes.: The author supports this with just one example, from Iwo Jima.
      The boarding schools treated children harshly.: The author gives one fact about this, the punishment for speaking Navajo.
      The recruits were well prepared for hardship.: Only one sentence, about growing up in dry country, supports this.
    hint: Find each claim in the passage, and count the separate facts that support it.
    why: The second paragraph gives three facts. The language was rarely written, few outsiders understood it, and pitch could change a word’s meaning.
  - id: e9
    passage: g7-curtain-boy
    parts:
      - type: selection
        ask: What does the narrator believe about Sir Edmund’s vote?
        right: It came from concern for his own comfort.
        wrong:
          It came from pity for the narrator’s family.: That is what his mother believes, and the narrator disagrees with her.
          It came from fear of losing an election.: The story never mentions an election.
          It came from shame at being answered by a servant.: The narrator gives his own remark no credit.
      - type: selection
        ask: Which detail does the narrator offer as evidence?
        right: Sir Edmund did not ask his name.
        wrong:
          Sir Edmund asked where he lived.: This could suggest real interest in the boy.
          Sir Edmund did not dismiss him.: Letting the boy keep his job could suggest kindness, which is not the narrator’s view.
          Sir Edmund noticed his fingers.: This could suggest concern for the boy.
    hint: In the last paragraph, separate the narrator’s opinion from his mother’s.
    why: He thinks that Sir Edmund’s “nose” voted, since the man never cared enough to ask his name.
  - id: e10
    type: multi_selection
    passage: g7-lookout
    ask: Choose three details showing that Marisol acts carefully on the morning of the fire.
    right:
      - She consults her earlier drawings.
      - She takes the bearing a second time.
      - She compares how the wisps move.
    wrong:
      She waits for her aunt’s opinion.: Her aunt is away at the spring.
      She asks another tower to confirm it.: No other tower appears in the story.
    hint: Trace what she does between noticing the wisp and pressing the button.
    why: She compares the wisps, checks three sketches and reads the bearing twice before reporting.
  - id: e11
    type: selection
    passage: g7-violin
    ask: Which detail best shows that the grandmother still cares about the violin?
    right: She sends its new owner advice.
    wrong:
      She invents errands to hear it.: The violin can be heard outside, but she is not shown going to listen.
      She still dusts the place where it lay.: She is never shown dusting the wardrobe.
      She carries its old string in her purse.: The story mentions no keepsake string.
    hint: Reread the last paragraph.
    why: She mails the new owner three pages about protecting the violin from damp, which shows that she still cares what happens to it.
  - id: e12
    type: selection
    passage: g7-coral
    ask: Which fact does the author use to show that the losses of 2023 did not end the work?
    right: Some rescued corals spawned in tanks.
    wrong:
      Rescued corals were later returned to the sea.: The passage does not report their return.
      Divers later resumed their planting.: The passage does not describe divers planting again.
      Some corals on the reefs recovered their color.: The passage reports no recovery on the reefs.
    hint: Find what became of the corals taken to land.
    why: Some rescued corals released eggs indoors, “giving the work a future.”
  - id: e13
    type: selection
    passage: g7-clock-tower
    ask: Which detail shows that Corvin is tempted to accept the credit?
    right: He imagines the crowd’s applause.
    wrong:
      He thinks of the fee that he would keep.: He never mentions money.
      He pictures his rival’s envy.: He never mentions a rival.
      He begins to plan a modest speech.: He plans no speech.
    hint: Reread the words that only the audience hears.
    why: He asks, “Shall I let her?” and thinks of how the square would cheer him.
  - id: e14
    passage: g7-curtain-boy
    parts:
      - type: selection
        ask: What can you infer about how Sir Edmund’s attitude changes while he talks with the boy?
        right: He goes from amused to serious.
        wrong:
          He goes from offended to ashamed.: The boy expects him to take offense, but he does not.
          He goes from friendly to defensive.: He never argues or makes excuses for himself.
          He goes from curious to impatient.: His questions come last, and he does not hurry the boy.
      - type: selection
        ask: Which detail marks the moment of change?
        right: He sees the boy’s hands.
        wrong:
          He hears about the boy’s family.: His manner has already changed by the time he asks about them.
          He looks across the river.: The boy points that way only after the change has come.
          He learns how long the boy has endured the smell.: That remark brings on his first reaction, not his second.
    hint: Follow what Sir Edmund does, step by step, after the boy answers him.
    why: He chuckles at first. Then he notices the blistered fingers, stops, and begins asking about the boy’s life.
allow: [ Rafi ]
