id: g10-romantic-poetry
name: Analyze tone in Romantic poetry
strand: reading
chapter: Romantics to Moderns
order: 15
standards:
  - RL.9-10.4
  - RL.9-10.10
demo:
  - tell: Romantic poets use landscape to think about the mind. **Tone**, the speaker’s attitude, builds through word choice and often shifts.
  - tell: Collect the charged words.
    show: |-
      The torrent **flung** its **glory** down the height,
      And I, a boy, **roared** back with all my might.
    reveal:
      What tone do they build?: They build reckless exhilaration.
  - tell: Listen for a change in diction.
    show: |-
      It falls there still. I note it from the train,
      And fold my paper, and expect some rain.
  - tell: 'Name both tones and the reason for the shift: **exultant, then flat**, because the man has changed though the waterfall has not. Awe mixed with terror, which Romantics prized, is called the **sublime**.'
assisted:
  - id: a1
    passage: g10-above-the-lake
    type: selection
    ask: What does the diction of the first stanza convey about the boy?
    right: Greedy delight
    wrong:
      Hushed devotion: He shouts and snatches, which is far from hushed.
      Angry defiance: He is gathering treasures, with nothing to be angry about.
      Dreamy idleness: His verbs are too energetic for idleness.
    hints:
      - Look at the verbs in the first stanza.
      - What kind of person acts in that way?
    why: “Stormed,” “stuffed” and “seize” show a boy eager to grab everything.
  - id: a2
    passage: g10-above-the-lake
    type: selection
    ask: What does the boy feel under the crag?
    right: Fear mingled with reverence
    wrong:
      Fear mingled with guilt: He does not think of what he took.
      Loneliness mingled with pride: He feels small, not proud.
      Wonder mingled with peace: He runs away.
    hints:
      - Read the end of stanza 2.
      - Weigh both “terror” and “divine.”
    why: A terror “half divine” is the Romantic sublime.
