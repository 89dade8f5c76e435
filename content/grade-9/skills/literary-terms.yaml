id: g9-literary-terms
name: Use the vocabulary of literary study
strand: language
chapter: Writing About Literature
order: 23
standards:
  - L.9-10.6
demo:
  - tell: Literary terms let you name an effect exactly. Some describe structure and character.
    show: |-
      **in medias res**: opening mid-action
      **frame story**: a tale that holds tales
      **foil**: a character who sets off another
      **catharsis**: the audience’s release of feeling
  - tell: Others describe language.
    show: |-
      **epithet**: a repeated descriptive tag
      **apostrophe**: address to something absent or not human
      **motif**: a recurring image
      **enjambment**: a sentence running past a line’s end
  - tell: Choose a term by its defining feature.
    show: A broken cup appears in chapters 1, 6, and 12.
    reveal:
      Motif or theme?: Motif. It is a recurring object; a theme would be a claim about life.
assisted:
  - id: a1
    type: vocabulary_selection
    ask: Which term fits?
    text: The epic opens in the ninth year of the war and only later explains its cause.
    right: in medias res
    wrong:
      frame story: A frame story holds other tales inside it, and only one story is described here.
      foreshadowing: Foreshadowing hints at what is to come, but this epic delays what came before.
      denouement: The denouement is the winding up at the end of a plot, not its opening.
    hints:
      - Does this story start at the beginning of its events, or somewhere else?
      - Recall what each term means, and look for one that describes a way of opening.
    why: '*In medias res* means “in the middle of things.” The epic starts nine years into the war and explains the beginning later.'
  - id: a2
    type: vocabulary_selection
    ask: Which term fits?
    text: The cautious sister exists mainly to make the heroine’s daring stand out.
    right: foil
    wrong:
      antagonist: An antagonist works against the main character, and the sister is only different from her.
      narrator: A narrator tells the story, and nothing says that the sister does.
      protagonist: The protagonist is the main character, and here that is the heroine.
    hints:
      - 'The sister is there for contrast: her caution makes the daring easier to see.'
      - One of these terms also names the thin metal set behind a jewel to make it shine.
    why: A foil is a character whose traits set off another’s, as the sister’s caution sets off the heroine’s daring.
