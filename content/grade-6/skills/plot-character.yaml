id: g6-plot-character
name: Trace plot and character change
strand: reading
chapter: How Stories Work
order: 7
standards:
  - RL.6.3
  - RL.6.5
demo:
  - tell: A plot unfolds in **episodes**. Each one sets up a problem, raises the pressure, turns the story, or resolves it.
  - tell: Track a character by comparing responses before and after the turning point.
    show: Dara refuses to share the stage. Her voice fails in rehearsal, and Jo quietly sings her line. On opening night, Dara pulls Jo forward to bow.
  - tell: To find a scene’s job, imagine the story without it.
    show: Remove the rehearsal scene.
    reveal:
      What is lost?: Dara’s change would have no cause, so that scene is the turning point.
assisted:
  - id: a1
    passage: g6-keeper
    type: selection
    ask: How does Ines first respond to the loss?
    right: She blames the conditions.
    wrong:
      She blames a defender.: She does not accuse Bettina.
      She refuses to speak.: She makes an announcement on the bus.
      She pretends not to care.: She complains openly.
    hints:
      - Find the scene right after the game.
      - Read what she announces on the bus.
    why: She calls the field a disgrace, blaming conditions instead of herself.
  - id: a2
    passage: g6-orchard-frost
    type: selection
    ask: What gets Anselm out of bed?
    right: He hears his aunt’s uneven steps.
    wrong:
      He sees his aunt’s torch from the window.: He sees the torch only outside.
      He remembers a promise to his aunt.: He made no promise.
      He learns that the farm may be sold.: No sale is mentioned.
    hints:
      - Find the moment he reaches for his jeans.
      - Notice what he does just before it.
    why: Hearing her cross the yard on an injured knee moves him to help.
