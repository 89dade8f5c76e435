id: g7-poetic-form
name: Analyze form and sound in poems and plays
strand: reading
chapter: Form and Version
order: 28
standards:
  - RL.7.5
  - RL.7.4
demo:
  - tell: Form carries meaning. A **sonnet** has fourteen lines and a **turn**, where the thought shifts. A **refrain** is a repeated line. **Free verse** has no fixed rhyme or beat.
    show: In a play, a **soliloquy** is spoken alone, and an **aside** is unheard by others on stage.
  - tell: First, notice a pattern of sound or shape.
    show: |-
      The swing swept skyward, swift and sure,
      and then the rope

      let go.
  - tell: Name it. Repeated first sounds are **alliteration**; repeated vowel sounds are **assonance**.
    show: '**sw**ing, **sw**ept, **sw**ift'
    reveal:
      What does the sound imitate?: It imitates the rush of air as the swing moves.
  - tell: Then explain the effect, especially where a pattern breaks.
    show: The gap before “let go” leaves the reader hanging in the air, like the rider.
assisted:
  - id: a1
    type: selection
    passage: g7-silk-road
    ask: What changes at the sonnet’s turn, in line 9?
    right: It moves from what always happens to what happened once.
    wrong:
      It moves from what the speaker carries to what he has lost.: His loss, the time with his children, comes before the turn.
      It moves from the speaker’s own life to the sweep of history.: The poem stays with his own experience to the end.
      It moves from the hard day’s march to a dream of home.: The mother in line 10 is the trader’s, and nobody is dreaming.
    hints:
      - A turn often begins with a word of contrast.
      - Compare the verbs in the first eight lines with those in lines 10 and 11.
    why: The first eight lines describe every trip. “But once” opens line 9 and brings in a single memory, the trader’s tune.
  - id: a2
    type: selection
    passage: g7-clock-tower
    ask: Which private feeling does Odile’s soliloquy reveal?
    right: Fear of being sent home
    wrong:
      Guilt at not checking his work: She never blames herself for the bad wheel.
      Pride in her own handiwork: She defends her work later, but not while she is alone.
      Gratitude for an old kindness: She recalls no past favor from Corvin.
    hints:
      - A soliloquy is spoken alone.
      - Look for the place where she names a feeling.
    why: She dreads the road home, which she must take if the workshop closes.
