id: g6-theme
name: State a theme and summarize without opinion
strand: reading
chapter: How Stories Work
order: 8
standards:
  - RL.6.2
  - RL.6.10
demo:
  - tell: A **topic** is a word or two. A **theme** is a full statement about life that the details support.
    show: |
      Topic: patience
      Theme: Rushing can destroy what waiting would bring.
  - tell: Find a theme by asking what a character’s choices lead to.
    show: Impatient, Oren pries open a rosebud. It browns, while the buds he ignored bloom.
    reveal:
      What theme fits?: Some things cannot be hurried.
  - tell: An **objective summary** gives the main events without judging them.
    show: |
      Opinion: Oren foolishly ruins a lovely rose.
      Objective: Oren forces a bud open, and it dies.
assisted:
  - id: a1
    passage: g6-keeper
    type: selection
    ask: Which theme does the notebook bring out?
    right: Mistakes repeat until we see the pattern.
    wrong:
      Mistakes lose their sting once we face them.: The grandfather has faced his, yet the page about Paul still makes him pause.
      Mistakes look smaller as the years pass.: Years later, the grandfather still takes every goal seriously.
      Mistakes are the price of being daring.: Neither goalkeeper is praised for taking a risk.
    hints:
      - Reread what the drawings did for the grandfather.
      - Ask what Ines finds in her own drawings.
    why: He kept diving early until he saw it drawn forty times, and Ines finds the same habit in each of her drawings.
  - id: a2
    passage: g6-regatta
    type: selection
    ask: Which sentence belongs in an objective summary?
    right: The cousins finish second in Wendell’s boat.
    wrong:
      The cousins finish third in Wendell’s boat.: That would need two boats ahead of them.
      The cousins finish last in Wendell’s boat.: The story says how few boats beat them.
      The cousins tie for first in Wendell’s boat.: Another boat finishes ahead of them.
    hints:
      - Reread the part about the second race.
      - Count the boats that finish ahead.
    why: Only one boat beats them, so they are second.