exercises:
  - id: e1
    passage: g6-keeper
    type: ordering
    ask: Put Ines’s responses in order.
    order:
      - She tunes out advice.
      - She makes an excuse aloud.
      - She studies her own error.
      - She asks for criticism.
    hint: Follow her from the winning streak to Monday.
    why: She moves from pride to excuses, then to reflection, and finally to listening.
  - id: e2
    passage: g6-counter
    type: selection
    ask: Which event starts the conflict between Linh and her mother?
    right: Linh changes the clerk’s words.
    wrong:
      Linh answers a question for her mother.: Her mother objects to something hidden from her.
      Linh apologizes for her mother’s English.: Linh makes no apology.
      Linh complains about missing class.: She tells only the reader about class.
    hint: Find what her mother objects to.
    why: Linh’s false translation leads her mother to confront her.
  - id: e3
    passage: g6-regatta
    type: selection
    ask: Why does the author mention the flat box early?
    right: It prepares for the second race.
    wrong:
      It hints at why the first boat sinks.: The box stays on the dock.
      It shows what the narrator’s boat began as.: It is a separate object.
      It explains how the boys are rescued.: They simply stand up in the weeds.
    hint: Ask what the box turns out to be.
    why: The box is Wendell’s boat, which makes the second race possible.
  - id: e4
    passage: g6-counter
    type: ordering
    ask: Put these episodes in order.
    order:
      - Linh softens an insult.
      - Her mother demands the truth.
      - Linh repeats a bold question exactly.
      - The clerk admits his fault.
    hint: Each episode causes the next.
    why: The softened insult prompts the demand, which leads to the exact question and the apology.
  - id: e5
    passage: g6-seedlings
    type: selection
    ask: What does the goat episode add?
    right: It shows the mother’s determination.
    wrong:
      It shows the neighbors’ doubts about the trees.: No neighbor gives an opinion.
      It shows the child’s first love for the trees.: The child’s reaction is not given.
      It shows the cost of the child’s carelessness.: Nobody blames the child.
    hint: Look at the following morning.
    why: She builds a fence and starts again, showing determination.
  - id: e6
    passage: g6-keeper
    type: selection
    ask: What is the main job of the notebook scene?
    right: It gives Ines a new way to view failure.
    wrong:
      It shows Ines that the goal was not her fault.: She erases her excuse.
      It reveals why her grandfather quit playing.: He never says why he stopped.
      It reminds Ines why she loves the game.: The pages are not about enjoyment.
    hint: Compare Ines before and after it.
    why: The notebook teaches her that goals allowed are worth studying.
  - id: e7
    passage: g6-tide-poem
    type: selection
    ask: Which stanza is the turning point?
    right: the third, when a fiddle is heard
    wrong:
      the first, when the radio coughs: This introduces the situation.
      the second, when the speaker begs: The speaker still dislikes the radio.
      the last, when the chairs are set out: The change has already happened.
    hint: Find what causes the speaker’s attitude to shift.
    why: Seeing the grandmother dance to the fiddle changes the speaker’s mind.
  - id: e8
    passage: g6-orchard-frost
    type: text_drag_and_sort
    ask: Sort the details by what they show about Anselm.
    groups:
      Detached:
        - covering his head
        - crossing off days
      Committed:
        - checking thermometers
        - saying “we”
        - asking about ripe fruit
    hint: Ask whether each action avoids the farm or joins in.
    why: Hiding and counting days show distance, while the other actions show that he cares.
  - id: e9
    passage: g6-regatta
    type: selection
    ask: What prompts the narrator’s change?
    right: Wendell offers him a place in a boat.
    wrong:
      Wendell takes the blame for the wreck.: Nobody takes the blame aloud.
      Wendell explains his tests with pennies.: Wendell never explains them.
      Wendell praises him to a reporter.: The narrator does the talking to the reporter.
    hint: Find when his throat begins to bother him.
    why: He expects gloating, and Wendell’s generosity moves him to be generous too.
  - id: e10
    passage: g6-frost-stage
    type: selection
    ask: How does the fuel shortage affect the plot?
    right: It forces them to make a costly choice.
    wrong:
      It leads to a clever substitute.: They find nothing else to burn.
      It exposes an earlier mistake.: Nobody is blamed for it.
      It leaves Anselm alone in charge.: Aunt Ro stays and gives the orders.
    hint: Read Aunt Ro’s order.
    why: With too little fuel, she must sacrifice the trees Uncle Pete planted.
  - id: e11
    passage: g6-frost-poem
    type: selection
    ask: What does the third stanza add to the poem?
    right: It shifts from the threat to the fight.
    wrong:
      It shifts from the fight to the cost.: The cost is counted in the fourth stanza.
      It shifts from the thief to his prize.: The second stanza does that.
      It shifts from one night to a lifetime.: It stays within the same night.
    hint: Notice who acts in each stanza.
    why: After two stanzas about Frost, the people come out to fight him.
  - id: e12
    passage: g6-regatta
    type: selection
    ask: Why does the ending repeat “holding things”?
    right: A put-down has become a humble admission.
    wrong:
      A complaint has become a shared joke.: It was never a complaint, and Wendell does not join in.
      A small job has turned out to win the race.: They finish third, and nobody credits that job.
      An excuse has become a new boast.: He is giving the credit away.
    hint: Compare whom the phrase describes each time.
    why: He applies his earlier slight to himself, which shows how he has changed.
  - id: e13
    passage: g6-counter
    parts:
      - type: selection
        ask: How does Linh change?
        right: She stops shielding her mother.
        wrong:
          She stops resenting missed classes.: School is not mentioned again.
          She grows sure of her English.: She felt expert from the start.
          She learns to be more polite.: She was overly polite already.
      - type: selection
        ask: Which detail best shows the change?
        right: She leaves out a “please.”
        wrong:
          She says they are very close.: That is her old habit.
          She calls herself an expert.: That comes before the change.
          She stands between the adults.: She does so throughout.
    hint: Look for a temptation that she resists.
    why: By delivering the message unsoftened, she lets her mother speak for herself.
  - id: e14
    passage: g6-orchard-frost
    type: collapsible_selection
    ask: Which best explains how the last paragraph resolves the story?
    right: An object that measured Anselm’s wish to leave now measures his wish to return, showing that he has come to care about the farm.
    wrong:
      An object that Anselm used for counting his days now counts the trees that died, showing that he finally understands what his aunt has lost.: He turns to a future month, not to the losses.
      An object that Anselm kept hidden becomes a gift for his aunt, showing that he no longer needs to keep his feelings from her.: He does not give it away.
      An object that promised Anselm an escape now warns him that few days remain, showing that he regrets the time he has wasted.: He flips months ahead and shows no regret.
    hint: Compare the calendar’s two appearances.
    why: He once crossed off days, but now he looks ahead to the harvest.
allow: [Dara, unsoftened]
