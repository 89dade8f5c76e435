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
    ask: What does the sentence mean?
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
    right: They ache from hours of hauling the fuel.
    wrong:
      They sting from the bitter cold.: The line follows hours of a particular job.
      They are scorched by the torch.: Aunt Ro carries the torch.
      They are sore from pumping water.: No water is pumped.
    hint: Find what job Anselm has.
    why: Hours of hauling have made his shoulders hurt intensely.
  - id: e6
    passage: g6-pompeii
    type: selection
    ask: Why are the walls called “talkative”?
    right: They carry many written messages.
    wrong:
      Their paintings tell long stories.: That paragraph is not about paintings.
      Their cracks reveal how the town fell.: No cracks are studied.
      They let neighbors overhear each other.: The talk is not a real sound.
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
    right: The radio is slow to start working.
    wrong:
      The radio has sat unused for months.: The “year” is an exaggeration.
      The announcer talks on and on.: The throat belongs to the radio.
      The radio hums long after it is shut off.: The noise comes before the station does.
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
      to hint at his own envy of Wendell: He still looks down on Wendell then.
      to show how rough the water was: Nothing says that the water was rough.
      to make fun of his own boasting: He still insists that the boat was flawless.
    hint: Ask what really tips the boat.
    why: Making the pond a villain lets him avoid admitting his mistake.
  - id: e13
    type: selection
    ask: What does the sentence mean?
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
    ask: What does the first stanza’s picture of frost emphasize?
    right: how silently it comes
    wrong:
      how swiftly it strikes: Tiptoeing is not swift.
      how much it destroys: The stanza does not count losses.
      how lovely it looks: The stanza describes no beauty.
    hint: Read the rest of that stanza.
    why: Like a thief without shoes, frost arrives silently.
