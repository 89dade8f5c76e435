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
    right: Angry defiance
    wrong:
      Hushed devotion: A boy who kicks and swears is far from hushed.
      Lordly pride: He comes as someone wronged, not as the owner of the hill.
      Dreamy idleness: His verbs are too energetic for idleness.
    hints:
      - Look at the verbs in the first stanza.
      - What kind of mood makes a person act in that way?
    why: “Kicked,” “swore” and “dared” show a wronged boy challenging everything around him.
  - id: a2
    passage: g10-above-the-lake
    type: selection
    ask: What does the boy feel under the crag?
    right: Fear mingled with longing
    wrong:
      Fear mingled with guilt: He thinks himself unjustly blamed, and regrets nothing under the crag.
      Fear mingled with laughter: Nothing about the growling crag strikes him as funny.
      Fear mingled with relief: Getting away brings him an ache, not ease.
    hints:
      - Read the end of stanza 2.
      - What happens inside him while he runs?
    why: He flees, yet aches to turn back and possess the “dreadful wildness.” A terror that attracts is the Romantic sublime.
exercises:
  - id: e1
    text: |-
      Blow, wind, and break the padlocks of the year!
      Shout down the chimneys that the thaw is here!
    type: vocabulary_selection
    ask: Which word best describes the tone?
    right: jubilant
    wrong:
      menacing: What breaks is winter’s lock, which is a release rather than a threat.
      wistful: A wistful speaker longs for something lost, and this one has good news.
      serene: “Serene” means calm, but “blow,” “break” and “shout” are loud and forceful.
    hint: What news does the wind bring?
    why: 'The tone is jubilant, or full of joy: the eager commands celebrate the end of winter.'
  - id: e2
    passage: g10-above-the-lake
    type: ordering
    ask: Order the poem’s tones.
    order:
      - Rebellious
      - Awestruck
      - Disenchanted
      - Half consoled
    hint: Take the stanzas in turn.
    why: Boyish rage yields to awe, adult numbness and finally a partial comfort.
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
      The evening: Evening settling on a sheepfold is restful and blames nobody.
      The lambs: The golden lambs add warmth and safety to the peaceful scene.
      soft across: “Soft” keeps up the calm; we do not yet know what the sound is.
    hint: Who is not allowed to rest?
    why: The mill bells call children to work just as the lambs lie down to rest, which turns the scene into a protest against child labor.
  - id: e5
    passage: g10-above-the-lake
    type: selection
    ask: What does the last line of stanza 4 suggest is on the speaker’s mind?
    right: A piece of unfinished work
    wrong:
      A small bodily discomfort: He mentions no ache or chill in this line.
      A quarrel left behind him: The papers that he thinks of come from no dispute.
      The figure that he cuts: He gives no thought to how he looks.
    hint: Ask where his thoughts go while he stands under the cloud.
    why: Even as the shadow spreads, he thinks of invoices lying “unread” at the office.
  - id: e6
    type: pairing
    ask: Match each line with its tone.
    pairs:
      No more, no more the orchard, nor her call: Mournful
      Chain me, you kings; my thought will not lie down: Defiant
      The lake lies breathing, and the oars are still: Tranquil
      His lordship loves all nature, stuffed and hung: Sardonic
    hint: Listen to repetition, commands and surprises.
    why: “No more, no more” mourns a loss, and “Chain me, you kings” defies power. The still lake is tranquil, and loving nature “stuffed and hung” is sardonic, or mocking.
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
    hint: Compare the roof that the masons built with the roof that the abbey has now.
    why: The speaker admires the ruin, because decay has “roofed it with the sky,” higher than any mason could build.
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
    right: From noise to quiet
    wrong:
      From injury to healing: The stanza’s words do not treat the hill as a body that is hurt or cured.
      From poverty to wealth: No word in the stanza concerns want or riches.
      From darkness to light: The stanza names no shadow, color or gleam.
    hint: Compare the verbs for the quarry’s past with those for its present.
    why: “Blasting,” “rang” and “groaned” give way to “hushed” and “silence.”
  - id: e11
    passage: g10-above-the-lake
    parts:
      - type: selection
        ask: What does the flooded quarry represent?
        right: A loss that has made room for a different feeling
        wrong:
          A past that lies unchanged beneath the surface: The quarry is utterly changed, and his old feeling is gone.
          A guilt that time has covered but not removed: He expresses no guilt.
          A beauty that only hides the harm done by greed: The water is a real gain, not a disguise.
      - type: selection
        ask: Which words best support that reading?
        right: “in the emptied place the hard years leave”
        wrong:
          “growled, and arched its shaggy spine”: This concerns the boyhood crag.
          “feel that I am late for everything”: This shows loss without renewal.
          “The same cloud gathered; the same shadow spread”: This comes before he sees the quarry.
    hint: The last stanza applies the scene to a life.
    why: As water fills the quarry, a stiller wonder fills the place that the years have emptied.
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
      indignant: “Indignant” means angry at a wrong, but the speaker accepts the sunrise.
      carefree: A carefree speaker would not go without a fire to delay a loss.
      horrified: 'The voice stays gentle and calm: “I knew it would be.”'
    hint: Combine the affection with “An hour, perhaps.”
    why: The tone is wistful, or gently longing, because the speaker wants to keep something that the sun will soon melt.
  - id: e13
    passage: g10-above-the-lake
    type: selection
    ask: What keeps the tone of the last stanza from being wholly contented?
    right: He would still trade his new feeling for the old.
    wrong:
      He expects his new feeling to fade in the city.: He says that it “will stay.”
      He suspects that he has invented his new feeling.: He never doubts that it is real, and says that he knows its worth.
      He has nobody with whom to share his new feeling.: He wishes for no companion in this stanza.
    hint: Find where the stanza turns, and ask what the “storm” stands for.
    why: He values the “stiller wonder,” yet would “give it all away” for an hour of his boyhood awe.
  - id: e14
    passage:
      - g10-above-the-lake
      - g10-mapmaker-sonnet
    type: selection
    ask: How do the speakers’ attitudes toward their younger selves differ?
    right: The climber envies his; the husband blames his.
    wrong:
      The climber pities his; the husband blames his.: The climber does not feel sorry for the boy, whose terror he calls up on purpose.
      The climber envies his; the husband excuses his.: The husband offers no defense of his lectures.
      The climber pities his; the husband excuses his.: The climber is not sorry for the boy, and the husband offers no defense.
    hint: Reread the climber’s last stanza and the husband’s eighth line.
    why: The climber would give everything for an hour of his old awe, whereas the mapmaker’s “guilt still grows.”
