id: g6-figures-of-speech
name: Interpret personification and exaggeration
strand: language
chapter: Tone and Style
order: 23
standards:
  - L.6.5.a
demo:
  - tell: '**Personification** gives human traits to something that is not human.'
    show: The stairs complained under our feet.
  - tell: '**Hyperbole** is exaggeration that is not meant to be believed.'
    show: This backpack weighs a ton.
  - tell: Name the figure, and then say what it really means.
    show: The deadline was breathing down my neck.
    reveal:
      What does it mean?: The deadline is personified as a pursuer, so it is close and stressful.
assisted:
  - id: a1
    type: selection
    ask: What does the sentence mean?
    text: The old engine coughed and begged for mercy.
    right: It was close to breaking down.
    wrong:
      It was running smoothly.: Coughing suggests trouble.
      It was making the driver ill.: The engine is the one coughing.
      It was going dangerously fast.: Speed is not suggested.
    hints:
      - Picture a person doing this.
      - Apply that condition to a machine.
    why: The personification shows an engine struggling to run.
  - id: a2
    type: selection
    ask: Which sentence uses hyperbole?
    right: I aged ten years during that quiz.
    wrong:
      I spent ten minutes on that quiz.: This could be true.
      That quiz was like a puzzle.: This is a simile.
      That quiz was harder than the last one.: This is a plain comparison.
    hints:
      - Hyperbole stretches the truth.
      - Find what could not really happen.
    why: Nobody ages ten years in a quiz, so the exaggeration shows stress.
exercises:
  - id: e1
    type: clickable_text
    ask: Choose the word that personifies the fog.
    pick: The thick gray fog {*eavesdropped} outside our window.
    hint: Find something that only a person does.
    why: '**Eavesdropped** makes the fog a secret listener.'
  - id: e2
    type: text_drag_and_sort
    ask: Sort the sentences.
    groups:
      Personification:
        - The moon spied on us.
        - The weeds mocked my efforts.
      Hyperbole:
        - The line was a million miles long.
        - I have told you a billion times.
    hint: Ask whether a thing acts human or an amount is stretched.
    why: Spying and mocking are human acts, while the numbers are exaggerations.
  - id: e3
    type: selection
    ask: Which sentence uses hyperbole?
    text: Opportunity knocked, but Gil was wearing headphones.
    right: He missed a chance by not paying attention.
    wrong:
      He ignored a visitor at his front door.: This takes the knock literally.
      He turned down an offer after careful thought.: He never noticed it.
      He found a chance to work in music.: The headphones only block the knock.
    hint: Ask what happens when a knock goes unheard.
    why: Opportunity is a visitor whom Gil fails to notice.
  - id: e4
    type: pairing
    ask: Match each exaggeration with its meaning.
    pairs:
      You could skate on her stare.: She looked unfriendly.
      He could talk the ears off corn.: He chatters.
      Snails pass him on the stairs.: He dawdles.
      She could hear a moth blink.: She misses nothing.
    hint: Find the quality being stretched.
    why: The images exaggerate coldness, talking, slowness, and alertness.
  - id: e5
    passage: g6-orchard-frost
    type: selection
    ask: Why are Anselm’s shoulders said to be “screaming”?
    right: They ached from carrying fuel.
    wrong:
      They were burned by a heater.: No burn occurs.
      They shook because he was crying.: He is not crying then.
      They were numb from sleeping.: He has been up for hours.
    hint: Find what job Anselm has.
    why: Hours of hauling have made his shoulders hurt intensely.
  - id: e6
    passage: g6-pompeii
    type: selection
    ask: Why are the walls called “talkative”?
    right: They carry many written messages.
    wrong:
      They echo visitors’ voices.: Echoes are not mentioned.
      They creak before collapsing.: No creaking is described.
      They show pictures of speakers.: No such pictures are described.
    hint: Read the sentence that follows.
    why: The walls “talk” through the writing on them.
  - id: e7
    type: table_with_dropdown
    ask: Name each figure of speech.
    columns:
      - Sentence
      - Figure
    choices:
      - hyperbole
      - metaphor
      - personification
      - simile
    rows:
      The lake was like glass.: simile
      The lake was a mirror.: metaphor
      The lake kept its secrets.: personification
      I drank a whole lake.: hyperbole
    hint: Look for “like,” a renaming, a human act, or a stretch.
    why: 'Each sentence uses a different figure: comparing, renaming, humanizing, or exaggerating.'
  - id: e8
    type: dynamic_selection
    ask: Which choice personifies the wind as cruel?
    text: The wind ___ the last leaves.
    right: bullied
    wrong:
      scattered: This is literal.
      comforted: This is human but kind.
      blew away: This is literal and neutral.
    hint: The verb must be both human and unkind.
    why: '**Bullied** gives the wind a cruel human intention.'
  - id: e9
    passage: g6-tide-poem
    type: selection
    ask: What does “clears its old throat for a year” tell you?
    right: The radio crackles a long time before working.
    wrong:
      The radio has been broken since last year.: It still plays.
      The announcer has an unusually rough voice.: The throat is the radio’s.
      The station broadcasts once each year.: The year is exaggerated.
    hint: The line both personifies and exaggerates.
    why: The “throat” is static, and “a year” exaggerates the wait.
  - id: e10
    type: multi_selection
    ask: Choose the three examples of personification.
    right:
      - Winter refused to leave.
      - The blank page dared me to begin.
      - Fear whispered bad advice.
    wrong:
      The puppy whined at the door.: Puppies really do this.
      The snow was as fine as flour.: This is a simile.
    hint: Look for human choices or speech.
    why: Winter, a page, and fear cannot really refuse, dare, or whisper.
  - id: e11
    type: markdown_clickable_text
    ask: Choose the sentence that contains hyperbole.
    pick: '{Grandpa’s chili simmered all day.} {It smelled like a campfire.} {*One spoonful could melt a glacier.} {I drank two glasses of milk.}'
    wrong:
      Grandpa’s chili: This could be true.
      It smelled: This is a simile.
      I drank: This is literal.
    hint: Find the impossible claim.
    why: Melting a glacier exaggerates the chili’s heat.
  - id: e12
    passage: g6-regatta
    type: selection
    ask: Why does the narrator call the pond “jealous”?
    right: to shift blame from his design
    wrong:
      to show that a storm was rising: There is no storm.
      to hint that Wendell envied him: Wendell shows no envy.
      to explain why the water was green: Color is not mentioned.
    hint: Ask what really tips the boat.
    why: Making the pond a villain lets him avoid admitting his mistake.
  - id: e13
    type: selection
    ask: Why does the narrator call the pond “jealous”?
    text: Rust never takes a holiday.
    right: Decay goes on constantly.
    wrong:
      Old tools still work hard.: The worker here is the rust.
      Repairs are costly on holidays.: The holiday is not literal.
      Metal lasts a long time.: Rust destroys metal.
    hint: Picture a worker who never rests.
    why: The personification shows that rust never stops.
  - id: e14
    passage: g6-frost-poem
    type: selection
    ask: What does “in stocking feet” emphasize about frost?
    right: It comes without a sound.
    wrong:
      It makes people’s toes cold.: The feet belong to Frost.
      It is poor and ragged.: He has no use for money.
      It leaves tracks behind.: No tracks are mentioned.
    hint: Read the rest of that stanza.
    why: Like a thief without shoes, frost arrives silently.
