id: g7-setting-character
name: See how setting shapes character and plot
strand: reading
chapter: Story Elements at Work
order: 7
standards:
  - RL.7.3
demo:
  - tell: '**Setting** is more than scenery. A place or time can limit choices, force a decision or change a person.'
    show: The ferry stopped running at six. Stranded on the island, Noemi, who never asked for help, stood before the only lighted door.
  - tell: First, name the feature of the setting that matters.
    show: It is an island at night, with no ferry.
  - tell: Next, name the trait that the setting puts under pressure.
    show: Noemi “never asked for help.”
    reveal:
      What does the setting force her to do?: She must choose between her pride and a night outdoors.
  - tell: Test the link by changing the setting. If the event disappears, the setting was shaping the plot.
    show: In a city with all-night buses, Noemi would never have to knock.
assisted:
  - id: a1
    type: selection
    passage: g7-robotics
    ask: How does the weather affect the plot?
    right: It keeps the two captains together in one room.
    wrong:
      It leaves one captain alone with the robot.: Both are in the workshop.
      It gives the team extra days to prepare.: The tournament is not postponed.
      It cuts the power during a test.: The arm and the heater both work.
    hints:
      - Find the paragraph that begins on Thursday.
      - Ask what would have happened if the bus had come.
    why: The snow strands Ingrid and Desmond together, which makes their conversation possible.
  - id: a2
    type: selection
    passage: g7-lookout
    ask: Why does Marisol begin to study the landscape?
    right: She has run out of other ways to pass the time.
    wrong:
      She wants to prove her aunt’s job pointless.: She complains, but she is not trying to prove anything.
      She hopes to earn a turn with the log.: She has no interest in the log yet.
      She is struck by its beauty after rain.: Admiration is not what starts her sketching.
    hints:
      - List what the tower lacks.
      - Notice what she has just finished when she starts sketching.
    why: With no signal and no books left, she sketches “out of sheer desperation.”
