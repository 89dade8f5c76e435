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
      Old French: Another < follows Old French, so its word came from somewhere earlier.
      Middle English: This is the latest stage shown.
      Old English: This is not in the entry.
    hints:
      - The sign < means “comes from.”
      - Follow it to the end.
    why: An etymology runs backward in time, so the last language in the chain, Latin, is the earliest.
  - id: a2
    text: '**deer** < Old English *deor*, any wild animal'
    type: selection
    ask: How has the meaning changed?
    right: It has narrowed.
    wrong:
      It has broadened.: A broadened word covers more things than before, and “deer” covers fewer.
      It has worsened.: A word worsens when it becomes more negative, and “deer” is no insult.
      It has reversed.: A deer is still an animal.
    hints:
      - Compare the two ranges.
      - Is a fox a deer today?
    why: 'The meaning has narrowed: a word for any wild animal now names just one kind.'
exercises:
  - id: e1
    type: pairing
    ask: Match each native English word with its French-derived partner.
    pairs:
      freedom: liberty
      begin: commence
      hearty: cordial
      ghost: spirit
    hint: Look for shared meaning.
    why: 'Each pair shares a meaning: freedom is liberty, to begin is to commence, a hearty welcome is a cordial one, and a ghost is a spirit.'
  - id: e2
    text: < Old English *dæges eage*, day’s eye, because it opens in the morning
    type: vocabulary_selection
    ask: Which word has this history?
    right: daisy
    wrong:
      dawn: Dawn is the morning itself, not something that opens in the morning.
      diary: “Diary” has to do with days, but it comes from Latin and has no link with eyes.
      daze: A daze is a confused state, which does not open like an eye.
    hint: Say the modern translation quickly.
    why: “Day’s eye” wore down to “daisy,” the flower whose petals open in the morning.
  - id: e3
    text: |-
      **sheep, calf, swine** < Old English
      **mutton, veal, pork** < French
    type: selection
    ask: What do these histories suggest?
    right: French influence was stronger at the table than in the field.
    wrong:
      French farmers introduced these animals to England.: The animals already had English names.
      English speakers gave up their words for livestock.: “Sheep,” “calf” and “swine” are still English words, so they were not given up.
      French had no words for living animals.: The lists show only what English borrowed.
    hint: Where would you meet the things in the first list, and where the things in the second?
    why: The animals in the field kept their English names, while the meat on the table took French ones.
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
      Friends are people in the same trade.: The parts mean “together” and “bread,” and neither refers to a job.
      Friends are as plain as bread.: This ignores “together.”
      Friends are people who travel far.: Neither part means travel.
    hint: Put “together” and “bread” into one picture. What are the people doing?
    why: A companion is literally one with whom you eat bread.
  - id: e6
    type: multi_selection
    ask: Latin *scribere* means “to write.” Choose the three words that descend from it.
    right:
      - inscription
      - manuscript
      - prescribe
    wrong:
      scrub: “Scrub” only looks like the root; its meaning has nothing to do with writing.
      scream: This has no link with writing.
    hint: Check meaning as well as letters.
    why: An inscription is written on something, a manuscript was written by hand, and to prescribe is to write an order.
  - id: e7
    type: pairing
    ask: Match each word with its literal origin.
    pairs:
      window: Old Norse, “wind eye”
      mortgage: Old French, “dead pledge”
      dandelion: French, “lion’s tooth”
      nostril: Old English, “nose hole”
    hint: Think about what each thing looks like or does, and listen for traces of the old parts in its name.
    why: A window was an “eye” that let in wind, and a nostril is a hole in the nose. A dandelion has toothed leaves, and “mortgage” begins with the same root as “mortal.”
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
    hint: Doublets are two words from one source. Compare the last word in each chain.
    why: “Chief” and “chef” are doublets because both descend from the same Latin word, *caput*.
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
      Its pronunciation once included a clearly sounded *s*.: The old form, *igland*, has no *s*; the letter was added only to the spelling.
      It came into English directly from Latin.: The entry traces “island” to Old English; it is *isle* that comes from Latin.
      It is a lengthened form of *isle*.: The two have different sources.
    hint: Trace “island” and “isle” separately. Then ask where the *s* came from.
    why: “Island” and “isle” have different sources, but the *s* was added to make one look like the other.
  - id: e11
    text: '**arrive** < Old French < Latin *ad*, to + *ripa*, shore'
    type: selection
    ask: Which best describes the change?
    right: A word for landing broadened to cover reaching any place.
    wrong:
      A word for travel narrowed to cover voyages by sea.: We can now arrive by land or air, so the word is not limited to the sea.
      A word for leaving came to mean its opposite.: '*Ad* means “to,” so the word was about coming from the start.'
      A word for safety became a word for danger.: Neither idea is present.
    hint: Must you use a boat to arrive today?
    why: “Arrive” first meant to come to shore and now means to reach any place, so its meaning has broadened.
  - id: e12
    text: '**wright** < Old English *wyrhta*, worker or maker'
    type: vocabulary_selection
    ask: Which word preserves the Old English sense?
    right: playwright
    wrong:
      copyright: This ends in “right,” a legal claim.
      typewriter: This is built on “write.”
      forthright: This ends in “right,” meaning straight.
    hint: Look for the exact spelling of the old word, and for someone who makes something.
    why: A playwright is a maker of plays.
  - id: e13
    text: '**posh** *adj.* Early 1900s; origin uncertain. The story that it abbreviates “port out, starboard home” lacks evidence.'
    type: selection
    ask: What can you conclude from the entry?
    right: A popular explanation has not been supported.
    wrong:
      The word began on passenger ships.: The ship explanation is the very story that the entry says lacks evidence.
      The word was borrowed from French.: The entry names no source language for the word.
      Scholars have now traced the word’s true source.: The entry says “origin uncertain,” so no source has been traced.
    hint: Notice what “uncertain” and “lacks evidence” each refer to.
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
    why: The argument assumes that a word must keep its first meaning. Current use decides, and today any run-down building can be dilapidated.
allow: [covrir, fragilis, buef, deor, dæges, eage, panis, scribere, caput, coquus, heafod, luna, urbs, igland, ripa, wyrhta, lapis, Lapis]
