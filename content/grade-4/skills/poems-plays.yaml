id: g4-poems-plays
name: Know the parts of poems and plays
strand: reading
chapter: Poems, Plays and Pairs
order: 29
standards: [ RL.4.5, RL.4.7 ]
demo:
  - tell: Stories are written in **prose**, with sentences and paragraphs.
    show: Max crept into the kitchen. “Who ate my pie?” he whispered.
  - tell: Poems are written in **verse**. Lines are grouped in **stanzas**. A regular pattern of strong beats is called **meter**.
    show: |
      The **plate** is **bare**. I **won**der **why**.
      Has **some**one **come** and **had** my **pie**?
  - tell: A play lists its **cast** of characters. Actors speak the **dialogue** and act out the **stage directions**.
    show: 'MAX: *(creeping in)* Who ate my pie?'
    reveal:
      Which words are not spoken?: “Creeping in” is a stage direction, and “MAX” names the speaker.
allow: [ der, Theo ]
assisted:
  - id: a1
    type: selection
    passage: g4-double-dutch
    ask: Which words come at the end of a stanza?
    right: “a double knot”
    wrong:
      “can’t jump in”: Those words end a line, but two more lines follow in that group.
      “catch the beat”: Those words end a line, but one more line follows in that group.
    hints:
      - A stanza is a group of lines with a space after it.
      - Find each choice, and see whether a space comes next.
    why: “My stomach ties a double knot” is the last line of the first stanza.
  - id: a2
    type: markdown_clickable_text
    ask: Choose the stage direction.
    pick: '{QUEEN}: {Bring me my boots!} ({*She points at the door.})'
    wrong:
      QUEEN: This names the speaker.
      Bring me: The actor says this aloud.
    hints:
      - A stage direction tells an actor what to do.
      - Look for parentheses.
    why: “She points at the door” is acted, not spoken.
