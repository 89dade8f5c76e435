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
    right: It keeps the two rivals in one room.
    wrong:
      It postpones the tournament by a week.: The tournament takes place on Saturday.
      It cuts the power during a crucial test.: The heater and the arm both still run.
      It keeps the other captain from school.: Both captains are there on Thursday.
    hints:
      - Find the paragraph that begins on Thursday.
      - Ask what would have happened if the bus had come.
    why: The snow strands Ingrid and Desmond together, which makes their conversation possible.
  - id: a2
    type: selection
    passage: g7-lookout
    ask: Why does Marisol begin to study the landscape?
    right: The isolation leaves her nothing else to do.
    wrong:
      Her aunt assigns her one slope to watch.: Aunt Bea gives her no assignment.
      A recent fire has made her feel nervous.: The fire comes later.
      She needs drawings for a summer art course.: No course is mentioned.
    hints:
      - List what the tower lacks.
      - Notice what she has just finished when she starts sketching.
    why: With no signal and no books left, she sketches “out of sheer desperation.”
exercises:
  - id: e1
    type: selection
    passage: g7-violin
    ask: How does the pawnshop affect Anselm?
    right: Its tagged treasures make the sacrifice feel real.
    wrong:
      Its high prices make him suspicious of the owner.: He never questions Mrs. Duong’s honesty.
      Its instruments make him long to learn music.: He shows no wish to play.
      Its gloom makes him leave without a word.: He stays long enough to learn the price.
    hint: Notice what the objects around him have in common.
    why: Surrounded by things that “once mattered to somebody,” he feels what his place at the academy cost.
  - id: e2
    type: selection
    passage: g7-two-pounds
    ask: Which condition of the setting creates Tom’s first conflict?
    right: Travel over the ice requires very light loads.
    wrong:
      The cold has ruined the instruments on board.: His telescope is not damaged.
      The tents are too small to hold all of the crew.: Nobody complains about room in the tents.
      The food must be divided into equal shares.: Food is not what he struggles over.
    hint: Ask why he must make a choice before supper.
    why: The ship is lost and belongings must be hauled, so he must choose between telescope and letters.
  - id: e3
    type: selection
    passage: g7-curtain-boy
    ask: How has growing up in Lambeth shaped the narrator?
    right: He is used to what the lawmakers find unbearable.
    wrong:
      He is too frightened to go anywhere near the river.: He works beside it daily.
      He is eager to become a lawmaker himself.: He expresses no such ambition.
      He is ashamed to reveal where his home is.: He points it out when asked.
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
    right: The fault will become public if Odile waits.
    wrong:
      The mayor is on his way up to inspect the gears.: Odile only considers telling the mayor.
      Corvin has promised to retire in the morning.: He has made no such promise.
      Odile’s years of training end at midnight.: The length of her training is not mentioned.
    hint: Find what Odile expects to happen at noon.
    why: The festival is tomorrow, when “the whole town hears the silence,” so she must act now.
  - id: e7
    passage: g7-two-pounds
    parts:
      - type: selection
        ask: How does the fourth night change Tom?
        right: Shared fear lets him feel the worth of the music.
        wrong:
          Bitter cold makes him burn his sister’s letters.: He keeps the letters.
          A cracking floe drives him to rescue the banjo.: The floe creaks, but nobody needs rescuing.
          Clearing weather makes him miss his telescope more.: The weather worsens, and he misses it less.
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
    right: It has left a habit in the person’s body.
    wrong:
      It returns in the person’s dreams each night.: The poem mentions no dreams.
      It has made the person afraid of silence.: The new stairs are silent, but no fear is described.
      It determines how the new rooms are arranged.: The new rooms are never described.
    hint: Connect the last line with an earlier detail about the stairs.
    why: The person will step over a stair that does not squeak, because the old house taught that movement.
  - id: e9
    type: selection
    passage: g7-silk-road
    ask: How does the route limit the speaker’s life?
    right: He knows one stretch of it but neither end.
    wrong:
      He travels its length but cannot settle down.: He does not travel the whole road.
      He guards one well and may not leave it.: He passes the well on his journeys.
      He meets many traders but shares no song.: One trader does teach him a tune.
    hint: Compare what he “never saw” with what he knows.
    why: He knows only “twelve days” of road and has seen neither the source of the silk nor its destination.
  - id: e10
    type: selection
    passage: g7-curtain-boy
    ask: Why is the bench outside the committee room important to the plot?
    right: It brings together people whose worlds rarely meet.
    wrong:
      It lets the boy secretly overhear the final vote.: He does not listen in on the vote.
      It gives Sir Edmund a place to rehearse speeches.: He collapses there; he does not rehearse.
      It is where the boy is caught neglecting his duties.: Nobody accuses him of neglect.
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
    right: The violin goes from lying unused to being heard.
    wrong:
      The family goes from being poor to being secure.: Nothing suggests that they have gained money.
      Anselm goes from liking science to liking music.: He attends the science academy after all.
      The grandmother goes from illness to recovery.: Her fingers do not get better.
    hint: Think about what the grandmother says is worse than an empty stable.
    why: Shut in the dark, the violin was silent; above the bakery, it is being played again.
  - id: e13
    type: selection
    passage: g7-two-pounds
    ask: Why does Tom end by mentioning a kitchen in Cornwall?
    right: The music briefly frees his mind from his surroundings.
    wrong:
      The rescue has finally returned him to his family.: The story ends while he is still on the ice.
      The letters describe a room that he has forgotten.: It is not the letters that show him the kitchen.
      The hunger has made him unable to think clearly.: He is making a clear comparison, and hunger is not mentioned.
    hint: Compare what each of the two objects could show him.
    why: A telescope would show only more ice, whereas the banjo carries him home in imagination.
  - id: e14
    type: selection
    passage: g7-lookout
    ask: The view is as uneventful at the end as at the start. What does this sameness help the author show?
    right: The change has taken place in Marisol’s attitude.
    wrong:
      The fire was less important than Marisol believed.: Her report mattered, as her aunt’s gesture shows.
      Marisol has sunk back into her earlier boredom.: She now circles slowly and checks every canyon.
      Aunt Bea has exaggerated the dangers of the job.: The burning pine proves that the danger is real.
    hint: Compare her first remark about the job with the way she writes the final entry.
    why: With the setting unchanged, her new care stands out as a change in her alone.
