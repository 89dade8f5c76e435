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
  right: Love sometimes requires trust without proof.
  wrong:
    Talent matters less than steady daily practice.: Neither character lacks practice.
    Rivalry can divide the closest family.: The two are not competing.
    Public praise can heal private shame.: No praise brings Edie back.
  hints: [Identify Orrin’s mistake at the concert., Notice what he does differently in the subway.]
  why: Edie returns only when Orrin trusts her enough not to look.
- id: a2
  type: selection
  passage: g8-mars-vote
  ask: How does the setting sharpen the theme of mutual dependence?
  right: Distant supplies make neighbors vital.
  wrong:
    The storm cuts off all news of Hellas.: They know exactly what Hellas needs.
    The crowded dome makes people hostile.: The debate remains civil.
    Plentiful machines make sharing easy.: There is just one spare filter.
  hints: [Find out when the next ship will come., Ask who else could help before then.]
  why: With the ship eleven months away, the settlements have only each other.
exercises:
- id: e1
  type: selection
  passage: g8-yearbook
  ask: Which theme fits the whole story?
  right: Truth can be told with mercy.
  wrong:
    Kindness sometimes requires a lie.: Her caption is accurate.
    Good deeds bring public rewards.: Her choice will win nothing.
    Great art is worth any hurt.: She withholds her best work.
  hint: Consider both the picture and the caption that she sends.
  why: Odalys reports the loss honestly while sparing Emmett humiliation.
- id: e2
  type: selection
  passage: g8-surprise
  ask: Which theme emerges from the ruined surprise?
  right: Being needed matters more than being celebrated.
  wrong:
    Careful planning prevents most disappointments.: The plan itself causes the hurt.
    Rest is the best reward for a life of hard work.: Grandmother dreads resting.
    Family secrets are safest when left unspoken.: Speaking up helps both her and Farid.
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
  right: The empty first line
  wrong:
    The missed state fair: This is a cost of the crash.
    The dry streambed: This is simply where the airplane lands.
    The curious lizard: The lizard measures a silence.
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
  right: Long confinement makes freedom overwhelming.
  wrong:
    Its height has taught him not to fear falling.: The story never links it to fearlessness.
    Its comforts have left him too weak to fly.: He flies strongly.
    Its darkness has hidden the sun’s heat from him.: He is plainly warned about the sun.
  hint: Reread what Icarus can hardly remember.
  why: A boy who has known one window cannot resist the whole sky.
- id: e7
  type: selection
  passage: g8-fisherman
  ask: Which theme does the poem develop?
  right: A failure can still contain glory.
  wrong:
    A cautious life leaves no regrets.: The speaker grows restless with caution.
    Grief fades with enough time.: He still hears the father calling.
    Witnesses tend to invent details.: His honesty is never questioned.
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
    Ilse bravely defies her selfish father and helps Hellas.: “Bravely” and “selfish” are judgments.
    Ilse persuades her father to change his vote and help Hellas.: His vote does not change.
    Ilse learns of an old leak and votes to keep the filter.: She chooses the other can.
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
    He is ashamed to be seen playing.: He plays on in public through eleven trains.
    He wants the music to echo farther.: The sound is not his concern.
    He is showing Edie that he is angry.: He is making amends.
  hint: Recall the promise that he broke.
  why: Facing the wall, he cannot see whether she is coming and must simply trust her.
- id: e12
  type: selection
  passage: g8-yearbook
  ask: How does the last sentence complicate the theme?
  right: It shows that doing right had a real cost.
  wrong:
    It shows that she sent the wrong file.: She sent the one she chose.
    It shows that she has come to resent Emmett.: She admires the light and blames nobody.
    It shows that her talent has faded.: Her ability is not in doubt.
  hint: Ask why she keeps opening the file.
  why: She still loves the picture she gave up, so her kindness was a sacrifice.
- id: e13
  type: selection
  passage: g8-fisherman
  ask: What does the stanza about the father add to the theme?
  right: It keeps praise of daring from being simple.
  wrong:
    It shifts the blame to the wings’ inventor.: The speaker pities the father.
    It shows that the teachers have misled people.: He says that they have it right.
    It explains why the speaker has no children.: He mentions his sons.
  hint: Notice that the next stanza begins “And yet.”
  why: The father’s grief shows the price of daring, which the speaker must weigh against its glory.
- id: e14
  type: selection
  passage: [g8-wax, g8-mars-vote]
  ask: Which theme do both stories develop?
  right: Breaking with a parent can lead to partnership.
  wrong:
    Experts are usually wrong about their machines.: Both parents understand their machines well.
    Old debts must be paid whatever the danger.: Only one story involves a debt.
    Rash choices destroy what took years to build.: Ilse’s choice destroys nothing.
  hint: Compare the two stools with the second helmet.
  why: Each daughter goes against a parent and is then invited to work alongside that parent.