exercises:
  - id: e1
    text: |-
      Blow, wind, and break the padlocks of the year!
      Shout down the chimneys that the thaw is here!
    type: vocabulary_selection
    ask: Which word best describes the tone?
    right: jubilant
    wrong:
      menacing: The breaking brings a welcome release.
      wistful: Nothing is longed for or lost.
      serene: The commands are loud and forceful.
    hint: What news does the wind bring?
    why: The eager commands celebrate spring’s arrival.
  - id: e2
    passage: g10-above-the-lake
    type: ordering
    ask: Order the poem’s tones.
    order:
      - Exuberant
      - Awestruck
      - Disenchanted
      - Consoled
    hint: Take the stanzas in turn.
    why: Boyish energy yields to awe, adult numbness and finally comfort.
  - id: e3
    passage: g10-above-the-lake
    type: selection
    ask: What does stanza 3 imply that the city years have done to the speaker?
    right: Made him anxious about the time
    wrong:
      Taught him to see things as prices: The stanza mentions no money or prices.
      Made him distrustful of other people: He suspects nobody in this stanza.
      Left him too fond of his comforts: A city stool and constant fretting suggest little comfort.
    hint: Notice what makes him start and fret.
    why: He starts at bells, frets “for minutes” and always feels late.
  - id: e4
    type: markdown_clickable_text
    ask: Choose the phrase that turns the tone from peaceful to accusing.
    pick: |-
      {The evening settles on the fold},
      {The lambs lie down in fleece of gold},
      And {soft across the valley} come
      {*The mill bells, calling children from their home}.
    wrong:
      The evening: This is a restful image.
      The lambs: This adds warmth and safety.
      soft across: This keeps up the calm.
    hint: Who is not allowed to rest?
    why: Lambs sleep while children are summoned to work, making the scene a protest.
  - id: e5
    passage: g10-above-the-lake
    type: selection
    ask: What does the last line of stanza 4 suggest is on the speaker’s mind?
    right: The journey back to town
    wrong:
      A small bodily discomfort: He mentions no ache or chill.
      A piece of unfinished work: Nothing in the line points to a task.
      The figure that he cuts: He is listening, with no thought of how he looks.
    hint: Ask what he is listening for, and why.
    why: Even under the cloud, he listens for “the homeward coach’s bell.”
  - id: e6
    type: pairing
    ask: Match each line with its tone.
    pairs:
      No more, no more the orchard, nor her call: Mournful
      Chain me, you kings; my thought will not lie down: Defiant
      The lake lies breathing, and the oars are still: Tranquil
      His lordship loves all nature, stuffed and hung: Sardonic
    hint: Listen to repetition, commands and surprises.
    why: Loss is mournful, challenge defiant, stillness tranquil, and mock praise sardonic.
  - id: e7
    passage: g10-above-the-lake
    type: selection
    ask: In stanza 4, what does the speaker’s image of himself suggest that he seeks from the mountain?
    right: A contest
    wrong:
      A welcome: His image is not that of a guest.
      A pardon: He confesses no offense against the mountain.
      A cure: He does not picture himself as a patient.
    hint: Find what he calls himself as he stands there.
    why: He stands like “a wrestler,” ready for an opponent.
  - id: e8
    text: |-
      The abbey’s roof is gone, and in its stead
      The swallows keep the hours the monks once read;
      No mason ever vaulted it so high
      As ruin has, who roofed it with the sky.
    type: selection
    ask: What attitude toward the ruin do these lines express?
    right: Admiration, because decay has made it grander
    wrong:
      Sorrow, because its worship has been forgotten: The swallows continue the worship.
      Scorn, because its builders were so unskilled: The masons are surpassed, not mocked.
      Dread, because it seems to be haunted: The images are open and bright.
    hint: Who is the better builder?
    why: Ruin has given the abbey a higher roof than any mason could.
  - id: e9
    passage: g10-above-the-lake
    type: selection
    ask: What does the personification in stanza 2 make of the crag?
    right: A beast roused from sleep
    wrong:
      A judge passing sentence: The crag delivers no verdict.
      A priest at an altar: The boy feels awe, but the crag performs no rite.
      A warrior taking the field: The crag has no weapons or armor.
    hint: Look at what the crag does and what body it has.
    why: It ends its “slumber,” growls and arches a “shaggy spine.”
  - id: e10
    passage: g10-above-the-lake
    type: selection
    ask: How does the diction change within stanza 5?
    right: From injury to healing
    wrong:
      From wildness to order: The stanza begins with human work, not wild nature.
      From labor to idleness: The springs are at work, filling the hollow.
      From worship to doubt: It ends with “heaven.”
    hint: Compare what the men did with what the springs do.
    why: “Tore,” “wound” and “carted” give way to “slow,” “filled” and “holds.”
  - id: e11
    passage: g10-above-the-lake
    parts:
      - type: selection
        ask: What does the flooded quarry represent?
        right: A loss that has made room for a different feeling
        wrong:
          A past that lies unchanged beneath the surface: He says that what was taken cannot be restored.
          A guilt that time has covered but not removed: He expresses no guilt.
          A beauty that only hides the harm done by greed: The water is a real gain, not a disguise.
      - type: selection
        ask: Which words best support that reading?
        right: “in the emptied place the hard years leave”
        wrong:
          “growled, and arched its shaggy spine”: This concerns the boyhood crag.
          “feel that I am late for everything”: This shows loss without renewal.
          “The same cloud gathered; the same shadow fell”: This comes before he sees the quarry.
    hint: The last stanza applies the scene to a life.
    why: As water fills the quarry, a stiller wonder may fill the place that the years have emptied.
  - id: e12
    text: |-
      Stay, little frost-flower, on my windowpane;
      I’ll light no fire, and we shall both remain
      An hour, perhaps. The sun is on the hill.
      I knew it would be. Yet be lovely still.
    type: vocabulary_selection
    ask: Which word best describes the tone?
    right: wistful
    wrong:
      indignant: The speaker accepts the sunrise.
      carefree: The coming loss is keenly felt.
      horrified: The voice stays gentle.
    hint: Combine the affection with “An hour, perhaps.”
    why: The speaker tenderly longs to keep what must vanish.
  - id: e13
    passage: g10-above-the-lake
    type: selection
    ask: How firm is the comfort in the last stanza?
    right: It is a hope that depends on a condition.
    wrong:
      It is a certainty won through suffering.: He says “If” and “may.”
      It is a pretense that the last line exposes.: The last line is sincere.
      It is a promise that the old thrill will return.: He lets the thunder go.
    hint: Look at the first word of the third line and the verb in the fourth.
    why: “If” and “may” keep the consolation tentative.
  - id: e14
    passage:
      - g10-above-the-lake
      - g10-mapmaker-sonnet
    type: selection
    ask: How do the speakers’ attitudes toward their younger selves differ?
    right: The climber misses his early feeling; the husband repents of his early confidence.
    wrong:
      The climber smiles at his early terror; the husband misses his early certainty.: The climber wants the terror back, and the husband gives up his map gladly.
      The climber repents of his early greed; the husband forgives his early blindness.: The climber does not repent of his boyhood.
      The climber envies his early freedom; the husband is puzzled by his early coldness.: The young husband was admiring, not cold.
    hint: Which speaker tries to get the past back?
    why: The climber seeks his old awe, whereas the mapmaker feels guilty about lecturing from his map.
