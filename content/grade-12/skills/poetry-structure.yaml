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
      praising the book to doubting its worth: It is never praised.
      addressing a lover to addressing a printer: The printer is not addressed.
      recalling the past to planning a sequel: No sequel is planned.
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
      the speaker as a child: The speaker got an even share.
      the family’s one income: That belongs to the later household.
      the brothers at college: They are the perfect keys.
    hint: Who bore the whole remainder?
    why: She was shut away so that the others could be perfect.
  - id: e2
    passage: g12-errata
    type: selection
    ask: “The storm in chapter six should be a door” suggests that the speaker had
    right: recast a human act as a natural event
    wrong:
      forgotten where an argument took place: The issue is not location.
      understated the violence of a quarrel: A storm is the larger image.
      mistaken an opportunity for a threat: The other corrections expose excuses, not missed chances.
    hint: Who is responsible for a storm? For a slam?
    why: Weather is nobody’s fault; a door is shut by someone.
  - id: e3
    passage: g12-reckoning
    type: selection
    ask: “Calls the pinhole *here*” stresses that the position is
    right: asserted rather than observed
    wrong:
      too small to be worth recording: It is carefully recorded.
      nearer to land than expected: Land is not sighted.
      copied from an older chart: It is calculated.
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
    right: delays the verb, as the error’s effect is delayed
    wrong:
      marks a change from the manuals’ voice to the cousin’s: The cousin never speaks.
      completes a rhyme begun in the stanza before: The poem is unrhymed.
      separates the literal voyage from the figurative: Both sides concern navigation.
    hint: What must the reader wait for?
    why: The damaging word arrives late, like the consequence it names.
  - id: e6
    passage: g12-errata
    type: selection
    ask: “Each blot I had the time to wipe” adds that the faults were
    right: avoidable
    wrong:
      trivial: They cost the relationship.
      deliberate: Neglect is not design.
      invisible: The speaker can see them.
    hint: Contrast “too late to mend.”
    why: There had once been time to put them right.
  - id: e7
    passage: g12-temperament
    type: selection
    ask: The sentence beginning “My mother, who” postpones its verb in order to
    right: load a mild remark with a life’s history
    wrong:
      imitate her rambling manner of speaking: She says very little.
      show the tuner’s impatience with her story: He never hears it.
      cast doubt on the speaker’s childhood memory: The details are firm.
    hint: Find what she finally says.
    why: By the time she has “heard it done both ways,” we know she means families.
  - id: e8
    passage: g12-errata
    type: selection
    ask: For “*nothing*, when you asked me,” the correction “*more*” implies that the speaker
    right: denied having a need or feeling
    wrong:
      demanded more than was reasonable: The demand was never voiced.
      failed to hear an urgent question: The speaker answered it.
      lied about having given any gifts: Gifts belong to an earlier line.
    hint: What question gets the answer “nothing”?
    why: The speaker said “nothing” while wanting or feeling more.
  - id: e9
    passage: g12-temperament
    type: selection
    ask: “A little flat” is reinterpreted so that apparent
    right: coolness becomes evidence of justice
    wrong:
      favoritism becomes evidence of need: She has no favorite.
      poverty becomes a source of pride: The phrase describes love.
      cheerfulness becomes a mask for anger: Flatness is not cheer.
    hint: Recall why each fifth is shaved.
    why: Her love seemed muted because it was shared evenly.
  - id: e10
    passage: g12-errata
    type: selection
    ask: The imperfect final rhyme, “can’t” and “stand,” is apt because the couplet
    right: leaves something uncorrected
    wrong:
      returns to blaming the printer: That excuse is over.
      withdraws the earlier apology: The corrections remain.
      quotes the other person’s reply: Only one voice speaks.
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
          “It is a science”: This defends the method earlier.
          “bearing due west”: This recalls the departure.
          “a decent coat”: This is a fond guess.
    hint: Compare the first three words of the poem.
    why: “Ought” shows reluctance now that checking is possible.
  - id: e12
    passage: g12-reckoning
    type: selection
    ask: In the last line, “at the moment” chiefly
    right: admits that the comfort is provisional
    wrong:
      announces that the traveler has arrived: The line says “almost.”
      shows that the speaker is now on the phone: The number is unused.
      implies that the speaker’s affection is fickle: It has lasted eleven years.
    hint: What could a sighting do to the chart?
    why: The imagined homecoming lasts only until it is checked.
  - id: e13
    passage: g12-temperament
    type: selection
    ask: “It wavers, and it holds” resolves the poem by
    right: joining imperfection to endurance
    wrong:
      restoring the purity of the old tuning: Pure intervals would not waver.
      leaving the tuner’s competence in doubt: Wavering is the intended result.
      shifting sympathy from mother to child: It vindicates her.
    hint: Why “and” rather than “but”?
    why: The chord, like her love, works through its compromise.
  - id: e14
    passage:
      - g12-errata
      - g12-reckoning
    type: selection
    ask: How do the two endings differ?
    right: One affirms a feeling after scrutiny; the other shields a hope from it.
    wrong:
      One renounces an attachment; the other acts at last to renew one.: Neither act occurs.
      One abandons its conceit; the other carries its conceit to the end.: Both sustain their conceits.
      One asks directly for a reply; the other reports that a reply has arrived.: Neither involves a reply.
    hint: Which speaker has checked the record?
    why: The dedication survives proofreading, while the reckoning goes untested.
allow: [unrhymed]
