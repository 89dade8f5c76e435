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
    why: A person who coughs and begs for mercy is worn out, so the personification means that the engine was close to breaking down.
  - id: a2
    type: selection
    ask: Which sentence uses hyperbole?
    right: I aged ten years during that quiz.
    wrong:
      I spent ten minutes on that quiz.: A quiz really could take ten minutes, so nothing is exaggerated.
      That quiz was like a puzzle.: This is a simile, which compares with “like” instead of exaggerating.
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
      He turned down an offer after careful thought.: With headphones on, Gil never heard the knock, so he could not think it over.
      He found a chance to work in music.: The headphones only block the knock.
    hint: Ask what happens when a knock goes unheard.
    why: “Opportunity” means a chance, pictured here as a visitor. Gil does not hear it knock, so he misses it by not paying attention.
  - id: e4
    type: pairing
    ask: Match each exaggeration with its meaning.
    pairs:
      You could skate on her stare.: She looked unfriendly.
      He could talk the ears off corn.: He chatters.
      Snails pass him on the stairs.: He dawdles.
      She could hear a moth blink.: She misses nothing.
    hint: Find the quality being stretched.
    why: A stare you could skate on is icy and unfriendly, and talking the ears off corn is chattering. Being slower than a snail is dawdling, and hearing a moth blink is missing nothing.
  - id: e5
    passage: g6-orchard-frost
    type: selection
    ask: Why are Anselm’s shoulders said to be “screaming”?
    right: They sting from the bitter cold.
    wrong:
      They ache from hauling fuel.: The cans are described as light.
      They are rubbed raw by a strap.: No strap is mentioned.
      They are cramped from crouching.: He is never described as crouching.
    hint: Read the first part of that sentence.
    why: The sentence says that icy air bites through his thin shirt, so “screaming” means that his shoulders sting with cold.
  - id: e6
    passage: g6-pompeii
    type: selection
    ask: What does calling the walls “talkative” stress about the messages?
    right: They often answer one another.
    wrong:
      They give away private matters.: The example reveals no secret.
      They come from all sorts of people.: The author does not say who the writers were.
      They repeat the same things often.: A retort says something new instead of repeating.
    hint: Look at the example that follows the word.
    why: One person writes a boast and another adds a retort, as in a conversation.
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
    why: “Like glass” is a simile, and “was a mirror” is a metaphor. Keeping secrets is personification, and drinking a whole lake is hyperbole.
  - id: e8
    type: dynamic_selection
    ask: Which choice personifies the wind as cruel?
    text: The wind ___ the last leaves.
    right: bullied
    wrong:
      scattered: Wind really does scatter leaves, so this does not make it seem human.
      comforted: Comforting is something people do, but it is kind instead of cruel.
      blew away: This is just what wind does, with nothing human or cruel about it.
    hint: The verb must be both human and unkind.
    why: '**Bullied** gives the wind a cruel human intention.'
  - id: e9
    passage: g6-tide-poem
    type: selection
    ask: What does the first stanza’s picture of a throat tell you about the radio?
    right: It bursts out without warning.
    wrong:
      It is slow to start working.: The image is of a shock rather than a slow warming up.
      It is too faint to hear well.: A sound that jolts the ear is not faint.
      It cuts out again and again.: The stanza does not describe the sound stopping.
    hint: Notice what comes from the throat and how it affects the speaker.
    why: The radio seems asleep until a bark jolts the speaker.
  - id: e10
    type: multi_selection
    ask: Choose the three examples of personification.
    right:
      - Winter refused to leave.
      - The blank page dared me to begin.
      - Fear whispered bad advice.
    wrong:
      The puppy whined at the door.: Puppies really do this.
      The snow was as fine as flour.: This is a simile that compares snow to flour, and neither one acts human.
    hint: Look for human choices or speech.
    why: Winter, a page, and fear cannot really refuse, dare, or whisper.
  - id: e11
    type: markdown_clickable_text
    ask: Choose the sentence that contains hyperbole.
    pick: '{Grandpa’s chili simmered all day.} {It smelled like a campfire.} {*One spoonful could melt a glacier.} {I drank two glasses of milk.}'
    wrong:
      Grandpa’s chili: Chili really can simmer all day, so this is not an exaggeration.
      It smelled: This is a simile, and chili really could smell smoky.
      I drank: Anyone could drink two glasses of milk, so this means just what it says.
    hint: Find the impossible claim.
    why: Melting a glacier exaggerates the chili’s heat.
  - id: e12
    passage: g6-regatta
    type: selection
    ask: By calling the pond “jealous,” what does the narrator claim that it envied?
    right: the boat’s grand name
    wrong:
      the boat’s great height: It is Wendell who remarks on the height.
      the captain’s fine hat: The narrator salutes, but no hat is described.
      the dragon’s bright colors: The dragon’s colors are never given.
    hint: Read the words just after “jealous,” and think back to the first paragraph.
    why: The pond has only ever been called Millpond, while the boat is the *Empress of All Waters*.
  - id: e13
    type: selection
    ask: What does the sentence mean?
    text: Rust never takes a holiday.
    right: Decay goes on constantly.
    wrong:
      Old tools still work hard.: The worker here is the rust.
      Repairs are costly on holidays.: The holiday is not literal.
      Metal lasts a long time.: Rust eats away at metal, so this is the opposite of the meaning.
    hint: Picture a worker who never rests.
    why: Rust is pictured as a worker who never takes a day off, which means that decay goes on all the time.
  - id: e14
    passage: g6-frost-poem
    type: selection
    ask: What does the first stanza’s picture of frost emphasize most?
    right: how patiently it waits
    wrong:
      how silently it comes: The stanza dwells on time rather than on sound.
      how quickly it works: This thief is in no hurry.
      how often it returns: The stanza mentions no repeated visits.
    hint: Notice what the thief does on the hill.
    why: The thief has “time to spare” and sits for hours, which stresses how patiently the frost waits.
