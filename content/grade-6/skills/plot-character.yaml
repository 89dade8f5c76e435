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
      She blames Bettina.: She accuses no teammate.
      She apologizes to the team.: She admits nothing that day.
      She threatens to quit.: She never mentions quitting.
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
      He is ordered to help.: His aunt says she won’t drag him.
      He smells smoke from the heaters.: The heaters are not yet lit.
      He is promised an early trip home.: No bargain is offered.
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
      Linh complains about missing class.: She says this only to the reader.
      Linh brings the wrong form.: Her mother does not blame her for it.
      Linh argues with the clerk.: She says nothing of her own to him.
    hint: Find what her mother objects to.
    why: Linh’s false translation leads her mother to confront her.
  - id: e3
    passage: g6-regatta
    type: selection
    ask: Why does the author mention the flat box early?
    right: It prepares for the second race.
    wrong:
      It explains why the dragon sinks.: The box stays on the dock.
      It shows Wendell breaking a rule.: No rule is broken.
      It reveals where the tape is kept.: Nothing is said to be inside.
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
      It starts a feud with a neighbor.: No quarrel follows.
      It explains why the Professor visits.: The visit comes earlier.
      It makes the child love the trees.: The child’s reaction is not given.
    hint: Look at the following morning.
    why: She builds a fence and starts again, showing determination.
  - id: e6
    passage: g6-keeper
    type: selection
    ask: What is the main job of the notebook scene?
    right: It gives Ines a new way to view failure.
    wrong:
      It reveals why Ines became a goalkeeper.: Her reasons for playing never come up.
      It proves that the field was unsafe.: The notebook concerns other games.
      It starts a family rivalry.: The two do not compete.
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
    right: Wendell offers kindness instead of blame.
    wrong:
      The judges criticize his design.: The judges say nothing.
      A reporter uncovers the truth.: The reporter merely asks a question.
      Wendell explains the results of his penny tests.: Wendell never lectures him.
    hint: Find when his throat begins to bother him.
    why: He expects gloating, and Wendell’s generosity moves him to be generous too.
  - id: e10
    passage: g6-frost-stage
    type: selection
    ask: How does the fuel shortage affect the plot?
    right: It forces a costly choice.
    wrong:
      It sends Anselm for help.: He stays in the orchard.
      It exposes Anselm’s mistake.: No one says he caused it.
      It ends the work for the night.: They go on protecting the upper trees.
    hint: Read Aunt Ro’s order.
    why: With too little fuel, she must sacrifice the trees Uncle Pete planted.
  - id: e11
    passage: g6-frost-poem
    type: selection
    ask: What does the third stanza add to the poem?
    right: It shifts from the threat to the resistance.
    wrong:
      It counts up what has been lost.: The counting comes at dawn.
      It explains what the thief is after.: That is the second stanza’s job.
      It moves ahead from spring to harvest time.: It is still the night of the frost.
    hint: Notice who acts in each stanza.
    why: After two stanzas about Frost, the people come out to fight him.
  - id: e12
    passage: g6-regatta
    type: selection
    ask: Why does the ending repeat “holding things”?
    right: An old put-down now shows humility.
    wrong:
      The narrator is still belittling Wendell.: Check whom the words describe now.
      Wendell is getting his revenge.: Wendell does not say the words.
      The narrator is dodging blame.: He is answering about the successful boat.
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
      An object that Anselm had hidden is finally discovered by his aunt, forcing him to admit how unhappy he has been on the farm.: He takes it out himself.
      An object that Anselm had forgotten reminds him that vacation is ending, leaving him sorry that he did so little to help.: He used it daily and worked hard.
      An object that Anselm brought from home helps him predict the next frost, proving to his aunt that he can manage the orchard alone.: His question concerns ripe fruit.
    hint: Compare the calendar’s two appearances.
    why: He once crossed off days, but now he looks ahead to the harvest.
allow: [Dara, unsoftened]