exercises:
  - id: e1
    type: selection
    passage: g7-violin
    ask: How does the pawnshop affect Anselm?
    right: Other people’s lost treasures make him feel like a thief.
    wrong:
      The sight of the violin in the window makes him ashamed.: He is not shown seeing the violin.
      The owner’s kindness makes him hope to earn it back.: She only states a price and a date.
      The low price makes him angry for his grandmother.: The price is far more than he has.
    hint: Notice what the objects around him have in common.
    why: Surrounded by things that “once mattered to somebody,” he feels what his place at the academy cost.
  - id: e2
    type: selection
    passage: g7-two-pounds
    ask: Which condition of the setting creates Tom’s first conflict?
    right: Everything must now be hauled across the ice.
    wrong:
      Everything must now fit into three small boats.: The story mentions a sledge, not boats.
      The ship may sink before he can go below.: He already has his belongings.
      The tents leave him no privacy.: The tents matter only later.
    hint: Ask why he must make a choice before supper.
    why: The ship is lost and belongings must be hauled, so he must choose between telescope and letters.
  - id: e3
    type: selection
    passage: g7-curtain-boy
    ask: How has growing up in Lambeth shaped the narrator?
    right: He barely notices the stench.
    wrong:
      He dreads the water that killed his brother.: He never links the water to Sam’s death.
      He has learned to keep silent before gentlemen.: He answers Sir Edmund boldly.
      He refuses to work unpaid.: He carries water for nothing at the end.
    hint: Compare his reaction to the air with the committee’s.
    why: Raised beside the river, he “hardly noticed” the smell that sends the committee running.
  - id: e4
    type: pairing
    passage: g7-lookout
    ask: Match each feature of the setting with its effect on Marisol.
    pairs:
      The distant spring: She must decide alone.
      The shared radio: She fears embarrassment.
      The unchanging view: She learns what is normal.
      The lightning: She has something to report.
    hint: For each feature, ask what would change if it were removed.
    why: The spring draws her aunt away, the radio makes errors public, the view trains her, and lightning starts the fire.
  - id: e5
    type: ordering
    passage: g7-robotics
    ask: Put this chain of causes and effects in order.
    order:
      - A delay leaves the captains with time to fill.
      - Ingrid gets a sense of the driver’s fear.
      - Desmond sees how much work the arm took.
      - Desmond proposes a combined design.
    hint: Follow Thursday’s scene from the storm to the last line of dialogue.
    why: The delay leads to Ingrid’s turn at the controls, then to Desmond’s reading, and finally to a compromise.
  - id: e6
    type: selection
    passage: g7-clock-tower
    ask: Why does it matter that the scene occurs on this particular night?
    right: The next day, everyone will notice a silent clock.
    wrong:
      The next day, the mayor will inspect the workshop.: No inspection is planned.
      The next day, Corvin will name his successor.: He has announced no such plan.
      The next day, Odile’s training will end.: The length of her training is not mentioned.
    hint: Find what Odile expects to happen at noon.
    why: The festival is tomorrow, when “the whole town hears the silence,” so she must act now.
  - id: e7
    passage: g7-two-pounds
    parts:
      - type: selection
        ask: How does the fourth night change Tom?
        right: Shared fear lets him feel the worth of the music.
        wrong:
          Loneliness makes him glad that he kept the letters.: The letters play no part in that night.
          A cracking floe drives him to rescue the banjo.: The floe creaks, but nobody needs rescuing.
          Danger makes him confess that he meant to cheat.: He confesses nothing.
      - type: selection
        ask: Which detail best shows the change?
        right: His is the loudest voice.
        wrong:
          He calculates the water’s depth.: This shows his fear before the change.
          He speaks to nobody for days.: This shows his earlier anger.
          He hears the canvas crack.: This describes the storm rather than Tom.
    hint: Compare his behavior before and after the wind rises.
    why: The storm makes him need the tune he resented, and the silent man ends up singing loudest.
  - id: e8
    type: selection
    passage: g7-moving-day
    ask: How does the old house continue to shape the person addressed in the poem?
    right: It has left a habit of movement.
    wrong:
      It has left a habit of listening for the stove.: The person is not shown listening for it.
      It has left a wish to mark the new walls.: Nothing is said about the new walls.
      It has left a fear of silence.: The new stairs are silent, but no fear is shown.
    hint: Connect the last line with an earlier detail about the stairs.
    why: The person will step over a stair that does not squeak, because the old house taught that movement.
  - id: e9
    type: selection
    passage: g7-silk-road
    ask: How does the route limit the speaker’s life?
    right: He knows one stretch of it but neither end.
    wrong:
      He knows both ends of it but belongs to neither.: He has never seen either end.
      He meets many people but cannot speak with them.: A trader teaches him a tune.
      He watches others travel but cannot leave.: He travels for twelve days at a time.
    hint: Compare what he “never saw” with what he knows.
    why: He knows only “twelve days” of road and has seen neither the source of the silk nor its destination.
  - id: e10
    type: selection
    passage: g7-curtain-boy
    ask: Why is the bench outside the committee room important to the plot?
    right: It puts a lawmaker within speaking distance of a servant.
    wrong:
      It lets a servant overhear what lawmakers say in private.: The boy overhears no private talk.
      It gives a lawmaker his first sight of the river.: The lawmakers work beside the river every day.
      It is where a servant is caught resting from his duties.: It is Sir Edmund who collapses there.
    hint: Recall what no gentleman had done four years earlier.
    why: No gentleman ever crossed the bridge, but the stink drops one right beside a Lambeth boy.
  - id: e11
    type: multi_selection
    passage: g7-lookout
    ask: Choose three circumstances that make Marisol’s decision difficult.
    right:
      - Harmless mist fills the canyons.
      - The experienced lookout is absent.
      - A mistake would cost a crew hours.
    wrong:
      The storm has damaged the radio.: The radio works when she presses the button.
      Darkness hides the western slope.: She sees the wisp in the morning.
    hint: Reread the two paragraphs that follow the lightning.
    why: The mist resembles smoke, Aunt Bea is away, and a false alarm would send a crew on a long hike.
  - id: e12
    type: selection
    passage: g7-violin
    ask: The story moves from a dim shop to an open window. What change does this reflect?
    right: A silent instrument comes back into use.
    wrong:
      A proud woman learns to accept help.: She is the giver throughout.
      A lost heirloom returns to its family.: The violin is sold to someone else.
      A boy finds his own love of music.: He goes on with science.
    hint: Think about what the grandmother says is worse than an empty stable.
    why: Shut in the dark, the violin was silent; above the bakery, it is being played again.
  - id: e13
    type: selection
    passage: g7-two-pounds
    ask: Why does Tom end by mentioning a kitchen in Cornwall?
    right: The music has carried his thoughts away from the ice.
    wrong:
      The letters have reminded him of why he must survive.: He credits something other than the letters.
      The telescope was his last link to his father’s home.: He contrasts the kitchen with what the telescope would show.
      He is telling the story safely at home.: He does not say where he is now.
    hint: Compare what each of the two objects could show him.
    why: A telescope would show only more ice, whereas the banjo carries him home in imagination.
  - id: e14
    type: selection
    passage: g7-lookout
    ask: What does the setting of the last paragraph help the author show?
    right: A day like the earlier ones now matters to Marisol.
    wrong:
      A day of calm now feels threatening to Marisol.: She is careful, but she shows no fear.
      A burned slope reminds Marisol of what she prevented.: The last paragraph mentions no burned ground.
      A last look makes Marisol sorry to leave.: She is not shown leaving.
    hint: Compare her first remark about the job with the way she writes the final entry.
    why: With the setting unchanged, her new care stands out as a change in her alone.
