id: g7-contrasting-views
name: Contrast characters’ points of view
strand: reading
chapter: Story Elements at Work
order: 9
standards:
  - RL.7.6
demo:
  - tell: Characters can see one event differently. Start by stating each **point of view**.
    show: |-
      “They’re finally paving our road!” said Dad.
      Lucia looked at the ruts where she had raced paper boats. “All of it?”
  - tell: Then look for the experience behind each view.
    show: Dad drives on the road. Lucia has played in it.
  - tell: 'Ask **how** the author reveals the contrast: through dialogue, action, thought or a narrator’s comment.'
    show: Dad exclaims; Lucia looks and asks.
    reveal:
      How do we know that Lucia is sorry?: Her memory and her short question reveal it, although she never says so.
  - tell: Put the contrast in one sentence, and watch for any later change.
    show: Dad sees an improvement, **whereas** Lucia sees a loss.
assisted:
  - id: a1
    type: selection
    passage: g7-robotics
    ask: Ingrid sees the removal of the arm as vandalism. How does Desmond see it?
    right: As a duty to the younger members
    wrong:
      As a kindness to Ingrid herself: He does not claim to be helping Ingrid.
      As a job that the coach had avoided: No coach appears in the story.
      As a repair like any other: The change matters far more to him than a routine repair would.
    hints:
      - Reread the second paragraph.
      - Find the sentence that begins “To Desmond.”
    why: He feels that he owes the sixth graders a robot that works.
  - id: a2
    type: selection
    passage: g7-lookout
    ask: At first, Marisol finds the job dull. How does Aunt Bea see it?
    right: As a visit with old friends
    wrong:
      As a kind of education: She does not speak of learning anything.
      As a debt that she is repaying: She does not speak of owing anything.
      As a rest from other people: She never says that she wants to escape people.
    hints:
      - Reread Aunt Bea’s reply.
      - Notice how she speaks of the peaks.
    why: Aunt Bea calls the peaks her neighbors and says, “We go back thirty years,” so the job feels like visiting old friends.
