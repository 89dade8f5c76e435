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
    ask: Which theme does Orrin’s behavior in the last scene develop?
    right: Trust comes more naturally with practice.
    wrong:
      Trust grows harder the longer it is tested.: The urge to turn weakens as the trains go by.
      Trust can look foolish to outsiders.: The story never shows what the passengers think of him.
      Trust begins with admitting a mistake.: He makes no apology or confession in the subway.
    hints:
      - Recall what Orrin failed to do at the concert.
      - Notice what changes as the trains go by.
    why: At the concert he could not last eight measures. Now, with each train, it grows “a little easier not to turn,” so he is learning to trust Edie by doing it.
  - id: a2
    type: selection
    passage: g8-mars-vote
    ask: Which feature of the setting does the story use to show how much the settlements need each other?
    right: They relay each other’s signals.
    wrong:
      They trade their crops.: The story does not say where either settlement gets its food.
      They share one doctor.: The doctor is not said to serve both.
      They maintain a single road.: There is a long drive, but nobody is shown maintaining a road.
    hints:
      - Reread the opening description.
      - Look for something that each settlement does for the other.
    why: Whenever one antenna fails, the other settlement passes its messages on to Earth. Neither can afford to lose its neighbor.
exercises:
  - id: e1
    type: selection
    passage: g8-yearbook
    ask: Which idea does Odalys’s childhood memory add to the theme?
    right: Time can soften a bad moment.
    wrong:
      A kindness received should be passed on.: Nobody is said to have been kind to her at the recital.
      Those who watch forget sooner than those who fail.: The memory says nothing about what her audience remembered.
      Being pitied can hurt more than failing.: Nobody in the memory pities her.
    hint: Find what has become of that memory over the years, and why.
    why: Because nobody recorded her recital, it became a story that she can tell at dinner. Printing the picture would deny Emmett the same chance.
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
    ask: The story’s last sentence completes the theme by answering an earlier detail. Which one?
    right: The paperwork for the fair
    wrong:
      The limit on the airplane’s height: The last sentence sets no rule about flying and lifts none.
      The shortcut in the airplane’s design: Her mother owns up to this earlier, and the last sentence is not about glue.
      The excuse that Wren prepared: Wren gives up that excuse at the crash site.
    hint: Ask what the last sentence makes room for, and where that was missing before.
    why: The entry form listed Wren as an assistant. The blank first line under “Designers” now gives her room for work and a name of her own.
  - id: e5
    type: text_drag_and_sort
    passage: g8-icarus
    ask: Sort the statements.
    groups:
      Objective summary: [ Daedalus builds wings to escape., Icarus climbs and falls. ]
      Theme: [ Success can cost more than it gains., Parents cannot choose a child’s path. ]
      Personal judgment: [ Daedalus should have looked back., The ending is too harsh. ]
    hint: Ask whether each reports events, generalizes about life or gives a reaction.
    why: Building wings and falling are events, so they are summary. The statements about success and parents are themes that apply beyond the story, while “should have” and “too harsh” are a reader’s judgments.
  - id: e6
    type: selection
    passage: g8-icarus
    ask: How has the year in the tower prepared Icarus for his fatal choice?
    right: It has made him sure of his father’s skill.
    wrong:
      It has made him hungry for the sun’s warmth.: The story never says that the tower is cold or dark.
      It has made him used to great heights.: The tower is above the sea, but the story does not link that to his climb.
      It has made him tired of being warned.: The only warning comes as they leave.
    hint: Connect what Icarus sees during that year with what he thinks as he climbs.
    why: He never saw his father make a mistake, so he is “certain that nothing his father made could fail.” His faith in the wings outweighs the warning.
  - id: e7
    type: selection
    passage: g8-fisherman
    ask: Which place does the poem use to mark the line between caution and daring in the speaker’s own life?
    right: The light at the harbor
    wrong:
      The spot where the boy fell: The teachers point to that spot, but the speaker is not said to row there.
      The rocks where the crabs hide: The crab is only a comparison for the speaker, not a place that he passes.
      The mouth of the next bay: He knows just one bay, and no other is mentioned.
    hint: Find the one time that he breaks his habit of forty years.
    why: After a life of hugging the coast, he “passed the harbor light.” Crossing that line shows that the boy’s daring has changed him.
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
    right: Ilse learns of an old favor from her father and then breaks a tie.
    wrong:
      Ilse learns of an old favor from a doctor and then breaks a tie.: Dr. Nakamura speaks only of the present danger. Ilse’s father tells of the favor.
      Ilse learns of an old favor from her father and then forces a tie.: Each can already holds twenty washers, so her vote ends the tie.
      Ilse learns of an old favor from a doctor and then votes wisely.: “Wisely” is a judgment, and it is her father who tells of the favor.
    hint: Check each summary for opinions, and then check that each event really happens.
    why: Her father explains the panel from Hellas, and her washer settles a vote that stood at twenty to twenty. The best summary reports this without judging it.
  - id: e10
    type: multi_selection
    passage: g8-fisherman
    ask: Choose the three details that develop the speaker’s lifelong caution.
    right: [ He has hugged the coast., He has never lost an oar., He knows a single bay. ]
    wrong:
      He removed his hat.: Taking off his hat shows admiration for the boy’s daring, not caution.
      He passed the harbor light.: Passing the harbor light is the one time that he breaks his careful habits.
    hint: Find the stanza that sums up forty years.
    why: The coast, the oar and the one bay describe a life without risk.
  - id: e11
    type: selection
    passage: g8-look-back
    ask: Which detail in the last scene supports the theme by suggesting that Orrin is right to wait?
    right: A noisy step
    wrong:
      A hummed note: Nobody sings or hums before the story ends.
      A rustling page: Edie opens her music at the concert, not in the subway.
      A shadow on the tiles: He faces the tiles but sees nothing on them.
    hint: Read the last sentence, and connect it with something that Edie did before the concert.
    why: He hears “the squeak of a shoe,” and readers know whose shoes squeak. Edie comes back once he trusts her enough not to look.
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
    passage:
      - g8-wax
      - g8-mars-vote
    ask: Both stories develop a theme about a daughter who goes against a parent. Which step do they share?
    right: She prepares words that she never needs to say.
    wrong:
      She acts while the parent is not looking.: Wren does, but Ilse votes in full view of everyone.
      She learns of something that happened when she was a baby.: Ilse does, but Wren learns nothing about her early years.
      She says that she is sorry before she is forgiven.: Wren confesses, but Ilse offers no apology at all.
    hint: Compare what each daughter is expecting just before her parent responds.
    why: Wren has a speech ready about the wind, and Ilse has been answering a lecture in her head. Each expects a fight and is offered a partnership instead.
