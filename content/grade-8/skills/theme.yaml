id: g8-theme
name: Tie theme to character, setting and plot
strand: reading
chapter: Reading Between the Lines
order: 8
standards: [ RL.8.2, RL.8.10 ]
demo:
  - tell: A **theme** is an insight about life. It grows from what characters want, where they are and what follows from their choices.
  - tell: Trace all three elements in this plot.
    show: In a drought, a farmer fences off his spring. When his barn catches fire, his neighbors stand outside the fence with empty buckets.
    reveal:
      What does the setting contribute?: The drought makes water worth hoarding and fire more likely.
  - tell: His own fence defeats him, so the theme is that shutting others out can shut out help. An objective summary would report the events without judging him.
assisted:
  - id: a1
    type: selection
    passage: g8-look-back
    ask: Which theme does the story develop?
    right: Caring for someone can mean trusting her.
    wrong:
      Caring for someone can mean telling a hard truth.: Orrin has no hard truth to tell.
      A gift can become a burden when others expect it.: Edie is worn out by worry, not by high expectations.
      Failure is easier to bear when it is shared.: Orrin never fails in public alongside her.
    hints: [ Identify Orrin’s mistake at the concert., Notice what he does differently in the subway. ]
    why: Edie returns only when Orrin trusts her enough not to look.
  - id: a2
    type: selection
    passage: g8-mars-vote
    ask: Which feature of the setting does the story use to show how much the settlements need each other?
    right: They trade their crops.
    wrong:
      They share one doctor.: The doctor is not said to serve both.
      They relay each other’s signals.: No signals are mentioned.
      They maintain a single road.: Nobody is shown maintaining a road.
    hints:
      - Reread the opening description.
      - Look for something that passes regularly between the settlements.
    why: One grows potatoes and the other beans, and each lives partly on the other’s harvest.
