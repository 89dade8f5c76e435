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
    right: The way he thinks of his acceptance letter
    wrong:
      The way he avoids his grandmother’s eyes: The story does not describe this.
      The way he replaces the lid of the sugar tin: The crooked lid shows only that he opened the tin.
      The way he apologizes to Mrs. Duong: He makes no apology to her.
    hints:
      - Guilt is the sense of having done wrong.
      - Reread what he feels while standing in the shop.
    why: In the shop, his letter turns into “something he had stolen,” as though he had wronged his grandmother.
  - id: a2
    type: selection
    passage: g7-lookout
    ask: Marisol notices that one wisp stays in place. Which second detail suggests that it is smoke?
    right: It is a slightly different color.
    wrong:
      It is thicker than the others.: Its thickness is not described.
      It is close to where she saw lightning hit.: She does not see where the lightning hits.
      It casts a darker shadow.: No shadow is mentioned.
    hints:
      - Find the paragraph about the morning after the storm.
      - Read its last two sentences, and compare the wisps.
    why: The wisp is both rooted and “faintly blue,” so two clues point to smoke.
exercises:
  - id: e1
    type: selection
    passage: g7-robotics
    ask: Which detail best shows that Ingrid is devoted to her design?
    right: She worked on it on her birthday.
    wrong:
      She stayed through a snowstorm to fix it.: She stayed because the bus was delayed.
      She put it through twenty trials.: Those were Desmond’s trials of the scoop.
      She bolted it back on in secret.: She never does this.
    hint: Look at what Desmond finds in the older pages.
    why: One of eight elbow drawings is dated on her birthday, which shows how much she gave to the arm.
  - id: e2
    type: selection
    passage: g7-great-stink
    ask: Which inference about Parliament does the passage support?
    right: Its members acted once they feared for themselves.
    wrong:
      Its members acted once the newspapers shamed them.: Newspapers are not mentioned.
      Its members delayed because the experts were evenly split.: Most experts agreed with one another.
      Its members delayed for lack of a plan.: Plans existed and were shelved.
    hint: Compare the years of delay with the eighteen days.
    why: Lawmakers shelved plans while others suffered, then hurried when they thought the smell might kill them.
  - id: e3
    type: selection
    passage: g7-clock-tower
    ask: Odile says that Corvin’s sight is failing. Which later detail confirms it?
    right: He misjudges the place where she is standing.
    wrong:
      He asks her to bring the lantern closer.: He makes no such request.
      He fails to notice that the wheel is new.: He notices at once, by touch.
      He signs his name crookedly.: He signs nothing in the scene.
    hint: Stage directions can provide evidence, just as speeches can.
    why: He holds the tool “a little to the left of where she stands,” which shows that he cannot see her clearly.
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
      He hid the whalers’ warning from the men.: The passage says that he ignored the warning, not that he hid it.
    hint: Check each detail against the paragraphs about despair and weight.
    why: Regular meals, the tent arrangement and the banjo were all defenses against despair.
  - id: e5
    type: selection
    passage: g7-endurance
    ask: What does the author imply about the drawing for sleeping bags?
    right: It was rigged against the officers.
    wrong:
      It was rigged to quiet the complainers.: Complainers were handled through the tents.
      It was fair, and so it prevented quarrels.: “Somehow” casts doubt on its fairness.
      It was unpopular with the sailors.: No complaint is reported, and the sailors did well.
    hint: Ask how likely it is that chance would treat every officer alike.
    why: “Somehow” every officer drew wool, and Shackleton worked to keep the men content, so the result was probably planned.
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
    ask: Which fact from the passage best shows that the code was more than ordinary Navajo?
    right: A prisoner’s failure to follow the messages
    wrong:
      The months of training that new recruits needed: The passage gives no training time.
      Philip Johnston’s failure to follow the messages: The passage reports no such failure.
      The speed of the messages at Iwo Jima: Ordinary speech would be fast too.
    hint: Look for someone who had the language but lacked the training.
    why: The captured soldier recognized the words yet could not understand the messages.
  - id: e9
    passage: g7-curtain-boy
    parts:
      - type: selection
        ask: What does the narrator believe about Sir Edmund’s vote?
        right: It came from concern for his own comfort.
        wrong:
          It came from pity for the narrator’s family.: That is the mother’s belief.
          It came from fear of losing an election.: Elections are never mentioned.
          It came from shame at being answered by a servant.: The narrator gives his own remark no credit.
      - type: selection
        ask: Which detail does the narrator offer as evidence?
        right: Sir Edmund did not ask his name.
        wrong:
          Sir Edmund asked where he lived.: This could suggest real interest in the boy.
          Sir Edmund did not dismiss him.: This could suggest kindness.
          Sir Edmund lowered his handkerchief.: This shows only that he was startled.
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
    ask: Which pair of details best shows that the grandmother still cares about the violin?
    right: She invents errands, and she lingers near a window.
    wrong:
      She keeps the ticket, and she visits the pawnshop.: She is never shown visiting the shop.
      She dusts the wardrobe, and she hums old scales.: She does neither in the story.
      She flexes her fingers, and she gives lessons to a girl.: She is not the girl’s teacher.
    hint: Consider what she does after the violin is sold.
    why: Her “sudden need for bread” and her listening under the window both reveal her attachment.
  - id: e12
    type: selection
    passage: g7-coral
    ask: Which pair of facts from the passage shows that discoveries can grow out of setbacks?
    right: A laboratory mishap and a deadly summer
    wrong:
      A failed glue and a deadly summer: The glue is not said to fail.
      A laboratory mishap and a loss of funding: No funding is lost.
      A damaging storm and a failed glue: The passage reports neither.
    hint: Each half of the pair needs both a mishap and something gained from it.
    why: Vaughan’s accident revealed a method, and the losses of 2023 pushed scientists to breed survivors.
  - id: e13
    type: selection
    passage: g7-clock-tower
    ask: Which detail most complicates the claim that Corvin does the honest thing without hesitation?
    right: He considers how easy it would be to pretend.
    wrong:
      He announces that the new wheel has a fault.: This is his way of leading up to the truth.
      He begins to sign the wheel and then stops.: He never starts to sign it.
      He asks that the mayor not be told.: He never mentions the mayor.
    hint: Reread the words that only the audience hears.
    why: In his aside he asks, “Shall I let her? It would be so comfortable,” so he is tempted first.
  - id: e14
    passage: g7-curtain-boy
    parts:
      - type: selection
        ask: What can you infer from “I told him how many of us there used to be”?
        right: The boy lets Sir Edmund know that his family has suffered death.
        wrong:
          The boy explains that his relatives have moved across the river.: Nobody in the family is said to have moved.
          The boy lets Sir Edmund know that his street has emptied.: He is answering a question about his family.
          The boy reports that other servants have quit because of the smell.: The question he is answering is not about servants.
      - type: selection
        ask: Which earlier detail supports this inference?
        right: Cholera had taken Sam.
        wrong:
          The lime burned his knuckles.: This is a hardship of the job, not a change in numbers.
          He was raised in Lambeth.: The place alone does not explain “used to be.”
          The committee fled.: The committee is not part of “us.”
    hint: Connect his reply to the question asked and to the second paragraph.
    why: Asked whether his family is well, he answers with a loss, which the death of Sam explains.
allow: [Rafi]