exercises:
  - id: e1
    type: text_drag_and_sort
    ask: Sort these into topics and themes.
    groups:
      Topic:
        - loyalty between friends
        - the cost of pride
      Theme:
        - pride can cost us friends
        - loyalty is tested in hard times
    hint: Put a period after each one. Does it say something about life, or only name a subject?
    why: “Pride can cost us friends” and “loyalty is tested in hard times” are full statements about life, so they are themes. The other two only name topics.
  - id: e2
    passage: g6-counter
    type: selection
    ask: Which theme does the mother’s speech to Linh bring out?
    right: Even a kind lie can weaken trust.
    wrong:
      Rudeness grows when nobody answers it.: She has met rude men, but she does not say that silence makes them worse.
      Children should not carry adult burdens.: She does not try to take the job of translating away from Linh.
      We must hear bad news in order to fix it.: Her complaint reaches back to earlier days and is not about fixing the form.
    hint: Ask what the mother says she must do from now on.
    why: Linh meant well, but her mother now doubts every nice thing that Linh has passed along.
  - id: e3
    passage: g6-keeper
    type: markdown_clickable_text
    ask: Choose the sentence that does not belong in an objective summary.
    pick: '{Ines allows a goal and blames the field.} {Her grandfather shares his notebook.} {*His method is the best way to coach.} {She then seeks Bettina’s advice.}'
    wrong:
      Ines allows: This reports the central problem.
      Her grandfather: This reports a key event.
      She then: This reports the resolution.
    hint: An objective summary tells only what happens. Look for a sentence that someone could disagree with.
    why: Calling his method “the best” is the summary writer’s opinion.
  - id: e4
    passage: g6-frost-poem
    type: selection
    ask: Which theme do the final two lines express?
    right: We treasure what we almost lose.
    wrong:
      Hard work is best when shared.: These lines do not mention working together.
      Hope begins again after loss.: These lines are about a saved peach rather than a fresh start.
      Nature only lends us its gifts.: These lines do not speak of giving anything back.
    hint: Ask what makes that peach the sweetest.
    why: The sweetest peach is the one that was nearly gone.
  - id: e5
    passage: g6-tide-poem
    type: selection
    ask: Which theme does the last stanza bring out?
    right: In time, the young and the old trade places.
    wrong:
      We can miss a place that we have never seen.: The speaker shows no longing for the land over the sea.
      The best things in life are worth a long wait.: Nobody in that stanza is kept waiting for the station.
      Old songs outlive the people who loved them.: The grandmother is still there to listen.
    hint: Compare what happens now with what used to happen.
    why: The grandmother once buttoned coats and tucked in blankets, and now the speaker does the caring.
  - id: e6
    passage: g6-orchard-frost
    type: ordering
    ask: Arrange this summary.
    order:
      - A reluctant visitor is awakened by an emergency.
      - He labors beside his aunt until morning.
      - They discover that part of the crop is dead.
      - He finds that he does not want to leave.
    hint: Follow the story from night to afternoon.
    why: The summary moves through the alarm, the work, the result, and his change.
  - id: e7
    passage: g6-seedlings
    type: selection
    ask: Which event belongs in a summary of the memoir?
    right: The village gets its water back.
    wrong:
      The forester admits that he was wrong.: He predicts failure and is never heard from again.
      The mother teaches her neighbors to plant.: She bargains with one neighbor but is not shown teaching any.
      The Professor returns to see the trees.: A man comes to count the trees, but the Professor visits only once.
    hint: Look for a problem from the beginning that is settled near the end.
    why: The Professor asks about the lost stream, and its return is the main result of the planting.
  - id: e8
    passage: g6-orchard-frost
    type: selection
    ask: Which idea does Aunt Ro’s answer to “What was the point?” express in the story?
    right: A hard job is lighter when it is shared.
    wrong:
      Trying matters more than any result.: She does not praise effort for its own sake.
      Each loss prepares us for the next year.: She looks back at other nights and says nothing of next year.
      We owe our care to what depends on us.: She does not speak of a duty to the trees.
    hint: Ask what made this night different for her.
    why: She has fought frosts alone, and with Anselm beside her the night “weighed half as much.”
  - id: e9
    passage: g6-seedlings
    type: multi_selection
    ask: Which three details develop the theme that being taken seriously can change a person?
    right:
      - The Professor asks about the stream.
      - The mother is paid for her work.
      - The mother walks home differently.
    wrong:
      The child expects a gown.: The gown shows the child’s idea of a professor, not anyone being taken seriously.
      The writer may have the year wrong.: Doubt about the year is about memory, not about how a person changes.
    hint: Follow how the mother is treated and how she responds.
    why: She is consulted and paid, and afterward she carries herself differently.
  - id: e10
    type: pairing
    ask: Match each story with its theme.
    pairs:
      A liar’s true warning is ignored.: Trust is hard to rebuild.
      A champion is lonely at the top.: Winning has a price.
      A feared neighbor proves gentle.: Rumors can mislead.
    hint: Ask what each outcome teaches.
    why: The ignored liar shows that trust is hard to rebuild, and the lonely champion shows that winning has a price. The gentle neighbor shows that rumors can mislead.
  - id: e11
    passage: g6-frost-stage
    type: selection
    ask: Which is the most accurate objective summary?
    right: Two relatives fight a frost and lose a quarter of the crop.
    wrong:
      Two relatives fight a frost and lose a third of the crop.: That is more than Anselm says they lost.
      Two relatives fight a frost and lose half of the crop.: Aunt Ro points out that far more survived than died.
      Two relatives fight a frost and wisely give up part of the crop.: “Wisely” is an opinion.
    hint: Check both the facts and the wording.
    why: They lose a quarter, and this summary reports that without judgment.
  - id: e12
    passage: g6-regatta
    parts:
      - type: selection
        ask: Which theme does the narrator’s change develop?
        right: One generous act can lead to another.
        wrong:
          It takes courage to ask for help.: The narrator never asks anyone for help.
          Laughing at ourselves makes a loss lighter.: The narrator boasts about the wreck instead of laughing at himself.
          A shared danger can end a quarrel.: After the wreck he is still preparing to quarrel, so something else changes him.
      - type: selection
        ask: Which detail best supports your answer to Part A?
        right: what the narrator tells a reporter
        wrong:
          what the narrator tells his family: That remark is an insult from before he changes.
          what the narrator does on the balcony: Saluting the judges shows only his vanity.
          what the narrator plans in the weeds: He is preparing crushing replies, so he has not yet changed.
    hint: Look at what follows Wendell’s words to the judges.
    why: Wendell generously takes the blame for the wreck. The boastful narrator then answers in kind by telling a reporter that Wendell designed their boat.
  - id: e13
    passage: g6-counter
    type: collapsible_selection
    ask: Which is the best summary?
    right: Linh softens a clerk’s rudeness until her mother asks for the truth. Her mother then shows that his list is out of date, and he apologizes.
    wrong:
      Linh softens a clerk’s rudeness until her mother asks for the truth. Her mother then shows that two pages of rules disagree, and he apologizes.: The sheets in her folder do not disagree with one another.
      Linh softens a clerk’s rudeness until her mother asks for the truth. Her mother then shows that he gave her the form himself, and he apologizes.: The story never says who gave her the form.
      Linh softens a clerk’s rudeness until her mother asks for the truth. Her mother then shows that he has misread her application, and he apologizes.: Her correction is not about anything that she wrote on the application.
    hint: A summary must be accurate. Check what the mother proves.
    why: The best summary covers the softened words, the mother’s challenge, the list from last year, and the apology.
  - id: e14
    passage: g6-keeper
    type: selection
    ask: Which idea does the last line add to the theme?
    right: Advice should travel in both directions.
    wrong:
      Real change takes a great deal of time.: Ines says nothing about how long she will need to improve.
      A public mistake needs a public apology.: Ines speaks to Bettina alone, before practice.
      Lessons should be passed on to the young.: Ines is talking to a teammate, not to a younger child.
    hint: Look at what Ines says will happen afterward.
    why: Ines asks to hear what Bettina saw and offers her own view in return.
allow: [ Oren ]
