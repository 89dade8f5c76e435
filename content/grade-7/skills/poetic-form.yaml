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
    ask: Where does the sonnet turn from routine to a particular memory?
    right: At the start of the third stanza
    wrong:
      At the start of the second stanza: That stanza still describes his usual work.
      In the middle of the first stanza: Those lines list the landmarks of every trip.
      At the start of the final couplet: The couplet reflects on a memory already told.
    hints:
      - A turn often begins with a word of contrast.
      - Look for a word that means “on one occasion.”
    why: “But once” opens line 9 and introduces the trader’s tune.
  - id: a2
    type: selection
    passage: g7-clock-tower
    ask: What does Odile’s opening soliloquy give the audience?
    right: It gives her reasons for telling no one.
    wrong:
      It gives her fear that her own work will fail.: She shows no doubt about her wheel.
      It gives her resentment at going unnoticed.: She wants her work to go unnoticed.
      It gives her guilt over an error she made.: The error was Corvin’s.
    hints:
      - A soliloquy is thinking aloud.
      - Follow her three sentences that begin with “if.”
    why: She weighs three bad choices aloud, so we understand why she acts in secret.
exercises:
  - id: e1
    type: selection
    passage: g7-silk-road
    ask: What do the repeated sounds in line 7 imitate?
    right: They imitate bits of metal knocking together.
    wrong:
      They imitate wind hissing over sand.: The repeated sounds are hard, not hissing.
      They imitate a voice humming a tune.: The humming comes in line 10.
      They imitate soft, padding feet.: The repeated sounds are sharp, not soft.
    hint: Count to the line, and say it aloud.
    why: The hard sounds of “clink,” “clank” and “camel” echo the caravan’s bells.
  - id: e2
    type: selection
    passage: g7-moving-day
    ask: What is the effect of the rhythm in line 3?
    right: It is brisk, as if to leave no time for feeling.
    wrong:
      It is heavy, as if each box were a burden.: The short words hurry along.
      It is halting, as if the speaker were close to tears.: The line runs without a break in its beat.
      It is lulling, as if to comfort a child.: The commands are too sharp to soothe.
    hint: Tap the beats, and notice how short each command is.
    why: “Tape it, label it, stack it, go” hurries along like someone avoiding emotion.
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
    why: The p sounds alliterate, the long o repeats, the house line recurs, and the marks are called a ladder.
  - id: e4
    type: selection
    passage: g7-moving-day
    ask: Why does “stops” stand alone?
    right: It marks where a record of a child’s growth ends.
    wrong:
      It marks where a familiar ticking ends.: The clock belongs to an earlier stanza.
      It marks where the speaker’s packing ends.: Packing is not the subject of the verb.
      It marks where a flight of stairs ends.: The “ladder” is not a real staircase.
    hint: Find the subject of the verb “stops.”
    why: The short lines climb like the height marks, and the blank space shows that no more will be added.
  - id: e5
    type: selection
    passage: g7-clock-tower
    ask: What does Corvin’s aside allow the audience to know before Odile does?
    right: He has worked out who really made the new wheel.
    wrong:
      He has long known that his sight is failing.: Odile already knows about his eyes, and the aside is about her.
      He has made up his mind to retire.: He says nothing of retiring.
      He left the error as a test.: The error was not deliberate.
    hint: Find the speech marked “aside.”
    why: He realizes that the wheel is hers, so we know that his talk of a “fault” is not what it seems.
  - id: e6
    type: selection
    passage: g7-silk-road
    ask: What does the repetition in line 4 emphasize?
    right: His world holds very little.
    wrong:
      His days are all exactly alike.: The line counts places, not days.
      His journey is made all alone.: The repeated word counts things, not people.
      His load grows heavier.: The line does not mention his load.
    hint: Notice which word is used three times, and what it counts.
    why: “One” well, “one” pass and “one” thorn make his stretch of road seem bare and small.
  - id: e7
    type: selection
    passage: g7-clock-tower
    ask: What is the effect of the very short lines just after Corvin enters?
    right: They make a weak excuse sound ridiculous.
    wrong:
      They make an old quarrel feel fresh.: The two have had no quarrel.
      They make the master seem cruel.: His questions are mild.
      They make a confession sound forced.: She confesses nothing in these lines.
    hint: Read the four lines aloud, and listen to the last one.
    why: The rapid questions corner Odile into a ridiculous answer.
  - id: e8
    passage: g7-moving-day
    parts:
      - type: selection
        ask: What happens to the refrain the last time that it appears?
        right: It breaks off unfinished.
        wrong:
          It turns into a question.: There is no question mark.
          It is spoken by someone new.: The speaker does not change.
          It gains an additional word.: Count its words again.
      - type: selection
        ask: What does this change suggest?
        right: Emotion has overcome the speaker.
        wrong:
          Someone else has interrupted the speaker.: No other voice enters the poem.
          The speaker no longer needs comforting.: The memories are at their strongest here.
          The speaker has finally accepted the move.: The claim is abandoned, not accepted.
    hint: Compare the line after “Somebody should” with line 4.
    why: The speaker cannot say “a house,” because it has proved to be much more.
  - id: e9
    type: selection
    passage: g7-silk-road
    ask: What job does the closing couplet do?
    right: It accepts that his labor will be forgotten.
    wrong:
      It protests that his labor has made others rich.: “So let” expresses no protest.
      It promises that the poem will preserve his name.: He never gives his name or mentions the poem.
      It mourns a friend who never returned.: The couplet does not mention the trader.
    hint: Consider the attitude in the couplet’s first two words.
    why: He can accept that the silk forgets him, because his song lives on.
  - id: e10
    type: selection
    passage: g7-silk-road
    ask: How does the poem’s beat suit its subject?
    right: It stays even, like a long day’s walking.
    wrong:
      It speeds up, like a gathering storm.: The lines keep the same pace throughout.
      It breaks off, like a half-remembered song.: Every line is complete.
      It lurches, like a slipping load.: The beat is regular.
    hint: Think about what the speaker does day after day.
    why: The even beats move like the repeated steps of the carrier and his camels.
  - id: e11
    type: selection
    passage: g7-moving-day
    ask: Why is most of the poem written as commands?
    right: The speaker is using chores to hold off sadness.
    wrong:
      The speaker is repeating a parent’s impatient orders.: The orders dwell on private memories, and no parent appears.
      The speaker is teaching the next family to love the house.: The orders are for someone who is leaving.
      The speaker is eager to be gone.: The speaker keeps lingering over memories.
    hint: Consider why anyone would need the order “Do not look.”
    why: The practical orders hold back feelings that keep breaking through.
  - id: e12
    type: selection
    passage: g7-clock-tower
    ask: How does the final stage direction complete the scene’s meaning?
    right: It shows the master taking the helper’s place.
    wrong:
      It shows the master leaving the helper to work alone.: He stays beside her.
      It shows the two returning to their usual places.: Lifting the lantern has always been her job.
      It shows the helper guiding the master’s hand.: She does the engraving herself.
    hint: Notice who is doing each task, and who used to do it.
    why: Corvin now holds the lantern while Odile does the master’s work.
  - id: e13
    type: selection
    passage:
      - g7-silk-road
      - g7-moving-day
    ask: How do the two forms fit their speakers?
    right: The regular form suits acceptance; the broken form suits distress.
    wrong:
      The regular form suits feeling trapped; the broken form suits release.: The carrier ends content, and the other speaker finds no release.
      The regular form suits hidden grief; the broken form suits open anger.: The carrier is not grieving, and the other speaker is not angry.
      The regular form suits longing; the broken form suits excitement.: The speaker who is moving feels no excitement.
    hint: Decide how each speaker feels near the end.
    why: The sonnet closes neatly on a settled thought, while the free verse fractures under strong feeling.
  - id: e14
    type: selection
    passage: g7-clock-tower
    ask: Why does the playwright cut off one of Odile’s lines with a dash?
    right: She realizes that she has given herself away.
    wrong:
      She cannot bear to name her master’s weakness.: The broken line is about the wheel, not his eyes.
      She hears her master’s footsteps on the stairs.: He is already in the room.
      She suddenly doubts her own skill.: She is sure of her measurements.
    hint: Read the stage direction that follows the dash.
    why: By defending the wheel she admits to making it, and she stops too late.