exercises:
  - id: e1
    type: pairing
    ask: Match each term with an example.
    pairs:
      Epithet: Asha, tamer of rivers, spoke.
      Apostrophe: O Sleep, why do you avoid me?
      Hyperbole: His sigh sank forty ships.
      Allusion: That exam was my Troy.
    hint: Look for a descriptive tag, words spoken to something that cannot answer, an exaggeration, and a reference to a famous story.
    why: “Tamer of rivers” is an epithet, speaking to Sleep is apostrophe, a sigh that sinks ships is hyperbole, and “Troy” is an allusion.
  - id: e2
    type: vocabulary_selection
    ask: Which term fits?
    text: Stranded travelers pass ten nights telling the stories that make up the book.
    right: frame story
    wrong:
      flashback: A flashback returns to earlier events, but these tales need not be about the travelers’ past.
      subplot: A subplot runs beside a main plot, but the travelers’ situation holds all the rest.
      epilogue: An epilogue comes only at the end of a book.
    hint: Ask how the story of the travelers is related to the stories that they tell.
    why: A frame story is a tale that holds other tales, as the travelers’ ten nights hold everything that they tell.
  - id: e3
    type: markdown_clickable_text
    ask: Choose the epithet.
    pick: '{At sunrise} Temur, {*breaker of horses}, rose {like a hawk} and {called for his bow}.'
    wrong:
      At sunrise: “At sunrise” tells when he rose and does not describe him.
      like: “Like a hawk” is a simile for how he rose on this one morning.
      called: This is something that he does, not a description of him.
    hint: Find a tag that could follow his name anywhere.
    why: “Breaker of horses” is the epithet, a descriptive tag that can go with Temur’s name whenever he appears.
  - id: e4
    type: text_drag_and_sort
    ask: Sort the terms by what they describe.
    groups:
      Sound:
        - assonance
        - alliteration
      Plot:
        - exposition
        - denouement
      Comparison:
        - simile
        - metaphor
    hint: Ask whether each term names something that you hear in words, a stage of a story, or a way of likening two things.
    why: Assonance and alliteration repeat sounds. Exposition and denouement open and close a plot, and simile and metaphor make comparisons.
  - id: e5
    type: fill_in_the_blank
    ask: Choose the precise term.
    fill: Alone onstage, the usurper reveals his fears in a long {*soliloquy|aside|dialogue|prologue}.
    wrong:
      aside: An aside is a brief remark made while other characters are onstage.
      dialogue: Dialogue needs at least two speakers, and he is alone.
      prologue: A prologue introduces a play, rather than revealing a character’s private fears.
    hint: Use both clues, “alone” and “long,” to test each term.
    why: A soliloquy is a speech in which a character who is alone onstage speaks his thoughts aloud.
  - id: e6
    type: vocabulary_selection
    ask: Which term fits?
    text: We know that the beggar is the king, but the guard who insults him does not.
    right: dramatic irony
    wrong:
      verbal irony: In verbal irony a speaker means the opposite of the words, but the guard means his insults.
      comic relief: Comic relief is a funny break in a serious story, and nothing here is said to be a joke.
      poetic justice: Poetic justice is a fitting reward or punishment, and the guard has received neither.
    hint: Compare what we know with what the guard knows.
    why: This is dramatic irony, in which the audience knows something important that a character does not.
  - id: e7
    type: vocabulary_selection
    ask: Which term fits?
    text: |-
      I left the gate unlatched because I thought
      you might come back.
    right: enjambment
    wrong:
      refrain: A refrain is a repeated line, and nothing repeats here.
      couplet rhyme: “Thought” and “back” do not rhyme.
      personification: Personification gives human traits to a thing, and the gate is only a gate.
    hint: Read the first line alone. Is the thought finished where the line stops?
    why: 'This is enjambment: the sentence runs past the end of the first line without a pause.'
  - id: e8
    type: text_drag_drop
    ask: Complete the analysis.
    fill: The recurring {*motif} of locked doors supports the {*theme} that secrecy destroys families.
    wrong:
      genre: A genre is a kind of literature, such as tragedy, not an image or an idea within a work.
      stanza: A stanza is a group of lines in a poem.
    hint: Locked doors are things that you can picture, while “secrecy destroys families” is a claim about life. Which term names each?
    why: A motif is a recurring image, such as locked doors. A theme is the claim about life that such images support.
  - id: e9
    type: vocabulary_selection
    ask: Which term fits?
    text: The audience leaves the tragedy drained, its pity and fear spent.
    right: catharsis
    wrong:
      hubris: Hubris is a character’s excessive pride, not something that the audience feels.
      climax: The climax is the turning point of the plot, not its effect on viewers.
      satire: Satire is writing that mocks foolishness.
    hint: The sentence describes what happens to the audience. Ask what or whom each term describes.
    why: Catharsis is the release of pity and fear that an audience feels at the end of a tragedy.
  - id: e10
    type: markdown_clickable_text
    ask: Choose the sentence that misuses a term.
    pick: '{The protagonist is a ferryman.} {His diction is plain and rural.} {*The setting of his voice is bitter.} {An early storm foreshadows the wreck.}'
    wrong:
      The protagonist: “Protagonist” correctly names the main character.
      His diction: “Diction” correctly refers to his choice of words.
      An early: “Foreshadows” correctly says that the storm hints at a later event.
    hint: Find the literary term in each sentence, and put its definition in its place.
    why: “Setting” means a story’s time and place, so a voice cannot have one. The word for a speaker’s attitude is “tone.”
  - id: e11
    type: vocabulary_selection
    ask: Which term fits?
    text: 'Every figure stands for an idea: a traveler named Soul is misled by Rumor and rescued by Patience.'
    right: allegory
    wrong:
      parody: A parody imitates another work to mock it, and nothing is mocked here.
      elegy: An elegy is a poem of mourning, and no one has died.
      memoir: A memoir records the writer’s real life, but these figures are ideas.
    hint: Notice the characters’ names, and ask which term covers a whole story with a second meaning.
    why: An allegory is a story whose characters and events stand for ideas, as Soul, Rumor, and Patience do.
  - id: e12
    type: multi_selection
    ask: Choose the three signs of an unreliable narrator.
    right:
      - He contradicts his earlier account.
      - Others’ reactions belie his claims.
      - He insists too often that he is sane.
    wrong:
      He speaks in the first person.: Many trustworthy narrators say “I,” so that alone is no warning.
      He describes events in the past tense.: Most stories are told in the past tense, whether or not the narrator can be trusted.
    hint: What would make you doubt a witness?
    why: Changing his story, being contradicted by others’ reactions, and insisting too much all give us reason to doubt a narrator.
  - id: e13
    type: vocabulary_selection
    ask: Which term fits?
    text: As a shepherd, when snow comes early, counts his flock again and again and will not go in, so the captain searched the shore.
    right: epic simile
    wrong:
      mixed metaphor: A mixed metaphor jumbles two images, but this one stays with the shepherd throughout.
      invocation: An invocation calls on a muse or god for help, and nobody is called here.
      understatement: Understatement makes something seem smaller than it is, and nothing is played down here.
    hint: Notice the pattern “As . . . so,” and how much detail the shepherd is given.
    why: This is an epic simile, a comparison with “as” or “like” that grows into a small scene of its own.
  - id: e14
    type: vocabulary_selection
    ask: Which term fits?
    text: The prisoner writes, “Only in this cell have I been free.”
    right: paradox
    wrong:
      euphemism: A euphemism is a mild word for something harsh, but the prisoner says “cell” plainly.
      onomatopoeia: Onomatopoeia is a word that imitates a sound, such as “clang.”
      anachronism: An anachronism is something placed in the wrong period of history.
    hint: Set “cell” beside “free.” Could the statement seem impossible and still be true?
    why: A paradox seems to contradict itself but holds a truth. A prisoner’s body is locked up, yet the mind may be free.
allow: [Asha, Temur]
