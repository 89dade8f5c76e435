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
    ask: How does the setting lead Desmond to hand Ingrid the controller?
    right: The long wait leaves him bored.
    wrong:
      The cold room makes his fingers stiff.: The room is cold, but nothing is said about his fingers.
      The empty room lets her fail unseen.: He is not said to be sparing her feelings.
      The practice field lets him prove his point.: She does learn something, but he has no such plan when he hands it over.
    hints:
      - Find the paragraph that begins on Thursday.
      - Look at the words that open the sentence about the controller.
    why: The snowstorm strands them with nothing to do, and he shoves the controller toward her “out of boredom.” That small act begins to end their quarrel.
  - id: a2
    type: selection
    passage: g7-lookout
    ask: Why does Marisol begin to draw the landscape?
    right: She has run out of books.
    wrong:
      She cannot send her friend photographs.: There is no signal, but no friend is mentioned.
      She wants to prove that nothing changes.: She is not trying to win an argument by drawing.
      She finds her aunt’s map hard to read.: She is never shown struggling with a map.
    hints:
      - Find where the sketching starts.
      - Notice what has just happened.
    why: She has finished both her books and sketches out of desperation.
exercises:
  - id: e1
    type: selection
    passage: g7-violin
    ask: How does the pawnshop affect Anselm?
    right: Its silence makes him remember her playing.
    wrong:
      Its price tags make him angry.: He learns the price, but he shows no anger.
      Its dust makes him fear for the violin.: The shop is dim, but no dust is described.
      Its crowded shelves make him feel less alone.: The crowded goods are not said to comfort him.
    hint: Reread the second paragraph.
    why: The shop is so still that her Sunday waltzes come back to him.
  - id: e2
    type: selection
    passage: g7-two-pounds
    ask: Which condition of the setting does Tom give as the reason for the weight limit?
    right: Thin ice may break under a load.
    wrong:
      Soft snow makes the sledges sink.: Only the coins sink into the snow.
      Ridges of ice must be climbed.: Tom mentions no ridges.
      The boats will have little room.: Tom mentions a sledge but no boats.
    hint: Reread the first paragraph.
    why: Tom says that a heavier sledge might crack the young ice.
  - id: e3
    type: selection
    passage: g7-curtain-boy
    ask: Besides dulling his nose, how has Lambeth shaped the narrator?
    right: It has made him waste nothing.
    wrong:
      It has taught him to hide his feelings.: He never says that Lambeth taught him to conceal anything.
      It has made him distrust promises.: He mentions no broken promises.
      It has made him protective of small children.: He lost a brother, but we never see him guarding children.
    hint: Reread the second paragraph.
    why: Lambeth taught him to save “every crust and candle end,” and he still does, so it has made him waste nothing.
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
    ask: Why is there special pressure to mend the clock on this particular night?
    right: Its chime must start a race.
    wrong:
      A rival craftsman is coming.: No other craftsman is mentioned.
      Its chime must announce a wedding.: No wedding is mentioned.
      The clock is about to turn one hundred.: The clock’s age is never given.
    hint: Find what Odile expects to happen if she says nothing.
    why: Tomorrow’s runners will be waiting for a starting chime, so the clock must be working by morning.
  - id: e7
    passage: g7-two-pounds
    parts:
      - type: selection
        ask: How does the fourth night change Tom?
        right: It draws him out of his anger.
        wrong:
          It makes him ashamed that he meant to cheat.: He never thinks about his plan to cheat that night.
          It makes him glad that he kept the letters.: The letters play no part in that night.
          It lets him admit his fear to the others.: Each man keeps his fear to himself.
      - type: selection
        ask: Which detail best shows the change?
        right: How loudly he joins in
        wrong:
          What he works out in his head: Calculating the water’s depth shows his fear before the change.
          What he says about Hussey’s songs: Someone else groans about the six songs.
          How closely he listens to the ice: He listens to the floe before the music starts.
    hint: Compare his behavior in the three days before the storm with his behavior during it.
    why: Tom has been too angry to speak to anyone. The storm makes him need the tune that he resented, and he ends up singing loudest.
  - id: e8
    type: selection
    passage: g7-moving-day
    ask: How will the old house continue to shape the person addressed in the poem?
    right: Through a way of climbing stairs
    wrong:
      Through a reach for a light switch: The poem mentions no light switch.
      Through a habit of ducking: The poem mentions no low beam or ceiling.
      Through a glance to check the time: The clock is taken down, but no habit is linked to it.
    hint: Connect the last stanza with an earlier detail.
    why: He will step over the third stair, as he learned to avoid the squeaky one.
  - id: e9
    type: selection
    passage: g7-silk-road
    ask: How has the route shaped the speaker?
    right: It has kept him from his family.
    wrong:
      It has made him sparing with words.: He does not describe himself as quiet.
      It has aged him before his time.: He says nothing about his age.
      It has made him uneasy indoors.: He never says how he feels under a roof.
    hint: Reread the second stanza.
    why: His children grow up hardly knowing him while he carries bales.
  - id: e10
    type: selection
    passage: g7-curtain-boy
    ask: Why does the place where Sir Edmund sits matter to the plot?
    right: It lets him see the boy’s injured hands.
    wrong:
      It hides him from the other members.: He is not said to be hiding.
      It blocks the boy from leaving.: The boy never tries to leave.
      It puts him under a dripping curtain.: The curtain drips, but not on him.
    hint: Find what makes Sir Edmund stop and ask questions.
    why: The bench puts him level with the boy’s blistered fingers, which prompt his questions.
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
    ask: What does the place where the violin ends up suggest about its future?
    right: It will be heard by the whole street.
    wrong:
      It will be shared by many hands.: Only one girl is said to play it.
      It will be part of a noisy family.: The girl’s family is never described.
      It will travel far once again.: Nothing suggests another journey.
    hint: Reread the sentence about the window.
    why: The scales pour from an open window and reach “every doorstep on the block.”
  - id: e13
    type: selection
    passage: g7-two-pounds
    ask: What does the place that Tom pictures at the end show about the music’s effect?
    right: It has made him feel near his father.
    wrong:
      It has returned him to his childhood.: Nothing shows that Tom pictures himself as a child.
      It has let him imagine his homecoming.: He pictures no arrival or welcome.
      It has made him miss the ship.: The place that he pictures is on land.
    hint: Work out who is with Tom in the kitchen.
    why: The “telescope’s old owner” is Tom’s father. Picturing him humming in the kitchen shows that the music has made Tom feel near him.
  - id: e14
    type: selection
    passage: g7-lookout
    ask: What does the weather in the last paragraph help the author show?
    right: Marisol now finds rain a relief.
    wrong:
      Marisol now takes heat as a warning.: The last day is not described as hot.
      Marisol now can sense a coming change.: She predicts no change in the weather.
      Marisol now ignores discomfort.: She is not shown being cold or uncomfortable.
    hint: Notice how she watches the timber.
    why: Having seen a fire, she “gratefully” watches the drizzle soak the timber.
