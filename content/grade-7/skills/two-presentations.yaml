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
    right: Teenagers would benefit from more sleep.
    wrong:
      The district can afford additional buses.: One author stresses how costly they are.
      Seattle closely resembles the Linden district.: One author stresses the differences.
      Elementary schools should start first.: Neither recommends this.
    hints:
      - Read the opening of the second argument.
      - Notice what its author does “not dispute.”
    why: Both accept the science of teenage sleep, although they propose different responses.
  - id: a2
    type: selection
    passage:
      - g7-coral
      - g7-reef-broadcast
    ask: What does the script provide that the article does not?
    right: It gives one scientist’s personal grief.
    wrong:
      It gives the reason that corals turn white.: Only the article explains the algae.
      It gives the critics’ concerns about cost.: Only the article mentions critics.
      It gives the story of a laboratory accident.: That story is in the article.
    hints:
      - Think about what a camera can do well.
      - Reread Shot 4.
    why: The close-up and Dr. Rolle’s words make the loss personal.
exercises:
  - id: e1
    type: selection
    passage: g7-reef-broadcast
    ask: What is the effect of the sound in Shot 3?
    right: The sudden quiet makes the loss sink in.
    wrong:
      The rising music builds hope of a rescue.: No music plays by the end of this shot.
      The host’s voice explains the damage.: The host does not speak here.
      The crashing waves suggest a violent storm.: No waves are heard.
    hint: Compare what viewers hear before and during the shot.
    why: The cheerful music stops, leaving six seconds of breathing in which to absorb the white reef.
  - id: e2
    type: selection
    passage:
      - g7-later-bell
      - g7-keep-bell
    ask: How do the authors treat the thirty-four minutes gained in Seattle?
    right: One sees proof of success; the other sees a limited return.
    wrong:
      One accepts the figure; the other calls it a miscalculation.: The second author says that the gain was real.
      One credits the later bell; the other credits earlier bedtimes.: Neither credits earlier bedtimes.
      One finds it disappointing; the other finds it surprising.: The supporter is pleased by it.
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
    right: It makes the divers appear heroic.
    wrong:
      It makes the divers appear tiny and helpless.: A view from far above would do that.
      It makes the reef appear fully recovered.: The reef is not in this shot.
      It makes the work appear rushed.: The divers are standing still.
    hint: Imagine where the camera is and what is behind the people.
    why: Seen from below against a sunrise, the divers look larger than life.
  - id: e6
    type: selection
    passage:
      - g7-coral
      - g7-reef-broadcast
    ask: Which wrong impression might Shot 6 give to someone who had not read the article?
    right: Regrowing coral takes little time.
    wrong:
      Coral cannot live in a laboratory.: The shot shows it thriving there.
      Fragments compete and kill each other.: The fragments join.
      Heat makes coral grow more quickly.: The shot does not involve heat.
    hint: Compare the time on screen with the time that really passes.
    why: Time-lapse squeezes eight months into five seconds, hiding the “patient labor” that the article describes.
  - id: e7
    type: selection
    passage:
      - g7-later-bell
      - g7-keep-bell
    ask: Which pair of images best captures the authors’ disagreement about practical problems?
    right: Wrinkles and dominoes
    wrong:
      Tides and sunsets: Neither image sums up the side effects of a change.
      Textbooks and windows: The windows belong to a point of agreement.
      Darkness and breakfast: These are details, not competing views of the problems.
    hint: Find the metaphor that each author uses for the side effects of a later bell.
    why: “Wrinkles” are easily smoothed away, whereas “dominoes” topple one after another.
  - id: e8
    type: selection
    passage: g7-clock-tower
    ask: In a film of this scene, which technique would best do the job of Corvin’s aside?
    right: A close-up with his thoughts in voice-over
    wrong:
      A wide shot of the town as he shouts: Shouting would let Odile hear him.
      A close-up of Odile as she listens to him: Odile must not hear these words.
      A silent shot of the gears starting to turn: This would not convey his temptation.
    hint: Recall who is meant to hear an aside.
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
    ask: What could an audio performance do to match the blank space around “stops”?
    right: The reader could pause before and after the word.
    wrong:
      The reader could speed through the entire stanza.: Speed would erase the gap.
      A door could slam over the word to hide it.: The layout makes the word stand out.
      A second voice could repeat the opening line.: Extra words would fill the emptiness.
    hint: Ask what the ear’s version of empty space would be.
    why: Silence isolates the word for a listener just as white space does for a reader.
  - id: e11
    type: selection
    passage:
      - g7-later-bell
      - g7-keep-bell
    ask: Both authors mention that the Seattle study involved two schools. Why does the second author add “just” and “city”?
    right: The words suggest that the results may not apply widely.
    wrong:
      The words correct an error in the first author’s count.: Both give the same count.
      The words imply that the researchers were dishonest.: The author accepts their finding.
      The words praise the study for its narrow focus.: The author is raising a doubt.
    hint: Read the sentence that follows in the second text.
    why: The added words make the sample seem small and unlike rural Linden.
  - id: e12
    type: selection
    passage:
      - g7-coral
      - g7-reef-broadcast
    ask: Which detail best explains why the broadcast is more hopeful than the article?
    right: It ends by asking viewers for support.
    wrong:
      It was filmed before the heat wave.: It shows the reef in August 2023.
      It reports a cure that the article missed.: Dr. Rolle does not know why one coral survived.
      It describes a reef that escaped damage.: Its reef turned bone white.
    hint: Consider what the host wants the audience to do.
    why: The feature seeks sponsors, and people are likelier to give to a cause that seems to be succeeding.
  - id: e13
    type: selection
    passage: g7-lookout
    ask: A director wants viewers to spot the smoke just as Marisol does. Which shot is most faithful to the story?
    right: A steady view in which one wisp stays as others drift
    wrong:
      A fast zoom toward orange flames in a tall pine tree: She never sees flames.
      A dark view in which lightning splits a single trunk: She does not see the tree being struck.
      A close-up of her face as Aunt Bea points at the slope: Her aunt is away.
    hint: Recall exactly what first catches her attention.
    why: She notices a difference in movement, which a motionless camera would let viewers discover.
  - id: e14
    type: selection
    passage:
      - g7-later-bell
      - g7-keep-bell
    ask: Which question best explains why the authors reach different conclusions?
    right: Should student health outweigh the burdens of change?
    wrong:
      Are teenagers tired because of biology or laziness?: They do not disagree about the science.
      Should schools be judged by grades or attendance?: Neither debates how to judge schools.
      Are wrist monitors accurate enough to be trusted?: Neither doubts the monitors.
    hint: Set aside the facts that they share, and compare what each values most.
    why: One treats sleep as the priority, while the other gives more weight to costs for families.
allow: [midmorning]