exercises:
  - id: e1
    type: selection
    passage: g7-robotics
    ask: Which memory of last year’s breakdown helps to explain Desmond’s view?
    right: The pity of a referee
    wrong:
      The silence of the crowd: The gymnasium was packed, but the story does not call it silent.
      The laughter of another team: Nobody is described as laughing.
      The sight of his father filming: His father does not appear in the story.
    hint: Find what he remembers as the worst part.
    why: “Worst of all,” the referee had patted his shoulder sympathetically. Being pitied is what Desmond dreads going through again.
  - id: e2
    type: selection
    passage: g7-curtain-boy
    ask: The boy and Sir Edmund view the stink differently. How does their first exchange bring out the contrast?
    right: Each names a length of time.
    wrong:
      Each compares it to something else.: The boy’s comparison to a thunderstorm is made to readers, not to Sir Edmund.
      Each blames a different part of town.: Neither says where the smell comes from.
      Each says what it has cost him.: The boy speaks of his family only later, and Sir Edmund names no loss.
    hint: Set Sir Edmund’s first speech beside the boy’s reply, and look for what the reply echoes.
    why: Sir Edmund cannot bear “another week,” while the boy has borne “twelve years.” One man’s emergency is the other’s ordinary life.
  - id: e3
    type: text_drag_and_sort
    passage: g7-robotics
    ask: Who would agree with each statement on Monday?
    groups:
      Ingrid:
        - A hard challenge is worth a risk.
        - My work has been disrespected.
      Desmond:
        - Test results should settle this.
        - Nothing is worse than breaking down.
    hint: Use their notebook entries and the second paragraph.
    why: Ingrid values ambition and feels wronged, while Desmond counts trials and dreads failure.
  - id: e4
    type: selection
    passage: g7-violin
    ask: Anselm sees the violin as her last treasure. How has his grandmother come to see it?
    right: As savings that were meant to be spent
    wrong:
      As a prisoner that should be freed: She says that it lay in the dark, but she never speaks of freeing it.
      As a loan that should be passed on: She never speaks of it as borrowed.
      As a reminder that she can do without: She does not say that it brings painful memories.
    hint: Find the comparison that she makes.
    why: She calls it her “rainy-day jar,” which exists to be emptied.
  - id: e5
    type: selection
    passage: g7-two-pounds
    ask: Shackleton insists on keeping the banjo. How does Tom first explain that decision?
    right: As a way of saving some firewood
    wrong:
      As a favor to an educated man: Tom never mentions Hussey’s education.
      As a sign that the Boss is worn out: Tom notices a trembling hand but does not link it to the banjo.
      As a show put on for the newspapers: Tom never thinks about newspapers.
    hint: Reread the paragraph in which Tom is furious.
    why: Tom decides that the Boss only wants “something to burn later,” so he sees the banjo as firewood.
  - id: e6
    type: selection
    passage: g7-clock-tower
    ask: Odile wants the new wheel to pass as Corvin’s, but he sees the matter differently. How does the playwright bring their difference into the open?
    right: He complains about the wheel.
    wrong:
      He boasts about the wheel until she objects.: He admires the wheel only in an aside, which she cannot hear.
      He finds the old wheel behind her back.: She hides the old wheel, and he never finds it.
      He asks her to count the teeth aloud.: He counts the teeth himself, with his thumb.
    hint: Find the line that makes Odile forget her plan.
    why: He says that the wheel has “a serious fault.” Odile gives herself away by defending it, and he can then insist that she sign it.
  - id: e7
    type: selection
    passage: g7-curtain-boy
    ask: The narrator’s mother disagrees with him about the vote. What does she believe moved Sir Edmund?
    right: Pity for her family
    wrong:
      Shame at being answered back: She does not suggest that he was embarrassed.
      Fear of the newspapers: No newspapers appear in the story.
      Respect for her son’s nerve: She credits something other than the boy’s boldness.
    hint: Reread what she told the street.
    why: She says that the family’s loss “softened his heart,” so she believes that he voted out of pity.
  - id: e8
    passage: g7-robotics
    parts:
      - type: selection
        ask: What does the narrator let readers know about Desmond that Ingrid does not know at first?
        right: He is still troubled by an old failure.
        wrong:
          He has secretly studied her drawings.: Until Thursday, he had always skipped those pages.
          He was sorry to take her work apart.: The narrator shows no regret in him on Monday.
          He doubts that his own design will work.: His scoop succeeds in nineteen of twenty trials.
      - type: selection
        ask: How does the author let Ingrid come to share that knowledge?
        right: She tries his job for herself.
        wrong:
          She comes upon it in the notebook.: It is Desmond who learns something from the notebook.
          She hears it from a younger teammate.: The sixth graders never speak in the story.
          She gets him to tell the whole story.: He says only one short sentence about it.
    hint: Look for the words “had never mentioned.” Then follow Ingrid through Thursday’s scene.
    why: Readers learn early that he still dreams about last year’s breakdown. Ingrid understands only when she takes the controller and feels her own stomach tighten.
  - id: e9
    type: selection
    passage: g7-violin
    ask: Anselm sees giving up the academy as a way to put things right. How does his grandmother see it?
    right: As a fit of sulking
    wrong:
      As a sweet but needless kindness: She does not thank him or call his plan kind.
      As a fear of failing, in disguise: She knows that he is lying, but she never suggests that he is afraid.
      As a sign that he thinks her helpless: She shows him her fingers herself and does not complain of being pitied.
    hint: Notice where she compares Anselm with herself as a girl.
    why: She says that she “sulked for a month, exactly as you are doing.” What feels noble to him looks like a child’s mistake to her.
  - id: e10
    type: selection
    passage: g7-reef-broadcast
    ask: On what point do Dr. Rolle and the host differ?
    right: Whether tourists help the reef
    wrong:
      Who deserves credit for the nursery: She never disputes the credit that the host gives her.
      Whether the work is enjoyable: Neither says whether the work is fun.
      How fast the reef was damaged: Neither argues about the speed of the bleaching.
    hint: Find where she answers one of the host’s remarks.
    why: The host calls sightseers good news, but she says that their anchors do more harm.
  - id: e11
    type: selection
    passage: g7-clock-tower
    ask: On what point do Odile and Corvin privately differ?
    right: Whether the mayor would be forgiving
    wrong:
      Whether the town would notice a silent clock: Only Odile speaks about the missing chime, so there is no disagreement about it.
      Whether she is ready to run the workshop: Neither speaks of her taking over the workshop.
      Whether his eyes will get better: Neither predicts that his sight will improve.
    hint: Compare her soliloquy with his aside.
    why: She says that the mayor would never forgive the error, while he expects a pardon.
  - id: e12
    type: selection
    passage: g7-two-pounds
    ask: Which outward sign lets readers infer how Shackleton feels about the music?
    right: He calls for another song.
    wrong:
      He taps his boot in time.: Tom never sees him tapping.
      He falls asleep at last.: He is awake while Hussey plays.
      He hums the tune next morning.: The story does not describe the next morning.
    hint: Reread the scene on the fourth night.
    why: He shouts, “Then play the next!” which shows that he wants the music to continue.
  - id: e13
    type: selection
    passage: g7-curtain-boy
    ask: What does Sir Edmund’s first reaction to the boy’s reply reveal?
    right: He takes the boy’s words for a joke.
    wrong:
      He suspects that the boy wants money.: He neither offers nor mentions money to the boy.
      He thought that nobody lived by the river.: He shows no surprise that people live there.
      He worries that others have overheard.: He never looks around or lowers his voice.
    hint: Notice what he does before he asks any questions.
    why: He chuckles and says that the boy belongs on the stage, as though twelve years beside the river were only a joke.
  - id: e14
    type: selection
    passage: g7-lookout
    ask: Which detail best shows that Marisol has come to share her aunt’s view?
    right: She corrects a hiker who calls the job dull.
    wrong:
      She asks to stay through August.: She makes no request to stay longer.
      She rises early for the first watch.: The story does not say when she gets up.
      She lets her lunch go cold to finish a round.: The story describes no forgotten lunch.
    hint: Compare the ending with the first conversation.
    why: She tells the hiker that the peaks are good “company,” just as her aunt would.
