id: g10-word-history
name: Trace Old English, French and Latin roots
strand: language
chapter: The Story of English
order: 19
standards:
  - L.9-10.4.c
demo:
  - tell: 'English has three great layers: everyday **Old English**, the **French** of the Norman rulers, and the **Latin** of scholars.'
    show: kingly · royal · regal
  - tell: An etymology runs backward in time. The sign < means “comes from.”
    show: '**curfew** < Old French *covrir*, to cover + *feu*, fire'
  - tell: Connect the old sense to the new.
    show: A bell told people to cover their fires for the night.
    reveal:
      What survived?: The fixed evening hour survived, though the fire was forgotten.
  - tell: Meanings may **narrow**, **broaden**, **improve** or **worsen**. Words from one source by different routes are **doublets**.
    show: frail and fragile < Latin *fragilis*
assisted:
  - id: a1
    text: '**beef** < Middle English < Old French *buef* < Latin *bos*, ox'
    type: selection
    ask: Which language is the earliest source shown?
    right: Latin
    wrong:
      Old French: This borrowed from an earlier source.
      Middle English: This is the latest stage shown.
      Old English: This is not in the entry.
    hints:
      - The sign < means “comes from.”
      - Follow it to the end.
    why: The chain ends with Latin *bos*.
  - id: a2
    text: '**deer** < Old English *deor*, any wild animal'
    type: selection
    ask: How has the meaning changed?
    right: It has narrowed.
    wrong:
      It has broadened.: It now covers fewer creatures.
      It has worsened.: It is not an insult.
      It has reversed.: A deer is still an animal.
    hints:
      - Compare the two ranges.
      - Is a fox a deer today?
    why: A general word now names one kind of animal.
