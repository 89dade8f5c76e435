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
    ask: In the family’s story, the keys that were kept “perfect” correspond to the children who were
    right: born last
    wrong:
      born male: The poem does not say whether the favored children were boys or girls.
      thought clever: Nobody in the family is singled out for talent.
      often ill: The one who needs nursing is not a child.
    hint: The old tuning favors a few keys at the expense of one interval. Find a household that worked in the same way.
    why: In the mother’s childhood home, “the two youngest / got everything.” They were the perfect keys, and she was the wolf that took the loss.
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
    ask: In the conceit, the manuals’ warning suggests that the absent person may have
    right: stayed just the same
    wrong:
      changed beyond recognition: That would be a ship carried far off its course, which is not the danger described.
      come close and turned back: The ship in the warning makes no approach and no turn.
      been making guesses too: The warning involves only one pencil and one chart.
    hint: In the fourth stanza, compare what the pencil does with what the ship does.
    why: The pencil “goes on gaining” while the ship “stays where it was.” For all the speaker’s plotting, the other person may be as angry as on the day of the quarrel.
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
    ask: The sentence beginning “My mother, who” postpones its verb for several lines. Those lines move
    right: backward in time, from a habit to its source
    wrong:
      backward in time, from a loss to happier days: The earlier days that the lines reach were not happy ones for her.
      forward in time, from a wrong to its remedy: Check which comes first in the sentence, the wrong or the remedy.
      forward in time, from a hope to its defeat: The lines name no hope of hers. Check her age in each clause.
    hint: Ask how old she is in each clause that begins with “who,” and what one clause has to do with the next.
    why: We see her cutting the cake exactly, and then the unfair childhood that taught her to. By the time she has “heard it done both ways,” we know that she means families.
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
    ask: How does the form of the closing couplet express the speaker’s feeling?
    right: It breaks off early, as if unable to go on.
    wrong:
      It rhymes imperfectly, as if accepting a flaw.: An imperfect rhyme needs two words that nearly match, and the couplet has no such pair.
      It repeats the first rhyme, as if starting over.: Neither line echoes “sold” or “mend.”
      It runs a beat too long, as if unwilling to end.: Count the syllables. Neither line has more than ten.
    hint: Read the last two lines aloud, and listen for what the pattern leads you to expect.
    why: The last line stops one syllable short. The rhyme with “true” calls for “you,” the one word that the speaker cannot bring out.
  - id: e11
    passage: g12-reckoning
    parts:
      - type: selection
        ask: “The clouds are breaking up” marks the moment when the speaker
        right: runs out of excuses
        wrong:
          lets go of anger: The anger in the poem is the other person’s.
          remembers clearly: The quarrel was the one sure position from the start.
          gives up waiting: The speaker is still plotting a return in the last line.
      - type: selection
        ask: Which words best support that answer?
        right: “I ought to look”
        wrong:
          “I keep good logs”: These words defend the guesswork and come before the clouds break.
          “a milder view”: This is one of the speaker’s guesses about the other person.
          “Eleven years ago”: These words date the quarrel and are not a response to the sky.
    hint: Compare the first three words of the poem. What does a clear sky allow a navigator to do?
    why: With “no star,” the speaker had an excuse for guessing. “I ought to look” admits that the excuse is gone, though the speaker still hesitates.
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
    ask: When does each poem reveal that its conceit stands for a relationship?
    right: The first does so at once; the second waits a stanza.
    wrong:
      The first waits until its turn; the second does so at once.: The navigator’s opening lines could be about nothing but a ship.
      The first waits until its turn; the second waits a stanza.: The book is a personal matter long before the printer appears.
      The first does so at once; the second waits until its end.: The navigator’s poem becomes personal well before its last lines.
    hint: In each poem, find the first word that points to two people.
    why: “Errata” opens with “the book of us,” so every correction is a confession. “Dead Reckoning” explains the method for a stanza before applying it with “So I, with you.”
allow: [ unrhymed ]
