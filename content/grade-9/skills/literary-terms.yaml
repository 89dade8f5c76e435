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
      frame story: No tale encloses another.
      foreshadowing: Nothing hints at the future.
      denouement: That is the final unwinding.
    hints:
      - Where does the story begin?
      - The term is Latin.
    why: It opens “in the middle of things.”
  - id: a2
    type: vocabulary_selection
    ask: Which term fits?
    text: The cautious sister exists mainly to make the heroine’s daring stand out.
    right: foil
    wrong:
      antagonist: She need not oppose the heroine.
      narrator: She does not tell the story.
      protagonist: She is not central.
    hints:
      - Her job is contrast.
      - Think of metal set behind a jewel.
    why: A foil highlights another’s traits.
exercises:
  - id: e1
    type: pairing
    ask: Match each term with an example.
    pairs:
      Epithet: Asha, tamer of rivers, spoke.
      Apostrophe: O Sleep, why do you avoid me?
      Hyperbole: His sigh sank forty ships.
      Allusion: That exam was my Troy.
    hint: Look for a tag, an address, an excess, and a reference.
    why: Each line shows its term’s defining feature.
  - id: e2
    type: vocabulary_selection
    ask: Which term fits?
    text: Stranded travelers pass ten nights telling the stories that make up the book.
    right: frame story
    wrong:
      flashback: The tales need not be their past.
      subplot: The situation encloses the rest.
      epilogue: That comes only at the end.
    hint: One narrative contains the others.
    why: The travelers’ situation is the frame.
  - id: e3
    type: markdown_clickable_text
    ask: Choose the epithet.
    pick: '{At sunrise} Temur, {*breaker of horses}, rose {like a hawk} and {called for his bow}.'
    wrong:
      At sunrise: This gives the time.
      like: This is a simile.
      called: This is an action.
    hint: Find a tag that could follow his name anywhere.
    why: “Breaker of horses” is a fixed title.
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
    hint: Ask whether you hear it, follow it, or picture it.
    why: Two repeat sounds, two are stages, and two liken things.
  - id: e5
    type: fill_in_the_blank
    ask: Choose the precise term.
    fill: Alone onstage, the usurper reveals his fears in a long {*soliloquy|aside|dialogue|prologue}.
    wrong:
      aside: That is brief and made with others present.
      dialogue: That needs two speakers.
      prologue: That introduces a play.
    hint: Nobody else is there.
    why: A soliloquy voices a solitary character’s thoughts.
  - id: e6
    type: vocabulary_selection
    ask: Which term fits?
    text: We know that the beggar is the king, but the guard who insults him does not.
    right: dramatic irony
    wrong:
      verbal irony: The guard means what he says.
      comic relief: The key is a gap in knowledge.
      poetic justice: No one has been repaid yet.
    hint: Who knows more?
    why: The audience’s extra knowledge creates dramatic irony.
  - id: e7
    type: vocabulary_selection
    ask: Which term fits?
    text: |-
      I left the gate unlatched because I thought
      you might come back.
    right: enjambment
    wrong:
      refrain: Nothing repeats.
      couplet rhyme: The lines do not rhyme.
      personification: Nothing is made human.
    hint: Look at the end of the first line.
    why: The sentence runs over the break.
  - id: e8
    type: text_drag_drop
    ask: Complete the analysis.
    fill: The recurring {*motif} of locked doors supports the {*theme} that secrecy destroys families.
    wrong:
      genre: This is a category of literature.
      stanza: This is a group of lines.
    hint: One is concrete, the other a claim.
    why: A motif recurs; a theme asserts.
  - id: e9
    type: vocabulary_selection
    ask: Which term fits?
    text: The audience leaves the tragedy drained, its pity and fear spent.
    right: catharsis
    wrong:
      hubris: That is a character’s pride.
      climax: That is a point in the plot.
      satire: That is mockery of folly.
    hint: The term names an effect on viewers.
    why: Catharsis is emotional release.
  - id: e10
    type: markdown_clickable_text
    ask: Choose the sentence that misuses a term.
    pick: '{The protagonist is a ferryman.} {His diction is plain and rural.} {*The setting of his voice is bitter.} {An early storm foreshadows the wreck.}'
    wrong:
      The protagonist: This properly names the main character.
      His diction: This properly names word choice.
      An early: This properly names a hint.
    hint: Which term should name an attitude?
    why: The writer means “tone.”
  - id: e11
    type: vocabulary_selection
    ask: Which term fits?
    text: 'Every figure stands for an idea: a traveler named Soul is misled by Rumor and rescued by Patience.'
    right: allegory
    wrong:
      parody: No work is being mocked.
      elegy: No one is mourned.
      memoir: This is no life record.
    hint: The whole story has a second meaning.
    why: A sustained system of symbols is an allegory.
  - id: e12
    type: multi_selection
    ask: Choose the three signs of an unreliable narrator.
    right:
      - He contradicts his earlier account.
      - Others’ reactions belie his claims.
      - He insists too often that he is sane.
    wrong:
      He speaks in the first person.: Many trustworthy narrators do.
      He describes events in the past tense.: Tense does not affect trust.
    hint: What would make you doubt a witness?
    why: Inconsistency, contrary evidence, and protesting all invite doubt.
  - id: e13
    type: vocabulary_selection
    ask: Which term fits?
    text: As a shepherd, when snow comes early, counts his flock again and again and will not go in, so the captain searched the shore.
    right: epic simile
    wrong:
      mixed metaphor: The comparison is explicit and consistent.
      invocation: No muse is called.
      understatement: Nothing is played down.
    hint: Notice “As . . . so” and the length.
    why: An epic simile grows into a small scene.
  - id: e14
    type: vocabulary_selection
    ask: Which term fits?
    text: The prisoner writes, “Only in this cell have I been free.”
    right: paradox
    wrong:
      euphemism: Nothing harsh is softened.
      onomatopoeia: No word imitates a sound.
      anachronism: Nothing is out of its time.
    hint: Can it be both impossible and true?
    why: A paradox is a seeming contradiction that holds a truth.
allow: [Asha, Temur]
