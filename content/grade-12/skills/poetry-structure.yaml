id: g12-poetry-structure
name: Analyze conceit, form and endings
strand: reading
chapter: Literature in Depth
order: 9
standards:
  - RL.11-12.4
  - RL.11-12.5
demo:
  - tell: A conceit is a comparison sustained until it becomes an argument. Map its parts.
    show: "My grief is a lodger: pays late, keeps hours, / and lately has been asking for the deed."
  - tell: Find the turn, where the comparison changes direction.
    show: “and lately…”
  - tell: Ask what the ending does to the beginning.
    show: lodger → deed
    reveal:
      What has changed?: A temporary presence threatens to own the speaker.
assisted:
  - id: a1
    passage: g12-reckoning
    type: pairing
    ask: Match each part of the conceit with its meaning.
    pairs:
      The last sure position: The quarrel
      Allowing for drift: Imagining change
      Taking a sighting: Making a call
    hints:
      - Begin with the kitchen.
      - What would give the speaker real evidence?
    why: The quarrel in the kitchen is the last sure position, and imagining how the person has changed is allowing for drift. A call would be a sighting, the only real check.
  - id: a2
    passage: g12-errata
    type: selection
    ask: The poem turns when the speaker takes up the question of
    right: where the errors came from
    wrong:
      whether the errors can be mended: That is settled at the start, where it is “too late to mend.”
      who will ever read the corrections: A reader is addressed, but the speaker never doubts that there is one.
      whether the new version is any truer: The speaker never questions the corrections themselves.
    hints:
      - Sonnets often turn at line nine.
      - Ask what the printer has to do with the first eight lines.
    why: After eight lines of corrections, the speaker asks who made the mistakes, and moves from blaming the printer to owning them.
