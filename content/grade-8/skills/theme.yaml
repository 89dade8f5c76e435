id: g8-theme
name: Tie theme to character, setting and plot
strand: reading
chapter: Reading Between the Lines
order: 8
standards: [RL.8.2, RL.8.10]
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
  hints: [Identify Orrin’s mistake at the concert., Notice what he does differently in the subway.]
  why: Edie returns only when Orrin trusts her enough not to look.
- id: a2
  type: selection
  passage: g8-mars-vote
  ask: How does the setting sharpen the theme of mutual dependence?
  right: Help from anywhere else is months away.
  wrong:
    Each camp makes what the other cannot.: No trade between them is described.
    Both camps draw on the same buried ice.: No shared water source is mentioned.
    A storm has trapped both under one dome.: The camps are three days apart.
  hints: [Find out when the next ship will come., Ask who else could help before then.]
  why: With the ship eleven months away, the settlements have only each other.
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
  ask: Which theme emerges from the ruined surprise?
  right: People want to be of use to others.
  wrong:
    People want to be known as they once were.: Grandmother’s worry is tomorrow, not her past.
    Families are held together by kind lies.: The pretending hurts her, and honesty helps.
    An ending can bring unexpected freedom.: She dreads having nothing to do.
  hint: Notice what finally comforts Grandmother.
  why: A request for driving lessons gives her what a party could not.
- id: e3
  type: ordering
  passage: g8-look-back
  ask: Order the stages by which Orrin learns the story’s lesson.
  order: [He thinks that trust will be easy., He lets silence feed his doubt., He defends his glance as caring., He endures uncertainty for her sake.]
  hint: Match each stage with a location in the story.
  why: He promises in the basement, doubts onstage, explains on the stairs and waits in the subway.
- id: e4
  type: selection
  passage: g8-wax
  ask: Which final detail best expresses the theme that young people need room to achieve?
  right: A space on a sheet of paper
  wrong:
    A key left on the workbench: No key appears in the story.
    A splinter saved from the wing: Her mother’s handling of it shows grief.
    A new name on the entry form: They miss the fair, and the form is not changed.
  hint: Look for a detail that answers Wren’s complaint about the entry form.
  why: The blank line under “Designers” makes room for Wren’s own name.
- id: e5
  type: text_drag_and_sort
  passage: g8-icarus
  ask: Sort the statements.
  groups:
    Objective summary: [Daedalus builds wings to escape., Icarus climbs and falls.]
    Theme: [Success can cost more than it gains., Parents cannot choose a child’s path.]
    Personal judgment: [Daedalus should have looked back., The ending is too harsh.]
  hint: Ask whether each reports events, generalizes about life or gives a reaction.
  why: Summaries report, themes apply beyond the story, and judgments express a reader’s opinion.
- id: e6
  type: selection
  passage: g8-icarus
  ask: How does the tower help explain Icarus’s fatal choice?
  right: Its walls have left him hungry for space.
  wrong:
    Its height has taught him not to fear falling.: The story never links the tower with fearlessness.
    Its closeness has made him hate his father.: He wants to go first, but he shows no hatred.
    Its shade has left him unaware of the sun’s heat.: His father has told him what the sun will do.
  hint: Reread what Icarus can hardly remember.
  why: A boy who has known one window cannot resist the whole sky.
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
  right: [He has hugged the coast., He has never lost an oar., He knows a single bay.]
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
  ask: How does the last sentence complicate the theme?
  right: It shows that she gave up something she loves.
  wrong:
    It shows that she doubts her own motives.: She admires the picture without questioning herself.
    It shows that her kindness went unnoticed.: The sentence is not about anyone’s thanks.
    It shows that she still plans to use the picture.: She only looks at it when alone.
  hint: Ask why she keeps opening the file.
  why: She still loves the picture she gave up, so her kindness was a sacrifice.
- id: e13
  type: selection
  passage: g8-fisherman
  ask: What does the stanza about the father add to the theme?
  right: It shows what daring can cost other people.
  wrong:
    It shows that caution can be handed down as shame.: He warns his sons out of love, not shame.
    It shows that the inventor was the true dreamer.: The father appears only as a mourner.
    It shows that even deep grief fades in time.: The speaker hears him calling still.
  hint: Notice that the next stanza begins “And yet.”
  why: The father’s grief shows the price of daring, which the speaker must weigh against its glory.
- id: e14
  type: selection
  passage: [g8-wax, g8-mars-vote]
  ask: Which theme do both stories develop?
  right: Breaking with a parent can lead to partnership.
  wrong:
    Children repeat the errors of their parents.: Ilse chooses differently from her father.
    A parent’s secret can be a form of protection.: Neither parent’s silence protects anyone.
    Growing up means leaving a parent behind.: Both daughters end up beside a parent.
  hint: Compare the two stools with the second helmet.
  why: Each daughter goes against a parent and is then invited to work alongside that parent.
