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
    ask: On which point do the authors agree?
    right: Seattle’s students really did sleep longer.
    wrong:
      Linden’s buses would be costly to reschedule.: The first author treats this as a small matter and names no cost.
      Linden should begin with a one-year trial.: Only the second author proposes a trial.
      Seattle’s study was too small.: Only the second author suggests this.
    hints:
      - Test each point against both arguments.
      - Reread the fourth paragraph of the second one.
    why: The first author reports the gain, and the second admits that “the gain was real.”
  - id: a2
    type: selection
    passage:
      - g7-coral
      - g7-reef-broadcast
    ask: What does the script provide that the article does not?
    right: It shows the personal sorrow of one reef worker.
    wrong:
      It shows why warm water harms coral.: Only the article explains bleaching.
      It shows that some corals survive heat.: The article also mentions survivors.
      It shows what the work costs.: The script names no cost.
    hints:
      - Rule out anything that the article also covers.
      - Reread Shot 4.
    why: The close-up and Dr. Rolle’s words make the loss personal.
exercises:
  - id: e1
    type: selection
    passage: g7-reef-broadcast
    ask: What is the effect of the sound in Shot 3?
    right: A sudden quiet lets the loss sink in.
    wrong:
      A lone piano note suggests fragile hope.: The piano comes in Shot 5.
      Cheerful music clashes with a grim picture.: The music does not continue in this shot.
      A shaking voice reveals grief.: Nobody speaks in this shot.
    hint: Compare what viewers hear before and during the shot.
    why: The cheerful music stops, leaving six seconds of breathing in which to absorb the white reef.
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
    ask: How does the camera angle in Shot 7 shape the viewer’s response?
    right: It makes the divers look mighty.
    wrong:
      It makes the divers look small against the sea.: That would take a distant or high view.
      It makes viewers feel like one of the divers.: The camera looks at them, not through their eyes.
      It makes the divers look weary.: They are “standing tall.”
    hint: Imagine where the camera is and what is behind the people.
    why: Seen from below against a sunrise, the divers look larger than life.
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
    right: Laundry and a row of game pieces
    wrong:
      A tide and a row of game pieces: The tide stands for the body clock, not for a practical problem.
      Laundry and a tangled knot: Neither author mentions a knot.
      A tide and a tangled knot: The tide stands for the body clock, and no knot appears.
    hint: Find the metaphor that each author uses for the side effects of a later bell.
    why: “Wrinkles” are easily smoothed away, whereas “dominoes” topple one after another.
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
    ask: Which detail best explains why the broadcast is more hopeful than the article?
    right: It is trying to raise money from viewers.
    wrong:
      It is meant for young children.: Nothing identifies the viewers as children.
      It was made before the heat wave.: Shot 3 shows the damage of 2023.
      It reports newer results.: It gives no results that the article lacks.
    hint: Reread the host’s last speech.
    why: The feature seeks sponsors, and people are likelier to give to a cause that seems to be succeeding.
  - id: e13
    type: selection
    passage: g7-lookout
    ask: A director wants viewers to spot the smoke just as Marisol does. Which shot is most faithful to the story?
    right: A fixed view in which one shape stays as others move
    wrong:
      A fixed view in which one shape moves as others stay: It is the harmless mist that drifts.
      A slow zoom toward a faint glow among the trees: She sees no glow.
      A view through the sights of the fire finder: She uses it only after she has seen the smoke.
    hint: Recall exactly what first catches her attention.
    why: She notices a difference in movement, which a motionless camera would let viewers discover.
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
    why: One treats the practical problems as wrinkles, while the other thinks that they would burden families.
allow: [midmorning]
