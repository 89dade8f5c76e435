id: g7-two-presentations
name: Compare two presentations of one subject
strand: reading
chapter: Form and Version
order: 30
standards:
  - RI.7.9
  - RI.7.7
  - RL.7.7
demo:
  - tell: Two authors can share facts yet shape them differently. Compare what each **emphasizes**.
    show: |-
      **A:** The new dam powers 40,000 homes.
      **B:** The new dam flooded three villages.
  - tell: They may also **interpret** one fact in different ways.
    show: |-
      **A:** Fully half the salmon get past it.
      **B:** Only half the salmon get past it.
    reveal:
      Do they disagree about the number?: No. “Fully” and “only” give opposite meanings to the same fact.
  - tell: 'Film and audio add tools: music, silence, camera angle and editing.'
    show: '*Close-up of a rooftop under water. A slow cello plays.*'
  - tell: Ask what each version does best and what it leaves out.
    show: The shot makes us feel the loss, but only the text tells how many villages were flooded.
assisted:
  - id: a1
    type: selection
    passage:
      - g7-later-bell
      - g7-keep-bell
    ask: On which point do the two authors agree?
    right: Phones are only part of the problem.
    wrong:
      Families deserve early notice of a change.: Neither discusses when to announce a change.
      Sleepy students are not lazy.: Neither takes up the charge of laziness.
      Teachers should be consulted.: Neither proposes asking teachers for their views.
    hints:
      - Read the opening paragraphs of both arguments.
      - Find a point that each author makes.
    why: One says that phones steal “some” sleep, and the other says that they explain “only some” yawning.
  - id: a2
    type: selection
    passage:
      - g7-coral
      - g7-reef-broadcast
    ask: What does the script provide that the article does not?
    right: The cost of raising one coral
    wrong:
      The effect on a fishing family: No fishing family appears in either text.
      The sound of a healthy reef: The script uses music and other effects, but no sounds of reef life.
      The part played by volunteers: The script never says that anyone works as a volunteer.
    hints:
      - Check each choice against the script.
      - Then make sure that the article lacks it.
    why: The host gives a figure of forty dollars, while the article names no price.