exercises:
  - id: e1
    type: selection
    passage: g7-silk-road
    ask: What do the repeated sounds in line 7 imitate?
    right: Heavy feet striking the ground
    wrong:
      Metal knocking on metal: The sounds are dull rather than ringing.
      Wind passing over sand: The sounds are blunt rather than hissing.
      Ropes straining under a load: The sounds are short blows rather than long creaks.
    hint: Count to the line, and say it aloud.
    why: “Thud” and “thump” echo the camels’ padded feet.
  - id: e2
    type: selection
    passage: g7-moving-day
    ask: What is the effect of the rhythm in line 3?
    right: It is halting, as if the speaker kept losing track.
    wrong:
      It is brisk, as if to leave no time for feeling.: The line keeps interrupting itself instead of hurrying on.
      It is heavy, as if each box were a burden.: The words are short and flustered rather than weighty.
      It is lulling, as if to comfort a child.: The line is too jerky to soothe.
    hint: Read the line aloud, pausing at each mark.
    why: “No,” “Wait” and “Which box?” keep breaking the beat.
  - id: e3
    type: pairing
    passage: g7-moving-day
    ask: Match each quotation with the device that it shows most clearly.
    pairs:
      “Pack the pots, the pans”: Alliteration
      “slow, low moan”: Assonance
      “It is only a house”: Refrain
      “a ladder of pencil marks”: Metaphor
    hint: Listen for first sounds and vowel sounds, and look for a line that returns.
    why: “Pack the pots, the pans” repeats a first sound, which is alliteration, and “slow, low moan” repeats a vowel, which is assonance. “It is only a house” returns as a refrain, and calling the marks a ladder is a metaphor.
  - id: e4
    type: selection
    passage: g7-moving-day
    ask: What do the two shortest lines of the second stanza emphasize?
    right: How quiet the house has become
    wrong:
      How little time the family has left: The lines concern a clock, but they do not count down to anything.
      How bare the rooms now look: The bare wall comes earlier, and these lines describe nothing that can be seen.
      How long the family has lived there: The ten years are mentioned in one of the stanza’s long lines.
    hint: Read the two lines aloud with a pause after each, and notice the command that leads into them.
    why: “No tick” and “No tock” each stand alone. The pauses around them let readers hear the silence that the clock has left.
  - id: e5
    type: selection
    passage: g7-clock-tower
    ask: What does Corvin’s aside tell the audience that Odile does not know?
    right: He has already seen a doctor.
    wrong:
      He once covered for his own master.: He says nothing about his own training.
      He heard her filing in the night.: He learns of the new wheel by touching it.
      He had come to stop the clock himself.: The clock is already still, and he reveals no such plan.
    hint: Reread the speech marked as an aside.
    why: He mentions what the doctor told him “in secret.”
  - id: e6
    type: selection
    passage: g7-silk-road
    ask: Lines 1 and 2 are built as a matching pair. What does the pairing emphasize?
    right: The speaker knows neither end of the road.
    wrong:
      The speaker’s load is fine and his own clothes are rough.: The lines do not mention what the speaker wears.
      The speaker’s days and nights are equally hard.: The lines are about places, not times of day.
      The speaker’s way out and way back are alike.: The lines name places where he has not been.
    hint: Notice how each of the two lines begins and what each one names.
    why: “Never” and “Nor yet” balance the place where silk is spun against the place where it is worn. He has seen neither one.
  - id: e7
    type: selection
    passage: g7-clock-tower
    ask: What is the effect of the very short lines just after Corvin enters?
    right: They make the moment comic.
    wrong:
      They show two people too hurt to say more.: Neither has been hurt by the other at this point.
      They make the master seem cold and severe.: His two questions are mild, and he does not scold her.
      They show that each can finish the other’s thought.: They trade questions and answers, and Odile is hiding her thoughts.
    hint: Read the four lines aloud, and listen to the last one.
    why: The quick questions corner Odile into a ridiculous answer, “It’s dark dust,” which lands like the end of a joke.
  - id: e8
    passage: g7-moving-day
    parts:
      - type: selection
        ask: What happens to the refrain the last time that it appears?
        right: It shifts into the past tense.
        wrong:
          It turns into a question.: The last refrain has no question mark and asks nothing.
          It breaks off unfinished.: The last refrain is a complete sentence.
          It becomes an exclamation.: The last refrain ends with a period, like the others.
      - type: selection
        ask: What does this change suggest?
        right: The speaker has begun to say goodbye.
        wrong:
          The speaker is too upset to go on.: The speaker finishes the line and goes on giving instructions.
          The speaker wants to be reassured.: The speaker asks nothing of the brother in this line.
          The speaker is losing patience.: Nothing in the changed line is sharper or louder than before.
    hint: Compare the last line of the stanza about “somebody” with line 4, word by word.
    why: “It is only a house” becomes “It was only a house.” After picturing the next family, the speaker talks of the home as something already left behind.
  - id: e9
    type: selection
    passage: g7-silk-road
    ask: What feeling does the closing couplet add to the sonnet?
    right: Gratitude toward the trader
    wrong:
      Pride in his own part: The couplet praises someone other than the speaker.
      Longing to travel farther: He expresses no wish to see the ends of the road.
      Amusement at the rich: The couplet does not laugh at anyone.
    hint: Notice how the last two lines begin.
    why: “Bless him!” thanks the trader who taught him the tune.
  - id: e10
    type: selection
    passage: g7-silk-road
    ask: What does the rhythm of the poem’s last line imitate?
    right: Something building step by step
    wrong:
      Something fading into the distance: That fits line 8, which ends with “are gone.”
      Someone coming to rest after a long walk: Nothing in the line slows down or stops.
      Someone calling and an echo answering: The line has three parts, and none repeats another.
    hint: Read the line aloud, pausing at each comma, and compare its three verbs.
    why: “Was shared, and swelled, and now it fills the road” adds one phrase to another and ends with the longest, just as the tune keeps growing.
  - id: e11
    type: selection
    passage: g7-moving-day
    ask: The poem is mostly commands. Whose words do they turn out to be?
    right: An older sister’s, called up the stairs
    wrong:
      A father’s, repeated by his child: Nothing suggests that a father’s words are being repeated.
      A mother’s, read from a list: The speaker refers to Mom as someone else.
      The child’s own, spoken to a mirror: The speaker is addressing another member of the family.
    hint: Notice what the speaker calls the listener.
    why: The speaker says, “Come down, little brother,” and “Mind your big sister.”
  - id: e12
    type: selection
    passage: g7-clock-tower
    ask: What does the last sound in the stage directions add to the scene’s meaning?
    right: It suggests that Corvin can finally rest.
    wrong:
      It suggests that the two now work as one.: The sound comes from only one of them.
      It suggests that a new day is starting.: No sound of morning is heard.
      It suggests that the town suspects nothing.: No sound comes from the town.
    hint: Reread the final sentence.
    why: Corvin sighs “like a man setting down a load,” which suggests that he can finally rest now that the truth is out.
  - id: e13
    type: selection
    passage:
      - g7-silk-road
      - g7-moving-day
    ask: How does each poem change its manner at the end?
    right: The sonnet breaks into an exclamation; the free verse turns to the future.
    wrong:
      The sonnet returns to its opening words; the free verse closes on its refrain.: The sonnet’s first words never return, and the refrain is missing from the last stanza.
      The sonnet draws a lesson for the reader; the free verse stops in midsentence.: The last sentence of the free verse is complete.
      The sonnet asks its only question; the free verse falls into rhyme.: The sonnet asks no question, and the last lines of the free verse do not rhyme.
    hint: Compare the last two or three lines of each poem with what came before, including the punctuation and the verbs.
    why: After twelve calm lines, the carrier cries, “Bless him!” After a string of commands, the other speaker predicts what “you will” do tonight.
  - id: e14
    type: selection
    passage: g7-clock-tower
    ask: The audience has already heard Odile’s soliloquy. What is the effect of the last sentence of Corvin’s aside?
    right: The audience sees that he has misjudged her.
    wrong:
      The audience is let in on a trick that he plans.: He gives no warning of what he is about to say to her.
      The audience fears that he will punish her.: He is hard on himself here and threatens her with nothing.
      The audience learns that they share the same fear.: She fears being sent home, which never crosses his mind.
    hint: Compare what he says at the end of the aside with the way she speaks when she is alone.
    why: Corvin supposes that Odile sneers at him. Her soliloquy has shown that she wants to spare his pride, so the audience knows what he does not.
allow: [tock]