exercises:
  - id: e1
    passage: g12-temperament
    type: selection
    ask: In the family’s story, the “wolf” corresponds to
    right: an eldest daughter
    wrong:
      a youngest son: The boys are the favored keys, and none is singled out.
      an absent father: The poem mentions one income, but it describes no father.
      a bitter grandmother: No grandmother appears in the poem.
    hint: The wolf takes the whole loss so that other keys can be perfect. Who did that in a household?
    why: The mother, “the eldest, herself,” was shut out of school and worked at the mill so that her brothers could go to college.
  - id: e2
    passage: g12-errata
    type: selection
    ask: The correction to chapter six suggests that the speaker had
    right: shifted blame onto the other person
    wrong:
      passed off a deed as an accident: The earlier version named a doer rather than an accident.
      made a small quarrel sound grand: The correction does not change the size of the quarrel.
      described a retreat as a victory: No victory was claimed.
    hint: Which word is struck, and what replaces it?
    why: The book said “you” where it was the speaker who slammed the door, so the old version shifted the blame.
  - id: e3
    passage: g12-reckoning
    type: selection
    ask: In the conceit, the “pinhole” corresponds to
    right: the speaker’s latest guess about someone
    wrong:
      the last moment that two people shared: That is the “last position anyone was sure of,” from which the navigator starts.
      the wound left by a single remark: The pin marks a chart, and the poem does not treat the hole as an injury.
      the slim chance of being forgiven: The pinhole stands for a position, not for a small opening.
    hint: Follow the navigator’s steps in order. Is the pinhole where they begin or where they end?
    why: The navigator works forward from old facts and “calls” the result *here*. In the same way, the speaker works out what the absent person must be like by now.
  - id: e4
    passage: g12-temperament
    type: vocabulary_selection
    ask: In line 10, “anywhere” literally means
    right: into any musical key
    wrong:
      up to any octave: The old tuning did not limit how high or low one could play.
      onto any concert stage: The line is not about where a performer may appear.
      to any kind of instrument: Only one instrument is being discussed.
    hint: Ask what a player had to avoid under the old way of tuning.
    why: The old tuning kept “a few keys perfect” and left one interval unplayable. Once every fifth is shaved a little, all the keys can be used.
  - id: e5
    passage: g12-reckoning
    type: selection
    ask: In the conceit, “the pencil feels no different” means that
    right: a bad guess seems as sound as a good one
    wrong:
      long habit has numbed the speaker’s grief: The words belong to a warning about error, not about feeling less.
      a record cares nothing for the people in it: The pencil is not being accused of coldness. Ask how it feels in the hand.
      the years have not altered the speaker’s love: The words are a warning from the manuals, not a vow.
    hint: Read the whole stanza, especially the line about the ships.
    why: Error grows without any sign, so ships strike “with all their figures neat.” The speaker’s confidence is no evidence of being right.
  - id: e6
    passage: g12-errata
    type: selection
    ask: Line twelve adds that the speaker’s faults were
    right: deliberate
    wrong:
      hasty: The verbs suggest care rather than hurry.
      habitual: The line concerns intention, not routine.
      inherited: The line traces nothing to a family.
    hint: Look at the verbs in that line.
    why: The speaker “chose” each blot and “aimed” each swipe, and both verbs describe deliberate acts.
  - id: e7
    passage: g12-temperament
    type: selection
    ask: The sentence beginning “My mother, who” postpones its verb in order to
    right: load a mild remark with a life’s history
    wrong:
      imitate her reluctance to answer a question: She is asked nothing, and the clauses are the speaker’s.
      crowd her out of a sentence, as the tuner does: The clauses are all about her, and the tuner does not interrupt.
      delay a refusal that the speaker dreads: What she finally says is “yes.”
    hint: Find what she finally says.
    why: By the time she has “heard it done both ways,” we know she means families.
  - id: e8
    passage: g12-errata
    type: selection
    ask: The correction in line eight implies that the speaker, when questioned, once concealed
    right: a grudge
    wrong:
      a fear: The new wording names nothing frightening.
      a longing: The new wording expresses no desire.
      an envy: The speaker covets nothing that the other has.
    hint: What does the new wording mean between two people?
    why: “Keeping score” means storing up wrongs, which the speaker hid by saying “nothing.”
  - id: e9
    passage: g12-temperament
    type: selection
    ask: The image of the cake links the mother to the tuner through her
    right: care to favor no one
    wrong:
      habit of going without: The line does not say that she skips her own slice.
      knack of making little look like plenty: She is measuring the cake, not displaying it.
      ear for the smallest complaint: No child complains, and she is using her eye.
    hint: Ask why someone would bend down to the level of the plate before cutting.
    why: She makes the slices exactly equal, just as the tuner shaves the same small amount from each fifth.
  - id: e10
    passage: g12-errata
    type: selection
    ask: How does the closing couplet relate to the twelve lines before it?
    right: It names something that will not be changed.
    wrong:
      It exposes the apology as one more vanity.: The couplet casts no doubt on the speaker’s motives.
      It hands the pen to the other person.: The reader is given an instruction, not a turn to write.
      It finds a mistake in the corrections themselves.: None of the earlier corrections is taken back.
    hint: Compare “let it stand” with the instructions in the first eight lines.
    why: After so many corrections, the dedication is allowed to stand. Even the imperfect rhyme of “can’t” and “stand” is left as it is.
  - id: e11
    passage: g12-reckoning
    parts:
      - type: selection
        ask: “The clouds are breaking up” is, for the speaker,
        right: unwelcome, since it removes an excuse
        wrong:
          consoling, since it promises forgiveness: A clear sky promises only the truth, which may not be forgiveness.
          ominous, since it signals a new quarrel: The clouds are clearing rather than gathering, so no storm is signaled.
          irrelevant, since the voyage has ended: The other person is only “almost home,” so the voyage has not ended.
      - type: selection
        ask: Which words best support that answer?
        right: “I ought to look”
        wrong:
          “I keep good logs”: These words defend the guesswork and come before the clouds break.
          “bearing due west”: These words recall the departure eleven years ago.
          “a decent coat”: The coat is one of the speaker’s fond guesses, not a response to the sky.
    hint: Compare the first three words of the poem.
    why: The clouds were the excuse for guessing. “I ought to look” shows reluctance now that the speaker could check.
  - id: e12
    passage: g12-reckoning
    type: selection
    ask: What does the last line do with the poem’s conceit?
    right: It shows the speaker still relying on the chart.
    wrong:
      It shows the speaker trading the chart for the stars.: “I ought to look” is not the same as looking.
      It reveals that the speaker is the one adrift.: The position being plotted is still the other person’s.
      It admits that the other has found a different port.: The speaker pictures a return, not a life settled elsewhere.
    hint: Ask how the speaker can “have” the other person anywhere at all.
    why: “I have you” is a navigator’s estimate. The speaker keeps the comforting guess, though “at the moment” admits that it may not survive a call.
  - id: e13
    passage: g12-temperament
    type: selection
    ask: The poem’s last line suggests that the mother’s love was
    right: plain but hard-won
    wrong:
      imperfect but lasting: The ending does not say how long the chord holds.
      quiet but far-reaching: The ending says nothing of softness or of reach.
      slow to be felt but warm: The time mentioned is spent in making the chord, and no warmth is described.
    hint: Consider both the kind of chord and what went into it.
    why: An “ordinary” chord that “took all day” suggests how much labor lay behind a love that had seemed merely flat.
  - id: e14
    passage:
      - g12-errata
      - g12-reckoning
    type: selection
    ask: Both poems end with the speaker
    right: holding on to something
    wrong:
      dropping the conceit for plain speech: A dedication belongs to a book, and “almost home” to a voyage.
      saying “you” for the first time: Both speakers have addressed the other person much earlier.
      accepting the blame at last: One accepts it before the couplet, and the other does not end with blame.
    hint: Reread the last two lines of each poem, and test every choice against both.
    why: One speaker keeps the dedication after checking everything else. The other keeps an estimate by not checking it.
allow: [ unrhymed ]
