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
    right: It gives the reasons behind her secret repair.
    wrong:
      It gives the history of the town’s festival.: She mentions only tomorrow’s noon.
      It gives her plan for taking over the workshop.: She wants him to keep the workshop.
      It gives her apology for damaging the clock.: The mistake is not hers.
    hints:
      - A soliloquy is thinking aloud.
      - Follow her three sentences that begin with “if.”
    why: She weighs three bad choices aloud, so we understand why she acts in secret.
exercises:
  - id: e1
    type: selection
    passage: g7-silk-road
    ask: What do the repeated sounds in line 7 imitate?
    right: They imitate metal knocking as animals walk.
    wrong:
      They imitate wind hissing over the dunes.: The sounds in that line are hard, not hissing.
      They imitate coins being counted at a market.: No coins appear in the line.
      They imitate water dripping into a well.: The well is in another stanza.
    hint: Count to the line, and say it aloud.
    why: The hard sounds of “clink,” “clank” and “camel” echo the caravan’s bells.
  - id: e2
    type: selection
    passage: g7-moving-day
    ask: What is the effect of the rhythm in line 3?
    right: It sounds brisk, as if to leave no time for feeling.
    wrong:
      It sounds gentle, as if to soothe a younger child.: The clipped commands are not soothing.
      It sounds uncertain, as if the move might be canceled.: The line contains no hesitation.
      It sounds festive, as if the move were a celebration.: Nothing in the poem celebrates the move.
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
    right: The gap acts out the end of the record of growth.
    wrong:
      The gap shows the car halting at the new house.: The car appears later.
      The gap marks the moment when the clock runs down.: The clock belongs to an earlier stanza.
      The gap suggests that the packing is finally done.: Packing is not the subject of that verb.
    hint: Find the subject of the verb “stops.”
    why: The short lines climb like the height marks, and the blank space shows that no more will be added.
  - id: e5
    type: selection
    passage: g7-clock-tower
    ask: What does Corvin’s aside allow the audience to know before Odile does?
    right: He has recognized her work.
    wrong:
      He has decided to retire.: He says nothing about retiring.
      He miscut the wheel as a test.: His error was real.
      He has spoken to the mayor.: He never mentions the mayor.
    hint: Find the speech marked “aside.”
    why: He realizes that the wheel is hers, so we know that his talk of a “fault” is not what it seems.
  - id: e6
    type: selection
    passage: g7-silk-road
    ask: What does the repetition in line 4 emphasize?
    right: His world holds few landmarks.
    wrong:
      His journey is nearly finished.: The line is not a countdown.
      His route is easy to get lost on.: He knows the route thoroughly.
      His companions have left him.: The line counts places and things.
    hint: Notice which word is used three times, and what it counts.
    why: “One” well, “one” pass and “one” thorn make his stretch of road seem bare and small.
  - id: e7
    type: selection
    passage: g7-clock-tower
    ask: What is the effect of the very short lines just after Corvin enters?
    right: They create comic tension as Odile invents excuses.
    wrong:
      They show that the two are too angry to converse.: Neither is angry at this point.
      They reveal that Corvin has trouble hearing her.: He responds to exactly what she says.
      They slow the scene to a calm and sleepy pace.: The exchange is quick and nervous.
    hint: Read the four lines aloud, ending with “dark dust.”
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
          The speaker has won an argument.: Nothing about the line sounds victorious.
          The speaker has grown bored.: The preceding memories are intense.
          Excitement has replaced regret.: The closing stanza is still full of loss.
    hint: Compare the line after “Somebody should” with line 4.
    why: The speaker cannot say “a house,” because it has proved to be much more.
  - id: e9
    type: selection
    passage: g7-silk-road
    ask: What job does the closing couplet do?
    right: It makes peace with being forgotten.
    wrong:
      It demands payment for years of labor.: The speaker demands nothing.
      It wonders what became of the trader.: The trader is not in the couplet.
      It announces a journey to the west.: It is not the speaker who travels on.
    hint: Consider the attitude in “So let the silk forget.”
    why: He can accept that the silk forgets him, because his song lives on.
  - id: e10
    type: selection
    passage: g7-silk-road
    ask: How does the poem’s steady beat suit its subject?
    right: It resembles the plodding of a caravan.
    wrong:
      It resembles the bargaining in a market.: No bargaining occurs, and it would not sound steady.
      It resembles the gusts of a sandstorm.: Gusts are irregular.
      It resembles the clatter of a silk loom.: The speaker has never seen silk being made.
    hint: Think about what the speaker does day after day.
    why: The even beats move like the repeated steps of the carrier and his camels.
  - id: e11
    type: selection
    passage: g7-moving-day
    ask: Why is most of the poem written as commands?
    right: The speaker uses tasks to keep sadness under control.
    wrong:
      The speaker is training workers from a moving company.: Movers would not have their heights on the door.
      The speaker is leaving advice for the next owners.: The person addressed is moving out.
      The speaker is scolding a child for being careless.: Nobody has done anything wrong.
    hint: Consider why anyone would need the order “Do not look.”
    why: The practical orders hold back feelings that keep breaking through.
  - id: e12
    type: selection
    passage: g7-clock-tower
    ask: How does the final stage direction complete the scene’s meaning?
    right: It reverses the roles of master and helper.
    wrong:
      It returns Odile to her place as a servant.: Notice who is holding the light.
      It hints that the repair is going to fail.: The clock begins to tick.
      It shows that Corvin’s sight has returned.: Nothing suggests a cure.
    hint: Notice the words “as she has always done for him.”
    why: Corvin now holds the lantern while Odile does the master’s work.
  - id: e13
    type: selection
    passage:
      - g7-silk-road
      - g7-moving-day
    ask: How do the two forms fit their speakers?
    right: The regular form suits acceptance; the broken form suits distress.
    wrong:
      The regular form suits anger; the broken form suits playfulness.: The carrier is not angry.
      The regular form suits haste; the broken form suits contentment.: The person moving is not content.
      The regular form suits confusion; the broken form suits pride.: The carrier thinks clearly.
    hint: Decide how each speaker feels near the end.
    why: The sonnet closes neatly on a settled thought, while the free verse fractures under strong feeling.
  - id: e14
    type: selection
    passage: g7-clock-tower
    ask: Why does the playwright cut off Odile’s line “I measured it three—”?
    right: She realizes that her pride has given her away.
    wrong:
      She is interrupted by the striking of the clock.: The clock is still motionless.
      She suddenly doubts her own measurements.: She is certain that the wheel is right.
      She notices that Corvin has stopped listening.: He answers her at once.
    hint: Read the stage direction that follows the dash.
    why: By defending the wheel she admits to making it, and she stops too late.