exercises:
  - id: e1
    type: text_drag_and_sort
    ask: Sort the parts by where you usually find them.
    groups:
      Poem: [ stanza, meter ]
      Play: [ cast list, stage direction ]
      Prose story: [ paragraph, chapter ]
    hint: Picture how each kind of writing looks on a page.
    why: Poems have stanzas and meter, plays have casts and directions, and prose has paragraphs and chapters.
  - id: e2
    type: selection
    passage: g4-on-the-air
    ask: What does the cast list tell you?
    right: that Mr. Bell started the radio show
    wrong:
      that Marisol is new at the school: You learn that from her lines in Scene 1, not from the list.
      that Theo is new at his job: Theo makes a mistake, but the list says only that he runs the sound.
    hint: Read the words after each name at the top.
    why: The list says that Mr. Bell “began the morning broadcast.”
  - id: e3
    type: selection
    passage: g4-double-dutch
    ask: Which lines rhyme in each stanza?
    right: 1 with 2, and 3 with 4
    wrong:
      1 with 3, and 2 with 4: Say the last words of lines 1 and 3.
      1 with 4, and 2 with 3: Say the last words of lines 1 and 4.
    hint: Listen to the end of each line.
    why: “Spin” rhymes with “in,” and “hot” with “knot.”
  - id: e4
    type: pairing
    passage: g4-on-the-air
    ask: Match each piece of the play with its name.
    pairs:
      There you are!: dialogue
      dragging a chair: stage direction
      a tiny school radio room: setting
      MR. BELL, the principal: cast entry
    hint: Ask whether each is said, done, a place or a person.
    why: Dialogue is said, directions are done, the setting is a place, and the cast lists people.
  - id: e5
    type: selection
    text: |
      The moon
      left her white coat
      on the pond.

      All night
      the frogs
      try it on.
    ask: What shows that this is a poem?
    right: It has lines and stanzas.
    wrong:
      It tells about animals at night.: Prose can do that too.
      It names its speakers.: Plays do that, and nobody speaks here.
    hint: Look at its shape.
    why: The words are broken into short lines in two stanzas.
  - id: e6
    type: selection
    passage: g4-on-the-air
    ask: What changes between Scene 1 and Scene 2?
    right: the place, but not the day
    wrong:
      the day, but not the place: Check which day is named at the start of each scene.
      both the day and the place: Morning turns to noon, but check the name of the day.
    hint: Compare the directions at the start of each scene.
    why: Both scenes are on Monday, but the play moves from the radio room to the hall.
  - id: e7
    type: selection
    say: The ropes go slap, the ropes go spin.
    text: The ropes go slap, the ropes go spin,
    ask: Listen and tap along. How many strong beats are in the line?
    right: four
    wrong:
      two: Tap for both halves of the line.
      eight: That counts the weak syllables too.
    hint: The line goes weak, strong, weak, strong.
    why: The beats fall on ropes, slap, ropes and spin.
  - id: e8
    type: selection
    passage: g4-double-dutch
    ask: What happens in the third stanza to make the speaker’s fear fade?
    right: A friend hums a song.
    wrong:
      A friend makes a face.: Nobody makes a face in the poem.
      A friend calls a nickname.: Nobody calls out a nickname.
    hint: What does Tasha do?
    why: Tasha hums their sidewalk song, and the speaker catches the beat.
  - id: e9
    type: selection
    passage: g4-on-the-air
    ask: What do the stage directions show about how the mix-up happens?
    right: Theo is hunting for a snack.
    wrong:
      Theo is busy reading.: No stage direction shows Theo reading.
      Theo is half asleep.: No stage direction shows Theo looking sleepy.
    hint: What is Theo doing as he flips the switch?
    why: He flips the switch while digging in his backpack for pretzels.
  - id: e10
    type: selection
    text: |
      My dog has muddy paws today.
      He tracked them down the hall.
      I tried to scrub the marks away,
    ask: Which last line keeps both the meter and the rhyme?
    right: But could not get them all.
    wrong:
      But he ran outside to look for his favorite ball.: It rhymes, but it has too many beats.
      But could not find the mop.: The beat fits, but it does not rhyme.
    hint: The last line should sound like line 2.
    why: “But could not get them all” has three beats and rhymes with “hall.”
  - id: e11
    type: selection
    passage: g4-the-spare-key
    ask: In a play of this story, which direction would show what makes Noor decide to be honest?
    right: (She watches a boy at the counter.)
    wrong:
      (She feels the key in her pocket.): The key is not mentioned while Noor is in the store.
      (She stares at the coins in her hand.): She has enough money. Something else changes her mind.
    hint: What happens just before she puts the cactus back?
    why: She sees a boy own up to cracking a pot, and then she puts the cactus back.
  - id: e12
    type: selection
    passage: g4-midas
    ask: Which part of the myth does the picture on the last page help you see?
    right: where Midas is sent
    wrong:
      what Midas gives away: He gives away bowls, and no bowls are pictured.
      whom Midas saves: His daughter is not pictured.
    hint: Name what is in the picture. Then find it in the words on that page.
    why: The picture shows water, and the god sends Midas to wash in a distant river.
  - id: e13
    type: selection
    passage: g4-eighteen-pleats
    text: 'WEN: *(throwing down a rolling pin)* Why should I bother? *(WEN stomps off.)*'
    ask: What does the story tell about this moment that the script does not?
    right: what Wen hears on the stairs
    wrong:
      how Wen’s hands feel: The story tells about Wen’s face, not Wen’s hands.
      what Wen wishes: The story tells no wish at this moment.
    hint: Find the same moment in the story.
    why: Only the story tells that Wen hears a pot lid clang.
  - id: e14
    passage: g4-on-the-air
    parts:
      - type: selection
        ask: How does Marisol change during Scene 2?
        right: She stops wanting to hide.
        wrong:
          She grows more nervous.: She is most nervous at the start of the scene.
          She starts keeping secrets.: She hides nothing new. By the end, she wants to meet others.
      - type: selection
        ask: Which stage direction shows the change?
        right: pushing back her hood
        wrong:
          clutches her lunch bag: She is still nervous here.
          whispering: She is asking to hide here.
    hint: Watch one piece of her clothing.
    why: She hid under the hood in Scene 1, so pushing it back shows she is done hiding.
