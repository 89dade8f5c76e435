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
    why: One author says that phones steal “some” sleep, and the other that they explain “only some” yawning. Both see phones as only part of the problem.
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
    ask: Both authors report the thirty-four minutes gained in Seattle. How does the second author make that gain seem less impressive?
    right: By naming an easier way to get it
    wrong:
      By noting how far the bell moved to get it: Only the first author says how far Seattle moved its bell.
      By showing how much Seattle paid to get it: The only cost given is an estimate for Linden’s buses.
      By doubting that students would keep it: Neither author discusses how long the gain lasted.
    hint: Find the number in “Who Pays for the Extra Hour?” and read the next sentence.
    why: The first author follows the number with more benefits. The second says that students could gain as much by putting their phones away.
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
    why: “Let the Bell Wait” cites melatonin and failed classes, while the other argument cites the cost of buses and a family survey. Both discuss Seattle’s results.
  - id: e4
    type: selection
    passage: g7-later-bell
    figure: sleep-chart
    ask: The chart shows all four of these facts. Which one does the author also put into words?
    right: Most of the improvement comes by midmorning.
    wrong:
      Early classes have double the afternoon failure rate.: The author says that early classes are failed more often, but not how much more.
      About one student in six fails the earliest class.: Only the chart gives the share of students who fail.
      More than nine students in ten pass after lunch.: The author gives no figure for afternoon classes.
    hint: Find the sentence about Linden’s own records, and match it to the bars.
    why: The author says that “most of the gap had closed by ten o’clock.” The chart shows the same thing as a drop from 16 to 9 percent, with only one more point after that.
  - id: e5
    type: selection
    passage: g7-reef-broadcast
    ask: How does the camera in Shot 7 shape the viewer’s response?
    right: It makes the divers seem like close friends.
    wrong:
      It makes the divers look mighty.: That would call for a view from below, with the divers towering overhead.
      It makes the divers seem small beside their task.: That would call for a distant view, and this camera moves the other way.
      It makes the divers’ work look dangerous.: The shot shows nothing that could hurt them.
    hint: Picture how the camera moves and what is left on the screen.
    why: The camera closes in until viewers see nothing but the divers, “arm in arm and laughing.” Framing them tightly together stresses their friendship.
  - id: e6
    type: selection
    passage:
      - g7-coral
      - g7-reef-broadcast
    ask: Which technique does the script use to show the kind of gardening described in the article’s second paragraph?
    right: A moving camera
    wrong:
      A time-lapse: That shot shows a laboratory tank, which belongs with the article’s third paragraph.
      A split screen: That shot shows the damage done by the heat of 2023.
      An extreme close-up: That shot shows one survivor on a bleached reef.
    hint: Find what the divers do in that paragraph, and then find the shot that shows the same place.
    why: The article tells of coral hung on underwater frames. In Shot 2 the camera “glides between frames,” so viewers seem to swim through the nursery.
  - id: e7
    type: selection
    passage:
      - g7-later-bell
      - g7-keep-bell
    ask: Each author uses an image for the practical problems of a later bell. What does the second author’s image suggest that the first author’s does not?
    right: Solving one problem makes others worse.
    wrong:
      The largest problems are hidden from view.: Nothing in the second author’s image is out of sight.
      The problems start small and grow with time.: The image shows what an action does, not what time does.
      The problems weigh most on the weakest people.: The second author worries about poor families, but the image is not about who suffers.
    hint: Find the metaphor in the first paragraph of “Who Pays for the Extra Hour?” and picture it.
    why: The first author calls the problems shadows, which only look large. The second calls the schedule a knot, in which loosening one strand “only tightens the rest.”
  - id: e8
    type: selection
    passage: g7-clock-tower
    ask: A film director wants one close-up that shows Odile quietly covering for her master’s mistake during his last speech. What should the camera show?
    right: Her feet
    wrong:
      Her fingers: The directions in that speech give her fingers nothing to do.
      Her lips: She claps a hand over her mouth earlier, to cover a slip of her own.
      Her eyes: The directions never say where she looks.
    hint: Read the stage directions inside Corvin’s last speech, and picture the movement.
    why: He holds the tool out to the wrong spot, and she “quietly steps to meet it.” A close-up of her feet would make sure that viewers caught this small kindness.
  - id: e9
    passage:
      - g7-coral
      - g7-reef-broadcast
    parts:
      - type: selection
        ask: In which shot does Dr. Rolle come closest to the article’s conclusion?
        right: Shot 6
        wrong:
          Shot 2: That remark is about tourists, whom the article never discusses.
          Shot 4: That speech expresses grief without judging the method.
          Shot 5: That speech wonders about one coral without judging the method.
      - type: selection
        ask: How does the broadcast push that view aside?
        right: The host talks over it.
        wrong:
          Music drowns it out.: No music is called for while she says it.
          A commercial cuts it short.: The script has no commercial break.
          A cheerful caption contradicts it.: The only caption comes in the opening shot and names a hotel.
    hint: Find the remark that resembles the article’s ambulance comparison, and see what comes next.
    why: Dr. Rolle’s “We’re buying time” in Shot 6 matches the article’s conclusion, but the host cuts in before she can finish her warning.
  - id: e10
    type: selection
    passage: g7-moving-day
    ask: You are making an audio recording of the poem. Where do the words give you the best reason to call out, as if to another part of the house?
    right: At the start of the second stanza
    wrong:
      At the start of the first stanza: That line gives a packing job, with no sign that the listener is far off.
      At the start of the third stanza: That line tells what to leave, with no sign that the listener is far off.
      At the start of the last stanza: By then, the two are outside at the car.
    hint: Look for words that show where the listener is.
    why: “Come down, little brother” shows that he is on another floor. A recording can let us hear that distance, which the page only implies.
  - id: e11
    type: selection
    passage:
      - g7-later-bell
      - g7-keep-bell
    ask: Which fact about the Seattle study does the first author simply report, while the second turns it into an objection?
    right: The number of schools studied
    wrong:
      The uneven results for attendance: Only the first author mentions attendance.
      The use of grades from one subject: Only the first author mentions the biology grades.
      The reliance on students’ own reports: The second author calls the gain real and does not question how it was measured.
    hint: Find a fact that is in both Seattle paragraphs, and look for a small word that the second author adds to it.
    why: The first author says “two schools.” The second says “just two city high schools,” which makes the study seem too small to rely on.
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
    why: The story says that her hands are so damp that she dries them on her jeans, so a close-up of her wiping her palms is faithful to it.
  - id: e14
    type: selection
    passage:
      - g7-later-bell
      - g7-keep-bell
    ask: How do the two authors use their first sentences to win readers over?
    right: One describes a daily scene; the other tells of years on a job.
    wrong:
      One cites the advice of doctors; the other grants that it is sound.: The doctors do not appear until the end of a second paragraph.
      One tells of a tired child; the other tells of a struggling parent.: Neither author opens with the story of one child or parent.
      One reports failing grades; the other reports a steep price.: Both authors save these figures for later paragraphs.
    hint: Read only the first sentence of each argument, and ask what it gives you.
    why: One makes readers picture sleepy students at 7:20 each morning. The other seeks their trust with sixteen years of planning bus routes.
allow: [ midmorning ]
