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
    ask: What do “stormed,” “stuffed” and “seize” convey about the boy?
    right: Greedy delight
    wrong:
      Guilty unease: He is a “thief” only playfully.
      Sullen anger: His shout is joyful.
      Patient curiosity: The verbs are too violent for patience.
    hints:
      - Look at what he collects.
      - Would an unhappy child try to keep a shout?
    why: The verbs show a boy hungry to possess everything on the mountain.
  - id: a2
    passage: g10-above-the-lake
    type: selection
    ask: What does the boy feel under the crag?
    right: Fear mingled with reverence
    wrong:
      Shame at having stolen things: He expresses no remorse.
      Pride in having climbed so high: He feels small.
      Relief at finding shelter: He runs from it.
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
    ask: What does “I measure mountains with a pocket rule” imply?
    right: His work has shrunk his way of seeing.
    wrong:
      His studies have deepened his sense of awe.: The next stanza shows awe missing.
      He has become a celebrated explorer.: He has sat on a city stool.
      He hopes to guard the hills from quarrying.: He prices their slate.
    hint: Compare the sizes of the two things.
    why: He now sees mountains as quantities of salable slate.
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
    ask: Why does stanza 4 end with the speaker’s boots?
    right: The trivial thought shows that awe has failed to come.
    wrong:
      The worn leather shows how poor the city has left him.: Poverty is not his complaint.
      The practical worry shows that the storm is dangerous.: He feels no danger.
      The homely detail shows his joy at returning.: He came for a feeling and misses it.
    hint: What did he climb in order to feel?
    why: The drop from cloud and shadow to boots enacts his disappointment.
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
    ask: What does “a caller at a well-known door” suggest?
    right: He waits for an old intimacy and is not admitted.
    wrong:
      He is welcomed back as though he had never left.: Nothing answers him.
      He has come to collect a debt from a neighbor.: No debt appears in the poem.
      He is too frightened to go any farther.: Fear is what he cannot feel.
    hint: The cloud is the same. What is different?
    why: He stands outside an experience that was once his.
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
    ask: What does “leaned its dreadful forehead over mine” make of the crag?
    right: A living presence, both intimate and overwhelming
    wrong:
      A weary elder, bent and in need of support: The crag is dreadful, not frail.
      A loving parent, sheltering him from rain: He flees it.
      A dead obstacle, blocking the way home: It is given a face and a movement.
    hint: Consider both the closeness and the adjective.
    why: Personification brings a huge power face to face with the child.
  - id: e10
    passage: g10-above-the-lake
    type: selection
    ask: How does the diction change within stanza 5?
    right: From injury and removal to gradual healing
    wrong:
      From labor and profit to idleness and waste: The filled hollow is valued.
      From worship and praise to bitter doubt: The stanza ends with “heaven.”
      From silence and calm to sudden violence: The violence comes first.
    hint: Compare what the men did with what the springs do.
    why: “Tore,” “wound” and “carted” give way to “slow,” “filled” and “holds.”
  - id: e11
    passage: g10-above-the-lake
    parts:
      - type: selection
        ask: What does the flooded quarry represent?
        right: A loss that has made room for a new kind of feeling
        wrong:
          A childhood joy that has been restored without change: What was quarried “cannot be restored.”
          An injury to nature that should not be forgiven: The speaker declines to grieve.
          A career that has brought him lasting wealth: The hollow is an emptiness.
      - type: selection
        ask: Which words best support that reading?
        right: “in the emptied place the hard years leave”
        wrong:
          “leaned its dreadful forehead over mine”: This concerns the boyhood crag.
          “know the price of roofing everything”: This shows loss without renewal.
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
    ask: How do “If” and “may” affect the last stanza?
    right: They make the comfort a hope rather than a certainty.
    wrong:
      They turn the comfort into a sneer at his younger self.: Nothing in the stanza mocks.
      They show that he is bargaining to regain the thunder.: He lets the thunder go.
      They cast doubt on whether the quarry exists.: The condition concerns his inner life.
    hint: Read the stanza with “Since” and “is” in their places.
    why: The conditional wording keeps the consolation tentative.
  - id: e14
    passage:
      - g10-above-the-lake
      - g10-mapmaker-sonnet
    type: selection
    ask: How do the speakers’ attitudes toward their younger selves differ?
    right: The climber misses his early feeling; the husband smiles at his early confidence.
    wrong:
      The climber is ashamed of his early fear; the husband longs for his early certainty.: The climber returns hoping to be afraid.
      The climber has forgotten his boyhood; the husband recalls his youth with bitterness.: The boyhood is vividly remembered.
      The climber mocks his early greed; the husband defends his early judgment.: The husband admits that his chart was wrong.
    hint: Which speaker tries to get the past back?
    why: The climber seeks his old awe, whereas the mapmaker is glad to have outgrown his map.
