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
      She avoids her coach.: Her coach is on the bus, but Ines does not hide from anyone.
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
    ask: What leads Linh’s mother to challenge the translation?
    right: She recognizes an English word.
    wrong:
      She notices that Linh is blushing.: Linh’s ears burn only after the challenge.
      She hears someone in line laugh.: Nobody laughs at the clerk’s remark.
      She finds Linh’s version too short.: She makes no comment on its length.
    hint: Look at how her challenge begins.
    why: She recognizes the English word “wrong,” which does not fit Linh’s cheerful version.
  - id: e3
    passage: g6-regatta
    type: selection
    ask: What does the early description of the flat box prepare readers for?
    right: its use in rescuing a rival
    wrong:
      its steadiness in a collision: No boats collide.
      its speed through the weeds: Nothing is said about paddling through weeds.
      its strength in a sudden rain: It never rains in the story.
    hint: Connect the box’s features with the second race.
    why: The spare seat and rope prepare for fishing out another captain.
  - id: e4
    passage: g6-counter
    type: ordering
    ask: Put these episodes in order.
    order:
      - Linh softens an insult.
      - Her mother demands the truth.
      - Linh repeats a bold correction loudly.
      - The clerk admits his fault.
    hint: Find each event in the story, and ask what had to happen just before it.
    why: The softened insult prompts the demand, which leads to the correction and the apology.
  - id: e5
    passage: g6-seedlings
    type: selection
    ask: Besides her determination, what does the goat episode show about the mother?
    right: She drives a hard bargain.
    wrong:
      She is quick to forgive.: She makes the neighbor pay for the damage.
      She hides her sorrow.: Nothing in the episode shows a secret grief.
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
    ask: Besides showing the speaker’s dislike, how does the second stanza prepare for the turning point?
    right: It shows Grandmother’s skill at tuning.
    wrong:
      It shows Grandmother’s homesick tears.: She smiles in that stanza and sheds no tears.
      It sets a date for replacing the radio.: The speaker begs for a new one, but no date is set.
      It makes the radio seem dead for good.: The radio is still making its gravelly noise.
    hint: Look at the comparison in that stanza, and ask how it leads to the next.
    why: She nudges the dial as expertly as a safecracker, which prepares for the night when music comes through.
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
        - hoping for another day
    hint: Ask whether each action avoids the farm or joins in.
    why: Hiding and crossing off days show distance, while the other actions show that he cares.
  - id: e9
    passage: g6-regatta
    type: selection
    ask: What prompts the narrator’s change?
    right: He hears Wendell take the blame.
    wrong:
      He sees Wendell’s blistered hands.: The story never describes Wendell’s hands.
      He finds his name on Wendell’s boat.: The flat box has a seat and a rope but no name.
      He hears Wendell praise the dragon.: Wendell’s only comment on the design is that it seems tall.
    hint: Compare what he expects after the wreck with what happens.
    why: He expects gloating, but Wendell claims to have taped the ship badly. That generosity moves him to be generous too.
  - id: e10
    passage: g6-frost-stage
    type: selection
    ask: Besides costing them the hollow, how does the fuel shortage affect the plot?
    right: It leads Aunt Ro to admit a mistake.
    wrong:
      It leads Anselm to offer an idea.: He protests, but he suggests no plan.
      It leads Aunt Ro to ask a neighbor.: No neighbor is called on for help.
      It leads Anselm to confess a spill.: He never says that he spilled anything.
    hint: Read the lines in which the shortage is announced.
    why: Aunt Ro owns up to ordering too little fuel when she knew better.
  - id: e11
    passage: g6-frost-poem
    type: selection
    ask: What does the third stanza add to the poem?
    right: It shows neighbors coming to help.
    wrong:
      It shows the weather beginning to turn.: The cold is as dangerous as ever in this stanza.
      It shows a custom being handed down.: Nobody teaches anyone in this stanza.
      It shows a trick played on the frost.: The farmers are too rushed to try anything clever.
    hint: Ask what changes as the stanza begins.
    why: Trucks arrive from nearby farms, so the lonely watch becomes a shared fight.
  - id: e12
    passage: g6-regatta
    type: selection
    ask: What has the phrase “holding things” become when it returns at the end?
    right: Wendell’s friendly teasing of the narrator
    wrong:
      the narrator’s humble view of himself: Check who speaks the words the second time.
      Wendell’s modest view of himself: The second time, the words do not describe Wendell.
      the narrator’s sincere praise of Wendell: The narrator gives credit in other words.
    hint: Check who says it each time, about whom, and in what mood.
    why: It begins as the narrator’s put-down. Wendell turns it back on him with a grin and a nudge, showing that they are now equals.
  - id: e13
    passage: g6-counter
    parts:
      - type: selection
        ask: How does Linh change?
        right: She stops softening hard messages.
        wrong:
          She stops resenting missed classes.: School is not mentioned again.
          She stops doubting her own English.: She never doubts her English.
          She stops speaking without being asked.: She speaks when her mother asks, both early and late.
      - type: selection
        ask: Which detail best shows the change?
        right: She resists lowering her voice.
        wrong:
          She leaves out a “please.”: She never thinks of adding that word.
          She steps back from the window.: She stays beside her mother.
          She looks the clerk in the eye.: The story does not say where she looks.
    hint: Look for a temptation that she resists.
    why: She once sanded down people’s sentences, but now she gives the message at full volume, though she longs to whisper.
  - id: e14
    passage: g6-orchard-frost
    type: collapsible_selection
    ask: Which best explains how the last paragraph resolves the story?
    right: The calendar that once promised Anselm an escape now warns him how little time is left, showing that he has come to care about the farm.
    wrong:
      The calendar that once counted Anselm’s dull days now holds his notes on the frost, showing that he has begun to think like a farmer.: He writes nothing on it in the last paragraph.
      The calendar that Anselm once kept hidden now hangs in the kitchen, showing that he no longer needs to keep his feelings from his aunt.: He takes it out, but he shows it to nobody.
      The calendar that once measured Anselm’s wish to leave now marks the harvest, showing that he has decided to come back in the summer.: He looks only at this vacation, not at a later month.
    hint: Compare the calendar’s two appearances.
    why: He once crossed off the days, but now he counts the last two and hopes for another.
allow: [ Dara, unsoftened ]