exercises:
  - id: e1
    type: pairing
    ask: Match each Old English word with its French-derived partner.
    pairs:
      freedom: liberty
      begin: commence
      hearty: cordial
      ghost: spirit
    hint: Look for shared meaning.
    why: English often kept the native word alongside the borrowed one.
  - id: e2
    text: < Old English *dæges eage*, day’s eye, because it opens in the morning
    type: vocabulary_selection
    ask: Which word has this history?
    right: daisy
    wrong:
      dawn: A dawn has no petals to open.
      diary: This comes from Latin.
      daze: This names a confused state.
    hint: Say the modern translation quickly.
    why: “Day’s eye” wore down to “daisy.”
  - id: e3
    text: |-
      **sheep, calf, swine** < Old English
      **mutton, veal, pork** < French
    type: selection
    ask: What do these histories suggest?
    right: French influence was stronger at the table than in the field.
    wrong:
      French farmers introduced these animals to England.: The animals already had English names.
      English speakers gave up their words for livestock.: Those words survive.
      French had no words for living animals.: The lists show only what English borrowed.
    hint: What does each group name?
    why: The animals kept native names, while the dishes took French ones.
  - id: e4
    type: text_drag_and_sort
    ask: Sort the words by how their meanings changed.
    groups:
      Improved:
        - knight (once a boy or servant)
        - nice (once foolish)
      Worsened:
        - villain (once a farm laborer)
        - silly (once blessed)
    hint: Compare each old sense with today’s.
    why: “Knight” and “nice” rose in esteem; “villain” and “silly” fell.
  - id: e5
    text: '**companion** < Old French < Latin *com-*, together + *panis*, bread'
    type: selection
    ask: Which idea links the root to the modern word?
    right: Friends are people who share meals.
    wrong:
      Friends are people in the same trade.: The root is not about baking for a living.
      Friends are as plain as bread.: This ignores “together.”
      Friends are people who travel far.: Neither part means travel.
    hint: Use both parts.
    why: A companion is literally one with whom you eat bread.
  - id: e6
    type: multi_selection
    ask: Latin *scribere* means “to write.” Choose the three words that descend from it.
    right:
      - inscription
      - manuscript
      - prescribe
    wrong:
      scrub: The likeness is accidental.
      scream: This has no link with writing.
    hint: Check meaning as well as letters.
    why: Each of the three involves something written.
  - id: e7
    type: pairing
    ask: Match each word with its literal origin.
    pairs:
      window: Old Norse, “wind eye”
      mortgage: Old French, “dead pledge”
      dandelion: French, “lion’s tooth”
      nostril: Old English, “nose hole”
    hint: Look for worn-down parts.
    why: Each word is an old compound whose parts have blurred.
  - id: e8
    text: |-
      **chief** < French < Latin *caput*
      **chef** < French < Latin *caput*
      **cook** < Old English < Latin *coquus*
      **head** < Old English *heafod*
    type: selection
    ask: Which pair are doublets?
    right: chief and chef
    wrong:
      chef and cook: They share a meaning but not a source.
      chief and head: The entries give different sources.
      cook and head: Their earliest sources differ.
    hint: Compare the ends of the chains.
    why: Both descend from Latin *caput*.
  - id: e9
    text: '*luna*, moon; *mare*, sea; *sol*, sun; *urbs*, city'
    type: text_drag_drop
    ask: Complete the sentence with adjectives from Latin.
    fill: The moon’s pull is {*lunar}, and the sea creatures that feel it are {*marine}.
    wrong:
      solar: This concerns the sun.
      urban: This concerns cities.
    hint: Match each native noun with a root.
    why: Native “moon” and “sea” take the Latin-derived adjectives “lunar” and “marine.”
  - id: e10
    text: '**island** < Old English *igland*; the *s* was added later by association with *isle* < Latin *insula*'
    type: selection
    ask: What does the entry show?
    right: Its spelling was altered to resemble an unrelated word.
    wrong:
      Its pronunciation once included a clearly sounded *s*.: The Old English form has none.
      It came into English directly from Latin.: Its source is Old English.
      It is a lengthened form of *isle*.: The two have different sources.
    hint: Separate descent from association.
    why: The silent letter reflects a mistaken link with “isle.”
  - id: e11
    text: '**arrive** < Old French < Latin *ad*, to + *ripa*, shore'
    type: selection
    ask: Which best describes the change?
    right: A word for landing broadened to cover reaching any place.
    wrong:
      A word for travel narrowed to cover voyages by sea.: We can now arrive by land.
      A word for leaving came to mean its opposite.: '*Ad* means “to.”'
      A word for safety became a word for danger.: Neither idea is present.
    hint: Must you use a boat to arrive today?
    why: Coming to shore became coming to any destination.
  - id: e12
    text: '**wright** < Old English *wyrhta*, worker or maker'
    type: vocabulary_selection
    ask: Which word preserves the Old English sense?
    right: playwright
    wrong:
      copyright: This ends in “right,” a legal claim.
      typewriter: This is built on “write.”
      forthright: This ends in “right,” meaning straight.
    hint: Spelling matters more than sound.
    why: A playwright is a maker of plays.
  - id: e13
    text: '**posh** *adj.* Early 1900s; origin uncertain. The story that it abbreviates “port out, starboard home” lacks evidence.'
    type: selection
    ask: What can you conclude from the entry?
    right: A popular explanation has not been supported.
    wrong:
      The word began on passenger ships.: That is the unsupported story.
      The word was borrowed from French.: No source is given.
      Scholars have now traced the word’s true source.: The origin is uncertain.
    hint: Notice the cautions.
    why: The dictionary reports the story but does not accept it.
  - id: e14
    text: “Dilapidated” contains Latin *lapis*, stone, so a wooden shed cannot be dilapidated.
    type: selection
    ask: What is wrong with this argument?
    right: It assumes that a word’s origin fixes its present meaning.
    wrong:
      It assumes that Latin words can enter English unchanged.: The word’s form is not the issue.
      It confuses a prefix with a root.: '*Lapis* really is the root.'
      It treats an adjective as a noun.: The word is used as an adjective.
    hint: How is the word really used today?
    why: History explains a word, but current use decides its meaning.
allow: [covrir, fragilis, buef, deor, dæges, eage, panis, scribere, caput, coquus, heafod, luna, urbs, igland, ripa, wyrhta, lapis, Lapis]
