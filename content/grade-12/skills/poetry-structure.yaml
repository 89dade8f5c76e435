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
    why: The speaker projects from the quarrel and could check by calling.
  - id: a2
    passage: g12-errata
    type: selection
    ask: The chief turn comes when the speaker moves from
    right: listing errors to tracing their source
    wrong:
      blaming a partner to forgiving one: The speaker forgives no one, and the blame that is recalled fell on the printer.
      correcting facts to correcting feelings: Feelings are corrected from the third line on.
      mourning an ending to imagining a sequel: No second book or fresh start is imagined.
    hints:
      - Sonnets often turn at line nine.
      - What does “I used to blame” begin?
    why: After eight lines of corrections, the speaker asks who made the mistakes.
exercises:
  - id: e1
    passage: g12-temperament
    type: selection
    ask: The “wolf” corresponds to
    right: the mother as a girl
    wrong:
      the mother’s buried anger: The wolf is a part sacrificed for the rest, and no anger is shown.
      the family’s poverty: The one income belongs to the later, evenly shared household.
      the speaker’s absent father: No father is mentioned.
    hint: Who bore the whole remainder?
    why: She was shut out of school so that the others could be perfect.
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
    why: The book said “you” where it was the speaker who slammed the door.
  - id: e3
    passage: g12-reckoning
    type: selection
    ask: “Calls the pinhole *here*” stresses that the position is
    right: asserted rather than observed
    wrong:
      tiny beside the surrounding dark: The stress falls on “calls,” not on size.
      abandoned as soon as it is marked: The stanza does not dwell on the ship’s moving on.
      painful to return to after so long: The pinhole is a new position, not an old one.
    hint: Weigh the verb “calls.”
    why: With no star, the navigator can only name a guess.
  - id: e4
    passage: g12-temperament
    type: vocabulary_selection
    ask: In “Nothing is true, and you can go anywhere,” “true” primarily means
    right: exactly in tune
    wrong:
      faithful to a vow: No vow is involved.
      honestly reported: The tuner hides nothing.
      proved by reason: Proof is not what is shaved.
    hint: Read the preceding line.
    why: Every fifth is slightly impure, so every key is usable.
  - id: e5
    passage: g12-reckoning
    type: selection
    ask: The line break in “error, in this method, / compounds” chiefly
    right: makes the reader wait for the consequence
    wrong:
      lets a noun be mistaken briefly for a verb: “Compounds” really is the verb here.
      breaks a rhyme just where the method fails: The poem has no rhyme scheme to break.
      divides the manuals’ voice from the speaker’s: Both lines report what the manuals say.
    hint: What must the reader wait for?
    why: The damaging word arrives late, like the consequence it names.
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
    why: The speaker “chose” each blot and “aimed” each swipe.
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
    ask: By the end, the speaker hears the mother’s way of loving as
    right: restrained, because it was evenly shared
    wrong:
      restrained, because it was worn down by work: Money was short, but the tuning image points to a choice.
      uneven, because it went where it was needed: She cuts the cake exactly level.
      uneven, because it copied her own upbringing: She rejects the way that she was raised.
    hint: Apply the tuner’s modern method to the four children.
    why: What seemed “a little flat” was a little shaved from each, so that no child would be the wolf.
  - id: e10
    passage: g12-errata
    type: selection
    ask: The imperfect final rhyme, “can’t” and “stand,” is apt because the couplet
    right: leaves something uncorrected
    wrong:
      admits that the two people never matched: The couplet keeps the dedication and passes no such verdict.
      breaks off before the apology is finished: The last sentence is complete and decided.
      doubts a promise even while making it: The speaker makes no promise about the future.
    hint: What does the last sentence ask?
    why: A flawed rhyme is allowed to stand in lines about letting something stand.
  - id: e11
    passage: g12-reckoning
    parts:
      - type: selection
        ask: “The clouds are breaking up” is, for the speaker,
        right: unwelcome, since it removes an excuse
        wrong:
          consoling, since it promises forgiveness: It promises only information.
          ominous, since it signals a new quarrel: Clearing permits a sighting.
          irrelevant, since the voyage has ended: The voyage is “almost” over.
      - type: selection
        ask: Which words best support that answer?
        right: “I ought to look”
        wrong:
          “I keep good logs”: This defends the method earlier.
          “bearing due west”: This recalls the departure.
          “a decent coat”: This is a fond guess.
    hint: Compare the first three words of the poem.
    why: “Ought” shows reluctance now that checking is possible.
  - id: e12
    passage: g12-reckoning
    type: selection
    ask: The phrase set off by commas in the last line chiefly suggests that
    right: the speaker’s comfort may not last
    wrong:
      the speaker’s long wait is now over: No call has been made.
      the other person’s anger has cooled: That is a guess from an earlier stanza, which this phrase does nothing to confirm.
      the other person’s visit will be brief: No visit has been arranged.
    hint: Read the line without the phrase. What is lost?
    why: “At the moment” admits that the estimate holds only until it is checked.
  - id: e13
    passage: g12-temperament
    type: selection
    ask: The poem’s last sentence suggests that the mother’s love was
    right: imperfect but lasting
    wrong:
      quiet but far-reaching: The sentence says nothing of softness or reach.
      plain but hard-won: The sentence describes no struggle to achieve the chord.
      slow to be felt but warm: The sentence describes neither delay nor warmth.
    hint: Consider both verbs.
    why: “It wavers, and it holds” joins imperfection to endurance.
  - id: e14
    passage:
      - g12-errata
      - g12-reckoning
    type: selection
    ask: How do the two endings differ?
    right: One keeps a feeling it has examined; the other keeps one untested.
    wrong:
      One lets go of an attachment; the other holds on to one.: The dedication is allowed to stand.
      One drops its metaphor for plain speech; the other sustains it.: Both poems keep their metaphors to the end.
      One asks to be forgiven; the other decides to forgive.: The first asks only that a line stand, and the second decides nothing.
    hint: Which speaker has checked the record?
    why: The dedication survives proofreading, while the reckoning goes untested.
allow: [ unrhymed ]
