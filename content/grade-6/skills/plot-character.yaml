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
    ask: Besides blaming the field, how does Ines first respond to the loss?
    right: She demands a rematch.
    wrong:
      She talks of quitting.: She never speaks of leaving the team.
      She pretends not to care.: She makes it plain that she is upset.
      She avoids her coach.: No coach appears in the story.
    hints:
      - Reread the scene on the bus.
      - Find both things that she announces.
    why: She announces that the game must be played again.
  - id: a2
    passage: g6-orchard-frost
    type: selection
    ask: After he hears the boots, what finally gets Anselm out of bed?
    right: He notices gloves left for him.
    wrong:
      He hears a can hit the ground.: No can falls in that scene.
      He sees one small light outside.: He does not look outside.
      He hears her call to the dog.: There is no dog in the story.
    hints:
      - Find where he is still lying in bed.
      - Notice what happens just before he groans.
    why: He stays put until he spots Aunt Ro’s only gloves on his chair.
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
    ask: What does the early description of the flat box prepare readers for?
    right: its use in rescuing a rival
    wrong:
      its steadiness in a collision: No boats collide.
      its speed through the weeds: Nothing is said about paddling through weeds.
      its strength in a sudden rain: It never rains in the story.
    hint: Connect the box’s features with the last paragraph.
    why: The spare seat and rope prepare for fishing out another captain.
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
    ask: Besides her determination, what does the goat episode show about the mother?
    right: She drives a hard bargain.
    wrong:
      She is quick to forgive.: She makes the neighbor pay for the damage.
      She hides her sorrow.: She is silent at first, but nothing shows a secret grief.
      She can laugh at trouble.: She makes no joke about the loss.
    hint: Look at her visit to the neighbor.
    why: She refuses two offers and wins milk and thorn branches.
  - id: e6
    passage: g6-keeper
    type: selection
    ask: What does the notebook scene help Ines understand about her grandfather?
    right: He once lost a friend through pride.
    wrong:
      He once made excuses too.: He does not mention blaming the field or anything else.
      He once quit after a loss.: He does not say that he stopped playing.
      He once let in the same kind of goal.: He does not describe how any goal was scored.
    hint: Reread what he says when he pauses at one page.
    why: He was too grand to apologize, and Paul never visited again.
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
    ask: Besides costing them the hollow, how does the fuel shortage affect the plot?
    right: It leads Anselm to offer an idea.
    wrong:
      It leads Aunt Ro to admit a mistake.: She does not blame herself for the shortage.
      It leads Aunt Ro to ask a neighbor.: No neighbor enters the play.
      It leads Anselm to confess a spill.: He never says that he spilled anything.
    hint: Read the reply to Aunt Ro’s news about the fuel.
    why: He suggests draining the hollow’s heaters to use the fuel uphill.
  - id: e11
    passage: g6-frost-poem
    type: selection
    ask: What does the third stanza add to the poem?
    right: It shows the fight nearly failing.
    wrong:
      It shows neighbors coming to help.: No new helpers arrive.
      It shows a custom being handed down.: Nobody teaches anyone in this stanza.
      It shows fear turning into fun.: Nobody is enjoying the struggle.
    hint: Check how the fires and the farmers are doing.
    why: The fires sink low, and the farmers are “all but beat.”
  - id: e12
    passage: g6-regatta
    type: selection
    ask: Why does the ending repeat “holding things”?
    right: A put-down has become a humble admission.
    wrong:
      A complaint has become a shared joke.: It was never a complaint, and Wendell does not join in.
      A small job has turned out to win the race.: They do not win, and nobody credits that job.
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
          She grows sure of her English.: She never doubts her English.
          She learns to be more polite.: She was overly polite already.
      - type: selection
        ask: Which detail best shows the change?
        right: She leaves out a “please.”
        wrong:
          She says they are very close.: That is her old habit.
          She sands down rude sentences.: That comes before the change.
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
allow: [ Dara, unsoftened ]