exercises:
  - id: e1
    type: selection
    passage: g7-reef-broadcast
    ask: What does the sound in Shot 3 do?
    right: It suggests that time is running out.
    wrong:
      It suggests that life elsewhere goes on as usual.: No everyday voices or traffic are heard.
      It suggests a funeral for the reef.: A funeral would call for slow, solemn sound, and this sound speeds up.
      It suggests a diver’s rising panic.: No diver is seen or heard in this shot.
    hint: Notice what is heard after the music stops.
    why: A clock ticking faster and faster suggests a deadline closing in.
  - id: e2
    type: selection
    passage:
      - g7-later-bell
      - g7-keep-bell
    ask: How do the authors treat the thirty-four minutes gained in Seattle?
    right: One sees an answer to doubters; the other sees a limited return.
    wrong:
      One sees a lasting change; the other sees a novelty that will fade.: Neither says how long the gain lasted.
      One sees a cause of better grades; the other sees a coincidence.: The second author does not discuss grades.
      One sees a careful measurement; the other sees a guess.: The second author accepts the figure.
    hint: Find the number in each text, and read the next sentence.
    why: The first uses it to answer skeptics, while the second notes that it took a fifty-five-minute delay.
  - id: e3
    type: text_drag_and_sort
    passage:
      - g7-later-bell
      - g7-keep-bell
    ask: Which argument uses each kind of evidence?
    groups:
      “Let the Bell Wait”:
        - Hormone research
        - Class failure rates
      “Who Pays for the Extra Hour?”:
        - A budget estimate
        - A family survey
      Both:
        - Another city’s results
    hint: Skim each text for its sources.
    why: One stresses biology and grades, the other stresses money and families, and both discuss Seattle.
  - id: e4
    type: selection
    passage: g7-later-bell
    figure: sleep-chart
    ask: What does the chart add to the author’s account of Linden’s records?
    right: Most of the improvement comes by midmorning.
    wrong:
      Early classes have double the afternoon failure rate.: The text already says this.
      Failure rates climb again late in the day.: The last bar is the shortest.
      Math is failed more often than other subjects.: The chart shows only one subject.
    hint: Look for a time that the text does not mention.
    why: The rate falls from 16 to 9 percent by 10:00, a detail that the text omits.
  - id: e5
    type: selection
    passage: g7-reef-broadcast
    ask: How does the camera in Shot 7 shape the viewer’s response?
    right: It makes the divers look mighty.
    wrong:
      It makes the divers seem like close friends.: A friendly effect would call for a close view at eye level.
      It makes the viewer feel part of the crew.: The camera looks at the crew from below instead of joining it.
      It makes the nursery seem endless.: The nursery is not shown in this shot.
    hint: Picture where the camera is placed.
    why: A low angle makes the divers tower against the sunrise like heroes.
  - id: e6
    type: selection
    passage:
      - g7-coral
      - g7-reef-broadcast
    ask: Which wrong impression might Shot 6 give to someone who had not read the article?
    right: Regrowing coral is quick work.
    wrong:
      Regrown coral is safe from heat.: Dr. Rolle warns about heat in this very shot.
      Regrowing coral takes many divers.: No divers appear in this shot.
      Regrown coral lacks color.: This shot says nothing about color.
    hint: Ask what the camera technique in that shot does to real events.
    why: Time-lapse squeezes eight months into five seconds, hiding the “patient labor” that the article describes.
  - id: e7
    type: selection
    passage:
      - g7-later-bell
      - g7-keep-bell
    ask: Which pair of images best captures the authors’ disagreement about practical problems?
    right: Shadows and a row of game pieces
    wrong:
      A tide and a row of game pieces: The tide stands for the body clock, not for a practical problem.
      Shadows and a tangled knot: Neither author mentions a knot.
      A tide and a tangled knot: The tide stands for the body clock, and no knot appears.
    hint: Find the metaphor that each author uses for the side effects of a later bell.
    why: “Shadows” only look large, whereas “dominoes” topple one after another.
  - id: e8
    type: selection
    passage: g7-clock-tower
    ask: In a film of this scene, which technique would best convey everything in Corvin’s speech beginning “Sixty”?
    right: His voice, heard while his lips stay still
    wrong:
      A close-up of Odile’s face as she listens: She is not meant to hear this speech.
      A silent flashback to his years as an apprentice: The speech is about what he has just discovered.
      A shot from below as he raises his voice: He does not say this to anyone in the room.
    hint: Check the stage direction, and ask who is meant to hear the speech.
    why: A voice-over shares his private struggle with viewers while keeping it from Odile.
  - id: e9
    passage:
      - g7-coral
      - g7-reef-broadcast
    parts:
      - type: selection
        ask: Whose view in the script is closest to the article’s conclusion?
        right: Dr. Rolle’s, in Shot 6
        wrong:
          The host’s, in Shot 1: The article rejects talk of a miracle cure.
          The host’s, in Shot 7: The article is far less certain of the future.
          Dr. Rolle’s, in Shot 4: That speech expresses grief without judging the method.
      - type: selection
        ask: How does the broadcast treat that view?
        right: It drowns it out with music.
        wrong:
          It repeats it in a caption.: No caption repeats it.
          It supports it with a chart.: The script has no chart.
          It has a critic dispute it.: No critic appears.
    hint: Find the remark that resembles the article’s ambulance comparison.
    why: “We’re buying time” matches the article, but swelling music cuts the warning off.
  - id: e10
    type: selection
    passage: g7-moving-day
    ask: What could an audio performance do to match the way that “stops” is set on the page?
    right: Leave a moment of silence on each side of it.
    wrong:
      Say it much louder than the other words.: It is not in capitals or bold type.
      Run it straight into the next sentence.: It is set apart from the next sentence.
      Let it echo several times.: It is printed just once.
    hint: Look at the word on the page, and ask what the ear’s version would be.
    why: Silence isolates the word for a listener just as white space does for a reader.
  - id: e11
    type: selection
    passage:
      - g7-later-bell
      - g7-keep-bell
    ask: Both authors mention the Seattle study. What does the second author’s wording suggest about it?
    right: Its schools were too few and too unlike Linden’s.
    wrong:
      Its results were collected over too short a time.: The study’s length is not mentioned.
      Its gains came from something other than the bell.: The author accepts that the bell produced the gain.
      Its method of measuring sleep was unreliable.: The author calls the gain real.
    hint: Look for small words that the second author adds to the same facts.
    why: “Just two city high schools” makes the sample seem small and unlike rural Linden.
  - id: e12
    type: selection
    passage:
      - g7-coral
      - g7-reef-broadcast
    ask: Besides asking for sponsors, what suggests that the broadcast has a reason to sound hopeful?
    right: A resort has paid for the feature.
    wrong:
      It belongs to a series of good-news stories.: The script mentions no series.
      The station owns a share of the nursery.: The script does not say who owns the nursery.
      It is being shown as a holiday special.: The script mentions no holiday.
    hint: Read the directions for the opening shot.
    why: A caption credits a hotel, which would want visitors to feel good about the reef.
  - id: e13
    type: selection
    passage: g7-lookout
    ask: A director wants to film the moment before Marisol decides to call. Which shot is most faithful to the story?
    right: A close-up of her wiping her palms
    wrong:
      A view down the empty trail: Her aunt is away, but Marisol never looks down the trail.
      A close-up of the ticking clock: The story mentions no clock at this moment.
      A view of her aunt’s empty chair: The story never draws attention to a chair.
    hint: Reread the paragraph in which she makes her decision.
    why: Her hands are so damp that she dries them on her jeans.
  - id: e14
    type: selection
    passage:
      - g7-later-bell
      - g7-keep-bell
    ask: Which question best explains why the authors reach different conclusions?
    right: How heavy would the side effects of a change be?
    wrong:
      How much of teenage tiredness is due to biology?: The second author does not dispute the science.
      Should families or schools be in charge of sleep?: Both discuss what the district should do.
      Do grades show how well a schedule works?: The second author never discusses grades.
    hint: Set aside the facts that they share, and compare what each values most.
    why: One treats the practical problems as mere shadows, while the other thinks that they would burden families.
allow: [ midmorning ]