exercises:
  - id: e1
    type: selection
    passage: g8-yearbook
    ask: Which theme fits the whole story?
    right: Truth can be told with mercy.
    wrong:
      Owning up is better than covering up.: Odalys never confesses to Emmett.
      Kindness sometimes requires a lie.: Her picture and caption are both true.
      A failure faced openly loses its sting.: Her own failure softened because nobody recorded it.
    hint: Consider both the picture and the caption that she sends.
    why: Odalys reports the loss honestly while sparing Emmett humiliation.
  - id: e2
    type: selection
    passage: g8-surprise
    ask: Which idea does Grandmother’s answer to Farid add to the theme of being needed?
    right: Teaching runs in both directions.
    wrong:
      Failure is nothing to hide.: Her answer does not comment on his embarrassment.
      Being needed can become a burden.: She takes on the lessons at once and makes no complaint about them.
      Skills outlast the jobs that built them.: Her answer stresses a skill that she lacks and makes no claim about lasting ones.
    hint: Read all of Grandmother’s answer.
    why: She will teach Farid to drive, and he will give her “lessons in doing nothing.”
  - id: e3
    type: ordering
    passage: g8-look-back
    ask: Order the stages by which Orrin learns the story’s lesson.
    order: [ He thinks that trust will be easy., He lets silence feed his doubt., He defends his glance as caring., He endures uncertainty for her sake. ]
    hint: Match each stage with a location in the story.
    why: He promises in the basement, doubts onstage, explains on the stairs and waits in the subway.
  - id: e4
    type: selection
    passage: g8-wax
    ask: Which final detail best expresses the theme that young people need room to achieve?
    right: A space on a sheet of paper
    wrong:
      A key left on the workbench: No key appears in the story.
      A splinter saved from the wing: The wreckage belongs to the old design, not to what Wren may achieve.
      A new name on the entry form: They miss the fair, and the form is not changed.
    hint: Look for a detail that answers Wren’s complaint about the entry form.
    why: The blank line under “Designers” makes room for Wren’s own name.
  - id: e5
    type: text_drag_and_sort
    passage: g8-icarus
    ask: Sort the statements.
    groups:
      Objective summary: [ Daedalus builds wings to escape., Icarus climbs and falls. ]
      Theme: [ Success can cost more than it gains., Parents cannot choose a child’s path. ]
      Personal judgment: [ Daedalus should have looked back., The ending is too harsh. ]
    hint: Ask whether each reports events, generalizes about life or gives a reaction.
    why: Summaries report, themes apply beyond the story, and judgments express a reader’s opinion.
  - id: e6
    type: selection
    passage: g8-icarus
    ask: How has life in the tower prepared Icarus for his fatal choice?
    right: It has made him hungry for warmth.
    wrong:
      It has made him used to heights.: The story does not say that the tower accustomed him to heights.
      It has made him tired of warnings.: The only warning comes as they leave.
      It has made him sure of his father’s skill.: He never reflects on his father’s skill.
    hint: Connect the description of the room with the climb.
    why: After shivering all year, he climbs toward “the delicious heat.”
  - id: e7
    type: selection
    passage: g8-fisherman
    ask: Which theme does the poem develop?
    right: A failure can still contain glory.
    wrong:
      We look away from the suffering of others.: The speaker cannot stop hearing the father.
      A quiet life has a heroism of its own.: The speaker gently mocks his own caution.
      Legends grow until the truth is lost.: He says that the teachers have it right.
    hint: Weigh the last two lines against each other.
    why: The speaker grants that the boy fell but insists that he also flew.
  - id: e8
    type: pairing
    passage: g8-mars-vote
    ask: Match each object with the idea that it develops.
    pairs:
      The gray panel: Past generosity still protects us.
      The steel washer: A small act can carry great responsibility.
      The second helmet: Disagreement can earn respect.
      The openly placed cans: Close communities cannot hide their choices.
    hint: Reread the sentences around each object.
    why: The panel was a gift, the washer breaks a tie, the helmet honors Ilse, and the cans make voting public.
  - id: e9
    type: selection
    passage: g8-mars-vote
    ask: Which summary is both accurate and objective?
    right: Ilse learns of an old debt and breaks a tie to help Hellas.
    wrong:
      Ilse learns of an old debt and wins her father’s vote for Hellas.: Her father votes to keep the filter.
      Ilse learns of an old leak and breaks a tie to keep the filter.: Her washer goes into the other can.
      Ilse learns of a shameful secret and rightly votes to help Hellas.: “Shameful” and “rightly” are judgments.
    hint: Check each summary for errors and for opinions.
    why: The summary about the debt and the tie gives the cause and the outcome without judging.
  - id: e10
    type: multi_selection
    passage: g8-fisherman
    ask: Choose the three details that develop the speaker’s lifelong caution.
    right: [ He has hugged the coast., He has never lost an oar., He knows a single bay. ]
    wrong:
      He removed his hat.: This shows admiration for daring.
      He passed the harbor light.: This breaks his usual pattern.
    hint: Find the stanza that sums up forty years.
    why: The coast, the oar and the one bay describe a life without risk.
  - id: e11
    type: selection
    passage: g8-look-back
    ask: Why does it matter to the theme that Orrin faces the tiled wall?
    right: He gives up his means of checking.
    wrong:
      He turns his back on public praise.: Applause has never been his problem.
      He lets Edie hear herself in the echo.: No echo is mentioned.
      He shares the shame that Edie felt.: He is resisting a glance, not hiding his face.
    hint: Recall the promise that he broke.
    why: Facing the wall, he cannot see whether she is coming and must simply trust her.
  - id: e12
    type: selection
    passage: g8-yearbook
    ask: How does the story’s last sentence complicate the theme?
    right: She now hesitates to take pictures.
    wrong:
      She still admires what she gave up.: She is not shown looking at the old picture.
      She wishes that Emmett knew.: The ending does not mention Emmett.
      She is unsure that she chose well.: She knows that she has done right.
    hint: Ask what has changed in Odalys months later.
    why: Her finger now waits until a perfect moment is gone, so her mercy has had a cost.
  - id: e13
    type: selection
    passage: g8-fisherman
    ask: What does the stanza about the father add to the theme?
    right: Daring can leave others with false hope.
    wrong:
      Daring can leave others with guilt.: The father is not shown blaming himself.
      Daring can leave others with anger.: The father is not shown raging at anyone.
      Daring can leave others with loneliness.: The father does not yet accept that he is alone.
    hint: Consider what the father believes as he calls.
    why: The father is “sure the boy will answer still,” although the boy never can.
  - id: e14
    type: selection
    passage: [ g8-wax, g8-mars-vote ]
    ask: Which theme do both stories develop?
    right: Breaking with a parent can lead to partnership.
    wrong:
      Children repeat the errors of their parents.: Ilse chooses differently from her father.
      A parent’s secret can be a form of protection.: Neither parent’s silence protects anyone.
      Growing up means leaving a parent behind.: Both daughters end up beside a parent.
    hint: Compare the two stools with the second helmet.
    why: Each daughter goes against a parent and is then invited to work alongside that parent.
